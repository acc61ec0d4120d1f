fact "databricks-data" {
  resource = [
    "databricks_catalog",
    "databricks_schema",
    "databricks_sql_table",
    "databricks_volume",
    "databricks_metastore",
    "databricks_mws_workspaces",
    "databricks_secret_scope",
  ]
  stateful = true
  why      = "What it holds is deleted with it."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/catalog.md",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/schema.md",
  ]
}

fact "databricks-contents-stop-the-delete" {
  resource = ["databricks_catalog", "databricks_schema", "databricks_metastore"]
  keeps    = resource.force_destroy != true
  why      = "Without `force_destroy`, the delete fails unless it is empty."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/catalog.md",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/schema.md",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/metastore.md",
  ]
}

fact "databricks-files-stay" {
  resource  = ["databricks_volume", "databricks_sql_table"]
  attribute = ["volume_type", "table_type"]
  keeps     = contains(["EXTERNAL", "VIEW"], value)
  why       = "The files of an external table or volume stay in their storage, and a view has none."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/volume.md",
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/sql_table.md",
  ]
}

fact "databricks-storage-urls" {
  resource = [
    "databricks_catalog",
    "databricks_schema",
    "databricks_metastore",
    "databricks_volume",
    "databricks_sql_table",
    "databricks_external_location",
  ]
  attribute = ["storage_root", "storage_location", "url"]
  canonical = trimsuffix(value, "/")
  why       = "Unity Catalog adds or drops the final slash of a storage URL."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/issues/2921",
    "https://github.com/databricks/terraform-provider-databricks/pull/2336",
  ]

  examples = [
    { before = { storage_root = "s3://lake/sales" }, after = { storage_root = "s3://lake/sales/" }, replace = ["storage_root"] },
  ]
}

fact "databricks-catalog-names" {
  resource  = ["databricks_catalog", "databricks_schema", "databricks_volume", "databricks_sql_table"]
  attribute = ["name", "catalog_name", "schema_name"]
  canonical = lower(value)
  why       = "Unity Catalog stores names in lower case."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/pull/3164"]

  examples = [{ before = { name = "sales" }, after = { name = "Sales" } }]
}

fact "databricks-credential-in-use" {
  resource = "databricks_storage_credential"
  used_by {
    resource = "databricks_external_location"
    link     = { credential_name = "name" }
    unless   = resource.force_destroy == true
  }
  why     = "Without `force_destroy`, Databricks refuses to delete a credential that an external location uses."
  sources = ["https://github.com/databricks/terraform-provider-databricks/issues/4000"]

  examples = [
    { before = { name = "lake" }, others = [{ type = "databricks_external_location", same = { credential_name = "lake" } }] },
  ]
  look_alikes = [
    {
      before = { name = "lake", force_destroy = true }
      others = [{ type = "databricks_external_location", same = { credential_name = "lake" } }]
    },
  ]
}

rule "databricks-update-needs-force" {
  kind      = "hidden-impact"
  resource  = ["databricks_external_location", "databricks_storage_credential"]
  attribute = ["url", "aws_iam_role.role_arn", "azure_managed_identity.access_connector_id"]
  when      = action == "update" && !surely(after.force_update == true)
  title     = "Without `force_update`, Databricks refuses a new `${key}` while anything depends on the object"
  detail    = "Catalogs, tables and volumes depend on their location, and locations on their credential."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/issues/2188",
    "https://github.com/databricks/terraform-provider-databricks/issues/2545",
    "https://github.com/databricks/terraform-provider-databricks/issues/2152",
  ]

  examples    = [{ before = { url = "s3://lake/a" }, after = { url = "s3://lake/b" } }]
  look_alikes = [{ same = { force_update = true }, before = { url = "s3://lake/a" }, after = { url = "s3://lake/b" } }]
}

rule "databricks-columns-renamed-by-position" {
  kind      = "hidden-impact"
  resource  = "databricks_sql_table"
  attribute = "column"
  when = (
    action == "update" && !surely(after.table_type == "VIEW") && length(shown(before.column)) == length(shown(after.column)) &&
    anytrue([for i, c in shown(after.column) : !contains([null, i], index([for b in shown(before.column) : b.name], c.name))])
  )
  title   = "Apply renames the columns by position instead of moving them"
  detail  = "While their number stays, the provider pairs columns by position. It then fails on a name that is taken, or leaves data under another column's name."
  fix     = "Keep the order of the existing columns."
  sources = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/catalog/resource_sql_table.go"]

  examples = [{ before = { column = [{ name = "a" }, { name = "b" }] }, after = { column = [{ name = "b" }, { name = "c" }] } }]
  look_alikes = [
    { before = { column = [{ name = "a" }, { name = "b" }] }, after = { column = [{ name = "a" }, { name = "c" }] } },
  ]
}

rule "databricks-table-features-unset" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "databricks_sql_table"
  attribute = "properties"
  when      = action == "update" && anytrue([for name in keys(shown(old)) : startswith(name, "delta.feature.") && surely(empty(new[name]))])
  title     = "Databricks sets the `delta.feature` properties itself, so their removal returns after every apply"
  fix       = "Write them into `properties`, or upgrade the provider."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/issues/3455"]

  examples    = [{ before = { properties = { "delta.feature.timestampNtz" = "supported" } }, after = { properties = {} } }]
  look_alikes = [{ before = { properties = { team = "a" } }, after = { properties = {} } }]
}

rule "databricks-view-column-altered" {
  kind      = "hidden-impact"
  resource  = "databricks_sql_table"
  attribute = "column.comment"
  when      = action == "update" && after.table_type == "VIEW" && element.before != null && element.after != null && !surely(vercmp(provider_version, "1.123.0") >= 0)
  title     = "A provider older than 1.123.0 fails to change the comment of a view's column"
  detail    = "It runs `ALTER VIEW … ALTER COLUMN`, which Databricks does not have."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/issues/4250",
    "https://github.com/databricks/terraform-provider-databricks/pull/5855",
  ]

  examples = [
    {
      same   = { table_type = "VIEW" }
      before = { column = [{ name = "a", comment = "x" }] }
      after  = { column = [{ name = "a", comment = "y" }] }
    },
  ]
  look_alikes = [
    {
      same   = { table_type = "MANAGED" }
      before = { column = [{ name = "a", comment = "x" }] }
      after  = { column = [{ name = "a", comment = "y" }] }
    },
  ]
}

rule "databricks-column-dropped" {
  kind      = "hidden-impact"
  resource  = "databricks_sql_table"
  attribute = "column"
  when = (
    action == "update" && !surely(after.table_type == "VIEW") && !empty(after.column) && length(shown(before.column)) != length(shown(after.column)) &&
    !empty(setsubtract([for c in shown(before.column) : c.name], [for c in shown(after.column) : c.name]))
  )
  title   = "Apply drops the column `${setsubtract([for c in shown(before.column) : c.name], [for c in shown(after.column) : c.name])}` with its data"
  fix     = "To rename a column, do so in an apply that adds and removes none."
  sources = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/catalog/resource_sql_table.go"]

  examples    = [{ before = { column = [{ name = "a" }, { name = "b" }] }, after = { column = [{ name = "a" }] } }]
  look_alikes = [{ before = { column = [{ name = "a" }] }, after = { column = [{ name = "c" }] } }]
}

fact "databricks-shared-objects" {
  resource  = "databricks_share"
  attribute = "object"
  key       = "name"
  unordered = true
  why       = "A share holds each object once, and the provider sorts them by name."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/sharing/resource_share.go"]

  examples = [
    {
      before = { object = [{ name = "a" }, { name = "b" }] }
      after  = { object = [{ name = "b" }, { name = "a" }] }
    },
  ]
}
