# Generated from the source of hetznercloud/terraform-provider-hcloud 1.12.0 to 1.68.0. Do not edit: see ../generate/README.md.

rule "hcloud-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "hcloud_certificate"
  attribute = ["certificate", "private_key"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.20.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.20.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.20.1/hcloud/resource_hcloud_certificate.go"]

  examples    = [{ before = { certificate = 1 }, after = { certificate = 2 } }]
  look_alikes = [{ before = { certificate = 1 } }]
}

rule "hcloud-firewall-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "hcloud_firewall_attachment"
  attribute = "firewall_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.36.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.36.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.36.1/internal/firewall/attachment_resource.go"]

  examples    = [{ before = { firewall_id = 1 }, after = { firewall_id = 2 } }]
  look_alikes = [{ before = { firewall_id = 1 } }]
}

rule "hcloud-floating-ip-assignment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "hcloud_floating_ip_assignment"
  attribute = "server_id"
  when      = !surely(vercmp(provider_version, "1.33.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.33.2 plans an update in place."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.33.2/internal/floatingip/resource_assignment.go"]

  examples    = [{ before = { server_id = 1 }, after = { server_id = 2 }, replace = ["server_id"] }]
  look_alikes = [{ before = { server_id = 1 }, after = { server_id = 2 } }]
}

rule "hcloud-load-balancer-not-sent" {
  kind      = "hidden-impact"
  resource  = "hcloud_load_balancer"
  attribute = "load_balancer_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.18.0") >= 0 && vercmp(provider_version, "1.19.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.19.2/hcloud/resource_hcloud_load_balancer.go"]

  examples    = [{ provider_version = "1.18.0", before = { load_balancer_type = 1 }, after = { load_balancer_type = 2 } }]
  look_alikes = [{ before = { load_balancer_type = 1 }, after = { load_balancer_type = 2 } }]
}

fact "hcloud-load-balancer-set-later" {
  resource  = "hcloud_load_balancer"
  attribute = "target"
  unordered = true
  why       = "The order has no meaning: provider 1.24.0 keeps this list as a set."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.24.0/hcloud/resource_hcloud_load_balancer.go"]
}

fact "hcloud-load-balancer-service-set-later" {
  resource  = "hcloud_load_balancer_service"
  attribute = "http.certificates"
  unordered = true
  why       = "The order has no meaning: provider 1.24.0 keeps this list as a set."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.24.0/hcloud/resource_hcloud_load_balancer_service.go"]
}

rule "hcloud-load-balancer-service-not-sent" {
  kind      = "hidden-impact"
  resource  = "hcloud_load_balancer_service"
  attribute = "proxyprotocol"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.18.0") >= 0 && vercmp(provider_version, "1.18.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.18.0/hcloud/resource_hcloud_load_balancer_service.go"]

  examples    = [{ provider_version = "1.18.0", before = { proxyprotocol = 1 }, after = { proxyprotocol = 2 } }]
  look_alikes = [{ before = { proxyprotocol = 1 }, after = { proxyprotocol = 2 } }]
}

rule "hcloud-load-balancer-target-replaced-later" {
  kind      = "hidden-impact"
  resource  = "hcloud_load_balancer_target"
  attribute = ["ip", "label_selector", "load_balancer_id", "server_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.36.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.36.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.36.1/internal/loadbalancer/resource_target.go"]

  examples    = [{ before = { ip = 1 }, after = { ip = 2 } }]
  look_alikes = [{ before = { ip = 1 } }]
}

rule "hcloud-network-replaced-later" {
  kind      = "hidden-impact"
  resource  = "hcloud_network"
  attribute = "ip_range"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.19.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.19.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.19.2/hcloud/resource_hcloud_network.go"]

  examples    = [{ before = { ip_range = 1 }, after = { ip_range = 2 } }]
  look_alikes = [{ before = { ip_range = 1 } }]
}

rule "hcloud-placement-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "hcloud_placement_group"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.31.0") < 0 || vercmp(provider_version, "1.68") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.31.0 to 1.68.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/placementgroup/resource.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "hcloud-server-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "hcloud_server"
  attribute = "image"
  when      = empty(new) && !surely(vercmp(provider_version, "1.68.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.68.0 keeps that value."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/server/resource.go"]

  examples    = [{ before = { image = 1 }, after = { image = null }, replace = ["image"] }]
  look_alikes = [{ before = { image = 1 }, after = { image = 2 }, replace = ["image"] }]
}

rule "hcloud-server-not-sent" {
  kind      = "hidden-impact"
  resource  = "hcloud_server"
  attribute = "placement_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.31.0") >= 0 && vercmp(provider_version, "1.46.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.46.0/internal/server/resource.go"]

  examples    = [{ provider_version = "1.31.0", before = { placement_group_id = 1 }, after = { placement_group_id = 2 } }]
  look_alikes = [{ before = { placement_group_id = 1 }, after = { placement_group_id = 2 } }]
}

rule "hcloud-volume-attachment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "hcloud_volume_attachment"
  attribute = "automount"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.68") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.68.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/v1.68.0/internal/volume/resource_attachment.go"]

  examples    = [{ before = { automount = 1 }, after = { automount = 2 } }]
  look_alikes = [{ before = { automount = 1 } }]
}
