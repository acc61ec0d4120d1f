# Generated from the source of RedisLabs/terraform-provider-rediscloud 0.2.0 to 2.11.0. Do not edit: see ../generate/README.md.

rule "rediscloud-active-active-private-link-never-sent" {
  kind      = "hidden-impact"
  resource  = ["rediscloud_active_active_private_link", "rediscloud_private_link"]
  attribute = "share_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.4.2") < 0 || vercmp(provider_version, "2.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.4.2 to 2.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/tree/v2.11.0"]

  examples    = [{ before = { share_name = 1 }, after = { share_name = 2 } }]
  look_alikes = [{ before = { share_name = 1 } }]
}

rule "rediscloud-active-active-subscription-never-sent" {
  kind      = "hidden-impact"
  resource  = ["rediscloud_active_active_subscription", "rediscloud_subscription"]
  attribute = "payment_method"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.6.0") < 0 || vercmp(provider_version, "2.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.6.0 to 2.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/tree/v2.11.0"]

  examples    = [{ before = { payment_method = 1 }, after = { payment_method = 2 } }]
  look_alikes = [{ before = { payment_method = 1 } }]
}

rule "rediscloud-active-active-subscription-peering-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "rediscloud_active_active_subscription_peering"
  attribute = ["gcp_network_name", "gcp_project_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.11") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.11.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/blob/v2.11.0/provider/resource_rediscloud_active_active_subscription_peering.go"]

  examples    = [{ before = { gcp_network_name = 1 }, after = { gcp_network_name = 2 } }]
  look_alikes = [{ before = { gcp_network_name = 1 } }]
}

rule "rediscloud-active-active-subscription-peering-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "rediscloud_active_active_subscription_peering"
  attribute = "vpc_cidr"
  when      = empty(new) && !surely(vercmp(provider_version, "1.2.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.2.1 keeps that value."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/blob/v1.2.1/provider/resource_rediscloud_active_active_subscription_peering.go"]

  examples    = [{ before = { vpc_cidr = 1 }, after = { vpc_cidr = null }, replace = ["vpc_cidr"] }]
  look_alikes = [{ before = { vpc_cidr = 1 }, after = { vpc_cidr = 2 }, replace = ["vpc_cidr"] }]
}

rule "rediscloud-active-active-subscription-regions-replaced-later" {
  kind      = "hidden-impact"
  resource  = "rediscloud_active_active_subscription_regions"
  attribute = "subscription_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.2.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.2.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/blob/v1.2.1/provider/resource_rediscloud_active_active_subscription_regions.go"]

  examples    = [{ before = { subscription_id = 1 }, after = { subscription_id = 2 } }]
  look_alikes = [{ before = { subscription_id = 1 } }]
}

rule "rediscloud-active-active-transit-gateway-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "rediscloud_active_active_transit_gateway_attachment"
  attribute = ["region_id", "subscription_id", "tgw_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.10.0") < 0 || vercmp(provider_version, "2.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.10.0 to 2.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/blob/v2.11.0/provider/resource_rediscloud_active_active_transit_gateway_attachment.go"]

  examples    = [{ before = { region_id = 1 }, after = { region_id = 2 } }]
  look_alikes = [{ before = { region_id = 1 } }]
}

rule "rediscloud-subscription-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "rediscloud_subscription_database"
  attribute = "query_performance_factor"
  when      = !surely(vercmp(provider_version, "2.7.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.7.1 plans an update in place."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/blob/v2.7.1/provider/pro/resource_rediscloud_pro_database.go"]

  examples    = [{ before = { query_performance_factor = 1 }, after = { query_performance_factor = 2 }, replace = ["query_performance_factor"] }]
  look_alikes = [{ before = { query_performance_factor = 1 }, after = { query_performance_factor = 2 } }]
}

rule "rediscloud-subscription-peering-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "rediscloud_subscription_peering"
  attribute = ["gcp_network_name", "gcp_project_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.1") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.1.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/RedisLabs/terraform-provider-rediscloud/blob/v1.1.1/internal/provider/resource_rediscloud_subscription_peering.go"]

  examples    = [{ before = { gcp_network_name = 1 }, after = { gcp_network_name = 2 } }]
  look_alikes = [{ before = { gcp_network_name = 1 } }]
}
