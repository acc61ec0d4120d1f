# Generated from the source of digitalocean/terraform-provider-digitalocean 1.4.0 to 2.99.1. Do not edit: see ../generate/README.md.

rule "digitalocean-byoip-prefix-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_byoip_prefix"
  attribute = ["prefix", "region"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.72.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.72.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/byoipprefix/resource_byoip_prefix.go"]

  examples    = [{ before = { prefix = 1 }, after = { prefix = 2 } }]
  look_alikes = [{ before = { prefix = 1 } }]
}

rule "digitalocean-cdn-not-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_cdn"
  attribute = "certificate_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.0.2") >= 0 && vercmp(provider_version, "2.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.4.0/digitalocean/resource_digitalocean_cdn.go"]

  examples    = [{ provider_version = "2.0.2", before = { certificate_name = 1 }, after = { certificate_name = 2 } }]
  look_alikes = [{ before = { certificate_name = 1 }, after = { certificate_name = 2 } }]
}

rule "digitalocean-custom-image-not-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_custom_image"
  attribute = ["description", "distribution"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.2.0") >= 0 && vercmp(provider_version, "2.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.3.0/digitalocean/resource_digitalocean_image.go"]

  examples    = [{ provider_version = "2.2.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

fact "digitalocean-custom-image-set-later" {
  resource  = "digitalocean_custom_image"
  attribute = "regions"
  unordered = true
  why       = "The order has no meaning: provider 2.8.0 keeps this list as a set."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.8.0/digitalocean/resource_digitalocean_custom_image.go"]
}

rule "digitalocean-custom-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_custom_image"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/image/resource_custom_image.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 } }]
}

rule "digitalocean-database-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_database_cluster"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.8.0") >= 0 && vercmp(provider_version, "1.12.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v1.12.0/digitalocean/resource_digitalocean_database_cluster.go"]

  examples    = [{ provider_version = "1.8.0", before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "digitalocean-database-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "digitalocean_database_cluster"
  attribute = "version"
  when      = !surely(vercmp(provider_version, "2.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.26.0 plans an update in place."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.26.0/digitalocean/resource_digitalocean_database_cluster.go"]

  examples    = [{ before = { version = 1 }, after = { version = 2 }, replace = ["version"] }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "digitalocean-database-replica-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "digitalocean_database_replica"
  attribute = "size"
  when      = !surely(vercmp(provider_version, "2.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.28.0 plans an update in place."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.28.0/digitalocean/database/resource_database_replica.go"]

  examples    = [{ before = { size = 1 }, after = { size = 2 }, replace = ["size"] }]
  look_alikes = [{ before = { size = 1 }, after = { size = 2 } }]
}

rule "digitalocean-database-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "digitalocean_database_user"
  attribute = "settings.acl"
  when      = !surely(vercmp(provider_version, "2.34.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.34.1 plans an update in place."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.34.1/digitalocean/database/resource_database_user.go"]

  examples    = [{ before = { settings = [{ acl = 1 }] }, after = { settings = [{ acl = 2 }] }, replace = ["settings.acl"] }]
  look_alikes = [{ before = { settings = [{ acl = 1 }] }, after = { settings = [{ acl = 2 }] } }]
}

rule "digitalocean-droplet-replaced-later" {
  kind      = "hidden-impact"
  resource  = "digitalocean_droplet"
  attribute = "ssh_keys"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.9.0/digitalocean/resource_digitalocean_droplet.go"]

  examples    = [{ before = { ssh_keys = 1 }, after = { ssh_keys = 2 } }]
  look_alikes = [{ before = { ssh_keys = 1 } }]
}

rule "digitalocean-genai-agent-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_genai_agent"
  attribute = "knowledge_base_uuid"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.62.0") < 0 || vercmp(provider_version, "2.72") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.62.0 to 2.72.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.72.0/digitalocean/genai/resource_agent.go"]

  examples    = [{ before = { knowledge_base_uuid = 1 }, after = { knowledge_base_uuid = 2 } }]
  look_alikes = [{ before = { knowledge_base_uuid = 1 } }]
}

rule "digitalocean-genai-knowledge-base-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_genai_knowledge_base"
  attribute = ["datasources.file_upload_data_source", "datasources.last_indexing_job", "datasources.spaces_data_source", "datasources.uuid", "datasources.web_crawler_data_source", "region"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.62.0") < 0 || vercmp(provider_version, "2.72") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.62.0 to 2.72.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.72.0/digitalocean/genai/resource_knowledge_base.go"]

  examples    = [{ before = { datasources = [{ file_upload_data_source = 1 }] }, after = { datasources = [{ file_upload_data_source = 2 }] } }]
  look_alikes = [{ before = { datasources = [{ file_upload_data_source = 1 }] } }]
}

rule "digitalocean-genai-knowledge-base-data-source-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "digitalocean_genai_knowledge_base_data_source"
  attribute = ["spaces_data_source.bucket_name", "spaces_data_source.item_path", "spaces_data_source.region", "web_crawler_data_source.base_url", "web_crawler_data_source.crawling_option", "web_crawler_data_source.embed_media"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.72") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.72.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.72.0/digitalocean/genai/resource_knowledge_base.go"]

  examples    = [{ before = { spaces_data_source = [{ bucket_name = 1 }] }, after = { spaces_data_source = [{ bucket_name = 2 }] } }]
  look_alikes = [{ before = { spaces_data_source = [{ bucket_name = 1 }] } }]
}

rule "digitalocean-gradientai-agent-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_gradientai_agent"
  attribute = "knowledge_base_uuid"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.75.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.75.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/gradientai/resource_agent.go"]

  examples    = [{ before = { knowledge_base_uuid = 1 }, after = { knowledge_base_uuid = 2 } }]
  look_alikes = [{ before = { knowledge_base_uuid = 1 } }]
}

rule "digitalocean-gradientai-custom-model-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_gradientai_custom_model"
  attribute = ["name", "source_ref.commit_sha", "source_ref.repo_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.92.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.92.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/gradientai/resource_custom_model.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "digitalocean-gradientai-knowledge-base-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_gradientai_knowledge_base"
  attribute = ["datasources.file_upload_data_source", "datasources.last_indexing_job", "datasources.spaces_data_source", "datasources.uuid", "datasources.web_crawler_data_source", "region"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.75.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.75.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/gradientai/resource_knowledge_base.go"]

  examples    = [{ before = { datasources = [{ file_upload_data_source = 1 }] }, after = { datasources = [{ file_upload_data_source = 2 }] } }]
  look_alikes = [{ before = { datasources = [{ file_upload_data_source = 1 }] } }]
}

rule "digitalocean-gradientai-knowledge-base-data-source-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "digitalocean_gradientai_knowledge_base_data_source"
  attribute = ["spaces_data_source.bucket_name", "spaces_data_source.item_path", "spaces_data_source.region", "web_crawler_data_source.base_url", "web_crawler_data_source.crawling_option", "web_crawler_data_source.embed_media"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.99") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.99.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/gradientai/resource_knowledge_base.go"]

  examples    = [{ before = { spaces_data_source = [{ bucket_name = 1 }] }, after = { spaces_data_source = [{ bucket_name = 2 }] } }]
  look_alikes = [{ before = { spaces_data_source = [{ bucket_name = 1 }] } }]
}

rule "digitalocean-kubernetes-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "digitalocean_kubernetes_cluster"
  attribute = "ha"
  when      = !surely(vercmp(provider_version, "2.33.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.33.0 plans an update in place."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.33.0/digitalocean/kubernetes/resource_kubernetes_cluster.go"]

  examples    = [{ before = { ha = 1 }, after = { ha = 2 }, replace = ["ha"] }]
  look_alikes = [{ before = { ha = 1 }, after = { ha = 2 } }]
}

rule "digitalocean-kubernetes-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "digitalocean_kubernetes_cluster"
  attribute = "vpc_uuid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.20.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.20.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v1.20.0/digitalocean/resource_digitalocean_kubernetes_cluster.go"]

  examples    = [{ before = { vpc_uuid = 1 }, after = { vpc_uuid = 2 } }]
  look_alikes = [{ before = { vpc_uuid = 1 } }]
}

rule "digitalocean-nfs-access-point-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "digitalocean_nfs_access_point"
  attribute = ["access_policy.anongid", "access_policy.anonuid", "access_policy.identity_enforcement_enabled", "access_policy.protocols", "access_policy.squash_config"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.99") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.99.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/nfs/resource_nfs_access_point.go"]

  examples    = [{ before = { access_policy = [{ anongid = 1 }] }, after = { access_policy = [{ anongid = 2 }] } }]
  look_alikes = [{ before = { access_policy = [{ anongid = 1 }] } }]
}

rule "digitalocean-partner-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_partner_attachment"
  attribute = ["parent_uuid", "redundancy_zone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.62.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.62.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/partnernetworkconnect/resource_partner_network_connect.go"]

  examples    = [{ before = { parent_uuid = 1 }, after = { parent_uuid = 2 } }]
  look_alikes = [{ before = { parent_uuid = 1 } }]
}

rule "digitalocean-partner-attachment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "digitalocean_partner_attachment"
  attribute = "redundancy_zone"
  when      = empty(new) && !surely(vercmp(provider_version, "2.62.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.62.0 keeps that value."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.62.0/digitalocean/partnernetworkconnect/resource_partner_network_connect.go"]

  examples    = [{ before = { redundancy_zone = 1 }, after = { redundancy_zone = null }, replace = ["redundancy_zone"] }]
  look_alikes = [{ before = { redundancy_zone = 1 }, after = { redundancy_zone = 2 }, replace = ["redundancy_zone"] }]
}

rule "digitalocean-reserved-ipv6-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "digitalocean_reserved_ipv6"
  attribute = ["droplet_id", "ip"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.99") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.99.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/reservedipv6/resource_reserved_ipv6.go"]

  examples    = [{ before = { droplet_id = 1 }, after = { droplet_id = 2 } }]
  look_alikes = [{ before = { droplet_id = 1 } }]
}

rule "digitalocean-spaces-bucket-misdirected" {
  kind      = "hidden-impact"
  resource  = "digitalocean_spaces_bucket"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.4.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/spaces/resource_spaces_bucket.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "digitalocean-spaces-bucket-replaced-later" {
  kind      = "hidden-impact"
  resource  = "digitalocean_spaces_bucket"
  attribute = "region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.17.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.17.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v1.17.0/digitalocean/resource_digitalocean_spaces_bucket.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "digitalocean-uptime-alert-misdirected" {
  kind      = "hidden-impact"
  resource  = "digitalocean_uptime_alert"
  attribute = "check_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.26.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/uptime/resource_uptime_alert.go"]

  examples    = [{ before = { check_id = 1 }, after = { check_id = 2 } }]
  look_alikes = [{ before = { check_id = 1 } }]
}

rule "digitalocean-volume-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_volume"
  attribute = "filesystem_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.4.0") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.4.0 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/volume/resource_volume.go"]

  examples    = [{ before = { filesystem_type = 1 }, after = { filesystem_type = 2 } }]
  look_alikes = [{ before = { filesystem_type = 1 } }]
}

rule "digitalocean-vpc-nat-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "digitalocean_vpc_nat_gateway"
  attribute = "egresses"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.99.1") < 0 || vercmp(provider_version, "2.99") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.99.1 to 2.99.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/v2.99.1/digitalocean/vpcnatgateway/resource_vpc_nat_gateway.go"]

  examples    = [{ before = { egresses = 1 }, after = { egresses = 2 } }]
  look_alikes = [{ before = { egresses = 1 } }]
}
