rule "okta-priority-renumbered" {
  kind = "hidden-impact"
  resource = [
    "okta_auth_server_policy",
    "okta_auth_server_policy_rule",
    "okta_policy_*",
    "okta_app_signon_policy_rule",
    "okta_app_group_assignment*",
  ]
  attribute = ["priority", "group.priority"]
  when      = action == "update" && old != null && new != null && (new > old + 10 || !surely(drifted == false))
  title     = "Okta numbers these without gaps, so the `priority` ${new} may not hold"
  detail    = "Moving one renumbers the others. Where the numbers have a gap or a twin, the edit returns after every apply."
  fix       = "Number them without gaps, and chain them with `depends_on`."
  sources = [
    "https://github.com/okta/terraform-provider-okta/issues/2140",
    "https://github.com/okta/terraform-provider-okta/issues/377",
    "https://github.com/okta/terraform-provider-okta/issues/71",
  ]

  examples = [
    { before = { priority = 2 }, after = { priority = 100 } },
    { before = { priority = 2 }, after = { priority = 1 }, recorded = { priority = 1 } },
  ]
  look_alikes = [{ before = { priority = 2 }, after = { priority = 3 } }]
}

rule "okta-server-changed-in-place" {
  kind      = "will-fail"
  resource  = "okta_auth_server_policy"
  attribute = "auth_server_id"
  when      = action == "update" && new != old
  title     = "A policy cannot move to another authorization server"
  detail    = "The plan shows an update, which asks the new server for a policy that it does not have."
  fix       = "Apply with `-replace=${address}`, or give the resource a new address."
  sources   = ["https://github.com/okta/terraform-provider-okta/issues/1004"]

  examples    = [{ before = { auth_server_id = "a" }, after = { auth_server_id = "b" } }]
  look_alikes = [{ before = { auth_server_id = "a" }, after = { auth_server_id = unknown } }]
}

rule "okta-apps-fall-to-default-policy" {
  kind     = "hidden-impact"
  resource = "okta_app_signon_policy"
  when     = action == "delete" || action == "replace" && !create_before_destroy
  title    = "Every app that still uses this policy falls back to the default one"
  detail   = "The provider reassigns them before the delete, also those that Terraform does not manage. The default may ask for fewer factors."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/okta/services/idaas/resource_okta_app_signon_policy.go",
    "https://github.com/okta/terraform-provider-okta/issues/2182",
  ]

  examples    = [{ before = { name = "strict" } }]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" } }]
}

fact "okta-rule-identity-providers" {
  resource  = "okta_policy_rule_signon"
  attribute = "identity_provider_ids"
  unordered = true
  why       = "Later providers hold this list as a set."
  sources   = ["https://github.com/okta/terraform-provider-okta/commit/2eccfc1c"]

  examples = [
    {
      before = { identity_provider_ids = ["a", "b"] }
      after  = { identity_provider_ids = ["b", "a"] }
    },
  ]
}

fact "okta-threat-insight-zones" {
  resource  = "okta_threat_insight_settings"
  attribute = "network_excludes"
  unordered = true
  why       = "Later providers compare these zones in any order."
  sources   = ["https://github.com/okta/terraform-provider-okta/commit/5230bdc7"]

  examples = [
    {
      before = { network_excludes = ["a", "b"] }
      after  = { network_excludes = ["b", "a"] }
    },
  ]
}
