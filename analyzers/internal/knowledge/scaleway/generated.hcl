# Generated from the source of scaleway/terraform-provider-scaleway 1.10.0 to 2.81.0. Do not edit: see ../generate/README.md.

rule "scaleway-apple-silicon-runner-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["scaleway_apple_silicon_runner", "scaleway_apple_silicon_server", "scaleway_autoscaling_instance_group", "scaleway_autoscaling_instance_policy", "scaleway_autoscaling_instance_template", "scaleway_baremetal_server", "scaleway_block_snapshot", "scaleway_block_volume", "scaleway_flexible_ip", "scaleway_flexible_ip_mac_address", "scaleway_instance_image", "scaleway_instance_ip", "scaleway_instance_ip_reverse_dns", "scaleway_instance_placement_group", "scaleway_instance_private_nic", "scaleway_instance_security_group", "scaleway_instance_snapshot", "scaleway_instance_user_data", "scaleway_instance_volume", "scaleway_lb_ip", "scaleway_lb_private_network", "scaleway_redis_cluster", "scaleway_vpc_gateway_network", "scaleway_vpc_public_gateway", "scaleway_vpc_public_gateway_dhcp", "scaleway_vpc_public_gateway_dhcp_reservation", "scaleway_vpc_public_gateway_ip", "scaleway_vpc_public_gateway_ip_reverse_dns", "scaleway_vpc_public_gateway_pat_rule"]
  attribute = "zone"
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/tree/v2.81.0"]

  examples    = [{ before = { zone = 1 }, after = { zone = null }, replace = ["zone"] }]
  look_alikes = [{ before = { zone = 1 }, after = { zone = 2 }, replace = ["zone"] }]
}

rule "scaleway-autoscaling-instance-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_autoscaling_instance_group"
  attribute = "load_balancer.private_network_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.74.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.74.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/autoscaling/instance_group.go"]

  examples    = [{ before = { load_balancer = [{ private_network_id = 1 }] }, after = { load_balancer = [{ private_network_id = 2 }] } }]
  look_alikes = [{ before = { load_balancer = [{ private_network_id = 1 }] } }]
}

rule "scaleway-autoscaling-instance-group-template-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_autoscaling_instance_group"
  attribute = "template_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.58.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.58.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/autoscaling/instance_group.go"]

  examples    = [{ before = { template_id = 1 }, after = { template_id = 2 } }]
  look_alikes = [{ before = { template_id = 1 } }]
}

rule "scaleway-autoscaling-instance-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_autoscaling_instance_policy"
  attribute = ["instance_group_id", "metric.threshold"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.58.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.58.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/autoscaling/instance_policy.go"]

  examples    = [{ before = { instance_group_id = 1 }, after = { instance_group_id = 2 } }]
  look_alikes = [{ before = { instance_group_id = 1 } }]
}

rule "scaleway-block-snapshot-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_block_snapshot"
  attribute = "volume_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.34.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.34.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/block/snapshot.go"]

  examples    = [{ before = { volume_id = 1 }, after = { volume_id = 2 } }]
  look_alikes = [{ before = { volume_id = 1 } }]
}

rule "scaleway-block-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_block_volume"
  attribute = "iops"
  when      = !surely(vercmp(provider_version, "2.56.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.56.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.56.0/internal/services/block/volume.go"]

  examples    = [{ before = { iops = 1 }, after = { iops = 2 }, replace = ["iops"] }]
  look_alikes = [{ before = { iops = 1 }, after = { iops = 2 } }]
}

rule "scaleway-cockpit-alert-manager-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["scaleway_cockpit_alert_manager", "scaleway_cockpit_exporter", "scaleway_cockpit_source", "scaleway_container", "scaleway_container_cron", "scaleway_container_domain", "scaleway_container_namespace", "scaleway_container_token", "scaleway_container_trigger", "scaleway_datawarehouse_database", "scaleway_datawarehouse_deployment", "scaleway_datawarehouse_user", "scaleway_file_filesystem", "scaleway_function", "scaleway_function_cron", "scaleway_function_domain", "scaleway_function_namespace", "scaleway_function_token", "scaleway_function_trigger", "scaleway_inference_deployment", "scaleway_inference_model", "scaleway_interlink_link", "scaleway_interlink_routing_policy", "scaleway_iot_device", "scaleway_iot_hub", "scaleway_iot_network", "scaleway_iot_route", "scaleway_ipam_ip", "scaleway_ipam_ip_reverse_dns", "scaleway_job_definition", "scaleway_k8s_acl", "scaleway_k8s_cluster", "scaleway_kafka_cluster", "scaleway_key_manager_key", "scaleway_mnq_nats_account", "scaleway_mnq_nats_credentials", "scaleway_mnq_sns", "scaleway_mnq_sns_credentials", "scaleway_mnq_sns_topic", "scaleway_mnq_sns_topic_subscription", "scaleway_mnq_sqs", "scaleway_mnq_sqs_credentials", "scaleway_mnq_sqs_queue", "scaleway_mongodb_instance", "scaleway_mongodb_snapshot", "scaleway_mongodb_user", "scaleway_object", "scaleway_object_bucket", "scaleway_object_bucket_acl", "scaleway_object_bucket_lock_configuration", "scaleway_object_bucket_policy", "scaleway_object_bucket_server_side_encryption_configuration", "scaleway_object_bucket_website_configuration", "scaleway_opensearch_deployment", "scaleway_rdb_acl", "scaleway_rdb_database", "scaleway_rdb_database_backup", "scaleway_rdb_privilege", "scaleway_rdb_read_replica", "scaleway_rdb_snapshot", "scaleway_rdb_user", "scaleway_registry_namespace", "scaleway_s2s_vpn_connection", "scaleway_s2s_vpn_customer_gateway", "scaleway_s2s_vpn_routing_policy", "scaleway_sdb_sql_database", "scaleway_secret", "scaleway_secret_version", "scaleway_tem_blocked_list", "scaleway_tem_domain", "scaleway_tem_domain_validation", "scaleway_tem_webhook", "scaleway_vpc", "scaleway_vpc_acl", "scaleway_vpc_connector", "scaleway_vpc_ingress_rule", "scaleway_vpc_private_network", "scaleway_vpc_route", "scaleway_webhosting"]
  attribute = "region"
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/tree/v2.81.0"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "scaleway-cockpit-token-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_cockpit_token"
  attribute = ["region", "scopes"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/cockpit/token.go"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "scaleway-container-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_container"
  attribute = "namespace_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.56.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.56.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.56.0/internal/services/container/container.go"]

  examples    = [{ before = { namespace_id = 1 }, after = { namespace_id = 2 } }]
  look_alikes = [{ before = { namespace_id = 1 } }]
}

rule "scaleway-container-cron-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_container_cron"
  attribute = "container_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.75.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.75.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/container/cron.go"]

  examples    = [{ before = { container_id = 1 }, after = { container_id = 2 } }]
  look_alikes = [{ before = { container_id = 1 } }]
}

rule "scaleway-container-trigger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_container_trigger"
  attribute = ["container_id", "nats.project_id", "nats.region", "sqs.project_id", "sqs.queue", "sqs.region"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.75.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.75.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.75.0/internal/services/container/trigger.go"]

  examples    = [{ before = { container_id = 1 }, after = { container_id = 2 } }]
  look_alikes = [{ before = { container_id = 1 } }]
}

rule "scaleway-datawarehouse-deployment-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_datawarehouse_deployment"
  attribute = ["password", "ram_per_cpu"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.63.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.63.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/datawarehouse/deployment.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "scaleway-documentdb-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_documentdb_instance"
  attribute = ["is_ha_cluster", "node_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.31.0") < 0 || vercmp(provider_version, "2.45") > 0) && !changed("volume_size_in_gb") && !changed("volume_type")
  title     = "The change to `${attribute}` does not take effect: providers 2.31.0 to 2.45.0 send it only together with a change to `volume_size_in_gb` or `volume_type`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.45.0/internal/services/documentdb/instance.go"]

  examples    = [{ before = { is_ha_cluster = 1 }, after = { is_ha_cluster = 2 } }]
  look_alikes = [{ before = { is_ha_cluster = 1 } }]
}

rule "scaleway-documentdb-instance-telemetry-enabled-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_documentdb_instance"
  attribute = "telemetry_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.31.0") < 0 || vercmp(provider_version, "2.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.31.0 to 2.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.45.0/internal/services/documentdb/instance.go"]

  examples    = [{ before = { telemetry_enabled = 1 }, after = { telemetry_enabled = 2 } }]
  look_alikes = [{ before = { telemetry_enabled = 1 } }]
}

rule "scaleway-documentdb-private-network-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_documentdb_private_network_endpoint"
  attribute = ["private_network.id", "private_network.port"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.41.3") < 0 || vercmp(provider_version, "2.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.41.3 to 2.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.45.0/internal/services/documentdb/private_network_endpoint.go"]

  examples    = [{ before = { private_network = [{ id = 1 }] }, after = { private_network = [{ id = 2 }] } }]
  look_alikes = [{ before = { private_network = [{ id = 1 }] } }]
}

rule "scaleway-documentdb-privilege-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_documentdb_privilege"
  attribute = ["database_name", "user_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.31.0") < 0 || vercmp(provider_version, "2.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.31.0 to 2.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.45.0/internal/services/documentdb/privilege.go"]

  examples    = [{ before = { database_name = 1 }, after = { database_name = 2 } }]
  look_alikes = [{ before = { database_name = 1 } }]
}

rule "scaleway-domain-registration-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_domain_registration"
  attribute = "domain_names"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.52.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.52.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/domain/registration.go"]

  examples    = [{ before = { domain_names = 1 }, after = { domain_names = 2 } }]
  look_alikes = [{ before = { domain_names = 1 } }]
}

rule "scaleway-domain-registration-not-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_domain_registration"
  attribute = ["owner_contact", "owner_contact_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.52.0") >= 0 && vercmp(provider_version, "2.75.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.75.0/internal/services/domain/registration.go"]

  examples    = [{ provider_version = "2.52.0", before = { owner_contact = 1 }, after = { owner_contact = 2 } }]
  look_alikes = [{ before = { owner_contact = 1 }, after = { owner_contact = 2 } }]
}

rule "scaleway-edge-services-backend-stage-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_edge_services_backend_stage"
  attribute = ["container_backend_config.region", "function_backend_config.region", "lb_backend_config.lb_config.zone"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/edgeservices/backend_stage.go"]

  examples    = [{ before = { container_backend_config = [{ region = 1 }] }, after = { container_backend_config = [{ region = null }] }, replace = ["container_backend_config.region"] }]
  look_alikes = [{ before = { container_backend_config = [{ region = 1 }] }, after = { container_backend_config = [{ region = 2 }] }, replace = ["container_backend_config.region"] }]
}

rule "scaleway-edge-services-backend-stage-never-sent" {
  kind      = "hidden-impact"
  resource  = ["scaleway_edge_services_backend_stage", "scaleway_edge_services_dns_stage", "scaleway_edge_services_route_stage", "scaleway_edge_services_tls_stage", "scaleway_edge_services_waf_stage"]
  attribute = "pipeline_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.52.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.52.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/tree/v2.81.0"]

  examples    = [{ before = { pipeline_id = 1 }, after = { pipeline_id = 2 } }]
  look_alikes = [{ before = { pipeline_id = 1 } }]
}

rule "scaleway-edge-services-cache-stage-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_edge_services_cache_stage"
  attribute = "pipeline_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.52.0") < 0 || vercmp(provider_version, "2.81") > 0) && !changed("purge_requests") && !changed("refresh_cache")
  title     = "The change to `${attribute}` does not take effect: providers 2.52.0 to 2.81.0 send it only together with a change to `purge_requests` or `refresh_cache`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/edgeservices/cache_stage.go"]

  examples    = [{ before = { pipeline_id = 1 }, after = { pipeline_id = 2 } }]
  look_alikes = [{ before = { pipeline_id = 1 } }]
}

rule "scaleway-edge-services-tls-stage-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_edge_services_tls_stage"
  attribute = "secrets.region"
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/edgeservices/tls_stage.go"]

  examples    = [{ before = { secrets = [{ region = 1 }] }, after = { secrets = [{ region = null }] }, replace = ["secrets.region"] }]
  look_alikes = [{ before = { secrets = [{ region = 1 }] }, after = { secrets = [{ region = 2 }] }, replace = ["secrets.region"] }]
}

rule "scaleway-flexible-ip-mac-address-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_flexible_ip_mac_address"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.27.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.27.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/flexibleip/mac_address.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "scaleway-function-not-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_function"
  attribute = "privacy"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.2.2") >= 0 && vercmp(provider_version, "2.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.17.0/scaleway/resource_function.go"]

  examples    = [{ provider_version = "2.2.2", before = { privacy = 1 }, after = { privacy = 2 } }]
  look_alikes = [{ before = { privacy = 1 }, after = { privacy = 2 } }]
}

rule "scaleway-function-trigger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_function_trigger"
  attribute = ["nats.account_id", "nats.project_id", "nats.region", "nats.subject", "sqs.project_id", "sqs.queue", "sqs.region"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.34.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.34.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.34.0/scaleway/resource_function_trigger.go"]

  examples    = [{ before = { nats = [{ account_id = 1 }] }, after = { nats = [{ account_id = 2 }] } }]
  look_alikes = [{ before = { nats = [{ account_id = 1 }] } }]
}

rule "scaleway-iam-api-key-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_iam_api_key"
  attribute = "application_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.25.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.25.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.25.1/scaleway/resource_iam_api_key.go"]

  examples    = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
  look_alikes = [{ before = { application_id = 1 } }]
}

rule "scaleway-iam-api-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_iam_api_key"
  attribute = "user_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.5") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.5 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/iam/api_key.go"]

  examples    = [{ before = { user_id = 1 }, after = { user_id = 2 } }]
  look_alikes = [{ before = { user_id = 1 } }]
}

rule "scaleway-iam-application-never-sent" {
  kind      = "hidden-impact"
  resource  = ["scaleway_iam_application", "scaleway_iam_group"]
  attribute = "organization_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.8.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.8.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/tree/v2.81.0"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}

rule "scaleway-iam-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_iam_policy"
  attribute = "no_principal"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.2.5") >= 0 && vercmp(provider_version, "2.2.5") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.2.5/scaleway/resource_iam_policy.go"]

  examples    = [{ provider_version = "2.2.5", before = { no_principal = 1 }, after = { no_principal = 2 } }]
  look_alikes = [{ before = { no_principal = 1 }, after = { no_principal = 2 } }]
}

rule "scaleway-iam-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_iam_policy"
  attribute = "organization_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.9") < 0 || vercmp(provider_version, "2.81") > 0) && !changed("rule")
  title     = "The change to `${attribute}` does not take effect: providers 2.2.9 to 2.81.0 send it only together with a change to `rule`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/iam/policy.go"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}

rule "scaleway-iam-saml-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["scaleway_iam_saml", "scaleway_iam_saml_certificate", "scaleway_iam_scim"]
  attribute = "organization_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.81") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.81.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/tree/v2.81.0"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}

rule "scaleway-iam-scim-token-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "scaleway_iam_scim_token"
  attribute = ["organization_id", "scim_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.81") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.81.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/iam/scim_token_resource.go"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}

rule "scaleway-iam-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_iam_user"
  attribute = "email"
  when      = !surely(vercmp(provider_version, "2.55.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.55.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.55.0/internal/services/iam/user.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 }, replace = ["email"] }]
  look_alikes = [{ before = { email = 1 }, after = { email = 2 } }]
}

rule "scaleway-iam-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_iam_user"
  attribute = "organization_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.48.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.48.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/iam/user.go"]

  examples    = [{ before = { organization_id = 1 }, after = { organization_id = 2 } }]
  look_alikes = [{ before = { organization_id = 1 } }]
}

rule "scaleway-iam-user-password-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_iam_user"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.56.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.56.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/iam/user.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "scaleway-inference-deployment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_inference_deployment"
  attribute = "node_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.55.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.55.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.55.0/internal/services/inference/deployment.go"]

  examples    = [{ before = { node_type = 1 }, after = { node_type = 2 } }]
  look_alikes = [{ before = { node_type = 1 } }]
}

rule "scaleway-inference-deployment-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_inference_deployment"
  attribute = ["private_endpoint", "public_endpoint"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.47.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.47.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/inference/deployment.go"]

  examples    = [{ before = { private_endpoint = 1 }, after = { private_endpoint = 2 } }]
  look_alikes = [{ before = { private_endpoint = 1 } }]
}

rule "scaleway-instance-image-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_instance_image"
  attribute = "root_volume_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.70.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.70.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.70.1/internal/services/instance/image.go"]

  examples    = [{ before = { root_volume_id = 1 }, after = { root_volume_id = 2 } }]
  look_alikes = [{ before = { root_volume_id = 1 } }]
}

rule "scaleway-instance-private-nic-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_instance_private_nic"
  attribute = ["private_network_id", "server_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.20.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.20.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.20.0/scaleway/resource_instance_private_nic.go"]

  examples    = [{ before = { private_network_id = 1 }, after = { private_network_id = 2 } }]
  look_alikes = [{ before = { private_network_id = 1 } }]
}

rule "scaleway-instance-server-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_instance_server"
  attribute = ["private_network.zone", "zone"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/instance/server.go"]

  examples    = [{ before = { private_network = [{ zone = 1 }] }, after = { private_network = [{ zone = null }] }, replace = ["private_network.zone"] }]
  look_alikes = [{ before = { private_network = [{ zone = 1 }] }, after = { private_network = [{ zone = 2 }] }, replace = ["private_network.zone"] }]
}

rule "scaleway-instance-snapshot-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_instance_snapshot"
  attribute = ["import.bucket", "import.key"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.34.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.34.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.34.0/scaleway/resource_instance_snapshot.go"]

  examples    = [{ before = { import = [{ bucket = 1 }] }, after = { import = [{ bucket = 2 }] } }]
  look_alikes = [{ before = { import = [{ bucket = 1 }] } }]
}

rule "scaleway-instance-user-data-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_instance_user_data"
  attribute = "key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.5.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.5.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/instance/user_data.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

rule "scaleway-instance-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_instance_volume"
  attribute = "size_in_gb"
  when      = !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.0.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.0.0/scaleway/resource_instance_volume.go"]

  examples    = [{ before = { size_in_gb = 1 }, after = { size_in_gb = 2 }, replace = ["size_in_gb"] }]
  look_alikes = [{ before = { size_in_gb = 1 }, after = { size_in_gb = 2 } }]
}

rule "scaleway-interlink-link-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_interlink_link"
  attribute = ["routing_policy_v4_id", "routing_policy_v6_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.74.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.74.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/interlink/link.go"]

  examples    = [{ before = { routing_policy_v4_id = 1 }, after = { routing_policy_v4_id = 2 } }]
  look_alikes = [{ before = { routing_policy_v4_id = 1 } }]
}

rule "scaleway-ipam-ip-reverse-dns-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_ipam_ip_reverse_dns"
  attribute = "ipam_ip_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.37.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.37.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/ipam/ip_reverse_dns.go"]

  examples    = [{ before = { ipam_ip_id = 1 }, after = { ipam_ip_id = 2 } }]
  look_alikes = [{ before = { ipam_ip_id = 1 } }]
}

rule "scaleway-k8s-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_k8s_cluster"
  attribute = ["autoscaler_config.log_level", "autoscaler_config.skip_nodes_with_local_storage"]
  when      = !surely(vercmp(provider_version, "2.81.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.81.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/k8s/cluster.go"]

  examples    = [{ before = { autoscaler_config = [{ log_level = 1 }] }, after = { autoscaler_config = [{ log_level = 2 }] }, replace = ["autoscaler_config.log_level"] }]
  look_alikes = [{ before = { autoscaler_config = [{ log_level = 1 }] }, after = { autoscaler_config = [{ log_level = 2 }] } }]
}

rule "scaleway-k8s-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_k8s_pool"
  attribute = "cluster_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.2.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.2.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.2.0/scaleway/resource_k8s_pool.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "scaleway-k8s-pool-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_k8s_pool"
  attribute = ["region", "root_volume_size_in_gb", "root_volume_type", "zone"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/k8s/pool.go"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "scaleway-k8s-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_k8s_pool"
  attribute = "security_group_id"
  when      = !surely(vercmp(provider_version, "2.68.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.68.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.68.0/internal/services/k8s/pool.go"]

  examples    = [{ before = { security_group_id = 1 }, after = { security_group_id = 2 }, replace = ["security_group_id"] }]
  look_alikes = [{ before = { security_group_id = 1 }, after = { security_group_id = 2 } }]
}

rule "scaleway-key-manager-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_key_manager_key"
  attribute = "algorithm"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.61.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.61.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/keymanager/key_resource.go"]

  examples    = [{ before = { algorithm = 1 }, after = { algorithm = 2 } }]
  look_alikes = [{ before = { algorithm = 1 } }]
}

rule "scaleway-key-manager-key-usage-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_key_manager_key"
  attribute = "usage"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.58.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.58.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/keymanager/key_resource.go"]

  examples    = [{ before = { usage = 1 }, after = { usage = 2 } }]
  look_alikes = [{ before = { usage = 1 } }]
}

rule "scaleway-lb-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_lb"
  attribute = ["ip_id", "zone"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/lb/lb.go"]

  examples    = [{ before = { ip_id = 1 }, after = { ip_id = null }, replace = ["ip_id"] }]
  look_alikes = [{ before = { ip_id = 1 }, after = { ip_id = 2 }, replace = ["ip_id"] }]
}

rule "scaleway-lb-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_lb"
  attribute = "type"
  when      = !surely(vercmp(provider_version, "2.2.9") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.2.9 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.2.9/scaleway/resource_lb.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "scaleway-lb-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_lb_certificate"
  attribute = ["custom_certificate.certificate_chain", "letsencrypt.common_name", "letsencrypt.subject_alternative_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.34.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.34.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.34.0/scaleway/resource_lb_certificate.go"]

  examples    = [{ before = { custom_certificate = [{ certificate_chain = 1 }] }, after = { custom_certificate = [{ certificate_chain = 2 }] } }]
  look_alikes = [{ before = { custom_certificate = [{ certificate_chain = 1 }] } }]
}

rule "scaleway-mnq-nats-credentials-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_mnq_nats_credentials"
  attribute = ["account_id", "name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.45.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.45.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.45.0/internal/services/mnq/nats_credentials.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "scaleway-mnq-queue-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_mnq_queue"
  attribute = "namespace_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.20.0") < 0 || vercmp(provider_version, "2.31") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.20.0 to 2.31.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.31.0/scaleway/resource_mnq_queue.go"]

  examples    = [{ before = { namespace_id = 1 }, after = { namespace_id = 2 } }]
  look_alikes = [{ before = { namespace_id = 1 } }]
}

rule "scaleway-mongodb-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_mongodb_instance"
  attribute = ["node_number", "node_type", "volume_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.47.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.47.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/mongodb/instance.go"]

  examples    = [{ before = { node_number = 1 }, after = { node_number = 2 } }]
  look_alikes = [{ before = { node_number = 1 } }]
}

rule "scaleway-mongodb-instance-public-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_mongodb_instance"
  attribute = "public_network"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.55.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.55.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/mongodb/instance.go"]

  examples    = [{ before = { public_network = 1 }, after = { public_network = 2 } }]
  look_alikes = [{ before = { public_network = 1 } }]
}

rule "scaleway-rdb-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_rdb_instance"
  attribute = ["encryption_at_rest", "engine"]
  when      = !surely(vercmp(provider_version, "2.61.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.61.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.61.0/internal/services/rdb/instance.go"]

  examples    = [{ before = { encryption_at_rest = 1 }, after = { encryption_at_rest = 2 }, replace = ["encryption_at_rest"] }]
  look_alikes = [{ before = { encryption_at_rest = 1 }, after = { encryption_at_rest = 2 } }]
}

rule "scaleway-rdb-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_rdb_instance"
  attribute = ["private_network.zone", "region", "user_name"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/rdb/instance.go"]

  examples    = [{ before = { private_network = [{ zone = 1 }] }, after = { private_network = [{ zone = null }] }, replace = ["private_network.zone"] }]
  look_alikes = [{ before = { private_network = [{ zone = 1 }] }, after = { private_network = [{ zone = 2 }] }, replace = ["private_network.zone"] }]
}

rule "scaleway-rdb-privilege-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_rdb_privilege"
  attribute = ["database_name", "user_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.12.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.12.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/rdb/privilege.go"]

  examples    = [{ before = { database_name = 1 }, after = { database_name = 2 } }]
  look_alikes = [{ before = { database_name = 1 } }]
}

rule "scaleway-s2s-vpn-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_s2s_vpn_connection"
  attribute = ["customer_gateway_id", "enable_route_propagation", "is_ipv6", "vpn_gateway_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.68.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.68.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.68.0/internal/services/s2svpn/connection.go"]

  examples    = [{ before = { customer_gateway_id = 1 }, after = { customer_gateway_id = 2 } }]
  look_alikes = [{ before = { customer_gateway_id = 1 } }]
}

rule "scaleway-s2s-vpn-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_s2s_vpn_gateway"
  attribute = ["gateway_type", "ipam_private_ipv4_id", "ipam_private_ipv6_id", "private_network_id", "public_config"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.65.1") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.65.1 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/s2svpn/vpn_gateway.go"]

  examples    = [{ before = { gateway_type = 1 }, after = { gateway_type = 2 } }]
  look_alikes = [{ before = { gateway_type = 1 } }]
}

rule "scaleway-s2s-vpn-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_s2s_vpn_gateway"
  attribute = ["region", "zone"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.0 keeps that value."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/s2svpn/vpn_gateway.go"]

  examples    = [{ before = { region = 1 }, after = { region = null }, replace = ["region"] }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 }, replace = ["region"] }]
}

rule "scaleway-s2s-vpn-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_s2s_vpn_gateway"
  attribute = "zone"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.68.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.68.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.68.0/internal/services/s2svpn/vpn_gateway.go"]

  examples    = [{ before = { zone = 1 }, after = { zone = 2 } }]
  look_alikes = [{ before = { zone = 1 } }]
}

rule "scaleway-s2s-vpn-routing-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_s2s_vpn_routing_policy"
  attribute = "is_ipv6"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.68.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.68.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.68.0/internal/services/s2svpn/routing_policy.go"]

  examples    = [{ before = { is_ipv6 = 1 }, after = { is_ipv6 = 2 } }]
  look_alikes = [{ before = { is_ipv6 = 1 } }]
}

rule "scaleway-s2s-vpn-routing-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_s2s_vpn_routing_policy"
  attribute = ["prefix_filter_in", "prefix_filter_out"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.65.1") >= 0 && vercmp(provider_version, "2.65.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.65.1/internal/services/s2svpn/routing_policy.go"]

  examples    = [{ provider_version = "2.65.1", before = { prefix_filter_in = 1 }, after = { prefix_filter_in = 2 } }]
  look_alikes = [{ before = { prefix_filter_in = 1 }, after = { prefix_filter_in = 2 } }]
}

rule "scaleway-secret-version-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_secret_version"
  attribute = "secret_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.70.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.70.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.70.1/internal/services/secret/version.go"]

  examples    = [{ before = { secret_id = 1 }, after = { secret_id = 2 } }]
  look_alikes = [{ before = { secret_id = 1 } }]
}

rule "scaleway-vpc-acl-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_acl"
  attribute = "vpc_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.52.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.52.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/vpc/acl.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "scaleway-vpc-gateway-network-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_gateway_network"
  attribute = ["gateway_id", "private_network_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.42.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.42.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.42.1/internal/services/vpcgw/network.go"]

  examples    = [{ before = { gateway_id = 1 }, after = { gateway_id = 2 } }]
  look_alikes = [{ before = { gateway_id = 1 } }]
}

rule "scaleway-vpc-private-network-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_private_network"
  attribute = "vpc_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.28.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.28.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.28.0/scaleway/resource_vpc_private_network.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "scaleway-vpc-private-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_vpc_private_network"
  attribute = "zone"
  when      = !surely(vercmp(provider_version, "2.25.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.25.1 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.25.1/scaleway/resource_vpc_private_network.go"]

  examples    = [{ before = { zone = 1 }, after = { zone = 2 }, replace = ["zone"] }]
  look_alikes = [{ before = { zone = 1 }, after = { zone = 2 } }]
}

rule "scaleway-vpc-public-gateway-not-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_public_gateway"
  attribute = "bastion_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.2.2") >= 0 && vercmp(provider_version, "2.2.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.2.2/scaleway/resource_vpc_public_gateway.go"]

  examples    = [{ provider_version = "2.2.2", before = { bastion_enabled = 1 }, after = { bastion_enabled = 2 } }]
  look_alikes = [{ before = { bastion_enabled = 1 }, after = { bastion_enabled = 2 } }]
}

rule "scaleway-vpc-public-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_public_gateway"
  attribute = "ip_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.38.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.38.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.38.3/scaleway/resource_vpc_public_gateway.go"]

  examples    = [{ before = { ip_id = 1 }, after = { ip_id = 2 } }]
  look_alikes = [{ before = { ip_id = 1 } }]
}

rule "scaleway-vpc-public-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "scaleway_vpc_public_gateway"
  attribute = "type"
  when      = !surely(vercmp(provider_version, "2.43.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.43.0 plans an update in place."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.43.0/internal/services/vpcgw/public_gateway.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "scaleway-vpc-public-gateway-type-not-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_public_gateway"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.2.0") >= 0 && vercmp(provider_version, "2.31.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.31.0/scaleway/resource_vpc_public_gateway.go"]

  examples    = [{ provider_version = "2.2.0", before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "scaleway-vpc-public-gateway-dhcp-reservation-replaced-later" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_public_gateway_dhcp_reservation"
  attribute = "mac_address"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.2.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.2.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.2.2/scaleway/resource_vpc_public_gateway_dhcp_reservation.go"]

  examples    = [{ before = { mac_address = 1 }, after = { mac_address = 2 } }]
  look_alikes = [{ before = { mac_address = 1 } }]
}

rule "scaleway-vpc-public-gateway-ip-reverse-dns-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_vpc_public_gateway_ip_reverse_dns"
  attribute = "gateway_ip_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.12.0") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.12.0 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/vpcgw/ip_reverse.go"]

  examples    = [{ before = { gateway_ip_id = 1 }, after = { gateway_ip_id = 2 } }]
  look_alikes = [{ before = { gateway_ip_id = 1 } }]
}

rule "scaleway-webhosting-never-sent" {
  kind      = "hidden-impact"
  resource  = "scaleway_webhosting"
  attribute = "domain"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.25.1") < 0 || vercmp(provider_version, "2.81") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.25.1 to 2.81.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/scaleway/terraform-provider-scaleway/blob/v2.81.0/internal/services/webhosting/webhosting.go"]

  examples    = [{ before = { domain = 1 }, after = { domain = 2 } }]
  look_alikes = [{ before = { domain = 1 } }]
}
