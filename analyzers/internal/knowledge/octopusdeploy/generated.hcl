# Generated from the source of OctopusDeployLabs/terraform-provider-octopusdeploy 0.2.0 to 0.43.3. Do not edit: see ../generate/README.md.

rule "octopusdeploy-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "octopusdeploy_account"
  attribute = "account_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.7.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.7.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/OctopusDeployLabs/terraform-provider-octopusdeploy/blob/v0.7.5/octopusdeploy/resource_account.go"]

  examples    = [{ before = { account_type = 1 }, after = { account_type = 2 } }]
  look_alikes = [{ before = { account_type = 1 } }]
}

rule "octopusdeploy-aws-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["octopusdeploy_aws_account", "octopusdeploy_azure_cloud_service_deployment_target", "octopusdeploy_azure_service_fabric_cluster_deployment_target", "octopusdeploy_azure_service_principal", "octopusdeploy_azure_subscription_account", "octopusdeploy_azure_web_app_deployment_target", "octopusdeploy_channel", "octopusdeploy_cloud_region_deployment_target", "octopusdeploy_deployment_process", "octopusdeploy_dynamic_worker_pool", "octopusdeploy_gcp_account", "octopusdeploy_kubernetes_cluster_deployment_target", "octopusdeploy_listening_tentacle_deployment_target", "octopusdeploy_machine_policy", "octopusdeploy_offline_package_drop_deployment_target", "octopusdeploy_polling_tentacle_deployment_target", "octopusdeploy_runbook_process", "octopusdeploy_ssh_connection_deployment_target", "octopusdeploy_ssh_key_account", "octopusdeploy_static_worker_pool", "octopusdeploy_token_account"]
  attribute = "space_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.13.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.13.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/OctopusDeployLabs/terraform-provider-octopusdeploy/tree/v0.13.2"]

  examples    = [{ before = { space_id = 1 }, after = { space_id = 2 } }]
  look_alikes = [{ before = { space_id = 1 } }]
}

fact "octopusdeploy-team-set-later" {
  resource  = "octopusdeploy_team"
  attribute = "users"
  unordered = true
  why       = "The order has no meaning: provider 0.7.68 keeps this list as a set."
  sources   = ["https://github.com/OctopusDeployLabs/terraform-provider-octopusdeploy/blob/v0.7.68/octopusdeploy/resource_team.go"]
}

rule "octopusdeploy-tenant-common-variable-misdirected" {
  kind      = "hidden-impact"
  resource  = "octopusdeploy_tenant_common_variable"
  attribute = ["library_variable_set_id", "tenant_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.7.46") < 0 || vercmp(provider_version, "0.43") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/OctopusDeployLabs/terraform-provider-octopusdeploy/blob/v0.43.3/octopusdeploy_framework/resource_tenant_common_variable.go"]

  examples    = [{ before = { library_variable_set_id = 1 }, after = { library_variable_set_id = 2 } }]
  look_alikes = [{ before = { library_variable_set_id = 1 } }]
}

rule "octopusdeploy-tenant-common-variable-template-id-misdirected" {
  kind      = "hidden-impact"
  resource  = "octopusdeploy_tenant_common_variable"
  attribute = "template_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.7.55") < 0 || vercmp(provider_version, "0.43") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/OctopusDeployLabs/terraform-provider-octopusdeploy/blob/v0.43.3/octopusdeploy_framework/resource_tenant_common_variable.go"]

  examples    = [{ before = { template_id = 1 }, after = { template_id = 2 } }]
  look_alikes = [{ before = { template_id = 1 } }]
}

fact "octopusdeploy-user-role-set-later" {
  resource  = "octopusdeploy_user_role"
  attribute = "granted_space_permissions"
  unordered = true
  why       = "The order has no meaning: provider 0.41.0 keeps this list as a set."
  sources   = ["https://github.com/OctopusDeployLabs/terraform-provider-octopusdeploy/blob/v0.41.0/octopusdeploy/resource_user_role.go"]
}
