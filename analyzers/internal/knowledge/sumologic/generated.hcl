# Generated from the source of SumoLogic/terraform-provider-sumologic 2.0.1 to 3.2.10. Do not edit: see ../generate/README.md.

rule "sumologic-content-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "sumologic_content"
  attribute = "config"
  when      = !surely(vercmp(provider_version, "2.1.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.1.3 plans an update in place."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v2.1.3/sumologic/resource_sumologic_content.go"]

  examples    = [{ before = { config = 1 }, after = { config = 2 }, replace = ["config"] }]
  look_alikes = [{ before = { config = 1 }, after = { config = 2 } }]
}

rule "sumologic-content-permission-misdirected" {
  kind      = "hidden-impact"
  resource  = "sumologic_content_permission"
  attribute = "content_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.2.10/sumologic/resource_sumologic_permissions.go"]

  examples    = [{ before = { content_id = 1 }, after = { content_id = 2 } }]
  look_alikes = [{ before = { content_id = 1 } }]
}

rule "sumologic-cse-insights-resolution-never-sent" {
  kind      = "hidden-impact"
  resource  = "sumologic_cse_insights_resolution"
  attribute = ["name", "parent"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.11.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.11.0 to 3.2.10 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.2.10/sumologic/resource_sumologic_cse_insights_resolution.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

fact "sumologic-cse-rule-tuning-expression-set-later" {
  resource  = "sumologic_cse_rule_tuning_expression"
  attribute = "rule_ids"
  unordered = true
  why       = "The order has no meaning: provider 2.28.2 keeps this list as a set."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v2.28.2/sumologic/resource_sumologic_cse_rule_tuning_expression.go"]
}

rule "sumologic-cse-tag-schema-never-sent" {
  kind      = "hidden-impact"
  resource  = "sumologic_cse_tag_schema"
  attribute = "key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.27.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.27.0 to 3.2.10 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.2.10/sumologic/resource_sumologic_cse_tag_schema.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

fact "sumologic-dashboard-set-later" {
  resource  = "sumologic_dashboard"
  attribute = "topology_label_map.data"
  unordered = true
  why       = "The order has no meaning: provider 2.13.0 keeps this list as a set."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v2.13.0/sumologic/resource_sumologic_dashboard.go"]
}

rule "sumologic-data-forwarding-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "sumologic_data_forwarding_rule"
  attribute = "index_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.31.4") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.2.10/sumologic/resource_sumologic_data_forwarding_rule.go"]

  examples    = [{ before = { index_id = 1 }, after = { index_id = 2 } }]
  look_alikes = [{ before = { index_id = 1 } }]
}

rule "sumologic-field-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "sumologic_field"
  attribute = "state"
  when      = !surely(vercmp(provider_version, "3.0.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.3 plans an update in place."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.0.3/sumologic/resource_sumologic_field.go"]

  examples    = [{ before = { state = 1 }, after = { state = 2 }, replace = ["state"] }]
  look_alikes = [{ before = { state = 1 }, after = { state = 2 } }]
}

fact "sumologic-role-set-later" {
  resource  = "sumologic_role"
  attribute = "capabilities"
  unordered = true
  why       = "The order has no meaning: provider 2.9.10 keeps this list as a set."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v2.9.10/sumologic/resource_sumologic_role.go"]
}

fact "sumologic-role-v2-set-later" {
  resource  = "sumologic_role_v2"
  attribute = "capabilities"
  unordered = true
  why       = "The order has no meaning: provider 3.1.5 keeps this list as a set."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.1.5/sumologic/resource_sumologic_role_v2.go"]
}

rule "sumologic-scheduled-view-replaced-later" {
  kind      = "hidden-impact"
  resource  = "sumologic_scheduled_view"
  attribute = ["index_name", "start_time"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.8.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.8.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v2.8.0/sumologic/resource_sumologic_scheduled_view.go"]

  examples    = [{ before = { index_name = 1 }, after = { index_name = 2 } }]
  look_alikes = [{ before = { index_name = 1 } }]
}

rule "sumologic-user-refused-lately" {
  kind      = "hidden-impact"
  resource  = "sumologic_user"
  attribute = "email"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.1.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The update of `${attribute}` may fail: providers 3.1.0 to 3.2.10 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v3.2.10/sumologic/resource_sumologic_user.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 } }]
  look_alikes = [{ before = { email = 1 } }]
}

fact "sumologic-user-set-later" {
  resource  = "sumologic_user"
  attribute = "role_ids"
  unordered = true
  why       = "The order has no meaning: provider 2.9.10 keeps this list as a set."
  sources   = ["https://github.com/SumoLogic/terraform-provider-sumologic/blob/v2.9.10/sumologic/resource_sumologic_user.go"]
}
