rule "google-monitoring-metric-alert-with-limit" {
  kind      = "will-fail"
  resource  = "google_monitoring_alert_policy"
  attribute = "alert_strategy.notification_rate_limit"
  when = (
    action != "delete" && !empty(after.alert_strategy.notification_rate_limit) &&
    anytrue([for c in tolist(after.conditions) : !empty(c.condition_threshold) || !empty(c.condition_absent)])
  )
  title = "Only a policy that matches logs can have a `notification_rate_limit`"
  fix   = "Remove the block."
  sources = [
    "https://github.com/chainguard-dev/terraform-infra-common/pull/352",
    "https://github.com/superserve-ai/sandbox/pull/263",
  ]

  examples = [
    {
      after = { alert_strategy = [{ notification_rate_limit = [{ period = "300s" }] }], conditions = [{ condition_threshold = [{ duration = "60s" }] }] }
    },
  ]
  look_alikes = [
    {
      after = { alert_strategy = [{ notification_rate_limit = [{ period = "300s" }] }], conditions = [{ condition_matched_log = [{ filter = "severity=ERROR" }] }] }
    },
  ]
}

rule "google-monitoring-only-one-condition" {
  kind      = "will-fail"
  resource  = "google_monitoring_alert_policy"
  attribute = "conditions"
  when = (
    action != "delete" && length(after.conditions) > 1 &&
    anytrue([for c in after.conditions : !empty(c.condition_matched_log) || !empty(c.condition_monitoring_query_language)])
  )
  title = "A condition that matches logs or uses MQL must be the only one in `conditions`"
  fix   = "Give it a policy of its own."
  sources = [
    "https://github.com/googleapis/googleapis/blob/f8291d2b89/google/monitoring/v3/alert.proto",
    "https://github.com/chainguard-dev/terraform-infra-common/pull/384",
  ]

  examples = [
    {
      after = { conditions = [{ condition_matched_log = [{ filter = "severity=ERROR" }] }, { condition_threshold = [{ duration = "60s" }] }] }
    },
  ]
  look_alikes = [
    {
      after = { conditions = [{ condition_threshold = [{ duration = "60s" }] }, { condition_threshold = [{ duration = "60s" }] }] }
    },
  ]
}

rule "google-monitoring-too-many-conditions" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_monitoring_alert_policy"
  attribute = "conditions"
  when      = action != "delete" && length(after.conditions) > 6
  title     = "A policy takes at most six `conditions`, not ${length(after.conditions)}"
  fix       = "Split the policy."
  sources   = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/monitoring/v3/alert.proto"]

  examples = [
    {
      after = { conditions = [{ display_name = "a" }, { display_name = "b" }, { display_name = "c" }, { display_name = "d" }, { display_name = "e" }, { display_name = "f" }, { display_name = "g" }] }
    },
  ]
  look_alikes = [
    {
      after = { conditions = [{ display_name = "a" }, { display_name = "b" }, { display_name = "c" }, { display_name = "d" }, { display_name = "e" }, { display_name = "f" }] }
    },
  ]
}

rule "google-monitoring-check-project-label" {
  kind      = "needless-replace"
  resource  = "google_monitoring_uptime_check_config"
  attribute = "monitored_resource.labels"
  when = (
    !empty(old.project_id) && new.project_id == null && length(keys(old)) == length(keys(new)) + 1 &&
    alltrue([for k in keys(new) : old[k] == new[k]])
  )
  title   = "The check is replaced only because Monitoring adds the label `project_id` to `monitored_resource`"
  fix     = "Add the label, or upgrade the provider to 5.31."
  sources = ["https://github.com/GoogleCloudPlatform/magic-modules/pull/10694"]

  examples = [
    {
      before  = { monitored_resource = [{ labels = { host = "a.example", project_id = "shop" } }] }
      after   = { monitored_resource = [{ labels = { host = "a.example" } }] }
      replace = ["monitored_resource.labels"]
    },
  ]
  look_alikes = [
    {
      before  = { monitored_resource = [{ labels = { host = "a.example", project_id = "shop" } }] }
      after   = { monitored_resource = [{ labels = { host = "b.example" } }] }
      replace = ["monitored_resource.labels"]
    },
  ]
}
