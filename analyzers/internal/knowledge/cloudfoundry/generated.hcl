# Generated from the source of cloudfoundry-community/terraform-provider-cloudfoundry 0.10.0 to 0.54.0. Do not edit: see ../generate/README.md.

rule "cloudfoundry-evg-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudfoundry_evg"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.10.0") < 0 || vercmp(provider_version, "0.54") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudfoundry-community/terraform-provider-cloudfoundry/blob/v0.54.0/cloudfoundry/resource_cf_evg.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudfoundry-route-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudfoundry_route"
  attribute = "port"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.50.1") < 0 || vercmp(provider_version, "0.54") > 0) && !changed("domain") && !changed("hostname") && !changed("space") && !changed("target")
  title     = "The change to `${attribute}` does not take effect: providers 0.50.1 to 0.54.0 send it only together with a change to `domain` or `hostname` or `space` or `target`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/cloudfoundry-community/terraform-provider-cloudfoundry/blob/v0.54.0/cloudfoundry/resource_cf_route.go"]

  examples    = [{ before = { port = 1 }, after = { port = 2 } }]
  look_alikes = [{ before = { port = 1 } }]
}

rule "cloudfoundry-route-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudfoundry_route"
  attribute = "space"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.15.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.15.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudfoundry-community/terraform-provider-cloudfoundry/blob/v0.15.0/cloudfoundry/resource_cf_route.go"]

  examples    = [{ before = { space = 1 }, after = { space = 2 } }]
  look_alikes = [{ before = { space = 1 } }]
}
