# Generated from the source of vmware/terraform-provider-vsphere 1.12.0 to 2.16.1. Do not edit: see ../generate/README.md.

rule "vsphere-entity-permissions-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vsphere_entity_permissions"
  attribute = ["entity_id", "entity_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.13.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.13.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.13.0/vsphere/resource_vsphere_entity_permissions.go"]

  examples    = [{ before = { entity_id = 1 }, after = { entity_id = 2 } }]
  look_alikes = [{ before = { entity_id = 1 } }]
}

rule "vsphere-namespace-never-sent" {
  kind      = "hidden-impact"
  resource  = "vsphere_namespace"
  attribute = "supervisor"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.16.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.16.0 to 2.16.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_namespace.go"]

  examples    = [{ before = { supervisor = 1 }, after = { supervisor = 2 } }]
  look_alikes = [{ before = { supervisor = 1 } }]
}

rule "vsphere-supervisor-never-sent" {
  kind      = "hidden-impact"
  resource  = "vsphere_supervisor"
  attribute = ["cluster", "content_library", "dvs_uuid", "edge_cluster", "egress_cidr", "ingress_cidr", "main_dns", "management_network", "pod_cidr", "search_domains", "service_cidr", "sizing_hint", "storage_policy", "worker_dns"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.8.1") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.8.1 to 2.16.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_supervisor.go"]

  examples    = [{ before = { cluster = 1 }, after = { cluster = 2 } }]
  look_alikes = [{ before = { cluster = 1 } }]
}

rule "vsphere-supervisor-main-ntp-never-sent" {
  kind      = "hidden-impact"
  resource  = "vsphere_supervisor"
  attribute = ["main_ntp", "worker_ntp"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.11.1") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.11.1 to 2.16.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_supervisor.go"]

  examples    = [{ before = { main_ntp = 1 }, after = { main_ntp = 2 } }]
  look_alikes = [{ before = { main_ntp = 1 } }]
}

rule "vsphere-supervisor-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "vsphere_supervisor_v2"
  attribute = ["control_plane.count", "control_plane.network", "control_plane.size", "control_plane.storage_policy", "workloads.edge.foundation.deployment_target", "workloads.edge.foundation.interface.network.dvpg_network.ip_config.gateway", "workloads.edge.foundation.interface.network.dvpg_network.ipam", "workloads.edge.foundation.interface.network.dvpg_network.name", "workloads.edge.foundation.interface.network.dvpg_network.network", "workloads.edge.foundation.interface.network.network_type", "workloads.edge.foundation.interface.personas", "workloads.edge.foundation.network_services", "workloads.edge.haproxy", "workloads.edge.id", "workloads.edge.lb_address_range", "workloads.edge.nsx", "workloads.edge.nsx_advanced", "workloads.images", "workloads.kube_api_server_options", "workloads.network", "workloads.storage"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.16.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_supervisor_v2.go"]

  examples    = [{ before = { control_plane = [{ count = 1 }] }, after = { control_plane = [{ count = 2 }] } }]
  look_alikes = [{ before = { control_plane = [{ count = 1 }] } }]
}

rule "vsphere-tag-category-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vsphere_tag_category"
  attribute = "cardinality"
  when      = !surely(vercmp(provider_version, "2.10.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.10.0 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.10.0/vsphere/resource_vsphere_tag_category.go"]

  examples    = [{ before = { cardinality = 1 }, after = { cardinality = 2 }, replace = ["cardinality"] }]
  look_alikes = [{ before = { cardinality = 1 }, after = { cardinality = 2 } }]
}

rule "vsphere-vapp-container-never-sent" {
  kind      = "hidden-impact"
  resource  = "vsphere_vapp_container"
  attribute = ["cpu_expandable", "cpu_limit", "cpu_reservation", "cpu_share_level", "cpu_shares", "memory_expandable", "memory_limit", "memory_reservation", "memory_share_level", "memory_shares", "name", "parent_folder_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.12.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.12.0 to 2.16.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.16.1/vsphere/resource_vsphere_vapp_container.go"]

  examples    = [{ before = { cpu_expandable = 1 }, after = { cpu_expandable = 2 } }]
  look_alikes = [{ before = { cpu_expandable = 1 } }]
}

rule "vsphere-virtual-disk-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vsphere_virtual_disk"
  attribute = "size"
  when      = !surely(vercmp(provider_version, "2.8.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.8.3 plans an update in place."
  sources   = ["https://github.com/vmware/terraform-provider-vsphere/blob/v2.8.3/vsphere/resource_vsphere_virtual_disk.go"]

  examples    = [{ before = { size = 1 }, after = { size = 2 }, replace = ["size"] }]
  look_alikes = [{ before = { size = 1 }, after = { size = 2 } }]
}
