# Generated from the source of terraform-provider-google 4.0.0 to 7.45.0. Do not edit: see ../generate/README.md.

rule "google-access-context-manager-service-perimeter-dry-run-egress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_dry_run_egress_policy"
  attribute = ["egress_from.identities", "egress_from.identity_type", "egress_from.source_restriction", "egress_from.sources.access_level", "egress_from.sources.resource", "egress_to.external_resources", "egress_to.operations.method_selectors.method", "egress_to.operations.method_selectors.permission", "egress_to.operations.service_name", "egress_to.resources", "egress_to.roles"]
  when      = !surely(vercmp(provider_version, "7.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.45.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_dry_run_egress_policy.go"]

  examples    = [{ before = { egress_from = [{ identities = 1 }] }, after = { egress_from = [{ identities = 2 }] }, replace = ["egress_from.identities"] }]
  look_alikes = [{ before = { egress_from = [{ identities = 1 }] }, after = { egress_from = [{ identities = 2 }] } }]
}

rule "google-access-context-manager-service-perimeter-dry-run-ingress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_dry_run_ingress_policy"
  attribute = ["ingress_from.identities", "ingress_from.identity_type", "ingress_from.sources.access_level", "ingress_from.sources.resource", "ingress_to.operations.method_selectors.method", "ingress_to.operations.method_selectors.permission", "ingress_to.operations.service_name", "ingress_to.resources", "ingress_to.roles"]
  when      = !surely(vercmp(provider_version, "7.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.45.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.45.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_dry_run_ingress_policy.go"]

  examples    = [{ before = { ingress_from = [{ identities = 1 }] }, after = { ingress_from = [{ identities = 2 }] }, replace = ["ingress_from.identities"] }]
  look_alikes = [{ before = { ingress_from = [{ identities = 1 }] }, after = { ingress_from = [{ identities = 2 }] } }]
}

rule "google-access-context-manager-service-perimeter-egress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_egress_policy"
  attribute = ["egress_from.identities", "egress_from.identity_type", "egress_from.source_restriction", "egress_from.sources.access_level", "egress_from.sources.resource", "egress_to.external_resources", "egress_to.operations.method_selectors.method", "egress_to.operations.method_selectors.permission", "egress_to.operations.service_name", "egress_to.resources", "egress_to.roles"]
  when      = !surely(vercmp(provider_version, "7.36.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.36.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.36.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_egress_policy.go"]

  examples    = [{ before = { egress_from = [{ identities = 1 }] }, after = { egress_from = [{ identities = 2 }] }, replace = ["egress_from.identities"] }]
  look_alikes = [{ before = { egress_from = [{ identities = 1 }] }, after = { egress_from = [{ identities = 2 }] } }]
}

rule "google-access-context-manager-service-perimeter-ingress-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_access_context_manager_service_perimeter_ingress_policy"
  attribute = ["ingress_from.identities", "ingress_from.identity_type", "ingress_from.sources.access_level", "ingress_from.sources.resource", "ingress_to.operations.method_selectors.method", "ingress_to.operations.method_selectors.permission", "ingress_to.operations.service_name", "ingress_to.resources", "ingress_to.roles"]
  when      = !surely(vercmp(provider_version, "7.36.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.36.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.36.0/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_ingress_policy.go"]

  examples    = [{ before = { ingress_from = [{ identities = 1 }] }, after = { ingress_from = [{ identities = 2 }] }, replace = ["ingress_from.identities"] }]
  look_alikes = [{ before = { ingress_from = [{ identities = 1 }] }, after = { ingress_from = [{ identities = 2 }] } }]
}

rule "google-alloydb-backup-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_alloydb_backup"
  attribute = ["description"]
  when      = !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.0.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.0.0/google/services/alloydb/resource_alloydb_backup.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-alloydb-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_alloydb_cluster"
  attribute = ["cluster_type", "secondary_config.primary_cluster_name"]
  when      = !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.5.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.5.0/google/services/alloydb/resource_alloydb_cluster.go"]

  examples    = [{ before = { cluster_type = 1 }, after = { cluster_type = 2 }, replace = ["cluster_type"] }]
  look_alikes = [{ before = { cluster_type = 1 }, after = { cluster_type = 2 } }]
}

rule "google-apigee-env-references-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_env_references"
  attribute = ["refers"]
  when      = !surely(vercmp(provider_version, "6.11.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.11.0/google/services/apigee/resource_apigee_env_references.go"]

  examples    = [{ before = { refers = 1 }, after = { refers = 2 }, replace = ["refers"] }]
  look_alikes = [{ before = { refers = 1 }, after = { refers = 2 } }]
}

rule "google-apigee-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_environment"
  attribute = ["description", "display_name"]
  when      = !surely(vercmp(provider_version, "6.11.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.11.0/google/services/apigee/resource_apigee_environment.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-apigee-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_instance"
  attribute = ["consumer_accept_list"]
  when      = !surely(vercmp(provider_version, "6.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.4.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.4.0/google/services/apigee/resource_apigee_instance.go"]

  examples    = [{ before = { consumer_accept_list = 1 }, after = { consumer_accept_list = 2 }, replace = ["consumer_accept_list"] }]
  look_alikes = [{ before = { consumer_accept_list = 1 }, after = { consumer_accept_list = 2 } }]
}

rule "google-apigee-security-action-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_security_action"
  attribute = ["api_proxies", "condition_config.access_tokens", "condition_config.api_keys", "condition_config.api_products", "condition_config.asns", "condition_config.bot_reasons", "condition_config.developer_apps", "condition_config.developers", "condition_config.http_methods", "condition_config.ip_address_ranges", "condition_config.region_codes", "condition_config.user_agents", "deny.response_code", "description", "flag.headers.name", "flag.headers.value", "state"]
  when      = !surely(vercmp(provider_version, "7.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.37.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.37.0/google/services/apigee/resource_apigee_security_action.go"]

  examples    = [{ before = { api_proxies = 1 }, after = { api_proxies = 2 }, replace = ["api_proxies"] }]
  look_alikes = [{ before = { api_proxies = 1 }, after = { api_proxies = 2 } }]
}

rule "google-apigee-sharedflow-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_apigee_sharedflow_deployment"
  attribute = ["revision"]
  when      = !surely(vercmp(provider_version, "7.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.33.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/apigee/resource_apigee_sharedflow_deployment.go"]

  examples    = [{ before = { revision = 1 }, after = { revision = 2 }, replace = ["revision"] }]
  look_alikes = [{ before = { revision = 1 }, after = { revision = 2 } }]
}

rule "google-backup-dr-backup-plan-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_backup_dr_backup_plan"
  attribute = ["backup_rules.backup_retention_days", "backup_rules.rule_id", "backup_rules.standard_schedule.backup_window.end_hour_of_day", "backup_rules.standard_schedule.backup_window.start_hour_of_day", "backup_rules.standard_schedule.days_of_month", "backup_rules.standard_schedule.days_of_week", "backup_rules.standard_schedule.hourly_frequency", "backup_rules.standard_schedule.months", "backup_rules.standard_schedule.recurrence_type", "backup_rules.standard_schedule.time_zone", "backup_rules.standard_schedule.week_day_of_month.day_of_week", "backup_rules.standard_schedule.week_day_of_month.week_of_month", "description", "resource_type"]
  when      = !surely(vercmp(provider_version, "6.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.44.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.44.0/google/services/backupdr/resource_backup_dr_backup_plan.go"]

  examples    = [{ before = { backup_rules = [{ backup_retention_days = 1 }] }, after = { backup_rules = [{ backup_retention_days = 2 }] }, replace = ["backup_rules.backup_retention_days"] }]
  look_alikes = [{ before = { backup_rules = [{ backup_retention_days = 1 }] }, after = { backup_rules = [{ backup_retention_days = 2 }] } }]
}

rule "google-backup-dr-backup-plan-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_backup_dr_backup_plan_association"
  attribute = ["backup_plan", "backup_plan_association_id", "location", "resource", "resource_type"]
  when      = !surely(vercmp(provider_version, "7.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.28.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.28.0/google/services/backupdr/resource_backup_dr_backup_plan_association.go"]

  examples    = [{ before = { backup_plan = 1 }, after = { backup_plan = 2 }, replace = ["backup_plan"] }]
  look_alikes = [{ before = { backup_plan = 1 }, after = { backup_plan = 2 } }]
}

rule "google-backup-dr-backup-vault-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_backup_dr_backup_vault"
  attribute = ["access_restriction"]
  when      = !surely(vercmp(provider_version, "7.41.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.41.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.41.0/google/services/backupdr/resource_backup_dr_backup_vault.go"]

  examples    = [{ before = { access_restriction = 1 }, after = { access_restriction = 2 }, replace = ["access_restriction"] }]
  look_alikes = [{ before = { access_restriction = 1 }, after = { access_restriction = 2 } }]
}

rule "google-bigquery-analytics-hub-data-exchange-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_analytics_hub_data_exchange"
  attribute = ["log_linked_dataset_query_user_email"]
  when      = !surely(vercmp(provider_version, "6.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.42.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.42.0/google/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_data_exchange.go"]

  examples    = [{ before = { log_linked_dataset_query_user_email = 1 }, after = { log_linked_dataset_query_user_email = 2 }, replace = ["log_linked_dataset_query_user_email"] }]
  look_alikes = [{ before = { log_linked_dataset_query_user_email = 1 }, after = { log_linked_dataset_query_user_email = 2 } }]
}

rule "google-bigquery-analytics-hub-listing-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_analytics_hub_listing"
  attribute = ["log_linked_dataset_query_user_email"]
  when      = !surely(vercmp(provider_version, "6.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.42.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.42.0/google/services/bigqueryanalyticshub/resource_bigquery_analytics_hub_listing.go"]

  examples    = [{ before = { log_linked_dataset_query_user_email = 1 }, after = { log_linked_dataset_query_user_email = 2 }, replace = ["log_linked_dataset_query_user_email"] }]
  look_alikes = [{ before = { log_linked_dataset_query_user_email = 1 }, after = { log_linked_dataset_query_user_email = 2 } }]
}

rule "google-bigquery-data-transfer-config-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigquery_data_transfer_config"
  attribute = ["display_name", "service_account_name"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.3.0/google/services/bigquerydatatransfer/resource_bigquery_data_transfer_config.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "google-bigtable-app-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_bigtable_app_profile"
  attribute = ["multi_cluster_routing_use_any"]
  when      = !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.12.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.12.0/google/resource_bigtable_app_profile.go"]

  examples    = [{ before = { multi_cluster_routing_use_any = 1 }, after = { multi_cluster_routing_use_any = 2 }, replace = ["multi_cluster_routing_use_any"] }]
  look_alikes = [{ before = { multi_cluster_routing_use_any = 1 }, after = { multi_cluster_routing_use_any = 2 } }]
}

rule "google-certificate-manager-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_certificate_manager_certificate"
  attribute = ["self_managed.certificate_pem", "self_managed.pem_certificate", "self_managed.pem_private_key", "self_managed.private_key_pem"]
  when      = !surely(vercmp(provider_version, "7.41.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.41.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.41.0/google/services/certificatemanager/resource_certificate_manager_certificate.go"]

  examples    = [{ before = { self_managed = [{ certificate_pem = 1 }] }, after = { self_managed = [{ certificate_pem = 2 }] }, replace = ["self_managed.certificate_pem"] }]
  look_alikes = [{ before = { self_managed = [{ certificate_pem = 1 }] }, after = { self_managed = [{ certificate_pem = 2 }] } }]
}

rule "google-cloud-identity-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_cloud_identity_group"
  attribute = ["labels"]
  when      = !surely(vercmp(provider_version, "4.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.44.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.44.0/google/resource_cloud_identity_group.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

rule "google-colab-runtime-template-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_colab_runtime_template"
  attribute = ["display_name", "encryption_spec.kms_key_name", "location", "software_config.env.name", "software_config.env.value", "software_config.post_startup_script_config.post_startup_script", "software_config.post_startup_script_config.post_startup_script_behavior", "software_config.post_startup_script_config.post_startup_script_url"]
  when      = !surely(vercmp(provider_version, "7.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.28.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.28.0/google/services/colab/resource_colab_runtime_template.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "google-compute-firewall-policy-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_firewall_policy_association"
  attribute = ["firewall_policy"]
  when      = !surely(vercmp(provider_version, "6.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.25.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.25.0/google/services/compute/resource_compute_firewall_policy_association.go"]

  examples    = [{ before = { firewall_policy = 1 }, after = { firewall_policy = 2 }, replace = ["firewall_policy"] }]
  look_alikes = [{ before = { firewall_policy = 1 }, after = { firewall_policy = 2 } }]
}

rule "google-compute-forwarding-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_forwarding_rule"
  attribute = ["allow_psc_global_access"]
  when      = !surely(vercmp(provider_version, "4.82.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.82.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.82.0/google/services/compute/resource_compute_forwarding_rule.go"]

  examples    = [{ before = { allow_psc_global_access = 1 }, after = { allow_psc_global_access = 2 }, replace = ["allow_psc_global_access"] }]
  look_alikes = [{ before = { allow_psc_global_access = 1 }, after = { allow_psc_global_access = 2 } }]
}

rule "google-compute-global-forwarding-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_global_forwarding_rule"
  attribute = ["load_balancing_scheme"]
  when      = !surely(vercmp(provider_version, "6.36.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.36.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.36.0/google/services/compute/resource_compute_global_forwarding_rule.go"]

  examples    = [{ before = { load_balancing_scheme = 1 }, after = { load_balancing_scheme = 2 }, replace = ["load_balancing_scheme"] }]
  look_alikes = [{ before = { load_balancing_scheme = 1 }, after = { load_balancing_scheme = 2 } }]
}

rule "google-compute-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_instance"
  attribute = ["can_ip_forward"]
  when      = !surely(vercmp(provider_version, "4.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.5.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.5.0/google/resource_compute_instance.go"]

  examples    = [{ before = { can_ip_forward = 1 }, after = { can_ip_forward = 2 }, replace = ["can_ip_forward"] }]
  look_alikes = [{ before = { can_ip_forward = 1 }, after = { can_ip_forward = 2 } }]
}

rule "google-compute-interconnect-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_interconnect"
  attribute = ["admin_enabled", "description", "macsec.pre_shared_keys.fail_open", "macsec.pre_shared_keys.name", "macsec.pre_shared_keys.start_time", "macsec_enabled", "noc_contact_email", "requested_link_count"]
  when      = !surely(vercmp(provider_version, "7.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.8.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.8.0/google/services/compute/resource_compute_interconnect.go"]

  examples    = [{ before = { admin_enabled = 1 }, after = { admin_enabled = 2 }, replace = ["admin_enabled"] }]
  look_alikes = [{ before = { admin_enabled = 1 }, after = { admin_enabled = 2 } }]
}

rule "google-compute-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_network"
  attribute = ["network_firewall_policy_enforcement_order"]
  when      = !surely(vercmp(provider_version, "4.64.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.64.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.64.0/google/resource_compute_network.go"]

  examples    = [{ before = { network_firewall_policy_enforcement_order = 1 }, after = { network_firewall_policy_enforcement_order = 2 }, replace = ["network_firewall_policy_enforcement_order"] }]
  look_alikes = [{ before = { network_firewall_policy_enforcement_order = 1 }, after = { network_firewall_policy_enforcement_order = 2 } }]
}

rule "google-compute-network-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_network_attachment"
  attribute = ["description", "producer_accept_lists", "producer_reject_lists", "subnetworks"]
  when      = !surely(vercmp(provider_version, "6.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.35.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.35.0/google/services/compute/resource_compute_network_attachment.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-compute-node-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_node_group"
  attribute = ["autoscaling_policy.max_nodes", "autoscaling_policy.min_nodes", "autoscaling_policy.mode", "description", "initial_size", "maintenance_policy", "maintenance_window.start_time", "name", "share_settings.share_type", "zone"]
  when      = !surely(vercmp(provider_version, "7.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.33.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_node_group.go"]

  examples    = [{ before = { autoscaling_policy = [{ max_nodes = 1 }] }, after = { autoscaling_policy = [{ max_nodes = 2 }] }, replace = ["autoscaling_policy.max_nodes"] }]
  look_alikes = [{ before = { autoscaling_policy = [{ max_nodes = 1 }] }, after = { autoscaling_policy = [{ max_nodes = 2 }] } }]
}

rule "google-compute-region-instance-group-manager-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_region_instance_group_manager"
  attribute = ["distribution_policy_target_shape"]
  when      = !surely(vercmp(provider_version, "4.81.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.81.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.81.0/google/services/compute/resource_compute_region_instance_group_manager.go"]

  examples    = [{ before = { distribution_policy_target_shape = 1 }, after = { distribution_policy_target_shape = 2 }, replace = ["distribution_policy_target_shape"] }]
  look_alikes = [{ before = { distribution_policy_target_shape = 1 }, after = { distribution_policy_target_shape = 2 } }]
}

rule "google-compute-resource-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_resource_policy"
  attribute = ["description", "group_placement_policy.availability_domain_count", "group_placement_policy.collocation", "group_placement_policy.vm_count", "name"]
  when      = !surely(vercmp(provider_version, "5.38.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.38.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.38.0/google/services/compute/resource_compute_resource_policy.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-compute-subnetwork-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_subnetwork"
  attribute = ["ip_collection"]
  when      = !surely(vercmp(provider_version, "7.32.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.32.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.32.0/google/services/compute/resource_compute_subnetwork.go"]

  examples    = [{ before = { ip_collection = 1 }, after = { ip_collection = 2 }, replace = ["ip_collection"] }]
  look_alikes = [{ before = { ip_collection = 1 }, after = { ip_collection = 2 } }]
}

rule "google-container-aws-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_container_aws_node_pool"
  attribute = ["version"]
  when      = !surely(vercmp(provider_version, "4.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.16.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.16.0/google/resource_container_aws_node_pool.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 }, replace = ["version"] }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "google-data-fusion-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_data_fusion_instance"
  attribute = ["version"]
  when      = !surely(vercmp(provider_version, "4.53.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.53.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.53.0/google/resource_data_fusion_instance.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 }, replace = ["version"] }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "google-datastream-connection-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_datastream_connection_profile"
  attribute = ["forward_ssh_connectivity.private_key", "mysql_profile.password"]
  when      = !surely(vercmp(provider_version, "6.29.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.29.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.29.0/google/services/datastream/resource_datastream_connection_profile.go"]

  examples    = [{ before = { forward_ssh_connectivity = [{ private_key = 1 }] }, after = { forward_ssh_connectivity = [{ private_key = 2 }] }, replace = ["forward_ssh_connectivity.private_key"] }]
  look_alikes = [{ before = { forward_ssh_connectivity = [{ private_key = 1 }] }, after = { forward_ssh_connectivity = [{ private_key = 2 }] } }]
}

rule "google-developer-connect-account-connector-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_developer_connect_account_connector"
  attribute = ["provider_oauth_config.system_provider_id"]
  when      = !surely(vercmp(provider_version, "7.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.28.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.28.0/google/services/developerconnect/resource_developer_connect_account_connector.go"]

  examples    = [{ before = { provider_oauth_config = [{ system_provider_id = 1 }] }, after = { provider_oauth_config = [{ system_provider_id = 2 }] }, replace = ["provider_oauth_config.system_provider_id"] }]
  look_alikes = [{ before = { provider_oauth_config = [{ system_provider_id = 1 }] }, after = { provider_oauth_config = [{ system_provider_id = 2 }] } }]
}

rule "google-dialogflow-cx-webhook-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_dialogflow_cx_webhook"
  attribute = ["generic_web_service.request_headers", "service_directory.generic_web_service.request_headers"]
  when      = !surely(vercmp(provider_version, "6.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.45.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.45.0/google/services/dialogflowcx/resource_dialogflow_cx_webhook.go"]

  examples    = [{ before = { generic_web_service = [{ request_headers = 1 }] }, after = { generic_web_service = [{ request_headers = 2 }] }, replace = ["generic_web_service.request_headers"] }]
  look_alikes = [{ before = { generic_web_service = [{ request_headers = 1 }] }, after = { generic_web_service = [{ request_headers = 2 }] } }]
}

rule "google-discovery-engine-chat-engine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_discovery_engine_chat_engine"
  attribute = ["data_store_ids"]
  when      = !surely(vercmp(provider_version, "6.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.7.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.7.0/google/services/discoveryengine/resource_discovery_engine_chat_engine.go"]

  examples    = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 }, replace = ["data_store_ids"] }]
  look_alikes = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 } }]
}

rule "google-discovery-engine-search-engine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_discovery_engine_search_engine"
  attribute = ["data_store_ids"]
  when      = !surely(vercmp(provider_version, "6.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.26.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.26.0/google/services/discoveryengine/resource_discovery_engine_search_engine.go"]

  examples    = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 }, replace = ["data_store_ids"] }]
  look_alikes = [{ before = { data_store_ids = 1 }, after = { data_store_ids = 2 } }]
}

rule "google-hypercomputecluster-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_hypercomputecluster_cluster"
  attribute = ["orchestrator.slurm.login_nodes.boot_disk.size_gb", "orchestrator.slurm.login_nodes.boot_disk.type", "orchestrator.slurm.node_sets.compute_instance.boot_disk.size_gb", "orchestrator.slurm.node_sets.compute_instance.boot_disk.type"]
  when      = !surely(vercmp(provider_version, "7.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.26.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.26.0/google/services/hypercomputecluster/resource_hypercomputecluster_cluster.go"]

  examples    = [{ before = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = [{ size_gb = 1 }] }] }] }] }, after = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = [{ size_gb = 2 }] }] }] }] }, replace = ["orchestrator.slurm.login_nodes.boot_disk.size_gb"] }]
  look_alikes = [{ before = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = [{ size_gb = 1 }] }] }] }] }, after = { orchestrator = [{ slurm = [{ login_nodes = [{ boot_disk = [{ size_gb = 2 }] }] }] }] } }]
}

rule "google-kms-crypto-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_kms_crypto_key"
  attribute = ["skip_initial_version_creation"]
  when      = !surely(vercmp(provider_version, "7.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.33.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/kms/resource_kms_crypto_key.go"]

  examples    = [{ before = { skip_initial_version_creation = 1 }, after = { skip_initial_version_creation = 2 }, replace = ["skip_initial_version_creation"] }]
  look_alikes = [{ before = { skip_initial_version_creation = 1 }, after = { skip_initial_version_creation = 2 } }]
}

rule "google-memorystore-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_memorystore_instance"
  attribute = ["engine_version", "node_type"]
  when      = !surely(vercmp(provider_version, "6.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.27.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.27.0/google/services/memorystore/resource_memorystore_instance.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "google-monitoring-metric-descriptor-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_monitoring_metric_descriptor"
  attribute = ["unit"]
  when      = !surely(vercmp(provider_version, "6.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.42.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.42.0/google/services/monitoring/resource_monitoring_metric_descriptor.go"]

  examples    = [{ before = { unit = 1 }, after = { unit = 2 }, replace = ["unit"] }]
  look_alikes = [{ before = { unit = 1 }, after = { unit = 2 } }]
}

rule "google-netapp-storage-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_netapp_storage_pool"
  attribute = ["allow_auto_tiering"]
  when      = !surely(vercmp(provider_version, "6.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.45.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.45.0/google/services/netapp/resource_netapp_storage_pool.go"]

  examples    = [{ before = { allow_auto_tiering = 1 }, after = { allow_auto_tiering = 2 }, replace = ["allow_auto_tiering"] }]
  look_alikes = [{ before = { allow_auto_tiering = 1 }, after = { allow_auto_tiering = 2 } }]
}

rule "google-network-connectivity-spoke-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_connectivity_spoke"
  attribute = ["linked_router_appliance_instances.instances.ip_address", "linked_router_appliance_instances.instances.virtual_machine", "linked_vpc_network.exclude_export_ranges", "linked_vpc_network.include_export_ranges"]
  when      = !surely(vercmp(provider_version, "6.49.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.49.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.49.0/google/services/networkconnectivity/resource_network_connectivity_spoke.go"]

  examples    = [{ before = { linked_router_appliance_instances = [{ instances = [{ ip_address = 1 }] }] }, after = { linked_router_appliance_instances = [{ instances = [{ ip_address = 2 }] }] }, replace = ["linked_router_appliance_instances.instances.ip_address"] }]
  look_alikes = [{ before = { linked_router_appliance_instances = [{ instances = [{ ip_address = 1 }] }] }, after = { linked_router_appliance_instances = [{ instances = [{ ip_address = 2 }] }] } }]
}

rule "google-network-services-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_services_gateway"
  attribute = ["certificate_urls", "gateway_security_policy", "ports"]
  when      = !surely(vercmp(provider_version, "6.17.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.17.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.17.0/google/services/networkservices/resource_network_services_gateway.go"]

  examples    = [{ before = { certificate_urls = 1 }, after = { certificate_urls = 2 }, replace = ["certificate_urls"] }]
  look_alikes = [{ before = { certificate_urls = 1 }, after = { certificate_urls = 2 } }]
}

rule "google-network-services-multicast-domain-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_network_services_multicast_domain"
  attribute = ["description"]
  when      = !surely(vercmp(provider_version, "7.15.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.15.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.15.0/google/services/networkservices/resource_network_services_multicast_domain.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-notebooks-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_notebooks_instance"
  attribute = ["metadata"]
  when      = !surely(vercmp(provider_version, "4.67.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.67.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.67.0/google/resource_notebooks_instance.go"]

  examples    = [{ before = { metadata = 1 }, after = { metadata = 2 }, replace = ["metadata"] }]
  look_alikes = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
}

rule "google-privateca-ca-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_privateca_ca_pool"
  attribute = ["encryption_spec.cloud_kms_key"]
  when      = !surely(vercmp(provider_version, "7.13.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.13.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.13.0/google/services/privateca/resource_privateca_ca_pool.go"]

  examples    = [{ before = { encryption_spec = [{ cloud_kms_key = 1 }] }, after = { encryption_spec = [{ cloud_kms_key = 2 }] }, replace = ["encryption_spec.cloud_kms_key"] }]
  look_alikes = [{ before = { encryption_spec = [{ cloud_kms_key = 1 }] }, after = { encryption_spec = [{ cloud_kms_key = 2 }] } }]
}

rule "google-privateca-certificate-authority-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_privateca_certificate_authority"
  attribute = ["ignore_active_certificates_on_deletion"]
  when      = !surely(vercmp(provider_version, "7.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.33.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/privateca/resource_privateca_certificate_authority.go"]

  examples    = [{ before = { ignore_active_certificates_on_deletion = 1 }, after = { ignore_active_certificates_on_deletion = 2 }, replace = ["ignore_active_certificates_on_deletion"] }]
  look_alikes = [{ before = { ignore_active_certificates_on_deletion = 1 }, after = { ignore_active_certificates_on_deletion = 2 } }]
}

rule "google-pubsub-schema-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_pubsub_schema"
  attribute = ["type"]
  when      = !surely(vercmp(provider_version, "4.70.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.70.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v4.70.0/google/services/pubsub/resource_pubsub_schema.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "google-secure-source-manager-repository-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_secure_source_manager_repository"
  attribute = ["description"]
  when      = !surely(vercmp(provider_version, "6.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.44.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v6.44.0/google/services/securesourcemanager/resource_secure_source_manager_repository.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "google-storage-bucket-object-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_storage_bucket_object"
  attribute = ["content", "detect_md5hash"]
  when      = !surely(vercmp(provider_version, "5.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.35.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v5.35.0/google/services/storage/resource_storage_bucket_object.go"]

  examples    = [{ before = { content = 1 }, after = { content = 2 }, replace = ["content"] }]
  look_alikes = [{ before = { content = 1 }, after = { content = 2 } }]
}
