# Generated from the source of vmware/terraform-provider-vcd 2.3.0 to 3.14.1. Do not edit: see ../generate/README.md.

rule "vcd-catalog-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_catalog"
  attribute = ["description", "name"]
  when      = !surely(vercmp(provider_version, "3.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.8.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.8.0/vcd/resource_vcd_catalog.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vcd-catalog-item-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_catalog_item"
  attribute = ["description", "name"]
  when      = !surely(vercmp(provider_version, "3.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.6.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.6.0/vcd/resource_vcd_catalog_item.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vcd-catalog-media-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_catalog_media"
  attribute = "org"
  when      = empty(new) && !surely(vercmp(provider_version, "3.8.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.8.2 keeps that value."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.8.2/vcd/resource_vcd_catalog_media.go"]

  examples    = [{ before = { org = 1 }, after = { org = null }, replace = ["org"] }]
  look_alikes = [{ before = { org = 1 }, after = { org = 2 }, replace = ["org"] }]
}

rule "vcd-cse-kubernetes-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_cse_kubernetes_cluster"
  attribute = "cse_version"
  when      = !surely(vercmp(provider_version, "3.14.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.14.1 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.14.1/vcd/resource_vcd_cse_kubernetes_cluster.go"]

  examples    = [{ before = { cse_version = 1 }, after = { cse_version = 2 }, replace = ["cse_version"] }]
  look_alikes = [{ before = { cse_version = 1 }, after = { cse_version = 2 } }]
}

rule "vcd-independent-disk-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_independent_disk"
  attribute = ["bus_sub_type", "bus_type"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.6.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.6.0 keeps that value."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.6.0/vcd/resource_vcd_independent_disk.go"]

  examples    = [{ before = { bus_sub_type = 1 }, after = { bus_sub_type = null }, replace = ["bus_sub_type"] }]
  look_alikes = [{ before = { bus_sub_type = 1 }, after = { bus_sub_type = 2 }, replace = ["bus_sub_type"] }]
}

rule "vcd-independent-disk-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_independent_disk"
  attribute = ["description", "size_in_mb", "storage_profile"]
  when      = !surely(vercmp(provider_version, "3.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.6.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.6.0/vcd/resource_vcd_independent_disk.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vcd-network-direct-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_network_direct"
  attribute = ["description", "name", "shared"]
  when      = !surely(vercmp(provider_version, "2.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.8.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.8.0/vcd/resource_vcd_network_direct.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vcd-network-isolated-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["vcd_network_isolated", "vcd_network_routed"]
  attribute = ["description", "dns1", "dns2", "dns_suffix", "name", "shared"]
  when      = !surely(vercmp(provider_version, "2.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.8.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/tree/v2.8.0"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vcd-network-isolated-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["vcd_network_isolated_v2", "vcd_nsxt_edgegateway", "vcd_nsxt_ip_set", "vcd_nsxt_network_imported", "vcd_nsxt_security_group"]
  attribute = "vdc"
  when      = !surely(vercmp(provider_version, "3.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.6.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/tree/v3.6.0"]

  examples    = [{ before = { vdc = 1 }, after = { vdc = 2 }, replace = ["vdc"] }]
  look_alikes = [{ before = { vdc = 1 }, after = { vdc = 2 } }]
}

rule "vcd-network-routed-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_network_routed_v2"
  attribute = "vdc"
  when      = empty(new) && !surely(vercmp(provider_version, "3.6.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.6.0 keeps that value."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.6.0/vcd/resource_vcd_network_routed_v2.go"]

  examples    = [{ before = { vdc = 1 }, after = { vdc = null }, replace = ["vdc"] }]
  look_alikes = [{ before = { vdc = 1 }, after = { vdc = 2 }, replace = ["vdc"] }]
}

rule "vcd-nsxt-alb-edgegateway-service-engine-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["vcd_nsxt_alb_edgegateway_service_engine_group", "vcd_nsxt_alb_pool", "vcd_nsxt_alb_settings", "vcd_nsxt_alb_virtual_service", "vcd_nsxt_firewall", "vcd_nsxt_ipsec_vpn_tunnel", "vcd_nsxt_nat_rule"]
  attribute = "vdc"
  when      = !surely(vercmp(provider_version, "3.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.7.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/tree/v3.7.0"]

  examples    = [{ before = { vdc = 1 }, after = { vdc = 2 }, replace = ["vdc"] }]
  look_alikes = [{ before = { vdc = 1 }, after = { vdc = 2 } }]
}

rule "vcd-nsxt-app-port-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_nsxt_app_port_profile"
  attribute = ["nsxt_manager_id", "vdc"]
  when      = !surely(vercmp(provider_version, "3.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.6.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.6.0/vcd/resource_vcd_nsxt_app_port_profile.go"]

  examples    = [{ before = { nsxt_manager_id = 1 }, after = { nsxt_manager_id = 2 }, replace = ["nsxt_manager_id"] }]
  look_alikes = [{ before = { nsxt_manager_id = 1 }, after = { nsxt_manager_id = 2 } }]
}

rule "vcd-nsxt-network-dhcp-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_nsxt_network_dhcp"
  attribute = "vdc"
  when      = empty(new) && !surely(vercmp(provider_version, "3.7.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.7.0 keeps that value."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.7.0/vcd/resource_vcd_nsxt_network_dhcp.go"]

  examples    = [{ before = { vdc = 1 }, after = { vdc = null }, replace = ["vdc"] }]
  look_alikes = [{ before = { vdc = 1 }, after = { vdc = 2 }, replace = ["vdc"] }]
}

rule "vcd-nsxt-network-segment-profile-misdirected" {
  kind      = "hidden-impact"
  resource  = "vcd_nsxt_network_segment_profile"
  attribute = "org_network_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.11.0") < 0 || vercmp(provider_version, "3.14") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.14.1/vcd/resource_vcd_nsxt_network_segment_profile.go"]

  examples    = [{ before = { org_network_id = 1 }, after = { org_network_id = 2 } }]
  look_alikes = [{ before = { org_network_id = 1 } }]
}

rule "vcd-org-vdc-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_org_vdc"
  attribute = ["allow_over_commit", "compute_capacity", "cpu_guaranteed", "cpu_speed", "description", "enable_fast_provisioning", "enable_thin_provisioning", "enable_vm_discovery", "enabled", "memory_guaranteed", "name", "network_pool_name", "network_quota", "nic_quota", "vm_quota"]
  when      = !surely(vercmp(provider_version, "2.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.4.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.4.0/vcd/resource_vcd_org_vdc.go"]

  examples    = [{ before = { allow_over_commit = 1 }, after = { allow_over_commit = 2 }, replace = ["allow_over_commit"] }]
  look_alikes = [{ before = { allow_over_commit = 1 }, after = { allow_over_commit = 2 } }]
}

rule "vcd-rde-misdirected" {
  kind      = "hidden-impact"
  resource  = "vcd_rde"
  attribute = "rde_type_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.11.0") < 0 || vercmp(provider_version, "3.14") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.14.1/vcd/resource_vcd_rde.go"]

  examples    = [{ before = { rde_type_id = 1 }, after = { rde_type_id = 2 } }]
  look_alikes = [{ before = { rde_type_id = 1 } }]
}

rule "vcd-vapp-not-sent" {
  kind      = "hidden-impact"
  resource  = "vcd_vapp"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.5.0") >= 0 && vercmp(provider_version, "2.9.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.9.0/vcd/resource_vcd_vapp.go"]

  examples    = [{ provider_version = "2.5.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vcd-vapp-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_vapp_network"
  attribute = ["dns1", "dns2", "dns_suffix", "guest_vlan_allowed"]
  when      = !surely(vercmp(provider_version, "2.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.7.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.7.0/vcd/resource_vcd_vapp_network.go"]

  examples    = [{ before = { dns1 = 1 }, after = { dns1 = 2 }, replace = ["dns1"] }]
  look_alikes = [{ before = { dns1 = 1 }, after = { dns1 = 2 } }]
}

rule "vcd-vapp-vm-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vcd_vapp_vm"
  attribute = ["catalog_name", "network.ip", "network.ip_allocation_mode", "network.is_primary", "network.type"]
  when      = !surely(vercmp(provider_version, "2.9.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.9.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.9.0/vcd/resource_vcd_vapp_vm.go"]

  examples    = [{ before = { catalog_name = 1 }, after = { catalog_name = 2 }, replace = ["catalog_name"] }]
  look_alikes = [{ before = { catalog_name = 1 }, after = { catalog_name = 2 } }]
}

rule "vcd-vapp-vm-not-sent" {
  kind      = "hidden-impact"
  resource  = "vcd_vapp_vm"
  attribute = "storage_profile"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.6.0") >= 0 && vercmp(provider_version, "2.6.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v2.6.0/vcd/resource_vcd_vapp_vm.go"]

  examples    = [{ provider_version = "2.6.0", before = { storage_profile = 1 }, after = { storage_profile = 2 } }]
  look_alikes = [{ before = { storage_profile = 1 }, after = { storage_profile = 2 } }]
}

rule "vcd-vm-vgpu-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "vcd_vm_vgpu_policy"
  attribute = "vgpu_profile.count"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.11.0") < 0 || vercmp(provider_version, "3.14") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.11.0 to 3.14.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vcd/blob/v3.14.1/vcd/resource_vcd_vm_vgpu_policy.go"]

  examples    = [{ before = { vgpu_profile = [{ count = 1 }] }, after = { vgpu_profile = [{ count = 2 }] } }]
  look_alikes = [{ before = { vgpu_profile = [{ count = 1 }] } }]
}
