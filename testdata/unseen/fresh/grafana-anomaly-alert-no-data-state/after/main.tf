resource "grafana_machine_learning_alert" "orders" {
  job_id            = "00000000-0000-4000-8000-0000000000e1"
  title             = "shop.orders"
  anomaly_condition = "any"
  threshold         = ">0.8"
  window            = "15m"
  for               = "5m"
  no_data_state     = "OK"
}
