fact "snowflake-account-names" {
  resource = [
    "snowflake_account_role",
    "snowflake_database",
    "snowflake_network_policy",
    "snowflake_resource_monitor",
    "snowflake_share",
    "snowflake_storage_integration",
    "snowflake_warehouse",
  ]
  attribute    = "name"
  unique       = true
  case_matters = true
  severity     = "warning"
  why          = "An account has one object of each kind and name."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/warehouse.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/database.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/account_role.md",
  ]
}

fact "snowflake-schema-names" {
  resource     = "snowflake_schema"
  attribute    = ["name", "database"]
  unique       = true
  case_matters = true
  adopts       = after.name == "PUBLIC"
  severity     = "warning"
  why          = "A database has one schema of each name."
  sources      = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/schema.md"]
}

fact "snowflake-object-names" {
  resource     = ["snowflake_network_rule", "snowflake_pipe", "snowflake_stage", "snowflake_table", "snowflake_task"]
  attribute    = ["name", "database", "schema"]
  unique       = true
  case_matters = true
  severity     = "warning"
  why          = "A schema has one object of each kind and name."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/table.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/task.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/stage.md",
  ]
}
