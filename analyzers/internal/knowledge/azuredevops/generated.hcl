# Generated from the source of microsoft/terraform-provider-azuredevops 0.0.1 to 1.16.0. Do not edit: see ../generate/README.md.

rule "azuredevops-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azuredevops_group"
  attribute = "display_name"
  when      = !surely(vercmp(provider_version, "0.1.4") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.1.4 plans an update in place."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v0.1.4/azuredevops/internal/service/graph/resource_group.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "azuredevops-resource-authorization-misdirected" {
  kind      = "hidden-impact"
  resource  = "azuredevops_resource_authorization"
  attribute = "resource_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.1.0") < 0 || vercmp(provider_version, "1.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v1.16.0/azuredevops/internal/service/build/resource_resource_authorization.go"]

  examples    = [{ before = { resource_id = 1 }, after = { resource_id = 2 } }]
  look_alikes = [{ before = { resource_id = 1 } }]
}

rule "azuredevops-securityrole-assignment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "azuredevops_securityrole_assignment"
  attribute = ["identity_id", "resource_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.16.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.16.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v1.16.0/azuredevops/internal/service/securityroles/resource_securityrole_assignment.go"]

  examples    = [{ before = { identity_id = 1 }, after = { identity_id = 2 } }]
  look_alikes = [{ before = { identity_id = 1 } }]
}

rule "azuredevops-serviceendpoint-argocd-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["azuredevops_serviceendpoint_argocd", "azuredevops_serviceendpoint_artifactory", "azuredevops_serviceendpoint_aws", "azuredevops_serviceendpoint_azurecr", "azuredevops_serviceendpoint_azuredevops", "azuredevops_serviceendpoint_azurerm", "azuredevops_serviceendpoint_bitbucket", "azuredevops_serviceendpoint_dockerregistry", "azuredevops_serviceendpoint_externaltfs", "azuredevops_serviceendpoint_gcp_terraform", "azuredevops_serviceendpoint_generic", "azuredevops_serviceendpoint_generic_git", "azuredevops_serviceendpoint_github", "azuredevops_serviceendpoint_github_enterprise", "azuredevops_serviceendpoint_incomingwebhook", "azuredevops_serviceendpoint_jenkins", "azuredevops_serviceendpoint_jfrog_artifactory_v2", "azuredevops_serviceendpoint_jfrog_distribution_v2", "azuredevops_serviceendpoint_jfrog_platform_v2", "azuredevops_serviceendpoint_jfrog_xray_v2", "azuredevops_serviceendpoint_kubernetes", "azuredevops_serviceendpoint_maven", "azuredevops_serviceendpoint_nexus", "azuredevops_serviceendpoint_npm", "azuredevops_serviceendpoint_nuget", "azuredevops_serviceendpoint_octopusdeploy", "azuredevops_serviceendpoint_runpipeline", "azuredevops_serviceendpoint_servicefabric", "azuredevops_serviceendpoint_sonarcloud", "azuredevops_serviceendpoint_sonarqube", "azuredevops_serviceendpoint_ssh"]
  attribute = "service_endpoint_name"
  when      = !surely(vercmp(provider_version, "1.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.5.0 plans an update in place."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/tree/v1.5.0"]

  examples    = [{ before = { service_endpoint_name = 1 }, after = { service_endpoint_name = 2 }, replace = ["service_endpoint_name"] }]
  look_alikes = [{ before = { service_endpoint_name = 1 }, after = { service_endpoint_name = 2 } }]
}

rule "azuredevops-wiki-never-sent" {
  kind      = "hidden-impact"
  resource  = "azuredevops_wiki"
  attribute = ["mapped_path", "repository_id", "version"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "1.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.0 to 1.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v1.16.0/azuredevops/internal/service/wiki/resource_wiki.go"]

  examples    = [{ before = { mapped_path = 1 }, after = { mapped_path = 2 } }]
  look_alikes = [{ before = { mapped_path = 1 } }]
}

rule "azuredevops-wiki-page-misdirected" {
  kind      = "hidden-impact"
  resource  = "azuredevops_wiki_page"
  attribute = ["project_id", "wiki_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.4.0") < 0 || vercmp(provider_version, "1.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v1.16.0/azuredevops/internal/service/wiki/resource_wiki_page.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "azuredevops-workitemtracking-field-never-sent" {
  kind      = "hidden-impact"
  resource  = "azuredevops_workitemtracking_field"
  attribute = "is_picklist_suggested"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.15.0") < 0 || vercmp(provider_version, "1.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.15.0 to 1.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v1.16.0/azuredevops/internal/service/workitemtracking/resource_field.go"]

  examples    = [{ before = { is_picklist_suggested = 1 }, after = { is_picklist_suggested = 2 } }]
  look_alikes = [{ before = { is_picklist_suggested = 1 } }]
}

rule "azuredevops-workitemtrackingprocess-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "azuredevops_workitemtrackingprocess_group"
  attribute = "control"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.13.0") < 0 || vercmp(provider_version, "1.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.13.0 to 1.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/v1.16.0/azuredevops/internal/service/workitemtrackingprocess/resource_group.go"]

  examples    = [{ before = { control = 1 }, after = { control = 2 } }]
  look_alikes = [{ before = { control = 1 } }]
}
