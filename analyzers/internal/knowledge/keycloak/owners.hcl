fact "keycloak-realm-default-scopes" {
  resource  = "keycloak_realm"
  attribute = "default_default_client_scopes"
  also_set_by {
    resource = "keycloak_realm_default_client_scopes"
    link     = { realm_id = "id" }
    owns     = contains(other.after.default_scopes, value)
  }
  why = "The realm and `keycloak_realm_default_client_scopes` each manage the whole list."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/realm.md",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/realm_default_client_scopes.md",
  ]

  examples = [
    {
      same   = { id = "r" }
      before = { default_default_client_scopes = ["a", "b"] }
      after  = { default_default_client_scopes = ["a"] }
      others = [{ same = { realm_id = "r", default_scopes = ["b"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "r" }
      before = { default_default_client_scopes = ["a", "b"] }
      after  = { default_default_client_scopes = ["a"] }
      others = [{ same = { realm_id = "s", default_scopes = ["b"] } }]
    },
  ]
}

fact "keycloak-realm-optional-scopes" {
  resource  = "keycloak_realm"
  attribute = "default_optional_client_scopes"
  also_set_by {
    resource = "keycloak_realm_optional_client_scopes"
    link     = { realm_id = "id" }
    owns     = contains(other.after.optional_scopes, value)
  }
  why = "The realm and `keycloak_realm_optional_client_scopes` each manage the whole list."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/realm.md",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/realm_optional_client_scopes.md",
  ]

  examples = [
    {
      same   = { id = "r" }
      before = { default_optional_client_scopes = ["a", "b"] }
      after  = { default_optional_client_scopes = ["a"] }
      others = [{ same = { realm_id = "r", optional_scopes = ["b"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "r" }
      before = { default_optional_client_scopes = ["a", "b"] }
      after  = { default_optional_client_scopes = ["a"] }
      others = [{ same = { realm_id = "s", optional_scopes = ["b"] } }]
    },
  ]
}

rule "keycloak-realm-list-twice" {
  kind     = "ownership-conflict"
  resource = ["keycloak_realm_default_client_scopes", "keycloak_realm_optional_client_scopes"]
  related {
    resource = ["keycloak_realm_default_client_scopes", "keycloak_realm_optional_client_scopes"]
    link     = { realm_id = "realm_id" }
  }
  when    = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title   = "This resource and `${other.address}` both own this list of the realm's scopes"
  detail  = "Each undoes what the other sets, in every plan from now on."
  fix     = "Keep one resource, and merge the other into it."
  sources = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/realm_default_client_scopes.md"]

  examples    = [{ after = { realm_id = "a" }, others = [{ same = { realm_id = "a" } }] }]
  look_alikes = [{ after = { realm_id = "a" }, others = [{ same = { realm_id = "b" } }] }]
}
