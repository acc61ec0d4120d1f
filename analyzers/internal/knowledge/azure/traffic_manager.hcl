rule "azure-traffic-manager-fast-probe-timeout" {
  kind     = "will-fail"
  resource = "azurerm_traffic_manager_profile"
  when = (
    contains(["create", "replace"], action) && after.monitor_config.interval_in_seconds == 10 && after.monitor_config.timeout_in_seconds == 10
  )
  title = "The provider stops at apply: with an `interval_in_seconds` of 10, `timeout_in_seconds` must be 9 at most"
  set   = { "monitor_config.timeout_in_seconds" = 9 }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/trafficmanager/traffic_manager_profile_resource.go",
  ]

  examples    = [{ after = { monitor_config = [{ interval_in_seconds = 10, timeout_in_seconds = 10 }] } }]
  look_alikes = [{ after = { monitor_config = [{ interval_in_seconds = 30, timeout_in_seconds = 10 }] } }]
}

rule "azure-traffic-manager-multivalue-without-limit" {
  kind     = "will-fail"
  resource = "azurerm_traffic_manager_profile"
  when = (
    contains(["create", "replace"], action) && after.traffic_routing_method == "MultiValue" && after.max_return == null && !surely(major(provider_version) < 3)
  )
  title = "The provider stops at apply: `MultiValue` routing needs `max_return`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/trafficmanager/traffic_manager_profile_resource.go",
  ]

  examples    = [{ after = { traffic_routing_method = "MultiValue" } }]
  look_alikes = [{ after = { traffic_routing_method = "MultiValue", max_return = 2 } }]
}
