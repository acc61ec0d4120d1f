# Generated from the source of opensearch-project/terraform-provider-opensearch 1.0.0 to 2.4.0. Do not edit: see ../generate/README.md.

rule "opensearch-dashboard-object-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opensearch_dashboard_object"
  attribute = "index"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.3.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.3.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opensearch-project/terraform-provider-opensearch/blob/v2.3.0/provider/resource_opensearch_dashboard_object.go"]

  examples    = [{ before = { index = 1 }, after = { index = 2 } }]
  look_alikes = [{ before = { index = 1 } }]
}

rule "opensearch-index-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opensearch_index"
  attribute = "aliases"
  when      = !surely(vercmp(provider_version, "2.3.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.3.1 plans an update in place."
  sources   = ["https://github.com/opensearch-project/terraform-provider-opensearch/blob/v2.3.1/provider/resource_opensearch_index.go"]

  examples    = [{ before = { aliases = 1 }, after = { aliases = 2 }, replace = ["aliases"] }]
  look_alikes = [{ before = { aliases = 1 }, after = { aliases = 2 } }]
}

rule "opensearch-ism-policy-mapping-misdirected" {
  kind      = "hidden-impact"
  resource  = "opensearch_ism_policy_mapping"
  attribute = "policy_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/opensearch-project/terraform-provider-opensearch/blob/v2.4.0/provider/resource_opensearch_ism_policy_mapping.go"]

  examples    = [{ before = { policy_id = 1 }, after = { policy_id = 2 } }]
  look_alikes = [{ before = { policy_id = 1 } }]
}

rule "opensearch-ml-model-never-sent" {
  kind      = "hidden-impact"
  resource  = "opensearch_ml_model"
  attribute = "function_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.4.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.4.0 to 2.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opensearch-project/terraform-provider-opensearch/blob/v2.4.0/provider/resource_opensearch_ml_model.go"]

  examples    = [{ before = { function_name = 1 }, after = { function_name = 2 } }]
  look_alikes = [{ before = { function_name = 1 } }]
}
