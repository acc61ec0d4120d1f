# Generated from the source of UpCloudLtd/terraform-provider-upcloud 2.1.1 to 5.41.0. Do not edit: see ../generate/README.md.

rule "upcloud-firewall-rules-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "upcloud_firewall_rules"
  attribute = ["firewall_rule.comment", "firewall_rule.destination_address_end", "firewall_rule.destination_address_start", "firewall_rule.destination_port_end", "firewall_rule.destination_port_start", "firewall_rule.family", "firewall_rule.icmp_type", "firewall_rule.protocol", "firewall_rule.source_address_end", "firewall_rule.source_address_start", "firewall_rule.source_port_end", "firewall_rule.source_port_start"]
  when      = empty(new) && !surely(vercmp(provider_version, "5.22.1") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.22.1 keeps that value."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.22.1/internal/service/firewall/firewall.go"]

  examples    = [{ before = { firewall_rule = [{ comment = 1 }] }, after = { firewall_rule = [{ comment = null }] }, replace = ["firewall_rule.comment"] }]
  look_alikes = [{ before = { firewall_rule = [{ comment = 1 }] }, after = { firewall_rule = [{ comment = 2 }] }, replace = ["firewall_rule.comment"] }]
}

rule "upcloud-firewall-rules-replaced-later" {
  kind      = "hidden-impact"
  resource  = "upcloud_firewall_rules"
  attribute = "server_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.33.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.33.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.33.2/internal/service/firewall/firewall.go"]

  examples    = [{ before = { server_id = 1 }, after = { server_id = 2 } }]
  look_alikes = [{ before = { server_id = 1 } }]
}

rule "upcloud-floating-ip-address-not-sent" {
  kind      = "hidden-impact"
  resource  = "upcloud_floating_ip_address"
  attribute = "access"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.1.1") >= 0 && vercmp(provider_version, "5.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.4.0/internal/service/ip/floating_ip_address.go"]

  examples    = [{ provider_version = "2.1.1", before = { access = 1 }, after = { access = 2 } }]
  look_alikes = [{ before = { access = 1 }, after = { access = 2 } }]
}

rule "upcloud-floating-ip-address-replaced-later" {
  kind      = "hidden-impact"
  resource  = "upcloud_floating_ip_address"
  attribute = ["family", "zone"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.6.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.6.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.6.1/internal/service/ip/floating_ip_address.go"]

  examples    = [{ before = { family = 1 }, after = { family = 2 } }]
  look_alikes = [{ before = { family = 1 } }]
}

rule "upcloud-gateway-not-sent" {
  kind      = "hidden-impact"
  resource  = "upcloud_gateway"
  attribute = "plan"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.2.1") >= 0 && vercmp(provider_version, "5.23.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.23.2/internal/service/gateway/gateway.go"]

  examples    = [{ provider_version = "5.2.1", before = { plan = 1 }, after = { plan = 2 } }]
  look_alikes = [{ before = { plan = 1 }, after = { plan = 2 } }]
}

rule "upcloud-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "upcloud_gateway"
  attribute = "router.id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.9.0") < 0 || vercmp(provider_version, "5.41") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.9.0 to 5.41.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.41.0/internal/service/gateway/gateway.go"]

  examples    = [{ before = { router = [{ id = 1 }] }, after = { router = [{ id = 2 }] } }]
  look_alikes = [{ before = { router = [{ id = 1 }] } }]
}

rule "upcloud-gateway-connection-tunnel-never-sent" {
  kind      = "hidden-impact"
  resource  = "upcloud_gateway_connection_tunnel"
  attribute = "ipsec_auth_psk.psk"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.2.1") < 0 || vercmp(provider_version, "5.41") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.2.1 to 5.41.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.41.0/internal/service/gateway/tunnel.go"]

  examples    = [{ before = { ipsec_auth_psk = [{ psk = 1 }] }, after = { ipsec_auth_psk = [{ psk = 2 }] } }]
  look_alikes = [{ before = { ipsec_auth_psk = [{ psk = 1 }] } }]
}

rule "upcloud-kubernetes-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "upcloud_kubernetes_cluster"
  attribute = "version"
  when      = !surely(vercmp(provider_version, "5.22.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.22.0 plans an update in place."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.22.0/internal/service/kubernetes/cluster.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 }, replace = ["version"] }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "upcloud-kubernetes-node-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "upcloud_kubernetes_node_group"
  attribute = "labels"
  when      = empty(new) && !surely(vercmp(provider_version, "5.10.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.10.1 keeps that value."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.10.1/internal/service/kubernetes/node_group.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = null }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
}

rule "upcloud-loadbalancer-replaced-later" {
  kind      = "hidden-impact"
  resource  = "upcloud_loadbalancer"
  attribute = "zone"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.14.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.14.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.14.0/internal/service/loadbalancer/loadbalancer.go"]

  examples    = [{ before = { zone = 1 }, after = { zone = 2 } }]
  look_alikes = [{ before = { zone = 1 } }]
}

fact "upcloud-loadbalancer-frontend-set-later" {
  resource  = "upcloud_loadbalancer_frontend"
  attribute = "networks"
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.9.0/internal/service/loadbalancer/frontend.go"]
}

rule "upcloud-managed-object-storage-replaced-later" {
  kind      = "hidden-impact"
  resource  = "upcloud_managed_object_storage"
  attribute = "region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.10.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.10.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.10.1/internal/service/managedobjectstorage/managed_object_storage.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

fact "upcloud-object-storage-set-later" {
  resource  = "upcloud_object_storage"
  attribute = "bucket"
  unordered = true
  why       = "The order has no meaning: provider 2.1.5 keeps this list as a set."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v2.1.5/upcloud/resource_upcloud_objectstorage.go"]
}

rule "upcloud-object-storage-not-sent" {
  kind      = "hidden-impact"
  resource  = "upcloud_object_storage"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.1.1") >= 0 && vercmp(provider_version, "2.1.5") <= 0 && !changed("bucket")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `bucket`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v2.1.5/upcloud/resource_upcloud_objectstorage.go"]

  examples    = [{ provider_version = "2.1.1", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "upcloud-server-not-sent" {
  kind      = "hidden-impact"
  resource  = "upcloud_server"
  attribute = "boot_order"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.3.0") >= 0 && vercmp(provider_version, "5.16.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.16.0/internal/service/server/server.go"]

  examples    = [{ provider_version = "3.3.0", before = { boot_order = 1 }, after = { boot_order = 2 } }]
  look_alikes = [{ before = { boot_order = 1 }, after = { boot_order = 2 } }]
}

rule "upcloud-server-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "upcloud_server"
  attribute = ["network_interface.bootable", "network_interface.ip_address", "network_interface.ip_address_family", "network_interface.network", "network_interface.source_ip_filtering", "network_interface.type"]
  when      = !surely(vercmp(provider_version, "2.7.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.7.1 plans an update in place."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v2.7.1/internal/service/server/server.go"]

  examples    = [{ before = { network_interface = [{ bootable = 1 }] }, after = { network_interface = [{ bootable = 2 }] }, replace = ["network_interface.bootable"] }]
  look_alikes = [{ before = { network_interface = [{ bootable = 1 }] }, after = { network_interface = [{ bootable = 2 }] } }]
}

fact "upcloud-server-set-later" {
  resource  = "upcloud_server"
  attribute = "tags"
  unordered = true
  why       = "The order has no meaning: provider 3.0.3 keeps this list as a set."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v3.0.3/internal/service/server/server.go"]
}

rule "upcloud-server-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "upcloud_server"
  attribute = "template.encrypt"
  when      = empty(new) && !surely(vercmp(provider_version, "5.18.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.18.0 keeps that value."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.18.0/internal/service/server/server.go"]

  examples    = [{ before = { template = [{ encrypt = 1 }] }, after = { template = [{ encrypt = null }] }, replace = ["template.encrypt"] }]
  look_alikes = [{ before = { template = [{ encrypt = 1 }] }, after = { template = [{ encrypt = 2 }] }, replace = ["template.encrypt"] }]
}

rule "upcloud-storage-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "upcloud_storage"
  attribute = "encrypt"
  when      = empty(new) && !surely(vercmp(provider_version, "5.10.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.10.1 keeps that value."
  sources   = ["https://github.com/UpCloudLtd/terraform-provider-upcloud/blob/v5.10.1/internal/service/storage/storage.go"]

  examples    = [{ before = { encrypt = 1 }, after = { encrypt = null }, replace = ["encrypt"] }]
  look_alikes = [{ before = { encrypt = 1 }, after = { encrypt = 2 }, replace = ["encrypt"] }]
}
