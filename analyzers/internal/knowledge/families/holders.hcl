fact "named-as-data-service" {
  resource = [
    "*_cassandra",
    "*_clickhouse",
    "*_clickhouse_cluster",
    "*_db_cluster",
    "*_elasticsearch_cluster",
    "*_elasticsearch_instance",
    "*_file_storage",
    "*_kafka",
    "*_kafka_cluster",
    "*_kafka_instance",
    "*_kvstore_instance",
    "*_mariadb",
    "*_mariadb_instance",
    "*_mdb_*_cluster",
    "*_mdb_*_cluster_v2",
    "*_mongodb_instance",
    "*_mongodbflex_instance",
    "*_mysql_instance",
    "*_object_storage",
    "*_opensearch",
    "*_opensearch_instance",
    "*_pg_cluster",
    "*_polardb_cluster",
    "*_postgres_branch",
    "*_postgres_cluster",
    "*_postgresflex_instance",
    "*_postgresql_instance",
    "*_rds_instance_v*",
    "*_redis",
    "*_redis_cluster",
    "*_redis_instance",
    "*_sqlserver_instance",
    "*_valkey",
    "clickhouse_service",
    "cloudamqp_instance",
    "cockroach_cluster",
    "ec_deployment",
    "elasticsearch_index",
    "elasticstack_elasticsearch_data_stream",
    "elasticstack_elasticsearch_index",
    "neon_branch",
    "neon_project",
    "opensearch_index",
    "rabbitmq_queue",
    "rabbitmq_vhost",
    "redpanda_cluster",
    "redpanda_topic",
    "scylladbcloud_cluster",
    "supabase_project",
  ]
  except = [
    "aws_*", "awscc_*", "azurerm_*", "google_*", "*_connect*", "*_destination_*", "*_external_*", "*_integration_*", "*_link*", "*_logging_*",
    "*_audit_*", "*_export_*", "*_get_*", "*_mirror*", "*_notify_*", "*_register_*", "*sink_*", "*_source_*",
  ]
  stateful = true
  why      = "A service of this kind holds data, which goes with it."
  sources  = ["https://github.com/scylladb/terraform-provider-scylladbcloud/issues/141", "https://github.com/planetscale/terraform-provider-planetscale/issues/335"]

  examples    = [{ type = "acme_redis", before = { name = "a" } }, { type = "acme_mdb_postgresql_cluster", before = { name = "a" } }]
  look_alikes = [{ type = "acme_sink_kafka", before = { name = "a" } }, { type = "acme_notify_redis", before = { name = "a" } }, { type = "acme_redis_user", before = { name = "a" } }]
}

fact "named-as-kubernetes-cluster" {
  resource = [
    "*_cce_cluster",
    "*_cloud_project_kube",
    "*_container_vpc_cluster",
    "*_containerinfra_cluster_v1",
    "*_k8s_cluster",
    "*_karbon_cluster",
    "*_kubernetes_cluster",
    "*_lke_cluster",
    "*_managed_kubernetes",
    "*_ske_cluster",
    "*_sks_cluster",
    "vultr_kubernetes",
  ]
  except   = ["aws_*", "azurerm_*", "google_*", "*_arc_*", "*_attached_*", "*_connect*", "*_edas_*", "*_external_*", "*_integration_*", "aviatrix_*", "octopusdeploy_*"]
  stateful = true
  why      = "The workloads, secrets and other objects in a cluster go with it, also those that this plan does not show."
  sources  = ["https://github.com/vultr/terraform-provider-vultr/issues/281"]

  examples    = [{ type = "acme_k8s_cluster", before = { name = "a" } }]
  look_alikes = [{ type = "acme_k8s_cluster_role", before = { name = "a" } }]
}

fact "named-as-repository" {
  resource = [
    "*_container_registry",
    "*_registry_namespace",
    "artifactory_local_*_repository",
    "azuredevops_git_repository",
    "azuredevops_project",
    "bitbucket_repository",
    "gitea_repository",
    "harbor_project",
    "nexus_repository_*_hosted",
  ]
  except   = ["aws_*", "azurerm_*", "google_*", "*_connect*", "*_integration_*", "*_serviceendpoint_*", "octopusdeploy_*"]
  stateful = true
  why      = "What has been pushed to it goes with it."
  sources  = ["https://github.com/microsoft/terraform-provider-azuredevops/issues/428"]

  examples    = [{ type = "acme_container_registry", before = { name = "a" } }]
  look_alikes = [{ type = "acme_container_registry_token", before = { name = "a" } }]
}

fact "named-as-machine" {
  resource = [
    "*_compute_instance",
    "*_compute_instance_v2",
    "*_instance_server",
    "*_virtual_machine",
    "alicloud_instance",
    "civo_instance",
    "cloudstack_instance",
    "digitalocean_droplet",
    "equinix_metal_device",
    "hcloud_server",
    "ibm_is_instance",
    "linode_instance",
    "proxmox_lxc",
    "proxmox_virtual_environment_container",
    "proxmox_virtual_environment_vm",
    "proxmox_vm_qemu",
    "stackit_server",
    "tencentcloud_instance",
    "upcloud_server",
    "vultr_instance",
  ]
  except     = ["aws*", "azurerm_*", "google_*", "netbox_*", "oci_*", "*_backup_*", "*_policy_*"]
  stateful   = true
  disposable = true
  holds      = "its own disks"
  why        = "What was written to a machine's own disks goes with it, unless they are set to stay."
  sources    = ["https://github.com/hetznercloud/terraform-provider-hcloud/issues/737"]
}
