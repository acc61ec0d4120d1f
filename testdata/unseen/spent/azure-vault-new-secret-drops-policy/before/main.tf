resource "azurerm_key_vault" "app" {
  name                = "example-app"
  location            = "westeurope"
  resource_group_name = "rg-app"
  tenant_id           = "00000000-0000-0000-0000-000000000000"
  sku_name            = "standard"
  access_policy {
    tenant_id          = "00000000-0000-0000-0000-000000000000"
    object_id          = "00000000-0000-0000-0000-000000000001"
    secret_permissions = ["get", "list"]
  }
}

resource "azurerm_key_vault_access_policy" "pipeline" {
  key_vault_id       = azurerm_key_vault.app.id
  tenant_id          = "00000000-0000-0000-0000-000000000000"
  object_id          = "00000000-0000-0000-0000-000000000002"
  secret_permissions = ["get", "set"]
}
