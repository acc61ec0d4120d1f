fact "aws-glue-column-names" {
  resource  = "aws_glue_catalog_table"
  attribute = "storage_descriptor.columns.name"
  canonical = lower(value)
  why       = "Glue stores the names of columns in lower case."
  sources = [
    "https://github.com/nasa/cumulus/pull/3953",
    "https://github.com/apache/flink-connector-aws/pull/206",
  ]

  examples = [
    {
      before = { storage_descriptor = [{ columns = [{ name = "userid", type = "string" }] }] }
      after  = { storage_descriptor = [{ columns = [{ name = "userId", type = "string" }] }] }
    },
  ]
}

rule "aws-glue-iceberg-pointer-removed" {
  kind      = "hidden-impact"
  resource  = "aws_glue_catalog_table"
  attribute = "parameters.metadata_location"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Without `metadata_location`, this Iceberg table no longer finds its data"
  detail    = "Writers keep the table's current metadata file in that parameter, and an update replaces all parameters."
  fix       = "Add `parameters` to `ignore_changes`."
  sources   = ["https://github.com/go-to-k/cdkd/issues/1479"]

  examples    = [{ before = { parameters = { metadata_location = "s3://a/1.json" } }, after = { parameters = {} } }]
  look_alikes = [{ before = { parameters = { comment = "a" } }, after = { parameters = {} } }]
}

rule "aws-glue-crawler-grouping-filled-in" {
  kind      = "no-op"
  resource  = "aws_glue_crawler"
  attribute = "configuration"
  when = (
    action == "update" && empty(new) && !changed("catalog_target") && !empty(after.catalog_target) &&
    jsondecode(old) == { Version = 1, Grouping = { TableGroupingPolicy = "CombineCompatibleSchemas" } }
  )
  title   = "Glue sets this `configuration` on every crawler of catalog tables, and will set it again"
  fix     = "Write the same `configuration`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/30212"]

  examples = [
    {
      same   = { catalog_target = [{ database_name = "a", tables = ["b"] }] }
      before = { configuration = "{\"Version\":1,\"Grouping\":{\"TableGroupingPolicy\":\"CombineCompatibleSchemas\"}}" }
      after  = { configuration = null }
    },
  ]
  look_alikes = [
    {
      same   = { s3_target = [{ path = "s3://a" }] }
      before = { configuration = "{\"Version\":1,\"Grouping\":{\"TableGroupingPolicy\":\"CombineCompatibleSchemas\"}}" }
      after  = { configuration = null }
    },
  ]
}

rule "aws-glue-new-folders-only-logs" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_glue_crawler"
  when = (
    action != "delete" && after.recrawl_policy.recrawl_behavior == "CRAWL_NEW_FOLDERS_ONLY" && !empty(after.schema_change_policy) &&
    (after.schema_change_policy.delete_behavior != "LOG" || after.schema_change_policy.update_behavior != "LOG")
  )
  title = "Glue rejects `CRAWL_NEW_FOLDERS_ONLY` unless both behaviours in `schema_change_policy` are `LOG`"
  fix   = "Set `delete_behavior` and `update_behavior` to `LOG`."
  sources = [
    "https://github.com/LBHackney-IT/Data-Platform/pull/2418",
    "https://github.com/hashicorp/terraform-provider-aws/issues/22868",
  ]

  examples = [
    {
      after = { recrawl_policy = [{ recrawl_behavior = "CRAWL_NEW_FOLDERS_ONLY" }], schema_change_policy = [{ delete_behavior = "DEPRECATE_IN_DATABASE", update_behavior = "LOG" }] }
    },
  ]
  look_alikes = [
    {
      after = { recrawl_policy = [{ recrawl_behavior = "CRAWL_NEW_FOLDERS_ONLY" }], schema_change_policy = [{ delete_behavior = "LOG", update_behavior = "LOG" }] }
    },
  ]
}

rule "aws-glue-new-folders-only-s3" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_glue_crawler"
  when     = action != "delete" && after.recrawl_policy.recrawl_behavior == "CRAWL_NEW_FOLDERS_ONLY" && !empty(after.delta_target)
  title    = "Glue allows `CRAWL_NEW_FOLDERS_ONLY` only for an `s3_target`, and this crawler has a `delta_target`"
  fix      = "Use `CRAWL_EVERYTHING`."
  sources  = ["https://github.com/hashicorp/terraform-provider-aws/issues/22868"]

  examples = [
    {
      after = { recrawl_policy = [{ recrawl_behavior = "CRAWL_NEW_FOLDERS_ONLY" }], delta_target = [{ write_manifest = true }] }
    },
  ]
  look_alikes = [{ after = { recrawl_policy = [{ recrawl_behavior = "CRAWL_NEW_FOLDERS_ONLY" }], s3_target = [{ path = "s3://logs" }] } }]
}
