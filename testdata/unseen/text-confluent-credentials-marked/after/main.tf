variable "key" {
  sensitive = true
}

resource "confluent_kafka_topic" "orders" {
  topic_name = "orders"
  credentials {
    key = var.key
  }
}
