resource "azurerm_data_factory_pipeline" "load" {
  name                = "load"
  resource_group_name = "rg-data"
  data_factory_id     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-data/providers/Microsoft.DataFactory/factories/example-data"
  activities_json     = file("${path.module}/activities.json")
}
