resource "azurerm_postgresql_flexible_server" "shop" {
  name                   = "example-shop"
  resource_group_name    = "rg-shop"
  location               = "westeurope"
  version                = "14"
  administrator_login    = "shop"
  administrator_password = "Example-Passw0rd-7"
  zone                   = "1"
  storage_mb             = 32768
  sku_name               = "GP_Standard_D2s_v3"
}
