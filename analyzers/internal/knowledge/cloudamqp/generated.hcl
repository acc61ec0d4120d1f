# Generated from the source of cloudamqp/terraform-provider-cloudamqp 1.0.0 to 1.46.0. Do not edit: see ../generate/README.md.

rule "cloudamqp-alarm-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["cloudamqp_alarm", "cloudamqp_custom_domain", "cloudamqp_integration_log", "cloudamqp_integration_metric", "cloudamqp_notification", "cloudamqp_plugin", "cloudamqp_plugin_community", "cloudamqp_privatelink_aws", "cloudamqp_privatelink_azure", "cloudamqp_rabbitmq_configuration", "cloudamqp_security_firewall"]
  attribute = "instance_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.28.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.28.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/tree/v1.28.0"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "cloudamqp-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudamqp_instance"
  attribute = "vpc_subnet"
  when      = empty(new) && !surely(vercmp(provider_version, "1.12.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.12.0 keeps that value."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.12.0/cloudamqp/resource_cloudamqp_instance.go"]

  examples    = [{ before = { vpc_subnet = 1 }, after = { vpc_subnet = null }, replace = ["vpc_subnet"] }]
  look_alikes = [{ before = { vpc_subnet = 1 }, after = { vpc_subnet = 2 }, replace = ["vpc_subnet"] }]
}

rule "cloudamqp-plugin-misdirected" {
  kind      = "hidden-impact"
  resource  = ["cloudamqp_plugin", "cloudamqp_plugin_community"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "1.46") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/tree/v1.46.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "cloudamqp-upgrade-lavinmq-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudamqp_upgrade_lavinmq"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.32.0") < 0 || vercmp(provider_version, "1.46") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.32.0 to 1.46.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.46.0/cloudamqp/resource_cloudamqp_upgrade_lavinmq.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "cloudamqp-upgrade-rabbitmq-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudamqp_upgrade_rabbitmq"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.31.0") < 0 || vercmp(provider_version, "1.46") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.31.0 to 1.46.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.46.0/cloudamqp/resource_cloudamqp_upgrade_rabbitmq.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "cloudamqp-vpc-gcp-peering-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudamqp_vpc_gcp_peering"
  attribute = "peer_network_uri"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.15.1") < 0 || vercmp(provider_version, "1.46") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.15.1 to 1.46.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.46.0/cloudamqp/resource_cloudamqp_vpc_gcp_peering.go"]

  examples    = [{ before = { peer_network_uri = 1 }, after = { peer_network_uri = 2 } }]
  look_alikes = [{ before = { peer_network_uri = 1 } }]
}

rule "cloudamqp-vpc-gcp-peering-wait-on-peering-status-never-sent" {
  kind      = "hidden-impact"
  resource  = "cloudamqp_vpc_gcp_peering"
  attribute = "wait_on_peering_status"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.32.2") < 0 || vercmp(provider_version, "1.46") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.32.2 to 1.46.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.46.0/cloudamqp/resource_cloudamqp_vpc_gcp_peering.go"]

  examples    = [{ before = { wait_on_peering_status = 1 }, after = { wait_on_peering_status = 2 } }]
  look_alikes = [{ before = { wait_on_peering_status = 1 } }]
}

rule "cloudamqp-vpc-peering-misdirected" {
  kind      = "hidden-impact"
  resource  = "cloudamqp_vpc_peering"
  attribute = "peering_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "1.46") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.46.0/cloudamqp/resource_cloudamqp_vpc_peering.go"]

  examples    = [{ before = { peering_id = 1 }, after = { peering_id = 2 } }]
  look_alikes = [{ before = { peering_id = 1 } }]
}

rule "cloudamqp-webhook-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "cloudamqp_webhook"
  attribute = ["concurrency", "queue", "vhost", "webhook_uri"]
  when      = !surely(vercmp(provider_version, "1.30.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.30.0 plans an update in place."
  sources   = ["https://github.com/cloudamqp/terraform-provider-cloudamqp/blob/v1.30.0/cloudamqp/resource_cloudamqp_webhooks.go"]

  examples    = [{ before = { concurrency = 1 }, after = { concurrency = 2 }, replace = ["concurrency"] }]
  look_alikes = [{ before = { concurrency = 1 }, after = { concurrency = 2 } }]
}
