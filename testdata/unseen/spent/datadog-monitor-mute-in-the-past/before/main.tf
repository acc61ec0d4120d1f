resource "datadog_monitor" "memory" {
  name    = "Memory use is high"
  type    = "metric alert"
  message = "@pagerduty-platform"
  query   = "avg(last_5m):avg:docker.mem.in_use{ecs_cluster:prod} by {container_name} > 0.9"

  thresholds = {
    critical = 0.9
  }

  silenced = {
    "*" = 1
  }
}
