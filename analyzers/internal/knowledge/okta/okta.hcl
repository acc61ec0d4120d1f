fact "okta-identities" {
  resource = ["okta_user", "okta_group", "okta_app_oauth", "okta_app_saml", "okta_auth_server"]
  stateful = true
  why      = "A new object has another id, without the assignments and keys of the old one."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/group.md",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_oauth.md",
  ]
}

fact "okta-app-groups" {
  resource  = "okta_app_group_assignments"
  attribute = "group"
  also_set_by {
    resource = "okta_app_group_assignment"
    link     = { app_id = "app_id" }
    owns     = value.id == other.after.group_id
  }
  why = "The resource removes every group of the app that it does not list."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_group_assignments.md",
  ]
}

rule "okta-group-rule-gap" {
  kind      = "hidden-impact"
  resource  = "okta_group_rule"
  attribute = "group_assignments"
  when      = action == "replace"
  title     = "The rule is deleted and made again, and meanwhile its users can lose their groups and those groups' apps"
  fix       = "Give a new group a rule of its own."
  sources   = ["https://github.com/okta/terraform-provider-okta/issues/2641"]

  examples = [
    { before = { group_assignments = ["a"] }, after = { group_assignments = ["a", "b"] }, replace = ["group_assignments"] },
  ]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" } }]
}

rule "okta-priority-renumbered" {
  kind      = "hidden-impact"
  resource  = ["okta_auth_server_policy", "okta_auth_server_policy_rule", "okta_policy_*"]
  attribute = "priority"
  when      = action == "update" && new > old + 10
  title     = "Okta numbers policies and rules without gaps, so the `priority` ${new} holds only if there are that many"
  detail    = "Otherwise Okta stores the last place, and the edit returns after every apply."
  fix       = "Number them from 1, without gaps."
  sources   = ["https://github.com/okta/terraform-provider-okta/issues/2140"]

  examples    = [{ before = { priority = 2 }, after = { priority = 100 } }]
  look_alikes = [{ before = { priority = 2 }, after = { priority = 3 } }]
}
