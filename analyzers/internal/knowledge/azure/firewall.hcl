fact "azure-firewall-collections" {
  resource  = "azurerm_firewall_policy_rule_collection_group"
  attribute = "*_rule_collection"
  key       = "name"
  unordered = true
  why       = "Azure Firewall takes rule collections in the order of their priority, wherever they stand in the list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20248",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/18114",
    "https://learn.microsoft.com/en-in/answers/questions/1659484/azure-firewall-rule-collection-vs-rules",
  ]
}

fact "azure-firewall-filter-rules" {
  resource = [
    "azurerm_firewall_policy_rule_collection_group",
    "azurerm_firewall_network_rule_collection",
    "azurerm_firewall_application_rule_collection",
  ]
  attribute = ["network_rule_collection.rule", "rule"]
  key       = "name"
  unordered = true
  why       = "All rules of a collection share one action and one priority, so their order does not change what is allowed."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20248",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/22371",
    "https://learn.microsoft.com/en-in/answers/questions/1659484/azure-firewall-rule-collection-vs-rules",
  ]
}

fact "azure-firewall-ordered-rules" {
  resource  = ["azurerm_firewall_policy_rule_collection_group", "azurerm_firewall_nat_rule_collection"]
  attribute = ["application_rule_collection.rule", "nat_rule_collection.rule", "rule"]
  key       = "name"
  why       = "Azure Firewall knows a rule by its name, and apply writes the whole collection in one request."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20248",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/22371",
  ]
}

fact "azure-firewall-rule-lists" {
  resource = ["azurerm_firewall_policy_rule_collection_group", "azurerm_firewall_*_rule_collection"]
  attribute = [
    "**.rule.source_*",
    "**.rule.destination_*s",
    "**.rule.protocols",
    "rule.target_fqdns",
    "rule.fqdn_tags",
    "**.rule.web_categories",
  ]
  unordered = true
  why       = "A rule matches if any member of the list does, so their order means nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy_rule_collection_group.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20248",
  ]
}

rule "azure-firewall-leaves-basic" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_firewall"
  attribute = "sku_tier"
  when      = action == "update" && old == "Basic" && contains(["Standard", "Premium"], new)
  title     = "Azure cannot upgrade a running `Basic` firewall to `${new}`"
  detail    = "The plan shows `sku_tier` updated in place, but a Basic firewall reaches Premium only by being stopped and started, and Standard not at all."
  fix       = "Create a new firewall, or replace this one in a maintenance window."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/firewall/change-sku.md"]

  examples    = [{ before = { sku_tier = "Basic" }, after = { sku_tier = "Standard" } }]
  look_alikes = [{ before = { sku_tier = "Standard" }, after = { sku_tier = "Premium" } }]
}

rule "azure-firewall-below-its-policy" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_firewall"
  attribute = "sku_tier"
  related {
    resource = "azurerm_firewall_policy"
    link     = { id = "firewall_policy_id" }
  }
  when = (
    action == "update" && after.firewall_policy_id == other.after.id &&
    index(["Basic", "Standard", "Premium"], new) < index(["Basic", "Standard", "Premium"], other.after.sku)
  )
  title   = "A `${new}` firewall cannot keep the `${other.after.sku}` policy `${other.address}`"
  detail  = "The plan shows `sku_tier` updated in place, but Azure does not attach a policy to a firewall of a lower tier."
  fix     = "Create a `${new}` policy, and attach it in the same change."
  sources = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/firewall/change-sku.md"]

  examples = [
    {
      same   = { firewall_policy_id = "/subscriptions/0/resourceGroups/rg/policy" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/policy", sku = "Premium" } }]
      before = { sku_tier = "Premium" }
      after  = { sku_tier = "Standard" }
    },
  ]
  look_alikes = [
    {
      same   = { firewall_policy_id = "/subscriptions/0/resourceGroups/rg/policy" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/policy", sku = "Standard" } }]
      before = { sku_tier = "Standard" }
      after  = { sku_tier = "Premium" }
    },
  ]
}

fact "azure-firewall-policy-lists" {
  resource = "azurerm_firewall_policy"
  attribute = [
    "private_ip_ranges",
    "intrusion_detection.private_ranges",
    "intrusion_detection.signature_overrides",
    "intrusion_detection.traffic_bypass",
    "insights.log_analytics_workspace",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall_policy.html.markdown"]

  examples = [
    {
      before = { private_ip_ranges = ["10.0.0.0/8", "100.64.0.0/10"] }
      after  = { private_ip_ranges = ["100.64.0.0/10", "10.0.0.0/8"] }
    },
  ]
  look_alikes = [
    {
      before = { dns = [{ servers = ["10.0.0.4", "10.0.0.5"] }] }
      after  = { dns = [{ servers = ["10.0.0.5", "10.0.0.4"] }] }
    },
  ]
}

fact "azure-ip-group-in-use" {
  resource = "azurerm_ip_group"
  used_by {
    resource = "azurerm_firewall_policy_rule_collection_group"
    link     = { "*_rule_collection.rule.*_ip_groups" = "id" }
  }
  used_by {
    resource = "azurerm_firewall_*_rule_collection"
    link     = { "rule.*_ip_groups" = "id" }
  }
  why = "Azure refuses to delete an IP group that a firewall rule names."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/21428",
    "https://github.com/Azure/azure-rest-api-specs/issues/25739",
    "https://github.com/Azure/azure-cli-extensions/issues/1670",
  ]

  examples = [
    {
      before = { id = "offices" }
      others = [{
        type = "azurerm_firewall_policy_rule_collection_group"
        same = { network_rule_collection = [{ rule = [{ source_ip_groups = ["offices"] }] }] }
      }]
    },
  ]
  look_alikes = [
    {
      before = { id = "offices" }
      others = [{
        type = "azurerm_firewall_policy_rule_collection_group"
        same = { network_rule_collection = [{ rule = [{ source_ip_groups = ["partners"] }] }] }
      }]
    },
  ]
}

fact "azure-ip-group-ranges" {
  resource  = "azurerm_ip_group"
  attribute = "cidrs"
  also_set_by {
    resource   = "azurerm_ip_group_cidr"
    link       = { ip_group_id = "id" }
    owns       = value == other.after.cidr
    when_unset = true
  }
  why     = "A group drops every range that its `cidrs` does not list, even if it lists none."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/ip_group.html.markdown"]

  examples = [
    {
      same   = { id = "offices" }
      before = { cidrs = ["10.1.0.0/24"] }
      after  = { cidrs = [] }
      others = [{ type = "azurerm_ip_group_cidr", same = { ip_group_id = "offices", cidr = "10.1.0.0/24" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "offices" }
      before = { cidrs = ["10.1.0.0/24"] }
      after  = { cidrs = [] }
      others = [{ type = "azurerm_ip_group_cidr", same = { ip_group_id = "partners", cidr = "10.1.0.0/24" } }]
    },
  ]
}

rule "azure-firewall-rule-without-addresses" {
  kind = "will-fail"
  resource = [
    "azurerm_firewall_network_rule_collection",
    "azurerm_firewall_nat_rule_collection",
    "azurerm_firewall_application_rule_collection",
  ]
  when = (
    action != "delete" && anytrue([
      for r in after.rule :
      empty(r.source_addresses) && empty(r.source_ip_groups) ||
      type == "azurerm_firewall_network_rule_collection" && empty(r.destination_addresses) && empty(r.destination_ip_groups) && empty(r.destination_fqdns)
    ])
  )
  title = "The provider stops at apply: a `rule` has no source, or a network rule no destination"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/firewall/firewall_network_rule_collection_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/firewall/firewall_nat_rule_collection_resource.go",
  ]

  examples    = [{ after = { rule = [{ source_addresses = ["*"] }] } }]
  look_alikes = [{ after = { rule = [{ source_addresses = ["*"], destination_fqdns = ["example.com"] }] } }]
}

rule "azure-firewall-management-name-taken" {
  kind     = "will-fail"
  resource = "azurerm_firewall"
  when = (
    action != "delete" && !empty(after.management_ip_configuration.name) &&
    contains([for c in after.ip_configuration : c.name], after.management_ip_configuration.name)
  )
  title = "The provider stops at apply: `management_ip_configuration` cannot have the `name` of an `ip_configuration`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/firewall/firewall_resource.go",
  ]

  examples    = [{ after = { management_ip_configuration = [{ name = "a" }], ip_configuration = [{ name = "a" }] } }]
  look_alikes = [{ after = { management_ip_configuration = [{ name = "b" }], ip_configuration = [{ name = "a" }] } }]
}
