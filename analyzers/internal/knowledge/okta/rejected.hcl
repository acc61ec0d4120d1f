rule "okta-policy-created-inactive" {
  kind      = "will-fail"
  resource  = "okta_auth_server_policy"
  attribute = "status"
  when      = contains(["create", "replace"], action) && after.status == "INACTIVE" && !surely(vercmp(provider_version, "3.8") < 0)
  title     = "A policy cannot be created `INACTIVE`"
  detail    = "The provider checks this only during apply."
  fix       = "Create it `ACTIVE`, and deactivate it afterwards."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_auth_server_policy.go"]

  examples    = [{ after = { status = "INACTIVE" } }]
  look_alikes = [{ before = { status = "ACTIVE" }, after = { status = "INACTIVE" } }]
}

rule "okta-origin-created-inactive" {
  kind      = "will-fail"
  resource  = "okta_trusted_origin"
  attribute = "active"
  when      = contains(["create", "replace"], action) && after.active == false && !surely(vercmp(provider_version, "3.7") < 0)
  title     = "A trusted origin cannot be created inactive"
  detail    = "The provider checks this only during apply."
  fix       = "Create it active, and deactivate it afterwards."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_trusted_origin.go"]

  examples    = [{ after = { active = false } }]
  look_alikes = [{ before = { active = true }, after = { active = false } }]
}

rule "okta-groups-claim-filter" {
  kind      = "hidden-impact"
  resource  = "okta_app_oauth"
  attribute = "groups_claim.type"
  when      = contains(["create", "replace"], action) && empty(element.after.filter_type) == (new == "FILTER")
  title     = "This `groups_claim` is rejected or ignored: it needs a `filter_type` if, and only if, its `type` is `FILTER`"
  detail    = "Apply fails if the provider signs in with an API token. With OAuth 2.0 it skips the claim."
  fix       = "Set or drop `filter_type`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_app_oauth.go"]

  examples    = [{ after = { groups_claim = [{ type = "FILTER" }] } }]
  look_alikes = [{ after = { groups_claim = [{ type = "FILTER", filter_type = "REGEX" }] } }]
}

rule "okta-refresh-token-too-short" {
  kind      = "will-fail"
  resource  = "okta_auth_server_policy_rule"
  attribute = ["access_token_lifetime_minutes", "refresh_token_lifetime_minutes"]
  when      = action != "delete" && after.refresh_token_lifetime_minutes > 0 && after.refresh_token_lifetime_minutes < after.access_token_lifetime_minutes
  title     = "The refresh token cannot expire before the access token"
  detail    = "The provider checks this only during apply."
  fix       = "Raise `refresh_token_lifetime_minutes`, or set it to 0 for no limit."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_auth_server_policy_rule.go"]

  examples    = [{ after = { access_token_lifetime_minutes = 60, refresh_token_lifetime_minutes = 30 } }]
  look_alikes = [{ after = { access_token_lifetime_minutes = 60, refresh_token_lifetime_minutes = 0 } }]
}

rule "okta-user-back-to-staged" {
  kind      = "will-fail"
  resource  = "okta_user"
  attribute = "status"
  when      = action == "update" && new == "STAGED"
  title     = "Okta cannot take a user back to `STAGED`"
  detail    = "The provider checks this only during apply."
  fix       = "Keep `${old}`, or suspend the user."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_user.go"]

  examples    = [{ before = { status = "ACTIVE" }, after = { status = "STAGED" } }]
  look_alikes = [{ after = { status = "STAGED" } }]
}

rule "okta-match-attribute-unused" {
  kind     = "will-fail"
  resource = ["okta_idp_oidc", "okta_idp_saml"]
  when     = action != "delete" && !empty(after.subject_match_attribute) && after.subject_match_type != "CUSTOM_ATTRIBUTE" && !surely(major(provider_version) < 4)
  title    = "`subject_match_attribute` needs the `subject_match_type` `CUSTOM_ATTRIBUTE`"
  detail   = "The provider checks this only during apply."
  fix      = "Set that type, or drop the attribute."
  sources = [
    "https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_idp_oidc.go",
    "https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_idp_saml.go",
  ]

  examples    = [{ after = { subject_match_attribute = "a", subject_match_type = "USERNAME" } }]
  look_alikes = [{ after = { subject_match_attribute = "a", subject_match_type = "CUSTOM_ATTRIBUTE" } }]
}

rule "okta-condition-moved-in-place" {
  kind      = "will-fail"
  resource  = "okta_request_condition"
  attribute = "resource_id"
  when      = action == "update" && old != new
  title     = "A request condition cannot move to another resource"
  detail    = "The provider looks for the old condition under the new `resource_id`, and gets a 404."
  fix       = "Replace it with `-replace`, or upgrade the provider."
  sources   = ["https://github.com/okta/terraform-provider-okta/issues/2780"]

  examples    = [{ before = { resource_id = "a" }, after = { resource_id = "b" } }]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" } }]
}

rule "okta-default-rule-stays-unknown" {
  kind     = "will-fail"
  resource = "okta_app_signon_policy"
  when = (
    action == "update" && !known(after.default_rule_id) &&
    vercmp(provider_version, "4.13.0") >= 0 && vercmp(provider_version, "4.14.1") < 0
  )
  title = "Apply ends in an error, since provider ${provider_version} leaves `default_rule_id` unknown in an update"
  fix   = "Upgrade the provider to 4.14.1 or later."
  sources = [
    "https://github.com/okta/terraform-provider-okta/commit/c430b384",
    "https://github.com/okta/terraform-provider-okta/blob/v4.13.1/okta/resource_okta_app_signon_policy.go",
  ]

  examples    = [{ before = { name = "a" }, after = { name = "a", default_rule_id = unknown }, provider_version = "4.13.1" }]
  look_alikes = [{ before = { name = "a" }, after = { name = "a", default_rule_id = unknown }, provider_version = "4.14.1" }]
}
