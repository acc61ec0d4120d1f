resource "pagerduty_service_integration" "events" {
  name    = "Events"
  type    = "events_api_v2_inbound_integration"
  service = "PSHOP01"
}
