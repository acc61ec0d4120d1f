rule "azure-mysql-standby-rebuilt" {
  kind      = "hidden-impact"
  resource  = "azurerm_mysql_flexible_server"
  attribute = "high_availability"
  when      = action == "update" && !empty(old) && !empty(new) && !changed("zone")
  title     = "Changing `high_availability` deletes the standby and builds another"
  detail    = "The provider turns high availability off and on again, even for an unset `standby_availability_zone`. The server cannot fail over meanwhile."
  fix       = "If Azure picked the standby zone, write it into the configuration or add it to `ignore_changes`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go"]

  examples = [
    {
      before = { high_availability = [{ mode = "ZoneRedundant", standby_availability_zone = "2" }] }
      after  = { high_availability = [{ mode = "ZoneRedundant", standby_availability_zone = null }] }
    },
  ]
  look_alikes = [
    { before = { high_availability = [] }, after = { high_availability = [{ mode = "ZoneRedundant" }] } },
  ]
}

rule "azure-mysql-standby-needs-autogrow" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_mysql_flexible_server"
  attribute = ["high_availability", "storage.auto_grow_enabled"]
  when      = action != "delete" && !empty(after.high_availability) && after.storage.auto_grow_enabled == false
  title     = "A server with `high_availability` must have `auto_grow_enabled`"
  detail    = "Azure does not let storage autogrow be off beside a standby."
  fix       = "Set `auto_grow_enabled = true` in `storage`."
  set       = { "storage.auto_grow_enabled" = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_server.html.markdown",
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/mysql/flexible-server/concepts-service-tiers-storage.md",
  ]

  examples = [
    {
      same   = { high_availability = [{ mode = "SameZone" }] }
      before = { storage = [{ auto_grow_enabled = true }] }
      after  = { storage = [{ auto_grow_enabled = false }] }
    },
  ]
  look_alikes = [
    { before = { storage = [{ auto_grow_enabled = true }] }, after = { storage = [{ auto_grow_enabled = false }] } },
  ]
}

rule "azure-mysql-burstable-standby" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_mysql_flexible_server"
  attribute = ["high_availability", "sku_name"]
  when      = action != "delete" && !empty(after.high_availability) && startswith(after.sku_name, "B_")
  title     = "A burstable server, `${after.sku_name}`, cannot have `high_availability`"
  detail    = "Azure offers a standby only in the other tiers."
  fix       = "Choose a `GP_` or `MO_` SKU, or remove `high_availability`."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/mysql/flexible-server/concepts-service-tiers-storage.md"]

  examples = [
    {
      same   = { high_availability = [{ mode = "SameZone" }] }
      before = { sku_name = "GP_Standard_D2ds_v4" }
      after  = { sku_name = "B_Standard_B2s" }
    },
  ]
  look_alikes = [{ before = { sku_name = "GP_Standard_D2ds_v4" }, after = { sku_name = "B_Standard_B2s" } }]
}

fact "azure-mysql-children" {
  resource = "azurerm_mysql_flexible_server"
  lost_with_it {
    resource = [
      "azurerm_mysql_flexible_database",
      "azurerm_mysql_flexible_server_configuration",
      "azurerm_mysql_flexible_server_firewall_rule",
    ]
    link = { server_name = "name" }
  }
  why     = "Deleting a server deletes its databases and settings."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mysql_flexible_database.html.markdown"]
}

fact "azure-mysql-utf8-alias" {
  resource  = "azurerm_mysql_flexible_database"
  attribute = ["charset", "collation"]
  canonical = regexreplace(lower(value), "^utf8mb3", "utf8")
  why       = "In MySQL `utf8` is another name for `utf8mb3`, which is what version 8 answers with."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/33138",
    "https://github.com/Azure-Samples/azuresandbox/issues/662",
  ]

  examples = [
    {
      before  = { charset = "utf8mb3", collation = "utf8mb3_unicode_ci" }
      after   = { charset = "utf8", collation = "utf8_unicode_ci" }
      replace = ["charset", "collation"]
    },
  ]
  look_alikes = [{ before = { charset = "utf8mb4" }, after = { charset = "utf8" }, replace = ["charset"] }]
}

rule "azure-mysql-replication-role" {
  kind      = "will-fail"
  resource  = "azurerm_mysql_flexible_server"
  attribute = "replication_role"
  when      = action == "update" && !empty(new) && !(old == "Replica" && new == "None")
  title     = "`replication_role` can only go from `Replica` to `None`"
  detail    = "The plan shows an update in place, and the provider refuses it at apply."
  fix       = "Leave `replication_role` out."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go"]

  examples    = [{ before = { replication_role = "Source" }, after = { replication_role = "None" } }]
  look_alikes = [{ before = { replication_role = "Replica" }, after = { replication_role = "None" } }]
}

rule "azure-mysql-iops-with-scaling" {
  kind     = "will-fail"
  resource = "azurerm_mysql_flexible_server"
  when     = contains(["create", "replace"], action) && after.storage.io_scaling_enabled == true && after.storage.iops > 0
  title    = "`iops` cannot be set together with `io_scaling_enabled`"
  detail   = "The provider checks this only when it creates the server."
  fix      = "Remove `iops`."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go"]

  examples    = [{ after = { storage = [{ io_scaling_enabled = true, iops = 360 }] } }]
  look_alikes = [{ after = { storage = [{ io_scaling_enabled = true, iops = unknown }] } }]
}

rule "azure-mysql-geo-backup" {
  kind      = "needless-replace"
  resource  = "azurerm_mysql_flexible_server"
  attribute = "geo_redundant_backup_enabled"
  when      = new == true && coalesce(before.high_availability.mode, "None") != "ZoneRedundant"
  title     = "`geo_redundant_backup_enabled` replaces the server with an empty one, although Azure can turn it on in place"
  detail    = "That works for every server whose backups are locally redundant."
  fix       = "Turn it on in the portal first. The configuration then plans no change."
  sources   = ["https://github.com/MicrosoftDocs/azure-databases-docs/blob/main/articles/mysql/flexible-server/concepts-backup-restore.md"]

  examples = [
    {
      before  = { geo_redundant_backup_enabled = false }
      after   = { geo_redundant_backup_enabled = true }
      replace = ["geo_redundant_backup_enabled"]
    },
  ]
  look_alikes = [
    {
      same    = { high_availability = [{ mode = "ZoneRedundant" }] }
      before  = { geo_redundant_backup_enabled = false }
      after   = { geo_redundant_backup_enabled = true }
      replace = ["geo_redundant_backup_enabled"]
    },
  ]
}
