# Generated from the source of apache/cloudstack-terraform-provider 0.3.0 to 0.6.0. Do not edit: see ../generate/README.md.

rule "cloudstack-account-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_account"
  attribute = ["account_type", "email", "first_name", "last_name", "password", "role_id", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_account.go"]

  examples    = [{ before = { account_type = 1 }, after = { account_type = 2 } }]
  look_alikes = [{ before = { account_type = 1 } }]
}

rule "cloudstack-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_cluster"
  attribute = ["pod_id", "zone_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_cluster.go"]

  examples    = [{ before = { pod_id = 1 }, after = { pod_id = 2 } }]
  look_alikes = [{ before = { pod_id = 1 } }]
}

rule "cloudstack-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_configuration"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_configuration.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudstack-disk-offering-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_disk_offering"
  attribute = ["disk_size", "display_text", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_disk_offering.go"]

  examples    = [{ before = { disk_size = 1 }, after = { disk_size = 2 } }]
  look_alikes = [{ before = { disk_size = 1 } }]
}

rule "cloudstack-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_domain"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_domain.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudstack-host-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_host"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_host.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "cloudstack-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_instance"
  attribute = "uefi"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_instance.go"]

  examples    = [{ before = { uefi = 1 }, after = { uefi = 2 } }]
  look_alikes = [{ before = { uefi = 1 } }]
}

rule "cloudstack-ipaddress-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "cloudstack_ipaddress"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.6") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.6.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_ipaddress.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 } }]
}

rule "cloudstack-kubernetes-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_kubernetes_cluster"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_kubernetes_cluster.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "cloudstack-network-offering-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_network_offering"
  attribute = ["guest_ip_type", "traffic_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_network_offering.go"]

  examples    = [{ before = { guest_ip_type = 1 }, after = { guest_ip_type = 2 } }]
  look_alikes = [{ before = { guest_ip_type = 1 } }]
}

rule "cloudstack-pod-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_pod"
  attribute = "zone_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_pod.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "cloudstack-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_template"
  attribute = "is_public"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.3.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.3.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_template.go"]

  examples    = [{ before = { is_public = 1 }, after = { is_public = 2 } }]
  look_alikes = [{ before = { is_public = 1 } }]
}

rule "cloudstack-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_user"
  attribute = ["email", "first_name", "last_name", "password", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.5.0") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.5.0 to 0.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_user.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 } }]
  look_alikes = [{ before = { email = 1 } }]
}

rule "cloudstack-zone-not-sent" {
  kind      = "hidden-impact"
  resource  = "cloudstack_zone"
  attribute = ["dns1", "internal_dns1"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.5.0") >= 0 && vercmp(provider_version, "0.5.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.5.0/cloudstack/resource_cloudstack_zone.go"]

  examples    = [{ provider_version = "0.5.0", before = { dns1 = 1 }, after = { dns1 = 2 } }]
  look_alikes = [{ before = { dns1 = 1 }, after = { dns1 = 2 } }]
}

rule "cloudstack-zone-replaced-later" {
  kind      = "hidden-impact"
  resource  = "cloudstack_zone"
  attribute = "network_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.6.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.6.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/apache/cloudstack-terraform-provider/blob/v0.6.0/cloudstack/resource_cloudstack_zone.go"]

  examples    = [{ before = { network_type = 1 }, after = { network_type = 2 } }]
  look_alikes = [{ before = { network_type = 1 } }]
}
