# Generated from the source of civo/terraform-provider-civo 0.9.2 to 1.2.6. Do not edit: see ../generate/README.md.

rule "civo-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_database"
  attribute = ["engine", "version"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.34") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.34 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/database/resource_database.go"]

  examples    = [{ before = { engine = 1 }, after = { engine = 2 } }]
  look_alikes = [{ before = { engine = 1 } }]
}

rule "civo-database-replaced-later" {
  kind      = "hidden-impact"
  resource  = "civo_database"
  attribute = "network_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.36") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.36 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.36/civo/resource_database.go"]

  examples    = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
  look_alikes = [{ before = { network_id = 1 } }]
}

rule "civo-database-size-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_database"
  attribute = "size"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.30") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.30 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/database/resource_database.go"]

  examples    = [{ before = { size = 1 }, after = { size = 2 } }]
  look_alikes = [{ before = { size = 1 } }]
}

rule "civo-dns-domain-record-misdirected" {
  kind      = "hidden-impact"
  resource  = "civo_dns_domain_record"
  attribute = "domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.9.2") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/dns/resource_dns_domain_record.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "civo-firewall-replaced-later" {
  kind      = "hidden-impact"
  resource  = "civo_firewall"
  attribute = "network_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.7") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.7 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.7/civo/resource_firewall.go"]

  examples    = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
  look_alikes = [{ before = { network_id = 1 } }]
}

rule "civo-firewall-rule-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "civo_firewall_rule"
  attribute = ["label", "region"]
  when      = empty(new) && !surely(vercmp(provider_version, "0.10.4") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.10.4 keeps that value."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v0.10.4/civo/resource_firewall_rule.go"]

  examples    = [{ before = { label = 1 }, after = { label = null }, replace = ["label"] }]
  look_alikes = [{ before = { label = 1 }, after = { label = 2 }, replace = ["label"] }]
}

rule "civo-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "civo_instance"
  attribute = ["disk_image", "network_id", "private_ipv4", "region"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.48") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.48 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.48/civo/instances/resource_instance.go"]

  examples    = [{ before = { disk_image = 1 }, after = { disk_image = 2 } }]
  look_alikes = [{ before = { disk_image = 1 } }]
}

rule "civo-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "civo_instance"
  attribute = "hostname"
  when      = !surely(vercmp(provider_version, "1.0.45") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.0.45 plans an update in place."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.45/civo/instances/resource_instance.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = 2 }, replace = ["hostname"] }]
  look_alikes = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
}

rule "civo-instance-refused-lately" {
  kind      = "hidden-impact"
  resource  = "civo_instance"
  attribute = ["initial_user", "sshkey_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.0.45") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The update of `${attribute}` may fail: providers 1.0.45 to 1.2.6 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/instances/resource_instance.go"]

  examples    = [{ before = { initial_user = 1 }, after = { initial_user = 2 } }]
  look_alikes = [{ before = { initial_user = 1 } }]
}

rule "civo-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_instance"
  attribute = "public_ip_required"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.45") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.45 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/instances/resource_instance.go"]

  examples    = [{ before = { public_ip_required = 1 }, after = { public_ip_required = 2 } }]
  look_alikes = [{ before = { public_ip_required = 1 } }]
}

rule "civo-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "civo_instance"
  attribute = "reserved_ipv4"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.0.40") >= 0 && vercmp(provider_version, "1.0.45") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.45/civo/instances/resource_instance.go"]

  examples    = [{ provider_version = "1.0.40", before = { reserved_ipv4 = 1 }, after = { reserved_ipv4 = 2 } }]
  look_alikes = [{ before = { reserved_ipv4 = 1 }, after = { reserved_ipv4 = 2 } }]
}

rule "civo-instance-reverse-dns-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_instance"
  attribute = "reverse_dns"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.9.2") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.9.2 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/instances/resource_instance.go"]

  examples    = [{ before = { reverse_dns = 1 }, after = { reverse_dns = 2 } }]
  look_alikes = [{ before = { reverse_dns = 1 } }]
}

rule "civo-instance-volume-type-never-sent" {
  kind      = "hidden-impact"
  resource  = ["civo_instance", "civo_volume"]
  attribute = "volume_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.1.3") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.1.3 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/tree/v1.2.6"]

  examples    = [{ before = { volume_type = 1 }, after = { volume_type = 2 } }]
  look_alikes = [{ before = { volume_type = 1 } }]
}

rule "civo-instance-reserved-ip-assignment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["civo_instance_reserved_ip_assignment", "civo_vpc_reserved_ip_assignment"]
  attribute = "region"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.2") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.2.6 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/tree/v1.2.6"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "civo-kubernetes-cluster-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "civo_kubernetes_cluster"
  attribute = "firewall_id"
  when      = action == "update" && known(new) && vercmp(provider_version, "0.10.11") >= 0 && vercmp(provider_version, "1.0.45") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.45/civo/kubernetes/resource_kubernetes_cluster.go"]

  examples    = [{ provider_version = "0.10.11", before = { firewall_id = 1 }, after = { firewall_id = 2 } }]
  look_alikes = [{ before = { firewall_id = 1 }, after = { firewall_id = 2 } }]
}

rule "civo-kubernetes-cluster-kubernetes-version-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "civo_kubernetes_cluster"
  attribute = "kubernetes_version"
  when      = action == "update" && known(new) && vercmp(provider_version, "1.0.2") >= 0 && vercmp(provider_version, "1.0.13") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.13/civo/resource_kubernetes_cluster.go"]

  examples    = [{ provider_version = "1.0.2", before = { kubernetes_version = 1 }, after = { kubernetes_version = 2 } }]
  look_alikes = [{ before = { kubernetes_version = 1 }, after = { kubernetes_version = 2 } }]
}

rule "civo-kubernetes-cluster-refused-lately" {
  kind      = "hidden-impact"
  resource  = "civo_kubernetes_cluster"
  attribute = "network_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.10.11") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The update of `${attribute}` may fail: providers 0.10.11 to 1.2.6 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/kubernetes/resource_kubernetes_cluster.go"]

  examples    = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
  look_alikes = [{ before = { network_id = 1 } }]
}

rule "civo-kubernetes-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_kubernetes_cluster"
  attribute = "pools.public_ip_node_pool"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.6") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.6 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/kubernetes/resource_kubernetes_cluster.go"]

  examples    = [{ before = { pools = [{ public_ip_node_pool = 1 }] }, after = { pools = [{ public_ip_node_pool = 2 }] } }]
  look_alikes = [{ before = { pools = [{ public_ip_node_pool = 1 }] } }]
}

rule "civo-kubernetes-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "civo_kubernetes_cluster"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.9.2") >= 0 && vercmp(provider_version, "0.9.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v0.9.8/civo/resource_kubernetes_cluster.go"]

  examples    = [{ provider_version = "0.9.2", before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "civo-kubernetes-node-pool-misdirected" {
  kind      = "hidden-impact"
  resource  = "civo_kubernetes_node_pool"
  attribute = "cluster_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.10.2") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/kubernetes/resource_kubernetes_cluster_nodepool.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "civo-kubernetes-node-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_kubernetes_node_pool"
  attribute = "public_ip_node_pool"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.36") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.36 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/kubernetes/resource_kubernetes_cluster_nodepool.go"]

  examples    = [{ before = { public_ip_node_pool = 1 }, after = { public_ip_node_pool = 2 } }]
  look_alikes = [{ before = { public_ip_node_pool = 1 } }]
}

rule "civo-network-not-sent" {
  kind      = "hidden-impact"
  resource  = "civo_network"
  attribute = "nameservers_v4"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.0.45") >= 0 && vercmp(provider_version, "1.0.45") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.45/civo/network/resource_network.go"]

  examples    = [{ provider_version = "1.0.45", before = { nameservers_v4 = 1 }, after = { nameservers_v4 = 2 } }]
  look_alikes = [{ before = { nameservers_v4 = 1 }, after = { nameservers_v4 = 2 } }]
}

rule "civo-network-replaced-later" {
  kind      = "hidden-impact"
  resource  = "civo_network"
  attribute = "region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.48") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.48 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.0.48/civo/network/resource_network.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "civo-object-store-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_object_store"
  attribute = "access_key_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.24") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.24 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/objectstorage/resource_object_store.go"]

  examples    = [{ before = { access_key_id = 1 }, after = { access_key_id = 2 } }]
  look_alikes = [{ before = { access_key_id = 1 } }]
}

rule "civo-object-store-name-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_object_store"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.21") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.21 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/objectstorage/resource_object_store.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "civo-object-store-credential-never-sent" {
  kind      = "hidden-impact"
  resource  = "civo_object_store_credential"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.24") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.24 to 1.2.6 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/objectstorage/resource_object_store_credentials.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "civo-volume-refused-lately" {
  kind      = "hidden-impact"
  resource  = "civo_volume"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.10.11") < 0 || vercmp(provider_version, "1.2") > 0)
  title     = "The update of `${attribute}` may fail: providers 0.10.11 to 1.2.6 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/volume/resource_volume.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "civo-volume-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "civo_volume"
  attribute = "network_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.2") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.2.6 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.2.6/civo/volume/resource_volume.go"]

  examples    = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
  look_alikes = [{ before = { network_id = 1 } }]
}

rule "civo-volume-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "civo_volume"
  attribute = "size_gb"
  when      = action == "update" && known(new) && vercmp(provider_version, "0.10.11") >= 0 && vercmp(provider_version, "1.1.3") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/civo/terraform-provider-civo/blob/v1.1.3/civo/volume/resource_volume.go"]

  examples    = [{ provider_version = "0.10.11", before = { size_gb = 1 }, after = { size_gb = 2 } }]
  look_alikes = [{ before = { size_gb = 1 }, after = { size_gb = 2 } }]
}
