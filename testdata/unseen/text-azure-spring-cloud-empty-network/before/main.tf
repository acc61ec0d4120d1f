resource "azurerm_spring_cloud_service" "main" {
  name                = "shop"
  resource_group_name = "shop"
  location            = "westeurope"
}
