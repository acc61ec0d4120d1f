resource "azurerm_application_gateway" "edge" {
  name                = "edge"
  resource_group_name = "rg-edge"
  location            = "westeurope"
  sku {
    name     = "Standard_v2"
    tier     = "Standard_v2"
    capacity = 2
  }
  gateway_ip_configuration {
    name      = "gateway"
    subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-edge/providers/Microsoft.Network/virtualNetworks/edge/subnets/gateway"
  }
  frontend_port {
    name = "http"
    port = 80
  }
  frontend_ip_configuration {
    name                 = "public"
    public_ip_address_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-edge/providers/Microsoft.Network/publicIPAddresses/edge"
  }
  backend_address_pool {
    name = "web"
  }
  backend_http_settings {
    name                  = "web"
    cookie_based_affinity = "Disabled"
    port                  = 80
    protocol              = "Http"
  }
  http_listener {
    name                           = "shop"
    frontend_ip_configuration_name = "public"
    frontend_port_name             = "http"
    protocol                       = "Http"
    host_names                     = ["shop.example.com"]
  }
  http_listener {
    name                           = "api"
    frontend_ip_configuration_name = "public"
    frontend_port_name             = "http"
    protocol                       = "Http"
    host_names                     = ["api.example.com"]
  }
  http_listener {
    name                           = "admin"
    frontend_ip_configuration_name = "public"
    frontend_port_name             = "http"
    protocol                       = "Http"
    host_names                     = ["admin.example.com"]
  }
  http_listener {
    name                           = "docs"
    frontend_ip_configuration_name = "public"
    frontend_port_name             = "http"
    protocol                       = "Http"
    host_names                     = ["docs.example.com"]
  }
  request_routing_rule {
    name                       = "shop"
    priority                   = 10
    rule_type                  = "Basic"
    http_listener_name         = "shop"
    backend_address_pool_name  = "web"
    backend_http_settings_name = "web"
  }
  request_routing_rule {
    name                       = "api"
    priority                   = 20
    rule_type                  = "Basic"
    http_listener_name         = "api"
    backend_address_pool_name  = "web"
    backend_http_settings_name = "web"
  }
  request_routing_rule {
    name                       = "admin"
    priority                   = 30
    rule_type                  = "Basic"
    http_listener_name         = "admin"
    backend_address_pool_name  = "web"
    backend_http_settings_name = "web"
  }
  request_routing_rule {
    name                       = "docs"
    priority                   = 40
    rule_type                  = "Basic"
    http_listener_name         = "docs"
    backend_address_pool_name  = "web"
    backend_http_settings_name = "web"
  }
}
