resource "azurerm_resource_group" "datacenter" {
  name     = "rg-datacenter"
  location = "westeurope"
  tags     = { site = "north" }
}

data "azurerm_arc_machine" "files" {
  name                = "files01"
  resource_group_name = azurerm_resource_group.datacenter.name
}

resource "azurerm_arc_machine_extension" "monitor" {
  name           = "AzureMonitorWindowsAgent"
  location       = "westeurope"
  arc_machine_id = data.azurerm_arc_machine.files.id
  publisher      = "Microsoft.Azure.Monitor"
  type           = "AzureMonitorWindowsAgent"
}
