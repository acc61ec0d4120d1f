fact "aws-log-group-events" {
  resource = "aws_cloudwatch_log_group"
  stateful = true
  lost_with_it {
    resource = [
      "aws_cloudwatch_log_subscription_filter",
      "aws_cloudwatch_log_metric_filter",
      "aws_cloudwatch_log_stream",
    ]
    link = { log_group_name = "name" }
  }
  why = "A group's log events, streams and filters are deleted with it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/logs/2014-03-28/service-2.json#DeleteLogGroup",
  ]
}

fact "aws-log-group-name" {
  resource  = "aws_cloudwatch_log_group"
  attribute = ["name", "region"]
  unique    = true
  why       = "A log group's name is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/logs/2014-03-28/service-2.json#CreateLogGroup",
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/411",
  ]
}

fact "aws-cloudwatch-documents" {
  resource  = ["aws_cloudwatch_dashboard", "aws_cloudwatch_event_rule", "aws_cloudwatch_event_target"]
  attribute = ["dashboard_body", "event_pattern", "input"]
  document  = "json"
  why       = "AWS reads dashboards, event patterns and target inputs as JSON."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudwatch/2010-08-01/service-2.json#PutDashboard",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/events/2015-10-07/service-2.json#PutRule",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/events/2015-10-07/service-2.json#PutTargets",
  ]
}

fact "aws-cloudwatch-metric-queries" {
  resource  = "aws_cloudwatch_metric_alarm"
  attribute = "metric_query"
  key       = "id"
  why       = "A query is identified by its id."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudwatch/2010-08-01/service-2.json#PutMetricAlarm",
  ]
}

fact "aws-event-rule-in-use" {
  resource = "aws_cloudwatch_event_rule"
  used_by {
    resource = "aws_cloudwatch_event_target"
    link     = { rule = "name", event_bus_name = "event_bus_name" }
  }
  why = "EventBridge refuses to delete a rule that has targets."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/events/2015-10-07/service-2.json#DeleteRule",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0073593/internal/service/events/rule.go",
  ]
}

rule "aws-log-retention-lowered" {
  kind      = "hidden-impact"
  resource  = "aws_cloudwatch_log_group"
  attribute = "retention_in_days"
  when      = action == "update" && new > 0 && (old == 0 || new < old)
  title     = "`retention_in_days = ${new}` also deletes the log events that are already older than that"
  detail    = "${old == 0 ? "They were kept for ever" : "They were kept for ${old} days"}, and go within about three days."
  fix       = "Export what must be kept before apply."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/logs/2014-03-28/service-2.json#PutRetentionPolicy",
  ]

  examples    = [{ before = { retention_in_days = 0 }, after = { retention_in_days = 30 } }]
  look_alikes = [{ before = { retention_in_days = 30 }, after = { retention_in_days = 0 } }]
}

rule "aws-log-subscription-limit" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_cloudwatch_log_subscription_filter"
  when = (
    action == "create" && !empty(after.region) &&
    length([for f in resources("aws_cloudwatch_log_subscription_filter") : f.address if f.action == "no-op" && f.after.log_group_name == after.log_group_name && f.after.region == after.region && f.after.name != after.name]) >= 5
  )
  title = "CloudWatch Logs rejects a sixth subscription filter on `${after.log_group_name}`"
  sources = [
    "https://github.com/aws-cloudformation/cfn-lint/pull/4688",
  ]

  examples = [
    {
      after = { name = "f", log_group_name = "app", region = "us-east-1" }
      others = [
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "a", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "b", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "c", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "d", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "e", log_group_name = "app", region = "us-east-1" } },
      ]
    },
  ]
  look_alikes = [
    {
      after = { name = "f", log_group_name = "app", region = "us-east-1" }
      others = [
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "a", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "b", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "c", log_group_name = "app", region = "us-east-1" } },
        { type = "aws_cloudwatch_log_subscription_filter", same = { name = "d", log_group_name = "app", region = "us-east-1" } },
      ]
    },
  ]
}

rule "aws-alarm-name-twice" {
  kind     = "ownership-conflict"
  resource = "aws_cloudwatch_metric_alarm"
  related {
    resource = "aws_cloudwatch_metric_alarm"
    link     = { alarm_name = "alarm_name" }
  }
  when = (
    other.address != address &&
    (
      action == "update" && regex("^(.+):alarm:", before.arn) == regex("^(.+):alarm:", other.before.arn) ||
      action == "create" && !empty(after.region) && after.region == other.after.region
    ) &&
    other.action != "delete" && (other.action == "no-op" || sort([address, other.address])[0] != address)
  )
  title  = "This alarm overwrites `${other.address}`, which has the same `alarm_name`"
  detail = "CloudWatch takes a second alarm of the same name as an update of the first."
  fix    = "Give each alarm its own name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudwatch/2010-08-01/service-2.json#PutMetricAlarm",
  ]

  examples = [
    {
      after  = { alarm_name = "cpu", region = "us-east-1" }
      others = [{ same = { alarm_name = "cpu", region = "us-east-1" } }]
    },
  ]
  look_alikes = [
    {
      after  = { alarm_name = "cpu", region = "us-east-1" }
      others = [{ same = { alarm_name = "cpu", region = "eu-west-1" } }]
    },
  ]
}

rule "aws-alarm-window-too-long" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_cloudwatch_metric_alarm"
  when     = action != "delete" && after.period * after.evaluation_periods > (after.period < 3600 ? 86400 : 604800)
  title    = "CloudWatch rejects this alarm: `period` times `evaluation_periods` is more than ${after.period < 3600 ? "a day" : "a week"}"
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudwatch/2010-08-01/service-2.json#PutMetricAlarm",
  ]

  examples = [
    { same = { period = 300 }, before = { evaluation_periods = 12 }, after = { evaluation_periods = 300 } },
  ]
  look_alikes = [
    { same = { period = 300 }, before = { evaluation_periods = 12 }, after = { evaluation_periods = 288 } },
  ]
}

rule "aws-log-delivery-source-in-use" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_cloudwatch_log_delivery_source"
  related {
    resource = "aws_cloudwatch_log_delivery"
    link     = { delivery_source_name = "name" }
  }
  when = (
    contains(["delete", "replace"], action) &&
    (other.action == "no-op" || other.action == "update" && !create_before_destroy)
  )
  title = "CloudWatch refuses to delete the source while `${other.address}` uses it"
  fix   = "Delete or replace that delivery in the same apply."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/logs/2014-03-28/service-2.json#DeleteDeliverySource",
  ]

  examples = [
    {
      before = { name = "cdn" }
      others = [{ type = "aws_cloudwatch_log_delivery", same = { delivery_source_name = "cdn" } }]
    },
  ]
  look_alikes = [
    {
      before = { name = "cdn" }
      others = [{ type = "aws_cloudwatch_log_delivery", same = { delivery_source_name = "api" } }]
    },
  ]
}

rule "aws-log-delivery-destination-in-use" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_cloudwatch_log_delivery_destination"
  related {
    resource = "aws_cloudwatch_log_delivery"
    link     = { delivery_destination_arn = "arn" }
  }
  when = (
    contains(["delete", "replace"], action) &&
    (other.action == "no-op" || other.action == "update" && !create_before_destroy)
  )
  title = "CloudWatch refuses to delete the destination while `${other.address}` uses it"
  fix   = "Delete or replace that delivery in the same apply."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/logs/2014-03-28/service-2.json#DeleteDeliveryDestination",
  ]

  examples = [
    {
      before = { arn = "arn:a" }
      others = [{ type = "aws_cloudwatch_log_delivery", same = { delivery_destination_arn = "arn:a" } }]
    },
  ]
  look_alikes = [
    {
      before = { arn = "arn:a" }
      others = [{ type = "aws_cloudwatch_log_delivery", same = { delivery_destination_arn = "arn:b" } }]
    },
  ]
}

rule "aws-event-bus-policy-and-permission" {
  kind     = "ownership-conflict"
  resource = "aws_cloudwatch_event_bus_policy"
  related {
    resource = "aws_cloudwatch_event_permission"
    link     = { event_bus_name = "event_bus_name" }
  }
  when = (
    action != "delete" && other.action != "delete" && coalesce(after.region, "-") == coalesce(other.after.region, "-")
  )
  title   = "This policy overwrites the permission that `${other.address}` gives"
  detail  = "A bus has one policy, and each permission is a statement in it."
  fix     = "Put all statements in the policy."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/cloudwatch/eventBusPolicy.ts"]

  examples    = [{ after = { event_bus_name = "main" }, others = [{ same = { event_bus_name = "main" } }] }]
  look_alikes = [{ after = { event_bus_name = "main" }, others = [{ same = { event_bus_name = "audit" } }] }]
}

fact "aws-event-pattern-alternatives" {
  resource = "aws_cloudwatch_event_rule"
  attribute = [
    "event_pattern.source",
    "event_pattern.detail-type",
    "event_pattern.account",
    "event_pattern.region",
    "event_pattern.resources",
    "event_pattern.detail.eventName",
    "event_pattern.detail.eventSource",
    "event_pattern.detail.state",
  ]
  unordered = true
  why       = "A list in an event pattern matches any one of its values."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/41070"]

  examples = [
    {
      before = { event_pattern = "{\"source\":[\"a\",\"b\"]}" }
      after  = { event_pattern = "{\"source\":[\"b\",\"a\"]}" }
    },
  ]
  look_alikes = [
    { before = { event_pattern = "{\"source\":[\"a\"]}" }, after = { event_pattern = "{\"source\":[\"c\"]}" } },
  ]
}

rule "aws-event-connection-parameters-stay" {
  kind      = "hidden-impact"
  resource  = "aws_cloudwatch_event_connection"
  attribute = "auth_parameters.invocation_http_parameters"
  when      = action == "update" && !empty(element.before.invocation_http_parameters) && empty(element.after.invocation_http_parameters)
  title     = "Leaving `invocation_http_parameters` out does not remove them: EventBridge goes on sending them"
  fix       = "Replace the connection."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/37814"]

  examples = [
    {
      before = { auth_parameters = [{ invocation_http_parameters = [{ header = [{ key = "a" }] }] }] }
      after  = { auth_parameters = [{ invocation_http_parameters = [] }] }
    },
  ]
  look_alikes = [
    {
      before = { auth_parameters = [{ invocation_http_parameters = [] }] }
      after  = { auth_parameters = [{ invocation_http_parameters = [{ header = [{ key = "a" }] }] }] }
    },
  ]
}

fact "aws-event-bus-name" {
  resource  = "aws_cloudwatch_event_bus"
  attribute = ["name", "region"]
  unique    = true
  why       = "An event bus's name is unique in its account and region."
  sources   = ["https://github.com/aws-ia/terraform-aws-control_tower_account_factory/issues/166"]
}

rule "aws-alarm-too-many-datapoints" {
  kind      = "will-fail"
  resource  = "aws_cloudwatch_metric_alarm"
  attribute = ["datapoints_to_alarm", "evaluation_periods"]
  when      = action != "delete" && after.evaluation_periods > 0 && after.datapoints_to_alarm > after.evaluation_periods
  title     = "CloudWatch rejects ${after.datapoints_to_alarm} `datapoints_to_alarm` out of ${after.evaluation_periods} `evaluation_periods`"
  sources   = ["https://github.com/hashicorp/terraform/issues/24070"]

  examples = [
    { same = { datapoints_to_alarm = 3 }, before = { evaluation_periods = 5 }, after = { evaluation_periods = 2 } },
    { after = { datapoints_to_alarm = 15, evaluation_periods = 1 } },
  ]
  look_alikes = [{ after = { datapoints_to_alarm = 3, evaluation_periods = 3 } }]
}

rule "aws-log-destination-update-with-tags" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_cloudwatch_log_delivery_destination"
  attribute = "delivery_destination_configuration.destination_resource_arn"
  when      = action == "update" && known(new) && !empty(after.tags_all) && vercmp(provider_version, "6.6.0") < 0
  title     = "Provider ${provider_version} sends the tags along with this update, which CloudWatch Logs rejects"
  fix       = "Upgrade to provider 6.6.0."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/43572",
    "https://github.com/hashicorp/terraform-provider-aws/pull/43576",
  ]

  examples = [
    {
      provider_version = "6.5.0"
      same             = { tags_all = { Team = "shop" } }
      before           = { delivery_destination_configuration = [{ destination_resource_arn = "a" }] }
      after            = { delivery_destination_configuration = [{ destination_resource_arn = "b" }] }
    },
  ]
  look_alikes = [
    {
      provider_version = "6.5.0"
      same             = { tags_all = {} }
      before           = { delivery_destination_configuration = [{ destination_resource_arn = "a" }] }
      after            = { delivery_destination_configuration = [{ destination_resource_arn = "b" }] }
    },
  ]
}
