# Generated from the source of e-breuninger/terraform-provider-netbox 0.0.2 to 5.7.0. Do not edit: see ../generate/README.md.

rule "netbox-available-ip-address-replaced-later" {
  kind      = "hidden-impact"
  resource  = "netbox_available_ip_address"
  attribute = ["ip_range_id", "prefix_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.2.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.2.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/e-breuninger/terraform-provider-netbox/blob/v5.2.1/netbox/resource_netbox_available_ip_address.go"]

  examples    = [{ before = { ip_range_id = 1 }, after = { ip_range_id = 2 } }]
  look_alikes = [{ before = { ip_range_id = 1 } }]
}

rule "netbox-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "netbox_cluster"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.9") >= 0 && vercmp(provider_version, "0.2.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/e-breuninger/terraform-provider-netbox/blob/v0.2.4/netbox/resource_netbox_cluster.go"]

  examples    = [{ provider_version = "0.0.9", before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "netbox-location-not-sent" {
  kind      = "hidden-impact"
  resource  = "netbox_location"
  attribute = "site_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.0.1") >= 0 && vercmp(provider_version, "3.0.10") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/e-breuninger/terraform-provider-netbox/blob/v3.0.10/netbox/resource_netbox_location.go"]

  examples    = [{ provider_version = "2.0.1", before = { site_id = 1 }, after = { site_id = 2 } }]
  look_alikes = [{ before = { site_id = 1 }, after = { site_id = 2 } }]
}

rule "netbox-rack-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "netbox_rack_type"
  attribute = "form_factor"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.10.0") < 0 || vercmp(provider_version, "5.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.10.0 to 5.7.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/e-breuninger/terraform-provider-netbox/blob/v5.7.0/netbox/resource_netbox_rack_type.go"]

  examples    = [{ before = { form_factor = 1 }, after = { form_factor = 2 } }]
  look_alikes = [{ before = { form_factor = 1 } }]
}

rule "netbox-rack-type-not-sent" {
  kind      = "hidden-impact"
  resource  = "netbox_rack_type"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.10.0") >= 0 && vercmp(provider_version, "3.10.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/e-breuninger/terraform-provider-netbox/blob/v3.10.0/netbox/resource_netbox_rack_type.go"]

  examples    = [{ provider_version = "3.10.0", before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}
