resource "datadog_integration_pagerduty" "main" {
  individual_services = true
  subdomain           = "example"
}
