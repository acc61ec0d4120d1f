# Generated from the source of OpenNebula/terraform-provider-opennebula 0.1.0 to 1.5.0. Do not edit: see ../generate/README.md.

rule "opennebula-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_group"
  attribute = "admins"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_group.go"]

  examples    = [{ before = { admins = 1 }, after = { admins = 2 } }]
  look_alikes = [{ before = { admins = 1 } }]
}

rule "opennebula-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["opennebula_group", "opennebula_user"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/tree/v1.0.1"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "opennebula-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_group"
  attribute = "users"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.0") >= 0 && vercmp(provider_version, "0.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v0.3.0/opennebula/resource_opennebula_group.go"]

  examples    = [{ provider_version = "0.1.0", before = { users = 1 }, after = { users = 2 } }]
  look_alikes = [{ before = { users = 1 }, after = { users = 2 } }]
}

rule "opennebula-group-admins-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opennebula_group_admins"
  attribute = "group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.0.1/opennebula/resource_opennebula_group_admins.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

fact "opennebula-group-admins-set-later" {
  resource  = "opennebula_group_admins"
  attribute = "users_ids"
  unordered = true
  why       = "The order has no meaning: provider 1.0.1 keeps this list as a set."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.0.1/opennebula/resource_opennebula_group_admins.go"]
}

rule "opennebula-image-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_image"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.0") >= 0 && vercmp(provider_version, "0.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v0.3.0/opennebula/resource_opennebula_image.go"]

  examples    = [{ provider_version = "0.1.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "opennebula-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_image"
  attribute = ["dev_prefix", "driver", "format"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_image.go"]

  examples    = [{ before = { dev_prefix = 1 }, after = { dev_prefix = 2 } }]
  look_alikes = [{ before = { dev_prefix = 1 } }]
}

rule "opennebula-marketplace-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_marketplace"
  attribute = ["description", "turnkey"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.4.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.4.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_marketplace.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "opennebula-security-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_security_group"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.0") < 0 || vercmp(provider_version, "1.5") > 0) && !changed("rule")
  title     = "The change to `${attribute}` does not take effect: providers 0.1.0 to 1.5.0 send it only together with a change to `rule`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_security_group.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "opennebula-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opennebula_service"
  attribute = "extra_template"
  when      = !surely(vercmp(provider_version, "1.4.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.4.1 plans an update in place."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.4.1/opennebula/resource_opennebula_service.go"]

  examples    = [{ before = { extra_template = 1 }, after = { extra_template = 2 }, replace = ["extra_template"] }]
  look_alikes = [{ before = { extra_template = 1 }, after = { extra_template = 2 } }]
}

rule "opennebula-service-template-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opennebula_service_template"
  attribute = "template"
  when      = !surely(vercmp(provider_version, "1.4.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.4.1 plans an update in place."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.4.1/opennebula/resource_opennebula_service_template.go"]

  examples    = [{ before = { template = 1 }, after = { template = 2 }, replace = ["template"] }]
  look_alikes = [{ before = { template = 1 }, after = { template = 2 } }]
}

rule "opennebula-template-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_template"
  attribute = ["disk", "nic"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.4.0") >= 0 && vercmp(provider_version, "1.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.4.0/opennebula/resource_opennebula_template.go"]

  examples    = [{ provider_version = "0.4.0", before = { disk = 1 }, after = { disk = 2 } }]
  look_alikes = [{ before = { disk = 1 }, after = { disk = 2 } }]
}

rule "opennebula-template-never-sent" {
  kind      = "hidden-impact"
  resource  = ["opennebula_template", "opennebula_virtual_router_instance_template"]
  attribute = ["graphics", "os"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.1.1") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.1.1 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/tree/v1.5.0"]

  examples    = [{ before = { graphics = 1 }, after = { graphics = 2 } }]
  look_alikes = [{ before = { graphics = 1 } }]
}

rule "opennebula-template-nic-alias-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_template"
  attribute = ["nic_alias.network", "nic_alias.parent"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_template.go"]

  examples    = [{ before = { nic_alias = [{ network = 1 }] }, after = { nic_alias = [{ network = 2 }] } }]
  look_alikes = [{ before = { nic_alias = [{ network = 1 }] } }]
}

fact "opennebula-user-set-later" {
  resource  = "opennebula_user"
  attribute = "groups"
  unordered = true
  why       = "The order has no meaning: provider 1.0.1 keeps this list as a set."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.0.1/opennebula/resource_opennebula_user.go"]
}

fact "opennebula-virtual-data-center-set-later" {
  resource  = "opennebula_virtual_data_center"
  attribute = "group_ids"
  unordered = true
  why       = "The order has no meaning: provider 1.0.1 keeps this list as a set."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.0.1/opennebula/resource_opennebula_virtual_data_center.go"]
}

rule "opennebula-virtual-machine-not-sent" {
  kind      = "hidden-impact"
  resource  = ["opennebula_virtual_machine", "opennebula_virtual_router_instance"]
  attribute = "cpumodel"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.1") >= 0 && vercmp(provider_version, "1.3.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/tree/v1.3.1"]

  examples    = [{ provider_version = "1.1.1", before = { cpumodel = 1 }, after = { cpumodel = 2 } }]
  look_alikes = [{ before = { cpumodel = 1 }, after = { cpumodel = 2 } }]
}

rule "opennebula-virtual-machine-disk-size-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_machine"
  attribute = "disk.size"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.1") >= 0 && vercmp(provider_version, "0.2.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v0.2.2/opennebula/resource_opennebula_virtual_machine.go"]

  examples    = [{ provider_version = "0.1.1", before = { disk = [{ size = 1 }] }, after = { disk = [{ size = 2 }] } }]
  look_alikes = [{ before = { disk = [{ size = 1 }] }, after = { disk = [{ size = 2 }] } }]
}

rule "opennebula-virtual-machine-graphics-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_machine"
  attribute = ["graphics", "os"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.0") >= 0 && vercmp(provider_version, "0.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v0.3.0/opennebula/resource_opennebula_virtual_machine.go"]

  examples    = [{ provider_version = "0.1.0", before = { graphics = 1 }, after = { graphics = 2 } }]
  look_alikes = [{ before = { graphics = 1 }, after = { graphics = 2 } }]
}

rule "opennebula-virtual-machine-nic-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_machine"
  attribute = "nic"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.0") >= 0 && vercmp(provider_version, "0.2.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v0.2.2/opennebula/resource_opennebula_virtual_machine.go"]

  examples    = [{ provider_version = "0.1.0", before = { nic = 1 }, after = { nic = 2 } }]
  look_alikes = [{ before = { nic = 1 }, after = { nic = 2 } }]
}

rule "opennebula-virtual-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_network"
  attribute = ["automatic_vlan_id", "bridge", "mtu", "physical_device", "type", "vlan_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_network.go"]

  examples    = [{ before = { automatic_vlan_id = 1 }, after = { automatic_vlan_id = 2 } }]
  look_alikes = [{ before = { automatic_vlan_id = 1 } }]
}

rule "opennebula-virtual-network-guest-mtu-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_network"
  attribute = "guest_mtu"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.1") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.1 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_network.go"]

  examples    = [{ before = { guest_mtu = 1 }, after = { guest_mtu = 2 } }]
  look_alikes = [{ before = { guest_mtu = 1 } }]
}

rule "opennebula-virtual-network-reservation-ar-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_network"
  attribute = ["reservation_ar_id", "reservation_first_ip", "reservation_size"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_network.go"]

  examples    = [{ before = { reservation_ar_id = 1 }, after = { reservation_ar_id = 2 } }]
  look_alikes = [{ before = { reservation_ar_id = 1 } }]
}

rule "opennebula-virtual-network-reservation-first-ip6-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_network"
  attribute = "reservation_first_ip6"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_network.go"]

  examples    = [{ before = { reservation_first_ip6 = 1 }, after = { reservation_first_ip6 = 2 } }]
  look_alikes = [{ before = { reservation_first_ip6 = 1 } }]
}

rule "opennebula-virtual-network-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_network"
  attribute = "reservation_vnet"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.1.0") >= 0 && vercmp(provider_version, "1.1.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.1.0/opennebula/resource_opennebula_virtual_network.go"]

  examples    = [{ provider_version = "0.1.0", before = { reservation_vnet = 1 }, after = { reservation_vnet = 2 } }]
  look_alikes = [{ before = { reservation_vnet = 1 }, after = { reservation_vnet = 2 } }]
}

fact "opennebula-virtual-network-set-later" {
  resource  = "opennebula_virtual_network"
  attribute = "security_groups"
  unordered = true
  why       = "The order has no meaning: provider 1.0.1 keeps this list as a set."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.0.1/opennebula/resource_opennebula_virtual_network.go"]
}

fact "opennebula-virtual-network-address-range-set-later" {
  resource  = "opennebula_virtual_network_address_range"
  attribute = "hold_ips"
  unordered = true
  why       = "The order has no meaning: provider 1.1.1 keeps this list as a set."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.1.1/opennebula/resource_opennebula_virtual_network_address_range.go"]
}

rule "opennebula-virtual-router-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_router"
  attribute = "instance_template_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_router.go"]

  examples    = [{ before = { instance_template_id = 1 }, after = { instance_template_id = 2 } }]
  look_alikes = [{ before = { instance_template_id = 1 } }]
}

rule "opennebula-virtual-router-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_router_instance"
  attribute = "virtual_router_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "1.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 1.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.5.0/opennebula/resource_opennebula_virtual_router_instance.go"]

  examples    = [{ before = { virtual_router_id = 1 }, after = { virtual_router_id = 2 } }]
  look_alikes = [{ before = { virtual_router_id = 1 } }]
}

rule "opennebula-virtual-router-instance-template-not-sent" {
  kind      = "hidden-impact"
  resource  = "opennebula_virtual_router_instance_template"
  attribute = "disk"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.5.0") >= 0 && vercmp(provider_version, "1.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/OpenNebula/terraform-provider-opennebula/blob/v1.4.0/opennebula/resource_opennebula_virtual_router_instance_template.go"]

  examples    = [{ provider_version = "0.5.0", before = { disk = 1 }, after = { disk = 2 } }]
  look_alikes = [{ before = { disk = 1 }, after = { disk = 2 } }]
}
