# Generated from the source of oracle/terraform-provider-oci 3.27.0 to 8.28.0. Do not edit: see ../generate/README.md.

rule "oci-analytics-analytics-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_analytics_analytics_instance"
  attribute = ["network_endpoint_details.network_security_group_ids", "network_endpoint_details.subnet_id", "network_endpoint_details.vcn_id", "network_endpoint_details.whitelisted_ips", "network_endpoint_details.whitelisted_services", "network_endpoint_details.whitelisted_vcns"]
  when      = !surely(vercmp(provider_version, "5.21.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.21.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.21.0/internal/service/analytics/analytics_analytics_instance_resource.go"]

  examples    = [{ before = { network_endpoint_details = [{ network_security_group_ids = 1 }] }, after = { network_endpoint_details = [{ network_security_group_ids = 2 }] }, replace = ["network_endpoint_details.network_security_group_ids"] }]
  look_alikes = [{ before = { network_endpoint_details = [{ network_security_group_ids = 1 }] }, after = { network_endpoint_details = [{ network_security_group_ids = 2 }] } }]
}

rule "oci-apigateway-api-never-sent" {
  kind      = "hidden-impact"
  resource  = ["oci_apigateway_api", "oci_apigateway_certificate", "oci_apigateway_deployment", "oci_apigateway_gateway", "oci_apigateway_subscriber", "oci_apigateway_usage_plan"]
  attribute = "locks"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.16.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.16.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { locks = 1 }, after = { locks = 2 } }]
  look_alikes = [{ before = { locks = 1 } }]
}

rule "oci-apm-config-config-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_apm_config_config"
  attribute = "apm_domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.50.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/apm_config/apm_config_config_resource.go"]

  examples    = [{ before = { apm_domain_id = 1 }, after = { apm_domain_id = 2 } }]
  look_alikes = [{ before = { apm_domain_id = 1 } }]
}

rule "oci-apm-synthetics-dedicated-vantage-point-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_apm_synthetics_dedicated_vantage_point"
  attribute = "apm_domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.73.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/apm_synthetics/apm_synthetics_dedicated_vantage_point_resource.go"]

  examples    = [{ before = { apm_domain_id = 1 }, after = { apm_domain_id = 2 } }]
  look_alikes = [{ before = { apm_domain_id = 1 } }]
}

rule "oci-apm-synthetics-monitor-misdirected" {
  kind      = "hidden-impact"
  resource  = ["oci_apm_synthetics_monitor", "oci_apm_synthetics_script"]
  attribute = "apm_domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.37.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { apm_domain_id = 1 }, after = { apm_domain_id = 2 } }]
  look_alikes = [{ before = { apm_domain_id = 1 } }]
}

rule "oci-apm-synthetics-on-premise-vantage-point-misdirected" {
  kind      = "hidden-impact"
  resource  = ["oci_apm_synthetics_on_premise_vantage_point", "oci_apm_synthetics_on_premise_vantage_point_worker"]
  attribute = "apm_domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.27.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { apm_domain_id = 1 }, after = { apm_domain_id = 2 } }]
  look_alikes = [{ before = { apm_domain_id = 1 } }]
}

rule "oci-apm-traces-scheduled-query-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_apm_traces_scheduled_query"
  attribute = "apm_domain_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.12.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/apm_traces/apm_traces_scheduled_query_resource.go"]

  examples    = [{ before = { apm_domain_id = 1 }, after = { apm_domain_id = 2 } }]
  look_alikes = [{ before = { apm_domain_id = 1 } }]
}

rule "oci-apm-traces-scheduled-query-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_apm_traces_scheduled_query"
  attribute = ["scheduled_query_processing_configuration", "scheduled_query_processing_sub_type", "scheduled_query_processing_type", "scheduled_query_retention_criteria", "scheduled_query_retention_period_in_ms", "scheduled_query_schedule", "scheduled_query_text"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.12.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.12.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/apm_traces/apm_traces_scheduled_query_resource.go"]

  examples    = [{ before = { scheduled_query_processing_configuration = 1 }, after = { scheduled_query_processing_configuration = 2 } }]
  look_alikes = [{ before = { scheduled_query_processing_configuration = 1 } }]
}

rule "oci-audit-configuration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_audit_configuration"
  attribute = "compartment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.50.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.50.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v3.50.0/oci/audit_configuration_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-autoscaling-auto-scaling-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["oci_autoscaling_auto_scaling_configuration", "oci_core_cpe", "oci_core_cross_connect", "oci_core_cross_connect_group", "oci_core_image", "oci_core_instance_configuration", "oci_core_remote_peering_connection", "oci_core_route_table", "oci_core_security_list", "oci_core_virtual_circuit", "oci_database_autonomous_exadata_infrastructure", "oci_dns_steering_policy", "oci_dns_zone", "oci_health_checks_http_monitor", "oci_health_checks_ping_monitor", "oci_identity_compartment", "oci_kms_key", "oci_kms_vault", "oci_ons_notification_topic", "oci_ons_subscription", "oci_streaming_stream", "oci_waas_certificate", "oci_waas_waas_policy"]
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "3.36.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.36.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v3.36.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-bastion-session-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_bastion_session"
  attribute = "target_resource_details.target_resource_id"
  when      = empty(new) && !surely(vercmp(provider_version, "4.97.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.97.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.97.0/internal/service/bastion/bastion_session_resource.go"]

  examples    = [{ before = { target_resource_details = [{ target_resource_id = 1 }] }, after = { target_resource_details = [{ target_resource_id = null }] }, replace = ["target_resource_details.target_resource_id"] }]
  look_alikes = [{ before = { target_resource_details = [{ target_resource_id = 1 }] }, after = { target_resource_details = [{ target_resource_id = 2 }] }, replace = ["target_resource_details.target_resource_id"] }]
}

rule "oci-batch-batch-context-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_batch_batch_context"
  attribute = "logging_configuration.type"
  when      = !surely(vercmp(provider_version, "8.12.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.12.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.12.0/internal/service/batch/batch_batch_context_resource.go"]

  examples    = [{ before = { logging_configuration = [{ type = 1 }] }, after = { logging_configuration = [{ type = 2 }] }, replace = ["logging_configuration.type"] }]
  look_alikes = [{ before = { logging_configuration = [{ type = 1 }] }, after = { logging_configuration = [{ type = 2 }] } }]
}

rule "oci-bds-bds-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_bds_bds_instance"
  attribute = ["cluster_admin_password", "compute_only_worker_node.block_volume_size_in_gbs", "compute_only_worker_node.shape_config.nvmes", "edge_node.block_volume_size_in_gbs", "edge_node.shape_config.nvmes", "kafka_broker_node.shape_config.nvmes", "master_node.shape", "master_node.shape_config.nvmes", "util_node.shape", "util_node.shape_config.nvmes", "worker_node.shape", "worker_node.shape_config.nvmes"]
  when      = !surely(vercmp(provider_version, "8.16.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.16.0/internal/service/bds/bds_bds_instance_resource.go"]

  examples    = [{ before = { cluster_admin_password = 1 }, after = { cluster_admin_password = 2 }, replace = ["cluster_admin_password"] }]
  look_alikes = [{ before = { cluster_admin_password = 1 }, after = { cluster_admin_password = 2 } }]
}

rule "oci-bds-bds-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_bds_bds_instance"
  attribute = ["compute_only_worker_node.subnet_id", "edge_node.subnet_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.11.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.11.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/bds/bds_bds_instance_resource.go"]

  examples    = [{ before = { compute_only_worker_node = [{ subnet_id = 1 }] }, after = { compute_only_worker_node = [{ subnet_id = 2 }] } }]
  look_alikes = [{ before = { compute_only_worker_node = [{ subnet_id = 1 }] } }]
}

rule "oci-bds-bds-instance-kafka-broker-node-subnet-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_bds_bds_instance"
  attribute = "kafka_broker_node.subnet_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.19.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.19.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/bds/bds_bds_instance_resource.go"]

  examples    = [{ before = { kafka_broker_node = [{ subnet_id = 1 }] }, after = { kafka_broker_node = [{ subnet_id = 2 }] } }]
  look_alikes = [{ before = { kafka_broker_node = [{ subnet_id = 1 }] } }]
}

rule "oci-bds-bds-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_bds_bds_instance"
  attribute = ["master_node.number_of_nodes", "util_node.number_of_nodes"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.73.0") >= 0 && vercmp(provider_version, "3.87.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v3.87.0/oci/bds_bds_instance_resource.go"]

  examples    = [{ provider_version = "3.73.0", before = { master_node = [{ number_of_nodes = 1 }] }, after = { master_node = [{ number_of_nodes = 2 }] } }]
  look_alikes = [{ before = { master_node = [{ number_of_nodes = 1 }] }, after = { master_node = [{ number_of_nodes = 2 }] } }]
}

rule "oci-bds-bds-instance-network-config-cidr-block-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_bds_bds_instance"
  attribute = ["network_config.cidr_block", "network_config.is_nat_gateway_required"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.73.0") >= 0 && vercmp(provider_version, "6.19.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.19.0/internal/service/bds/bds_bds_instance_resource.go"]

  examples    = [{ provider_version = "3.73.0", before = { network_config = [{ cidr_block = 1 }] }, after = { network_config = [{ cidr_block = 2 }] } }]
  look_alikes = [{ before = { network_config = [{ cidr_block = 1 }] }, after = { network_config = [{ cidr_block = 2 }] } }]
}

rule "oci-bds-bds-instance-api-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_bds_bds_instance_api_key"
  attribute = "key_alias"
  when      = !surely(vercmp(provider_version, "5.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.44.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.44.0/internal/service/bds/bds_bds_instance_api_key_resource.go"]

  examples    = [{ before = { key_alias = 1 }, after = { key_alias = 2 }, replace = ["key_alias"] }]
  look_alikes = [{ before = { key_alias = 1 }, after = { key_alias = 2 } }]
}

rule "oci-bds-bds-instance-node-backup-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_bds_bds_instance_node_backup"
  attribute = ["level_type_details.level_type", "level_type_details.node_host_name", "level_type_details.node_type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/bds/bds_bds_instance_node_backup_resource.go"]

  examples    = [{ before = { level_type_details = [{ level_type = 1 }] }, after = { level_type_details = [{ level_type = 2 }] } }]
  look_alikes = [{ before = { level_type_details = [{ level_type = 1 }] } }]
}

rule "oci-bds-bds-instance-os-patch-action-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_bds_bds_instance_os_patch_action"
  attribute = ["patching_configs.batch_size", "patching_configs.tolerance_threshold_per_batch", "patching_configs.tolerance_threshold_per_domain", "patching_configs.wait_time_between_batch_in_seconds", "patching_configs.wait_time_between_domain_in_seconds"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/bds/bds_bds_instance_os_patch_action_resource.go"]

  examples    = [{ before = { patching_configs = [{ batch_size = 1 }] }, after = { patching_configs = [{ batch_size = 2 }] } }]
  look_alikes = [{ before = { patching_configs = [{ batch_size = 1 }] } }]
}

rule "oci-bds-bds-instance-replace-node-action-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_bds_bds_instance_replace_node_action"
  attribute = "cluster_admin_password"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/bds/bds_bds_instance_replace_node_action_resource.go"]

  examples    = [{ before = { cluster_admin_password = 1 }, after = { cluster_admin_password = 2 } }]
  look_alikes = [{ before = { cluster_admin_password = 1 } }]
}

rule "oci-bds-bds-instance-resource-principal-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_bds_bds_instance_resource_principal_configuration"
  attribute = "cluster_admin_password"
  when      = !surely(vercmp(provider_version, "8.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.16.0/internal/service/bds/bds_bds_instance_resource_principal_configuration_resource.go"]

  examples    = [{ before = { cluster_admin_password = 1 }, after = { cluster_admin_password = 2 }, replace = ["cluster_admin_password"] }]
  look_alikes = [{ before = { cluster_admin_password = 1 }, after = { cluster_admin_password = 2 } }]
}

rule "oci-blockchain-osn-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_blockchain_osn"
  attribute = "ocpu_allocation_param"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/blockchain/blockchain_osn_resource.go"]

  examples    = [{ before = { ocpu_allocation_param = 1 }, after = { ocpu_allocation_param = 2 } }]
  look_alikes = [{ before = { ocpu_allocation_param = 1 } }]
}

rule "oci-certificates-management-certificate-authority-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_certificates_management_certificate_authority"
  attribute = "certificate_authority_config.signing_algorithm"
  when      = empty(new) && !surely(vercmp(provider_version, "7.32.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 7.32.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v7.32.0/internal/service/certificates_management/certificates_management_certificate_authority_resource.go"]

  examples    = [{ before = { certificate_authority_config = [{ signing_algorithm = 1 }] }, after = { certificate_authority_config = [{ signing_algorithm = null }] }, replace = ["certificate_authority_config.signing_algorithm"] }]
  look_alikes = [{ before = { certificate_authority_config = [{ signing_algorithm = 1 }] }, after = { certificate_authority_config = [{ signing_algorithm = 2 }] }, replace = ["certificate_authority_config.signing_algorithm"] }]
}

rule "oci-container-instances-container-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_container_instances_container_instance"
  attribute = ["containers.health_checks.status", "containers.health_checks.status_details"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.102.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.102.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/container_instances/container_instances_container_instance_resource.go"]

  examples    = [{ before = { containers = [{ health_checks = [{ status = 1 }] }] }, after = { containers = [{ health_checks = [{ status = 2 }] }] } }]
  look_alikes = [{ before = { containers = [{ health_checks = [{ status = 1 }] }] } }]
}

rule "oci-containerengine-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_containerengine_cluster"
  attribute = "options.add_ons"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.7.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.7.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/containerengine/containerengine_cluster_resource.go"]

  examples    = [{ before = { options = [{ add_ons = 1 }] }, after = { options = [{ add_ons = 2 }] } }]
  look_alikes = [{ before = { options = [{ add_ons = 1 }] } }]
}

rule "oci-containerengine-node-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_containerengine_node_pool"
  attribute = ["node_config_details.is_pv_encryption_in_transit_enabled", "node_config_details.kms_key_id", "node_config_details.nsg_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.65.0") >= 0 && vercmp(provider_version, "4.77.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.77.0/internal/service/containerengine/containerengine_node_pool_resource.go"]

  examples    = [{ provider_version = "4.65.0", before = { node_config_details = [{ is_pv_encryption_in_transit_enabled = 1 }] }, after = { node_config_details = [{ is_pv_encryption_in_transit_enabled = 2 }] } }]
  look_alikes = [{ before = { node_config_details = [{ is_pv_encryption_in_transit_enabled = 1 }] }, after = { node_config_details = [{ is_pv_encryption_in_transit_enabled = 2 }] } }]
}

rule "oci-containerengine-node-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_containerengine_node_pool"
  attribute = "node_config_details.node_pool_pod_network_option_details.cni_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.0.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.0.0/internal/service/containerengine/containerengine_node_pool_resource.go"]

  examples    = [{ before = { node_config_details = [{ node_pool_pod_network_option_details = [{ cni_type = 1 }] }] }, after = { node_config_details = [{ node_pool_pod_network_option_details = [{ cni_type = 2 }] }] } }]
  look_alikes = [{ before = { node_config_details = [{ node_pool_pod_network_option_details = [{ cni_type = 1 }] }] } }]
}

rule "oci-containerengine-node-pool-node-config-details-node-pool-pod-network-option-details-max-pods-per-node-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_containerengine_node_pool"
  attribute = ["node_config_details.node_pool_pod_network_option_details.max_pods_per_node", "node_config_details.node_pool_pod_network_option_details.pod_nsg_ids", "node_config_details.node_pool_pod_network_option_details.pod_subnet_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.86.1") >= 0 && vercmp(provider_version, "5.44.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.44.0/internal/service/containerengine/containerengine_node_pool_resource.go"]

  examples    = [{ provider_version = "4.86.1", before = { node_config_details = [{ node_pool_pod_network_option_details = [{ max_pods_per_node = 1 }] }] }, after = { node_config_details = [{ node_pool_pod_network_option_details = [{ max_pods_per_node = 2 }] }] } }]
  look_alikes = [{ before = { node_config_details = [{ node_pool_pod_network_option_details = [{ max_pods_per_node = 1 }] }] }, after = { node_config_details = [{ node_pool_pod_network_option_details = [{ max_pods_per_node = 2 }] }] } }]
}

rule "oci-containerengine-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_containerengine_node_pool"
  attribute = ["node_shape", "node_source_details", "ssh_public_key"]
  when      = !surely(vercmp(provider_version, "3.90.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.90.1 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v3.90.1/oci/containerengine_node_pool_resource.go"]

  examples    = [{ before = { node_shape = 1 }, after = { node_shape = 2 }, replace = ["node_shape"] }]
  look_alikes = [{ before = { node_shape = 1 }, after = { node_shape = 2 } }]
}

rule "oci-core-boot-volume-never-sent" {
  kind      = "hidden-impact"
  resource  = ["oci_core_boot_volume", "oci_core_volume"]
  attribute = "cluster_placement_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.39.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.39.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { cluster_placement_group_id = 1 }, after = { cluster_placement_group_id = 2 } }]
  look_alikes = [{ before = { cluster_placement_group_id = 1 } }]
}

rule "oci-core-boot-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["oci_core_boot_volume", "oci_core_nat_gateway", "oci_core_service_gateway", "oci_core_volume", "oci_core_volume_group", "oci_core_volume_group_backup", "oci_email_sender"]
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "3.31.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.31.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v3.31.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-core-cluster-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_cluster_network"
  attribute = ["instance_pools.display_name", "instance_pools.instance_configuration_id", "instance_pools.size"]
  when      = !surely(vercmp(provider_version, "4.61.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.61.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.61.0/internal/service/core/core_cluster_network_resource.go"]

  examples    = [{ before = { instance_pools = [{ display_name = 1 }] }, after = { instance_pools = [{ display_name = 2 }] }, replace = ["instance_pools.display_name"] }]
  look_alikes = [{ before = { instance_pools = [{ display_name = 1 }] }, after = { instance_pools = [{ display_name = 2 }] } }]
}

rule "oci-core-dhcp-options-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["oci_core_dhcp_options", "oci_core_internet_gateway", "oci_core_local_peering_gateway", "oci_core_network_security_group", "oci_core_public_ip"]
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "3.40.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.40.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v3.40.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-core-drg-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_drg"
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "3.50.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.50.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v3.50.0/oci/core_drg_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-core-drg-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_core_drg_attachment"
  attribute = "network_details.id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.11.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.11.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.11.0/internal/service/core/core_drg_attachment_resource.go"]

  examples    = [{ before = { network_details = [{ id = 1 }] }, after = { network_details = [{ id = 2 }] } }]
  look_alikes = [{ before = { network_details = [{ id = 1 }] } }]
}

rule "oci-core-drg-attachment-management-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_core_drg_attachment_management"
  attribute = "compartment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.28.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_drg_attachment_management_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-core-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance"
  attribute = ["agent_config.are_all_plugins_disabled", "agent_config.plugins_config"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.15.0") >= 0 && vercmp(provider_version, "4.61.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.61.0/internal/service/core/core_instance_resource.go"]

  examples    = [{ provider_version = "4.15.0", before = { agent_config = [{ are_all_plugins_disabled = 1 }] }, after = { agent_config = [{ are_all_plugins_disabled = 2 }] } }]
  look_alikes = [{ before = { agent_config = [{ are_all_plugins_disabled = 1 }] }, after = { agent_config = [{ are_all_plugins_disabled = 2 }] } }]
}

rule "oci-core-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_instance"
  attribute = ["compartment_id", "create_vnic_details.assign_public_ip", "dedicated_vm_host_id", "fault_domain", "launch_options.boot_volume_type", "launch_options.is_pv_encryption_in_transit_enabled", "launch_options.network_type", "shape", "source_details.boot_volume_size_in_gbs", "source_details.kms_key_id", "source_details.source_id", "source_details.source_type"]
  when      = !surely(vercmp(provider_version, "5.39.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.39.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.39.0/internal/service/core/core_instance_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-core-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance"
  attribute = "shape_config.nvmes"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.77.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.77.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_instance_resource.go"]

  examples    = [{ before = { shape_config = [{ nvmes = 1 }] }, after = { shape_config = [{ nvmes = 2 }] } }]
  look_alikes = [{ before = { shape_config = [{ nvmes = 1 }] } }]
}

rule "oci-core-instance-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance_configuration"
  attribute = "instance_details.launch_details.availability_config.is_live_migration_preferred"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.123.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.123.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_instance_configuration_resource.go"]

  examples    = [{ before = { instance_details = [{ launch_details = [{ availability_config = [{ is_live_migration_preferred = 1 }] }] }] }, after = { instance_details = [{ launch_details = [{ availability_config = [{ is_live_migration_preferred = 2 }] }] }] } }]
  look_alikes = [{ before = { instance_details = [{ launch_details = [{ availability_config = [{ is_live_migration_preferred = 1 }] }] }] } }]
}

rule "oci-core-instance-configuration-instance-details-launch-details-shape-config-resource-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance_configuration"
  attribute = ["instance_details.launch_details.shape_config.resource_management", "instance_details.options.launch_details.shape_config.resource_management"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.24.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.24.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_instance_configuration_resource.go"]

  examples    = [{ before = { instance_details = [{ launch_details = [{ shape_config = [{ resource_management = 1 }] }] }] }, after = { instance_details = [{ launch_details = [{ shape_config = [{ resource_management = 2 }] }] }] } }]
  look_alikes = [{ before = { instance_details = [{ launch_details = [{ shape_config = [{ resource_management = 1 }] }] }] } }]
}

rule "oci-core-instance-configuration-instance-details-launch-details-source-details-instance-source-image-filter-details-compartment-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance_configuration"
  attribute = ["instance_details.launch_details.source_details.instance_source_image_filter_details.compartment_id", "instance_details.options.block_volumes.create_details.compartment_id", "instance_details.options.launch_details.availability_config.is_live_migration_preferred", "instance_details.options.launch_details.compartment_id", "instance_details.options.launch_details.source_details.instance_source_image_filter_details.compartment_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.6.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.6.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_instance_configuration_resource.go"]

  examples    = [{ before = { instance_details = [{ launch_details = [{ source_details = [{ instance_source_image_filter_details = [{ compartment_id = 1 }] }] }] }] }, after = { instance_details = [{ launch_details = [{ source_details = [{ instance_source_image_filter_details = [{ compartment_id = 2 }] }] }] }] } }]
  look_alikes = [{ before = { instance_details = [{ launch_details = [{ source_details = [{ instance_source_image_filter_details = [{ compartment_id = 1 }] }] }] }] } }]
}

rule "oci-core-instance-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_instance_pool"
  attribute = ["compartment_id", "load_balancers"]
  when      = !surely(vercmp(provider_version, "4.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.24.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.24.0/oci/core_instance_pool_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-core-instance-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance_pool"
  attribute = "placement_configurations.primary_vnic_subnets"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.11.0") >= 0 && vercmp(provider_version, "5.39.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.39.0/internal/service/core/core_instance_pool_resource.go"]

  examples    = [{ provider_version = "5.11.0", before = { placement_configurations = [{ primary_vnic_subnets = 1 }] }, after = { placement_configurations = [{ primary_vnic_subnets = 2 }] } }]
  look_alikes = [{ before = { placement_configurations = [{ primary_vnic_subnets = 1 }] }, after = { placement_configurations = [{ primary_vnic_subnets = 2 }] } }]
}

rule "oci-core-ipsec-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_ipsec"
  attribute = ["compartment_id", "tunnel_configuration"]
  when      = !surely(vercmp(provider_version, "6.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.16.0/internal/service/core/core_ipsec_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-core-ipsec-connection-tunnel-management-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_core_ipsec_connection_tunnel_management"
  attribute = ["ipsec_id", "tunnel_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.31.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/core/core_ipsec_connection_tunnel_management_resource.go"]

  examples    = [{ before = { ipsec_id = 1 }, after = { ipsec_id = 2 } }]
  look_alikes = [{ before = { ipsec_id = 1 } }]
}

rule "oci-core-local-peering-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_local_peering_gateway"
  attribute = "peer_id"
  when      = empty(new) && !surely(vercmp(provider_version, "4.24.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.24.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.24.0/oci/core_local_peering_gateway_resource.go"]

  examples    = [{ before = { peer_id = 1 }, after = { peer_id = null }, replace = ["peer_id"] }]
  look_alikes = [{ before = { peer_id = 1 }, after = { peer_id = 2 }, replace = ["peer_id"] }]
}

rule "oci-core-subnet-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_subnet"
  attribute = ["cidr_block", "compartment_id", "ipv6cidr_block"]
  when      = !surely(vercmp(provider_version, "4.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.24.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.24.0/oci/core_subnet_resource.go"]

  examples    = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 }, replace = ["cidr_block"] }]
  look_alikes = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 } }]
}

rule "oci-core-vcn-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["oci_core_vcn", "oci_core_virtual_network"]
  attribute = ["byoipv6cidr_details", "cidr_blocks", "compartment_id", "is_ipv6enabled"]
  when      = !surely(vercmp(provider_version, "7.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v7.16.0"]

  examples    = [{ before = { byoipv6cidr_details = 1 }, after = { byoipv6cidr_details = 2 }, replace = ["byoipv6cidr_details"] }]
  look_alikes = [{ before = { byoipv6cidr_details = 1 }, after = { byoipv6cidr_details = 2 } }]
}

rule "oci-core-vlan-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_vlan"
  attribute = "cidr_block"
  when      = !surely(vercmp(provider_version, "4.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.4.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.4.0/oci/core_vlan_resource.go"]

  examples    = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 }, replace = ["cidr_block"] }]
  look_alikes = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 } }]
}

rule "oci-core-volume-attachment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["oci_core_volume_attachment", "oci_identity_user_group_membership"]
  attribute = "compartment_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-data-safe-audit-policy-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_data_safe_audit_policy_management"
  attribute = "target_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.21.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.21.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_audit_policy_management_resource.go"]

  examples    = [{ before = { target_id = 1 }, after = { target_id = 2 } }]
  look_alikes = [{ before = { target_id = 1 } }]
}

rule "oci-data-safe-audit-profile-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_data_safe_audit_profile_management"
  attribute = "is_override_global_paid_usage"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.16.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.16.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_audit_profile_management_resource.go"]

  examples    = [{ before = { is_override_global_paid_usage = 1 }, after = { is_override_global_paid_usage = 2 } }]
  look_alikes = [{ before = { is_override_global_paid_usage = 1 } }]
}

rule "oci-data-safe-audit-profile-management-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["oci_data_safe_audit_profile_management", "oci_data_safe_security_policy_deployment_management"]
  attribute = "target_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.16.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.16.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v7.16.0"]

  examples    = [{ before = { target_id = 1 }, after = { target_id = 2 } }]
  look_alikes = [{ before = { target_id = 1 } }]
}

rule "oci-data-safe-audit-trail-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_data_safe_audit_trail_management"
  attribute = ["compartment_id", "target_id", "trail_location"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.21.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.21.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_audit_trail_management_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-data-safe-calculate-audit-volume-available-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_data_safe_calculate_audit_volume_available"
  attribute = ["audit_collection_start_time", "database_unique_name", "trail_locations"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_calculate_audit_volume_available_resource.go"]

  examples    = [{ before = { audit_collection_start_time = 1 }, after = { audit_collection_start_time = 2 } }]
  look_alikes = [{ before = { audit_collection_start_time = 1 } }]
}

rule "oci-data-safe-calculate-audit-volume-collected-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_data_safe_calculate_audit_volume_collected"
  attribute = "time_to_month"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_calculate_audit_volume_collected_resource.go"]

  examples    = [{ before = { time_to_month = 1 }, after = { time_to_month = 2 } }]
  look_alikes = [{ before = { time_to_month = 1 } }]
}

rule "oci-data-safe-database-security-config-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_data_safe_database_security_config_management"
  attribute = "target_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.23.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.23.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_database_security_config_management_resource.go"]

  examples    = [{ before = { target_id = 1 }, after = { target_id = 2 } }]
  look_alikes = [{ before = { target_id = 1 } }]
}

rule "oci-data-safe-masking-policy-health-report-management-never-sent" {
  kind      = "hidden-impact"
  resource  = ["oci_data_safe_masking_policy_health_report_management", "oci_data_safe_masking_report_management"]
  attribute = ["compartment_id", "masking_policy_id", "target_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.8.5") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.8.5 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-data-safe-sql-firewall-policy-management-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_data_safe_sql_firewall_policy_management"
  attribute = "db_user_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.23.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.23.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/data_safe/data_safe_sql_firewall_policy_management_resource.go"]

  examples    = [{ before = { db_user_name = 1 }, after = { db_user_name = 2 } }]
  look_alikes = [{ before = { db_user_name = 1 } }]
}

rule "oci-database-autonomous-container-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_autonomous_container_database"
  attribute = ["compartment_id", "db_split_threshold", "distribution_affinity", "fast_start_fail_over_lag_limit_in_seconds", "is_automatic_failover_enabled", "net_services_architecture", "protection_mode", "vm_failover_reservation"]
  when      = !surely(vercmp(provider_version, "8.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.16.0/internal/service/database/database_autonomous_container_database_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-database-autonomous-container-database-dataguard-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_autonomous_container_database_dataguard_association"
  attribute = "autonomous_container_database_dataguard_association_id"
  when      = !surely(vercmp(provider_version, "5.21.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.21.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.21.0/internal/service/database/database_autonomous_container_database_dataguard_association_resource.go"]

  examples    = [{ before = { autonomous_container_database_dataguard_association_id = 1 }, after = { autonomous_container_database_dataguard_association_id = 2 }, replace = ["autonomous_container_database_dataguard_association_id"] }]
  look_alikes = [{ before = { autonomous_container_database_dataguard_association_id = 1 }, after = { autonomous_container_database_dataguard_association_id = 2 } }]
}

rule "oci-database-autonomous-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_autonomous_database"
  attribute = ["autonomous_maintenance_schedule_type", "compartment_id", "compute_model", "db_name", "db_version", "db_workload", "private_endpoint_label", "subnet_id"]
  when      = !surely(vercmp(provider_version, "6.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.24.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.24.0/internal/service/database/database_autonomous_database_resource.go"]

  examples    = [{ before = { autonomous_maintenance_schedule_type = 1 }, after = { autonomous_maintenance_schedule_type = 2 }, replace = ["autonomous_maintenance_schedule_type"] }]
  look_alikes = [{ before = { autonomous_maintenance_schedule_type = 1 }, after = { autonomous_maintenance_schedule_type = 2 } }]
}

rule "oci-database-autonomous-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_autonomous_database"
  attribute = "is_replicate_automatic_backups"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.31.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.31.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_autonomous_database_resource.go"]

  examples    = [{ before = { is_replicate_automatic_backups = 1 }, after = { is_replicate_automatic_backups = 2 } }]
  look_alikes = [{ before = { is_replicate_automatic_backups = 1 } }]
}

rule "oci-database-autonomous-database-backup-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_autonomous_database_backup"
  attribute = "display_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.114.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.114.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_autonomous_database_backup_resource.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
  look_alikes = [{ before = { display_name = 1 } }]
}

rule "oci-database-autonomous-vm-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_autonomous_vm_cluster"
  attribute = ["autonomous_data_storage_size_in_tbs", "cpu_core_count_per_node", "is_mtls_enabled", "scan_listener_port_non_tls", "scan_listener_port_tls", "time_zone", "total_container_databases"]
  when      = !surely(vercmp(provider_version, "8.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.16.0/internal/service/database/database_autonomous_vm_cluster_resource.go"]

  examples    = [{ before = { autonomous_data_storage_size_in_tbs = 1 }, after = { autonomous_data_storage_size_in_tbs = 2 }, replace = ["autonomous_data_storage_size_in_tbs"] }]
  look_alikes = [{ before = { autonomous_data_storage_size_in_tbs = 1 }, after = { autonomous_data_storage_size_in_tbs = 2 } }]
}

rule "oci-database-cloud-autonomous-vm-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_cloud_autonomous_vm_cluster"
  attribute = ["autonomous_data_storage_size_in_tbs", "cluster_time_zone", "cpu_core_count_per_node", "is_mtls_enabled_vm_cluster", "scan_listener_port_non_tls", "scan_listener_port_tls", "total_container_databases"]
  when      = !surely(vercmp(provider_version, "8.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.16.0/internal/service/database/database_cloud_autonomous_vm_cluster_resource.go"]

  examples    = [{ before = { autonomous_data_storage_size_in_tbs = 1 }, after = { autonomous_data_storage_size_in_tbs = 2 }, replace = ["autonomous_data_storage_size_in_tbs"] }]
  look_alikes = [{ before = { autonomous_data_storage_size_in_tbs = 1 }, after = { autonomous_data_storage_size_in_tbs = 2 } }]
}

rule "oci-database-cloud-autonomous-vm-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_cloud_autonomous_vm_cluster"
  attribute = "db_servers"
  when      = empty(new) && !surely(vercmp(provider_version, "5.6.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.6.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.6.0/internal/service/database/database_cloud_autonomous_vm_cluster_resource.go"]

  examples    = [{ before = { db_servers = 1 }, after = { db_servers = null }, replace = ["db_servers"] }]
  look_alikes = [{ before = { db_servers = 1 }, after = { db_servers = 2 }, replace = ["db_servers"] }]
}

rule "oci-database-cloud-vm-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_cloud_vm_cluster"
  attribute = ["data_storage_percentage", "is_local_backup_enabled", "is_sparse_diskgroup_enabled"]
  when      = !surely(vercmp(provider_version, "8.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.12.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.12.0/internal/service/database/database_cloud_vm_cluster_resource.go"]

  examples    = [{ before = { data_storage_percentage = 1 }, after = { data_storage_percentage = 2 }, replace = ["data_storage_percentage"] }]
  look_alikes = [{ before = { data_storage_percentage = 1 }, after = { data_storage_percentage = 2 } }]
}

rule "oci-database-cloud-vm-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_cloud_vm_cluster"
  attribute = "db_servers"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.32.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.32.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_cloud_vm_cluster_resource.go"]

  examples    = [{ before = { db_servers = 1 }, after = { db_servers = 2 } }]
  look_alikes = [{ before = { db_servers = 1 } }]
}

rule "oci-database-cloud-vm-cluster-iorm-config-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_database_cloud_vm_cluster_iorm_config"
  attribute = "cloud_vm_cluster_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.73.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_cloud_vm_cluster_iorm_config_resource.go"]

  examples    = [{ before = { cloud_vm_cluster_id = 1 }, after = { cloud_vm_cluster_id = 2 } }]
  look_alikes = [{ before = { cloud_vm_cluster_id = 1 } }]
}

rule "oci-database-data-guard-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_data_guard_association"
  attribute = ["database_admin_password", "protection_mode", "transport_type"]
  when      = !surely(vercmp(provider_version, "4.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.37.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.37.0/oci/database_data_guard_association_resource.go"]

  examples    = [{ before = { database_admin_password = 1 }, after = { database_admin_password = 2 }, replace = ["database_admin_password"] }]
  look_alikes = [{ before = { database_admin_password = 1 }, after = { database_admin_password = 2 } }]
}

rule "oci-database-data-patch-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_database_data_patch"
  attribute = "data_patch_options.should_skip_closed_pdbs"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_database_data_patch_resource.go"]

  examples    = [{ before = { data_patch_options = [{ should_skip_closed_pdbs = 1 }] }, after = { data_patch_options = [{ should_skip_closed_pdbs = 2 }] } }]
  look_alikes = [{ before = { data_patch_options = [{ should_skip_closed_pdbs = 1 }] } }]
}

rule "oci-database-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_database"
  attribute = ["database.admin_password", "database.backup_tde_password", "database.db_backup_config.backup_deletion_policy", "database.db_backup_config.backup_destination_details.dbrs_policy_id", "database.db_backup_config.backup_destination_details.id", "database.db_backup_config.backup_destination_details.type", "db_home_id"]
  when      = !surely(vercmp(provider_version, "8.28.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.28.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_database_resource.go"]

  examples    = [{ before = { database = [{ admin_password = 1 }] }, after = { database = [{ admin_password = 2 }] }, replace = ["database.admin_password"] }]
  look_alikes = [{ before = { database = [{ admin_password = 1 }] }, after = { database = [{ admin_password = 2 }] } }]
}

rule "oci-database-database-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_database"
  attribute = "database.database_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "7.32.0") >= 0 && vercmp(provider_version, "8.25.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.25.0/internal/service/database/database_database_resource.go"]

  examples    = [{ provider_version = "7.32.0", before = { database = [{ database_id = 1 }] }, after = { database = [{ database_id = 2 }] } }]
  look_alikes = [{ before = { database = [{ database_id = 1 }] }, after = { database = [{ database_id = 2 }] } }]
}

rule "oci-database-database-database-db-backup-config-backup-destination-details-vpc-user-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_database"
  attribute = "database.db_backup_config.backup_destination_details.vpc_user"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.57.0") >= 0 && vercmp(provider_version, "6.28.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.28.0/internal/service/database/database_database_resource.go"]

  examples    = [{ provider_version = "4.57.0", before = { database = [{ db_backup_config = [{ backup_destination_details = [{ vpc_user = 1 }] }] }] }, after = { database = [{ db_backup_config = [{ backup_destination_details = [{ vpc_user = 2 }] }] }] } }]
  look_alikes = [{ before = { database = [{ db_backup_config = [{ backup_destination_details = [{ vpc_user = 1 }] }] }] }, after = { database = [{ db_backup_config = [{ backup_destination_details = [{ vpc_user = 2 }] }] }] } }]
}

rule "oci-database-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_database"
  attribute = ["database.vm_cluster_id", "vm_cluster_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "8.20.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 8.20.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_database_resource.go"]

  examples    = [{ before = { database = [{ vm_cluster_id = 1 }] }, after = { database = [{ vm_cluster_id = 2 }] } }]
  look_alikes = [{ before = { database = [{ vm_cluster_id = 1 }] } }]
}

rule "oci-database-database-vault-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_database"
  attribute = "vault_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.73.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.73.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_database_resource.go"]

  examples    = [{ before = { vault_id = 1 }, after = { vault_id = 2 } }]
  look_alikes = [{ before = { vault_id = 1 } }]
}

rule "oci-database-db-home-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_db_home"
  attribute = ["database.admin_password", "database.kms_key_id", "database.kms_key_version_id"]
  when      = !surely(vercmp(provider_version, "6.11.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.11.0/internal/service/database/database_db_home_resource.go"]

  examples    = [{ before = { database = [{ admin_password = 1 }] }, after = { database = [{ admin_password = 2 }] }, replace = ["database.admin_password"] }]
  look_alikes = [{ before = { database = [{ admin_password = 1 }] }, after = { database = [{ admin_password = 2 }] } }]
}

rule "oci-database-db-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_db_system"
  attribute = ["compartment_id", "db_home.database.admin_password", "db_home.database.db_backup_config.backup_deletion_policy", "db_home.database.db_backup_config.backup_destination_details.backup_retention_policy_on_terminate", "db_home.database.db_backup_config.backup_destination_details.dbrs_policy_id", "db_home.database.db_backup_config.backup_destination_details.id", "db_home.database.db_backup_config.backup_destination_details.is_remote", "db_home.database.db_backup_config.backup_destination_details.is_retention_lock_enabled", "db_home.database.db_backup_config.backup_destination_details.remote_region", "db_home.database.db_backup_config.backup_destination_details.type", "kms_key_id", "kms_key_version_id", "license_model", "shape"]
  when      = !surely(vercmp(provider_version, "8.16.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.16.0/internal/service/database/database_db_system_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-database-db-system-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_db_system"
  attribute = "db_home.database.db_backup_config.backup_destination_details.type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.11.0") >= 0 && vercmp(provider_version, "8.12.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.12.0/internal/service/database/database_db_system_resource.go"]

  examples    = [{ provider_version = "6.11.0", before = { db_home = [{ database = [{ db_backup_config = [{ backup_destination_details = [{ type = 1 }] }] }] }] }, after = { db_home = [{ database = [{ db_backup_config = [{ backup_destination_details = [{ type = 2 }] }] }] }] } }]
  look_alikes = [{ before = { db_home = [{ database = [{ db_backup_config = [{ backup_destination_details = [{ type = 1 }] }] }] }] }, after = { db_home = [{ database = [{ db_backup_config = [{ backup_destination_details = [{ type = 2 }] }] }] }] } }]
}

fact "oci-database-db-system-set-later" {
  resource  = ["oci_database_db_system", "oci_database_vm_cluster"]
  attribute = "ssh_public_keys"
  unordered = true
  why       = "The order has no meaning: provider 3.54.0 keeps this list as a set."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v3.54.0"]
}

rule "oci-database-exadata-infrastructure-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_exadata_infrastructure"
  attribute = "compute_count"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.97.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.97.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_exadata_infrastructure_resource.go"]

  examples    = [{ before = { compute_count = 1 }, after = { compute_count = 2 } }]
  look_alikes = [{ before = { compute_count = 1 } }]
}

rule "oci-database-exadata-iorm-config-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_database_exadata_iorm_config"
  attribute = "db_system_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.27.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_exadata_iorm_config_resource.go"]

  examples    = [{ before = { db_system_id = 1 }, after = { db_system_id = 2 } }]
  look_alikes = [{ before = { db_system_id = 1 } }]
}

rule "oci-database-external-container-database-never-sent" {
  kind      = "hidden-impact"
  resource  = ["oci_database_external_container_database", "oci_database_external_non_container_database", "oci_database_external_pluggable_database"]
  attribute = "display_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.15.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.15.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
  look_alikes = [{ before = { display_name = 1 } }]
}

rule "oci-database-key-store-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_key_store"
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "4.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.7.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.7.0/oci/database_key_store_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-database-management-cloud-db-system-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_management_cloud_db_system"
  attribute = ["database_management_config.is_enabled", "database_management_config.metadata", "stack_monitoring_config.is_enabled", "stack_monitoring_config.metadata"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.12.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.12.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database_management/database_management_cloud_db_system_resource.go"]

  examples    = [{ before = { database_management_config = [{ is_enabled = 1 }] }, after = { database_management_config = [{ is_enabled = 2 }] } }]
  look_alikes = [{ before = { database_management_config = [{ is_enabled = 1 }] } }]
}

rule "oci-database-management-cloud-db-system-connector-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_management_cloud_db_system_connector"
  attribute = "agent_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.12.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.12.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database_management/database_management_cloud_db_system_connector_resource.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "oci-database-management-database-dbm-features-management-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_management_database_dbm_features_management"
  attribute = "database_id"
  when      = !surely(vercmp(provider_version, "7.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.3.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v7.3.0/internal/service/database_management/database_management_database_dbm_features_management_resource.go"]

  examples    = [{ before = { database_id = 1 }, after = { database_id = 2 }, replace = ["database_id"] }]
  look_alikes = [{ before = { database_id = 1 }, after = { database_id = 2 } }]
}

rule "oci-database-management-external-db-system-connector-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_management_external_db_system_connector"
  attribute = "agent_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.109.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.109.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database_management/database_management_external_db_system_connector_resource.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "oci-database-management-externalcontainerdatabase-external-container-dbm-features-management-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_management_externalcontainerdatabase_external_container_dbm_features_management"
  attribute = "external_container_database_id"
  when      = !surely(vercmp(provider_version, "6.8.5") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.8.5 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.8.5/internal/service/database_management/database_management_externalcontainerdatabase_external_container_dbm_features_management_resource.go"]

  examples    = [{ before = { external_container_database_id = 1 }, after = { external_container_database_id = 2 }, replace = ["external_container_database_id"] }]
  look_alikes = [{ before = { external_container_database_id = 1 }, after = { external_container_database_id = 2 } }]
}

rule "oci-database-migration-migration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_database_migration_migration"
  attribute = ["exclude_objects", "include_objects"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.5.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.5.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.5.0/internal/service/database_migration/database_migration_migration_resource.go"]

  examples    = [{ before = { exclude_objects = 1 }, after = { exclude_objects = 2 } }]
  look_alikes = [{ before = { exclude_objects = 1 } }]
}

rule "oci-database-scheduling-plan-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_scheduling_plan"
  attribute = "compartment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.28.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.28.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/database/database_scheduling_plan_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-database-tools-database-tools-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_database_tools_database_tools_connection"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.82.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.82.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.82.0/internal/service/database_tools/database_tools_database_tools_connection_resource.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "oci-database-vm-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_database_vm_cluster"
  attribute = ["is_local_backup_enabled", "is_sparse_diskgroup_enabled"]
  when      = !surely(vercmp(provider_version, "8.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.12.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.12.0/internal/service/database/database_vm_cluster_resource.go"]

  examples    = [{ before = { is_local_backup_enabled = 1 }, after = { is_local_backup_enabled = 2 }, replace = ["is_local_backup_enabled"] }]
  look_alikes = [{ before = { is_local_backup_enabled = 1 }, after = { is_local_backup_enabled = 2 } }]
}

rule "oci-dataflow-application-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_dataflow_application"
  attribute = ["class_name", "compartment_id", "file_uri", "language", "spark_version"]
  when      = !surely(vercmp(provider_version, "3.73.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.73.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v3.73.0/oci/dataflow_application_resource.go"]

  examples    = [{ before = { class_name = 1 }, after = { class_name = 2 }, replace = ["class_name"] }]
  look_alikes = [{ before = { class_name = 1 }, after = { class_name = 2 } }]
}

rule "oci-dataflow-invoke-run-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_dataflow_invoke_run"
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "3.73.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.73.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v3.73.0/oci/dataflow_invoke_run_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-dataflow-invoke-run-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_dataflow_invoke_run"
  attribute = ["idle_timeout_in_minutes", "max_duration_in_minutes"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.3.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.3.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/dataflow/dataflow_invoke_run_resource.go"]

  examples    = [{ before = { idle_timeout_in_minutes = 1 }, after = { idle_timeout_in_minutes = 2 } }]
  look_alikes = [{ before = { idle_timeout_in_minutes = 1 } }]
}

rule "oci-dataflow-sql-endpoint-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_dataflow_sql_endpoint"
  attribute = ["description", "display_name", "max_executor_count", "min_executor_count"]
  when      = !surely(vercmp(provider_version, "6.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.19.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.19.0/internal/service/dataflow/dataflow_sql_endpoint_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "oci-dataflow-sql-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_dataflow_sql_endpoint"
  attribute = "network_configuration.nsg_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.7.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.7.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/dataflow/dataflow_sql_endpoint_resource.go"]

  examples    = [{ before = { network_configuration = [{ nsg_ids = 1 }] }, after = { network_configuration = [{ nsg_ids = 2 }] } }]
  look_alikes = [{ before = { network_configuration = [{ nsg_ids = 1 }] } }]
}

rule "oci-dataintegration-workspace-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_dataintegration_workspace"
  attribute = "quiesce_timeout"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.95.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.95.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.95.0/internal/service/dataintegration/dataintegration_workspace_resource.go"]

  examples    = [{ before = { quiesce_timeout = 1 }, after = { quiesce_timeout = 2 } }]
  look_alikes = [{ before = { quiesce_timeout = 1 } }]
}

rule "oci-dataintegration-workspace-project-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_dataintegration_workspace_project"
  attribute = "object_status"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.106.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.106.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/dataintegration/dataintegration_workspace_project_resource.go"]

  examples    = [{ before = { object_status = 1 }, after = { object_status = 2 } }]
  look_alikes = [{ before = { object_status = 1 } }]
}

rule "oci-datascience-pipeline-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_datascience_pipeline"
  attribute = ["infrastructure_configuration_details", "step_details.step_infrastructure_configuration_details.shape_config_details"]
  when      = !surely(vercmp(provider_version, "5.44.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.44.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.44.0/internal/service/datascience/datascience_pipeline_resource.go"]

  examples    = [{ before = { infrastructure_configuration_details = 1 }, after = { infrastructure_configuration_details = 2 }, replace = ["infrastructure_configuration_details"] }]
  look_alikes = [{ before = { infrastructure_configuration_details = 1 }, after = { infrastructure_configuration_details = 2 } }]
}

rule "oci-demand-signal-occ-demand-signal-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_demand_signal_occ_demand_signal"
  attribute = "compartment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.0.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.0.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/demand_signal/demand_signal_occ_demand_signal_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-desktops-desktop-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_desktops_desktop_pool"
  attribute = "image"
  when      = !surely(vercmp(provider_version, "8.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.3.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.3.0/internal/service/desktops/desktops_desktop_pool_resource.go"]

  examples    = [{ before = { image = 1 }, after = { image = 2 }, replace = ["image"] }]
  look_alikes = [{ before = { image = 1 }, after = { image = 2 } }]
}

rule "oci-desktops-desktop-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_desktops_desktop_pool"
  attribute = ["session_lifecycle_actions.disconnect", "session_lifecycle_actions.inactivity"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.16.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.16.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/desktops/desktops_desktop_pool_resource.go"]

  examples    = [{ before = { session_lifecycle_actions = [{ disconnect = 1 }] }, after = { session_lifecycle_actions = [{ disconnect = 2 }] } }]
  look_alikes = [{ before = { session_lifecycle_actions = [{ disconnect = 1 }] } }]
}

rule "oci-dif-stack-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_dif_stack"
  attribute = "display_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.27.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.27.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/dif/dif_stack_resource.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
  look_alikes = [{ before = { display_name = 1 } }]
}

rule "oci-dns-resolver-endpoint-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_dns_resolver_endpoint"
  attribute = "nsg_ids"
  when      = !surely(vercmp(provider_version, "8.20.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.20.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.20.0/internal/service/dns/dns_resolver_endpoint_resource.go"]

  examples    = [{ before = { nsg_ids = 1 }, after = { nsg_ids = 2 }, replace = ["nsg_ids"] }]
  look_alikes = [{ before = { nsg_ids = 1 }, after = { nsg_ids = 2 } }]
}

rule "oci-dns-view-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_dns_view"
  attribute = "scope"
  when      = empty(new) && !surely(vercmp(provider_version, "8.3.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 8.3.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.3.0/internal/service/dns/dns_view_resource.go"]

  examples    = [{ before = { scope = 1 }, after = { scope = null }, replace = ["scope"] }]
  look_alikes = [{ before = { scope = 1 }, after = { scope = 2 }, replace = ["scope"] }]
}

rule "oci-dns-zone-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_dns_zone"
  attribute = "scope"
  when      = empty(new) && !surely(vercmp(provider_version, "4.95.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.95.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.95.0/internal/service/dns/dns_zone_resource.go"]

  examples    = [{ before = { scope = 1 }, after = { scope = null }, replace = ["scope"] }]
  look_alikes = [{ before = { scope = 1 }, after = { scope = 2 }, replace = ["scope"] }]
}

rule "oci-file-storage-file-system-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_file_storage_file_system"
  attribute = "clone_attach_status"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.5.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.5.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/file_storage/file_storage_file_system_resource.go"]

  examples    = [{ before = { clone_attach_status = 1 }, after = { clone_attach_status = 2 } }]
  look_alikes = [{ before = { clone_attach_status = 1 } }]
}

rule "oci-fleet-apps-management-fleet-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_fleet_apps_management_fleet"
  attribute = "environment_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "7.7.0") >= 0 && vercmp(provider_version, "7.24.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v7.24.0/internal/service/fleet_apps_management/fleet_apps_management_fleet_resource.go"]

  examples    = [{ provider_version = "7.7.0", before = { environment_type = 1 }, after = { environment_type = 2 } }]
  look_alikes = [{ before = { environment_type = 1 }, after = { environment_type = 2 } }]
}

rule "oci-fleet-apps-management-fleet-products-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_fleet_apps_management_fleet"
  attribute = "products"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.11.0") >= 0 && vercmp(provider_version, "6.37.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.37.0/internal/service/fleet_apps_management/fleet_apps_management_fleet_resource.go"]

  examples    = [{ provider_version = "6.11.0", before = { products = 1 }, after = { products = 2 } }]
  look_alikes = [{ before = { products = 1 }, after = { products = 2 } }]
}

rule "oci-golden-gate-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_golden_gate_connection"
  attribute = "connection_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.114.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.114.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.114.0/internal/service/golden_gate/golden_gate_connection_resource.go"]

  examples    = [{ before = { connection_type = 1 }, after = { connection_type = 2 } }]
  look_alikes = [{ before = { connection_type = 1 } }]
}

rule "oci-golden-gate-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_golden_gate_connection"
  attribute = "subnet_id"
  when      = !surely(vercmp(provider_version, "5.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.23.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.23.0/internal/service/golden_gate/golden_gate_connection_resource.go"]

  examples    = [{ before = { subnet_id = 1 }, after = { subnet_id = 2 }, replace = ["subnet_id"] }]
  look_alikes = [{ before = { subnet_id = 1 }, after = { subnet_id = 2 } }]
}

rule "oci-golden-gate-deployment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_golden_gate_deployment"
  attribute = "load_balancer_subnet_id"
  when      = !surely(vercmp(provider_version, "6.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.0.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.0.0/internal/service/golden_gate/golden_gate_deployment_resource.go"]

  examples    = [{ before = { load_balancer_subnet_id = 1 }, after = { load_balancer_subnet_id = 2 }, replace = ["load_balancer_subnet_id"] }]
  look_alikes = [{ before = { load_balancer_subnet_id = 1 }, after = { load_balancer_subnet_id = 2 } }]
}

fact "oci-identity-domains-app-set-later" {
  resource  = "oci_identity_domains_app"
  attribute = ["allowed_grants", "allowed_operations", "delegated_service_names", "post_logout_redirect_uris", "redirect_uris", "secondary_audiences", "urnietfparamsscimschemasoracleidcsextension_oci_tags.defined_tags", "urnietfparamsscimschemasoracleidcsextension_oci_tags.freeform_tags", "urnietfparamsscimschemasoracleidcsextensionkerberos_realm_app.supported_encryption_salt_types"]
  unordered = true
  why       = "The order has no meaning: provider 8.7.0 keeps this list as a set."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.7.0/internal/service/identity_domains/identity_domains_app_resource.go"]
}

fact "oci-identity-domains-dynamic-resource-group-set-later" {
  resource  = ["oci_identity_domains_dynamic_resource_group", "oci_identity_domains_group", "oci_identity_domains_user"]
  attribute = ["urnietfparamsscimschemasoracleidcsextension_oci_tags.defined_tags", "urnietfparamsscimschemasoracleidcsextension_oci_tags.freeform_tags"]
  unordered = true
  why       = "The order has no meaning: provider 8.7.0 keeps this list as a set."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.7.0"]
}

rule "oci-identity-domains-social-identity-provider-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_identity_domains_social_identity_provider"
  attribute = "id_attribute"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.5.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.5.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/identity_domains/identity_domains_social_identity_provider_resource.go"]

  examples    = [{ before = { id_attribute = 1 }, after = { id_attribute = 2 } }]
  look_alikes = [{ before = { id_attribute = 1 } }]
}

rule "oci-integration-integration-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_integration_integration_instance"
  attribute = "idcs_at"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.54.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.54.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/integration/integration_integration_instance_resource.go"]

  examples    = [{ before = { idcs_at = 1 }, after = { idcs_at = 2 } }]
  look_alikes = [{ before = { idcs_at = 1 } }]
}

rule "oci-integration-integration-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_integration_integration_instance"
  attribute = ["network_endpoint_details.allowlisted_http_ips", "network_endpoint_details.network_endpoint_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "7.29.0") >= 0 && vercmp(provider_version, "8.7.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.7.0/internal/service/integration/integration_integration_instance_resource.go"]

  examples    = [{ provider_version = "7.29.0", before = { network_endpoint_details = [{ allowlisted_http_ips = 1 }] }, after = { network_endpoint_details = [{ allowlisted_http_ips = 2 }] } }]
  look_alikes = [{ before = { network_endpoint_details = [{ allowlisted_http_ips = 1 }] }, after = { network_endpoint_details = [{ allowlisted_http_ips = 2 }] } }]
}

rule "oci-integration-integration-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_integration_integration_instance"
  attribute = "network_endpoint_details.is_integration_vcn_allowlisted"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "8.12.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 8.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.12.0/internal/service/integration/integration_integration_instance_resource.go"]

  examples    = [{ before = { network_endpoint_details = [{ is_integration_vcn_allowlisted = 1 }] }, after = { network_endpoint_details = [{ is_integration_vcn_allowlisted = 2 }] } }]
  look_alikes = [{ before = { network_endpoint_details = [{ is_integration_vcn_allowlisted = 1 }] } }]
}

rule "oci-integration-oracle-managed-custom-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_integration_oracle_managed_custom_endpoint"
  attribute = ["dns_type", "dns_zone_name", "hostname"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.11.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.11.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/integration/integration_integration_instance_custom_endpoint.go"]

  examples    = [{ before = { dns_type = 1 }, after = { dns_type = 2 } }]
  look_alikes = [{ before = { dns_type = 1 } }]
}

rule "oci-integration-private-endpoint-outbound-connection-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_integration_private_endpoint_outbound_connection"
  attribute = ["nsg_ids", "subnet_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.35.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.35.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/integration/integration_integration_instance_private_endpoint_outbound_connection.go"]

  examples    = [{ before = { nsg_ids = 1 }, after = { nsg_ids = 2 } }]
  look_alikes = [{ before = { nsg_ids = 1 } }]
}

rule "oci-iot-digital-twin-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_iot_digital_twin_instance"
  attribute = ["digital_twin_model_id", "digital_twin_model_spec_uri"]
  when      = !surely(vercmp(provider_version, "7.27.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.27.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v7.27.0/internal/service/iot/iot_digital_twin_instance_resource.go"]

  examples    = [{ before = { digital_twin_model_id = 1 }, after = { digital_twin_model_id = 2 }, replace = ["digital_twin_model_id"] }]
  look_alikes = [{ before = { digital_twin_model_id = 1 }, after = { digital_twin_model_id = 2 } }]
}

rule "oci-jms-task-schedule-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_jms_task_schedule"
  attribute = "fleet_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.20.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/jms/jms_task_schedule_resource.go"]

  examples    = [{ before = { fleet_id = 1 }, after = { fleet_id = 2 } }]
  look_alikes = [{ before = { fleet_id = 1 } }]
}

rule "oci-jms-utils-analyze-applications-configuration-misdirected" {
  kind      = "hidden-impact"
  resource  = ["oci_jms_utils_analyze_applications_configuration", "oci_jms_utils_subscription_acknowledgment_configuration"]
  attribute = "compartment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.24.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-kms-key-version-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_kms_key_version"
  attribute = "time_of_deletion"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/kms/kms_key_version_resource.go"]

  examples    = [{ before = { time_of_deletion = 1 }, after = { time_of_deletion = 2 } }]
  look_alikes = [{ before = { time_of_deletion = 1 } }]
}

rule "oci-kms-vault-replication-replaced-later" {
  kind      = "hidden-impact"
  resource  = "oci_kms_vault_replication"
  attribute = "replica_region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v7.12.0/internal/service/kms/kms_vault_replication_resource.go"]

  examples    = [{ before = { replica_region = 1 }, after = { replica_region = 2 } }]
  look_alikes = [{ before = { replica_region = 1 } }]
}

rule "oci-load-balancer-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["oci_load_balancer", "oci_load_balancer_load_balancer"]
  attribute = ["compartment_id", "ip_mode", "shape", "shape_details"]
  when      = !surely(vercmp(provider_version, "7.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.24.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v7.24.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-log-analytics-log-analytics-entity-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_log_analytics_log_analytics_entity"
  attribute = "cloud_resource_id"
  when      = !surely(vercmp(provider_version, "8.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.3.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.3.0/internal/service/log_analytics/log_analytics_log_analytics_entity_resource.go"]

  examples    = [{ before = { cloud_resource_id = 1 }, after = { cloud_resource_id = 2 }, replace = ["cloud_resource_id"] }]
  look_alikes = [{ before = { cloud_resource_id = 1 }, after = { cloud_resource_id = 2 } }]
}

rule "oci-log-analytics-namespace-association-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_log_analytics_namespace_association"
  attribute = "compartment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.32.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/log_analytics/log_analytics_namespace_association_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-log-analytics-namespace-lookup-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_log_analytics_namespace_lookup"
  attribute = "is_hidden"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.3.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.3.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/log_analytics/log_analytics_namespace_lookup_resource.go"]

  examples    = [{ before = { is_hidden = 1 }, after = { is_hidden = 2 } }]
  look_alikes = [{ before = { is_hidden = 1 } }]
}

rule "oci-log-analytics-namespace-scheduled-task-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_log_analytics_namespace_scheduled_task"
  attribute = "action.metric_extraction.compartment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.114.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.114.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/log_analytics/log_analytics_namespace_scheduled_task_resource.go"]

  examples    = [{ before = { action = [{ metric_extraction = [{ compartment_id = 1 }] }] }, after = { action = [{ metric_extraction = [{ compartment_id = 2 }] }] } }]
  look_alikes = [{ before = { action = [{ metric_extraction = [{ compartment_id = 1 }] }] } }]
}

rule "oci-media-services-media-asset-never-sent" {
  kind      = "hidden-impact"
  resource  = ["oci_media_services_media_asset", "oci_media_services_media_workflow", "oci_media_services_media_workflow_configuration", "oci_media_services_media_workflow_job", "oci_media_services_stream_distribution_channel"]
  attribute = "locks.compartment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.31.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.31.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v8.28.0"]

  examples    = [{ before = { locks = [{ compartment_id = 1 }] }, after = { locks = [{ compartment_id = 2 }] } }]
  look_alikes = [{ before = { locks = [{ compartment_id = 1 }] } }]
}

rule "oci-metering-computation-schedule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_metering_computation_schedule"
  attribute = "result_location"
  when      = !surely(vercmp(provider_version, "4.95.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.95.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.95.0/internal/service/metering_computation/metering_computation_schedule_resource.go"]

  examples    = [{ before = { result_location = 1 }, after = { result_location = 2 }, replace = ["result_location"] }]
  look_alikes = [{ before = { result_location = 1 }, after = { result_location = 2 } }]
}

rule "oci-metering-computation-usage-statement-email-recipients-group-misdirected" {
  kind      = "hidden-impact"
  resource  = "oci_metering_computation_usage_statement_email_recipients_group"
  attribute = "compartment_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.39.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/metering_computation/metering_computation_usage_statement_email_recipients_group_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-mysql-mysql-backup-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_mysql_mysql_backup"
  attribute = "encrypt_data"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "7.12.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 7.12.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/mysql/mysql_mysql_backup_resource.go"]

  examples    = [{ before = { encrypt_data = 1 }, after = { encrypt_data = 2 } }]
  look_alikes = [{ before = { encrypt_data = 1 } }]
}

rule "oci-mysql-mysql-db-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_mysql_mysql_db_system"
  attribute = ["configuration_id", "data_storage_size_in_gb", "hostname_label", "is_highly_available", "shape_name"]
  when      = !surely(vercmp(provider_version, "6.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.16.0/internal/service/mysql/mysql_mysql_db_system_resource.go"]

  examples    = [{ before = { configuration_id = 1 }, after = { configuration_id = 2 }, replace = ["configuration_id"] }]
  look_alikes = [{ before = { configuration_id = 1 }, after = { configuration_id = 2 } }]
}

rule "oci-nosql-table-replica-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_nosql_table_replica"
  attribute = ["compartment_id", "max_read_units", "max_write_units"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "8.28") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 8.28.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/nosql/nosql_table_replica_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
  look_alikes = [{ before = { compartment_id = 1 } }]
}

rule "oci-objectstorage-object-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_objectstorage_object"
  attribute = "storage_tier"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.37.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.37.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/objectstorage/objectstorage_object_resource.go"]

  examples    = [{ before = { storage_tier = 1 }, after = { storage_tier = 2 } }]
  look_alikes = [{ before = { storage_tier = 1 } }]
}

rule "oci-objectstorage-private-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_objectstorage_private_endpoint"
  attribute = ["access_targets", "additional_prefixes", "compartment_id", "nsg_ids", "private_endpoint_ip", "subnet_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.11.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.11.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/objectstorage/objectstorage_private_endpoint_resource.go"]

  examples    = [{ before = { access_targets = 1 }, after = { access_targets = 2 } }]
  look_alikes = [{ before = { access_targets = 1 } }]
}

rule "oci-oce-oce-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_oce_oce_instance"
  attribute = "instance_usage_type"
  when      = !surely(vercmp(provider_version, "4.20.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.20.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.20.0/oci/oce_oce_instance_resource.go"]

  examples    = [{ before = { instance_usage_type = 1 }, after = { instance_usage_type = 2 }, replace = ["instance_usage_type"] }]
  look_alikes = [{ before = { instance_usage_type = 1 }, after = { instance_usage_type = 2 } }]
}

rule "oci-ocvp-esxi-host-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_ocvp_esxi_host"
  attribute = "current_commitment"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "8.20.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 8.20.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/ocvp/ocvp_esxi_host_resource.go"]

  examples    = [{ before = { current_commitment = 1 }, after = { current_commitment = 2 } }]
  look_alikes = [{ before = { current_commitment = 1 } }]
}

rule "oci-opensearch-opensearch-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_opensearch_opensearch_cluster"
  attribute = ["data_node_count", "data_node_host_memory_gb", "data_node_host_ocpu_count", "data_node_storage_gb", "master_node_count", "master_node_host_memory_gb", "master_node_host_ocpu_count", "nsg_id", "opendashboard_node_count", "opendashboard_node_host_memory_gb", "opendashboard_node_host_ocpu_count"]
  when      = !surely(vercmp(provider_version, "8.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 8.28.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/opensearch/opensearch_opensearch_cluster_resource.go"]

  examples    = [{ before = { data_node_count = 1 }, after = { data_node_count = 2 }, replace = ["data_node_count"] }]
  look_alikes = [{ before = { data_node_count = 1 }, after = { data_node_count = 2 } }]
}

rule "oci-opsi-database-insight-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_opsi_database_insight"
  attribute = "credential_details.credential_type"
  when      = !surely(vercmp(provider_version, "6.16.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.16.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.16.0/internal/service/opsi/opsi_database_insight_resource.go"]

  examples    = [{ before = { credential_details = [{ credential_type = 1 }] }, after = { credential_details = [{ credential_type = 2 }] }, replace = ["credential_details.credential_type"] }]
  look_alikes = [{ before = { credential_details = [{ credential_type = 1 }] }, after = { credential_details = [{ credential_type = 2 }] } }]
}

rule "oci-opsi-database-insight-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_opsi_database_insight"
  attribute = "is_advanced_features_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "7.12.0") >= 0 && vercmp(provider_version, "8.7.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.7.0/internal/service/opsi/opsi_database_insight_resource.go"]

  examples    = [{ provider_version = "7.12.0", before = { is_advanced_features_enabled = 1 }, after = { is_advanced_features_enabled = 2 } }]
  look_alikes = [{ before = { is_advanced_features_enabled = 1 }, after = { is_advanced_features_enabled = 2 } }]
}

rule "oci-opsi-news-report-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_opsi_news_report"
  attribute = ["description", "name"]
  when      = !surely(vercmp(provider_version, "5.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.35.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.35.0/internal/service/opsi/opsi_news_report_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "oci-opsi-operations-insights-warehouse-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_opsi_operations_insights_warehouse"
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "5.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.23.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v5.23.0/internal/service/opsi/opsi_operations_insights_warehouse_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-optimizer-profile-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_optimizer_profile"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "4.15.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.15.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v4.15.0/oci/optimizer_profile_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "oci-os-management-hub-lifecycle-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["oci_os_management_hub_lifecycle_environment", "oci_os_management_hub_managed_instance_group", "oci_os_management_hub_management_station", "oci_os_management_hub_profile"]
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "5.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.44.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/tree/v5.44.0"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}

rule "oci-os-management-hub-managed-instance-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_os_management_hub_managed_instance_group"
  attribute = ["managed_instance_ids", "software_source_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.44.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.44.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/os_management_hub/os_management_hub_managed_instance_group_resource.go"]

  examples    = [{ before = { managed_instance_ids = 1 }, after = { managed_instance_ids = 2 } }]
  look_alikes = [{ before = { managed_instance_ids = 1 } }]
}

rule "oci-os-management-hub-software-source-never-sent" {
  kind      = "hidden-impact"
  resource  = "oci_os_management_hub_software_source"
  attribute = "packages"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.32.0") < 0 || vercmp(provider_version, "8.28") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.32.0 to 8.28.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.28.0/internal/service/os_management_hub/os_management_hub_software_source_resource.go"]

  examples    = [{ before = { packages = 1 }, after = { packages = 2 } }]
  look_alikes = [{ before = { packages = 1 } }]
}

rule "oci-psql-db-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_psql_db_system"
  attribute = ["config_id", "credentials.password_details", "instance_count", "instance_memory_size_in_gbs", "instance_ocpu_count", "network_details.nsg_ids", "shape"]
  when      = !surely(vercmp(provider_version, "6.28.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.28.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.28.0/internal/service/psql/psql_db_system_resource.go"]

  examples    = [{ before = { config_id = 1 }, after = { config_id = 2 }, replace = ["config_id"] }]
  look_alikes = [{ before = { config_id = 1 }, after = { config_id = 2 } }]
}

rule "oci-psql-db-system-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_psql_db_system"
  attribute = "credentials"
  when      = empty(new) && !surely(vercmp(provider_version, "8.20.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 8.20.0 keeps that value."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v8.20.0/internal/service/psql/psql_db_system_resource.go"]

  examples    = [{ before = { credentials = 1 }, after = { credentials = null }, replace = ["credentials"] }]
  look_alikes = [{ before = { credentials = 1 }, after = { credentials = 2 }, replace = ["credentials"] }]
}

rule "oci-redis-redis-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_redis_redis_cluster"
  attribute = "software_version"
  when      = !surely(vercmp(provider_version, "6.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.28.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.28.0/internal/service/redis/redis_redis_cluster_resource.go"]

  examples    = [{ before = { software_version = 1 }, after = { software_version = 2 }, replace = ["software_version"] }]
  look_alikes = [{ before = { software_version = 1 }, after = { software_version = 2 } }]
}

rule "oci-resource-scheduler-schedule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_resource_scheduler_schedule"
  attribute = "compartment_id"
  when      = !surely(vercmp(provider_version, "6.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.37.0 plans an update in place."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/v6.37.0/internal/service/resource_scheduler/resource_scheduler_schedule_resource.go"]

  examples    = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 }, replace = ["compartment_id"] }]
  look_alikes = [{ before = { compartment_id = 1 }, after = { compartment_id = 2 } }]
}
