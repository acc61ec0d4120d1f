# Generated from the source of splunk-terraform/terraform-provider-signalfx 3.2.0 to 9.33.0. Do not edit: see ../generate/README.md.

rule "signalfx-automated-archival-exempt-metric-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "signalfx_automated_archival_exempt_metric"
  attribute = "exempt_metrics.name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "9.33") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 9.33.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/splunk-terraform/terraform-provider-signalfx/blob/v9.33.0/internal/definition/autoarchiveexemptmetric/resource.go"]

  examples    = [{ before = { exempt_metrics = [{ name = 1 }] }, after = { exempt_metrics = [{ name = 2 }] } }]
  look_alikes = [{ before = { exempt_metrics = [{ name = 1 }] } }]
}

rule "signalfx-aws-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "signalfx_aws_integration"
  attribute = "integration_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.23.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.23.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/splunk-terraform/terraform-provider-signalfx/blob/v4.23.2/signalfx/resource_signalfx_aws_integration.go"]

  examples    = [{ before = { integration_id = 1 }, after = { integration_id = 2 } }]
  look_alikes = [{ before = { integration_id = 1 } }]
}

fact "signalfx-dashboard-group-set-later" {
  resource  = "signalfx_dashboard_group"
  attribute = "teams"
  unordered = true
  why       = "The order has no meaning: provider 6.7.9 keeps this list as a set."
  sources   = ["https://github.com/splunk-terraform/terraform-provider-signalfx/blob/v6.7.9/signalfx/resource_signalfx_dashboard_group.go"]
}

fact "signalfx-detector-set-later" {
  resource  = "signalfx_detector"
  attribute = ["tags", "teams"]
  unordered = true
  why       = "The order has no meaning: provider 6.13.0 keeps this list as a set."
  sources   = ["https://github.com/splunk-terraform/terraform-provider-signalfx/blob/v6.13.0/signalfx/resource_signalfx_detector.go"]
}

fact "signalfx-gcp-integration-set-later" {
  resource  = "signalfx_gcp_integration"
  attribute = ["project_service_keys", "services"]
  unordered = true
  why       = "The order has no meaning: provider 4.6.3 keeps this list as a set."
  sources   = ["https://github.com/splunk-terraform/terraform-provider-signalfx/blob/v4.6.3/signalfx/resource_signalfx_gcp_integration.go"]
}
