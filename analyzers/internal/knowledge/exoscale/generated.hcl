# Generated from the source of exoscale/terraform-provider-exoscale 0.12.1 to 0.70.0. Do not edit: see ../generate/README.md.

rule "exoscale-block-storage-volume-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["exoscale_block_storage_volume", "exoscale_block_storage_volume_snapshot"]
  attribute = ["labels", "name"]
  when      = !surely(vercmp(provider_version, "0.59.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.59.0 plans an update in place."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/tree/v0.59.0"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

rule "exoscale-compute-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_compute"
  attribute = "template"
  when      = empty(new) && !surely(vercmp(provider_version, "0.13.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.13.2 keeps that value."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.13.2/exoscale/resource_exoscale_compute.go"]

  examples    = [{ before = { template = 1 }, after = { template = null }, replace = ["template"] }]
  look_alikes = [{ before = { template = 1 }, after = { template = 2 }, replace = ["template"] }]
}

rule "exoscale-compute-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "exoscale_compute_instance"
  attribute = ["anti_affinity_group_ids", "deploy_target_id", "ssh_key", "ssh_keys"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.66.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.66.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.66.0/pkg/resources/instance/resource.go"]

  examples    = [{ before = { anti_affinity_group_ids = 1 }, after = { anti_affinity_group_ids = 2 } }]
  look_alikes = [{ before = { anti_affinity_group_ids = 1 } }]
}

rule "exoscale-compute-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_compute_instance"
  attribute = "ipv6"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.31.2") < 0 || vercmp(provider_version, "0.70") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.31.2 to 0.70.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/pkg/resources/instance/resource.go"]

  examples    = [{ before = { ipv6 = 1 }, after = { ipv6 = 2 } }]
  look_alikes = [{ before = { ipv6 = 1 } }]
}

rule "exoscale-dbaas-replaced-later" {
  kind      = "hidden-impact"
  resource  = "exoscale_dbaas"
  attribute = ["mysql.version", "pg.version"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.70.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.70.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/pkg/resources/database/resource_service.go"]

  examples    = [{ before = { mysql = [{ version = 1 }] }, after = { mysql = [{ version = 2 }] } }]
  look_alikes = [{ before = { mysql = [{ version = 1 }] } }]
}

rule "exoscale-elastic-ip-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_elastic_ip"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "0.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.44.0 plans an update in place."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.44.0/exoscale/resource_exoscale_elastic_ip.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "exoscale-elastic-ip-not-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_elastic_ip"
  attribute = "healthcheck"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.31.2") >= 0 && vercmp(provider_version, "0.42.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.42.0/exoscale/resource_exoscale_elastic_ip.go"]

  examples    = [{ provider_version = "0.31.2", before = { healthcheck = 1 }, after = { healthcheck = 2 } }]
  look_alikes = [{ before = { healthcheck = 1 }, after = { healthcheck = 2 } }]
}

rule "exoscale-iam-access-key-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_iam_access_key"
  attribute = "operations"
  when      = empty(new) && !surely(vercmp(provider_version, "0.54.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.54.1 keeps that value."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.54.1/exoscale/resource_exoscale_iam_access_key.go"]

  examples    = [{ before = { operations = 1 }, after = { operations = null }, replace = ["operations"] }]
  look_alikes = [{ before = { operations = 1 }, after = { operations = 2 }, replace = ["operations"] }]
}

rule "exoscale-iam-role-replaced-later" {
  kind      = "hidden-impact"
  resource  = "exoscale_iam_role"
  attribute = ["editable", "name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.69.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.69.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.69.2/pkg/resources/iam/resource_role.go"]

  examples    = [{ before = { editable = 1 }, after = { editable = 2 } }]
  look_alikes = [{ before = { editable = 1 } }]
}

rule "exoscale-instance-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_instance_pool"
  attribute = ["affinity_group_ids", "disk_size", "key_pair"]
  when      = !surely(vercmp(provider_version, "0.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.23.0 plans an update in place."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.23.0/exoscale/resource_exoscale_instance_pool.go"]

  examples    = [{ before = { affinity_group_ids = 1 }, after = { affinity_group_ids = 2 }, replace = ["affinity_group_ids"] }]
  look_alikes = [{ before = { affinity_group_ids = 1 }, after = { affinity_group_ids = 2 } }]
}

rule "exoscale-instance-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_instance_pool"
  attribute = ["network_ids", "security_group_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.15.0") >= 0 && vercmp(provider_version, "0.22.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.22.0/exoscale/resource_exoscale_instance_pool.go"]

  examples    = [{ provider_version = "0.15.0", before = { network_ids = 1 }, after = { network_ids = 2 } }]
  look_alikes = [{ before = { network_ids = 1 }, after = { network_ids = 2 } }]
}

rule "exoscale-instance-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_instance_pool"
  attribute = "service_offering"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.28.0") < 0 || vercmp(provider_version, "0.70") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.28.0 to 0.70.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/pkg/resources/instance_pool/resource.go"]

  examples    = [{ before = { service_offering = 1 }, after = { service_offering = 2 } }]
  look_alikes = [{ before = { service_offering = 1 } }]
}

rule "exoscale-nlb-service-replaced-later" {
  kind      = "hidden-impact"
  resource  = "exoscale_nlb_service"
  attribute = "instance_pool_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.52.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.52.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.52.1/exoscale/resource_exoscale_nlb_service.go"]

  examples    = [{ before = { instance_pool_id = 1 }, after = { instance_pool_id = 2 } }]
  look_alikes = [{ before = { instance_pool_id = 1 } }]
}

rule "exoscale-security-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_security_group"
  attribute = "description"
  when      = empty(new) && !surely(vercmp(provider_version, "0.69.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.69.2 keeps that value."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.69.2/pkg/resources/security_group/resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = null }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
}

rule "exoscale-security-group-rule-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_security_group_rule"
  attribute = ["cidr", "description", "end_port", "icmp_code", "icmp_type", "start_port", "user_security_group_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "0.69.2") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.69.2 keeps that value."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.69.2/pkg/resources/security_group/resource_rule.go"]

  examples    = [{ before = { cidr = 1 }, after = { cidr = null }, replace = ["cidr"] }]
  look_alikes = [{ before = { cidr = 1 }, after = { cidr = 2 }, replace = ["cidr"] }]
}

rule "exoscale-sks-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_cluster"
  attribute = "addons"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.22.0") < 0 || vercmp(provider_version, "0.70") > 0) && !changed("enable_karpenter") && !changed("exoscale_csi")
  title     = "The change to `${attribute}` does not take effect: providers 0.22.0 to 0.70.0 send it only together with a change to `enable_karpenter` or `exoscale_csi`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/exoscale/resource_exoscale_sks_cluster.go"]

  examples    = [{ before = { addons = 1 }, after = { addons = 2 } }]
  look_alikes = [{ before = { addons = 1 } }]
}

rule "exoscale-sks-cluster-cni-never-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_cluster"
  attribute = ["cni", "service_level"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.22.0") < 0 || vercmp(provider_version, "0.70") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.22.0 to 0.70.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/exoscale/resource_exoscale_sks_cluster.go"]

  examples    = [{ before = { cni = 1 }, after = { cni = 2 } }]
  look_alikes = [{ before = { cni = 1 } }]
}

rule "exoscale-sks-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_sks_cluster"
  attribute = "enable_kube_proxy"
  when      = empty(new) && !surely(vercmp(provider_version, "0.64.3") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.64.3 keeps that value."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.64.3/exoscale/resource_exoscale_sks_cluster.go"]

  examples    = [{ before = { enable_kube_proxy = 1 }, after = { enable_kube_proxy = null }, replace = ["enable_kube_proxy"] }]
  look_alikes = [{ before = { enable_kube_proxy = 1 }, after = { enable_kube_proxy = 2 }, replace = ["enable_kube_proxy"] }]
}

rule "exoscale-sks-cluster-exoscale-ccm-never-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_cluster"
  attribute = ["exoscale_ccm", "metrics_server"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.24.0") < 0 || vercmp(provider_version, "0.70") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.24.0 to 0.70.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/exoscale/resource_exoscale_sks_cluster.go"]

  examples    = [{ before = { exoscale_ccm = 1 }, after = { exoscale_ccm = 2 } }]
  look_alikes = [{ before = { exoscale_ccm = 1 } }]
}

rule "exoscale-sks-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_cluster"
  attribute = "exoscale_csi"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.58.0") >= 0 && vercmp(provider_version, "0.58.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.58.0/exoscale/resource_exoscale_sks_cluster.go"]

  examples    = [{ provider_version = "0.58.0", before = { exoscale_csi = 1 }, after = { exoscale_csi = 2 } }]
  look_alikes = [{ before = { exoscale_csi = 1 }, after = { exoscale_csi = 2 } }]
}

rule "exoscale-sks-cluster-version-not-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_cluster"
  attribute = "version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.22.0") >= 0 && vercmp(provider_version, "0.48.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.48.0/exoscale/resource_exoscale_sks_cluster.go"]

  examples    = [{ provider_version = "0.22.0", before = { version = 1 }, after = { version = 2 } }]
  look_alikes = [{ before = { version = 1 }, after = { version = 2 } }]
}

rule "exoscale-sks-nodepool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "exoscale_sks_nodepool"
  attribute = "anti_affinity_group_ids"
  when      = !surely(vercmp(provider_version, "0.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.23.0 plans an update in place."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.23.0/exoscale/resource_exoscale_sks_nodepool.go"]

  examples    = [{ before = { anti_affinity_group_ids = 1 }, after = { anti_affinity_group_ids = 2 }, replace = ["anti_affinity_group_ids"] }]
  look_alikes = [{ before = { anti_affinity_group_ids = 1 }, after = { anti_affinity_group_ids = 2 } }]
}

rule "exoscale-sks-nodepool-not-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_nodepool"
  attribute = "security_group_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.22.0") >= 0 && vercmp(provider_version, "0.22.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.22.0/exoscale/resource_exoscale_sks_nodepool.go"]

  examples    = [{ provider_version = "0.22.0", before = { security_group_ids = 1 }, after = { security_group_ids = 2 } }]
  look_alikes = [{ before = { security_group_ids = 1 }, after = { security_group_ids = 2 } }]
}

rule "exoscale-sks-nodepool-never-sent" {
  kind      = "hidden-impact"
  resource  = "exoscale_sks_nodepool"
  attribute = "storage_lvm"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.51.0") < 0 || vercmp(provider_version, "0.70") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.51.0 to 0.70.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/exoscale/terraform-provider-exoscale/blob/v0.70.0/exoscale/resource_exoscale_sks_nodepool.go"]

  examples    = [{ before = { storage_lvm = 1 }, after = { storage_lvm = 2 } }]
  look_alikes = [{ before = { storage_lvm = 1 } }]
}
