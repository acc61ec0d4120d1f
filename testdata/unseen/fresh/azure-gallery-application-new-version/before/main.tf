resource "azurerm_virtual_machine_gallery_application_assignment" "agent" {
  virtual_machine_id             = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-app/providers/Microsoft.Compute/virtualMachines/app"
  gallery_application_version_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-images/providers/Microsoft.Compute/galleries/tools/applications/agent/versions/1.4.0"
}
