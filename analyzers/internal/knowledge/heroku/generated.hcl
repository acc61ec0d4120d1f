# Generated from the source of heroku/terraform-provider-heroku 2.0.1 to 5.3.2. Do not edit: see ../generate/README.md.

rule "heroku-addon-attachment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "heroku_addon_attachment"
  attribute = "namespace"
  when      = empty(new) && !surely(vercmp(provider_version, "4.4.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.4.1 keeps that value."
  sources   = ["https://github.com/heroku/terraform-provider-heroku/blob/v4.4.1/heroku/resource_heroku_addon_attachment.go"]

  examples    = [{ before = { namespace = 1 }, after = { namespace = null }, replace = ["namespace"] }]
  look_alikes = [{ before = { namespace = 1 }, after = { namespace = 2 }, replace = ["namespace"] }]
}

rule "heroku-app-not-sent" {
  kind      = "hidden-impact"
  resource  = "heroku_app"
  attribute = "organization.locked"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.4.0") >= 0 && vercmp(provider_version, "3.0.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/heroku/terraform-provider-heroku/blob/v3.0.0/heroku/resource_heroku_app.go"]

  examples    = [{ provider_version = "2.4.0", before = { organization = [{ locked = 1 }] }, after = { organization = [{ locked = 2 }] } }]
  look_alikes = [{ before = { organization = [{ locked = 1 }] }, after = { organization = [{ locked = 2 }] } }]
}

rule "heroku-app-replaced-later" {
  kind      = "hidden-impact"
  resource  = "heroku_app"
  attribute = ["organization.name", "organization.personal"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.0.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/heroku/terraform-provider-heroku/blob/v3.0.1/heroku/resource_heroku_app.go"]

  examples    = [{ before = { organization = [{ name = 1 }] }, after = { organization = [{ name = 2 }] } }]
  look_alikes = [{ before = { organization = [{ name = 1 }] } }]
}

rule "heroku-app-config-association-misdirected" {
  kind      = "hidden-impact"
  resource  = "heroku_app_config_association"
  attribute = "app_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.1") < 0 || vercmp(provider_version, "5.3") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/heroku/terraform-provider-heroku/blob/v5.3.2/heroku/resource_heroku_app_config_association.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "heroku-space-vpn-connection-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "heroku_space_vpn_connection"
  attribute = "tunnels"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.3") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 5.3.2 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/heroku/terraform-provider-heroku/blob/v5.3.2/heroku/resource_heroku_space_vpn_connection.go"]

  examples    = [{ before = { tunnels = 1 }, after = { tunnels = 2 } }]
  look_alikes = [{ before = { tunnels = 1 } }]
}
