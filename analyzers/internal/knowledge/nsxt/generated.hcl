# Generated from the source of vmware/terraform-provider-nsxt 1.1.1 to 3.12.0. Do not edit: see ../generate/README.md.

rule "nsxt-ip-pool-allocation-ip-address-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "nsxt_ip_pool_allocation_ip_address"
  attribute = ["allocation_id", "ip_pool_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.1") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.1.2 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v1.1.2/nsxt/resource_nsxt_ip_pool_allocation_ip_address.go"]

  examples    = [{ before = { allocation_id = 1 }, after = { allocation_id = 2 } }]
  look_alikes = [{ before = { allocation_id = 1 } }]
}

rule "nsxt-logical-switch-replaced-later" {
  kind      = "hidden-impact"
  resource  = "nsxt_logical_switch"
  attribute = "vni"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v2.0.0/nsxt/resource_nsxt_logical_switch.go"]

  examples    = [{ before = { vni = 1 }, after = { vni = 2 } }]
  look_alikes = [{ before = { vni = 1 } }]
}

fact "nsxt-policy-dhcp-relay-set-later" {
  resource  = "nsxt_policy_dhcp_relay"
  attribute = "server_addresses"
  unordered = true
  why       = "The order has no meaning: provider 3.11.1 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v3.11.1/nsxt/resource_nsxt_policy_dhcp_relay.go"]
}

fact "nsxt-policy-group-set-later" {
  resource  = "nsxt_policy_group"
  attribute = ["criteria.ipaddress_expression.ip_addresses", "criteria.path_expression.member_paths"]
  unordered = true
  why       = "The order has no meaning: provider 2.1.0 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v2.1.0/nsxt/resource_nsxt_policy_group.go"]
}

rule "nsxt-policy-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "nsxt_policy_group"
  attribute = ["domain", "group_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.8.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.8.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v3.8.1/nsxt/resource_nsxt_policy_group.go"]

  examples    = [{ before = { domain = 1 }, after = { domain = 2 } }]
  look_alikes = [{ before = { domain = 1 } }]
}

fact "nsxt-policy-intrusion-service-profile-set-later" {
  resource  = "nsxt_policy_intrusion_service_profile"
  attribute = ["criteria.attack_targets", "criteria.attack_types", "criteria.cvss", "criteria.products_affected", "overridden_signature"]
  unordered = true
  why       = "The order has no meaning: provider 3.2.5 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v3.2.5/nsxt/resource_nsxt_policy_intrusion_service_profile.go"]
}

fact "nsxt-policy-nat-rule-set-later" {
  resource  = "nsxt_policy_nat_rule"
  attribute = "scope"
  unordered = true
  why       = "The order has no meaning: provider 3.2.4 keeps this list as a set."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v3.2.4/nsxt/resource_nsxt_policy_nat_rule.go"]
}

rule "nsxt-vpc-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "nsxt_vpc_group"
  attribute = "group_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vmware/terraform-provider-nsxt/blob/v3.9.0/nsxt/resource_nsxt_vpc_group.go"]

  examples    = [{ before = { group_type = 1 }, after = { group_type = 2 } }]
  look_alikes = [{ before = { group_type = 1 } }]
}
