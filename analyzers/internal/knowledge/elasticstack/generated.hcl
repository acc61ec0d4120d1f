# Generated from the source of elastic/terraform-provider-elasticstack 0.1.0 to 0.16.3. Do not edit: see ../generate/README.md.

rule "elasticstack-fleet-output-not-sent" {
  kind      = "hidden-impact"
  resource  = "elasticstack_fleet_output"
  attribute = "ca_trusted_fingerprint"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.9.0") >= 0 && vercmp(provider_version, "0.11.7") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/elastic/terraform-provider-elasticstack/blob/v0.11.7/internal/fleet/output_resource.go"]

  examples    = [{ provider_version = "0.9.0", before = { ca_trusted_fingerprint = 1 }, after = { ca_trusted_fingerprint = 2 } }]
  look_alikes = [{ before = { ca_trusted_fingerprint = 1 }, after = { ca_trusted_fingerprint = 2 } }]
}

rule "elasticstack-kibana-data-view-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "elasticstack_kibana_data_view"
  attribute = "data_view.namespaces"
  when      = !surely(vercmp(provider_version, "0.14.5") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.14.5 plans an update in place."
  sources   = ["https://github.com/elastic/terraform-provider-elasticstack/blob/v0.14.5/internal/kibana/dataview/schema.go"]

  examples    = [{ before = { data_view = [{ namespaces = 1 }] }, after = { data_view = [{ namespaces = 2 }] }, replace = ["data_view.namespaces"] }]
  look_alikes = [{ before = { data_view = [{ namespaces = 1 }] }, after = { data_view = [{ namespaces = 2 }] } }]
}
