# Generated from the source of terraform-provider-openstack/terraform-provider-openstack 1.20.0 to 3.4.0. Do not edit: see ../generate/README.md.

rule "openstack-blockstorage-volume-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_blockstorage_volume_v3"
  attribute = "volume_type"
  when      = !surely(vercmp(provider_version, "3.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.1.0 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.1.0/openstack/resource_openstack_blockstorage_volume_v3.go"]

  examples    = [{ before = { volume_type = 1 }, after = { volume_type = 2 }, replace = ["volume_type"] }]
  look_alikes = [{ before = { volume_type = 1 }, after = { volume_type = 2 } }]
}

rule "openstack-compute-instance-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_compute_instance_v2"
  attribute = ["image_id", "image_name"]
  when      = !surely(vercmp(provider_version, "1.48.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.48.0 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.48.0/openstack/resource_openstack_compute_instance_v2.go"]

  examples    = [{ before = { image_id = 1 }, after = { image_id = 2 }, replace = ["image_id"] }]
  look_alikes = [{ before = { image_id = 1 }, after = { image_id = 2 } }]
}

rule "openstack-compute-interface-attach-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_compute_interface_attach_v2"
  attribute = "fixed_ip"
  when      = empty(new) && !surely(vercmp(provider_version, "1.34.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.34.1 keeps that value."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.34.1/openstack/resource_openstack_compute_interface_attach_v2.go"]

  examples    = [{ before = { fixed_ip = 1 }, after = { fixed_ip = null }, replace = ["fixed_ip"] }]
  look_alikes = [{ before = { fixed_ip = 1 }, after = { fixed_ip = 2 }, replace = ["fixed_ip"] }]
}

rule "openstack-compute-volume-attach-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "openstack_compute_volume_attach_v2"
  attribute = "device"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.4") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.4.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_compute_volume_attach_v2.go"]

  examples    = [{ before = { device = 1 }, after = { device = 2 } }]
  look_alikes = [{ before = { device = 1 } }]
}

rule "openstack-containerinfra-cluster-v1-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_containerinfra_cluster_v1"
  attribute = "cluster_template_id"
  when      = !surely(vercmp(provider_version, "1.53.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.53.0 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.53.0/openstack/resource_openstack_containerinfra_cluster_v1.go"]

  examples    = [{ before = { cluster_template_id = 1 }, after = { cluster_template_id = 2 }, replace = ["cluster_template_id"] }]
  look_alikes = [{ before = { cluster_template_id = 1 }, after = { cluster_template_id = 2 } }]
}

rule "openstack-containerinfra-nodegroup-v1-replaced-later" {
  kind      = "hidden-impact"
  resource  = "openstack_containerinfra_nodegroup_v1"
  attribute = "cluster_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.52.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.52.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.52.1/openstack/resource_openstack_containerinfra_nodegroup_v1.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "openstack-db-user-v1-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "openstack_db_user_v1"
  attribute = "databases"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.4") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.4.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_db_user_v1.go"]

  examples    = [{ before = { databases = 1 }, after = { databases = 2 } }]
  look_alikes = [{ before = { databases = 1 } }]
}

fact "openstack-dns-recordset-v2-set-later" {
  resource  = "openstack_dns_recordset_v2"
  attribute = "records"
  unordered = true
  why       = "The order has no meaning: provider 1.52.1 keeps this list as a set."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.52.1/openstack/resource_openstack_dns_recordset_v2.go"]
}

rule "openstack-dns-zone-share-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "openstack_dns_zone_share_v2"
  attribute = "region"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.4") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.4.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_dns_zone_share_v2.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "openstack-fw-policy-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_fw_policy_v1"
  attribute = ["audited", "shared"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "2.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 2.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v2.1.0/openstack/resource_openstack_fw_policy_v1.go"]

  examples    = [{ before = { audited = 1 }, after = { audited = 2 } }]
  look_alikes = [{ before = { audited = 1 } }]
}

rule "openstack-fw-rule-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_fw_rule_v2"
  attribute = "tenant_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.53.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.53.0 keeps that value."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.53.0/openstack/resource_openstack_fw_rule_v2.go"]

  examples    = [{ before = { tenant_id = 1 }, after = { tenant_id = null }, replace = ["tenant_id"] }]
  look_alikes = [{ before = { tenant_id = 1 }, after = { tenant_id = 2 }, replace = ["tenant_id"] }]
}

rule "openstack-identity-project-v3-replaced-later" {
  kind      = "hidden-impact"
  resource  = "openstack_identity_project_v3"
  attribute = ["domain_id", "is_domain", "parent_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.34.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.34.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.34.1/openstack/resource_openstack_identity_project_v3.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "openstack-identity-role-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_identity_role_v3"
  attribute = "domain_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_identity_role_v3.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "openstack-images-image-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_images_image_v2"
  attribute = "image_source_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.38.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.38.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_images_image_v2.go"]

  examples    = [{ before = { image_source_password = 1 }, after = { image_source_password = 2 } }]
  look_alikes = [{ before = { image_source_password = 1 } }]
}

rule "openstack-images-image-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_images_image_v2"
  attribute = ["min_disk_gb", "min_ram_mb", "protected"]
  when      = !surely(vercmp(provider_version, "1.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.47.0 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.47.0/openstack/resource_openstack_images_image_v2.go"]

  examples    = [{ before = { min_disk_gb = 1 }, after = { min_disk_gb = 2 }, replace = ["min_disk_gb"] }]
  look_alikes = [{ before = { min_disk_gb = 1 }, after = { min_disk_gb = 2 } }]
}

rule "openstack-images-image-v2-not-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_images_image_v2"
  attribute = ["min_disk_gb", "min_ram_mb", "protected"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.46.0") >= 0 && vercmp(provider_version, "1.46.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.46.0/openstack/resource_openstack_images_image_v2.go"]

  examples    = [{ provider_version = "1.46.0", before = { min_disk_gb = 1 }, after = { min_disk_gb = 2 } }]
  look_alikes = [{ before = { min_disk_gb = 1 }, after = { min_disk_gb = 2 } }]
}

rule "openstack-lb-l7rule-v2-not-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_lb_l7rule_v2"
  attribute = "admin_state_up"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.20.0") >= 0 && vercmp(provider_version, "3.0.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.0.0/openstack/resource_openstack_lb_l7rule_v2.go"]

  examples    = [{ provider_version = "1.20.0", before = { admin_state_up = 1 }, after = { admin_state_up = 2 } }]
  look_alikes = [{ before = { admin_state_up = 1 }, after = { admin_state_up = 2 } }]
}

rule "openstack-lb-loadbalancer-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_lb_loadbalancer_v2"
  attribute = "flavor_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.38.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.38.0 keeps that value."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.38.0/openstack/resource_openstack_lb_loadbalancer_v2.go"]

  examples    = [{ before = { flavor_id = 1 }, after = { flavor_id = null }, replace = ["flavor_id"] }]
  look_alikes = [{ before = { flavor_id = 1 }, after = { flavor_id = 2 }, replace = ["flavor_id"] }]
}

rule "openstack-lb-pool-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_lb_pool_v2"
  attribute = "persistence"
  when      = !surely(vercmp(provider_version, "3.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.0 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.0.0/openstack/resource_openstack_lb_pool_v2.go"]

  examples    = [{ before = { persistence = 1 }, after = { persistence = 2 }, replace = ["persistence"] }]
  look_alikes = [{ before = { persistence = 1 }, after = { persistence = 2 } }]
}

rule "openstack-networking-floatingip-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_networking_floatingip_v2"
  attribute = ["dns_domain", "dns_name"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.23.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.23.0 keeps that value."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.23.0/openstack/resource_openstack_networking_floatingip_v2.go"]

  examples    = [{ before = { dns_domain = 1 }, after = { dns_domain = null }, replace = ["dns_domain"] }]
  look_alikes = [{ before = { dns_domain = 1 }, after = { dns_domain = 2 }, replace = ["dns_domain"] }]
}

rule "openstack-networking-network-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_networking_network_v2"
  attribute = "segments"
  when      = !surely(vercmp(provider_version, "1.51.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.51.1 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.51.1/openstack/resource_openstack_networking_network_v2.go"]

  examples    = [{ before = { segments = 1 }, after = { segments = 2 }, replace = ["segments"] }]
  look_alikes = [{ before = { segments = 1 }, after = { segments = 2 } }]
}

rule "openstack-networking-portforwarding-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_networking_portforwarding_v2"
  attribute = "internal_ip_address"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.40.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.40.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_networking_portforwarding_v2.go"]

  examples    = [{ before = { internal_ip_address = 1 }, after = { internal_ip_address = 2 } }]
  look_alikes = [{ before = { internal_ip_address = 1 } }]
}

rule "openstack-networking-subnetpool-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_networking_subnetpool_v2"
  attribute = "shared"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_networking_subnetpool_v2.go"]

  examples    = [{ before = { shared = 1 }, after = { shared = 2 } }]
  look_alikes = [{ before = { shared = 1 } }]
}

rule "openstack-objectstorage-container-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_objectstorage_container_v1"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_objectstorage_container_v1.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "openstack-orchestration-stack-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_orchestration_stack_v1"
  attribute = ["disable_rollback", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.25.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.25.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_orchestration_stack_v1.go"]

  examples    = [{ before = { disable_rollback = 1 }, after = { disable_rollback = 2 } }]
  look_alikes = [{ before = { disable_rollback = 1 } }]
}

rule "openstack-sharedfilesystem-share-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "openstack_sharedfilesystem_share_v2"
  attribute = "metadata"
  when      = !surely(vercmp(provider_version, "1.21.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.21.1 plans an update in place."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.21.1/openstack/resource_openstack_sharedfilesystem_share_v2.go"]

  examples    = [{ before = { metadata = 1 }, after = { metadata = 2 }, replace = ["metadata"] }]
  look_alikes = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
}

fact "openstack-vpnaas-endpoint-group-v2-set-later" {
  resource  = "openstack_vpnaas_endpoint_group_v2"
  attribute = "endpoints"
  unordered = true
  why       = "The order has no meaning: provider 1.43.0 keeps this list as a set."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v1.43.0/openstack/resource_openstack_vpnaas_endpoint_group_v2.go"]
}

rule "openstack-vpnaas-ike-policy-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "openstack_vpnaas_ike_policy_v2"
  attribute = "phase1_negotiation_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "3.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 3.4.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/terraform-provider-openstack/terraform-provider-openstack/blob/v3.4.0/openstack/resource_openstack_vpnaas_ike_policy_v2.go"]

  examples    = [{ before = { phase1_negotiation_mode = 1 }, after = { phase1_negotiation_mode = 2 } }]
  look_alikes = [{ before = { phase1_negotiation_mode = 1 } }]
}
