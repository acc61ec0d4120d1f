fact "okta-documents" {
  resource  = ["okta_app_*", "okta_user", "okta_group", "okta_authenticator"]
  attribute = ["profile", "group.profile", "custom_profile_attributes", "settings", "constraints", "chains"]
  document  = "json"
  why       = "The provider parses this as JSON."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_group_assignment.md",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_signon_policy_rule.md",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/user.md",
    "https://github.com/okta/terraform-provider-okta/commit/253b288a",
  ]

  examples = [
    { type = "okta_app_user", before = { profile = "{\"a\":1,\"b\":2}" }, after = { profile = "{\"b\": 2, \"a\": 1}" } },
  ]
}

fact "okta-allow-lists" {
  resource  = ["okta_app_signon_policy_rule", "okta_policy_rule_*", "okta_trusted_origin"]
  attribute = ["network_includes", "network_excludes", "scopes"]
  unordered = true
  why       = "Each of these counts, wherever it stands in the list."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_signon_policy_rule.md",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/trusted_origin.md",
  ]

  examples = [
    {
      before = { network_includes = ["a", "b"] }
      after  = { network_includes = ["b", "a"] }
    },
  ]
}

fact "okta-attribute-statements" {
  resource  = "okta_app_saml"
  attribute = "attribute_statements"
  key       = "name"
  why       = "A statement is known by the name of its attribute."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_saml.md"]
}

fact "okta-assigned-groups" {
  resource  = "okta_app_group_assignments"
  attribute = "group"
  key       = "id"
  why       = "An assignment is known by its group. Without `priority`, their order can decide whose profile a user gets."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_group_assignments.md",
    "https://github.com/okta/terraform-provider-okta/issues/1871",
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

fact "okta-redirect-uris" {
  resource  = "okta_app_oauth"
  attribute = ["redirect_uris", "post_logout_redirect_uris"]
  also_set_by {
    resource = ["okta_app_oauth_redirect_uri", "okta_app_oauth_post_logout_redirect_uri"]
    link     = { app_id = "id" }
    owns     = value == other.after.uri
  }
  why     = "The app removes every URI that it does not list."
  sources = ["https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_oauth_redirect_uri.md"]

  examples = [
    {
      same   = { id = "a" }
      before = { redirect_uris = ["x", "y"] }
      after  = { redirect_uris = ["x"] }
      others = [{ type = "okta_app_oauth_redirect_uri", same = { app_id = "a", uri = "y" } }]
    },
  ]
}

fact "okta-app-policy" {
  resource  = ["okta_app_oauth", "okta_app_saml"]
  attribute = "authentication_policy"
  also_set_by {
    resource = "okta_app_access_policy_assignment"
    link     = { app_id = "id" }
    owns     = value == other.after.policy_id
  }
  why = "An update of the app assigns its own `authentication_policy`, or else the default policy."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/okta/services/idaas/app_authentication_policy.go",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_access_policy_assignment.md",
  ]
}

fact "okta-assignment-retained" {
  resource = ["okta_app_group_assignment", "okta_app_user"]
  abandons = resource.retain_assignment == true
  why      = "With `retain_assignment`, the assignment stays in Okta."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_group_assignment.md",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_user.md",
  ]
}

rule "okta-secret-no-longer-omitted" {
  kind      = "needless-replace"
  resource  = "okta_app_oauth"
  attribute = "omit_secret"
  when      = old == true
  title     = "Turning `omit_secret` off replaces the app, which gets a new client id and loses its assignments"
  fix       = "Keep it on, and rotate the secret in Okta."
  set       = { omit_secret = true }
  sources = [
    "https://github.com/okta/terraform-provider-okta/issues/1461",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130/okta/services/idaas/resource_okta_app_oauth.go",
  ]

  examples    = [{ before = { omit_secret = true }, after = { omit_secret = false }, replace = ["omit_secret"] }]
  look_alikes = [{ before = { omit_secret = false }, after = { omit_secret = true } }]
}

rule "okta-signing-key-rotated" {
  kind      = "hidden-impact"
  resource  = "okta_app_saml"
  attribute = "key_name"
  when      = action == "update" && !empty(new)
  title     = "A new `key_name` gives the app a new signing certificate"
  detail    = "Logins fail until the service provider trusts it."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130/okta/services/idaas/resource_okta_app_saml.go"]

  examples    = [{ before = { key_name = "a" }, after = { key_name = "b" } }]
  look_alikes = [{ before = { label = "a" }, after = { label = "b" } }]
}

rule "okta-redirect-uris-reordered" {
  kind      = "no-op"
  resource  = "okta_app_oauth"
  attribute = "redirect_uris"
  when = (
    sort(before.redirect_uris) == sort(after.redirect_uris) &&
    !anytrue([for uri in after.redirect_uris : strcontains(uri, "*")])
  )
  title   = "`redirect_uris` only changes order, which means nothing without a wildcard"
  sources = ["https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/app_oauth.md"]

  examples    = [{ before = { redirect_uris = ["https://a.example", "https://b.example"] }, after = { redirect_uris = ["https://b.example", "https://a.example"] } }]
  look_alikes = [{ before = { redirect_uris = ["https://a.example", "https://*.example"] }, after = { redirect_uris = ["https://*.example", "https://a.example"] } }]
}
