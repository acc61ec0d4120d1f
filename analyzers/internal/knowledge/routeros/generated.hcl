# Generated from the source of terraform-routeros/terraform-provider-routeros 0.3.1 to 1.99.1. Do not edit: see ../generate/README.md.

rule "routeros-bridge-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["routeros_bridge", "routeros_capsman_channel", "routeros_capsman_configuration", "routeros_capsman_datapath", "routeros_capsman_rates", "routeros_capsman_security", "routeros_dhcp_server", "routeros_gre", "routeros_interface_bridge", "routeros_interface_gre", "routeros_interface_list", "routeros_interface_vlan", "routeros_interface_vrrp", "routeros_interface_wireguard", "routeros_ip_dhcp_server", "routeros_ip_pool", "routeros_scheduler", "routeros_system_scheduler", "routeros_vlan", "routeros_vrrp", "routeros_wireguard"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/tree/v1.10.4"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

fact "routeros-bridge-vlan-set-later" {
  resource  = ["routeros_bridge_vlan", "routeros_interface_bridge_vlan"]
  attribute = ["tagged", "untagged"]
  unordered = true
  why       = "The order has no meaning: provider 1.58.0 keeps this list as a set."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/tree/v1.58.0"]
}

rule "routeros-identity-misdirected" {
  kind      = "hidden-impact"
  resource  = ["routeros_identity", "routeros_system_identity"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.3.8") < 0 || vercmp(provider_version, "1.99") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/tree/v1.99.1"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "routeros-interface-ethernet-switch-crs-misdirected" {
  kind      = "hidden-impact"
  resource  = "routeros_interface_ethernet_switch_crs"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.94.0") < 0 || vercmp(provider_version, "1.99") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.99.1/routeros/resource_interface_ethernet_switch_crs.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "routeros-interface-ethernet-switch-crs-vlan-misdirected" {
  kind      = "hidden-impact"
  resource  = "routeros_interface_ethernet_switch_crs_vlan"
  attribute = "vlan_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.98.0") < 0 || vercmp(provider_version, "1.99") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.99.1/routeros/resource_interface_ethernet_switch_crs_vlan.go"]

  examples    = [{ before = { vlan_id = 1 }, after = { vlan_id = 2 } }]
  look_alikes = [{ before = { vlan_id = 1 } }]
}

fact "routeros-system-logging-set-later" {
  resource  = "routeros_system_logging"
  attribute = "topics"
  unordered = true
  why       = "The order has no meaning: provider 1.58.0 keeps this list as a set."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.58.0/routeros/resource_system_logging.go"]
}

rule "routeros-system-user-sshkeys-replaced-later" {
  kind      = "hidden-impact"
  resource  = "routeros_system_user_sshkeys"
  attribute = "key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.83.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.83.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.83.1/routeros/resource_system_user_sshkeys.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

rule "routeros-user-manager-attribute-misdirected" {
  kind      = "hidden-impact"
  resource  = "routeros_user_manager_attribute"
  attribute = "type_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.28.1") < 0 || vercmp(provider_version, "1.99") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/terraform-routeros/terraform-provider-routeros/blob/v1.99.1/routeros/resource_user_manager_attribute.go"]

  examples    = [{ before = { type_id = 1 }, after = { type_id = 2 } }]
  look_alikes = [{ before = { type_id = 1 } }]
}
