rule "azure-vault-cross-region-needs-geo" {
  kind     = "will-fail"
  resource = "azurerm_recovery_services_vault"
  when     = action != "delete" && after.cross_region_restore_enabled == true && after.storage_mode_type != "GeoRedundant"
  title    = "The provider stops at apply: `cross_region_restore_enabled` needs the `storage_mode_type` `GeoRedundant`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/recoveryservices/recovery_services_vault_resource.go",
  ]

  examples    = [{ after = { cross_region_restore_enabled = true, storage_mode_type = "LocallyRedundant" } }]
  look_alikes = [{ after = { cross_region_restore_enabled = true, storage_mode_type = "GeoRedundant" } }]
}

rule "azure-vault-own-key-fixed" {
  kind      = "will-fail"
  resource  = "azurerm_recovery_services_vault"
  attribute = ["sku", "encryption"]
  when = (
    action == "update" && !empty(before.encryption) &&
    (key == "sku" || empty(after.encryption) || changed("encryption.infrastructure_encryption_enabled"))
  )
  title = "The provider stops at apply: this `${key}` cannot change once the vault is encrypted with your own key"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/recoveryservices/recovery_services_vault_resource.go",
  ]

  examples = [
    { before = { encryption = [{ key_id = "a" }] }, after = { encryption = [] } },
    { same = { encryption = [{ key_id = "a" }] }, before = { sku = "Standard" }, after = { sku = "RS0" } },
  ]
  look_alikes = [{ before = { encryption = [{ key_id = "a" }] }, after = { encryption = [{ key_id = "b" }] } }]
}
