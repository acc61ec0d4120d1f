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
