fact "aws-cloudtrail-selector-values" {
  resource = ["aws_cloudtrail", "aws_cloudtrail_event_data_store"]
  attribute = [
    "advanced_event_selector.field_selector.*equals",
    "advanced_event_selector.field_selector.*_with",
    "event_selector.data_resource.values",
  ]
  unordered = true
  why       = "An event is matched against all of a selector's values, in whatever order."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/cloudtrail/2013-11-01/service-2.json#AdvancedFieldSelector",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/cloudtrail/2013-11-01/service-2.json#DataResource",
  ]

  examples = [
    {
      before = { event_selector = [{ data_resource = [{ values = ["arn:aws:s3:::a/", "arn:aws:s3:::b/"] }] }] }
      after  = { event_selector = [{ data_resource = [{ values = ["arn:aws:s3:::b/", "arn:aws:s3:::a/"] }] }] }
    },
  ]
}

rule "aws-cloudtrail-default-selector" {
  kind      = "no-op"
  resource  = "aws_cloudtrail"
  attribute = "event_selector"
  when = (
    action == "update" && empty(before.event_selector) && empty(before.advanced_event_selector) &&
    length(after.event_selector) == 1 && after.event_selector.read_write_type == "All" &&
    after.event_selector.include_management_events == true && empty(after.event_selector.data_resource) &&
    empty(after.event_selector.exclude_management_event_sources)
  )
  title = "This `event_selector` is what every trail has by default, so the provider reads none and adds it in every plan"
  fix   = "Remove the block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/3697",
    "https://github.com/hashicorp/terraform-provider-aws/issues/4040",
  ]

  examples = [
    {
      before = { event_selector = [] }
      after  = { event_selector = [{ read_write_type = "All", include_management_events = true }] }
    },
  ]
  look_alikes = [
    {
      before = { event_selector = [] }
      after  = { event_selector = [{ read_write_type = "WriteOnly", include_management_events = true }] }
    },
  ]
}

rule "aws-cloudtrail-billing-mode" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_cloudtrail_event_data_store"
  attribute = "billing_mode"
  when      = action == "update" && old == "EXTENDABLE_RETENTION_PRICING" && new == "FIXED_RETENTION_PRICING"
  title     = "CloudTrail cannot change `billing_mode` to `FIXED_RETENTION_PRICING`"
  fix       = "Keep the mode, or make another event data store."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/cloudtrail/2013-11-01/service-2.json#UpdateEventDataStore"]

  examples    = [{ before = { billing_mode = "EXTENDABLE_RETENTION_PRICING" }, after = { billing_mode = "FIXED_RETENTION_PRICING" } }]
  look_alikes = [{ before = { billing_mode = "FIXED_RETENTION_PRICING" }, after = { billing_mode = "EXTENDABLE_RETENTION_PRICING" } }]
}
