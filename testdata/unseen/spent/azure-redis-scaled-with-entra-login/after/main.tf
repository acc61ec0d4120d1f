resource "azurerm_redis_cache" "sessions" {
  name                = "example-sessions"
  location            = "westeurope"
  resource_group_name = "rg-cache"
  sku_name            = "Standard"
  family              = "C"
  capacity            = 2
  redis_configuration {
    active_directory_authentication_enabled = true
  }
}
