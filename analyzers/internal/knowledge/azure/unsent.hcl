rule "azure-removal-not-sent" {
  kind = "hidden-impact"
  resource = [
    "azurerm_cdn_frontdoor_custom_domain",
    "azurerm_cosmosdb_mongo_collection",
    "azurerm_linux_virtual_machine_scale_set",
    "azurerm_windows_virtual_machine_scale_set",
  ]
  attribute = ["analytical_storage_ttl", "custom_data", "dns_zone_id"]
  when      = action == "update" && known(new) && empty(new) && !surely(empty(old)) && !surely(vercmp(provider_version, "5.2") > 0)
  title     = "Apply does not remove `${attribute}`: Azure keeps the value"
  detail    = "The provider sends the argument only if it has a value."
  fix       = "Set another value, or replace the resource with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/compute/windows_virtual_machine_scale_set_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cdn/cdn_frontdoor_custom_domain_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cosmos/cosmosdb_mongo_collection_resource.go",
  ]

  examples = [
    { before = { dns_zone_id = "/a" }, after = { dns_zone_id = null } },
    { before = { custom_data = "YQ==" }, after = { custom_data = null }, type = "azurerm_linux_virtual_machine_scale_set" },
  ]
  look_alikes = [{ before = { dns_zone_id = "/a" }, after = { dns_zone_id = "/b" } }]
}

rule "azure-delete-only-forgets" {
  kind     = "hidden-impact"
  severity = "note"
  resource = [
    "azurerm_data_factory_customer_managed_key",
    "azurerm_data_protection_backup_vault_customer_managed_key",
    "azurerm_role_management_policy",
    "azurerm_servicebus_namespace_customer_managed_key",
    "azurerm_*_active_slot",
  ]
  when   = action == "delete"
  title  = "Apply only takes `${address}` out of the state: what it has set stays in Azure"
  detail = "The provider's delete sends nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/authorization/role_management_policy_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/servicebus/servicebus_namespace_customer_managed_key_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/datafactory/data_factory_customer_managed_key_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/dataprotection/data_protection_backup_vault_customer_managed_key_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/appservice/web_app_active_slot_resource.go",
  ]

  examples    = [{ before = { id = "/a" } }]
  look_alikes = [{ after = { id = "/a" } }]
}
