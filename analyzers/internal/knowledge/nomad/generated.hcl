# Generated from the source of hashicorp/terraform-provider-nomad 1.4.1 to 2.6.1. Do not edit: see ../generate/README.md.

rule "nomad-csi-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "nomad_csi_volume"
  attribute = ["capacity_max", "capacity_min"]
  when      = !surely(vercmp(provider_version, "2.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-nomad/blob/v2.1.0/nomad/resource_csi_volume.go"]

  examples    = [{ before = { capacity_max = 1 }, after = { capacity_max = 2 }, replace = ["capacity_max"] }]
  look_alikes = [{ before = { capacity_max = 1 }, after = { capacity_max = 2 } }]
}

rule "nomad-external-volume-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["nomad_external_volume", "nomad_volume"]
  attribute = "topology_request"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-nomad/tree/v2.0.0"]

  examples    = [{ before = { topology_request = 1 }, after = { topology_request = 2 } }]
  look_alikes = [{ before = { topology_request = 1 } }]
}
