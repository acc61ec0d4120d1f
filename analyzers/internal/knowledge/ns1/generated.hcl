# Generated from the source of ns1-terraform/terraform-provider-ns1 1.5.0 to 2.9.0. Do not edit: see ../generate/README.md.

fact "ns1-apikey-set-later" {
  resource  = ["ns1_apikey", "ns1_team", "ns1_user"]
  attribute = "ip_whitelist"
  unordered = true
  why       = "The order has no meaning: provider 1.12.1 keeps this list as a set."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/tree/v1.12.1"]
}

rule "ns1-dataset-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ns1_dataset"
  attribute = ["datatype.scope", "datatype.type", "export_type", "name", "recipient_emails", "repeat", "timeframe"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.9") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.9.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/blob/v2.9.0/ns1/resource_dataset.go"]

  examples    = [{ before = { datatype = [{ scope = 1 }] }, after = { datatype = [{ scope = 2 }] } }]
  look_alikes = [{ before = { datatype = [{ scope = 1 }] } }]
}

fact "ns1-monitoringjob-set-later" {
  resource  = "ns1_monitoringjob"
  attribute = "regions"
  unordered = true
  why       = "The order has no meaning: provider 1.13.0 keeps this list as a set."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/blob/v1.13.0/ns1/resource_monitoringjob.go"]
}

fact "ns1-notifylist-set-later" {
  resource  = "ns1_notifylist"
  attribute = "notifications"
  unordered = true
  why       = "The order has no meaning: provider 2.2.2 keeps this list as a set."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/blob/v2.2.2/ns1/resource_notifylist.go"]
}

rule "ns1-pulsarjob-misdirected" {
  kind      = "hidden-impact"
  resource  = "ns1_pulsarjob"
  attribute = "app_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.12.1") < 0 || vercmp(provider_version, "2.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/blob/v2.9.0/ns1/resource_pulsar_job.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "ns1-record-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ns1_record"
  attribute = "link"
  when      = !surely(vercmp(provider_version, "1.13.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.13.3 plans an update in place."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/blob/v1.13.3/ns1/resource_record.go"]

  examples    = [{ before = { link = 1 }, after = { link = 2 }, replace = ["link"] }]
  look_alikes = [{ before = { link = 1 }, after = { link = 2 } }]
}

fact "ns1-record-set-later" {
  resource  = "ns1_record"
  attribute = "regions"
  unordered = true
  why       = "The order has no meaning: provider 2.3.0 keeps this list as a set."
  sources   = ["https://github.com/ns1-terraform/terraform-provider-ns1/blob/v2.3.0/ns1/resource_record.go"]
}
