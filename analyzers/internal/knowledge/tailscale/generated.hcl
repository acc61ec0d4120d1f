# Generated from the source of tailscale/terraform-provider-tailscale 0.0.1 to 0.29.2. Do not edit: see ../generate/README.md.

rule "tailscale-device-authorization-not-sent" {
  kind      = "hidden-impact"
  resource  = "tailscale_device_authorization"
  attribute = "authorized"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.9.0") >= 0 && vercmp(provider_version, "0.28.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/tailscale/terraform-provider-tailscale/blob/v0.28.0/tailscale/resource_device_authorization.go"]

  examples    = [{ provider_version = "0.9.0", before = { authorized = 1 }, after = { authorized = 2 } }]
  look_alikes = [{ before = { authorized = 1 }, after = { authorized = 2 } }]
}

rule "tailscale-device-subnet-routes-replaced-later" {
  kind      = "hidden-impact"
  resource  = "tailscale_device_subnet_routes"
  attribute = "device_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.22.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.22.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/tailscale/terraform-provider-tailscale/blob/v0.22.0/tailscale/resource_device_subnet_routes.go"]

  examples    = [{ before = { device_id = 1 }, after = { device_id = 2 } }]
  look_alikes = [{ before = { device_id = 1 } }]
}

fact "tailscale-device-subnet-routes-set-later" {
  resource  = "tailscale_device_subnet_routes"
  attribute = "routes"
  unordered = true
  why       = "The order has no meaning: provider 0.6.0 keeps this list as a set."
  sources   = ["https://github.com/tailscale/terraform-provider-tailscale/blob/v0.6.0/tailscale/resource_device_subnet_routes.go"]
}

rule "tailscale-dns-split-nameservers-replaced-later" {
  kind      = "hidden-impact"
  resource  = "tailscale_dns_split_nameservers"
  attribute = "domain"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.17.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.17.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/tailscale/terraform-provider-tailscale/blob/v0.17.1/tailscale/resource_dns_split_nameservers.go"]

  examples    = [{ before = { domain = 1 }, after = { domain = 2 } }]
  look_alikes = [{ before = { domain = 1 } }]
}

rule "tailscale-oauth-client-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tailscale_oauth_client"
  attribute = ["description", "scopes", "tags"]
  when      = !surely(vercmp(provider_version, "0.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.25.0 plans an update in place."
  sources   = ["https://github.com/tailscale/terraform-provider-tailscale/blob/v0.25.0/tailscale/resource_oauth_client.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "tailscale-tailnet-key-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tailscale_tailnet_key"
  attribute = "expiry"
  when      = empty(new) && !surely(vercmp(provider_version, "0.21.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.21.1 keeps that value."
  sources   = ["https://github.com/tailscale/terraform-provider-tailscale/blob/v0.21.1/tailscale/resource_tailnet_key.go"]

  examples    = [{ before = { expiry = 1 }, after = { expiry = null }, replace = ["expiry"] }]
  look_alikes = [{ before = { expiry = 1 }, after = { expiry = 2 }, replace = ["expiry"] }]
}
