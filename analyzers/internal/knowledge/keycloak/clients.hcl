rule "keycloak-redirects-without-flow" {
  kind     = "will-fail"
  resource = "keycloak_openid_client"
  when     = action != "delete" && after.standard_flow_enabled == false && after.implicit_flow_enabled == false && !empty(after.valid_redirect_uris)
  title    = "The provider rejects `valid_redirect_uris` on a client that has neither the standard nor the implicit flow"
  fix      = "Set `valid_redirect_uris = []`, or turn a flow on."
  sources  = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/provider/resource_keycloak_openid_client.go"]

  examples    = [{ after = { standard_flow_enabled = false, implicit_flow_enabled = false, valid_redirect_uris = ["https://example.com/*"] } }]
  look_alikes = [{ after = { standard_flow_enabled = true, implicit_flow_enabled = false, valid_redirect_uris = ["https://example.com/*"] } }]
}

rule "keycloak-flow-without-redirects" {
  kind     = "will-fail"
  resource = "keycloak_openid_client"
  when = (
    action != "delete" && after.import != true &&
    (after.standard_flow_enabled == true || after.implicit_flow_enabled == true) && empty(after.valid_redirect_uris)
  )
  title   = "The standard and implicit flows need at least one of `valid_redirect_uris`"
  detail  = "The provider checks that only at apply."
  sources = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/keycloak/openid_client.go"]

  examples    = [{ same = { valid_redirect_uris = [] }, before = { standard_flow_enabled = false }, after = { standard_flow_enabled = true } }]
  look_alikes = [{ same = { valid_redirect_uris = ["https://example.com/*"] }, before = { standard_flow_enabled = false }, after = { standard_flow_enabled = true } }]
}

rule "keycloak-flow-for-access-type" {
  kind     = "will-fail"
  resource = "keycloak_openid_client"
  when = action != "delete" && anytrue([
    for flow in lookup({
      PUBLIC      = ["service_accounts_enabled", "standard_token_exchange_enabled"]
      BEARER-ONLY = ["service_accounts_enabled", "standard_flow_enabled", "implicit_flow_enabled", "direct_access_grants_enabled"]
    }, after.access_type, []) : after[flow] == true
  ])
  title   = "A client whose `access_type` is `${after.access_type}` can have ${after.access_type == "PUBLIC" ? "neither `service_accounts_enabled` nor token exchange" : "no flow turned on"}"
  detail  = "The provider checks that only at apply. A flow that the configuration leaves out keeps its old value."
  fix     = "Set the flows to false, or make the client `CONFIDENTIAL`."
  sources = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/keycloak/openid_client.go"]

  examples    = [{ same = { service_accounts_enabled = true }, before = { access_type = "CONFIDENTIAL" }, after = { access_type = "PUBLIC" } }]
  look_alikes = [{ same = { standard_flow_enabled = true }, before = { access_type = "CONFIDENTIAL" }, after = { access_type = "PUBLIC" } }]
}

rule "keycloak-scope-default-and-optional" {
  kind      = "hidden-impact"
  resource  = ["keycloak_openid_client_default_scopes", "keycloak_openid_client_optional_scopes"]
  attribute = ["default_scopes", "optional_scopes"]
  related {
    resource = ["keycloak_openid_client_default_scopes", "keycloak_openid_client_optional_scopes"]
    link     = { client_id = "client_id" }
  }
  when = action != "delete" && other.type != type && length(setintersection(
    setsubtract(shown(new), shown(old)),
    flatten([for side in [other.before, other.after] : shown(key == "default_scopes" ? side.optional_scopes : side.default_scopes)]),
  )) > 0
  title   = "Apply fails if `${other.address}` still has the scope when it is added to `${key}`"
  fix     = "Take it out of the other list first, in an apply of its own or with `depends_on`."
  sources = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/keycloak/openid_client.go"]

  examples = [
    {
      same   = { client_id = "c" }
      before = { default_scopes = ["email"] }
      after  = { default_scopes = ["email", "phone"] }
      others = [{ type = "keycloak_openid_client_optional_scopes", same = { client_id = "c", optional_scopes = ["phone"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { client_id = "c" }
      before = { default_scopes = ["email"] }
      after  = { default_scopes = ["email", "roles"] }
      others = [{ type = "keycloak_openid_client_optional_scopes", same = { client_id = "c", optional_scopes = ["phone"] } }]
    },
  ]
}

fact "keycloak-client-ids" {
  resource  = ["keycloak_openid_client", "keycloak_saml_client"]
  attribute = ["client_id", "realm_id"]
  unique    = true
  adopts    = after.import == true
  severity  = "warning"
  why       = "A realm has each client id once."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/openid_client.md"]
}

fact "keycloak-imported-objects" {
  resource = ["keycloak_openid_client", "keycloak_role", "keycloak_user"]
  abandons = resource.import == true
  why      = "With `import`, the provider leaves the object in Keycloak."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/provider/resource_keycloak_openid_client.go",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/provider/resource_keycloak_role.go",
  ]
}

rule "keycloak-saml-scopes-only-added" {
  kind     = "hidden-impact"
  resource = "keycloak_saml_client_default_scopes"
  when     = action == "create" && !contains(after.default_scopes, "role_list") && !surely(vercmp(provider_version, "5.8") >= 0)
  title    = "Providers before 5.8.0 leave the client its `role_list` scope, although `default_scopes` does not list it"
  detail   = "By default Keycloak gives it to each new SAML client, and the create only adds scopes. The next plan removes it."
  fix      = "List `role_list` if the client needs its users' roles. Otherwise upgrade the provider, or apply twice."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/saml_client_default_scopes.md",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/v5.4.0/provider/resource_keycloak_saml_client_default_scopes.go",
  ]

  examples = [{ after = { default_scopes = ["groups"] }, provider_version = "5.4.0" }]
  look_alikes = [
    { after = { default_scopes = ["groups", "role_list"] }, provider_version = "5.4.0" },
    { after = { default_scopes = ["groups"] }, provider_version = "5.8.0" },
  ]
}
