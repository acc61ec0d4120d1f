# Generated from the source of vmware/terraform-provider-vra 0.1.1 to 0.17.3. Do not edit: see ../generate/README.md.

rule "vra-block-device-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "vra_block_device"
  attribute = "capacity_in_gb"
  when      = action == "update" && known(new) && vercmp(provider_version, "0.1.1") >= 0 && vercmp(provider_version, "0.1.4") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.1.4/vra/resource_block_device.go"]

  examples    = [{ provider_version = "0.1.1", before = { capacity_in_gb = 1 }, after = { capacity_in_gb = 2 } }]
  look_alikes = [{ before = { capacity_in_gb = 1 }, after = { capacity_in_gb = 2 } }]
}

rule "vra-block-device-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_block_device"
  attribute = ["custom_properties", "deployment_id", "description", "project_id", "tags"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.7") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.7 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_block_device.go"]

  examples    = [{ before = { custom_properties = 1 }, after = { custom_properties = 2 } }]
  look_alikes = [{ before = { custom_properties = 1 } }]
}

rule "vra-block-device-snapshot-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "vra_block_device_snapshot"
  attribute = ["block_device_id", "description"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.17") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.17.3 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_block_device_snapshot.go"]

  examples    = [{ before = { block_device_id = 1 }, after = { block_device_id = 2 } }]
  look_alikes = [{ before = { block_device_id = 1 } }]
}

rule "vra-blueprint-version-misdirected" {
  kind      = "hidden-impact"
  resource  = "vra_blueprint_version"
  attribute = "blueprint_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.2") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_blueprint_version.go"]

  examples    = [{ before = { blueprint_id = 1 }, after = { blueprint_id = 2 } }]
  look_alikes = [{ before = { blueprint_id = 1 } }]
}

rule "vra-blueprint-version-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_blueprint_version"
  attribute = ["change_log", "description"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.2.2") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.2.2 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_blueprint_version.go"]

  examples    = [{ before = { change_log = 1 }, after = { change_log = 2 } }]
  look_alikes = [{ before = { change_log = 1 } }]
}

rule "vra-cloud-account-aws-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_aws"
  attribute = ["access_key", "name", "secret_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.1") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.1 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_aws.go"]

  examples    = [{ before = { access_key = 1 }, after = { access_key = 2 } }]
  look_alikes = [{ before = { access_key = 1 } }]
}

fact "vra-cloud-account-aws-set-later" {
  resource  = ["vra_cloud_account_aws", "vra_cloud_account_azure", "vra_cloud_account_gcp", "vra_cloud_account_vmc"]
  attribute = "regions"
  unordered = true
  why       = "The order has no meaning: provider 0.4.1 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-vra/tree/v0.4.1"]
}

rule "vra-cloud-account-azure-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_azure"
  attribute = ["application_id", "application_key", "name", "subscription_id", "tenant_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.1") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.1 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_azure.go"]

  examples    = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
  look_alikes = [{ before = { application_id = 1 } }]
}

rule "vra-cloud-account-gcp-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_gcp"
  attribute = ["client_email", "name", "private_key", "private_key_id", "project_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.1") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.1 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_gcp.go"]

  examples    = [{ before = { client_email = 1 }, after = { client_email = 2 } }]
  look_alikes = [{ before = { client_email = 1 } }]
}

rule "vra-cloud-account-nsxt-not-sent" {
  kind      = "hidden-impact"
  resource  = ["vra_cloud_account_nsxt", "vra_cloud_account_nsxv"]
  attribute = ["dc_id", "hostname", "name", "password", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.1") >= 0 && vercmp(provider_version, "0.8.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/tree/v0.8.8"]

  examples    = [{ provider_version = "0.1.1", before = { dc_id = 1 }, after = { dc_id = 2 } }]
  look_alikes = [{ before = { dc_id = 1 }, after = { dc_id = 2 } }]
}

rule "vra-cloud-account-nsxt-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_nsxt"
  attribute = "manager_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.3.3") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.3.3 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_nsxt.go"]

  examples    = [{ before = { manager_mode = 1 }, after = { manager_mode = 2 } }]
  look_alikes = [{ before = { manager_mode = 1 } }]
}

rule "vra-cloud-account-nsxv-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_nsxv"
  attribute = ["description", "tags"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.9.0") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.9.0 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_nsxv.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "vra-cloud-account-vmc-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_vmc"
  attribute = ["dc_id", "nsx_hostname", "sddc_name", "vcenter_hostname", "vcenter_password", "vcenter_username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.1") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.1 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_vmc.go"]

  examples    = [{ before = { dc_id = 1 }, after = { dc_id = 2 } }]
  look_alikes = [{ before = { dc_id = 1 } }]
}

rule "vra-cloud-account-vmc-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_vmc"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.1") >= 0 && vercmp(provider_version, "0.8.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.8.8/vra/resource_cloud_account_vmc.go"]

  examples    = [{ provider_version = "0.1.1", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "vra-cloud-account-vsphere-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_vsphere"
  attribute = "associated_cloud_account_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.9") >= 0 && vercmp(provider_version, "0.8.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.8.8/vra/resource_cloud_account_vsphere.go"]

  examples    = [{ provider_version = "0.1.9", before = { associated_cloud_account_ids = 1 }, after = { associated_cloud_account_ids = 2 } }]
  look_alikes = [{ before = { associated_cloud_account_ids = 1 }, after = { associated_cloud_account_ids = 2 } }]
}

fact "vra-cloud-account-vsphere-set-later" {
  resource  = "vra_cloud_account_vsphere"
  attribute = ["associated_cloud_account_ids", "regions"]
  unordered = true
  why       = "The order has no meaning: provider 0.4.1 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.4.1/vra/resource_cloud_account_vsphere.go"]
}

rule "vra-cloud-account-vsphere-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_vsphere"
  attribute = "dc_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_cloud_account_vsphere.go"]

  examples    = [{ before = { dc_id = 1 }, after = { dc_id = 2 } }]
  look_alikes = [{ before = { dc_id = 1 } }]
}

rule "vra-cloud-account-vsphere-hostname-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_cloud_account_vsphere"
  attribute = ["hostname", "name", "password", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.1") >= 0 && vercmp(provider_version, "0.8.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.8.8/vra/resource_cloud_account_vsphere.go"]

  examples    = [{ provider_version = "0.1.1", before = { hostname = 1 }, after = { hostname = 2 } }]
  look_alikes = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
}

rule "vra-content-sharing-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vra_content_sharing_policy"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.14.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.14.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.14.0/vra/resource_content_sharing_policy.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "vra-deployment-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_deployment"
  attribute = ["blueprint_id", "blueprint_version"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.4") >= 0 && vercmp(provider_version, "0.2.3") <= 0 && !changed("inputs")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `inputs`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.2.3/vra/resource_deployment.go"]

  examples    = [{ provider_version = "0.1.4", before = { blueprint_id = 1 }, after = { blueprint_id = 2 } }]
  look_alikes = [{ before = { blueprint_id = 1 }, after = { blueprint_id = 2 } }]
}

rule "vra-deployment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vra_deployment"
  attribute = ["catalog_item_id", "catalog_item_version"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.2.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.2.4/vra/resource_deployment.go"]

  examples    = [{ before = { catalog_item_id = 1 }, after = { catalog_item_id = 2 } }]
  look_alikes = [{ before = { catalog_item_id = 1 } }]
}

rule "vra-deployment-inputs-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_deployment"
  attribute = "inputs"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.4") >= 0 && vercmp(provider_version, "0.1.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.1.4/vra/resource_deployment.go"]

  examples    = [{ provider_version = "0.1.4", before = { inputs = 1 }, after = { inputs = 2 } }]
  look_alikes = [{ before = { inputs = 1 }, after = { inputs = 2 } }]
}

rule "vra-deployment-project-id-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_deployment"
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.4") >= 0 && vercmp(provider_version, "0.2.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.2.3/vra/resource_deployment.go"]

  examples    = [{ provider_version = "0.1.4", before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
}

rule "vra-flavor-profile-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_flavor_profile"
  attribute = "region_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.4") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.4 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_flavor_profile.go"]

  examples    = [{ before = { region_id = 1 }, after = { region_id = 2 } }]
  look_alikes = [{ before = { region_id = 1 } }]
}

rule "vra-image-profile-refused-lately" {
  kind      = "hidden-impact"
  resource  = "vra_image_profile"
  attribute = "region_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.3.2") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The update of `${attribute}` may fail: providers 0.3.2 to 0.17.3 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_image_profile.go"]

  examples    = [{ before = { region_id = 1 }, after = { region_id = 2 } }]
  look_alikes = [{ before = { region_id = 1 } }]
}

rule "vra-integration-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_integration"
  attribute = ["integration_type", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_integration.go"]

  examples    = [{ before = { integration_type = 1 }, after = { integration_type = 2 } }]
  look_alikes = [{ before = { integration_type = 1 } }]
}

rule "vra-load-balancer-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "vra_load_balancer"
  attribute = ["custom_properties", "deployment_id", "description", "internet_facing", "name", "nics", "project_id", "routes", "tags", "targets"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.17") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.17.3 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_load_balancer.go"]

  examples    = [{ before = { custom_properties = 1 }, after = { custom_properties = 2 } }]
  look_alikes = [{ before = { custom_properties = 1 } }]
}

rule "vra-machine-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_machine"
  attribute = ["custom_properties", "project_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.1") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.1 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_machine.go"]

  examples    = [{ before = { custom_properties = 1 }, after = { custom_properties = 2 } }]
  look_alikes = [{ before = { custom_properties = 1 } }]
}

rule "vra-machine-deployment-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_machine"
  attribute = "deployment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.7") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.7 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_machine.go"]

  examples    = [{ before = { deployment_id = 1 }, after = { deployment_id = 2 } }]
  look_alikes = [{ before = { deployment_id = 1 } }]
}

rule "vra-machine-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vra_machine"
  attribute = ["image", "image_ref"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.1.7") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.1.7 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.1.7/vra/resource_machine.go"]

  examples    = [{ before = { image = 1 }, after = { image = 2 } }]
  look_alikes = [{ before = { image = 1 } }]
}

rule "vra-network-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "vra_network"
  attribute = ["constraints", "custom_properties", "deployment_id", "description", "name", "outbound_access", "project_id", "tags"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.17") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.17.3 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_network.go"]

  examples    = [{ before = { constraints = 1 }, after = { constraints = 2 } }]
  look_alikes = [{ before = { constraints = 1 } }]
}

rule "vra-network-ip-range-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_network_ip_range"
  attribute = "fabric_network_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.8.1") >= 0 && vercmp(provider_version, "0.8.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.8.4/vra/resource_network_ip_range.go"]

  examples    = [{ provider_version = "0.8.1", before = { fabric_network_ids = 1 }, after = { fabric_network_ids = 2 } }]
  look_alikes = [{ before = { fabric_network_ids = 1 }, after = { fabric_network_ids = 2 } }]
}

fact "vra-network-profile-set-later" {
  resource  = "vra_network_profile"
  attribute = ["fabric_network_ids", "security_group_ids"]
  unordered = true
  why       = "The order has no meaning: provider 0.4.1 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.4.1/vra/resource_network_profile.go"]
}

rule "vra-project-not-sent" {
  kind      = "hidden-impact"
  resource  = "vra_project"
  attribute = "constraints"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.3.1") >= 0 && vercmp(provider_version, "0.3.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.3.1/vra/resource_project.go"]

  examples    = [{ provider_version = "0.3.1", before = { constraints = 1 }, after = { constraints = 2 } }]
  look_alikes = [{ before = { constraints = 1 }, after = { constraints = 2 } }]
}

rule "vra-storage-profile-vsphere-never-sent" {
  kind      = "hidden-impact"
  resource  = "vra_storage_profile_vsphere"
  attribute = "disk_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.3.3") < 0 || vercmp(provider_version, "0.17") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.3.3 to 0.17.3 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.17.3/vra/resource_storage_profile_vsphere.go"]

  examples    = [{ before = { disk_type = 1 }, after = { disk_type = 2 } }]
  look_alikes = [{ before = { disk_type = 1 } }]
}

fact "vra-zone-set-later" {
  resource  = "vra_zone"
  attribute = "compute_ids"
  unordered = true
  why       = "The order has no meaning: provider 0.4.1 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-vra/blob/v0.4.1/vra/resource_zone.go"]
}
