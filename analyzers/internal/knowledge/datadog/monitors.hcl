fact "datadog-documents" {
  resource  = ["datadog_dashboard_json", "datadog_monitor_json"]
  attribute = ["dashboard", "monitor"]
  document  = "json"
  why       = "Datadog reads the definition as JSON."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/dashboard_json.md",
    "https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/monitor_json.md",
  ]
}

fact "datadog-trimmed-texts" {
  resource  = ["datadog_monitor", "datadog_monitor_json"]
  attribute = ["message", "escalation_message", "query", "monitor.message", "monitor.query"]
  canonical = trimspace(value)
  why       = "Datadog trims the white space around a monitor's texts."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/1289",
    "https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/datadog/resource_datadog_monitor.go",
  ]

  examples = [{ before = { message = "High" }, after = { message = "High\n" } }]
}

fact "datadog-tags" {
  resource = [
    "datadog_monitor",
    "datadog_monitor_json",
    "datadog_synthetics_test",
    "datadog_service_level_objective",
  ]
  attribute = ["tags", "monitor.tags"]
  unordered = true
  why       = "Tags have no order."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/monitor.md"]
}

fact "datadog-metric-alert" {
  resource  = ["datadog_monitor", "datadog_monitor_json"]
  attribute = ["type", "monitor.type"]
  canonical = value == "metric alert" ? "query alert" : value
  why       = "Datadog takes `metric alert` and `query alert` for one type, and returns either."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/datadog/resource_datadog_monitor.go"]

  examples = [
    {
      type   = "datadog_monitor_json"
      before = { monitor = "{\"type\":\"query alert\"}" }
      after  = { monitor = "{\"type\":\"metric alert\"}" }
    },
  ]
}

fact "datadog-thresholds" {
  resource  = "datadog_monitor"
  attribute = "monitor_thresholds.*"
  canonical = empty(value) ? null : tonumber(value)
  why       = "The provider sends a threshold as a number."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/datadog/resource_datadog_monitor.go"]

  examples = [
    { before = { monitor_thresholds = [{ critical = "1" }] }, after = { monitor_thresholds = [{ critical = "1.0" }] } },
  ]
  look_alikes = [{ before = { monitor_thresholds = [{ warning = "0" }] }, after = { monitor_thresholds = [{ warning = "" }] } }]
}

fact "datadog-options-off" {
  resource  = "datadog_monitor_json"
  attribute = ["monitor.options.notify_audit", "monitor.options.notify_no_data", "monitor.options.locked"]
  default   = false
  why       = "These options of a monitor are off unless they are set."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/monitor.md"]

  examples = [{ before = { monitor = "{\"options\":{\"notify_audit\":false}}" }, after = { monitor = "{\"options\":{}}" } }]
}

fact "datadog-tags-included" {
  resource  = "datadog_monitor_json"
  attribute = "monitor.options.include_tags"
  default   = true
  why       = "Datadog fills in `include_tags` as true."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/monitor.md"]
}

fact "datadog-host-delay" {
  resource  = "datadog_monitor_json"
  attribute = "monitor.options.new_host_delay"
  default   = 300
  why       = "Datadog fills in a `new_host_delay` of 300."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/docs/resources/monitor.md"]
}

fact "datadog-monitor-in-use" {
  resource = "datadog_monitor"
  used_by {
    resource = "datadog_service_level_objective"
    link     = { monitor_ids = "id" }
    unless   = resource.force_delete == true
  }
  why = "Without `force_delete`, Datadog refuses to delete a monitor that an SLO uses."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/439",
    "https://github.com/DataDog/terraform-provider-datadog/issues/667",
  ]

  examples = [
    { before = { id = "7" }, others = [{ type = "datadog_service_level_objective", same = { monitor_ids = [7, 8] } }] },
  ]
  look_alikes = [
    { before = { id = "7", force_delete = true }, others = [{ type = "datadog_service_level_objective", same = { monitor_ids = [7, 8] } }] },
  ]
}

rule "datadog-composite-part-deleted" {
  kind     = "hidden-impact"
  resource = "datadog_monitor"
  when = contains(["delete", "replace"], action) && !create_before_destroy && !surely(before.force_delete == true) && anytrue([
    for m in resources("datadog_monitor") :
    contains(["update", "no-op"], m.action) && matches(m.before.query, "^[0-9&|!() ]+$") && contains(split(" ", regexreplace(m.before.query, "[^0-9]", " ")), before.id)
  ])
  title  = "Datadog refuses to delete this monitor while a composite monitor uses it"
  detail = "Unless `create_before_destroy` is set, Terraform deletes it before it updates the composite monitor."
  fix    = "Take it out of the composite monitor's query and apply that first."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/519",
    "https://github.com/DataDog/terraform-provider-datadog/issues/1452",
  ]

  examples = [
    { before = { id = "7" }, others = [{ type = "datadog_monitor", before = { query = "7 && !8" }, after = { query = "9 && !8" } }] },
  ]
  look_alikes = [{ before = { id = "7" }, others = [{ type = "datadog_monitor", same = { query = "77 && !8" } }] }]
}

rule "datadog-threshold-not-in-query" {
  kind      = "will-fail"
  resource  = "datadog_monitor"
  attribute = ["query", "monitor_thresholds.critical", "thresholds.critical"]
  when = (
    action != "delete" && contains(["metric alert", "query alert"], after.type) && matches(after.query, "[<>]=? *-?[0-9.]+\\s*$") && anytrue([
      for critical in [after.monitor_thresholds.critical, after.thresholds.critical] :
      !empty(critical) && tonumber(regex("(-?[0-9.]+)\\s*$", after.query)) != tonumber(critical)
    ])
  )
  title   = "Datadog rejects a `critical` threshold of ${coalesce(key == "critical" ? new : null, after.monitor_thresholds.critical, after.thresholds.critical)}, since the query ends in another number"
  fix     = "Give both the same number."
  sources = ["https://github.com/DataDog/terraform-provider-datadog/issues/1410"]

  examples = [
    {
      same   = { type = "query alert", query = "a > 5" }
      before = { monitor_thresholds = [{ critical = "5" }] }
      after  = { monitor_thresholds = [{ critical = "6" }] }
    },
    { same = { type = "metric alert", query = "a > 5" }, before = { thresholds = { critical = "5.0" } }, after = { thresholds = { critical = "6.0" } } },
  ]
  look_alikes = [{ after = { type = "query alert", query = "a > 5", monitor_thresholds = [{ critical = "5.0" }] } }]
}

rule "datadog-no-data-timeframe" {
  kind      = "no-op"
  resource  = "datadog_monitor"
  attribute = "no_data_timeframe"
  when      = action == "update" && before.notify_no_data == false && after.notify_no_data == false
  title     = "`no_data_timeframe` does nothing while `notify_no_data` is off"
  set       = { no_data_timeframe = null }
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/383",
    "https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/datadog/resource_datadog_monitor.go",
  ]

  examples    = [{ same = { notify_no_data = false }, before = { no_data_timeframe = 0 }, after = { no_data_timeframe = 10 } }]
  look_alikes = [{ same = { notify_no_data = true }, before = { no_data_timeframe = 5 }, after = { no_data_timeframe = 10 } }]
}

fact "datadog-security-rule-tags" {
  resource  = ["datadog_security_monitoring_rule", "datadog_cloud_configuration_rule"]
  attribute = "tags"
  unordered = true
  why       = "Tags have no order."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/blob/701d55b/datadog/resource_datadog_security_monitoring_rule.go",
    "https://github.com/DataDog/terraform-provider-datadog/commit/e76989fa4",
  ]

  examples = [
    {
      before = { tags = ["a", "b"] }
      after  = { tags = ["b", "a"] }
    },
  ]
}
