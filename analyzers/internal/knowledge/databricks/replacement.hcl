rule "databricks-schema-renamed-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "databricks_schema"
  attribute = "name"
  when      = known(new)
  title     = "The provider drops the schema `${old}` to rename it, although Databricks can rename it with its tables"
  fix       = "Rename it in Databricks. Then remove it from the state, and import it under the new name."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/issues/2950"]

  examples    = [{ before = { name = "a" }, after = { name = "b" }, replace = ["name"] }]
  look_alikes = [{ before = { name = "a", catalog_name = "a" }, after = { name = "b", catalog_name = "b" }, replace = ["name", "catalog_name"] }]
}

rule "databricks-workspace-renamed-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "databricks_mws_workspaces"
  attribute = "workspace_name"
  when      = known(new)
  title     = "The workspace is destroyed with all that it holds for a new name, although Databricks can rename it"
  fix       = "Rename it in the workspace's settings first, and plan again."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/issues/4968"]

  examples    = [{ before = { workspace_name = "a" }, after = { workspace_name = "b" }, replace = ["workspace_name"] }]
  look_alikes = [{ before = { aws_region = "a" }, after = { aws_region = "b" }, replace = ["aws_region"] }]
}

rule "databricks-pipeline-catalog-in-place" {
  kind      = "needless-replace"
  resource  = "databricks_pipeline"
  attribute = ["catalog", "schema"]
  when      = !empty(old) && !empty(new)
  title     = "The pipeline is replaced for its `${attribute}`, which Databricks can change in place"
  detail    = "That holds of a pipeline in direct publishing mode."
  fix       = "Upgrade the provider."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/issues/4567",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/pipeline.md",
  ]

  examples    = [{ before = { catalog = "a" }, after = { catalog = "b" }, replace = ["catalog"] }]
  look_alikes = [{ before = { catalog = "" }, after = { catalog = "b" }, replace = ["catalog"] }]
}
