resource "azurerm_analysis_services_server" "bi" {
  name                    = "examplebi"
  location                = "uksouth"
  resource_group_name     = "rg-bi"
  sku                     = "S0"
  enable_power_bi_service = true
  ipv4_firewall_rule {
    name        = "logic-apps-3"
    range_start = "203.0.113.44"
    range_end   = "203.0.113.44"
  }
  ipv4_firewall_rule {
    name        = "logic-apps-8"
    range_start = "203.0.113.24"
    range_end   = "203.0.113.24"
  }
  ipv4_firewall_rule {
    name        = "office"
    range_start = "198.51.100.10"
    range_end   = "198.51.100.10"
  }
  ipv4_firewall_rule {
    name        = "build"
    range_start = "192.0.2.7"
    range_end   = "192.0.2.7"
  }
}
