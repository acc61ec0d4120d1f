variable "principal_id" {}
variable "group_name" {}

data "azurerm_subscription" "current" {}

resource "azurerm_role_assignment" "reader" {
  principal_id                     = var.principal_id
  role_definition_name             = "Reader"
  scope                            = "/subscriptions/${data.azurerm_subscription.current.subscription_id}/resourceGroups/${var.group_name}"
  skip_service_principal_aad_check = true
}
