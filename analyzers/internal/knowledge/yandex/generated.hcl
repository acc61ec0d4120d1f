# Generated from the source of yandex-cloud/terraform-provider-yandex 0.6.0 to 0.222.0. Do not edit: see ../generate/README.md.

rule "yandex-alb-backend-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_alb_backend_group"
  attribute = "stream_backend.enable_proxy_protocol"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.74.0") >= 0 && vercmp(provider_version, "0.74.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.74.0/yandex/resource_yandex_alb_backend_group.go"]

  examples    = [{ provider_version = "0.74.0", before = { stream_backend = [{ enable_proxy_protocol = 1 }] }, after = { stream_backend = [{ enable_proxy_protocol = 2 }] } }]
  look_alikes = [{ before = { stream_backend = [{ enable_proxy_protocol = 1 }] }, after = { stream_backend = [{ enable_proxy_protocol = 2 }] } }]
}

rule "yandex-cdn-resource-replaced-later" {
  kind      = "hidden-impact"
  resource  = "yandex_cdn_resource"
  attribute = "cname"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.172.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.172.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.172.0/yandex/resource_yandex_cdn_resource.go"]

  examples    = [{ before = { cname = 1 }, after = { cname = 2 } }]
  look_alikes = [{ before = { cname = 1 } }]
}

rule "yandex-cloudregistry-registry-iam-binding-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_cloudregistry_registry_iam_binding"
  attribute = ["registry_id", "role"]
  when      = !surely(vercmp(provider_version, "0.160.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.160.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.160.0/yandex-framework/gen/yandex/yandex_cloudregistry_registry_iam_binding/resource.go"]

  examples    = [{ before = { registry_id = 1 }, after = { registry_id = 2 }, replace = ["registry_id"] }]
  look_alikes = [{ before = { registry_id = 1 }, after = { registry_id = 2 } }]
}

rule "yandex-cm-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_cm_certificate"
  attribute = "managed.challenge_type"
  when      = !surely(vercmp(provider_version, "0.103.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.103.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.103.0/yandex/resource_yandex_cm_certificate.go"]

  examples    = [{ before = { managed = [{ challenge_type = 1 }] }, after = { managed = [{ challenge_type = 2 }] }, replace = ["managed.challenge_type"] }]
  look_alikes = [{ before = { managed = [{ challenge_type = 1 }] }, after = { managed = [{ challenge_type = 2 }] } }]
}

rule "yandex-compute-disk-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_compute_disk"
  attribute = "folder_id"
  when      = !surely(vercmp(provider_version, "0.74.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.74.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.74.0/yandex/resource_yandex_compute_disk.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 }, replace = ["folder_id"] }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

rule "yandex-compute-disk-placement-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_compute_disk_placement_group"
  attribute = "zone"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.51.1") >= 0 && vercmp(provider_version, "0.160.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.160.0/yandex/resource_yandex_compute_disk_placement_group.go"]

  examples    = [{ provider_version = "0.51.1", before = { zone = 1 }, after = { zone = 2 } }]
  look_alikes = [{ before = { zone = 1 }, after = { zone = 2 } }]
}

rule "yandex-compute-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_compute_instance"
  attribute = "boot_disk.mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "0.222") > 0) && !changed("folder_id")
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 0.222.0 send it only together with a change to `folder_id`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_compute_instance.go"]

  examples    = [{ before = { boot_disk = [{ mode = 1 }] }, after = { boot_disk = [{ mode = 2 }] } }]
  look_alikes = [{ before = { boot_disk = [{ mode = 1 }] } }]
}

rule "yandex-compute-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_compute_instance"
  attribute = ["folder_id", "network_interface.dns_record", "network_interface.ip_address", "network_interface.ipv6_address", "network_interface.ipv6_dns_record", "network_interface.nat", "network_interface.nat_dns_record", "network_interface.security_group_ids", "network_interface.subnet_id", "resources.gpus", "scheduling_policy.preemptible", "service_account_id"]
  when      = !surely(vercmp(provider_version, "0.126.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.126.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.126.0/yandex/resource_yandex_compute_instance.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 }, replace = ["folder_id"] }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

rule "yandex-compute-instance-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_compute_instance"
  attribute = "hostname"
  when      = empty(new) && !surely(vercmp(provider_version, "0.35.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.35.0 keeps that value."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.35.0/yandex/resource_yandex_compute_instance.go"]

  examples    = [{ before = { hostname = 1 }, after = { hostname = null }, replace = ["hostname"] }]
  look_alikes = [{ before = { hostname = 1 }, after = { hostname = 2 }, replace = ["hostname"] }]
}

rule "yandex-compute-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_compute_instance"
  attribute = "network_interface.ipv4"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.40.0") >= 0 && vercmp(provider_version, "0.41.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.41.1/yandex/resource_yandex_compute_instance.go"]

  examples    = [{ provider_version = "0.40.0", before = { network_interface = [{ ipv4 = 1 }] }, after = { network_interface = [{ ipv4 = 2 }] } }]
  look_alikes = [{ before = { network_interface = [{ ipv4 = 1 }] }, after = { network_interface = [{ ipv4 = 2 }] } }]
}

rule "yandex-compute-instance-network-interface-ipv6-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_compute_instance"
  attribute = "network_interface.ipv6"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.6.0") >= 0 && vercmp(provider_version, "0.41.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.41.1/yandex/resource_yandex_compute_instance.go"]

  examples    = [{ provider_version = "0.6.0", before = { network_interface = [{ ipv6 = 1 }] }, after = { network_interface = [{ ipv6 = 2 }] } }]
  look_alikes = [{ before = { network_interface = [{ ipv6 = 1 }] }, after = { network_interface = [{ ipv6 = 2 }] } }]
}

fact "yandex-compute-instance-set-later" {
  resource  = "yandex_compute_instance"
  attribute = "network_interface.security_group_ids"
  unordered = true
  why       = "The order has no meaning: provider 0.42.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.42.0/yandex/resource_yandex_compute_instance.go"]
}

rule "yandex-compute-instance-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_compute_instance_group"
  attribute = "application_load_balancer.ignore_health_checks"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.101.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.101.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_compute_instance_group.go"]

  examples    = [{ before = { application_load_balancer = [{ ignore_health_checks = 1 }] }, after = { application_load_balancer = [{ ignore_health_checks = 2 }] } }]
  look_alikes = [{ before = { application_load_balancer = [{ ignore_health_checks = 1 }] } }]
}

rule "yandex-compute-instance-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "yandex_compute_instance_group"
  attribute = ["folder_id", "load_balancer.target_group_description", "load_balancer.target_group_labels", "load_balancer.target_group_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.22.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.22.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.22.0/yandex/resource_yandex_compute_instance_group.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
  look_alikes = [{ before = { folder_id = 1 } }]
}

fact "yandex-compute-instance-group-set-later" {
  resource  = "yandex_compute_instance_group"
  attribute = "instance_template.network_interface.security_group_ids"
  unordered = true
  why       = "The order has no meaning: provider 0.43.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.43.0/yandex/resource_yandex_compute_instance_group.go"]
}

fact "yandex-compute-snapshot-schedule-set-later" {
  resource  = "yandex_compute_snapshot_schedule"
  attribute = "disk_ids"
  unordered = true
  why       = "The order has no meaning: provider 0.107.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.107.0/yandex/resource_yandex_compute_snapshot_schedule.go"]
}

rule "yandex-container-repository-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_container_repository"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.77") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.77.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.77.0/yandex/resource_yandex_container_repository.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "yandex-dataproc-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_dataproc_cluster"
  attribute = "cluster_config.hadoop.oslogin"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.144.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.144.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_dataproc_cluster.go"]

  examples    = [{ before = { cluster_config = [{ hadoop = [{ oslogin = 1 }] }] }, after = { cluster_config = [{ hadoop = [{ oslogin = 2 }] }] } }]
  look_alikes = [{ before = { cluster_config = [{ hadoop = [{ oslogin = 1 }] }] } }]
}

rule "yandex-dataproc-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_dataproc_cluster"
  attribute = "cluster_config.hadoop.properties"
  when      = !surely(vercmp(provider_version, "0.60.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.60.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.60.0/yandex/resource_yandex_dataproc_cluster.go"]

  examples    = [{ before = { cluster_config = [{ hadoop = [{ properties = 1 }] }] }, after = { cluster_config = [{ hadoop = [{ properties = 2 }] }] }, replace = ["cluster_config.hadoop.properties"] }]
  look_alikes = [{ before = { cluster_config = [{ hadoop = [{ properties = 1 }] }] }, after = { cluster_config = [{ hadoop = [{ properties = 2 }] }] } }]
}

rule "yandex-datatransfer-transfer-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_datatransfer_transfer"
  attribute = "on_create_activate_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.84.0") >= 0 && vercmp(provider_version, "0.181.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.181.0/yandex/resource_yandex_datatransfer_transfer.go"]

  examples    = [{ provider_version = "0.84.0", before = { on_create_activate_mode = 1 }, after = { on_create_activate_mode = 2 } }]
  look_alikes = [{ before = { on_create_activate_mode = 1 }, after = { on_create_activate_mode = 2 } }]
}

rule "yandex-datatransfer-transfer-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_datatransfer_transfer"
  attribute = ["source_id", "target_id", "type"]
  when      = empty(new) && !surely(vercmp(provider_version, "0.113.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.113.0 keeps that value."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.113.0/yandex/resource_yandex_datatransfer_transfer.go"]

  examples    = [{ before = { source_id = 1 }, after = { source_id = null }, replace = ["source_id"] }]
  look_alikes = [{ before = { source_id = 1 }, after = { source_id = 2 }, replace = ["source_id"] }]
}

rule "yandex-dns-zone-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_dns_zone"
  attribute = "folder_id"
  when      = !surely(vercmp(provider_version, "0.177.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.177.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.177.0/yandex/resource_yandex_dns_zone.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 }, replace = ["folder_id"] }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

rule "yandex-function-trigger-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_function_trigger"
  attribute = ["container.id", "container.path", "container.retry_attempts", "container.retry_interval", "container.service_account_id", "container_registry.batch_cutoff", "container_registry.batch_size", "container_registry.create_image", "container_registry.create_image_tag", "container_registry.delete_image", "container_registry.delete_image_tag", "container_registry.image_name", "container_registry.registry_id", "container_registry.tag", "data_streams.batch_cutoff", "data_streams.batch_size", "data_streams.database", "data_streams.service_account_id", "data_streams.stream_name", "dlq", "function.id", "function.retry_attempts", "function.retry_interval", "function.service_account_id", "function.tag", "iot.batch_cutoff", "iot.batch_size", "iot.device_id", "iot.registry_id", "iot.topic", "logging.batch_cutoff", "logging.batch_size", "logging.group_id", "logging.levels", "logging.resource_ids", "logging.resource_types", "logging.stream_names", "mail.attachments_bucket_id", "mail.batch_cutoff", "mail.batch_size", "mail.service_account_id", "message_queue.batch_cutoff", "message_queue.batch_size", "message_queue.queue_id", "message_queue.service_account_id", "message_queue.visibility_timeout", "object_storage.batch_cutoff", "object_storage.batch_size", "object_storage.bucket_id", "object_storage.create", "object_storage.delete", "object_storage.prefix", "object_storage.suffix", "object_storage.update", "timer.cron_expression", "timer.payload"]
  when      = !surely(vercmp(provider_version, "0.113.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.113.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.113.0/yandex/resource_yandex_function_trigger.go"]

  examples    = [{ before = { container = [{ id = 1 }] }, after = { container = [{ id = 2 }] }, replace = ["container.id"] }]
  look_alikes = [{ before = { container = [{ id = 1 }] }, after = { container = [{ id = 2 }] } }]
}

rule "yandex-gitlab-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_gitlab_instance"
  attribute = ["admin_email", "admin_login", "approval_rules_id", "backup_retain_period_days", "deletion_protection", "description", "disk_size", "domain", "labels", "maintenance_delete_untagged", "name", "resource_preset_id", "subnet_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.144.0") >= 0 && vercmp(provider_version, "0.144.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.144.0/yandex-framework/services/gitlab_instance/resource.go"]

  examples    = [{ provider_version = "0.144.0", before = { admin_email = 1 }, after = { admin_email = 2 } }]
  look_alikes = [{ before = { admin_email = 1 }, after = { admin_email = 2 } }]
}

fact "yandex-iam-oauth-client-set-later" {
  resource  = "yandex_iam_oauth_client"
  attribute = ["redirect_uris", "scopes"]
  unordered = true
  why       = "The order has no meaning: provider 0.177.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.177.0/yandex-framework/gen/yandex/yandex_iam_oauth_client/resource.go"]
}

rule "yandex-iam-oauth-client-secret-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_iam_oauth_client_secret"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.177.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.177.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_iam_oauth_client_secret.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "yandex-iam-service-account-api-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_iam_service_account_api_key"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "0.139.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.139.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.139.0/yandex/resource_yandex_iam_service_account_api_key.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "yandex-iam-service-account-api-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_iam_service_account_api_key"
  attribute = "expires_at"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.129.0") >= 0 && vercmp(provider_version, "0.136.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.136.0/yandex/resource_yandex_iam_service_account_api_key.go"]

  examples    = [{ provider_version = "0.129.0", before = { expires_at = 1 }, after = { expires_at = 2 } }]
  look_alikes = [{ before = { expires_at = 1 }, after = { expires_at = 2 } }]
}

rule "yandex-iam-service-account-api-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_iam_service_account_api_key"
  attribute = "scope"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.129.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.129.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_iam_service_account_api_key.go"]

  examples    = [{ before = { scope = 1 }, after = { scope = 2 } }]
  look_alikes = [{ before = { scope = 1 } }]
}

rule "yandex-iam-service-account-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_iam_service_account_key"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "0.74.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.74.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.74.0/yandex/resource_yandex_iam_service_account_key.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

fact "yandex-iam-workload-identity-oidc-federation-set-later" {
  resource  = "yandex_iam_workload_identity_oidc_federation"
  attribute = "audiences"
  unordered = true
  why       = "The order has no meaning: provider 0.169.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.169.0/yandex-framework/gen/yandex/yandex_iam_workload_identity_oidc_federation/resource.go"]
}

rule "yandex-kms-asymmetric-encryption-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_kms_asymmetric_encryption_key"
  attribute = "encryption_algorithm"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.96.1") >= 0 && vercmp(provider_version, "0.160.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.160.0/yandex/resource_yandex_kms_asymmetric_encryption_key.go"]

  examples    = [{ provider_version = "0.96.1", before = { encryption_algorithm = 1 }, after = { encryption_algorithm = 2 } }]
  look_alikes = [{ before = { encryption_algorithm = 1 }, after = { encryption_algorithm = 2 } }]
}

rule "yandex-kms-asymmetric-signature-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_kms_asymmetric_signature_key"
  attribute = "signature_algorithm"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.96.1") >= 0 && vercmp(provider_version, "0.160.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.160.0/yandex/resource_yandex_kms_asymmetric_signature_key.go"]

  examples    = [{ provider_version = "0.96.1", before = { signature_algorithm = 1 }, after = { signature_algorithm = 2 } }]
  look_alikes = [{ before = { signature_algorithm = 1 }, after = { signature_algorithm = 2 } }]
}

rule "yandex-kubernetes-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_kubernetes_cluster"
  attribute = ["master.master_location", "master.version"]
  when      = !surely(vercmp(provider_version, "0.103.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.103.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.103.0/yandex/resource_yandex_kubernetes_cluster.go"]

  examples    = [{ before = { master = [{ master_location = 1 }] }, after = { master = [{ master_location = 2 }] }, replace = ["master.master_location"] }]
  look_alikes = [{ before = { master = [{ master_location = 1 }] }, after = { master = [{ master_location = 2 }] } }]
}

rule "yandex-kubernetes-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_kubernetes_cluster"
  attribute = "master.public_ip"
  when      = empty(new) && !surely(vercmp(provider_version, "0.23.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.23.0 keeps that value."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.23.0/yandex/resource_yandex_kubernetes_cluster.go"]

  examples    = [{ before = { master = [{ public_ip = 1 }] }, after = { master = [{ public_ip = null }] }, replace = ["master.public_ip"] }]
  look_alikes = [{ before = { master = [{ public_ip = 1 }] }, after = { master = [{ public_ip = 2 }] }, replace = ["master.public_ip"] }]
}

rule "yandex-kubernetes-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "yandex_kubernetes_cluster"
  attribute = ["master.regional.location.subnet_id", "master.regional.location.zone", "release_channel"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.27.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.27.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.27.0/yandex/resource_yandex_kubernetes_cluster.go"]

  examples    = [{ before = { master = [{ regional = [{ location = [{ subnet_id = 1 }] }] }] }, after = { master = [{ regional = [{ location = [{ subnet_id = 2 }] }] }] } }]
  look_alikes = [{ before = { master = [{ regional = [{ location = [{ subnet_id = 1 }] }] }] } }]
}

rule "yandex-kubernetes-node-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "yandex_kubernetes_node_group"
  attribute = "allocation_policy.location.subnet_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.27.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.27.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.27.0/yandex/resource_yandex_kubernetes_node_group.go"]

  examples    = [{ before = { allocation_policy = [{ location = [{ subnet_id = 1 }] }] }, after = { allocation_policy = [{ location = [{ subnet_id = 2 }] }] } }]
  look_alikes = [{ before = { allocation_policy = [{ location = [{ subnet_id = 1 }] }] } }]
}

rule "yandex-kubernetes-node-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_kubernetes_node_group"
  attribute = ["allocation_policy.location.zone", "node_labels", "node_taints", "scale_policy.auto_scale.initial", "scale_policy.auto_scale.max", "scale_policy.auto_scale.min"]
  when      = !surely(vercmp(provider_version, "0.213.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.213.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.213.0/yandex/resource_yandex_kubernetes_node_group.go"]

  examples    = [{ before = { allocation_policy = [{ location = [{ zone = 1 }] }] }, after = { allocation_policy = [{ location = [{ zone = 2 }] }] }, replace = ["allocation_policy.location.zone"] }]
  look_alikes = [{ before = { allocation_policy = [{ location = [{ zone = 1 }] }] }, after = { allocation_policy = [{ location = [{ zone = 2 }] }] } }]
}

rule "yandex-kubernetes-node-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_kubernetes_node_group"
  attribute = "allocation_policy.location.zone"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.15.0") >= 0 && vercmp(provider_version, "0.23.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.23.0/yandex/resource_yandex_kubernetes_node_group.go"]

  examples    = [{ provider_version = "0.15.0", before = { allocation_policy = [{ location = [{ zone = 1 }] }] }, after = { allocation_policy = [{ location = [{ zone = 2 }] }] } }]
  look_alikes = [{ before = { allocation_policy = [{ location = [{ zone = 1 }] }] }, after = { allocation_policy = [{ location = [{ zone = 2 }] }] } }]
}

rule "yandex-lb-network-load-balancer-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_lb_network_load_balancer"
  attribute = ["region_id", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.10.1") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.10.1 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_lb_network_load_balancer.go"]

  examples    = [{ before = { region_id = 1 }, after = { region_id = 2 } }]
  look_alikes = [{ before = { region_id = 1 } }]
}

rule "yandex-lb-target-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_lb_target_group"
  attribute = "region_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.10.1") >= 0 && vercmp(provider_version, "0.160.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.160.0/yandex/resource_yandex_lb_target_group.go"]

  examples    = [{ provider_version = "0.10.1", before = { region_id = 1 }, after = { region_id = 2 } }]
  look_alikes = [{ before = { region_id = 1 }, after = { region_id = 2 } }]
}

rule "yandex-loadtesting-agent-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_loadtesting_agent"
  attribute = ["compute_instance.labels", "compute_instance.metadata", "compute_instance.network_interface.subnet_id"]
  when      = action == "update" && known(new) && vercmp(provider_version, "0.101.0") >= 0 && vercmp(provider_version, "0.113.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.113.0/yandex/resource_yandex_loadtesting_agent.go"]

  examples    = [{ provider_version = "0.101.0", before = { compute_instance = [{ labels = 1 }] }, after = { compute_instance = [{ labels = 2 }] } }]
  look_alikes = [{ before = { compute_instance = [{ labels = 1 }] }, after = { compute_instance = [{ labels = 2 }] } }]
}

rule "yandex-loadtesting-agent-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_loadtesting_agent"
  attribute = ["compute_instance.network_interface.ip_address", "compute_instance.network_interface.ipv4", "compute_instance.network_interface.ipv6", "compute_instance.network_interface.ipv6_address", "compute_instance.network_interface.nat", "compute_instance.network_interface.nat_ip_address", "compute_instance.network_interface.security_group_ids"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.113") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.113.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.113.0/yandex/resource_yandex_loadtesting_agent.go"]

  examples    = [{ before = { compute_instance = [{ network_interface = [{ ip_address = 1 }] }] }, after = { compute_instance = [{ network_interface = [{ ip_address = 2 }] }] } }]
  look_alikes = [{ before = { compute_instance = [{ network_interface = [{ ip_address = 1 }] }] } }]
}

rule "yandex-loadtesting-agent-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_loadtesting_agent"
  attribute = ["compute_instance.service_account_id", "description", "labels", "name"]
  when      = !surely(vercmp(provider_version, "0.117.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.117.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.117.0/yandex/resource_yandex_loadtesting_agent.go"]

  examples    = [{ before = { compute_instance = [{ service_account_id = 1 }] }, after = { compute_instance = [{ service_account_id = 2 }] }, replace = ["compute_instance.service_account_id"] }]
  look_alikes = [{ before = { compute_instance = [{ service_account_id = 1 }] }, after = { compute_instance = [{ service_account_id = 2 }] } }]
}

rule "yandex-mdb-clickhouse-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_clickhouse_cluster"
  attribute = "cloud_storage"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.54.0") >= 0 && vercmp(provider_version, "0.60.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.60.0/yandex/resource_yandex_mdb_clickhouse_cluster.go"]

  examples    = [{ provider_version = "0.54.0", before = { cloud_storage = 1 }, after = { cloud_storage = 2 } }]
  look_alikes = [{ before = { cloud_storage = 1 }, after = { cloud_storage = 2 } }]
}

rule "yandex-mdb-clickhouse-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_clickhouse_cluster"
  attribute = "folder_id"
  when      = !surely(vercmp(provider_version, "0.99.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.99.1 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.99.1/yandex/resource_yandex_mdb_clickhouse_cluster.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 }, replace = ["folder_id"] }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

rule "yandex-mdb-clickhouse-cluster-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_clickhouse_cluster_v2"
  attribute = "service_account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.181.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.181.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex-framework/services/mdb_clickhouse_cluster_v2/resource.go"]

  examples    = [{ before = { service_account_id = 1 }, after = { service_account_id = 2 } }]
  look_alikes = [{ before = { service_account_id = 1 } }]
}

rule "yandex-mdb-clickhouse-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_clickhouse_database"
  attribute = "engine"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.177.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.177.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex-framework/services/mdb_clickhouse_database/resource.go"]

  examples    = [{ before = { engine = 1 }, after = { engine = 2 } }]
  look_alikes = [{ before = { engine = 1 } }]
}

rule "yandex-mdb-elasticsearch-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_elasticsearch_cluster"
  attribute = "config.version"
  when      = !surely(vercmp(provider_version, "0.62.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.62.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.62.0/yandex/resource_yandex_mdb_elasticsearch_cluster.go"]

  examples    = [{ before = { config = [{ version = 1 }] }, after = { config = [{ version = 2 }] }, replace = ["config.version"] }]
  look_alikes = [{ before = { config = [{ version = 1 }] }, after = { config = [{ version = 2 }] } }]
}

rule "yandex-mdb-greenplum-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_greenplum_cluster"
  attribute = ["assign_public_ip", "master_host_count", "user_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.67.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.67.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_mdb_greenplum_cluster.go"]

  examples    = [{ before = { assign_public_ip = 1 }, after = { assign_public_ip = 2 } }]
  look_alikes = [{ before = { assign_public_ip = 1 } }]
}

rule "yandex-mdb-greenplum-cluster-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_mdb_greenplum_cluster"
  attribute = ["deletion_protection", "description", "labels", "name", "version"]
  when      = action == "update" && known(new) && vercmp(provider_version, "0.64.1") >= 0 && vercmp(provider_version, "0.65.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.65.0/yandex/resource_yandex_mdb_greenplum_cluster.go"]

  examples    = [{ provider_version = "0.64.1", before = { deletion_protection = 1 }, after = { deletion_protection = 2 } }]
  look_alikes = [{ before = { deletion_protection = 1 }, after = { deletion_protection = 2 } }]
}

rule "yandex-mdb-greenplum-cluster-master-host-group-ids-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_greenplum_cluster"
  attribute = ["master_host_group_ids", "segment_host_group_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.131.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.131.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_mdb_greenplum_cluster.go"]

  examples    = [{ before = { master_host_group_ids = 1 }, after = { master_host_group_ids = 2 } }]
  look_alikes = [{ before = { master_host_group_ids = 1 } }]
}

rule "yandex-mdb-greenplum-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_greenplum_cluster"
  attribute = ["master_subcluster", "segment_subcluster", "user_password"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.67.0") >= 0 && vercmp(provider_version, "0.77.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.77.0/yandex/resource_yandex_mdb_greenplum_cluster.go"]

  examples    = [{ provider_version = "0.67.0", before = { master_subcluster = 1 }, after = { master_subcluster = 2 } }]
  look_alikes = [{ before = { master_subcluster = 1 }, after = { master_subcluster = 2 } }]
}

rule "yandex-mdb-greenplum-cluster-security-group-ids-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_greenplum_cluster"
  attribute = "security_group_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.67.0") >= 0 && vercmp(provider_version, "0.75.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.75.0/yandex/resource_yandex_mdb_greenplum_cluster.go"]

  examples    = [{ provider_version = "0.67.0", before = { security_group_ids = 1 }, after = { security_group_ids = 2 } }]
  look_alikes = [{ before = { security_group_ids = 1 }, after = { security_group_ids = 2 } }]
}

rule "yandex-mdb-greenplum-cluster-segment-host-count-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_greenplum_cluster"
  attribute = ["segment_host_count", "segment_in_host"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.67.0") >= 0 && vercmp(provider_version, "0.80.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.80.0/yandex/resource_yandex_mdb_greenplum_cluster.go"]

  examples    = [{ provider_version = "0.67.0", before = { segment_host_count = 1 }, after = { segment_host_count = 2 } }]
  look_alikes = [{ before = { segment_host_count = 1 }, after = { segment_host_count = 2 } }]
}

rule "yandex-mdb-kafka-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_kafka_cluster"
  attribute = ["config.assign_public_ip", "config.kafka.resources.disk_type_id", "config.kraft.resources.disk_type_id", "config.zookeeper.resources.disk_type_id", "folder_id"]
  when      = !surely(vercmp(provider_version, "0.172.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.172.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.172.0/yandex/resource_yandex_mdb_kafka_cluster.go"]

  examples    = [{ before = { config = [{ assign_public_ip = 1 }] }, after = { config = [{ assign_public_ip = 2 }] }, replace = ["config.assign_public_ip"] }]
  look_alikes = [{ before = { config = [{ assign_public_ip = 1 }] }, after = { config = [{ assign_public_ip = 2 }] } }]
}

rule "yandex-mdb-kafka-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_kafka_cluster"
  attribute = "host_group_ids"
  when      = empty(new) && !surely(vercmp(provider_version, "0.65.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.65.0 keeps that value."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.65.0/yandex/resource_yandex_mdb_kafka_cluster.go"]

  examples    = [{ before = { host_group_ids = 1 }, after = { host_group_ids = null }, replace = ["host_group_ids"] }]
  look_alikes = [{ before = { host_group_ids = 1 }, after = { host_group_ids = 2 }, replace = ["host_group_ids"] }]
}

rule "yandex-mdb-kafka-connector-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_kafka_connector"
  attribute = ["connector_config_iceberg_sink.dynamic_tables.route_field", "connector_config_iceberg_sink.static_tables.tables"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.201.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.201.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_mdb_kafka_connector.go"]

  examples    = [{ before = { connector_config_iceberg_sink = [{ dynamic_tables = [{ route_field = 1 }] }] }, after = { connector_config_iceberg_sink = [{ dynamic_tables = [{ route_field = 2 }] }] } }]
  look_alikes = [{ before = { connector_config_iceberg_sink = [{ dynamic_tables = [{ route_field = 1 }] }] } }]
}

rule "yandex-mdb-mongodb-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_mongodb_cluster"
  attribute = "cluster_config.feature_compatibility_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.27.0") >= 0 && vercmp(provider_version, "0.99.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.99.1/yandex/resource_yandex_mdb_mongodb_cluster.go"]

  examples    = [{ provider_version = "0.27.0", before = { cluster_config = [{ feature_compatibility_version = 1 }] }, after = { cluster_config = [{ feature_compatibility_version = 2 }] } }]
  look_alikes = [{ before = { cluster_config = [{ feature_compatibility_version = 1 }] }, after = { cluster_config = [{ feature_compatibility_version = 2 }] } }]
}

rule "yandex-mdb-mongodb-cluster-folder-id-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_mongodb_cluster"
  attribute = "folder_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.48.0") >= 0 && vercmp(provider_version, "0.97.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.97.0/yandex/resource_yandex_mdb_mongodb_cluster.go"]

  examples    = [{ provider_version = "0.48.0", before = { folder_id = 1 }, after = { folder_id = 2 } }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

rule "yandex-mdb-mysql-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_mysql_cluster"
  attribute = "folder_id"
  when      = !surely(vercmp(provider_version, "0.84.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.84.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.84.0/yandex/resource_yandex_mdb_mysql_cluster.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 }, replace = ["folder_id"] }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

fact "yandex-mdb-mysql-cluster-set-later" {
  resource  = "yandex_mdb_mysql_cluster"
  attribute = "user.global_permissions"
  unordered = true
  why       = "The order has no meaning: provider 0.74.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.74.0/yandex/resource_yandex_mdb_mysql_cluster.go"]
}

rule "yandex-mdb-mysql-cluster-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["yandex_mdb_mysql_cluster_v2", "yandex_mdb_postgresql_cluster_v2", "yandex_mdb_redis_cluster_v2"]
  attribute = "folder_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.155.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.155.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/tree/v0.155.0"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
  look_alikes = [{ before = { folder_id = 1 } }]
}

rule "yandex-mdb-mysql-database-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_mdb_mysql_database"
  attribute = ["cluster_id", "name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.222") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.222.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_mdb_mysql_database.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "yandex-mdb-opensearch-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_opensearch_cluster"
  attribute = "cluster_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.142.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.142.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex-framework/services/mdb_opensearch_cluster/resource.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "yandex-mdb-postgresql-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_postgresql_cluster"
  attribute = ["database.lc_collate", "database.lc_type", "database.owner", "database.template_db", "folder_id", "network_id"]
  when      = !surely(vercmp(provider_version, "0.131.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.131.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.131.0/yandex/resource_yandex_mdb_postgresql_cluster.go"]

  examples    = [{ before = { database = [{ lc_collate = 1 }] }, after = { database = [{ lc_collate = 2 }] }, replace = ["database.lc_collate"] }]
  look_alikes = [{ before = { database = [{ lc_collate = 1 }] }, after = { database = [{ lc_collate = 2 }] } }]
}

rule "yandex-mdb-postgresql-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_postgresql_cluster"
  attribute = "network_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.101.0") >= 0 && vercmp(provider_version, "0.129.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.129.0/yandex/resource_yandex_mdb_postgresql_cluster.go"]

  examples    = [{ provider_version = "0.101.0", before = { network_id = 1 }, after = { network_id = 2 } }]
  look_alikes = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
}

rule "yandex-mdb-postgresql-database-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_mdb_postgresql_database"
  attribute = ["lc_collate", "lc_type", "owner"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.77") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.77.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.77.0/yandex/resource_yandex_mdb_postgresql_database.go"]

  examples    = [{ before = { lc_collate = 1 }, after = { lc_collate = 2 } }]
  look_alikes = [{ before = { lc_collate = 1 } }]
}

rule "yandex-mdb-postgresql-user-refused-lately" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_postgresql_user"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.169.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The update of `${attribute}` may fail: providers 0.169.0 to 0.222.0 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_mdb_postgresql_user.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "yandex-mdb-redis-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_mdb_redis_cluster"
  attribute = ["folder_id", "sharded"]
  when      = !surely(vercmp(provider_version, "0.119.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.119.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.119.0/yandex/resource_yandex_mdb_redis_cluster.go"]

  examples    = [{ before = { folder_id = 1 }, after = { folder_id = 2 }, replace = ["folder_id"] }]
  look_alikes = [{ before = { folder_id = 1 }, after = { folder_id = 2 } }]
}

rule "yandex-mdb-redis-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_mdb_redis_cluster"
  attribute = "maintenance_window"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.60.0") >= 0 && vercmp(provider_version, "0.75.0") <= 0 && !changed("config") && !changed("deletion_protection") && !changed("description") && !changed("labels") && !changed("name") && !changed("persistence_mode") && !changed("resources") && !changed("security_group_ids")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `config` or `deletion_protection` or `description` or `labels` or `name` or `persistence_mode` or `resources` or `security_group_ids`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.75.0/yandex/resource_yandex_mdb_redis_cluster.go"]

  examples    = [{ provider_version = "0.60.0", before = { maintenance_window = 1 }, after = { maintenance_window = 2 } }]
  look_alikes = [{ before = { maintenance_window = 1 }, after = { maintenance_window = 2 } }]
}

rule "yandex-mdb-redis-cluster-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_mdb_redis_cluster"
  attribute = "resources.disk_type_id"
  when      = action == "update" && known(new) && vercmp(provider_version, "0.54.0") >= 0 && vercmp(provider_version, "0.201.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.201.0/yandex/resource_yandex_mdb_redis_cluster.go"]

  examples    = [{ provider_version = "0.54.0", before = { resources = [{ disk_type_id = 1 }] }, after = { resources = [{ disk_type_id = 2 }] } }]
  look_alikes = [{ before = { resources = [{ disk_type_id = 1 }] }, after = { resources = [{ disk_type_id = 2 }] } }]
}

rule "yandex-mdb-sqlserver-cluster-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "yandex_mdb_sqlserver_cluster"
  attribute = ["host", "resources.disk_type_id", "version"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.181") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.181.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.181.0/yandex/resource_yandex_mdb_sqlserver_cluster.go"]

  examples    = [{ before = { host = 1 }, after = { host = 2 } }]
  look_alikes = [{ before = { host = 1 } }]
}

rule "yandex-organizationmanager-group-mapping-misdirected" {
  kind      = "hidden-impact"
  resource  = "yandex_organizationmanager_group_mapping"
  attribute = "federation_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.136.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_organizationmanager_group_mapping.go"]

  examples    = [{ before = { federation_id = 1 }, after = { federation_id = 2 } }]
  look_alikes = [{ before = { federation_id = 1 } }]
}

rule "yandex-organizationmanager-idp-application-oauth-application-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_organizationmanager_idp_application_oauth_application"
  attribute = "application_id"
  when      = !surely(vercmp(provider_version, "0.181.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.181.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.181.0/yandex-framework/gen/yandex/yandex_organizationmanager_idp_application_oauth_application/resource.go"]

  examples    = [{ before = { application_id = 1 }, after = { application_id = 2 }, replace = ["application_id"] }]
  look_alikes = [{ before = { application_id = 1 }, after = { application_id = 2 } }]
}

fact "yandex-organizationmanager-idp-application-oauth-application-set-later" {
  resource  = "yandex_organizationmanager_idp_application_oauth_application"
  attribute = "client_grant.authorized_scopes"
  unordered = true
  why       = "The order has no meaning: provider 0.181.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.181.0/yandex-framework/gen/yandex/yandex_organizationmanager_idp_application_oauth_application/resource.go"]
}

rule "yandex-serverless-eventrouter-bus-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_serverless_eventrouter_bus"
  attribute = "deletion_protection"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.133.0") >= 0 && vercmp(provider_version, "0.160.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.160.0/yandex/resource_yandex_serverless_eventrouter_bus.go"]

  examples    = [{ provider_version = "0.133.0", before = { deletion_protection = 1 }, after = { deletion_protection = 2 } }]
  look_alikes = [{ before = { deletion_protection = 1 }, after = { deletion_protection = 2 } }]
}

rule "yandex-serverless-eventrouter-connector-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_serverless_eventrouter_connector"
  attribute = ["bus_id", "yds.consumer", "yds.database", "yds.service_account_id", "yds.stream_name", "ymq.batch_size", "ymq.polling_timeout", "ymq.queue_arn", "ymq.service_account_id", "ymq.visibility_timeout"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.133.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.133.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_serverless_eventrouter_connector.go"]

  examples    = [{ before = { bus_id = 1 }, after = { bus_id = 2 } }]
  look_alikes = [{ before = { bus_id = 1 } }]
}

rule "yandex-serverless-eventrouter-connector-timer-cron-expression-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_serverless_eventrouter_connector"
  attribute = ["timer.cron_expression", "timer.payload", "timer.timezone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.142.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.142.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_serverless_eventrouter_connector.go"]

  examples    = [{ before = { timer = [{ cron_expression = 1 }] }, after = { timer = [{ cron_expression = 2 }] } }]
  look_alikes = [{ before = { timer = [{ cron_expression = 1 }] } }]
}

rule "yandex-serverless-eventrouter-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_serverless_eventrouter_rule"
  attribute = "bus_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.133.0") < 0 || vercmp(provider_version, "0.222") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.133.0 to 0.222.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.222.0/yandex/resource_yandex_serverless_eventrouter_rule.go"]

  examples    = [{ before = { bus_id = 1 }, after = { bus_id = 2 } }]
  look_alikes = [{ before = { bus_id = 1 } }]
}

rule "yandex-spark-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "yandex_spark_cluster"
  attribute = ["config.dependencies", "config.history_server", "config.metastore", "config.resource_pools", "deletion_protection", "description", "labels", "logging", "maintenance_window", "name", "network.security_group_ids", "service_account_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.142.0") >= 0 && vercmp(provider_version, "0.147.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.147.0/yandex-framework/services/spark_cluster/resource.go"]

  examples    = [{ provider_version = "0.142.0", before = { config = [{ dependencies = 1 }] }, after = { config = [{ dependencies = 2 }] } }]
  look_alikes = [{ before = { config = [{ dependencies = 1 }] }, after = { config = [{ dependencies = 2 }] } }]
}

fact "yandex-storage-bucket-grant-set-later" {
  resource  = "yandex_storage_bucket_grant"
  attribute = "grant"
  unordered = true
  why       = "The order has no meaning: provider 0.155.0 keeps this list as a set."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.155.0/yandex-framework/services/storage_bucket_grant/resource.go"]
}

rule "yandex-vpc-security-group-rule-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_vpc_security_group_rule"
  attribute = ["predefined_target", "security_group_id", "v4_cidr_blocks", "v6_cidr_blocks"]
  when      = empty(new) && !surely(vercmp(provider_version, "0.131.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.131.0 keeps that value."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.131.0/yandex-framework/services/vpc/security_group_rule/resource.go"]

  examples    = [{ before = { predefined_target = 1 }, after = { predefined_target = null }, replace = ["predefined_target"] }]
  look_alikes = [{ before = { predefined_target = 1 }, after = { predefined_target = 2 }, replace = ["predefined_target"] }]
}

rule "yandex-vpc-subnet-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_vpc_subnet"
  attribute = "v4_cidr_blocks"
  when      = !surely(vercmp(provider_version, "0.113.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.113.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.113.0/yandex/resource_yandex_vpc_subnet.go"]

  examples    = [{ before = { v4_cidr_blocks = 1 }, after = { v4_cidr_blocks = 2 }, replace = ["v4_cidr_blocks"] }]
  look_alikes = [{ before = { v4_cidr_blocks = 1 }, after = { v4_cidr_blocks = 2 } }]
}

rule "yandex-ydb-database-dedicated-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "yandex_ydb_database_dedicated"
  attribute = ["network_id", "subnet_ids"]
  when      = !surely(vercmp(provider_version, "0.103.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.103.0 plans an update in place."
  sources   = ["https://github.com/yandex-cloud/terraform-provider-yandex/blob/v0.103.0/yandex/resource_yandex_ydb_database_dedicated.go"]

  examples    = [{ before = { network_id = 1 }, after = { network_id = 2 }, replace = ["network_id"] }]
  look_alikes = [{ before = { network_id = 1 }, after = { network_id = 2 } }]
}
