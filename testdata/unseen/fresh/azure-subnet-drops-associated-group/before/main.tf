resource "azurerm_network_security_group" "claims" {
  name                = "claims"
  location            = "eastus"
  resource_group_name = "rg-network"
}

resource "azurerm_subnet" "claims" {
  name                 = "claims"
  resource_group_name  = "rg-network"
  virtual_network_name = "main"
  address_prefix       = "10.0.1.0/24"
}

resource "azurerm_subnet_network_security_group_association" "claims" {
  subnet_id                 = azurerm_subnet.claims.id
  network_security_group_id = azurerm_network_security_group.claims.id
}
