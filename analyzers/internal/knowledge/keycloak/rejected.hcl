fact "keycloak-flow-in-use" {
  resource = "keycloak_authentication_flow"
  used_by {
    resource = "keycloak_authentication_bindings"
    link = [
      { browser_flow = "alias", realm_id = "realm_id" },
      { registration_flow = "alias", realm_id = "realm_id" },
      { direct_grant_flow = "alias", realm_id = "realm_id" },
      { reset_credentials_flow = "alias", realm_id = "realm_id" },
      { client_authentication_flow = "alias", realm_id = "realm_id" },
    ]
  }
  used_by {
    resource = "keycloak_*_identity_provider"
    link = [
      { first_broker_login_flow_alias = "alias", realm = "realm_id" },
      { post_broker_login_flow_alias = "alias", realm = "realm_id" },
    ]
  }
  why = "Keycloak refuses to delete a flow that is bound to the realm or to an identity provider."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/issues/297",
    "https://github.com/keycloak/terraform-provider-keycloak/issues/847",
    "https://github.com/adorsys/keycloak-config-cli/issues/868",
  ]

  examples    = [{ before = { alias = "otp", realm_id = "r" }, others = [{ same = { browser_flow = "otp", realm_id = "r" } }] }]
  look_alikes = [{ before = { alias = "otp", realm_id = "r" }, others = [{ same = { browser_flow = "otp", realm_id = "s" } }] }]
}

fact "keycloak-flow-aliases" {
  resource  = "keycloak_authentication_flow"
  attribute = ["alias", "realm_id"]
  unique    = true
  why       = "A realm has one flow of each alias."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/issues/904"]
}

fact "keycloak-mapper-names" {
  resource  = "keycloak_*_protocol_mapper"
  attribute = ["name", "client_id", "client_scope_id", "realm_id"]
  unique    = true
  why       = "A client or a client scope has one protocol mapper of each name."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd8/keycloak/openid_user_attribute_protocol_mapper.go"]
}

rule "keycloak-audience-missing" {
  kind     = "will-fail"
  resource = "keycloak_openid_audience_protocol_mapper"
  when     = action != "delete" && empty(after.included_client_audience) && empty(after.included_custom_audience)
  title    = "The mapper names no audience"
  detail   = "The provider checks this only during apply."
  fix      = "Set `included_client_audience` or `included_custom_audience`."
  sources  = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd8/keycloak/openid_audience_protocol_mapper.go"]

  examples    = [{ after = { name = "a" } }]
  look_alikes = [{ after = { included_custom_audience = "api" } }]
}

rule "keycloak-default-action-disabled" {
  kind     = "will-fail"
  resource = "keycloak_required_action"
  when     = action != "delete" && after.default_action == true && after.enabled != true
  title    = "A default action must be `enabled`"
  detail   = "The provider checks this only during apply. `enabled` is false unless set."
  fix      = "Set `enabled = true`, or turn `default_action` off."
  sources  = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd8/keycloak/required_action.go"]

  examples    = [{ after = { default_action = true, enabled = false } }]
  look_alikes = [{ after = { default_action = true, enabled = true } }]
}

rule "keycloak-inheritance-with-uid" {
  kind     = "will-fail"
  resource = "keycloak_ldap_group_mapper"
  when     = action != "delete" && after.membership_attribute_type == "UID" && after.preserve_group_inheritance == true
  title    = "Group inheritance cannot be preserved where members are listed by `UID`"
  detail   = "The provider checks this only during apply. `preserve_group_inheritance` is true unless set."
  fix      = "Set `preserve_group_inheritance = false`."
  sources  = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd8/keycloak/ldap_group_mapper.go"]

  examples    = [{ after = { membership_attribute_type = "UID", preserve_group_inheritance = true } }]
  look_alikes = [{ after = { membership_attribute_type = "DN", preserve_group_inheritance = true } }]
}

rule "keycloak-scopes-of-bearer-only-client" {
  kind      = "will-fail"
  resource  = "keycloak_openid_client_default_scopes"
  attribute = "default_scopes"
  related {
    resource = "keycloak_openid_client"
    link     = { id = "client_id" }
  }
  when    = action == "create" && !empty(after.default_scopes) && other.after.access_type == "BEARER-ONLY"
  title   = "`${other.address}` is `BEARER-ONLY`, and cannot have scopes"
  detail  = "The provider checks this only during apply."
  fix     = "Drop this resource, or give the client another `access_type`."
  sources = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd8/keycloak/openid_client.go"]

  examples    = [{ after = { client_id = "c1", default_scopes = ["email"] }, others = [{ same = { id = "c1", access_type = "BEARER-ONLY" } }] }]
  look_alikes = [{ after = { client_id = "c1", default_scopes = ["email"] }, others = [{ same = { id = "c1", access_type = "PUBLIC" } }] }]
}
