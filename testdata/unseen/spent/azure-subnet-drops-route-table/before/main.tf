resource "azurerm_route_table" "firewall" {
  name                = "firewall"
  location            = "westeurope"
  resource_group_name = "rg-net"
}

resource "azurerm_subnet" "dmz" {
  name                 = "dmz"
  resource_group_name  = "rg-net"
  virtual_network_name = "main"
  address_prefix       = "10.0.1.0/24"
}

resource "azurerm_subnet_route_table_association" "dmz" {
  subnet_id      = azurerm_subnet.dmz.id
  route_table_id = azurerm_route_table.firewall.id
}
