rule "azure-front-door-rule-set-version" {
  kind      = "will-fail"
  resource  = "azurerm_cdn_frontdoor_firewall_policy"
  attribute = "managed_rule"
  when = (
    action != "delete" && anytrue([
      for set in tolist(new) :
      set.type == "DefaultRuleSet" && tonumber(set.version) > 1 || set.type == "Microsoft_DefaultRuleSet" && tonumber(set.version) < 1.1
    ])
  )
  title = "The provider stops at apply: `DefaultRuleSet` ends at version 1.0, and `Microsoft_DefaultRuleSet` begins at 1.1"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cdn/cdn_frontdoor_firewall_policy_resource.go",
  ]

  examples    = [{ after = { managed_rule = [{ type = "DefaultRuleSet", version = "2.0" }] } }]
  look_alikes = [{ after = { managed_rule = [{ type = "Microsoft_DefaultRuleSet", version = "2.0" }] } }]
}

rule "azure-front-door-override-action" {
  kind      = "will-fail"
  resource  = "azurerm_cdn_frontdoor_firewall_policy"
  attribute = "managed_rule"
  when = (
    action != "delete" && anytrue(flatten([
      for set in tolist(new) : [
        for rule in flatten([for o in set.override : o.rule]) :
        (tonumber(set.version) >= 2 ? !contains(["AnomalyScoring", "Log"], rule.action) : rule.action == "AnomalyScoring") ||
        rule.action == "JSChallenge" && !strcontains(set.type, "BotManager")
      ]
    ]))
  )
  title  = "The provider stops at apply: an `override` has an `action` that its rule set does not take"
  detail = "From version 2.0 an override takes only `AnomalyScoring` or `Log`. Before it, there is no `AnomalyScoring`. `JSChallenge` is for the bot manager alone."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cdn/cdn_frontdoor_firewall_policy_resource.go",
  ]

  examples    = [{ after = { managed_rule = [{ version = "2.0", override = [{ rule = [{ action = "Block" }] }] }] } }]
  look_alikes = [{ after = { managed_rule = [{ version = "1.1", override = [{ rule = [{ action = "Block" }] }] }] } }]
}

rule "azure-front-door-override-without-origin" {
  kind      = "will-fail"
  resource  = "azurerm_cdn_frontdoor_rule"
  attribute = "actions.route_configuration_override_action"
  when = (
    action != "delete" && !empty(new.forwarding_protocol) && empty(new.cdn_frontdoor_origin_group_id) && !surely(major(provider_version) < 4)
  )
  title = "The provider stops at apply: `forwarding_protocol` needs a `cdn_frontdoor_origin_group_id`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cdn/frontdoorruleactions/cdn_frontdoor_rule_actions.go",
  ]

  examples    = [{ after = { actions = [{ route_configuration_override_action = [{ forwarding_protocol = "HttpsOnly" }] }] } }]
  look_alikes = [{ after = { actions = [{ route_configuration_override_action = [{ cache_behavior = "Disabled" }] }] } }]
}

rule "azure-front-door-override-cache-off" {
  kind      = "will-fail"
  resource  = "azurerm_cdn_frontdoor_rule"
  attribute = "actions.route_configuration_override_action"
  when      = action != "delete" && new.cache_behavior == "Disabled" && !empty(new.query_string_caching_behavior)
  title     = "The provider stops at apply: with `cache_behavior = \"Disabled\"` there can be no `query_string_caching_behavior`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cdn/frontdoorruleactions/cdn_frontdoor_rule_actions.go",
  ]

  examples = [
    {
      after = { actions = [{ route_configuration_override_action = [{ cache_behavior = "Disabled", query_string_caching_behavior = "UseQueryString" }] }] }
    },
  ]
  look_alikes = [{ after = { actions = [{ route_configuration_override_action = [{ cache_behavior = "Disabled" }] }] } }]
}

rule "azure-front-door-condition-values" {
  kind     = "will-fail"
  resource = "azurerm_cdn_frontdoor_rule"
  attribute = [
    "conditions.url_*_condition",
    "conditions.query_string_condition",
    "conditions.request_uri_condition",
    "conditions.request_header_condition",
  ]
  when  = action != "delete" && anytrue([for c in tolist(new) : !empty(c.operator) && (c.operator == "Any") != empty(c.match_values)])
  title = "The provider stops at apply: `${key}` needs `match_values`, unless its `operator` is `Any`, which takes none"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cdn/frontdoorruleconditions/cdn_frontdoor_rule_conditions.go",
  ]

  examples    = [{ after = { conditions = [{ url_path_condition = [{ operator = "Equal" }] }] } }]
  look_alikes = [{ after = { conditions = [{ url_path_condition = [{ operator = "Any" }] }] } }]
}
