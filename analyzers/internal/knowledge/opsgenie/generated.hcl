# Generated from the source of opsgenie/terraform-provider-opsgenie 0.2.3 to 0.6.40. Do not edit: see ../generate/README.md.

fact "opsgenie-alert-policy-set-later" {
  resource  = "opsgenie_alert_policy"
  attribute = ["filter.conditions", "responders", "time_restriction.restrictions"]
  unordered = true
  why       = "The order has no meaning: provider 0.6.30 keeps this list as a set."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.30/opsgenie/resource_opsgenie_alert_policy.go"]
}

rule "opsgenie-api-integration-not-sent" {
  kind      = "hidden-impact"
  resource  = "opsgenie_api_integration"
  attribute = "allow_write_access"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.3.4") >= 0 && vercmp(provider_version, "0.3.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.3.4/opsgenie/resource_opsgenie_api_integration.go"]

  examples    = [{ provider_version = "0.3.4", before = { allow_write_access = 1 }, after = { allow_write_access = 2 } }]
  look_alikes = [{ before = { allow_write_access = 1 }, after = { allow_write_access = 2 } }]
}

rule "opsgenie-api-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opsgenie_api_integration"
  attribute = "owner_team_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.6.29") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.6.29 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.29/opsgenie/resource_opsgenie_api_integration.go"]

  examples    = [{ before = { owner_team_id = 1 }, after = { owner_team_id = 2 } }]
  look_alikes = [{ before = { owner_team_id = 1 } }]
}

rule "opsgenie-email-integration-never-sent" {
  kind      = "hidden-impact"
  resource  = "opsgenie_email_integration"
  attribute = "owner_team_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.3.1") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.3.1 to 0.6.40 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_email_integration.go"]

  examples    = [{ before = { owner_team_id = 1 }, after = { owner_team_id = 2 } }]
  look_alikes = [{ before = { owner_team_id = 1 } }]
}

fact "opsgenie-integration-action-set-later" {
  resource  = "opsgenie_integration_action"
  attribute = ["acknowledge.filter.conditions", "add_note.filter.conditions", "close.filter.conditions", "create.filter.conditions", "create.tags", "ignore.filter.conditions"]
  unordered = true
  why       = "The order has no meaning: provider 0.6.37 keeps this list as a set."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.37/opsgenie/resource_opsgenie_integration_action.go"]
}

fact "opsgenie-notification-policy-set-later" {
  resource  = "opsgenie_notification_policy"
  attribute = ["filter.conditions", "time_restriction.restrictions"]
  unordered = true
  why       = "The order has no meaning: provider 0.6.34 keeps this list as a set."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.34/opsgenie/resource_opsgenie_notification_policy.go"]
}

rule "opsgenie-notification-policy-misdirected" {
  kind      = "hidden-impact"
  resource  = "opsgenie_notification_policy"
  attribute = "team_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.8") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_notification_policy.go"]

  examples    = [{ before = { team_id = 1 }, after = { team_id = 2 } }]
  look_alikes = [{ before = { team_id = 1 } }]
}

fact "opsgenie-notification-rule-set-later" {
  resource  = "opsgenie_notification_rule"
  attribute = ["steps", "time_restriction.restrictions"]
  unordered = true
  why       = "The order has no meaning: provider 0.6.34 keeps this list as a set."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.34/opsgenie/resource_opsgenie_notification_rule.go"]
}

rule "opsgenie-schedule-rotation-misdirected" {
  kind      = "hidden-impact"
  resource  = "opsgenie_schedule_rotation"
  attribute = "schedule_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.3") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_schedule_rotation.go"]

  examples    = [{ before = { schedule_id = 1 }, after = { schedule_id = 2 } }]
  look_alikes = [{ before = { schedule_id = 1 } }]
}

fact "opsgenie-schedule-rotation-set-later" {
  resource  = ["opsgenie_schedule_rotation", "opsgenie_team_routing_rule"]
  attribute = "time_restriction.restrictions"
  unordered = true
  why       = "The order has no meaning: provider 0.6.34 keeps this list as a set."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/tree/v0.6.34"]
}

rule "opsgenie-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "opsgenie_service"
  attribute = "team_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.4.1") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.4.1 to 0.6.40 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_service.go"]

  examples    = [{ before = { team_id = 1 }, after = { team_id = 2 } }]
  look_alikes = [{ before = { team_id = 1 } }]
}

fact "opsgenie-service-incident-rule-set-later" {
  resource  = "opsgenie_service_incident_rule"
  attribute = ["incident_rule.conditions", "incident_rule.incident_properties.tags"]
  unordered = true
  why       = "The order has no meaning: provider 0.6.20 keeps this list as a set."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.20/opsgenie/resource_opsgenie_service_incident_rule.go"]
}

rule "opsgenie-service-incident-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "opsgenie_service_incident_rule"
  attribute = "service_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.4.1") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_service_incident_rule.go"]

  examples    = [{ before = { service_id = 1 }, after = { service_id = 2 } }]
  look_alikes = [{ before = { service_id = 1 } }]
}

rule "opsgenie-team-routing-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "opsgenie_team_routing_rule"
  attribute = "team_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.6") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_team_routing_rule.go"]

  examples    = [{ before = { team_id = 1 }, after = { team_id = 2 } }]
  look_alikes = [{ before = { team_id = 1 } }]
}

rule "opsgenie-user-contact-never-sent" {
  kind      = "hidden-impact"
  resource  = "opsgenie_user_contact"
  attribute = "method"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.2.3") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.2.3 to 0.6.40 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opsgenie/terraform-provider-opsgenie/blob/v0.6.40/opsgenie/resource_opsgenie_user_contact.go"]

  examples    = [{ before = { method = 1 }, after = { method = 2 } }]
  look_alikes = [{ before = { method = 1 } }]
}
