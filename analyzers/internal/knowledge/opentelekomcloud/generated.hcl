# Generated from the source of opentelekomcloud/terraform-provider-opentelekomcloud 1.9.0 to 1.36.23. Do not edit: see ../generate/README.md.

rule "opentelekomcloud-antiddos-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_antiddos_v1"
  attribute = "floating_ip_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/antiddos/resource_opentelekomcloud_antiddos_v1.go"]

  examples    = [{ before = { floating_ip_id = 1 }, after = { floating_ip_id = 2 } }]
  look_alikes = [{ before = { floating_ip_id = 1 } }]
}

rule "opentelekomcloud-as-configuration-v1-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_as_configuration_v1"
  attribute = ["instance_config.disk", "instance_config.flavor", "instance_config.image", "instance_config.instance_id", "instance_config.key_name", "instance_config.metadata", "instance_config.personality", "instance_config.public_ip"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.24.3") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.24.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.24.3/opentelekomcloud/services/as/resource_opentelekomcloud_as_configuration_v1.go"]

  examples    = [{ before = { instance_config = [{ disk = 1 }] }, after = { instance_config = [{ disk = 2 }] } }]
  look_alikes = [{ before = { instance_config = [{ disk = 1 }] } }]
}

rule "opentelekomcloud-as-configuration-v1-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_as_configuration_v1"
  attribute = "instance_config.security_groups"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.23") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.23.12 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.23.12/opentelekomcloud/services/as/resource_opentelekomcloud_as_configuration_v1.go"]

  examples    = [{ before = { instance_config = [{ security_groups = 1 }] }, after = { instance_config = [{ security_groups = 2 }] } }]
  look_alikes = [{ before = { instance_config = [{ security_groups = 1 }] } }]
}

rule "opentelekomcloud-cbr-policy-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_cbr_policy_v3"
  attribute = ["destination_project_id", "destination_region"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.36.20") < 0 || vercmp(provider_version, "1.36") > 0) && !changed("operation_definition")
  title     = "The change to `${attribute}` does not take effect: providers 1.36.20 to 1.36.23 send it only together with a change to `operation_definition`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/cbr/resource_opentelekomcloud_cbr_policy_v3.go"]

  examples    = [{ before = { destination_project_id = 1 }, after = { destination_project_id = 2 } }]
  look_alikes = [{ before = { destination_project_id = 1 } }]
}

rule "opentelekomcloud-cbr-vault-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_cbr_vault_v3"
  attribute = "tags"
  when      = !surely(vercmp(provider_version, "1.30.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.30.2 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.30.2/opentelekomcloud/services/cbr/resource_opentelekomcloud_cbr_vault_v3.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 }, replace = ["tags"] }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "opentelekomcloud-cbr-vault-v3-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_cbr_vault_v3"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.23.1") >= 0 && vercmp(provider_version, "1.27.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.27.2/opentelekomcloud/services/cbr/resource_opentelekomcloud_cbr_vault_v3.go"]

  examples    = [{ provider_version = "1.23.1", before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "opentelekomcloud-cce-addon-v3-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_cce_addon_v3"
  attribute = ["cluster_id", "template_name", "template_version", "values"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.36.13") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.36.13 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.13/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_addon_v3.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "opentelekomcloud-cce-addon-v3-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_cce_addon_v3"
  attribute = "values.flavor"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.10 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.10/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_addon_v3.go"]

  examples    = [{ before = { values = [{ flavor = 1 }] }, after = { values = [{ flavor = 2 }] } }]
  look_alikes = [{ before = { values = [{ flavor = 1 }] } }]
}

rule "opentelekomcloud-cce-cluster-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_cce_cluster_v3"
  attribute = "eip"
  when      = !surely(vercmp(provider_version, "1.14.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.14.0 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.14.0/opentelekomcloud/resource_opentelekomcloud_cce_cluster_v3.go"]

  examples    = [{ before = { eip = 1 }, after = { eip = 2 }, replace = ["eip"] }]
  look_alikes = [{ before = { eip = 1 }, after = { eip = 2 } }]
}

rule "opentelekomcloud-cce-node-pool-v3-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_cce_node_pool_v3"
  attribute = ["data_volumes.extend_param", "data_volumes.size", "data_volumes.volumetype", "os", "root_volume.extend_param", "root_volume.size", "root_volume.volumetype"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.29.4") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.29.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.29.4/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_node_pool_v3.go"]

  examples    = [{ before = { data_volumes = [{ extend_param = 1 }] }, after = { data_volumes = [{ extend_param = 2 }] } }]
  look_alikes = [{ before = { data_volumes = [{ extend_param = 1 }] } }]
}

rule "opentelekomcloud-cce-node-pool-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_cce_node_pool_v3"
  attribute = "k8s_tags"
  when      = !surely(vercmp(provider_version, "1.23.5") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.23.5 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.23.5/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_node_pool_v3.go"]

  examples    = [{ before = { k8s_tags = 1 }, after = { k8s_tags = 2 }, replace = ["k8s_tags"] }]
  look_alikes = [{ before = { k8s_tags = 1 }, after = { k8s_tags = 2 } }]
}

rule "opentelekomcloud-cce-node-pool-v3-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_cce_node_pool_v3"
  attribute = ["max_pods", "subnet_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.35.6") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.35.6 keeps that value."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.35.6/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_node_pool_v3.go"]

  examples    = [{ before = { max_pods = 1 }, after = { max_pods = null }, replace = ["max_pods"] }]
  look_alikes = [{ before = { max_pods = 1 }, after = { max_pods = 2 }, replace = ["max_pods"] }]
}

rule "opentelekomcloud-cce-node-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_cce_node_v3"
  attribute = ["bandwidth_charge_mode", "bandwidth_size", "eip_ids", "iptype", "sharetype"]
  when      = !surely(vercmp(provider_version, "1.21.6") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.21.6 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.21.6/opentelekomcloud/resource_opentelekomcloud_cce_node_v3.go"]

  examples    = [{ before = { bandwidth_charge_mode = 1 }, after = { bandwidth_charge_mode = 2 }, replace = ["bandwidth_charge_mode"] }]
  look_alikes = [{ before = { bandwidth_charge_mode = 1 }, after = { bandwidth_charge_mode = 2 } }]
}

rule "opentelekomcloud-cce-node-v3-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_cce_node_v3"
  attribute = ["data_volumes.extend_param", "data_volumes.size", "data_volumes.volumetype", "root_volume.extend_param", "root_volume.size", "root_volume.volumetype"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.14.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.14.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.14.0/opentelekomcloud/resource_opentelekomcloud_cce_node_v3.go"]

  examples    = [{ before = { data_volumes = [{ extend_param = 1 }] }, after = { data_volumes = [{ extend_param = 2 }] } }]
  look_alikes = [{ before = { data_volumes = [{ extend_param = 1 }] } }]
}

rule "opentelekomcloud-cce-node-v3-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_cce_node_v3"
  attribute = "k8s_tags"
  when      = empty(new) && !surely(vercmp(provider_version, "1.26.3") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.26.3 keeps that value."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.26.3/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_node_v3.go"]

  examples    = [{ before = { k8s_tags = 1 }, after = { k8s_tags = null }, replace = ["k8s_tags"] }]
  look_alikes = [{ before = { k8s_tags = 1 }, after = { k8s_tags = 2 }, replace = ["k8s_tags"] }]
}

rule "opentelekomcloud-cce-node-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_cce_node_v3"
  attribute = ["taints.effect", "taints.key", "taints.value"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.24.7") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.24.7 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/cce/resource_opentelekomcloud_cce_node_v3.go"]

  examples    = [{ before = { taints = [{ effect = 1 }] }, after = { taints = [{ effect = 2 }] } }]
  look_alikes = [{ before = { taints = [{ effect = 1 }] } }]
}

rule "opentelekomcloud-ces-alarmrule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_ces_alarmrule"
  attribute = ["alarm_action_enabled", "alarm_actions", "alarm_description", "alarm_name", "condition", "metric", "ok_actions"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.25.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.25.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.25.2/opentelekomcloud/services/ces/resource_opentelekomcloud_ces_alarmrule.go"]

  examples    = [{ before = { alarm_action_enabled = 1 }, after = { alarm_action_enabled = 2 } }]
  look_alikes = [{ before = { alarm_action_enabled = 1 } }]
}

rule "opentelekomcloud-compute-instance-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_compute_instance_v2"
  attribute = "block_device"
  when      = empty(new) && !surely(vercmp(provider_version, "1.23.9") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.23.9 keeps that value."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.23.9/opentelekomcloud/services/ecs/resource_opentelekomcloud_compute_instance_v2.go"]

  examples    = [{ before = { block_device = 1 }, after = { block_device = null }, replace = ["block_device"] }]
  look_alikes = [{ before = { block_device = 1 }, after = { block_device = 2 }, replace = ["block_device"] }]
}

rule "opentelekomcloud-compute-keypair-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_compute_keypair_v2"
  attribute = "public_key"
  when      = empty(new) && !surely(vercmp(provider_version, "1.23.5") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.23.5 keeps that value."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.23.5/opentelekomcloud/services/ecs/resource_opentelekomcloud_compute_keypair_v2.go"]

  examples    = [{ before = { public_key = 1 }, after = { public_key = null }, replace = ["public_key"] }]
  look_alikes = [{ before = { public_key = 1 }, after = { public_key = 2 }, replace = ["public_key"] }]
}

rule "opentelekomcloud-compute-volume-attach-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_compute_volume_attach_v2"
  attribute = "device"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/ecs/resource_opentelekomcloud_compute_volume_attach_v2.go"]

  examples    = [{ before = { device = 1 }, after = { device = 2 } }]
  look_alikes = [{ before = { device = 1 } }]
}

rule "opentelekomcloud-csbs-backup-policy-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_csbs_backup_policy_v1"
  attribute = "common"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.33.1") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.33.1 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/csbs/resource_opentelekomcloud_csbs_backup_policy_v1.go"]

  examples    = [{ before = { common = 1 }, after = { common = 2 } }]
  look_alikes = [{ before = { common = 1 } }]
}

rule "opentelekomcloud-css-cluster-v1-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_css_cluster_v1"
  attribute = "node_config.volume.size"
  when      = !surely(vercmp(provider_version, "1.32.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.32.1 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.32.1/opentelekomcloud/services/css/resource_opentelekomcloud_css_cluster_v1.go"]

  examples    = [{ before = { node_config = [{ volume = [{ size = 1 }] }] }, after = { node_config = [{ volume = [{ size = 2 }] }] }, replace = ["node_config.volume.size"] }]
  look_alikes = [{ before = { node_config = [{ volume = [{ size = 1 }] }] }, after = { node_config = [{ volume = [{ size = 2 }] }] } }]
}

rule "opentelekomcloud-dc-virtual-gateway-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_dc_virtual_gateway_v2"
  attribute = ["device_id", "redundant_device_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.35.13") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.35.13 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/dcaas/resource_opentelekomcloud_dc_virtual_gateway_v2.go"]

  examples    = [{ before = { device_id = 1 }, after = { device_id = 2 } }]
  look_alikes = [{ before = { device_id = 1 } }]
}

rule "opentelekomcloud-dc-virtual-gateway-v2-project-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_dc_virtual_gateway_v2"
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.36.0") < 0 || vercmp(provider_version, "1.36") > 0) && !changed("local_ep_group") && !changed("local_ep_group_v6")
  title     = "The change to `${attribute}` does not take effect: providers 1.36.0 to 1.36.23 send it only together with a change to `local_ep_group` or `local_ep_group_v6`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/dcaas/resource_opentelekomcloud_dc_virtual_gateway_v2.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "opentelekomcloud-dds-instance-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_dds_instance_v3"
  attribute = ["backup_strategy", "flavor.num", "flavor.size", "flavor.spec_code"]
  when      = !surely(vercmp(provider_version, "1.36.17") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.36.17 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.17/opentelekomcloud/services/dds/resource_opentelekomcloud_dds_instance_v3.go"]

  examples    = [{ before = { backup_strategy = 1 }, after = { backup_strategy = 2 }, replace = ["backup_strategy"] }]
  look_alikes = [{ before = { backup_strategy = 1 }, after = { backup_strategy = 2 } }]
}

rule "opentelekomcloud-dds-instance-v3-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_dds_instance_v3"
  attribute = ["backup_strategy.keep_days", "backup_strategy.start_time"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.21.6") >= 0 && vercmp(provider_version, "1.29.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.29.4/opentelekomcloud/services/dds/resource_opentelekomcloud_dds_instance_v3.go"]

  examples    = [{ provider_version = "1.21.6", before = { backup_strategy = [{ keep_days = 1 }] }, after = { backup_strategy = [{ keep_days = 2 }] } }]
  look_alikes = [{ before = { backup_strategy = [{ keep_days = 1 }] }, after = { backup_strategy = [{ keep_days = 2 }] } }]
}

rule "opentelekomcloud-dis-dump-task-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_dis_dump_task_v2"
  attribute = "obs_processing_schema"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.35.4") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.35.4 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/dis/resource_opentelekomcloud_dis_dump_task_v2.go"]

  examples    = [{ before = { obs_processing_schema = 1 }, after = { obs_processing_schema = 2 } }]
  look_alikes = [{ before = { obs_processing_schema = 1 } }]
}

rule "opentelekomcloud-dms-instance-v1-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_dms_instance_v1"
  attribute = ["access_user", "available_zones", "engine", "engine_version", "partition_num", "password", "product_id", "storage_space", "storage_spec_code", "subnet_id", "vpc_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.25.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.25.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.25.2/opentelekomcloud/services/dms/resource_opentelekomcloud_dms_instance_v1.go"]

  examples    = [{ before = { access_user = 1 }, after = { access_user = 2 } }]
  look_alikes = [{ before = { access_user = 1 } }]
}

rule "opentelekomcloud-dms-instance-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_dms_instance_v1"
  attribute = "specification"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.17.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.17.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/dms/resource_opentelekomcloud_dms_instance_v1.go"]

  examples    = [{ before = { specification = 1 }, after = { specification = 2 } }]
  look_alikes = [{ before = { specification = 1 } }]
}

rule "opentelekomcloud-dms-topic-v1-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_dms_topic_v1"
  attribute = ["max_partitions", "remain_partitions", "size"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/dms/resource_opentelekomcloud_dms_topic_v1.go"]

  examples    = [{ before = { max_partitions = 1 }, after = { max_partitions = 2 } }]
  look_alikes = [{ before = { max_partitions = 1 } }]
}

rule "opentelekomcloud-ecs-instance-v1-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_ecs_instance_v1"
  attribute = ["system_disk_size", "system_disk_type"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.24.3") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.24.3 keeps that value."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.24.3/opentelekomcloud/services/ecs/resource_opentelekomcloud_ecs_instance_v1.go"]

  examples    = [{ before = { system_disk_size = 1 }, after = { system_disk_size = null }, replace = ["system_disk_size"] }]
  look_alikes = [{ before = { system_disk_size = 1 }, after = { system_disk_size = 2 }, replace = ["system_disk_size"] }]
}

rule "opentelekomcloud-er-instance-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_er_instance_v3"
  attribute = "availability_zones"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.36.13") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.36.13 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/er/resource_opentelekomcloud_er_instance_v3.go"]

  examples    = [{ before = { availability_zones = 1 }, after = { availability_zones = 2 } }]
  look_alikes = [{ before = { availability_zones = 1 } }]
}

rule "opentelekomcloud-fgs-event-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_fgs_event_v2"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.36.10") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.36.10 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/fgs/resource_opentelekomcloud_fgs_event_v2.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "opentelekomcloud-fw-policy-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_fw_policy_v2"
  attribute = ["audited", "shared"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/fw/resource_opentelekomcloud_fw_policy_v2.go"]

  examples    = [{ before = { audited = 1 }, after = { audited = 2 } }]
  look_alikes = [{ before = { audited = 1 } }]
}

rule "opentelekomcloud-identity-credential-v3-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_identity_credential_v3"
  attribute = "user_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.30.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.30.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.30.2/opentelekomcloud/services/iam/resource_opentelekomcloud_identity_credential_v3.go"]

  examples    = [{ before = { user_id = 1 }, after = { user_id = 2 } }]
  look_alikes = [{ before = { user_id = 1 } }]
}

rule "opentelekomcloud-identity-project-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_identity_project_v3"
  attribute = ["domain_id", "parent_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/iam/resource_opentelekomcloud_identity_project_v3.go"]

  examples    = [{ before = { domain_id = 1 }, after = { domain_id = 2 } }]
  look_alikes = [{ before = { domain_id = 1 } }]
}

rule "opentelekomcloud-identity-protocol-v3-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_identity_protocol_v3"
  attribute = "metadata"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.25.2") >= 0 && vercmp(provider_version, "1.34.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.34.2/opentelekomcloud/services/iam/resource_opentelekomcloud_identity_protocol_v3.go"]

  examples    = [{ provider_version = "1.25.2", before = { metadata = 1 }, after = { metadata = 2 } }]
  look_alikes = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
}

rule "opentelekomcloud-lb-certificate-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_lb_certificate_v2"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.23.9") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.23.9 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.23.9/opentelekomcloud/services/elb/resource_opentelekomcloud_lb_certificate_v2.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "opentelekomcloud-lb-ipgroup-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_lb_ipgroup_v3"
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.34.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.34.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/elb/v3/resource_opentelekomcloud_lb_ipgroup_v3.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "opentelekomcloud-lb-listener-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_lb_listener_v2"
  attribute = ["admin_state_up", "default_tls_container_ref", "sni_container_refs"]
  when      = !surely(vercmp(provider_version, "1.21.6") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.21.6 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.21.6/opentelekomcloud/resource_opentelekomcloud_lb_listener_v2.go"]

  examples    = [{ before = { admin_state_up = 1 }, after = { admin_state_up = 2 }, replace = ["admin_state_up"] }]
  look_alikes = [{ before = { admin_state_up = 1 }, after = { admin_state_up = 2 } }]
}

fact "opentelekomcloud-lb-listener-v2-set-later" {
  resource  = "opentelekomcloud_lb_listener_v2"
  attribute = "sni_container_refs"
  unordered = true
  why       = "The order has no meaning: provider 1.23.9 keeps this list as a set."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.23.9/opentelekomcloud/services/elb/resource_opentelekomcloud_lb_listener_v2.go"]
}

rule "opentelekomcloud-lb-listener-v3-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_lb_listener_v3"
  attribute = "ip_group.enable"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.34.0") >= 0 && vercmp(provider_version, "1.35.4") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.35.4/opentelekomcloud/services/elb/v3/resource_opentelekomcloud_lb_listener_v3.go"]

  examples    = [{ provider_version = "1.34.0", before = { ip_group = [{ enable = 1 }] }, after = { ip_group = [{ enable = 2 }] } }]
  look_alikes = [{ before = { ip_group = [{ enable = 1 }] }, after = { ip_group = [{ enable = 2 }] } }]
}

rule "opentelekomcloud-lb-loadbalancer-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_lb_loadbalancer_v3"
  attribute = "tags"
  when      = !surely(vercmp(provider_version, "1.36.15") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.36.15 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.15/opentelekomcloud/services/elb/v3/resource_opentelekomcloud_lb_loadbalancer_v3.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 }, replace = ["tags"] }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "opentelekomcloud-lb-policy-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_lb_policy_v3"
  attribute = "redirect_url"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.34.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.34.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/elb/v3/resource_opentelekomcloud_lb_policy_v3.go"]

  examples    = [{ before = { redirect_url = 1 }, after = { redirect_url = 2 } }]
  look_alikes = [{ before = { redirect_url = 1 } }]
}

rule "opentelekomcloud-lb-pool-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_lb_pool_v3"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.34.0") < 0 || vercmp(provider_version, "1.36") > 0) && !changed("session_persistence")
  title     = "The change to `${attribute}` does not take effect: providers 1.34.0 to 1.36.23 send it only together with a change to `session_persistence`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/elb/v3/resource_opentelekomcloud_lb_pool_v3.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "opentelekomcloud-lb-pool-v3-vpc-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_lb_pool_v3"
  attribute = "vpc_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.34.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.34.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/elb/v3/resource_opentelekomcloud_lb_pool_v3.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "opentelekomcloud-logtank-group-v2-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_logtank_group_v2"
  attribute = "ttl_in_days"
  when      = action == "update" && known(new) && vercmp(provider_version, "1.31.4") >= 0 && vercmp(provider_version, "1.32.1") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.32.1/opentelekomcloud/services/lts/resource_opentelekomcloud_lts_loggroup.go"]

  examples    = [{ provider_version = "1.31.4", before = { ttl_in_days = 1 }, after = { ttl_in_days = 2 } }]
  look_alikes = [{ before = { ttl_in_days = 1 }, after = { ttl_in_days = 2 } }]
}

rule "opentelekomcloud-mrs-job-v1-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_mrs_job_v1"
  attribute = ["arguments", "hive_script_path", "input", "is_protected", "is_public", "job_log", "output", "region"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/mrs/resource_opentelekomcloud_mrs_job_v1.go"]

  examples    = [{ before = { arguments = 1 }, after = { arguments = 2 } }]
  look_alikes = [{ before = { arguments = 1 } }]
}

rule "opentelekomcloud-networking-floatingip-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_networking_floatingip_v2"
  attribute = "fixed_ip"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/vpc/resource_opentelekomcloud_networking_floatingip_v2.go"]

  examples    = [{ before = { fixed_ip = 1 }, after = { fixed_ip = 2 } }]
  look_alikes = [{ before = { fixed_ip = 1 } }]
}

rule "opentelekomcloud-networking-vip-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_networking_vip_v2"
  attribute = ["ip_address", "name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/vpc/resource_opentelekomcloud_networking_vip_v2.go"]

  examples    = [{ before = { ip_address = 1 }, after = { ip_address = 2 } }]
  look_alikes = [{ before = { ip_address = 1 } }]
}

rule "opentelekomcloud-obs-bucket-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_obs_bucket"
  attribute = "region"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.17.0") >= 0 && vercmp(provider_version, "1.21.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.21.2/opentelekomcloud/resource_opentelekomcloud_obs_bucket.go"]

  examples    = [{ provider_version = "1.17.0", before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 } }]
}

rule "opentelekomcloud-rds-backup-v3-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_rds_backup_v3"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/rds/resource_opentelekomcloud_rds_backup_v3.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "opentelekomcloud-rds-instance-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_rds_instance_v1"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/rds/resource_opentelekomcloud_rds_instance_v1.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "opentelekomcloud-rds-instance-v3-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_rds_instance_v3"
  attribute = ["backup_strategy", "db.port", "flavor", "param_group_id", "security_group_id", "volume.size"]
  when      = !surely(vercmp(provider_version, "1.32.3") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.32.3 plans an update in place."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.32.3/opentelekomcloud/services/rds/resource_opentelekomcloud_rds_instance_v3.go"]

  examples    = [{ before = { backup_strategy = 1 }, after = { backup_strategy = 2 }, replace = ["backup_strategy"] }]
  look_alikes = [{ before = { backup_strategy = 1 }, after = { backup_strategy = 2 } }]
}

rule "opentelekomcloud-rds-parametergroup-v3-replaced-later" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_rds_parametergroup_v3"
  attribute = ["datastore.type", "datastore.version"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.22.6") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.22.6 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.22.6/opentelekomcloud/resource_opentelekomcloud_rds_parametergroup_v3.go"]

  examples    = [{ before = { datastore = [{ type = 1 }] }, after = { datastore = [{ type = 2 }] } }]
  look_alikes = [{ before = { datastore = [{ type = 1 }] } }]
}

rule "opentelekomcloud-rds-read-replica-v3-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_rds_read_replica_v3"
  attribute = "availability_zone"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.23.12") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.23.12 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/rds/resource_opentelekomcloud_rds_read_replica_v3.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
  look_alikes = [{ before = { availability_zone = 1 } }]
}

rule "opentelekomcloud-rts-software-deployment-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_rts_software_deployment_v1"
  attribute = "server_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/rts/resource_opentelekomcloud_rts_software_deployment_v1.go"]

  examples    = [{ before = { server_id = 1 }, after = { server_id = 2 } }]
  look_alikes = [{ before = { server_id = 1 } }]
}

rule "opentelekomcloud-s3-bucket-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_s3_bucket"
  attribute = "region"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.9.0") >= 0 && vercmp(provider_version, "1.21.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.21.2/opentelekomcloud/resource_opentelekomcloud_s3_bucket.go"]

  examples    = [{ provider_version = "1.9.0", before = { region = 1 }, after = { region = 2 } }]
  look_alikes = [{ before = { region = 1 }, after = { region = 2 } }]
}

rule "opentelekomcloud-sfs-file-system-v2-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "opentelekomcloud_sfs_file_system_v2"
  attribute = "availability_zone"
  when      = empty(new) && !surely(vercmp(provider_version, "1.12.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.12.0 keeps that value."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.12.0/opentelekomcloud/resource_opentelekomcloud_sfs_file_system_v2.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = null }, replace = ["availability_zone"] }]
  look_alikes = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 }, replace = ["availability_zone"] }]
}

rule "opentelekomcloud-sfs-file-system-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_sfs_file_system_v2"
  attribute = "share_proto"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.9.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.9.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/sfs/resource_opentelekomcloud_sfs_file_system_v2.go"]

  examples    = [{ before = { share_proto = 1 }, after = { share_proto = 2 } }]
  look_alikes = [{ before = { share_proto = 1 } }]
}

rule "opentelekomcloud-sfs-turbo-share-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_sfs_turbo_share_v1"
  attribute = "share_proto"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.23.1") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.23.1 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/sfs/resource_opentelekomcloud_sfs_turbo_share_v1.go"]

  examples    = [{ before = { share_proto = 1 }, after = { share_proto = 2 } }]
  look_alikes = [{ before = { share_proto = 1 } }]
}

rule "opentelekomcloud-vpc-flow-log-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_vpc_flow_log_v1"
  attribute = "log_topic_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.15.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.15.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/vpc/resource_opentelekomcloud_vpc_flow_log_v1.go"]

  examples    = [{ before = { log_topic_id = 1 }, after = { log_topic_id = 2 } }]
  look_alikes = [{ before = { log_topic_id = 1 } }]
}

rule "opentelekomcloud-vpc-peering-connection-accepter-v2-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_vpc_peering_connection_accepter_v2"
  attribute = "accept"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/vpc/resource_opentelekomcloud_vpc_peering_connection_accepter_v2.go"]

  examples    = [{ before = { accept = 1 }, after = { accept = 2 } }]
  look_alikes = [{ before = { accept = 1 } }]
}

rule "opentelekomcloud-vpcep-endpoint-v1-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "opentelekomcloud_vpcep_endpoint_v1"
  attribute = ["enable_dns", "enable_whitelist", "port_ip", "route_tables", "subnet_id", "tags", "whitelist"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.36") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.36.23 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/vpcep/resource_opentelekomcloud_vpcep_endpoint_v1.go"]

  examples    = [{ before = { enable_dns = 1 }, after = { enable_dns = 2 } }]
  look_alikes = [{ before = { enable_dns = 1 } }]
}

rule "opentelekomcloud-vpnaas-ike-policy-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_vpnaas_ike_policy_v2"
  attribute = "phase1_negotiation_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.14.0") < 0 || vercmp(provider_version, "1.36") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.14.0 to 1.36.23 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/vpn/resource_opentelekomcloud_vpnaas_ike_policy_v2.go"]

  examples    = [{ before = { phase1_negotiation_mode = 1 }, after = { phase1_negotiation_mode = 2 } }]
  look_alikes = [{ before = { phase1_negotiation_mode = 1 } }]
}

rule "opentelekomcloud-waf-dedicated-policy-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_waf_dedicated_policy_v1"
  attribute = ["deep_inspection", "header_inspection", "shiro_decryption_check"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.36.17") < 0 || vercmp(provider_version, "1.36") > 0) && !changed("full_detection") && !changed("level") && !changed("name") && !changed("options") && !changed("protection_mode")
  title     = "The change to `${attribute}` does not take effect: providers 1.36.17 to 1.36.23 send it only together with a change to `full_detection` or `level` or `name` or `options` or `protection_mode`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.36.23/opentelekomcloud/services/waf/resource_opentelekomcloud_waf_dedicated_policy_v1.go"]

  examples    = [{ before = { deep_inspection = 1 }, after = { deep_inspection = 2 } }]
  look_alikes = [{ before = { deep_inspection = 1 } }]
}

rule "opentelekomcloud-waf-domain-v1-not-sent" {
  kind      = "hidden-impact"
  resource  = "opentelekomcloud_waf_domain_v1"
  attribute = "policy_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.13.1") >= 0 && vercmp(provider_version, "1.27.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/opentelekomcloud/terraform-provider-opentelekomcloud/blob/v1.27.6/opentelekomcloud/services/waf/resource_opentelekomcloud_waf_domain_v1.go"]

  examples    = [{ provider_version = "1.13.1", before = { policy_id = 1 }, after = { policy_id = 2 } }]
  look_alikes = [{ before = { policy_id = 1 }, after = { policy_id = 2 } }]
}
