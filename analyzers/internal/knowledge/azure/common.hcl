fact "azure-resource-id-case" {
  resource = "azurerm_*"
  attribute = [
    "**.*_id",
    "**.*_ids",
    "*.**.id",
    "**.scope",
    "**.scopes",
    "**.identity",
    "assignable_scopes",
    "not_scopes",
    "databases",
    "**.action_group",
    "**.action_groups",
    "**.*_ip_groups",
  ]
  # A few ids are left as they are: for any edit of them, the provider stops machines or gateways, or rebuilds DNS records.
  canonical = (
    !matches(value, "(?i)^/(subscriptions|providers)/") ? value :
    matches(value, "(?i)/networkInterfaces/") && contains(resource.network_interface_ids, value) ? value :
    matches(value, "(?i)/subnets/") && contains([
      resource.vnet_subnet_id, resource.default_node_pool.vnet_subnet_id,
      resource.pod_subnet_id, resource.default_node_pool.pod_subnet_id,
      resource.gateway_ip_configuration.subnet_id,
    ], value) ? value :
    matches(value, "(?i)/privateDnsZones/") && !empty(resource.private_dns_zone_group) ? value :
    matches(value, "(?i)/images/") && resource.source_image_id == value && !empty(resource.upgrade_mode) ? value :
    lower(value)
  )
  why = "Azure ignores letter case in resource ids, and often returns them in another spelling."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/30592",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/19103",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/21085",
  ]

  examples = [
    {
      type = "azurerm_cdn_frontdoor_route"
      before = {
        cdn_frontdoor_origin_group_id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Cdn/profiles/p/origingroups/web"
      }
      after = {
        cdn_frontdoor_origin_group_id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Cdn/profiles/p/originGroups/web"
      }
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_api_management_identity_provider_aad"
      before = { client_id = "Shop" }
      after  = { client_id = "shop" }
    },
  ]
}

fact "azure-parent-name-case" {
  resource = "azurerm_*"
  attribute = [
    "resource_group_name",
    "node_resource_group",
    "virtual_network_name",
    "network_security_group_name",
    "route_table_name",
    "api_management_name",
    "namespace_name",
    "server_name",
    "recovery_vault_name",
    "private_dns_zone_name",
  ]
  canonical = lower(value)
  why       = "Azure ignores letter case in the names of resources and their groups, and may return them in another spelling."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10077",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/16583",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/15143",
  ]

  examples = [
    {
      type    = "azurerm_managed_disk"
      before  = { resource_group_name = "RG-SHOP" }
      after   = { resource_group_name = "rg-shop" }
      replace = ["resource_group_name"]
    },
  ]
  look_alikes = [
    {
      type    = "azurerm_route_table"
      before  = { resource_group_name = "rg-shop" }
      after   = { resource_group_name = "rg-store" }
      replace = ["resource_group_name"]
    },
  ]
}

fact "azure-region-spelling" {
  resource  = "azurerm_*"
  attribute = ["location", "geo_location.location", "georeplications.location", "additional_location.location"]
  canonical = lower(replace(value, " ", ""))
  why       = "A region's display name and its short name, such as `West Europe` and `westeurope`, are the same region."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/container_registry_resource.go"]

  examples = [{ type = "azurerm_route_table", before = { location = "westeurope" }, after = { location = "West Europe" } }]
  look_alikes = [
    { type = "azurerm_route_table", before = { tags = { location = "westeurope" } }, after = { tags = { location = "West Europe" } } },
  ]
}

fact "azure-guid-case" {
  resource  = "azurerm_*"
  attribute = ["principal_id", "object_id", "tenant_id", "access_policy.*_id", "**.admin_group_object_ids"]
  canonical = matches(value, "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$") ? lower(value) : value
  why       = "A GUID is a number, so the case of its letters means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_access_policy_resource.go"]
}

rule "azure-name-differs-in-case" {
  kind      = "needless-replace"
  resource  = "azurerm_*"
  attribute = ["name", "os_disk.name", "vnet_subnet_id", "default_node_pool.vnet_subnet_id"]
  # Names below the top level, such as those of databases and blobs, can be case-sensitive.
  when = (
    old != new && lower(old) == lower(new) &&
    (attribute != "name" || matches(before.id, "(?i)^/subscriptions/[^/]+/resourceGroups/[^/]+(/providers/[^/]+/[^/]+/[^/]+(/subnets/[^/]+)?)?$"))
  )
  title  = "`${attribute}` forces a replacement only for its letter case, which Azure ignores"
  detail = "`${old}` and `${new}` name the same object."
  fix    = "Spell it as Azure returns it."
  set    = { (attribute) = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10077",
    "https://github.com/MicrosoftDocs/azure-docs/issues/98457",
  ]

  examples = [
    {
      type    = "azurerm_resource_group"
      same    = { id = "/subscriptions/0/resourceGroups/RG" }
      before  = { name = "RG" }
      after   = { name = "rg" }
      replace = ["name"]
    },
  ]
  look_alikes = [
    {
      type    = "azurerm_storage_blob"
      same    = { id = "https://a.blob.core.windows.net/b/Logo.png" }
      before  = { name = "Logo.png" }
      after   = { name = "logo.png" }
      replace = ["name"]
    },
  ]
}

rule "azure-move-to-other-group" {
  kind = "needless-replace"
  resource = [
    "azurerm_storage_account",
    "azurerm_key_vault",
    "azurerm_linux_virtual_machine",
    "azurerm_windows_virtual_machine",
    "azurerm_managed_disk",
    "azurerm_mssql_server",
    "azurerm_cosmosdb_account",
    "azurerm_container_registry",
    "azurerm_log_analytics_workspace",
    "azurerm_dns_zone",
    "azurerm_public_ip",
  ]
  attribute = "resource_group_name"
  when      = lower(old) != lower(new) && !changed("name") && !changed("location")
  title     = "Azure can move this resource from `${old}` to `${new}` without deleting it"
  detail    = "For a new `resource_group_name`, the provider deletes the resource with all that it holds and creates an empty one."
  fix       = "Move it with `az resource move`, remove it from the state, and import it under its new id."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5432",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7391",
  ]

  examples = [
    {
      before  = { resource_group_name = "rg-old" }
      after   = { resource_group_name = "rg-new" }
      replace = ["resource_group_name"]
    },
  ]
  look_alikes = [
    {
      before  = { name = "a", resource_group_name = "rg-old" }
      after   = { name = "b", resource_group_name = "rg-new" }
      replace = ["name", "resource_group_name"]
    },
  ]
}

fact "azure-stateful" {
  resource = [
    "azurerm_api_management",
    "azurerm_application_insights",
    "azurerm_container_registry",
    "azurerm_cosmosdb_account",
    "azurerm_cosmosdb_*_collection",
    "azurerm_cosmosdb_*_container",
    "azurerm_cosmosdb_*_database",
    "azurerm_cosmosdb_table",
    "azurerm_dns_zone",
    "azurerm_eventhub",
    "azurerm_eventhub_namespace",
    "azurerm_key_vault",
    "azurerm_key_vault_key",
    "azurerm_kubernetes_cluster",
    "azurerm_linux_virtual_machine",
    "azurerm_log_analytics_workspace",
    "azurerm_managed_disk",
    "azurerm_mssql_database",
    "azurerm_mssql_managed_database",
    "azurerm_mssql_managed_instance",
    "azurerm_mssql_server",
    "azurerm_mysql_flexible_database",
    "azurerm_mysql_flexible_server",
    "azurerm_postgresql_flexible_server",
    "azurerm_postgresql_flexible_server_database",
    "azurerm_postgresql_server",
    "azurerm_public_ip",
    "azurerm_public_ip_prefix",
    "azurerm_redis_cache",
    "azurerm_servicebus_namespace",
    "azurerm_servicebus_queue",
    "azurerm_servicebus_subscription",
    "azurerm_servicebus_topic",
    "azurerm_storage_account",
    "azurerm_storage_container",
    "azurerm_storage_data_lake_gen2_filesystem",
    "azurerm_storage_queue",
    "azurerm_storage_share",
    "azurerm_storage_table",
    "azurerm_virtual_machine",
    "azurerm_windows_virtual_machine",
  ]
  stateful = true
  why      = "It holds data, keys or an address that a new one does not get back."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_database.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server_database.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26522",
  ]
}

fact "azure-name-unique-in-group" {
  resource = [
    "azurerm_application_gateway",
    "azurerm_application_insights",
    "azurerm_container_app",
    "azurerm_container_app_environment",
    "azurerm_firewall",
    "azurerm_firewall_policy",
    "azurerm_kubernetes_cluster",
    "azurerm_lb",
    "azurerm_linux_virtual_machine",
    "azurerm_linux_virtual_machine_scale_set",
    "azurerm_log_analytics_workspace",
    "azurerm_managed_disk",
    "azurerm_nat_gateway",
    "azurerm_network_interface",
    "azurerm_network_security_group",
    "azurerm_private_endpoint",
    "azurerm_public_ip",
    "azurerm_route_table",
    "azurerm_service_plan",
    "azurerm_user_assigned_identity",
    "azurerm_virtual_network",
    "azurerm_virtual_network_gateway",
    "azurerm_windows_virtual_machine",
    "azurerm_windows_virtual_machine_scale_set",
  ]
  attribute = ["name", "resource_group_name"]
  unique    = true
  adopts    = provider.features.skip_import_check_on_create_and_allow_overwriting_existing_resources == true
  why       = "A name and its resource group make the id, and the provider refuses to create what already exists."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/public_ip_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/managed_disk_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/18315",
  ]
}

fact "azure-name-unique-everywhere" {
  resource = [
    "azurerm_api_management",
    "azurerm_container_registry",
    "azurerm_cosmosdb_account",
    "azurerm_eventhub_namespace",
    "azurerm_key_vault",
    "azurerm_mssql_server",
    "azurerm_mysql_flexible_server",
    "azurerm_postgresql_flexible_server",
    "azurerm_redis_cache",
    "azurerm_servicebus_namespace",
    "azurerm_storage_account",
  ]
  attribute = "name"
  unique    = true
  adopts    = provider.features.skip_import_check_on_create_and_allow_overwriting_existing_resources == true
  why       = "The name is part of a public host name, so all of Azure can have it only once."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cosmos/cosmosdb_account_resource.go",
  ]
}

fact "azure-identity-ids" {
  resource  = "azurerm_*"
  attribute = "identity.identity_ids"
  unordered = true
  why       = "Azure keeps a resource's identities in a map, which has no order."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_namespace_resource.go"]
}

rule "azure-system-identity-removed" {
  kind      = "hidden-impact"
  resource  = "azurerm_*"
  attribute = "identity"
  related {
    resource = ["azurerm_role_assignment", "azurerm_key_vault_access_policy"]
  }
  when = (
    action == "update" && strcontains(before.identity.type, "SystemAssigned") &&
    !strcontains(coalesce(after.identity.type, "None"), "SystemAssigned") && other.action == "no-op" &&
    !empty(before.identity.principal_id) &&
    contains([other.before.principal_id, other.before.object_id], before.identity.principal_id)
  )
  title  = "This change of `identity` deletes the principal that `${other.address}` gives access to"
  detail = "The plan leaves the grant as it is, but a system-assigned identity is gone once it is turned off. Turning it on again makes a new one."
  fix    = "Keep `SystemAssigned` in the identity's `type`, or grant the access to the new identity."
  sources = [
    "https://docs.azure.cn/en-us/automation/disable-managed-identity-for-automation",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_web_app.html.markdown",
  ]

  examples = [
    {
      type   = "azurerm_linux_web_app"
      before = { identity = [{ type = "SystemAssigned", principal_id = "a1" }] }
      after  = { identity = [] }
      others = [{ same = { principal_id = "a1" } }]
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_linux_web_app"
      before = { identity = [{ type = "SystemAssigned", principal_id = "a1" }] }
      after  = { identity = [{ type = "SystemAssigned, UserAssigned", principal_id = "a1" }] }
      others = [{ same = { principal_id = "a1" } }]
    },
  ]
}

rule "azure-resource-group-not-empty" {
  kind     = "hidden-impact"
  severity = "error"
  resource = "azurerm_resource_group"
  related {
    resource = "azurerm_*"
    link     = { resource_group_name = "name" }
  }
  when = (
    contains(["delete", "replace"], action) && contains(["no-op", "update"], other.action) &&
    startswith(lower(other.before.id), lower("${before.id}/"))
  )
  title  = "Resource group `${before.name}` is deleted while `${other.address}` is meant to stay in it"
  detail = "By default the provider refuses to delete a group that is not empty. With `prevent_deletion_if_contains_resources` off, Azure deletes everything in the group, although the plan does not show it."
  fix    = "Keep the group as it is. Its `location` only says where Azure stores metadata."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/resource/resource_group_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/109",
  ]

  examples = [
    {
      same = { name = "rg", id = "/subscriptions/0/resourceGroups/rg" }
      others = [
        {
          type = "azurerm_route_table"
          same = {
            resource_group_name = "rg"
            id                  = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/routeTables/a"
          }
        },
      ]
      before  = { location = "westeurope" }
      after   = { location = "northeurope" }
      replace = ["location"]
    },
  ]
  look_alikes = [
    {
      before = { name = "rg", id = "/subscriptions/0/resourceGroups/rg" }
      others = [
        {
          type = "azurerm_route_table"
          before = {
            resource_group_name = "rg"
            id                  = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/routeTables/a"
          }
        },
      ]
    },
  ]
}

rule "azure-create-mode-after-import" {
  kind = "needless-replace"
  resource = [
    "azurerm_mysql_flexible_server",
    "azurerm_postgresql_flexible_server",
    "azurerm_mssql_database",
    "azurerm_cosmosdb_account",
  ]
  attribute = "create_mode"
  when = (
    contains(["Default", "Update"], coalesce(new, "Default")) &&
    contains(["Default", "Update"], coalesce(old, "Default"))
  )
  title   = "`create_mode` forces a replacement, although it only says how the resource was first made"
  detail  = "Azure does not return the mode, so it is missing after an import. The new resource would be empty."
  fix     = "Add `create_mode` to `ignore_changes`."
  ignore  = true
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_server.html.markdown"]

  examples = [{ before = { create_mode = null }, after = { create_mode = "Default" }, replace = ["create_mode"] }]
  look_alikes = [
    {
      before  = { create_mode = "Default" }
      after   = { create_mode = "PointInTimeRestore" }
      replace = ["create_mode"]
    },
  ]
}

rule "azure-restore-source-removed" {
  kind = "needless-replace"
  resource = [
    "azurerm_mssql_database",
    "azurerm_mysql_flexible_server",
    "azurerm_postgresql_flexible_server",
    "azurerm_cosmosdb_account",
    "azurerm_mongo_cluster",
    "azurerm_synapse_sql_pool",
  ]
  attribute = [
    "create_mode",
    "creation_source_database_id",
    "source_server_id",
    "point_in_time_restore_time_in_utc",
    "restore",
  ]
  when = (
    matches(before.create_mode, "^(Copy|Recovery|ReviveDropped|Restore|RestoreLongTermRetentionBackup|GeoRestore|PointInTimeRestore)$") &&
    coalesce(after.create_mode, "Default") == "Default"
  )
  title  = "This is replaced by an empty one only because `create_mode` no longer says `${before.create_mode}`"
  detail = "`create_mode` and its source only say what it was first filled from."
  fix    = "Add `${attribute}` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/16600",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_server.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cosmosdb_account.html.markdown",
  ]

  examples = [
    { before = { create_mode = "Copy" }, after = { create_mode = "Default" }, replace = ["create_mode"] },
    {
      type    = "azurerm_postgresql_flexible_server"
      before  = { create_mode = "PointInTimeRestore", source_server_id = "orders" }
      after   = { create_mode = null, source_server_id = null }
      replace = ["source_server_id"]
    },
  ]
  look_alikes = [{ before = { create_mode = "Secondary" }, after = { create_mode = "Default" }, replace = ["create_mode"] }]
}

rule "azure-user-identity-without-ids" {
  kind      = "will-fail"
  resource  = "azurerm_*"
  attribute = "identity.type"
  when = (
    action != "delete" && strcontains(new, "UserAssigned") && empty(element.after.identity_ids) &&
    empty(element.after.user_assigned_identity_id) && empty(element.after.user_assigned_identity_ids)
  )
  title   = "Azure rejects an `identity` of the type `${new}` without `identity_ids`"
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/17082"]

  examples    = [{ type = "azurerm_storage_account", after = { identity = [{ type = "UserAssigned" }] } }]
  look_alikes = [{ type = "azurerm_storage_account", after = { identity = [{ type = "SystemAssigned" }] } }]
}
