rule "google-logging-bucket-locked" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_logging_project_bucket_config"
  attribute = ["retention_days", "locked", "enable_analytics"]
  when = (
    action == "update" &&
    (key == "retention_days" && before.locked == true || key != "retention_days" && old == true && new == false)
  )
  title  = "Logging refuses to change `${key}` from `${old}` to `${new}`"
  detail = "A lock and Log Analytics cannot be turned off, and a locked bucket's retention is fixed."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/logging_project_bucket_config.html.markdown",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/logging/v2/logging-api.json",
  ]

  examples    = [{ same = { locked = true }, before = { retention_days = 400 }, after = { retention_days = 30 } }]
  look_alikes = [{ same = { locked = false }, before = { retention_days = 30 }, after = { retention_days = 400 } }]
}

rule "google-logging-retention-cut" {
  kind      = "hidden-impact"
  resource  = "google_logging_*_bucket_config"
  attribute = "retention_days"
  when      = action == "update" && new > 0 && new < old && before.locked != true
  title     = "Cutting `retention_days` from ${old} to ${new} deletes the stored logs that are older"
  fix       = "Copy the older entries first if they are still needed."
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/logging/v2/logging-api.json"]

  examples    = [{ type = "google_logging_project_bucket_config", before = { retention_days = 400 }, after = { retention_days = 30 } }]
  look_alikes = [{ type = "google_logging_project_bucket_config", before = { retention_days = 30 }, after = { retention_days = 400 } }]
}

fact "google-logging-filters" {
  resource  = ["google_logging_*_sink", "google_logging_metric"]
  attribute = ["filter", "exclusions.filter"]
  canonical = trimspace(value)
  why       = "White space around a log filter means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md"]
}

fact "google-logging-exclusions" {
  resource  = "google_logging_*_sink"
  attribute = "exclusions"
  key       = "name"
  unordered = true
  why       = "A sink drops an entry that matches any of its exclusions."
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/logging/v2/logging-api.json"]
}

rule "google-logging-metric-type-fixed" {
  kind      = "will-fail"
  resource  = "google_logging_metric"
  attribute = ["metric_descriptor.metric_kind", "metric_descriptor.value_type"]
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "A log-based metric cannot change its `${key}` from `${old}` to `${new}`"
  fix       = "Create a metric under another name."
  sources = [
    "https://github.com/googleapis/googleapis/blob/f8291d2b89/google/logging/v2/logging_metrics.proto",
    "https://github.com/hashicorp/terraform-provider-google/issues/4139",
  ]

  examples = [
    {
      before = { metric_descriptor = [{ value_type = "INT64" }] }
      after  = { metric_descriptor = [{ value_type = "DISTRIBUTION" }] }
    },
  ]
  look_alikes = [{ before = { metric_descriptor = [{ unit = "1" }] }, after = { metric_descriptor = [{ unit = "ms" }] } }]
}

rule "google-logging-metric-label-added" {
  kind      = "needless-replace"
  resource  = "google_logging_metric"
  attribute = "metric_descriptor.labels"
  when = (
    empty(setsubtract(
      [for l in tolist(before.metric_descriptor.labels) : "${l.key} ${l.value_type}"],
      [for l in tolist(after.metric_descriptor.labels) : "${l.key} ${l.value_type}"],
    ))
  )
  title = "Logging can add to `labels` in place, while a replacement deletes the metric"
  fix   = "Add the label with `gcloud logging metrics update`, and then plan again."
  sources = [
    "https://github.com/googleapis/googleapis/blob/f8291d2b89/google/logging/v2/logging_metrics.proto",
    "https://github.com/hashicorp/terraform-provider-google/issues/14998",
  ]

  examples = [
    {
      before  = { metric_descriptor = [{ labels = [{ key = "a", value_type = "STRING" }] }] }
      after   = { metric_descriptor = [{ labels = [{ key = "a", value_type = "STRING" }, { key = "b", value_type = "STRING" }] }] }
      replace = ["metric_descriptor.labels"]
    },
  ]
  look_alikes = [
    {
      before  = { metric_descriptor = [{ labels = [{ key = "a", value_type = "STRING" }] }] }
      after   = { metric_descriptor = [{ labels = [{ key = "b", value_type = "STRING" }] }] }
      replace = ["metric_descriptor.labels"]
    },
  ]
}

rule "google-logging-metric-extractors" {
  kind     = "will-fail"
  resource = "google_logging_metric"
  when = (
    action != "delete" && known(after.metric_descriptor) &&
    length(after.metric_descriptor.labels) != length(keys(after.label_extractors)) &&
    (action != "update" || changed("label_extractors") || changed("metric_descriptor.labels"))
  )
  title   = "Each of the `labels` needs one entry in `label_extractors`, and no other is allowed"
  sources = ["https://github.com/chainguard-dev/terraform-infra-common/pull/470"]

  examples = [
    {
      after = { metric_descriptor = [{ labels = [{ key = "a", value_type = "STRING" }, { key = "b", value_type = "STRING" }] }], label_extractors = { a = "EXTRACT(x)" } }
    },
  ]
  look_alikes = [
    {
      after = { metric_descriptor = [{ labels = [{ key = "a", value_type = "STRING" }] }], label_extractors = { a = "EXTRACT(x)" } }
    },
  ]
}
