# Generated from the source of keycloak/terraform-provider-keycloak 2.0.0 to 5.9.0. Do not edit: see ../generate/README.md.

rule "keycloak-custom-user-federation-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "keycloak_custom_user_federation"
  attribute = "parent_id"
  when      = empty(new) && !surely(vercmp(provider_version, "3.10.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.10.0 keeps that value."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/v3.10.0/provider/resource_keycloak_custom_user_federation.go"]

  examples    = [{ before = { parent_id = 1 }, after = { parent_id = null }, replace = ["parent_id"] }]
  look_alikes = [{ before = { parent_id = 1 }, after = { parent_id = 2 }, replace = ["parent_id"] }]
}

rule "keycloak-openid-client-aggregate-policy-misdirected" {
  kind      = "hidden-impact"
  resource  = ["keycloak_openid_client_aggregate_policy", "keycloak_openid_client_client_policy", "keycloak_openid_client_group_policy", "keycloak_openid_client_role_policy", "keycloak_openid_client_time_policy", "keycloak_openid_client_user_policy"]
  attribute = ["realm_id", "resource_server_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "5.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/tree/v5.9.0"]

  examples    = [{ before = { realm_id = 1 }, after = { realm_id = 2 } }]
  look_alikes = [{ before = { realm_id = 1 } }]
}

rule "keycloak-openid-client-authorization-client-scope-policy-misdirected" {
  kind      = "hidden-impact"
  resource  = "keycloak_openid_client_authorization_client_scope_policy"
  attribute = ["realm_id", "resource_server_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.2.0") < 0 || vercmp(provider_version, "5.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/provider/resource_keycloak_openid_client_authorization_client_scope_policy.go"]

  examples    = [{ before = { realm_id = 1 }, after = { realm_id = 2 } }]
  look_alikes = [{ before = { realm_id = 1 } }]
}

rule "keycloak-openid-client-js-policy-misdirected" {
  kind      = "hidden-impact"
  resource  = "keycloak_openid_client_js_policy"
  attribute = ["realm_id", "resource_server_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.9.0") < 0 || vercmp(provider_version, "5.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/provider/resource_keycloak_openid_client_authorization_js_policy.go"]

  examples    = [{ before = { realm_id = 1 }, after = { realm_id = 2 } }]
  look_alikes = [{ before = { realm_id = 1 } }]
}

fact "keycloak-openid-client-role-policy-set-later" {
  resource  = "keycloak_openid_client_role_policy"
  attribute = "role"
  unordered = true
  why       = "The order has no meaning: provider 3.0.1 keeps this list as a set."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/v3.0.1/provider/resource_keycloak_openid_client_authorization_role_policy.go"]
}

rule "keycloak-realm-client-policy-profile-misdirected" {
  kind      = "hidden-impact"
  resource  = ["keycloak_realm_client_policy_profile", "keycloak_realm_client_policy_profile_policy"]
  attribute = "realm_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.4.0") < 0 || vercmp(provider_version, "5.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/tree/v5.9.0"]

  examples    = [{ before = { realm_id = 1 }, after = { realm_id = 2 } }]
  look_alikes = [{ before = { realm_id = 1 } }]
}

rule "keycloak-required-action-misdirected" {
  kind      = "hidden-impact"
  resource  = "keycloak_required_action"
  attribute = "realm_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "5.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/blob/v5.9.0/provider/resource_keycloak_required_action.go"]

  examples    = [{ before = { realm_id = 1 }, after = { realm_id = 2 } }]
  look_alikes = [{ before = { realm_id = 1 } }]
}
