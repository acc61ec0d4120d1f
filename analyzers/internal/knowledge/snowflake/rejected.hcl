rule "snowflake-storage-without-identity" {
  kind      = "will-fail"
  resource  = "snowflake_storage_integration"
  attribute = "storage_provider"
  when = (
    contains(["create", "replace"], action) && (
      startswith(upper(new), "S3") && empty(after.storage_aws_role_arn) || upper(new) == "AZURE" && empty(after.azure_tenant_id)
    )
  )
  title   = "An integration with `${new}` needs `${upper(new) == "AZURE" ? "azure_tenant_id" : "storage_aws_role_arn"}`"
  detail  = "The provider checks this only during apply."
  fix     = "Set it."
  sources = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/pkg/resources/storage_integration.go"]

  examples = [{ after = { storage_provider = "S3" } }]
  look_alikes = [
    { after = { storage_provider = "S3", storage_aws_role_arn = "r" } },
    { after = { storage_provider = "GCS" } },
  ]
}

rule "snowflake-api-without-identity" {
  kind      = "will-fail"
  resource  = "snowflake_api_integration"
  attribute = "api_provider"
  when = (
    contains(["create", "replace"], action) && (
      startswith(new, "aws_") && empty(after.api_aws_role_arn) ||
      new == "azure_api_management" && (empty(after.azure_tenant_id) || empty(after.azure_ad_application_id))
    )
  )
  title   = "An integration with `${new}` needs ${startswith(new, "aws_") ? "`api_aws_role_arn`" : "`azure_tenant_id` and `azure_ad_application_id`"}"
  detail  = "The provider checks this only during apply."
  fix     = "Set what is missing."
  sources = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/pkg/resources/api_integration.go"]

  examples    = [{ after = { api_provider = "aws_api_gateway" } }]
  look_alikes = [{ after = { api_provider = "aws_api_gateway", api_aws_role_arn = "r" } }]
}

rule "snowflake-cluster-counts-crossed" {
  kind      = "will-fail"
  resource  = "snowflake_warehouse"
  attribute = ["min_cluster_count", "max_cluster_count"]
  when      = action != "delete" && after.max_cluster_count > 0 && after.min_cluster_count > after.max_cluster_count
  title     = "`min_cluster_count` is ${after.min_cluster_count}, above the `max_cluster_count` of ${after.max_cluster_count}"
  detail    = "This is checked only during apply."
  fix       = "Raise the maximum, or lower the minimum."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/pkg/sdk/warehouses_ext.go"]

  examples    = [{ after = { min_cluster_count = 3, max_cluster_count = 2 } }]
  look_alikes = [{ after = { min_cluster_count = 2, max_cluster_count = 2 } }]
}

rule "snowflake-task-parameter-refused" {
  kind      = "hidden-impact"
  resource  = "snowflake_task"
  attribute = ["autocommit", "search_path"]
  when      = action != "delete" && (key == "autocommit" ? new == false && configured("autocommit") : !empty(new) && configured("search_path"))
  title     = "Snowflake does not let a task set `${key}` to `${new}`"
  detail    = "The provider accepts it in a plan."
  fix       = "Leave `${key}` out."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/task.md"]

  examples    = [{ before = { search_path = "$current" }, after = { search_path = "A" } }]
  look_alikes = [{ before = { autocommit = false }, after = { autocommit = true } }]
}

rule "snowflake-monitor-frequency-stays" {
  kind      = "hidden-impact"
  resource  = "snowflake_resource_monitor"
  attribute = "frequency"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "The monitor keeps resetting `${old}`"
  detail    = "Snowflake cannot unset `frequency`."
  fix       = "Set the frequency that you want. The default is `MONTHLY`."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/resource_monitor.md"]

  examples    = [{ before = { frequency = "DAILY" }, after = { frequency = null } }]
  look_alikes = [{ before = { frequency = "DAILY" }, after = { frequency = "WEEKLY" } }]
}
