# Generated from the source of terraform-provider-azurerm 3.0.0 to 5.2.0. Do not edit: see ../generate/README.md.

rule "azurerm-api-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_api_connection"
  attribute = ["display_name", "parameter_values"]
  when      = !surely(vercmp(provider_version, "4.22.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.22.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.22.0/internal/services/connections/api_connection_resource.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "azurerm-batch-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_batch_account"
  attribute = ["public_network_access_enabled"]
  when      = !surely(vercmp(provider_version, "3.61.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.61.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.61.0/internal/services/batch/batch_account_resource.go"]

  examples    = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 }, replace = ["public_network_access_enabled"] }]
  look_alikes = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 } }]
}

rule "azurerm-cdn-frontdoor-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cdn_frontdoor_profile"
  attribute = ["response_timeout_seconds"]
  when      = !surely(vercmp(provider_version, "3.31.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.31.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.31.0/internal/services/cdn/cdn_frontdoor_profile_resource.go"]

  examples    = [{ before = { response_timeout_seconds = 1 }, after = { response_timeout_seconds = 2 }, replace = ["response_timeout_seconds"] }]
  look_alikes = [{ before = { response_timeout_seconds = 1 }, after = { response_timeout_seconds = 2 } }]
}

rule "azurerm-cdn-frontdoor-security-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cdn_frontdoor_security_policy"
  attribute = ["security_policies.firewall.association.domain.cdn_frontdoor_domain_id"]
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.46.0/internal/services/cdn/cdn_frontdoor_security_policy_resource.go"]

  examples    = [{ before = { security_policies = [{ firewall = [{ association = [{ domain = [{ cdn_frontdoor_domain_id = 1 }] }] }] }] }, after = { security_policies = [{ firewall = [{ association = [{ domain = [{ cdn_frontdoor_domain_id = 2 }] }] }] }] }, replace = ["security_policies.firewall.association.domain.cdn_frontdoor_domain_id"] }]
  look_alikes = [{ before = { security_policies = [{ firewall = [{ association = [{ domain = [{ cdn_frontdoor_domain_id = 1 }] }] }] }] }, after = { security_policies = [{ firewall = [{ association = [{ domain = [{ cdn_frontdoor_domain_id = 2 }] }] }] }] } }]
}

rule "azurerm-cognitive-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cognitive_deployment"
  attribute = ["rai_policy_name", "version_upgrade_option"]
  when      = !surely(vercmp(provider_version, "3.93.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.93.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.93.0/internal/services/cognitive/cognitive_deployment_resource.go"]

  examples    = [{ before = { rai_policy_name = 1 }, after = { rai_policy_name = 2 }, replace = ["rai_policy_name"] }]
  look_alikes = [{ before = { rai_policy_name = 1 }, after = { rai_policy_name = 2 } }]
}

rule "azurerm-container-app-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_container_app_environment"
  attribute = ["log_analytics_workspace_id"]
  when      = !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.8.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/containerapps/container_app_environment_resource.go"]

  examples    = [{ before = { log_analytics_workspace_id = 1 }, after = { log_analytics_workspace_id = 2 }, replace = ["log_analytics_workspace_id"] }]
  look_alikes = [{ before = { log_analytics_workspace_id = 1 }, after = { log_analytics_workspace_id = 2 } }]
}

rule "azurerm-cosmosdb-cassandra-datacenter-sku-name-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_cosmosdb_cassandra_datacenter"
  attribute = "sku_name"
  when      = action == "update" && vercmp(provider_version, "3.0.0") >= 0 && vercmp(provider_version, "3.75.0") < 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.75.0/internal/services/cosmos/cosmosdb_cassandra_datacenter_resource.go"]

  examples    = [{ provider_version = "3.0.0", before = { sku_name = 1 }, after = { sku_name = 2 } }]
  look_alikes = [{ provider_version = "3.75.0", before = { sku_name = 1 }, after = { sku_name = 2 } }]
}

rule "azurerm-dashboard-grafana-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_dashboard_grafana"
  attribute = ["grafana_major_version"]
  when      = !surely(vercmp(provider_version, "4.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.26.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.26.0/internal/services/dashboard/dashboard_grafana_resource.go"]

  examples    = [{ before = { grafana_major_version = 1 }, after = { grafana_major_version = 2 }, replace = ["grafana_major_version"] }]
  look_alikes = [{ before = { grafana_major_version = 1 }, after = { grafana_major_version = 2 } }]
}

rule "azurerm-dynatrace-tag-rules-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_dynatrace_tag_rules"
  attribute = ["log_rule.filtering_tag.action", "log_rule.filtering_tag.name", "log_rule.filtering_tag.value", "log_rule.send_activity_logs_enabled", "log_rule.send_azure_active_directory_logs_enabled", "log_rule.send_subscription_logs_enabled", "metric_rule.filtering_tag.action", "metric_rule.filtering_tag.name", "metric_rule.filtering_tag.value"]
  when      = !surely(vercmp(provider_version, "4.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.27.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.27.0/internal/services/dynatrace/dynatrace_tag_rules_resource.go"]

  examples    = [{ before = { log_rule = [{ filtering_tag = [{ action = 1 }] }] }, after = { log_rule = [{ filtering_tag = [{ action = 2 }] }] }, replace = ["log_rule.filtering_tag.action"] }]
  look_alikes = [{ before = { log_rule = [{ filtering_tag = [{ action = 1 }] }] }, after = { log_rule = [{ filtering_tag = [{ action = 2 }] }] } }]
}

rule "azurerm-eventhub-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_eventhub_cluster"
  attribute = ["sku_name"]
  when      = !surely(vercmp(provider_version, "3.82.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.82.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.82.0/internal/services/eventhub/eventhub_cluster_resource.go"]

  examples    = [{ before = { sku_name = 1 }, after = { sku_name = 2 }, replace = ["sku_name"] }]
  look_alikes = [{ before = { sku_name = 1 }, after = { sku_name = 2 } }]
}

rule "azurerm-federated-identity-credential-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_federated_identity_credential"
  attribute = ["audience", "issuer", "subject"]
  when      = !surely(vercmp(provider_version, "3.94.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.94.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.94.0/internal/services/managedidentity/federated_identity_credential_resource.go"]

  examples    = [{ before = { audience = 1 }, after = { audience = 2 }, replace = ["audience"] }]
  look_alikes = [{ before = { audience = 1 }, after = { audience = 2 } }]
}

rule "azurerm-iotcentral-application-sku-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_iotcentral_application"
  attribute = "sku"
  when      = action == "update" && vercmp(provider_version, "3.0.0") >= 0 && vercmp(provider_version, "3.26.0") < 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.26.0/internal/services/iotcentral/iotcentral_application_resource.go"]

  examples    = [{ provider_version = "3.0.0", before = { sku = 1 }, after = { sku = 2 } }]
  look_alikes = [{ provider_version = "3.26.0", before = { sku = 1 }, after = { sku = 2 } }]
}

rule "azurerm-key-vault-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_key_vault_certificate"
  attribute = ["certificate.contents", "certificate.password", "certificate_policy.lifetime_action.action.action_type", "certificate_policy.lifetime_action.trigger.days_before_expiry", "certificate_policy.lifetime_action.trigger.lifetime_percentage"]
  when      = !surely(vercmp(provider_version, "3.69.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.69.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.69.0/internal/services/keyvault/key_vault_certificate_resource.go"]

  examples    = [{ before = { certificate = [{ contents = 1 }] }, after = { certificate = [{ contents = 2 }] }, replace = ["certificate.contents"] }]
  look_alikes = [{ before = { certificate = [{ contents = 1 }] }, after = { certificate = [{ contents = 2 }] } }]
}

rule "azurerm-key-vault-managed-hardware-security-module-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_key_vault_managed_hardware_security_module"
  attribute = ["public_network_access_enabled"]
  when      = !surely(vercmp(provider_version, "3.106.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.106.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.106.0/internal/services/managedhsm/key_vault_managed_hardware_security_module_resource.go"]

  examples    = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 }, replace = ["public_network_access_enabled"] }]
  look_alikes = [{ before = { public_network_access_enabled = 1 }, after = { public_network_access_enabled = 2 } }]
}

rule "azurerm-kubernetes-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_kubernetes_cluster"
  attribute = ["http_proxy_config.no_proxy"]
  when      = !surely(vercmp(provider_version, "3.57.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.57.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.57.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ before = { http_proxy_config = [{ no_proxy = 1 }] }, after = { http_proxy_config = [{ no_proxy = 2 }] }, replace = ["http_proxy_config.no_proxy"] }]
  look_alikes = [{ before = { http_proxy_config = [{ no_proxy = 1 }] }, after = { http_proxy_config = [{ no_proxy = 2 }] } }]
}

rule "azurerm-kubernetes-cluster-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_kubernetes_cluster_node_pool"
  attribute = ["node_labels"]
  when      = !surely(vercmp(provider_version, "3.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.6.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.6.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go"]

  examples    = [{ before = { node_labels = 1 }, after = { node_labels = 2 }, replace = ["node_labels"] }]
  look_alikes = [{ before = { node_labels = 1 }, after = { node_labels = 2 } }]
}

rule "azurerm-linux-virtual-machine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_linux_virtual_machine"
  attribute = ["virtual_machine_scale_set_id"]
  when      = !surely(vercmp(provider_version, "3.93.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.93.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.93.0/internal/services/compute/linux_virtual_machine_resource.go"]

  examples    = [{ before = { virtual_machine_scale_set_id = 1 }, after = { virtual_machine_scale_set_id = 2 }, replace = ["virtual_machine_scale_set_id"] }]
  look_alikes = [{ before = { virtual_machine_scale_set_id = 1 }, after = { virtual_machine_scale_set_id = 2 } }]
}

rule "azurerm-linux-web-app-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_linux_web_app"
  attribute = ["virtual_network_subnet_id"]
  when      = !surely(vercmp(provider_version, "3.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.16.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.16.0/internal/services/appservice/linux_web_app_resource.go"]

  examples    = [{ before = { virtual_network_subnet_id = 1 }, after = { virtual_network_subnet_id = 2 }, replace = ["virtual_network_subnet_id"] }]
  look_alikes = [{ before = { virtual_network_subnet_id = 1 }, after = { virtual_network_subnet_id = 2 } }]
}

rule "azurerm-linux-web-app-slot-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_linux_web_app_slot"
  attribute = ["virtual_network_subnet_id"]
  when      = !surely(vercmp(provider_version, "3.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.16.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.16.0/internal/services/appservice/linux_web_app_slot_resource.go"]

  examples    = [{ before = { virtual_network_subnet_id = 1 }, after = { virtual_network_subnet_id = 2 }, replace = ["virtual_network_subnet_id"] }]
  look_alikes = [{ before = { virtual_network_subnet_id = 1 }, after = { virtual_network_subnet_id = 2 } }]
}

rule "azurerm-load-test-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_load_test"
  attribute = ["description"]
  when      = !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.8.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.8.0/internal/services/loadtestservice/load_test_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "azurerm-logic-app-standard-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_logic_app_standard"
  attribute = ["storage_account_name"]
  when      = !surely(vercmp(provider_version, "4.81.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.81.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_standard_resource.go"]

  examples    = [{ before = { storage_account_name = 1 }, after = { storage_account_name = 2 }, replace = ["storage_account_name"] }]
  look_alikes = [{ before = { storage_account_name = 1 }, after = { storage_account_name = 2 } }]
}

rule "azurerm-machine-learning-compute-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_machine_learning_compute_cluster"
  attribute = ["scale_settings.max_node_count", "scale_settings.min_node_count", "scale_settings.scale_down_nodes_after_idle_duration"]
  when      = !surely(vercmp(provider_version, "4.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.35.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.35.0/internal/services/machinelearning/machine_learning_compute_cluster_resource.go"]

  examples    = [{ before = { scale_settings = [{ max_node_count = 1 }] }, after = { scale_settings = [{ max_node_count = 2 }] }, replace = ["scale_settings.max_node_count"] }]
  look_alikes = [{ before = { scale_settings = [{ max_node_count = 1 }] }, after = { scale_settings = [{ max_node_count = 2 }] } }]
}

rule "azurerm-machine-learning-workspace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_machine_learning_workspace"
  attribute = ["image_build_compute_name", "managed_network.isolation_mode", "public_network_access_enabled"]
  when      = !surely(vercmp(provider_version, "4.10.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.10.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.10.0/internal/services/machinelearning/machine_learning_workspace_resource.go"]

  examples    = [{ before = { image_build_compute_name = 1 }, after = { image_build_compute_name = 2 }, replace = ["image_build_compute_name"] }]
  look_alikes = [{ before = { image_build_compute_name = 1 }, after = { image_build_compute_name = 2 } }]
}

rule "azurerm-monitor-diagnostic-setting-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = ["eventhub_authorization_rule_id", "eventhub_name", "storage_account_id"]
  when      = !surely(vercmp(provider_version, "3.43.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.43.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.43.0/internal/services/monitor/monitor_diagnostic_setting_resource.go"]

  examples    = [{ before = { eventhub_authorization_rule_id = 1 }, after = { eventhub_authorization_rule_id = 2 }, replace = ["eventhub_authorization_rule_id"] }]
  look_alikes = [{ before = { eventhub_authorization_rule_id = 1 }, after = { eventhub_authorization_rule_id = 2 } }]
}

rule "azurerm-mssql-managed-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_mssql_managed_instance"
  attribute = ["storage_account_type", "subnet_id"]
  when      = !surely(vercmp(provider_version, "4.15.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.15.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.15.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go"]

  examples    = [{ before = { storage_account_type = 1 }, after = { storage_account_type = 2 }, replace = ["storage_account_type"] }]
  look_alikes = [{ before = { storage_account_type = 1 }, after = { storage_account_type = 2 } }]
}

rule "azurerm-mysql-flexible-server-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_mysql_flexible_server_configuration"
  attribute = ["value"]
  when      = !surely(vercmp(provider_version, "3.66.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.66.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.66.0/internal/services/mysql/mysql_flexible_server_configuration_resource.go"]

  examples    = [{ before = { value = 1 }, after = { value = 2 }, replace = ["value"] }]
  look_alikes = [{ before = { value = 1 }, after = { value = 2 } }]
}

rule "azurerm-netapp-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_netapp_volume"
  attribute = ["protocols"]
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.46.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ before = { protocols = 1 }, after = { protocols = 2 }, replace = ["protocols"] }]
  look_alikes = [{ before = { protocols = 1 }, after = { protocols = 2 } }]
}

rule "azurerm-netapp-volume-snapshot-directory-visible-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_netapp_volume"
  attribute = "snapshot_directory_visible"
  when      = action == "update" && vercmp(provider_version, "3.0.0") >= 0 && vercmp(provider_version, "4.10.0") < 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.10.0/internal/services/netapp/netapp_volume_resource.go"]

  examples    = [{ provider_version = "3.0.0", before = { snapshot_directory_visible = 1 }, after = { snapshot_directory_visible = 2 } }]
  look_alikes = [{ provider_version = "4.10.0", before = { snapshot_directory_visible = 1 }, after = { snapshot_directory_visible = 2 } }]
}

rule "azurerm-netapp-volume-group-oracle-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_netapp_volume_group_oracle"
  attribute = ["volume.protocols"]
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.46.0/internal/services/netapp/netapp_volume_group_oracle_resource.go"]

  examples    = [{ before = { volume = [{ protocols = 1 }] }, after = { volume = [{ protocols = 2 }] }, replace = ["volume.protocols"] }]
  look_alikes = [{ before = { volume = [{ protocols = 1 }] }, after = { volume = [{ protocols = 2 }] } }]
}

rule "azurerm-netapp-volume-group-sap-hana-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_netapp_volume_group_sap_hana"
  attribute = ["volume.protocols"]
  when      = !surely(vercmp(provider_version, "4.46.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.46.0/internal/services/netapp/netapp_volume_group_sap_hana_resource.go"]

  examples    = [{ before = { volume = [{ protocols = 1 }] }, after = { volume = [{ protocols = 2 }] }, replace = ["volume.protocols"] }]
  look_alikes = [{ before = { volume = [{ protocols = 1 }] }, after = { volume = [{ protocols = 2 }] } }]
}

rule "azurerm-nginx-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_nginx_certificate"
  attribute = ["certificate_virtual_path", "key_vault_secret_id", "key_virtual_path"]
  when      = !surely(vercmp(provider_version, "3.61.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.61.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.61.0/internal/services/nginx/nginx_certificate_resource.go"]

  examples    = [{ before = { certificate_virtual_path = 1 }, after = { certificate_virtual_path = 2 }, replace = ["certificate_virtual_path"] }]
  look_alikes = [{ before = { certificate_virtual_path = 1 }, after = { certificate_virtual_path = 2 } }]
}

rule "azurerm-nginx-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_nginx_deployment"
  attribute = ["frontend_private.allocation_method", "frontend_private.ip_address", "frontend_private.subnet_id", "frontend_public.ip_address", "network_interface.subnet_id", "sku"]
  when      = !surely(vercmp(provider_version, "4.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.26.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.26.0/internal/services/nginx/nginx_deployment_resource.go"]

  examples    = [{ before = { frontend_private = [{ allocation_method = 1 }] }, after = { frontend_private = [{ allocation_method = 2 }] }, replace = ["frontend_private.allocation_method"] }]
  look_alikes = [{ before = { frontend_private = [{ allocation_method = 1 }] }, after = { frontend_private = [{ allocation_method = 2 }] } }]
}

rule "azurerm-oracle-autonomous-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_oracle_autonomous_database"
  attribute = ["admin_password", "backup_retention_period_in_days"]
  when      = !surely(vercmp(provider_version, "4.55.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.55.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.55.0/internal/services/oracle/oracle_autonomous_database_resource.go"]

  examples    = [{ before = { admin_password = 1 }, after = { admin_password = 2 }, replace = ["admin_password"] }]
  look_alikes = [{ before = { admin_password = 1 }, after = { admin_password = 2 } }]
}

rule "azurerm-point-to-site-vpn-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_point_to_site_vpn_gateway"
  attribute = ["connection_configuration.internet_security_enabled"]
  when      = !surely(vercmp(provider_version, "4.61.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.61.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.61.0/internal/services/network/point_to_site_vpn_gateway_resource.go"]

  examples    = [{ before = { connection_configuration = [{ internet_security_enabled = 1 }] }, after = { connection_configuration = [{ internet_security_enabled = 2 }] }, replace = ["connection_configuration.internet_security_enabled"] }]
  look_alikes = [{ before = { connection_configuration = [{ internet_security_enabled = 1 }] }, after = { connection_configuration = [{ internet_security_enabled = 2 }] } }]
}

rule "azurerm-postgresql-flexible-server-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = ["private_dns_zone_id"]
  when      = !surely(vercmp(provider_version, "3.78.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.78.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.78.0/internal/services/postgres/postgresql_flexible_server_resource.go"]

  examples    = [{ before = { private_dns_zone_id = 1 }, after = { private_dns_zone_id = 2 }, replace = ["private_dns_zone_id"] }]
  look_alikes = [{ before = { private_dns_zone_id = 1 }, after = { private_dns_zone_id = 2 } }]
}

rule "azurerm-private-link-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_private_link_service"
  attribute = ["nat_ip_configuration.name", "nat_ip_configuration.primary"]
  when      = !surely(vercmp(provider_version, "4.59.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.59.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.59.0/internal/services/network/private_link_service_resource.go"]

  examples    = [{ before = { nat_ip_configuration = [{ name = 1 }] }, after = { nat_ip_configuration = [{ name = 2 }] }, replace = ["nat_ip_configuration.name"] }]
  look_alikes = [{ before = { nat_ip_configuration = [{ name = 1 }] }, after = { nat_ip_configuration = [{ name = 2 }] } }]
}

rule "azurerm-redis-cache-access-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_redis_cache_access_policy"
  attribute = ["permissions"]
  when      = !surely(vercmp(provider_version, "3.110.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.110.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.110.0/internal/services/redis/redis_cache_access_policy_resource.go"]

  examples    = [{ before = { permissions = 1 }, after = { permissions = 2 }, replace = ["permissions"] }]
  look_alikes = [{ before = { permissions = 1 }, after = { permissions = 2 } }]
}

rule "azurerm-sentinel-alert-rule-scheduled-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_sentinel_alert_rule_scheduled"
  attribute = ["alert_rule_template_version"]
  when      = !surely(vercmp(provider_version, "3.104.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.104.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.104.0/internal/services/sentinel/sentinel_alert_rule_scheduled_resource.go"]

  examples    = [{ before = { alert_rule_template_version = 1 }, after = { alert_rule_template_version = 2 }, replace = ["alert_rule_template_version"] }]
  look_alikes = [{ before = { alert_rule_template_version = 1 }, after = { alert_rule_template_version = 2 } }]
}

rule "azurerm-site-recovery-protection-container-mapping-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_site_recovery_protection_container_mapping"
  attribute = ["automatic_update.automation_account_id"]
  when      = !surely(vercmp(provider_version, "3.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.44.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.44.0/internal/services/recoveryservices/site_recovery_protection_container_mapping_resource.go"]

  examples    = [{ before = { automatic_update = [{ automation_account_id = 1 }] }, after = { automatic_update = [{ automation_account_id = 2 }] }, replace = ["automatic_update.automation_account_id"] }]
  look_alikes = [{ before = { automatic_update = [{ automation_account_id = 1 }] }, after = { automatic_update = [{ automation_account_id = 2 }] } }]
}

rule "azurerm-spring-cloud-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_spring_cloud_gateway"
  attribute = ["environment_variables", "sensitive_environment_variables"]
  when      = !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.3.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.3.0/internal/services/springcloud/spring_cloud_gateway_resource.go"]

  examples    = [{ before = { environment_variables = 1 }, after = { environment_variables = 2 }, replace = ["environment_variables"] }]
  look_alikes = [{ before = { environment_variables = 1 }, after = { environment_variables = 2 } }]
}

rule "azurerm-storage-table-entity-storage-table-id-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_table_entity"
  attribute = "storage_table_id"
  when      = action == "update" && vercmp(provider_version, "3.96.0") >= 0 && vercmp(provider_version, "4.77.0") < 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.77.0/internal/services/storage/storage_table_entity_resource.go"]

  examples    = [{ provider_version = "3.96.0", before = { storage_table_id = 1 }, after = { storage_table_id = 2 } }]
  look_alikes = [{ provider_version = "4.77.0", before = { storage_table_id = 1 }, after = { storage_table_id = 2 } }]
}

rule "azurerm-subnet-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_subnet"
  attribute = ["default_outbound_access_enabled"]
  when      = !surely(vercmp(provider_version, "4.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.9.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.9.0/internal/services/network/subnet_resource.go"]

  examples    = [{ before = { default_outbound_access_enabled = 1 }, after = { default_outbound_access_enabled = 2 }, replace = ["default_outbound_access_enabled"] }]
  look_alikes = [{ before = { default_outbound_access_enabled = 1 }, after = { default_outbound_access_enabled = 2 } }]
}

rule "azurerm-virtual-desktop-host-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_virtual_desktop_host_pool"
  attribute = ["load_balancer_type", "preferred_app_group_type"]
  when      = !surely(vercmp(provider_version, "3.109.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.109.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.109.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go"]

  examples    = [{ before = { load_balancer_type = 1 }, after = { load_balancer_type = 2 }, replace = ["load_balancer_type"] }]
  look_alikes = [{ before = { load_balancer_type = 1 }, after = { load_balancer_type = 2 } }]
}

rule "azurerm-virtual-hub-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_virtual_hub_connection"
  attribute = ["internet_security_enabled"]
  when      = !surely(vercmp(provider_version, "3.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.3.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.3.0/internal/services/network/virtual_hub_connection_resource.go"]

  examples    = [{ before = { internet_security_enabled = 1 }, after = { internet_security_enabled = 2 }, replace = ["internet_security_enabled"] }]
  look_alikes = [{ before = { internet_security_enabled = 1 }, after = { internet_security_enabled = 2 } }]
}

rule "azurerm-windows-virtual-machine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_windows_virtual_machine"
  attribute = ["virtual_machine_scale_set_id"]
  when      = !surely(vercmp(provider_version, "3.93.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.93.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.93.0/internal/services/compute/windows_virtual_machine_resource.go"]

  examples    = [{ before = { virtual_machine_scale_set_id = 1 }, after = { virtual_machine_scale_set_id = 2 }, replace = ["virtual_machine_scale_set_id"] }]
  look_alikes = [{ before = { virtual_machine_scale_set_id = 1 }, after = { virtual_machine_scale_set_id = 2 } }]
}

rule "azurerm-windows-virtual-machine-scale-set-overprovision-not-sent" {
  kind      = "hidden-impact"
  resource  = "azurerm_windows_virtual_machine_scale_set"
  attribute = "overprovision"
  when      = action == "update" && vercmp(provider_version, "3.0.0") >= 0 && vercmp(provider_version, "3.82.0") < 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.82.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go"]

  examples    = [{ provider_version = "3.0.0", before = { overprovision = 1 }, after = { overprovision = 2 } }]
  look_alikes = [{ provider_version = "3.82.0", before = { overprovision = 1 }, after = { overprovision = 2 } }]
}
