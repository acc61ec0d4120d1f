# Generated from the source of vultr/terraform-provider-vultr 1.0.5 to 2.32.0. Do not edit: see ../generate/README.md.

rule "vultr-bare-metal-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vultr_bare_metal_server"
  attribute = ["persistent_pxe", "user_data"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.19.0/vultr/resource_vultr_bare_metal_server.go"]

  examples    = [{ before = { persistent_pxe = 1 }, after = { persistent_pxe = 2 } }]
  look_alikes = [{ before = { persistent_pxe = 1 } }]
}

rule "vultr-bare-metal-server-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vultr_bare_metal_server"
  attribute = "snapshot_id"
  when      = empty(new) && !surely(vercmp(provider_version, "2.28.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.28.0 keeps that value."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.28.0/vultr/resource_vultr_bare_metal_server.go"]

  examples    = [{ before = { snapshot_id = 1 }, after = { snapshot_id = null }, replace = ["snapshot_id"] }]
  look_alikes = [{ before = { snapshot_id = 1 }, after = { snapshot_id = 2 }, replace = ["snapshot_id"] }]
}

rule "vultr-container-registry-never-sent" {
  kind      = "hidden-impact"
  resource  = "vultr_container_registry"
  attribute = ["name", "region"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.21.0") < 0 || vercmp(provider_version, "2.32") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.21.0 to 2.32.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.32.0/vultr/resource_vultr_container_registry.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "vultr-database-quota-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vultr_database_quota"
  attribute = ["consumer_byte_rate", "producer_byte_rate", "request_percentage"]
  when      = !surely(vercmp(provider_version, "2.27.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.27.1 plans an update in place."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.27.1/vultr/resource_vultr_database_quota.go"]

  examples    = [{ before = { consumer_byte_rate = 1 }, after = { consumer_byte_rate = 2 }, replace = ["consumer_byte_rate"] }]
  look_alikes = [{ before = { consumer_byte_rate = 1 }, after = { consumer_byte_rate = 2 } }]
}

rule "vultr-database-topic-never-sent" {
  kind      = "hidden-impact"
  resource  = "vultr_database_topic"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.22.1") < 0 || vercmp(provider_version, "2.32") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.22.1 to 2.32.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.32.0/vultr/resource_vultr_database_topic.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "vultr-database-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "vultr_database_user"
  attribute = ["encryption", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.15.1") < 0 || vercmp(provider_version, "2.32") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.15.1 to 2.32.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.32.0/vultr/resource_vultr_database_user.go"]

  examples    = [{ before = { encryption = 1 }, after = { encryption = 2 } }]
  look_alikes = [{ before = { encryption = 1 } }]
}

rule "vultr-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vultr_instance"
  attribute = "hostname"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.10.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.10.1/vultr/resource_vultr_instance.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
  look_alikes = [{ before = { hostname = 1 } }]
}

rule "vultr-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vultr_instance"
  attribute = "plan"
  when      = !surely(vercmp(provider_version, "2.3.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.3.3 plans an update in place."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.3.3/vultr/resource_vultr_instance.go"]

  examples    = [{ before = { plan = 1 }, after = { plan = 2 }, replace = ["plan"] }]
  look_alikes = [{ before = { plan = 1 }, after = { plan = 2 } }]
}

rule "vultr-load-balancer-not-sent" {
  kind      = "hidden-impact"
  resource  = "vultr_load_balancer"
  attribute = "label"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.2.0") >= 0 && vercmp(provider_version, "1.5.0") <= 0 && !changed("balancing_algorithm") && !changed("cookie_name") && !changed("proxy_protocol") && !changed("ssl_redirect")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `balancing_algorithm` or `cookie_name` or `proxy_protocol` or `ssl_redirect`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v1.5.0/vultr/resource_vultr_load_balancer.go"]

  examples    = [{ provider_version = "1.2.0", before = { label = 1 }, after = { label = 2 } }]
  look_alikes = [{ before = { label = 1 }, after = { label = 2 } }]
}

rule "vultr-reserved-ip-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vultr_reserved_ip"
  attribute = "label"
  when      = !surely(vercmp(provider_version, "2.11.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.11.3 plans an update in place."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.11.3/vultr/resource_vultr_reserved_ip.go"]

  examples    = [{ before = { label = 1 }, after = { label = 2 }, replace = ["label"] }]
  look_alikes = [{ before = { label = 1 }, after = { label = 2 } }]
}

fact "vultr-user-set-later" {
  resource  = "vultr_user"
  attribute = "acl"
  unordered = true
  why       = "The order has no meaning: provider 2.21.0 keeps this list as a set."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.21.0/vultr/resource_vultr_users.go"]
}

rule "vultr-vpc2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vultr_vpc2"
  attribute = ["ip_block", "ip_type", "prefix_length"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.17.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.17.1 keeps that value."
  sources   = ["https://github.com/vultr/terraform-provider-vultr/blob/v2.17.1/vultr/resource_vultr_vpc2.go"]

  examples    = [{ before = { ip_block = 1 }, after = { ip_block = null }, replace = ["ip_block"] }]
  look_alikes = [{ before = { ip_block = 1 }, after = { ip_block = 2 }, replace = ["ip_block"] }]
}
