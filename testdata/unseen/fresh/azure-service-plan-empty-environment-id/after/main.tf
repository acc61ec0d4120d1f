resource "azurerm_app_service_plan" "web" {
  name                = "web"
  location            = "westeurope"
  resource_group_name = "rg-web"
  reserved            = true
  kind                = "Linux"
  sku {
    tier = "Standard"
    size = "S2"
  }
}
