resource "azurerm_resource_group" "shop" {
  name     = "shop"
  location = "westeurope"
  tags     = { team = "a" }
}

data "azurerm_image" "app" {
  name                = "app"
  resource_group_name = azurerm_resource_group.shop.name
}

resource "azurerm_linux_virtual_machine" "app" {
  name                            = "app"
  resource_group_name             = azurerm_resource_group.shop.name
  location                        = "westeurope"
  size                            = "Standard_B2s"
  admin_username                  = "operator"
  admin_password                  = "Example-only-1234"
  disable_password_authentication = false
  network_interface_ids           = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/networkInterfaces/app"]
  source_image_id                 = data.azurerm_image.app.id
  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
}
