# Generated from the source of hashicorp/terraform-provider-google 2.9.1 to 7.45.0. Do not edit: see ../generate/README.md.

rule "google-access-context-manager-access-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_access_context_manager_access_policy"
  attribute = "scopes"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.49.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.49.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/accesscontextmanager/resource_access_context_manager_access_policy.go"]

  examples    = [{ before = { scopes = 1 }, after = { scopes = 2 } }]
  look_alikes = [{ before = { scopes = 1 } }]
}

fact "google-access-context-manager-service-perimeter-set-later" {
  resource  = "google_access_context_manager_service_perimeter"
  attribute = ["spec.access_levels", "spec.egress_policies.egress_from.identities", "spec.egress_policies.egress_to.external_resources", "spec.egress_policies.egress_to.resources", "spec.ingress_policies.ingress_from.identities", "spec.ingress_policies.ingress_to.resources", "spec.restricted_services", "spec.vpc_accessible_services.allowed_services", "status.access_levels", "status.egress_policies.egress_from.identities", "status.egress_policies.egress_to.external_resources", "status.egress_policies.egress_to.resources", "status.ingress_policies.ingress_from.identities", "status.ingress_policies.ingress_to.resources", "status.restricted_services"]
  unordered = true
  why       = "The order has no meaning: provider 5.4.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go"]
}

rule "google-access-context-manager-service-perimeter-dry-run-egress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_dry_run_egress_policy"
  attribute = ["egress_from", "egress_to"]
  when      = !surely(vercmp(provider_version, "7.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.45.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_dry_run_egress_policy.go"]

  examples    = [{ before = { egress_from = 1 }, after = { egress_from = 2 }, replace = ["egress_from"] }]
  look_alikes = [{ before = { egress_from = 1 }, after = { egress_from = 2 } }]
}

rule "google-access-context-manager-service-perimeter-dry-run-ingress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_dry_run_ingress_policy"
  attribute = ["ingress_from", "ingress_to"]
  when      = !surely(vercmp(provider_version, "7.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.45.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_dry_run_ingress_policy.go"]

  examples    = [{ before = { ingress_from = 1 }, after = { ingress_from = 2 }, replace = ["ingress_from"] }]
  look_alikes = [{ before = { ingress_from = 1 }, after = { ingress_from = 2 } }]
}

rule "google-access-context-manager-service-perimeter-egress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_egress_policy"
  attribute = ["egress_from", "egress_to"]
  when      = !surely(vercmp(provider_version, "7.39.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.39.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_egress_policy.go"]

  examples    = [{ before = { egress_from = 1 }, after = { egress_from = 2 }, replace = ["egress_from"] }]
  look_alikes = [{ before = { egress_from = 1 }, after = { egress_from = 2 } }]
}

rule "google-access-context-manager-service-perimeter-ingress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_ingress_policy"
  attribute = ["ingress_from", "ingress_to"]
  when      = !surely(vercmp(provider_version, "7.39.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.39.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_ingress_policy.go"]

  examples    = [{ before = { ingress_from = 1 }, after = { ingress_from = 2 }, replace = ["ingress_from"] }]
  look_alikes = [{ before = { ingress_from = 1 }, after = { ingress_from = 2 } }]
}

rule "google-alloydb-backup-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_alloydb_backup"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "5.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.4.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/alloydb/resource_alloydb_backup.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-alloydb-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_alloydb_cluster"
  attribute = ["cluster_type", "secondary_config"]
  when      = !surely(vercmp(provider_version, "5.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.7.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.7.0/google/services/alloydb/resource_alloydb_cluster.go"]

  examples    = [{ before = { cluster_type = 1 }, after = { cluster_type = 2 }, replace = ["cluster_type"] }]
  look_alikes = [{ before = { cluster_type = 1 }, after = { cluster_type = 2 } }]
}

rule "google-apigee-env-references-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_env_references"
  attribute = "refers"
  when      = !surely(vercmp(provider_version, "6.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.12.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.12.0/google/services/apigee/resource_apigee_env_references.go"]

  examples    = [{ before = { refers = 1 }, after = { refers = 2 }, replace = ["refers"] }]
  look_alikes = [{ before = { refers = 1 }, after = { refers = 2 } }]
}

rule "google-apigee-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_environment"
  attribute = ["description", "display_name"]
  when      = !surely(vercmp(provider_version, "6.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.12.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.12.0/google/services/apigee/resource_apigee_environment.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-apigee-environment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_apigee_environment"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.38.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.38.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.38.0/google/resource_apigee_environment.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "google-apigee-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_instance"
  attribute = "consumer_accept_list"
  when      = !surely(vercmp(provider_version, "6.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.5.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.5.0/google/services/apigee/resource_apigee_instance.go"]

  examples    = [{ before = { consumer_accept_list = 1 }, after = { consumer_accept_list = 2 }, replace = ["consumer_accept_list"] }]
  look_alikes = [{ before = { consumer_accept_list = 1 }, after = { consumer_accept_list = 2 } }]
}

rule "google-apigee-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_instance"
  attribute = "peering_cidr_range"
  when      = empty(new) && !surely(vercmp(provider_version, "4.9.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.9.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.9.0/google/resource_apigee_instance.go"]

  examples    = [{ before = { peering_cidr_range = 1 }, after = { peering_cidr_range = null }, replace = ["peering_cidr_range"] }]
  look_alikes = [{ before = { peering_cidr_range = 1 }, after = { peering_cidr_range = 2 }, replace = ["peering_cidr_range"] }]
}

rule "google-apigee-security-action-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_security_action"
  attribute = ["api_proxies", "condition_config", "deny", "description", "flag", "state"]
  when      = !surely(vercmp(provider_version, "7.39.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.39.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/apigee/resource_apigee_security_action.go"]

  examples    = [{ before = { api_proxies = 1 }, after = { api_proxies = 2 }, replace = ["api_proxies"] }]
  look_alikes = [{ before = { api_proxies = 1 }, after = { api_proxies = 2 } }]
}

rule "google-apihub-plugin-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apihub_plugin"
  attribute = "config_template"
  when      = empty(new) && !surely(vercmp(provider_version, "7.5.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.5.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.5.0/google/services/apihub/resource_apihub_plugin.go"]

  examples    = [{ before = { config_template = 1 }, after = { config_template = null }, replace = ["config_template"] }]
  look_alikes = [{ before = { config_template = 1 }, after = { config_template = 2 }, replace = ["config_template"] }]
}

fact "google-app-engine-flexible-app-version-set-later" {
  resource  = "google_app_engine_flexible_app_version"
  attribute = "inbound_services"
  unordered = true
  why       = "The order has no meaning: provider 3.28.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.28.0/google/resource_app_engine_flexible_app_version.go"]
}

rule "google-app-engine-standard-app-version-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_app_engine_standard_app_version"
  attribute = "app_engine_apis"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.42.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.42.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.42.0/google/services/appengine/resource_app_engine_standard_app_version.go"]

  examples    = [{ before = { app_engine_apis = 1 }, after = { app_engine_apis = 2 } }]
  look_alikes = [{ before = { app_engine_apis = 1 } }]
}

rule "google-artifact-registry-repository-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_artifact_registry_repository"
  attribute = "remote_repository_config.upstream_credentials"
  when      = !surely(vercmp(provider_version, "7.39.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.39.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/artifactregistry/resource_artifact_registry_repository.go"]

  examples    = [{ before = { remote_repository_config = [{ upstream_credentials = 1 }] }, after = { remote_repository_config = [{ upstream_credentials = 2 }] }, replace = ["remote_repository_config.upstream_credentials"] }]
  look_alikes = [{ before = { remote_repository_config = [{ upstream_credentials = 1 }] }, after = { remote_repository_config = [{ upstream_credentials = 2 }] } }]
}

rule "google-backup-dr-backup-plan-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_backup_dr_backup_plan"
  attribute = ["backup_rules", "description", "resource_type"]
  when      = !surely(vercmp(provider_version, "6.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/backupdr/resource_backup_dr_backup_plan.go"]

  examples    = [{ before = { backup_rules = 1 }, after = { backup_rules = 2 }, replace = ["backup_rules"] }]
  look_alikes = [{ before = { backup_rules = 1 }, after = { backup_rules = 2 } }]
}

rule "google-backup-dr-backup-plan-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_backup_dr_backup_plan_association"
  attribute = ["backup_plan", "resource", "resource_type"]
  when      = !surely(vercmp(provider_version, "6.41.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.41.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.41.0/google/services/backupdr/resource_backup_dr_backup_plan_association.go"]

  examples    = [{ before = { backup_plan = 1 }, after = { backup_plan = 2 }, replace = ["backup_plan"] }]
  look_alikes = [{ before = { backup_plan = 1 }, after = { backup_plan = 2 } }]
}

rule "google-backup-dr-backup-plan-association-misdirected" {
  kind      = "hidden-impact"
  resource  = "google_backup_dr_backup_plan_association"
  attribute = "backup_plan_association_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.41.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/backupdr/resource_backup_dr_backup_plan_association.go"]

  examples    = [{ before = { backup_plan_association_id = 1 }, after = { backup_plan_association_id = 2 } }]
  look_alikes = [{ before = { backup_plan_association_id = 1 } }]
}

rule "google-backup-dr-backup-vault-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_backup_dr_backup_vault"
  attribute = "access_restriction"
  when      = !surely(vercmp(provider_version, "7.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.42.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.42.0/google/services/backupdr/resource_backup_dr_backup_vault.go"]

  examples    = [{ before = { access_restriction = 1 }, after = { access_restriction = 2 }, replace = ["access_restriction"] }]
  look_alikes = [{ before = { access_restriction = 1 }, after = { access_restriction = 2 } }]
}

rule "google-bigquery-analytics-hub-data-exchange-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["google_bigquery_analytics_hub_data_exchange", "google_bigquery_analytics_hub_listing"]
  attribute = "log_linked_dataset_query_user_email"
  when      = !surely(vercmp(provider_version, "6.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v6.46.0"]

  examples    = [{ before = { log_linked_dataset_query_user_email = 1 }, after = { log_linked_dataset_query_user_email = 2 }, replace = ["log_linked_dataset_query_user_email"] }]
  look_alikes = [{ before = { log_linked_dataset_query_user_email = 1 }, after = { log_linked_dataset_query_user_email = 2 } }]
}

rule "google-bigquery-analytics-hub-listing-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_bigquery_analytics_hub_listing"
  attribute = "bigquery_dataset.dataset"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.5.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.5.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.5.0/google/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_listing.go"]

  examples    = [{ before = { bigquery_dataset = [{ dataset = 1 }] }, after = { bigquery_dataset = [{ dataset = 2 }] } }]
  look_alikes = [{ before = { bigquery_dataset = [{ dataset = 1 }] } }]
}

rule "google-bigquery-data-transfer-config-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_data_transfer_config"
  attribute = ["display_name", "service_account_name"]
  when      = !surely(vercmp(provider_version, "4.71.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.71.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.71.0/google/services/bigquerydatatransfer/resource_bigquery_data_transfer_config.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "google-bigquery-dataset-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_bigquery_dataset"
  attribute = "dataset_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.69.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.69.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.69.0/google/resource_big_query_dataset.go"]

  examples    = [{ before = { dataset_id = 1 }, after = { dataset_id = 2 } }]
  look_alikes = [{ before = { dataset_id = 1 } }]
}

rule "google-bigquery-job-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_job"
  attribute = ["query.default_dataset.project_id", "query.destination_table"]
  when      = empty(new) && !surely(vercmp(provider_version, "4.30.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.30.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.30.0/google/resource_bigquery_job.go"]

  examples    = [{ before = { query = [{ default_dataset = [{ project_id = 1 }] }] }, after = { query = [{ default_dataset = [{ project_id = null }] }] }, replace = ["query.default_dataset.project_id"] }]
  look_alikes = [{ before = { query = [{ default_dataset = [{ project_id = 1 }] }] }, after = { query = [{ default_dataset = [{ project_id = 2 }] }] }, replace = ["query.default_dataset.project_id"] }]
}

rule "google-bigquery-reservation-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_reservation"
  attribute = "edition"
  when      = empty(new) && !surely(vercmp(provider_version, "4.76.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.76.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.76.0/google/services/bigqueryreservation/resource_bigquery_reservation.go"]

  examples    = [{ before = { edition = 1 }, after = { edition = null }, replace = ["edition"] }]
  look_alikes = [{ before = { edition = 1 }, after = { edition = 2 }, replace = ["edition"] }]
}

rule "google-bigquery-routine-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_bigquery_routine"
  attribute = ["dataset_id", "routine_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.2.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.2.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.2.0/google/resource_bigquery_routine.go"]

  examples    = [{ before = { dataset_id = 1 }, after = { dataset_id = 2 } }]
  look_alikes = [{ before = { dataset_id = 1 } }]
}

rule "google-bigquery-table-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_table"
  attribute = "clustering"
  when      = !surely(vercmp(provider_version, "3.41.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.41.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.41.0/google/resource_bigquery_table.go"]

  examples    = [{ before = { clustering = 1 }, after = { clustering = 2 }, replace = ["clustering"] }]
  look_alikes = [{ before = { clustering = 1 }, after = { clustering = 2 } }]
}

rule "google-bigquery-table-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_bigquery_table"
  attribute = "materialized_view.query"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.62.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.62.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.62.0/google/resource_bigquery_table.go"]

  examples    = [{ before = { materialized_view = [{ query = 1 }] }, after = { materialized_view = [{ query = 2 }] } }]
  look_alikes = [{ before = { materialized_view = [{ query = 1 }] } }]
}

rule "google-bigtable-app-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigtable_app_profile"
  attribute = "multi_cluster_routing_use_any"
  when      = !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.12.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.12.0/google/resource_bigtable_app_profile.go"]

  examples    = [{ before = { multi_cluster_routing_use_any = 1 }, after = { multi_cluster_routing_use_any = 2 }, replace = ["multi_cluster_routing_use_any"] }]
  look_alikes = [{ before = { multi_cluster_routing_use_any = 1 }, after = { multi_cluster_routing_use_any = 2 } }]
}

rule "google-bigtable-app-profile-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_bigtable_app_profile"
  attribute = ["single_cluster_routing.allow_transactional_writes", "single_cluster_routing.cluster_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.14.0") >= 0 && vercmp(provider_version, "3.37.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.37.0/google/resource_bigtable_app_profile.go"]

  examples    = [{ provider_version = "2.14.0", before = { single_cluster_routing = [{ allow_transactional_writes = 1 }] }, after = { single_cluster_routing = [{ allow_transactional_writes = 2 }] } }]
  look_alikes = [{ before = { single_cluster_routing = [{ allow_transactional_writes = 1 }] }, after = { single_cluster_routing = [{ allow_transactional_writes = 2 }] } }]
}

rule "google-bigtable-gc-policy-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_bigtable_gc_policy"
  attribute = ["max_age.days", "max_age.duration", "max_version.number"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.58") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.58.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.58.0/google/resource_bigtable_gc_policy.go"]

  examples    = [{ before = { max_age = [{ days = 1 }] }, after = { max_age = [{ days = 2 }] } }]
  look_alikes = [{ before = { max_age = [{ days = 1 }] } }]
}

rule "google-bigtable-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigtable_instance"
  attribute = ["cluster.cluster_id", "display_name", "instance_type"]
  when      = !surely(vercmp(provider_version, "3.10.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.10.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.10.0/google/resource_bigtable_instance.go"]

  examples    = [{ before = { cluster = [{ cluster_id = 1 }] }, after = { cluster = [{ cluster_id = 2 }] }, replace = ["cluster.cluster_id"] }]
  look_alikes = [{ before = { cluster = [{ cluster_id = 1 }] }, after = { cluster = [{ cluster_id = 2 }] } }]
}

fact "google-billing-budget-set-later" {
  resource  = "google_billing_budget"
  attribute = "budget_filter.projects"
  unordered = true
  why       = "The order has no meaning: provider 3.77.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.77.0/google/resource_billing_budget.go"]
}

rule "google-blockchain-node-engine-blockchain-nodes-misdirected" {
  kind      = "hidden-impact"
  resource  = "google_blockchain_node_engine_blockchain_nodes"
  attribute = "blockchain_node_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.18.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/blockchainnodeengine/resource_blockchain_node_engine_blockchain_nodes.go"]

  examples    = [{ before = { blockchain_node_id = 1 }, after = { blockchain_node_id = 2 } }]
  look_alikes = [{ before = { blockchain_node_id = 1 } }]
}

rule "google-certificate-manager-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_certificate_manager_certificate"
  attribute = "location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.80.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.80.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.80.0/google/services/certificatemanager/resource_certificate_manager_certificate.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "google-certificate-manager-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_certificate_manager_certificate"
  attribute = "self_managed"
  when      = !surely(vercmp(provider_version, "7.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.42.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.42.0/google/services/certificatemanager/resource_certificate_manager_certificate.go"]

  examples    = [{ before = { self_managed = 1 }, after = { self_managed = 2 }, replace = ["self_managed"] }]
  look_alikes = [{ before = { self_managed = 1 }, after = { self_managed = 2 } }]
}

rule "google-certificate-manager-certificate-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_certificate_manager_certificate"
  attribute = ["self_managed.certificate_pem", "self_managed.private_key_pem"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.23.0") >= 0 && vercmp(provider_version, "4.47.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.47.0/google/resource_certificate_manager_certificate.go"]

  examples    = [{ provider_version = "4.23.0", before = { self_managed = [{ certificate_pem = 1 }] }, after = { self_managed = [{ certificate_pem = 2 }] } }]
  look_alikes = [{ before = { self_managed = [{ certificate_pem = 1 }] }, after = { self_managed = [{ certificate_pem = 2 }] } }]
}

rule "google-certificate-manager-certificate-self-managed-pem-certificate-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_certificate_manager_certificate"
  attribute = ["self_managed.pem_certificate", "self_managed.pem_private_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.42.0") >= 0 && vercmp(provider_version, "4.47.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.47.0/google/resource_certificate_manager_certificate.go"]

  examples    = [{ provider_version = "4.42.0", before = { self_managed = [{ pem_certificate = 1 }] }, after = { self_managed = [{ pem_certificate = 2 }] } }]
  look_alikes = [{ before = { self_managed = [{ pem_certificate = 1 }] }, after = { self_managed = [{ pem_certificate = 2 }] } }]
}

rule "google-certificate-manager-certificate-map-entry-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_certificate_manager_certificate_map_entry"
  attribute = ["hostname", "matcher"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.59.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.59.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.59.0/google/resource_certificate_manager_certificate_map_entry.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
  look_alikes = [{ before = { hostname = 1 } }]
}

rule "google-cloud-identity-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_cloud_identity_group"
  attribute = "initial_group_config"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.63.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.63.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.63.1/google/resource_cloud_identity_group.go"]

  examples    = [{ before = { initial_group_config = 1 }, after = { initial_group_config = 2 } }]
  look_alikes = [{ before = { initial_group_config = 1 } }]
}

rule "google-cloud-identity-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_cloud_identity_group"
  attribute = "labels"
  when      = !surely(vercmp(provider_version, "4.44.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.44.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.44.1/google/resource_cloud_identity_group.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

fact "google-cloud-identity-group-membership-set-later" {
  resource  = "google_cloud_identity_group_membership"
  attribute = "roles"
  unordered = true
  why       = "The order has no meaning: provider 3.66.1 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.66.1/google/resource_cloud_identity_group_membership.go"]
}

rule "google-cloud-run-domain-mapping-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_cloud_run_domain_mapping"
  attribute = ["location", "metadata.namespace", "spec"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.6.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.6.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.6.0/google/resource_cloud_run_domain_mapping.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "google-cloud-run-service-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_cloud_run_service"
  attribute = "location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.9.0/google/resource_cloud_run_service.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "google-cloud-run-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_cloud_run_service"
  attribute = "template.spec.containers.command"
  when      = !surely(vercmp(provider_version, "3.6.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.6.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.6.0/google/resource_cloud_run_service.go"]

  examples    = [{ before = { template = [{ spec = [{ containers = [{ command = 1 }] }] }] }, after = { template = [{ spec = [{ containers = [{ command = 2 }] }] }] }, replace = ["template.spec.containers.command"] }]
  look_alikes = [{ before = { template = [{ spec = [{ containers = [{ command = 1 }] }] }] }, after = { template = [{ spec = [{ containers = [{ command = 2 }] }] }] } }]
}

rule "google-cloud-run-v2-worker-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_cloud_run_v2_worker_pool"
  attribute = "template.containers.depends_on"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.12.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.12.0/google/services/cloudrunv2/resource_cloud_run_v2_worker_pool.go"]

  examples    = [{ before = { template = [{ containers = [{ depends_on = 1 }] }] }, after = { template = [{ containers = [{ depends_on = 2 }] }] } }]
  look_alikes = [{ before = { template = [{ containers = [{ depends_on = 1 }] }] } }]
}

rule "google-cloud-scheduler-job-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_cloud_scheduler_job"
  attribute = ["app_engine_http_target", "attempt_deadline", "description", "http_target", "pubsub_target", "retry_config", "schedule", "time_zone"]
  when      = !surely(vercmp(provider_version, "3.54.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.54.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.54.0/google/resource_cloud_scheduler_job.go"]

  examples    = [{ before = { app_engine_http_target = 1 }, after = { app_engine_http_target = 2 }, replace = ["app_engine_http_target"] }]
  look_alikes = [{ before = { app_engine_http_target = 1 }, after = { app_engine_http_target = 2 } }]
}

rule "google-cloudbuildv2-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_cloudbuildv2_connection"
  attribute = "gitlab_config.webhook_secret_secret_version"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.18.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.18.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.18.0/google/services/cloudbuildv2/resource_cloudbuildv2_connection.go"]

  examples    = [{ before = { gitlab_config = [{ webhook_secret_secret_version = 1 }] }, after = { gitlab_config = [{ webhook_secret_secret_version = 2 }] } }]
  look_alikes = [{ before = { gitlab_config = [{ webhook_secret_secret_version = 1 }] } }]
}

rule "google-cloudfunctions-function-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_cloudfunctions_function"
  attribute = "vpc_connector"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.14.0") >= 0 && vercmp(provider_version, "3.10.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.10.0/google/resource_cloudfunctions_function.go"]

  examples    = [{ provider_version = "2.14.0", before = { vpc_connector = 1 }, after = { vpc_connector = 2 } }]
  look_alikes = [{ before = { vpc_connector = 1 }, after = { vpc_connector = 2 } }]
}

rule "google-colab-runtime-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_colab_runtime"
  attribute = ["description", "display_name", "location", "name", "notebook_runtime_template_ref", "runtime_user"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.23.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.23.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.23.0/google/services/colab/resource_colab_runtime.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "google-colab-runtime-template-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_colab_runtime_template"
  attribute = ["display_name", "encryption_spec", "software_config"]
  when      = !surely(vercmp(provider_version, "7.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.26.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.26.0/google/services/colab/resource_colab_runtime_template.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "google-colab-runtime-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_colab_runtime_template"
  attribute = ["euc_config", "shielded_vm_config"]
  when      = empty(new) && !surely(vercmp(provider_version, "6.33.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.33.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.33.0/google/services/colab/resource_colab_runtime_template.go"]

  examples    = [{ before = { euc_config = 1 }, after = { euc_config = null }, replace = ["euc_config"] }]
  look_alikes = [{ before = { euc_config = 1 }, after = { euc_config = 2 }, replace = ["euc_config"] }]
}

rule "google-colab-runtime-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_colab_runtime_template"
  attribute = ["idle_shutdown_config.idle_timeout", "shielded_vm_config.enable_secure_boot"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.26.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.26.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/colab/resource_colab_runtime_template.go"]

  examples    = [{ before = { idle_shutdown_config = [{ idle_timeout = 1 }] }, after = { idle_shutdown_config = [{ idle_timeout = 2 }] } }]
  look_alikes = [{ before = { idle_shutdown_config = [{ idle_timeout = 1 }] } }]
}

rule "google-colab-schedule-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_colab_schedule"
  attribute = ["create_notebook_execution_job_request.notebook_execution_job.dataform_repository_source", "create_notebook_execution_job_request.notebook_execution_job.display_name", "create_notebook_execution_job_request.notebook_execution_job.execution_timeout", "create_notebook_execution_job_request.notebook_execution_job.execution_user", "create_notebook_execution_job_request.notebook_execution_job.gcs_notebook_source", "create_notebook_execution_job_request.notebook_execution_job.gcs_output_uri", "create_notebook_execution_job_request.notebook_execution_job.notebook_runtime_template_resource_name", "create_notebook_execution_job_request.notebook_execution_job.service_account"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.23.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.23.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/colab/resource_colab_schedule.go"]

  examples    = [{ before = { create_notebook_execution_job_request = [{ notebook_execution_job = [{ dataform_repository_source = 1 }] }] }, after = { create_notebook_execution_job_request = [{ notebook_execution_job = [{ dataform_repository_source = 2 }] }] } }]
  look_alikes = [{ before = { create_notebook_execution_job_request = [{ notebook_execution_job = [{ dataform_repository_source = 1 }] }] } }]
}

rule "google-composer-environment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_composer_environment"
  attribute = ["config.node_config.subnetwork", "region"]
  when      = empty(new) && !surely(vercmp(provider_version, "6.14.1") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.14.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.14.1/google/services/composer/resource_composer_environment.go"]

  examples    = [{ before = { config = [{ node_config = [{ subnetwork = 1 }] }] }, after = { config = [{ node_config = [{ subnetwork = null }] }] }, replace = ["config.node_config.subnetwork"] }]
  look_alikes = [{ before = { config = [{ node_config = [{ subnetwork = 1 }] }] }, after = { config = [{ node_config = [{ subnetwork = 2 }] }] }, replace = ["config.node_config.subnetwork"] }]
}

rule "google-composer-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_composer_environment"
  attribute = ["config.resilience_mode", "config.software_config.image_version"]
  when      = !surely(vercmp(provider_version, "5.31.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.31.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.31.1/google/services/composer/resource_composer_environment.go"]

  examples    = [{ before = { config = [{ resilience_mode = 1 }] }, after = { config = [{ resilience_mode = 2 }] }, replace = ["config.resilience_mode"] }]
  look_alikes = [{ before = { config = [{ resilience_mode = 1 }] }, after = { config = [{ resilience_mode = 2 }] } }]
}

rule "google-compute-address-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["google_compute_address", "google_compute_global_address"]
  attribute = "prefix_length"
  when      = empty(new) && !surely(vercmp(provider_version, "4.80.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.80.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v4.80.0"]

  examples    = [{ before = { prefix_length = 1 }, after = { prefix_length = null }, replace = ["prefix_length"] }]
  look_alikes = [{ before = { prefix_length = 1 }, after = { prefix_length = 2 }, replace = ["prefix_length"] }]
}

rule "google-compute-backend-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["google_compute_backend_service", "google_compute_global_forwarding_rule"]
  attribute = "load_balancing_scheme"
  when      = !surely(vercmp(provider_version, "6.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.37.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v6.37.0"]

  examples    = [{ before = { load_balancing_scheme = 1 }, after = { load_balancing_scheme = 2 }, replace = ["load_balancing_scheme"] }]
  look_alikes = [{ before = { load_balancing_scheme = 1 }, after = { load_balancing_scheme = 2 } }]
}

rule "google-compute-forwarding-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_forwarding_rule"
  attribute = "allow_psc_global_access"
  when      = !surely(vercmp(provider_version, "4.84.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.84.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/compute/resource_compute_forwarding_rule.go"]

  examples    = [{ before = { allow_psc_global_access = 1 }, after = { allow_psc_global_access = 2 }, replace = ["allow_psc_global_access"] }]
  look_alikes = [{ before = { allow_psc_global_access = 1 }, after = { allow_psc_global_access = 2 } }]
}

rule "google-compute-forwarding-rule-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_forwarding_rule"
  attribute = ["ip_version", "port_range"]
  when      = empty(new) && !surely(vercmp(provider_version, "4.80.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.80.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.80.0/google/services/compute/resource_compute_forwarding_rule.go"]

  examples    = [{ before = { ip_version = 1 }, after = { ip_version = null }, replace = ["ip_version"] }]
  look_alikes = [{ before = { ip_version = 1 }, after = { ip_version = 2 }, replace = ["ip_version"] }]
}

rule "google-compute-forwarding-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_compute_forwarding_rule"
  attribute = "ip_version"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.80.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.80.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.80.0/google/services/compute/resource_compute_forwarding_rule.go"]

  examples    = [{ before = { ip_version = 1 }, after = { ip_version = 2 } }]
  look_alikes = [{ before = { ip_version = 1 } }]
}

rule "google-compute-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_instance"
  attribute = ["boot_disk.kms_key_self_link", "reservation_affinity"]
  when      = empty(new) && !surely(vercmp(provider_version, "3.77.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.77.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.77.0/google/resource_compute_instance.go"]

  examples    = [{ before = { boot_disk = [{ kms_key_self_link = 1 }] }, after = { boot_disk = [{ kms_key_self_link = null }] }, replace = ["boot_disk.kms_key_self_link"] }]
  look_alikes = [{ before = { boot_disk = [{ kms_key_self_link = 1 }] }, after = { boot_disk = [{ kms_key_self_link = 2 }] }, replace = ["boot_disk.kms_key_self_link"] }]
}

rule "google-compute-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_instance"
  attribute = ["can_ip_forward", "network_interface.network", "network_interface.subnetwork", "network_interface.subnetwork_project", "params.resource_manager_tags", "resource_policies", "scheduling.node_affinities"]
  when      = !surely(vercmp(provider_version, "5.14.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.14.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.14.0/google/services/compute/resource_compute_instance.go"]

  examples    = [{ before = { can_ip_forward = 1 }, after = { can_ip_forward = 2 }, replace = ["can_ip_forward"] }]
  look_alikes = [{ before = { can_ip_forward = 1 }, after = { can_ip_forward = 2 } }]
}

rule "google-compute-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_compute_instance"
  attribute = "scratch_disk.interface"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.9.1") >= 0 && vercmp(provider_version, "3.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.3.0/google/resource_compute_instance.go"]

  examples    = [{ provider_version = "2.9.1", before = { scratch_disk = [{ interface = 1 }] }, after = { scratch_disk = [{ interface = 2 }] } }]
  look_alikes = [{ before = { scratch_disk = [{ interface = 1 }] }, after = { scratch_disk = [{ interface = 2 }] } }]
}

rule "google-compute-instance-group-manager-not-sent" {
  kind      = "hidden-impact"
  resource  = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  attribute = ["stateful_external_ip", "stateful_internal_ip"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.4.0") >= 0 && vercmp(provider_version, "5.10.0") <= 0 && !changed("stateful_disk")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `stateful_disk`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v5.10.0"]

  examples    = [{ provider_version = "5.4.0", before = { stateful_external_ip = 1 }, after = { stateful_external_ip = 2 } }]
  look_alikes = [{ before = { stateful_external_ip = 1 }, after = { stateful_external_ip = 2 } }]
}

rule "google-compute-instance-template-never-sent" {
  kind      = "hidden-impact"
  resource  = ["google_compute_instance_template", "google_compute_region_instance_template"]
  attribute = "advanced_machine_features.turbo_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.12.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.12.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v7.45.0"]

  examples    = [{ before = { advanced_machine_features = [{ turbo_mode = 1 }] }, after = { advanced_machine_features = [{ turbo_mode = 2 }] } }]
  look_alikes = [{ before = { advanced_machine_features = [{ turbo_mode = 1 }] } }]
}

rule "google-compute-instance-template-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_instance_template"
  attribute = "confidential_instance_config.enable_confidential_compute"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.69") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.69.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.69.0/google/resource_compute_instance_template.go"]

  examples    = [{ before = { confidential_instance_config = [{ enable_confidential_compute = 1 }] }, after = { confidential_instance_config = [{ enable_confidential_compute = 2 }] } }]
  look_alikes = [{ before = { confidential_instance_config = [{ enable_confidential_compute = 1 }] } }]
}

rule "google-compute-instance-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_instance_template"
  attribute = "disk.disk_size_gb"
  when      = empty(new) && !surely(vercmp(provider_version, "3.45.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.45.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.45.0/google/resource_compute_instance_template.go"]

  examples    = [{ before = { disk = [{ disk_size_gb = 1 }] }, after = { disk = [{ disk_size_gb = null }] }, replace = ["disk.disk_size_gb"] }]
  look_alikes = [{ before = { disk = [{ disk_size_gb = 1 }] }, after = { disk = [{ disk_size_gb = 2 }] }, replace = ["disk.disk_size_gb"] }]
}

rule "google-compute-instance-template-network-interface-access-config-network-tier-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_instance_template"
  attribute = "network_interface.access_config.network_tier"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.19.0/google/resource_compute_instance_template.go"]

  examples    = [{ before = { network_interface = [{ access_config = [{ network_tier = 1 }] }] }, after = { network_interface = [{ access_config = [{ network_tier = 2 }] }] } }]
  look_alikes = [{ before = { network_interface = [{ access_config = [{ network_tier = 1 }] }] } }]
}

rule "google-compute-instance-template-network-interface-internal-ipv6-prefix-length-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["google_compute_instance_template", "google_compute_region_instance_template"]
  attribute = ["network_interface.internal_ipv6_prefix_length", "network_interface.ipv6_access_config", "network_interface.ipv6_address", "network_interface.stack_type", "scheduling.min_node_cpus"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.4") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 5.4.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v5.4.0"]

  examples    = [{ before = { network_interface = [{ internal_ipv6_prefix_length = 1 }] }, after = { network_interface = [{ internal_ipv6_prefix_length = 2 }] } }]
  look_alikes = [{ before = { network_interface = [{ internal_ipv6_prefix_length = 1 }] } }]
}

rule "google-compute-instance-template-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["google_compute_instance_template", "google_compute_region_instance_template"]
  attribute = "resource_manager_tags"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.18.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.18.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v5.18.0"]

  examples    = [{ before = { resource_manager_tags = 1 }, after = { resource_manager_tags = 2 } }]
  look_alikes = [{ before = { resource_manager_tags = 1 } }]
}

rule "google-compute-instance-template-scheduling-instance-termination-action-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_instance_template"
  attribute = "scheduling.instance_termination_action"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "4.30") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 4.30.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.30.0/google/resource_compute_instance_template.go"]

  examples    = [{ before = { scheduling = [{ instance_termination_action = 1 }] }, after = { scheduling = [{ instance_termination_action = 2 }] } }]
  look_alikes = [{ before = { scheduling = [{ instance_termination_action = 1 }] } }]
}

rule "google-compute-interconnect-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_interconnect"
  attribute = ["admin_enabled", "macsec", "macsec_enabled", "noc_contact_email", "requested_link_count"]
  when      = !surely(vercmp(provider_version, "7.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.9.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.9.0/google/services/compute/resource_compute_interconnect.go"]

  examples    = [{ before = { admin_enabled = 1 }, after = { admin_enabled = 2 }, replace = ["admin_enabled"] }]
  look_alikes = [{ before = { admin_enabled = 1 }, after = { admin_enabled = 2 } }]
}

rule "google-compute-interconnect-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_interconnect_attachment"
  attribute = "admin_enabled"
  when      = !surely(vercmp(provider_version, "3.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.19.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.19.0/google/resource_compute_interconnect_attachment.go"]

  examples    = [{ before = { admin_enabled = 1 }, after = { admin_enabled = 2 }, replace = ["admin_enabled"] }]
  look_alikes = [{ before = { admin_enabled = 1 }, after = { admin_enabled = 2 } }]
}

rule "google-compute-interconnect-attachment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_interconnect_attachment"
  attribute = "edge_availability_domain"
  when      = empty(new) && !surely(vercmp(provider_version, "3.23.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.23.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.23.0/google/resource_compute_interconnect_attachment.go"]

  examples    = [{ before = { edge_availability_domain = 1 }, after = { edge_availability_domain = null }, replace = ["edge_availability_domain"] }]
  look_alikes = [{ before = { edge_availability_domain = 1 }, after = { edge_availability_domain = 2 }, replace = ["edge_availability_domain"] }]
}

rule "google-compute-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_network"
  attribute = "network_firewall_policy_enforcement_order"
  when      = !surely(vercmp(provider_version, "4.67.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.67.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.67.0/google/resource_compute_network.go"]

  examples    = [{ before = { network_firewall_policy_enforcement_order = 1 }, after = { network_firewall_policy_enforcement_order = 2 }, replace = ["network_firewall_policy_enforcement_order"] }]
  look_alikes = [{ before = { network_firewall_policy_enforcement_order = 1 }, after = { network_firewall_policy_enforcement_order = 2 } }]
}

rule "google-compute-network-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_network_attachment"
  attribute = ["producer_accept_lists", "producer_reject_lists", "subnetworks"]
  when      = !surely(vercmp(provider_version, "6.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.37.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.37.0/google/services/compute/resource_compute_network_attachment.go"]

  examples    = [{ before = { producer_accept_lists = 1 }, after = { producer_accept_lists = 2 }, replace = ["producer_accept_lists"] }]
  look_alikes = [{ before = { producer_accept_lists = 1 }, after = { producer_accept_lists = 2 } }]
}

rule "google-compute-network-peering-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_network_peering"
  attribute = ["export_custom_routes", "import_custom_routes"]
  when      = !surely(vercmp(provider_version, "3.49.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.49.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.49.0/google/resource_compute_network_peering.go"]

  examples    = [{ before = { export_custom_routes = 1 }, after = { export_custom_routes = 2 }, replace = ["export_custom_routes"] }]
  look_alikes = [{ before = { export_custom_routes = 1 }, after = { export_custom_routes = 2 } }]
}

rule "google-compute-node-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_node_group"
  attribute = ["autoscaling_policy", "description", "maintenance_policy", "maintenance_window", "name", "share_settings", "zone"]
  when      = !surely(vercmp(provider_version, "5.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.4.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/compute/resource_compute_node_group.go"]

  examples    = [{ before = { autoscaling_policy = 1 }, after = { autoscaling_policy = 2 }, replace = ["autoscaling_policy"] }]
  look_alikes = [{ before = { autoscaling_policy = 1 }, after = { autoscaling_policy = 2 } }]
}

fact "google-compute-packet-mirroring-set-later" {
  resource  = "google_compute_packet_mirroring"
  attribute = ["mirrored_resources.instances", "mirrored_resources.subnetworks"]
  unordered = true
  why       = "The order has no meaning: provider 7.0.1 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.0.1/google/services/compute/resource_compute_packet_mirroring.go"]
}

rule "google-compute-per-instance-config-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_per_instance_config"
  attribute = "zone"
  when      = empty(new) && !surely(vercmp(provider_version, "5.4.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.4.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/compute/resource_compute_per_instance_config.go"]

  examples    = [{ before = { zone = 1 }, after = { zone = null }, replace = ["zone"] }]
  look_alikes = [{ before = { zone = 1 }, after = { zone = 2 }, replace = ["zone"] }]
}

rule "google-compute-public-delegated-prefix-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_public_delegated_prefix"
  attribute = "allocatable_prefix_length"
  when      = empty(new) && !surely(vercmp(provider_version, "6.33.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.33.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.33.0/google/services/compute/resource_compute_public_delegated_prefix.go"]

  examples    = [{ before = { allocatable_prefix_length = 1 }, after = { allocatable_prefix_length = null }, replace = ["allocatable_prefix_length"] }]
  look_alikes = [{ before = { allocatable_prefix_length = 1 }, after = { allocatable_prefix_length = 2 }, replace = ["allocatable_prefix_length"] }]
}

rule "google-compute-region-backend-service-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_compute_region_backend_service"
  attribute = "load_balancing_scheme"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.20.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.20.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v2.20.0/google/resource_compute_region_backend_service.go"]

  examples    = [{ before = { load_balancing_scheme = 1 }, after = { load_balancing_scheme = 2 } }]
  look_alikes = [{ before = { load_balancing_scheme = 1 } }]
}

rule "google-compute-region-instance-group-manager-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_region_instance_group_manager"
  attribute = "distribution_policy_target_shape"
  when      = !surely(vercmp(provider_version, "4.84.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.84.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/compute/resource_compute_region_instance_group_manager.go"]

  examples    = [{ before = { distribution_policy_target_shape = 1 }, after = { distribution_policy_target_shape = 2 }, replace = ["distribution_policy_target_shape"] }]
  look_alikes = [{ before = { distribution_policy_target_shape = 1 }, after = { distribution_policy_target_shape = 2 } }]
}

rule "google-compute-region-instance-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_region_instance_template"
  attribute = "network_interface.ipv6_access_config"
  when      = empty(new) && !surely(vercmp(provider_version, "6.18.1") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.18.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.18.1/google/services/compute/resource_compute_region_instance_template.go"]

  examples    = [{ before = { network_interface = [{ ipv6_access_config = 1 }] }, after = { network_interface = [{ ipv6_access_config = null }] }, replace = ["network_interface.ipv6_access_config"] }]
  look_alikes = [{ before = { network_interface = [{ ipv6_access_config = 1 }] }, after = { network_interface = [{ ipv6_access_config = 2 }] }, replace = ["network_interface.ipv6_access_config"] }]
}

rule "google-compute-region-network-endpoint-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_region_network_endpoint_group"
  attribute = ["network", "psc_data"]
  when      = empty(new) && !surely(vercmp(provider_version, "7.5.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.5.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.5.0/google/services/compute/resource_compute_region_network_endpoint_group.go"]

  examples    = [{ before = { network = 1 }, after = { network = null }, replace = ["network"] }]
  look_alikes = [{ before = { network = 1 }, after = { network = 2 }, replace = ["network"] }]
}

rule "google-compute-reservation-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_reservation"
  attribute = ["share_settings.project_map", "specific_reservation.count"]
  when      = !surely(vercmp(provider_version, "4.15.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.15.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.15.0/google/resource_compute_reservation.go"]

  examples    = [{ before = { share_settings = [{ project_map = 1 }] }, after = { share_settings = [{ project_map = 2 }] }, replace = ["share_settings.project_map"] }]
  look_alikes = [{ before = { share_settings = [{ project_map = 1 }] }, after = { share_settings = [{ project_map = 2 }] } }]
}

rule "google-compute-reservation-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_compute_reservation"
  attribute = "share_settings.share_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.39.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.39.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.39.1/google/services/compute/resource_compute_reservation.go"]

  examples    = [{ before = { share_settings = [{ share_type = 1 }] }, after = { share_settings = [{ share_type = 2 }] } }]
  look_alikes = [{ before = { share_settings = [{ share_type = 1 }] } }]
}

rule "google-compute-resource-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_resource_policy"
  attribute = ["group_placement_policy.availability_domain_count", "group_placement_policy.collocation", "group_placement_policy.vm_count"]
  when      = !surely(vercmp(provider_version, "5.39.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.39.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.39.1/google/services/compute/resource_compute_resource_policy.go"]

  examples    = [{ before = { group_placement_policy = [{ availability_domain_count = 1 }] }, after = { group_placement_policy = [{ availability_domain_count = 2 }] }, replace = ["group_placement_policy.availability_domain_count"] }]
  look_alikes = [{ before = { group_placement_policy = [{ availability_domain_count = 1 }] }, after = { group_placement_policy = [{ availability_domain_count = 2 }] } }]
}

rule "google-compute-route-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_route"
  attribute = ["next_hop_instance_zone", "next_hop_ip"]
  when      = empty(new) && !surely(vercmp(provider_version, "3.86.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.86.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.86.0/google/resource_compute_route.go"]

  examples    = [{ before = { next_hop_instance_zone = 1 }, after = { next_hop_instance_zone = null }, replace = ["next_hop_instance_zone"] }]
  look_alikes = [{ before = { next_hop_instance_zone = 1 }, after = { next_hop_instance_zone = 2 }, replace = ["next_hop_instance_zone"] }]
}

rule "google-compute-router-interface-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_router_interface"
  attribute = ["ip_range", "redundant_interface"]
  when      = empty(new) && !surely(vercmp(provider_version, "4.51.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.51.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.51.0/google/resource_compute_router_interface.go"]

  examples    = [{ before = { ip_range = 1 }, after = { ip_range = null }, replace = ["ip_range"] }]
  look_alikes = [{ before = { ip_range = 1 }, after = { ip_range = 2 }, replace = ["ip_range"] }]
}

rule "google-compute-router-nat-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_router_nat"
  attribute = ["icmp_idle_timeout_sec", "log_config", "min_ports_per_vm", "nat_ip_allocate_option", "nat_ips", "source_subnetwork_ip_ranges_to_nat", "subnetwork", "tcp_established_idle_timeout_sec", "tcp_transitory_idle_timeout_sec", "udp_idle_timeout_sec"]
  when      = !surely(vercmp(provider_version, "2.14.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.14.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v2.14.0/google/resource_compute_router_nat.go"]

  examples    = [{ before = { icmp_idle_timeout_sec = 1 }, after = { icmp_idle_timeout_sec = 2 }, replace = ["icmp_idle_timeout_sec"] }]
  look_alikes = [{ before = { icmp_idle_timeout_sec = 1 }, after = { icmp_idle_timeout_sec = 2 } }]
}

rule "google-compute-router-peer-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_router_peer"
  attribute = ["advertise_mode", "advertised_groups", "advertised_route_priority", "peer_asn", "peer_ip_address"]
  when      = !surely(vercmp(provider_version, "3.66.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.66.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.66.1/google/resource_compute_router_bgp_peer.go"]

  examples    = [{ before = { advertise_mode = 1 }, after = { advertise_mode = 2 }, replace = ["advertise_mode"] }]
  look_alikes = [{ before = { advertise_mode = 1 }, after = { advertise_mode = 2 } }]
}

rule "google-compute-security-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_compute_security_policy"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.12.0/google/services/compute/resource_compute_security_policy.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

fact "google-compute-service-attachment-set-later" {
  resource  = "google_compute_service_attachment"
  attribute = "consumer_accept_lists"
  unordered = true
  why       = "The order has no meaning: provider 5.4.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/compute/resource_compute_service_attachment.go"]
}

rule "google-compute-subnetwork-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_subnetwork"
  attribute = "ip_collection"
  when      = !surely(vercmp(provider_version, "7.34.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.34.0/google/services/compute/resource_compute_subnetwork.go"]

  examples    = [{ before = { ip_collection = 1 }, after = { ip_collection = 2 }, replace = ["ip_collection"] }]
  look_alikes = [{ before = { ip_collection = 1 }, after = { ip_collection = 2 } }]
}

rule "google-compute-subnetwork-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_compute_subnetwork"
  attribute = "region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.28.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.28.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.28.0/google/resource_compute_subnetwork.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "google-container-aws-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_aws_cluster"
  attribute = ["authorization.admin_users", "control_plane.aws_services_authentication", "control_plane.config_encryption", "control_plane.iam_instance_profile", "control_plane.instance_type", "control_plane.proxy_config", "control_plane.root_volume", "control_plane.security_group_ids", "control_plane.ssh_config", "control_plane.tags"]
  when      = !surely(vercmp(provider_version, "4.44.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.44.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.44.1/google/resource_container_aws_cluster.go"]

  examples    = [{ before = { authorization = [{ admin_users = 1 }] }, after = { authorization = [{ admin_users = 2 }] }, replace = ["authorization.admin_users"] }]
  look_alikes = [{ before = { authorization = [{ admin_users = 1 }] }, after = { authorization = [{ admin_users = 2 }] } }]
}

rule "google-container-aws-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_aws_node_pool"
  attribute = ["autoscaling.max_node_count", "autoscaling.min_node_count", "config.config_encryption", "config.iam_instance_profile", "config.instance_type", "config.labels", "config.root_volume", "config.security_group_ids", "config.ssh_config", "config.tags"]
  when      = !surely(vercmp(provider_version, "4.84.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.84.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/containeraws/resource_container_aws_node_pool.go"]

  examples    = [{ before = { autoscaling = [{ max_node_count = 1 }] }, after = { autoscaling = [{ max_node_count = 2 }] }, replace = ["autoscaling.max_node_count"] }]
  look_alikes = [{ before = { autoscaling = [{ max_node_count = 1 }] }, after = { autoscaling = [{ max_node_count = 2 }] } }]
}

rule "google-container-azure-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_azure_cluster"
  attribute = ["authorization.admin_users", "control_plane.ssh_config", "control_plane.vm_size"]
  when      = !surely(vercmp(provider_version, "4.30.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.30.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.30.0/google/resource_container_azure_cluster.go"]

  examples    = [{ before = { authorization = [{ admin_users = 1 }] }, after = { authorization = [{ admin_users = 2 }] }, replace = ["authorization.admin_users"] }]
  look_alikes = [{ before = { authorization = [{ admin_users = 1 }] }, after = { authorization = [{ admin_users = 2 }] } }]
}

rule "google-container-azure-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_azure_node_pool"
  attribute = ["autoscaling.max_node_count", "autoscaling.min_node_count", "config.ssh_config"]
  when      = !surely(vercmp(provider_version, "4.34.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.34.0/google/resource_container_azure_node_pool.go"]

  examples    = [{ before = { autoscaling = [{ max_node_count = 1 }] }, after = { autoscaling = [{ max_node_count = 2 }] }, replace = ["autoscaling.max_node_count"] }]
  look_alikes = [{ before = { autoscaling = [{ max_node_count = 1 }] }, after = { autoscaling = [{ max_node_count = 2 }] } }]
}

rule "google-container-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["node_config.advanced_machine_features.performance_monitoring_unit", "node_pool.node_config.advanced_machine_features.performance_monitoring_unit"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.41.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.41.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { node_config = [{ advanced_machine_features = [{ performance_monitoring_unit = 1 }] }] }, after = { node_config = [{ advanced_machine_features = [{ performance_monitoring_unit = 2 }] }] } }]
  look_alikes = [{ before = { node_config = [{ advanced_machine_features = [{ performance_monitoring_unit = 1 }] }] } }]
}

rule "google-container-cluster-node-config-sandbox-config-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["node_config.sandbox_config.type", "node_pool.node_config.sandbox_config.type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.26.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.26.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { node_config = [{ sandbox_config = [{ type = 1 }] }] }, after = { node_config = [{ sandbox_config = [{ type = 2 }] }] } }]
  look_alikes = [{ before = { node_config = [{ sandbox_config = [{ type = 1 }] }] } }]
}

rule "google-container-cluster-node-config-sole-tenant-config-min-node-cpus-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["node_config.sole_tenant_config.min_node_cpus", "node_pool.node_config.sole_tenant_config.min_node_cpus"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.49.2") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.49.2 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { node_config = [{ sole_tenant_config = [{ min_node_cpus = 1 }] }] }, after = { node_config = [{ sole_tenant_config = [{ min_node_cpus = 2 }] }] } }]
  look_alikes = [{ before = { node_config = [{ sole_tenant_config = [{ min_node_cpus = 1 }] }] } }]
}

rule "google-container-cluster-node-pool-placement-policy-tpu-topology-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["node_pool.placement_policy.tpu_topology", "node_pool.placement_policy.type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.12.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.12.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { node_pool = [{ placement_policy = [{ tpu_topology = 1 }] }] }, after = { node_pool = [{ placement_policy = [{ tpu_topology = 2 }] }] } }]
  look_alikes = [{ before = { node_pool = [{ placement_policy = [{ tpu_topology = 1 }] }] } }]
}

rule "google-container-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_cluster"
  attribute = "private_cluster_config.master_ipv4_cidr_block"
  when      = empty(new) && !surely(vercmp(provider_version, "6.12.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.12.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.12.0/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { private_cluster_config = [{ master_ipv4_cidr_block = 1 }] }, after = { private_cluster_config = [{ master_ipv4_cidr_block = null }] }, replace = ["private_cluster_config.master_ipv4_cidr_block"] }]
  look_alikes = [{ before = { private_cluster_config = [{ master_ipv4_cidr_block = 1 }] }, after = { private_cluster_config = [{ master_ipv4_cidr_block = 2 }] }, replace = ["private_cluster_config.master_ipv4_cidr_block"] }]
}

rule "google-container-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["user_managed_keys_config.aggregation_ca", "user_managed_keys_config.cluster_ca", "user_managed_keys_config.etcd_api_ca", "user_managed_keys_config.etcd_peer_ca"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.49.2") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.49.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { user_managed_keys_config = [{ aggregation_ca = 1 }] }, after = { user_managed_keys_config = [{ aggregation_ca = 2 }] } }]
  look_alikes = [{ before = { user_managed_keys_config = [{ aggregation_ca = 1 }] } }]
}

rule "google-container-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["user_managed_keys_config.control_plane_disk_encryption_key", "user_managed_keys_config.gkeops_etcd_backup_encryption_key", "user_managed_keys_config.service_account_signing_keys", "user_managed_keys_config.service_account_verification_keys"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.12.0") >= 0 && vercmp(provider_version, "6.46.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/container/resource_container_cluster.go"]

  examples    = [{ provider_version = "6.12.0", before = { user_managed_keys_config = [{ control_plane_disk_encryption_key = 1 }] }, after = { user_managed_keys_config = [{ control_plane_disk_encryption_key = 2 }] } }]
  look_alikes = [{ before = { user_managed_keys_config = [{ control_plane_disk_encryption_key = 1 }] }, after = { user_managed_keys_config = [{ control_plane_disk_encryption_key = 2 }] } }]
}

rule "google-container-node-pool-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_node_pool"
  attribute = ["network_config.additional_node_network_configs", "network_config.pod_range", "node_config.min_cpu_platform"]
  when      = empty(new) && !surely(vercmp(provider_version, "7.17.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.17.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.17.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { network_config = [{ additional_node_network_configs = 1 }] }, after = { network_config = [{ additional_node_network_configs = null }] }, replace = ["network_config.additional_node_network_configs"] }]
  look_alikes = [{ before = { network_config = [{ additional_node_network_configs = 1 }] }, after = { network_config = [{ additional_node_network_configs = 2 }] }, replace = ["network_config.additional_node_network_configs"] }]
}

rule "google-container-node-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_node_pool"
  attribute = "node_config.advanced_machine_features.performance_monitoring_unit"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.41.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.41.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { node_config = [{ advanced_machine_features = [{ performance_monitoring_unit = 1 }] }] }, after = { node_config = [{ advanced_machine_features = [{ performance_monitoring_unit = 2 }] }] } }]
  look_alikes = [{ before = { node_config = [{ advanced_machine_features = [{ performance_monitoring_unit = 1 }] }] } }]
}

rule "google-container-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_node_pool"
  attribute = ["node_config.gvnic", "node_config.workload_metadata_config"]
  when      = !surely(vercmp(provider_version, "6.33.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.33.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.33.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { node_config = [{ gvnic = 1 }] }, after = { node_config = [{ gvnic = 2 }] }, replace = ["node_config.gvnic"] }]
  look_alikes = [{ before = { node_config = [{ gvnic = 1 }] }, after = { node_config = [{ gvnic = 2 }] } }]
}

rule "google-container-node-pool-node-config-sandbox-config-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_node_pool"
  attribute = "node_config.sandbox_config.type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.26.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.26.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { node_config = [{ sandbox_config = [{ type = 1 }] }] }, after = { node_config = [{ sandbox_config = [{ type = 2 }] }] } }]
  look_alikes = [{ before = { node_config = [{ sandbox_config = [{ type = 1 }] }] } }]
}

rule "google-container-node-pool-node-config-sole-tenant-config-min-node-cpus-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_node_pool"
  attribute = "node_config.sole_tenant_config.min_node_cpus"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.49.2") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.49.2 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { node_config = [{ sole_tenant_config = [{ min_node_cpus = 1 }] }] }, after = { node_config = [{ sole_tenant_config = [{ min_node_cpus = 2 }] }] } }]
  look_alikes = [{ before = { node_config = [{ sole_tenant_config = [{ min_node_cpus = 1 }] }] } }]
}

rule "google-container-node-pool-placement-policy-tpu-topology-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_node_pool"
  attribute = "placement_policy.tpu_topology"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.84.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.84.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { placement_policy = [{ tpu_topology = 1 }] }, after = { placement_policy = [{ tpu_topology = 2 }] } }]
  look_alikes = [{ before = { placement_policy = [{ tpu_topology = 1 }] } }]
}

rule "google-container-node-pool-placement-policy-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_node_pool"
  attribute = "placement_policy.type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.51.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.51.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/container/resource_container_node_pool.go"]

  examples    = [{ before = { placement_policy = [{ type = 1 }] }, after = { placement_policy = [{ type = 2 }] } }]
  look_alikes = [{ before = { placement_policy = [{ type = 1 }] } }]
}

rule "google-data-catalog-tag-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_data_catalog_tag"
  attribute = "parent"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.66.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.66.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.66.1/google/resource_data_catalog_tag.go"]

  examples    = [{ before = { parent = 1 }, after = { parent = 2 } }]
  look_alikes = [{ before = { parent = 1 } }]
}

rule "google-data-fusion-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_data_fusion_instance"
  attribute = "options"
  when      = empty(new) && !surely(vercmp(provider_version, "4.59.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.59.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.59.0/google/resource_data_fusion_instance.go"]

  examples    = [{ before = { options = 1 }, after = { options = null }, replace = ["options"] }]
  look_alikes = [{ before = { options = 1 }, after = { options = 2 }, replace = ["options"] }]
}

rule "google-data-fusion-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_data_fusion_instance"
  attribute = "version"
  when      = !surely(vercmp(provider_version, "4.55.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.55.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.55.0/google/resource_data_fusion_instance.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 }, replace = ["version"] }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "google-data-pipeline-pipeline-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_data_pipeline_pipeline"
  attribute = "scheduler_service_account_email"
  when      = empty(new) && !surely(vercmp(provider_version, "5.14.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.14.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.14.0/google/services/datapipeline/resource_data_pipeline_pipeline.go"]

  examples    = [{ before = { scheduler_service_account_email = 1 }, after = { scheduler_service_account_email = null }, replace = ["scheduler_service_account_email"] }]
  look_alikes = [{ before = { scheduler_service_account_email = 1 }, after = { scheduler_service_account_email = 2 }, replace = ["scheduler_service_account_email"] }]
}

rule "google-database-migration-service-migration-job-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_database_migration_service_migration_job"
  attribute = "postgres_homogeneous_config"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.39.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.39.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/databasemigrationservice/resource_database_migration_service_migration_job.go"]

  examples    = [{ before = { postgres_homogeneous_config = 1 }, after = { postgres_homogeneous_config = 2 } }]
  look_alikes = [{ before = { postgres_homogeneous_config = 1 } }]
}

rule "google-dataflow-job-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dataflow_job"
  attribute = ["ip_configuration", "machine_type", "parameters", "service_account_email", "subnetwork", "temp_gcs_location"]
  when      = !surely(vercmp(provider_version, "3.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.23.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.23.0/google/resource_dataflow_job.go"]

  examples    = [{ before = { ip_configuration = 1 }, after = { ip_configuration = 2 }, replace = ["ip_configuration"] }]
  look_alikes = [{ before = { ip_configuration = 1 }, after = { ip_configuration = 2 } }]
}

rule "google-dataflow-job-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_dataflow_job"
  attribute = "max_workers"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.28.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.28.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.28.0/google/resource_dataflow_job.go"]

  examples    = [{ before = { max_workers = 1 }, after = { max_workers = 2 } }]
  look_alikes = [{ before = { max_workers = 1 } }]
}

rule "google-dataplex-datascan-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_dataplex_datascan"
  attribute = "execution_identity.service_account"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.30.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.30.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataplex/resource_dataplex_datascan.go"]

  examples    = [{ before = { execution_identity = [{ service_account = 1 }] }, after = { execution_identity = [{ service_account = 2 }] } }]
  look_alikes = [{ before = { execution_identity = [{ service_account = 1 }] } }]
}

rule "google-dataproc-autoscaling-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_dataproc_autoscaling_policy"
  attribute = "policy_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.39.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.39.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/dataproc/resource_dataproc_autoscaling_policy.go"]

  examples    = [{ before = { policy_id = 1 }, after = { policy_id = 2 } }]
  look_alikes = [{ before = { policy_id = 1 } }]
}

rule "google-dataproc-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dataproc_cluster"
  attribute = ["cluster_config.dataproc_metric_config", "cluster_config.gce_cluster_config.metadata"]
  when      = empty(new) && !surely(vercmp(provider_version, "6.46.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.46.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/dataproc/resource_dataproc_cluster.go"]

  examples    = [{ before = { cluster_config = [{ dataproc_metric_config = 1 }] }, after = { cluster_config = [{ dataproc_metric_config = null }] }, replace = ["cluster_config.dataproc_metric_config"] }]
  look_alikes = [{ before = { cluster_config = [{ dataproc_metric_config = 1 }] }, after = { cluster_config = [{ dataproc_metric_config = 2 }] }, replace = ["cluster_config.dataproc_metric_config"] }]
}

rule "google-dataproc-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_dataproc_cluster"
  attribute = ["cluster_config.encryption_config", "cluster_config.security_config.kerberos_config"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.41.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.41.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataproc/resource_dataproc_cluster.go"]

  examples    = [{ before = { cluster_config = [{ encryption_config = 1 }] }, after = { cluster_config = [{ encryption_config = 2 }] } }]
  look_alikes = [{ before = { cluster_config = [{ encryption_config = 1 }] } }]
}

rule "google-dataproc-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_dataproc_cluster"
  attribute = "cluster_config.master_config.num_instances"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.4.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.4.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/dataproc/resource_dataproc_cluster.go"]

  examples    = [{ before = { cluster_config = [{ master_config = [{ num_instances = 1 }] }] }, after = { cluster_config = [{ master_config = [{ num_instances = 2 }] }] } }]
  look_alikes = [{ before = { cluster_config = [{ master_config = [{ num_instances = 1 }] }] } }]
}

rule "google-dataproc-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_dataproc_cluster"
  attribute = "cluster_config.security_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.41.0") >= 0 && vercmp(provider_version, "6.41.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.41.0/google/services/dataproc/resource_dataproc_cluster.go"]

  examples    = [{ provider_version = "3.41.0", before = { cluster_config = [{ security_config = 1 }] }, after = { cluster_config = [{ security_config = 2 }] } }]
  look_alikes = [{ before = { cluster_config = [{ security_config = 1 }] }, after = { cluster_config = [{ security_config = 2 }] } }]
}

rule "google-dataproc-metastore-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_dataproc_metastore_service"
  attribute = "network_config.consumers.subnetwork"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.47.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.47.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/dataprocmetastore/resource_dataproc_metastore_service.go"]

  examples    = [{ before = { network_config = [{ consumers = [{ subnetwork = 1 }] }] }, after = { network_config = [{ consumers = [{ subnetwork = 2 }] }] } }]
  look_alikes = [{ before = { network_config = [{ consumers = [{ subnetwork = 1 }] }] } }]
}

rule "google-dataproc-workflow-template-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_dataproc_workflow_template"
  attribute = "placement.managed_cluster.config.gce_cluster_config.tags"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.86") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.86.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.86.0/google/resource_dataproc_workflow_template.go"]

  examples    = [{ before = { placement = [{ managed_cluster = [{ config = [{ gce_cluster_config = [{ tags = 1 }] }] }] }] }, after = { placement = [{ managed_cluster = [{ config = [{ gce_cluster_config = [{ tags = 2 }] }] }] }] } }]
  look_alikes = [{ before = { placement = [{ managed_cluster = [{ config = [{ gce_cluster_config = [{ tags = 1 }] }] }] }] } }]
}

rule "google-dataproc-workflow-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dataproc_workflow_template"
  attribute = ["placement.managed_cluster.config.master_config", "placement.managed_cluster.config.secondary_worker_config", "placement.managed_cluster.config.worker_config"]
  when      = empty(new) && !surely(vercmp(provider_version, "3.90.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.90.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.90.0/google/resource_dataproc_workflow_template.go"]

  examples    = [{ before = { placement = [{ managed_cluster = [{ config = [{ master_config = 1 }] }] }] }, after = { placement = [{ managed_cluster = [{ config = [{ master_config = null }] }] }] }, replace = ["placement.managed_cluster.config.master_config"] }]
  look_alikes = [{ before = { placement = [{ managed_cluster = [{ config = [{ master_config = 1 }] }] }] }, after = { placement = [{ managed_cluster = [{ config = [{ master_config = 2 }] }] }] }, replace = ["placement.managed_cluster.config.master_config"] }]
}

rule "google-datastream-connection-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_datastream_connection_profile"
  attribute = ["forward_ssh_connectivity.private_key", "mysql_profile.password"]
  when      = !surely(vercmp(provider_version, "6.33.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.33.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.33.0/google/services/datastream/resource_datastream_connection_profile.go"]

  examples    = [{ before = { forward_ssh_connectivity = [{ private_key = 1 }] }, after = { forward_ssh_connectivity = [{ private_key = 2 }] }, replace = ["forward_ssh_connectivity.private_key"] }]
  look_alikes = [{ before = { forward_ssh_connectivity = [{ private_key = 1 }] }, after = { forward_ssh_connectivity = [{ private_key = 2 }] } }]
}

rule "google-developer-connect-account-connector-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_developer_connect_account_connector"
  attribute = "provider_oauth_config.system_provider_id"
  when      = !surely(vercmp(provider_version, "7.30.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.30.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.30.0/google/services/developerconnect/resource_developer_connect_account_connector.go"]

  examples    = [{ before = { provider_oauth_config = [{ system_provider_id = 1 }] }, after = { provider_oauth_config = [{ system_provider_id = 2 }] }, replace = ["provider_oauth_config.system_provider_id"] }]
  look_alikes = [{ before = { provider_oauth_config = [{ system_provider_id = 1 }] }, after = { provider_oauth_config = [{ system_provider_id = 2 }] } }]
}

rule "google-dialogflow-agent-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dialogflow_agent"
  attribute = "time_zone"
  when      = !surely(vercmp(provider_version, "3.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.28.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.28.0/google/resource_dialogflow_agent.go"]

  examples    = [{ before = { time_zone = 1 }, after = { time_zone = 2 }, replace = ["time_zone"] }]
  look_alikes = [{ before = { time_zone = 1 }, after = { time_zone = 2 } }]
}

rule "google-dialogflow-cx-webhook-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dialogflow_cx_webhook"
  attribute = ["generic_web_service.request_headers", "service_directory.generic_web_service.request_headers"]
  when      = !surely(vercmp(provider_version, "6.46.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/dialogflowcx/resource_dialogflow_cx_webhook.go"]

  examples    = [{ before = { generic_web_service = [{ request_headers = 1 }] }, after = { generic_web_service = [{ request_headers = 2 }] }, replace = ["generic_web_service.request_headers"] }]
  look_alikes = [{ before = { generic_web_service = [{ request_headers = 1 }] }, after = { generic_web_service = [{ request_headers = 2 }] } }]
}

rule "google-discovery-engine-chat-engine-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_discovery_engine_chat_engine"
  attribute = ["chat_engine_config.agent_creation_config.business", "chat_engine_config.agent_creation_config.default_language_code", "chat_engine_config.agent_creation_config.location", "chat_engine_config.agent_creation_config.time_zone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.18.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.18.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/discoveryengine/resource_discovery_engine_chat_engine.go"]

  examples    = [{ before = { chat_engine_config = [{ agent_creation_config = [{ business = 1 }] }] }, after = { chat_engine_config = [{ agent_creation_config = [{ business = 2 }] }] } }]
  look_alikes = [{ before = { chat_engine_config = [{ agent_creation_config = [{ business = 1 }] }] } }]
}

rule "google-discovery-engine-chat-engine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_discovery_engine_chat_engine"
  attribute = "data_store_ids"
  when      = !surely(vercmp(provider_version, "6.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.9.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.9.0/google/services/discoveryengine/resource_discovery_engine_chat_engine.go"]

  examples    = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 }, replace = ["data_store_ids"] }]
  look_alikes = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 } }]
}

rule "google-discovery-engine-data-connector-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_discovery_engine_data_connector"
  attribute = "entities.entity_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.9.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.9.0/google/services/discoveryengine/resource_discovery_engine_data_connector.go"]

  examples    = [{ before = { entities = [{ entity_name = 1 }] }, after = { entities = [{ entity_name = 2 }] } }]
  look_alikes = [{ before = { entities = [{ entity_name = 1 }] } }]
}

rule "google-discovery-engine-data-store-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_discovery_engine_data_store"
  attribute = ["advanced_site_search_config.disable_automatic_refresh", "advanced_site_search_config.disable_initial_index"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.18.1") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.18.1 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/discoveryengine/resource_discovery_engine_data_store.go"]

  examples    = [{ before = { advanced_site_search_config = [{ disable_automatic_refresh = 1 }] }, after = { advanced_site_search_config = [{ disable_automatic_refresh = 2 }] } }]
  look_alikes = [{ before = { advanced_site_search_config = [{ disable_automatic_refresh = 1 }] } }]
}

rule "google-discovery-engine-data-store-document-processing-config-chunking-config-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_discovery_engine_data_store"
  attribute = "document_processing_config.chunking_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.5.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.5.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/discoveryengine/resource_discovery_engine_data_store.go"]

  examples    = [{ before = { document_processing_config = [{ chunking_config = 1 }] }, after = { document_processing_config = [{ chunking_config = 2 }] } }]
  look_alikes = [{ before = { document_processing_config = [{ chunking_config = 1 }] } }]
}

rule "google-discovery-engine-data-store-document-processing-config-default-parsing-config-layout-parsing-config-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_discovery_engine_data_store"
  attribute = "document_processing_config.default_parsing_config.layout_parsing_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.46.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.46.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/discoveryengine/resource_discovery_engine_data_store.go"]

  examples    = [{ before = { document_processing_config = [{ default_parsing_config = [{ layout_parsing_config = 1 }] }] }, after = { document_processing_config = [{ default_parsing_config = [{ layout_parsing_config = 2 }] }] } }]
  look_alikes = [{ before = { document_processing_config = [{ default_parsing_config = [{ layout_parsing_config = 1 }] }] } }]
}

rule "google-discovery-engine-data-store-document-processing-config-default-parsing-config-ocr-parsing-config-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_discovery_engine_data_store"
  attribute = "document_processing_config.default_parsing_config.ocr_parsing_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.35.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.35.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/discoveryengine/resource_discovery_engine_data_store.go"]

  examples    = [{ before = { document_processing_config = [{ default_parsing_config = [{ ocr_parsing_config = 1 }] }] }, after = { document_processing_config = [{ default_parsing_config = [{ ocr_parsing_config = 2 }] }] } }]
  look_alikes = [{ before = { document_processing_config = [{ default_parsing_config = [{ ocr_parsing_config = 1 }] }] } }]
}

rule "google-discovery-engine-search-engine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_discovery_engine_search_engine"
  attribute = "data_store_ids"
  when      = !surely(vercmp(provider_version, "6.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.27.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.27.0/google/services/discoveryengine/resource_discovery_engine_search_engine.go"]

  examples    = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 }, replace = ["data_store_ids"] }]
  look_alikes = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 } }]
}

rule "google-dns-managed-zone-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dns_managed_zone"
  attribute = "dnssec_config"
  when      = !surely(vercmp(provider_version, "3.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.19.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.19.0/google/resource_dns_managed_zone.go"]

  examples    = [{ before = { dnssec_config = 1 }, after = { dnssec_config = 2 }, replace = ["dnssec_config"] }]
  look_alikes = [{ before = { dnssec_config = 1 }, after = { dnssec_config = 2 } }]
}

rule "google-dns-record-set-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dns_record_set"
  attribute = "rrdatas"
  when      = !surely(vercmp(provider_version, "3.86.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.86.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.86.0/google/resource_dns_record_set.go"]

  examples    = [{ before = { rrdatas = 1 }, after = { rrdatas = 2 }, replace = ["rrdatas"] }]
  look_alikes = [{ before = { rrdatas = 1 }, after = { rrdatas = 2 } }]
}

rule "google-essential-contacts-contact-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_essential_contacts_contact"
  attribute = "email"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.5.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.5.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.5.0/google/resource_essential_contacts_contact.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 } }]
  look_alikes = [{ before = { email = 1 } }]
}

rule "google-eventarc-trigger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_eventarc_trigger"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.12.0/google/resource_eventarc_trigger.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "google-firebaserules-release-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_firebaserules_release"
  attribute = "ruleset_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.4.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.4.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.4.0/google/services/firebaserules/resource_firebaserules_release.go"]

  examples    = [{ before = { ruleset_name = 1 }, after = { ruleset_name = 2 } }]
  look_alikes = [{ before = { ruleset_name = 1 } }]
}

rule "google-firestore-backup-schedule-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_firestore_backup_schedule"
  attribute = "weekly_recurrence.day"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.4.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.4.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/firestore/resource_firestore_backup_schedule.go"]

  examples    = [{ before = { weekly_recurrence = [{ day = 1 }] }, after = { weekly_recurrence = [{ day = 2 }] } }]
  look_alikes = [{ before = { weekly_recurrence = [{ day = 1 }] } }]
}

rule "google-firestore-document-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_firestore_document"
  attribute = ["collection", "database", "document_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.39.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.39.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.39.1/google/services/firestore/resource_firestore_document.go"]

  examples    = [{ before = { collection = 1 }, after = { collection = 2 } }]
  look_alikes = [{ before = { collection = 1 } }]
}

rule "google-firestore-field-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_firestore_field"
  attribute = ["collection", "database", "field"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.39.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.39.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.39.1/google/services/firestore/resource_firestore_field.go"]

  examples    = [{ before = { collection = 1 }, after = { collection = 2 } }]
  look_alikes = [{ before = { collection = 1 } }]
}

rule "google-game-services-game-server-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_game_services_game_server_cluster"
  attribute = "connection_info.namespace"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.37.0") < 0 || vercmp(provider_version, "4.85") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.37.0 to 4.85.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.85.0/google/services/gameservices/resource_game_services_game_server_cluster.go"]

  examples    = [{ before = { connection_info = [{ namespace = 1 }] }, after = { connection_info = [{ namespace = 2 }] } }]
  look_alikes = [{ before = { connection_info = [{ namespace = 1 }] } }]
}

rule "google-game-services-game-server-cluster-misdirected" {
  kind      = "hidden-impact"
  resource  = "google_game_services_game_server_cluster"
  attribute = "realm_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.37.0") < 0 || vercmp(provider_version, "4.85") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.85.0/google/services/gameservices/resource_game_services_game_server_cluster.go"]

  examples    = [{ before = { realm_id = 1 }, after = { realm_id = 2 } }]
  look_alikes = [{ before = { realm_id = 1 } }]
}

rule "google-game-services-game-server-deployment-rollout-misdirected" {
  kind      = "hidden-impact"
  resource  = "google_game_services_game_server_deployment_rollout"
  attribute = "deployment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.37.0") < 0 || vercmp(provider_version, "4.85") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.85.0/google/services/gameservices/resource_game_services_game_server_deployment_rollout.go"]

  examples    = [{ before = { deployment_id = 1 }, after = { deployment_id = 2 } }]
  look_alikes = [{ before = { deployment_id = 1 } }]
}

rule "google-gke-hub-membership-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_gke_hub_membership"
  attribute = "authority"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.30.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.30.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.30.0/google/resource_gke_hub_membership.go"]

  examples    = [{ before = { authority = 1 }, after = { authority = 2 } }]
  look_alikes = [{ before = { authority = 1 } }]
}

rule "google-hypercomputecluster-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_hypercomputecluster_cluster"
  attribute = ["orchestrator.slurm.login_nodes.boot_disk", "orchestrator.slurm.node_sets.compute_instance.boot_disk"]
  when      = !surely(vercmp(provider_version, "7.26.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.26.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.26.0/google/services/hypercomputecluster/resource_hypercomputecluster_cluster.go"]

  examples    = [{ before = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = 1 }] }] }] }, after = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = 2 }] }] }] }, replace = ["orchestrator.slurm.login_nodes.boot_disk"] }]
  look_alikes = [{ before = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = 1 }] }] }] }, after = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = 2 }] }] }] } }]
}

rule "google-iam-workforce-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_iam_workforce_pool"
  attribute = ["access_restrictions.allowed_services", "access_restrictions.disable_programmatic_signin"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.10.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.10.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/iamworkforcepool/resource_iam_workforce_pool.go"]

  examples    = [{ before = { access_restrictions = [{ allowed_services = 1 }] }, after = { access_restrictions = [{ allowed_services = 2 }] } }]
  look_alikes = [{ before = { access_restrictions = [{ allowed_services = 1 }] } }]
}

rule "google-logging-folder-sink-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["google_logging_folder_sink", "google_logging_organization_sink"]
  attribute = "include_children"
  when      = !surely(vercmp(provider_version, "5.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.27.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v5.27.0"]

  examples    = [{ before = { include_children = 1 }, after = { include_children = 2 }, replace = ["include_children"] }]
  look_alikes = [{ before = { include_children = 1 }, after = { include_children = 2 } }]
}

fact "google-logging-metric-set-later" {
  resource  = "google_logging_metric"
  attribute = "metric_descriptor.labels"
  unordered = true
  why       = "The order has no meaning: provider 3.6.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.6.0/google/resource_logging_metric.go"]
}

rule "google-logging-organization-sink-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_logging_organization_sink"
  attribute = "org_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.9.1") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.9.1 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/logging/resource_logging_organization_sink.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "google-logging-project-sink-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_logging_project_sink"
  attribute = "unique_writer_identity"
  when      = !surely(vercmp(provider_version, "4.84.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.84.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/logging/resource_logging_project_sink.go"]

  examples    = [{ before = { unique_writer_identity = 1 }, after = { unique_writer_identity = 2 }, replace = ["unique_writer_identity"] }]
  look_alikes = [{ before = { unique_writer_identity = 1 }, after = { unique_writer_identity = 2 } }]
}

rule "google-lustre-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_lustre_instance"
  attribute = ["maintenance_policy.maintenance_exclusion_window", "maintenance_policy.weekly_maintenance_windows"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "7.26.0") >= 0 && vercmp(provider_version, "7.26.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.26.0/google/services/lustre/resource_lustre_instance.go"]

  examples    = [{ provider_version = "7.26.0", before = { maintenance_policy = [{ maintenance_exclusion_window = 1 }] }, after = { maintenance_policy = [{ maintenance_exclusion_window = 2 }] } }]
  look_alikes = [{ before = { maintenance_policy = [{ maintenance_exclusion_window = 1 }] }, after = { maintenance_policy = [{ maintenance_exclusion_window = 2 }] } }]
}

rule "google-memcache-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_memcache_instance"
  attribute = ["memcache_parameters.params", "node_config.cpu_count", "node_config.memory_size_mb"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.69.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.69.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/memcache/resource_memcache_instance.go"]

  examples    = [{ before = { memcache_parameters = [{ params = 1 }] }, after = { memcache_parameters = [{ params = 2 }] } }]
  look_alikes = [{ before = { memcache_parameters = [{ params = 1 }] } }]
}

rule "google-memorystore-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_memorystore_instance"
  attribute = ["engine_version", "node_type"]
  when      = !surely(vercmp(provider_version, "6.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.27.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.27.0/google/services/memorystore/resource_memorystore_instance.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "google-memorystore-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_memorystore_instance"
  attribute = "zone_distribution_config.mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.12.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.12.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/memorystore/resource_memorystore_instance.go"]

  examples    = [{ before = { zone_distribution_config = [{ mode = 1 }] }, after = { zone_distribution_config = [{ mode = 2 }] } }]
  look_alikes = [{ before = { zone_distribution_config = [{ mode = 1 }] } }]
}

rule "google-monitoring-metric-descriptor-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_monitoring_metric_descriptor"
  attribute = "unit"
  when      = !surely(vercmp(provider_version, "6.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/monitoring/resource_monitoring_metric_descriptor.go"]

  examples    = [{ before = { unit = 1 }, after = { unit = 2 }, replace = ["unit"] }]
  look_alikes = [{ before = { unit = 1 }, after = { unit = 2 } }]
}

rule "google-monitoring-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_monitoring_service"
  attribute = "basic_service.service_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.42.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.42.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/monitoring/resource_monitoring_service.go"]

  examples    = [{ before = { basic_service = [{ service_type = 1 }] }, after = { basic_service = [{ service_type = 2 }] } }]
  look_alikes = [{ before = { basic_service = [{ service_type = 1 }] } }]
}

rule "google-netapp-storage-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_netapp_storage_pool"
  attribute = "allow_auto_tiering"
  when      = !surely(vercmp(provider_version, "6.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/netapp/resource_netapp_storage_pool.go"]

  examples    = [{ before = { allow_auto_tiering = 1 }, after = { allow_auto_tiering = 2 }, replace = ["allow_auto_tiering"] }]
  look_alikes = [{ before = { allow_auto_tiering = 1 }, after = { allow_auto_tiering = 2 } }]
}

rule "google-netapp-storage-pool-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_netapp_storage_pool"
  attribute = "custom_performance_enabled"
  when      = empty(new) && !surely(vercmp(provider_version, "7.12.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.12.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.12.0/google/services/netapp/resource_netapp_storage_pool.go"]

  examples    = [{ before = { custom_performance_enabled = 1 }, after = { custom_performance_enabled = null }, replace = ["custom_performance_enabled"] }]
  look_alikes = [{ before = { custom_performance_enabled = 1 }, after = { custom_performance_enabled = 2 }, replace = ["custom_performance_enabled"] }]
}

rule "google-netapp-volume-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_netapp_volume"
  attribute = "large_capacity"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.49.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.49.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/netapp/resource_netapp_volume.go"]

  examples    = [{ before = { large_capacity = 1 }, after = { large_capacity = 2 } }]
  look_alikes = [{ before = { large_capacity = 1 } }]
}

rule "google-network-connectivity-spoke-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_network_connectivity_spoke"
  attribute = ["linked_interconnect_attachments.include_import_ranges", "linked_router_appliance_instances.include_import_ranges", "linked_vpn_tunnels.include_import_ranges"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.5.0") >= 0 && vercmp(provider_version, "6.12.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.12.0/google/services/networkconnectivity/resource_network_connectivity_spoke.go"]

  examples    = [{ provider_version = "6.5.0", before = { linked_interconnect_attachments = [{ include_import_ranges = 1 }] }, after = { linked_interconnect_attachments = [{ include_import_ranges = 2 }] } }]
  look_alikes = [{ before = { linked_interconnect_attachments = [{ include_import_ranges = 1 }] }, after = { linked_interconnect_attachments = [{ include_import_ranges = 2 }] } }]
}

rule "google-network-connectivity-spoke-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_network_connectivity_spoke"
  attribute = ["linked_producer_vpc_network.exclude_export_ranges", "linked_producer_vpc_network.include_export_ranges"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.18.1") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.18.1 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/networkconnectivity/resource_network_connectivity_spoke.go"]

  examples    = [{ before = { linked_producer_vpc_network = [{ exclude_export_ranges = 1 }] }, after = { linked_producer_vpc_network = [{ exclude_export_ranges = 2 }] } }]
  look_alikes = [{ before = { linked_producer_vpc_network = [{ exclude_export_ranges = 1 }] } }]
}

rule "google-network-connectivity-spoke-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_connectivity_spoke"
  attribute = ["linked_router_appliance_instances.instances", "linked_vpc_network.exclude_export_ranges", "linked_vpc_network.include_export_ranges"]
  when      = !surely(vercmp(provider_version, "6.49.2") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.49.2 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.49.2/google/services/networkconnectivity/resource_network_connectivity_spoke.go"]

  examples    = [{ before = { linked_router_appliance_instances = [{ instances = 1 }] }, after = { linked_router_appliance_instances = [{ instances = 2 }] }, replace = ["linked_router_appliance_instances.instances"] }]
  look_alikes = [{ before = { linked_router_appliance_instances = [{ instances = 1 }] }, after = { linked_router_appliance_instances = [{ instances = 2 }] } }]
}

rule "google-network-connectivity-spoke-linked-vpc-network-exclude-export-ranges-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_network_connectivity_spoke"
  attribute = ["linked_vpc_network.exclude_export_ranges", "linked_vpc_network.include_export_ranges"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.18.1") >= 0 && vercmp(provider_version, "6.46.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/networkconnectivity/resource_network_connectivity_spoke.go"]

  examples    = [{ provider_version = "6.18.1", before = { linked_vpc_network = [{ exclude_export_ranges = 1 }] }, after = { linked_vpc_network = [{ exclude_export_ranges = 2 }] } }]
  look_alikes = [{ before = { linked_vpc_network = [{ exclude_export_ranges = 1 }] }, after = { linked_vpc_network = [{ exclude_export_ranges = 2 }] } }]
}

rule "google-network-security-address-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_network_security_address_group"
  attribute = "capacity"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.41.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.41.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.41.0/google/services/networksecurity/resource_network_security_address_group.go"]

  examples    = [{ before = { capacity = 1 }, after = { capacity = 2 } }]
  look_alikes = [{ before = { capacity = 1 } }]
}

rule "google-network-security-authz-policy-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_security_authz_policy"
  attribute = "policy_profile"
  when      = empty(new) && !surely(vercmp(provider_version, "7.30.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.30.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.30.0/google/services/networksecurity/resource_network_security_authz_policy.go"]

  examples    = [{ before = { policy_profile = 1 }, after = { policy_profile = null }, replace = ["policy_profile"] }]
  look_alikes = [{ before = { policy_profile = 1 }, after = { policy_profile = 2 }, replace = ["policy_profile"] }]
}

rule "google-network-security-gateway-security-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["google_network_security_gateway_security_policy", "google_network_services_gateway"]
  attribute = ["location", "name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.45.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.45.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/tree/v7.45.0"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

fact "google-network-security-security-profile-set-later" {
  resource  = "google_network_security_security_profile"
  attribute = "threat_prevention_profile.severity_overrides"
  unordered = true
  why       = "The order has no meaning: provider 6.23.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.23.0/google/services/networksecurity/resource_network_security_security_profile.go"]
}

rule "google-network-services-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_services_gateway"
  attribute = "addresses"
  when      = empty(new) && !surely(vercmp(provider_version, "5.14.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.14.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.14.0/google/services/networkservices/resource_network_services_gateway.go"]

  examples    = [{ before = { addresses = 1 }, after = { addresses = null }, replace = ["addresses"] }]
  look_alikes = [{ before = { addresses = 1 }, after = { addresses = 2 }, replace = ["addresses"] }]
}

rule "google-network-services-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_services_gateway"
  attribute = ["certificate_urls", "gateway_security_policy", "ports"]
  when      = !surely(vercmp(provider_version, "6.18.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.18.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.18.1/google/services/networkservices/resource_network_services_gateway.go"]

  examples    = [{ before = { certificate_urls = 1 }, after = { certificate_urls = 2 }, replace = ["certificate_urls"] }]
  look_alikes = [{ before = { certificate_urls = 1 }, after = { certificate_urls = 2 } }]
}

rule "google-network-services-multicast-domain-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_services_multicast_domain"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "7.17.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.17.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.17.0/google/services/networkservices/resource_network_services_multicast_domain.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-notebooks-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_notebooks_instance"
  attribute = ["disk_encryption", "service_account_scopes", "tags"]
  when      = empty(new) && !surely(vercmp(provider_version, "5.18.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.18.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.18.0/google/services/notebooks/resource_notebooks_instance.go"]

  examples    = [{ before = { disk_encryption = 1 }, after = { disk_encryption = null }, replace = ["disk_encryption"] }]
  look_alikes = [{ before = { disk_encryption = 1 }, after = { disk_encryption = 2 }, replace = ["disk_encryption"] }]
}

rule "google-notebooks-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_notebooks_instance"
  attribute = "metadata"
  when      = !surely(vercmp(provider_version, "4.67.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.67.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.67.0/google/resource_notebooks_instance.go"]

  examples    = [{ before = { metadata = 1 }, after = { metadata = 2 }, replace = ["metadata"] }]
  look_alikes = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
}

rule "google-notebooks-runtime-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_notebooks_runtime"
  attribute = ["virtual_machine.virtual_machine_config.internal_ip_only", "virtual_machine.virtual_machine_config.network", "virtual_machine.virtual_machine_config.nic_type", "virtual_machine.virtual_machine_config.subnet"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.30.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.30.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.30.0/google/resource_notebooks_runtime.go"]

  examples    = [{ before = { virtual_machine = [{ virtual_machine_config = [{ internal_ip_only = 1 }] }] }, after = { virtual_machine = [{ virtual_machine_config = [{ internal_ip_only = 2 }] }] } }]
  look_alikes = [{ before = { virtual_machine = [{ virtual_machine_config = [{ internal_ip_only = 1 }] }] } }]
}

rule "google-oracle-database-autonomous-database-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_oracle_database_autonomous_database"
  attribute = ["odb_network", "odb_subnet"]
  when      = empty(new) && !surely(vercmp(provider_version, "7.5.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.5.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.5.0/google/services/oracledatabase/resource_oracle_database_autonomous_database.go"]

  examples    = [{ before = { odb_network = 1 }, after = { odb_network = null }, replace = ["odb_network"] }]
  look_alikes = [{ before = { odb_network = 1 }, after = { odb_network = 2 }, replace = ["odb_network"] }]
}

rule "google-oracle-database-cloud-vm-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_oracle_database_cloud_vm_cluster"
  attribute = ["backup_odb_subnet", "odb_network", "odb_subnet"]
  when      = empty(new) && !surely(vercmp(provider_version, "7.0.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.0.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.0.1/google/services/oracledatabase/resource_oracle_database_cloud_vm_cluster.go"]

  examples    = [{ before = { backup_odb_subnet = 1 }, after = { backup_odb_subnet = null }, replace = ["backup_odb_subnet"] }]
  look_alikes = [{ before = { backup_odb_subnet = 1 }, after = { backup_odb_subnet = 2 }, replace = ["backup_odb_subnet"] }]
}

rule "google-os-login-ssh-public-key-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_os_login_ssh_public_key"
  attribute = "key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.28.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.28.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.28.0/google/resource_os_login_ssh_public_key.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

rule "google-privateca-ca-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_privateca_ca_pool"
  attribute = "encryption_spec"
  when      = !surely(vercmp(provider_version, "7.14.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.14.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.14.1/google/services/privateca/resource_privateca_ca_pool.go"]

  examples    = [{ before = { encryption_spec = 1 }, after = { encryption_spec = 2 }, replace = ["encryption_spec"] }]
  look_alikes = [{ before = { encryption_spec = 1 }, after = { encryption_spec = 2 } }]
}

rule "google-project-access-approval-settings-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_project_access_approval_settings"
  attribute = "project"
  when      = !surely(vercmp(provider_version, "3.54.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.54.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.54.0/google/resource_access_approval_project_settings.go"]

  examples    = [{ before = { project = 1 }, after = { project = 2 }, replace = ["project"] }]
  look_alikes = [{ before = { project = 1 }, after = { project = 2 } }]
}

rule "google-pubsub-schema-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_pubsub_schema"
  attribute = "type"
  when      = !surely(vercmp(provider_version, "4.71.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.71.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.71.0/google/services/pubsub/resource_pubsub_schema.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "google-pubsub-topic-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_pubsub_topic"
  attribute = "kms_key_name"
  when      = !surely(vercmp(provider_version, "3.58.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.58.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.58.0/google/resource_pubsub_topic.go"]

  examples    = [{ before = { kms_key_name = 1 }, after = { kms_key_name = 2 }, replace = ["kms_key_name"] }]
  look_alikes = [{ before = { kms_key_name = 1 }, after = { kms_key_name = 2 } }]
}

rule "google-redis-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_redis_instance"
  attribute = "read_replicas_mode"
  when      = !surely(vercmp(provider_version, "4.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.23.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.23.0/google/resource_redis_instance.go"]

  examples    = [{ before = { read_replicas_mode = 1 }, after = { read_replicas_mode = 2 }, replace = ["read_replicas_mode"] }]
  look_alikes = [{ before = { read_replicas_mode = 1 }, after = { read_replicas_mode = 2 } }]
}

rule "google-secret-manager-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_secret_manager_secret"
  attribute = "replication.user_managed.replicas.customer_managed_encryption"
  when      = !surely(vercmp(provider_version, "4.84.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.84.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/secretmanager/resource_secret_manager_secret.go"]

  examples    = [{ before = { replication = [{ user_managed = [{ replicas = [{ customer_managed_encryption = 1 }] }] }] }, after = { replication = [{ user_managed = [{ replicas = [{ customer_managed_encryption = 2 }] }] }] }, replace = ["replication.user_managed.replicas.customer_managed_encryption"] }]
  look_alikes = [{ before = { replication = [{ user_managed = [{ replicas = [{ customer_managed_encryption = 1 }] }] }] }, after = { replication = [{ user_managed = [{ replicas = [{ customer_managed_encryption = 2 }] }] }] } }]
}

rule "google-secure-source-manager-branch-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "google_secure_source_manager_branch_rule"
  attribute = ["branch_rule_id", "repository_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.9.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/securesourcemanager/resource_secure_source_manager_branch_rule.go"]

  examples    = [{ before = { branch_rule_id = 1 }, after = { branch_rule_id = 2 } }]
  look_alikes = [{ before = { branch_rule_id = 1 } }]
}

rule "google-secure-source-manager-hook-misdirected" {
  kind      = "hidden-impact"
  resource  = "google_secure_source_manager_hook"
  attribute = ["hook_id", "repository_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.5.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/securesourcemanager/resource_secure_source_manager_hook.go"]

  examples    = [{ before = { hook_id = 1 }, after = { hook_id = 2 } }]
  look_alikes = [{ before = { hook_id = 1 } }]
}

rule "google-secure-source-manager-repository-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_secure_source_manager_repository"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "6.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.46.0/google/services/securesourcemanager/resource_secure_source_manager_repository.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-service-directory-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_service_directory_service"
  attribute = "namespace"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.14.1") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.14.1 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/servicedirectory/resource_service_directory_service.go"]

  examples    = [{ before = { namespace = 1 }, after = { namespace = 2 } }]
  look_alikes = [{ before = { namespace = 1 } }]
}

rule "google-spanner-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_spanner_instance"
  attribute = "config"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.49.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.49.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.49.0/google/resource_spanner_instance.go"]

  examples    = [{ before = { config = 1 }, after = { config = 2 } }]
  look_alikes = [{ before = { config = 1 } }]
}

rule "google-sql-database-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_sql_database_instance"
  attribute = ["database_version", "settings.disk_type", "settings.ip_configuration.allocated_ip_range"]
  when      = !surely(vercmp(provider_version, "7.45.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.45.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/sql/resource_sql_database_instance.go"]

  examples    = [{ before = { database_version = 1 }, after = { database_version = 2 }, replace = ["database_version"] }]
  look_alikes = [{ before = { database_version = 1 }, after = { database_version = 2 } }]
}

rule "google-sql-user-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_sql_user"
  attribute = "host"
  when      = empty(new) && !surely(vercmp(provider_version, "3.82.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.82.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.82.0/google/resource_sql_user.go"]

  examples    = [{ before = { host = 1 }, after = { host = null }, replace = ["host"] }]
  look_alikes = [{ before = { host = 1 }, after = { host = 2 }, replace = ["host"] }]
}

rule "google-storage-bucket-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_storage_bucket"
  attribute = "autoclass"
  when      = !surely(vercmp(provider_version, "4.84.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.84.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.84.0/google/services/storage/resource_storage_bucket.go"]

  examples    = [{ before = { autoclass = 1 }, after = { autoclass = 2 }, replace = ["autoclass"] }]
  look_alikes = [{ before = { autoclass = 1 }, after = { autoclass = 2 } }]
}

rule "google-storage-bucket-object-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_storage_bucket_object"
  attribute = ["content", "detect_md5hash"]
  when      = !surely(vercmp(provider_version, "5.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.35.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.35.0/google/services/storage/resource_storage_bucket_object.go"]

  examples    = [{ before = { content = 1 }, after = { content = 2 }, replace = ["content"] }]
  look_alikes = [{ before = { content = 1 }, after = { content = 2 } }]
}

rule "google-storage-transfer-job-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_storage_transfer_job"
  attribute = "schedule"
  when      = !surely(vercmp(provider_version, "4.51.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.51.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.51.0/google/resource_storage_transfer_job.go"]

  examples    = [{ before = { schedule = 1 }, after = { schedule = 2 }, replace = ["schedule"] }]
  look_alikes = [{ before = { schedule = 1 }, after = { schedule = 2 } }]
}

rule "google-vertex-ai-endpoint-with-model-garden-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_vertex_ai_endpoint_with_model_garden_deployment"
  attribute = ["deploy_config.dedicated_resources.autoscaling_metric_specs", "deploy_config.dedicated_resources.max_replica_count", "deploy_config.dedicated_resources.min_replica_count", "deploy_config.dedicated_resources.required_replica_count"]
  when      = !surely(vercmp(provider_version, "7.42.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.42.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.42.0/google/services/vertexai/resource_vertex_ai_endpoint_with_model_garden_deployment.go"]

  examples    = [{ before = { deploy_config = [{ dedicated_resources = [{ autoscaling_metric_specs = 1 }] }] }, after = { deploy_config = [{ dedicated_resources = [{ autoscaling_metric_specs = 2 }] }] }, replace = ["deploy_config.dedicated_resources.autoscaling_metric_specs"] }]
  look_alikes = [{ before = { deploy_config = [{ dedicated_resources = [{ autoscaling_metric_specs = 1 }] }] }, after = { deploy_config = [{ dedicated_resources = [{ autoscaling_metric_specs = 2 }] }] } }]
}

rule "google-vertex-ai-feature-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_vertex_ai_feature_group"
  attribute = "region"
  when      = empty(new) && !surely(vercmp(provider_version, "6.33.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.33.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.33.0/google/services/vertexai/resource_vertex_ai_feature_group.go"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "google-vertex-ai-featurestore-entitytype-feature-replaced-later" {
  kind      = "hidden-impact"
  resource  = "google_vertex_ai_featurestore_entitytype_feature"
  attribute = "value_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.51.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.51.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.51.0/google/resource_vertex_ai_featurestore_entitytype_feature.go"]

  examples    = [{ before = { value_type = 1 }, after = { value_type = 2 } }]
  look_alikes = [{ before = { value_type = 1 } }]
}

rule "google-vertex-ai-index-endpoint-deployed-index-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_vertex_ai_index_endpoint_deployed_index"
  attribute = "region"
  when      = empty(new) && !surely(vercmp(provider_version, "7.39.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.39.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.39.0/google/services/vertexai/resource_vertex_ai_index_endpoint_deployed_index.go"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "google-vertex-ai-reasoning-engine-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_vertex_ai_reasoning_engine"
  attribute = "encryption_spec.kms_key_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.9.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.9.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/vertexai/resource_vertex_ai_reasoning_engine.go"]

  examples    = [{ before = { encryption_spec = [{ kms_key_name = 1 }] }, after = { encryption_spec = [{ kms_key_name = 2 }] } }]
  look_alikes = [{ before = { encryption_spec = [{ kms_key_name = 1 }] } }]
}

rule "google-vmwareengine-private-cloud-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_vmwareengine_private_cloud"
  attribute = ["network_config.management_cidr", "network_config.vmware_engine_network"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.10.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.10.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/vmwareengine/resource_vmwareengine_private_cloud.go"]

  examples    = [{ before = { network_config = [{ management_cidr = 1 }] }, after = { network_config = [{ management_cidr = 2 }] } }]
  look_alikes = [{ before = { network_config = [{ management_cidr = 1 }] } }]
}

rule "google-vpc-access-connector-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_vpc_access_connector"
  attribute = "network"
  when      = empty(new) && !surely(vercmp(provider_version, "4.19.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.19.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.19.0/google/resource_vpc_access_connector.go"]

  examples    = [{ before = { network = 1 }, after = { network = null }, replace = ["network"] }]
  look_alikes = [{ before = { network = 1 }, after = { network = 2 }, replace = ["network"] }]
}

rule "google-workbench-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_workbench_instance"
  attribute = ["gce_setup.boot_disk.disk_size_gb", "gce_setup.data_disks.disk_size_gb"]
  when      = !surely(vercmp(provider_version, "5.35.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.35.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.35.0/google/services/workbench/resource_workbench_instance.go"]

  examples    = [{ before = { gce_setup = [{ boot_disk = [{ disk_size_gb = 1 }] }] }, after = { gce_setup = [{ boot_disk = [{ disk_size_gb = 2 }] }] }, replace = ["gce_setup.boot_disk.disk_size_gb"] }]
  look_alikes = [{ before = { gce_setup = [{ boot_disk = [{ disk_size_gb = 1 }] }] }, after = { gce_setup = [{ boot_disk = [{ disk_size_gb = 2 }] }] } }]
}

rule "google-workflows-workflow-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_workflows_workflow"
  attribute = ["service_account", "source_contents"]
  when      = !surely(vercmp(provider_version, "3.69.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.69.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v3.69.0/google/resource_workflows_workflow.go"]

  examples    = [{ before = { service_account = 1 }, after = { service_account = 2 }, replace = ["service_account"] }]
  look_alikes = [{ before = { service_account = 1 }, after = { service_account = 2 } }]
}

rule "google-workstations-workstation-config-never-sent" {
  kind      = "hidden-impact"
  resource  = "google_workstations_workstation_config"
  attribute = ["encryption_key.kms_key", "encryption_key.kms_key_service_account"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.26.0") < 0 || vercmp(provider_version, "7.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.26.0 to 7.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/workstations/resource_workstations_workstation_config.go"]

  examples    = [{ before = { encryption_key = [{ kms_key = 1 }] }, after = { encryption_key = [{ kms_key = 2 }] } }]
  look_alikes = [{ before = { encryption_key = [{ kms_key = 1 }] } }]
}
