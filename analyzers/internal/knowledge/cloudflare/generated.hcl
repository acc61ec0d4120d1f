# Generated from the source of cloudflare/terraform-provider-cloudflare 1.15.0 to 5.22.0. Do not edit: see ../generate/README.md.

fact "cloudflare-access-application-set-later" {
  resource  = "cloudflare_access_application"
  attribute = "allowed_idps"
  unordered = true
  why       = "The order has no meaning: provider 3.31.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.31.0/internal/provider/resource_cloudflare_access_application.go"]
}

rule "cloudflare-access-application-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_access_application"
  attribute = "saas_app.auth_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.36.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.36.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.36.0/internal/sdkv2provider/resource_cloudflare_access_application.go"]

  examples    = [{ before = { saas_app = [{ auth_type = 1 }] }, after = { saas_app = [{ auth_type = 2 }] } }]
  look_alikes = [{ before = { saas_app = [{ auth_type = 1 }] } }]
}

rule "cloudflare-access-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_access_application"
  attribute = "skip_app_launcher_login_page"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.40.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.40.0 to 4.52.8 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_access_application.go"]

  examples    = [{ before = { skip_app_launcher_login_page = 1 }, after = { skip_app_launcher_login_page = 2 } }]
  look_alikes = [{ before = { skip_app_launcher_login_page = 1 } }]
}

fact "cloudflare-access-mutual-tls-certificate-set-later" {
  resource  = "cloudflare_access_mutual_tls_certificate"
  attribute = "associated_hostnames"
  unordered = true
  why       = "The order has no meaning: provider 4.43.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.43.0/internal/sdkv2provider/resource_cloudflare_access_mutual_tls_certificate.go"]
}

rule "cloudflare-access-mutual-tls-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_access_mutual_tls_certificate"
  attribute = "certificate"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.52.7") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.52.7 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.7/internal/sdkv2provider/resource_cloudflare_access_mutual_tls_certificate.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
  look_alikes = [{ before = { certificate = 1 } }]
}

rule "cloudflare-access-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_access_policy"
  attribute = "application_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.34.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.34.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.34.0/internal/sdkv2provider/resource_cloudflare_access_policy.go"]

  examples    = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
  look_alikes = [{ before = { application_id = 1 } }]
}

rule "cloudflare-access-tag-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_access_tag"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.17.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.17.0 to 4.52.8 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_access_tag.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudflare-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_account"
  attribute = "type"
  when      = !surely(vercmp(provider_version, "5.2.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.2.0/internal/services/account/schema.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "cloudflare-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_account"
  attribute = "unit"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.18.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.18.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/account/schema.go"]

  examples    = [{ before = { unit = 1 }, after = { unit = 2 } }]
  look_alikes = [{ before = { unit = 1 } }]
}

rule "cloudflare-account-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_account"
  attribute = "unit.id"
  when      = empty(new) && !surely(vercmp(provider_version, "5.17.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.17.0 keeps that value."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.17.0/internal/services/account/schema.go"]

  examples    = [{ before = { unit = [{ id = 1 }] }, after = { unit = [{ id = null }] }, replace = ["unit.id"] }]
  look_alikes = [{ before = { unit = [{ id = 1 }] }, after = { unit = [{ id = 2 }] }, replace = ["unit.id"] }]
}

rule "cloudflare-account-dns-settings-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_account_dns_settings"
  attribute = "zone_defaults"
  when      = !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.5.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.5.0/internal/services/account_dns_settings/schema.go"]

  examples    = [{ before = { zone_defaults = 1 }, after = { zone_defaults = 2 }, replace = ["zone_defaults"] }]
  look_alikes = [{ before = { zone_defaults = 1 }, after = { zone_defaults = 2 } }]
}

fact "cloudflare-account-dns-settings-internal-view-set-later" {
  resource  = "cloudflare_account_dns_settings_internal_view"
  attribute = "zones"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/account_dns_settings_internal_view/schema.go"]
}

fact "cloudflare-account-member-set-later" {
  resource  = "cloudflare_account_member"
  attribute = "roles"
  unordered = true
  why       = "The order has no meaning: provider 5.16.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.16.0/internal/services/account_member/schema.go"]
}

rule "cloudflare-account-member-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_account_member"
  attribute = "status"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/account_member/schema.go"]

  examples    = [{ before = { status = 1 }, after = { status = 2 } }]
  look_alikes = [{ before = { status = 1 } }]
}

rule "cloudflare-address-map-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_address_map", "cloudflare_hyperdrive_config", "cloudflare_load_balancer_monitor", "cloudflare_load_balancer_pool", "cloudflare_notification_policy", "cloudflare_notification_policy_webhooks", "cloudflare_pages_project", "cloudflare_queue", "cloudflare_turnstile_widget", "cloudflare_workers_kv", "cloudflare_workers_kv_namespace", "cloudflare_workers_script", "cloudflare_workers_secret", "cloudflare_zero_trust_access_policy", "cloudflare_zero_trust_device_managed_networks", "cloudflare_zero_trust_device_posture_integration", "cloudflare_zero_trust_device_posture_rule", "cloudflare_zero_trust_dns_location", "cloudflare_zero_trust_gateway_certificate", "cloudflare_zero_trust_gateway_policy", "cloudflare_zero_trust_gateway_proxy_endpoint", "cloudflare_zero_trust_list", "cloudflare_zero_trust_tunnel_cloudflared_config"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v5.0.0"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-ai-search-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_ai_search_instance"
  attribute = "hybrid_search_enabled"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.19.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.19.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.19.1/internal/services/ai_search_instance/schema.go"]

  examples    = [{ before = { hybrid_search_enabled = 1 }, after = { hybrid_search_enabled = 2 } }]
  look_alikes = [{ before = { hybrid_search_enabled = 1 } }]
}

rule "cloudflare-api-shield-operation-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_api_shield_operation"
  attribute = ["endpoint", "host", "method"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.15.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.15.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.15.0/internal/services/api_shield_operation/schema.go"]

  examples    = [{ before = { endpoint = 1 }, after = { endpoint = 2 } }]
  look_alikes = [{ before = { endpoint = 1 } }]
}

rule "cloudflare-argo-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_argo"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_argo.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudflare-argo-tunnel-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_argo_tunnel"
  attribute = ["account_id", "name", "secret"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.3.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.3.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.3.0/cloudflare/resource_cloudflare_argo_tunnel.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-authenticated-origin-pulls-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_authenticated_origin_pulls"
  attribute = ["config.cert_id", "config.enabled", "config.hostname"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/authenticated_origin_pulls/schema.go"]

  examples    = [{ before = { config = [{ cert_id = 1 }] }, after = { config = [{ cert_id = 2 }] }, replace = ["config.cert_id"] }]
  look_alikes = [{ before = { config = [{ cert_id = 1 }] }, after = { config = [{ cert_id = 2 }] } }]
}

rule "cloudflare-authenticated-origin-pulls-certificate-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_authenticated_origin_pulls_certificate"
  attribute = "private_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.3.0") < 0 || vercmp(provider_version, "5.22") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.3.0 to 5.22.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/authenticated_origin_pulls_certificate/resource.go"]

  examples    = [{ before = { private_key = 1 }, after = { private_key = 2 } }]
  look_alikes = [{ before = { private_key = 1 } }]
}

rule "cloudflare-authenticated-origin-pulls-settings-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["cloudflare_authenticated_origin_pulls_settings", "cloudflare_leaked_credential_check", "cloudflare_r2_managed_domain", "cloudflare_zero_trust_device_default_profile_certificates"]
  attribute = "enabled"
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v5.3.0"]

  examples    = [{ before = { enabled = 1 }, after = { enabled = 2 }, replace = ["enabled"] }]
  look_alikes = [{ before = { enabled = 1 }, after = { enabled = 2 } }]
}

rule "cloudflare-certificate-pack-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_certificate_pack"
  attribute = "cloudflare_branding"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.15.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.15.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.15.0/internal/services/certificate_pack/schema.go"]

  examples    = [{ before = { cloudflare_branding = 1 }, after = { cloudflare_branding = 2 } }]
  look_alikes = [{ before = { cloudflare_branding = 1 } }]
}

rule "cloudflare-cloud-connector-rules-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_cloud_connector_rules"
  attribute = ["rules.description", "rules.enabled", "rules.expression", "rules.parameters"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/cloud_connector_rules/schema.go"]

  examples    = [{ before = { rules = [{ description = 1 }] }, after = { rules = [{ description = 2 }] }, replace = ["rules.description"] }]
  look_alikes = [{ before = { rules = [{ description = 1 }] }, after = { rules = [{ description = 2 }] } }]
}

rule "cloudflare-content-scanning-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_content_scanning"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.12.0/internal/services/content_scanning/schema.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudflare-content-scanning-expression-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_content_scanning_expression", "cloudflare_email_routing_catch_all", "cloudflare_keyless_certificate", "cloudflare_leaked_credential_check", "cloudflare_leaked_credential_check_rule", "cloudflare_regional_tiered_cache", "cloudflare_spectrum_application", "cloudflare_zero_trust_access_group", "cloudflare_zone_hold"]
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v5.0.0"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudflare-custom-hostname-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_custom_hostname"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.10.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v2.10.1/cloudflare/resource_cloudflare_custom_hostname.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudflare-custom-pages-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_custom_pages"
  attribute = ["account_id", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.2.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.2.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.2.0/internal/services/custom_pages/schema.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-custom-ssl-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_custom_ssl"
  attribute = ["certificate", "private_key", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.19.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.19.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.19.1/internal/services/custom_ssl/schema.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
  look_alikes = [{ before = { certificate = 1 } }]
}

rule "cloudflare-device-managed-networks-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_device_managed_networks"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.33.1") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_device_managed_networks.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-device-posture-integration-misdirected" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_device_posture_integration", "cloudflare_fallback_domain"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.8.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v4.52.8"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-device-posture-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_device_posture_rule", "cloudflare_teams_list"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.21.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v4.52.8"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-device-settings-policy-misdirected" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_device_settings_policy", "cloudflare_tunnel_config"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.29.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v4.52.8"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

fact "cloudflare-dns-firewall-set-later" {
  resource  = "cloudflare_dns_firewall"
  attribute = "upstream_ips"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/dns_firewall/schema.go"]
}

fact "cloudflare-dns-record-set-later" {
  resource  = "cloudflare_dns_record"
  attribute = "tags"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/dns_record/schema.go"]
}

fact "cloudflare-dns-zone-transfers-incoming-set-later" {
  resource  = ["cloudflare_dns_zone_transfers_incoming", "cloudflare_dns_zone_transfers_outgoing"]
  attribute = "peers"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v5.9.0"]
}

rule "cloudflare-email-routing-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_email_routing_rule"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.23.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.23.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.23.0/internal/framework/service/email_routing_rule/schema.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

fact "cloudflare-fallback-domain-set-later" {
  resource  = "cloudflare_fallback_domain"
  attribute = "domains"
  unordered = true
  why       = "The order has no meaning: provider 3.22.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.22.0/internal/provider/resource_cloudflare_fallback_domain.go"]
}

rule "cloudflare-filter-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_filter"
  attribute = "expression"
  when      = !surely(vercmp(provider_version, "5.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.9.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/filter/schema.go"]

  examples    = [{ before = { expression = 1 }, after = { expression = 2 }, replace = ["expression"] }]
  look_alikes = [{ before = { expression = 1 }, after = { expression = 2 } }]
}

rule "cloudflare-image-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_image"
  attribute = "file"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.7.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.7.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.7.1/internal/services/image/schema.go"]

  examples    = [{ before = { file = 1 }, after = { file = 2 } }]
  look_alikes = [{ before = { file = 1 } }]
}

rule "cloudflare-ip-list-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_ip_list"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.1") < 0 || vercmp(provider_version, "3.33") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.33.1/internal/sdkv2provider/resource_cloudflare_ip_list.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-ip-list-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_ip_list"
  attribute = "kind"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.10.1") < 0 || vercmp(provider_version, "3.33") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.10.1 to 3.33.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.33.1/internal/sdkv2provider/resource_cloudflare_ip_list.go"]

  examples    = [{ before = { kind = 1 }, after = { kind = 2 } }]
  look_alikes = [{ before = { kind = 1 } }]
}

rule "cloudflare-list-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_list"
  attribute = ["account_id", "kind"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/list/schema.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-list-item-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_list_item"
  attribute = ["account_id", "asn", "hostname", "ip", "list_id", "redirect"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/list_item/schema.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-logpush-job-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_logpush_job", "cloudflare_zero_trust_access_application", "cloudflare_zero_trust_access_mtls_hostname_settings", "cloudflare_zero_trust_access_service_token", "cloudflare_zero_trust_access_short_lived_certificate"]
  attribute = ["account_id", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v5.0.0"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-magic-firewall-ruleset-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_magic_firewall_ruleset"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.17.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_magic_firewall_ruleset.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-magic-transit-connector-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_magic_transit_connector"
  attribute = ["activated", "interrupt_window_duration_hours", "interrupt_window_hour_of_day", "notes", "timezone"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/magic_transit_connector/schema.go"]

  examples    = [{ before = { activated = 1 }, after = { activated = 2 }, replace = ["activated"] }]
  look_alikes = [{ before = { activated = 1 }, after = { activated = 2 } }]
}

rule "cloudflare-magic-transit-connector-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_magic_transit_connector"
  attribute = ["device.id", "device.serial_number"]
  when      = empty(new) && !surely(vercmp(provider_version, "5.9.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.9.0 keeps that value."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/magic_transit_connector/schema.go"]

  examples    = [{ before = { device = [{ id = 1 }] }, after = { device = [{ id = null }] }, replace = ["device.id"] }]
  look_alikes = [{ before = { device = [{ id = 1 }] }, after = { device = [{ id = 2 }] }, replace = ["device.id"] }]
}

rule "cloudflare-managed-headers-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_managed_headers"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.18.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_managed_headers.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

fact "cloudflare-notification-policy-set-later" {
  resource  = "cloudflare_notification_policy"
  attribute = ["mechanisms.email", "mechanisms.pagerduty", "mechanisms.webhooks"]
  unordered = true
  why       = "The order has no meaning: provider 5.12.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.12.0/internal/services/notification_policy/schema.go"]
}

rule "cloudflare-origin-ca-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_origin_ca_certificate"
  attribute = ["csr", "requested_validity"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.29.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.29.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.29.0/internal/provider/resource_cloudflare_origin_ca_certificate.go"]

  examples    = [{ before = { csr = 1 }, after = { csr = 2 } }]
  look_alikes = [{ before = { csr = 1 } }]
}

rule "cloudflare-pages-project-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_pages_project"
  attribute = ["source.config.owner", "source.config.repo_name"]
  when      = empty(new) && !surely(vercmp(provider_version, "5.15.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.15.0 keeps that value."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.15.0/internal/services/pages_project/schema.go"]

  examples    = [{ before = { source = [{ config = [{ owner = 1 }] }] }, after = { source = [{ config = [{ owner = null }] }] }, replace = ["source.config.owner"] }]
  look_alikes = [{ before = { source = [{ config = [{ owner = 1 }] }] }, after = { source = [{ config = [{ owner = 2 }] }] }, replace = ["source.config.owner"] }]
}

rule "cloudflare-r2-bucket-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_r2_bucket"
  attribute = "location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.5.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.5.0/internal/services/r2_bucket/schema.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "cloudflare-r2-bucket-cors-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["cloudflare_r2_bucket_cors", "cloudflare_r2_bucket_event_notification", "cloudflare_r2_bucket_lock", "cloudflare_waiting_room_rules"]
  attribute = "rules"
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v5.3.0"]

  examples    = [{ before = { rules = 1 }, after = { rules = 2 }, replace = ["rules"] }]
  look_alikes = [{ before = { rules = 1 }, after = { rules = 2 } }]
}

rule "cloudflare-r2-bucket-lifecycle-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_r2_bucket_lifecycle"
  attribute = "rules"
  when      = !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.5.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.5.0/internal/services/r2_bucket_lifecycle/schema.go"]

  examples    = [{ before = { rules = 1 }, after = { rules = 2 }, replace = ["rules"] }]
  look_alikes = [{ before = { rules = 1 }, after = { rules = 2 } }]
}

rule "cloudflare-r2-bucket-sippy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_r2_bucket_sippy"
  attribute = ["destination", "source"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/r2_bucket_sippy/schema.go"]

  examples    = [{ before = { destination = 1 }, after = { destination = 2 }, replace = ["destination"] }]
  look_alikes = [{ before = { destination = 1 }, after = { destination = 2 } }]
}

rule "cloudflare-regional-hostname-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_regional_hostname"
  attribute = ["hostname", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/regional_hostname/schema.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
  look_alikes = [{ before = { hostname = 1 } }]
}

rule "cloudflare-registrar-domain-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_registrar_domain"
  attribute = ["auto_renew", "locked", "privacy"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/registrar_domain/schema.go"]

  examples    = [{ before = { auto_renew = 1 }, after = { auto_renew = 2 }, replace = ["auto_renew"] }]
  look_alikes = [{ before = { auto_renew = 1 }, after = { auto_renew = 2 } }]
}

rule "cloudflare-ruleset-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_ruleset"
  attribute = ["account_id", "kind", "name", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/ruleset/schema.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-snippet-rules-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_snippet_rules"
  attribute = ["rules.description", "rules.enabled", "rules.expression", "rules.snippet_name"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/snippet_rules/schema.go"]

  examples    = [{ before = { rules = [{ description = 1 }] }, after = { rules = [{ description = 2 }] }, replace = ["rules.description"] }]
  look_alikes = [{ before = { rules = [{ description = 1 }] }, after = { rules = [{ description = 2 }] } }]
}

rule "cloudflare-snippets-refused-lately" {
  kind      = "hidden-impact"
  resource  = "cloudflare_snippets"
  attribute = ["files", "metadata"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.9.0") < 0 || vercmp(provider_version, "5.22") > 0)
  title     = "The update of `${attribute}` may fail: providers 5.9.0 to 5.22.0 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/snippets/resource.go"]

  examples    = [{ before = { files = 1 }, after = { files = 2 } }]
  look_alikes = [{ before = { files = 1 } }]
}

rule "cloudflare-split-tunnel-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_split_tunnel"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.3.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_split_tunnel.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

fact "cloudflare-split-tunnel-set-later" {
  resource  = "cloudflare_split_tunnel"
  attribute = "tunnels"
  unordered = true
  why       = "The order has no meaning: provider 3.31.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.31.0/internal/provider/resource_cloudflare_split_tunnel.go"]
}

rule "cloudflare-stream-audio-track-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_stream_audio_track"
  attribute = ["default", "label"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/stream_audio_track/schema.go"]

  examples    = [{ before = { default = 1 }, after = { default = 2 }, replace = ["default"] }]
  look_alikes = [{ before = { default = 1 }, after = { default = 2 } }]
}

rule "cloudflare-stream-webhook-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_stream_webhook"
  attribute = "notification_url"
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/stream_webhook/schema.go"]

  examples    = [{ before = { notification_url = 1 }, after = { notification_url = 2 }, replace = ["notification_url"] }]
  look_alikes = [{ before = { notification_url = 1 }, after = { notification_url = 2 } }]
}

fact "cloudflare-teams-list-set-later" {
  resource  = "cloudflare_teams_list"
  attribute = "items"
  unordered = true
  why       = "The order has no meaning: provider 3.6.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.6.0/cloudflare/resource_cloudflare_teams_list.go"]
}

rule "cloudflare-teams-list-not-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_teams_list"
  attribute = "items_with_description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.38.0") >= 0 && vercmp(provider_version, "4.45.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.45.0/internal/sdkv2provider/resource_cloudflare_teams_list.go"]

  examples    = [{ provider_version = "4.38.0", before = { items_with_description = 1 }, after = { items_with_description = 2 } }]
  look_alikes = [{ before = { items_with_description = 1 }, after = { items_with_description = 2 } }]
}

rule "cloudflare-teams-location-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_teams_location"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.26.1") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_teams_location.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-teams-location-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_teams_location"
  attribute = ["dns_destination_ips_id", "dns_destination_ipv6_block_id", "endpoints"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.51.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.51.0 to 4.52.8 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_teams_location.go"]

  examples    = [{ before = { dns_destination_ips_id = 1 }, after = { dns_destination_ips_id = 2 } }]
  look_alikes = [{ before = { dns_destination_ips_id = 1 } }]
}

rule "cloudflare-teams-proxy-endpoint-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_teams_proxy_endpoint"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.11.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_teams_proxy_endpoints.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-teams-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_teams_rule"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.1.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_teams_rules.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-total-tls-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_total_tls"
  attribute = ["certificate_authority", "enabled"]
  when      = !surely(vercmp(provider_version, "5.17.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.17.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.17.0/internal/services/total_tls/schema.go"]

  examples    = [{ before = { certificate_authority = 1 }, after = { certificate_authority = 2 }, replace = ["certificate_authority"] }]
  look_alikes = [{ before = { certificate_authority = 1 }, after = { certificate_authority = 2 } }]
}

rule "cloudflare-tunnel-route-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_tunnel_route"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.18.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.18.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.18.0/internal/provider/resource_cloudflare_tunnel_route.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-tunnel-route-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_tunnel_route"
  attribute = "tunnel_id"
  when      = !surely(vercmp(provider_version, "3.18.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.18.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.18.0/internal/provider/resource_cloudflare_tunnel_route.go"]

  examples    = [{ before = { tunnel_id = 1 }, after = { tunnel_id = 2 }, replace = ["tunnel_id"] }]
  look_alikes = [{ before = { tunnel_id = 1 }, after = { tunnel_id = 2 } }]
}

rule "cloudflare-turnstile-widget-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_turnstile_widget"
  attribute = "region"
  when      = !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.5.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.5.0/internal/services/turnstile_widget/schema.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 } }]
}

rule "cloudflare-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_user"
  attribute = ["country", "first_name", "last_name", "telephone", "zipcode"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/user/schema.go"]

  examples    = [{ before = { country = 1 }, after = { country = 2 }, replace = ["country"] }]
  look_alikes = [{ before = { country = 1 }, after = { country = 2 } }]
}

rule "cloudflare-waf-override-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_waf_override"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.8.0") < 0 || vercmp(provider_version, "3.33") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.33.1/internal/sdkv2provider/resource_cloudflare_waf_override.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudflare-waf-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_waf_rule"
  attribute = "rule_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.0") < 0 || vercmp(provider_version, "3.33") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.33.1/internal/sdkv2provider/resource_cloudflare_waf_rule.go"]

  examples    = [{ before = { rule_id = 1 }, after = { rule_id = 2 } }]
  look_alikes = [{ before = { rule_id = 1 } }]
}

rule "cloudflare-waf-rule-zone-id-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_waf_rule"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "3.33") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.33.1/internal/sdkv2provider/resource_cloudflare_waf_rule.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudflare-web3-hostname-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_web3_hostname"
  attribute = ["name", "target", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/web3_hostname/schema.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudflare-worker-cron-trigger-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_worker_cron_trigger"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.13.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_workers_cron_trigger.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-worker-script-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_worker_script"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.0.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_workers_script.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-worker-secret-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudflare_worker_secret"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.23.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_workers_secret.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-workers-cron-trigger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_workers_cron_trigger"
  attribute = ["account_id", "script_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/workers_cron_trigger/schema.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "cloudflare-workers-custom-domain-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_workers_custom_domain"
  attribute = "environment"
  when      = empty(new) && !surely(vercmp(provider_version, "5.19.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.19.1 keeps that value."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.19.1/internal/services/workers_custom_domain/schema.go"]

  examples    = [{ before = { environment = 1 }, after = { environment = null }, replace = ["environment"] }]
  look_alikes = [{ before = { environment = 1 }, after = { environment = 2 }, replace = ["environment"] }]
}

rule "cloudflare-workers-custom-domain-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_workers_custom_domain"
  attribute = ["environment", "hostname", "service", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.12.0/internal/services/workers_custom_domain/schema.go"]

  examples    = [{ before = { environment = 1 }, after = { environment = 2 } }]
  look_alikes = [{ before = { environment = 1 } }]
}

rule "cloudflare-workers-deployment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_workers_deployment"
  attribute = "annotations"
  when      = empty(new) && !surely(vercmp(provider_version, "5.9.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.9.0 keeps that value."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/workers_deployment/schema.go"]

  examples    = [{ before = { annotations = 1 }, after = { annotations = null }, replace = ["annotations"] }]
  look_alikes = [{ before = { annotations = 1 }, after = { annotations = 2 }, replace = ["annotations"] }]
}

fact "cloudflare-workers-script-set-later" {
  resource  = "cloudflare_workers_script"
  attribute = ["compatibility_flags", "keep_bindings", "tail_consumers"]
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/workers_script/schema.go"]
}

rule "cloudflare-workers-script-subdomain-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_workers_script_subdomain"
  attribute = ["enabled", "previews_enabled"]
  when      = !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.5.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.5.0/internal/services/workers_script_subdomain/schema.go"]

  examples    = [{ before = { enabled = 1 }, after = { enabled = 2 }, replace = ["enabled"] }]
  look_alikes = [{ before = { enabled = 1 }, after = { enabled = 2 } }]
}

fact "cloudflare-zero-trust-access-ai-controls-mcp-portal-set-later" {
  resource  = "cloudflare_zero_trust_access_ai_controls_mcp_portal"
  attribute = "servers"
  unordered = true
  why       = "The order has no meaning: provider 5.22.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.22.0/internal/services/zero_trust_access_ai_controls_mcp_portal/schema.go"]
}

fact "cloudflare-zero-trust-access-application-set-later" {
  resource  = "cloudflare_zero_trust_access_application"
  attribute = ["allowed_idps", "cors_headers.allowed_headers", "cors_headers.allowed_methods", "cors_headers.allowed_origins", "self_hosted_domains", "tags"]
  unordered = true
  why       = "The order has no meaning: provider 5.18.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/zero_trust_access_application/schema.go"]
}

rule "cloudflare-zero-trust-access-application-not-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_zero_trust_access_application"
  attribute = "skip_app_launcher_login_page"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.40.0") >= 0 && vercmp(provider_version, "4.52.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_access_application.go"]

  examples    = [{ provider_version = "4.40.0", before = { skip_app_launcher_login_page = 1 }, after = { skip_app_launcher_login_page = 2 } }]
  look_alikes = [{ before = { skip_app_launcher_login_page = 1 }, after = { skip_app_launcher_login_page = 2 } }]
}

rule "cloudflare-zero-trust-access-mtls-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_zero_trust_access_mtls_certificate"
  attribute = ["account_id", "certificate", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/zero_trust_access_mtls_certificate/schema.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

fact "cloudflare-zero-trust-access-mtls-certificate-set-later" {
  resource  = "cloudflare_zero_trust_access_mtls_certificate"
  attribute = "associated_hostnames"
  unordered = true
  why       = "The order has no meaning: provider 5.7.1 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.7.1/internal/services/zero_trust_access_mtls_certificate/schema.go"]
}

rule "cloudflare-zero-trust-access-mtls-hostname-settings-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_access_mtls_hostname_settings"
  attribute = "settings"
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/zero_trust_access_mtls_hostname_settings/schema.go"]

  examples    = [{ before = { settings = 1 }, after = { settings = 2 }, replace = ["settings"] }]
  look_alikes = [{ before = { settings = 1 }, after = { settings = 2 } }]
}

fact "cloudflare-zero-trust-access-policy-set-later" {
  resource  = "cloudflare_zero_trust_access_policy"
  attribute = "approval_groups"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/zero_trust_access_policy/schema.go"]
}

rule "cloudflare-zero-trust-access-tag-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudflare_zero_trust_access_tag"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.0.0/internal/services/zero_trust_access_tag/schema.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudflare-zero-trust-device-custom-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_device_custom_profile"
  attribute = ["lan_allow_minutes", "lan_allow_subnet_size"]
  when      = !surely(vercmp(provider_version, "5.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.5.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.5.0/internal/services/zero_trust_device_custom_profile/schema.go"]

  examples    = [{ before = { lan_allow_minutes = 1 }, after = { lan_allow_minutes = 2 }, replace = ["lan_allow_minutes"] }]
  look_alikes = [{ before = { lan_allow_minutes = 1 }, after = { lan_allow_minutes = 2 } }]
}

fact "cloudflare-zero-trust-device-custom-profile-local-domain-fallback-set-later" {
  resource  = "cloudflare_zero_trust_device_custom_profile_local_domain_fallback"
  attribute = "domains"
  unordered = true
  why       = "The order has no meaning: provider 5.13.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.13.0/internal/services/zero_trust_device_custom_profile_local_domain_fallback/schema.go"]
}

rule "cloudflare-zero-trust-device-default-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_device_default_profile"
  attribute = ["allow_mode_switch", "allow_updates", "allowed_to_leave", "auto_connect", "captive_portal", "disable_auto_fallback", "exclude_office_ips", "service_mode_v2", "support_url", "switch_locked", "tunnel_protocol"]
  when      = !surely(vercmp(provider_version, "5.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.1.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.1.0/internal/services/zero_trust_device_default_profile/schema.go"]

  examples    = [{ before = { allow_mode_switch = 1 }, after = { allow_mode_switch = 2 }, replace = ["allow_mode_switch"] }]
  look_alikes = [{ before = { allow_mode_switch = 1 }, after = { allow_mode_switch = 2 } }]
}

rule "cloudflare-zero-trust-device-default-profile-local-domain-fallback-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_device_default_profile_local_domain_fallback"
  attribute = "domains"
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/zero_trust_device_default_profile_local_domain_fallback/schema.go"]

  examples    = [{ before = { domains = 1 }, after = { domains = 2 }, replace = ["domains"] }]
  look_alikes = [{ before = { domains = 1 }, after = { domains = 2 } }]
}

fact "cloudflare-zero-trust-device-default-profile-local-domain-fallback-set-later" {
  resource  = "cloudflare_zero_trust_device_default_profile_local_domain_fallback"
  attribute = "domains"
  unordered = true
  why       = "The order has no meaning: provider 5.18.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.18.0/internal/services/zero_trust_device_default_profile_local_domain_fallback/schema.go"]
}

rule "cloudflare-zero-trust-device-profiles-misdirected" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_zero_trust_device_profiles", "cloudflare_zero_trust_local_fallback_domain", "cloudflare_zero_trust_split_tunnel"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.40.0") < 0 || vercmp(provider_version, "4.52") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/tree/v4.52.8"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

fact "cloudflare-zero-trust-dlp-custom-profile-set-later" {
  resource  = "cloudflare_zero_trust_dlp_custom_profile"
  attribute = ["entries", "shared_entries"]
  unordered = true
  why       = "The order has no meaning: provider 5.13.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.13.0/internal/services/zero_trust_dlp_custom_profile/schema.go"]
}

rule "cloudflare-zero-trust-dlp-predefined-entry-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_dlp_predefined_entry"
  attribute = "profile_id"
  when      = empty(new) && !surely(vercmp(provider_version, "5.12.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.12.0 keeps that value."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.12.0/internal/services/zero_trust_dlp_predefined_entry/schema.go"]

  examples    = [{ before = { profile_id = 1 }, after = { profile_id = null }, replace = ["profile_id"] }]
  look_alikes = [{ before = { profile_id = 1 }, after = { profile_id = 2 }, replace = ["profile_id"] }]
}

rule "cloudflare-zero-trust-dns-location-not-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_zero_trust_dns_location"
  attribute = ["dns_destination_ips_id", "endpoints.doh.enabled", "endpoints.doh.networks", "endpoints.dot.enabled", "endpoints.dot.networks", "endpoints.ipv4.enabled", "endpoints.ipv6.enabled", "endpoints.ipv6.networks"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.51.0") >= 0 && vercmp(provider_version, "4.52.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v4.52.8/internal/sdkv2provider/resource_cloudflare_teams_location.go"]

  examples    = [{ provider_version = "4.51.0", before = { dns_destination_ips_id = 1 }, after = { dns_destination_ips_id = 2 } }]
  look_alikes = [{ before = { dns_destination_ips_id = 1 }, after = { dns_destination_ips_id = 2 } }]
}

rule "cloudflare-zero-trust-gateway-logging-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_gateway_logging"
  attribute = ["redact_pii", "settings_by_rule_type.dns", "settings_by_rule_type.http", "settings_by_rule_type.l4"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/zero_trust_gateway_logging/schema.go"]

  examples    = [{ before = { redact_pii = 1 }, after = { redact_pii = 2 }, replace = ["redact_pii"] }]
  look_alikes = [{ before = { redact_pii = 1 }, after = { redact_pii = 2 } }]
}

fact "cloudflare-zero-trust-list-set-later" {
  resource  = "cloudflare_zero_trust_list"
  attribute = "items"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.9.0/internal/services/zero_trust_list/schema.go"]
}

rule "cloudflare-zero-trust-organization-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_organization"
  attribute = ["allow_authenticate_via_warp", "auth_domain", "auto_redirect_to_identity", "custom_pages", "is_ui_read_only", "login_design", "name", "session_duration", "ui_read_only_toggle_reason", "user_seat_expiration_inactive_time", "warp_auth_session_duration"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/zero_trust_organization/schema.go"]

  examples    = [{ before = { allow_authenticate_via_warp = 1 }, after = { allow_authenticate_via_warp = 2 }, replace = ["allow_authenticate_via_warp"] }]
  look_alikes = [{ before = { allow_authenticate_via_warp = 1 }, after = { allow_authenticate_via_warp = 2 } }]
}

rule "cloudflare-zero-trust-risk-behavior-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zero_trust_risk_behavior"
  attribute = "behaviors"
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/zero_trust_risk_behavior/schema.go"]

  examples    = [{ before = { behaviors = 1 }, after = { behaviors = 2 }, replace = ["behaviors"] }]
  look_alikes = [{ before = { behaviors = 1 }, after = { behaviors = 2 } }]
}

rule "cloudflare-zone-not-sent" {
  kind      = "hidden-impact"
  resource  = "cloudflare_zone"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.15.0") >= 0 && vercmp(provider_version, "3.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v3.4.0/cloudflare/resource_cloudflare_zone.go"]

  examples    = [{ provider_version = "1.15.0", before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "cloudflare-zone-dns-settings-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudflare_zone_dns_settings"
  attribute = ["flatten_all_cnames", "foundation_dns", "internal_dns", "multi_provider", "nameservers", "ns_ttl", "secondary_overrides", "soa", "zone_mode"]
  when      = !surely(vercmp(provider_version, "5.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.3.0 plans an update in place."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/blob/v5.3.0/internal/services/zone_dns_settings/schema.go"]

  examples    = [{ before = { flatten_all_cnames = 1 }, after = { flatten_all_cnames = 2 }, replace = ["flatten_all_cnames"] }]
  look_alikes = [{ before = { flatten_all_cnames = 1 }, after = { flatten_all_cnames = 2 } }]
}
