# Generated from the source of aliyun/terraform-provider-alicloud 1.45.0 to 1.289.0. Do not edit: see ../generate/README.md.

rule "alicloud-adb-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_adb_cluster"
  attribute = ["db_cluster_category", "db_node_class", "db_node_count", "db_node_storage", "pay_type", "payment_type"]
  when      = !surely(vercmp(provider_version, "1.169.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.169.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.169.0/alicloud/resource_alicloud_adb_db_cluster.go"]

  examples    = [{ before = { db_cluster_category = 1 }, after = { db_cluster_category = 2 }, replace = ["db_cluster_category"] }]
  look_alikes = [{ before = { db_cluster_category = 1 }, after = { db_cluster_category = 2 } }]
}

rule "alicloud-adb-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_adb_cluster"
  attribute = "zone_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.122.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.122.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.122.0/alicloud/resource_alicloud_adb_db_cluster.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = 2 } }]
  look_alikes = [{ before = { zone_id = 1 } }]
}

rule "alicloud-adb-db-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_adb_db_cluster"
  attribute = ["pay_type", "payment_type"]
  when      = !surely(vercmp(provider_version, "1.169.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.169.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.169.0/alicloud/resource_alicloud_adb_db_cluster.go"]

  examples    = [{ before = { pay_type = 1 }, after = { pay_type = 2 }, replace = ["pay_type"] }]
  look_alikes = [{ before = { pay_type = 1 }, after = { pay_type = 2 } }]
}

rule "alicloud-adb-db-cluster-lake-version-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_adb_db_cluster_lake_version"
  attribute = "payment_type"
  when      = !surely(vercmp(provider_version, "1.273.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.273.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.273.0/alicloud/resource_alicloud_adb_db_cluster_lake_version.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 }, replace = ["payment_type"] }]
  look_alikes = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
}

rule "alicloud-adb-resource-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_adb_resource_group"
  attribute = "group_type"
  when      = !surely(vercmp(provider_version, "1.227.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.227.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.227.1/alicloud/resource_alicloud_adb_resource_group.go"]

  examples    = [{ before = { group_type = 1 }, after = { group_type = 2 }, replace = ["group_type"] }]
  look_alikes = [{ before = { group_type = 1 }, after = { group_type = 2 } }]
}

rule "alicloud-alb-load-balancer-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alb_load_balancer"
  attribute = "address_type"
  when      = !surely(vercmp(provider_version, "1.195.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.195.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.195.0/alicloud/resource_alicloud_alb_load_balancer.go"]

  examples    = [{ before = { address_type = 1 }, after = { address_type = 2 }, replace = ["address_type"] }]
  look_alikes = [{ before = { address_type = 1 }, after = { address_type = 2 } }]
}

rule "alicloud-alidns-access-strategy-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_alidns_access_strategy"
  attribute = "strategy_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.154.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.154.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_alidns_access_strategy.go"]

  examples    = [{ before = { strategy_mode = 1 }, after = { strategy_mode = 2 } }]
  look_alikes = [{ before = { strategy_mode = 1 } }]
}

rule "alicloud-alidns-gtm-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = ["alicloud_alidns_gtm_instance", "alicloud_yundun_dbaudit_instance"]
  attribute = "period"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.154.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.154.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.289.0"]

  examples    = [{ before = { period = 1 }, after = { period = 2 } }]
  look_alikes = [{ before = { period = 1 } }]
}

rule "alicloud-alidns-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_alidns_instance", "alicloud_dns_instance"]
  attribute = "renewal_status"
  when      = empty(new) && !surely(vercmp(provider_version, "1.124.4") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.124.4 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.124.4"]

  examples    = [{ before = { renewal_status = 1 }, after = { renewal_status = null }, replace = ["renewal_status"] }]
  look_alikes = [{ before = { renewal_status = 1 }, after = { renewal_status = 2 }, replace = ["renewal_status"] }]
}

rule "alicloud-alikafka-consumer-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alikafka_consumer_group"
  attribute = "description"
  when      = empty(new) && !surely(vercmp(provider_version, "1.269.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.269.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.269.0/alicloud/resource_alicloud_alikafka_consumer_group.go"]

  examples    = [{ before = { description = 1 }, after = { description = null }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
}

rule "alicloud-alikafka-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alikafka_instance"
  attribute = "deploy_type"
  when      = !surely(vercmp(provider_version, "1.162.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.162.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.162.0/alicloud/resource_alicloud_alikafka_instance.go"]

  examples    = [{ before = { deploy_type = 1 }, after = { deploy_type = 2 }, replace = ["deploy_type"] }]
  look_alikes = [{ before = { deploy_type = 1 }, after = { deploy_type = 2 } }]
}

rule "alicloud-alikafka-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alikafka_instance"
  attribute = "security_group"
  when      = empty(new) && !surely(vercmp(provider_version, "1.138.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.138.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.138.0/alicloud/resource_alicloud_alikafka_instance.go"]

  examples    = [{ before = { security_group = 1 }, after = { security_group = null }, replace = ["security_group"] }]
  look_alikes = [{ before = { security_group = 1 }, after = { security_group = 2 }, replace = ["security_group"] }]
}

rule "alicloud-alikafka-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_alikafka_instance"
  attribute = "topic_quota"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.208.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.208.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_alikafka_instance.go"]

  examples    = [{ before = { topic_quota = 1 }, after = { topic_quota = 2 } }]
  look_alikes = [{ before = { topic_quota = 1 } }]
}

rule "alicloud-alikafka-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_alikafka_instance"
  attribute = "vswitch_ids"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.255.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.255.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.255.0/alicloud/resource_alicloud_alikafka_instance.go"]

  examples    = [{ before = { vswitch_ids = 1 }, after = { vswitch_ids = 2 } }]
  look_alikes = [{ before = { vswitch_ids = 1 } }]
}

rule "alicloud-alikafka-sasl-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alikafka_sasl_user"
  attribute = ["kms_encrypted_password", "password"]
  when      = !surely(vercmp(provider_version, "1.70.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.70.2 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.70.2/alicloud/resource_alicloud_alikafka_sasl_user.go"]

  examples    = [{ before = { kms_encrypted_password = 1 }, after = { kms_encrypted_password = 2 }, replace = ["kms_encrypted_password"] }]
  look_alikes = [{ before = { kms_encrypted_password = 1 }, after = { kms_encrypted_password = 2 } }]
}

rule "alicloud-alikafka-sasl-user-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alikafka_sasl_user"
  attribute = "type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.217.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.217.2 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_alikafka_sasl_user.go"]

  examples    = [{ before = { type = 1 }, after = { type = null }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
}

rule "alicloud-alikafka-sasl-user-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_alikafka_sasl_user"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.217.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.217.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_alikafka_sasl_user.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "alicloud-alikafka-topic-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_alikafka_topic"
  attribute = ["partition_num", "remark"]
  when      = !surely(vercmp(provider_version, "1.70.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.70.2 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.70.2/alicloud/resource_alicloud_alikafka_topic.go"]

  examples    = [{ before = { partition_num = 1 }, after = { partition_num = 2 }, replace = ["partition_num"] }]
  look_alikes = [{ before = { partition_num = 1 }, after = { partition_num = 2 } }]
}

rule "alicloud-amqp-exchange-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_amqp_exchange"
  attribute = "internal"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.129.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.129.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_amqp_exchange.go"]

  examples    = [{ before = { internal = 1 }, after = { internal = 2 } }]
  look_alikes = [{ before = { internal = 1 } }]
}

rule "alicloud-amqp-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_amqp_instance"
  attribute = "instance_type"
  when      = !surely(vercmp(provider_version, "1.219.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.219.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.219.0/alicloud/resource_alicloud_amqp_instance.go"]

  examples    = [{ before = { instance_type = 1 }, after = { instance_type = 2 }, replace = ["instance_type"] }]
  look_alikes = [{ before = { instance_type = 1 }, after = { instance_type = 2 } }]
}

rule "alicloud-amqp-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_amqp_instance"
  attribute = "payment_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.219.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.219.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.219.0/alicloud/resource_alicloud_amqp_instance.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
  look_alikes = [{ before = { payment_type = 1 } }]
}

rule "alicloud-api-gateway-backend-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_api_gateway_backend"
  attribute = "create_event_bridge_service_linked_role"
  when      = empty(new) && !surely(vercmp(provider_version, "1.250.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.250.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.250.0/alicloud/resource_alicloud_api_gateway_backend.go"]

  examples    = [{ before = { create_event_bridge_service_linked_role = 1 }, after = { create_event_bridge_service_linked_role = null }, replace = ["create_event_bridge_service_linked_role"] }]
  look_alikes = [{ before = { create_event_bridge_service_linked_role = 1 }, after = { create_event_bridge_service_linked_role = 2 }, replace = ["create_event_bridge_service_linked_role"] }]
}

rule "alicloud-api-gateway-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_api_gateway_instance"
  attribute = "instance_spec"
  when      = !surely(vercmp(provider_version, "1.244.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.244.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.244.0/alicloud/resource_alicloud_api_gateway_instance.go"]

  examples    = [{ before = { instance_spec = 1 }, after = { instance_spec = 2 }, replace = ["instance_spec"] }]
  look_alikes = [{ before = { instance_spec = 1 }, after = { instance_spec = 2 } }]
}

rule "alicloud-api-gateway-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_api_gateway_instance"
  attribute = "user_vpc_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.229.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_api_gateway_instance.go"]

  examples    = [{ before = { user_vpc_id = 1 }, after = { user_vpc_id = 2 } }]
  look_alikes = [{ before = { user_vpc_id = 1 } }]
}

rule "alicloud-api-gateway-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_api_gateway_instance"
  attribute = ["zone_vswitch_security_group.cidr_block", "zone_vswitch_security_group.security_group", "zone_vswitch_security_group.vswitch_id", "zone_vswitch_security_group.zone_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.229.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.229.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_api_gateway_instance.go"]

  examples    = [{ before = { zone_vswitch_security_group = [{ cidr_block = 1 }] }, after = { zone_vswitch_security_group = [{ cidr_block = 2 }] } }]
  look_alikes = [{ before = { zone_vswitch_security_group = [{ cidr_block = 1 }] } }]
}

rule "alicloud-apig-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_apig_gateway"
  attribute = "zone_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.240.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.240.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_apig_gateway.go"]

  examples    = [{ before = { zone_config = 1 }, after = { zone_config = 2 } }]
  look_alikes = [{ before = { zone_config = 1 } }]
}

rule "alicloud-apig-http-api-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_apig_http_api"
  attribute = "enable_auth"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.286.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.286.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_apig_http_api.go"]

  examples    = [{ before = { enable_auth = 1 }, after = { enable_auth = 2 } }]
  look_alikes = [{ before = { enable_auth = 1 } }]
}

rule "alicloud-auto-provisioning-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_auto_provisioning_group"
  attribute = ["launch_template_config.instance_type", "launch_template_config.max_price", "launch_template_config.priority", "launch_template_config.vswitch_id", "launch_template_config.weighted_capacity"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.80.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.80.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_auto_provisioning_group.go"]

  examples    = [{ before = { launch_template_config = [{ instance_type = 1 }] }, after = { launch_template_config = [{ instance_type = 2 }] } }]
  look_alikes = [{ before = { launch_template_config = [{ instance_type = 1 }] } }]
}

rule "alicloud-auto-provisioning-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_auto_provisioning_group"
  attribute = ["launch_template_version", "spot_instance_pools_to_use_count", "valid_from", "valid_until"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.105.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.105.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.105.0/alicloud/resource_alicloud_auto_provisioning_group.go"]

  examples    = [{ before = { launch_template_version = 1 }, after = { launch_template_version = null }, replace = ["launch_template_version"] }]
  look_alikes = [{ before = { launch_template_version = 1 }, after = { launch_template_version = 2 }, replace = ["launch_template_version"] }]
}

rule "alicloud-bastionhost-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_bastionhost_instance", "alicloud_yundun_bastionhost_instance"]
  attribute = ["bandwidth", "renew_period", "renewal_status", "storage"]
  when      = !surely(vercmp(provider_version, "1.264.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.264.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.264.0"]

  examples    = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 }, replace = ["bandwidth"] }]
  look_alikes = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 } }]
}

fact "alicloud-bastionhost-instance-set-later" {
  resource  = ["alicloud_bastionhost_instance", "alicloud_yundun_bastionhost_instance"]
  attribute = "security_group_ids"
  unordered = true
  why       = "The order has no meaning: provider 1.162.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.162.0"]
}

rule "alicloud-cas-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_cas_certificate", "alicloud_ssl_certificates_service_certificate"]
  attribute = ["certificate_name", "name"]
  when      = !surely(vercmp(provider_version, "1.260.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.260.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.260.1"]

  examples    = [{ before = { certificate_name = 1 }, after = { certificate_name = 2 }, replace = ["certificate_name"] }]
  look_alikes = [{ before = { certificate_name = 1 }, after = { certificate_name = 2 } }]
}

rule "alicloud-cddc-dedicated-host-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cddc_dedicated_host"
  attribute = ["os_password", "payment_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.149.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.149.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cddc_dedicated_host.go"]

  examples    = [{ before = { os_password = 1 }, after = { os_password = 2 } }]
  look_alikes = [{ before = { os_password = 1 } }]
}

rule "alicloud-cdn-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cdn_domain"
  attribute = ["cdn_type", "domain_name", "scope"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.45.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.45.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cdn_domain.go"]

  examples    = [{ before = { cdn_type = 1 }, after = { cdn_type = 2 } }]
  look_alikes = [{ before = { cdn_type = 1 } }]
}

rule "alicloud-cdn-domain-config-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cdn_domain_config"
  attribute = ["domain_name", "function_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.223.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.223.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.223.0/alicloud/resource_alicloud_cdn_domain_config.go"]

  examples    = [{ before = { domain_name = 1 }, after = { domain_name = 2 } }]
  look_alikes = [{ before = { domain_name = 1 } }]
}

fact "alicloud-cdn-domain-config-set-later" {
  resource  = "alicloud_cdn_domain_config"
  attribute = "function_args"
  unordered = true
  why       = "The order has no meaning: provider 1.52.2 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.52.2/alicloud/resource_alicloud_cdn_domain_config.go"]
}

rule "alicloud-cdn-domain-new-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cdn_domain_new"
  attribute = "domain_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.207.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.207.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.207.0/alicloud/resource_alicloud_cdn_domain_new.go"]

  examples    = [{ before = { domain_name = 1 }, after = { domain_name = 2 } }]
  look_alikes = [{ before = { domain_name = 1 } }]
}

rule "alicloud-cdn-domain-new-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cdn_domain_new"
  attribute = "scope"
  when      = !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.236.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_cdn_domain_new.go"]

  examples    = [{ before = { scope = 1 }, after = { scope = 2 }, replace = ["scope"] }]
  look_alikes = [{ before = { scope = 1 }, after = { scope = 2 } }]
}

rule "alicloud-cdn-domain-new-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cdn_domain_new"
  attribute = "scope"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.49.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.49.0/alicloud/resource_alicloud_cdn_domain_new.go"]

  examples    = [{ provider_version = "1.45.0", before = { scope = 1 }, after = { scope = 2 } }]
  look_alikes = [{ before = { scope = 1 }, after = { scope = 2 } }]
}

rule "alicloud-cdn-real-time-log-delivery-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cdn_real_time_log_delivery"
  attribute = ["logstore", "project", "sls_region"]
  when      = !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.236.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_cdn_real_time_log_delivery.go"]

  examples    = [{ before = { logstore = 1 }, after = { logstore = 2 }, replace = ["logstore"] }]
  look_alikes = [{ before = { logstore = 1 }, after = { logstore = 2 } }]
}

rule "alicloud-cen-bandwidth-package-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cen_bandwidth_package"
  attribute = "charge_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.99.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.99.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.99.0/alicloud/resource_alicloud_cen_bandwidth_package.go"]

  examples    = [{ before = { charge_type = 1 }, after = { charge_type = 2 } }]
  look_alikes = [{ before = { charge_type = 1 } }]
}

rule "alicloud-cen-transit-route-table-aggregation-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_route_table_aggregation"
  attribute = ["transit_route_table_aggregation_description", "transit_route_table_aggregation_name", "transit_route_table_aggregation_scope"]
  when      = !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.247.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_cen_transit_route_table_aggregation.go"]

  examples    = [{ before = { transit_route_table_aggregation_description = 1 }, after = { transit_route_table_aggregation_description = 2 }, replace = ["transit_route_table_aggregation_description"] }]
  look_alikes = [{ before = { transit_route_table_aggregation_description = 1 }, after = { transit_route_table_aggregation_description = 2 } }]
}

rule "alicloud-cen-transit-router-grant-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_router_grant_attachment"
  attribute = "order_type"
  when      = !surely(vercmp(provider_version, "1.277.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.277.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.277.0/alicloud/resource_alicloud_cen_transit_router_grant_attachment.go"]

  examples    = [{ before = { order_type = 1 }, after = { order_type = 2 }, replace = ["order_type"] }]
  look_alikes = [{ before = { order_type = 1 }, after = { order_type = 2 } }]
}

rule "alicloud-cen-transit-router-multicast-domain-member-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_router_multicast_domain_member"
  attribute = "vpc_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.214.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.214.1 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.214.1/alicloud/resource_alicloud_cen_transit_router_multicast_domain_member.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = null }, replace = ["vpc_id"] }]
  look_alikes = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 }, replace = ["vpc_id"] }]
}

rule "alicloud-cen-transit-router-peer-attachment-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cen_transit_router_peer_attachment"
  attribute = "bandwidth_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.158.0") >= 0 && vercmp(provider_version, "1.223.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.223.0/alicloud/resource_alicloud_cen_transit_router_peer_attachment.go"]

  examples    = [{ provider_version = "1.158.0", before = { bandwidth_type = 1 }, after = { bandwidth_type = 2 } }]
  look_alikes = [{ before = { bandwidth_type = 1 }, after = { bandwidth_type = 2 } }]
}

rule "alicloud-cen-transit-router-vbr-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cen_transit_router_vbr_attachment"
  attribute = "resource_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.236.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_cen_transit_router_vbr_attachment.go"]

  examples    = [{ before = { resource_type = 1 }, after = { resource_type = 2 } }]
  look_alikes = [{ before = { resource_type = 1 } }]
}

rule "alicloud-cen-transit-router-vbr-attachment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_router_vbr_attachment"
  attribute = "transit_router_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.236.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_cen_transit_router_vbr_attachment.go"]

  examples    = [{ before = { transit_router_id = 1 }, after = { transit_router_id = null }, replace = ["transit_router_id"] }]
  look_alikes = [{ before = { transit_router_id = 1 }, after = { transit_router_id = 2 }, replace = ["transit_router_id"] }]
}

rule "alicloud-cen-transit-router-vpc-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cen_transit_router_vpc_attachment"
  attribute = "cen_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.231.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.231.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cen_transit_router_vpc_attachment.go"]

  examples    = [{ before = { cen_id = 1 }, after = { cen_id = 2 } }]
  look_alikes = [{ before = { cen_id = 1 } }]
}

rule "alicloud-cen-transit-router-vpc-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cen_transit_router_vpc_attachment"
  attribute = ["resource_type", "transit_router_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.213.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_cen_transit_router_vpc_attachment.go"]

  examples    = [{ before = { resource_type = 1 }, after = { resource_type = 2 } }]
  look_alikes = [{ before = { resource_type = 1 } }]
}

rule "alicloud-cen-transit-router-vpc-attachment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_router_vpc_attachment"
  attribute = "transit_router_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.213.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_cen_transit_router_vpc_attachment.go"]

  examples    = [{ before = { transit_router_id = 1 }, after = { transit_router_id = null }, replace = ["transit_router_id"] }]
  look_alikes = [{ before = { transit_router_id = 1 }, after = { transit_router_id = 2 }, replace = ["transit_router_id"] }]
}

rule "alicloud-cen-transit-router-vpc-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_router_vpc_attachment"
  attribute = "zone_mappings"
  when      = !surely(vercmp(provider_version, "1.187.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.187.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.187.0/alicloud/resource_alicloud_cen_transit_router_vpc_attachment.go"]

  examples    = [{ before = { zone_mappings = 1 }, after = { zone_mappings = 2 }, replace = ["zone_mappings"] }]
  look_alikes = [{ before = { zone_mappings = 1 }, after = { zone_mappings = 2 } }]
}

fact "alicloud-cen-transit-router-vpc-attachment-set-later" {
  resource  = "alicloud_cen_transit_router_vpc_attachment"
  attribute = "zone_mappings"
  unordered = true
  why       = "The order has no meaning: provider 1.187.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.187.0/alicloud/resource_alicloud_cen_transit_router_vpc_attachment.go"]
}

rule "alicloud-cen-transit-router-vpn-attachment-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cen_transit_router_vpn_attachment"
  attribute = "cen_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.247.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_cen_transit_router_vpn_attachment.go"]

  examples    = [{ before = { cen_id = 1 }, after = { cen_id = null }, replace = ["cen_id"] }]
  look_alikes = [{ before = { cen_id = 1 }, after = { cen_id = 2 }, replace = ["cen_id"] }]
}

rule "alicloud-click-house-db-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_click_house_db_cluster"
  attribute = ["db_cluster_class", "db_node_group_count", "db_node_storage"]
  when      = !surely(vercmp(provider_version, "1.225.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.225.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.225.1/alicloud/resource_alicloud_click_house_db_cluster.go"]

  examples    = [{ before = { db_cluster_class = 1 }, after = { db_cluster_class = 2 }, replace = ["db_cluster_class"] }]
  look_alikes = [{ before = { db_cluster_class = 1 }, after = { db_cluster_class = 2 } }]
}

rule "alicloud-cloud-connect-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_connect_network"
  attribute = "is_default"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.59.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.59.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cloud_connect_network.go"]

  examples    = [{ before = { is_default = 1 }, after = { is_default = 2 } }]
  look_alikes = [{ before = { is_default = 1 } }]
}

rule "alicloud-cloud-firewall-control-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_firewall_control_policy"
  attribute = "ip_version"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.229.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_cloud_firewall_control_policy.go"]

  examples    = [{ before = { ip_version = 1 }, after = { ip_version = 2 } }]
  look_alikes = [{ before = { ip_version = 1 } }]
}

rule "alicloud-cloud-firewall-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_firewall_instance"
  attribute = "renewal_status"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.141.0") >= 0 && vercmp(provider_version, "1.208.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.208.1/alicloud/resource_alicloud_cloud_firewall_instance.go"]

  examples    = [{ provider_version = "1.141.0", before = { renewal_status = 1 }, after = { renewal_status = 2 } }]
  look_alikes = [{ before = { renewal_status = 1 }, after = { renewal_status = 2 } }]
}

rule "alicloud-cloud-firewall-vpc-firewall-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_firewall_vpc_firewall"
  attribute = ["local_vpc.local_vpc_cidr_table_list", "local_vpc.region_no", "local_vpc.vpc_id", "member_uid", "peer_vpc.peer_vpc_cidr_table_list", "peer_vpc.region_no", "peer_vpc.vpc_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.209.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.209.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.209.1/alicloud/resource_alicloud_cloud_firewall_vpc_firewall.go"]

  examples    = [{ before = { local_vpc = [{ local_vpc_cidr_table_list = 1 }] }, after = { local_vpc = [{ local_vpc_cidr_table_list = 2 }] } }]
  look_alikes = [{ before = { local_vpc = [{ local_vpc_cidr_table_list = 1 }] } }]
}

rule "alicloud-cloud-firewall-vpc-firewall-cen-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_firewall_vpc_firewall_cen"
  attribute = ["lang", "local_vpc.network_instance_id", "member_uid"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.209.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.209.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.209.1/alicloud/resource_alicloud_cloud_firewall_vpc_firewall_cen.go"]

  examples    = [{ before = { lang = 1 }, after = { lang = 2 } }]
  look_alikes = [{ before = { lang = 1 } }]
}

rule "alicloud-cloud-firewall-vpc-firewall-control-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cloud_firewall_vpc_firewall_control_policy"
  attribute = "order"
  when      = !surely(vercmp(provider_version, "1.277.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.277.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.277.0/alicloud/resource_alicloud_cloud_firewall_vpc_firewall_control_policy.go"]

  examples    = [{ before = { order = 1 }, after = { order = 2 }, replace = ["order"] }]
  look_alikes = [{ before = { order = 1 }, after = { order = 2 } }]
}

rule "alicloud-cloud-phone-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_phone_image"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.244.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.244.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cloud_phone_image.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "alicloud-cloud-storage-gateway-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloud_storage_gateway_gateway"
  attribute = "release_after_expiration"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.233.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.233.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_cloud_storage_gateway_gateway.go"]

  examples    = [{ before = { release_after_expiration = 1 }, after = { release_after_expiration = 2 } }]
  look_alikes = [{ before = { release_after_expiration = 1 } }]
}

rule "alicloud-cloudauth-face-config-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cloudauth_face_config"
  attribute = "biz_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cloudauth_face_config.go"]

  examples    = [{ before = { biz_type = 1 }, after = { biz_type = 2 } }]
  look_alikes = [{ before = { biz_type = 1 } }]
}

rule "alicloud-cms-site-monitor-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cms_site_monitor"
  attribute = "option_json.timeout"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.262.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.262.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cms_site_monitor.go"]

  examples    = [{ before = { option_json = [{ timeout = 1 }] }, after = { option_json = [{ timeout = 2 }] } }]
  look_alikes = [{ before = { option_json = [{ timeout = 1 }] } }]
}

rule "alicloud-common-bandwidth-package-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_common_bandwidth_package"
  attribute = ["isp", "ratio"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.122.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.122.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.122.0/alicloud/resource_alicloud_common_bandwidth_package.go"]

  examples    = [{ before = { isp = 1 }, after = { isp = 2 } }]
  look_alikes = [{ before = { isp = 1 } }]
}

rule "alicloud-common-bandwidth-package-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_common_bandwidth_package", "alicloud_db_readonly_instance", "alicloud_eip", "alicloud_image", "alicloud_key_pair", "alicloud_security_group"]
  attribute = "resource_group_id"
  when      = !surely(vercmp(provider_version, "1.116.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.116.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.116.0"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-config-aggregate-compliance-pack-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_config_aggregate_compliance_pack"
  attribute = "aggregate_compliance_pack_name"
  when      = !surely(vercmp(provider_version, "1.145.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.145.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.145.0/alicloud/resource_alicloud_config_aggregate_compliance_pack.go"]

  examples    = [{ before = { aggregate_compliance_pack_name = 1 }, after = { aggregate_compliance_pack_name = 2 }, replace = ["aggregate_compliance_pack_name"] }]
  look_alikes = [{ before = { aggregate_compliance_pack_name = 1 }, after = { aggregate_compliance_pack_name = 2 } }]
}

rule "alicloud-config-compliance-pack-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_config_compliance_pack"
  attribute = "compliance_pack_name"
  when      = !surely(vercmp(provider_version, "1.149.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.149.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.149.0/alicloud/resource_alicloud_config_compliance_pack.go"]

  examples    = [{ before = { compliance_pack_name = 1 }, after = { compliance_pack_name = 2 }, replace = ["compliance_pack_name"] }]
  look_alikes = [{ before = { compliance_pack_name = 1 }, after = { compliance_pack_name = 2 } }]
}

rule "alicloud-cr-ee-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cr_ee_instance"
  attribute = "instance_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.236.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.236.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cr_ee_instance.go"]

  examples    = [{ before = { instance_type = 1 }, after = { instance_type = 2 } }]
  look_alikes = [{ before = { instance_type = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = "cluster_spec"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.187.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.187.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { cluster_spec = 1 }, after = { cluster_spec = 2 } }]
  look_alikes = [{ before = { cluster_spec = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-install-cloud-monitor-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = ["install_cloud_monitor", "proxy_mode", "slb_internet_enabled", "worker_instance_charge_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.179.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.179.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { install_cloud_monitor = 1 }, after = { install_cloud_monitor = 2 } }]
  look_alikes = [{ before = { install_cloud_monitor = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-key-name-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = ["key_name", "worker_disk_category", "worker_disk_size", "worker_instance_types"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.213.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("worker_number")
  title     = "The change to `${attribute}` does not take effect: providers 1.213.0 to 1.289.0 send it only together with a change to `worker_number`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { key_name = 1 }, after = { key_name = 2 } }]
  look_alikes = [{ before = { key_name = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-node-cidr-mask-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = ["node_cidr_mask", "pod_cidr", "service_cidr"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.213.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.213.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { node_cidr_mask = 1 }, after = { node_cidr_mask = 2 } }]
  look_alikes = [{ before = { node_cidr_mask = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-resource-group-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = "resource_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.105.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.105.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
  look_alikes = [{ before = { resource_group_id = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-security-group-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = "security_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.103.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.103.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { security_group_id = 1 }, after = { security_group_id = 2 } }]
  look_alikes = [{ before = { security_group_id = 1 } }]
}

rule "alicloud-cs-edge-kubernetes-worker-vswitch-ids-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_edge_kubernetes"
  attribute = "worker_vswitch_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.179.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("worker_number")
  title     = "The change to `${attribute}` does not take effect: providers 1.179.0 to 1.289.0 send it only together with a change to `worker_number`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_edge_kubernetes.go"]

  examples    = [{ before = { worker_vswitch_ids = 1 }, after = { worker_vswitch_ids = 2 } }]
  look_alikes = [{ before = { worker_vswitch_ids = 1 } }]
}

rule "alicloud-cs-kubernetes-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cs_kubernetes"
  attribute = "image_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.213.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ before = { image_id = 1 }, after = { image_id = null }, replace = ["image_id"] }]
  look_alikes = [{ before = { image_id = 1 }, after = { image_id = 2 }, replace = ["image_id"] }]
}

rule "alicloud-cs-kubernetes-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes"
  attribute = ["image_id", "install_cloud_monitor", "is_enterprise_security_group", "key_name", "master_auto_renew", "master_auto_renew_period", "master_disk_category", "master_disk_size", "master_instance_charge_type", "master_instance_types", "master_period", "master_period_unit", "master_vswitch_ids", "node_cidr_mask", "node_name_mode", "pod_cidr", "proxy_mode", "security_group_id", "service_cidr"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.213.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ before = { image_id = 1 }, after = { image_id = 2 } }]
  look_alikes = [{ before = { image_id = 1 } }]
}

rule "alicloud-cs-kubernetes-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cs_kubernetes"
  attribute = ["load_balancer_spec", "resource_group_id", "vswitch_ids"]
  when      = !surely(vercmp(provider_version, "1.242.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.242.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.242.0/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ before = { load_balancer_spec = 1 }, after = { load_balancer_spec = 2 }, replace = ["load_balancer_spec"] }]
  look_alikes = [{ before = { load_balancer_spec = 1 }, after = { load_balancer_spec = 2 } }]
}

rule "alicloud-cs-kubernetes-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes"
  attribute = ["password", "pod_vswitch_ids", "worker_disk_category", "worker_disk_size", "worker_instance_types", "worker_number"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.213.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.213.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "alicloud-cs-kubernetes-slb-internet-enabled-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes"
  attribute = "slb_internet_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.179.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.179.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ before = { slb_internet_enabled = 1 }, after = { slb_internet_enabled = 2 } }]
  look_alikes = [{ before = { slb_internet_enabled = 1 } }]
}

rule "alicloud-cs-kubernetes-not-sent" {
  kind      = "hidden-impact"
  resource  = ["alicloud_cs_kubernetes", "alicloud_cs_managed_kubernetes"]
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.99.0") >= 0 && vercmp(provider_version, "1.119.1") <= 0 && !changed("worker_number")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `worker_number`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.119.1"]

  examples    = [{ provider_version = "1.99.0", before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "alicloud-cs-kubernetes-worker-instance-charge-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes"
  attribute = ["worker_instance_charge_type", "worker_vswitch_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.179.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("worker_number")
  title     = "The change to `${attribute}` does not take effect: providers 1.179.0 to 1.289.0 send it only together with a change to `worker_number`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ before = { worker_instance_charge_type = 1 }, after = { worker_instance_charge_type = 2 } }]
  look_alikes = [{ before = { worker_instance_charge_type = 1 } }]
}

rule "alicloud-cs-kubernetes-node-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes_node_pool"
  attribute = ["cis_enabled", "cluster_id", "node_name_mode", "security_group_id", "security_group_ids", "soc_enabled"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.219.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.219.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.219.0/alicloud/resource_alicloud_cs_kubernetes_node_pool.go"]

  examples    = [{ before = { cis_enabled = 1 }, after = { cis_enabled = 2 } }]
  look_alikes = [{ before = { cis_enabled = 1 } }]
}

rule "alicloud-cs-kubernetes-node-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes_node_pool"
  attribute = "image_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.145.0") >= 0 && vercmp(provider_version, "1.173.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.173.0/alicloud/resource_alicloud_cs_kubernetes_node_pool.go"]

  examples    = [{ provider_version = "1.145.0", before = { image_type = 1 }, after = { image_type = 2 } }]
  look_alikes = [{ before = { image_type = 1 }, after = { image_type = 2 } }]
}

rule "alicloud-cs-kubernetes-node-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cs_kubernetes_node_pool"
  attribute = ["instance_charge_type", "resource_group_id", "runtime_name", "runtime_version"]
  when      = !surely(vercmp(provider_version, "1.219.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.219.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.219.0/alicloud/resource_alicloud_cs_kubernetes_node_pool.go"]

  examples    = [{ before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 }, replace = ["instance_charge_type"] }]
  look_alikes = [{ before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 } }]
}

rule "alicloud-cs-kubernetes-node-pool-internet-charge-type-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_kubernetes_node_pool"
  attribute = ["internet_charge_type", "unschedulable"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.179.0") >= 0 && vercmp(provider_version, "1.217.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_cs_kubernetes_node_pool.go"]

  examples    = [{ provider_version = "1.179.0", before = { internet_charge_type = 1 }, after = { internet_charge_type = 2 } }]
  look_alikes = [{ before = { internet_charge_type = 1 }, after = { internet_charge_type = 2 } }]
}

fact "alicloud-cs-kubernetes-node-pool-set-later" {
  resource  = "alicloud_cs_kubernetes_node_pool"
  attribute = "security_group_ids"
  unordered = true
  why       = "The order has no meaning: provider 1.252.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.252.0/alicloud/resource_alicloud_cs_kubernetes_node_pool.go"]
}

rule "alicloud-cs-managed-kubernetes-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_managed_kubernetes"
  attribute = "cluster_spec"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.103.0") >= 0 && vercmp(provider_version, "1.119.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.119.1/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ provider_version = "1.103.0", before = { cluster_spec = 1 }, after = { cluster_spec = 2 } }]
  look_alikes = [{ before = { cluster_spec = 1 }, after = { cluster_spec = 2 } }]
}

rule "alicloud-cs-managed-kubernetes-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cs_managed_kubernetes"
  attribute = ["control_plane_log_components", "control_plane_log_project", "control_plane_log_ttl", "custom_san", "encryption_provider_key", "load_balancer_spec", "resource_group_id", "security_group_id", "timezone", "vswitch_ids", "worker_vswitch_ids"]
  when      = !surely(vercmp(provider_version, "1.277.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.277.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.277.0/alicloud/resource_alicloud_cs_managed_kubernetes.go"]

  examples    = [{ before = { control_plane_log_components = 1 }, after = { control_plane_log_components = 2 }, replace = ["control_plane_log_components"] }]
  look_alikes = [{ before = { control_plane_log_components = 1 }, after = { control_plane_log_components = 2 } }]
}

rule "alicloud-cs-managed-kubernetes-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_managed_kubernetes"
  attribute = ["node_cidr_mask", "pod_cidr", "proxy_mode", "service_cidr"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.213.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_cs_managed_kubernetes.go"]

  examples    = [{ before = { node_cidr_mask = 1 }, after = { node_cidr_mask = 2 } }]
  look_alikes = [{ before = { node_cidr_mask = 1 } }]
}

rule "alicloud-cs-managed-kubernetes-security-group-id-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_managed_kubernetes"
  attribute = "security_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.88.0") >= 0 && vercmp(provider_version, "1.211.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.2/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ provider_version = "1.88.0", before = { security_group_id = 1 }, after = { security_group_id = 2 } }]
  look_alikes = [{ before = { security_group_id = 1 }, after = { security_group_id = 2 } }]
}

rule "alicloud-cs-managed-kubernetes-worker-vswitch-ids-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_managed_kubernetes"
  attribute = "worker_vswitch_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.179.0") >= 0 && vercmp(provider_version, "1.211.2") <= 0 && !changed("worker_number")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `worker_number`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.2/alicloud/resource_alicloud_cs_kubernetes.go"]

  examples    = [{ provider_version = "1.179.0", before = { worker_vswitch_ids = 1 }, after = { worker_vswitch_ids = 2 } }]
  look_alikes = [{ before = { worker_vswitch_ids = 1 }, after = { worker_vswitch_ids = 2 } }]
}

rule "alicloud-cs-serverless-kubernetes-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cs_serverless_kubernetes"
  attribute = ["client_cert", "client_key", "cluster_ca_cert", "cluster_spec", "deletion_protection", "kube_config", "load_balancer_spec", "logging_type", "name_prefix", "resource_group_id", "tags"]
  when      = !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.229.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_cs_serverless_kubernetes.go"]

  examples    = [{ before = { client_cert = 1 }, after = { client_cert = 2 }, replace = ["client_cert"] }]
  look_alikes = [{ before = { client_cert = 1 }, after = { client_cert = 2 } }]
}

rule "alicloud-cs-serverless-kubernetes-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_serverless_kubernetes"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.122.0") >= 0 && vercmp(provider_version, "1.227.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.227.1/alicloud/resource_alicloud_cs_serverless_kubernetes.go"]

  examples    = [{ provider_version = "1.122.0", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "alicloud-cs-serverless-kubernetes-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_cs_serverless_kubernetes"
  attribute = ["security_group_id", "vswitch_ids"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.229.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_cs_serverless_kubernetes.go"]

  examples    = [{ before = { security_group_id = 1 }, after = { security_group_id = 2 } }]
  look_alikes = [{ before = { security_group_id = 1 } }]
}

rule "alicloud-cs-serverless-kubernetes-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "alicloud_cs_serverless_kubernetes"
  attribute = "version"
  when      = action == "update" && known(new) && vercmp(provider_version, "1.99.0") >= 0 && vercmp(provider_version, "1.119.1") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.119.1/alicloud/resource_alicloud_cs_serverless_kubernetes.go"]

  examples    = [{ provider_version = "1.99.0", before = { version = 1 }, after = { version = 2 } }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "alicloud-cs-serverless-kubernetes-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_cs_serverless_kubernetes"
  attribute = "vswitch_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.162.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.162.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.162.0/alicloud/resource_alicloud_cs_serverless_kubernetes.go"]

  examples    = [{ before = { vswitch_id = 1 }, after = { vswitch_id = null }, replace = ["vswitch_id"] }]
  look_alikes = [{ before = { vswitch_id = 1 }, after = { vswitch_id = 2 }, replace = ["vswitch_id"] }]
}

rule "alicloud-datahub-topic-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_datahub_topic"
  attribute = ["record_type", "shard_count"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.55.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.55.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.55.2/alicloud/resource_alicloud_datahub_topic.go"]

  examples    = [{ before = { record_type = 1 }, after = { record_type = 2 } }]
  look_alikes = [{ before = { record_type = 1 } }]
}

rule "alicloud-db-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_instance"
  attribute = ["acl", "ca_type", "client_ca_cert", "client_cert_revocation_list", "replication_acl", "server_cert", "server_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.124.4") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("force_encryption") && !changed("ssl_action") && !changed("ssl_connection_string")
  title     = "The change to `${attribute}` does not take effect: providers 1.124.4 to 1.289.0 send it only together with a change to `force_encryption` or `ssl_action` or `ssl_connection_string`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ before = { acl = 1 }, after = { acl = 2 } }]
  look_alikes = [{ before = { acl = 1 } }]
}

rule "alicloud-db-instance-category-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_instance"
  attribute = "category"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.187.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("serverless_config")
  title     = "The change to `${attribute}` does not take effect: providers 1.187.0 to 1.289.0 send it only together with a change to `serverless_config`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ before = { category = 1 }, after = { category = 2 } }]
  look_alikes = [{ before = { category = 1 } }]
}

rule "alicloud-db-instance-db-param-group-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_instance"
  attribute = "db_param_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.223.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.223.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ before = { db_param_group_id = 1 }, after = { db_param_group_id = 2 } }]
  look_alikes = [{ before = { db_param_group_id = 1 } }]
}

rule "alicloud-db-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_instance"
  attribute = "db_time_zone"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.214.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.214.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.214.1/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ before = { db_time_zone = 1 }, after = { db_time_zone = 2 } }]
  look_alikes = [{ before = { db_time_zone = 1 } }]
}

rule "alicloud-db-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_db_instance"
  attribute = ["engine_version", "instance_charge_type", "resource_group_id", "role_arn", "tde_status"]
  when      = !surely(vercmp(provider_version, "1.267.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.267.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.267.0/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "alicloud-db-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_instance"
  attribute = "target_minor_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.129.0") >= 0 && vercmp(provider_version, "1.197.0") <= 0 && !changed("upgrade_db_instance_kernel_version")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `upgrade_db_instance_kernel_version`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.197.0/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ provider_version = "1.129.0", before = { target_minor_version = 1 }, after = { target_minor_version = 2 } }]
  look_alikes = [{ before = { target_minor_version = 1 }, after = { target_minor_version = 2 } }]
}

rule "alicloud-db-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_db_instance"
  attribute = ["zone_id_slave_a", "zone_id_slave_b"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.202.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.202.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.202.0/alicloud/resource_alicloud_db_instance.go"]

  examples    = [{ before = { zone_id_slave_a = 1 }, after = { zone_id_slave_a = null }, replace = ["zone_id_slave_a"] }]
  look_alikes = [{ before = { zone_id_slave_a = 1 }, after = { zone_id_slave_a = 2 }, replace = ["zone_id_slave_a"] }]
}

rule "alicloud-db-read-write-splitting-connection-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_read_write_splitting_connection"
  attribute = "port"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.45.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.45.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_db_read_write_splitting_connection.go"]

  examples    = [{ before = { port = 1 }, after = { port = 2 } }]
  look_alikes = [{ before = { port = 1 } }]
}

rule "alicloud-db-readonly-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_readonly_instance"
  attribute = "master_db_instance_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.211.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.211.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.2/alicloud/resource_alicloud_db_readonly_instance.go"]

  examples    = [{ before = { master_db_instance_id = 1 }, after = { master_db_instance_id = 2 } }]
  look_alikes = [{ before = { master_db_instance_id = 1 } }]
}

rule "alicloud-db-readonly-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_db_readonly_instance"
  attribute = "target_minor_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.129.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("upgrade_db_instance_kernel_version")
  title     = "The change to `${attribute}` does not take effect: providers 1.129.0 to 1.289.0 send it only together with a change to `upgrade_db_instance_kernel_version`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_db_readonly_instance.go"]

  examples    = [{ before = { target_minor_version = 1 }, after = { target_minor_version = 2 } }]
  look_alikes = [{ before = { target_minor_version = 1 } }]
}

rule "alicloud-dbfs-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_dbfs_instance"
  attribute = "performance_level"
  when      = !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.213.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_dbfs_instance.go"]

  examples    = [{ before = { performance_level = 1 }, after = { performance_level = 2 }, replace = ["performance_level"] }]
  look_alikes = [{ before = { performance_level = 1 }, after = { performance_level = 2 } }]
}

rule "alicloud-dbfs-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_dbfs_instance"
  attribute = "snapshot_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.213.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_dbfs_instance.go"]

  examples    = [{ before = { snapshot_id = 1 }, after = { snapshot_id = 2 } }]
  look_alikes = [{ before = { snapshot_id = 1 } }]
}

rule "alicloud-dbfs-snapshot-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_dbfs_snapshot"
  attribute = ["description", "snapshot_name"]
  when      = !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.236.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_dbfs_snapshot.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-dbs-backup-plan-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_dbs_backup_plan"
  attribute = "source_endpoint_oracle_sid"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.187.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.187.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dbs_backup_plan.go"]

  examples    = [{ before = { source_endpoint_oracle_sid = 1 }, after = { source_endpoint_oracle_sid = 2 } }]
  look_alikes = [{ before = { source_endpoint_oracle_sid = 1 } }]
}

rule "alicloud-ddosbgp-ip-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ddosbgp_ip"
  attribute = "member_uid"
  when      = empty(new) && !surely(vercmp(provider_version, "1.231.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.231.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.231.0/alicloud/resource_alicloud_ddosbgp_ip.go"]

  examples    = [{ before = { member_uid = 1 }, after = { member_uid = null }, replace = ["member_uid"] }]
  look_alikes = [{ before = { member_uid = 1 }, after = { member_uid = 2 }, replace = ["member_uid"] }]
}

fact "alicloud-ddoscoo-domain-resource-set-later" {
  resource  = "alicloud_ddoscoo_domain_resource"
  attribute = ["instance_ids", "real_servers"]
  unordered = true
  why       = "The order has no meaning: provider 1.231.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.231.0/alicloud/resource_alicloud_ddoscoo_domain_resource.go"]
}

rule "alicloud-ddoscoo-domain-resource-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ddoscoo_domain_resource"
  attribute = "rs_type"
  when      = !surely(vercmp(provider_version, "1.207.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.207.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.207.0/alicloud/resource_alicloud_ddoscoo_domain_resource.go"]

  examples    = [{ before = { rs_type = 1 }, after = { rs_type = 2 }, replace = ["rs_type"] }]
  look_alikes = [{ before = { rs_type = 1 }, after = { rs_type = 2 } }]
}

rule "alicloud-ddoscoo-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ddoscoo_instance"
  attribute = ["function_version", "normal_bandwidth", "normal_qps", "product_plan"]
  when      = !surely(vercmp(provider_version, "1.248.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.248.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.248.0/alicloud/resource_alicloud_ddoscoo_instance.go"]

  examples    = [{ before = { function_version = 1 }, after = { function_version = 2 }, replace = ["function_version"] }]
  look_alikes = [{ before = { function_version = 1 }, after = { function_version = 2 } }]
}

rule "alicloud-dfs-file-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_dfs_file_system"
  attribute = "provisioned_throughput_in_mi_bps"
  when      = !surely(vercmp(provider_version, "1.219.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.219.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.219.0/alicloud/resource_alicloud_dfs_file_system.go"]

  examples    = [{ before = { provisioned_throughput_in_mi_bps = 1 }, after = { provisioned_throughput_in_mi_bps = 2 }, replace = ["provisioned_throughput_in_mi_bps"] }]
  look_alikes = [{ before = { provisioned_throughput_in_mi_bps = 1 }, after = { provisioned_throughput_in_mi_bps = 2 } }]
}

rule "alicloud-disk-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_disk"
  attribute = ["category", "resource_group_id"]
  when      = !surely(vercmp(provider_version, "1.122.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.122.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.122.0/alicloud/resource_alicloud_ecs_disk.go"]

  examples    = [{ before = { category = 1 }, after = { category = 2 }, replace = ["category"] }]
  look_alikes = [{ before = { category = 1 }, after = { category = 2 } }]
}

rule "alicloud-disk-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_disk", "alicloud_ecs_disk"]
  attribute = ["encrypted", "kms_key_id", "snapshot_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.247.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.247.0"]

  examples    = [{ before = { encrypted = 1 }, after = { encrypted = null }, replace = ["encrypted"] }]
  look_alikes = [{ before = { encrypted = 1 }, after = { encrypted = 2 }, replace = ["encrypted"] }]
}

rule "alicloud-disk-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_disk"
  attribute = ["kms_key_id", "snapshot_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.122.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.122.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.122.0/alicloud/resource_alicloud_ecs_disk.go"]

  examples    = [{ before = { kms_key_id = 1 }, after = { kms_key_id = 2 } }]
  look_alikes = [{ before = { kms_key_id = 1 } }]
}

rule "alicloud-dms-enterprise-proxy-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_dms_enterprise_proxy"
  attribute = ["password", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.190.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.190.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dms_enterprise_proxy.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "alicloud-dms-enterprise-proxy-access-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "alicloud_dms_enterprise_proxy_access"
  attribute = "proxy_access_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.289") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.289.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dms_enterprise_proxy_access.go"]

  examples    = [{ before = { proxy_access_id = 1 }, after = { proxy_access_id = 2 } }]
  look_alikes = [{ before = { proxy_access_id = 1 } }]
}

rule "alicloud-dns-domain-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_dns_domain"
  attribute = "resource_group_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.99.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.99.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.99.0/alicloud/resource_alicloud_alidns_domain.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = null }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
}

rule "alicloud-dns-record-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_dns_record"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.45.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.45.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dns_record.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "alicloud-drds-polardbx-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_drds_polardbx_instance"
  attribute = ["cn_class", "dn_class"]
  when      = !surely(vercmp(provider_version, "1.286.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.286.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.286.0/alicloud/resource_alicloud_drds_polardbx_instance.go"]

  examples    = [{ before = { cn_class = 1 }, after = { cn_class = 2 }, replace = ["cn_class"] }]
  look_alikes = [{ before = { cn_class = 1 }, after = { cn_class = 2 } }]
}

rule "alicloud-dts-consumer-channel-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_dts_consumer_channel"
  attribute = "dts_instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.149.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.149.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dts_consumer_channel.go"]

  examples    = [{ before = { dts_instance_id = 1 }, after = { dts_instance_id = 2 } }]
  look_alikes = [{ before = { dts_instance_id = 1 } }]
}

rule "alicloud-dts-migration-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_dts_migration_instance"
  attribute = "instance_class"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.158.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.158.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dts_migration_instance.go"]

  examples    = [{ before = { instance_class = 1 }, after = { instance_class = 2 } }]
  look_alikes = [{ before = { instance_class = 1 } }]
}

rule "alicloud-dts-synchronization-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_dts_synchronization_instance"
  attribute = "instance_class"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_dts_synchronization_instance.go"]

  examples    = [{ before = { instance_class = 1 }, after = { instance_class = 2 } }]
  look_alikes = [{ before = { instance_class = 1 } }]
}

rule "alicloud-dts-synchronization-job-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_dts_synchronization_job"
  attribute = "db_list"
  when      = !surely(vercmp(provider_version, "1.173.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.173.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.173.0/alicloud/resource_alicloud_dts_synchronization_job.go"]

  examples    = [{ before = { db_list = 1 }, after = { db_list = 2 }, replace = ["db_list"] }]
  look_alikes = [{ before = { db_list = 1 }, after = { db_list = 2 } }]
}

rule "alicloud-dts-synchronization-job-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_dts_synchronization_job"
  attribute = "reserve"
  when      = empty(new) && !surely(vercmp(provider_version, "1.162.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.162.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.162.0/alicloud/resource_alicloud_dts_synchronization_job.go"]

  examples    = [{ before = { reserve = 1 }, after = { reserve = null }, replace = ["reserve"] }]
  look_alikes = [{ before = { reserve = 1 }, after = { reserve = 2 }, replace = ["reserve"] }]
}

rule "alicloud-eais-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_eais_instance"
  attribute = "instance_name"
  when      = empty(new) && !surely(vercmp(provider_version, "1.233.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.233.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_eais_instance.go"]

  examples    = [{ before = { instance_name = 1 }, after = { instance_name = null }, replace = ["instance_name"] }]
  look_alikes = [{ before = { instance_name = 1 }, after = { instance_name = 2 }, replace = ["instance_name"] }]
}

rule "alicloud-eais-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_eais_instance"
  attribute = ["security_group_id", "vswitch_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.233.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.233.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_eais_instance.go"]

  examples    = [{ before = { security_group_id = 1 }, after = { security_group_id = 2 } }]
  look_alikes = [{ before = { security_group_id = 1 } }]
}

rule "alicloud-ebs-disk-replica-pair-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ebs_disk_replica_pair"
  attribute = "payment_type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.247.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_ebs_disk_replica_pair.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = null }, replace = ["payment_type"] }]
  look_alikes = [{ before = { payment_type = 1 }, after = { payment_type = 2 }, replace = ["payment_type"] }]
}

rule "alicloud-ecd-ad-connector-directory-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecd_ad_connector_directory"
  attribute = "domain_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.179.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.179.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecd_ad_connector_directory.go"]

  examples    = [{ before = { domain_password = 1 }, after = { domain_password = 2 } }]
  look_alikes = [{ before = { domain_password = 1 } }]
}

rule "alicloud-ecd-ad-connector-office-site-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecd_ad_connector_office_site"
  attribute = ["ad_connector_office_site_name", "desktop_access_type", "dns_address", "domain_name", "domain_password", "domain_user_name", "mfa_enabled", "sub_domain_dns_address", "sub_domain_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.179.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.179.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecd_ad_connector_office_site.go"]

  examples    = [{ before = { ad_connector_office_site_name = 1 }, after = { ad_connector_office_site_name = 2 } }]
  look_alikes = [{ before = { ad_connector_office_site_name = 1 } }]
}

rule "alicloud-ecd-bundle-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecd_bundle"
  attribute = ["root_disk_performance_level", "user_disk_performance_level"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.209.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.209.1 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.209.1/alicloud/resource_alicloud_ecd_bundle.go"]

  examples    = [{ before = { root_disk_performance_level = 1 }, after = { root_disk_performance_level = null }, replace = ["root_disk_performance_level"] }]
  look_alikes = [{ before = { root_disk_performance_level = 1 }, after = { root_disk_performance_level = 2 }, replace = ["root_disk_performance_level"] }]
}

rule "alicloud-ecd-desktop-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecd_desktop"
  attribute = "bundle_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.145.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.145.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecd_desktop.go"]

  examples    = [{ before = { bundle_id = 1 }, after = { bundle_id = 2 } }]
  look_alikes = [{ before = { bundle_id = 1 } }]
}

rule "alicloud-ecd-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecd_image"
  attribute = "desktop_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.149.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.149.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecd_image.go"]

  examples    = [{ before = { desktop_id = 1 }, after = { desktop_id = 2 } }]
  look_alikes = [{ before = { desktop_id = 1 } }]
}

rule "alicloud-ecd-simple-office-site-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecd_simple_office_site"
  attribute = ["bandwidth", "enable_internet_access"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.145.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.145.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.145.0/alicloud/resource_alicloud_ecd_simple_office_site.go"]

  examples    = [{ before = { bandwidth = 1 }, after = { bandwidth = null }, replace = ["bandwidth"] }]
  look_alikes = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 }, replace = ["bandwidth"] }]
}

rule "alicloud-ecd-simple-office-site-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecd_simple_office_site"
  attribute = ["bandwidth", "enable_internet_access"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.145.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.145.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecd_simple_office_site.go"]

  examples    = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 } }]
  look_alikes = [{ before = { bandwidth = 1 } }]
}

rule "alicloud-eci-container-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_eci_container_group"
  attribute = ["containers.gpu", "containers.liveness_probe.success_threshold", "containers.name", "containers.readiness_probe.success_threshold", "containers.volume_mounts.name", "cpu", "init_containers.gpu", "init_containers.name", "init_containers.volume_mounts.name", "memory", "volumes.config_file_volume_config_file_to_paths", "volumes.name", "volumes.nfs_volume_path", "volumes.nfs_volume_read_only", "volumes.nfs_volume_server"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.215.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.215.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.215.0/alicloud/resource_alicloud_eci_container_group.go"]

  examples    = [{ before = { containers = [{ gpu = 1 }] }, after = { containers = [{ gpu = 2 }] } }]
  look_alikes = [{ before = { containers = [{ gpu = 1 }] } }]
}

rule "alicloud-eci-container-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_eci_container_group"
  attribute = ["containers.ports", "init_containers.ports", "resource_group_id"]
  when      = !surely(vercmp(provider_version, "1.215.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.215.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.215.0/alicloud/resource_alicloud_eci_container_group.go"]

  examples    = [{ before = { containers = [{ ports = 1 }] }, after = { containers = [{ ports = 2 }] }, replace = ["containers.ports"] }]
  look_alikes = [{ before = { containers = [{ ports = 1 }] }, after = { containers = [{ ports = 2 }] } }]
}

rule "alicloud-eci-container-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_eci_container_group"
  attribute = "instance_type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.217.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.217.2 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_eci_container_group.go"]

  examples    = [{ before = { instance_type = 1 }, after = { instance_type = null }, replace = ["instance_type"] }]
  look_alikes = [{ before = { instance_type = 1 }, after = { instance_type = 2 }, replace = ["instance_type"] }]
}

rule "alicloud-eci-virtual-node-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_eci_virtual_node"
  attribute = "kube_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.145.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.145.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_eci_virtual_node.go"]

  examples    = [{ before = { kube_config = 1 }, after = { kube_config = 2 } }]
  look_alikes = [{ before = { kube_config = 1 } }]
}

rule "alicloud-ecp-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecp_instance"
  attribute = ["eip_bandwidth", "payment_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.233.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.233.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_ecp_instance.go"]

  examples    = [{ before = { eip_bandwidth = 1 }, after = { eip_bandwidth = 2 } }]
  look_alikes = [{ before = { eip_bandwidth = 1 } }]
}

rule "alicloud-ecp-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecp_instance"
  attribute = "resolution"
  when      = !surely(vercmp(provider_version, "1.233.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.233.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_ecp_instance.go"]

  examples    = [{ before = { resolution = 1 }, after = { resolution = 2 }, replace = ["resolution"] }]
  look_alikes = [{ before = { resolution = 1 }, after = { resolution = 2 } }]
}

rule "alicloud-ecp-key-pair-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecp_key_pair"
  attribute = "public_key_body"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.133.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.133.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecp_key_pair.go"]

  examples    = [{ before = { public_key_body = 1 }, after = { public_key_body = 2 } }]
  look_alikes = [{ before = { public_key_body = 1 } }]
}

rule "alicloud-ecs-deployment-set-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecs_deployment_set"
  attribute = ["domain", "granularity", "strategy"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.244.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.244.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.244.0/alicloud/resource_alicloud_ecs_deployment_set.go"]

  examples    = [{ before = { domain = 1 }, after = { domain = null }, replace = ["domain"] }]
  look_alikes = [{ before = { domain = 1 }, after = { domain = 2 }, replace = ["domain"] }]
}

rule "alicloud-ecs-elasticity-assurance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecs_elasticity_assurance"
  attribute = ["instance_amount", "private_pool_options_name"]
  when      = !surely(vercmp(provider_version, "1.262.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.262.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.262.0/alicloud/resource_alicloud_ecs_elasticity_assurance.go"]

  examples    = [{ before = { instance_amount = 1 }, after = { instance_amount = 2 }, replace = ["instance_amount"] }]
  look_alikes = [{ before = { instance_amount = 1 }, after = { instance_amount = 2 } }]
}

rule "alicloud-ecs-elasticity-assurance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecs_elasticity_assurance"
  attribute = "resource_group_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.262.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.262.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.262.0/alicloud/resource_alicloud_ecs_elasticity_assurance.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = null }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
}

rule "alicloud-ecs-image-component-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecs_image_component"
  attribute = ["resource_group_id", "tags"]
  when      = !surely(vercmp(provider_version, "1.215.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.215.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.215.0/alicloud/resource_alicloud_ecs_image_component.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-ecs-launch-template-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecs_launch_template"
  attribute = ["http_endpoint", "http_put_response_hop_limit", "http_tokens"]
  when      = !surely(vercmp(provider_version, "1.260.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.260.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.260.1/alicloud/resource_alicloud_ecs_launch_template.go"]

  examples    = [{ before = { http_endpoint = 1 }, after = { http_endpoint = 2 }, replace = ["http_endpoint"] }]
  look_alikes = [{ before = { http_endpoint = 1 }, after = { http_endpoint = 2 } }]
}

rule "alicloud-ecs-launch-template-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["alicloud_ecs_launch_template", "alicloud_launch_template"]
  attribute = "period"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.227.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.227.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.227.1"]

  examples    = [{ before = { period = 1 }, after = { period = 2 } }]
  look_alikes = [{ before = { period = 1 } }]
}

fact "alicloud-ecs-network-interface-set-later" {
  resource  = ["alicloud_ecs_network_interface", "alicloud_network_interface"]
  attribute = ["security_group_ids", "security_groups"]
  unordered = true
  why       = "The order has no meaning: provider 1.250.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.250.0"]
}

rule "alicloud-ecs-network-interface-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["alicloud_ecs_network_interface_attachment", "alicloud_network_interface_attachment"]
  attribute = "trunk_network_instance_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.224.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.224.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.224.0"]

  examples    = [{ before = { trunk_network_instance_id = 1 }, after = { trunk_network_instance_id = 2 } }]
  look_alikes = [{ before = { trunk_network_instance_id = 1 } }]
}

rule "alicloud-ecs-snapshot-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_ecs_snapshot", "alicloud_snapshot"]
  attribute = "category"
  when      = empty(new) && !surely(vercmp(provider_version, "1.231.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.231.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.231.0"]

  examples    = [{ before = { category = 1 }, after = { category = null }, replace = ["category"] }]
  look_alikes = [{ before = { category = 1 }, after = { category = 2 }, replace = ["category"] }]
}

rule "alicloud-ecs-snapshot-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ecs_snapshot"
  attribute = ["resource_group_id", "retention_days"]
  when      = !surely(vercmp(provider_version, "1.240.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.240.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.240.0/alicloud/resource_alicloud_ecs_snapshot.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-ecs-snapshot-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ecs_snapshot_group"
  attribute = "resource_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.162.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.162.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ecs_snapshot_group.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
  look_alikes = [{ before = { resource_group_id = 1 } }]
}

rule "alicloud-edas-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_edas_application"
  attribute = ["build_pack_id", "health_check_url"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.85.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.85.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_edas_application.go"]

  examples    = [{ before = { build_pack_id = 1 }, after = { build_pack_id = 2 } }]
  look_alikes = [{ before = { build_pack_id = 1 } }]
}

rule "alicloud-edas-k8s-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_edas_k8s_application"
  attribute = ["application_descriotion", "namespace"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.105.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.105.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_edas_k8s_application.go"]

  examples    = [{ before = { application_descriotion = 1 }, after = { application_descriotion = 2 } }]
  look_alikes = [{ before = { application_descriotion = 1 } }]
}

rule "alicloud-edas-k8s-application-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_edas_k8s_application"
  attribute = ["application_name", "internet_slb_id", "internet_slb_port", "internet_slb_protocol", "internet_target_port"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.154.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.154.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.154.0/alicloud/resource_alicloud_edas_k8s_application.go"]

  examples    = [{ before = { application_name = 1 }, after = { application_name = 2 } }]
  look_alikes = [{ before = { application_name = 1 } }]
}

rule "alicloud-eflo-hyper-node-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_eflo_hyper_node"
  attribute = ["hostname", "vpc_id", "vswitch_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.267.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("cluster_id") && !changed("node_group_id")
  title     = "The change to `${attribute}` does not take effect: providers 1.267.0 to 1.289.0 send it only together with a change to `cluster_id` or `node_group_id`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_eflo_hyper_node.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
  look_alikes = [{ before = { hostname = 1 } }]
}

rule "alicloud-eflo-node-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_eflo_node"
  attribute = "computing_server"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.262.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.262.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_eflo_node.go"]

  examples    = [{ before = { computing_server = 1 }, after = { computing_server = 2 } }]
  look_alikes = [{ before = { computing_server = 1 } }]
}

rule "alicloud-eflo-node-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_eflo_node"
  attribute = "data_disk"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.267.0") >= 0 && vercmp(provider_version, "1.273.0") <= 0 && !changed("cluster_id") && !changed("node_group_id") && !changed("status")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `cluster_id` or `node_group_id` or `status`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.273.0/alicloud/resource_alicloud_eflo_node.go"]

  examples    = [{ provider_version = "1.267.0", before = { data_disk = 1 }, after = { data_disk = 2 } }]
  look_alikes = [{ before = { data_disk = 1 }, after = { data_disk = 2 } }]
}

rule "alicloud-eflo-node-hostname-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_eflo_node"
  attribute = ["hostname", "user_data", "vpc_id", "vswitch_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.267.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("cluster_id") && !changed("node_group_id") && !changed("status")
  title     = "The change to `${attribute}` does not take effect: providers 1.267.0 to 1.289.0 send it only together with a change to `cluster_id` or `node_group_id` or `status`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_eflo_node.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = 2 } }]
  look_alikes = [{ before = { hostname = 1 } }]
}

rule "alicloud-eflo-node-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_eflo_node"
  attribute = ["hpn_zone", "zone"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.262.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.262.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.262.0/alicloud/resource_alicloud_eflo_node.go"]

  examples    = [{ before = { hpn_zone = 1 }, after = { hpn_zone = 2 } }]
  look_alikes = [{ before = { hpn_zone = 1 } }]
}

rule "alicloud-eflo-node-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_eflo_node_group"
  attribute = "image_id"
  when      = !surely(vercmp(provider_version, "1.252.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.252.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.252.0/alicloud/resource_alicloud_eflo_node_group.go"]

  examples    = [{ before = { image_id = 1 }, after = { image_id = 2 }, replace = ["image_id"] }]
  look_alikes = [{ before = { image_id = 1 }, after = { image_id = 2 } }]
}

rule "alicloud-eflo-vpd-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_eflo_vpd"
  attribute = "resource_group_id"
  when      = !surely(vercmp(provider_version, "1.264.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.264.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.264.0/alicloud/resource_alicloud_eflo_vpd.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-eip-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["alicloud_eip", "alicloud_eip_address"]
  attribute = ["allocation_id", "high_definition_monitor_log_status", "netmode"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.225.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.225.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.225.1"]

  examples    = [{ before = { allocation_id = 1 }, after = { allocation_id = 2 } }]
  look_alikes = [{ before = { allocation_id = 1 } }]
}

rule "alicloud-eip-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_eip_association"
  attribute = "mode"
  when      = !surely(vercmp(provider_version, "1.225.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.225.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.225.1/alicloud/resource_alicloud_eip_association.go"]

  examples    = [{ before = { mode = 1 }, after = { mode = 2 }, replace = ["mode"] }]
  look_alikes = [{ before = { mode = 1 }, after = { mode = 2 } }]
}

rule "alicloud-eip-segment-address-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_eip_segment_address"
  attribute = "eip_mask"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.207.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.207.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_eip_segment_address.go"]

  examples    = [{ before = { eip_mask = 1 }, after = { eip_mask = 2 } }]
  look_alikes = [{ before = { eip_mask = 1 } }]
}

rule "alicloud-elasticsearch-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_elasticsearch_instance"
  attribute = ["data_node_disk_type", "version", "zone_count"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.229.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_elasticsearch_instance.go"]

  examples    = [{ before = { data_node_disk_type = 1 }, after = { data_node_disk_type = 2 } }]
  look_alikes = [{ before = { data_node_disk_type = 1 } }]
}

rule "alicloud-elasticsearch-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_elasticsearch_instance"
  attribute = "instance_charge_type"
  when      = !surely(vercmp(provider_version, "1.70.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.70.2 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.70.2/alicloud/resource_alicloud_elasticsearch_instance.go"]

  examples    = [{ before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 }, replace = ["instance_charge_type"] }]
  look_alikes = [{ before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 } }]
}

rule "alicloud-elasticsearch-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_elasticsearch_instance"
  attribute = "warm_node_disk_encrypted"
  when      = empty(new) && !surely(vercmp(provider_version, "1.267.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.267.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.267.0/alicloud/resource_alicloud_elasticsearch_instance.go"]

  examples    = [{ before = { warm_node_disk_encrypted = 1 }, after = { warm_node_disk_encrypted = null }, replace = ["warm_node_disk_encrypted"] }]
  look_alikes = [{ before = { warm_node_disk_encrypted = 1 }, after = { warm_node_disk_encrypted = 2 }, replace = ["warm_node_disk_encrypted"] }]
}

rule "alicloud-elasticsearch-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_elasticsearch_instance"
  attribute = "warm_node_disk_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.229.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.229.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_elasticsearch_instance.go"]

  examples    = [{ before = { warm_node_disk_type = 1 }, after = { warm_node_disk_type = 2 } }]
  look_alikes = [{ before = { warm_node_disk_type = 1 } }]
}

rule "alicloud-emrv2-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_emrv2_cluster"
  attribute = ["node_groups.additional_security_group_ids", "node_groups.deployment_set_strategy", "node_groups.instance_types", "node_groups.vswitch_ids", "node_groups.with_public_ip", "payment_type"]
  when      = !surely(vercmp(provider_version, "1.236.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.236.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_emrv2_cluster.go"]

  examples    = [{ before = { node_groups = [{ additional_security_group_ids = 1 }] }, after = { node_groups = [{ additional_security_group_ids = 2 }] }, replace = ["node_groups.additional_security_group_ids"] }]
  look_alikes = [{ before = { node_groups = [{ additional_security_group_ids = 1 }] }, after = { node_groups = [{ additional_security_group_ids = 2 }] } }]
}

rule "alicloud-emrv2-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_emrv2_cluster"
  attribute = ["resource_group_id", "security_mode"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.199.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.199.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_emrv2_cluster.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
  look_alikes = [{ before = { resource_group_id = 1 } }]
}

rule "alicloud-ens-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ens_instance"
  attribute = ["data_disk", "ens_region_id", "system_disk.size"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.217.2") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.217.2 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_ens_instance.go"]

  examples    = [{ before = { data_disk = 1 }, after = { data_disk = null }, replace = ["data_disk"] }]
  look_alikes = [{ before = { data_disk = 1 }, after = { data_disk = 2 }, replace = ["data_disk"] }]
}

rule "alicloud-ens-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ens_instance"
  attribute = ["host_name", "instance_name", "instance_type", "payment_type"]
  when      = !surely(vercmp(provider_version, "1.231.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.231.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.231.0/alicloud/resource_alicloud_ens_instance.go"]

  examples    = [{ before = { host_name = 1 }, after = { host_name = 2 }, replace = ["host_name"] }]
  look_alikes = [{ before = { host_name = 1 }, after = { host_name = 2 } }]
}

rule "alicloud-ens-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ens_instance"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.208.1") >= 0 && vercmp(provider_version, "1.215.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.215.0/alicloud/resource_alicloud_ens_instance.go"]

  examples    = [{ provider_version = "1.208.1", before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 }, after = { password = 2 } }]
}

rule "alicloud-ens-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ens_instance"
  attribute = "schedule_area_level"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.208.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.208.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ens_instance.go"]

  examples    = [{ before = { schedule_area_level = 1 }, after = { schedule_area_level = 2 } }]
  look_alikes = [{ before = { schedule_area_level = 1 } }]
}

rule "alicloud-ens-instance-tags-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ens_instance"
  attribute = "tags"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.231.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.231.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ens_instance.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 } }]
  look_alikes = [{ before = { tags = 1 } }]
}

rule "alicloud-esa-client-certificate-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_esa_client_certificate"
  attribute = "validity_days"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.244.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.244.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_esa_client_certificate.go"]

  examples    = [{ before = { validity_days = 1 }, after = { validity_days = 2 } }]
  look_alikes = [{ before = { validity_days = 1 } }]
}

rule "alicloud-esa-routine-route-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_esa_routine_route", "alicloud_esa_video_processing"]
  attribute = "sequence"
  when      = !surely(vercmp(provider_version, "1.267.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.267.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.267.0"]

  examples    = [{ before = { sequence = 1 }, after = { sequence = 2 }, replace = ["sequence"] }]
  look_alikes = [{ before = { sequence = 1 }, after = { sequence = 2 } }]
}

rule "alicloud-esa-site-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_esa_site"
  attribute = "resource_group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.244.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.244.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.244.0/alicloud/resource_alicloud_esa_site.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
  look_alikes = [{ before = { resource_group_id = 1 } }]
}

rule "alicloud-esa-waf-ruleset-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_esa_waf_ruleset"
  attribute = "name"
  when      = empty(new) && !surely(vercmp(provider_version, "1.262.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.262.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.262.0/alicloud/resource_alicloud_esa_waf_ruleset.go"]

  examples    = [{ before = { name = 1 }, after = { name = null }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
}

rule "alicloud-ess-alarm-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_alarm"
  attribute = ["cloud_monitor_group_id", "comparison_operator", "dimensions", "evaluation_count", "metric_name", "period", "statistics", "threshold"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.45.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.45.0/alicloud/resource_alicloud_ess_alarm.go"]

  examples    = [{ provider_version = "1.45.0", before = { cloud_monitor_group_id = 1 }, after = { cloud_monitor_group_id = 2 } }]
  look_alikes = [{ before = { cloud_monitor_group_id = 1 }, after = { cloud_monitor_group_id = 2 } }]
}

rule "alicloud-ess-alarm-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_alarm"
  attribute = ["metric_type", "scaling_group_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.57.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.57.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.57.0/alicloud/resource_alicloud_ess_alarm.go"]

  examples    = [{ before = { metric_type = 1 }, after = { metric_type = 2 } }]
  look_alikes = [{ before = { metric_type = 1 } }]
}

rule "alicloud-ess-alarm-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ess_alarm"
  attribute = "period"
  when      = !surely(vercmp(provider_version, "1.225.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.225.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.225.1/alicloud/resource_alicloud_ess_alarm.go"]

  examples    = [{ before = { period = 1 }, after = { period = 2 }, replace = ["period"] }]
  look_alikes = [{ before = { period = 1 }, after = { period = 2 } }]
}

rule "alicloud-ess-instance-refresh-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_instance_refresh"
  attribute = ["checkpoints.percentage", "desired_configuration_containers.environment_vars.field_ref_field_path", "desired_configuration_containers.environment_vars.key", "desired_configuration_containers.environment_vars.value", "desired_configuration_launch_template_overrides.instance_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.262.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.262.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ess_instance_refresh.go"]

  examples    = [{ before = { checkpoints = [{ percentage = 1 }] }, after = { checkpoints = [{ percentage = 2 }] } }]
  look_alikes = [{ before = { checkpoints = [{ percentage = 1 }] } }]
}

rule "alicloud-ess-scaling-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ess_scaling_configuration"
  attribute = "internet_max_bandwidth_in"
  when      = !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.236.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_ess_scaling_configuration.go"]

  examples    = [{ before = { internet_max_bandwidth_in = 1 }, after = { internet_max_bandwidth_in = 2 }, replace = ["internet_max_bandwidth_in"] }]
  look_alikes = [{ before = { internet_max_bandwidth_in = 1 }, after = { internet_max_bandwidth_in = 2 } }]
}

rule "alicloud-ess-scaling-configuration-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_scaling_configuration"
  attribute = "internet_max_bandwidth_in"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.231.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.231.0/alicloud/resource_alicloud_ess_scaling_configuration.go"]

  examples    = [{ provider_version = "1.45.0", before = { internet_max_bandwidth_in = 1 }, after = { internet_max_bandwidth_in = 2 } }]
  look_alikes = [{ before = { internet_max_bandwidth_in = 1 }, after = { internet_max_bandwidth_in = 2 } }]
}

rule "alicloud-ess-scaling-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ess_scaling_group"
  attribute = ["db_instance_ids", "loadbalancer_ids", "vswitch_ids"]
  when      = !surely(vercmp(provider_version, "1.49.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.49.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.49.0/alicloud/resource_alicloud_ess_scalinggroup.go"]

  examples    = [{ before = { db_instance_ids = 1 }, after = { db_instance_ids = 2 }, replace = ["db_instance_ids"] }]
  look_alikes = [{ before = { db_instance_ids = 1 }, after = { db_instance_ids = 2 } }]
}

rule "alicloud-ess-scaling-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_scaling_group"
  attribute = "group_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.213.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_ess_scaling_group.go"]

  examples    = [{ before = { group_type = 1 }, after = { group_type = 2 } }]
  look_alikes = [{ before = { group_type = 1 } }]
}

rule "alicloud-ess-scaling-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_scaling_group"
  attribute = "launch_template_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.141.0") >= 0 && vercmp(provider_version, "1.158.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.158.0/alicloud/resource_alicloud_ess_scalinggroup.go"]

  examples    = [{ provider_version = "1.141.0", before = { launch_template_id = 1 }, after = { launch_template_id = 2 } }]
  look_alikes = [{ before = { launch_template_id = 1 }, after = { launch_template_id = 2 } }]
}

rule "alicloud-ess-scaling-rule-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_scaling_rule"
  attribute = "alarm_dimension.dimension_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.215.0") >= 0 && vercmp(provider_version, "1.233.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_ess_scaling_rule.go"]

  examples    = [{ provider_version = "1.215.0", before = { alarm_dimension = [{ dimension_key = 1 }] }, after = { alarm_dimension = [{ dimension_key = 2 }] } }]
  look_alikes = [{ before = { alarm_dimension = [{ dimension_key = 1 }] }, after = { alarm_dimension = [{ dimension_key = 2 }] } }]
}

rule "alicloud-ess-scaling-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_ess_scaling_rule"
  attribute = "scaling_group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.59.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.59.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.59.0/alicloud/resource_alicloud_ess_scalingrule.go"]

  examples    = [{ before = { scaling_group_id = 1 }, after = { scaling_group_id = 2 } }]
  look_alikes = [{ before = { scaling_group_id = 1 } }]
}

rule "alicloud-express-connect-physical-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_express_connect_physical_connection"
  attribute = ["port_type", "redundant_physical_connection_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.231.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.231.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.231.0/alicloud/resource_alicloud_express_connect_physical_connection.go"]

  examples    = [{ before = { port_type = 1 }, after = { port_type = 2 } }]
  look_alikes = [{ before = { port_type = 1 } }]
}

rule "alicloud-express-connect-router-interface-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_express_connect_router_interface"
  attribute = ["opposite_interface_owner_id", "opposite_router_id", "opposite_router_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.264.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.264.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.264.0/alicloud/resource_alicloud_express_connect_router_interface.go"]

  examples    = [{ before = { opposite_interface_owner_id = 1 }, after = { opposite_interface_owner_id = 2 } }]
  look_alikes = [{ before = { opposite_interface_owner_id = 1 } }]
}

rule "alicloud-express-connect-router-interface-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_express_connect_router_interface"
  attribute = "payment_type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.264.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.264.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.264.0/alicloud/resource_alicloud_express_connect_router_interface.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = null }, replace = ["payment_type"] }]
  look_alikes = [{ before = { payment_type = 1 }, after = { payment_type = 2 }, replace = ["payment_type"] }]
}

rule "alicloud-express-connect-router-vbr-child-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_express_connect_router_vbr_child_instance"
  attribute = "child_instance_owner_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.236.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_express_connect_router_vbr_child_instance.go"]

  examples    = [{ before = { child_instance_owner_id = 1 }, after = { child_instance_owner_id = null }, replace = ["child_instance_owner_id"] }]
  look_alikes = [{ before = { child_instance_owner_id = 1 }, after = { child_instance_owner_id = 2 }, replace = ["child_instance_owner_id"] }]
}

rule "alicloud-fcv3-trigger-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_fcv3_trigger"
  attribute = "source_arn"
  when      = empty(new) && !surely(vercmp(provider_version, "1.240.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.240.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.240.0/alicloud/resource_alicloud_fcv3_trigger.go"]

  examples    = [{ before = { source_arn = 1 }, after = { source_arn = null }, replace = ["source_arn"] }]
  look_alikes = [{ before = { source_arn = 1 }, after = { source_arn = 2 }, replace = ["source_arn"] }]
}

rule "alicloud-ga-additional-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ga_additional_certificate"
  attribute = "certificate_id"
  when      = !surely(vercmp(provider_version, "1.209.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.209.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.209.1/alicloud/resource_alicloud_ga_additional_certificate.go"]

  examples    = [{ before = { certificate_id = 1 }, after = { certificate_id = 2 }, replace = ["certificate_id"] }]
  look_alikes = [{ before = { certificate_id = 1 }, after = { certificate_id = 2 } }]
}

rule "alicloud-ga-bandwidth-package-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ga_bandwidth_package"
  attribute = "bandwidth"
  when      = !surely(vercmp(provider_version, "1.119.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.119.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.119.1/alicloud/resource_alicloud_ga_bandwidth_package.go"]

  examples    = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 }, replace = ["bandwidth"] }]
  look_alikes = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 } }]
}

rule "alicloud-ga-bandwidth-package-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ga_bandwidth_package_attachment"
  attribute = "bandwidth_package_id"
  when      = !surely(vercmp(provider_version, "1.193.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.193.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.193.0/alicloud/resource_alicloud_ga_bandwidth_package_attachment.go"]

  examples    = [{ before = { bandwidth_package_id = 1 }, after = { bandwidth_package_id = 2 }, replace = ["bandwidth_package_id"] }]
  look_alikes = [{ before = { bandwidth_package_id = 1 }, after = { bandwidth_package_id = 2 } }]
}

rule "alicloud-ga-endpoint-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_ga_endpoint_group"
  attribute = "accelerator_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.190.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.190.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.190.0/alicloud/resource_alicloud_ga_endpoint_group.go"]

  examples    = [{ before = { accelerator_id = 1 }, after = { accelerator_id = 2 } }]
  look_alikes = [{ before = { accelerator_id = 1 } }]
}

rule "alicloud-ga-ip-set-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["alicloud_ga_ip_set", "alicloud_ga_listener"]
  attribute = "accelerator_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.207.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.207.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.207.0"]

  examples    = [{ before = { accelerator_id = 1 }, after = { accelerator_id = 2 } }]
  look_alikes = [{ before = { accelerator_id = 1 } }]
}

rule "alicloud-gpdb-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_gpdb_account"
  attribute = "account_description"
  when      = !surely(vercmp(provider_version, "1.231.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.231.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.231.0/alicloud/resource_alicloud_gpdb_account.go"]

  examples    = [{ before = { account_description = 1 }, after = { account_description = 2 }, replace = ["account_description"] }]
  look_alikes = [{ before = { account_description = 1 }, after = { account_description = 2 } }]
}

rule "alicloud-gpdb-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_gpdb_instance"
  attribute = "payment_type"
  when      = !surely(vercmp(provider_version, "1.289.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.289.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_gpdb_instance.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 }, replace = ["payment_type"] }]
  look_alikes = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
}

rule "alicloud-gpdb-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_gpdb_instance"
  attribute = "security_ip_list"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.187.0") >= 0 && vercmp(provider_version, "1.204.0") <= 0 && !changed("ip_whitelist")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `ip_whitelist`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.204.0/alicloud/resource_alicloud_gpdb_instance.go"]

  examples    = [{ provider_version = "1.187.0", before = { security_ip_list = 1 }, after = { security_ip_list = 2 } }]
  look_alikes = [{ before = { security_ip_list = 1 }, after = { security_ip_list = 2 } }]
}

rule "alicloud-gpdb-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_gpdb_instance"
  attribute = "seg_storage_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.236.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_gpdb_instance.go"]

  examples    = [{ before = { seg_storage_type = 1 }, after = { seg_storage_type = 2 } }]
  look_alikes = [{ before = { seg_storage_type = 1 } }]
}

rule "alicloud-hbase-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_hbase_instance"
  attribute = ["cold_storage_size", "core_disk_size", "core_instance_quantity", "core_instance_type", "duration", "master_instance_type", "pay_type"]
  when      = !surely(vercmp(provider_version, "1.111.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.111.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.111.0/alicloud/resource_alicloud_hbase_instance.go"]

  examples    = [{ before = { cold_storage_size = 1 }, after = { cold_storage_size = 2 }, replace = ["cold_storage_size"] }]
  look_alikes = [{ before = { cold_storage_size = 1 }, after = { cold_storage_size = 2 } }]
}

fact "alicloud-hbase-instance-set-later" {
  resource  = "alicloud_hbase_instance"
  attribute = "security_groups"
  unordered = true
  why       = "The order has no meaning: provider 1.129.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.129.0/alicloud/resource_alicloud_hbase_instance.go"]
}

rule "alicloud-hbr-ots-backup-plan-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_hbr_ots_backup_plan"
  attribute = ["instance_name", "vault_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.169.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.169.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.169.0/alicloud/resource_alicloud_hbr_ots_backup_plan.go"]

  examples    = [{ before = { instance_name = 1 }, after = { instance_name = 2 } }]
  look_alikes = [{ before = { instance_name = 1 } }]
}

rule "alicloud-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_image"
  attribute = "snapshot_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.227.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.227.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_image.go"]

  examples    = [{ before = { snapshot_id = 1 }, after = { snapshot_id = 2 } }]
  look_alikes = [{ before = { snapshot_id = 1 } }]
}

rule "alicloud-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_instance"
  attribute = ["ipv6_addresses", "key_name", "resource_group_id", "role_name", "system_disk_auto_snapshot_policy_id", "user_data"]
  when      = !surely(vercmp(provider_version, "1.277.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.277.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.277.0/alicloud/resource_alicloud_instance.go"]

  examples    = [{ before = { ipv6_addresses = 1 }, after = { ipv6_addresses = 2 }, replace = ["ipv6_addresses"] }]
  look_alikes = [{ before = { ipv6_addresses = 1 }, after = { ipv6_addresses = 2 } }]
}

rule "alicloud-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_instance"
  attribute = ["network_card_index", "queue_pair_number", "security_enhancement_strategy", "spot_price_limit", "system_disk_encrypted", "system_disk_kms_key_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.286.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.286.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.286.0/alicloud/resource_alicloud_instance.go"]

  examples    = [{ before = { network_card_index = 1 }, after = { network_card_index = null }, replace = ["network_card_index"] }]
  look_alikes = [{ before = { network_card_index = 1 }, after = { network_card_index = 2 }, replace = ["network_card_index"] }]
}

rule "alicloud-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_instance"
  attribute = "spot_duration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.190.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.190.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_instance.go"]

  examples    = [{ before = { spot_duration = 1 }, after = { spot_duration = 2 } }]
  look_alikes = [{ before = { spot_duration = 1 } }]
}

rule "alicloud-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_instance"
  attribute = "system_disk_performance_level"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.111.0") >= 0 && vercmp(provider_version, "1.244.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.244.0/alicloud/resource_alicloud_instance.go"]

  examples    = [{ provider_version = "1.111.0", before = { system_disk_performance_level = 1 }, after = { system_disk_performance_level = 2 } }]
  look_alikes = [{ before = { system_disk_performance_level = 1 }, after = { system_disk_performance_level = 2 } }]
}

rule "alicloud-kms-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_kms_instance"
  attribute = "payment_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.236.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_kms_instance.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
  look_alikes = [{ before = { payment_type = 1 } }]
}

fact "alicloud-kms-instance-set-later" {
  resource  = "alicloud_kms_instance"
  attribute = ["vswitch_ids", "zone_ids"]
  unordered = true
  why       = "The order has no meaning: provider 1.242.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.242.0/alicloud/resource_alicloud_kms_instance.go"]
}

rule "alicloud-kms-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_kms_key"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.85.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.85.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.85.0/alicloud/resource_alicloud_kms_key.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-kms-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_kms_key"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.49.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.49.0/alicloud/resource_alicloud_kms_key.go"]

  examples    = [{ provider_version = "1.45.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-kms-key-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_kms_key"
  attribute = ["dkms_instance_id", "key_spec"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.236.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_kms_key.go"]

  examples    = [{ before = { dkms_instance_id = 1 }, after = { dkms_instance_id = null }, replace = ["dkms_instance_id"] }]
  look_alikes = [{ before = { dkms_instance_id = 1 }, after = { dkms_instance_id = 2 }, replace = ["dkms_instance_id"] }]
}

rule "alicloud-kvstore-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_kvstore_instance"
  attribute = ["availability_zone", "engine_version", "resource_group_id", "shard_count", "vswitch_id"]
  when      = !surely(vercmp(provider_version, "1.217.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.217.2 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_kvstore_instance.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 }, replace = ["availability_zone"] }]
  look_alikes = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
}

rule "alicloud-kvstore-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_kvstore_instance"
  attribute = ["backup_id", "private_ip"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.103.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.103.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.103.0/alicloud/resource_alicloud_kvstore_instance.go"]

  examples    = [{ before = { backup_id = 1 }, after = { backup_id = 2 } }]
  look_alikes = [{ before = { backup_id = 1 } }]
}

rule "alicloud-kvstore-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_kvstore_instance"
  attribute = "instance_charge_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.103.0") >= 0 && vercmp(provider_version, "1.227.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.227.1/alicloud/resource_alicloud_kvstore_instance.go"]

  examples    = [{ provider_version = "1.103.0", before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 } }]
  look_alikes = [{ before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 } }]
}

rule "alicloud-launch-template-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_launch_template"
  attribute = ["auto_release_time", "description", "host_name", "http_endpoint", "http_put_response_hop_limit", "http_tokens", "image_id", "image_owner_alias", "instance_charge_type", "instance_name", "instance_type", "internet_charge_type", "internet_max_bandwidth_in", "internet_max_bandwidth_out", "io_optimized", "key_pair_name", "network_type", "ram_role_name", "resource_group_id", "security_enhancement_strategy", "security_group_id", "spot_price_limit", "spot_strategy", "system_disk_category", "system_disk_description", "system_disk_name", "system_disk_size", "tags", "userdata", "vpc_id", "vswitch_id", "zone_id"]
  when      = !surely(vercmp(provider_version, "1.260.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.260.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.260.1/alicloud/resource_alicloud_ecs_launch_template.go"]

  examples    = [{ before = { auto_release_time = 1 }, after = { auto_release_time = 2 }, replace = ["auto_release_time"] }]
  look_alikes = [{ before = { auto_release_time = 1 }, after = { auto_release_time = 2 } }]
}

fact "alicloud-launch-template-set-later" {
  resource  = "alicloud_launch_template"
  attribute = "data_disks"
  unordered = true
  why       = "The order has no meaning: provider 1.122.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.122.0/alicloud/resource_alicloud_ecs_launch_template.go"]
}

rule "alicloud-launch-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_launch_template"
  attribute = "name"
  when      = empty(new) && !surely(vercmp(provider_version, "1.122.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.122.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.122.0/alicloud/resource_alicloud_ecs_launch_template.go"]

  examples    = [{ before = { name = 1 }, after = { name = null }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
}

rule "alicloud-lindorm-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_lindorm_instance"
  attribute = "arch_version"
  when      = empty(new) && !surely(vercmp(provider_version, "1.208.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.208.1 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.208.1/alicloud/resource_alicloud_lindorm_instance.go"]

  examples    = [{ before = { arch_version = 1 }, after = { arch_version = null }, replace = ["arch_version"] }]
  look_alikes = [{ before = { arch_version = 1 }, after = { arch_version = 2 }, replace = ["arch_version"] }]
}

rule "alicloud-lindorm-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_lindorm_instance"
  attribute = ["arch_version", "core_spec"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.211.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.211.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.0/alicloud/resource_alicloud_lindorm_instance.go"]

  examples    = [{ before = { arch_version = 1 }, after = { arch_version = 2 } }]
  look_alikes = [{ before = { arch_version = 1 } }]
}

rule "alicloud-lindorm-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_lindorm_instance"
  attribute = "log_num"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.193.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("table_engine_node_count") && !changed("table_engine_specification")
  title     = "The change to `${attribute}` does not take effect: providers 1.193.0 to 1.289.0 send it only together with a change to `table_engine_node_count` or `table_engine_specification`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_lindorm_instance.go"]

  examples    = [{ before = { log_num = 1 }, after = { log_num = 2 } }]
  look_alikes = [{ before = { log_num = 1 } }]
}

rule "alicloud-lindorm-instance-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_lindorm_instance_v2"
  attribute = "arch_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.260.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.260.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_lindorm_instance_v2.go"]

  examples    = [{ before = { arch_version = 1 }, after = { arch_version = 2 } }]
  look_alikes = [{ before = { arch_version = 1 } }]
}

rule "alicloud-lindorm-instance-v2-auto-renewal-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_lindorm_instance_v2"
  attribute = "auto_renewal"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.262.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.262.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_lindorm_instance_v2.go"]

  examples    = [{ before = { auto_renewal = 1 }, after = { auto_renewal = 2 } }]
  look_alikes = [{ before = { auto_renewal = 1 } }]
}

rule "alicloud-lindorm-instance-v2-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_lindorm_instance_v2"
  attribute = "payment_type"
  when      = !surely(vercmp(provider_version, "1.262.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.262.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.262.0/alicloud/resource_alicloud_lindorm_instance_v2.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 }, replace = ["payment_type"] }]
  look_alikes = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
}

rule "alicloud-lindorm-public-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_lindorm_public_network"
  attribute = "engine_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.250.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.250.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_lindorm_public_network.go"]

  examples    = [{ before = { engine_type = 1 }, after = { engine_type = 2 } }]
  look_alikes = [{ before = { engine_type = 1 } }]
}

rule "alicloud-log-store-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_log_store"
  attribute = ["append_meta", "auto_split", "enable_web_tracking", "max_split_shard_count"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.45.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.45.0/alicloud/resource_alicloud_log_store.go"]

  examples    = [{ provider_version = "1.45.0", before = { append_meta = 1 }, after = { append_meta = 2 } }]
  look_alikes = [{ before = { append_meta = 1 }, after = { append_meta = 2 } }]
}

rule "alicloud-log-store-mode-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_log_store"
  attribute = "mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.202.0") >= 0 && vercmp(provider_version, "1.209.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.209.1/alicloud/resource_alicloud_log_store.go"]

  examples    = [{ provider_version = "1.202.0", before = { mode = 1 }, after = { mode = 2 } }]
  look_alikes = [{ before = { mode = 1 }, after = { mode = 2 } }]
}

rule "alicloud-log-store-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_log_store"
  attribute = ["shard_count", "telemetry_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.211.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.211.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.0/alicloud/resource_alicloud_log_store.go"]

  examples    = [{ before = { shard_count = 1 }, after = { shard_count = 2 } }]
  look_alikes = [{ before = { shard_count = 1 } }]
}

rule "alicloud-logtail-config-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_logtail_config"
  attribute = "output_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.219.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.219.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.219.0/alicloud/resource_alicloud_logtail_config.go"]

  examples    = [{ before = { output_type = 1 }, after = { output_type = 2 } }]
  look_alikes = [{ before = { output_type = 1 } }]
}

rule "alicloud-max-compute-quota-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_max_compute_quota"
  attribute = "commodity_code"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.247.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.247.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_max_compute_quota.go"]

  examples    = [{ before = { commodity_code = 1 }, after = { commodity_code = 2 } }]
  look_alikes = [{ before = { commodity_code = 1 } }]
}

rule "alicloud-max-compute-role-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_max_compute_role"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.242.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.242.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_max_compute_role.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "alicloud-maxcompute-project-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_maxcompute_project"
  attribute = "comment"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.227.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.227.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.227.1/alicloud/resource_alicloud_maxcompute_project.go"]

  examples    = [{ before = { comment = 1 }, after = { comment = 2 } }]
  look_alikes = [{ before = { comment = 1 } }]
}

rule "alicloud-maxcompute-project-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_maxcompute_project"
  attribute = ["default_quota", "properties.encryption"]
  when      = !surely(vercmp(provider_version, "1.242.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.242.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.242.0/alicloud/resource_alicloud_maxcompute_project.go"]

  examples    = [{ before = { default_quota = 1 }, after = { default_quota = 2 }, replace = ["default_quota"] }]
  look_alikes = [{ before = { default_quota = 1 }, after = { default_quota = 2 } }]
}

rule "alicloud-message-service-subscription-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_message_service_subscription"
  attribute = "push_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.244.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.244.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_message_service_subscription.go"]

  examples    = [{ before = { push_type = 1 }, after = { push_type = 2 } }]
  look_alikes = [{ before = { push_type = 1 } }]
}

rule "alicloud-mhub-app-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_mhub_app"
  attribute = ["bundle_id", "package_name", "product_id", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_mhub_app.go"]

  examples    = [{ before = { bundle_id = 1 }, after = { bundle_id = 2 } }]
  look_alikes = [{ before = { bundle_id = 1 } }]
}

rule "alicloud-milvus-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_milvus_instance"
  attribute = "db_admin_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.264.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.264.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_milvus_instance.go"]

  examples    = [{ before = { db_admin_password = 1 }, after = { db_admin_password = 2 } }]
  look_alikes = [{ before = { db_admin_password = 1 } }]
}

rule "alicloud-mongodb-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_mongodb_account"
  attribute = "account_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.242.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.242.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.242.0/alicloud/resource_alicloud_mongodb_account.go"]

  examples    = [{ before = { account_name = 1 }, after = { account_name = 2 } }]
  look_alikes = [{ before = { account_name = 1 } }]
}

rule "alicloud-mongodb-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = ["alicloud_mongodb_instance", "alicloud_mongodb_sharding_instance"]
  attribute = "account_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.45.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.45.0"]

  examples    = [{ provider_version = "1.45.0", before = { account_password = 1 }, after = { account_password = 2 } }]
  look_alikes = [{ before = { account_password = 1 }, after = { account_password = 2 } }]
}

rule "alicloud-mongodb-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_mongodb_instance"
  attribute = ["engine_version", "hidden_zone_id", "instance_charge_type", "secondary_zone_id", "storage_type", "tde_status"]
  when      = !surely(vercmp(provider_version, "1.255.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.255.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.255.0/alicloud/resource_alicloud_mongodb_instance.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "alicloud-mongodb-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_mongodb_instance"
  attribute = "role_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.213.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("encryption_key") && !changed("encryptor_name") && !changed("tde_status")
  title     = "The change to `${attribute}` does not take effect: providers 1.213.0 to 1.289.0 send it only together with a change to `encryption_key` or `encryptor_name` or `tde_status`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_mongodb_instance.go"]

  examples    = [{ before = { role_arn = 1 }, after = { role_arn = 2 } }]
  look_alikes = [{ before = { role_arn = 1 } }]
}

rule "alicloud-mongodb-serverless-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_mongodb_serverless_instance"
  attribute = ["account_password", "engine", "engine_version", "storage_engine"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.149.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.149.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_mongodb_serverless_instance.go"]

  examples    = [{ before = { account_password = 1 }, after = { account_password = 2 } }]
  look_alikes = [{ before = { account_password = 1 } }]
}

rule "alicloud-mongodb-sharding-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_mongodb_sharding_instance"
  attribute = ["engine_version", "instance_charge_type", "storage_type", "tde_status"]
  when      = !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.229.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_mongodb_sharding_instance.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "alicloud-mongodb-sharding-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_mongodb_sharding_instance"
  attribute = "role_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.260.1") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("encryption_key") && !changed("encryptor_name") && !changed("tde_status")
  title     = "The change to `${attribute}` does not take effect: providers 1.260.1 to 1.289.0 send it only together with a change to `encryption_key` or `encryptor_name` or `tde_status`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_mongodb_sharding_instance.go"]

  examples    = [{ before = { role_arn = 1 }, after = { role_arn = 2 } }]
  look_alikes = [{ before = { role_arn = 1 } }]
}

rule "alicloud-mongodb-sharding-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_mongodb_sharding_instance"
  attribute = ["vswitch_id", "zone_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.215.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.215.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.215.0/alicloud/resource_alicloud_mongodb_sharding_instance.go"]

  examples    = [{ before = { vswitch_id = 1 }, after = { vswitch_id = null }, replace = ["vswitch_id"] }]
  look_alikes = [{ before = { vswitch_id = 1 }, after = { vswitch_id = 2 }, replace = ["vswitch_id"] }]
}

rule "alicloud-mongodb-sharding-network-private-address-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_mongodb_sharding_network_private_address"
  attribute = "account_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.158.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.158.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_mongodb_sharding_network_private_address.go"]

  examples    = [{ before = { account_password = 1 }, after = { account_password = 2 } }]
  look_alikes = [{ before = { account_password = 1 } }]
}

rule "alicloud-mongodb-sharding-network-private-address-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_mongodb_sharding_network_private_address"
  attribute = ["db_instance_id", "node_id", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.229.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_mongodb_sharding_network_private_address.go"]

  examples    = [{ before = { db_instance_id = 1 }, after = { db_instance_id = 2 } }]
  look_alikes = [{ before = { db_instance_id = 1 } }]
}

rule "alicloud-msc-sub-contact-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_msc_sub_contact"
  attribute = "position"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.145.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.145.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.145.0/alicloud/resource_alicloud_msc_sub_contact.go"]

  examples    = [{ before = { position = 1 }, after = { position = 2 } }]
  look_alikes = [{ before = { position = 1 } }]
}

fact "alicloud-msc-sub-subscription-set-later" {
  resource  = "alicloud_msc_sub_subscription"
  attribute = "contact_ids"
  unordered = true
  why       = "The order has no meaning: provider 1.162.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.162.0/alicloud/resource_alicloud_msc_sub_subscription.go"]
}

rule "alicloud-mse-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_mse_cluster"
  attribute = ["cluster_specification", "instance_count", "pub_network_flow", "vpc_id", "vswitch_id"]
  when      = !surely(vercmp(provider_version, "1.233.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.233.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_mse_cluster.go"]

  examples    = [{ before = { cluster_specification = 1 }, after = { cluster_specification = 2 }, replace = ["cluster_specification"] }]
  look_alikes = [{ before = { cluster_specification = 1 }, after = { cluster_specification = 2 } }]
}

rule "alicloud-mse-engine-namespace-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_mse_engine_namespace"
  attribute = "namespace_desc"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.233.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("dsec") && !changed("namespace_show_name")
  title     = "The change to `${attribute}` does not take effect: providers 1.233.0 to 1.289.0 send it only together with a change to `dsec` or `namespace_show_name`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_mse_engine_namespace.go"]

  examples    = [{ before = { namespace_desc = 1 }, after = { namespace_desc = 2 } }]
  look_alikes = [{ before = { namespace_desc = 1 } }]
}

rule "alicloud-nas-file-system-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_nas_file_system"
  attribute = "capacity"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.141.0") >= 0 && vercmp(provider_version, "1.183.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.183.0/alicloud/resource_alicloud_nas_file_system.go"]

  examples    = [{ provider_version = "1.141.0", before = { capacity = 1 }, after = { capacity = 2 } }]
  look_alikes = [{ before = { capacity = 1 }, after = { capacity = 2 } }]
}

rule "alicloud-nas-file-system-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_nas_file_system"
  attribute = "encrypt_type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.248.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.248.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.248.0/alicloud/resource_alicloud_nas_file_system.go"]

  examples    = [{ before = { encrypt_type = 1 }, after = { encrypt_type = null }, replace = ["encrypt_type"] }]
  look_alikes = [{ before = { encrypt_type = 1 }, after = { encrypt_type = 2 }, replace = ["encrypt_type"] }]
}

rule "alicloud-nas-file-system-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_nas_file_system"
  attribute = ["kms_key_id", "protocol_type", "storage_type", "vpc_id", "vswitch_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.236.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.236.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.236.0/alicloud/resource_alicloud_nas_file_system.go"]

  examples    = [{ before = { kms_key_id = 1 }, after = { kms_key_id = 2 } }]
  look_alikes = [{ before = { kms_key_id = 1 } }]
}

rule "alicloud-nat-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_nat_gateway"
  attribute = ["eip_bind_mode", "nat_type", "vswitch_id"]
  when      = !surely(vercmp(provider_version, "1.195.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.195.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.195.0/alicloud/resource_alicloud_nat_gateway.go"]

  examples    = [{ before = { eip_bind_mode = 1 }, after = { eip_bind_mode = 2 }, replace = ["eip_bind_mode"] }]
  look_alikes = [{ before = { eip_bind_mode = 1 }, after = { eip_bind_mode = 2 } }]
}

rule "alicloud-nat-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_nat_gateway"
  attribute = "network_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_nat_gateway.go"]

  examples    = [{ before = { network_type = 1 }, after = { network_type = 2 } }]
  look_alikes = [{ before = { network_type = 1 } }]
}

rule "alicloud-nat-gateway-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_nat_gateway"
  attribute = "vswitch_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.114.0") >= 0 && vercmp(provider_version, "1.119.1") <= 0 && !changed("nat_type")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `nat_type`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.119.1/alicloud/resource_alicloud_nat_gateway.go"]

  examples    = [{ provider_version = "1.114.0", before = { vswitch_id = 1 }, after = { vswitch_id = 2 } }]
  look_alikes = [{ before = { vswitch_id = 1 }, after = { vswitch_id = 2 } }]
}

rule "alicloud-nlb-load-balancer-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_nlb_load_balancer"
  attribute = "bandwidth_package_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.247.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_nlb_load_balancer.go"]

  examples    = [{ before = { bandwidth_package_id = 1 }, after = { bandwidth_package_id = 2 } }]
  look_alikes = [{ before = { bandwidth_package_id = 1 } }]
}

rule "alicloud-nlb-load-balancer-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_nlb_load_balancer", "alicloud_nlb_security_policy"]
  attribute = "resource_group_id"
  when      = !surely(vercmp(provider_version, "1.217.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.217.2 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.217.2"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-nlb-server-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_nlb_server_group"
  attribute = "preserve_client_ip_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.187.0") >= 0 && vercmp(provider_version, "1.214.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.214.1/alicloud/resource_alicloud_nlb_server_group.go"]

  examples    = [{ provider_version = "1.187.0", before = { preserve_client_ip_enabled = 1 }, after = { preserve_client_ip_enabled = 2 } }]
  look_alikes = [{ before = { preserve_client_ip_enabled = 1 }, after = { preserve_client_ip_enabled = 2 } }]
}

rule "alicloud-nlb-server-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_nlb_server_group"
  attribute = "resource_group_id"
  when      = !surely(vercmp(provider_version, "1.215.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.215.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.215.0/alicloud/resource_alicloud_nlb_server_group.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-ocean-base-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ocean_base_instance"
  attribute = "auto_renew"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.211.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.211.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ocean_base_instance.go"]

  examples    = [{ before = { auto_renew = 1 }, after = { auto_renew = 2 } }]
  look_alikes = [{ before = { auto_renew = 1 } }]
}

rule "alicloud-ons-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["alicloud_ons_group", "alicloud_ons_topic"]
  attribute = "remark"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.99.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.99.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.99.0"]

  examples    = [{ before = { remark = 1 }, after = { remark = 2 } }]
  look_alikes = [{ before = { remark = 1 } }]
}

rule "alicloud-oos-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_oos_application"
  attribute = "application_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.145.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.145.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_oos_application.go"]

  examples    = [{ before = { application_name = 1 }, after = { application_name = 2 } }]
  look_alikes = [{ before = { application_name = 1 } }]
}

rule "alicloud-oos-application-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_oos_application"
  attribute = "resource_group_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.154.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.154.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.154.0/alicloud/resource_alicloud_oos_application.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = null }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
}

rule "alicloud-ots-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ots_table"
  attribute = ["enable_sse", "sse_key_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.173.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.173.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ots_table.go"]

  examples    = [{ before = { enable_sse = 1 }, after = { enable_sse = 2 } }]
  look_alikes = [{ before = { enable_sse = 1 } }]
}

rule "alicloud-ots-table-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_ots_table"
  attribute = "primary_key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.57.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.57.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.57.0/alicloud/resource_alicloud_ots_table.go"]

  examples    = [{ before = { primary_key = 1 }, after = { primary_key = 2 } }]
  look_alikes = [{ before = { primary_key = 1 } }]
}

rule "alicloud-ots-table-sse-key-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_ots_table"
  attribute = ["sse_key_id", "sse_role_arn"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.225.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.225.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_ots_table.go"]

  examples    = [{ before = { sse_key_id = 1 }, after = { sse_key_id = 2 } }]
  look_alikes = [{ before = { sse_key_id = 1 } }]
}

rule "alicloud-pai-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_pai_service"
  attribute = "workspace_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.240.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.240.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_pai_service.go"]

  examples    = [{ before = { workspace_id = 1 }, after = { workspace_id = 2 } }]
  look_alikes = [{ before = { workspace_id = 1 } }]
}

fact "alicloud-pai-workspace-workspace-set-later" {
  resource  = "alicloud_pai_workspace_workspace"
  attribute = "env_types"
  unordered = true
  why       = "The order has no meaning: provider 1.277.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.277.0/alicloud/resource_alicloud_pai_workspace_workspace.go"]
}

rule "alicloud-polardb-batch-task-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "alicloud_polardb_batch_task"
  attribute = ["task_params.skill_name", "task_params.version"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.289") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.289.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_polardb_batch_task.go"]

  examples    = [{ before = { task_params = [{ skill_name = 1 }] }, after = { task_params = [{ skill_name = 2 }] } }]
  look_alikes = [{ before = { task_params = [{ skill_name = 1 }] } }]
}

rule "alicloud-polardb-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_polardb_cluster"
  attribute = ["creation_category", "hot_standby_cluster", "lower_case_table_names", "vswitch_id", "zone_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.240.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.240.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.240.0/alicloud/resource_alicloud_polardb_cluster.go"]

  examples    = [{ before = { creation_category = 1 }, after = { creation_category = 2 } }]
  look_alikes = [{ before = { creation_category = 1 } }]
}

rule "alicloud-polardb-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_polardb_cluster"
  attribute = ["db_node_class", "pay_type", "provisioned_iops", "resource_group_id", "storage_space", "storage_type"]
  when      = !surely(vercmp(provider_version, "1.250.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.250.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.250.0/alicloud/resource_alicloud_polardb_cluster.go"]

  examples    = [{ before = { db_node_class = 1 }, after = { db_node_class = 2 }, replace = ["db_node_class"] }]
  look_alikes = [{ before = { db_node_class = 1 }, after = { db_node_class = 2 } }]
}

rule "alicloud-polardb-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_polardb_cluster"
  attribute = "serverless_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.211.2") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.211.2 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_polardb_cluster.go"]

  examples    = [{ before = { serverless_type = 1 }, after = { serverless_type = 2 } }]
  look_alikes = [{ before = { serverless_type = 1 } }]
}

rule "alicloud-polardb-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_polardb_cluster"
  attribute = ["vpc_id", "vswitch_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.271.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.271.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.271.0/alicloud/resource_alicloud_polardb_cluster.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = null }, replace = ["vpc_id"] }]
  look_alikes = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 }, replace = ["vpc_id"] }]
}

rule "alicloud-polardb-database-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_polardb_database"
  attribute = "account_name"
  when      = !surely(vercmp(provider_version, "1.267.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.267.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.267.0/alicloud/resource_alicloud_polardb_database.go"]

  examples    = [{ before = { account_name = 1 }, after = { account_name = 2 }, replace = ["account_name"] }]
  look_alikes = [{ before = { account_name = 1 }, after = { account_name = 2 } }]
}

rule "alicloud-polardb-dynamo-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_polardb_dynamo_table"
  attribute = "attribute"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.289.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("global_secondary_index")
  title     = "The change to `${attribute}` does not take effect: providers 1.289.0 to 1.289.0 send it only together with a change to `global_secondary_index`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_polardb_dynamo_table.go"]

  examples    = [{ before = { attribute = 1 }, after = { attribute = 2 } }]
  look_alikes = [{ before = { attribute = 1 } }]
}

rule "alicloud-polardb-endpoint-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_polardb_endpoint"
  attribute = "endpoint_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.162.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.162.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.162.0/alicloud/resource_alicloud_polardb_endpoint.go"]

  examples    = [{ before = { endpoint_type = 1 }, after = { endpoint_type = 2 } }]
  look_alikes = [{ before = { endpoint_type = 1 } }]
}

rule "alicloud-privatelink-vpc-endpoint-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_privatelink_vpc_endpoint"
  attribute = "service_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.244.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.244.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.244.0/alicloud/resource_alicloud_privatelink_vpc_endpoint.go"]

  examples    = [{ before = { service_id = 1 }, after = { service_id = null }, replace = ["service_id"] }]
  look_alikes = [{ before = { service_id = 1 }, after = { service_id = 2 }, replace = ["service_id"] }]
}

rule "alicloud-privatelink-vpc-endpoint-zone-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_privatelink_vpc_endpoint_zone"
  attribute = "zone_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.247.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_privatelink_vpc_endpoint_zone.go"]

  examples    = [{ before = { zone_id = 1 }, after = { zone_id = null }, replace = ["zone_id"] }]
  look_alikes = [{ before = { zone_id = 1 }, after = { zone_id = 2 }, replace = ["zone_id"] }]
}

rule "alicloud-pvtz-zone-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_pvtz_zone"
  attribute = ["name", "resource_group_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.213.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_pvtz_zone.go"]

  examples    = [{ before = { name = 1 }, after = { name = null }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
}

rule "alicloud-pvtz-zone-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_pvtz_zone"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.55.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.55.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.55.2/alicloud/resource_alicloud_pvtz_zone.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "alicloud-pvtz-zone-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_pvtz_zone_attachment"
  attribute = ["lang", "user_client_ip"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.111.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.111.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.111.0/alicloud/resource_alicloud_pvtz_zone_attachment.go"]

  examples    = [{ before = { lang = 1 }, after = { lang = 2 } }]
  look_alikes = [{ before = { lang = 1 } }]
}

rule "alicloud-pvtz-zone-record-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_pvtz_zone_record"
  attribute = "resource_record"
  when      = !surely(vercmp(provider_version, "1.111.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.111.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.111.0/alicloud/resource_alicloud_pvtz_zone_record.go"]

  examples    = [{ before = { resource_record = 1 }, after = { resource_record = 2 }, replace = ["resource_record"] }]
  look_alikes = [{ before = { resource_record = 1 }, after = { resource_record = 2 } }]
}

rule "alicloud-quick-bi-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_quick_bi_user"
  attribute = "account_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_quick_bi_user.go"]

  examples    = [{ before = { account_name = 1 }, after = { account_name = 2 } }]
  look_alikes = [{ before = { account_name = 1 } }]
}

rule "alicloud-quotas-template-applications-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_quotas_template_applications"
  attribute = ["env_language", "notice_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.214.1") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.214.1 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_quotas_template_applications.go"]

  examples    = [{ before = { env_language = 1 }, after = { env_language = 2 } }]
  look_alikes = [{ before = { env_language = 1 } }]
}

rule "alicloud-ram-account-alias-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["alicloud_ram_account_alias", "alicloud_ram_alias"]
  attribute = "account_alias"
  when      = !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.247.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.247.0"]

  examples    = [{ before = { account_alias = 1 }, after = { account_alias = 2 }, replace = ["account_alias"] }]
  look_alikes = [{ before = { account_alias = 1 }, after = { account_alias = 2 } }]
}

rule "alicloud-ram-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ram_policy"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.247.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.247.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_ram_policy.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-ram-role-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ram_role"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.145.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.145.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.145.0/alicloud/resource_alicloud_ram_role.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-rdc-organization-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_rdc_organization"
  attribute = "source"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_rdc_organization.go"]

  examples    = [{ before = { source = 1 }, after = { source = 2 } }]
  look_alikes = [{ before = { source = 1 } }]
}

rule "alicloud-rds-backup-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_backup"
  attribute = ["backup_method", "backup_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.229.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.229.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.229.1/alicloud/resource_alicloud_rds_backup.go"]

  examples    = [{ before = { backup_method = 1 }, after = { backup_method = 2 } }]
  look_alikes = [{ before = { backup_method = 1 } }]
}

rule "alicloud-rds-clone-db-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_clone_db_instance"
  attribute = ["vpc_id", "vswitch_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.207.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.207.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.207.0/alicloud/resource_alicloud_rds_clone_db_instance.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "alicloud-rds-custom-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_rds_custom"
  attribute = ["data_disk", "system_disk.category", "zone_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.283.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.283.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.283.0/alicloud/resource_alicloud_rds_custom.go"]

  examples    = [{ before = { data_disk = 1 }, after = { data_disk = null }, replace = ["data_disk"] }]
  look_alikes = [{ before = { data_disk = 1 }, after = { data_disk = 2 }, replace = ["data_disk"] }]
}

rule "alicloud-rds-custom-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_rds_custom"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.279.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.279.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.279.0/alicloud/resource_alicloud_rds_custom.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-rds-custom-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_custom"
  attribute = "system_disk"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.279.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.279.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.279.0/alicloud/resource_alicloud_rds_custom.go"]

  examples    = [{ before = { system_disk = 1 }, after = { system_disk = 2 } }]
  look_alikes = [{ before = { system_disk = 1 } }]
}

rule "alicloud-rds-custom-disk-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_rds_custom_disk"
  attribute = ["description", "disk_name", "performance_level"]
  when      = !surely(vercmp(provider_version, "1.283.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.283.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.283.0/alicloud/resource_alicloud_rds_custom_disk.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-rds-custom-disk-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_custom_disk"
  attribute = "disk_category"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.247.0") >= 0 && vercmp(provider_version, "1.279.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.279.0/alicloud/resource_alicloud_rds_custom_disk.go"]

  examples    = [{ provider_version = "1.247.0", before = { disk_category = 1 }, after = { disk_category = 2 } }]
  look_alikes = [{ before = { disk_category = 1 }, after = { disk_category = 2 } }]
}

rule "alicloud-rds-custom-disk-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_custom_disk"
  attribute = ["instance_charge_type", "snapshot_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.283.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.283.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.283.0/alicloud/resource_alicloud_rds_custom_disk.go"]

  examples    = [{ before = { instance_charge_type = 1 }, after = { instance_charge_type = 2 } }]
  look_alikes = [{ before = { instance_charge_type = 1 } }]
}

rule "alicloud-rds-ddr-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_ddr_instance"
  attribute = ["acl", "ca_type", "client_ca_cert", "client_cert_revocation_list", "replication_acl", "server_cert", "server_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.199.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("ssl_action")
  title     = "The change to `${attribute}` does not take effect: providers 1.199.0 to 1.289.0 send it only together with a change to `ssl_action`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_rds_ddr_instance.go"]

  examples    = [{ before = { acl = 1 }, after = { acl = 2 } }]
  look_alikes = [{ before = { acl = 1 } }]
}

rule "alicloud-rds-ddr-instance-target-minor-version-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_ddr_instance"
  attribute = "target_minor_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.199.0") < 0 || vercmp(provider_version, "1.289") > 0) && !changed("upgrade_db_instance_kernel_version")
  title     = "The change to `${attribute}` does not take effect: providers 1.199.0 to 1.289.0 send it only together with a change to `upgrade_db_instance_kernel_version`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_rds_ddr_instance.go"]

  examples    = [{ before = { target_minor_version = 1 }, after = { target_minor_version = 2 } }]
  look_alikes = [{ before = { target_minor_version = 1 } }]
}

rule "alicloud-rds-ddr-instance-vpc-id-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_ddr_instance"
  attribute = "vpc_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.199.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.199.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_rds_ddr_instance.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "alicloud-rds-upgrade-db-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_rds_upgrade_db_instance"
  attribute = ["collect_stat_mode", "switch_over"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.154.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.154.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_rds_upgrade_db_instance.go"]

  examples    = [{ before = { collect_stat_mode = 1 }, after = { collect_stat_mode = 2 } }]
  look_alikes = [{ before = { collect_stat_mode = 1 } }]
}

rule "alicloud-redis-tair-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_redis_tair_instance"
  attribute = "payment_type"
  when      = !surely(vercmp(provider_version, "1.227.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.227.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.227.1/alicloud/resource_alicloud_redis_tair_instance.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 }, replace = ["payment_type"] }]
  look_alikes = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
}

rule "alicloud-reserved-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_reserved_instance"
  attribute = "offering_type"
  when      = empty(new) && !surely(vercmp(provider_version, "1.187.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.187.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.187.0/alicloud/resource_alicloud_reserved_instance.go"]

  examples    = [{ before = { offering_type = 1 }, after = { offering_type = null }, replace = ["offering_type"] }]
  look_alikes = [{ before = { offering_type = 1 }, after = { offering_type = 2 }, replace = ["offering_type"] }]
}

rule "alicloud-resource-manager-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_resource_manager_account"
  attribute = "payer_account_id"
  when      = !surely(vercmp(provider_version, "1.273.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.273.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.273.0/alicloud/resource_alicloud_resource_manager_account.go"]

  examples    = [{ before = { payer_account_id = 1 }, after = { payer_account_id = 2 }, replace = ["payer_account_id"] }]
  look_alikes = [{ before = { payer_account_id = 1 }, after = { payer_account_id = 2 } }]
}

rule "alicloud-resource-manager-account-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_resource_manager_account"
  attribute = "payer_account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.250.0") >= 0 && vercmp(provider_version, "1.271.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.271.0/alicloud/resource_alicloud_resource_manager_account.go"]

  examples    = [{ provider_version = "1.250.0", before = { payer_account_id = 1 }, after = { payer_account_id = 2 } }]
  look_alikes = [{ before = { payer_account_id = 1 }, after = { payer_account_id = 2 } }]
}

rule "alicloud-sae-application-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_sae_application"
  attribute = ["app_description", "replicas", "vswitch_id"]
  when      = !surely(vercmp(provider_version, "1.211.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.211.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.0/alicloud/resource_alicloud_sae_application.go"]

  examples    = [{ before = { app_description = 1 }, after = { app_description = 2 }, replace = ["app_description"] }]
  look_alikes = [{ before = { app_description = 1 }, after = { app_description = 2 } }]
}

rule "alicloud-sag-acl-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_sag_acl_rule"
  attribute = "acl_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.62.2") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.62.2 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_sag_acl_rule.go"]

  examples    = [{ before = { acl_id = 1 }, after = { acl_id = 2 } }]
  look_alikes = [{ before = { acl_id = 1 } }]
}

rule "alicloud-sag-qos-car-never-sent" {
  kind      = "hidden-impact"
  resource  = ["alicloud_sag_qos_car", "alicloud_sag_qos_policy"]
  attribute = "qos_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.62.2") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.62.2 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.289.0"]

  examples    = [{ before = { qos_id = 1 }, after = { qos_id = 2 } }]
  look_alikes = [{ before = { qos_id = 1 } }]
}

rule "alicloud-schedulerx-app-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_schedulerx_app_group"
  attribute = "max_jobs"
  when      = empty(new) && !surely(vercmp(provider_version, "1.267.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.267.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.267.0/alicloud/resource_alicloud_schedulerx_app_group.go"]

  examples    = [{ before = { max_jobs = 1 }, after = { max_jobs = null }, replace = ["max_jobs"] }]
  look_alikes = [{ before = { max_jobs = 1 }, after = { max_jobs = 2 }, replace = ["max_jobs"] }]
}

rule "alicloud-schedulerx-app-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_schedulerx_app_group"
  attribute = "namespace_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.240.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.240.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_schedulerx_app_group.go"]

  examples    = [{ before = { namespace_name = 1 }, after = { namespace_name = 2 } }]
  look_alikes = [{ before = { namespace_name = 1 } }]
}

rule "alicloud-schedulerx-namespace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_schedulerx_namespace"
  attribute = ["description", "namespace_name"]
  when      = !surely(vercmp(provider_version, "1.267.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.267.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.267.0/alicloud/resource_alicloud_schedulerx_namespace.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-sddp-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_sddp_instance"
  attribute = ["period", "renewal_status"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_sddp_instance.go"]

  examples    = [{ before = { period = 1 }, after = { period = 2 } }]
  look_alikes = [{ before = { period = 1 } }]
}

rule "alicloud-sddp-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_sddp_rule"
  attribute = ["category", "content", "rule_name"]
  when      = !surely(vercmp(provider_version, "1.223.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.223.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.223.0/alicloud/resource_alicloud_sddp_rule.go"]

  examples    = [{ before = { category = 1 }, after = { category = 2 }, replace = ["category"] }]
  look_alikes = [{ before = { category = 1 }, after = { category = 2 } }]
}

rule "alicloud-sddp-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_sddp_rule"
  attribute = ["content_category", "description", "stat_express", "target"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.223.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.223.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.223.0/alicloud/resource_alicloud_sddp_rule.go"]

  examples    = [{ before = { content_category = 1 }, after = { content_category = 2 } }]
  look_alikes = [{ before = { content_category = 1 } }]
}

rule "alicloud-security-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_security_group"
  attribute = "vpc_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.240.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.240.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.240.0/alicloud/resource_alicloud_security_group.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = null }, replace = ["vpc_id"] }]
  look_alikes = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 }, replace = ["vpc_id"] }]
}

rule "alicloud-security-group-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_security_group_rule"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.57.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.57.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.57.0/alicloud/resource_alicloud_security_group_rule.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-security-group-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_security_group_rule"
  attribute = "prefix_list_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.195.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.195.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.195.0/alicloud/resource_alicloud_security_group_rule.go"]

  examples    = [{ before = { prefix_list_id = 1 }, after = { prefix_list_id = 2 } }]
  look_alikes = [{ before = { prefix_list_id = 1 } }]
}

rule "alicloud-service-mesh-service-mesh-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_service_mesh_service_mesh"
  attribute = ["cluster_spec", "mesh_config.audit", "mesh_config.control_plane_log", "service_mesh_name", "version"]
  when      = !surely(vercmp(provider_version, "1.225.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.225.1 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.225.1/alicloud/resource_alicloud_service_mesh_service_mesh.go"]

  examples    = [{ before = { cluster_spec = 1 }, after = { cluster_spec = 2 }, replace = ["cluster_spec"] }]
  look_alikes = [{ before = { cluster_spec = 1 }, after = { cluster_spec = 2 } }]
}

rule "alicloud-service-mesh-service-mesh-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_service_mesh_service_mesh"
  attribute = "load_balancer"
  when      = empty(new) && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.213.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_service_mesh_service_mesh.go"]

  examples    = [{ before = { load_balancer = 1 }, after = { load_balancer = null }, replace = ["load_balancer"] }]
  look_alikes = [{ before = { load_balancer = 1 }, after = { load_balancer = 2 }, replace = ["load_balancer"] }]
}

rule "alicloud-service-mesh-service-mesh-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_service_mesh_service_mesh"
  attribute = ["load_balancer.api_server_public_eip", "load_balancer.pilot_public_eip", "mesh_config.enable_locality_lb", "network.vpc_id", "network.vswitche_list"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.233.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.233.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.233.0/alicloud/resource_alicloud_service_mesh_service_mesh.go"]

  examples    = [{ before = { load_balancer = [{ api_server_public_eip = 1 }] }, after = { load_balancer = [{ api_server_public_eip = 2 }] } }]
  look_alikes = [{ before = { load_balancer = [{ api_server_public_eip = 1 }] } }]
}

rule "alicloud-service-mesh-service-mesh-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_service_mesh_service_mesh"
  attribute = "mesh_config.control_plane_log"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.187.0") >= 0 && vercmp(provider_version, "1.211.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.211.0/alicloud/resource_alicloud_service_mesh_service_mesh.go"]

  examples    = [{ provider_version = "1.187.0", before = { mesh_config = [{ control_plane_log = 1 }] }, after = { mesh_config = [{ control_plane_log = 2 }] } }]
  look_alikes = [{ before = { mesh_config = [{ control_plane_log = 1 }] }, after = { mesh_config = [{ control_plane_log = 2 }] } }]
}

rule "alicloud-simple-application-server-custom-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_simple_application_server_custom_image"
  attribute = ["instance_id", "system_snapshot_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.145.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.145.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_simple_application_server_custom_image.go"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "alicloud-simple-application-server-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_simple_application_server_instance"
  attribute = "period"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_simple_application_server_instance.go"]

  examples    = [{ before = { period = 1 }, after = { period = 2 } }]
  look_alikes = [{ before = { period = 1 } }]
}

rule "alicloud-slb-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_slb_attachment"
  attribute = "load_balancer_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.45.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.45.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_slb_attachment.go"]

  examples    = [{ before = { load_balancer_id = 1 }, after = { load_balancer_id = 2 } }]
  look_alikes = [{ before = { load_balancer_id = 1 } }]
}

rule "alicloud-slb-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_slb_rule"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "1.59.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.59.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.59.0/alicloud/resource_alicloud_slb_rule.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

fact "alicloud-sls-machine-group-set-later" {
  resource  = "alicloud_sls_machine_group"
  attribute = "machine_list"
  unordered = true
  why       = "The order has no meaning: provider 1.269.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.269.0/alicloud/resource_alicloud_sls_machine_group.go"]
}

rule "alicloud-snapshot-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_snapshot"
  attribute = ["description", "name", "resource_group_id", "retention_days"]
  when      = !surely(vercmp(provider_version, "1.240.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.240.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.240.0/alicloud/resource_alicloud_ecs_snapshot.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "alicloud-snapshot-policy-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_snapshot_policy"
  attribute = "retention_days"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.45.0") <= 0 && !changed("retention_dasy")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `retention_dasy`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.45.0/alicloud/resource_alicloud_snapshot_policy.go"]

  examples    = [{ provider_version = "1.45.0", before = { retention_days = 1 }, after = { retention_days = 2 } }]
  look_alikes = [{ before = { retention_days = 1 }, after = { retention_days = 2 } }]
}

rule "alicloud-snat-entry-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_snat_entry"
  attribute = "snat_ip"
  when      = !surely(vercmp(provider_version, "1.242.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.242.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.242.0/alicloud/resource_alicloud_snat_entry.go"]

  examples    = [{ before = { snat_ip = 1 }, after = { snat_ip = 2 }, replace = ["snat_ip"] }]
  look_alikes = [{ before = { snat_ip = 1 }, after = { snat_ip = 2 } }]
}

rule "alicloud-snat-entry-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_snat_entry"
  attribute = ["source_cidr", "source_vswitch_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.154.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.154.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.154.0/alicloud/resource_alicloud_snat_entry.go"]

  examples    = [{ before = { source_cidr = 1 }, after = { source_cidr = null }, replace = ["source_cidr"] }]
  look_alikes = [{ before = { source_cidr = 1 }, after = { source_cidr = 2 }, replace = ["source_cidr"] }]
}

rule "alicloud-ssl-certificates-service-pca-certificate-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_ssl_certificates_service_pca_certificate"
  attribute = "crl_day"
  when      = empty(new) && !surely(vercmp(provider_version, "1.271.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.271.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.271.0/alicloud/resource_alicloud_ssl_certificates_service_pca_certificate.go"]

  examples    = [{ before = { crl_day = 1 }, after = { crl_day = null }, replace = ["crl_day"] }]
  look_alikes = [{ before = { crl_day = 1 }, after = { crl_day = 2 }, replace = ["crl_day"] }]
}

rule "alicloud-star-rocks-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_star_rocks_instance"
  attribute = ["admin_password", "cluster_zone_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.258.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.258.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_star_rocks_instance.go"]

  examples    = [{ before = { admin_password = 1 }, after = { admin_password = 2 } }]
  look_alikes = [{ before = { admin_password = 1 } }]
}

rule "alicloud-subnet-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["alicloud_subnet", "alicloud_vpc", "alicloud_vswitch"]
  attribute = "is_default"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.283.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.283.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/tree/v1.283.0"]

  examples    = [{ before = { is_default = 1 }, after = { is_default = 2 } }]
  look_alikes = [{ before = { is_default = 1 } }]
}

fact "alicloud-threat-detection-anti-brute-force-rule-set-later" {
  resource  = "alicloud_threat_detection_anti_brute_force_rule"
  attribute = "uuid_list"
  unordered = true
  why       = "The order has no meaning: provider 1.247.0 keeps this list as a set."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.247.0/alicloud/resource_alicloud_threat_detection_anti_brute_force_rule.go"]
}

rule "alicloud-threat-detection-cycle-task-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_threat_detection_cycle_task"
  attribute = "source"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.255.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.255.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_threat_detection_cycle_task.go"]

  examples    = [{ before = { source = 1 }, after = { source = 2 } }]
  look_alikes = [{ before = { source = 1 } }]
}

rule "alicloud-threat-detection-honeypot-preset-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_threat_detection_honeypot_preset"
  attribute = ["meta.burp", "meta.portrait_option", "meta.trojan_git"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.195.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.195.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_threat_detection_honeypot_preset.go"]

  examples    = [{ before = { meta = [{ burp = 1 }] }, after = { meta = [{ burp = 2 }] } }]
  look_alikes = [{ before = { meta = [{ burp = 1 }] } }]
}

rule "alicloud-threat-detection-image-event-operation-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_threat_detection_image_event_operation"
  attribute = "conditions"
  when      = !surely(vercmp(provider_version, "1.255.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.255.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.255.0/alicloud/resource_alicloud_threat_detection_image_event_operation.go"]

  examples    = [{ before = { conditions = 1 }, after = { conditions = 2 }, replace = ["conditions"] }]
  look_alikes = [{ before = { conditions = 1 }, after = { conditions = 2 } }]
}

rule "alicloud-threat-detection-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_threat_detection_instance"
  attribute = "payment_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.213.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.213.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.213.0/alicloud/resource_alicloud_threat_detection_instance.go"]

  examples    = [{ before = { payment_type = 1 }, after = { payment_type = 2 } }]
  look_alikes = [{ before = { payment_type = 1 } }]
}

rule "alicloud-video-surveillance-system-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_video_surveillance_system_group"
  attribute = "push_domain"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.138.0") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.138.0 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_video_surveillance_system_group.go"]

  examples    = [{ before = { push_domain = 1 }, after = { push_domain = 2 } }]
  look_alikes = [{ before = { push_domain = 1 } }]
}

rule "alicloud-vpc-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_vpc"
  attribute = ["cidr_block", "enable_ipv6"]
  when      = !surely(vercmp(provider_version, "1.124.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.124.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.124.0/alicloud/resource_alicloud_vpc.go"]

  examples    = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 }, replace = ["cidr_block"] }]
  look_alikes = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 } }]
}

rule "alicloud-vpc-not-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_vpc"
  attribute = "resource_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.45.0") >= 0 && vercmp(provider_version, "1.114.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.114.0/alicloud/resource_alicloud_vpc.go"]

  examples    = [{ provider_version = "1.45.0", before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 } }]
}

rule "alicloud-vpc-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_vpc"
  attribute = "user_cidrs"
  when      = empty(new) && !surely(vercmp(provider_version, "1.207.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.207.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.207.0/alicloud/resource_alicloud_vpc.go"]

  examples    = [{ before = { user_cidrs = 1 }, after = { user_cidrs = null }, replace = ["user_cidrs"] }]
  look_alikes = [{ before = { user_cidrs = 1 }, after = { user_cidrs = 2 }, replace = ["user_cidrs"] }]
}

rule "alicloud-vpc-ipv6-internet-bandwidth-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_vpc_ipv6_internet_bandwidth"
  attribute = "ipv6_address_id"
  when      = !surely(vercmp(provider_version, "1.207.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.207.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.207.0/alicloud/resource_alicloud_vpc_ipv6_internet_bandwidth.go"]

  examples    = [{ before = { ipv6_address_id = 1 }, after = { ipv6_address_id = 2 }, replace = ["ipv6_address_id"] }]
  look_alikes = [{ before = { ipv6_address_id = 1 }, after = { ipv6_address_id = 2 } }]
}

rule "alicloud-vpc-nat-ip-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_vpc_nat_ip"
  attribute = "nat_ip"
  when      = empty(new) && !surely(vercmp(provider_version, "1.183.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.183.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.183.0/alicloud/resource_alicloud_vpc_nat_ip.go"]

  examples    = [{ before = { nat_ip = 1 }, after = { nat_ip = null }, replace = ["nat_ip"] }]
  look_alikes = [{ before = { nat_ip = 1 }, after = { nat_ip = 2 }, replace = ["nat_ip"] }]
}

rule "alicloud-vpn-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_vpn_connection"
  attribute = "customer_gateway_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.49.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.49.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.49.0/alicloud/resource_alicloud_vpn_connection.go"]

  examples    = [{ before = { customer_gateway_id = 1 }, after = { customer_gateway_id = 2 } }]
  look_alikes = [{ before = { customer_gateway_id = 1 } }]
}

rule "alicloud-vpn-gateway-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_vpn_gateway"
  attribute = ["bandwidth", "ssl_connections"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.217.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.217.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.217.2/alicloud/resource_alicloud_vpn_gateway.go"]

  examples    = [{ before = { bandwidth = 1 }, after = { bandwidth = 2 } }]
  look_alikes = [{ before = { bandwidth = 1 } }]
}

rule "alicloud-vpn-gateway-never-sent" {
  kind      = "hidden-impact"
  resource  = "alicloud_vpn_gateway"
  attribute = ["disaster_recovery_vswitch_id", "enable_ipsec", "enable_ssl"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.217.2") < 0 || vercmp(provider_version, "1.289") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.217.2 to 1.289.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.289.0/alicloud/resource_alicloud_vpn_gateway.go"]

  examples    = [{ before = { disaster_recovery_vswitch_id = 1 }, after = { disaster_recovery_vswitch_id = 2 } }]
  look_alikes = [{ before = { disaster_recovery_vswitch_id = 1 } }]
}

rule "alicloud-vpn-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_vpn_gateway"
  attribute = ["network_type", "vswitch_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.195.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.195.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.195.0/alicloud/resource_alicloud_vpn_gateway.go"]

  examples    = [{ before = { network_type = 1 }, after = { network_type = null }, replace = ["network_type"] }]
  look_alikes = [{ before = { network_type = 1 }, after = { network_type = 2 }, replace = ["network_type"] }]
}

rule "alicloud-vpn-gateway-vpn-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_vpn_gateway_vpn_attachment"
  attribute = "customer_gateway_id"
  when      = !surely(vercmp(provider_version, "1.197.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.197.0 plans an update in place."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.197.0/alicloud/resource_alicloud_vpn_gateway_vpn_attachment.go"]

  examples    = [{ before = { customer_gateway_id = 1 }, after = { customer_gateway_id = 2 }, replace = ["customer_gateway_id"] }]
  look_alikes = [{ before = { customer_gateway_id = 1 }, after = { customer_gateway_id = 2 } }]
}

rule "alicloud-waf-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "alicloud_waf_certificate"
  attribute = "certificate_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.202.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.202.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.202.0/alicloud/resource_alicloud_waf_certificate.go"]

  examples    = [{ before = { certificate_id = 1 }, after = { certificate_id = 2 } }]
  look_alikes = [{ before = { certificate_id = 1 } }]
}

rule "alicloud-waf-domain-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "alicloud_waf_domain"
  attribute = "resource_group_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.88.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.88.0 keeps that value."
  sources   = ["https://github.com/aliyun/terraform-provider-alicloud/blob/v1.88.0/alicloud/resource_alicloud_waf_domain.go"]

  examples    = [{ before = { resource_group_id = 1 }, after = { resource_group_id = null }, replace = ["resource_group_id"] }]
  look_alikes = [{ before = { resource_group_id = 1 }, after = { resource_group_id = 2 }, replace = ["resource_group_id"] }]
}
