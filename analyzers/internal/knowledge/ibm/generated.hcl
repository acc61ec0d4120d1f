# Generated from the source of IBM-Cloud/terraform-provider-ibm 0.17.0 to 2.5.0. Do not edit: see ../generate/README.md.

rule "ibm-api-gateway-endpoint-subscription-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_api_gateway_endpoint_subscription"
  attribute = ["client_id", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "1.76") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 1.76.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/apigateway/resource_ibm_api_gateway_endpoint_subscription.go"]

  examples    = [{ before = { client_id = 1 }, after = { client_id = 2 } }]
  look_alikes = [{ before = { client_id = 1 } }]
}

rule "ibm-app-config-collection-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_collection"
  attribute = "collection_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.46.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.46.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_collection.go"]

  examples    = [{ before = { collection_id = 1 }, after = { collection_id = 2 } }]
  look_alikes = [{ before = { collection_id = 1 } }]
}

rule "ibm-app-config-feature-misdirected" {
  kind      = "hidden-impact"
  resource  = ["ibm_app_config_feature", "ibm_app_config_property"]
  attribute = "environment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.86.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { environment_id = 1 }, after = { environment_id = 2 } }]
  look_alikes = [{ before = { environment_id = 1 } }]
}

rule "ibm-app-config-feature-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_feature"
  attribute = "feature_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.27.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.27.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_feature.go"]

  examples    = [{ before = { feature_id = 1 }, after = { feature_id = 2 } }]
  look_alikes = [{ before = { feature_id = 1 } }]
}

rule "ibm-app-config-feature-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_feature"
  attribute = "format"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.71.3") >= 0 && vercmp(provider_version, "1.85.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.85.0/ibm/service/appconfiguration/resource_ibm_app_config_feature.go"]

  examples    = [{ provider_version = "1.71.3", before = { format = 1 }, after = { format = 2 } }]
  look_alikes = [{ before = { format = 1 }, after = { format = 2 } }]
}

rule "ibm-app-config-feature-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["ibm_app_config_feature", "ibm_app_config_property", "ibm_app_config_segment", "ibm_app_config_snapshot"]
  attribute = "guid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.82.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.82.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.82.0"]

  examples    = [{ before = { guid = 1 }, after = { guid = 2 } }]
  look_alikes = [{ before = { guid = 1 } }]
}

rule "ibm-app-config-integration-en-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_integration_en"
  attribute = ["en_endpoint", "en_instance_crn", "en_source_name", "integration_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.82.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.82.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_integration_en.go"]

  examples    = [{ before = { en_endpoint = 1 }, after = { en_endpoint = 2 } }]
  look_alikes = [{ before = { en_endpoint = 1 } }]
}

rule "ibm-app-config-integration-kms-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_integration_kms"
  attribute = ["integration_id", "kms_endpoint", "kms_instance_crn", "root_key_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.82.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.82.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_integration_kms.go"]

  examples    = [{ before = { integration_id = 1 }, after = { integration_id = 2 } }]
  look_alikes = [{ before = { integration_id = 1 } }]
}

rule "ibm-app-config-property-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_property"
  attribute = "property_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.46.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.46.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_property.go"]

  examples    = [{ before = { property_id = 1 }, after = { property_id = 2 } }]
  look_alikes = [{ before = { property_id = 1 } }]
}

rule "ibm-app-config-segment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_segment"
  attribute = "segment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.45.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.45.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_segment.go"]

  examples    = [{ before = { segment_id = 1 }, after = { segment_id = 2 } }]
  look_alikes = [{ before = { segment_id = 1 } }]
}

rule "ibm-app-config-snapshot-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_app_config_snapshot"
  attribute = "git_config_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.47.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.47.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/appconfiguration/resource_ibm_app_config_snapshot.go"]

  examples    = [{ before = { git_config_id = 1 }, after = { git_config_id = 2 } }]
  look_alikes = [{ before = { git_config_id = 1 } }]
}

rule "ibm-atracker-target-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_atracker_target"
  attribute = "region"
  when      = empty(new) && !surely(vercmp(provider_version, "1.78.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.78.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.0/ibm/service/atracker/resource_ibm_atracker_target.go"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "ibm-backup-recovery-connection-registration-token-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_connection_registration_token"
  attribute = ["connection_id", "x_ibm_tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_connection_registration_token.go"]

  examples    = [{ before = { connection_id = 1 }, after = { connection_id = 2 } }]
  look_alikes = [{ before = { connection_id = 1 } }]
}

rule "ibm-backup-recovery-connector-access-token-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_connector_access_token"
  attribute = ["password", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.78.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.78.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_connector_access_token.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "ibm-backup-recovery-download-files-folders-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_download_files_folders"
  attribute = ["files_and_folders.absolute_path", "files_and_folders.is_directory", "object"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_download_files_folders.go"]

  examples    = [{ before = { files_and_folders = [{ absolute_path = 1 }] }, after = { files_and_folders = [{ absolute_path = 2 }] } }]
  look_alikes = [{ before = { files_and_folders = [{ absolute_path = 1 }] } }]
}

rule "ibm-backup-recovery-manager-create-cluster-upgrades-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_backup_recovery_manager_create_cluster_upgrades", "ibm_backup_recovery_manager_update_cluster_upgrades"]
  attribute = ["clusters.cluster_id", "clusters.cluster_incarnation_id", "clusters.current_version"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.87.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.87.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { clusters = [{ cluster_id = 1 }] }, after = { clusters = [{ cluster_id = 2 }] } }]
  look_alikes = [{ before = { clusters = [{ cluster_id = 1 }] } }]
}

rule "ibm-backup-recovery-perform-action-on-protection-group-run-request-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_perform_action_on_protection_group_run_request"
  attribute = ["action", "group_id", "x_ibm_tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_perform_action_on_protection_group_run_request.go"]

  examples    = [{ before = { action = 1 }, after = { action = 2 } }]
  look_alikes = [{ before = { action = 1 } }]
}

rule "ibm-backup-recovery-protection-group-misdirected" {
  kind      = "hidden-impact"
  resource  = ["ibm_backup_recovery_protection_group", "ibm_backup_recovery_protection_policy", "ibm_backup_recovery_source_registration"]
  attribute = "x_ibm_tenant_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { x_ibm_tenant_id = 1 }, after = { x_ibm_tenant_id = 2 } }]
  look_alikes = [{ before = { x_ibm_tenant_id = 1 } }]
}

rule "ibm-backup-recovery-protection-group-run-request-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_protection_group_run_request"
  attribute = ["group_id", "run_type", "x_ibm_tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_protection_group_run_request.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "ibm-backup-recovery-restore-points-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_restore_points"
  attribute = ["end_time_usecs", "environment", "protection_group_ids", "start_time_usecs", "x_ibm_tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_restore_points.go"]

  examples    = [{ before = { end_time_usecs = 1 }, after = { end_time_usecs = 2 } }]
  look_alikes = [{ before = { end_time_usecs = 1 } }]
}

rule "ibm-backup-recovery-update-protection-group-run-request-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_backup_recovery_update_protection_group_run_request"
  attribute = ["group_id", "update_protection_group_run_params", "x_ibm_tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/backuprecovery/resource_ibm_backup_recovery_update_protection_group_run_request.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "ibm-billing-report-snapshot-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_billing_report_snapshot"
  attribute = ["cos_bucket", "cos_location", "cos_reports_folder", "interval", "report_types", "versioning"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.66.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.66.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.66.0/ibm/service/usagereports/resource_ibm_billing_report_snapshot.go"]

  examples    = [{ before = { cos_bucket = 1 }, after = { cos_bucket = 2 } }]
  look_alikes = [{ before = { cos_bucket = 1 } }]
}

fact "ibm-cbr-rule-set-later" {
  resource  = "ibm_cbr_rule"
  attribute = "resources.attributes"
  unordered = true
  why       = "The order has no meaning: provider 1.66.0 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.66.0/ibm/service/contextbasedrestrictions/resource_ibm_cbr_rule.go"]
}

rule "ibm-cbr-zone-addresses-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cbr_zone_addresses"
  attribute = "zone_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.68.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.68.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/contextbasedrestrictions/resource_ibm_cbr_zone_addresses.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "ibm-cd-tekton-pipeline-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_cd_tekton_pipeline", "ibm_cd_tekton_pipeline_trigger"]
  attribute = "worker"
  when      = !surely(vercmp(provider_version, "1.52.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.52.1 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.52.1"]

  examples    = [{ before = { worker = 1 }, after = { worker = 2 }, replace = ["worker"] }]
  look_alikes = [{ before = { worker = 1 }, after = { worker = 2 } }]
}

rule "ibm-cd-tekton-pipeline-property-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["ibm_cd_tekton_pipeline_property", "ibm_cd_tekton_pipeline_trigger_property"]
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.55.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.55.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.55.0"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-cd-tekton-pipeline-trigger-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cd_tekton_pipeline_trigger"
  attribute = "filter"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.69.2") >= 0 && vercmp(provider_version, "1.69.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.69.2/ibm/service/cdtektonpipeline/resource_ibm_cd_tekton_pipeline_trigger.go"]

  examples    = [{ provider_version = "1.69.2", before = { filter = 1 }, after = { filter = 2 } }]
  look_alikes = [{ before = { filter = 1 }, after = { filter = 2 } }]
}

rule "ibm-cis-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_cis", "ibm_resource_instance"]
  attribute = "resource_group_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.22.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.22.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.22.0"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = null }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
}

rule "ibm-cis-advanced-certificate-pack-order-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_advanced_certificate_pack_order"
  attribute = ["certificate_authority", "cis_id", "domain_id", "hosts", "validation_method", "validity"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.68.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.68.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_advanced_certificate_pack_order.go"]

  examples    = [{ before = { certificate_authority = 1 }, after = { certificate_authority = 2 } }]
  look_alikes = [{ before = { certificate_authority = 1 } }]
}

rule "ibm-cis-alert-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_alert"
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.40.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.40.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_alert.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-certificate-order-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_certificate_order"
  attribute = ["cis_id", "domain_id", "hosts", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_certificate_order.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-certificate-upload-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_cis_certificate_upload", "ibm_cis_dns_records_import", "ibm_cis_page_rule"]
  attribute = ["cis_id", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-custom-list-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_cis_custom_list", "ibm_cis_custom_list_items"]
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.81.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.81.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-dns-record-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_dns_record"
  attribute = ["cis_id", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_dns_record.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-dns-record-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_dns_record"
  attribute = ["content", "data", "name", "priority", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.2.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.2.6/ibm/resource_ibm_cis_dns_record.go"]

  examples    = [{ provider_version = "1.1.0", before = { content = 1 }, after = { content = 2 } }]
  look_alikes = [{ before = { content = 1 }, after = { content = 2 } }]
}

rule "ibm-cis-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_domain"
  attribute = ["cis_id", "domain"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_domain.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-edge-functions-action-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_edge_functions_action"
  attribute = ["cis_id", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.14.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("script")
  title     = "The change to `${attribute}` does not take effect: providers 1.14.0 to 2.5.0 send it only together with a change to `script`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_edge_functions_action.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-edge-functions-trigger-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_edge_functions_trigger"
  attribute = ["cis_id", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.14.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.14.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_edge_functions_trigger.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-filter-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_filter"
  attribute = ["cis_id", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.27.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.27.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_filter.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-firewall-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_firewall"
  attribute = ["cis_id", "domain_id", "firewall_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.16.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.16.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.16.0/ibm/resource_ibm_cis_firewall.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-firewall-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_firewall_rule"
  attribute = ["cis_id", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.33.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.33.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_firewall_rules.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-global-load-balancer-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_global_load_balancer"
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "1.14.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.14.0/ibm/resource_ibm_cis_global_load_balancer.go"]

  examples    = [{ provider_version = "0.17.0", before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
}

rule "ibm-cis-global-load-balancer-default-pool-ids-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_global_load_balancer"
  attribute = ["default_pool_ids", "description", "fallback_pool_id", "name", "proxied", "session_affinity"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.2.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.2.6/ibm/resource_ibm_cis_global_load_balancer.go"]

  examples    = [{ provider_version = "1.1.0", before = { default_pool_ids = 1 }, after = { default_pool_ids = 2 } }]
  look_alikes = [{ before = { default_pool_ids = 1 }, after = { default_pool_ids = 2 } }]
}

rule "ibm-cis-global-load-balancer-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_global_load_balancer"
  attribute = "domain_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_global_load_balancer.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "ibm-cis-healthcheck-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_healthcheck"
  attribute = ["allow_insecure", "expected_body", "expected_codes", "follow_redirects", "interval", "method", "retries", "timeout", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.2.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.2.6/ibm/resource_ibm_cis_healthcheck.go"]

  examples    = [{ provider_version = "1.1.0", before = { allow_insecure = 1 }, after = { allow_insecure = 2 } }]
  look_alikes = [{ before = { allow_insecure = 1 }, after = { allow_insecure = 2 } }]
}

rule "ibm-cis-healthcheck-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_healthcheck"
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_healthcheck.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-healthcheck-path-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_healthcheck"
  attribute = "path"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.12.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("allow_insecure") && !changed("description") && !changed("expected_body") && !changed("expected_codes") && !changed("follow_redirects") && !changed("headers") && !changed("interval") && !changed("method") && !changed("port") && !changed("retries") && !changed("timeout") && !changed("type")
  title     = "The change to `${attribute}` does not take effect: providers 1.12.0 to 2.5.0 send it only together with a change to `allow_insecure` or `description` or `expected_body` or `expected_codes` or `follow_redirects` or `headers` or `interval` or `method` or `port` or `retries` or `timeout` or `type`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_healthcheck.go"]

  examples    = [{ before = { path = 1 }, after = { path = 2 } }]
  look_alikes = [{ before = { path = 1 } }]
}

rule "ibm-cis-logpush-job-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_logpush_job"
  attribute = ["dataset", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.41.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.41.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_logpush_job.go"]

  examples    = [{ before = { dataset = 1 }, after = { dataset = 2 } }]
  look_alikes = [{ before = { dataset = 1 } }]
}

rule "ibm-cis-mtls-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_mtls"
  attribute = ["certificate", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.44.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.44.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_mtls.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
  look_alikes = [{ before = { certificate = 1 } }]
}

rule "ibm-cis-mtls-app-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_mtls_app"
  attribute = ["cis_id", "domain", "domain_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.44.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.44.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_mtls_app.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-origin-auth-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_origin_auth"
  attribute = ["certificate", "cis_id", "domain_id", "level", "private_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.44.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.44.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_origin_auth.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
  look_alikes = [{ before = { certificate = 1 } }]
}

rule "ibm-cis-origin-certificate-order-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_origin_certificate_order"
  attribute = ["cis_id", "csr", "domain_id", "hostnames", "request_type", "requested_validity"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.68.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.68.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_origin_certificate_order.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-origin-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_origin_pool"
  attribute = ["check_regions", "description", "enabled", "minimum_origins", "monitor", "name", "notification_email", "origins"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.2.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.2.6/ibm/resource_ibm_cis_origin_pool.go"]

  examples    = [{ provider_version = "1.1.0", before = { check_regions = 1 }, after = { check_regions = 2 } }]
  look_alikes = [{ before = { check_regions = 1 }, after = { check_regions = 2 } }]
}

rule "ibm-cis-origin-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_origin_pool"
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("check_regions") && !changed("description") && !changed("enabled") && !changed("minimum_origins") && !changed("monitor") && !changed("name") && !changed("notification_email") && !changed("origins")
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only together with a change to `check_regions` or `description` or `enabled` or `minimum_origins` or `monitor` or `name` or `notification_email` or `origins`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_origin_pool.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-range-app-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_range_app"
  attribute = ["dns", "dns_type", "protocol"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("edge_ips_connectivity") && !changed("edge_ips_type") && !changed("ip_firewall") && !changed("origin_direct") && !changed("origin_dns") && !changed("origin_port") && !changed("proxy_protocol") && !changed("tls") && !changed("traffic_type")
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only together with a change to `edge_ips_connectivity` or `edge_ips_type` or `ip_firewall` or `origin_direct` or `origin_dns` or `origin_port` or `proxy_protocol` or `tls` or `traffic_type`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_range_app.go"]

  examples    = [{ before = { dns = 1 }, after = { dns = 2 } }]
  look_alikes = [{ before = { dns = 1 } }]
}

rule "ibm-cis-range-app-domain-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_range_app"
  attribute = "domain_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_range_app.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "ibm-cis-rate-limit-misdirected" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_rate_limit"
  attribute = "cis_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.11.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_rate_limit.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-rate-limit-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_rate_limit"
  attribute = "domain_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.7.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.7.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_rate_limit.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "ibm-cis-ruleset-version-detach-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_ruleset_version_detach"
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_ruleset_version_detach.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cis-webhook-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cis_webhook"
  attribute = "cis_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.39.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.39.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cis/resource_ibm_cis_alert_webhook.go"]

  examples    = [{ before = { cis_id = 1 }, after = { cis_id = 2 } }]
  look_alikes = [{ before = { cis_id = 1 } }]
}

rule "ibm-cm-catalog-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_cm_catalog"
  attribute = ["catalog_icon_url", "kind", "label", "short_description", "tags"]
  when      = !surely(vercmp(provider_version, "1.48.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.48.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.48.0/ibm/service/catalogmanagement/resource_ibm_cm_catalog.go"]

  examples    = [{ before = { catalog_icon_url = 1 }, after = { catalog_icon_url = 2 }, replace = ["catalog_icon_url"] }]
  look_alikes = [{ before = { catalog_icon_url = 1 }, after = { catalog_icon_url = 2 } }]
}

rule "ibm-cm-offering-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cm_offering"
  attribute = ["image_pull_keys.description", "provider_info.id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.48.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.48.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/catalogmanagement/resource_ibm_cm_offering.go"]

  examples    = [{ before = { image_pull_keys = [{ description = 1 }] }, after = { image_pull_keys = [{ description = 2 }] } }]
  look_alikes = [{ before = { image_pull_keys = [{ description = 1 }] } }]
}

rule "ibm-cm-offering-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_cm_offering"
  attribute = ["label", "tags"]
  when      = !surely(vercmp(provider_version, "1.48.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.48.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.48.0/ibm/service/catalogmanagement/resource_ibm_cm_offering.go"]

  examples    = [{ before = { label = 1 }, after = { label = 2 }, replace = ["label"] }]
  look_alikes = [{ before = { label = 1 }, after = { label = 2 } }]
}

rule "ibm-cm-version-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cm_version"
  attribute = "label"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.48.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.48.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/catalogmanagement/resource_ibm_cm_version.go"]

  examples    = [{ before = { label = 1 }, after = { label = 2 } }]
  look_alikes = [{ before = { label = 1 } }]
}

rule "ibm-cm-version-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_cm_version"
  attribute = "tags"
  when      = !surely(vercmp(provider_version, "1.48.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.48.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.48.0/ibm/service/catalogmanagement/resource_ibm_cm_version.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 }, replace = ["tags"] }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "ibm-code-engine-allowed-outbound-destination-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_code_engine_allowed_outbound_destination"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.0.0/ibm/service/codeengine/resource_ibm_code_engine_allowed_outbound_destination.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ibm-code-engine-binding-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_code_engine_binding"
  attribute = ["component.name", "component.resource_type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/codeengine/resource_ibm_code_engine_binding.go"]

  examples    = [{ before = { component = [{ name = 1 }] }, after = { component = [{ name = 2 }] } }]
  look_alikes = [{ before = { component = [{ name = 1 }] } }]
}

rule "ibm-code-engine-persistent-data-store-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_code_engine_persistent_data_store"
  attribute = ["data.bucket_location", "data.bucket_name", "data.secret_name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.88") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.88.3 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.88.3/ibm/service/codeengine/resource_ibm_code_engine_persistent_data_store.go"]

  examples    = [{ before = { data = [{ bucket_location = 1 }] }, after = { data = [{ bucket_location = 2 }] } }]
  look_alikes = [{ before = { data = [{ bucket_location = 1 }] } }]
}

rule "ibm-code-engine-secret-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_code_engine_secret"
  attribute = "service_operator"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.68.1") >= 0 && vercmp(provider_version, "1.73.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.73.0/ibm/service/codeengine/resource_ibm_code_engine_secret.go"]

  examples    = [{ provider_version = "1.68.1", before = { service_operator = 1 }, after = { service_operator = 2 } }]
  look_alikes = [{ before = { service_operator = 1 }, after = { service_operator = 2 } }]
}

rule "ibm-compute-monitor-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_compute_monitor"
  attribute = "ip_address"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_compute_monitor.go"]

  examples    = [{ before = { ip_address = 1 }, after = { ip_address = 2 } }]
  look_alikes = [{ before = { ip_address = 1 } }]
}

rule "ibm-compute-reserved-capacity-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_compute_reserved_capacity"
  attribute = "flavor"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.35.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.35.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_compute_reserved_capacity.go"]

  examples    = [{ before = { flavor = 1 }, after = { flavor = 2 } }]
  look_alikes = [{ before = { flavor = 1 } }]
}

rule "ibm-compute-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_compute_user"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_compute_user.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "ibm-compute-vm-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_compute_vm_instance"
  attribute = "ssh_key_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_compute_vm_instance.go"]

  examples    = [{ before = { ssh_key_ids = 1 }, after = { ssh_key_ids = 2 } }]
  look_alikes = [{ before = { ssh_key_ids = 1 } }]
}

rule "ibm-config-aggregator-settings-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_config_aggregator_settings"
  attribute = ["additional_scope.enterprise_id", "additional_scope.profile_template", "additional_scope.type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/configurationaggregator/resource_ibm_config_aggregator_settings.go"]

  examples    = [{ before = { additional_scope = [{ enterprise_id = 1 }] }, after = { additional_scope = [{ enterprise_id = 2 }] } }]
  look_alikes = [{ before = { additional_scope = [{ enterprise_id = 1 }] } }]
}

rule "ibm-container-addons-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_addons"
  attribute = "cluster"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.12.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.12.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_addons.go"]

  examples    = [{ before = { cluster = 1 }, after = { cluster = 2 } }]
  look_alikes = [{ before = { cluster = 1 } }]
}

rule "ibm-container-alb-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_container_alb"
  attribute = "region"
  when      = !surely(vercmp(provider_version, "1.2.6") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.2.6 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.2.6/ibm/resource_ibm_container_alb.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 } }]
}

rule "ibm-container-alb-cert-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_alb_cert"
  attribute = "persistence"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_alb_cert.go"]

  examples    = [{ before = { persistence = 1 }, after = { persistence = 2 } }]
  look_alikes = [{ before = { persistence = 1 } }]
}

rule "ibm-container-alb-create-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_alb_create"
  attribute = ["alb_type", "vlan_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.37.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.37.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_alb.go"]

  examples    = [{ before = { alb_type = 1 }, after = { alb_type = 2 } }]
  look_alikes = [{ before = { alb_type = 1 } }]
}

rule "ibm-container-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_cluster"
  attribute = ["default_pool_size", "disk_encryption", "hardware", "labels", "machine_type", "operating_system", "private_vlan_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.62.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.62.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_cluster.go"]

  examples    = [{ before = { default_pool_size = 1 }, after = { default_pool_size = 2 } }]
  look_alikes = [{ before = { default_pool_size = 1 } }]
}

rule "ibm-container-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_container_cluster"
  attribute = "public_vlan_id"
  when      = !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.62.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/kubernetes/resource_ibm_container_cluster.go"]

  examples    = [{ before = { public_vlan_id = 1 }, after = { public_vlan_id = 2 }, replace = ["public_vlan_id"] }]
  look_alikes = [{ before = { public_vlan_id = 1 }, after = { public_vlan_id = 2 } }]
}

rule "ibm-container-ingress-secret-opaque-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_container_ingress_secret_opaque", "ibm_container_ingress_secret_tls"]
  attribute = "persistence"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.55.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.55.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { persistence = 1 }, after = { persistence = 2 } }]
  look_alikes = [{ before = { persistence = 1 } }]
}

rule "ibm-container-vpc-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_vpc_cluster"
  attribute = "disable_public_service_endpoint"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.19.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.19.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go"]

  examples    = [{ before = { disable_public_service_endpoint = 1 }, after = { disable_public_service_endpoint = 2 } }]
  look_alikes = [{ before = { disable_public_service_endpoint = 1 } }]
}

rule "ibm-container-vpc-cluster-flavor-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_vpc_cluster"
  attribute = "flavor"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.62.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.62.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go"]

  examples    = [{ before = { flavor = 1 }, after = { flavor = 2 } }]
  look_alikes = [{ before = { flavor = 1 } }]
}

rule "ibm-container-vpc-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_vpc_cluster"
  attribute = "kube_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.1.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.1.0/ibm/resource_ibm_container_vpc_cluster.go"]

  examples    = [{ provider_version = "1.1.0", before = { kube_version = 1 }, after = { kube_version = 2 } }]
  look_alikes = [{ before = { kube_version = 1 }, after = { kube_version = 2 } }]
}

fact "ibm-container-vpc-cluster-set-later" {
  resource  = ["ibm_container_vpc_cluster", "ibm_container_vpc_worker_pool"]
  attribute = "zones"
  unordered = true
  why       = "The order has no meaning: provider 1.9.0 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.9.0"]
}

rule "ibm-container-vpc-worker-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_vpc_worker_pool"
  attribute = ["crk", "kms_instance_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.42.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.42.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_worker_pool.go"]

  examples    = [{ before = { crk = 1 }, after = { crk = 2 } }]
  look_alikes = [{ before = { crk = 1 } }]
}

rule "ibm-container-vpc-worker-pool-kms-account-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_vpc_worker_pool"
  attribute = "kms_account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.48.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.48.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_worker_pool.go"]

  examples    = [{ before = { kms_account_id = 1 }, after = { kms_account_id = 2 } }]
  look_alikes = [{ before = { kms_account_id = 1 } }]
}

rule "ibm-container-vpc-worker-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_container_vpc_worker_pool"
  attribute = "labels"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.7.0") >= 0 && vercmp(provider_version, "1.16.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.16.0/ibm/resource_ibm_container_vpc_worker_pool.go"]

  examples    = [{ provider_version = "1.7.0", before = { labels = 1 }, after = { labels = 2 } }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

rule "ibm-container-vpc-worker-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_container_vpc_worker_pool"
  attribute = ["operating_system", "worker_count"]
  when      = !surely(vercmp(provider_version, "1.70.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.70.1 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.70.1/ibm/service/kubernetes/resource_ibm_container_vpc_worker_pool.go"]

  examples    = [{ before = { operating_system = 1 }, after = { operating_system = 2 }, replace = ["operating_system"] }]
  look_alikes = [{ before = { operating_system = 1 }, after = { operating_system = 2 } }]
}

rule "ibm-container-vpc-worker-pool-operating-system-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_container_vpc_worker_pool", "ibm_container_worker_pool"]
  attribute = "operating_system"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.48.0") >= 0 && vercmp(provider_version, "1.48.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.48.0"]

  examples    = [{ provider_version = "1.48.0", before = { operating_system = 1 }, after = { operating_system = 2 } }]
  look_alikes = [{ before = { operating_system = 1 }, after = { operating_system = 2 } }]
}

rule "ibm-container-vpc-worker-pool-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_container_vpc_worker_pool"
  attribute = "resource_group_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.11.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.11.1 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.11.1/ibm/resource_ibm_container_vpc_worker_pool.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = null }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
}

rule "ibm-container-worker-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_container_worker_pool"
  attribute = ["labels", "operating_system"]
  when      = !surely(vercmp(provider_version, "1.70.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.70.1 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.70.1/ibm/service/kubernetes/resource_ibm_container_worker_pool.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

rule "ibm-cos-bucket-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_cos_bucket"
  attribute = ["key_protect", "kms_key_crn", "storage_class"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.5.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.5.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cos/resource_ibm_cos_bucket.go"]

  examples    = [{ before = { key_protect = 1 }, after = { key_protect = null }, replace = ["key_protect"] }]
  look_alikes = [{ before = { key_protect = 1 }, after = { key_protect = 2 }, replace = ["key_protect"] }]
}

rule "ibm-cos-bucket-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_cos_bucket"
  attribute = "key_protect"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.22.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.22.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.22.0/ibm/resource_ibm_cos_bucket.go"]

  examples    = [{ before = { key_protect = 1 }, after = { key_protect = 2 } }]
  look_alikes = [{ before = { key_protect = 1 } }]
}

rule "ibm-cos-bucket-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cos_bucket"
  attribute = "object_lock"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.52.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.52.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cos/resource_ibm_cos_bucket.go"]

  examples    = [{ before = { object_lock = 1 }, after = { object_lock = 2 } }]
  look_alikes = [{ before = { object_lock = 1 } }]
}

rule "ibm-cos-bucket-object-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_cos_bucket_object"
  attribute = "website_redirect"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.58.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("content") && !changed("content_base64") && !changed("content_file") && !changed("etag")
  title     = "The change to `${attribute}` does not take effect: providers 1.58.0 to 2.5.0 send it only together with a change to `content` or `content_base64` or `content_file` or `etag`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cos/resource_ibm_cos_bucket_object.go"]

  examples    = [{ before = { website_redirect = 1 }, after = { website_redirect = 2 } }]
  look_alikes = [{ before = { website_redirect = 1 } }]
}

rule "ibm-database-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_database"
  attribute = ["key_protect_instance", "key_protect_key", "plan", "resource_group_id", "service"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.41.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.41.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.41.1/ibm/service/database/resource_ibm_database.go"]

  examples    = [{ before = { key_protect_instance = 1 }, after = { key_protect_instance = 2 } }]
  look_alikes = [{ before = { key_protect_instance = 1 } }]
}

rule "ibm-database-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_database"
  attribute = "location"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/database/resource_ibm_database.go"]

  examples    = [{ provider_version = "0.17.0", before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 }, after = { location = 2 } }]
}

rule "ibm-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_database"
  attribute = "version"
  when      = !surely(vercmp(provider_version, "1.79.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.79.2 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.79.2/ibm/service/database/resource_ibm_database.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 }, replace = ["version"] }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "ibm-database-version-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_database"
  attribute = "version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "0.18.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.18.0/ibm/resource_ibm_database.go"]

  examples    = [{ provider_version = "0.17.0", before = { version = 1 }, after = { version = 2 } }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "ibm-dl-gateway-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dl_gateway"
  attribute = ["as_prepends.id", "as_prepends.length", "as_prepends.policy", "as_prepends.prefix"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.47.1") >= 0 && vercmp(provider_version, "1.47.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.47.1/ibm/service/directlink/resource_ibm_dl_gateway.go"]

  examples    = [{ provider_version = "1.47.1", before = { as_prepends = [{ id = 1 }] }, after = { as_prepends = [{ id = 2 }] } }]
  look_alikes = [{ before = { as_prepends = [{ id = 1 }] }, after = { as_prepends = [{ id = 2 }] } }]
}

rule "ibm-dl-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_dl_gateway", "ibm_dl_provider_gateway"]
  attribute = ["bgp_asn", "bgp_cer_cidr", "bgp_ibm_cidr"]
  when      = !surely(vercmp(provider_version, "1.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.35.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.35.0"]

  examples    = [{ before = { bgp_asn = 1 }, after = { bgp_asn = 2 }, replace = ["bgp_asn"] }]
  look_alikes = [{ before = { bgp_asn = 1 }, after = { bgp_asn = 2 } }]
}

rule "ibm-dl-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dl_gateway"
  attribute = "bgp_base_cidr"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/directlink/resource_ibm_dl_gateway.go"]

  examples    = [{ before = { bgp_base_cidr = 1 }, after = { bgp_base_cidr = 2 } }]
  look_alikes = [{ before = { bgp_base_cidr = 1 } }]
}

rule "ibm-dl-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_dl_gateway"
  attribute = "location_name"
  when      = empty(new) && !surely(vercmp(provider_version, "1.14.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.14.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.14.0/ibm/resource_ibm_dl_gateway.go"]

  examples    = [{ before = { location_name = 1 }, after = { location_name = null }, replace = ["location_name"] }]
  look_alikes = [{ before = { location_name = 1 }, after = { location_name = 2 }, replace = ["location_name"] }]
}

rule "ibm-dl-gateway-action-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dl_gateway_action"
  attribute = ["as_prepends.id", "as_prepends.length", "as_prepends.policy", "as_prepends.prefix", "bfd_interval", "bfd_multiplier", "connection_mode", "default_export_route_filter", "default_import_route_filter", "export_route_filters", "global", "import_route_filters", "metered"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.53.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.53.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/directlink/resource_ibm_dl_gateway_action.go"]

  examples    = [{ before = { as_prepends = [{ id = 1 }] }, after = { as_prepends = [{ id = 2 }] } }]
  look_alikes = [{ before = { as_prepends = [{ id = 1 }] } }]
}

rule "ibm-dl-gateway-macsec-cak-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dl_gateway_macsec_cak"
  attribute = ["gateway", "session"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.81.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.81.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/directlink/resource_ibm_dl_gateway_macsec_cak.go"]

  examples    = [{ before = { gateway = 1 }, after = { gateway = 2 } }]
  look_alikes = [{ before = { gateway = 1 } }]
}

rule "ibm-dl-gateway-macsec-config-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dl_gateway_macsec_config"
  attribute = "caks"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.81.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.81.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/directlink/resource_ibm_dl_gateway_macsec_config.go"]

  examples    = [{ before = { caks = 1 }, after = { caks = 2 } }]
  look_alikes = [{ before = { caks = 1 } }]
}

rule "ibm-dl-virtual-connection-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dl_virtual_connection"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.81.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.81.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/directlink/resource_ibm_dl_gateway_virtual_connection.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ibm-dns-custom-resolver-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_dns_custom_resolver"
  attribute = "high_availability"
  when      = !surely(vercmp(provider_version, "1.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.42.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.42.0/ibm/service/dnsservices/resource_ibm_private_dns_custom_resolver.go"]

  examples    = [{ before = { high_availability = 1 }, after = { high_availability = 2 }, replace = ["high_availability"] }]
  look_alikes = [{ before = { high_availability = 1 }, after = { high_availability = 2 } }]
}

rule "ibm-dns-custom-resolver-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_custom_resolver"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.29.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.29.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/dnsservices/resource_ibm_private_dns_custom_resolver.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "ibm-dns-custom-resolver-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_custom_resolver"
  attribute = "locations"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.29.0") >= 0 && vercmp(provider_version, "1.41.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.41.1/ibm/service/dnsservices/resource_ibm_private_dns_custom_resolver.go"]

  examples    = [{ provider_version = "1.29.0", before = { locations = 1 }, after = { locations = 2 } }]
  look_alikes = [{ before = { locations = 1 }, after = { locations = 2 } }]
}

rule "ibm-dns-custom-resolver-forwarding-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_custom_resolver_forwarding_rule"
  attribute = ["instance_id", "resolver_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.29.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.29.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/dnsservices/resource_ibm_private_dns_custom_resolver_forwarding_rule.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "ibm-dns-custom-resolver-forwarding-rule-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_custom_resolver_forwarding_rule"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.29.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("description") && !changed("forward_to") && !changed("match") && !changed("views")
  title     = "The change to `${attribute}` does not take effect: providers 1.29.0 to 2.5.0 send it only together with a change to `description` or `forward_to` or `match` or `views`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/dnsservices/resource_ibm_private_dns_custom_resolver_forwarding_rule.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-dns-custom-resolver-secondary-zone-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_custom_resolver_secondary_zone"
  attribute = ["instance_id", "resolver_id", "zone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.44.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.44.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/dnsservices/resource_ibm_private_dns_custom_resolver_secondary_zone.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "ibm-dns-glb-monitor-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_glb_monitor"
  attribute = "method"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.16.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("allow_insecure") && !changed("description") && !changed("expected_body") && !changed("expected_codes") && !changed("headers") && !changed("interval") && !changed("name") && !changed("path") && !changed("port") && !changed("retries") && !changed("timeout") && !changed("type")
  title     = "The change to `${attribute}` does not take effect: providers 1.16.0 to 2.5.0 send it only together with a change to `allow_insecure` or `description` or `expected_body` or `expected_codes` or `headers` or `interval` or `name` or `path` or `port` or `retries` or `timeout` or `type`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/dnsservices/resource_ibm_private_dns_glb_monitor.go"]

  examples    = [{ before = { method = 1 }, after = { method = 2 } }]
  look_alikes = [{ before = { method = 1 } }]
}

rule "ibm-dns-linked-zone-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_dns_linked_zone"
  attribute = ["instance_id", "owner_instance_id", "owner_zone_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.55.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.55.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/dnsservices/resource_ibm_dns_linked_zone.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "ibm-dns-resource-record-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_dns_resource_record"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "1.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.16.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.16.0/ibm/resource_ibm_private_dns_resource_record.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ibm-en-destination-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_en_destination"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.35.0") < 0 || vercmp(provider_version, "1.50") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.35.0 to 1.50.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.50.0/ibm/service/eventnotification/resource_ibm_en_destination.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-en-destination-chrome-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_en_destination_chrome", "ibm_en_destination_firefox"]
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.42.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.42.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-en-destination-custom-sms-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_en_destination_custom_sms"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/eventnotification/resource_ibm_en_destination_custom_sms.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-en-destination-ios-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_en_destination_ios"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.41.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.41.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/eventnotification/resource_ibm_en_destination_apns.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-en-destination-safari-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_en_destination_safari"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.43.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.43.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/eventnotification/resource_ibm_en_destination_safari.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "ibm-en-smtp-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_en_smtp_configuration"
  attribute = "domain"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/eventnotification/resource_ibm_en_smtp_configuration.go"]

  examples    = [{ before = { domain = 1 }, after = { domain = 2 } }]
  look_alikes = [{ before = { domain = 1 } }]
}

rule "ibm-en-smtp-user-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_en_smtp_user"
  attribute = "smtp_config_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.86.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.86.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.86.1/ibm/service/eventnotification/resource_ibm_en_smtp_user.go"]

  examples    = [{ before = { smtp_config_id = 1 }, after = { smtp_config_id = 2 } }]
  look_alikes = [{ before = { smtp_config_id = 1 } }]
}

rule "ibm-en-subscription-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_en_subscription"
  attribute = ["destination_id", "topic_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.35.0") < 0 || vercmp(provider_version, "1.50") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.35.0 to 1.50.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.50.0/ibm/service/eventnotification/resource_ibm_en_subscription.go"]

  examples    = [{ before = { destination_id = 1 }, after = { destination_id = 2 } }]
  look_alikes = [{ before = { destination_id = 1 } }]
}

rule "ibm-enterprise-account-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_enterprise_account"
  attribute = ["account_id", "enterprise_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.23.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.23.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/enterprise/resource_ibm_enterprise_account.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "ibm-enterprise-account-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_enterprise_account"
  attribute = ["name", "owner_iam_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.54.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.54.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.54.0/ibm/service/enterprise/resource_ibm_enterprise_account.go"]

  examples    = [{ before = { name = 1 }, after = { name = null }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
}

rule "ibm-event-streams-topic-misdirected" {
  kind      = "hidden-impact"
  resource  = "ibm_event_streams_topic"
  attribute = "resource_instance_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.11.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/eventstreams/resource_ibm_event_streams_topic.go"]

  examples    = [{ before = { resource_instance_id = 1 }, after = { resource_instance_id = 2 } }]
  look_alikes = [{ before = { resource_instance_id = 1 } }]
}

rule "ibm-hpcs-key-template-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_hpcs_key_template"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.52.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.52.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.52.1/ibm/service/hpcs/resource_ibm_hpcs_key_template.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ibm-hpcs-key-template-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_hpcs_key_template", "ibm_hpcs_managed_key"]
  attribute = "vault"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.43.0") >= 0 && vercmp(provider_version, "1.51.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.51.0"]

  examples    = [{ provider_version = "1.43.0", before = { vault = 1 }, after = { vault = 2 } }]
  look_alikes = [{ before = { vault = 1 }, after = { vault = 2 } }]
}

rule "ibm-iam-access-group-dynamic-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_access_group_dynamic_rule"
  attribute = "access_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iamaccessgroup/resource_ibm_iam_access_group_dynamic_rule.go"]

  examples    = [{ before = { access_group_id = 1 }, after = { access_group_id = 2 } }]
  look_alikes = [{ before = { access_group_id = 1 } }]
}

rule "ibm-iam-access-group-dynamic-rule-name-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_access_group_dynamic_rule"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.33.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.33.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iamaccessgroup/resource_ibm_iam_access_group_dynamic_rule.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ibm-iam-access-group-members-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_access_group_members"
  attribute = "access_group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.36.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.36.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.36.0/ibm/resource_ibm_iam_access_group_members.go"]

  examples    = [{ before = { access_group_id = 1 }, after = { access_group_id = 2 } }]
  look_alikes = [{ before = { access_group_id = 1 } }]
}

rule "ibm-iam-access-group-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_iam_access_group_policy", "ibm_iam_service_policy", "ibm_iam_user_policy"]
  attribute = "account_management"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "1.9.0") <= 0 && !changed("resources") && !changed("roles")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `resources` or `roles`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.9.0"]

  examples    = [{ provider_version = "0.17.0", before = { account_management = 1 }, after = { account_management = 2 } }]
  look_alikes = [{ before = { account_management = 1 }, after = { account_management = 2 } }]
}

fact "ibm-iam-access-group-template-set-later" {
  resource  = ["ibm_iam_access_group_template", "ibm_iam_access_group_template_version"]
  attribute = "policy_template_references"
  unordered = true
  why       = "The order has no meaning: provider 1.67.1 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.67.1"]
}

rule "ibm-iam-access-group-template-assignment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_access_group_template_assignment"
  attribute = ["target", "target_type", "template_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.58.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.58.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iamaccessgroup/resource_ibm_iam_access_group_template_assignment.go"]

  examples    = [{ before = { target = 1 }, after = { target = 2 } }]
  look_alikes = [{ before = { target = 1 } }]
}

rule "ibm-iam-account-settings-external-interaction-misdirected" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_account_settings_external_interaction"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.78.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_access_management_account_settings.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "ibm-iam-account-settings-template-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_iam_account_settings_template", "ibm_iam_trusted_profile_template"]
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.84.3") >= 0 && vercmp(provider_version, "2.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.3.0"]

  examples    = [{ provider_version = "1.84.3", before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
}

rule "ibm-iam-account-settings-template-assignment-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_iam_account_settings_template_assignment", "ibm_iam_trusted_profile_template_assignment"]
  attribute = ["target", "target_type", "template_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.58.0") >= 0 && vercmp(provider_version, "2.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.3.0"]

  examples    = [{ provider_version = "1.58.0", before = { target = 1 }, after = { target = 2 } }]
  look_alikes = [{ before = { target = 1 }, after = { target = 2 } }]
}

rule "ibm-iam-action-control-assignment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_action_control_assignment"
  attribute = "templates"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.79.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.79.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_action_control_assignment.go"]

  examples    = [{ before = { templates = 1 }, after = { templates = 2 } }]
  look_alikes = [{ before = { templates = 1 } }]
}

rule "ibm-iam-api-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_api_key"
  attribute = "apikey"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.25.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.25.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iamidentity/resource_ibm_iam_api_key.go"]

  examples    = [{ before = { apikey = 1 }, after = { apikey = 2 } }]
  look_alikes = [{ before = { apikey = 1 } }]
}

rule "ibm-iam-authorization-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_authorization_policy"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.33.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("resource_attributes") && !changed("roles") && !changed("source_resource_group_id") && !changed("source_resource_instance_id") && !changed("source_resource_type") && !changed("source_service_account") && !changed("source_service_name") && !changed("subject_attributes") && !changed("target_resource_instance_id") && !changed("target_resource_type") && !changed("target_service_name")
  title     = "The change to `${attribute}` does not take effect: providers 1.33.0 to 2.5.0 send it only together with a change to `resource_attributes` or `roles` or `source_resource_group_id` or `source_resource_instance_id` or `source_resource_type` or `source_service_account` or `source_service_name` or `subject_attributes` or `target_resource_instance_id` or `target_resource_type` or `target_service_name`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_authorization_policy.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "ibm-iam-authorization-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_authorization_policy"
  attribute = "roles"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.19.1") >= 0 && vercmp(provider_version, "1.75.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.75.2/ibm/service/iampolicy/resource_ibm_iam_authorization_policy.go"]

  examples    = [{ provider_version = "0.19.1", before = { roles = 1 }, after = { roles = 2 } }]
  look_alikes = [{ before = { roles = 1 }, after = { roles = 2 } }]
}

rule "ibm-iam-authorization-policy-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_iam_authorization_policy"
  attribute = ["source_resource_group_id", "source_resource_instance_id", "source_resource_type", "target_resource_group_id", "target_resource_instance_id", "target_resource_type"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.40.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.40.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.40.0/ibm/service/iampolicy/resource_ibm_iam_authorization_policy.go"]

  examples    = [{ before = { source_resource_group_id = 1 }, after = { source_resource_group_id = null }, replace = ["source_resource_group_id"] }]
  look_alikes = [{ before = { source_resource_group_id = 1 }, after = { source_resource_group_id = 2 }, replace = ["source_resource_group_id"] }]
}

rule "ibm-iam-policy-assignment-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_policy_assignment"
  attribute = "target"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.66.0") >= 0 && vercmp(provider_version, "1.69.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.69.2/ibm/service/iampolicy/resource_ibm_iam_policy_assignment.go"]

  examples    = [{ provider_version = "1.66.0", before = { target = 1 }, after = { target = 2 } }]
  look_alikes = [{ before = { target = 1 }, after = { target = 2 } }]
}

rule "ibm-iam-policy-assignment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_policy_assignment"
  attribute = "templates"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_policy_assignment.go"]

  examples    = [{ before = { templates = 1 }, after = { templates = 2 } }]
  look_alikes = [{ before = { templates = 1 } }]
}

rule "ibm-iam-policy-assignment-version-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_policy_assignment"
  attribute = "version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("template_version")
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only together with a change to `template_version`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_policy_assignment.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 } }]
  look_alikes = [{ before = { version = 1 } }]
}

rule "ibm-iam-policy-template-version-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_policy_template_version"
  attribute = "template_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.58.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.58.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_policy_template_version.go"]

  examples    = [{ before = { template_id = 1 }, after = { template_id = 2 } }]
  look_alikes = [{ before = { template_id = 1 } }]
}

rule "ibm-iam-role-assignment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_role_assignment"
  attribute = "templates"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.86.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.86.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_role_assignment.go"]

  examples    = [{ before = { templates = 1 }, after = { templates = 2 } }]
  look_alikes = [{ before = { templates = 1 } }]
}

rule "ibm-iam-role-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_role_template"
  attribute = "role.service_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.87.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.87.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_role_template_version.go"]

  examples    = [{ before = { role = [{ service_name = 1 }] }, after = { role = [{ service_name = 2 }] } }]
  look_alikes = [{ before = { role = [{ service_name = 1 }] } }]
}

rule "ibm-iam-service-api-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_service_api_key"
  attribute = "locked"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iamidentity/resource_ibm_iam_service_api_key.go"]

  examples    = [{ before = { locked = 1 }, after = { locked = 2 } }]
  look_alikes = [{ before = { locked = 1 } }]
}

rule "ibm-iam-service-policy-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_iam_service_policy"
  attribute = ["iam_id", "iam_service_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.83.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.83.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.83.0/ibm/service/iampolicy/resource_ibm_iam_service_policy.go"]

  examples    = [{ before = { iam_id = 1 }, after = { iam_id = null }, replace = ["iam_id"] }]
  look_alikes = [{ before = { iam_id = 1 }, after = { iam_id = 2 }, replace = ["iam_id"] }]
}

rule "ibm-iam-trusted-profile-link-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_iam_trusted_profile_link"
  attribute = ["link.component_name", "link.component_type", "link.crn", "link.name", "link.namespace"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iamidentity/resource_ibm_iam_trusted_profile_link.go"]

  examples    = [{ before = { link = [{ component_name = 1 }] }, after = { link = [{ component_name = 2 }] } }]
  look_alikes = [{ before = { link = [{ component_name = 1 }] } }]
}

rule "ibm-iam-trusted-profile-policy-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_iam_trusted_profile_policy"
  attribute = ["iam_id", "profile_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.86.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.86.1 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.86.1/ibm/service/iampolicy/resource_ibm_iam_trusted_profile_policy.go"]

  examples    = [{ before = { iam_id = 1 }, after = { iam_id = null }, replace = ["iam_id"] }]
  look_alikes = [{ before = { iam_id = 1 }, after = { iam_id = 2 }, replace = ["iam_id"] }]
}

fact "ibm-iam-trusted-profile-template-set-later" {
  resource  = "ibm_iam_trusted_profile_template"
  attribute = "policy_template_references"
  unordered = true
  why       = "The order has no meaning: provider 1.68.1 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.68.1/ibm/service/iamidentity/resource_ibm_iam_trusted_profile_template.go"]
}

rule "ibm-iam-user-invite-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_iam_user_invite"
  attribute = "access_groups"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.16.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("users")
  title     = "The change to `${attribute}` does not take effect: providers 1.16.0 to 2.5.0 send it only together with a change to `users`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/iampolicy/resource_ibm_iam_user_invite.go"]

  examples    = [{ before = { access_groups = 1 }, after = { access_groups = 2 } }]
  look_alikes = [{ before = { access_groups = 1 } }]
}

rule "ibm-is-backup-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_backup_policy"
  attribute = "match_resource_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.62.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/vpc/resource_ibm_is_backup_policy.go"]

  examples    = [{ before = { match_resource_type = 1 }, after = { match_resource_type = 2 } }]
  look_alikes = [{ before = { match_resource_type = 1 } }]
}

rule "ibm-is-backup-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_backup_policy"
  attribute = "match_resource_types"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.44.3") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_backup_policy.go"]

  examples    = [{ provider_version = "1.44.3", before = { match_resource_types = 1 }, after = { match_resource_types = 2 } }]
  look_alikes = [{ before = { match_resource_types = 1 }, after = { match_resource_types = 2 } }]
}

rule "ibm-is-backup-policy-scope-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_backup_policy"
  attribute = "scope"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.59.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_backup_policy.go"]

  examples    = [{ provider_version = "1.59.0", before = { scope = 1 }, after = { scope = 2 } }]
  look_alikes = [{ before = { scope = 1 }, after = { scope = 2 } }]
}

rule "ibm-is-bare-metal-server-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_bare_metal_server"
  attribute = ["image", "user_data"]
  when      = !surely(vercmp(provider_version, "1.68.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.68.1 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.68.1/ibm/service/vpc/resource_ibm_is_bare_metal_server.go"]

  examples    = [{ before = { image = 1 }, after = { image = 2 }, replace = ["image"] }]
  look_alikes = [{ before = { image = 1 }, after = { image = 2 } }]
}

rule "ibm-is-bare-metal-server-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_bare_metal_server"
  attribute = "keys"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.39.0") >= 0 && vercmp(provider_version, "1.67.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.67.1/ibm/service/vpc/resource_ibm_is_bare_metal_server.go"]

  examples    = [{ provider_version = "1.39.0", before = { keys = 1 }, after = { keys = 2 } }]
  look_alikes = [{ before = { keys = 1 }, after = { keys = 2 } }]
}

rule "ibm-is-bare-metal-server-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_bare_metal_server"
  attribute = "network_attachments.allow_to_float"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_bare_metal_server.go"]

  examples    = [{ before = { network_attachments = [{ allow_to_float = 1 }] }, after = { network_attachments = [{ allow_to_float = 2 }] } }]
  look_alikes = [{ before = { network_attachments = [{ allow_to_float = 1 }] } }]
}

rule "ibm-is-bare-metal-server-network-interfaces-allow-ip-spoofing-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_bare_metal_server"
  attribute = ["network_interfaces.allow_ip_spoofing", "network_interfaces.name", "network_interfaces.security_groups", "network_interfaces.subnet", "primary_network_interface.security_groups"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.39.0") >= 0 && vercmp(provider_version, "1.40.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.40.1/ibm/service/vpc/resource_ibm_is_bare_metal_server.go"]

  examples    = [{ provider_version = "1.39.0", before = { network_interfaces = [{ allow_ip_spoofing = 1 }] }, after = { network_interfaces = [{ allow_ip_spoofing = 2 }] } }]
  look_alikes = [{ before = { network_interfaces = [{ allow_ip_spoofing = 1 }] }, after = { network_interfaces = [{ allow_ip_spoofing = 2 }] } }]
}

rule "ibm-is-bare-metal-server-network-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_bare_metal_server_network_attachment"
  attribute = ["virtual_network_interface.primary_ip.address", "virtual_network_interface.resource_group"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_bare_metal_server_network_attachment.go"]

  examples    = [{ before = { virtual_network_interface = [{ primary_ip = [{ address = 1 }] }] }, after = { virtual_network_interface = [{ primary_ip = [{ address = 2 }] }] } }]
  look_alikes = [{ before = { virtual_network_interface = [{ primary_ip = [{ address = 1 }] }] } }]
}

rule "ibm-is-bare-metal-server-network-attachment-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_bare_metal_server_network_attachment"
  attribute = "vlan"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.63.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_bare_metal_server_network_attachment.go"]

  examples    = [{ provider_version = "1.63.0", before = { vlan = 1 }, after = { vlan = 2 } }]
  look_alikes = [{ before = { vlan = 1 }, after = { vlan = 2 } }]
}

rule "ibm-is-bare-metal-server-network-interface-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_is_bare_metal_server_network_interface", "ibm_is_bare_metal_server_network_interface_allow_float"]
  attribute = "security_groups"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.39.0") >= 0 && vercmp(provider_version, "1.53.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.53.0"]

  examples    = [{ provider_version = "1.39.0", before = { security_groups = 1 }, after = { security_groups = 2 } }]
  look_alikes = [{ before = { security_groups = 1 }, after = { security_groups = 2 } }]
}

rule "ibm-is-bare-metal-server-network-interface-subnet-not-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_is_bare_metal_server_network_interface", "ibm_is_bare_metal_server_network_interface_allow_float"]
  attribute = "subnet"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.39.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0 && !changed("primary_ip")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `primary_ip`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.78.4"]

  examples    = [{ provider_version = "1.39.0", before = { subnet = 1 }, after = { subnet = 2 } }]
  look_alikes = [{ before = { subnet = 1 }, after = { subnet = 2 } }]
}

rule "ibm-is-image-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_image"
  attribute = "href"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.21.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_image.go"]

  examples    = [{ provider_version = "0.21.0", before = { href = 1 }, after = { href = 2 } }]
  look_alikes = [{ before = { href = 1 }, after = { href = 2 } }]
}

rule "ibm-is-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance"
  attribute = "boot_volume.encryption"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.40.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.40.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance.go"]

  examples    = [{ before = { boot_volume = [{ encryption = 1 }] }, after = { boot_volume = [{ encryption = 2 }] } }]
  look_alikes = [{ before = { boot_volume = [{ encryption = 1 }] } }]
}

rule "ibm-is-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance"
  attribute = "boot_volume.name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.1") >= 0 && vercmp(provider_version, "1.5.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.5.0/ibm/resource_ibm_is_instance.go"]

  examples    = [{ provider_version = "0.17.1", before = { boot_volume = [{ name = 1 }] }, after = { boot_volume = [{ name = 2 }] } }]
  look_alikes = [{ before = { boot_volume = [{ name = 1 }] }, after = { boot_volume = [{ name = 2 }] } }]
}

rule "ibm-is-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_instance"
  attribute = ["boot_volume.snapshot", "image"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.53.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.53.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.53.0/ibm/service/vpc/resource_ibm_is_instance.go"]

  examples    = [{ before = { boot_volume = [{ snapshot = 1 }] }, after = { boot_volume = [{ snapshot = null }] }, replace = ["boot_volume.snapshot"] }]
  look_alikes = [{ before = { boot_volume = [{ snapshot = 1 }] }, after = { boot_volume = [{ snapshot = 2 }] }, replace = ["boot_volume.snapshot"] }]
}

rule "ibm-is-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance"
  attribute = ["boot_volume.snapshot", "network_attachments.virtual_network_interface.id", "network_attachments.virtual_network_interface.resource_group", "network_interfaces.subnet", "primary_network_attachment.virtual_network_interface.id", "primary_network_attachment.virtual_network_interface.resource_group", "primary_network_interface.subnet"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.78.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.78.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.0/ibm/service/vpc/resource_ibm_is_instance.go"]

  examples    = [{ before = { boot_volume = [{ snapshot = 1 }] }, after = { boot_volume = [{ snapshot = 2 }] } }]
  look_alikes = [{ before = { boot_volume = [{ snapshot = 1 }] } }]
}

rule "ibm-is-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_instance"
  attribute = ["dedicated_host", "dedicated_host_group", "profile"]
  when      = !surely(vercmp(provider_version, "1.58.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.58.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.58.0/ibm/service/vpc/resource_ibm_is_instance.go"]

  examples    = [{ before = { dedicated_host = 1 }, after = { dedicated_host = 2 }, replace = ["dedicated_host"] }]
  look_alikes = [{ before = { dedicated_host = 1 }, after = { dedicated_host = 2 } }]
}

rule "ibm-is-instance-network-interfaces-name-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance"
  attribute = ["network_interfaces.name", "network_interfaces.security_groups", "primary_network_interface.name", "primary_network_interface.security_groups"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.1.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.1.0/ibm/resource_ibm_is_instance.go"]

  examples    = [{ provider_version = "1.1.0", before = { network_interfaces = [{ name = 1 }] }, after = { network_interfaces = [{ name = 2 }] } }]
  look_alikes = [{ before = { network_interfaces = [{ name = 1 }] }, after = { network_interfaces = [{ name = 2 }] } }]
}

rule "ibm-is-instance-volume-prototypes-volume-source-snapshot-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance"
  attribute = "volume_prototypes.volume_source_snapshot"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.81.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.81.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance.go"]

  examples    = [{ before = { volume_prototypes = [{ volume_source_snapshot = 1 }] }, after = { volume_prototypes = [{ volume_source_snapshot = 2 }] } }]
  look_alikes = [{ before = { volume_prototypes = [{ volume_source_snapshot = 1 }] } }]
}

rule "ibm-is-instance-volumes-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance"
  attribute = "volumes"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "0.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.17.0/ibm/resource_ibm_is_instance.go"]

  examples    = [{ provider_version = "0.17.0", before = { volumes = 1 }, after = { volumes = 2 } }]
  look_alikes = [{ before = { volumes = 1 }, after = { volumes = 2 } }]
}

rule "ibm-is-instance-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_instance_group"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "1.14.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.14.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.14.0/ibm/resource_ibm_is_instance_group.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ibm-is-instance-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_group"
  attribute = "resource_group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.12.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_instance_group.go"]

  examples    = [{ provider_version = "1.12.0", before = { resource_group = 1 }, after = { resource_group = 2 } }]
  look_alikes = [{ before = { resource_group = 1 }, after = { resource_group = 2 } }]
}

rule "ibm-is-instance-group-manager-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_group_manager"
  attribute = "instance_group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.12.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_instance_group_manager.go"]

  examples    = [{ provider_version = "1.12.0", before = { instance_group = 1 }, after = { instance_group = 2 } }]
  look_alikes = [{ before = { instance_group = 1 }, after = { instance_group = 2 } }]
}

rule "ibm-is-instance-group-manager-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_group_manager"
  attribute = "manager_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.27.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.27.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.27.1/ibm/resource_ibm_is_instance_group_manager.go"]

  examples    = [{ before = { manager_type = 1 }, after = { manager_type = 2 } }]
  look_alikes = [{ before = { manager_type = 1 } }]
}

rule "ibm-is-instance-group-manager-action-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_group_manager_action"
  attribute = ["instance_group", "instance_group_manager"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.27.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.27.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance_group_manager_action.go"]

  examples    = [{ before = { instance_group = 1 }, after = { instance_group = 2 } }]
  look_alikes = [{ before = { instance_group = 1 } }]
}

rule "ibm-is-instance-group-manager-action-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_group_manager_action"
  attribute = "target_manager"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.27.1") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_instance_group_manager_action.go"]

  examples    = [{ provider_version = "1.27.1", before = { target_manager = 1 }, after = { target_manager = 2 } }]
  look_alikes = [{ before = { target_manager = 1 }, after = { target_manager = 2 } }]
}

rule "ibm-is-instance-group-manager-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_group_manager_policy"
  attribute = ["instance_group", "instance_group_manager", "policy_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.12.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_instance_group_manager_policy.go"]

  examples    = [{ provider_version = "1.12.0", before = { instance_group = 1 }, after = { instance_group = 2 } }]
  look_alikes = [{ before = { instance_group = 1 }, after = { instance_group = 2 } }]
}

rule "ibm-is-instance-network-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_network_attachment"
  attribute = ["virtual_network_interface.id", "virtual_network_interface.resource_group"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.78.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.78.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.0/ibm/service/vpc/resource_ibm_is_instance_network_attachment.go"]

  examples    = [{ before = { virtual_network_interface = [{ id = 1 }] }, after = { virtual_network_interface = [{ id = 2 }] } }]
  look_alikes = [{ before = { virtual_network_interface = [{ id = 1 }] } }]
}

rule "ibm-is-instance-network-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_network_attachment"
  attribute = "virtual_network_interface.primary_ip.address"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance_network_attachment.go"]

  examples    = [{ before = { virtual_network_interface = [{ primary_ip = [{ address = 1 }] }] }, after = { virtual_network_interface = [{ primary_ip = [{ address = 2 }] }] } }]
  look_alikes = [{ before = { virtual_network_interface = [{ primary_ip = [{ address = 1 }] }] } }]
}

rule "ibm-is-instance-template-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_template"
  attribute = "boot_volume.name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.12.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_instance_template.go"]

  examples    = [{ provider_version = "1.12.0", before = { boot_volume = [{ name = 1 }] }, after = { boot_volume = [{ name = 2 }] } }]
  look_alikes = [{ before = { boot_volume = [{ name = 1 }] }, after = { boot_volume = [{ name = 2 }] } }]
}

rule "ibm-is-instance-template-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_template"
  attribute = ["boot_volume.profile", "boot_volume.size"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.78.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.78.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.0/ibm/service/vpc/resource_ibm_is_instance_template.go"]

  examples    = [{ before = { boot_volume = [{ profile = 1 }] }, after = { boot_volume = [{ profile = 2 }] } }]
  look_alikes = [{ before = { boot_volume = [{ profile = 1 }] } }]
}

rule "ibm-is-instance-template-network-attachments-name-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_template"
  attribute = ["network_attachments.name", "primary_network_attachment.name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.63.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_instance_template.go"]

  examples    = [{ provider_version = "1.63.0", before = { network_attachments = [{ name = 1 }] }, after = { network_attachments = [{ name = 2 }] } }]
  look_alikes = [{ before = { network_attachments = [{ name = 1 }] }, after = { network_attachments = [{ name = 2 }] } }]
}

rule "ibm-is-instance-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_template"
  attribute = ["network_attachments.virtual_network_interface", "primary_network_attachment.virtual_network_interface.allow_ip_spoofing", "primary_network_attachment.virtual_network_interface.auto_delete", "primary_network_attachment.virtual_network_interface.enable_infrastructure_nat", "primary_network_attachment.virtual_network_interface.id", "primary_network_attachment.virtual_network_interface.ips", "primary_network_attachment.virtual_network_interface.name", "primary_network_attachment.virtual_network_interface.primary_ip", "primary_network_attachment.virtual_network_interface.resource_group"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance_template.go"]

  examples    = [{ before = { network_attachments = [{ virtual_network_interface = 1 }] }, after = { network_attachments = [{ virtual_network_interface = 2 }] } }]
  look_alikes = [{ before = { network_attachments = [{ virtual_network_interface = 1 }] } }]
}

rule "ibm-is-instance-template-primary-network-attachment-virtual-network-interface-protocol-state-filtering-mode-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_instance_template"
  attribute = "primary_network_attachment.virtual_network_interface.protocol_state_filtering_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.67.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.67.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance_template.go"]

  examples    = [{ before = { primary_network_attachment = [{ virtual_network_interface = [{ protocol_state_filtering_mode = 1 }] }] }, after = { primary_network_attachment = [{ virtual_network_interface = [{ protocol_state_filtering_mode = 2 }] }] } }]
  look_alikes = [{ before = { primary_network_attachment = [{ virtual_network_interface = [{ protocol_state_filtering_mode = 1 }] }] } }]
}

rule "ibm-is-instance-volume-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_is_instance_volume_attachment", "ibm_is_volume"]
  attribute = ["capacity", "iops"]
  when      = !surely(vercmp(provider_version, "1.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.33.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.33.0"]

  examples    = [{ before = { capacity = 1 }, after = { capacity = 2 }, replace = ["capacity"] }]
  look_alikes = [{ before = { capacity = 1 }, after = { capacity = 2 } }]
}

rule "ibm-is-lb-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_lb"
  attribute = "profile"
  when      = empty(new) && !surely(vercmp(provider_version, "1.16.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.16.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.16.0/ibm/resource_ibm_is_lb.go"]

  examples    = [{ before = { profile = 1 }, after = { profile = null }, replace = ["profile"] }]
  look_alikes = [{ before = { profile = 1 }, after = { profile = 2 }, replace = ["profile"] }]
}

rule "ibm-is-lb-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_lb"
  attribute = "subnets"
  when      = !surely(vercmp(provider_version, "1.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.46.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.46.0/ibm/service/vpc/resource_ibm_is_lb.go"]

  examples    = [{ before = { subnets = 1 }, after = { subnets = 2 }, replace = ["subnets"] }]
  look_alikes = [{ before = { subnets = 1 }, after = { subnets = 2 } }]
}

rule "ibm-is-lb-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_lb"
  attribute = "subnets"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "1.38.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.38.1/ibm/resource_ibm_is_lb.go"]

  examples    = [{ provider_version = "0.17.0", before = { subnets = 1 }, after = { subnets = 2 } }]
  look_alikes = [{ before = { subnets = 1 }, after = { subnets = 2 } }]
}

rule "ibm-is-lb-listener-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_lb_listener_policy"
  attribute = "rules"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.5.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_lb_listener_policy.go"]

  examples    = [{ provider_version = "1.5.0", before = { rules = 1 }, after = { rules = 2 } }]
  look_alikes = [{ before = { rules = 1 }, after = { rules = 2 } }]
}

rule "ibm-is-network-acl-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_is_network_acl_rule", "ibm_is_security_group_rule"]
  attribute = "protocol"
  when      = !surely(vercmp(provider_version, "2.2.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.2.2 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.2.2"]

  examples    = [{ before = { protocol = 1 }, after = { protocol = 2 }, replace = ["protocol"] }]
  look_alikes = [{ before = { protocol = 1 }, after = { protocol = 2 } }]
}

rule "ibm-is-private-path-service-gateway-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_private_path_service_gateway"
  attribute = "service_endpoints"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.71.3") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_private_path_service_gateway.go"]

  examples    = [{ provider_version = "1.71.3", before = { service_endpoints = 1 }, after = { service_endpoints = 2 } }]
  look_alikes = [{ before = { service_endpoints = 1 }, after = { service_endpoints = 2 } }]
}

rule "ibm-is-private-path-service-gateway-revoke-account-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_private_path_service_gateway_revoke_account"
  attribute = "account"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.71.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.71.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_private_path_service_gateway_revoke_account.go"]

  examples    = [{ before = { account = 1 }, after = { account = 2 } }]
  look_alikes = [{ before = { account = 1 } }]
}

rule "ibm-is-public-gateway-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_public_gateway"
  attribute = "floating_ip"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.17.0") >= 0 && vercmp(provider_version, "1.76.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/vpc/resource_ibm_is_public_gateway.go"]

  examples    = [{ provider_version = "0.17.0", before = { floating_ip = 1 }, after = { floating_ip = 2 } }]
  look_alikes = [{ before = { floating_ip = 1 }, after = { floating_ip = 2 } }]
}

rule "ibm-is-reservation-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_reservation"
  attribute = "resource_group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.63.0") >= 0 && vercmp(provider_version, "1.76.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/vpc/resource_ibm_is_reservation.go"]

  examples    = [{ provider_version = "1.63.0", before = { resource_group = 1 }, after = { resource_group = 2 } }]
  look_alikes = [{ before = { resource_group = 1 }, after = { resource_group = 2 } }]
}

rule "ibm-is-reservation-activate-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_is_reservation_activate"
  attribute = "resource_group"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_reservation_activate.go"]

  examples    = [{ before = { resource_group = 1 }, after = { resource_group = 2 } }]
  look_alikes = [{ before = { resource_group = 1 } }]
}

fact "ibm-is-share-set-later" {
  resource  = "ibm_is_share"
  attribute = "allowed_transit_encryption_modes"
  unordered = true
  why       = "The order has no meaning: provider 1.83.0 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.83.0/ibm/service/vpc/resource_ibm_is_share.go"]
}

rule "ibm-is-share-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share"
  attribute = "mount_targets.transit_encryption"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.56.2") >= 0 && vercmp(provider_version, "1.82.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.82.0/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ provider_version = "1.56.2", before = { mount_targets = [{ transit_encryption = 1 }] }, after = { mount_targets = [{ transit_encryption = 2 }] } }]
  look_alikes = [{ before = { mount_targets = [{ transit_encryption = 1 }] }, after = { mount_targets = [{ transit_encryption = 2 }] } }]
}

rule "ibm-is-share-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share"
  attribute = ["mount_targets.virtual_network_interface.primary_ip.address", "replica_share.mount_targets.virtual_network_interface.primary_ip.address"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.56.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.56.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ before = { mount_targets = [{ virtual_network_interface = [{ primary_ip = [{ address = 1 }] }] }] }, after = { mount_targets = [{ virtual_network_interface = [{ primary_ip = [{ address = 2 }] }] }] } }]
  look_alikes = [{ before = { mount_targets = [{ virtual_network_interface = [{ primary_ip = [{ address = 1 }] }] }] } }]
}

rule "ibm-is-share-mount-targets-virtual-network-interface-resource-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share"
  attribute = ["mount_targets.virtual_network_interface.resource_group", "replica_share.mount_targets.virtual_network_interface.resource_group"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.56.2") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ provider_version = "1.56.2", before = { mount_targets = [{ virtual_network_interface = [{ resource_group = 1 }] }] }, after = { mount_targets = [{ virtual_network_interface = [{ resource_group = 2 }] }] } }]
  look_alikes = [{ before = { mount_targets = [{ virtual_network_interface = [{ resource_group = 1 }] }] }, after = { mount_targets = [{ virtual_network_interface = [{ resource_group = 2 }] }] } }]
}

rule "ibm-is-share-mount-targets-vpc-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share"
  attribute = ["mount_targets.vpc", "replica_share.mount_targets.vpc"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.52.1") >= 0 && vercmp(provider_version, "1.82.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.82.0/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ provider_version = "1.52.1", before = { mount_targets = [{ vpc = 1 }] }, after = { mount_targets = [{ vpc = 2 }] } }]
  look_alikes = [{ before = { mount_targets = [{ vpc = 1 }] }, after = { mount_targets = [{ vpc = 2 }] } }]
}

rule "ibm-is-share-replica-share-mount-targets-transit-encryption-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share"
  attribute = "replica_share.mount_targets.transit_encryption"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.67.1") >= 0 && vercmp(provider_version, "1.82.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.82.0/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ provider_version = "1.67.1", before = { replica_share = [{ mount_targets = [{ transit_encryption = 1 }] }] }, after = { replica_share = [{ mount_targets = [{ transit_encryption = 2 }] }] } }]
  look_alikes = [{ before = { replica_share = [{ mount_targets = [{ transit_encryption = 1 }] }] }, after = { replica_share = [{ mount_targets = [{ transit_encryption = 2 }] }] } }]
}

rule "ibm-is-share-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_share"
  attribute = ["replica_share.replication_cron_spec", "replica_share.zone", "replication_cron_spec", "zone"]
  when      = !surely(vercmp(provider_version, "1.83.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.83.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.83.0/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ before = { replica_share = [{ replication_cron_spec = 1 }] }, after = { replica_share = [{ replication_cron_spec = 2 }] }, replace = ["replica_share.replication_cron_spec"] }]
  look_alikes = [{ before = { replica_share = [{ replication_cron_spec = 1 }] }, after = { replica_share = [{ replication_cron_spec = 2 }] } }]
}

rule "ibm-is-share-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_share"
  attribute = "source_share"
  when      = empty(new) && !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.62.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/vpc/resource_ibm_is_share.go"]

  examples    = [{ before = { source_share = 1 }, after = { source_share = null }, replace = ["source_share"] }]
  look_alikes = [{ before = { source_share = 1 }, after = { source_share = 2 }, replace = ["source_share"] }]
}

rule "ibm-is-share-delete-accessor-binding-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share_delete_accessor_binding"
  attribute = ["accessor_binding", "share"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.68.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.68.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_share_delete_accessor_binding.go"]

  examples    = [{ before = { accessor_binding = 1 }, after = { accessor_binding = 2 } }]
  look_alikes = [{ before = { accessor_binding = 1 } }]
}

rule "ibm-is-share-mount-target-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share_mount_target"
  attribute = "access_protocol"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.83.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.83.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_share_mount_target.go"]

  examples    = [{ before = { access_protocol = 1 }, after = { access_protocol = 2 } }]
  look_alikes = [{ before = { access_protocol = 1 } }]
}

rule "ibm-is-share-mount-target-virtual-network-interface-resource-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share_mount_target"
  attribute = "virtual_network_interface.resource_group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.56.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.56.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_share_mount_target.go"]

  examples    = [{ before = { virtual_network_interface = [{ resource_group = 1 }] }, after = { virtual_network_interface = [{ resource_group = 2 }] } }]
  look_alikes = [{ before = { virtual_network_interface = [{ resource_group = 1 }] } }]
}

rule "ibm-is-share-mount-target-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_share_mount_target"
  attribute = "vpc"
  when      = !surely(vercmp(provider_version, "1.79.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.79.2 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.79.2/ibm/service/vpc/resource_ibm_is_share_mount_target.go"]

  examples    = [{ before = { vpc = 1 }, after = { vpc = 2 }, replace = ["vpc"] }]
  look_alikes = [{ before = { vpc = 1 }, after = { vpc = 2 } }]
}

rule "ibm-is-share-mount-target-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share_mount_target"
  attribute = "vpc"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.56.2") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_share_mount_target.go"]

  examples    = [{ provider_version = "1.56.2", before = { vpc = 1 }, after = { vpc = 2 } }]
  look_alikes = [{ before = { vpc = 1 }, after = { vpc = 2 } }]
}

rule "ibm-is-share-target-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_share_target"
  attribute = ["virtual_network_interface.resource_group", "vpc"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.56.2") < 0 || vercmp(provider_version, "1.56") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.56.2 to 1.56.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.56.2/ibm/service/vpc/resource_ibm_is_share_target.go"]

  examples    = [{ before = { virtual_network_interface = [{ resource_group = 1 }] }, after = { virtual_network_interface = [{ resource_group = 2 }] } }]
  look_alikes = [{ before = { virtual_network_interface = [{ resource_group = 1 }] } }]
}

rule "ibm-is-snapshot-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_snapshot"
  attribute = "encryption_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.56.2") >= 0 && vercmp(provider_version, "1.76.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/vpc/resource_ibm_is_snapshot.go"]

  examples    = [{ provider_version = "1.56.2", before = { encryption_key = 1 }, after = { encryption_key = 2 } }]
  look_alikes = [{ before = { encryption_key = 1 }, after = { encryption_key = 2 } }]
}

rule "ibm-is-snapshot-consistency-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_snapshot_consistency_group"
  attribute = ["snapshots.name", "snapshots.tags"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.62.0") >= 0 && vercmp(provider_version, "1.76.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/vpc/resource_ibm_is_snapshot_consistency_group.go"]

  examples    = [{ provider_version = "1.62.0", before = { snapshots = [{ name = 1 }] }, after = { snapshots = [{ name = 2 }] } }]
  look_alikes = [{ before = { snapshots = [{ name = 1 }] }, after = { snapshots = [{ name = 2 }] } }]
}

rule "ibm-is-ssh-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_ssh_key"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.56.2") >= 0 && vercmp(provider_version, "1.76.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/vpc/resource_ibm_is_ssh_key.go"]

  examples    = [{ provider_version = "1.56.2", before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "ibm-is-subnet-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_subnet"
  attribute = "routing_table"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.71.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.71.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.71.3/ibm/service/vpc/resource_ibm_is_subnet.go"]

  examples    = [{ before = { routing_table = 1 }, after = { routing_table = 2 } }]
  look_alikes = [{ before = { routing_table = 1 } }]
}

rule "ibm-is-subnet-reserved-ip-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_subnet_reserved_ip"
  attribute = "target"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.25.0") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_subnet_reserved_ip.go"]

  examples    = [{ provider_version = "1.25.0", before = { target = 1 }, after = { target = 2 } }]
  look_alikes = [{ before = { target = 1 }, after = { target = 2 } }]
}

rule "ibm-is-subnet-reserved-ip-patch-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_subnet_reserved_ip_patch"
  attribute = "reserved_ip"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.69.2") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_subnet_reserved_ip_patch.go"]

  examples    = [{ provider_version = "1.69.2", before = { reserved_ip = 1 }, after = { reserved_ip = 2 } }]
  look_alikes = [{ before = { reserved_ip = 1 }, after = { reserved_ip = 2 } }]
}

rule "ibm-is-virtual-endpoint-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_virtual_endpoint_gateway"
  attribute = ["ips", "target.resource_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.18.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.18.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_virtual_endpoint_gateway.go"]

  examples    = [{ before = { ips = 1 }, after = { ips = 2 } }]
  look_alikes = [{ before = { ips = 1 } }]
}

rule "ibm-is-virtual-endpoint-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_virtual_endpoint_gateway"
  attribute = "target.name"
  when      = empty(new) && !surely(vercmp(provider_version, "1.71.3") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.71.3 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.71.3/ibm/service/vpc/resource_ibm_is_virtual_endpoint_gateway.go"]

  examples    = [{ before = { target = [{ name = 1 }] }, after = { target = [{ name = null }] }, replace = ["target.name"] }]
  look_alikes = [{ before = { target = [{ name = 1 }] }, after = { target = [{ name = 2 }] }, replace = ["target.name"] }]
}

rule "ibm-is-virtual-endpoint-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_virtual_endpoint_gateway"
  attribute = "target.name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.20.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.20.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.20.1/ibm/resource_ibm_is_virtual_endpoint_gateway.go"]

  examples    = [{ before = { target = [{ name = 1 }] }, after = { target = [{ name = 2 }] } }]
  look_alikes = [{ before = { target = [{ name = 1 }] } }]
}

rule "ibm-is-virtual-network-interface-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_virtual_network_interface"
  attribute = "primary_ip.address"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_virtual_network_interface.go"]

  examples    = [{ before = { primary_ip = [{ address = 1 }] }, after = { primary_ip = [{ address = 2 }] } }]
  look_alikes = [{ before = { primary_ip = [{ address = 1 }] } }]
}

rule "ibm-is-virtual-network-interface-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_virtual_network_interface"
  attribute = "resource_group"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.78.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.78.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.0/ibm/service/vpc/resource_ibm_is_virtual_network_interface.go"]

  examples    = [{ before = { resource_group = 1 }, after = { resource_group = 2 } }]
  look_alikes = [{ before = { resource_group = 1 } }]
}

rule "ibm-is-vpc-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpc"
  attribute = "address_prefix_management"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.33.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.33.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.33.0/ibm/resource_ibm_is_vpc.go"]

  examples    = [{ before = { address_prefix_management = 1 }, after = { address_prefix_management = 2 } }]
  look_alikes = [{ before = { address_prefix_management = 1 } }]
}

rule "ibm-is-vpc-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpc"
  attribute = "dns.resolver.dns_binding_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.62.0") >= 0 && vercmp(provider_version, "1.73.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.73.0/ibm/service/vpc/resource_ibm_is_vpc.go"]

  examples    = [{ provider_version = "1.62.0", before = { dns = [{ resolver = [{ dns_binding_name = 1 }] }] }, after = { dns = [{ resolver = [{ dns_binding_name = 2 }] }] } }]
  look_alikes = [{ before = { dns = [{ resolver = [{ dns_binding_name = 1 }] }] }, after = { dns = [{ resolver = [{ dns_binding_name = 2 }] }] } }]
}

rule "ibm-is-vpc-address-prefix-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpc_address_prefix"
  attribute = "cidr"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.7.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.7.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.7.0/ibm/resource_ibm_is_vpc_address_prefix.go"]

  examples    = [{ before = { cidr = 1 }, after = { cidr = 2 } }]
  look_alikes = [{ before = { cidr = 1 } }]
}

rule "ibm-is-vpc-dns-resolution-binding-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpc_dns_resolution_binding"
  attribute = ["name", "vpc.href", "vpc.id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.58.0") >= 0 && vercmp(provider_version, "1.76.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.76.3/ibm/service/vpc/resource_ibm_is_vpc_dns_resolution_binding.go"]

  examples    = [{ provider_version = "1.58.0", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ibm-is-vpc-dns-resolution-binding-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpc_dns_resolution_binding"
  attribute = "vpc_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.58.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.58.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_vpc_dns_resolution_binding.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "ibm-is-vpc-routing-table-route-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_vpc_routing_table_route"
  attribute = "next_hop"
  when      = !surely(vercmp(provider_version, "1.53.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.53.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.53.0/ibm/service/vpc/resource_ibm_is_vpc_routing_table_route.go"]

  examples    = [{ before = { next_hop = 1 }, after = { next_hop = 2 }, replace = ["next_hop"] }]
  look_alikes = [{ before = { next_hop = 1 }, after = { next_hop = 2 } }]
}

rule "ibm-is-vpn-gateway-connection-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpn_gateway_connection"
  attribute = "local"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.67.1") >= 0 && vercmp(provider_version, "1.73.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.73.0/ibm/service/vpc/resource_ibm_is_vpn_gateway_connections.go"]

  examples    = [{ provider_version = "1.67.1", before = { local = 1 }, after = { local = 2 } }]
  look_alikes = [{ before = { local = 1 }, after = { local = 2 } }]
}

rule "ibm-is-vpn-gateway-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_is_vpn_gateway_connection"
  attribute = ["local_cidrs", "peer_cidrs"]
  when      = !surely(vercmp(provider_version, "1.79.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.79.2 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.79.2/ibm/service/vpc/resource_ibm_is_vpn_gateway_connections.go"]

  examples    = [{ before = { local_cidrs = 1 }, after = { local_cidrs = 2 }, replace = ["local_cidrs"] }]
  look_alikes = [{ before = { local_cidrs = 1 }, after = { local_cidrs = 2 } }]
}

rule "ibm-is-vpn-gateway-connection-local-cidrs-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_is_vpn_gateway_connection"
  attribute = ["local_cidrs", "peer_cidrs"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.67.1") >= 0 && vercmp(provider_version, "1.78.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.78.4/ibm/service/vpc/resource_ibm_is_vpn_gateway_connections.go"]

  examples    = [{ provider_version = "1.67.1", before = { local_cidrs = 1 }, after = { local_cidrs = 2 } }]
  look_alikes = [{ before = { local_cidrs = 1 }, after = { local_cidrs = 2 } }]
}

rule "ibm-kms-key-policies-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_kms_key_policies"
  attribute = "key_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.30.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.30.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kms/resource_ibm_kms_key_policies.go"]

  examples    = [{ before = { key_id = 1 }, after = { key_id = 2 } }]
  look_alikes = [{ before = { key_id = 1 } }]
}

rule "ibm-kms-kmip-adapter-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["ibm_kms_kmip_adapter", "ibm_kms_kmip_client_cert"]
  attribute = "endpoint_type"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { endpoint_type = 1 }, after = { endpoint_type = 2 } }]
  look_alikes = [{ before = { endpoint_type = 1 } }]
}

rule "ibm-kp-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_kp_key"
  attribute = "payload"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.6") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.6 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kms/resource_ibm_kp_key.go"]

  examples    = [{ before = { payload = 1 }, after = { payload = 2 } }]
  look_alikes = [{ before = { payload = 1 } }]
}

rule "ibm-lbaas-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_lbaas"
  attribute = "use_system_public_ip_pool"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.19.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.19.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_lbaas.go"]

  examples    = [{ before = { use_system_public_ip_pool = 1 }, after = { use_system_public_ip_pool = 2 } }]
  look_alikes = [{ before = { use_system_public_ip_pool = 1 } }]
}

rule "ibm-lbaas-health-monitor-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_lbaas_health_monitor"
  attribute = ["port", "protocol"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("interval") && !changed("max_retries") && !changed("timeout") && !changed("url_path")
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only together with a change to `interval` or `max_retries` or `timeout` or `url_path`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_lbaas_health_monitor.go"]

  examples    = [{ before = { port = 1 }, after = { port = 2 } }]
  look_alikes = [{ before = { port = 1 } }]
}

fact "ibm-logs-alert-set-later" {
  resource  = "ibm_logs_alert"
  attribute = "meta_labels"
  unordered = true
  why       = "The order has no meaning: provider 1.81.0 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.81.0/ibm/service/logs/resource_ibm_logs_alert.go"]
}

rule "ibm-logs-dashboard-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_logs_dashboard"
  attribute = "href"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("absolute_time_frame") && !changed("annotations") && !changed("description") && !changed("false") && !changed("filters") && !changed("five_minutes") && !changed("folder_id") && !changed("folder_path") && !changed("layout") && !changed("name") && !changed("relative_time_frame") && !changed("two_minutes") && !changed("variables")
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only together with a change to `absolute_time_frame` or `annotations` or `description` or `false` or `filters` or `five_minutes` or `folder_id` or `folder_path` or `layout` or `name` or `relative_time_frame` or `two_minutes` or `variables`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/logs/resource_ibm_logs_dashboard.go"]

  examples    = [{ before = { href = 1 }, after = { href = 2 } }]
  look_alikes = [{ before = { href = 1 } }]
}

rule "ibm-logs-enrichment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_logs_enrichment"
  attribute = "enrichment_type.custom_enrichment"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.67.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.67.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/logs/resource_ibm_logs_enrichment.go"]

  examples    = [{ before = { enrichment_type = [{ custom_enrichment = 1 }] }, after = { enrichment_type = [{ custom_enrichment = 2 }] } }]
  look_alikes = [{ before = { enrichment_type = [{ custom_enrichment = 1 }] } }]
}

rule "ibm-mqcloud-application-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_mqcloud_application"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "1.82.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.82.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.82.0/ibm/service/mqcloud/resource_ibm_mqcloud_application.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ibm-mqcloud-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_mqcloud_user"
  attribute = ["email", "name"]
  when      = !surely(vercmp(provider_version, "1.82.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.82.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.82.0/ibm/service/mqcloud/resource_ibm_mqcloud_user.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 }, replace = ["email"] }]
  look_alikes = [{ before = { email = 1 }, after = { email = 2 } }]
}

rule "ibm-org-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_org"
  attribute = "org_quota_definition_guid"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/cloudfoundry/resource_ibm_org.go"]

  examples    = [{ before = { org_quota_definition_guid = 1 }, after = { org_quota_definition_guid = 2 } }]
  look_alikes = [{ before = { org_quota_definition_guid = 1 } }]
}

rule "ibm-pdr-managedr-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_pdr_managedr"
  attribute = ["guid", "location_id", "machine_type", "orchestrator_ha", "orchestrator_location_type", "orchestrator_name", "orchestrator_password", "orchestrator_workspace_id", "proxy_ip", "region_id", "resource_instance", "secret", "secret_group", "ssh_key_name", "standby_machine_type", "standby_orchestrator_name", "standby_orchestrator_workspace_id", "standby_tier", "tenant_name", "tier"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.2.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.2.2 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.2.2/ibm/service/drautomationservice/resource_ibm_pdr_managedr.go"]

  examples    = [{ before = { guid = 1 }, after = { guid = null }, replace = ["guid"] }]
  look_alikes = [{ before = { guid = 1 }, after = { guid = 2 }, replace = ["guid"] }]
}

rule "ibm-pdr-validate-apikey-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_pdr_validate_apikey"
  attribute = "api_key"
  when      = !surely(vercmp(provider_version, "1.87.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.87.3 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.87.3/ibm/service/drautomationservice/resource_ibm_pdr_validate_apikey.go"]

  examples    = [{ before = { api_key = 1 }, after = { api_key = 2 }, replace = ["api_key"] }]
  look_alikes = [{ before = { api_key = 1 }, after = { api_key = 2 } }]
}

rule "ibm-pi-console-language-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["ibm_pi_console_language", "ibm_pi_instance_snapshot", "ibm_pi_key", "ibm_pi_network", "ibm_pi_snapshot", "ibm_pi_volume", "ibm_pi_volume_group"]
  attribute = "pi_cloud_instance_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.81.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.81.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.81.0"]

  examples    = [{ before = { pi_cloud_instance_id = 1 }, after = { pi_cloud_instance_id = 2 } }]
  look_alikes = [{ before = { pi_cloud_instance_id = 1 } }]
}

rule "ibm-pi-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_instance"
  attribute = ["pi_deployment_type", "pi_sap_deployment_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.63.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.63.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.63.0/ibm/service/power/resource_ibm_pi_instance.go"]

  examples    = [{ before = { pi_deployment_type = 1 }, after = { pi_deployment_type = 2 } }]
  look_alikes = [{ before = { pi_deployment_type = 1 } }]
}

rule "ibm-pi-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_instance"
  attribute = "pi_image_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.69.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.69.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_instance.go"]

  examples    = [{ before = { pi_image_id = 1 }, after = { pi_image_id = 2 } }]
  look_alikes = [{ before = { pi_image_id = 1 } }]
}

rule "ibm-pi-instance-pi-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_instance"
  attribute = "pi_network"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.64.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.64.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_instance.go"]

  examples    = [{ before = { pi_network = 1 }, after = { pi_network = 2 } }]
  look_alikes = [{ before = { pi_network = 1 } }]
}

rule "ibm-pi-instance-pi-storage-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_instance"
  attribute = "pi_storage_pool"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.36.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.36.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_instance.go"]

  examples    = [{ before = { pi_storage_pool = 1 }, after = { pi_storage_pool = 2 } }]
  look_alikes = [{ before = { pi_storage_pool = 1 } }]
}

rule "ibm-pi-instance-snapshot-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_instance_snapshot"
  attribute = "pi_instance_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_instance_snapshot.go"]

  examples    = [{ before = { pi_instance_name = 1 }, after = { pi_instance_name = 2 } }]
  look_alikes = [{ before = { pi_instance_name = 1 } }]
}

rule "ibm-pi-instance-vpmem-volumes-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_pi_instance_vpmem_volumes"
  attribute = ["pi_vpmem_volumes.name", "pi_vpmem_volumes.size"]
  when      = action == "update" && known(new) && vercmp(provider_version, "1.87.3") >= 0 && vercmp(provider_version, "2.3.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.3.0/ibm/service/power/resource_ibm_pi_instance_vpmem_volumes.go"]

  examples    = [{ provider_version = "1.87.3", before = { pi_vpmem_volumes = [{ name = 1 }] }, after = { pi_vpmem_volumes = [{ name = 2 }] } }]
  look_alikes = [{ before = { pi_vpmem_volumes = [{ name = 1 }] }, after = { pi_vpmem_volumes = [{ name = 2 }] } }]
}

rule "ibm-pi-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_key"
  attribute = ["pi_key_name", "pi_ssh_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.44.3") >= 0 && vercmp(provider_version, "1.79.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.79.2/ibm/service/power/resource_ibm_pi_key.go"]

  examples    = [{ provider_version = "1.44.3", before = { pi_key_name = 1 }, after = { pi_key_name = 2 } }]
  look_alikes = [{ before = { pi_key_name = 1 }, after = { pi_key_name = 2 } }]
}

rule "ibm-pi-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_network"
  attribute = ["pi_cidr", "pi_network_mtu"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_network.go"]

  examples    = [{ before = { pi_cidr = 1 }, after = { pi_cidr = 2 } }]
  look_alikes = [{ before = { pi_cidr = 1 } }]
}

rule "ibm-pi-network-pi-network-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_network"
  attribute = "pi_network_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.75.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("pi_advertise") && !changed("pi_arp_broadcast") && !changed("pi_dns") && !changed("pi_enable_dhcp") && !changed("pi_gateway") && !changed("pi_ipaddress_range") && !changed("pi_network_name")
  title     = "The change to `${attribute}` does not take effect: providers 1.75.0 to 2.5.0 send it only together with a change to `pi_advertise` or `pi_arp_broadcast` or `pi_dns` or `pi_enable_dhcp` or `pi_gateway` or `pi_ipaddress_range` or `pi_network_name`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_network.go"]

  examples    = [{ before = { pi_network_type = 1 }, after = { pi_network_type = 2 } }]
  look_alikes = [{ before = { pi_network_type = 1 } }]
}

rule "ibm-pi-network-peer-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_network_peer"
  attribute = "pi_cloud_instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.83.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.83.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_network_peer.go"]

  examples    = [{ before = { pi_cloud_instance_id = 1 }, after = { pi_cloud_instance_id = 2 } }]
  look_alikes = [{ before = { pi_cloud_instance_id = 1 } }]
}

rule "ibm-pi-network-security-group-member-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_pi_network_security_group_member"
  attribute = "rules"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_network_security_group_member.go"]

  examples    = [{ before = { rules = 1 }, after = { rules = 2 } }]
  look_alikes = [{ before = { rules = 1 } }]
}

rule "ibm-pi-network-security-group-rule-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_pi_network_security_group_rule"
  attribute = ["pi_destination_port.maximum", "pi_destination_port.minimum", "pi_destination_ports.maximum", "pi_destination_ports.minimum", "pi_protocol.icmp_type", "pi_protocol.tcp_flags", "pi_protocol.type", "pi_remote.id", "pi_remote.type", "pi_source_port.maximum", "pi_source_port.minimum", "pi_source_ports.maximum", "pi_source_ports.minimum"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_network_security_group_rule.go"]

  examples    = [{ before = { pi_destination_port = [{ maximum = 1 }] }, after = { pi_destination_port = [{ maximum = 2 }] } }]
  look_alikes = [{ before = { pi_destination_port = [{ maximum = 1 }] } }]
}

rule "ibm-pi-placement-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_placement_group"
  attribute = ["pi_cloud_instance_id", "pi_placement_group_name", "pi_placement_group_policy"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.81.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.81.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.81.0/ibm/service/power/resource_ibm_pi_placement_group.go"]

  examples    = [{ before = { pi_cloud_instance_id = 1 }, after = { pi_cloud_instance_id = 2 } }]
  look_alikes = [{ before = { pi_cloud_instance_id = 1 } }]
}

rule "ibm-pi-shared-processor-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_shared_processor_pool"
  attribute = ["pi_cloud_instance_id", "pi_shared_processor_pool_host_group"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.73.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.73.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.73.0/ibm/service/power/resource_ibm_pi_shared_processor_pool.go"]

  examples    = [{ before = { pi_cloud_instance_id = 1 }, after = { pi_cloud_instance_id = 2 } }]
  look_alikes = [{ before = { pi_cloud_instance_id = 1 } }]
}

rule "ibm-pi-snapshot-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_snapshot"
  attribute = "pi_instance_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_snapshot.go"]

  examples    = [{ before = { pi_instance_name = 1 }, after = { pi_instance_name = 2 } }]
  look_alikes = [{ before = { pi_instance_name = 1 } }]
}

rule "ibm-pi-volume-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_volume"
  attribute = "pi_volume_pool"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.66.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.66.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_volume.go"]

  examples    = [{ before = { pi_volume_pool = 1 }, after = { pi_volume_pool = 2 } }]
  look_alikes = [{ before = { pi_volume_pool = 1 } }]
}

rule "ibm-pi-volume-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_pi_volume_group"
  attribute = "pi_volume_group_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.48.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.48.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_volume_group.go"]

  examples    = [{ before = { pi_volume_group_name = 1 }, after = { pi_volume_group_name = 2 } }]
  look_alikes = [{ before = { pi_volume_group_name = 1 } }]
}

rule "ibm-pi-volume-group-action-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_pi_volume_group_action"
  attribute = ["pi_volume_group_action.reset.status", "pi_volume_group_action.start.source", "pi_volume_group_action.stop.access"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_volume_group_action.go"]

  examples    = [{ before = { pi_volume_group_action = [{ reset = [{ status = 1 }] }] }, after = { pi_volume_group_action = [{ reset = [{ status = 2 }] }] } }]
  look_alikes = [{ before = { pi_volume_group_action = [{ reset = [{ status = 1 }] }] } }]
}

rule "ibm-pi-volume-onboarding-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ibm_pi_volume_onboarding"
  attribute = ["pi_description", "pi_onboarding_volumes.pi_auxiliary_volumes", "pi_onboarding_volumes.pi_source_crn"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_volume_onboarding.go"]

  examples    = [{ before = { pi_description = 1 }, after = { pi_description = 2 } }]
  look_alikes = [{ before = { pi_description = 1 } }]
}

rule "ibm-project-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_project_instance"
  attribute = ["location", "resource_group"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.54.0") < 0 || vercmp(provider_version, "1.59") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.54.0 to 1.59.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.59.0/ibm/service/project/resource_ibm_project_instance.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "ibm-resource-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_resource_instance"
  attribute = "parameters"
  when      = !surely(vercmp(provider_version, "1.14.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.14.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.14.0/ibm/resource_ibm_resource_instance.go"]

  examples    = [{ before = { parameters = 1 }, after = { parameters = 2 }, replace = ["parameters"] }]
  look_alikes = [{ before = { parameters = 1 }, after = { parameters = 2 } }]
}

rule "ibm-resource-key-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_resource_key"
  attribute = "role"
  when      = empty(new) && !surely(vercmp(provider_version, "1.66.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.66.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.66.0/ibm/service/resourcecontroller/resource_ibm_resource_key.go"]

  examples    = [{ before = { role = 1 }, after = { role = null }, replace = ["role"] }]
  look_alikes = [{ before = { role = 1 }, after = { role = 2 }, replace = ["role"] }]
}

rule "ibm-resource-key-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_resource_key"
  attribute = "role"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.22.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.22.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.22.0/ibm/resource_ibm_resource_key.go"]

  examples    = [{ before = { role = 1 }, after = { role = 2 } }]
  look_alikes = [{ before = { role = 1 } }]
}

rule "ibm-resource-tag-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_resource_tag"
  attribute = "resource_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.39.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.39.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/globaltagging/resource_ibm_resource_tag.go"]

  examples    = [{ before = { resource_id = 1 }, after = { resource_id = 2 } }]
  look_alikes = [{ before = { resource_id = 1 } }]
}

rule "ibm-resource-tag-resource-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_resource_tag"
  attribute = "resource_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.47.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.47.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/globaltagging/resource_ibm_resource_tag.go"]

  examples    = [{ before = { resource_type = 1 }, after = { resource_type = 2 } }]
  look_alikes = [{ before = { resource_type = 1 } }]
}

rule "ibm-satellite-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_cluster"
  attribute = ["host_labels", "pod_subnet", "service_subnet"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.27.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.27.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_cluster.go"]

  examples    = [{ before = { host_labels = 1 }, after = { host_labels = 2 } }]
  look_alikes = [{ before = { host_labels = 1 } }]
}

rule "ibm-satellite-cluster-operating-system-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ibm_satellite_cluster", "ibm_satellite_cluster_worker_pool"]
  attribute = "operating_system"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.47.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.47.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0"]

  examples    = [{ before = { operating_system = 1 }, after = { operating_system = 2 } }]
  look_alikes = [{ before = { operating_system = 1 } }]
}

rule "ibm-satellite-cluster-worker-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_cluster_worker_pool"
  attribute = ["flavor", "isolation"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.27.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.27.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_cluster_worker_pool.go"]

  examples    = [{ before = { flavor = 1 }, after = { flavor = 2 } }]
  look_alikes = [{ before = { flavor = 1 } }]
}

rule "ibm-satellite-cluster-worker-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_cluster_worker_pool"
  attribute = "host_labels"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.48.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.48.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.48.0/ibm/service/satellite/resource_ibm_satellite_cluster_worker_pool.go"]

  examples    = [{ before = { host_labels = 1 }, after = { host_labels = 2 } }]
  look_alikes = [{ before = { host_labels = 1 } }]
}

rule "ibm-satellite-cluster-worker-pool-name-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_cluster_worker_pool"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.27.1") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("worker_count") && !changed("zones")
  title     = "The change to `${attribute}` does not take effect: providers 1.27.1 to 2.5.0 send it only together with a change to `worker_count` or `zones`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_cluster_worker_pool.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ibm-satellite-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_endpoint"
  attribute = "connection_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.33.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.33.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_endpoint.go"]

  examples    = [{ before = { connection_type = 1 }, after = { connection_type = 2 } }]
  look_alikes = [{ before = { connection_type = 1 } }]
}

rule "ibm-satellite-host-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_host"
  attribute = ["location", "worker_pool", "zone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.22.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.22.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_host.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "ibm-satellite-location-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_location"
  attribute = ["capabilities", "physical_address"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.68.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.68.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_location.go"]

  examples    = [{ before = { capabilities = 1 }, after = { capabilities = 2 } }]
  look_alikes = [{ before = { capabilities = 1 } }]
}

rule "ibm-satellite-location-coreos-enabled-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_location"
  attribute = "coreos_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.44.3") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.44.3 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_location.go"]

  examples    = [{ before = { coreos_enabled = 1 }, after = { coreos_enabled = 2 } }]
  look_alikes = [{ before = { coreos_enabled = 1 } }]
}

rule "ibm-satellite-location-description-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_location"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.22.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.22.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_location.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "ibm-satellite-location-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_satellite_location"
  attribute = ["pod_subnet", "service_subnet"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.63.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.63.0 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.63.0/ibm/service/satellite/resource_ibm_satellite_location.go"]

  examples    = [{ before = { pod_subnet = 1 }, after = { pod_subnet = null }, replace = ["pod_subnet"] }]
  look_alikes = [{ before = { pod_subnet = 1 }, after = { pod_subnet = 2 }, replace = ["pod_subnet"] }]
}

rule "ibm-satellite-location-pod-subnet-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_location"
  attribute = ["pod_subnet", "service_subnet"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.63.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.63.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_location.go"]

  examples    = [{ before = { pod_subnet = 1 }, after = { pod_subnet = 2 } }]
  look_alikes = [{ before = { pod_subnet = 1 } }]
}

rule "ibm-satellite-storage-assignment-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_satellite_storage_assignment"
  attribute = ["cluster", "config"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.58.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.58.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/satellite/resource_ibm_satellite_storage_assignment.go"]

  examples    = [{ before = { cluster = 1 }, after = { cluster = 2 } }]
  look_alikes = [{ before = { cluster = 1 } }]
}

rule "ibm-scc-control-library-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_control_library"
  attribute = ["control_library_type", "latest"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.58.0") < 0 || vercmp(provider_version, "2.5") > 0) && !changed("control_library")
  title     = "The change to `${attribute}` does not take effect: providers 1.58.0 to 2.5.0 send it only together with a change to `control_library`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/scc/resource_ibm_scc_control_library.go"]

  examples    = [{ before = { control_library_type = 1 }, after = { control_library_type = 2 } }]
  look_alikes = [{ before = { control_library_type = 1 } }]
}

rule "ibm-scc-posture-collector-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_posture_collector"
  attribute = ["is_public", "managed_by", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.38.1") < 0 || vercmp(provider_version, "1.52") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.38.1 to 1.52.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.52.1/ibm/service/scc/resource_ibm_scc_posture_collector.go"]

  examples    = [{ before = { is_public = 1 }, after = { is_public = 2 } }]
  look_alikes = [{ before = { is_public = 1 } }]
}

rule "ibm-scc-posture-credential-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_posture_credential"
  attribute = "display_fields"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.38.1") < 0 || vercmp(provider_version, "1.55") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.38.1 to 1.55.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.55.0/ibm/service/scc/resource_ibm_scc_posture_credential.go"]

  examples    = [{ before = { display_fields = 1 }, after = { display_fields = 2 } }]
  look_alikes = [{ before = { display_fields = 1 } }]
}

rule "ibm-scc-posture-scope-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_posture_scope"
  attribute = "collector_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.41.1") < 0 || vercmp(provider_version, "1.55") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.41.1 to 1.55.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.55.0/ibm/service/scc/resource_ibm_scc_posture_scope.go"]

  examples    = [{ before = { collector_ids = 1 }, after = { collector_ids = 2 } }]
  look_alikes = [{ before = { collector_ids = 1 } }]
}

rule "ibm-scc-posture-scope-credential-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_posture_scope"
  attribute = ["credential_id", "credential_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.38.1") < 0 || vercmp(provider_version, "1.55") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.38.1 to 1.55.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.55.0/ibm/service/scc/resource_ibm_scc_posture_scope.go"]

  examples    = [{ before = { credential_id = 1 }, after = { credential_id = 2 } }]
  look_alikes = [{ before = { credential_id = 1 } }]
}

rule "ibm-scc-profile-attachment-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_profile_attachment"
  attribute = "attachment_parameters"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.58.0") >= 0 && vercmp(provider_version, "1.63.0") <= 0 && !changed("attachment_item")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `attachment_item`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.63.0/ibm/service/scc/resource_ibm_scc_profile_attachment.go"]

  examples    = [{ provider_version = "1.58.0", before = { attachment_parameters = 1 }, after = { attachment_parameters = 2 } }]
  look_alikes = [{ before = { attachment_parameters = 1 }, after = { attachment_parameters = 2 } }]
}

fact "ibm-scc-profile-attachment-set-later" {
  resource  = "ibm_scc_profile_attachment"
  attribute = "attachment_parameters"
  unordered = true
  why       = "The order has no meaning: provider 1.64.2 keeps this list as a set."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.64.2/ibm/service/scc/resource_ibm_scc_profile_attachment.go"]
}

rule "ibm-scc-profile-attachment-status-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_scc_profile_attachment"
  attribute = "status"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.58.0") >= 0 && vercmp(provider_version, "1.68.1") <= 0 && !changed("attachment_item")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `attachment_item`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.68.1/ibm/service/scc/resource_ibm_scc_profile_attachment.go"]

  examples    = [{ provider_version = "1.58.0", before = { status = 1 }, after = { status = 2 } }]
  look_alikes = [{ before = { status = 1 }, after = { status = 2 } }]
}

rule "ibm-schematics-agent-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_schematics_agent"
  attribute = ["agent_inputs.metadata", "agent_inputs.name", "agent_inputs.use_default", "agent_inputs.value", "user_state.state"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.62.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.62.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/schematics/resource_ibm_schematics_agent.go"]

  examples    = [{ before = { agent_inputs = [{ metadata = 1 }] }, after = { agent_inputs = [{ metadata = 2 }] } }]
  look_alikes = [{ before = { agent_inputs = [{ metadata = 1 }] } }]
}

rule "ibm-schematics-agent-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_schematics_agent"
  attribute = "resource_group"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.62.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/schematics/resource_ibm_schematics_agent.go"]

  examples    = [{ before = { resource_group = 1 }, after = { resource_group = 2 } }]
  look_alikes = [{ before = { resource_group = 1 } }]
}

rule "ibm-schematics-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_schematics_policy"
  attribute = "location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.62.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/schematics/resource_ibm_schematics_policy.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "ibm-schematics-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_schematics_policy"
  attribute = "scoped_resources.id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.59.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.59.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/schematics/resource_ibm_schematics_policy.go"]

  examples    = [{ before = { scoped_resources = [{ id = 1 }] }, after = { scoped_resources = [{ id = 2 }] } }]
  look_alikes = [{ before = { scoped_resources = [{ id = 1 }] } }]
}

rule "ibm-schematics-workspace-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_schematics_workspace"
  attribute = ["applied_shareddata_ids", "location", "resource_group", "template_ref"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.22.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.22.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/schematics/resource_ibm_schematics_workspace.go"]

  examples    = [{ before = { applied_shareddata_ids = 1 }, after = { applied_shareddata_ids = 2 } }]
  look_alikes = [{ before = { applied_shareddata_ids = 1 } }]
}

rule "ibm-security-group-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_security_group_rule"
  attribute = "remote_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_securitygroup_rule.go"]

  examples    = [{ before = { remote_group_id = 1 }, after = { remote_group_id = 2 } }]
  look_alikes = [{ before = { remote_group_id = 1 } }]
}

rule "ibm-sm-arbitrary-secret-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_sm_arbitrary_secret"
  attribute = "expiration_date"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.51.0") >= 0 && vercmp(provider_version, "1.53.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.53.0/ibm/service/secretsmanager/resource_ibm_sm_arbitrary_secret.go"]

  examples    = [{ provider_version = "1.51.0", before = { expiration_date = 1 }, after = { expiration_date = 2 } }]
  look_alikes = [{ before = { expiration_date = 1 }, after = { expiration_date = 2 } }]
}

rule "ibm-sm-arbitrary-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_sm_arbitrary_secret"
  attribute = "payload"
  when      = !surely(vercmp(provider_version, "1.53.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.53.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.53.0/ibm/service/secretsmanager/resource_ibm_sm_arbitrary_secret.go"]

  examples    = [{ before = { payload = 1 }, after = { payload = 2 }, replace = ["payload"] }]
  look_alikes = [{ before = { payload = 1 }, after = { payload = 2 } }]
}

rule "ibm-sm-custom-credentials-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_sm_custom_credentials_configuration"
  attribute = ["code_engine.job_name", "code_engine.project_id", "code_engine.region"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.79.2") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.79.2 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/secretsmanager/resource_ibm_sm_custom_credentials_configuration.go"]

  examples    = [{ before = { code_engine = [{ job_name = 1 }] }, after = { code_engine = [{ job_name = 2 }] } }]
  look_alikes = [{ before = { code_engine = [{ job_name = 1 }] } }]
}

rule "ibm-sm-en-registration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ibm_sm_en_registration"
  attribute = ["event_notifications_instance_crn", "event_notifications_source_description", "event_notifications_source_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.55.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.55.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.55.0/ibm/service/secretsmanager/resource_ibm_sm_en_registration.go"]

  examples    = [{ before = { event_notifications_instance_crn = 1 }, after = { event_notifications_instance_crn = 2 } }]
  look_alikes = [{ before = { event_notifications_instance_crn = 1 } }]
}

rule "ibm-sm-iam-credentials-secret-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_sm_iam_credentials_secret"
  attribute = "reuse_api_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.52.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.52.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/secretsmanager/resource_ibm_sm_iam_credentials_secret.go"]

  examples    = [{ before = { reuse_api_key = 1 }, after = { reuse_api_key = 2 } }]
  look_alikes = [{ before = { reuse_api_key = 1 } }]
}

rule "ibm-sm-iam-credentials-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_sm_iam_credentials_secret", "ibm_sm_private_certificate", "ibm_sm_public_certificate"]
  attribute = "version_custom_metadata"
  when      = !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.62.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.62.0"]

  examples    = [{ before = { version_custom_metadata = 1 }, after = { version_custom_metadata = 2 }, replace = ["version_custom_metadata"] }]
  look_alikes = [{ before = { version_custom_metadata = 1 }, after = { version_custom_metadata = 2 } }]
}

rule "ibm-sm-imported-certificate-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_sm_imported_certificate"
  attribute = ["certificate", "intermediate", "private_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.51.0") >= 0 && vercmp(provider_version, "1.52.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.52.1/ibm/service/secretsmanager/resource_ibm_sm_imported_certificate.go"]

  examples    = [{ provider_version = "1.51.0", before = { certificate = 1 }, after = { certificate = 2 } }]
  look_alikes = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
}

rule "ibm-sm-kv-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_sm_kv_secret"
  attribute = ["data", "version_custom_metadata"]
  when      = !surely(vercmp(provider_version, "1.53.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.53.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.53.0/ibm/service/secretsmanager/resource_ibm_sm_kv_secret.go"]

  examples    = [{ before = { data = 1 }, after = { data = 2 }, replace = ["data"] }]
  look_alikes = [{ before = { data = 1 }, after = { data = 2 } }]
}

rule "ibm-sm-private-certificate-configuration-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_sm_private_certificate_configuration_template"
  attribute = "certificate_authority"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.51.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.51.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/secretsmanager/resource_ibm_sm_private_certificate_configuration_template.go"]

  examples    = [{ before = { certificate_authority = 1 }, after = { certificate_authority = 2 } }]
  look_alikes = [{ before = { certificate_authority = 1 } }]
}

rule "ibm-sm-username-password-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_sm_username_password_secret"
  attribute = ["expiration_date", "password", "version_custom_metadata"]
  when      = !surely(vercmp(provider_version, "1.62.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.62.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/secretsmanager/resource_ibm_sm_username_password_secret.go"]

  examples    = [{ before = { expiration_date = 1 }, after = { expiration_date = 2 }, replace = ["expiration_date"] }]
  look_alikes = [{ before = { expiration_date = 1 }, after = { expiration_date = 2 } }]
}

rule "ibm-ssl-certificate-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_ssl_certificate"
  attribute = ["certificate_signing_request", "order_approver_email_address", "organization_information", "server_count", "server_type", "ssl_type", "technical_contact", "validity_months"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.17.0") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.17.0 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_ssl_certificate.go"]

  examples    = [{ before = { certificate_signing_request = 1 }, after = { certificate_signing_request = 2 } }]
  look_alikes = [{ before = { certificate_signing_request = 1 } }]
}

rule "ibm-storage-block-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["ibm_storage_block", "ibm_storage_file"]
  attribute = ["capacity", "iops"]
  when      = !surely(vercmp(provider_version, "0.21.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.21.0 plans an update in place."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v0.21.0"]

  examples    = [{ before = { capacity = 1 }, after = { capacity = 2 }, replace = ["capacity"] }]
  look_alikes = [{ before = { capacity = 1 }, after = { capacity = 2 } }]
}

rule "ibm-tg-connection-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ibm_tg_connection"
  attribute = "network_account_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.20.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.20.1 keeps that value."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.20.1/ibm/resource_ibm_tg_gateway_connection.go"]

  examples    = [{ before = { network_account_id = 1 }, after = { network_account_id = null }, replace = ["network_account_id"] }]
  look_alikes = [{ before = { network_account_id = 1 }, after = { network_account_id = 2 }, replace = ["network_account_id"] }]
}

rule "ibm-tg-connection-prefix-filter-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_tg_connection_prefix_filter"
  attribute = "connection_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.41.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.41.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/transitgateway/resource_ibm_tg_gateway_connection_prefix_filter.go"]

  examples    = [{ before = { connection_id = 1 }, after = { connection_id = 2 } }]
  look_alikes = [{ before = { connection_id = 1 } }]
}

rule "ibm-tg-connection-rgre-tunnel-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_tg_connection_rgre_tunnel"
  attribute = "remote_bgp_asn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.67.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.67.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/transitgateway/resource_ibm_tg_gateway_connection_tunnel.go"]

  examples    = [{ before = { remote_bgp_asn = 1 }, after = { remote_bgp_asn = 2 } }]
  look_alikes = [{ before = { remote_bgp_asn = 1 } }]
}

rule "ibm-tg-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_tg_gateway"
  attribute = "resource_group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.1") < 0 || vercmp(provider_version, "2.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.1 to 2.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/transitgateway/resource_ibm_tg_gateway.go"]

  examples    = [{ before = { resource_group = 1 }, after = { resource_group = 2 } }]
  look_alikes = [{ before = { resource_group = 1 } }]
}

rule "ibm-vmaas-vdc-not-sent" {
  kind      = "hidden-impact"
  resource  = "ibm_vmaas_vdc"
  attribute = ["director_site", "name", "rhel_byol", "windows_byol"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.66.0") >= 0 && vercmp(provider_version, "1.73.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.73.0/ibm/service/vmware/resource_ibm_vmaas_vdc.go"]

  examples    = [{ provider_version = "1.66.0", before = { director_site = 1 }, after = { director_site = 2 } }]
  look_alikes = [{ before = { director_site = 1 }, after = { director_site = 2 } }]
}
