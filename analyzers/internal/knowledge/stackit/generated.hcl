# Generated from the source of stackitcloud/terraform-provider-stackit 0.3.0 to 0.113.0. Do not edit: see ../generate/README.md.

rule "stackit-cdn-custom-domain-misdirected" {
  kind      = "hidden-impact"
  resource  = "stackit_cdn_custom_domain"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.67.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/cdn/customdomain/resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "stackit-dns-record-set-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_dns_record_set"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.16.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.16.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.16.1/stackit/internal/services/dns/recordset/resource.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "stackit-dns-zone-not-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_dns_zone"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.54.0") >= 0 && vercmp(provider_version, "0.83.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.83.0/stackit/internal/services/dns/zone/resource.go"]

  examples    = [{ provider_version = "0.54.0", before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "stackit-dremio-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_dremio_user"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.101.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.101.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/dremio/user/resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "stackit-foo-bar-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_foo_bar"
  attribute = "my_optional_field"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.54.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.54.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/.github/docs/contribution-guide/resource.go"]

  examples    = [{ before = { my_optional_field = 1 }, after = { my_optional_field = 2 } }]
  look_alikes = [{ before = { my_optional_field = 1 } }]
}

rule "stackit-key-pair-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_key_pair"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.54.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.54.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.54.0/stackit/internal/services/iaas/keypair/resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "stackit-kms-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_kms_key"
  attribute = ["access_scope", "import_only"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.71.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.71.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/kms/key/resource.go"]

  examples    = [{ before = { access_scope = 1 }, after = { access_scope = 2 } }]
  look_alikes = [{ before = { access_scope = 1 } }]
}

rule "stackit-kms-wrapping-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_kms_wrapping_key"
  attribute = "access_scope"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.71.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.71.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/kms/wrapping-key/resource.go"]

  examples    = [{ before = { access_scope = 1 }, after = { access_scope = 2 } }]
  look_alikes = [{ before = { access_scope = 1 } }]
}

rule "stackit-loadbalancer-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_loadbalancer"
  attribute = ["listeners.display_name", "listeners.port", "listeners.protocol", "listeners.server_name_indicators", "listeners.target_pool", "listeners.tcp", "listeners.udp", "options.acl", "options.observability.logs.credentials_ref", "options.observability.logs.push_url", "options.observability.metrics.credentials_ref", "options.observability.metrics.push_url", "plan_id"]
  when      = !surely(vercmp(provider_version, "0.94.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.94.0 plans an update in place."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.94.0/stackit/internal/services/loadbalancer/loadbalancer/resource.go"]

  examples    = [{ before = { listeners = [{ display_name = 1 }] }, after = { listeners = [{ display_name = 2 }] }, replace = ["listeners.display_name"] }]
  look_alikes = [{ before = { listeners = [{ display_name = 1 }] }, after = { listeners = [{ display_name = 2 }] } }]
}

rule "stackit-modelserving-token-misdirected" {
  kind      = "hidden-impact"
  resource  = "stackit_modelserving_token"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.47.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/modelserving/token/resource.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "stackit-mongodbflex-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_mongodbflex_instance"
  attribute = ["replicas", "storage.class"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.47.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.47.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.47.0/stackit/internal/services/mongodbflex/instance/resource.go"]

  examples    = [{ before = { replicas = 1 }, after = { replicas = 2 } }]
  look_alikes = [{ before = { replicas = 1 } }]
}

rule "stackit-mongodbflex-user-not-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_mongodbflex_user"
  attribute = "roles"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.6.2") >= 0 && vercmp(provider_version, "0.43.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.43.2/stackit/internal/services/mongodbflex/user/resource.go"]

  examples    = [{ provider_version = "0.6.2", before = { roles = 1 }, after = { roles = 2 } }]
  look_alikes = [{ before = { roles = 1 }, after = { roles = 2 } }]
}

rule "stackit-network-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_network"
  attribute = ["ipv4_prefix", "ipv6_prefix"]
  when      = empty(new) && !surely(vercmp(provider_version, "0.71.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.71.0 keeps that value."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.71.0/stackit/internal/services/iaas/network/resource.go"]

  examples    = [{ before = { ipv4_prefix = 1 }, after = { ipv4_prefix = null }, replace = ["ipv4_prefix"] }]
  look_alikes = [{ before = { ipv4_prefix = 1 }, after = { ipv4_prefix = 2 }, replace = ["ipv4_prefix"] }]
}

rule "stackit-network-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_network"
  attribute = "ipv4_prefix_length"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.58.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.58.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.58.2/stackit/internal/services/iaas/network/resource.go"]

  examples    = [{ before = { ipv4_prefix_length = 1 }, after = { ipv4_prefix_length = 2 } }]
  look_alikes = [{ before = { ipv4_prefix_length = 1 } }]
}

rule "stackit-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_network"
  attribute = "ipv6_prefix_length"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.51.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.51.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/iaas/network/resource.go"]

  examples    = [{ before = { ipv6_prefix_length = 1 }, after = { ipv6_prefix_length = 2 } }]
  look_alikes = [{ before = { ipv6_prefix_length = 1 } }]
}

rule "stackit-network-area-route-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_network_area_route"
  attribute = "labels"
  when      = !surely(vercmp(provider_version, "0.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.35.0 plans an update in place."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.35.0/stackit/internal/services/iaas/networkarearoute/resource.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

rule "stackit-objectstorage-credential-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_objectstorage_credential"
  attribute = ["credentials_group_id", "expiration_timestamp"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.67.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.67.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.67.0/stackit/internal/services/objectstorage/credential/resource.go"]

  examples    = [{ before = { credentials_group_id = 1 }, after = { credentials_group_id = 2 } }]
  look_alikes = [{ before = { credentials_group_id = 1 } }]
}

rule "stackit-observability-alertgroup-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["stackit_observability_alertgroup", "stackit_observability_logalertgroup"]
  attribute = "interval"
  when      = empty(new) && !surely(vercmp(provider_version, "0.54.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.54.0 keeps that value."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/tree/v0.54.0"]

  examples    = [{ before = { interval = 1 }, after = { interval = null }, replace = ["interval"] }]
  look_alikes = [{ before = { interval = 1 }, after = { interval = 2 }, replace = ["interval"] }]
}

rule "stackit-postgresflex-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_postgresflex_database"
  attribute = ["name", "owner"]
  when      = !surely(vercmp(provider_version, "0.107.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.107.1 plans an update in place."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.107.1/stackit/internal/services/postgresflex/database/resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "stackit-postgresflex-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_postgresflex_instance"
  attribute = "storage.class"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.16.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.16.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.16.1/stackit/internal/services/postgresflex/instance/resource.go"]

  examples    = [{ before = { storage = [{ class = 1 }] }, after = { storage = [{ class = 2 }] } }]
  look_alikes = [{ before = { storage = [{ class = 1 }] } }]
}

rule "stackit-postgresflex-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_postgresflex_user"
  attribute = "roles"
  when      = !surely(vercmp(provider_version, "0.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.47.0 plans an update in place."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.47.0/stackit/internal/services/postgresflex/user/resource.go"]

  examples    = [{ before = { roles = 1 }, after = { roles = 2 }, replace = ["roles"] }]
  look_alikes = [{ before = { roles = 1 }, after = { roles = 2 } }]
}

rule "stackit-resourcemanager-folder-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_resourcemanager_folder"
  attribute = "owner_email"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.67.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.67.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/resourcemanager/folder/resource.go"]

  examples    = [{ before = { owner_email = 1 }, after = { owner_email = 2 } }]
  look_alikes = [{ before = { owner_email = 1 } }]
}

rule "stackit-resourcemanager-project-never-sent" {
  kind      = "hidden-impact"
  resource  = "stackit_resourcemanager_project"
  attribute = "owner_email"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.32.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.32.0 to 0.113.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/resourcemanager/project/resource.go"]

  examples    = [{ before = { owner_email = 1 }, after = { owner_email = 2 } }]
  look_alikes = [{ before = { owner_email = 1 } }]
}

rule "stackit-routing-table-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_routing_table"
  attribute = "system_routes"
  when      = !surely(vercmp(provider_version, "0.83.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.83.0 plans an update in place."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.83.0/stackit/internal/services/iaas/routingtable/table/resource.go"]

  examples    = [{ before = { system_routes = 1 }, after = { system_routes = 2 }, replace = ["system_routes"] }]
  look_alikes = [{ before = { system_routes = 1 }, after = { system_routes = 2 } }]
}

rule "stackit-secretsmanager-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_secretsmanager_user"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "0.101.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.101.0 plans an update in place."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.101.0/stackit/internal/services/secretsmanager/user/resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "stackit-ske-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "stackit_ske_cluster"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.18.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.18.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.18.1/stackit/internal/services/ske/cluster/resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "stackit-ske-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "stackit_ske_cluster"
  attribute = "network.id"
  when      = empty(new) && !surely(vercmp(provider_version, "0.83.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.83.0 keeps that value."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.83.0/stackit/internal/services/ske/cluster/resource.go"]

  examples    = [{ before = { network = [{ id = 1 }] }, after = { network = [{ id = null }] }, replace = ["network.id"] }]
  look_alikes = [{ before = { network = [{ id = 1 }] }, after = { network = [{ id = 2 }] }, replace = ["network.id"] }]
}

rule "stackit-telemetryrouter-destination-misdirected" {
  kind      = "hidden-impact"
  resource  = "stackit_telemetryrouter_destination"
  attribute = "instance_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.101.0") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/telemetryrouter/destination/resource.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "stackit-vpc-network-range-misdirected" {
  kind      = "hidden-impact"
  resource  = "stackit_vpc_network_range"
  attribute = "vpc_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.107.1") < 0 || vercmp(provider_version, "0.113") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/stackitcloud/terraform-provider-stackit/blob/v0.113.0/stackit/internal/services/iaasalpha/vpcnetworkrange/resource.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}
