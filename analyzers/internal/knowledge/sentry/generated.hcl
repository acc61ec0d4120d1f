# Generated from the source of jianyuan/terraform-provider-sentry 0.5.2 to 0.15.4. Do not edit: see ../generate/README.md.

rule "sentry-all-projects-spike-protection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "sentry_all_projects_spike_protection"
  attribute = "projects"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.14.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.14.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/jianyuan/terraform-provider-sentry/blob/v0.14.3/internal/provider/resource_all_projects_spike_protection.go"]

  examples    = [{ before = { projects = 1 }, after = { projects = 2 } }]
  look_alikes = [{ before = { projects = 1 } }]
}

rule "sentry-integration-opsgenie-misdirected" {
  kind      = "hidden-impact"
  resource  = ["sentry_integration_opsgenie", "sentry_integration_pagerduty"]
  attribute = "integration_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.13.0") < 0 || vercmp(provider_version, "0.15") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/jianyuan/terraform-provider-sentry/tree/v0.15.4"]

  examples    = [{ before = { integration_id = 1 }, after = { integration_id = 2 } }]
  look_alikes = [{ before = { integration_id = 1 } }]
}

rule "sentry-organization-never-sent" {
  kind      = "hidden-impact"
  resource  = "sentry_organization"
  attribute = "agree_terms"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.2") < 0 || vercmp(provider_version, "0.15") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.2 to 0.15.4 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/jianyuan/terraform-provider-sentry/blob/v0.15.4/sentry/resource_sentry_organization.go"]

  examples    = [{ before = { agree_terms = 1 }, after = { agree_terms = 2 } }]
  look_alikes = [{ before = { agree_terms = 1 } }]
}

rule "sentry-plugin-never-sent" {
  kind      = "hidden-impact"
  resource  = "sentry_plugin"
  attribute = "plugin"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.2") < 0 || vercmp(provider_version, "0.15") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.2 to 0.15.4 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/jianyuan/terraform-provider-sentry/blob/v0.15.4/sentry/resource_sentry_project_plugin.go"]

  examples    = [{ before = { plugin = 1 }, after = { plugin = 2 } }]
  look_alikes = [{ before = { plugin = 1 } }]
}

rule "sentry-project-inbound-data-filter-replaced-later" {
  kind      = "hidden-impact"
  resource  = "sentry_project_inbound_data_filter"
  attribute = "filter_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.14.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.14.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/jianyuan/terraform-provider-sentry/blob/v0.14.3/internal/provider/resource_project_inbound_data_filter.go"]

  examples    = [{ before = { filter_id = 1 }, after = { filter_id = 2 } }]
  look_alikes = [{ before = { filter_id = 1 } }]
}

fact "sentry-project-inbound-data-filter-set-later" {
  resource  = "sentry_project_inbound_data_filter"
  attribute = "subfilters"
  unordered = true
  why       = "The order has no meaning: provider 0.13.0 keeps this list as a set."
  sources   = ["https://github.com/jianyuan/terraform-provider-sentry/blob/v0.13.0/internal/provider/resource_project_inbound_data_filter.go"]
}
