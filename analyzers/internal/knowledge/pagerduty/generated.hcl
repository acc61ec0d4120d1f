# Generated from the source of PagerDuty/terraform-provider-pagerduty 1.3.0 to 3.32.4. Do not edit: see ../generate/README.md.

rule "pagerduty-automation-actions-action-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "pagerduty_automation_actions_action"
  attribute = ["action_classification", "action_data_reference", "description", "name", "runner_id"]
  when      = !surely(vercmp(provider_version, "2.9.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.9.3 plans an update in place."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v2.9.3/pagerduty/resource_pagerduty_automation_actions_action.go"]

  examples    = [{ before = { action_classification = 1 }, after = { action_classification = 2 }, replace = ["action_classification"] }]
  look_alikes = [{ before = { action_classification = 1 }, after = { action_classification = 2 } }]
}

rule "pagerduty-automation-actions-action-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "pagerduty_automation_actions_action"
  attribute = ["creation_time", "modify_time", "runner_type", "type"]
  when      = action == "update" && known(new) && vercmp(provider_version, "2.8.1") >= 0 && vercmp(provider_version, "2.8.1") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v2.8.1/pagerduty/resource_pagerduty_automation_actions_action.go"]

  examples    = [{ provider_version = "2.8.1", before = { creation_time = 1 }, after = { creation_time = 2 } }]
  look_alikes = [{ before = { creation_time = 1 }, after = { creation_time = 2 } }]
}

rule "pagerduty-automation-actions-runner-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "pagerduty_automation_actions_runner"
  attribute = ["description", "name", "runbook_api_key", "runbook_base_uri"]
  when      = !surely(vercmp(provider_version, "2.9.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.9.3 plans an update in place."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v2.9.3/pagerduty/resource_pagerduty_automation_actions_runner.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "pagerduty-incident-workflow-trigger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "pagerduty_incident_workflow_trigger"
  attribute = ["type", "workflow"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.18.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.18.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.18.1/pagerduty/resource_pagerduty_incident_workflow_trigger.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

fact "pagerduty-maintenance-window-set-later" {
  resource  = "pagerduty_maintenance_window"
  attribute = "services"
  unordered = true
  why       = "The order has no meaning: provider 1.4.0 keeps this list as a set."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v1.4.0/pagerduty/resource_pagerduty_maintenance_window.go"]
}

fact "pagerduty-service-custom-field-value-set-later" {
  resource  = "pagerduty_service_custom_field_value"
  attribute = "custom_fields"
  unordered = true
  why       = "The order has no meaning: provider 3.32.1 keeps this list as a set."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.32.1/pagerdutyplugin/resource_pagerduty_service_custom_field_value.go"]
}

rule "pagerduty-service-dependency-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "pagerduty_service_dependency"
  attribute = ["dependency.dependent_service", "dependency.supporting_service"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.8") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.8.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v1.8.0/pagerduty/resource_pagerduty_service_dependency.go"]

  examples    = [{ before = { dependency = [{ dependent_service = 1 }] }, after = { dependency = [{ dependent_service = 2 }] } }]
  look_alikes = [{ before = { dependency = [{ dependent_service = 1 }] } }]
}

rule "pagerduty-service-dependency-dependency-type-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "pagerduty_service_dependency"
  attribute = "dependency.type"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.12") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.12.2 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.12.2/pagerduty/resource_pagerduty_service_dependency.go"]

  examples    = [{ before = { dependency = [{ type = 1 }] }, after = { dependency = [{ type = 2 }] } }]
  look_alikes = [{ before = { dependency = [{ type = 1 }] } }]
}

rule "pagerduty-service-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "pagerduty_service_integration"
  attribute = "service"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.7.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.7.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v1.7.1/pagerduty/resource_pagerduty_service_integration.go"]

  examples    = [{ before = { service = 1 }, after = { service = 2 } }]
  look_alikes = [{ before = { service = 1 } }]
}

rule "pagerduty-slack-connection-misdirected" {
  kind      = "hidden-impact"
  resource  = "pagerduty_slack_connection"
  attribute = "workspace_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.11.0") < 0 || vercmp(provider_version, "3.32") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.32.4/pagerduty/resource_pagerduty_slack_connection.go"]

  examples    = [{ before = { workspace_id = 1 }, after = { workspace_id = 2 } }]
  look_alikes = [{ before = { workspace_id = 1 } }]
}

rule "pagerduty-user-contact-method-misdirected" {
  kind      = "hidden-impact"
  resource  = "pagerduty_user_contact_method"
  attribute = "user_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.3.0") < 0 || vercmp(provider_version, "3.32") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.32.4/pagerdutyplugin/resource_pagerduty_user_contact_method.go"]

  examples    = [{ before = { user_id = 1 }, after = { user_id = 2 } }]
  look_alikes = [{ before = { user_id = 1 } }]
}

rule "pagerduty-user-handoff-notification-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "pagerduty_user_handoff_notification_rule"
  attribute = "user_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.14.4") < 0 || vercmp(provider_version, "3.32") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/blob/v3.32.4/pagerdutyplugin/resource_pagerduty_user_handoff_notification_rule.go"]

  examples    = [{ before = { user_id = 1 }, after = { user_id = 2 } }]
  look_alikes = [{ before = { user_id = 1 } }]
}
