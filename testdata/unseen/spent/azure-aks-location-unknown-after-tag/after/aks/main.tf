variable "resource_group_name" {}

data "azurerm_resource_group" "main" {
  name = var.resource_group_name
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "apps"
  location            = data.azurerm_resource_group.main.location
  resource_group_name = data.azurerm_resource_group.main.name
  dns_prefix          = "apps"
  default_node_pool {
    name       = "system"
    vm_size    = "Standard_D2s_v3"
    node_count = 2
  }
  identity {
    type = "SystemAssigned"
  }
}
