fact "service-bus-durations" {
  resource = ["azurerm_servicebus_queue", "azurerm_servicebus_topic", "azurerm_servicebus_subscription"]
  attribute = [
    "auto_delete_on_idle",
    "default_message_ttl",
    "duplicate_detection_history_time_window",
    "lock_duration",
  ]
  canonical = seconds(value)
  why       = "These are ISO 8601 durations, so `PT60S` and `PT1M` are the same."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_queue.html.markdown"]

  examples    = [{ before = { lock_duration = "PT1M" }, after = { lock_duration = "PT60S" } }]
  look_alikes = [{ before = { lock_duration = "PT1M" }, after = { lock_duration = "PT30S" } }]
}

fact "service-bus-forwarding-case" {
  resource  = ["azurerm_servicebus_queue", "azurerm_servicebus_subscription"]
  attribute = ["forward_to", "forward_dead_lettered_messages_to"]
  canonical = lower(value)
  why       = "Azure ignores letter case in the names of queues and topics."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_queue.html.markdown",
    "https://github.com/MicrosoftDocs/azure-docs/issues/98457",
  ]
}

rule "service-bus-capacity" {
  kind      = "will-fail"
  resource  = "azurerm_servicebus_namespace"
  attribute = "capacity"
  when      = action != "delete" && (after.sku == "Premium" ? new == 0 : new > 0)
  title     = "A `${after.sku}` namespace cannot have `capacity` ${new}"
  detail    = "`Premium` needs 1, 2, 4, 8 or 16, and the other tiers 0. The provider checks this only at apply."
  fix       = "Set a capacity that fits the tier."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_namespace_resource.go"]

  examples    = [{ same = { sku = "Standard" }, before = { capacity = 0 }, after = { capacity = 1 } }]
  look_alikes = [{ same = { sku = "Premium" }, before = { capacity = 1 }, after = { capacity = 2 } }]
}

rule "service-bus-customer-key" {
  kind      = "needless-replace"
  resource  = "azurerm_servicebus_namespace"
  attribute = "customer_managed_key"
  when      = !empty(old) && empty(new)
  title     = "`customer_managed_key` cannot be removed, so the provider replaces the namespace for it"
  detail    = "Its queues and their messages are lost. This also happens when `azurerm_servicebus_namespace_customer_managed_key` set the key."
  fix       = "Keep the block, or add `customer_managed_key` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_namespace_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_namespace.html.markdown",
  ]

  examples = [
    {
      before  = { customer_managed_key = [{ key_vault_key_id = "https://a.vault.azure.net/keys/b" }] }
      after   = { customer_managed_key = [] }
      replace = ["customer_managed_key"]
    },
  ]
  look_alikes = [{ before = { sku = "Standard" }, after = { sku = "Premium" }, replace = ["sku"] }]
}

rule "service-bus-needs-other-tier" {
  kind      = "will-fail"
  resource  = "azurerm_servicebus_queue"
  attribute = ["max_message_size_in_kilobytes", "express_enabled"]
  related {
    resource = "azurerm_servicebus_namespace"
    link     = { id = "namespace_id" }
  }
  when = (
    action != "delete" &&
    (other.after.sku == "Premium" ? attribute == "express_enabled" && new == true : attribute != "express_enabled" && new > 256)
  )
  title   = "`${attribute}` is not available in the `${other.after.sku}` namespace `${other.address}`"
  detail  = "The provider checks the tier only at apply."
  fix     = "Remove `${attribute}`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_queue_resource.go"]

  examples = [
    {
      same   = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Standard" } }]
      before = { max_message_size_in_kilobytes = 256 }
      after  = { max_message_size_in_kilobytes = 1024 }
    },
  ]
  look_alikes = [
    {
      same   = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Premium" } }]
      before = { max_message_size_in_kilobytes = 1024 }
      after  = { max_message_size_in_kilobytes = 2048 }
    },
  ]
}

rule "service-bus-topic-in-basic" {
  kind     = "will-fail"
  severity = "warning"
  resource = "azurerm_servicebus_topic"
  related {
    resource = "azurerm_servicebus_namespace"
    link     = { id = "namespace_id" }
  }
  when    = action == "create" && other.after.sku == "Basic"
  title   = "The `Basic` namespace `${other.address}` cannot have topics"
  detail  = "Topics need `Standard` or `Premium`."
  fix     = "Set the namespace's `sku` to `Standard`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/servicebus_topic.html.markdown"]

  examples = [
    {
      after  = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Basic" } }]
    },
  ]
  look_alikes = [
    {
      after  = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Standard" } }]
    },
  ]
}

rule "service-bus-to-premium" {
  kind      = "needless-replace"
  resource  = "azurerm_servicebus_namespace"
  attribute = ["sku", "premium_messaging_partitions"]
  when      = before.sku == "Standard" && after.sku == "Premium"
  title     = "Changing `sku` to `Premium` deletes the namespace with its messages and keys, although Azure can migrate it"
  detail    = "A migration copies the queues and topics to a new namespace, and the old connection strings go on working."
  fix       = "Create the Premium namespace beside this one, and run `az servicebus migration start`."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/service-bus-messaging/service-bus-migrate-standard-premium.md"]

  examples    = [{ before = { sku = "Standard" }, after = { sku = "Premium" }, replace = ["sku"] }]
  look_alikes = [{ before = { sku = "Premium" }, after = { sku = "Standard" }, replace = ["sku"] }]
}

rule "service-bus-partitions-differ" {
  kind     = "will-fail"
  resource = "azurerm_servicebus_queue"
  related {
    resource = "azurerm_servicebus_namespace"
    link     = { id = "namespace_id" }
  }
  when = (
    contains(["create", "replace"], action) && other.after.sku == "Premium" &&
    (known(after.namespace_id) ? after.namespace_id == other.after.id : other.action == "create") && (
      (after.partitioning_enabled == true && other.after.premium_messaging_partitions == 1) ||
      (after.partitioning_enabled == false && other.after.premium_messaging_partitions > 1)
    )
  )
  title   = "`partitioning_enabled` must match the `premium_messaging_partitions` of `${other.address}`"
  detail  = "In the Premium tier the namespace decides whether queues are partitioned. The provider checks this only at apply."
  fix     = "Turn it on if the namespace has several partitions, and off if it has one."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_queue_resource.go"]

  examples = [
    {
      after  = { namespace_id = "bus", partitioning_enabled = true }
      others = [{ same = { id = "bus", sku = "Premium", premium_messaging_partitions = 1 } }]
    },
  ]
  look_alikes = [
    {
      after  = { namespace_id = "bus", partitioning_enabled = true }
      others = [{ same = { id = "bus", sku = "Premium", premium_messaging_partitions = 2 } }]
    },
  ]
}

rule "service-bus-premium-without-partitions" {
  kind     = "will-fail"
  resource = "azurerm_servicebus_namespace"
  when = (
    contains(["create", "replace"], action) && (after.sku == "Premium" ? after.premium_messaging_partitions == 0 : after.premium_messaging_partitions > 0)
  )
  title = "The provider stops at apply: a `${after.sku}` namespace cannot have `premium_messaging_partitions` ${after.premium_messaging_partitions}"
  fix   = "`Premium` takes 1, 2 or 4, and the other tiers 0."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_namespace_resource.go",
  ]

  examples    = [{ after = { sku = "Premium", premium_messaging_partitions = 0 } }]
  look_alikes = [{ after = { sku = "Standard", premium_messaging_partitions = 0 } }]
}

rule "service-bus-topic-partitions-differ" {
  kind     = "will-fail"
  resource = "azurerm_servicebus_topic"
  related {
    resource = "azurerm_servicebus_namespace"
    link     = { id = "namespace_id" }
  }
  when = (
    contains(["create", "replace"], action) && other.after.sku == "Premium" &&
    (known(after.namespace_id) ? after.namespace_id == other.after.id : other.action == "create") &&
    (after.partitioning_enabled == true || after.enable_partitioning == true) == (other.after.premium_messaging_partitions == 1) &&
    other.after.premium_messaging_partitions > 0
  )
  title = "`partitioning_enabled` must match the `premium_messaging_partitions` of `${other.address}`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/servicebus/servicebus_topic_resource.go",
  ]

  examples = [
    {
      after  = { namespace_id = "n", partitioning_enabled = true }
      others = [{ same = { id = "n", sku = "Premium", premium_messaging_partitions = 1 } }]
    },
  ]
  look_alikes = [
    {
      after  = { namespace_id = "n", partitioning_enabled = true }
      others = [{ same = { id = "n", sku = "Premium", premium_messaging_partitions = 2 } }]
    },
  ]
}
