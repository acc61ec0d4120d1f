fact "datadog-metric-groups" {
  resource  = ["datadog_logs_metric", "datadog_spans_metric", "datadog_rum_metric"]
  attribute = "group_by"
  key       = "path"
  unordered = true
  why       = "Each `group_by` becomes a tag of the metric, and Datadog returns them in any order."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/1886",
    "https://github.com/DataDog/terraform-provider-datadog/pull/1896",
  ]

  examples = [
    { before = { group_by = [{ path = "@a" }, { path = "@b" }] }, after = { group_by = [{ path = "@b" }, { path = "@a" }] } },
  ]
}

fact "datadog-exclusion-filters" {
  resource  = "datadog_logs_index"
  attribute = "exclusion_filter"
  key       = "name"
  why       = "A filter is known by its name. The first that matches a log applies."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/logs_index.md"]
}

rule "datadog-retention-lowered" {
  kind      = "hidden-impact"
  resource  = "datadog_logs_index"
  attribute = ["retention_days", "flex_retention_days"]
  when      = action == "update" && new < old && new > 0 && !surely(key == "retention_days" && after.flex_retention_days >= old)
  title     = "`${key}` falls from ${old} to ${new}, also for the logs that are already in the index"
  detail    = "Older logs are deleted, unless the Flex Tier keeps them."
  sources   = ["https://github.com/DataDog/datadog-api-client-go/blob/160c2cd/api/datadogV1/model_logs_index_update_request.go"]

  examples    = [{ before = { retention_days = 30 }, after = { retention_days = 7 } }]
  look_alikes = [{ same = { flex_retention_days = 90 }, before = { retention_days = 30 }, after = { retention_days = 7 } }]
}

rule "datadog-aggregations-ignored" {
  kind      = "no-op"
  resource  = "datadog_metric_tag_configuration"
  attribute = "aggregations"
  when      = action == "update"
  title     = "Datadog ignores `aggregations`, so the edit returns after every apply"
  fix       = "Remove the blocks, or upgrade the provider."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/3259",
    "https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/metric_tag_configuration.md",
  ]

  examples    = [{ before = { aggregations = [] }, after = { aggregations = [{ space = "avg", time = "avg" }] } }]
  look_alikes = [{ before = { tags = ["env"] }, after = { tags = ["host"] } }]
}

fact "datadog-scanner-samplings" {
  resource  = "datadog_sensitive_data_scanner_group"
  attribute = "samplings"
  key       = "product"
  unordered = true
  why       = "A group has one rate for each product, in no order."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/commit/08944b5b5"]

  examples = [
    {
      before = { samplings = [{ product = "a" }, { product = "b" }] }
      after  = { samplings = [{ product = "b" }, { product = "a" }] }
    },
  ]
}
