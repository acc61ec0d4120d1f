resource "datadog_monitor" "queue" {
  name    = "The job queue is long"
  type    = "metric alert"
  message = "@pagerduty-platform"
  query   = "avg(last_30m):max:jobs.queue_length{env:prod} > 10"

  thresholds = {
    warning  = "20.0"
    critical = "25.0"
  }
}
