# Generated from the source of DataDog/terraform-provider-datadog 2.0.2 to 4.19.0. Do not edit: see ../generate/README.md.

rule "datadog-agentless-scanning-aws-scan-options-misdirected" {
  kind      = "hidden-impact"
  resource  = "datadog_agentless_scanning_aws_scan_options"
  attribute = "aws_account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.72.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_agentless_scanning_aws_scan_options.go"]

  examples    = [{ before = { aws_account_id = 1 }, after = { aws_account_id = 2 } }]
  look_alikes = [{ before = { aws_account_id = 1 } }]
}

rule "datadog-agentless-scanning-azure-scan-options-misdirected" {
  kind      = "hidden-impact"
  resource  = "datadog_agentless_scanning_azure_scan_options"
  attribute = "azure_subscription_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.10.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_agentless_scanning_azure_scan_options.go"]

  examples    = [{ before = { azure_subscription_id = 1 }, after = { azure_subscription_id = 2 } }]
  look_alikes = [{ before = { azure_subscription_id = 1 } }]
}

rule "datadog-agentless-scanning-gcp-scan-options-misdirected" {
  kind      = "hidden-impact"
  resource  = "datadog_agentless_scanning_gcp_scan_options"
  attribute = "gcp_project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.81.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_agentless_scanning_gcp_scan_options.go"]

  examples    = [{ before = { gcp_project_id = 1 }, after = { gcp_project_id = 2 } }]
  look_alikes = [{ before = { gcp_project_id = 1 } }]
}

rule "datadog-csm-threats-agent-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "datadog_csm_threats_agent_rule"
  attribute = "expression"
  when      = !surely(vercmp(provider_version, "3.66.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.66.0 plans an update in place."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.66.0/datadog/fwprovider/resource_datadog_csm_threats_agent_rule.go"]

  examples    = [{ before = { expression = 1 }, after = { expression = 2 }, replace = ["expression"] }]
  look_alikes = [{ before = { expression = 1 }, after = { expression = 2 } }]
}

rule "datadog-dashboard-replaced-later" {
  kind      = "hidden-impact"
  resource  = "datadog_dashboard"
  attribute = "layout_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.18.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.18.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v2.18.1/datadog/resource_datadog_dashboard.go"]

  examples    = [{ before = { layout_type = 1 }, after = { layout_type = 2 } }]
  look_alikes = [{ before = { layout_type = 1 } }]
}

fact "datadog-dashboard-set-later" {
  resource  = "datadog_dashboard"
  attribute = "notify_list"
  unordered = true
  why       = "The order has no meaning: provider 3.7.0 keeps this list as a set."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.7.0/datadog/resource_datadog_dashboard.go"]
}

rule "datadog-datastore-never-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_datastore"
  attribute = ["primary_column_name", "primary_key_generation_strategy"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.86.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.86.0 to 4.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_datastore.go"]

  examples    = [{ before = { primary_column_name = 1 }, after = { primary_column_name = 2 } }]
  look_alikes = [{ before = { primary_column_name = 1 } }]
}

rule "datadog-datastore-item-misdirected" {
  kind      = "hidden-impact"
  resource  = "datadog_datastore_item"
  attribute = "datastore_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.86.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_datastore_item.go"]

  examples    = [{ before = { datastore_id = 1 }, after = { datastore_id = 2 } }]
  look_alikes = [{ before = { datastore_id = 1 } }]
}

rule "datadog-integration-aws-not-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_integration_aws"
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.0.2") >= 0 && vercmp(provider_version, "2.7.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v2.7.0/datadog/resource_datadog_integration_aws.go"]

  examples    = [{ provider_version = "2.0.2", before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
}

fact "datadog-integration-aws-set-later" {
  resource  = "datadog_integration_aws"
  attribute = "excluded_regions"
  unordered = true
  why       = "The order has no meaning: provider 3.19.1 keeps this list as a set."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.19.1/datadog/resource_datadog_integration_aws.go"]
}

rule "datadog-integration-aws-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "datadog_integration_aws"
  attribute = ["filter_tags", "host_tags", "role_name"]
  when      = !surely(vercmp(provider_version, "2.11.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.11.0 plans an update in place."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v2.11.0/datadog/resource_datadog_integration_aws.go"]

  examples    = [{ before = { filter_tags = 1 }, after = { filter_tags = 2 }, replace = ["filter_tags"] }]
  look_alikes = [{ before = { filter_tags = 1 }, after = { filter_tags = 2 } }]
}

fact "datadog-integration-cloudflare-account-set-later" {
  resource  = "datadog_integration_cloudflare_account"
  attribute = "resources"
  unordered = true
  why       = "The order has no meaning: provider 3.50.0 keeps this list as a set."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.50.0/datadog/fwprovider/resource_datadog_integration_cloudflare_account.go"]
}

rule "datadog-integration-gcp-replaced-later" {
  kind      = "hidden-impact"
  resource  = "datadog_integration_gcp"
  attribute = ["client_email", "client_id", "private_key", "private_key_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.25.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.25.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v2.25.0/datadog/resource_datadog_integration_gcp.go"]

  examples    = [{ before = { client_email = 1 }, after = { client_email = 2 } }]
  look_alikes = [{ before = { client_email = 1 } }]
}

rule "datadog-logs-index-replaced-later" {
  kind      = "hidden-impact"
  resource  = "datadog_logs_index"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.42.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.42.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.42.0/datadog/resource_datadog_logs_index.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "datadog-on-call-escalation-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_on_call_escalation_policy"
  attribute = "retries"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.65.0") >= 0 && vercmp(provider_version, "3.66.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.66.0/datadog/fwprovider/resource_datadog_on_call_escalation_policy.go"]

  examples    = [{ provider_version = "3.65.0", before = { retries = 1 }, after = { retries = 2 } }]
  look_alikes = [{ before = { retries = 1 }, after = { retries = 2 } }]
}

rule "datadog-reference-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_reference_table"
  attribute = ["source", "table_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.83.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.83.0 to 4.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_reference_table.go"]

  examples    = [{ before = { source = 1 }, after = { source = 2 } }]
  look_alikes = [{ before = { source = 1 } }]
}

rule "datadog-security-monitoring-rule-not-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_security_monitoring_rule"
  attribute = "calculated_field"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.74.0") >= 0 && vercmp(provider_version, "3.81.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.81.0/datadog/resource_datadog_security_monitoring_rule.go"]

  examples    = [{ provider_version = "3.74.0", before = { calculated_field = 1 }, after = { calculated_field = 2 } }]
  look_alikes = [{ before = { calculated_field = 1 }, after = { calculated_field = 2 } }]
}

rule "datadog-security-monitoring-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "datadog_security_monitoring_rule"
  attribute = "options.detection_method"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.86.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.86.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.86.0/datadog/resource_datadog_security_monitoring_rule.go"]

  examples    = [{ before = { options = [{ detection_method = 1 }] }, after = { options = [{ detection_method = 2 }] } }]
  look_alikes = [{ before = { options = [{ detection_method = 1 }] } }]
}

rule "datadog-security-monitoring-rule-type-not-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_security_monitoring_rule"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.5.0") >= 0 && vercmp(provider_version, "3.12.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v3.12.0/datadog/resource_datadog_security_monitoring_rule.go"]

  examples    = [{ provider_version = "3.5.0", before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "datadog-slo-correction-never-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_slo_correction"
  attribute = "slo_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.21.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.21.0 to 4.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/resource_datadog_slo_correction.go"]

  examples    = [{ before = { slo_id = 1 }, after = { slo_id = 2 } }]
  look_alikes = [{ before = { slo_id = 1 } }]
}

rule "datadog-spans-metric-never-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_spans_metric"
  attribute = "compute.aggregation_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.29.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.29.0 to 4.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_spans_metric.go"]

  examples    = [{ before = { compute = [{ aggregation_type = 1 }] }, after = { compute = [{ aggregation_type = 2 }] } }]
  look_alikes = [{ before = { compute = [{ aggregation_type = 1 }] } }]
}

rule "datadog-synthetics-private-location-never-sent" {
  kind      = "hidden-impact"
  resource  = "datadog_synthetics_private_location"
  attribute = "api_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.66.0") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.66.0 to 4.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v4.19.0/datadog/fwprovider/resource_datadog_synthetics_private_location.go"]

  examples    = [{ before = { api_key = 1 }, after = { api_key = 2 } }]
  look_alikes = [{ before = { api_key = 1 } }]
}

fact "datadog-synthetics-test-set-later" {
  resource  = "datadog_synthetics_test"
  attribute = "locations"
  unordered = true
  why       = "The order has no meaning: provider 2.21.0 keeps this list as a set."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/blob/v2.21.0/datadog/resource_datadog_synthetics_test_.go"]
}

rule "datadog-webhook-misdirected" {
  kind      = "hidden-impact"
  resource  = ["datadog_webhook", "datadog_webhook_custom_variable"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.43.1") < 0 || vercmp(provider_version, "4.19") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/DataDog/terraform-provider-datadog/tree/v4.19.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}
