rule "azure-sql-scaling" {
  kind      = "hidden-impact"
  resource  = "azurerm_mssql_database"
  attribute = "sku_name"
  when = (
    action == "update" && !empty(old) && lower(old) != lower(new) &&
    (old != "ElasticPool" || changed("elastic_pool_id"))
  )
  title   = "Changing `sku_name` to `${new}` drops every connection to the database"
  detail  = "Azure prepares a new instance and then switches to it. Open transactions are rolled back, and the database is away for up to half a minute."
  fix     = "Apply when clients can retry."
  sources = ["https://learn.microsoft.com/en-us/azure/azure-sql/database/single-database-scale"]

  examples    = [{ before = { sku_name = "S1" }, after = { sku_name = "S3" } }]
  look_alikes = [{ before = { max_size_gb = 10 }, after = { max_size_gb = 20 } }]
}

rule "azure-sql-into-hyperscale-pool" {
  kind      = "needless-replace"
  resource  = "azurerm_mssql_database"
  attribute = "sku_name"
  when      = startswith(old, "HS_") && new == "ElasticPool"
  title     = "Azure can move this Hyperscale database into a Hyperscale pool and keep its data"
  detail    = "The provider takes `sku_name = \"ElasticPool\"` for leaving Hyperscale, and replaces the database with an empty one."
  fix       = "Move it with `az sql db update --elastic-pool`, and plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/33042",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go",
  ]

  examples    = [{ before = { sku_name = "HS_Gen5_2" }, after = { sku_name = "ElasticPool" }, replace = ["sku_name"] }]
  look_alikes = [{ before = { sku_name = "GP_Gen5_2" }, after = { sku_name = "ElasticPool" } }]
}

rule "azure-sql-enclave-unset" {
  kind      = "needless-replace"
  resource  = ["azurerm_mssql_database", "azurerm_mssql_elasticpool"]
  attribute = "enclave_type"
  when      = !empty(old) && empty(new)
  title     = "Unsetting `enclave_type` replaces `${before.name}`, but setting it to `Default` does not"
  detail    = "The value can change in place, and only cannot be removed."
  fix       = "Set `enclave_type = \"${old}\"`, or `\"Default\"` to turn enclaves off."
  set       = { enclave_type = old }
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go"]

  examples = [
    { before = { enclave_type = "Default" }, after = { enclave_type = null }, replace = ["enclave_type"] },
  ]
  look_alikes = [{ before = { enclave_type = "VBS" }, after = { enclave_type = "Default" } }]
}

rule "azure-sql-size-for-tier" {
  kind      = "will-fail"
  resource  = "azurerm_mssql_database"
  attribute = ["sku_name", "max_size_gb"]
  when = (
    action != "delete" && empty(after.elastic_pool_id) &&
    ((after.sku_name == "Basic" && after.max_size_gb > 2) || (matches(after.sku_name, "^S[012]$") && after.max_size_gb >= 1 && !contains([1, 2, 5, 10, 20, 30, 40, 50, 100, 150, 200, 250], after.max_size_gb)))
  )
  title  = "A `${after.sku_name}` database cannot have `max_size_gb` ${after.max_size_gb}"
  detail = "The DTU tiers offer only fixed sizes, and the provider sends the size along with `sku_name`. Apply fails with `InvalidMaxSizeTierCombination`."
  fix    = "Set `max_size_gb` to at most 2 for `Basic`. `S0` to `S2` take 1, 2, 5, 10, 20, 30, 40, 50, 100, 150, 200 or 250."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/8890",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/17636",
    "https://github.com/Azure/bicep-registry-modules/issues/5447",
  ]

  examples = [
    { same = { max_size_gb = 250 }, before = { sku_name = "S0" }, after = { sku_name = "Basic" } },
    { same = { sku_name = "S0" }, before = { max_size_gb = 2 }, after = { max_size_gb = 4 } },
  ]
  look_alikes = [{ same = { sku_name = "S0" }, before = { max_size_gb = 2 }, after = { max_size_gb = 5 } }]
}

rule "azure-sql-secondary-size" {
  kind      = "will-fail"
  resource  = "azurerm_mssql_database"
  attribute = "max_size_gb"
  when      = action == "update" && new > 0 && contains(["Secondary", "OnlineSecondary"], after.create_mode)
  title     = "`max_size_gb` cannot change on a secondary database"
  detail    = "A secondary takes its size from the primary, and the provider refuses the update at apply."
  fix       = "Remove `max_size_gb` here, and change it on the primary."
  set       = { max_size_gb = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11282",
  ]

  examples = [{ same = { create_mode = "Secondary" }, before = { max_size_gb = 10 }, after = { max_size_gb = 20 } }]
  look_alikes = [
    { same = { create_mode = "Default" }, before = { max_size_gb = 10 }, after = { max_size_gb = 20 } },
  ]
}

rule "azure-sql-leaves-pool-without-sku" {
  kind      = "will-fail"
  resource  = "azurerm_mssql_database"
  attribute = "elastic_pool_id"
  when      = action == "update" && !empty(old) && empty(new) && after.sku_name == "ElasticPool"
  title     = "The database cannot drop `elastic_pool_id` without a `sku_name` of its own"
  detail    = "`sku_name` stays `ElasticPool`, and the provider refuses the update at apply."
  fix       = "Set `sku_name`, for example to `S0`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go"]

  examples = [
    {
      same   = { sku_name = "ElasticPool" }
      before = { elastic_pool_id = "/subscriptions/0/resourceGroups/rg/pool" }
      after  = { elastic_pool_id = null }
    },
  ]
  look_alikes = [
    {
      same   = { sku_name = "ElasticPool" }
      before = { elastic_pool_id = "/subscriptions/0/resourceGroups/rg/pool" }
      after  = { elastic_pool_id = "/subscriptions/0/resourceGroups/rg/other" }
    },
  ]
}

rule "azure-sql-serverless-licence" {
  kind     = "will-fail"
  resource = "azurerm_mssql_database"
  when = (
    action != "delete" && startswith(after.sku_name, "GP_S_") && !empty(after.license_type) &&
    configured("license_type")
  )
  title   = "A serverless database, `${after.sku_name}`, cannot have a `license_type`"
  detail  = "The provider checks this only at apply."
  fix     = "Remove `license_type`."
  set     = { license_type = null }
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go"]

  examples = [
    {
      same   = { license_type = "LicenseIncluded" }
      before = { sku_name = "GP_Gen5_2" }
      after  = { sku_name = "GP_S_Gen5_2" }
    },
  ]
  look_alikes = [
    {
      same       = { license_type = "LicenseIncluded" }
      configured = ["sku_name"]
      before     = { sku_name = "GP_Gen5_2" }
      after      = { sku_name = "GP_S_Gen5_2" }
    },
  ]
}

fact "azure-sql-no-retention" {
  resource  = ["azurerm_mssql_database", "azurerm_mssql_managed_database"]
  attribute = "long_term_retention_policy.*_retention"
  canonical = matches(value, "^PT?0[YMWDS]$") ? "PT0S" : value
  why       = "A retention of zero keeps no backups in any unit, and Azure returns it as `PT0S`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/9067"]

  examples = [
    {
      before = { long_term_retention_policy = [{ yearly_retention = "PT0S" }] }
      after  = { long_term_retention_policy = [{ yearly_retention = "P0Y" }] }
    },
  ]
  look_alikes = [
    {
      before = { long_term_retention_policy = [{ yearly_retention = "PT0S" }] }
      after  = { long_term_retention_policy = [{ yearly_retention = "P1Y" }] }
    },
  ]
}

rule "azure-sql-week-without-yearly-backup" {
  kind      = "no-op"
  resource  = ["azurerm_mssql_database", "azurerm_mssql_managed_database"]
  attribute = "long_term_retention_policy.week_of_year"
  when = (
    action == "update" &&
    alltrue([for policy in [element.before, element.after] : matches(policy.yearly_retention, "^PT?0[YMWDS]$")])
  )
  title   = "`week_of_year` means nothing while no yearly backup is kept"
  detail  = "Azure does not store the week then, so the diff returns in every plan."
  fix     = "Remove `week_of_year`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/9067"]

  examples = [
    {
      before = { long_term_retention_policy = [{ yearly_retention = "PT0S", week_of_year = 0 }] }
      after  = { long_term_retention_policy = [{ yearly_retention = "PT0S", week_of_year = 1 }] }
    },
  ]
  look_alikes = [
    {
      before = { long_term_retention_policy = [{ yearly_retention = "P1Y", week_of_year = 2 }] }
      after  = { long_term_retention_policy = [{ yearly_retention = "P1Y", week_of_year = 1 }] }
    },
  ]
}

fact "azure-sql-encryption-key" {
  resource  = "azurerm_mssql_server"
  attribute = "transparent_data_encryption_key_vault_key_id"
  also_set_by {
    resource   = "azurerm_mssql_server_transparent_data_encryption"
    link       = { server_id = "id" }
    when_unset = true
  }
  why     = "A server has one encryption key, which both resources manage."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server_transparent_data_encryption.html.markdown"]
}

rule "azure-sql-entra-only" {
  kind      = "hidden-impact"
  resource  = "azurerm_mssql_server"
  attribute = "azuread_administrator.azuread_authentication_only"
  when      = action == "update" && old != true && new == true
  title     = "`azuread_authentication_only` locks out every SQL login, the administrator's too"
  detail    = "Clients that sign in with a user name and password are refused from then on."
  fix       = "Move all clients to Microsoft Entra ID first."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server.html.markdown"]

  examples = [
    {
      before = { azuread_administrator = [{ azuread_authentication_only = false }] }
      after  = { azuread_administrator = [{ azuread_authentication_only = true }] }
    },
  ]
  look_alikes = [
    {
      before = { azuread_administrator = [{ azuread_authentication_only = true }] }
      after  = { azuread_administrator = [{ azuread_authentication_only = false }] }
    },
  ]
}

fact "azure-database-server-children" {
  resource = ["azurerm_mssql_server", "azurerm_postgresql_flexible_server"]
  lost_with_it {
    resource = [
      "azurerm_mssql_database",
      "azurerm_mssql_firewall_rule",
      "azurerm_postgresql_flexible_server_database",
      "azurerm_postgresql_flexible_server_configuration",
      "azurerm_postgresql_flexible_server_firewall_rule",
    ]
    link = { server_id = "id" }
  }
  why = "Deleting a server deletes its databases and settings."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_database.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/postgresql_flexible_server_database.html.markdown",
  ]
}

rule "azure-sql-encryption-key-removed" {
  kind      = "will-fail"
  resource  = "azurerm_mssql_server"
  attribute = "transparent_data_encryption_key_vault_key_id"
  when      = action == "update" && !empty(old) && empty(new) && vercmp(provider_version, "3.117") >= 0
  title     = "The provider cannot remove `${attribute}`"
  detail    = "It takes the empty value for a key's address, and stops. The key may have been set by an `azurerm_mssql_server_transparent_data_encryption`."
  fix       = "Keep the key here, or add the argument to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server_transparent_data_encryption.html.markdown",
  ]

  examples = [
    {
      provider_version = "4.74.0"
      before           = { transparent_data_encryption_key_vault_key_id = "https://a.vault.azure.net/keys/b/1" }
      after            = { transparent_data_encryption_key_vault_key_id = null }
    },
  ]
  look_alikes = [
    {
      provider_version = "4.74.0"
      before           = { transparent_data_encryption_key_vault_key_id = "https://a.vault.azure.net/keys/b/1" }
      after            = { transparent_data_encryption_key_vault_key_id = "https://a.vault.azure.net/keys/b/2" }
    },
  ]
}

rule "azure-sql-licence-on-dtu" {
  kind      = "no-op"
  resource  = "azurerm_mssql_database"
  attribute = "license_type"
  when = (
    action == "update" && empty(old) && new == "LicenseIncluded" && !changed("sku_name") &&
    matches(after.sku_name, "^(Basic|[SP][0-9]+)$")
  )
  title = "`license_type` means nothing to a database that is billed by DTU, as `${after.sku_name}` is"
  fix   = "Remove `license_type`."
  set   = { license_type = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/8346",
    "https://github.com/Azure/bellhop/pull/77",
  ]

  examples = [{ same = { sku_name = "S0" }, before = { license_type = "" }, after = { license_type = "LicenseIncluded" } }]
  look_alikes = [
    { same = { sku_name = "GP_Gen5_2" }, before = { license_type = "" }, after = { license_type = "LicenseIncluded" } },
  ]
}

rule "azure-sql-geo-backup-ignored" {
  kind      = "no-op"
  resource  = "azurerm_mssql_database"
  attribute = "geo_backup_enabled"
  when      = action == "update" && old == true && !changed("sku_name") && !matches(lower(after.sku_name), "^(dw|free)")
  title     = "`geo_backup_enabled` is ignored for `${after.sku_name}`: only a data warehouse has this setting"
  detail    = "Backups stay where they are, and the diff returns in every plan."
  fix       = "Remove it. `storage_account_type` decides where backups are kept."
  set       = { geo_backup_enabled = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/24305",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go",
  ]

  examples    = [{ same = { sku_name = "S0" }, before = { geo_backup_enabled = true }, after = { geo_backup_enabled = false } }]
  look_alikes = [{ same = { sku_name = "DW100c" }, before = { geo_backup_enabled = true }, after = { geo_backup_enabled = false } }]
}

rule "azure-sql-hyperscale-backup-redundancy" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_mssql_database"
  attribute = "storage_account_type"
  when      = action == "update" && known(new) && !empty(old) && startswith(before.sku_name, "HS_") && startswith(after.sku_name, "HS_")
  title     = "`storage_account_type` of a Hyperscale database cannot go from `${old}` to `${new}`"
  detail    = "The plan shows an update in place, but the redundancy is fixed when the database is created."
  fix       = "Keep it, or make a copy or a geo-replica with the new redundancy."
  set       = { storage_account_type = old }
  sources   = ["https://github.com/MicrosoftDocs/sql-docs/blob/main/azure-sql/database/hyperscale-automated-backups-overview.md"]

  examples = [
    {
      same   = { sku_name = "HS_Gen5_2" }
      before = { storage_account_type = "Geo" }
      after  = { storage_account_type = "Zone" }
    },
  ]
  look_alikes = [
    {
      same   = { sku_name = "GP_Gen5_2" }
      before = { storage_account_type = "Geo" }
      after  = { storage_account_type = "Zone" }
    },
    { same = { sku_name = "HS_Gen5_2" }, before = { storage_account_type = "Geo" }, after = { storage_account_type = unknown } },
  ]
}

rule "azure-sql-basic-to-hyperscale" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_mssql_database"
  attribute = "sku_name"
  when      = action == "update" && old == "Basic" && startswith(new, "HS_")
  title     = "Azure cannot convert a `Basic` database straight to `${new}`"
  detail    = "The plan shows `sku_name` updated in place, but Hyperscale is reached only from the other tiers."
  fix       = "Go to General Purpose in one apply, and to Hyperscale in the next."
  sources   = ["https://github.com/MicrosoftDocs/sql-docs/pull/10339"]

  examples    = [{ before = { sku_name = "Basic" }, after = { sku_name = "HS_Gen5_2" } }]
  look_alikes = [{ before = { sku_name = "S0" }, after = { sku_name = "HS_Gen5_2" } }]
}

rule "azure-sql-restore-time-without-mode" {
  kind      = "will-fail"
  resource  = "azurerm_mssql_database"
  attribute = "restore_point_in_time"
  when      = action != "delete" && !empty(new) && after.create_mode != "PointInTimeRestore"
  title     = "`restore_point_in_time` needs a `create_mode` of `PointInTimeRestore`"
  detail    = "It cannot rewind a database in place, and the provider checks this only at apply."
  fix       = "Restore into a second database."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go"]

  examples = [
    {
      same   = { create_mode = "Default" }
      before = { restore_point_in_time = null }
      after  = { restore_point_in_time = "2025-03-01T10:00:00Z" }
    },
  ]
  look_alikes = [{ after = { create_mode = "PointInTimeRestore", restore_point_in_time = "2025-03-01T10:00:00Z" } }]
}

rule "azure-sql-managed-restore-removed" {
  kind      = "needless-replace"
  resource  = "azurerm_mssql_managed_database"
  attribute = "point_in_time_restore"
  when      = !empty(old) && empty(new)
  title     = "This database is replaced by an empty one only because `point_in_time_restore` is gone"
  detail    = "The block only says what it was first filled from."
  fix       = "Add `point_in_time_restore` to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_managed_database.html.markdown"]

  examples = [
    {
      before  = { point_in_time_restore = [{ source_database_id = "orders" }] }
      after   = { point_in_time_restore = [] }
      replace = ["point_in_time_restore"]
    },
  ]
  look_alikes = [
    {
      before  = { point_in_time_restore = [] }
      after   = { point_in_time_restore = [{ source_database_id = "orders" }] }
      replace = ["point_in_time_restore"]
    },
  ]
}

fact "azure-sql-audit-lists" {
  resource  = ["azurerm_mssql_server_extended_auditing_policy", "azurerm_mssql_server_vulnerability_assessment"]
  attribute = ["audit_actions_and_groups", "recurring_scans.emails"]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server_extended_auditing_policy.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_server_vulnerability_assessment.html.markdown",
  ]

  examples = [
    {
      before = { audit_actions_and_groups = ["BATCH_COMPLETED_GROUP", "DBCC_GROUP"] }
      after  = { audit_actions_and_groups = ["DBCC_GROUP", "BATCH_COMPLETED_GROUP"] }
    },
  ]
  look_alikes = [
    {
      before = { audit_actions_and_groups = ["BATCH_COMPLETED_GROUP"] }
      after  = { audit_actions_and_groups = ["DBCC_GROUP"] }
    },
  ]
}

rule "azure-sql-pause-without-serverless" {
  kind      = "no-op"
  resource  = "azurerm_mssql_database"
  attribute = "auto_pause_delay_in_minutes"
  when = (
    action == "update" && coalesce(old, 0) == 0 && new == -1 && !changed("sku_name") && !strcontains(upper(after.sku_name), "_S_")
  )
  title  = "`auto_pause_delay_in_minutes` changes nothing: a `${after.sku_name}` database never pauses"
  detail = "Only serverless databases have the setting. For the others Azure returns none, which the provider stores as 0."
  fix    = "Leave it out for this SKU."
  set    = { auto_pause_delay_in_minutes = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/27241",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/mssql_database.html.markdown",
  ]

  examples = [
    {
      same   = { sku_name = "S0" }
      before = { auto_pause_delay_in_minutes = 0 }
      after  = { auto_pause_delay_in_minutes = -1 }
    },
  ]
  look_alikes = [
    {
      same   = { sku_name = "GP_S_Gen5_2" }
      before = { auto_pause_delay_in_minutes = 60 }
      after  = { auto_pause_delay_in_minutes = -1 }
    },
  ]
}

rule "azure-sql-secondary-never-pauses" {
  kind      = "hidden-impact"
  resource  = "azurerm_mssql_database"
  attribute = "auto_pause_delay_in_minutes"
  when      = action == "update" && new > 0 && contains(["Secondary", "OnlineSecondary"], after.create_mode)
  title     = "`auto_pause_delay_in_minutes` does not take effect on a secondary database"
  detail    = "A replicating database cannot pause, so the edit returns in the next plan."
  fix       = "Set it to -1."
  set       = { auto_pause_delay_in_minutes = -1 }
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/29681"]

  examples = [
    {
      same   = { create_mode = "OnlineSecondary" }
      before = { auto_pause_delay_in_minutes = -1 }
      after  = { auto_pause_delay_in_minutes = 60 }
    },
  ]
  look_alikes = [
    {
      same   = { create_mode = "Default" }
      before = { auto_pause_delay_in_minutes = -1 }
      after  = { auto_pause_delay_in_minutes = 60 }
    },
  ]
}

fact "azure-sql-collation-case" {
  resource  = ["azurerm_mssql_database", "azurerm_mssql_managed_instance"]
  attribute = "collation"
  canonical = lower(value)
  why       = "SQL Server reads the name of a collation in any letter case."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/30814"]

  examples    = [{ before = { collation = "Latin1_General_CI_AS" }, after = { collation = "LATIN1_GENERAL_CI_AS" }, replace = ["collation"] }]
  look_alikes = [{ before = { collation = "Latin1_General_CI_AS" }, after = { collation = "Latin1_General_CS_AS" }, replace = ["collation"] }]
}

fact "azure-sql-server-administrator" {
  resource  = "azurerm_mssql_server"
  attribute = "azuread_administrator"
  also_set_by {
    resource   = "azurerm_sql_active_directory_administrator"
    link       = { server_name = "name" }
    owns       = true
    when_unset = true
  }
  why     = "A server has one Microsoft Entra administrator, and each of the two resources overwrites it."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/9946"]
}
