# Generated from the source of nutanix/terraform-provider-nutanix 1.0.2 to 2.4.2. Do not edit: see ../generate/README.md.

rule "nutanix-category-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_category_v2"
  attribute = "key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/prismv2/resource_nutanix_categories_v2.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

rule "nutanix-category-value-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_category_value"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.2") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/prism/resource_nutanix_category_value.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

fact "nutanix-cluster-v2-set-later" {
  resource  = "nutanix_cluster_v2"
  attribute = "categories"
  unordered = true
  why       = "The order has no meaning: provider 2.4.0 keeps this list as a set."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.0/nutanix/services/clustersv2/resource_nutanix_cluster_entity_v2.go"]
}

rule "nutanix-clusters-discover-unconfigured-nodes-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = ["nutanix_clusters_discover_unconfigured_nodes_v2", "nutanix_clusters_unconfigured_node_networks_v2", "nutanix_ngt_upgrade_v2", "nutanix_vm_gc_update_v2"]
  attribute = "ext_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/tree/v2.4.2"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-deploy-templates-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_deploy_templates_v2"
  attribute = ["cluster_reference", "ext_id", "number_of_vms"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_template_deploy_v2.go"]

  examples    = [{ before = { cluster_reference = 1 }, after = { cluster_reference = 2 } }]
  look_alikes = [{ before = { cluster_reference = 1 } }]
}

rule "nutanix-floating-ip-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_floating_ip_v2"
  attribute = "ext_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0) && !changed("external_subnet") && !changed("vpc")
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only together with a change to `external_subnet` or `vpc`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/networkingv2/resource_nutanix_floating_ip_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-foundation-central-image-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_foundation_central_image_cluster"
  attribute = ["cluster_external_ip", "cluster_size", "common_network_settings", "redundancy_factor", "storage_node_count"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/foundationCentral/resource_nutanix_foundation_central_image_nodes.go"]

  examples    = [{ before = { cluster_external_ip = 1 }, after = { cluster_external_ip = 2 } }]
  look_alikes = [{ before = { cluster_external_ip = 1 } }]
}

rule "nutanix-foundation-ipmi-config-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "nutanix_foundation_ipmi_config"
  attribute = "blocks.block_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.4") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.4.2 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/foundation/resource_nutanix_foundation_ipmi_config.go"]

  examples    = [{ before = { blocks = [{ block_id = 1 }] }, after = { blocks = [{ block_id = 2 }] } }]
  look_alikes = [{ before = { blocks = [{ block_id = 1 }] } }]
}

rule "nutanix-image-refused-lately" {
  kind      = "hidden-impact"
  resource  = "nutanix_image"
  attribute = "checksum"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.7.1") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update of `${attribute}` may fail: providers 1.7.1 to 2.4.2 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmm/resource_nutanix_image.go"]

  examples    = [{ before = { checksum = 1 }, after = { checksum = 2 } }]
  look_alikes = [{ before = { checksum = 1 } }]
}

rule "nutanix-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_image"
  attribute = "cluster_references"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.5.0") < 0 || vercmp(provider_version, "2.4") > 0) && !changed("checksum") && !changed("source_path") && !changed("source_uri")
  title     = "The change to `${attribute}` does not take effect: providers 1.5.0 to 2.4.2 send it only together with a change to `checksum` or `source_path` or `source_uri`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmm/resource_nutanix_image.go"]

  examples    = [{ before = { cluster_references = 1 }, after = { cluster_references = 2 } }]
  look_alikes = [{ before = { cluster_references = 1 } }]
}

rule "nutanix-image-data-source-reference-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_image"
  attribute = "data_source_reference"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.1") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.1 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmm/resource_nutanix_image.go"]

  examples    = [{ before = { data_source_reference = 1 }, after = { data_source_reference = 2 } }]
  look_alikes = [{ before = { data_source_reference = 1 } }]
}

rule "nutanix-image-not-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_image"
  attribute = "image_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.1") >= 0 && vercmp(provider_version, "1.6.1") <= 0 && !changed("checksum") && !changed("source_path") && !changed("source_uri")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `checksum` or `source_path` or `source_uri`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v1.6.1/nutanix/resource_nutanix_image.go"]

  examples    = [{ provider_version = "1.1.1", before = { image_type = 1 }, after = { image_type = 2 } }]
  look_alikes = [{ before = { image_type = 1 }, after = { image_type = 2 } }]
}

rule "nutanix-image-source-uri-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_image"
  attribute = "source_uri"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.7.1") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.7.1 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmm/resource_nutanix_image.go"]

  examples    = [{ before = { source_uri = 1 }, after = { source_uri = 2 } }]
  look_alikes = [{ before = { source_uri = 1 } }]
}

rule "nutanix-karbon-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_karbon_cluster"
  attribute = ["cni_config.node_cidr_mask_size", "cni_config.pod_ipv4_cidr", "cni_config.service_ipv4_cidr"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/nke/resource_nutanix_karbon_cluster.go"]

  examples    = [{ before = { cni_config = [{ node_cidr_mask_size = 1 }] }, after = { cni_config = [{ node_cidr_mask_size = 2 }] } }]
  look_alikes = [{ before = { cni_config = [{ node_cidr_mask_size = 1 }] } }]
}

rule "nutanix-karbon-worker-nodepool-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_karbon_worker_nodepool"
  attribute = "ahv_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/nke/resource_nutanix_karbon_cluster_worker_pool.go"]

  examples    = [{ before = { ahv_config = 1 }, after = { ahv_config = 2 } }]
  look_alikes = [{ before = { ahv_config = 1 } }]
}

rule "nutanix-karbon-worker-nodepool-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_karbon_worker_nodepool"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/nke/resource_nutanix_karbon_cluster_worker_pool.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "nutanix-ndb-clone-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_clone"
  attribute = ["dbserver_logical_cluster_id", "nodes", "nx_cluster_id", "ssh_public_key", "time_zone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_clone.go"]

  examples    = [{ before = { dbserver_logical_cluster_id = 1 }, after = { dbserver_logical_cluster_id = 2 } }]
  look_alikes = [{ before = { dbserver_logical_cluster_id = 1 } }]
}

rule "nutanix-ndb-clone-refresh-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_clone_refresh"
  attribute = "clone_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_clone_refresh.go"]

  examples    = [{ before = { clone_id = 1 }, after = { clone_id = 2 } }]
  look_alikes = [{ before = { clone_id = 1 } }]
}

rule "nutanix-ndb-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_cluster"
  attribute = ["agent_network_info", "networks_info", "storage_container", "version"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_cluster.go"]

  examples    = [{ before = { agent_network_info = 1 }, after = { agent_network_info = 2 } }]
  look_alikes = [{ before = { agent_network_info = 1 } }]
}

rule "nutanix-ndb-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_database"
  attribute = "vm_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_database.go"]

  examples    = [{ before = { vm_password = 1 }, after = { vm_password = 2 } }]
  look_alikes = [{ before = { vm_password = 1 } }]
}

rule "nutanix-ndb-database-snapshot-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_database_snapshot"
  attribute = "time_machine_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_database_snapshot.go"]

  examples    = [{ before = { time_machine_id = 1 }, after = { time_machine_id = 2 } }]
  look_alikes = [{ before = { time_machine_id = 1 } }]
}

rule "nutanix-ndb-dbserver-vm-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_dbserver_vm"
  attribute = ["compute_profile_id", "database_type", "network_profile_id", "nx_cluster_id", "vm_password"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_dbservervm.go"]

  examples    = [{ before = { compute_profile_id = 1 }, after = { compute_profile_id = 2 } }]
  look_alikes = [{ before = { compute_profile_id = 1 } }]
}

rule "nutanix-ndb-linked-databases-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_linked_databases"
  attribute = "database_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_linked_databases.go"]

  examples    = [{ before = { database_name = 1 }, after = { database_name = 2 } }]
  look_alikes = [{ before = { database_name = 1 } }]
}

rule "nutanix-ndb-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_network"
  attribute = ["cluster_id", "ip_pools", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_network.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "nutanix-ndb-profile-never-sent" {
  kind      = "hidden-impact"
  resource  = ["nutanix_ndb_profile", "nutanix_ndb_software_version_profile"]
  attribute = "engine_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/tree/v2.4.2"]

  examples    = [{ before = { engine_type = 1 }, after = { engine_type = 2 } }]
  look_alikes = [{ before = { engine_type = 1 } }]
}

rule "nutanix-ndb-register-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_register_database"
  attribute = ["database_name", "database_type", "vm_ip", "vm_password", "vm_sshkey"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_register_database.go"]

  examples    = [{ before = { database_name = 1 }, after = { database_name = 2 } }]
  look_alikes = [{ before = { database_name = 1 } }]
}

rule "nutanix-ndb-register-dbserver-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_register_dbserver"
  attribute = ["database_type", "ssh_key", "vm_ip"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_dbservervm_register.go"]

  examples    = [{ before = { database_type = 1 }, after = { database_type = 2 } }]
  look_alikes = [{ before = { database_type = 1 } }]
}

rule "nutanix-ndb-software-version-profile-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_software_version_profile"
  attribute = "profile_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_software_version_profile.go"]

  examples    = [{ before = { profile_id = 1 }, after = { profile_id = 2 } }]
  look_alikes = [{ before = { profile_id = 1 } }]
}

rule "nutanix-ndb-tag-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_tag"
  attribute = "entity_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_tags.go"]

  examples    = [{ before = { entity_type = 1 }, after = { entity_type = 2 } }]
  look_alikes = [{ before = { entity_type = 1 } }]
}

rule "nutanix-ndb-tms-cluster-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_tms_cluster"
  attribute = "time_machine_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_time_machine_cluster.go"]

  examples    = [{ before = { time_machine_id = 1 }, after = { time_machine_id = 2 } }]
  look_alikes = [{ before = { time_machine_id = 1 } }]
}

rule "nutanix-ndb-tms-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ndb_tms_cluster"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.8.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/ndb/resource_nutanix_ndb_time_machine_cluster.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "nutanix-object-store-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_object_store_v2"
  attribute = ["cluster_ext_id", "deployment_version", "description", "domain", "metadata", "name", "num_worker_nodes", "public_network_ips", "public_network_reference", "region", "storage_network_dns_ip", "storage_network_reference", "storage_network_vip", "total_capacity_gib"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/objectsv2/resource_nutanix_object_store_v2.go"]

  examples    = [{ before = { cluster_ext_id = 1 }, after = { cluster_ext_id = 2 } }]
  look_alikes = [{ before = { cluster_ext_id = 1 } }]
}

rule "nutanix-ova-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ova_v2"
  attribute = ["checksum", "cluster_location_ext_ids", "disk_format", "source"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.4 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_ova_v2.go"]

  examples    = [{ before = { checksum = 1 }, after = { checksum = 2 } }]
  look_alikes = [{ before = { checksum = 1 } }]
}

rule "nutanix-ova-vm-deploy-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ova_vm_deploy_v2"
  attribute = ["cluster_location_ext_id", "override_vm_config.nics"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.4 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_ova_vm_deploy_v2.go"]

  examples    = [{ before = { cluster_location_ext_id = 1 }, after = { cluster_location_ext_id = 2 } }]
  look_alikes = [{ before = { cluster_location_ext_id = 1 } }]
}

rule "nutanix-ova-vm-deploy-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = "nutanix_ova_vm_deploy_v2"
  attribute = "ext_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.4.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.4.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_ova_vm_deploy_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-ova-vm-deploy-v2-not-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_ova_vm_deploy_v2"
  attribute = ["override_vm_config.memory_size_bytes", "override_vm_config.name", "override_vm_config.num_cores_per_socket", "override_vm_config.num_sockets", "override_vm_config.num_threads_per_core"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.3.4") >= 0 && vercmp(provider_version, "2.4.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.0/nutanix/services/vmmv2/resource_nutanix_ova_vm_deploy_v2.go"]

  examples    = [{ provider_version = "2.3.4", before = { override_vm_config = [{ memory_size_bytes = 1 }] }, after = { override_vm_config = [{ memory_size_bytes = 2 }] } }]
  look_alikes = [{ before = { override_vm_config = [{ memory_size_bytes = 1 }] }, after = { override_vm_config = [{ memory_size_bytes = 2 }] } }]
}

rule "nutanix-password-change-request-v2-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_password_change_request_v2"
  attribute = "ext_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/passwordmanagerv2/resource_nutanix_password_manager_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-pbr-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_pbr"
  attribute = "service_ip_list"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.6.1") < 0 || vercmp(provider_version, "2.4") > 0) && !changed("action")
  title     = "The change to `${attribute}` does not take effect: providers 1.6.1 to 2.4.2 send it only together with a change to `action`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/networking/resource_nutanix_pbr.go"]

  examples    = [{ before = { service_ip_list = 1 }, after = { service_ip_list = 2 } }]
  look_alikes = [{ before = { service_ip_list = 1 } }]
}

rule "nutanix-pc-backup-target-v2-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_pc_backup_target_v2"
  attribute = "domain_manager_ext_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/prismv2/resource_nutanix_pc_backup_target_v2.go"]

  examples    = [{ before = { domain_manager_ext_id = 1 }, after = { domain_manager_ext_id = 2 } }]
  look_alikes = [{ before = { domain_manager_ext_id = 1 } }]
}

rule "nutanix-pc-registration-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_pc_registration_v2"
  attribute = ["pc_ext_id", "remote_cluster"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/prismv2/resource_nutanix_pc_registration_v2.go"]

  examples    = [{ before = { pc_ext_id = 1 }, after = { pc_ext_id = 2 } }]
  look_alikes = [{ before = { pc_ext_id = 1 } }]
}

rule "nutanix-pc-restore-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_pc_restore_v2"
  attribute = ["domain_manager.config.bootstrap_config.cloud_init_config.cloud_init_script.custom_key_values.key_value_pairs.name", "domain_manager.config.bootstrap_config.cloud_init_config.cloud_init_script.user_data", "domain_manager.config.bootstrap_config.cloud_init_config.datasource_type", "domain_manager.config.bootstrap_config.cloud_init_config.metadata", "domain_manager.config.bootstrap_config.environment_info", "domain_manager.config.build_info", "domain_manager.config.credentials", "domain_manager.config.name", "domain_manager.config.resource_config", "domain_manager.config.should_enable_lockdown_mode", "domain_manager.config.size", "domain_manager.network", "domain_manager.should_enable_high_availability", "ext_id", "restorable_domain_manager_ext_id", "restore_source_ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/prismv2/resource_nutanix_pc_restore_v2.go"]

  examples    = [{ before = { domain_manager = [{ config = [{ bootstrap_config = [{ cloud_init_config = [{ cloud_init_script = [{ custom_key_values = [{ key_value_pairs = [{ name = 1 }] }] }] }] }] }] }] }, after = { domain_manager = [{ config = [{ bootstrap_config = [{ cloud_init_config = [{ cloud_init_script = [{ custom_key_values = [{ key_value_pairs = [{ name = 2 }] }] }] }] }] }] }] } }]
  look_alikes = [{ before = { domain_manager = [{ config = [{ bootstrap_config = [{ cloud_init_config = [{ cloud_init_script = [{ custom_key_values = [{ key_value_pairs = [{ name = 1 }] }] }] }] }] }] }] } }]
}

rule "nutanix-pc-unregistration-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_pc_unregistration_v2"
  attribute = ["ext_id", "pc_ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/prismv2/resource_nutanix_pc_unregistration_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-promote-protected-resource-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_promote_protected_resource_v2"
  attribute = "ext_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/dataprotectionv2/resource_nutanix_promote_protected_resource_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-recovery-point-replicate-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_recovery_point_replicate_v2"
  attribute = ["ext_id", "pc_ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/dataprotectionv2/resource_nutanix_recovery_points_replicate_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-recovery-point-restore-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_recovery_point_restore_v2"
  attribute = ["cluster_ext_id", "ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/dataprotectionv2/resource_nutanix_recovery_points_restore_v2.go"]

  examples    = [{ before = { cluster_ext_id = 1 }, after = { cluster_ext_id = 2 } }]
  look_alikes = [{ before = { cluster_ext_id = 1 } }]
}

rule "nutanix-recovery-points-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_recovery_points_v2"
  attribute = ["name", "recovery_point_type", "status"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/dataprotectionv2/resource_nutanix_recovery_points_v2.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "nutanix-restore-protected-resource-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_restore_protected_resource_v2"
  attribute = ["cluster_ext_id", "ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/dataprotectionv2/resource_nutanix_restore_protected_resource_v2.go"]

  examples    = [{ before = { cluster_ext_id = 1 }, after = { cluster_ext_id = 2 } }]
  look_alikes = [{ before = { cluster_ext_id = 1 } }]
}

rule "nutanix-roles-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_roles_v2"
  attribute = "ext_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.4 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/iamv2/resource_nutanix_roles_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-routes-v2-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_routes_v2"
  attribute = "route_table_ext_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/networkingv2/resource_nutanix_routes_v2.go"]

  examples    = [{ before = { route_table_ext_id = 1 }, after = { route_table_ext_id = 2 } }]
  look_alikes = [{ before = { route_table_ext_id = 1 } }]
}

rule "nutanix-self-service-app-custom-action-never-sent" {
  kind      = "hidden-impact"
  resource  = ["nutanix_self_service_app_custom_action", "nutanix_self_service_app_recovery_point"]
  attribute = "action_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/tree/v2.4.2"]

  examples    = [{ before = { action_name = 1 }, after = { action_name = 2 } }]
  look_alikes = [{ before = { action_name = 1 } }]
}

rule "nutanix-self-service-app-provision-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_self_service_app_provision"
  attribute = "app_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/selfservice/resource_nutanix_self_service_app_provision.go"]

  examples    = [{ before = { app_name = 1 }, after = { app_name = 2 } }]
  look_alikes = [{ before = { app_name = 1 } }]
}

rule "nutanix-self-service-app-restore-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_self_service_app_restore"
  attribute = ["restore_action_name", "snapshot_uuid"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/selfservice/resource_nutanix_self_service_app_restore.go"]

  examples    = [{ before = { restore_action_name = 1 }, after = { restore_action_name = 2 } }]
  look_alikes = [{ before = { restore_action_name = 1 } }]
}

rule "nutanix-static-routes-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_static_routes"
  attribute = "vpc_uuid"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.6.1") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.6.1 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/networking/resource_nutanix_static_routes.go"]

  examples    = [{ before = { vpc_uuid = 1 }, after = { vpc_uuid = 2 } }]
  look_alikes = [{ before = { vpc_uuid = 1 } }]
}

rule "nutanix-storage-containers-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_storage_containers_v2"
  attribute = "cluster_ext_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/storagecontainersv2/resource_nutanix_storge_containers_v2.go"]

  examples    = [{ before = { cluster_ext_id = 1 }, after = { cluster_ext_id = 2 } }]
  look_alikes = [{ before = { cluster_ext_id = 1 } }]
}

rule "nutanix-subnet-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_subnet_v2"
  attribute = "ext_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0) && !changed("virtual_switch") && !changed("vpc")
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only together with a change to `virtual_switch` or `vpc`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/networkingv2/resource_nutanix_subnets_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-subnet-v2-network-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_subnet_v2"
  attribute = "network_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/networkingv2/resource_nutanix_subnets_v2.go"]

  examples    = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
  look_alikes = [{ before = { network_id = 1 } }]
}

rule "nutanix-template-guest-os-actions-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_template_guest_os_actions_v2"
  attribute = ["action", "ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_template_guest_os_actions_v2.go"]

  examples    = [{ before = { action = 1 }, after = { action = 2 } }]
  look_alikes = [{ before = { action = 1 } }]
}

rule "nutanix-template-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_template_v2"
  attribute = "category_ext_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.4 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_template_v2.go"]

  examples    = [{ before = { category_ext_ids = 1 }, after = { category_ext_ids = 2 } }]
  look_alikes = [{ before = { category_ext_ids = 1 } }]
}

rule "nutanix-user-groups-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_user_groups_v2"
  attribute = ["distinguished_name", "group_type", "idp_id", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/iamv2/resource_nutanix_user_groups_v2.go"]

  examples    = [{ before = { distinguished_name = 1 }, after = { distinguished_name = 2 } }]
  look_alikes = [{ before = { distinguished_name = 1 } }]
}

rule "nutanix-user-key-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = "nutanix_user_key_v2"
  attribute = ["assigned_to", "description", "expiry_time", "key_type", "name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.4.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.4.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/iamv2/resource_nutanix_user_key_v2.go"]

  examples    = [{ before = { assigned_to = 1 }, after = { assigned_to = 2 } }]
  look_alikes = [{ before = { assigned_to = 1 } }]
}

rule "nutanix-user-key-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_user_key_v2"
  attribute = ["creation_type", "status"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.4.2") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.4.2 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/iamv2/resource_nutanix_user_key_v2.go"]

  examples    = [{ before = { creation_type = 1 }, after = { creation_type = 2 } }]
  look_alikes = [{ before = { creation_type = 1 } }]
}

rule "nutanix-users-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_users_v2"
  attribute = "username"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/iamv2/resource_nutanix_users_v2.go"]

  examples    = [{ before = { username = 1 }, after = { username = 2 } }]
  look_alikes = [{ before = { username = 1 } }]
}

rule "nutanix-virtual-machine-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_virtual_machine"
  attribute = ["enable_script_exec", "should_fail_on_script_failure"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.2") < 0 || vercmp(provider_version, "2.4") > 0) && !changed("power_state_guest_transition_config")
  title     = "The change to `${attribute}` does not take effect: providers 1.0.2 to 2.4.2 send it only together with a change to `power_state_guest_transition_config`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmm/resource_nutanix_virtual_machine.go"]

  examples    = [{ before = { enable_script_exec = 1 }, after = { enable_script_exec = 2 } }]
  look_alikes = [{ before = { enable_script_exec = 1 } }]
}

rule "nutanix-virtual-machine-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_virtual_machine_v2"
  attribute = "availability_zone"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_virtual_machine_v2.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
  look_alikes = [{ before = { availability_zone = 1 } }]
}

rule "nutanix-virtual-machine-v2-project-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_virtual_machine_v2"
  attribute = "project"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.4 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_virtual_machine_v2.go"]

  examples    = [{ before = { project = 1 }, after = { project = 2 } }]
  look_alikes = [{ before = { project = 1 } }]
}

rule "nutanix-vm-cdrom-insert-eject-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_vm_cdrom_insert_eject_v2"
  attribute = "backing_info"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.4 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_vm_cdrom_insert_eject_v2.go"]

  examples    = [{ before = { backing_info = 1 }, after = { backing_info = 2 } }]
  look_alikes = [{ before = { backing_info = 1 } }]
}

rule "nutanix-vm-cdrom-insert-eject-v2-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_vm_cdrom_insert_eject_v2"
  attribute = ["ext_id", "vm_ext_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.3.4") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_vm_cdrom_insert_eject_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-vm-clone-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_vm_clone_v2"
  attribute = ["boot_config.legacy_boot", "boot_config.uefi_boot.is_secure_boot_enabled", "boot_config.uefi_boot.nvram_device.backing_storage_info.data_source.reference.image_reference", "boot_config.uefi_boot.nvram_device.backing_storage_info.data_source.reference.vm_disk_reference.disk_ext_id", "boot_config.uefi_boot.nvram_device.backing_storage_info.disk_size_bytes", "boot_config.uefi_boot.nvram_device.backing_storage_info.storage_config", "boot_config.uefi_boot.nvram_device.backing_storage_info.storage_container", "guest_customization", "memory_size_bytes", "name", "num_cores_per_socket", "num_sockets", "num_threads_per_core", "vm_ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_vms_clone_v2.go"]

  examples    = [{ before = { boot_config = [{ legacy_boot = 1 }] }, after = { boot_config = [{ legacy_boot = 2 }] } }]
  look_alikes = [{ before = { boot_config = [{ legacy_boot = 1 }] } }]
}

rule "nutanix-vm-clone-v2-boot-config-uefi-boot-boot-device-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_vm_clone_v2"
  attribute = ["boot_config.uefi_boot.boot_device", "boot_config.uefi_boot.boot_order"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_vms_clone_v2.go"]

  examples    = [{ before = { boot_config = [{ uefi_boot = [{ boot_device = 1 }] }] }, after = { boot_config = [{ uefi_boot = [{ boot_device = 2 }] }] } }]
  look_alikes = [{ before = { boot_config = [{ uefi_boot = [{ boot_device = 1 }] }] } }]
}

rule "nutanix-vm-revert-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_vm_revert_v2"
  attribute = ["ext_id", "vm_recovery_point_ext_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/vmmv2/resource_nutanix_vm_revert_from_recovery_points_replicate_v2.go"]

  examples    = [{ before = { ext_id = 1 }, after = { ext_id = 2 } }]
  look_alikes = [{ before = { ext_id = 1 } }]
}

rule "nutanix-volume-group-disk-v2-misdirected" {
  kind      = "hidden-impact"
  resource  = "nutanix_volume_group_disk_v2"
  attribute = "volume_group_ext_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/volumesv2/resource_nutanix_volume_group_disk_v2.go"]

  examples    = [{ before = { volume_group_ext_id = 1 }, after = { volume_group_ext_id = 2 } }]
  look_alikes = [{ before = { volume_group_ext_id = 1 } }]
}

rule "nutanix-volume-group-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "nutanix_volume_group_v2"
  attribute = ["cluster_reference", "created_by", "description", "enabled_authentications", "is_hidden", "iscsi_features", "name", "sharing_status", "should_load_balance_vm_attachments", "storage_features", "target_name", "target_prefix", "usage_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.4") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 2.4.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/nutanix/terraform-provider-nutanix/blob/v2.4.2/nutanix/services/volumesv2/resource_nutanix_volume_group_v2.go"]

  examples    = [{ before = { cluster_reference = 1 }, after = { cluster_reference = 2 } }]
  look_alikes = [{ before = { cluster_reference = 1 } }]
}
