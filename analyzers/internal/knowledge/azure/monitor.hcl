rule "azure-diagnostic-all-metrics" {
  kind      = "no-op"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = "enabled_metric"
  when = (
    action == "update" && join(",", [for metric in tolist(new) : metric.category]) == "AllMetrics" &&
    contains(["Capacity,Transaction", "Basic,InstanceAndAppAdvanced,WorkloadManagement", "Requests,SLI"], join(",", sort([for metric in tolist(old) : metric.category])))
  )
  title  = "`AllMetrics` means the categories that are already on"
  detail = "Azure stores `AllMetrics` as the resource's own categories. The same metrics keep flowing, and the diff returns in every plan."
  fix    = "Name the categories instead: ${[for metric in tolist(old) : metric.category]}."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/28734",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10388",
    "https://github.com/Azure/terraform-azurerm-avm-res-storage-storageaccount/issues/318",
  ]

  examples = [
    {
      before = { enabled_metric = [{ category = "Capacity" }, { category = "Transaction" }] }
      after  = { enabled_metric = [{ category = "AllMetrics" }] }
    },
  ]
  look_alikes = [
    {
      before = { enabled_metric = [{ category = "Transaction" }] }
      after  = { enabled_metric = [{ category = "AllMetrics" }] }
    },
  ]
}

rule "azure-diagnostic-disabled-categories" {
  kind      = "no-op"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = ["log", "metric"]
  when = (
    action == "update" &&
    !anytrue([for entry in concat(tolist(old), tolist(new)) : entry.retention_policy.enabled == true]) &&
    join(",", sort([for entry in tolist(old) : "${coalesce(entry.category, "-")}/${coalesce(entry.category_group, "-")}" if entry.enabled != false])) == join(",", sort([for entry in tolist(new) : "${coalesce(entry.category, "-")}/${coalesce(entry.category_group, "-")}" if entry.enabled != false]))
  )
  title  = "The same `${attribute}` categories stay on; only disabled ones and unused retention policies differ"
  detail = "Azure lists every category of the resource, on or off, so the diff returns in every plan."
  fix    = "Use `enabled_${attribute}` blocks, or list the other categories with `enabled = false`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10388",
    "https://github.com/Azure/azure-rest-api-specs/issues/22400",
  ]

  examples = [
    {
      before = {
        metric = [{ category = "Capacity", enabled = false }, { category = "Transaction", enabled = true }]
      }
      after = { metric = [{ category = "Transaction", enabled = true }] }
    },
  ]
  look_alikes = [
    {
      before = {
        metric = [{ category = "Capacity", enabled = true }, { category = "Transaction", enabled = true }]
      }
      after = { metric = [{ category = "Transaction", enabled = true }] }
    },
  ]
}

rule "azure-diagnostic-all-metrics-block" {
  kind      = "no-op"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = "metric"
  when = (
    action == "update" &&
    !anytrue([for metric in concat(tolist(old), tolist(new)) : metric.enabled == false || metric.retention_policy.enabled == true]) &&
    join(",", [for metric in tolist(new) : metric.category]) == "AllMetrics" &&
    contains(["Capacity,Transaction", "Basic,InstanceAndAppAdvanced,WorkloadManagement", "Requests,SLI"], join(",", sort([for metric in tolist(old) : metric.category])))
  )
  title  = "`AllMetrics` means the categories that are already on"
  detail = "Azure stores `AllMetrics` as the resource's own categories. The same metrics keep flowing, and the diff returns in every plan."
  fix    = "Name the categories instead: ${[for metric in tolist(old) : metric.category]}."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/28734",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10388",
  ]

  examples = [
    {
      before = {
        metric = [{ category = "Capacity", enabled = true }, { category = "Transaction", enabled = true }]
      }
      after = { metric = [{ category = "AllMetrics", enabled = true }] }
    },
  ]
  look_alikes = [
    {
      before = {
        metric = [{ category = "Capacity", enabled = false }, { category = "Transaction", enabled = true }]
      }
      after = { metric = [{ category = "AllMetrics", enabled = true }] }
    },
  ]
}

fact "azure-diagnostic-table-default" {
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = "log_analytics_destination_type"
  default   = "AzureDiagnostics"
  why       = "Logs go to the `AzureDiagnostics` table unless `Dedicated` is asked for."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/6769",
    "https://github.com/Azure/azure-rest-api-specs/issues/22400",
  ]

  examples = [
    {
      before = { log_analytics_destination_type = "AzureDiagnostics" }
      after  = { log_analytics_destination_type = null }
    },
  ]
  look_alikes = [
    {
      before = { log_analytics_destination_type = "AzureDiagnostics" }
      after  = { log_analytics_destination_type = "Dedicated" }
    },
  ]
}

rule "azure-diagnostic-table-fixed" {
  kind      = "no-op"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = "log_analytics_destination_type"
  when = (
    action == "update" && new == "Dedicated" && empty(old) &&
    matches(before.id, "(?i)/Microsoft\\.(Storage/storageAccounts|KeyVault/vaults)/")
  )
  title  = "Azure ignores `log_analytics_destination_type` for this kind of resource"
  detail = "Its logs have only one place to go, so `Dedicated` is not stored and the diff returns in every plan."
  fix    = "Remove `log_analytics_destination_type`."
  set    = { log_analytics_destination_type = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_diagnostic_setting.html.markdown",
    "https://github.com/Azure/azure-rest-api-specs/issues/22400",
  ]

  examples = [
    {
      same = {
        id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Storage/storageAccounts/a/blobServices/default|logs"
      }
      before = { log_analytics_destination_type = "" }
      after  = { log_analytics_destination_type = "Dedicated" }
    },
  ]
  look_alikes = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/providers/Microsoft.Network/azureFirewalls/a|logs" }
      before = { log_analytics_destination_type = "" }
      after  = { log_analytics_destination_type = "Dedicated" }
    },
  ]
}

rule "azure-diagnostic-retention-retired" {
  kind      = "hidden-impact"
  resource  = "azurerm_monitor_diagnostic_setting"
  attribute = "*.retention_policy"
  when = (
    contains(["create", "replace"], action) && new.enabled == true && new.days > 0 &&
    !empty(after.storage_account_id)
  )
  title  = "`retention_policy` is retired, so these logs will not expire"
  detail = "Azure either rejects the new diagnostic setting or ignores its retention."
  fix    = "Remove the block, and expire the logs with an `azurerm_storage_management_policy`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/23051",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/23025",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/23029",
  ]

  examples = [
    {
      after = {
        storage_account_id = "/subscriptions/0/resourceGroups/rg/logs"
        enabled_log        = [{ category = "a", retention_policy = [{ enabled = true, days = 30 }] }]
      }
    },
  ]
  look_alikes = [
    {
      after = {
        storage_account_id = "/subscriptions/0/resourceGroups/rg/logs"
        enabled_log        = [{ category = "a", retention_policy = [{ enabled = false, days = 0 }] }]
      }
    },
  ]
}

rule "azure-insights-workspace-removed" {
  kind      = "will-fail"
  resource  = "azurerm_application_insights"
  attribute = "workspace_id"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "`workspace_id` cannot be removed once it is set"
  detail    = "Azure gives a classic resource a workspace by itself. The provider refuses the update at apply."
  fix       = "Write the present `workspace_id` into the configuration."
  set       = { workspace_id = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/applicationinsights/application_insights_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/application_insights.html.markdown",
  ]

  examples = [
    {
      before = { workspace_id = "/subscriptions/0/resourceGroups/rg/workspaces/a" }
      after  = { workspace_id = null }
    },
  ]
  look_alikes = [
    {
      before = { workspace_id = "/subscriptions/0/resourceGroups/rg/workspaces/a" }
      after  = { workspace_id = "/subscriptions/0/resourceGroups/rg/workspaces/b" }
    },
  ]
}

rule "azure-workspace-commitment" {
  kind      = "hidden-impact"
  resource  = "azurerm_log_analytics_workspace"
  attribute = "reservation_capacity_in_gb_per_day"
  when      = action == "update" && new > coalesce(old, 0)
  title     = "A `reservation_capacity_in_gb_per_day` of ${new} binds the workspace for 31 days"
  detail    = "Until then, neither the capacity nor `sku` can go back."
  fix       = "Check the daily volume first."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/log_analytics_workspace.html.markdown"]

  examples = [
    { before = { reservation_capacity_in_gb_per_day = 100 }, after = { reservation_capacity_in_gb_per_day = 200 } },
  ]
  look_alikes = [
    { before = { reservation_capacity_in_gb_per_day = 200 }, after = { reservation_capacity_in_gb_per_day = 100 } },
  ]
}

fact "azure-action-group-receivers" {
  resource  = "azurerm_monitor_action_group"
  attribute = "*_receiver"
  key       = "name"
  unordered = true
  why       = "An action group knows its receivers by name, and notifies them all."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_action_group.html.markdown"]
}

fact "azure-action-group-addresses" {
  resource = "azurerm_monitor_action_group"
  attribute = [
    "logic_app_receiver.callback_url",
    "azure_function_receiver.http_trigger_url",
    "webhook_receiver.service_uri",
    "automation_runbook_receiver.service_uri",
  ]
  secret  = true
  why     = "These addresses carry the key that calls them, which the provider does not mark."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_action_group.html.markdown"]
}

fact "azure-alert-lists" {
  resource = [
    "azurerm_monitor_metric_alert",
    "azurerm_monitor_activity_log_alert",
    "azurerm_monitor_scheduled_query_rules_alert_v2",
    "azurerm_monitor_autoscale_setting",
  ]
  attribute = [
    "*criteria.dimension",
    "*criteria.dimension.values",
    "action.action_groups",
    "criteria.levels",
    "criteria.statuses",
    "profile.recurrence.days",
    "profile.rule",
    "notification.email.custom_emails",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_metric_alert.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_scheduled_query_rules_alert_v2.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown",
  ]
}

fact "azure-autoscale-profiles" {
  resource  = "azurerm_monitor_autoscale_setting"
  attribute = "profile"
  key       = "name"
  why       = "An autoscale setting knows its profiles by name."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown"]
}

fact "azure-monitor-durations" {
  resource = [
    "azurerm_monitor_metric_alert",
    "azurerm_monitor_scheduled_query_rules_alert_v2",
    "azurerm_monitor_autoscale_setting",
  ]
  attribute = [
    "frequency",
    "window_size",
    "evaluation_frequency",
    "window_duration",
    "profile.rule.metric_trigger.time_grain",
    "profile.rule.metric_trigger.time_window",
    "profile.rule.scale_action.cooldown",
  ]
  canonical = seconds(value)
  why       = "These are ISO 8601 durations, so `PT60M` and `PT1H` are the same."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown"]
}

rule "azure-diagnostic-categories-and-groups" {
  kind     = "will-fail"
  resource = "azurerm_monitor_diagnostic_setting"
  when = (
    action != "delete" && (action != "update" || changed("enabled_log")) &&
    anytrue([for log in tolist(after.enabled_log) : !empty(log.category)]) &&
    anytrue([for log in tolist(after.enabled_log) : !empty(log.category_group)])
  )
  title  = "One setting cannot have both a `category` and a `category_group` in `enabled_log`"
  detail = "Azure refuses the mixture at apply."
  fix    = "Name only categories, or only groups."
  sources = [
    "https://github.com/Azure/azure-rest-api-specs/issues/22719",
    "https://github.com/Azure/azure-sdk-for-java/pull/35427",
  ]

  examples    = [{ after = { enabled_log = [{ category = "AuditEvent" }, { category_group = "allLogs" }] } }]
  look_alikes = [{ after = { enabled_log = [{ category_group = "audit" }, { category_group = "allLogs" }] } }]
}

rule "azure-diagnostic-sink-taken" {
  kind     = "will-fail"
  resource = "azurerm_monitor_diagnostic_setting"
  related {
    resource = "azurerm_monitor_diagnostic_setting"
    link     = { target_resource_id = "target_resource_id" }
  }
  when = (
    contains(["create", "update"], action) && other.action == "no-op" &&
    other.before.name != after.name && other.before.target_resource_id == after.target_resource_id &&
    anytrue([for sink in ["log_analytics_workspace_id", "storage_account_id"] : !empty(after[sink]) && after[sink] == other.before[sink]]) &&
    anytrue([for log in tolist(after.enabled_log) :
      !empty(log.category) && contains([for taken in tolist(other.before.enabled_log) : taken.category], log.category)
    ])
  )
  title   = "`${other.address}` already sends a `category` of this `enabled_log` to the same destination"
  detail  = "Azure refuses a second setting for one resource, category and destination, with status 409."
  fix     = "Merge the two settings, or leave the category out of one."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/21161"]

  examples = [
    {
      after = { name = "b", target_resource_id = "vault", storage_account_id = "logs", enabled_log = [{ category = "AuditEvent" }] }
      others = [
        { same = { name = "a", target_resource_id = "vault", storage_account_id = "logs", enabled_log = [{ category = "AuditEvent" }] } },
      ]
    },
  ]
  look_alikes = [
    {
      after = { name = "b", target_resource_id = "vault", storage_account_id = "archive", enabled_log = [{ category = "AuditEvent" }] }
      others = [
        { same = { name = "a", target_resource_id = "vault", storage_account_id = "logs", enabled_log = [{ category = "AuditEvent" }] } },
      ]
    },
  ]
}

rule "azure-workspace-reservation-without-sku" {
  kind      = "will-fail"
  resource  = "azurerm_log_analytics_workspace"
  attribute = "reservation_capacity_in_gb_per_day"
  when      = action != "delete" && new > 0 && after.sku == "PerGB2018"
  title     = "`reservation_capacity_in_gb_per_day` needs a `sku` of `CapacityReservation`"
  detail    = "The provider checks this only at apply."
  fix       = "Change `sku` too, which commits the workspace for 31 days."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/loganalytics/log_analytics_workspace_resource.go"]

  examples    = [{ after = { sku = "PerGB2018", reservation_capacity_in_gb_per_day = 100 } }]
  look_alikes = [{ after = { sku = "CapacityReservation", reservation_capacity_in_gb_per_day = 100 } }]
}

fact "azure-collection-rule-lists" {
  resource = "azurerm_monitor_data_collection_rule"
  attribute = [
    "data_flow",
    "data_flow.destinations",
    "**.streams",
    "destinations.log_analytics",
    "data_sources.syslog",
    "data_sources.performance_counter",
    "data_sources.windows_event_log",
    "data_sources.*.facility_names",
    "data_sources.*.log_levels",
    "data_sources.*.counter_specifiers",
    "data_sources.*.x_path_queries",
  ]
  unordered = true
  why       = "A collection rule gathers and sends each of these by itself, wherever it stands in the list."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_data_collection_rule.html.markdown"]

  examples = [
    {
      before = { data_sources = [{ syslog = [{ name = "a", log_levels = ["Error", "Alert"] }] }] }
      after  = { data_sources = [{ syslog = [{ name = "a", log_levels = ["Alert", "Error"] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { data_flow = [{ streams = ["Microsoft-Perf"] }] }
      after  = { data_flow = [{ streams = ["Microsoft-Syslog"] }] }
    },
  ]
}

fact "azure-alert-filters" {
  resource = [
    "azurerm_monitor_activity_log_alert",
    "azurerm_monitor_scheduled_query_rules_alert_v2",
    "azurerm_monitor_autoscale_setting",
    "azurerm_application_insights_standard_web_test",
    "azurerm_application_insights_web_test",
  ]
  attribute = [
    "criteria.resource_providers",
    "criteria.resource_types",
    "criteria.resource_groups",
    "criteria.resource_ids",
    "criteria.sub_statuses",
    "target_resource_types",
    "**.metric_trigger.dimensions",
    "**.metric_trigger.dimensions.values",
    "notification.webhook",
    "geo_locations",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_activity_log_alert.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/application_insights_standard_web_test.html.markdown",
  ]

  examples = [
    {
      before = { criteria = [{ resource_groups = ["a", "b"] }] }
      after  = { criteria = [{ resource_groups = ["b", "a"] }] }
    },
  ]
  look_alikes = [
    { before = { criteria = [{ resource_groups = ["a", "b"] }] }, after = { criteria = [{ resource_groups = ["b"] }] } },
  ]
}

rule "azure-query-alert-scope" {
  kind      = "will-fail"
  resource  = ["azurerm_monitor_scheduled_query_rules_alert", "azurerm_monitor_scheduled_query_rules_log"]
  attribute = "data_source_id"
  when      = action == "update" && !empty(old) && lower(old) != lower(new)
  title     = "Azure cannot point this rule at another `data_source_id`"
  detail    = "This provider version plans an update in place, and apply stops with `Scope can not be updated`."
  fix       = "Replace the rule, as newer providers do."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/24304",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/24327",
  ]

  examples = [{ before = { data_source_id = "shop" }, after = { data_source_id = "billing" } }]
  look_alikes = [
    { before = { data_source_id = "shop" }, after = { data_source_id = "billing" }, replace = ["data_source_id"] },
  ]
}

rule "azure-insights-key-without-permission" {
  kind     = "will-fail"
  resource = "azurerm_application_insights_api_key"
  when     = contains(["create", "replace"], action) && empty(after.read_permissions) && empty(after.write_permissions)
  title    = "The provider stops at apply: an API key needs at least one permission"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/applicationinsights/application_insights_api_key_resource.go",
  ]

  examples    = [{ after = { name = "a" } }]
  look_alikes = [{ after = { read_permissions = ["api"] } }]
}
