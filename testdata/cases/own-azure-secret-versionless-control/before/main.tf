resource "azurerm_key_vault_secret" "token" {
  name         = "token"
  value        = "first-example-value"
  key_vault_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.KeyVault/vaults/shop"
}

resource "azurerm_linux_web_app" "shop" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
  service_plan_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Web/serverFarms/shop"

  app_settings = {
    LOG_LEVEL = "info"
    UPSTREAM  = "@Microsoft.KeyVault(SecretUri=${azurerm_key_vault_secret.token.versionless_id})"
  }

  site_config {}
}
