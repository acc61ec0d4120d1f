# Generated from the source of auth0/terraform-provider-auth0 0.27.1 to 1.55.0. Do not edit: see ../generate/README.md.

fact "auth0-action-set-later" {
  resource  = "auth0_action"
  attribute = "secrets"
  unordered = true
  why       = "The order has no meaning: provider 1.11.0 keeps this list as a set."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v1.11.0/internal/auth0/action/resource.go"]
}

fact "auth0-attack-protection-set-later" {
  resource  = "auth0_attack_protection"
  attribute = ["breached_password_detection.admin_notification_frequency", "breached_password_detection.shields", "brute_force_protection.allowlist", "brute_force_protection.shields", "suspicious_ip_throttling.allowlist", "suspicious_ip_throttling.shields"]
  unordered = true
  why       = "The order has no meaning: provider 0.34.0 keeps this list as a set."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v0.34.0/auth0/resource_auth0_attack_protection.go"]
}

rule "auth0-client-credentials-replaced-later" {
  kind      = "hidden-impact"
  resource  = "auth0_client_credentials"
  attribute = "client_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.49.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.49.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v0.49.0/internal/auth0/client/resource_credentials.go"]

  examples    = [{ before = { client_id = 1 }, after = { client_id = 2 } }]
  look_alikes = [{ before = { client_id = 1 } }]
}

rule "auth0-client-credentials-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "auth0_client_credentials"
  attribute = "self_signed_tls_client_auth.credentials.credential_type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.55.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.55.0 keeps that value."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/client/resource_credentials_schema.go"]

  examples    = [{ before = { self_signed_tls_client_auth = [{ credentials = [{ credential_type = 1 }] }] }, after = { self_signed_tls_client_auth = [{ credentials = [{ credential_type = null }] }] }, replace = ["self_signed_tls_client_auth.credentials.credential_type"] }]
  look_alikes = [{ before = { self_signed_tls_client_auth = [{ credentials = [{ credential_type = 1 }] }] }, after = { self_signed_tls_client_auth = [{ credentials = [{ credential_type = 2 }] }] }, replace = ["self_signed_tls_client_auth.credentials.credential_type"] }]
}

fact "auth0-connection-set-later" {
  resource  = "auth0_connection"
  attribute = "options.custom_headers"
  unordered = true
  why       = "The order has no meaning: provider 1.20.1 keeps this list as a set."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v1.20.1/internal/auth0/connection/resource.go"]
}

rule "auth0-email-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "auth0_email"
  attribute = ["credentials.access_key_id", "credentials.api_key", "credentials.secret_access_key", "credentials.smtp_pass"]
  when      = !surely(vercmp(provider_version, "0.37.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.37.0 plans an update in place."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v0.37.0/internal/provider/resource_auth0_email.go"]

  examples    = [{ before = { credentials = [{ access_key_id = 1 }] }, after = { credentials = [{ access_key_id = 2 }] }, replace = ["credentials.access_key_id"] }]
  look_alikes = [{ before = { credentials = [{ access_key_id = 1 }] }, after = { credentials = [{ access_key_id = 2 }] } }]
}

rule "auth0-organization-connection-misdirected" {
  kind      = "hidden-impact"
  resource  = "auth0_organization_connection"
  attribute = "organization_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.34.0") < 0 || vercmp(provider_version, "1.55") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v1.55.0/internal/auth0/organization/resource_connection.go"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}

rule "auth0-organization-member-replaced-later" {
  kind      = "hidden-impact"
  resource  = "auth0_organization_member"
  attribute = ["organization_id", "user_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.49.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.49.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/v0.49.0/internal/auth0/organization/resource_member.go"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}
