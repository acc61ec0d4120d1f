fact "databricks-workspace-names" {
  resource     = ["databricks_cluster_policy", "databricks_secret_scope", "databricks_sql_endpoint"]
  attribute    = ["name", "provider_config.workspace_id"]
  unique       = true
  case_matters = true
  severity     = "warning"
  adopts       = !empty(after.policy_family_id)
  why          = "A workspace has one object of each kind and name."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/cluster_policy.md",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/secret_scope.md",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/sql_endpoint.md",
  ]
}

fact "databricks-pool-names" {
  resource     = "databricks_instance_pool"
  attribute    = ["instance_pool_name", "provider_config.workspace_id"]
  unique       = true
  case_matters = true
  severity     = "warning"
  why          = "A workspace has one pool of each name."
  sources      = ["https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/instance_pool.md"]
}

fact "databricks-location-names" {
  resource  = "databricks_external_location"
  attribute = ["name", "provider_config.workspace_id"]
  unique    = true
  severity  = "warning"
  why       = "A metastore has one external location of each name."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/external_location.md"]
}
