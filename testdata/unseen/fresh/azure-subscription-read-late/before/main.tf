resource "azurerm_resource_group" "app" {
  name     = "rg-app"
  location = "westeurope"
  tags     = { team = "shop" }
}

module "access" {
  source       = "./access"
  principal_id = "1b6f0c52-0000-4000-8000-000000000001"
  group_name   = "rg-app"
  depends_on   = [azurerm_resource_group.app]
}
