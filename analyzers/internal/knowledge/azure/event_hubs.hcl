rule "event-hub-fewer-partitions" {
  kind      = "will-fail"
  resource  = "azurerm_eventhub"
  attribute = "partition_count"
  when      = action == "update" && new < old
  title     = "`partition_count` cannot go down from ${old} to ${new}"
  detail    = "The plan shows an update in place, and the provider refuses it at apply."
  fix       = "Keep the count, or create another event hub."
  set       = { partition_count = old }
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/eventhub/eventhub_resource.go"]

  examples    = [{ before = { partition_count = 4 }, after = { partition_count = 2 } }]
  look_alikes = [{ before = { partition_count = 2 }, after = { partition_count = 4 } }]
}

rule "event-hub-partitions-fixed" {
  kind      = "will-fail"
  resource  = "azurerm_eventhub"
  attribute = "partition_count"
  related {
    resource = "azurerm_eventhub_namespace"
    link     = [{ id = "namespace_id" }, { name = "namespace_name" }]
  }
  when = (
    action == "update" && new > old && contains(["Basic", "Standard"], other.after.sku) &&
    empty(other.after.dedicated_cluster_id)
  )
  title  = "`partition_count` cannot change in the `${other.after.sku}` namespace `${other.address}`"
  detail = "The plan shows an update in place, but only Premium and dedicated namespaces add partitions."
  fix    = "Keep the count, or create another event hub."
  set    = { partition_count = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/eventhub/eventhub_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub.html.markdown",
  ]

  examples = [
    {
      same   = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Standard" } }]
      before = { partition_count = 2 }
      after  = { partition_count = 4 }
    },
  ]
  look_alikes = [
    {
      same   = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Premium" } }]
      before = { partition_count = 2 }
      after  = { partition_count = 4 }
    },
  ]
}

rule "event-hub-retention-limit" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_eventhub"
  attribute = "message_retention"
  related {
    resource = "azurerm_eventhub_namespace"
    link     = [{ id = "namespace_id" }, { name = "namespace_name" }]
  }
  when = (
    action != "delete" && empty(other.after.dedicated_cluster_id) &&
    new > lookup({ Basic = 1, Standard = 7 }, other.after.sku, 90)
  )
  title   = "A `${other.after.sku}` namespace cannot keep events for a `message_retention` of ${new} days"
  detail  = "Basic keeps them for one day, and Standard for seven."
  fix     = "Shorten the retention, or use Capture."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub.html.markdown"]

  examples = [
    {
      same   = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Standard" } }]
      before = { message_retention = 7 }
      after  = { message_retention = 14 }
    },
  ]
  look_alikes = [
    {
      same   = { namespace_id = "/subscriptions/0/resourceGroups/rg/ns" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/ns", sku = "Standard" } }]
      before = { message_retention = 1 }
      after  = { message_retention = 7 }
    },
  ]
}

rule "event-hub-capacity-against-auto-inflate" {
  kind      = "ownership-conflict"
  resource  = "azurerm_eventhub_namespace"
  attribute = "capacity"
  when = (
    action == "update" && new < old && before.auto_inflate_enabled == true && after.auto_inflate_enabled == true
  )
  title   = "Apply lowers `capacity` from ${old} to ${new}, but auto-inflate manages that number"
  detail  = "Senders may be throttled until it has grown again."
  fix     = "Unless scaling down is meant, add `capacity` to `ignore_changes`."
  ignore  = true
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub_namespace.html.markdown"]

  examples    = [{ same = { auto_inflate_enabled = true }, before = { capacity = 6 }, after = { capacity = 2 } }]
  look_alikes = [{ same = { auto_inflate_enabled = false }, before = { capacity = 6 }, after = { capacity = 2 } }]
}

fact "event-hub-network-rules" {
  resource  = "azurerm_eventhub_namespace"
  attribute = ["network_rulesets.ip_rule", "network_rulesets.virtual_network_rule"]
  unordered = true
  why       = "These rules can only allow, so their order means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub_namespace.html.markdown"]
}

fact "event-hub-children" {
  resource = "azurerm_eventhub_namespace"
  lost_with_it {
    resource = [
      "azurerm_eventhub",
      "azurerm_eventhub_consumer_group",
      "azurerm_eventhub_authorization_rule",
      "azurerm_eventhub_namespace_authorization_rule",
    ]
    link = { namespace_name = "name" }
  }
  why = "Deleting a namespace deletes its event hubs, with their events and keys."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub_namespace.html.markdown",
  ]
}

rule "event-hub-rules-on-basic" {
  kind      = "will-fail"
  resource  = "azurerm_eventhub_namespace"
  attribute = "network_rulesets"
  when      = action != "delete" && !empty(new) && after.sku == "Basic"
  title     = "A `Basic` namespace cannot have `network_rulesets`"
  detail    = "The provider checks this only at apply, after it has written the namespace."
  fix       = "Move to `Standard`, or leave the rules out."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/eventhub/eventhub_namespace_resource.go"]

  examples    = [{ after = { sku = "Basic", network_rulesets = [{ default_action = "Deny" }] } }]
  look_alikes = [{ after = { sku = "Standard", network_rulesets = [{ default_action = "Deny" }] } }]
}

rule "event-hub-public-access-differs" {
  kind      = "will-fail"
  resource  = "azurerm_eventhub_namespace"
  attribute = "network_rulesets"
  when = (
    action != "delete" && (
      (new.public_network_access_enabled == true && after.public_network_access_enabled == false) ||
      (new.public_network_access_enabled == false && after.public_network_access_enabled == true)
    )
  )
  title   = "`public_network_access_enabled` must be the same on the namespace and in its `network_rulesets`"
  detail  = "The provider checks this only at apply, after it has written the namespace."
  fix     = "Set it in both places."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/eventhub/eventhub_namespace_resource.go"]

  examples = [
    { after = { public_network_access_enabled = false, network_rulesets = [{ public_network_access_enabled = true }] } },
  ]
  look_alikes = [
    { after = { public_network_access_enabled = true, network_rulesets = [{ public_network_access_enabled = true }] } },
  ]
}

rule "event-hub-identity-stays" {
  kind      = "hidden-impact"
  resource  = "azurerm_eventhub_namespace"
  attribute = "identity"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Apply does not take the `identity` off this namespace"
  detail    = "Azure offers no way to remove it once it is assigned, so the edit returns in the next plan."
  fix       = "Keep the block, and remove the identity's roles instead."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/eventhub_namespace.html.markdown"]

  examples    = [{ before = { identity = [{ type = "SystemAssigned" }] }, after = { identity = [] } }]
  look_alikes = [{ before = { identity = [] }, after = { identity = [{ type = "SystemAssigned" }] } }]
}
