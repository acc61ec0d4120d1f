resource "azurerm_container_app_environment" "apps" {
  name                       = "apps"
  location                   = "westeurope"
  resource_group_name        = "rg-apps"
  log_analytics_workspace_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-logs/providers/Microsoft.OperationalInsights/workspaces/central"
}
