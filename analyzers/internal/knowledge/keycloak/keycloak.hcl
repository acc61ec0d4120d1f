fact "keycloak-realm-data" {
  resource = "keycloak_realm"
  stateful = true
  why      = "Deleting a realm deletes its users, clients and keys."
  sources  = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/realm.md"]
}

fact "keycloak-client-secret" {
  resource = ["keycloak_openid_client", "keycloak_user"]
  stateful = true
  why      = "A new client or user has other credentials and another id."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/openid_client.md",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/user.md",
  ]
}

rule "keycloak-exhaustive-list" {
  kind      = "hidden-impact"
  resource  = ["keycloak_user_roles", "keycloak_group_roles", "keycloak_user_groups"]
  attribute = ["role_ids", "group_ids"]
  when = (
    action == "update" && !surely(after.exhaustive == false) && length(setsubtract(shown(old), shown(new))) > 0 && !surely(drifted == false)
  )
  title  = "Apply takes ${setsubtract(shown(old), shown(new))} out of `${attribute}`, also if Keycloak granted it by default"
  detail = "The list is exhaustive unless it says otherwise."
  fix    = "List the default role too, or set `exhaustive = false`."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/user_roles.md",
    "https://github.com/keycloak/terraform-provider-keycloak/issues/545",
  ]

  examples    = [{ before = { role_ids = ["a", "b"] }, after = { role_ids = ["a"] }, recorded = { role_ids = ["a"] } }]
  look_alikes = [{ before = { role_ids = ["a"] }, after = { role_ids = ["a", "b"] } }]
}

rule "keycloak-scopes-twice" {
  kind = "ownership-conflict"
  resource = [
    "keycloak_openid_client_default_scopes",
    "keycloak_openid_client_optional_scopes",
    "keycloak_saml_client_default_scopes",
  ]
  related {
    resource = [
      "keycloak_openid_client_default_scopes",
      "keycloak_openid_client_optional_scopes",
      "keycloak_saml_client_default_scopes",
    ]
    link = { client_id = "client_id" }
  }
  when   = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title  = "This resource and `${other.address}` both own this list of the client's scopes"
  detail = "Apply reports no error. Each undoes what the other sets, in every plan from now on."
  fix    = "Keep one resource, and merge the other into it."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/openid_client_default_scopes.md",
  ]

  examples    = [{ after = { client_id = "a" }, others = [{ same = { client_id = "a" } }] }]
  look_alikes = [{ after = { client_id = "a" }, others = [{ same = { client_id = "b" } }] }]
}
