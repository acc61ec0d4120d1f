resource "azurerm_user_assigned_identity" "deployer" {
  name                = "deployer"
  location            = "eastus"
  resource_group_name = "rg-identities"
}

resource "azurerm_resource_group" "app" {
  name     = "rg-app"
  location = "eastus"
}

resource "azurerm_role_assignment" "owner" {
  scope                = azurerm_resource_group.app.id
  principal_id         = azurerm_user_assigned_identity.deployer.principal_id
  role_definition_name = "Owner"
}
