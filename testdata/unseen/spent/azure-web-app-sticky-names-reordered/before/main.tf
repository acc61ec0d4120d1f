resource "azurerm_windows_web_app" "shop" {
  name                = "example-shop"
  resource_group_name = "rg-shop"
  location            = "westeurope"
  service_plan_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-shop/providers/Microsoft.Web/serverFarms/shop"
  site_config {}
  app_settings = {
    API_URL   = "https://api.example.com"
    LOG_LEVEL = "info"
    SLOT_NAME = "production"
  }
  sticky_settings {
    app_setting_names = ["API_URL", "LOG_LEVEL", "SLOT_NAME"]
  }
}
