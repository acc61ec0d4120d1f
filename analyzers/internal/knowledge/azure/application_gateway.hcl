fact "azure-application-gateway-parts" {
  resource = "azurerm_application_gateway"
  attribute = [
    "authentication_certificate",
    "backend_address_pool",
    "backend_http_settings",
    "frontend_ip_configuration",
    "frontend_port",
    "private_link_configuration",
    "probe",
    "redirect_configuration",
    "rewrite_rule_set",
    "ssl_certificate",
    "ssl_profile",
    "trusted_client_certificate",
    "trusted_root_certificate",
    "url_path_map",
  ]
  key       = "name"
  unordered = true
  why       = "The parts of an application gateway refer to each other by name, and apply sends them all in one request."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/application_gateway.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/15841",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/22013",
  ]
}

fact "azure-application-gateway-ordered-parts" {
  resource = "azurerm_application_gateway"
  attribute = [
    "http_listener",
    "listener",
    "request_routing_rule",
    "routing_rule",
    "url_path_map.path_rule",
    "rewrite_rule_set.rewrite_rule",
  ]
  key = "name"
  why = "An application gateway knows its listeners and rules by name, and apply sends them all in one request."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/application_gateway.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/15841",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25645",
  ]
}

rule "azure-application-gateway-generation" {
  kind      = "will-fail"
  resource  = "azurerm_application_gateway"
  attribute = "sku.tier"
  when = (
    action == "update" && anytrue([for tier in [old, new] : contains(["Standard", "WAF"], tier)]) &&
    anytrue([for tier in [old, new] : endswith(tier, "_v2")])
  )
  title  = "Azure cannot turn a `${old}` application gateway into a `${new}` one"
  detail = "The plan shows `sku` updated in place, but v1 and v2 are different products."
  fix    = "Create a second gateway in a subnet of its own, and move the traffic to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/3713",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/13329",
  ]

  examples    = [{ before = { sku = [{ tier = "Standard" }] }, after = { sku = [{ tier = "Standard_v2" }] } }]
  look_alikes = [{ before = { sku = [{ tier = "Standard_v2" }] }, after = { sku = [{ tier = "WAF_v2" }] } }]
}

rule "azure-application-gateway-ingress-controller" {
  kind      = "drift-revert"
  severity  = "error"
  resource  = "azurerm_application_gateway"
  attribute = ["backend_address_pool", "http_listener", "request_routing_rule"]
  when = (
    action == "update" &&
    (!empty(before.tags["managed-by-k8s-ingress"]) || anytrue([for pool in before.backend_address_pool : pool.name == "defaultaddresspool"]))
  )
  title  = "Apply overwrites the `${attribute}` that the Kubernetes ingress controller wrote, and takes its sites down"
  detail = "The controller manages this gateway's pools, listeners and rules. Its ingresses stay unreachable until it writes them again."
  fix    = "Add the pools, HTTP settings, listeners, ports, probes, rules, certificates and `tags` to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/12680",
    "https://github.com/Azure/application-gateway-kubernetes-ingress/issues/1596",
  ]

  examples = [
    {
      recorded = { backend_address_pool = [{ name = "web" }] }
      before   = { backend_address_pool = [{ name = "defaultaddresspool" }] }
      after    = { backend_address_pool = [{ name = "web" }] }
    },
  ]
  look_alikes = [
    {
      before = { backend_address_pool = [{ name = "old" }] }
      after  = { backend_address_pool = [{ name = "web" }] }
    },
  ]
}

fact "azure-application-gateway-members" {
  resource = "azurerm_application_gateway"
  attribute = [
    "backend_address_pool.fqdns",
    "backend_address_pool.ip_addresses",
    "probe.match.status_code",
    "url_path_map.path_rule.paths",
    "waf_configuration.disabled_rule_group",
    "waf_configuration.disabled_rule_group.rules",
    "waf_configuration.exclusion",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/6896",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/13437",
  ]
}

fact "azure-waf-custom-rules" {
  resource = [
    "azurerm_web_application_firewall_policy",
    "azurerm_cdn_frontdoor_firewall_policy",
    "azurerm_frontdoor_firewall_policy",
  ]
  attribute = ["custom_rules", "custom_rule"]
  key       = "name"
  unordered = true
  why       = "The firewall tries custom rules in the order of their priority, wherever they stand in the list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/web_application_firewall_policy.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cdn_frontdoor_firewall_policy.html.markdown",
  ]

  examples = [
    {
      before = { custom_rules = [{ name = "a", priority = 1 }, { name = "b", priority = 2 }] }
      after  = { custom_rules = [{ name = "b", priority = 2 }, { name = "a", priority = 1 }] }
    },
  ]
}

fact "azure-waf-overrides" {
  resource = [
    "azurerm_web_application_firewall_policy",
    "azurerm_cdn_frontdoor_firewall_policy",
    "azurerm_frontdoor_firewall_policy",
  ]
  attribute = ["**.rule_group_override", "managed_rule.override"]
  key       = "rule_group_name"
  unordered = true
  why       = "An override applies to the rule group that it names, wherever it stands in the list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20183",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/13437",
  ]
}

fact "azure-waf-lists" {
  resource = [
    "azurerm_web_application_firewall_policy",
    "azurerm_cdn_frontdoor_firewall_policy",
    "azurerm_frontdoor_firewall_policy",
  ]
  attribute = [
    "**.match_values",
    "**.exclusion",
    "**.disabled_rules",
    "**.rule_group_override.rule",
    "managed_rule.override.rule",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/13437",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/20285",
  ]
}

rule "azure-application-gateway-stopped" {
  kind      = "hidden-impact"
  resource  = "azurerm_application_gateway"
  attribute = "gateway_ip_configuration.subnet_id"
  when      = action == "update"
  title     = "Changing `subnet_id` in `gateway_ip_configuration` stops the gateway, and no traffic passes until it has started again"
  detail    = "The plan shows an update in place. The provider stops the gateway even if only the letter case differs."
  fix       = "Apply in a maintenance window. If Azure only spells the id differently, write it as Azure does."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/application_gateway_resource.go"]

  examples = [
    {
      before = { gateway_ip_configuration = [{ name = "a", subnet_id = "/subscriptions/0/subnets/Edge" }] }
      after  = { gateway_ip_configuration = [{ name = "a", subnet_id = "/subscriptions/0/subnets/edge" }] }
    },
  ]
  look_alikes = [
    {
      before = { gateway_ip_configuration = [{ name = "a", subnet_id = "edge" }], tags = { team = "a" } }
      after  = { gateway_ip_configuration = [{ name = "a", subnet_id = "edge" }], tags = { team = "b" } }
    },
  ]
}

rule "azure-application-gateway-policy-removed" {
  kind      = "will-fail"
  resource  = "azurerm_application_gateway"
  attribute = "firewall_policy_id"
  when      = action == "update" && !empty(old) && empty(new) && after.sku.tier == "WAF_v2"
  title     = "Azure cannot take `firewall_policy_id` off a `WAF_v2` gateway"
  detail    = "A policy can only be exchanged for another. Apply stops with `ApplicationGatewayFirewallPolicyCannotBeRemoved`."
  fix       = "Attach another policy, or go down to `Standard_v2`."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/issues/74616",
    "https://github.com/MicrosoftDocs/azure-docs/issues/121005",
    "https://github.com/pagopa-archive/io-infrastructure-live-new/pull/267",
  ]

  examples = [
    {
      same   = { sku = [{ tier = "WAF_v2" }] }
      before = { firewall_policy_id = "waf" }
      after  = { firewall_policy_id = null }
    },
  ]
  look_alikes = [
    {
      before = { firewall_policy_id = "waf", sku = [{ tier = "WAF_v2" }] }
      after  = { firewall_policy_id = null, sku = [{ tier = "Standard_v2" }] }
    },
  ]
}

rule "azure-application-gateway-waf-beside-policy" {
  kind      = "will-fail"
  resource  = "azurerm_application_gateway"
  attribute = "waf_configuration"
  when = (
    action == "update" && !empty(old) && !empty(new) && !empty(before.firewall_policy_id) &&
    after.firewall_policy_id == before.firewall_policy_id && after.force_firewall_policy_association != true
  )
  title  = "`waf_configuration` cannot change while the gateway has a `firewall_policy_id`"
  detail = "The policy has taken the block's place, and Azure refuses edits of the block."
  fix    = "Make the change in the policy, and remove the block."
  sources = [
    "https://github.com/Azure/azure-powershell/issues/19004",
    "https://github.com/Azure/application-gateway-kubernetes-ingress/issues/1417",
  ]

  examples = [
    {
      same   = { firewall_policy_id = "waf" }
      before = { waf_configuration = [{ firewall_mode = "Detection" }] }
      after  = { waf_configuration = [{ firewall_mode = "Prevention" }] }
    },
  ]
  look_alikes = [
    {
      before = { waf_configuration = [{ firewall_mode = "Detection" }] }
      after  = { waf_configuration = [{ firewall_mode = "Prevention" }] }
    },
  ]
}

rule "azure-application-gateway-rule-without-priority" {
  kind     = "will-fail"
  resource = "azurerm_application_gateway"
  # Early providers use an API that asks for no priority. A plan can hold a rule without a name, which is not sent.
  when = (
    action != "delete" && (action != "update" || changed("request_routing_rule")) &&
    endswith(after.sku.tier, "_v2") && vercmp(provider_version, "3.99") >= 0 &&
    anytrue([for rule in tolist(after.request_routing_rule) : !empty(rule.name) && coalesce(rule.priority, 0) == 0])
  )
  title  = "Every `request_routing_rule` of a v2 gateway needs a `priority`"
  detail = "The provider lets it be left out, but apply stops with `ApplicationGatewayRequestRoutingRulePriorityCannotBeEmpty`."
  fix    = "Give each rule its own `priority`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25665",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/30452",
  ]

  examples = [
    {
      provider_version = "4.74.0"
      after            = { sku = [{ tier = "Standard_v2" }], request_routing_rule = [{ name = "shop" }] }
    },
  ]
  look_alikes = [
    {
      provider_version = "4.74.0"
      after            = { sku = [{ tier = "Standard_v2" }], request_routing_rule = [{ name = "shop", priority = 10 }] }
    },
  ]
}

fact "azure-application-gateway-trust-lists" {
  resource = "azurerm_application_gateway"
  attribute = [
    "**.disabled_protocols",
    "**.trusted_*_certificate_names",
    "backend_http_settings.authentication_certificate",
    "**.custom_error_configuration",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/application_gateway.html.markdown"]

  examples = [
    {
      before = { ssl_policy = [{ disabled_protocols = ["TLSv1_0", "TLSv1_1"] }] }
      after  = { ssl_policy = [{ disabled_protocols = ["TLSv1_1", "TLSv1_0"] }] }
    },
  ]
  look_alikes = [
    {
      before = { ssl_policy = [{ cipher_suites = ["a", "b"] }] }
      after  = { ssl_policy = [{ cipher_suites = ["b", "a"] }] }
    },
  ]
}

fact "azure-waf-conditions" {
  resource = ["azurerm_web_application_firewall_policy", "azurerm_cdn_frontdoor_firewall_policy"]
  attribute = [
    "custom_rules.match_conditions",
    "custom_rules.match_conditions.match_variables",
    "custom_rule.match_condition",
    "**.excluded_rule_set.rule_group",
    "**.excluded_rules",
    "log_scrubbing.*rule",
  ]
  unordered = true
  why       = "The firewall weighs all members of this list, so their order means nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/web_application_firewall_policy.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/cdn_frontdoor_firewall_policy.html.markdown",
  ]

  examples = [
    {
      before = { custom_rules = [{ name = "a", match_conditions = [{ operator = "IPMatch" }, { operator = "GeoMatch" }] }] }
      after  = { custom_rules = [{ name = "a", match_conditions = [{ operator = "GeoMatch" }, { operator = "IPMatch" }] }] }
    },
  ]
  look_alikes = [
    {
      before = { custom_rules = [{ name = "a", match_conditions = [{ operator = "IPMatch" }] }] }
      after  = { custom_rules = [{ name = "a", match_conditions = [{ operator = "GeoMatch" }] }] }
    },
  ]
}

fact "azure-waf-policy-in-use" {
  resource = "azurerm_web_application_firewall_policy"
  used_by {
    resource = "azurerm_application_gateway"
    link = [
      { firewall_policy_id = "id" },
      { "http_listener.firewall_policy_id" = "id" },
      { "url_path_map.path_rule.firewall_policy_id" = "id" },
    ]
  }
  why = "Azure refuses to delete a firewall policy that a gateway, a listener or a path rule has."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/14572",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/4667",
  ]

  examples = [
    { before = { id = "waf" }, others = [{ type = "azurerm_application_gateway", same = { firewall_policy_id = "waf" } }] },
  ]
  look_alikes = [
    {
      before = { id = "waf" }
      others = [{ type = "azurerm_application_gateway", same = { firewall_policy_id = "other" } }]
    },
  ]
}

rule "azure-application-gateway-redirect-and-backend" {
  kind      = "will-fail"
  resource  = "azurerm_application_gateway"
  attribute = ["request_routing_rule", "url_path_map.path_rule"]
  when = (
    action != "delete" && anytrue([for r in tolist(new) : !empty(r.redirect_configuration_name) && !empty(r.backend_address_pool_name)])
  )
  title = "The provider stops at apply: a rule cannot have both `redirect_configuration_name` and `backend_address_pool_name`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/application_gateway_resource.go",
  ]

  examples = [{ after = { request_routing_rule = [{ redirect_configuration_name = "a", backend_address_pool_name = "b" }] } }]
  look_alikes = [
    { after = { request_routing_rule = [{ redirect_configuration_name = "a" }, { backend_address_pool_name = "b" }] } },
  ]
}
