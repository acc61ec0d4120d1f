rule "grafana-dashboard-uid-in-place" {
  kind      = "hidden-impact"
  resource  = "grafana_dashboard"
  attribute = "config_json.uid"
  when      = action == "update" && !empty(new) && !endswith(before.id, new)
  title     = "A dashboard cannot get the `uid` `${new}` in place"
  detail    = "Apply is reported to fail with 404. Links to the old `uid` break either way."
  fix       = "Upgrade the provider to 4.5.1 or later, which replaces the dashboard."
  sources = [
    "https://github.com/grafana/terraform-provider-grafana/issues/2144",
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/grafana/resource_dashboard.go",
  ]

  examples    = [{ same = { id = "0:a" }, before = { config_json = "{\"uid\":\"a\"}" }, after = { config_json = "{\"uid\":\"b\"}" } }]
  look_alikes = [{ same = { id = "0:a" }, before = { config_json = "{}" }, after = { config_json = "{\"uid\":\"a\"}" } }]
}

rule "grafana-recording-rule-alerts" {
  kind      = "will-fail"
  resource  = "grafana_rule_group"
  attribute = "rule"
  when      = action != "delete" && anytrue([for r in tolist(after.rule) : !empty(r.record) && !empty(r.condition)]) && major(provider_version) >= 4
  title     = "A rule with `record` cannot have a `condition`"
  detail    = "The provider checks this only during apply."
  fix       = "Leave `condition` out of recording rules."
  sources = [
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/grafana/resource_alerting_rule_group.go",
  ]

  examples    = [{ provider_version = "4.21.0", after = { rule = [{ name = "a", condition = "A", record = [{ metric = "m" }] }] } }]
  look_alikes = [{ provider_version = "4.21.0", after = { rule = [{ name = "a", record = [{ metric = "m" }] }] } }]
}
