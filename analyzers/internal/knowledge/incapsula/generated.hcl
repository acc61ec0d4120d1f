# Generated from the source of imperva/terraform-provider-incapsula 2.1.0 to 3.39.0. Do not edit: see ../generate/README.md.

rule "incapsula-abp-websites-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_abp_websites"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.20.0") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_abp_websites.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "incapsula-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "incapsula_account"
  attribute = ["account_name", "email"]
  when      = !surely(vercmp(provider_version, "3.20.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.20.0 plans an update in place."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.20.0/incapsula/resource_account.go"]

  examples    = [{ before = { account_name = 1 }, after = { account_name = 2 }, replace = ["account_name"] }]
  look_alikes = [{ before = { account_name = 1 }, after = { account_name = 2 } }]
}

rule "incapsula-account-not-sent" {
  kind      = "hidden-impact"
  resource  = "incapsula_account"
  attribute = "account_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.6.2") >= 0 && vercmp(provider_version, "2.7.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v2.7.3/incapsula/resource_account.go"]

  examples    = [{ provider_version = "2.6.2", before = { account_name = 1 }, after = { account_name = 2 } }]
  look_alikes = [{ before = { account_name = 1 }, after = { account_name = 2 } }]
}

rule "incapsula-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_account"
  attribute = ["logs_account_id", "parent_id", "user_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v2.7.5/incapsula/resource_account.go"]

  examples    = [{ before = { logs_account_id = 1 }, after = { logs_account_id = 2 } }]
  look_alikes = [{ before = { logs_account_id = 1 } }]
}

rule "incapsula-account-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "incapsula_account"
  attribute = "user_name"
  when      = empty(new) && !surely(vercmp(provider_version, "3.14.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.14.1 keeps that value."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.14.1/incapsula/resource_account.go"]

  examples    = [{ before = { user_name = 1 }, after = { user_name = null }, replace = ["user_name"] }]
  look_alikes = [{ before = { user_name = 1 }, after = { user_name = 2 }, replace = ["user_name"] }]
}

rule "incapsula-account-ssl-settings-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_account_ssl_settings"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.8.5") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_account_ssl_settings.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "incapsula-api-client-never-sent" {
  kind      = "hidden-impact"
  resource  = "incapsula_api_client"
  attribute = "user_email"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.37.1") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.37.1 to 3.39.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_api_client.go"]

  examples    = [{ before = { user_email = 1 }, after = { user_email = 2 } }]
  look_alikes = [{ before = { user_email = 1 } }]
}

rule "incapsula-api-security-api-config-not-sent" {
  kind      = "hidden-impact"
  resource  = "incapsula_api_security_api_config"
  attribute = "base_path"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.1.0") >= 0 && vercmp(provider_version, "3.20.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.20.6/incapsula/resource_api_security_api_config.go"]

  examples    = [{ provider_version = "3.1.0", before = { base_path = 1 }, after = { base_path = 2 } }]
  look_alikes = [{ before = { base_path = 1 }, after = { base_path = 2 } }]
}

rule "incapsula-api-security-endpoint-config-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_api_security_endpoint_config"
  attribute = ["method", "path"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.1.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.1.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.1.1/incapsula/resource_api_security_endpoint_config.go"]

  examples    = [{ before = { method = 1 }, after = { method = 2 } }]
  look_alikes = [{ before = { method = 1 } }]
}

rule "incapsula-api-security-site-config-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_api_security_site_config"
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.1.0") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_api_security_site_config.go"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-ato-site-allowlist-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_ato_site_allowlist"
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.20.0") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_ato_site_allowlist.go"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-cache-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["incapsula_cache_rule", "incapsula_custom_certificate"]
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/tree/v2.7.5"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-cloud-origin-domain-refused-lately" {
  kind      = "hidden-impact"
  resource  = "incapsula_cloud_origin_domain"
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.39.0") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update of `${attribute}` may fail: providers 3.39.0 to 3.39.0 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_cloud_origin_domain.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "incapsula-cloud-origin-domain-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_cloud_origin_domain"
  attribute = ["port", "region"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.39.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.39.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_cloud_origin_domain.go"]

  examples    = [{ before = { port = 1 }, after = { port = 2 } }]
  look_alikes = [{ before = { port = 1 } }]
}

rule "incapsula-custom-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "incapsula_custom_certificate"
  attribute = ["certificate", "passphrase", "private_key"]
  when      = !surely(vercmp(provider_version, "3.2.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.2.2 plans an update in place."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.2.2/incapsula/resource_certificate.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 }, replace = ["certificate"] }]
  look_alikes = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
}

rule "incapsula-data-center-refused-lately" {
  kind      = "hidden-impact"
  resource  = "incapsula_data_center"
  attribute = ["is_content", "is_enabled", "name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.7.5") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update of `${attribute}` may fail: providers 2.7.5 to 3.39.0 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_data_center.go"]

  examples    = [{ before = { is_content = 1 }, after = { is_content = 2 } }]
  look_alikes = [{ before = { is_content = 1 } }]
}

rule "incapsula-data-center-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_data_center"
  attribute = ["server_address", "site_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v2.7.5/incapsula/resource_data_center.go"]

  examples    = [{ before = { server_address = 1 }, after = { server_address = 2 } }]
  look_alikes = [{ before = { server_address = 1 } }]
}

rule "incapsula-data-center-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["incapsula_data_center_server", "incapsula_incap_rule"]
  attribute = ["dc_id", "site_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/tree/v2.7.5"]

  examples    = [{ before = { dc_id = 1 }, after = { dc_id = 2 } }]
  look_alikes = [{ before = { dc_id = 1 } }]
}

rule "incapsula-domain-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "incapsula_domain"
  attribute = "domain"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.39") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.39.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_domain.go"]

  examples    = [{ before = { domain = 1 }, after = { domain = 2 } }]
  look_alikes = [{ before = { domain = 1 } }]
}

rule "incapsula-managed-certificate-settings-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_managed_certificate_settings"
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.25.5") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_managed_certificate.go"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-mtls-client-to-imperva-ca-certificate-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "incapsula_mtls_client_to_imperva_ca_certificate"
  attribute = ["account_id", "certificate", "certificate_name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.39") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.39.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_mtls_client_to_imperva_certificate.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "incapsula-mtls-client-to-imperva-ca-certificate-site-association-misdirected" {
  kind      = "hidden-impact"
  resource  = ["incapsula_mtls_client_to_imperva_ca_certificate_site_association", "incapsula_mtls_imperva_to_origin_certificate_site_association"]
  attribute = "certificate_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.10.2") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/tree/v3.39.0"]

  examples    = [{ before = { certificate_id = 1 }, after = { certificate_id = 2 } }]
  look_alikes = [{ before = { certificate_id = 1 } }]
}

rule "incapsula-mtls-client-to-imperva-ca-certificate-site-settings-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_mtls_client_to_imperva_ca_certificate_site_settings"
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.10.2") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_mtls_client_to_imperva_certificate_site_settings.go"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-origin-pop-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_origin_pop"
  attribute = "dc_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v2.7.5/incapsula/resource_origin_pop.go"]

  examples    = [{ before = { dc_id = 1 }, after = { dc_id = 2 } }]
  look_alikes = [{ before = { dc_id = 1 } }]
}

rule "incapsula-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["incapsula_policy", "incapsula_site"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/tree/v2.7.5"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "incapsula-policy-asset-association-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_policy_asset_association"
  attribute = ["asset_id", "asset_type", "policy_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v2.7.5/incapsula/resource_policy_asset_association.go"]

  examples    = [{ before = { asset_id = 1 }, after = { asset_id = 2 } }]
  look_alikes = [{ before = { asset_id = 1 } }]
}

rule "incapsula-security-rule-exception-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["incapsula_security_rule_exception", "incapsula_waf_security_rule"]
  attribute = ["rule_id", "site_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/tree/v2.7.5"]

  examples    = [{ before = { rule_id = 1 }, after = { rule_id = 2 } }]
  look_alikes = [{ before = { rule_id = 1 } }]
}

rule "incapsula-short-renewal-cycle-misdirected" {
  kind      = "hidden-impact"
  resource  = "incapsula_short_renewal_cycle"
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.34.0") < 0 || vercmp(provider_version, "3.39") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.39.0/incapsula/resource_short_renewal_cycle.go"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-site-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "incapsula_site"
  attribute = ["log_level", "logs_account_id", "naked_domain_san", "wildcard_san"]
  when      = !surely(vercmp(provider_version, "3.5.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.5.1 plans an update in place."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.5.1/incapsula/resource_site.go"]

  examples    = [{ before = { log_level = 1 }, after = { log_level = 2 }, replace = ["log_level"] }]
  look_alikes = [{ before = { log_level = 1 }, after = { log_level = 2 } }]
}

rule "incapsula-site-not-sent" {
  kind      = "hidden-impact"
  resource  = "incapsula_site"
  attribute = ["naked_domain_san", "wildcard_san"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.0.0") >= 0 && vercmp(provider_version, "3.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.4.0/incapsula/resource_site.go"]

  examples    = [{ provider_version = "3.0.0", before = { naked_domain_san = 1 }, after = { naked_domain_san = 2 } }]
  look_alikes = [{ before = { naked_domain_san = 1 }, after = { naked_domain_san = 2 } }]
}

rule "incapsula-site-domain-configuration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "incapsula_site_domain_configuration"
  attribute = "site_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.23.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.23.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.23.1/incapsula/resource_site_domain_configuration.go"]

  examples    = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 } }]
}

rule "incapsula-subaccount-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "incapsula_subaccount"
  attribute = "ref_id"
  when      = !surely(vercmp(provider_version, "3.10.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.10.2 plans an update in place."
  sources   = ["https://github.com/imperva/terraform-provider-incapsula/blob/v3.10.2/incapsula/resource_subaccount.go"]

  examples    = [{ before = { ref_id = 1 }, after = { ref_id = 2 }, replace = ["ref_id"] }]
  look_alikes = [{ before = { ref_id = 1 }, after = { ref_id = 2 } }]
}
