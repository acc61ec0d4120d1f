rule "azure-database-zone-change" {
  kind      = "will-fail"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = "zone"
  when = (
    action == "update" && known(new) &&
    (!changed("high_availability.standby_availability_zone") || (!empty(before.high_availability.standby_availability_zone) && (new != before.high_availability.standby_availability_zone || old != after.high_availability.standby_availability_zone)))
  )
  title  = "The server is in `zone` ${coalesce(old, "none")}, and the provider refuses to change or unset that"
  detail = "Azure picks a zone when none is given, and a failover changes it. The provider allows only a swap with the standby, and stops the whole update at any other difference."
  fix    = "Set `zone` to the server's present zone, or add it to `ignore_changes`."
  set    = { zone = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25538",
  ]

  examples = [
    { before = { zone = "2" }, after = { zone = null } },
    {
      before = { zone = "1", high_availability = [{ standby_availability_zone = "2" }] }
      after  = { zone = null, high_availability = [{ standby_availability_zone = null }] }
    },
  ]
  look_alikes = [
    {
      before = { zone = "1", high_availability = [{ standby_availability_zone = "2" }] }
      after  = { zone = "2", high_availability = [{ standby_availability_zone = "1" }] }
    },
  ]
}

rule "azure-postgresql-standby-zone" {
  kind      = "will-fail"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = "high_availability.standby_availability_zone"
  when = (
    action == "update" && known(new) && !changed("zone") && element.before.mode == "ZoneRedundant" &&
    element.after.mode == "ZoneRedundant"
  )
  title  = "`standby_availability_zone` cannot change from ${old}, except by swapping with `zone`"
  detail = "Azure picks a standby zone when none is given. The provider takes any difference, even an unset value, for a move, and stops the whole update."
  fix    = "Set it to the present zone, or add it to `ignore_changes`."
  set    = { "high_availability.standby_availability_zone" = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server.html.markdown",
  ]

  examples = [
    {
      before = { high_availability = [{ mode = "ZoneRedundant", standby_availability_zone = "2" }] }
      after  = { high_availability = [{ mode = "ZoneRedundant", standby_availability_zone = null }] }
    },
  ]
  look_alikes = [
    {
      before = { high_availability = [] }
      after  = { high_availability = [{ mode = "ZoneRedundant", standby_availability_zone = "2" }] }
    },
  ]
}

rule "azure-database-failover" {
  kind      = "hidden-impact"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = "zone"
  when = (
    action == "update" && !empty(new) && new == before.high_availability.standby_availability_zone &&
    old == after.high_availability.standby_availability_zone
  )
  title  = "Swapping `zone` and `standby_availability_zone` fails the server over to zone ${new}"
  detail = "Every connection is dropped. If Azure has failed over by itself, this plan fails back."
  fix    = "Unless the failover is meant, add both to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go",
  ]

  examples = [
    {
      before = { zone = "2", high_availability = [{ standby_availability_zone = "1" }] }
      after  = { zone = "1", high_availability = [{ standby_availability_zone = "2" }] }
    },
  ]
  look_alikes = [{ before = { zone = "1" }, after = { zone = "2" } }]
}

rule "azure-database-resize-restart" {
  kind      = "hidden-impact"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = "sku_name"
  when      = action == "update" && !empty(old)
  title     = "Changing `sku_name` to `${new}` restarts the database server"
  detail    = "The plan shows an update in place. Connections are dropped and open transactions rolled back, for seconds to a few minutes."
  fix       = "Apply in a maintenance window."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/postgresql/flexible-server/concepts-scaling-resources.md",
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/mysql/flexible-server/concepts-service-tiers-storage.md",
  ]

  examples    = [{ before = { sku_name = "GP_Standard_D2s_v3" }, after = { sku_name = "GP_Standard_D4s_v3" } }]
  look_alikes = [{ before = { backup_retention_days = 7 }, after = { backup_retention_days = 14 } }]
}

rule "azure-database-major-upgrade" {
  kind      = "hidden-impact"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = "version"
  when      = action == "update" && vercmp(new, old) > 0
  title     = "The upgrade of `version` from ${old} to ${new} takes the server offline, and cannot be undone"
  detail    = "The plan shows an update in place. The server is down until the upgrade ends, and the only way back is a restore."
  fix       = "Try it on a restored copy, and apply in a maintenance window."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/postgresql/flexible-server/concepts-major-version-upgrade.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go",
  ]

  examples    = [{ before = { version = "15" }, after = { version = "16" } }]
  look_alikes = [{ before = { version = "16" }, after = { version = "15" }, replace = ["version"] }]
}

rule "azure-database-upgrade-in-place" {
  kind      = "needless-replace"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = "version"
  when      = vercmp(new, old) > 0
  title     = "Azure can upgrade `version` from ${old} to ${new} and keep the data"
  detail    = "This provider replaces the server with an empty one."
  fix       = "Upgrade the provider, or upgrade the server with the Azure CLI and plan again."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/postgresql/flexible-server/concepts-major-version-upgrade.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/20495",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go",
  ]

  examples    = [{ before = { version = "15" }, after = { version = "16" }, replace = ["version"] }]
  look_alikes = [{ before = { version = "16" }, after = { version = "15" }, replace = ["version"] }]
}

rule "azure-database-storage-grew" {
  kind      = "needless-replace"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = ["storage_mb", "storage.size_gb"]
  when      = new < old && (before.auto_grow_enabled == true || before.storage.auto_grow_enabled == true)
  title     = "Storage has grown to ${old}, and setting `${attribute}` back to ${new} replaces the server"
  detail    = "Storage grows by itself here and cannot shrink, so the provider deletes the server with its databases."
  fix       = "Set `${attribute}` to ${old}, and add it to `ignore_changes`."
  set       = { (attribute) = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/29463",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/29309",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_server.html.markdown",
  ]

  examples = [
    {
      same    = { auto_grow_enabled = true }
      before  = { storage_mb = 65536 }
      after   = { storage_mb = 32768 }
      replace = ["storage_mb"]
    },
  ]
  look_alikes = [
    { same = { auto_grow_enabled = true }, before = { storage_mb = 32768 }, after = { storage_mb = 65536 } },
  ]
}

rule "azure-database-storage-shrink" {
  kind      = "will-fail"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server", "azurerm_postgresql_server"]
  attribute = ["storage_mb", "storage.size_gb"]
  when      = action == "update" && new > 0 && new < old
  title     = "Azure cannot shrink `${attribute}` from ${old} to ${new}"
  detail    = "The plan shows an update in place, but storage can only grow. It may have grown by itself."
  fix       = "Set it to the present size."
  set       = { (attribute) = old }
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/postgresql/flexible-server/concepts-scaling-resources.md",
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/mysql/flexible-server/concepts-service-tiers-storage.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5865",
  ]

  examples    = [{ before = { storage_mb = 65536 }, after = { storage_mb = 32768 } }]
  look_alikes = [{ before = { storage_mb = 32768 }, after = { storage_mb = 65536 } }]
}

rule "azure-postgresql-parameter-restart" {
  kind     = "hidden-impact"
  resource = "azurerm_postgresql_flexible_server_configuration"
  # A server that is created or deleted in the same plan has no clients to disturb.
  when = (
    !surely(provider.features.postgresql_flexible_server.restart_server_on_configuration_value_change == false) &&
    (action == "delete" || known(after.server_id)) &&
    (action != "delete" || !anytrue([for server in changes("azurerm_postgresql_flexible_server") : server.action == "delete"])) &&
    contains(["autovacuum_freeze_max_age", "cron.database_name", "huge_pages", "max_connections", "max_locks_per_transaction", "max_logical_replication_workers", "max_prepared_transactions", "max_replication_slots", "max_wal_senders", "max_worker_processes", "pg_stat_statements.max", "shared_buffers", "shared_preload_libraries", "track_activity_query_size", "track_commit_timestamp", "wal_buffers", "wal_level"], lower(coalesce(after.name, before.name)))
  )
  title  = "`${coalesce(after.name, before.name)}` is a static parameter, so apply restarts the database server"
  detail = "The plan shows only the parameter. The provider restarts the server for each static one that it sets or resets."
  fix    = "Apply in a maintenance window, or turn off `restart_server_on_configuration_value_change` in the provider's `features`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_configuration_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server_configuration.html.markdown",
  ]

  examples = [{ same = { name = "max_connections" }, before = { value = "100" }, after = { value = "200" } }]
  look_alikes = [
    { same = { name = "work_mem" }, before = { value = "4096" }, after = { value = "8192" } },
    { after = { name = "max_connections", server_id = unknown } },
    {
      provider = { features = [{ postgresql_flexible_server = [{ restart_server_on_configuration_value_change = false }] }] }
      same     = { name = "max_connections" }
      before   = { value = "100" }
      after    = { value = "200" }
    },
  ]
}

fact "azure-postgresql-parameter-values" {
  resource  = ["azurerm_postgresql_flexible_server_configuration", "azurerm_mysql_flexible_server_configuration"]
  attribute = "value"
  canonical = matches(value, "(?i)^(on|off)$") && matches(resource.name, "^(log_|require_secure_transport$|slow_query_log$|connection_throttle)") ? lower(value) : value
  why       = "The server reads `on` and `off` in any letter case."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server_configuration.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_server_configuration.html.markdown",
  ]
}

rule "azure-postgresql-replication-role" {
  kind      = "will-fail"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = "replication_role"
  when      = action == "update" && known(new) && !(after.create_mode == "Replica" && new == "None")
  title     = "`replication_role` can only be set to `None`, and only while `create_mode` is `Replica`"
  detail    = "The plan shows an update in place, and the provider refuses it at apply. It also refuses to unset the role after a promotion."
  fix       = "Keep `replication_role` as it is."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go"]

  examples = [
    { same = { create_mode = "Replica" }, before = { replication_role = "None" }, after = { replication_role = null } },
    { same = { create_mode = "Default" }, before = { replication_role = null }, after = { replication_role = "None" } },
  ]
  look_alikes = [
    { same = { create_mode = "Replica" }, before = { replication_role = null }, after = { replication_role = "None" } },
  ]
}

rule "azure-database-promoted-replica" {
  kind      = "needless-replace"
  resource  = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  attribute = ["create_mode", "source_server_id"]
  when = (
    before.create_mode == "Replica" && before.replication_role == "None" &&
    coalesce(after.create_mode, "Default") == "Default" && empty(after.source_server_id)
  )
  title  = "This promoted replica is replaced by an empty server only because `${attribute}` no longer says where it came from"
  detail = "It already stands alone. `create_mode` and `source_server_id` only tell how it was first filled."
  fix    = "Keep both arguments, or add them to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_server.html.markdown",
  ]

  examples = [
    {
      same    = { replication_role = "None" }
      before  = { create_mode = "Replica", source_server_id = "orders" }
      after   = { create_mode = null, source_server_id = null }
      replace = ["source_server_id"]
    },
  ]
  look_alikes = [
    {
      same    = { create_mode = "Replica" }
      before  = { source_server_id = "orders" }
      after   = { source_server_id = "billing" }
      replace = ["source_server_id"]
    },
  ]
}

rule "azure-postgresql-public-and-private" {
  kind      = "will-fail"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = "public_network_access_enabled"
  when      = action != "delete" && new == true && !empty(after.delegated_subnet_id)
  title     = "`public_network_access_enabled` must be `false` for a server with a `delegated_subnet_id`"
  detail    = "It is `true` unless it is set, and Azure refuses the two together."
  fix       = "Set it to `false`."
  set       = { public_network_access_enabled = false }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26098",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server.html.markdown",
  ]

  examples = [
    {
      same   = { delegated_subnet_id = "data" }
      before = { public_network_access_enabled = false }
      after  = { public_network_access_enabled = true }
    },
  ]
  look_alikes = [{ before = { public_network_access_enabled = false }, after = { public_network_access_enabled = true } }]
}

rule "azure-postgresql-burstable-standby" {
  kind      = "will-fail"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = ["high_availability", "sku_name"]
  when      = action != "delete" && !empty(after.high_availability) && startswith(after.sku_name, "B_")
  title     = "A server of the burstable size `${after.sku_name}` cannot have `high_availability`"
  detail    = "Azure offers a standby only from the General Purpose tier up."
  fix       = "Choose a `sku_name` that starts with `GP_` or `MO_`, or remove the block."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/27612"]

  examples = [
    {
      same   = { high_availability = [{ mode = "SameZone" }] }
      before = { sku_name = "GP_Standard_D2ds_v4" }
      after  = { sku_name = "B_Standard_B2s" }
    },
  ]
  look_alikes = [{ before = { sku_name = "GP_Standard_D2ds_v4" }, after = { sku_name = "B_Standard_B2s" } }]
}

rule "azure-postgresql-passwords-without-login" {
  kind      = "will-fail"
  resource  = "azurerm_postgresql_flexible_server"
  attribute = "authentication.password_auth_enabled"
  when = (
    action == "update" && new == true && coalesce(after.create_mode, "Default") == "Default" && empty(after.administrator_login)
  )
  title   = "`password_auth_enabled` cannot be turned on without an `administrator_login`"
  detail  = "The provider checks this only at apply."
  fix     = "Set `administrator_login` and its password in the same change."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go"]

  examples = [
    {
      before = { authentication = [{ password_auth_enabled = false }] }
      after  = { authentication = [{ password_auth_enabled = true }] }
    },
  ]
  look_alikes = [
    {
      same   = { administrator_login = "ops" }
      before = { authentication = [{ password_auth_enabled = false }] }
      after  = { authentication = [{ password_auth_enabled = true }] }
    },
  ]
}

rule "azure-single-server-part-on-flexible" {
  kind = "will-fail"
  resource = [
    "azurerm_postgresql_configuration",
    "azurerm_postgresql_database",
    "azurerm_postgresql_firewall_rule",
    "azurerm_mysql_configuration",
    "azurerm_mysql_database",
    "azurerm_mysql_firewall_rule",
  ]
  related {
    resource = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
    link     = { name = "server_name" }
  }
  when = (
    action == "create" && other.after.name == after.server_name && other.after.resource_group_name == after.resource_group_name &&
    split("_", type)[1] == split("_", other.type)[1]
  )
  title   = "`${type}` is for a single server, so Azure does not find the flexible server `${after.server_name}`"
  fix     = "Use the resource for flexible servers."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/18077"]

  examples    = [{ after = { server_name = "a" }, others = [{ same = { name = "a" } }] }]
  look_alikes = [{ after = { server_name = "b" }, others = [{ same = { name = "a" } }] }]
}
