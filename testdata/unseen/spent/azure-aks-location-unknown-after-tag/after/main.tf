resource "azurerm_resource_group" "main" {
  name     = "rg-apps"
  location = "westeurope"
}

module "aks" {
  source              = "./aks"
  resource_group_name = azurerm_resource_group.main.name
  depends_on          = [azurerm_resource_group.main]
}
