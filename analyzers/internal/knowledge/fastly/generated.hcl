# Generated from the source of fastly/terraform-provider-fastly 0.6.1 to 9.5.1. Do not edit: see ../generate/README.md.

rule "fastly-compute-acl-entries-misdirected" {
  kind      = "hidden-impact"
  resource  = "fastly_compute_acl_entries"
  attribute = "compute_acl_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.3.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_compute_acl_entries.go"]

  examples    = [{ before = { compute_acl_id = 1 }, after = { compute_acl_id = 2 } }]
  look_alikes = [{ before = { compute_acl_id = 1 } }]
}

rule "fastly-configstore-entries-misdirected" {
  kind      = "hidden-impact"
  resource  = "fastly_configstore_entries"
  attribute = "store_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.2.2") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_configstore_entries.go"]

  examples    = [{ before = { store_id = 1 }, after = { store_id = 2 } }]
  look_alikes = [{ before = { store_id = 1 } }]
}

rule "fastly-dns-zone-never-sent" {
  kind      = "hidden-impact"
  resource  = "fastly_dns_zone"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "9.3.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 9.3.0 to 9.5.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_dns_zone.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "fastly-domain-service-link-misdirected" {
  kind      = "hidden-impact"
  resource  = "fastly_domain_service_link"
  attribute = "domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.7.1") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_domain_service_link.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "fastly-domain-v1-service-link-misdirected" {
  kind      = "hidden-impact"
  resource  = "fastly_domain_v1_service_link"
  attribute = "domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.3.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_domain_service_link.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "fastly-ngwaf-account-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = ["fastly_ngwaf_account_rule", "fastly_ngwaf_workspace_rule"]
  attribute = ["action.allow_interactive", "action.deception_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "8.3.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 8.3.0 to 9.5.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/tree/v9.5.1"]

  examples    = [{ before = { action = [{ allow_interactive = 1 }] }, after = { action = [{ allow_interactive = 2 }] } }]
  look_alikes = [{ before = { action = [{ allow_interactive = 1 }] } }]
}

rule "fastly-ngwaf-alert-datadog-integration-never-sent" {
  kind      = "hidden-impact"
  resource  = ["fastly_ngwaf_alert_datadog_integration", "fastly_ngwaf_alert_jira_integration", "fastly_ngwaf_alert_mailing_list_integration", "fastly_ngwaf_alert_microsoft_teams_integration", "fastly_ngwaf_alert_opsgenie_integration", "fastly_ngwaf_alert_pagerduty_integration", "fastly_ngwaf_alert_slack_integration", "fastly_ngwaf_alert_webhook_integration"]
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "8.0.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 8.0.0 to 9.5.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/tree/v9.5.1"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "fastly-ngwaf-alert-datadog-integration-misdirected" {
  kind      = "hidden-impact"
  resource  = ["fastly_ngwaf_alert_datadog_integration", "fastly_ngwaf_alert_jira_integration", "fastly_ngwaf_alert_mailing_list_integration", "fastly_ngwaf_alert_microsoft_teams_integration", "fastly_ngwaf_alert_opsgenie_integration", "fastly_ngwaf_alert_pagerduty_integration", "fastly_ngwaf_alert_slack_integration", "fastly_ngwaf_alert_webhook_integration", "fastly_ngwaf_redaction", "fastly_ngwaf_thresholds", "fastly_ngwaf_workspace_list", "fastly_ngwaf_workspace_rule", "fastly_ngwaf_workspace_signal"]
  attribute = "workspace_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.0.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/tree/v9.5.1"]

  examples    = [{ before = { workspace_id = 1 }, after = { workspace_id = 2 } }]
  look_alikes = [{ before = { workspace_id = 1 } }]
}

rule "fastly-ngwaf-virtual-patches-misdirected" {
  kind      = "hidden-impact"
  resource  = "fastly_ngwaf_virtual_patches"
  attribute = ["virtual_patch_id", "workspace_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.0.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_ngwaf_virtualpatches.go"]

  examples    = [{ before = { virtual_patch_id = 1 }, after = { virtual_patch_id = 2 } }]
  look_alikes = [{ before = { virtual_patch_id = 1 } }]
}

rule "fastly-service-dynamic-snippet-content-misdirected" {
  kind      = "hidden-impact"
  resource  = "fastly_service_dynamic_snippet_content"
  attribute = ["service_id", "snippet_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.0.0") < 0 || vercmp(provider_version, "9.5") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/fastly/terraform-provider-fastly/blob/v9.5.1/fastly/resource_fastly_service_dynamic_snippet_content.go"]

  examples    = [{ before = { service_id = 1 }, after = { service_id = 2 } }]
  look_alikes = [{ before = { service_id = 1 } }]
}
