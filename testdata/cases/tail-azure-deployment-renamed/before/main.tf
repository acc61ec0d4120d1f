resource "azurerm_resource_group_template_deployment" "workflow" {
  name                = "orders-1"
  resource_group_name = "shop"
  deployment_mode     = "Incremental"
  template_content = jsonencode({
    contentVersion = "1.0.0.0"
    resources      = [{ type = "Microsoft.Logic/workflows", apiVersion = "2019-05-01", name = "orders", location = "westeurope" }]
  })
}
