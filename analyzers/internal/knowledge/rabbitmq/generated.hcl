# Generated from the source of cyrilgdn/terraform-provider-rabbitmq 1.1.0 to 1.10.1. Do not edit: see ../generate/README.md.

rule "rabbitmq-exchange-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "rabbitmq_exchange"
  attribute = ["settings.arguments", "settings.auto_delete", "settings.durable", "settings.type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.8") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.8.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-rabbitmq/blob/v1.8.0/rabbitmq/resource_exchange.go"]

  examples    = [{ before = { settings = [{ arguments = 1 }] }, after = { settings = [{ arguments = 2 }] } }]
  look_alikes = [{ before = { settings = [{ arguments = 1 }] } }]
}

rule "rabbitmq-queue-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "rabbitmq_queue"
  attribute = ["settings.arguments", "settings.arguments_json", "settings.auto_delete", "settings.durable"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.2") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.2.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-rabbitmq/blob/v1.2.0/rabbitmq/resource_queue.go"]

  examples    = [{ before = { settings = [{ arguments = 1 }] }, after = { settings = [{ arguments = 2 }] } }]
  look_alikes = [{ before = { settings = [{ arguments = 1 }] } }]
}

rule "rabbitmq-shovel-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "rabbitmq_shovel"
  attribute = ["info.ack_mode", "info.add_forward_headers", "info.delete_after", "info.destination_add_forward_headers", "info.destination_add_timestamp_header", "info.destination_address", "info.destination_application_properties", "info.destination_exchange", "info.destination_exchange_key", "info.destination_properties", "info.destination_protocol", "info.destination_publish_properties", "info.destination_queue", "info.destination_uri", "info.prefetch_count", "info.reconnect_delay", "info.source_address", "info.source_delete_after", "info.source_exchange", "info.source_exchange_key", "info.source_prefetch_count", "info.source_protocol", "info.source_queue", "info.source_uri"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.6") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.6.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-rabbitmq/blob/v1.6.0/rabbitmq/resource_shovel.go"]

  examples    = [{ before = { info = [{ ack_mode = 1 }] }, after = { info = [{ ack_mode = 2 }] } }]
  look_alikes = [{ before = { info = [{ ack_mode = 1 }] } }]
}
