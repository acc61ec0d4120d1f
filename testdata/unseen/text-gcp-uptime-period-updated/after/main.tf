resource "google_monitoring_uptime_check_config" "http" {
  display_name = "http"
  timeout      = "10s"
  period       = "300s"
}
