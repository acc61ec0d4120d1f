rule "datadog-objective-without-source" {
  kind     = "will-fail"
  resource = "datadog_service_level_objective"
  when     = contains(["create", "replace"], action) && after.type == "monitor" && empty(after.monitor_ids) && !surely(major(provider_version) < 3)
  title    = "An objective of the type `monitor` needs `monitor_ids`"
  detail   = "The provider checks this only during apply."
  fix      = "List the monitors."
  sources  = ["https://github.com/DataDog/terraform-provider-datadog/blob/701d55bc4/datadog/resource_datadog_service_level_objective.go"]

  examples    = [{ after = { type = "monitor" } }]
  look_alikes = [{ after = { type = "monitor", monitor_ids = [1] } }]
}

fact "datadog-objective-in-use" {
  resource = "datadog_service_level_objective"
  used_by {
    resource = "datadog_dashboard"
    link = [
      { "widget.service_level_objective_definition.slo_id" = "id" },
      { "widget.group_definition.widget.service_level_objective_definition.slo_id" = "id" },
    ]
    unless = resource.force_delete == true
  }
  why = "Datadog refuses to delete an objective that a dashboard shows."
  sources = [
    "https://github.com/DataDog/terraform-provider-datadog/issues/1436",
    "https://github.com/DataDog/terraform-provider-datadog/pull/771",
  ]

  examples = [{ before = { id = "a" }, others = [{ same = { widget = [{ service_level_objective_definition = [{ slo_id = "a" }] }] } }] }]
  look_alikes = [
    { before = { id = "a" }, others = [{ same = { widget = [{ service_level_objective_definition = [{ slo_id = "b" }] }] } }] },
    { before = { id = "a", force_delete = true }, others = [{ same = { widget = [{ service_level_objective_definition = [{ slo_id = "a" }] }] } }] },
  ]
}
