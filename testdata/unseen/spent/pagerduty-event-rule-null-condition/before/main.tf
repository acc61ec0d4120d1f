resource "pagerduty_event_rule" "info" {
  action_json    = jsonencode([["route", "PSHOP01"], ["severity", "info"]])
  condition_json = jsonencode(["and", ["equals", ["path", "vendor"], "datadog"]])
}
