rule "keycloak-origins-without-flow" {
  kind     = "will-fail"
  resource = "keycloak_openid_client"
  when = (
    action != "delete" && !empty(after.web_origins) &&
    after.standard_flow_enabled == false && after.implicit_flow_enabled == false && after.direct_access_grants_enabled == false
  )
  title   = "`web_origins` needs the standard flow, the implicit flow or direct access grants"
  detail  = "The provider checks this only during apply."
  fix     = "Set `web_origins = []`, or turn on a flow."
  sources = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd8/provider/resource_keycloak_openid_client.go"]

  examples = [
    { after = { web_origins = ["+"], standard_flow_enabled = false, implicit_flow_enabled = false, direct_access_grants_enabled = false } },
  ]
  look_alikes = [{ after = { web_origins = ["+"], standard_flow_enabled = false, implicit_flow_enabled = false, direct_access_grants_enabled = true } }]
}

rule "keycloak-profile-without-username" {
  kind     = "will-fail"
  resource = "keycloak_realm_user_profile"
  when     = action != "delete" && !empty(after.attribute) && !contains([for a in tolist(after.attribute) : a.name], "username")
  title    = "The profile leaves out `username`, which Keycloak does not let go"
  detail   = "The resource replaces all attributes of the profile, also the built-in ones."
  fix      = "Add `attribute` blocks for `username` and `email`."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/issues/1052",
    "https://github.com/crossplane-contrib/provider-keycloak/pull/153",
  ]

  examples    = [{ after = { attribute = [{ name = "team" }] } }]
  look_alikes = [{ after = { attribute = [{ name = "username" }, { name = "email" }] } }]
}

fact "keycloak-role-names" {
  resource     = "keycloak_role"
  attribute    = ["name", "client_id", "realm_id"]
  unique       = true
  case_matters = true
  adopts       = after.import == true
  why          = "A realm or a client has one role of each name."
  sources      = ["https://github.com/keycloak/terraform-provider-keycloak/issues/630"]
}
