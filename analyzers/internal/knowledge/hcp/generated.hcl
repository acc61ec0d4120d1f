# Generated from the source of hashicorp/terraform-provider-hcp 0.1.0 to 0.114.0. Do not edit: see ../generate/README.md.

rule "hcp-boundary-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "hcp_boundary_cluster"
  attribute = "tier"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.67.0") < 0 || vercmp(provider_version, "0.114") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.67.0 to 0.114.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.114.0/internal/providersdkv2/resource_boundary_cluster.go"]

  examples    = [{ before = { tier = 1 }, after = { tier = 2 } }]
  look_alikes = [{ before = { tier = 1 } }]
}

rule "hcp-consul-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "hcp_consul_cluster"
  attribute = "size"
  when      = !surely(vercmp(provider_version, "0.14.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.14.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.14.0/internal/provider/resource_consul_cluster.go"]

  examples    = [{ before = { size = 1 }, after = { size = 2 }, replace = ["size"] }]
  look_alikes = [{ before = { size = 1 }, after = { size = 2 } }]
}

rule "hcp-hvn-peering-connection-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["hcp_hvn_peering_connection", "hcp_hvn_route"]
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.114") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.114.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/tree/v0.114.0"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "hcp-log-streaming-destination-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "hcp_log_streaming_destination"
  attribute = ["cloudwatch.external_id", "cloudwatch.log_group_name", "cloudwatch.region", "cloudwatch.role_arn", "name", "splunk_cloud"]
  when      = !surely(vercmp(provider_version, "0.87.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.87.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.87.1/internal/provider/logstreaming/resource_hcp_log_streaming_destination.go"]

  examples    = [{ before = { cloudwatch = [{ external_id = 1 }] }, after = { cloudwatch = [{ external_id = 2 }] }, replace = ["cloudwatch.external_id"] }]
  look_alikes = [{ before = { cloudwatch = [{ external_id = 1 }] }, after = { cloudwatch = [{ external_id = 2 }] } }]
}

rule "hcp-vault-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "hcp_vault_cluster"
  attribute = ["public_endpoint", "tier"]
  when      = !surely(vercmp(provider_version, "0.21.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.21.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.21.1/internal/provider/resource_vault_cluster.go"]

  examples    = [{ before = { public_endpoint = 1 }, after = { public_endpoint = 2 }, replace = ["public_endpoint"] }]
  look_alikes = [{ before = { public_endpoint = 1 }, after = { public_endpoint = 2 } }]
}

rule "hcp-vault-secrets-app-replaced-later" {
  kind      = "hidden-impact"
  resource  = "hcp_vault_secrets_app"
  attribute = "app_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.99.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.99.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.99.0/internal/provider/vaultsecrets/resource_vault_secrets_app.go"]

  examples    = [{ before = { app_name = 1 }, after = { app_name = 2 } }]
  look_alikes = [{ before = { app_name = 1 } }]
}

rule "hcp-vault-secrets-secret-replaced-later" {
  kind      = "hidden-impact"
  resource  = "hcp_vault_secrets_secret"
  attribute = ["app_name", "secret_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.104.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.104.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.104.0/internal/provider/vaultsecrets/resource_vault_secrets_secret.go"]

  examples    = [{ before = { app_name = 1 }, after = { app_name = 2 } }]
  look_alikes = [{ before = { app_name = 1 } }]
}

rule "hcp-waypoint-add-on-never-sent" {
  kind      = "hidden-impact"
  resource  = "hcp_waypoint_add_on"
  attribute = "add_on_input_variables"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.94.1") < 0 || vercmp(provider_version, "0.114") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.94.1 to 0.114.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.114.0/internal/provider/waypoint/resource_waypoint_add_on.go"]

  examples    = [{ before = { add_on_input_variables = 1 }, after = { add_on_input_variables = 2 } }]
  look_alikes = [{ before = { add_on_input_variables = 1 } }]
}

rule "hcp-waypoint-add-on-application-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "hcp_waypoint_add_on"
  attribute = ["application_id", "definition_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.87.1") < 0 || vercmp(provider_version, "0.114") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.87.1 to 0.114.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.114.0/internal/provider/waypoint/resource_waypoint_add_on.go"]

  examples    = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
  look_alikes = [{ before = { application_id = 1 } }]
}

rule "hcp-waypoint-add-on-definition-never-sent" {
  kind      = "hidden-impact"
  resource  = "hcp_waypoint_add_on_definition"
  attribute = "terraform_no_code_module_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.102.0") < 0 || vercmp(provider_version, "0.114") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.102.0 to 0.114.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.114.0/internal/provider/waypoint/resource_waypoint_add_on_definition.go"]

  examples    = [{ before = { terraform_no_code_module_id = 1 }, after = { terraform_no_code_module_id = 2 } }]
  look_alikes = [{ before = { terraform_no_code_module_id = 1 } }]
}

rule "hcp-waypoint-agent-group-misdirected" {
  kind      = "hidden-impact"
  resource  = "hcp_waypoint_agent_group"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.109.0") < 0 || vercmp(provider_version, "0.114") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.114.0/internal/provider/waypoint/resource_waypoint_agent_group.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "hcp-waypoint-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "hcp_waypoint_application"
  attribute = ["application_input_variables", "template_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.93.0") < 0 || vercmp(provider_version, "0.114") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.93.0 to 0.114.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-hcp/blob/v0.114.0/internal/provider/waypoint/resource_waypoint_application.go"]

  examples    = [{ before = { application_input_variables = 1 }, after = { application_input_variables = 2 } }]
  look_alikes = [{ before = { application_input_variables = 1 } }]
}
