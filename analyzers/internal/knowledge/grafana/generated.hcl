# Generated from the source of grafana/terraform-provider-grafana 1.5.0 to 4.45.1. Do not edit: see ../generate/README.md.

rule "grafana-annotation-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["grafana_annotation", "grafana_message_template", "grafana_playlist", "grafana_scim_config"]
  attribute = "org_id"
  when      = empty(new) && !surely(vercmp(provider_version, "4.29.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.29.0 keeps that value."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/tree/v4.29.0"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = null }, replace = ["org_id"] }]
  look_alikes = [{ before = { org_id = 1 }, after = { org_id = 2 }, replace = ["org_id"] }]
}

rule "grafana-cloud-stack-service-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "grafana_cloud_stack_service_account"
  attribute = ["is_disabled", "role"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.14.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.14.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v2.14.3/internal/resources/cloud/resource_cloud_stack_service_account.go"]

  examples    = [{ before = { is_disabled = 1 }, after = { is_disabled = 2 } }]
  look_alikes = [{ before = { is_disabled = 1 } }]
}

rule "grafana-contact-point-replaced-later" {
  kind      = "hidden-impact"
  resource  = "grafana_contact_point"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v2.10.0/internal/resources/grafana/resource_alerting_contact_point.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "grafana-dashboard-permission-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["grafana_dashboard_permission", "grafana_dashboard_public", "grafana_folder_permission", "grafana_report", "grafana_service_account", "grafana_team"]
  attribute = "org_id"
  when      = empty(new) && !surely(vercmp(provider_version, "4.35.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.35.0 keeps that value."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/tree/v4.35.0"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = null }, replace = ["org_id"] }]
  look_alikes = [{ before = { org_id = 1 }, after = { org_id = 2 }, replace = ["org_id"] }]
}

rule "grafana-dashboard-public-replaced-later" {
  kind      = "hidden-impact"
  resource  = "grafana_dashboard_public"
  attribute = "dashboard_uid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.35.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.35.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v4.35.0/internal/resources/grafana/resource_dashboard_public.go"]

  examples    = [{ before = { dashboard_uid = 1 }, after = { dashboard_uid = 2 } }]
  look_alikes = [{ before = { dashboard_uid = 1 } }]
}

rule "grafana-folder-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "grafana_folder"
  attribute = ["parent_folder_uid", "title"]
  when      = !surely(vercmp(provider_version, "4.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.1.0 plans an update in place."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v4.1.0/internal/resources/grafana/resource_folder.go"]

  examples    = [{ before = { parent_folder_uid = 1 }, after = { parent_folder_uid = 2 }, replace = ["parent_folder_uid"] }]
  look_alikes = [{ before = { parent_folder_uid = 1 }, after = { parent_folder_uid = 2 } }]
}

rule "grafana-folder-replaced-later" {
  kind      = "hidden-impact"
  resource  = "grafana_folder"
  attribute = "uid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.7.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v2.7.0/internal/resources/grafana/resource_folder.go"]

  examples    = [{ before = { uid = 1 }, after = { uid = 2 } }]
  look_alikes = [{ before = { uid = 1 } }]
}

rule "grafana-k6-installation-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "grafana_k6_installation"
  attribute = ["cloud_access_policy_token", "grafana_sa_token"]
  when      = !surely(vercmp(provider_version, "4.45.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.45.1 plans an update in place."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/cloud/resource_k6_installation.go"]

  examples    = [{ before = { cloud_access_policy_token = 1 }, after = { cloud_access_policy_token = 2 }, replace = ["cloud_access_policy_token"] }]
  look_alikes = [{ before = { cloud_access_policy_token = 1 }, after = { cloud_access_policy_token = 2 } }]
}

rule "grafana-k6-load-test-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["grafana_k6_load_test", "grafana_k6_project_allowed_load_zones", "grafana_k6_project_limits"]
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.25.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.25.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/tree/v4.25.0"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "grafana-library-panel-never-sent" {
  kind      = "hidden-impact"
  resource  = "grafana_library_panel"
  attribute = "uid"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.7.0") < 0 || vercmp(provider_version, "4.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.7.0 to 4.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v4.45.1/internal/resources/grafana/resource_library_panel.go"]

  examples    = [{ before = { uid = 1 }, after = { uid = 2 } }]
  look_alikes = [{ before = { uid = 1 } }]
}

fact "grafana-organization-set-later" {
  resource  = "grafana_organization"
  attribute = ["admins", "editors", "viewers"]
  unordered = true
  why       = "The order has no meaning: provider 1.7.0 keeps this list as a set."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v1.7.0/grafana/resource_organization.go"]
}

rule "grafana-service-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "grafana_service_account"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "2.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.4.0 plans an update in place."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v2.4.0/internal/resources/grafana/resource_service_account.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "grafana-slo-replaced-later" {
  kind      = "hidden-impact"
  resource  = "grafana_slo"
  attribute = "uuid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.35.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.35.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v4.35.0/internal/resources/slo/resource_slo.go"]

  examples    = [{ before = { uuid = 1 }, after = { uuid = 2 } }]
  look_alikes = [{ before = { uuid = 1 } }]
}

fact "grafana-team-set-later" {
  resource  = "grafana_team"
  attribute = "members"
  unordered = true
  why       = "The order has no meaning: provider 1.20.1 keeps this list as a set."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/v1.20.1/grafana/resource_team.go"]
}
