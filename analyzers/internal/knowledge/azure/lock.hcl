rule "azure-delete-under-lock" {
  kind = "will-fail"
  # Only types that are deleted by a request of their own. Associations and the like update their parent instead.
  resource = [
    "azurerm_api_management",
    "azurerm_application_gateway",
    "azurerm_application_insights",
    "azurerm_bastion_host",
    "azurerm_cdn_frontdoor_profile",
    "azurerm_container_app",
    "azurerm_container_app_environment",
    "azurerm_container_registry",
    "azurerm_cosmosdb_account",
    "azurerm_cosmosdb_sql_container",
    "azurerm_cosmosdb_sql_database",
    "azurerm_dns_*_record",
    "azurerm_dns_zone",
    "azurerm_eventhub",
    "azurerm_eventhub_namespace",
    "azurerm_firewall",
    "azurerm_firewall_policy",
    "azurerm_firewall_policy_rule_collection_group",
    "azurerm_key_vault",
    "azurerm_kubernetes_cluster",
    "azurerm_kubernetes_cluster_node_pool",
    "azurerm_lb",
    "azurerm_linux_function_app",
    "azurerm_linux_virtual_machine",
    "azurerm_linux_virtual_machine_scale_set",
    "azurerm_linux_web_app",
    "azurerm_log_analytics_workspace",
    "azurerm_managed_disk",
    "azurerm_monitor_action_group",
    "azurerm_monitor_diagnostic_setting",
    "azurerm_monitor_metric_alert",
    "azurerm_mssql_database",
    "azurerm_mssql_firewall_rule",
    "azurerm_mssql_server",
    "azurerm_mysql_flexible_server",
    "azurerm_nat_gateway",
    "azurerm_network_interface",
    "azurerm_network_security_group",
    "azurerm_network_security_rule",
    "azurerm_postgresql_flexible_server",
    "azurerm_postgresql_flexible_server_database",
    "azurerm_postgresql_flexible_server_firewall_rule",
    "azurerm_private_dns_*_record",
    "azurerm_private_dns_zone",
    "azurerm_private_dns_zone_virtual_network_link",
    "azurerm_private_endpoint",
    "azurerm_public_ip",
    "azurerm_redis_cache",
    "azurerm_resource_group",
    "azurerm_role_assignment",
    "azurerm_route",
    "azurerm_route_table",
    "azurerm_service_plan",
    "azurerm_servicebus_namespace",
    "azurerm_servicebus_queue",
    "azurerm_servicebus_subscription",
    "azurerm_servicebus_topic",
    "azurerm_storage_account",
    "azurerm_storage_container",
    "azurerm_storage_share",
    "azurerm_subnet",
    "azurerm_user_assigned_identity",
    "azurerm_virtual_machine",
    "azurerm_virtual_machine_extension",
    "azurerm_virtual_network",
    "azurerm_virtual_network_gateway",
    "azurerm_virtual_network_gateway_connection",
    "azurerm_virtual_network_peering",
    "azurerm_windows_function_app",
    "azurerm_windows_virtual_machine",
    "azurerm_windows_virtual_machine_scale_set",
    "azurerm_windows_web_app",
  ]
  related {
    resource = "azurerm_management_lock"
  }
  when = (
    contains(["delete", "replace"], action) && other.action == "no-op" && !empty(other.before.scope) &&
    startswith(lower("${replace(before.id, "|", "/")}/"), lower("${other.before.scope}/"))
  )
  title  = "The lock `${other.address}` stays in place, so Azure refuses to delete `${address}`"
  detail = "A `${other.before.lock_level}` lock covers everything under its scope, role assignments and diagnostic settings included. Apply stops with `ScopeLocked`."
  fix    = "Lift the lock in an earlier apply, and put it back afterwards."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/lock-resources.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11770",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7668",
  ]

  examples = [
    {
      type   = "azurerm_role_assignment"
      before = { id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Authorization/roleAssignments/1" }
      others = [{ same = { scope = "/subscriptions/0/resourceGroups/rg", lock_level = "CanNotDelete" } }]
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_role_assignment"
      before = { id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Authorization/roleAssignments/1" }
      others = [{ same = { scope = "/subscriptions/0/resourceGroups/r", lock_level = "CanNotDelete" } }]
    },
    {
      type   = "azurerm_role_assignment"
      before = { id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Authorization/roleAssignments/1" }
      others = [{ before = { scope = "/subscriptions/0/resourceGroups/rg", lock_level = "CanNotDelete" } }]
    },
  ]
}

rule "azure-update-under-read-only-lock" {
  kind     = "will-fail"
  resource = "azurerm_*"
  related {
    resource = "azurerm_management_lock"
  }
  when = (
    action == "update" && other.action == "no-op" && other.before.lock_level == "ReadOnly" &&
    !empty(other.before.scope) && startswith(lower("${before.id}/"), lower("${other.before.scope}/")) && !changed("timeouts")
  )
  title  = "The read-only lock `${other.address}` stays in place, so Azure refuses to update `${address}`"
  detail = "A `ReadOnly` lock forbids every write under its scope, even of tags. Apply stops with `ScopeLocked`."
  fix    = "Lift the lock in an earlier apply, and put it back afterwards."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-resource-manager/management/lock-resources.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/management_lock.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/8554",
  ]

  examples = [
    {
      type   = "azurerm_route_table"
      same   = { id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/routeTables/a" }
      before = { tags = { team = "a" } }
      after  = { tags = { team = "b" } }
      others = [{ same = { scope = "/subscriptions/0/resourceGroups/rg", lock_level = "ReadOnly" } }]
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_route_table"
      same   = { id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/routeTables/a" }
      before = { tags = { team = "a" } }
      after  = { tags = { team = "b" } }
      others = [{ same = { scope = "/subscriptions/0/resourceGroups/rg", lock_level = "CanNotDelete" } }]
    },
  ]
}
