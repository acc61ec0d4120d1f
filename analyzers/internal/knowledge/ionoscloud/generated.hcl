# Generated from the source of ionos-cloud/terraform-provider-ionoscloud 5.0.1 to 6.7.34. Do not edit: see ../generate/README.md.

rule "ionoscloud-application-loadbalancer-never-sent" {
  kind      = "hidden-impact"
  resource  = ["ionoscloud_application_loadbalancer", "ionoscloud_networkloadbalancer"]
  attribute = "logging_format"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.5.2") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.5.2 to 6.7.34 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/tree/v6.7.34"]

  examples    = [{ before = { logging_format = 1 }, after = { logging_format = 2 } }]
  look_alikes = [{ before = { logging_format = 1 } }]
}

rule "ionoscloud-autoscaling-group-refused-lately" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_autoscaling_group"
  attribute = "datacenter_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "6.4.19") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update of `${attribute}` may fail: providers 6.4.19 to 6.7.34 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_autoscaling_group.go"]

  examples    = [{ before = { datacenter_id = 1 }, after = { datacenter_id = 2 } }]
  look_alikes = [{ before = { datacenter_id = 1 } }]
}

rule "ionoscloud-backup-unit-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_backup_unit"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.0.1") >= 0 && vercmp(provider_version, "6.7.28") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.28/ionoscloud/resource_backup_unit.go"]

  examples    = [{ provider_version = "5.0.1", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ionoscloud-container-registry-token-misdirected" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_container_registry_token"
  attribute = "registry_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.3.3") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_container_registry_token.go"]

  examples    = [{ before = { registry_id = 1 }, after = { registry_id = 2 } }]
  look_alikes = [{ before = { registry_id = 1 } }]
}

rule "ionoscloud-cube-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_cube_server"
  attribute = ["availability_zone", "image_name", "template_uuid", "volume.availability_zone", "volume.backup_unit_id", "volume.disk_type", "volume.user_data"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.6.5") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.6.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.6.5/ionoscloud/resource_cube_server.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
  look_alikes = [{ before = { availability_zone = 1 } }]
}

rule "ionoscloud-cube-server-never-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_cube_server"
  attribute = "image_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.3.3") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.3.3 to 6.7.34 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_cube_server.go"]

  examples    = [{ before = { image_password = 1 }, after = { image_password = 2 } }]
  look_alikes = [{ before = { image_password = 1 } }]
}

rule "ionoscloud-datacenter-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_datacenter"
  attribute = "location"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.26") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.26 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.26/ionoscloud/resource_datacenter.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "ionoscloud-datacenter-nsg-selection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_datacenter_nsg_selection"
  attribute = "datacenter_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.26") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.26 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.26/ionoscloud/resource_datacenter_nsg_selection.go"]

  examples    = [{ before = { datacenter_id = 1 }, after = { datacenter_id = 2 } }]
  look_alikes = [{ before = { datacenter_id = 1 } }]
}

rule "ionoscloud-datacenter-nsg-selection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ionoscloud_datacenter_nsg_selection"
  attribute = "nsg_id"
  when      = !surely(vercmp(provider_version, "6.7.26") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.7.26 plans an update in place."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.26/ionoscloud/resource_datacenter_nsg_selection.go"]

  examples    = [{ before = { nsg_id = 1 }, after = { nsg_id = 2 }, replace = ["nsg_id"] }]
  look_alikes = [{ before = { nsg_id = 1 }, after = { nsg_id = 2 } }]
}

rule "ionoscloud-dataplatform-node-pool-misdirected" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_dataplatform_node_pool"
  attribute = "cluster_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.3.6") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.12/ionoscloud/resource_dataplatform_nodepool.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "ionoscloud-dns-record-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["ionoscloud_dns_record", "ionoscloud_dns_zone"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.26") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.26 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/tree/v6.7.26"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "ionoscloud-dns-record-misdirected" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_dns_record"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.4.1") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_dns_record.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "ionoscloud-firewall-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_firewall"
  attribute = "protocol"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.0.1") >= 0 && vercmp(provider_version, "5.2.15") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v5.2.15/ionoscloud/resource_firewall.go"]

  examples    = [{ provider_version = "5.0.1", before = { protocol = 1 }, after = { protocol = 2 } }]
  look_alikes = [{ before = { protocol = 1 }, after = { protocol = 2 } }]
}

rule "ionoscloud-gpu-server-never-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_gpu_server"
  attribute = "image_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.7.22") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.7.22 to 6.7.34 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_cube_server.go"]

  examples    = [{ before = { image_password = 1 }, after = { image_password = 2 } }]
  look_alikes = [{ before = { image_password = 1 } }]
}

rule "ionoscloud-ipfailover-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_ipfailover"
  attribute = ["ip", "lan_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.4.10") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.4.10 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.4.10/ionoscloud/resource_ipfailover.go"]

  examples    = [{ before = { ip = 1 }, after = { ip = 2 } }]
  look_alikes = [{ before = { ip = 1 } }]
}

rule "ionoscloud-k8s-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_k8s_cluster"
  attribute = "public"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.4.12") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.4.12 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.4.12/ionoscloud/resource_k8s_cluster.go"]

  examples    = [{ before = { public = 1 }, after = { public = 2 } }]
  look_alikes = [{ before = { public = 1 } }]
}

rule "ionoscloud-k8s-node-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_k8s_node_pool"
  attribute = ["availability_zone", "cores_count", "cpu_family", "datacenter_id", "k8s_cluster_id", "name", "ram_size", "storage_size", "storage_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.26") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.26 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.26/ionoscloud/resource_k8s_node_pool.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
  look_alikes = [{ before = { availability_zone = 1 } }]
}

fact "ionoscloud-k8s-node-pool-set-later" {
  resource  = "ionoscloud_k8s_node_pool"
  attribute = "lans"
  unordered = true
  why       = "The order has no meaning: provider 5.2.24 keeps this list as a set."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v5.2.24/ionoscloud/resource_k8s_node_pool.go"]
}

rule "ionoscloud-mariadb-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_mariadb_cluster"
  attribute = ["connections", "credentials"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.4.14") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.4.14 to 6.7.34 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_dbaas_mariadb_cluster.go"]

  examples    = [{ before = { connections = 1 }, after = { connections = 2 } }]
  look_alikes = [{ before = { connections = 1 } }]
}

rule "ionoscloud-mariadb-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_mariadb_cluster"
  attribute = ["cores", "display_name", "instances", "mariadb_version", "ram", "storage_size"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.4.14") >= 0 && vercmp(provider_version, "6.6.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.6.1/ionoscloud/resource_dbaas_mariadb_cluster.go"]

  examples    = [{ provider_version = "6.4.14", before = { cores = 1 }, after = { cores = 2 } }]
  look_alikes = [{ before = { cores = 1 }, after = { cores = 2 } }]
}

rule "ionoscloud-mongo-cluster-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "ionoscloud_mongo_cluster"
  attribute = ["connections.cidr_list", "connections.datacenter_id", "connections.lan_id", "maintenance_window.day_of_the_week", "maintenance_window.time"]
  when      = action == "update" && known(new) && vercmp(provider_version, "6.3.2") >= 0 && vercmp(provider_version, "6.3.3") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.3.3/ionoscloud/resource_dbaas_mongodb_cluster.go"]

  examples    = [{ provider_version = "6.3.2", before = { connections = [{ cidr_list = 1 }] }, after = { connections = [{ cidr_list = 2 }] } }]
  look_alikes = [{ before = { connections = [{ cidr_list = 1 }] }, after = { connections = [{ cidr_list = 2 }] } }]
}

rule "ionoscloud-mongo-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ionoscloud_mongo_cluster"
  attribute = ["display_name", "instances", "mongodb_version", "template_id"]
  when      = !surely(vercmp(provider_version, "6.7.7") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.7.7 plans an update in place."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.7/ionoscloud/resource_dbaas_mongodb_cluster.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "ionoscloud-mongo-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ionoscloud_mongo_user"
  attribute = ["password", "roles"]
  when      = !surely(vercmp(provider_version, "6.3.4") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.3.4 plans an update in place."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.3.4/ionoscloud/resource_dbaas_mongodb_user.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 }, replace = ["password"] }]
  look_alikes = [{ before = { password = 1 }, after = { password = 2 } }]
}

fact "ionoscloud-natgateway-set-later" {
  resource  = "ionoscloud_natgateway"
  attribute = "public_ips"
  unordered = true
  why       = "The order has no meaning: provider 6.2.3 keeps this list as a set."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.2.3/ionoscloud/resource_natgateway.go"]
}

rule "ionoscloud-nic-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_nic"
  attribute = "firewall_active"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.0.1") >= 0 && vercmp(provider_version, "5.2.15") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v5.2.15/ionoscloud/resource_nic.go"]

  examples    = [{ provider_version = "5.0.1", before = { firewall_active = 1 }, after = { firewall_active = 2 } }]
  look_alikes = [{ before = { firewall_active = 1 }, after = { firewall_active = 2 } }]
}

fact "ionoscloud-nic-set-later" {
  resource  = "ionoscloud_nic"
  attribute = ["ips", "ipv6_ips"]
  unordered = true
  why       = "The order has no meaning: provider 6.7.22 keeps this list as a set."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.22/ionoscloud/resource_nic.go"]
}

rule "ionoscloud-pg-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_pg_cluster"
  attribute = ["backup_location", "location", "storage_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.0/ionoscloud/resource_dbaas_pgsql_cluster.go"]

  examples    = [{ before = { backup_location = 1 }, after = { backup_location = 2 } }]
  look_alikes = [{ before = { backup_location = 1 } }]
}

rule "ionoscloud-pg-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ionoscloud_pg_cluster"
  attribute = "synchronization_mode"
  when      = !surely(vercmp(provider_version, "6.7.29") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.7.29 plans an update in place."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.29/ionoscloud/resource_dbaas_pgsql_cluster.go"]

  examples    = [{ before = { synchronization_mode = 1 }, after = { synchronization_mode = 2 }, replace = ["synchronization_mode"] }]
  look_alikes = [{ before = { synchronization_mode = 1 }, after = { synchronization_mode = 2 } }]
}

rule "ionoscloud-pg-cluster-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_pg_cluster_v2"
  attribute = "restore_from_backup.source_backup_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.32") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.32 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.32/internal/framework/services/pgsqlv2/resource_pg_cluster_v2.go"]

  examples    = [{ before = { restore_from_backup = [{ source_backup_id = 1 }] }, after = { restore_from_backup = [{ source_backup_id = 2 }] } }]
  look_alikes = [{ before = { restore_from_backup = [{ source_backup_id = 1 }] } }]
}

rule "ionoscloud-pg-database-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_pg_database"
  attribute = ["cluster_id", "name", "owner"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.7") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.7 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.7/ionoscloud/resource_dbaas_pgsql_database.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "ionoscloud-s3-bucket-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_s3_bucket"
  attribute = "region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.15") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.15 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.15/internal/framework/services/objectstorage/resource_bucket.go"]

  examples    = [{ before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 } }]
}

rule "ionoscloud-s3-key-misdirected" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_s3_key"
  attribute = "user_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.1") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_s3_key.go"]

  examples    = [{ before = { user_id = 1 }, after = { user_id = 2 } }]
  look_alikes = [{ before = { user_id = 1 } }]
}

rule "ionoscloud-server-replaced-later" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_server"
  attribute = ["availability_zone", "image_name", "template_uuid", "type", "volume.availability_zone", "volume.backup_unit_id", "volume.disk_type", "volume.user_data"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.7.34") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.7.34 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_server.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
  look_alikes = [{ before = { availability_zone = 1 } }]
}

rule "ionoscloud-server-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_server"
  attribute = "image_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.0.2") >= 0 && vercmp(provider_version, "6.3.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.3.0/ionoscloud/resource_server.go"]

  examples    = [{ provider_version = "6.0.2", before = { image_password = 1 }, after = { image_password = 2 } }]
  look_alikes = [{ before = { image_password = 1 }, after = { image_password = 2 } }]
}

fact "ionoscloud-server-set-later" {
  resource  = ["ionoscloud_server", "ionoscloud_vcpu_server"]
  attribute = ["nic.ips", "nic.ipv6_ips"]
  unordered = true
  why       = "The order has no meaning: provider 6.7.22 keeps this list as a set."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/tree/v6.7.22"]
}

rule "ionoscloud-server-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "ionoscloud_server"
  attribute = ["ssh_key_path", "volume.ssh_key_path"]
  when      = !surely(vercmp(provider_version, "6.4.8") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.4.8 plans an update in place."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.4.8/ionoscloud/resource_server.go"]

  examples    = [{ before = { ssh_key_path = 1 }, after = { ssh_key_path = 2 }, replace = ["ssh_key_path"] }]
  look_alikes = [{ before = { ssh_key_path = 1 }, after = { ssh_key_path = 2 } }]
}

rule "ionoscloud-server-never-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_server"
  attribute = "ssh_keys"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.4.4") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.4.4 to 6.7.34 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_server.go"]

  examples    = [{ before = { ssh_keys = 1 }, after = { ssh_keys = 2 } }]
  look_alikes = [{ before = { ssh_keys = 1 } }]
}

rule "ionoscloud-share-misdirected" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_share"
  attribute = ["group_id", "resource_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.1.2") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_share.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "ionoscloud-snapshot-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_snapshot"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.0.1") >= 0 && vercmp(provider_version, "5.0.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v5.0.4/ionoscloud/resource_snapshot.go"]

  examples    = [{ provider_version = "5.0.1", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "ionoscloud-user-not-sent" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_user"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.0.1") >= 0 && vercmp(provider_version, "5.2.21") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v5.2.21/ionoscloud/resource_user.go"]

  examples    = [{ provider_version = "5.0.1", before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 }, after = { password = 2 } }]
}

rule "ionoscloud-vpn-wireguard-peer-misdirected" {
  kind      = "hidden-impact"
  resource  = "ionoscloud_vpn_wireguard_peer"
  attribute = "gateway_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.5.2") < 0 || vercmp(provider_version, "6.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/ionos-cloud/terraform-provider-ionoscloud/blob/v6.7.34/ionoscloud/resource_vpn_wireguard_peer.go"]

  examples    = [{ before = { gateway_id = 1 }, after = { gateway_id = 2 } }]
  look_alikes = [{ before = { gateway_id = 1 } }]
}
