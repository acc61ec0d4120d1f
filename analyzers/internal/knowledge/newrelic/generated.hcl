# Generated from the source of newrelic/terraform-provider-newrelic 0.8.0 to 3.94.0. Do not edit: see ../generate/README.md.

rule "newrelic-account-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_account_management"
  attribute = "region"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.20.0") < 0 || vercmp(provider_version, "3.94") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.20.0 to 3.94.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.94.0/newrelic/resource_newrelic_account_management.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "newrelic-alert-channel-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["newrelic_alert_channel", "newrelic_alert_policy_channel", "newrelic_nrql_drop_rule"]
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.94") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.94.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/tree/v3.94.0"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-alert-channel-config-api-key-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "newrelic_alert_channel"
  attribute = ["config.api_key", "config.auth_password", "config.auth_type", "config.auth_username", "config.base_url", "config.channel", "config.headers", "config.include_json_attachment", "config.key", "config.payload", "config.payload_type", "config.recipients", "config.region", "config.route_key", "config.service_key", "config.tags", "config.teams", "config.url", "config.user_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.12") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.12.2 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v1.12.2/newrelic/resource_newrelic_alert_channel.go"]

  examples    = [{ before = { config = [{ api_key = 1 }] }, after = { config = [{ api_key = 2 }] } }]
  look_alikes = [{ before = { config = [{ api_key = 1 }] } }]
}

fact "newrelic-alert-condition-set-later" {
  resource  = "newrelic_alert_condition"
  attribute = "entities"
  unordered = true
  why       = "The order has no meaning: provider 1.8.0 keeps this list as a set."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v1.8.0/newrelic/resource_newrelic_alert_condition.go"]
}

rule "newrelic-alert-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_alert_policy"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.3.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.3.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.3.0/newrelic/resource_newrelic_alert_policy.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

fact "newrelic-alert-policy-channel-set-later" {
  resource  = "newrelic_alert_policy_channel"
  attribute = "channel_ids"
  unordered = true
  why       = "The order has no meaning: provider 2.21.0 keeps this list as a set."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v2.21.0/newrelic/resource_newrelic_alert_policy_channel.go"]
}

rule "newrelic-browser-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_browser_application"
  attribute = ["account_id", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.20.0") < 0 || vercmp(provider_version, "3.94") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.20.0 to 3.94.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.94.0/newrelic/resource_newrelic_agent_application_browser.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-browser-application-not-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_browser_application"
  attribute = "loader_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.20.0") >= 0 && vercmp(provider_version, "3.61.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.61.0/newrelic/resource_newrelic_agent_application_browser.go"]

  examples    = [{ provider_version = "3.20.0", before = { loader_type = 1 }, after = { loader_type = 2 } }]
  look_alikes = [{ before = { loader_type = 1 }, after = { loader_type = 2 } }]
}

rule "newrelic-cloud-aws-govcloud-link-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_cloud_aws_govcloud_link_account"
  attribute = ["account_id", "metric_collection_mode"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.57.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.57.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.57.0/newrelic/resource_newrelic_cloud_aws_govcloud_link_account.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-cloud-aws-integrations-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["newrelic_cloud_aws_integrations", "newrelic_cloud_azure_integrations", "newrelic_cloud_gcp_integrations"]
  attribute = "linked_account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.27.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.27.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/tree/v3.27.4"]

  examples    = [{ before = { linked_account_id = 1 }, after = { linked_account_id = 2 } }]
  look_alikes = [{ before = { linked_account_id = 1 } }]
}

rule "newrelic-cloud-aws-link-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_cloud_aws_link_account"
  attribute = ["account_id", "arn", "metric_collection_mode"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.27.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.27.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.27.4/newrelic/resource_newrelic_cloud_aws_link_account.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-cloud-azure-link-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_cloud_azure_link_account"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.27.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.27.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.27.4/newrelic/resource_newrelic_cloud_azure_link_account.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-cloud-azure-link-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "newrelic_cloud_azure_link_account"
  attribute = ["application_id", "client_secret", "subscription_id", "tenant_id"]
  when      = !surely(vercmp(provider_version, "3.52.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.52.0 plans an update in place."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.52.0/newrelic/resource_newrelic_cloud_azure_link_account.go"]

  examples    = [{ before = { application_id = 1 }, after = { application_id = 2 }, replace = ["application_id"] }]
  look_alikes = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
}

rule "newrelic-cloud-azure-link-account-not-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_cloud_azure_link_account"
  attribute = ["application_id", "client_secret", "subscription_id", "tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.41.2") >= 0 && vercmp(provider_version, "3.27.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.27.1/newrelic/resource_newrelic_cloud_azure_link_account.go"]

  examples    = [{ provider_version = "2.41.2", before = { application_id = 1 }, after = { application_id = 2 } }]
  look_alikes = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
}

rule "newrelic-cloud-gcp-link-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_cloud_gcp_link_account"
  attribute = ["account_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.27.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.27.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.27.4/newrelic/resource_newrelic_cloud_gcp_link_account.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-entity-tags-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_entity_tags"
  attribute = "guid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.43.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.43.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v2.43.4/newrelic/resource_newrelic_entity_tags.go"]

  examples    = [{ before = { guid = 1 }, after = { guid = 2 } }]
  look_alikes = [{ before = { guid = 1 } }]
}

rule "newrelic-events-to-metrics-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_events_to_metrics_rule"
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.6.0") < 0 || vercmp(provider_version, "3.94") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.6.0 to 3.94.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.94.0/newrelic/resource_newrelic_events_to_metrics_rule.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-fleet-configuration-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "newrelic_fleet_configuration"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.90") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.90.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.90.0/newrelic/resource_newrelic_fleet_configuration.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "newrelic-notification-channel-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["newrelic_notification_channel", "newrelic_notification_destination"]
  attribute = "name"
  when      = !surely(vercmp(provider_version, "3.0.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.2 plans an update in place."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/tree/v3.0.2"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

fact "newrelic-nrql-alert-condition-set-later" {
  resource  = "newrelic_nrql_alert_condition"
  attribute = "term"
  unordered = true
  why       = "The order has no meaning: provider 1.16.0 keeps this list as a set."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v1.16.0/newrelic/resource_newrelic_nrql_alert_condition.go"]
}

rule "newrelic-nrql-alert-condition-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_nrql_alert_condition"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.43.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.43.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v2.43.4/newrelic/resource_newrelic_nrql_alert_condition.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "newrelic-one-dashboard-not-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_one_dashboard"
  attribute = ["page.widget_bar.filter_current_dashboard", "page.widget_pie.filter_current_dashboard", "page.widget_table.filter_current_dashboard"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.38.0") >= 0 && vercmp(provider_version, "2.38.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v2.38.0/newrelic/resource_newrelic_one_dashboard.go"]

  examples    = [{ provider_version = "2.38.0", before = { page = [{ widget_bar = [{ filter_current_dashboard = 1 }] }] }, after = { page = [{ widget_bar = [{ filter_current_dashboard = 2 }] }] } }]
  look_alikes = [{ before = { page = [{ widget_bar = [{ filter_current_dashboard = 1 }] }] }, after = { page = [{ widget_bar = [{ filter_current_dashboard = 2 }] }] } }]
}

rule "newrelic-service-level-replaced-later" {
  kind      = "hidden-impact"
  resource  = "newrelic_service_level"
  attribute = ["events.account_id", "guid"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.48.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.48.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v2.48.1/newrelic/resource_newrelic_service_level.go"]

  examples    = [{ before = { events = [{ account_id = 1 }] }, after = { events = [{ account_id = 2 }] } }]
  look_alikes = [{ before = { events = [{ account_id = 1 }] } }]
}

rule "newrelic-synthetics-broken-links-monitor-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["newrelic_synthetics_broken_links_monitor", "newrelic_synthetics_private_location", "newrelic_synthetics_script_monitor", "newrelic_synthetics_secure_credential", "newrelic_synthetics_step_monitor"]
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.28.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.28.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/tree/v3.28.1"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "newrelic-workflow-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "newrelic_workflow"
  attribute = "account_id"
  when      = empty(new) && !surely(vercmp(provider_version, "3.6.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.6.1 keeps that value."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.6.1/newrelic/resource_newrelic_workflow.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = null }, replace = ["account_id"] }]
  look_alikes = [{ before = { account_id = 1 }, after = { account_id = 2 }, replace = ["account_id"] }]
}

rule "newrelic-workload-never-sent" {
  kind      = "hidden-impact"
  resource  = "newrelic_workload"
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.16.0") < 0 || vercmp(provider_version, "3.94") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.16.0 to 3.94.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/newrelic/terraform-provider-newrelic/blob/v3.94.0/newrelic/resource_newrelic_workload.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}
