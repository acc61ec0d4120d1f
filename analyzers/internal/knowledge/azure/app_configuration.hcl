rule "azure-app-configuration-purge-protection-off" {
  kind      = "will-fail"
  resource  = "azurerm_app_configuration"
  attribute = "purge_protection_enabled"
  when      = action == "update" && old == true && new != true
  title     = "`purge_protection_enabled` cannot be turned off once it is on"
  set       = { purge_protection_enabled = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/appconfiguration/app_configuration_resource.go",
  ]

  examples    = [{ before = { purge_protection_enabled = true }, after = { purge_protection_enabled = false } }]
  look_alikes = [{ before = { purge_protection_enabled = false }, after = { purge_protection_enabled = true } }]
}
