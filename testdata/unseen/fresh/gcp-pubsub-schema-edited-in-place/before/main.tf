resource "google_pubsub_schema" "orders" {
  name = "orders"
  type = "AVRO"
  definition = jsonencode({
    type = "record"
    name = "Order"
    fields = [
      { name = "id", type = "string" },
    ]
  })
}
