# Generated from the source of ovh/terraform-provider-ovh 0.6.0 to 2.19.0. Do not edit: see ../generate/README.md.

rule "ovh-cloud-project-alerting-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_cloud_project_alerting"
  attribute = "service_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.10.0/ovh/resource_cloud_project_alerting.go"]

  examples    = [{ before = { service_name = 1 }, after = { service_name = 2 } }]
  look_alikes = [{ before = { service_name = 1 } }]
}

fact "ovh-cloud-project-containerregistry-ip-restrictions-management-set-later" {
  resource  = ["ovh_cloud_project_containerregistry_ip_restrictions_management", "ovh_cloud_project_containerregistry_ip_restrictions_registry"]
  attribute = "ip_restrictions"
  unordered = true
  why       = "The order has no meaning: provider 0.48.0 keeps this list as a set."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/tree/v0.48.0"]
}

rule "ovh-cloud-project-database-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_cloud_project_database"
  attribute = ["engine", "service_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.21.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.21.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.21.0/ovh/resource_cloud_project_database.go"]

  examples    = [{ before = { engine = 1 }, after = { engine = 2 } }]
  look_alikes = [{ before = { engine = 1 } }]
}

rule "ovh-cloud-project-database-m3db-namespace-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_cloud_project_database_m3db_namespace"
  attribute = "retention_block_size_duration"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.1.0/ovh/resource_cloud_project_database_m3db_namespace.go"]

  examples    = [{ before = { retention_block_size_duration = 1 }, after = { retention_block_size_duration = 2 } }]
  look_alikes = [{ before = { retention_block_size_duration = 1 } }]
}

rule "ovh-cloud-project-database-mongodb-user-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_cloud_project_database_mongodb_user"
  attribute = ["password_reset", "roles"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_cloud_project_database_mongodb_user.go"]

  examples    = [{ before = { password_reset = 1 }, after = { password_reset = 2 } }]
  look_alikes = [{ before = { password_reset = 1 } }]
}

fact "ovh-cloud-project-database-postgresql-user-set-later" {
  resource  = "ovh_cloud_project_database_postgresql_user"
  attribute = "roles"
  unordered = true
  why       = "The order has no meaning: provider 0.21.0 keeps this list as a set."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.21.0/ovh/resource_cloud_project_database_postgresql_user.go"]
}

rule "ovh-cloud-project-failover-ip-attach-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_cloud_project_failover_ip_attach"
  attribute = ["block", "continent_code", "geo_loc", "ip"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_cloud_project_failover_ip_attach.go"]

  examples    = [{ before = { block = 1 }, after = { block = 2 } }]
  look_alikes = [{ before = { block = 1 } }]
}

rule "ovh-cloud-project-failover-ip-attach-routed-to-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_cloud_project_failover_ip_attach"
  attribute = "routed_to"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.40") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.40.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.40.0/ovh/resource_cloud_project_failover_ip_attach.go"]

  examples    = [{ before = { routed_to = 1 }, after = { routed_to = 2 } }]
  look_alikes = [{ before = { routed_to = 1 } }]
}

rule "ovh-cloud-project-gateway-interface-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_cloud_project_gateway_interface"
  attribute = "interface_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_cloud_project_gateway_interface.go"]

  examples    = [{ before = { interface_id = 1 }, after = { interface_id = 2 } }]
  look_alikes = [{ before = { interface_id = 1 } }]
}

rule "ovh-cloud-project-kube-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_kube"
  attribute = ["name", "version"]
  when      = !surely(vercmp(provider_version, "0.19.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.19.1 plans an update in place."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.19.1/ovh/resource_cloud_project_kube.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ovh-cloud-project-kube-never-sent" {
  kind      = "hidden-impact"
  resource  = "ovh_cloud_project_kube"
  attribute = "nodes_subnet_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.48.0") < 0 || vercmp(provider_version, "2.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.48.0 to 2.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_cloud_project_kube.go"]

  examples    = [{ before = { nodes_subnet_id = 1 }, after = { nodes_subnet_id = 2 } }]
  look_alikes = [{ before = { nodes_subnet_id = 1 } }]
}

rule "ovh-cloud-project-kube-nodepool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_kube_nodepool"
  attribute = "autoscale"
  when      = !surely(vercmp(provider_version, "0.19.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.19.1 plans an update in place."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.19.1/ovh/resource_cloud_project_kube_nodepool.go"]

  examples    = [{ before = { autoscale = 1 }, after = { autoscale = 2 }, replace = ["autoscale"] }]
  look_alikes = [{ before = { autoscale = 1 }, after = { autoscale = 2 } }]
}

rule "ovh-cloud-project-kube-nodepool-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_kube_nodepool"
  attribute = "name"
  when      = empty(new) && !surely(vercmp(provider_version, "0.13.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.13.1 keeps that value."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.13.1/ovh/resource_ovh_cloud_project_kube_nodepool.go"]

  examples    = [{ before = { name = 1 }, after = { name = null }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
}

rule "ovh-cloud-project-network-private-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_network_private"
  attribute = "regions"
  when      = !surely(vercmp(provider_version, "0.45.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.45.0 plans an update in place."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.45.0/ovh/resource_cloud_project_network_private.go"]

  examples    = [{ before = { regions = 1 }, after = { regions = 2 }, replace = ["regions"] }]
  look_alikes = [{ before = { regions = 1 }, after = { regions = 2 } }]
}

rule "ovh-cloud-project-network-private-subnet-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_cloud_project_network_private_subnet_v2"
  attribute = ["allocation_pools.end", "allocation_pools.start", "host_route.destination", "host_route.nexthop"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_cloud_project_network_private_subnet_v2.go"]

  examples    = [{ before = { allocation_pools = [{ end = 1 }] }, after = { allocation_pools = [{ end = 2 }] } }]
  look_alikes = [{ before = { allocation_pools = [{ end = 1 }] } }]
}

rule "ovh-cloud-project-network-private-subnet-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_network_private_subnet_v2"
  attribute = "dns_nameservers"
  when      = empty(new) && !surely(vercmp(provider_version, "1.4.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.4.0 keeps that value."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.4.0/ovh/resource_cloud_project_network_private_subnet_v2.go"]

  examples    = [{ before = { dns_nameservers = 1 }, after = { dns_nameservers = null }, replace = ["dns_nameservers"] }]
  look_alikes = [{ before = { dns_nameservers = 1 }, after = { dns_nameservers = 2 }, replace = ["dns_nameservers"] }]
}

rule "ovh-cloud-project-storage-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_cloud_project_storage"
  attribute = ["name", "region_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.10.0/ovh/resource_cloud_project_storage.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ovh-cloud-project-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_user"
  attribute = ["role_name", "role_names"]
  when      = !surely(vercmp(provider_version, "0.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.37.0 plans an update in place."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.37.0/ovh/resource_cloud_project_user.go"]

  examples    = [{ before = { role_name = 1 }, after = { role_name = 2 }, replace = ["role_name"] }]
  look_alikes = [{ before = { role_name = 1 }, after = { role_name = 2 } }]
}

rule "ovh-cloud-project-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ovh_cloud_project_volume"
  attribute = "size"
  when      = !surely(vercmp(provider_version, "1.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.5.0 plans an update in place."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.5.0/ovh/resource_cloud_project_volume.go"]

  examples    = [{ before = { size = 1 }, after = { size = 2 }, replace = ["size"] }]
  look_alikes = [{ before = { size = 1 }, after = { size = 2 } }]
}

fact "ovh-dbaas-logs-input-set-later" {
  resource  = "ovh_dbaas_logs_input"
  attribute = "allowed_networks"
  unordered = true
  why       = "The order has no meaning: provider 1.4.0 keeps this list as a set."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.4.0/ovh/resource_dbaas_logs_input.go"]
}

rule "ovh-dbaas-logs-output-opensearch-alias-never-sent" {
  kind      = "hidden-impact"
  resource  = "ovh_dbaas_logs_output_opensearch_alias"
  attribute = "suffix"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "2.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 2.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_dbaas_logs_output_opensearch_alias.go"]

  examples    = [{ before = { suffix = 1 }, after = { suffix = 2 } }]
  look_alikes = [{ before = { suffix = 1 } }]
}

rule "ovh-dbaas-logs-output-opensearch-index-never-sent" {
  kind      = "hidden-impact"
  resource  = "ovh_dbaas_logs_output_opensearch_index"
  attribute = ["nb_shard", "suffix"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "2.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 2.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_dbaas_logs_output_opensearch_index.go"]

  examples    = [{ before = { nb_shard = 1 }, after = { nb_shard = 2 } }]
  look_alikes = [{ before = { nb_shard = 1 } }]
}

rule "ovh-dedicated-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["ovh_dedicated_server", "ovh_dedicated_server_update"]
  attribute = "service_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.6.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.6.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/tree/v2.6.0"]

  examples    = [{ before = { service_name = 1 }, after = { service_name = 2 } }]
  look_alikes = [{ before = { service_name = 1 } }]
}

rule "ovh-dedicated-server-install-task-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_dedicated_server_install_task"
  attribute = ["details.custom_hostname", "details.disk_group_id", "details.no_raid", "details.soft_raid_devices"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.7.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.7.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.7.0/ovh/resource_ovh_dedicated_server_install_task.go"]

  examples    = [{ before = { details = [{ custom_hostname = 1 }] }, after = { details = [{ custom_hostname = 2 }] } }]
  look_alikes = [{ before = { details = [{ custom_hostname = 1 }] } }]
}

rule "ovh-domain-zone-record-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_domain_zone_record"
  attribute = "zone"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.40.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.40.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.40.0/ovh/resource_domain_zone_record.go"]

  examples    = [{ before = { zone = 1 }, after = { zone = 2 } }]
  look_alikes = [{ before = { zone = 1 } }]
}

rule "ovh-ip-mitigation-never-sent" {
  kind      = "hidden-impact"
  resource  = "ovh_ip_mitigation"
  attribute = "permanent"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.10.0") < 0 || vercmp(provider_version, "2.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.10.0 to 2.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_ip_mitigation.go"]

  examples    = [{ before = { permanent = 1 }, after = { permanent = 2 } }]
  look_alikes = [{ before = { permanent = 1 } }]
}

rule "ovh-ip-reverse-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_ip_reverse"
  attribute = ["ip", "reverse"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.15.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.15.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.15.0/ovh/resource_ip_reverse.go"]

  examples    = [{ before = { ip = 1 }, after = { ip = 2 } }]
  look_alikes = [{ before = { ip = 1 } }]
}

fact "ovh-iploadbalancing-http-frontend-set-later" {
  resource  = ["ovh_iploadbalancing_http_frontend", "ovh_iploadbalancing_tcp_frontend"]
  attribute = ["allowed_source", "dedicated_ipfo"]
  unordered = true
  why       = "The order has no meaning: provider 0.43.1 keeps this list as a set."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/tree/v0.43.1"]
}

rule "ovh-iploadbalancing-ssl-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_iploadbalancing_ssl"
  attribute = "service_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.0.0/ovh/resource_iploadbalancing_ssl.go"]

  examples    = [{ before = { service_name = 1 }, after = { service_name = 2 } }]
  look_alikes = [{ before = { service_name = 1 } }]
}

rule "ovh-iploadbalancing-udp-farm-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_iploadbalancing_udp_farm"
  attribute = ["service_name", "zone"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.0.0/ovh/resource_iploadbalancing_udp_farm.go"]

  examples    = [{ before = { service_name = 1 }, after = { service_name = 2 } }]
  look_alikes = [{ before = { service_name = 1 } }]
}

rule "ovh-iploadbalancing-udp-farm-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_iploadbalancing_udp_farm_server"
  attribute = ["address", "farm_id", "service_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.0.0/ovh/resource_iploadbalancing_udp_farm_server.go"]

  examples    = [{ before = { address = 1 }, after = { address = 2 } }]
  look_alikes = [{ before = { address = 1 } }]
}

rule "ovh-iploadbalancing-vrack-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "ovh_iploadbalancing_vrack_network"
  attribute = "subnet"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "2.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 2.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_iploadbalancing_vrack_network.go"]

  examples    = [{ before = { subnet = 1 }, after = { subnet = 2 } }]
  look_alikes = [{ before = { subnet = 1 } }]
}

rule "ovh-me-identity-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "ovh_me_identity_user"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.10.0") < 0 || vercmp(provider_version, "2.19") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.10.0 to 2.19.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_me_identity_user.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "ovh-me-installation-template-partition-scheme-misdirected" {
  kind      = "hidden-impact"
  resource  = ["ovh_me_installation_template_partition_scheme", "ovh_me_installation_template_partition_scheme_hardware_raid"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "1.8") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/tree/v1.8.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ovh-me-ipxe-script-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_me_ipxe_script"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.37") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.37.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.37.0/ovh/resource_me_ipxe_script.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "ovh-me-ssh-key-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_me_ssh_key"
  attribute = "key_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.7.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.7.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v0.7.0/ovh/resource_ovh_me_ssh_key.go"]

  examples    = [{ before = { key_name = 1 }, after = { key_name = 2 } }]
  look_alikes = [{ before = { key_name = 1 } }]
}

rule "ovh-okms-credential-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ovh_okms_credential"
  attribute = "identity_urns"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.4.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.4.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v1.4.0/ovh/resource_okms_credential.go"]

  examples    = [{ before = { identity_urns = 1 }, after = { identity_urns = 2 } }]
  look_alikes = [{ before = { identity_urns = 1 } }]
}

rule "ovh-ovhcloud-connect-pop-config-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_ovhcloud_connect_pop_config"
  attribute = ["customer_bgp_area", "interface_id", "ovh_bgp_area", "service_name", "subnet", "type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_ovhcloud_connect_pop_config.go"]

  examples    = [{ before = { customer_bgp_area = 1 }, after = { customer_bgp_area = 2 } }]
  look_alikes = [{ before = { customer_bgp_area = 1 } }]
}

rule "ovh-ovhcloud-connect-pop-datacenter-config-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_ovhcloud_connect_pop_datacenter_config"
  attribute = ["config_pop_id", "datacenter_id", "ovh_bgp_area", "service_name", "subnet"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_ovhcloud_connect_pop_datacenter_config.go"]

  examples    = [{ before = { config_pop_id = 1 }, after = { config_pop_id = 2 } }]
  look_alikes = [{ before = { config_pop_id = 1 } }]
}

rule "ovh-ovhcloud-connect-pop-datacenter-extra-config-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_ovhcloud_connect_pop_datacenter_extra_config"
  attribute = ["bgp_neighbor_area", "bgp_neighbor_ip", "config_datacenter_id", "config_pop_id", "next_hop", "service_name", "subnet", "type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_ovhcloud_connect_pop_datacenter_extra_config.go"]

  examples    = [{ before = { bgp_neighbor_area = 1 }, after = { bgp_neighbor_area = 2 } }]
  look_alikes = [{ before = { bgp_neighbor_area = 1 } }]
}

rule "ovh-storage-efs-share-acl-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_storage_efs_share_acl"
  attribute = ["access_level", "access_to", "service_name", "share_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_storage_efs_share_acl.go"]

  examples    = [{ before = { access_level = 1 }, after = { access_level = 2 } }]
  look_alikes = [{ before = { access_level = 1 } }]
}

rule "ovh-vrack-ip-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ovh_vrack_ip"
  attribute = "region"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.19") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.19.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ovh/terraform-provider-ovh/blob/v2.19.0/ovh/resource_vrack_ip.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}
