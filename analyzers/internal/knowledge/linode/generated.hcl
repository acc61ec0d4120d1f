# Generated from the source of linode/terraform-provider-linode 1.8.0 to 3.13.0. Do not edit: see ../generate/README.md.

rule "linode-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "linode_instance"
  attribute = ["region", "root_pass"]
  when      = !surely(vercmp(provider_version, "3.11.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.11.0 plans an update in place."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v3.11.0/linode/instance/resource.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 } }]
}

rule "linode-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "linode_instance"
  attribute = "swap_size"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.8.0") >= 0 && vercmp(provider_version, "1.9.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v1.9.2/linode/resource_linode_instance.go"]

  examples    = [{ provider_version = "1.8.0", before = { swap_size = 1 }, after = { swap_size = 2 } }]
  look_alikes = [{ before = { swap_size = 1 }, after = { swap_size = 2 } }]
}

rule "linode-instance-disk-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "linode_instance_disk"
  attribute = "image"
  when      = empty(new) && !surely(vercmp(provider_version, "3.9.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.9.0 keeps that value."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v3.9.0/linode/instancedisk/framework_resource.go"]

  examples    = [{ before = { image = 1 }, after = { image = null }, replace = ["image"] }]
  look_alikes = [{ before = { image = 1 }, after = { image = 2 }, replace = ["image"] }]
}

rule "linode-instance-shared-ips-replaced-later" {
  kind      = "hidden-impact"
  resource  = "linode_instance_shared_ips"
  attribute = "linode_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.23.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.23.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v2.23.0/linode/instancesharedips/framework_resource.go"]

  examples    = [{ before = { linode_id = 1 }, after = { linode_id = 2 } }]
  look_alikes = [{ before = { linode_id = 1 } }]
}

rule "linode-ipv6-range-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "linode_ipv6_range"
  attribute = "linode_id"
  when      = !surely(vercmp(provider_version, "1.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.28.0 plans an update in place."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v1.28.0/linode/ipv6range/resource.go"]

  examples    = [{ before = { linode_id = 1 }, after = { linode_id = 2 }, replace = ["linode_id"] }]
  look_alikes = [{ before = { linode_id = 1 }, after = { linode_id = 2 } }]
}

rule "linode-ipv6-range-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "linode_ipv6_range"
  attribute = "route_target"
  when      = empty(new) && !surely(vercmp(provider_version, "2.18.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.18.0 keeps that value."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v2.18.0/linode/ipv6range/framework_resource.go"]

  examples    = [{ before = { route_target = 1 }, after = { route_target = null }, replace = ["route_target"] }]
  look_alikes = [{ before = { route_target = 1 }, after = { route_target = 2 }, replace = ["route_target"] }]
}

rule "linode-lke-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "linode_lke_cluster"
  attribute = "k8s_version"
  when      = !surely(vercmp(provider_version, "1.17.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.17.1 plans an update in place."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v1.17.1/linode/resource_linode_lke_cluster.go"]

  examples    = [{ before = { k8s_version = 1 }, after = { k8s_version = 2 }, replace = ["k8s_version"] }]
  look_alikes = [{ before = { k8s_version = 1 }, after = { k8s_version = 2 } }]
}

rule "linode-lke-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "linode_lke_cluster"
  attribute = ["stack_type", "subnet_id", "vpc_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.3.0") < 0 || vercmp(provider_version, "3.13") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.3.0 to 3.13.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v3.13.0/linode/lke/resource.go"]

  examples    = [{ before = { stack_type = 1 }, after = { stack_type = 2 } }]
  look_alikes = [{ before = { stack_type = 1 } }]
}

rule "linode-lke-node-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "linode_lke_node_pool"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.25.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.25.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v2.25.0/linode/lkenodepool/framework_resource.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "linode-networking-ip-assignment-never-sent" {
  kind      = "hidden-impact"
  resource  = "linode_networking_ip_assignment"
  attribute = "region"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.33.0") < 0 || vercmp(provider_version, "3.13") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.33.0 to 3.13.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v3.13.0/linode/networkingipassignment/framework_resource.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "linode-object-storage-object-replaced-later" {
  kind      = "hidden-impact"
  resource  = "linode_object_storage_object"
  attribute = ["bucket", "key"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.27.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.27.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v1.27.0/linode/obj/resource.go"]

  examples    = [{ before = { bucket = 1 }, after = { bucket = 2 } }]
  look_alikes = [{ before = { bucket = 1 } }]
}

fact "linode-stackscript-set-later" {
  resource  = "linode_stackscript"
  attribute = "images"
  unordered = true
  why       = "The order has no meaning: provider 2.7.1 keeps this list as a set."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v2.7.1/linode/stackscript/framework_resource.go"]
}

rule "linode-token-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "linode_token"
  attribute = "expiry"
  when      = empty(new) && !surely(vercmp(provider_version, "2.9.3") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.9.3 keeps that value."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v2.9.3/linode/token/framework_resource.go"]

  examples    = [{ before = { expiry = 1 }, after = { expiry = null }, replace = ["expiry"] }]
  look_alikes = [{ before = { expiry = 1 }, after = { expiry = 2 }, replace = ["expiry"] }]
}

rule "linode-volume-replaced-later" {
  kind      = "hidden-impact"
  resource  = "linode_volume"
  attribute = "encryption"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.5.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.5.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/linode/terraform-provider-linode/blob/v3.5.0/linode/volume/framework_resource.go"]

  examples    = [{ before = { encryption = 1 }, after = { encryption = 2 } }]
  look_alikes = [{ before = { encryption = 1 } }]
}
