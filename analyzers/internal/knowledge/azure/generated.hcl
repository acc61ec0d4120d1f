# Generated from the source of hashicorp/terraform-provider-azurerm 1.29.0 to 5.2.0. Do not edit: see ../generate/README.md.

rule "azurerm-ai-foundry-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_ai_foundry"
  attribute = ["encryption.key_id", "encryption.user_assigned_identity_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/machinelearning/ai_foundry_resource.go"]

  examples    = [{ before = { encryption = [{ key_id = 1 }] }, after = { encryption = [{ key_id = 2 }] } }]
  look_alikes = [{ before = { encryption = [{ key_id = 1 }] } }]
}

fact "azurerm-analysis-services-server-set-later" {
  resource  = "azurerm_analysis_services_server"
  attribute = "ipv4_firewall_rule"
  unordered = true
  why       = "The order has no meaning: provider 2.3.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.3.0/azurerm/internal/services/analysisservices/analysis_services_server_resource.go"]
}

rule "azurerm-api-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_api_connection"
  attribute = ["display_name", "parameter_values"]
  when      = !surely(vercmp(provider_version, "4.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.25.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.25.0/internal/services/connections/api_connection_resource.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "azurerm-api-management-logger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_api_management_logger"
  attribute = "resource_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.25.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.25.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.25.0/internal/services/apimanagement/api_management_logger_resource.go"]

  examples    = [{ before = { resource_id = 1 }, after = { resource_id = 2 } }]
  look_alikes = [{ before = { resource_id = 1 } }]
}

rule "azurerm-app-configuration-feature-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_app_configuration_feature"
  attribute = ["percentage_filter_value", "targeting_filter", "timewindow_filter"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.83.0") >= 0 && vercmp(provider_version, "3.71.0") <= 0 && !changed("description") && !changed("enabled") && !changed("locked") && !changed("tags")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `description` or `enabled` or `locked` or `tags`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.71.0/internal/services/appconfiguration/app_configuration_feature_resource.go"]

  examples    = [{ provider_version = "2.83.0", before = { percentage_filter_value = 1 }, after = { percentage_filter_value = 2 } }]
  look_alikes = [{ before = { percentage_filter_value = 1 }, after = { percentage_filter_value = 2 } }]
}

rule "azurerm-app-service-environment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_app_service_environment"
  attribute = "internal_load_balancing_mode"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.16.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.16.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.16.0/azurerm/internal/services/web/app_service_environment_resource.go"]

  examples    = [{ before = { internal_load_balancing_mode = 1 }, after = { internal_load_balancing_mode = 2 } }]
  look_alikes = [{ before = { internal_load_balancing_mode = 1 } }]
}

rule "azurerm-app-service-environment-v3-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_app_service_environment_v3"
  attribute = "allow_new_private_endpoint_connections"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.74.0") >= 0 && vercmp(provider_version, "2.87.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.87.0/internal/services/web/app_service_environment_v3_resource.go"]

  examples    = [{ provider_version = "2.74.0", before = { allow_new_private_endpoint_connections = 1 }, after = { allow_new_private_endpoint_connections = 2 } }]
  look_alikes = [{ before = { allow_new_private_endpoint_connections = 1 }, after = { allow_new_private_endpoint_connections = 2 } }]
}

rule "azurerm-app-service-public-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_app_service_public_certificate"
  attribute = "certificate_location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.33.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.33.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.33.0/internal/services/web/app_service_public_certificate_resource.go"]

  examples    = [{ before = { certificate_location = 1 }, after = { certificate_location = 2 } }]
  look_alikes = [{ before = { certificate_location = 1 } }]
}

rule "azurerm-application-insights-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_application_insights"
  attribute = "workspace_id"
  when      = !surely(vercmp(provider_version, "3.50.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.50.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.50.0/internal/services/applicationinsights/application_insights_resource.go"]

  examples    = [{ before = { workspace_id = 1 }, after = { workspace_id = 2 }, replace = ["workspace_id"] }]
  look_alikes = [{ before = { workspace_id = 1 }, after = { workspace_id = 2 } }]
}

rule "azurerm-automation-job-schedule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_automation_job_schedule"
  attribute = "job_schedule_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.12.0/internal/services/automation/automation_job_schedule_resource.go"]

  examples    = [{ before = { job_schedule_id = 1 }, after = { job_schedule_id = 2 } }]
  look_alikes = [{ before = { job_schedule_id = 1 } }]
}

rule "azurerm-automation-source-control-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_automation_source_control"
  attribute = ["repository_url", "source_control_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.25.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.25.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/automation/automation_source_control_resource.go"]

  examples    = [{ before = { repository_url = 1 }, after = { repository_url = 2 } }]
  look_alikes = [{ before = { repository_url = 1 } }]
}

rule "azurerm-automation-watcher-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_automation_watcher"
  attribute = ["description", "script_run_on"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.25.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.25.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/automation/automation_watcher_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "azurerm-automation-webhook-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_automation_webhook"
  attribute = "runbook_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.71.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.71.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/automation/automation_webhook_resource.go"]

  examples    = [{ before = { runbook_name = 1 }, after = { runbook_name = 2 } }]
  look_alikes = [{ before = { runbook_name = 1 } }]
}

rule "azurerm-bastion-host-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_bastion_host"
  attribute = ["ip_configuration.name", "ip_configuration.public_ip_address_id", "ip_configuration.subnet_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.61.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.61.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.61.0/azurerm/internal/services/network/bastion_host_resource.go"]

  examples    = [{ before = { ip_configuration = [{ name = 1 }] }, after = { ip_configuration = [{ name = 2 }] } }]
  look_alikes = [{ before = { ip_configuration = [{ name = 1 }] } }]
}

rule "azurerm-bastion-host-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_bastion_host"
  attribute = "kerberos_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.106.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.106.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/bastion_host_resource.go"]

  examples    = [{ before = { kerberos_enabled = 1 }, after = { kerberos_enabled = 2 } }]
  look_alikes = [{ before = { kerberos_enabled = 1 } }]
}

rule "azurerm-batch-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_batch_account"
  attribute = "public_network_access_enabled"
  when      = !surely(vercmp(provider_version, "3.63.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.63.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.63.0/internal/services/batch/batch_account_resource.go"]

  examples    = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 }, replace = ["public_network_access_enabled"] }]
  look_alikes = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 } }]
}

rule "azurerm-batch-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_batch_pool"
  attribute = "data_disks"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.25.0") >= 0 && vercmp(provider_version, "4.27.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.27.0/internal/services/batch/batch_pool_resource.go"]

  examples    = [{ provider_version = "3.25.0", before = { data_disks = 1 }, after = { data_disks = 2 } }]
  look_alikes = [{ before = { data_disks = 1 }, after = { data_disks = 2 } }]
}

rule "azurerm-batch-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_batch_pool"
  attribute = ["disk_encryption", "inter_node_communication", "license_type", "node_placement", "os_disk_placement", "windows"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.25.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.25.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/batch/batch_pool_resource.go"]

  examples    = [{ before = { disk_encryption = 1 }, after = { disk_encryption = 2 } }]
  look_alikes = [{ before = { disk_encryption = 1 } }]
}

rule "azurerm-batch-pool-network-configuration-public-address-provisioning-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_batch_pool"
  attribute = "network_configuration.public_address_provisioning_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.45.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.45.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/batch/batch_pool_resource.go"]

  examples    = [{ before = { network_configuration = [{ public_address_provisioning_type = 1 }] }, after = { network_configuration = [{ public_address_provisioning_type = 2 }] } }]
  look_alikes = [{ before = { network_configuration = [{ public_address_provisioning_type = 1 }] } }]
}

rule "azurerm-batch-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_batch_pool"
  attribute = "storage_image_reference.id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.32.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.32.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.32.1/azurerm/resource_arm_batch_pool.go"]

  examples    = [{ before = { storage_image_reference = [{ id = 1 }] }, after = { storage_image_reference = [{ id = 2 }] } }]
  look_alikes = [{ before = { storage_image_reference = [{ id = 1 }] } }]
}

rule "azurerm-bot-channel-directline-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["azurerm_bot_channel_directline", "azurerm_bot_channel_ms_teams", "azurerm_bot_channel_slack", "azurerm_bot_connection"]
  attribute = "bot_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.41.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.41.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v2.41.0"]

  examples    = [{ before = { bot_name = 1 }, after = { bot_name = 2 } }]
  look_alikes = [{ before = { bot_name = 1 } }]
}

rule "azurerm-bot-service-azure-bot-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_bot_service_azure_bot"
  attribute = "cmk_key_vault_key_url"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.66.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.66.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/bot/bot_service_azure_bot_resource.go"]

  examples    = [{ before = { cmk_key_vault_key_url = 1 }, after = { cmk_key_vault_key_url = 2 } }]
  look_alikes = [{ before = { cmk_key_vault_key_url = 1 } }]
}

rule "azurerm-cdn-frontdoor-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cdn_frontdoor_profile"
  attribute = "response_timeout_seconds"
  when      = !surely(vercmp(provider_version, "3.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.33.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.33.0/internal/services/cdn/cdn_frontdoor_profile_resource.go"]

  examples    = [{ before = { response_timeout_seconds = 1 }, after = { response_timeout_seconds = 2 }, replace = ["response_timeout_seconds"] }]
  look_alikes = [{ before = { response_timeout_seconds = 1 }, after = { response_timeout_seconds = 2 } }]
}

fact "azurerm-cdn-frontdoor-route-set-later" {
  resource  = "azurerm_cdn_frontdoor_route"
  attribute = "cdn_frontdoor_rule_set_ids"
  unordered = true
  why       = "The order has no meaning: provider 3.29.1 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.29.1/internal/services/cdn/cdn_frontdoor_route_resource.go"]
}

rule "azurerm-cdn-frontdoor-security-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cdn_frontdoor_security_policy"
  attribute = "security_policies.firewall.association.domain"
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.46.0/internal/services/cdn/cdn_frontdoor_security_policy_resource.go"]

  examples    = [{ before = { security_policies = [{ firewall = [{ association = [{ domain = 1 }] }] }] }, after = { security_policies = [{ firewall = [{ association = [{ domain = 2 }] }] }] }, replace = ["security_policies.firewall.association.domain"] }]
  look_alikes = [{ before = { security_policies = [{ firewall = [{ association = [{ domain = 1 }] }] }] }, after = { security_policies = [{ firewall = [{ association = [{ domain = 2 }] }] }] } }]
}

rule "azurerm-cognitive-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cognitive_deployment"
  attribute = ["rai_policy_name", "sku.capacity", "version_upgrade_option"]
  when      = !surely(vercmp(provider_version, "3.94.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.94.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.94.0/internal/services/cognitive/cognitive_deployment_resource.go"]

  examples    = [{ before = { rai_policy_name = 1 }, after = { rai_policy_name = 2 }, replace = ["rai_policy_name"] }]
  look_alikes = [{ before = { rai_policy_name = 1 }, after = { rai_policy_name = 2 } }]
}

rule "azurerm-communication-service-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_communication_service"
  attribute = "data_location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.2.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.2.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/communication/communication_service_resource.go"]

  examples    = [{ before = { data_location = 1 }, after = { data_location = 2 } }]
  look_alikes = [{ before = { data_location = 1 } }]
}

rule "azurerm-container-app-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_container_app_environment"
  attribute = "log_analytics_workspace_id"
  when      = !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.8.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/containerapps/container_app_environment_resource.go"]

  examples    = [{ before = { log_analytics_workspace_id = 1 }, after = { log_analytics_workspace_id = 2 }, replace = ["log_analytics_workspace_id"] }]
  look_alikes = [{ before = { log_analytics_workspace_id = 1 }, after = { log_analytics_workspace_id = 2 } }]
}

rule "azurerm-container-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_container_group"
  attribute = "dns_name_label_reuse_policy"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.25.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.25.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.25.0/internal/services/containers/container_group_resource.go"]

  examples    = [{ before = { dns_name_label_reuse_policy = 1 }, after = { dns_name_label_reuse_policy = 2 } }]
  look_alikes = [{ before = { dns_name_label_reuse_policy = 1 } }]
}

rule "azurerm-container-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_container_group"
  attribute = "key_vault_user_assigned_identity_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.75.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.75.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/container_group_resource.go"]

  examples    = [{ before = { key_vault_user_assigned_identity_id = 1 }, after = { key_vault_user_assigned_identity_id = 2 } }]
  look_alikes = [{ before = { key_vault_user_assigned_identity_id = 1 } }]
}

rule "azurerm-container-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_container_group"
  attribute = "network_profile_id"
  when      = empty(new) && !surely(vercmp(provider_version, "3.29.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.29.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.29.1/internal/services/containers/container_group_resource.go"]

  examples    = [{ before = { network_profile_id = 1 }, after = { network_profile_id = null }, replace = ["network_profile_id"] }]
  look_alikes = [{ before = { network_profile_id = 1 }, after = { network_profile_id = 2 }, replace = ["network_profile_id"] }]
}

rule "azurerm-container-registry-token-password-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_container_registry_token_password"
  attribute = ["password1.expiry", "password2.expiry"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.33.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.33.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.33.0/internal/services/containers/container_registry_token_password_resource.go"]

  examples    = [{ before = { password1 = [{ expiry = 1 }] }, after = { password1 = [{ expiry = 2 }] } }]
  look_alikes = [{ before = { password1 = [{ expiry = 1 }] } }]
}

rule "azurerm-cosmosdb-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cosmosdb_account"
  attribute = "mongo_server_version"
  when      = !surely(vercmp(provider_version, "2.83.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.83.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.83.0/internal/services/cosmos/cosmosdb_account_resource.go"]

  examples    = [{ before = { mongo_server_version = 1 }, after = { mongo_server_version = 2 }, replace = ["mongo_server_version"] }]
  look_alikes = [{ before = { mongo_server_version = 1 }, after = { mongo_server_version = 2 } }]
}

rule "azurerm-cosmosdb-cassandra-datacenter-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_cosmosdb_cassandra_datacenter"
  attribute = ["availability_zones_enabled", "disk_count"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.87.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.87.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/cosmos/cosmosdb_cassandra_datacenter_resource.go"]

  examples    = [{ before = { availability_zones_enabled = 1 }, after = { availability_zones_enabled = 2 } }]
  look_alikes = [{ before = { availability_zones_enabled = 1 } }]
}

rule "azurerm-cosmosdb-cassandra-datacenter-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_cosmosdb_cassandra_datacenter"
  attribute = "sku_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.87.0") >= 0 && vercmp(provider_version, "3.71.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.71.0/internal/services/cosmos/cosmosdb_cassandra_datacenter_resource.go"]

  examples    = [{ provider_version = "2.87.0", before = { sku_name = 1 }, after = { sku_name = 2 } }]
  look_alikes = [{ before = { sku_name = 1 }, after = { sku_name = 2 } }]
}

rule "azurerm-cosmosdb-cassandra-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_cosmosdb_cassandra_table"
  attribute = "schema"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.74.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.74.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/cosmos/cosmosdb_cassandra_table_resource.go"]

  examples    = [{ before = { schema = 1 }, after = { schema = 2 } }]
  look_alikes = [{ before = { schema = 1 } }]
}

rule "azurerm-cosmosdb-gremlin-graph-never-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_cosmosdb_gremlin_graph", "azurerm_cosmosdb_sql_container"]
  attribute = ["conflict_resolution_policy.conflict_resolution_path", "conflict_resolution_policy.conflict_resolution_procedure", "conflict_resolution_policy.mode"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.57.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.57.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { conflict_resolution_policy = [{ conflict_resolution_path = 1 }] }, after = { conflict_resolution_policy = [{ conflict_resolution_path = 2 }] } }]
  look_alikes = [{ before = { conflict_resolution_policy = [{ conflict_resolution_path = 1 }] } }]
}

rule "azurerm-cost-management-scheduled-action-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_cost_management_scheduled_action"
  attribute = "email_address_sender"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.54.0") >= 0 && vercmp(provider_version, "3.67.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.67.0/internal/services/costmanagement/scheduled_action_resource.go"]

  examples    = [{ provider_version = "3.54.0", before = { email_address_sender = 1 }, after = { email_address_sender = 2 } }]
  look_alikes = [{ before = { email_address_sender = 1 }, after = { email_address_sender = 2 } }]
}

rule "azurerm-dashboard-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_dashboard"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.0.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.0.2/internal/services/portal/legacy_dashboard_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "azurerm-dashboard-grafana-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_dashboard_grafana"
  attribute = "grafana_major_version"
  when      = !surely(vercmp(provider_version, "4.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.27.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.27.0/internal/services/dashboard/dashboard_grafana_resource.go"]

  examples    = [{ before = { grafana_major_version = 1 }, after = { grafana_major_version = 2 }, replace = ["grafana_major_version"] }]
  look_alikes = [{ before = { grafana_major_version = 1 }, after = { grafana_major_version = 2 } }]
}

rule "azurerm-dashboard-grafana-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_dashboard_grafana"
  attribute = "smtp"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.94.0") >= 0 && vercmp(provider_version, "3.106.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.106.1/internal/services/dashboard/dashboard_grafana_resource.go"]

  examples    = [{ provider_version = "3.94.0", before = { smtp = 1 }, after = { smtp = 2 } }]
  look_alikes = [{ before = { smtp = 1 }, after = { smtp = 2 } }]
}

rule "azurerm-dashboard-grafana-managed-private-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_dashboard_grafana_managed_private_endpoint"
  attribute = "request_message"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.12.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.12.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dashboard/dashboard_grafana_managed_private_endpoint_resource.go"]

  examples    = [{ before = { request_message = 1 }, after = { request_message = 2 } }]
  look_alikes = [{ before = { request_message = 1 } }]
}

rule "azurerm-data-factory-linked-service-sftp-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_data_factory_linked_service_sftp"
  attribute = "private_key_passphrase"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.27.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.27.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/datafactory/data_factory_linked_service_sftp_resource.go"]

  examples    = [{ before = { private_key_passphrase = 1 }, after = { private_key_passphrase = 2 } }]
  look_alikes = [{ before = { private_key_passphrase = 1 } }]
}

rule "azurerm-data-factory-managed-private-endpoint-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_data_factory_managed_private_endpoint"
  attribute = "fqdns"
  when      = empty(new) && !surely(vercmp(provider_version, "3.16.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.16.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.16.0/internal/services/datafactory/data_factory_managed_private_endpoint_resource.go"]

  examples    = [{ before = { fqdns = 1 }, after = { fqdns = null }, replace = ["fqdns"] }]
  look_alikes = [{ before = { fqdns = 1 }, after = { fqdns = 2 }, replace = ["fqdns"] }]
}

rule "azurerm-databricks-workspace-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_databricks_workspace"
  attribute = "access_connector_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.17.0") >= 0 && vercmp(provider_version, "4.66.0") <= 0 && !changed("default_storage_firewall_enabled")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `default_storage_firewall_enabled`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.66.0/internal/services/databricks/databricks_workspace_resource.go"]

  examples    = [{ provider_version = "4.17.0", before = { access_connector_id = 1 }, after = { access_connector_id = 2 } }]
  look_alikes = [{ before = { access_connector_id = 1 }, after = { access_connector_id = 2 } }]
}

rule "azurerm-databricks-workspace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_databricks_workspace"
  attribute = ["custom_parameters.no_public_ip", "custom_parameters.storage_account_sku_name"]
  when      = !surely(vercmp(provider_version, "4.12.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.12.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.12.0/internal/services/databricks/databricks_workspace_resource.go"]

  examples    = [{ before = { custom_parameters = [{ no_public_ip = 1 }] }, after = { custom_parameters = [{ no_public_ip = 2 }] }, replace = ["custom_parameters.no_public_ip"] }]
  look_alikes = [{ before = { custom_parameters = [{ no_public_ip = 1 }] }, after = { custom_parameters = [{ no_public_ip = 2 }] } }]
}

rule "azurerm-datadog-monitor-sso-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_datadog_monitor_sso_configuration"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.45.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.45.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/datadog/datadog_monitor_sso_configuration_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "azurerm-dev-test-linux-virtual-machine-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["azurerm_dev_test_linux_virtual_machine", "azurerm_dev_test_windows_virtual_machine"]
  attribute = "storage_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.83.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.83.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.83.0"]

  examples    = [{ before = { storage_type = 1 }, after = { storage_type = 2 } }]
  look_alikes = [{ before = { storage_type = 1 } }]
}

rule "azurerm-disk-encryption-set-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_disk_encryption_set"
  attribute = "key_vault_key_id"
  when      = !surely(vercmp(provider_version, "5.2.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/disk_encryption_set_resource.go"]

  examples    = [{ before = { key_vault_key_id = 1 }, after = { key_vault_key_id = 2 }, replace = ["key_vault_key_id"] }]
  look_alikes = [{ before = { key_vault_key_id = 1 }, after = { key_vault_key_id = 2 } }]
}

rule "azurerm-dns-a-record-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["azurerm_dns_a_record", "azurerm_dns_aaaa_record", "azurerm_dns_caa_record", "azurerm_dns_cname_record", "azurerm_dns_mx_record", "azurerm_dns_ptr_record", "azurerm_dns_srv_record", "azurerm_dns_txt_record"]
  attribute = "zone_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.20.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.20.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.20.0"]

  examples    = [{ before = { zone_name = 1 }, after = { zone_name = 2 } }]
  look_alikes = [{ before = { zone_name = 1 } }]
}

rule "azurerm-dns-ns-record-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_dns_ns_record"
  attribute = "zone_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.0.0/azurerm/internal/services/dns/resource_arm_dns_ns_record.go"]

  examples    = [{ before = { zone_name = 1 }, after = { zone_name = 2 } }]
  look_alikes = [{ before = { zone_name = 1 } }]
}

rule "azurerm-dynatrace-monitor-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_dynatrace_monitor"
  attribute = "environment_properties"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.38.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.38.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dynatrace/dynatrace_monitor_resource.go"]

  examples    = [{ before = { environment_properties = 1 }, after = { environment_properties = 2 } }]
  look_alikes = [{ before = { environment_properties = 1 } }]
}

rule "azurerm-dynatrace-monitor-plan-billing-cycle-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_dynatrace_monitor"
  attribute = ["plan.billing_cycle", "plan.plan", "plan.usage_type", "user.country", "user.email", "user.first_name", "user.last_name", "user.phone_number"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.12.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.12.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/dynatrace/dynatrace_monitor_resource.go"]

  examples    = [{ before = { plan = [{ billing_cycle = 1 }] }, after = { plan = [{ billing_cycle = 2 }] } }]
  look_alikes = [{ before = { plan = [{ billing_cycle = 1 }] } }]
}

rule "azurerm-dynatrace-tag-rules-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_dynatrace_tag_rules"
  attribute = ["log_rule", "metric_rule"]
  when      = !surely(vercmp(provider_version, "4.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.27.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.27.0/internal/services/dynatrace/dynatrace_tag_rules_resource.go"]

  examples    = [{ before = { log_rule = 1 }, after = { log_rule = 2 }, replace = ["log_rule"] }]
  look_alikes = [{ before = { log_rule = 1 }, after = { log_rule = 2 } }]
}

rule "azurerm-eventhub-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_eventhub"
  attribute = "partition_count"
  when      = !surely(vercmp(provider_version, "3.78.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.78.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.78.0/internal/services/eventhub/eventhub_resource.go"]

  examples    = [{ before = { partition_count = 1 }, after = { partition_count = 2 }, replace = ["partition_count"] }]
  look_alikes = [{ before = { partition_count = 1 }, after = { partition_count = 2 } }]
}

rule "azurerm-eventhub-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_eventhub_cluster"
  attribute = "sku_name"
  when      = !surely(vercmp(provider_version, "3.83.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.83.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.83.0/internal/services/eventhub/eventhub_cluster_resource.go"]

  examples    = [{ before = { sku_name = 1 }, after = { sku_name = 2 }, replace = ["sku_name"] }]
  look_alikes = [{ before = { sku_name = 1 }, after = { sku_name = 2 } }]
}

rule "azurerm-express-route-circuit-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_express_route_circuit"
  attribute = "authorization_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.110.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.110.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/express_route_circuit_resource.go"]

  examples    = [{ before = { authorization_key = 1 }, after = { authorization_key = 2 } }]
  look_alikes = [{ before = { authorization_key = 1 } }]
}

rule "azurerm-express-route-circuit-peering-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_express_route_circuit_peering"
  attribute = "peering_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.110.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.110.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/network/express_route_circuit_peering_resource.go"]

  examples    = [{ before = { peering_type = 1 }, after = { peering_type = 2 } }]
  look_alikes = [{ before = { peering_type = 1 } }]
}

rule "azurerm-extended-custom-location-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_extended_custom_location"
  attribute = "display_name"
  when      = !surely(vercmp(provider_version, "4.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.25.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.25.0/internal/services/extendedlocation/extended_location_custom_location.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "azurerm-federated-identity-credential-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_federated_identity_credential"
  attribute = ["audience", "issuer", "subject"]
  when      = !surely(vercmp(provider_version, "3.94.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.94.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.94.0/internal/services/managedidentity/federated_identity_credential_resource.go"]

  examples    = [{ before = { audience = 1 }, after = { audience = 2 }, replace = ["audience"] }]
  look_alikes = [{ before = { audience = 1 }, after = { audience = 2 } }]
}

rule "azurerm-firewall-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_firewall"
  attribute = "sku_tier"
  when      = !surely(vercmp(provider_version, "3.20.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.20.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.20.0/internal/services/firewall/firewall_resource.go"]

  examples    = [{ before = { sku_tier = 1 }, after = { sku_tier = 2 }, replace = ["sku_tier"] }]
  look_alikes = [{ before = { sku_tier = 1 }, after = { sku_tier = 2 } }]
}

rule "azurerm-function-app-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_function_app"
  attribute = "app_service_plan_id"
  when      = !surely(vercmp(provider_version, "1.36.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.36.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.36.1/azurerm/resource_arm_function_app.go"]

  examples    = [{ before = { app_service_plan_id = 1 }, after = { app_service_plan_id = 2 }, replace = ["app_service_plan_id"] }]
  look_alikes = [{ before = { app_service_plan_id = 1 }, after = { app_service_plan_id = 2 } }]
}

fact "azurerm-function-app-set-later" {
  resource  = "azurerm_function_app"
  attribute = "connection_string"
  unordered = true
  why       = "The order has no meaning: provider 1.42.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.42.0/azurerm/internal/services/web/resource_arm_function_app.go"]
}

rule "azurerm-function-app-flex-consumption-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_function_app_flex_consumption"
  attribute = "instance_memory_in_mb"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.21.1") >= 0 && vercmp(provider_version, "4.42.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.42.0/internal/services/appservice/function_app_flex_consumption_resource.go"]

  examples    = [{ provider_version = "4.21.1", before = { instance_memory_in_mb = 1 }, after = { instance_memory_in_mb = 2 } }]
  look_alikes = [{ before = { instance_memory_in_mb = 1 }, after = { instance_memory_in_mb = 2 } }]
}

rule "azurerm-function-app-flex-consumption-maximum-instance-count-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_function_app_flex_consumption"
  attribute = "maximum_instance_count"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.21.1") >= 0 && vercmp(provider_version, "4.38.1") <= 0 && !changed("always_ready")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `always_ready`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.38.1/internal/services/appservice/function_app_flex_consumption_resource.go"]

  examples    = [{ provider_version = "4.21.1", before = { maximum_instance_count = 1 }, after = { maximum_instance_count = 2 } }]
  look_alikes = [{ before = { maximum_instance_count = 1 }, after = { maximum_instance_count = 2 } }]
}

rule "azurerm-function-app-flex-consumption-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_function_app_flex_consumption"
  attribute = "storage_container_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/function_app_flex_consumption_resource.go"]

  examples    = [{ before = { storage_container_type = 1 }, after = { storage_container_type = 2 } }]
  look_alikes = [{ before = { storage_container_type = 1 } }]
}

rule "azurerm-function-app-function-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_function_app_function"
  attribute = "language"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.0.2") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.0.2 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/function_app_function_resource.go"]

  examples    = [{ before = { language = 1 }, after = { language = 2 } }]
  look_alikes = [{ before = { language = 1 } }]
}

rule "azurerm-hdinsight-hadoop-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_hdinsight_hadoop_cluster", "azurerm_hdinsight_hbase_cluster", "azurerm_hdinsight_interactive_query_cluster", "azurerm_hdinsight_kafka_cluster", "azurerm_hdinsight_spark_cluster"]
  attribute = "compute_isolation"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.29.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.29.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { compute_isolation = 1 }, after = { compute_isolation = 2 } }]
  look_alikes = [{ before = { compute_isolation = 1 } }]
}

rule "azurerm-hdinsight-hadoop-cluster-disk-encryption-never-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_hdinsight_hadoop_cluster", "azurerm_hdinsight_hbase_cluster", "azurerm_hdinsight_interactive_query_cluster", "azurerm_hdinsight_kafka_cluster", "azurerm_hdinsight_spark_cluster"]
  attribute = "disk_encryption"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.25.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.25.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { disk_encryption = 1 }, after = { disk_encryption = 2 } }]
  look_alikes = [{ before = { disk_encryption = 1 } }]
}

rule "azurerm-hdinsight-hadoop-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["azurerm_hdinsight_hadoop_cluster", "azurerm_hdinsight_hbase_cluster", "azurerm_hdinsight_interactive_query_cluster", "azurerm_hdinsight_kafka_cluster", "azurerm_hdinsight_spark_cluster"]
  attribute = "gateway.password"
  when      = !surely(vercmp(provider_version, "2.21.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.21.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v2.21.0"]

  examples    = [{ before = { gateway = [{ password = 1 }] }, after = { gateway = [{ password = 2 }] }, replace = ["gateway.password"] }]
  look_alikes = [{ before = { gateway = [{ password = 1 }] }, after = { gateway = [{ password = 2 }] } }]
}

rule "azurerm-hdinsight-hadoop-cluster-private-link-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_hdinsight_hadoop_cluster", "azurerm_hdinsight_hbase_cluster", "azurerm_hdinsight_interactive_query_cluster", "azurerm_hdinsight_kafka_cluster", "azurerm_hdinsight_spark_cluster"]
  attribute = "private_link_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.101.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.101.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { private_link_configuration = 1 }, after = { private_link_configuration = 2 } }]
  look_alikes = [{ before = { private_link_configuration = 1 } }]
}

rule "azurerm-image-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_image"
  attribute = "os_disk.size_gb"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.63.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.63.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.63.0/internal/services/compute/image_resource.go"]

  examples    = [{ before = { os_disk = [{ size_gb = 1 }] }, after = { os_disk = [{ size_gb = 2 }] } }]
  look_alikes = [{ before = { os_disk = [{ size_gb = 1 }] } }]
}

rule "azurerm-iot-time-series-insights-reference-data-set-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_iot_time_series_insights_reference_data_set"
  attribute = ["data_string_comparison_behavior", "key_property"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.45.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.45.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.45.1/azurerm/internal/services/iottimeseriesinsights/iot_time_series_insights_reference_data_set_resource.go"]

  examples    = [{ before = { data_string_comparison_behavior = 1 }, after = { data_string_comparison_behavior = 2 } }]
  look_alikes = [{ before = { data_string_comparison_behavior = 1 } }]
}

rule "azurerm-iotcentral-application-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_iotcentral_application"
  attribute = "sku"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.3.0") >= 0 && vercmp(provider_version, "3.25.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.25.0/internal/services/iotcentral/iotcentral_application_resource.go"]

  examples    = [{ provider_version = "2.3.0", before = { sku = 1 }, after = { sku = 2 } }]
  look_alikes = [{ before = { sku = 1 }, after = { sku = 2 } }]
}

rule "azurerm-iotcentral-application-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_iotcentral_application"
  attribute = "template"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.12.0/internal/services/iotcentral/iotcentral_application_resource.go"]

  examples    = [{ before = { template = 1 }, after = { template = 2 } }]
  look_alikes = [{ before = { template = 1 } }]
}

rule "azurerm-iothub-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_iothub"
  attribute = "endpoint.encoding"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.116.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.116.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.116.0/internal/services/iothub/iothub_resource.go"]

  examples    = [{ before = { endpoint = [{ encoding = 1 }] }, after = { endpoint = [{ encoding = 2 }] } }]
  look_alikes = [{ before = { endpoint = [{ encoding = 1 }] } }]
}

rule "azurerm-iothub-device-update-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_iothub_device_update_account"
  attribute = "sku"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.89.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.89.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.89.0/internal/services/iothub/iothub_device_update_account_resource.go"]

  examples    = [{ before = { sku = 1 }, after = { sku = 2 } }]
  look_alikes = [{ before = { sku = 1 } }]
}

rule "azurerm-iothub-dps-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_iothub_dps"
  attribute = ["linked_hub.connection_string", "linked_hub.location"]
  when      = !surely(vercmp(provider_version, "2.94.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.94.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.94.0/internal/services/iothub/iothub_dps_resource.go"]

  examples    = [{ before = { linked_hub = [{ connection_string = 1 }] }, after = { linked_hub = [{ connection_string = 2 }] }, replace = ["linked_hub.connection_string"] }]
  look_alikes = [{ before = { linked_hub = [{ connection_string = 1 }] }, after = { linked_hub = [{ connection_string = 2 }] } }]
}

rule "azurerm-iothub-endpoint-storage-container-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_iothub_endpoint_storage_container"
  attribute = "encoding"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.90.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.90.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.90.0/internal/services/iothub/iothub_endpoint_storage_container_resource.go"]

  examples    = [{ before = { encoding = 1 }, after = { encoding = 2 } }]
  look_alikes = [{ before = { encoding = 1 } }]
}

rule "azurerm-iothub-route-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_iothub_route"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.25.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.25.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.25.0/internal/services/iothub/iothub_route_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "azurerm-key-vault-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_key_vault_certificate"
  attribute = ["certificate", "certificate_policy.issuer_parameters", "certificate_policy.key_properties", "certificate_policy.lifetime_action.action", "certificate_policy.lifetime_action.trigger.days_before_expiry", "certificate_policy.lifetime_action.trigger.lifetime_percentage", "certificate_policy.secret_properties", "certificate_policy.x509_certificate_properties"]
  when      = !surely(vercmp(provider_version, "3.71.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.71.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.71.0/internal/services/keyvault/key_vault_certificate_resource.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 }, replace = ["certificate"] }]
  look_alikes = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
}

fact "azurerm-key-vault-certificate-set-later" {
  resource  = "azurerm_key_vault_certificate"
  attribute = ["certificate_policy.x509_certificate_properties.subject_alternative_names.dns_names", "certificate_policy.x509_certificate_properties.subject_alternative_names.emails", "certificate_policy.x509_certificate_properties.subject_alternative_names.upns"]
  unordered = true
  why       = "The order has no meaning: provider 1.36.1 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.36.1/azurerm/resource_arm_key_vault_certificate.go"]
}

rule "azurerm-key-vault-managed-hardware-security-module-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_key_vault_managed_hardware_security_module"
  attribute = "network_acls"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.63.0") >= 0 && vercmp(provider_version, "3.85.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.85.0/internal/services/keyvault/key_vault_managed_hardware_security_module_resource.go"]

  examples    = [{ provider_version = "3.63.0", before = { network_acls = 1 }, after = { network_acls = 2 } }]
  look_alikes = [{ before = { network_acls = 1 }, after = { network_acls = 2 } }]
}

rule "azurerm-key-vault-managed-hardware-security-module-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_key_vault_managed_hardware_security_module"
  attribute = "public_network_access_enabled"
  when      = !surely(vercmp(provider_version, "3.106.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.106.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.106.1/internal/services/managedhsm/key_vault_managed_hardware_security_module_resource.go"]

  examples    = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 }, replace = ["public_network_access_enabled"] }]
  look_alikes = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 } }]
}

rule "azurerm-key-vault-managed-hardware-security-module-role-assignment-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["azurerm_key_vault_managed_hardware_security_module_role_assignment", "azurerm_key_vault_managed_hardware_security_module_role_definition"]
  attribute = "managed_hsm_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.12.0"]

  examples    = [{ before = { managed_hsm_id = 1 }, after = { managed_hsm_id = 2 } }]
  look_alikes = [{ before = { managed_hsm_id = 1 } }]
}

rule "azurerm-kubernetes-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "default_node_pool.node_labels"
  when      = empty(new) && !surely(vercmp(provider_version, "5.2.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.2.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ before = { default_node_pool = [{ node_labels = 1 }] }, after = { default_node_pool = [{ node_labels = null }] }, replace = ["default_node_pool.node_labels"] }]
  look_alikes = [{ before = { default_node_pool = [{ node_labels = 1 }] }, after = { default_node_pool = [{ node_labels = 2 }] }, replace = ["default_node_pool.node_labels"] }]
}

rule "azurerm-kubernetes-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_kubernetes_cluster"
  attribute = ["http_proxy_config.http_proxy", "http_proxy_config.https_proxy", "http_proxy_config.no_proxy", "private_cluster_public_fqdn_enabled", "sku_tier"]
  when      = !surely(vercmp(provider_version, "3.83.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.83.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.83.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ before = { http_proxy_config = [{ http_proxy = 1 }] }, after = { http_proxy_config = [{ http_proxy = 2 }] }, replace = ["http_proxy_config.http_proxy"] }]
  look_alikes = [{ before = { http_proxy_config = [{ http_proxy = 1 }] }, after = { http_proxy_config = [{ http_proxy = 2 }] } }]
}

rule "azurerm-kubernetes-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_kubernetes_cluster"
  attribute = ["linux_profile.ssh_key", "windows_profile.admin_username"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.8.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.8.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ before = { linux_profile = [{ ssh_key = 1 }] }, after = { linux_profile = [{ ssh_key = 2 }] } }]
  look_alikes = [{ before = { linux_profile = [{ ssh_key = 1 }] } }]
}

rule "azurerm-kubernetes-cluster-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_kubernetes_cluster_node_pool"
  attribute = ["fips_enabled", "host_encryption_enabled", "kubelet_config", "linux_os_config", "max_pods", "node_labels", "node_public_ip_enabled", "os_disk_size_gb", "os_disk_type", "pod_subnet_id", "snapshot_id", "ultra_ssd_enabled", "vm_size", "vnet_subnet_id"]
  when      = !surely(vercmp(provider_version, "5.2.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go"]

  examples    = [{ before = { fips_enabled = 1 }, after = { fips_enabled = 2 }, replace = ["fips_enabled"] }]
  look_alikes = [{ before = { fips_enabled = 1 }, after = { fips_enabled = 2 } }]
}

rule "azurerm-kusto-eventhub-data-connection-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_kusto_eventhub_data_connection"
  attribute = ["data_format", "event_system_properties", "identity_id", "mapping_rule_name", "table_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.58.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.58.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/kusto/kusto_eventhub_data_connection_resource.go"]

  examples    = [{ before = { data_format = 1 }, after = { data_format = 2 } }]
  look_alikes = [{ before = { data_format = 1 } }]
}

rule "azurerm-kusto-script-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_kusto_script"
  attribute = "sas_token"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.16.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.16.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.16.0/internal/services/kusto/kusto_database_script_resource.go"]

  examples    = [{ before = { sas_token = 1 }, after = { sas_token = 2 } }]
  look_alikes = [{ before = { sas_token = 1 } }]
}

rule "azurerm-lighthouse-definition-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_lighthouse_definition"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.70.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.70.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.70.0/azurerm/internal/services/lighthouse/lighthouse_definition_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "azurerm-linux-function-app-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_linux_function_app"
  attribute = "daily_memory_time_quota"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.87.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.87.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/linux_function_app_resource.go"]

  examples    = [{ before = { daily_memory_time_quota = 1 }, after = { daily_memory_time_quota = 2 } }]
  look_alikes = [{ before = { daily_memory_time_quota = 1 } }]
}

rule "azurerm-linux-function-app-slot-never-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_linux_function_app_slot", "azurerm_windows_function_app_slot"]
  attribute = "daily_memory_time_quota"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.98.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.98.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { daily_memory_time_quota = 1 }, after = { daily_memory_time_quota = 2 } }]
  look_alikes = [{ before = { daily_memory_time_quota = 1 } }]
}

rule "azurerm-linux-virtual-machine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_linux_virtual_machine"
  attribute = ["additional_capabilities.ultra_ssd_enabled", "allow_extension_operations", "dedicated_host_id", "proximity_placement_group_id", "virtual_machine_scale_set_id"]
  when      = !surely(vercmp(provider_version, "3.94.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.94.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.94.0/internal/services/compute/linux_virtual_machine_resource.go"]

  examples    = [{ before = { additional_capabilities = [{ ultra_ssd_enabled = 1 }] }, after = { additional_capabilities = [{ ultra_ssd_enabled = 2 }] }, replace = ["additional_capabilities.ultra_ssd_enabled"] }]
  look_alikes = [{ before = { additional_capabilities = [{ ultra_ssd_enabled = 1 }] }, after = { additional_capabilities = [{ ultra_ssd_enabled = 2 }] } }]
}

rule "azurerm-linux-virtual-machine-scale-set-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_linux_virtual_machine_scale_set"
  attribute = ["automatic_os_upgrade_policy", "health_probe_id", "rolling_upgrade_policy.max_batch_instance_percent", "rolling_upgrade_policy.max_unhealthy_instance_percent", "rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent", "rolling_upgrade_policy.pause_time_between_batches", "source_image_reference.offer", "source_image_reference.publisher"]
  when      = !surely(vercmp(provider_version, "4.79.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.79.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.79.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go"]

  examples    = [{ before = { automatic_os_upgrade_policy = 1 }, after = { automatic_os_upgrade_policy = 2 }, replace = ["automatic_os_upgrade_policy"] }]
  look_alikes = [{ before = { automatic_os_upgrade_policy = 1 }, after = { automatic_os_upgrade_policy = 2 } }]
}

rule "azurerm-linux-virtual-machine-scale-set-not-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "do_not_run_extensions_on_overprovisioned_machines"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.36.1") >= 0 && vercmp(provider_version, "2.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v2.8.0"]

  examples    = [{ provider_version = "1.36.1", before = { do_not_run_extensions_on_overprovisioned_machines = 1 }, after = { do_not_run_extensions_on_overprovisioned_machines = 2 } }]
  look_alikes = [{ before = { do_not_run_extensions_on_overprovisioned_machines = 1 }, after = { do_not_run_extensions_on_overprovisioned_machines = 2 } }]
}

rule "azurerm-linux-virtual-machine-scale-set-health-probe-id-not-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "health_probe_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.53.0") >= 0 && vercmp(provider_version, "3.20.0") <= 0 && !changed("network_interface")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `network_interface`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.20.0"]

  examples    = [{ provider_version = "2.53.0", before = { health_probe_id = 1 }, after = { health_probe_id = 2 } }]
  look_alikes = [{ before = { health_probe_id = 1 }, after = { health_probe_id = 2 } }]
}

rule "azurerm-linux-virtual-machine-scale-set-overprovision-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_linux_virtual_machine_scale_set"
  attribute = "overprovision"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.36.1") >= 0 && vercmp(provider_version, "2.78.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.78.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go"]

  examples    = [{ provider_version = "1.36.1", before = { overprovision = 1 }, after = { overprovision = 2 } }]
  look_alikes = [{ before = { overprovision = 1 }, after = { overprovision = 2 } }]
}

rule "azurerm-linux-web-app-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["azurerm_linux_web_app", "azurerm_linux_web_app_slot"]
  attribute = "virtual_network_subnet_id"
  when      = !surely(vercmp(provider_version, "3.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.16.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.16.0"]

  examples    = [{ before = { virtual_network_subnet_id = 1 }, after = { virtual_network_subnet_id = 2 }, replace = ["virtual_network_subnet_id"] }]
  look_alikes = [{ before = { virtual_network_subnet_id = 1 }, after = { virtual_network_subnet_id = 2 } }]
}

rule "azurerm-linux-web-app-slot-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_linux_web_app_slot"
  attribute = "site_config.always_on"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.63.0") >= 0 && vercmp(provider_version, "3.113.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.113.0/internal/services/appservice/linux_web_app_slot_resource.go"]

  examples    = [{ provider_version = "3.63.0", before = { site_config = [{ always_on = 1 }] }, after = { site_config = [{ always_on = 2 }] } }]
  look_alikes = [{ before = { site_config = [{ always_on = 1 }] }, after = { site_config = [{ always_on = 2 }] } }]
}

rule "azurerm-load-test-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_load_test"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.8.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/loadtestservice/load_test_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "azurerm-log-analytics-storage-insights-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_log_analytics_storage_insights"
  attribute = "storage_account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.1/internal/services/loganalytics/log_analytics_storage_insights_resource.go"]

  examples    = [{ before = { storage_account_id = 1 }, after = { storage_account_id = 2 } }]
  look_alikes = [{ before = { storage_account_id = 1 } }]
}

rule "azurerm-log-analytics-workspace-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_log_analytics_workspace_table"
  attribute = "workspace_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.89.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.89.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/loganalytics/log_analytics_workspace_table_resource.go"]

  examples    = [{ before = { workspace_id = 1 }, after = { workspace_id = 2 } }]
  look_alikes = [{ before = { workspace_id = 1 } }]
}

rule "azurerm-logic-app-standard-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_logic_app_standard"
  attribute = "storage_account_name"
  when      = !surely(vercmp(provider_version, "5.0.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.0.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.1/internal/services/logic/logic_app_standard_resource.go"]

  examples    = [{ before = { storage_account_name = 1 }, after = { storage_account_name = 2 }, replace = ["storage_account_name"] }]
  look_alikes = [{ before = { storage_account_name = 1 }, after = { storage_account_name = 2 } }]
}

rule "azurerm-machine-learning-compute-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_machine_learning_compute_cluster"
  attribute = "scale_settings"
  when      = !surely(vercmp(provider_version, "4.38.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.38.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.38.1/internal/services/machinelearning/machine_learning_compute_cluster_resource.go"]

  examples    = [{ before = { scale_settings = 1 }, after = { scale_settings = 2 }, replace = ["scale_settings"] }]
  look_alikes = [{ before = { scale_settings = 1 }, after = { scale_settings = 2 } }]
}

rule "azurerm-machine-learning-compute-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_machine_learning_compute_cluster"
  attribute = "subnet_resource_id"
  when      = empty(new) && !surely(vercmp(provider_version, "4.21.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.21.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.21.1/internal/services/machinelearning/machine_learning_compute_cluster_resource.go"]

  examples    = [{ before = { subnet_resource_id = 1 }, after = { subnet_resource_id = null }, replace = ["subnet_resource_id"] }]
  look_alikes = [{ before = { subnet_resource_id = 1 }, after = { subnet_resource_id = 2 }, replace = ["subnet_resource_id"] }]
}

rule "azurerm-machine-learning-compute-instance-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_machine_learning_compute_instance"
  attribute = ["assign_to_user.object_id", "assign_to_user.tenant_id", "ssh.public_key"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.2") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 5.2.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/machinelearning/machine_learning_compute_instance_resource.go"]

  examples    = [{ before = { assign_to_user = [{ object_id = 1 }] }, after = { assign_to_user = [{ object_id = 2 }] } }]
  look_alikes = [{ before = { assign_to_user = [{ object_id = 1 }] } }]
}

rule "azurerm-machine-learning-workspace-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_machine_learning_workspace"
  attribute = ["encryption.key_id", "encryption.user_assigned_identity_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.110.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.110.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/machinelearning/machine_learning_workspace_resource.go"]

  examples    = [{ before = { encryption = [{ key_id = 1 }] }, after = { encryption = [{ key_id = 2 }] } }]
  look_alikes = [{ before = { encryption = [{ key_id = 1 }] } }]
}

rule "azurerm-machine-learning-workspace-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_machine_learning_workspace"
  attribute = "high_business_impact"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.94.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.94.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.94.0/internal/services/machinelearning/machine_learning_workspace_resource.go"]

  examples    = [{ before = { high_business_impact = 1 }, after = { high_business_impact = 2 } }]
  look_alikes = [{ before = { high_business_impact = 1 } }]
}

rule "azurerm-machine-learning-workspace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_machine_learning_workspace"
  attribute = ["image_build_compute_name", "public_network_access_enabled"]
  when      = !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.12.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.12.0/internal/services/machinelearning/machine_learning_workspace_resource.go"]

  examples    = [{ before = { image_build_compute_name = 1 }, after = { image_build_compute_name = 2 }, replace = ["image_build_compute_name"] }]
  look_alikes = [{ before = { image_build_compute_name = 1 }, after = { image_build_compute_name = 2 } }]
}

rule "azurerm-maintenance-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_maintenance_configuration"
  attribute = "in_guest_user_patch_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.101.0") < 0 || vercmp(provider_version, "5.2") > 0) && !changed("install_patches") && !changed("properties") && !changed("scope") && !changed("window")
  title     = "The change to `${attribute}` does not take effect: providers 3.101.0 to 5.2.0 send it only together with a change to `install_patches` or `properties` or `scope` or `window`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/maintenance/maintenance_configuration_resource.go"]

  examples    = [{ before = { in_guest_user_patch_mode = 1 }, after = { in_guest_user_patch_mode = 2 } }]
  look_alikes = [{ before = { in_guest_user_patch_mode = 1 } }]
}

rule "azurerm-managed-application-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_managed_application"
  attribute = "plan"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.71.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.71.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.71.0/internal/services/managedapplications/managed_application_resource.go"]

  examples    = [{ before = { plan = 1 }, after = { plan = 2 } }]
  look_alikes = [{ before = { plan = 1 } }]
}

rule "azurerm-managed-disk-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_managed_disk"
  attribute = "disk_encryption_set_id"
  when      = !surely(vercmp(provider_version, "2.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.3.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.3.0/azurerm/internal/services/compute/resource_arm_managed_disk.go"]

  examples    = [{ before = { disk_encryption_set_id = 1 }, after = { disk_encryption_set_id = 2 }, replace = ["disk_encryption_set_id"] }]
  look_alikes = [{ before = { disk_encryption_set_id = 1 }, after = { disk_encryption_set_id = 2 } }]
}

rule "azurerm-managed-disk-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_managed_disk"
  attribute = "storage_account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.0.0/azurerm/internal/services/compute/resource_arm_managed_disk.go"]

  examples    = [{ before = { storage_account_id = 1 }, after = { storage_account_id = 2 } }]
  look_alikes = [{ before = { storage_account_id = 1 } }]
}

rule "azurerm-mobile-network-packet-core-control-plane-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_mobile_network_packet_core_control_plane"
  attribute = "site_ids"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.38.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.38.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.38.1/internal/services/mobilenetwork/mobile_network_packet_core_control_plane_resource.go"]

  examples    = [{ before = { site_ids = 1 }, after = { site_ids = 2 } }]
  look_alikes = [{ before = { site_ids = 1 } }]
}

rule "azurerm-mobile-network-packet-core-control-plane-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_mobile_network_packet_core_control_plane"
  attribute = "user_equipment_mtu_in_bytes"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.58.0") < 0 || vercmp(provider_version, "4.54") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.58.0 to 4.54.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.54.0/internal/services/mobilenetwork/mobile_network_packet_core_control_plane_resource.go"]

  examples    = [{ before = { user_equipment_mtu_in_bytes = 1 }, after = { user_equipment_mtu_in_bytes = 2 } }]
  look_alikes = [{ before = { user_equipment_mtu_in_bytes = 1 } }]
}

rule "azurerm-monitor-diagnostic-setting-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = ["eventhub_authorization_rule_id", "eventhub_name", "log_analytics_workspace_id", "storage_account_id"]
  when      = !surely(vercmp(provider_version, "3.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.45.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.45.0/internal/services/monitor/monitor_diagnostic_setting_resource.go"]

  examples    = [{ before = { eventhub_authorization_rule_id = 1 }, after = { eventhub_authorization_rule_id = 2 }, replace = ["eventhub_authorization_rule_id"] }]
  look_alikes = [{ before = { eventhub_authorization_rule_id = 1 }, after = { eventhub_authorization_rule_id = 2 } }]
}

rule "azurerm-mssql-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_mssql_database"
  attribute = ["elastic_pool_id", "storage_account_type"]
  when      = !surely(vercmp(provider_version, "3.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.4.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.4.0/internal/services/mssql/mssql_database_resource.go"]

  examples    = [{ before = { elastic_pool_id = 1 }, after = { elastic_pool_id = 2 }, replace = ["elastic_pool_id"] }]
  look_alikes = [{ before = { elastic_pool_id = 1 }, after = { elastic_pool_id = 2 } }]
}

rule "azurerm-mssql-managed-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_mssql_managed_instance"
  attribute = "administrator_login"
  when      = empty(new) && !surely(vercmp(provider_version, "4.38.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.38.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.38.1/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go"]

  examples    = [{ before = { administrator_login = 1 }, after = { administrator_login = null }, replace = ["administrator_login"] }]
  look_alikes = [{ before = { administrator_login = 1 }, after = { administrator_login = 2 }, replace = ["administrator_login"] }]
}

rule "azurerm-mssql-managed-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_mssql_managed_instance"
  attribute = ["storage_account_type", "subnet_id"]
  when      = !surely(vercmp(provider_version, "4.17.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.17.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.17.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go"]

  examples    = [{ before = { storage_account_type = 1 }, after = { storage_account_type = 2 }, replace = ["storage_account_type"] }]
  look_alikes = [{ before = { storage_account_type = 1 }, after = { storage_account_type = 2 } }]
}

rule "azurerm-mysql-flexible-server-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_mysql_flexible_server_configuration"
  attribute = "value"
  when      = !surely(vercmp(provider_version, "3.67.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.67.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.67.0/internal/services/mysql/mysql_flexible_server_configuration_resource.go"]

  examples    = [{ before = { value = 1 }, after = { value = 2 }, replace = ["value"] }]
  look_alikes = [{ before = { value = 1 }, after = { value = 2 } }]
}

rule "azurerm-mysql-server-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_mysql_server"
  attribute = "ssl_minimal_tls_version_enforced"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.12.0") >= 0 && vercmp(provider_version, "2.16.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.16.0/azurerm/internal/services/mysql/mysql_server_resource.go"]

  examples    = [{ provider_version = "2.12.0", before = { ssl_minimal_tls_version_enforced = 1 }, after = { ssl_minimal_tls_version_enforced = 2 } }]
  look_alikes = [{ before = { ssl_minimal_tls_version_enforced = 1 }, after = { ssl_minimal_tls_version_enforced = 2 } }]
}

rule "azurerm-nat-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_nat_gateway"
  attribute = "sku_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.71.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.71.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.71.0/internal/services/network/nat_gateway_resource.go"]

  examples    = [{ before = { sku_name = 1 }, after = { sku_name = 2 } }]
  look_alikes = [{ before = { sku_name = 1 } }]
}

fact "azurerm-nat-gateway-set-later" {
  resource  = "azurerm_nat_gateway"
  attribute = "zones"
  unordered = true
  why       = "The order has no meaning: provider 4.71.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.71.0/internal/services/network/nat_gateway_resource.go"]
}

rule "azurerm-netapp-account-encryption-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_account_encryption"
  attribute = "cross_tenant_key_vault_resource_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.42.0") < 0 || vercmp(provider_version, "5.2") > 0) && !changed("encryption_key") && !changed("federated_client_id") && !changed("system_assigned_identity_principal_id") && !changed("user_assigned_identity_id")
  title     = "The change to `${attribute}` does not take effect: providers 4.42.0 to 5.2.0 send it only together with a change to `encryption_key` or `federated_client_id` or `system_assigned_identity_principal_id` or `user_assigned_identity_id`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_account_encryption_resource.go"]

  examples    = [{ before = { cross_tenant_key_vault_resource_id = 1 }, after = { cross_tenant_key_vault_resource_id = 2 } }]
  look_alikes = [{ before = { cross_tenant_key_vault_resource_id = 1 } }]
}

rule "azurerm-netapp-account-encryption-netapp-account-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_account_encryption"
  attribute = "netapp_account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.89.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.89.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_account_encryption_resource.go"]

  examples    = [{ before = { netapp_account_id = 1 }, after = { netapp_account_id = 2 } }]
  look_alikes = [{ before = { netapp_account_id = 1 } }]
}

rule "azurerm-netapp-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_pool"
  attribute = ["account_name", "service_level"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.83.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.83.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.83.0/internal/services/netapp/netapp_pool_resource.go"]

  examples    = [{ before = { account_name = 1 }, after = { account_name = 2 } }]
  look_alikes = [{ before = { account_name = 1 } }]
}

rule "azurerm-netapp-volume-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume"
  attribute = ["data_protection_replication.endpoint_type", "data_protection_replication.remote_volume_resource_id", "data_protection_replication.replication_frequency"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.37.0") >= 0 && vercmp(provider_version, "4.42.0") <= 0 && !changed("data_protection_backup_policy") && !changed("data_protection_snapshot_policy")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `data_protection_backup_policy` or `data_protection_snapshot_policy`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.42.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ provider_version = "3.37.0", before = { data_protection_replication = [{ endpoint_type = 1 }] }, after = { data_protection_replication = [{ endpoint_type = 2 }] } }]
  look_alikes = [{ before = { data_protection_replication = [{ endpoint_type = 1 }] }, after = { data_protection_replication = [{ endpoint_type = 2 }] } }]
}

rule "azurerm-netapp-volume-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume"
  attribute = ["export_policy_rule.kerberos_5_read_only_enabled", "export_policy_rule.kerberos_5_read_write_enabled", "export_policy_rule.kerberos_5i_read_only_enabled", "export_policy_rule.kerberos_5i_read_write_enabled", "export_policy_rule.kerberos_5p_read_only_enabled", "export_policy_rule.kerberos_5p_read_write_enabled"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.2.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.2.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ before = { export_policy_rule = [{ kerberos_5_read_only_enabled = 1 }] }, after = { export_policy_rule = [{ kerberos_5_read_only_enabled = 2 }] } }]
  look_alikes = [{ before = { export_policy_rule = [{ kerberos_5_read_only_enabled = 1 }] } }]
}

rule "azurerm-netapp-volume-network-features-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume"
  attribute = "network_features"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.8.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.8.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ before = { network_features = 1 }, after = { network_features = 2 } }]
  look_alikes = [{ before = { network_features = 1 } }]
}

rule "azurerm-netapp-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_netapp_volume"
  attribute = "protocols"
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.46.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ before = { protocols = 1 }, after = { protocols = 2 }, replace = ["protocols"] }]
  look_alikes = [{ before = { protocols = 1 }, after = { protocols = 2 } }]
}

rule "azurerm-netapp-volume-snapshot-directory-visible-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume"
  attribute = "snapshot_directory_visible"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.98.0") >= 0 && vercmp(provider_version, "4.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ provider_version = "2.98.0", before = { snapshot_directory_visible = 1 }, after = { snapshot_directory_visible = 2 } }]
  look_alikes = [{ before = { snapshot_directory_visible = 1 }, after = { snapshot_directory_visible = 2 } }]
}

rule "azurerm-netapp-volume-group-oracle-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume_group_oracle"
  attribute = "volume.network_features"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_volume_group_oracle_resource.go"]

  examples    = [{ before = { volume = [{ network_features = 1 }] }, after = { volume = [{ network_features = 2 }] } }]
  look_alikes = [{ before = { volume = [{ network_features = 1 }] } }]
}

rule "azurerm-netapp-volume-group-oracle-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["azurerm_netapp_volume_group_oracle", "azurerm_netapp_volume_group_sap_hana"]
  attribute = "volume.protocols"
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v4.46.0"]

  examples    = [{ before = { volume = [{ protocols = 1 }] }, after = { volume = [{ protocols = 2 }] }, replace = ["volume.protocols"] }]
  look_alikes = [{ before = { volume = [{ protocols = 1 }] }, after = { volume = [{ protocols = 2 }] } }]
}

rule "azurerm-netapp-volume-group-sap-hana-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume_group_sap_hana"
  attribute = ["volume.data_protection_replication.endpoint_type", "volume.data_protection_replication.remote_volume_resource_id", "volume.data_protection_replication.replication_frequency"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.34.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.34.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.34.0/internal/services/netapp/netapp_volume_group_sap_hana_resource.go"]

  examples    = [{ before = { volume = [{ data_protection_replication = [{ endpoint_type = 1 }] }] }, after = { volume = [{ data_protection_replication = [{ endpoint_type = 2 }] }] } }]
  look_alikes = [{ before = { volume = [{ data_protection_replication = [{ endpoint_type = 1 }] }] } }]
}

rule "azurerm-netapp-volume-group-sap-hana-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume_group_sap_hana"
  attribute = "volume.network_features"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.62.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.62.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/netapp/netapp_volume_group_sap_hana_resource.go"]

  examples    = [{ before = { volume = [{ network_features = 1 }] }, after = { volume = [{ network_features = 2 }] } }]
  look_alikes = [{ before = { volume = [{ network_features = 1 }] } }]
}

fact "azurerm-network-function-collector-policy-set-later" {
  resource  = "azurerm_network_function_collector_policy"
  attribute = "ipfx_ingestion.source_resource_ids"
  unordered = true
  why       = "The order has no meaning: provider 4.14.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.14.0/internal/services/networkfunction/network_function_collector_policy_resource.go"]
}

rule "azurerm-network-interface-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_network_interface"
  attribute = "ip_configuration.private_ip_address_version"
  when      = !surely(vercmp(provider_version, "1.34.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.34.0/azurerm/resource_arm_network_interface.go"]

  examples    = [{ before = { ip_configuration = [{ private_ip_address_version = 1 }] }, after = { ip_configuration = [{ private_ip_address_version = 2 }] }, replace = ["ip_configuration.private_ip_address_version"] }]
  look_alikes = [{ before = { ip_configuration = [{ private_ip_address_version = 1 }] }, after = { ip_configuration = [{ private_ip_address_version = 2 }] } }]
}

rule "azurerm-network-packet-capture-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_network_packet_capture"
  attribute = ["storage_location.file_path", "storage_location.storage_account_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.0") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 5.0.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.1/internal/services/network/network_packet_capture_resource.go"]

  examples    = [{ before = { storage_location = [{ file_path = 1 }] }, after = { storage_location = [{ file_path = 2 }] } }]
  look_alikes = [{ before = { storage_location = [{ file_path = 1 }] } }]
}

rule "azurerm-network-watcher-flow-log-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_network_watcher_flow_log"
  attribute = "location"
  when      = empty(new) && !surely(vercmp(provider_version, "3.25.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.25.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.25.0/internal/services/network/network_watcher_flow_log_resource.go"]

  examples    = [{ before = { location = 1 }, after = { location = null }, replace = ["location"] }]
  look_alikes = [{ before = { location = 1 }, after = { location = 2 }, replace = ["location"] }]
}

rule "azurerm-nginx-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_nginx_certificate"
  attribute = ["certificate_virtual_path", "key_vault_secret_id", "key_virtual_path"]
  when      = !surely(vercmp(provider_version, "3.63.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.63.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.63.0/internal/services/nginx/nginx_certificate_resource.go"]

  examples    = [{ before = { certificate_virtual_path = 1 }, after = { certificate_virtual_path = 2 }, replace = ["certificate_virtual_path"] }]
  look_alikes = [{ before = { certificate_virtual_path = 1 }, after = { certificate_virtual_path = 2 } }]
}

rule "azurerm-nginx-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_nginx_deployment"
  attribute = ["frontend_private", "frontend_public", "network_interface", "sku"]
  when      = !surely(vercmp(provider_version, "4.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.27.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.27.0/internal/services/nginx/nginx_deployment_resource.go"]

  examples    = [{ before = { frontend_private = 1 }, after = { frontend_private = 2 }, replace = ["frontend_private"] }]
  look_alikes = [{ before = { frontend_private = 1 }, after = { frontend_private = 2 } }]
}

rule "azurerm-nginx-deployment-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_nginx_deployment"
  attribute = ["frontend_private.allocation_method", "frontend_private.ip_address", "frontend_private.subnet_id", "frontend_public.ip_address", "network_interface.subnet_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.29.1") >= 0 && vercmp(provider_version, "3.110.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.110.0/internal/services/nginx/nginx_deployment_resource.go"]

  examples    = [{ provider_version = "3.29.1", before = { frontend_private = [{ allocation_method = 1 }] }, after = { frontend_private = [{ allocation_method = 2 }] } }]
  look_alikes = [{ before = { frontend_private = [{ allocation_method = 1 }] }, after = { frontend_private = [{ allocation_method = 2 }] } }]
}

rule "azurerm-notification-hub-namespace-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_notification_hub_namespace"
  attribute = ["enabled", "namespace_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.12.0/internal/services/notificationhub/notification_hub_namespace_resource.go"]

  examples    = [{ before = { enabled = 1 }, after = { enabled = 2 } }]
  look_alikes = [{ before = { enabled = 1 } }]
}

rule "azurerm-notification-hub-namespace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_notification_hub_namespace"
  attribute = "sku_name"
  when      = !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.0.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.0.0/azurerm/internal/services/notificationhub/resource_arm_notification_hub_namespace.go"]

  examples    = [{ before = { sku_name = 1 }, after = { sku_name = 2 }, replace = ["sku_name"] }]
  look_alikes = [{ before = { sku_name = 1 }, after = { sku_name = 2 } }]
}

rule "azurerm-oracle-autonomous-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_oracle_autonomous_database"
  attribute = ["admin_password", "backup_retention_period_in_days"]
  when      = !surely(vercmp(provider_version, "4.57.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.57.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.57.0/internal/services/oracle/oracle_autonomous_database_resource.go"]

  examples    = [{ before = { admin_password = 1 }, after = { admin_password = 2 }, replace = ["admin_password"] }]
  look_alikes = [{ before = { admin_password = 1 }, after = { admin_password = 2 } }]
}

rule "azurerm-oracle-cloud-vm-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_oracle_cloud_vm_cluster"
  attribute = "system_version"
  when      = empty(new) && !surely(vercmp(provider_version, "4.38.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.38.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.38.1/internal/services/oracle/oracle_cloud_vm_cluster_resource.go"]

  examples    = [{ before = { system_version = 1 }, after = { system_version = null }, replace = ["system_version"] }]
  look_alikes = [{ before = { system_version = 1 }, after = { system_version = 2 }, replace = ["system_version"] }]
}

rule "azurerm-orchestrated-virtual-machine-scale-set-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_orchestrated_virtual_machine_scale_set"
  attribute = "priority_mix"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.50.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.50.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go"]

  examples    = [{ before = { priority_mix = 1 }, after = { priority_mix = 2 } }]
  look_alikes = [{ before = { priority_mix = 1 } }]
}

rule "azurerm-orchestrated-virtual-machine-scale-set-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_orchestrated_virtual_machine_scale_set"
  attribute = "single_placement_group"
  when      = !surely(vercmp(provider_version, "3.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.25.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.25.0/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go"]

  examples    = [{ before = { single_placement_group = 1 }, after = { single_placement_group = 2 }, replace = ["single_placement_group"] }]
  look_alikes = [{ before = { single_placement_group = 1 }, after = { single_placement_group = 2 } }]
}

rule "azurerm-palo-alto-local-rulestack-certificate-not-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_palo_alto_local_rulestack_certificate", "azurerm_palo_alto_local_rulestack_fqdn_list", "azurerm_palo_alto_local_rulestack_prefix_list", "azurerm_palo_alto_local_rulestack_rule"]
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.71.0") >= 0 && vercmp(provider_version, "3.75.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.75.0"]

  examples    = [{ provider_version = "3.71.0", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "azurerm-pim-active-role-assignment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["azurerm_pim_active_role_assignment", "azurerm_pim_eligible_role_assignment"]
  attribute = "justification"
  when      = empty(new) && !surely(vercmp(provider_version, "3.106.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.106.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.106.1"]

  examples    = [{ before = { justification = 1 }, after = { justification = null }, replace = ["justification"] }]
  look_alikes = [{ before = { justification = 1 }, after = { justification = 2 }, replace = ["justification"] }]
}

rule "azurerm-pim-active-role-assignment-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["azurerm_pim_active_role_assignment", "azurerm_pim_eligible_role_assignment"]
  attribute = ["ticket.number", "ticket.system"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.106.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.106.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.106.1"]

  examples    = [{ before = { ticket = [{ number = 1 }] }, after = { ticket = [{ number = 2 }] } }]
  look_alikes = [{ before = { ticket = [{ number = 1 }] } }]
}

rule "azurerm-point-to-site-vpn-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_point_to_site_vpn_gateway"
  attribute = "connection_configuration.internet_security_enabled"
  when      = !surely(vercmp(provider_version, "4.62.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.62.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.62.0/internal/services/network/point_to_site_vpn_gateway_resource.go"]

  examples    = [{ before = { connection_configuration = [{ internet_security_enabled = 1 }] }, after = { connection_configuration = [{ internet_security_enabled = 2 }] }, replace = ["connection_configuration.internet_security_enabled"] }]
  look_alikes = [{ before = { connection_configuration = [{ internet_security_enabled = 1 }] }, after = { connection_configuration = [{ internet_security_enabled = 2 }] } }]
}

rule "azurerm-policy-definition-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_policy_definition"
  attribute = "mode"
  when      = !surely(vercmp(provider_version, "2.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.25.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.25.0/azurerm/internal/services/policy/policy_definition_resource.go"]

  examples    = [{ before = { mode = 1 }, after = { mode = 2 }, replace = ["mode"] }]
  look_alikes = [{ before = { mode = 1 }, after = { mode = 2 } }]
}

rule "azurerm-policy-set-definition-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_policy_set_definition"
  attribute = "policy_definition_group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.38.0") >= 0 && vercmp(provider_version, "2.61.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.61.0/azurerm/internal/services/policy/policy_set_definition_resource.go"]

  examples    = [{ provider_version = "2.38.0", before = { policy_definition_group = 1 }, after = { policy_definition_group = 2 } }]
  look_alikes = [{ before = { policy_definition_group = 1 }, after = { policy_definition_group = 2 } }]
}

rule "azurerm-policy-set-definition-policy-definition-reference-policy-group-names-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_policy_set_definition"
  attribute = "policy_definition_reference.policy_group_names"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.0.2") >= 0 && vercmp(provider_version, "3.37.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.37.0/internal/services/policy/policy_set_definition_resource.go"]

  examples    = [{ provider_version = "3.0.2", before = { policy_definition_reference = [{ policy_group_names = 1 }] }, after = { policy_definition_reference = [{ policy_group_names = 2 }] } }]
  look_alikes = [{ before = { policy_definition_reference = [{ policy_group_names = 1 }] }, after = { policy_definition_reference = [{ policy_group_names = 2 }] } }]
}

rule "azurerm-postgresql-flexible-server-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = "private_dns_zone_id"
  when      = !surely(vercmp(provider_version, "3.78.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.78.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.78.0/internal/services/postgres/postgresql_flexible_server_resource.go"]

  examples    = [{ before = { private_dns_zone_id = 1 }, after = { private_dns_zone_id = 2 }, replace = ["private_dns_zone_id"] }]
  look_alikes = [{ before = { private_dns_zone_id = 1 }, after = { private_dns_zone_id = 2 } }]
}

rule "azurerm-postgresql-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_postgresql_server"
  attribute = "geo_redundant_backup_enabled"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.41.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.41.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.41.0/azurerm/internal/services/postgres/postgresql_server_resource.go"]

  examples    = [{ before = { geo_redundant_backup_enabled = 1 }, after = { geo_redundant_backup_enabled = 2 } }]
  look_alikes = [{ before = { geo_redundant_backup_enabled = 1 } }]
}

rule "azurerm-postgresql-server-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_postgresql_server"
  attribute = "ssl_minimal_tls_version_enforced"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.8.0") >= 0 && vercmp(provider_version, "2.45.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.45.1/azurerm/internal/services/postgres/postgresql_server_resource.go"]

  examples    = [{ provider_version = "2.8.0", before = { ssl_minimal_tls_version_enforced = 1 }, after = { ssl_minimal_tls_version_enforced = 2 } }]
  look_alikes = [{ before = { ssl_minimal_tls_version_enforced = 1 }, after = { ssl_minimal_tls_version_enforced = 2 } }]
}

rule "azurerm-private-dns-resolver-forwarding-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_private_dns_resolver_forwarding_rule"
  attribute = "domain_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.67.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.67.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.67.0/internal/services/privatednsresolver/private_dns_resolver_forwarding_rule_resource.go"]

  examples    = [{ before = { domain_name = 1 }, after = { domain_name = 2 } }]
  look_alikes = [{ before = { domain_name = 1 } }]
}

rule "azurerm-private-dns-resolver-inbound-endpoint-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_private_dns_resolver_inbound_endpoint"
  attribute = "ip_configurations"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.71.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.71.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.71.0/internal/services/privatednsresolver/private_dns_resolver_inbound_endpoint_resource.go"]

  examples    = [{ before = { ip_configurations = 1 }, after = { ip_configurations = 2 } }]
  look_alikes = [{ before = { ip_configurations = 1 } }]
}

rule "azurerm-private-link-service-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_private_link_service"
  attribute = "load_balancer_frontend_ip_configuration_ids"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.65.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.65.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.65.0/azurerm/internal/services/network/private_link_service_resource.go"]

  examples    = [{ before = { load_balancer_frontend_ip_configuration_ids = 1 }, after = { load_balancer_frontend_ip_configuration_ids = 2 } }]
  look_alikes = [{ before = { load_balancer_frontend_ip_configuration_ids = 1 } }]
}

rule "azurerm-private-link-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_private_link_service"
  attribute = ["nat_ip_configuration.name", "nat_ip_configuration.primary"]
  when      = !surely(vercmp(provider_version, "4.62.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.62.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.62.0/internal/services/network/private_link_service_resource.go"]

  examples    = [{ before = { nat_ip_configuration = [{ name = 1 }] }, after = { nat_ip_configuration = [{ name = 2 }] }, replace = ["nat_ip_configuration.name"] }]
  look_alikes = [{ before = { nat_ip_configuration = [{ name = 1 }] }, after = { nat_ip_configuration = [{ name = 2 }] } }]
}

rule "azurerm-redis-cache-access-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_redis_cache_access_policy"
  attribute = "permissions"
  when      = !surely(vercmp(provider_version, "3.110.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.110.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.110.0/internal/services/redis/redis_cache_access_policy_resource.go"]

  examples    = [{ before = { permissions = 1 }, after = { permissions = 2 }, replace = ["permissions"] }]
  look_alikes = [{ before = { permissions = 1 }, after = { permissions = 2 } }]
}

rule "azurerm-resource-deployment-script-azure-cli-never-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_resource_deployment_script_azure_cli", "azurerm_resource_deployment_script_azure_power_shell"]
  attribute = ["container.container_group_name", "storage_account.key", "storage_account.name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.37.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.37.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { container = [{ container_group_name = 1 }] }, after = { container = [{ container_group_name = 2 }] } }]
  look_alikes = [{ before = { container = [{ container_group_name = 1 }] } }]
}

rule "azurerm-resource-group-policy-exemption-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["azurerm_resource_group_policy_exemption", "azurerm_resource_policy_exemption", "azurerm_subscription_policy_exemption"]
  attribute = "policy_assignment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.37.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.37.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v3.37.0"]

  examples    = [{ before = { policy_assignment_id = 1 }, after = { policy_assignment_id = 2 } }]
  look_alikes = [{ before = { policy_assignment_id = 1 } }]
}

rule "azurerm-route-filter-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_route_filter"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.110.0") >= 0 && vercmp(provider_version, "4.34.0") <= 0 && !changed("rule")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `rule`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.34.0/internal/services/network/route_filter_resource.go"]

  examples    = [{ provider_version = "3.110.0", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

fact "azurerm-search-service-set-later" {
  resource  = "azurerm_search_service"
  attribute = "allowed_ips"
  unordered = true
  why       = "The order has no meaning: provider 3.54.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.54.0/internal/services/search/search_service_resource.go"]
}

rule "azurerm-search-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_search_service"
  attribute = ["partition_count", "replica_count"]
  when      = !surely(vercmp(provider_version, "2.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.3.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.3.0/azurerm/internal/services/search/resource_arm_search_service.go"]

  examples    = [{ before = { partition_count = 1 }, after = { partition_count = 2 }, replace = ["partition_count"] }]
  look_alikes = [{ before = { partition_count = 1 }, after = { partition_count = 2 } }]
}

rule "azurerm-security-center-setting-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_security_center_setting"
  attribute = "setting_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.0.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.0.2/internal/services/securitycenter/security_center_setting_resource.go"]

  examples    = [{ before = { setting_name = 1 }, after = { setting_name = 2 } }]
  look_alikes = [{ before = { setting_name = 1 } }]
}

rule "azurerm-security-center-subscription-pricing-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_security_center_subscription_pricing"
  attribute = "resource_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.1") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.1 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/securitycenter/security_center_subscription_pricing_resource.go"]

  examples    = [{ before = { resource_type = 1 }, after = { resource_type = 2 } }]
  look_alikes = [{ before = { resource_type = 1 } }]
}

rule "azurerm-security-center-subscription-pricing-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_security_center_subscription_pricing"
  attribute = "subplan"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.21.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.21.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.21.1/internal/services/securitycenter/security_center_subscription_pricing_resource.go"]

  examples    = [{ before = { subplan = 1 }, after = { subplan = 2 } }]
  look_alikes = [{ before = { subplan = 1 } }]
}

rule "azurerm-sentinel-alert-rule-anomaly-built-in-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_sentinel_alert_rule_anomaly_built_in"
  attribute = ["display_name", "name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.1/internal/services/sentinel/sentinel_alert_rule_anomaly_built_in_resource.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
  look_alikes = [{ before = { display_name = 1 } }]
}

rule "azurerm-sentinel-alert-rule-scheduled-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_sentinel_alert_rule_scheduled"
  attribute = "alert_rule_template_version"
  when      = !surely(vercmp(provider_version, "3.106.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.106.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.106.1/internal/services/sentinel/sentinel_alert_rule_scheduled_resource.go"]

  examples    = [{ before = { alert_rule_template_version = 1 }, after = { alert_rule_template_version = 2 }, replace = ["alert_rule_template_version"] }]
  look_alikes = [{ before = { alert_rule_template_version = 1 }, after = { alert_rule_template_version = 2 } }]
}

rule "azurerm-sentinel-threat-intelligence-indicator-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_sentinel_threat_intelligence_indicator"
  attribute = ["description", "display_name", "validate_from_utc"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.1/internal/services/sentinel/sentinel_threat_intelligence_indicator_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "azurerm-service-fabric-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_service_fabric_cluster"
  attribute = ["azure_active_directory", "diagnostics_config", "node_type.application_ports", "node_type.client_endpoint_port", "node_type.durability_level", "node_type.ephemeral_ports", "node_type.http_endpoint_port", "node_type.is_primary", "node_type.name"]
  when      = !surely(vercmp(provider_version, "1.31.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.31.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.31.0/azurerm/resource_arm_service_fabric_cluster.go"]

  examples    = [{ before = { azure_active_directory = 1 }, after = { azure_active_directory = 2 }, replace = ["azure_active_directory"] }]
  look_alikes = [{ before = { azure_active_directory = 1 }, after = { azure_active_directory = 2 } }]
}

rule "azurerm-shared-image-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_shared_image"
  attribute = ["eula", "identifier", "os_type", "privacy_statement_uri"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.12.0/internal/services/compute/shared_image_resource.go"]

  examples    = [{ before = { eula = 1 }, after = { eula = 2 } }]
  look_alikes = [{ before = { eula = 1 } }]
}

rule "azurerm-site-recovery-replicated-vm-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_site_recovery_replicated_vm"
  attribute = ["managed_disk", "unmanaged_disk"]
  when      = empty(new) && !surely(vercmp(provider_version, "3.116.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.116.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.116.0/internal/services/recoveryservices/site_recovery_replicated_vm_resource.go"]

  examples    = [{ before = { managed_disk = 1 }, after = { managed_disk = null }, replace = ["managed_disk"] }]
  look_alikes = [{ before = { managed_disk = 1 }, after = { managed_disk = 2 }, replace = ["managed_disk"] }]
}

rule "azurerm-site-recovery-replicated-vm-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_site_recovery_replicated_vm"
  attribute = "multi_vm_group_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.45.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.45.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/recoveryservices/site_recovery_replicated_vm_resource.go"]

  examples    = [{ before = { multi_vm_group_name = 1 }, after = { multi_vm_group_name = 2 } }]
  look_alikes = [{ before = { multi_vm_group_name = 1 } }]
}

rule "azurerm-site-recovery-replicated-vm-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_site_recovery_replicated_vm"
  attribute = "target_availability_set_id"
  when      = !surely(vercmp(provider_version, "2.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.25.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.25.0/azurerm/internal/services/recoveryservices/resource_arm_site_recovery_replicated_vm.go"]

  examples    = [{ before = { target_availability_set_id = 1 }, after = { target_availability_set_id = 2 }, replace = ["target_availability_set_id"] }]
  look_alikes = [{ before = { target_availability_set_id = 1 }, after = { target_availability_set_id = 2 } }]
}

rule "azurerm-site-recovery-vmware-replicated-vm-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_site_recovery_vmware_replicated_vm"
  attribute = "multi_vm_group_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.94.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.94.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/recoveryservices/site_recovery_vmware_replicated_vm_resource.go"]

  examples    = [{ before = { multi_vm_group_name = 1 }, after = { multi_vm_group_name = 2 } }]
  look_alikes = [{ before = { multi_vm_group_name = 1 } }]
}

rule "azurerm-spring-cloud-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_spring_cloud_gateway"
  attribute = ["environment_variables", "sensitive_environment_variables"]
  when      = !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.3.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.3.0/internal/services/springcloud/spring_cloud_gateway_resource.go"]

  examples    = [{ before = { environment_variables = 1 }, after = { environment_variables = 2 }, replace = ["environment_variables"] }]
  look_alikes = [{ before = { environment_variables = 1 }, after = { environment_variables = 2 } }]
}

rule "azurerm-spring-cloud-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_spring_cloud_service"
  attribute = ["log_stream_public_endpoint_enabled", "network.read_timeout_seconds"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.20.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.20.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/springcloud/spring_cloud_service_resource.go"]

  examples    = [{ before = { log_stream_public_endpoint_enabled = 1 }, after = { log_stream_public_endpoint_enabled = 2 } }]
  look_alikes = [{ before = { log_stream_public_endpoint_enabled = 1 } }]
}

rule "azurerm-spring-cloud-service-managed-environment-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_spring_cloud_service"
  attribute = "managed_environment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.89.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.89.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/springcloud/spring_cloud_service_resource.go"]

  examples    = [{ before = { managed_environment_id = 1 }, after = { managed_environment_id = 2 } }]
  look_alikes = [{ before = { managed_environment_id = 1 } }]
}

rule "azurerm-spring-cloud-service-marketplace-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_spring_cloud_service"
  attribute = "marketplace"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.67.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.67.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/springcloud/spring_cloud_service_resource.go"]

  examples    = [{ before = { marketplace = 1 }, after = { marketplace = 2 } }]
  look_alikes = [{ before = { marketplace = 1 } }]
}

rule "azurerm-spring-cloud-service-zone-redundant-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_spring_cloud_service"
  attribute = "zone_redundant"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.8.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.8.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/springcloud/spring_cloud_service_resource.go"]

  examples    = [{ before = { zone_redundant = 1 }, after = { zone_redundant = 2 } }]
  look_alikes = [{ before = { zone_redundant = 1 } }]
}

rule "azurerm-storage-account-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_account"
  attribute = ["immutability_policy.allow_protected_append_writes", "immutability_policy.period_since_creation_in_days"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.29.1") >= 0 && vercmp(provider_version, "4.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.17.0/internal/services/storage/storage_account_resource.go"]

  examples    = [{ provider_version = "3.29.1", before = { immutability_policy = [{ allow_protected_append_writes = 1 }] }, after = { immutability_policy = [{ allow_protected_append_writes = 2 }] } }]
  look_alikes = [{ before = { immutability_policy = [{ allow_protected_append_writes = 1 }] }, after = { immutability_policy = [{ allow_protected_append_writes = 2 }] } }]
}

rule "azurerm-storage-account-local-user-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_account_local_user"
  attribute = ["ssh_authorized_key.description", "ssh_authorized_key.key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.41.0") >= 0 && vercmp(provider_version, "3.50.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.50.0/internal/services/storage/storage_account_local_user_resource.go"]

  examples    = [{ provider_version = "3.41.0", before = { ssh_authorized_key = [{ description = 1 }] }, after = { ssh_authorized_key = [{ description = 2 }] } }]
  look_alikes = [{ before = { ssh_authorized_key = [{ description = 1 }] }, after = { ssh_authorized_key = [{ description = 2 }] } }]
}

rule "azurerm-storage-blob-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_blob"
  attribute = "source_content"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.8.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/storage/storage_blob_resource.go"]

  examples    = [{ before = { source_content = 1 }, after = { source_content = 2 } }]
  look_alikes = [{ before = { source_content = 1 } }]
}

fact "azurerm-storage-data-lake-gen2-filesystem-set-later" {
  resource  = ["azurerm_storage_data_lake_gen2_filesystem", "azurerm_storage_data_lake_gen2_path"]
  attribute = "ace"
  unordered = true
  why       = "The order has no meaning: provider 2.49.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v2.49.0"]
}

rule "azurerm-storage-share-file-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_share_file"
  attribute = "content_md5"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.94.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.94.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.94.0/internal/services/storage/storage_share_file_resource.go"]

  examples    = [{ before = { content_md5 = 1 }, after = { content_md5 = 2 } }]
  look_alikes = [{ before = { content_md5 = 1 } }]
}

rule "azurerm-storage-share-file-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_share_file"
  attribute = "metadata"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.41.0") < 0 || vercmp(provider_version, "5.2") > 0) && !changed("content_disposition") && !changed("content_encoding") && !changed("content_md5") && !changed("content_type")
  title     = "The change to `${attribute}` does not take effect: providers 2.41.0 to 5.2.0 send it only together with a change to `content_disposition` or `content_encoding` or `content_md5` or `content_type`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/storage/storage_share_file_resource.go"]

  examples    = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
  look_alikes = [{ before = { metadata = 1 } }]
}

rule "azurerm-storage-table-entity-misdirected" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_table_entity"
  attribute = "storage_table_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.79.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/storage/storage_table_entity_resource.go"]

  examples    = [{ before = { storage_table_id = 1 }, after = { storage_table_id = 2 } }]
  look_alikes = [{ before = { storage_table_id = 1 } }]
}

rule "azurerm-stream-analytics-output-cosmosdb-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_stream_analytics_output_cosmosdb"
  attribute = "authentication_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.17.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.17.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/streamanalytics/stream_analytics_output_cosmosdb_resource.go"]

  examples    = [{ before = { authentication_mode = 1 }, after = { authentication_mode = 2 } }]
  look_alikes = [{ before = { authentication_mode = 1 } }]
}

rule "azurerm-stream-analytics-stream-input-eventhub-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_stream_analytics_stream_input_eventhub_v2"
  attribute = ["shared_access_policy_key", "shared_access_policy_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.33.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.33.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/streamanalytics/stream_analytics_stream_input_eventhub_v2_resource.go"]

  examples    = [{ before = { shared_access_policy_key = 1 }, after = { shared_access_policy_key = 2 } }]
  look_alikes = [{ before = { shared_access_policy_key = 1 } }]
}

rule "azurerm-subnet-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_subnet"
  attribute = "default_outbound_access_enabled"
  when      = !surely(vercmp(provider_version, "4.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.12.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.12.0/internal/services/network/subnet_resource.go"]

  examples    = [{ before = { default_outbound_access_enabled = 1 }, after = { default_outbound_access_enabled = 2 }, replace = ["default_outbound_access_enabled"] }]
  look_alikes = [{ before = { default_outbound_access_enabled = 1 }, after = { default_outbound_access_enabled = 2 } }]
}

fact "azurerm-subnet-set-later" {
  resource  = "azurerm_subnet"
  attribute = "delegation.service_delegation.actions"
  unordered = true
  why       = "The order has no meaning: provider 4.17.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.17.0/internal/services/network/subnet_resource.go"]
}

rule "azurerm-virtual-desktop-application-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_desktop_application_group"
  attribute = "host_pool_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.41.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.41.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.41.0/internal/services/desktopvirtualization/virtual_desktop_application_group_resource.go"]

  examples    = [{ before = { host_pool_id = 1 }, after = { host_pool_id = 2 } }]
  look_alikes = [{ before = { host_pool_id = 1 } }]
}

rule "azurerm-virtual-desktop-host-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_virtual_desktop_host_pool"
  attribute = ["load_balancer_type", "preferred_app_group_type"]
  when      = !surely(vercmp(provider_version, "3.110.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.110.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.110.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go"]

  examples    = [{ before = { load_balancer_type = 1 }, after = { load_balancer_type = 2 }, replace = ["load_balancer_type"] }]
  look_alikes = [{ before = { load_balancer_type = 1 }, after = { load_balancer_type = 2 } }]
}

rule "azurerm-virtual-desktop-host-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_desktop_host_pool"
  attribute = "vm_template"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.94.0") < 0 || vercmp(provider_version, "5.2") > 0) && !changed("custom_rdp_properties") && !changed("description") && !changed("friendly_name") && !changed("load_balancer_type") && !changed("maximum_sessions_allowed") && !changed("preferred_app_group_type") && !changed("public_network_access") && !changed("scheduled_agent_updates") && !changed("start_vm_on_connect") && !changed("validate_environment")
  title     = "The change to `${attribute}` does not take effect: providers 3.94.0 to 5.2.0 send it only together with a change to `custom_rdp_properties` or `description` or `friendly_name` or `load_balancer_type` or `maximum_sessions_allowed` or `preferred_app_group_type` or `public_network_access` or `scheduled_agent_updates` or `start_vm_on_connect` or `validate_environment`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go"]

  examples    = [{ before = { vm_template = 1 }, after = { vm_template = 2 } }]
  look_alikes = [{ before = { vm_template = 1 } }]
}

rule "azurerm-virtual-hub-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_hub"
  attribute = ["address_prefix", "virtual_wan_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.21.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.21.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.21.0/azurerm/internal/services/network/virtual_hub_resource.go"]

  examples    = [{ before = { address_prefix = 1 }, after = { address_prefix = 2 } }]
  look_alikes = [{ before = { address_prefix = 1 } }]
}

fact "azurerm-virtual-hub-set-later" {
  resource  = "azurerm_virtual_hub"
  attribute = "route"
  unordered = true
  why       = "The order has no meaning: provider 1.39.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.39.0/azurerm/resource_arm_virtual_hub.go"]
}

rule "azurerm-virtual-hub-bgp-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_hub_bgp_connection"
  attribute = "virtual_network_connection_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.71.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.71.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.71.0/internal/services/network/virtual_hub_bgp_connection_resource.go"]

  examples    = [{ before = { virtual_network_connection_id = 1 }, after = { virtual_network_connection_id = 2 } }]
  look_alikes = [{ before = { virtual_network_connection_id = 1 } }]
}

rule "azurerm-virtual-hub-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_virtual_hub_connection"
  attribute = "internet_security_enabled"
  when      = !surely(vercmp(provider_version, "3.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.4.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.4.0/internal/services/network/virtual_hub_connection_resource.go"]

  examples    = [{ before = { internet_security_enabled = 1 }, after = { internet_security_enabled = 2 }, replace = ["internet_security_enabled"] }]
  look_alikes = [{ before = { internet_security_enabled = 1 }, after = { internet_security_enabled = 2 } }]
}

rule "azurerm-virtual-hub-ip-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_hub_ip"
  attribute = "public_ip_address_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.90.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.90.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.90.0/internal/services/network/virtual_hub_ip_resource.go"]

  examples    = [{ before = { public_ip_address_id = 1 }, after = { public_ip_address_id = 2 } }]
  look_alikes = [{ before = { public_ip_address_id = 1 } }]
}

rule "azurerm-virtual-machine-extension-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_machine_extension"
  attribute = "publisher"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.74.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.74.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.74.0/internal/services/compute/virtual_machine_extension_resource.go"]

  examples    = [{ before = { publisher = 1 }, after = { publisher = 2 } }]
  look_alikes = [{ before = { publisher = 1 } }]
}

rule "azurerm-virtual-machine-packet-capture-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["azurerm_virtual_machine_packet_capture", "azurerm_virtual_machine_scale_set_packet_capture"]
  attribute = ["storage_location.file_path", "storage_location.storage_account_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.2") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 5.2.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v5.2.0"]

  examples    = [{ before = { storage_location = [{ file_path = 1 }] }, after = { storage_location = [{ file_path = 2 }] } }]
  look_alikes = [{ before = { storage_location = [{ file_path = 1 }] } }]
}

rule "azurerm-virtual-network-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "custom_route"
  when      = !surely(vercmp(provider_version, "2.57.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.57.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.57.0/azurerm/internal/services/network/virtual_network_gateway_resource.go"]

  examples    = [{ before = { custom_route = 1 }, after = { custom_route = 2 }, replace = ["custom_route"] }]
  look_alikes = [{ before = { custom_route = 1 }, after = { custom_route = 2 } }]
}

rule "azurerm-vpn-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_vpn_gateway"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.38.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.38.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.38.0/azurerm/internal/services/network/vpn_gateway_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "azurerm-windows-function-app-never-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_windows_function_app"
  attribute = "daily_memory_time_quota"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.90.0") < 0 || vercmp(provider_version, "5.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.90.0 to 5.2.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/internal/services/appservice/windows_function_app_resource.go"]

  examples    = [{ before = { daily_memory_time_quota = 1 }, after = { daily_memory_time_quota = 2 } }]
  look_alikes = [{ before = { daily_memory_time_quota = 1 } }]
}

rule "azurerm-windows-virtual-machine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_windows_virtual_machine"
  attribute = ["additional_capabilities.ultra_ssd_enabled", "allow_extension_operations", "dedicated_host_id", "license_type", "proximity_placement_group_id", "virtual_machine_scale_set_id"]
  when      = !surely(vercmp(provider_version, "3.94.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.94.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.94.0/internal/services/compute/windows_virtual_machine_resource.go"]

  examples    = [{ before = { additional_capabilities = [{ ultra_ssd_enabled = 1 }] }, after = { additional_capabilities = [{ ultra_ssd_enabled = 2 }] }, replace = ["additional_capabilities.ultra_ssd_enabled"] }]
  look_alikes = [{ before = { additional_capabilities = [{ ultra_ssd_enabled = 1 }] }, after = { additional_capabilities = [{ ultra_ssd_enabled = 2 }] } }]
}

rule "azurerm-windows-virtual-machine-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azurerm_windows_virtual_machine"
  attribute = "timezone"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.8.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.8.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.8.0/internal/services/compute/windows_virtual_machine_resource.go"]

  examples    = [{ before = { timezone = 1 }, after = { timezone = 2 } }]
  look_alikes = [{ before = { timezone = 1 } }]
}

rule "azurerm-windows-virtual-machine-scale-set-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_windows_virtual_machine_scale_set"
  attribute = ["automatic_os_upgrade_policy", "health_probe_id", "license_type", "rolling_upgrade_policy.max_batch_instance_percent", "rolling_upgrade_policy.max_unhealthy_instance_percent", "rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent", "rolling_upgrade_policy.pause_time_between_batches", "source_image_reference.offer", "source_image_reference.publisher"]
  when      = !surely(vercmp(provider_version, "4.79.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.79.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.79.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go"]

  examples    = [{ before = { automatic_os_upgrade_policy = 1 }, after = { automatic_os_upgrade_policy = 2 }, replace = ["automatic_os_upgrade_policy"] }]
  look_alikes = [{ before = { automatic_os_upgrade_policy = 1 }, after = { automatic_os_upgrade_policy = 2 } }]
}

rule "azurerm-windows-virtual-machine-scale-set-overprovision-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_windows_virtual_machine_scale_set"
  attribute = "overprovision"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.36.1") >= 0 && vercmp(provider_version, "3.78.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.78.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go"]

  examples    = [{ provider_version = "1.36.1", before = { overprovision = 1 }, after = { overprovision = 2 } }]
  look_alikes = [{ before = { overprovision = 1 }, after = { overprovision = 2 } }]
}

rule "azurerm-windows-web-app-not-sent" {
  kind      = "hidden-impact"
  resource  = ["azurerm_windows_web_app", "azurerm_windows_web_app_slot"]
  attribute = "key_vault_reference_identity_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.98.0") >= 0 && vercmp(provider_version, "2.98.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/tree/v2.98.0"]

  examples    = [{ provider_version = "2.98.0", before = { key_vault_reference_identity_id = 1 }, after = { key_vault_reference_identity_id = 2 } }]
  look_alikes = [{ before = { key_vault_reference_identity_id = 1 }, after = { key_vault_reference_identity_id = 2 } }]
}

rule "azurerm-windows-web-app-site-config-application-stack-node-version-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_windows_web_app"
  attribute = "site_config.application_stack.node_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.63.0") >= 0 && vercmp(provider_version, "3.83.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.83.0/internal/services/appservice/windows_web_app_resource.go"]

  examples    = [{ provider_version = "3.63.0", before = { site_config = [{ application_stack = [{ node_version = 1 }] }] }, after = { site_config = [{ application_stack = [{ node_version = 2 }] }] } }]
  look_alikes = [{ before = { site_config = [{ application_stack = [{ node_version = 1 }] }] }, after = { site_config = [{ application_stack = [{ node_version = 2 }] }] } }]
}
