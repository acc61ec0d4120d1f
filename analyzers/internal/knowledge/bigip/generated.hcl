# Generated from the source of F5Networks/terraform-provider-bigip 0.12.3 to 1.28.0. Do not edit: see ../generate/README.md.

rule "bigip-as3-not-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_as3"
  attribute = "tenant_list"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.7.0") >= 0 && vercmp(provider_version, "1.13.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.13.1/bigip/resource_bigip_as3.go"]

  examples    = [{ provider_version = "1.7.0", before = { tenant_list = 1 }, after = { tenant_list = 2 } }]
  look_alikes = [{ before = { tenant_list = 1 }, after = { tenant_list = 2 } }]
}

rule "bigip-as3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "bigip_as3"
  attribute = "tenant_name"
  when      = !surely(vercmp(provider_version, "1.23.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.23.1 plans an update in place."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.23.1/bigip/resource_bigip_as3.go"]

  examples    = [{ before = { tenant_name = 1 }, after = { tenant_name = 2 }, replace = ["tenant_name"] }]
  look_alikes = [{ before = { tenant_name = 1 }, after = { tenant_name = 2 } }]
}

rule "bigip-cm-device-never-sent" {
  kind      = "hidden-impact"
  resource  = ["bigip_cm_device", "bigip_ltm_persistence_profile_cookie", "bigip_ltm_persistence_profile_dstaddr", "bigip_ltm_persistence_profile_srcaddr", "bigip_ltm_persistence_profile_ssl", "bigip_sys_iapp", "bigip_sys_provision", "bigip_sys_snmp_traps"]
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.12.3") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.12.3 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/tree/v1.28.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-fast-template-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_fast_template"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.12.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.12.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.12.1/bigip/resource_bigip_fast_template.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-gtm-topology-record-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "bigip_gtm_topology_record"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.28.0 plans an update in place."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_gtm_topology_record.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "bigip-ltm-node-not-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_node"
  attribute = "fqdn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.12.3") >= 0 && vercmp(provider_version, "1.16.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.16.2/bigip/resource_bigip_ltm_node.go"]

  examples    = [{ provider_version = "0.12.3", before = { fqdn = 1 }, after = { fqdn = 2 } }]
  look_alikes = [{ before = { fqdn = 1 }, after = { fqdn = 2 } }]
}

rule "bigip-ltm-profile-client-ssl-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["bigip_ltm_profile_client_ssl", "bigip_ltm_profile_fasthttp", "bigip_ltm_profile_fastl4", "bigip_ltm_profile_http2", "bigip_ltm_profile_httpcompress", "bigip_ltm_profile_oneconnect", "bigip_ltm_profile_server_ssl", "bigip_ltm_profile_tcp"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/tree/v1.10.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-ltm-profile-http-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_profile_http"
  attribute = ["name", "proxy_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.11.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.11.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.11.0/bigip/resource_bigip_ltm_profile_http.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-ltm-profile-http2-not-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_profile_http2"
  attribute = "concurrent_streams_per_connection"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.12.3") >= 0 && vercmp(provider_version, "0.12.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v0.12.3/bigip/resource_bigip_ltm_profile_http2.go"]

  examples    = [{ provider_version = "0.12.3", before = { concurrent_streams_per_connection = 1 }, after = { concurrent_streams_per_connection = 2 } }]
  look_alikes = [{ before = { concurrent_streams_per_connection = 1 }, after = { concurrent_streams_per_connection = 2 } }]
}

rule "bigip-ltm-profile-httpcompress-not-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_profile_httpcompress"
  attribute = "content_type_exclude"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.12.3") >= 0 && vercmp(provider_version, "1.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.4.0/bigip/resource_bigip_ltm_profile_httpcompress.go"]

  examples    = [{ provider_version = "0.12.3", before = { content_type_exclude = 1 }, after = { content_type_exclude = 2 } }]
  look_alikes = [{ before = { content_type_exclude = 1 }, after = { content_type_exclude = 2 } }]
}

rule "bigip-ltm-profile-rewrite-never-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_profile_rewrite"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.21.0") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.21.0 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_ltm_profile_rewrite.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-ltm-snat-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_snat"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.12.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.12.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.12.2/bigip/resource_bigip_ltm_snat.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-ltm-virtual-address-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_virtual_address"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.14.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.14.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.14.0/bigip/resource_bigip_ltm_virtual_address.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-ltm-virtual-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_ltm_virtual_server"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.1.0/bigip/resource_bigip_ltm_virtual_server.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

fact "bigip-ltm-virtual-server-set-later" {
  resource  = "bigip_ltm_virtual_server"
  attribute = "security_log_profiles"
  unordered = true
  why       = "The order has no meaning: provider 1.22.2 keeps this list as a set."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.22.2/bigip/resource_bigip_ltm_virtual_server.go"]
}

rule "bigip-net-route-not-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_net_route"
  attribute = "gw"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.12.3") >= 0 && vercmp(provider_version, "1.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.8.0/bigip/resource_bigip_net_route.go"]

  examples    = [{ provider_version = "0.12.3", before = { gw = 1 }, after = { gw = 2 } }]
  look_alikes = [{ before = { gw = 1 }, after = { gw = 2 } }]
}

rule "bigip-net-route-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_net_route"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.9.0/bigip/resource_bigip_net_route.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-net-vlan-never-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_net_vlan"
  attribute = "interfaces"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.12.3") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.12.3 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_net_vlan.go"]

  examples    = [{ before = { interfaces = 1 }, after = { interfaces = 2 } }]
  look_alikes = [{ before = { interfaces = 1 } }]
}

rule "bigip-ssl-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["bigip_ssl_certificate", "bigip_ssl_key"]
  attribute = "content"
  when      = !surely(vercmp(provider_version, "1.12.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.12.1 plans an update in place."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/tree/v1.12.1"]

  examples    = [{ before = { content = 1 }, after = { content = 2 }, replace = ["content"] }]
  look_alikes = [{ before = { content = 1 }, after = { content = 2 } }]
}

rule "bigip-sys-bigiplicense-never-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_sys_bigiplicense"
  attribute = "registration_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.12.3") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.12.3 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_sys_bigiplicense.go"]

  examples    = [{ before = { registration_key = 1 }, after = { registration_key = 2 } }]
  look_alikes = [{ before = { registration_key = 1 } }]
}

rule "bigip-sys-dns-never-sent" {
  kind      = "hidden-impact"
  resource  = ["bigip_sys_dns", "bigip_sys_ntp"]
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.12.3") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.12.3 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/tree/v1.28.0"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "bigip-sys-ifile-never-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_sys_ifile"
  attribute = ["partition", "sub_path"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.24.1") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.24.1 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_sys_ifile.go"]

  examples    = [{ before = { partition = 1 }, after = { partition = 2 } }]
  look_alikes = [{ before = { partition = 1 } }]
}

rule "bigip-sys-ocsp-never-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_sys_ocsp"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_sys_ocsp.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "bigip-sys-snmp-never-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_sys_snmp"
  attribute = "sys_contact"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.12.3") < 0 || vercmp(provider_version, "1.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.12.3 to 1.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.28.0/bigip/resource_bigip_sys_snmp.go"]

  examples    = [{ before = { sys_contact = 1 }, after = { sys_contact = 2 } }]
  look_alikes = [{ before = { sys_contact = 1 } }]
}

rule "bigip-sys-snmp-traps-not-sent" {
  kind      = "hidden-impact"
  resource  = "bigip_sys_snmp_traps"
  attribute = "port"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.12.3") >= 0 && vercmp(provider_version, "1.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.8.0/bigip/resource_bigip_sys_snmp_traps.go"]

  examples    = [{ provider_version = "0.12.3", before = { port = 1 }, after = { port = 2 } }]
  look_alikes = [{ before = { port = 1 }, after = { port = 2 } }]
}

rule "bigip-waf-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "bigip_waf_policy"
  attribute = "partition"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.15.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/F5Networks/terraform-provider-bigip/blob/v1.15.1/bigip/resource_bigip_awaf_policy.go"]

  examples    = [{ before = { partition = 1 }, after = { partition = 2 } }]
  look_alikes = [{ before = { partition = 1 } }]
}
