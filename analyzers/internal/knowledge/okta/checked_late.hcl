rule "okta-grant-type-missing" {
  kind      = "will-fail"
  resource  = "okta_app_oauth"
  attribute = "grant_types"
  when = (
    action != "delete" && !empty(after.grant_types) && contains(["web", "native", "service"], after.type) &&
    !contains(after.grant_types, after.type == "service" ? "client_credentials" : "authorization_code")
  )
  title   = "A `${after.type}` app needs the grant type `${after.type == "service" ? "client_credentials" : "authorization_code"}`"
  detail  = "The provider checks this only during apply."
  fix     = "Add it to `grant_types`."
  sources = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_app_oauth.go"]

  examples    = [{ after = { type = "web", grant_types = ["implicit"] } }]
  look_alikes = [{ after = { type = "browser", grant_types = ["implicit"] } }]
}

rule "okta-implicit-without-token" {
  kind      = "will-fail"
  resource  = "okta_app_oauth"
  attribute = ["grant_types", "response_types"]
  when = (
    action != "delete" && contains(after.grant_types, "implicit") && !empty(after.response_types) &&
    empty(setintersection(after.response_types, ["token", "id_token"])) && !surely(major(provider_version) < 4)
  )
  title   = "The grant type `implicit` needs the response type `token` or `id_token`"
  detail  = "The provider checks this only during apply."
  fix     = "Add one to `response_types`, or drop `implicit`."
  sources = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_app_oauth.go"]

  examples    = [{ after = { grant_types = ["implicit"], response_types = ["code"] } }]
  look_alikes = [{ after = { grant_types = ["implicit"], response_types = ["token"] } }]
}

rule "okta-login-mode-without-address" {
  kind      = "will-fail"
  resource  = "okta_app_oauth"
  attribute = ["login_mode", "login_uri"]
  when      = action != "delete" && contains(["SPEC", "OKTA"], after.login_mode) && empty(after.login_uri)
  title     = "The `login_mode` `${after.login_mode}` needs a `login_uri`"
  detail    = "The provider checks this only during apply."
  fix       = "Set `login_uri`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_app_oauth.go"]

  examples    = [{ after = { login_mode = "SPEC" } }]
  look_alikes = [{ after = { login_mode = "DISABLED" } }]
}

rule "okta-refresh-window-too-long" {
  kind      = "will-fail"
  resource  = "okta_auth_server_policy_rule"
  attribute = ["refresh_token_window_minutes", "refresh_token_lifetime_minutes"]
  when = (
    action != "delete" && after.refresh_token_lifetime_minutes >= after.access_token_lifetime_minutes &&
    after.refresh_token_window_minutes > after.refresh_token_lifetime_minutes
  )
  title   = "`refresh_token_window_minutes` cannot be longer than `refresh_token_lifetime_minutes`"
  detail  = "The provider checks this only during apply. The window is 7 days unless set."
  fix     = "Set a window between the lifetimes of the two tokens."
  sources = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_auth_server_policy_rule.go"]

  examples    = [{ after = { access_token_lifetime_minutes = 60, refresh_token_lifetime_minutes = 1440, refresh_token_window_minutes = 10080 } }]
  look_alikes = [{ after = { access_token_lifetime_minutes = 60, refresh_token_lifetime_minutes = 0, refresh_token_window_minutes = 10080 } }]
}

rule "okta-blocklist-with-proxies" {
  kind      = "will-fail"
  resource  = "okta_network_zone"
  attribute = ["usage", "proxies"]
  when      = action != "delete" && after.usage == "BLOCKLIST" && !empty(after.proxies)
  title     = "A `BLOCKLIST` zone cannot have `proxies`"
  detail    = "The provider checks this only during apply."
  fix       = "Drop `proxies`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_network_zone.go"]

  examples    = [{ after = { usage = "BLOCKLIST", proxies = ["10.0.0.1/32"] } }]
  look_alikes = [{ after = { usage = "POLICY", proxies = ["10.0.0.1/32"] } }]
}

rule "okta-factors-without-challenge" {
  kind      = "will-fail"
  resource  = "okta_policy_rule_signon"
  attribute = ["access", "factor_sequence"]
  when      = action != "delete" && (after.access == "CHALLENGE") == empty(after.factor_sequence) && !surely(vercmp(provider_version, "3.12") < 0)
  title     = "A rule has a `factor_sequence` if, and only if, its `access` is `CHALLENGE`"
  detail    = "The provider checks this only during apply."
  fix       = "Set or drop `factor_sequence`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/e59c130b/okta/services/idaas/resource_okta_policy_rule_sign_on.go"]

  examples    = [{ after = { access = "CHALLENGE" } }]
  look_alikes = [{ after = { access = "ALLOW" } }]
}

rule "okta-active-zone-deleted" {
  kind     = "hidden-impact"
  resource = "okta_network_zone"
  when     = contains(["delete", "replace"], action) && before.status != "INACTIVE" && vercmp(provider_version, "4.10") < 0
  title    = "Okta refuses to delete an active zone, and provider ${provider_version} does not deactivate it first"
  fix      = "Upgrade the provider to 4.10 or later."
  sources  = ["https://github.com/okta/terraform-provider-okta/issues/1975", "https://github.com/okta/terraform-provider-okta/issues/1985"]

  examples    = [{ provider_version = "4.8.1", before = { status = "ACTIVE" } }]
  look_alikes = [{ provider_version = "4.10.0", before = { status = "ACTIVE" } }]
}
