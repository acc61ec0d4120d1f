# Generated from the source of splunk/terraform-provider-splunk 1.0.0 to 1.5.1. Do not edit: see ../generate/README.md.

rule "splunk-apps-local-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["splunk_apps_local", "splunk_configs_conf", "splunk_data_ui_views", "splunk_generic_acl", "splunk_indexes", "splunk_inputs_http_event_collector", "splunk_inputs_monitor", "splunk_inputs_script", "splunk_inputs_tcp_cooked", "splunk_inputs_tcp_raw", "splunk_inputs_tcp_splunk_tcp_token", "splunk_inputs_udp", "splunk_outputs_tcp_default", "splunk_outputs_tcp_group", "splunk_outputs_tcp_server", "splunk_outputs_tcp_syslog", "splunk_saved_searches", "splunk_sh_indexes_manager"]
  attribute = "acl.sharing"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.4.28") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.4.28 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/splunk/terraform-provider-splunk/tree/v1.4.28"]

  examples    = [{ before = { acl = [{ sharing = 1 }] }, after = { acl = [{ sharing = 2 }] } }]
  look_alikes = [{ before = { acl = [{ sharing = 1 }] } }]
}

fact "splunk-authorization-roles-set-later" {
  resource  = "splunk_authorization_roles"
  attribute = "capabilities"
  unordered = true
  why       = "The order has no meaning: provider 1.4.10 keeps this list as a set."
  sources   = ["https://github.com/splunk/terraform-provider-splunk/blob/v1.4.10/splunk/resource_splunk_authorization_roles.go"]
}

rule "splunk-outputs-tcp-default-never-sent" {
  kind      = "hidden-impact"
  resource  = "splunk_outputs_tcp_default"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 1.5.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/splunk/terraform-provider-splunk/blob/v1.5.1/splunk/resource_splunk_outputs_tcp_default.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "splunk-saved-event-types-never-sent" {
  kind      = "hidden-impact"
  resource  = "splunk_saved_event_types"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 1.5.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/splunk/terraform-provider-splunk/blob/v1.5.1/splunk/resource_splunk_saved_event_types.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}
