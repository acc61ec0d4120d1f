fact "azure-linked-service-in-use" {
  resource = ["azurerm_data_factory_linked_service_*", "azurerm_data_factory_linked_custom_service"]
  used_by {
    resource = "azurerm_data_factory_dataset_*"
    link     = { linked_service_name = "name", data_factory_id = "data_factory_id" }
  }
  severity = "warning"
  why      = "Data Factory refuses to delete what another of its documents refers to."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/22514"]

  examples = [
    {
      type   = "azurerm_data_factory_linked_service_web"
      before = { name = "a", data_factory_id = "/f" }
      others = [{ type = "azurerm_data_factory_dataset_json", same = { linked_service_name = "a", data_factory_id = "/f" } }]
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_data_factory_linked_service_web"
      before = { name = "a", data_factory_id = "/f" }
      others = [{ type = "azurerm_data_factory_dataset_json", same = { linked_service_name = "a", data_factory_id = "/g" } }]
    },
  ]
}
