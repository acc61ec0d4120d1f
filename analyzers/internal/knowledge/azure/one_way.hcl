rule "azure-bastion-downgrade" {
  kind      = "will-fail"
  resource  = "azurerm_bastion_host"
  attribute = "sku"
  when = (
    action == "update" && index(["Basic", "Standard", "Premium"], new) < index(["Basic", "Standard", "Premium"], old) && !surely(vercmp(provider_version, "5.2") > 0)
  )
  title = "Azure cannot take a bastion host down from `${old}` to `${new}`"
  fix   = "Keep the SKU, or replace the host with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/22122",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/network/bastion_host_resource.go",
  ]

  examples    = [{ before = { sku = "Standard" }, after = { sku = "Basic" } }]
  look_alikes = [{ before = { sku = "Basic" }, after = { sku = "Standard" } }]
}

rule "azure-redis-downgrade" {
  kind      = "will-fail"
  resource  = "azurerm_redis_cache"
  attribute = "sku_name"
  when = (
    action == "update" && index(["Basic", "Standard", "Premium"], new) < index(["Basic", "Standard", "Premium"], old) && !surely(vercmp(provider_version, "5.2") > 0)
  )
  title = "Azure cannot take a cache down from `${old}` to `${new}`"
  fix   = "Keep the SKU, or make a new cache, which starts empty."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/17740",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/21123",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/redis/redis_cache_resource.go",
  ]

  examples    = [{ before = { sku_name = "Standard" }, after = { sku_name = "Basic" } }]
  look_alikes = [{ before = { sku_name = "Standard" }, after = { sku_name = "Premium" } }]
}

rule "azure-locked-immutability" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["azurerm_recovery_services_vault", "azurerm_data_protection_backup_vault", "azurerm_storage_account"]
  attribute = ["immutability", "immutability_policy.state"]
  when      = action == "update" && old == "Locked" && contains(["Unlocked", "Disabled"], new)
  title     = "`${attribute}` is `Locked`, which nobody can undo"
  fix       = "Set it to `Locked`."
  sources = [
    "https://github.com/Azure/azure-rest-api-specs/issues/26598",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/storage/storage_account_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/dataprotection/data_protection_backup_vault_resource.go",
  ]

  examples    = [{ before = { immutability = "Locked" }, after = { immutability = "Unlocked" } }]
  look_alikes = [{ before = { immutability = "Unlocked" }, after = { immutability = "Locked" } }]
}

rule "azure-stays-once-set" {
  kind = "hidden-impact"
  resource = [
    "azurerm_container_registry_cache_rule",
    "azurerm_cosmosdb_account",
    "azurerm_cosmosdb_gremlin_graph",
    "azurerm_cosmosdb_sql_container",
    "azurerm_data_factory",
    "azurerm_data_protection_backup_vault",
    "azurerm_databricks_workspace",
    "azurerm_kubernetes_cluster",
    "azurerm_managed_disk",
    "azurerm_mssql_virtual_machine",
    "azurerm_netapp_pool",
    "azurerm_notification_hub",
    "azurerm_recovery_services_vault",
    "azurerm_servicebus_namespace",
    "azurerm_shared_image",
    "azurerm_shared_image_version",
    "azurerm_snapshot",
  ]
  attribute = [
    "analytical_storage_enabled",
    "analytical_storage_ttl",
    "api_server_access_profile.subnet_id",
    "apns_credential",
    "auto_backup",
    "cool_access_enabled",
    "credential_set_id",
    "cross_region_restore_enabled",
    "customer_managed_key",
    "encryption_settings",
    "end_of_life_date",
    "enhanced_security_compliance.compliance_security_profile_enabled",
    "gcm_credential",
    "managed_virtual_network_enabled",
    "oidc_issuer_enabled",
    "windows_profile.gmsa",
  ]
  when = (
    action == "update" && known(new) && !empty(old) && old != false && old != 0 && (empty(new) || new == false || new == 0) &&
    !surely(vercmp(provider_version, "5.2") > 0)
  )
  title  = "`${attribute}` cannot be taken back, so the update may fail or not take effect"
  detail = "Newer providers replace the resource for this edit."
  fix    = "Keep the value, or upgrade the provider and review the replacement."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/containers/container_registry_cache_rule_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cosmos/cosmosdb_account_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cosmos/cosmosdb_gremlin_graph_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cosmos/cosmosdb_sql_container_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/datafactory/data_factory_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/dataprotection/data_protection_backup_vault_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/databricks/databricks_workspace_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/containers/kubernetes_cluster_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/compute/managed_disk_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/mssql/mssql_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/netapp/netapp_pool_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/notificationhub/notification_hub_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/recoveryservices/recovery_services_vault_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/servicebus/servicebus_namespace_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/compute/shared_image_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/compute/shared_image_version_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/compute/snapshot_resource.go",
  ]

  examples = [
    { before = { managed_virtual_network_enabled = true }, after = { managed_virtual_network_enabled = false }, type = "azurerm_data_factory" },
    { before = { auto_backup = [{ retention_period_in_days = 7 }] }, after = { auto_backup = [] }, type = "azurerm_mssql_virtual_machine" },
  ]
  look_alikes = [
    { before = { managed_virtual_network_enabled = false }, after = { managed_virtual_network_enabled = true }, type = "azurerm_data_factory" },
    { before = { auto_backup = [{ retention_period_in_days = 7 }] }, after = { auto_backup = [{ retention_period_in_days = 9 }] }, type = "azurerm_mssql_virtual_machine" },
  ]
}

rule "azure-premium-namespace-in-place" {
  kind      = "hidden-impact"
  resource  = ["azurerm_eventhub_namespace", "azurerm_servicebus_namespace"]
  attribute = "sku"
  when      = action == "update" && (lower(old) == "premium") != (lower(new) == "premium") && !surely(vercmp(provider_version, "5.2") > 0)
  title     = "A namespace cannot go from `${old}` to `${new}` in place, so the update may fail"
  detail    = "Newer providers replace the namespace for this edit."
  fix       = "Make a second namespace, and move over to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/eventhub/eventhub_namespace_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/servicebus/servicebus_namespace_resource.go",
  ]

  examples    = [{ before = { sku = "Standard" }, after = { sku = "Premium" } }]
  look_alikes = [{ before = { sku = "Basic" }, after = { sku = "Standard" } }]
}

rule "azure-storage-zones-in-place" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_storage_account"
  attribute = "account_replication_type"
  when = (
    action == "update" && endswith(upper(old), "ZRS") != endswith(upper(new), "ZRS") &&
    !surely(vercmp(provider_version, "5.2") > 0)
  )
  title  = "An update cannot convert this account from `${old}` to `${new}`"
  detail = "Azure adds or removes zone redundancy only through a conversion, which the provider does not start."
  fix    = "Run `az storage account migration start`, and merge this once the conversion has finished."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/6526",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/storage/storage_account_resource.go",
  ]

  examples    = [{ before = { account_replication_type = "ZRS" }, after = { account_replication_type = "LRS" } }]
  look_alikes = [{ before = { account_replication_type = "LRS" }, after = { account_replication_type = "GRS" } }]
}
