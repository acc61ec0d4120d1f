resource "azurerm_log_analytics_linked_storage_account" "logs" {
  data_source_type      = "customlogs"
  resource_group_name   = "shop"
  workspace_resource_id = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.OperationalInsights/workspaces/log"
  storage_account_ids   = ["/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Storage/storageAccounts/logs"]
}
