# Generated from the source of rancher/terraform-provider-rancher2 1.1.0 to 14.1.1. Do not edit: see ../generate/README.md.

rule "rancher2-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "rancher2_cluster"
  attribute = ["gke_config_v2.cluster_ipv4_cidr_block", "gke_config_v2.description", "gke_config_v2.enable_kubernetes_alpha", "gke_config_v2.imported", "gke_config_v2.name", "gke_config_v2.network", "gke_config_v2.project_id", "gke_config_v2.region", "gke_config_v2.subnetwork", "gke_config_v2.zone"]
  when      = !surely(vercmp(provider_version, "7.3.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 7.3.0 plans an update in place."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v7.3.0/rancher2/resource_rancher2_cluster.go"]

  examples    = [{ before = { gke_config_v2 = [{ cluster_ipv4_cidr_block = 1 }] }, after = { gke_config_v2 = [{ cluster_ipv4_cidr_block = 2 }] }, replace = ["gke_config_v2.cluster_ipv4_cidr_block"] }]
  look_alikes = [{ before = { gke_config_v2 = [{ cluster_ipv4_cidr_block = 1 }] }, after = { gke_config_v2 = [{ cluster_ipv4_cidr_block = 2 }] } }]
}

rule "rancher2-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "rancher2_cluster"
  attribute = ["rke_config.cloud_provider.aws_cloud_provider", "rke_config.cloud_provider.custom_cloud_provider", "rke_config.cloud_provider.vsphere_cloud_provider.disk", "rke_config.cloud_provider.vsphere_cloud_provider.workspace"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "8.0.0") < 0 || vercmp(provider_version, "14.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 8.0.0 to 14.1.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v14.1.1/rancher2/resource_rancher2_cluster.go"]

  examples    = [{ before = { rke_config = [{ cloud_provider = [{ aws_cloud_provider = 1 }] }] }, after = { rke_config = [{ cloud_provider = [{ aws_cloud_provider = 2 }] }] } }]
  look_alikes = [{ before = { rke_config = [{ cloud_provider = [{ aws_cloud_provider = 1 }] }] } }]
}

rule "rancher2-cluster-logging-not-sent" {
  kind      = "hidden-impact"
  resource  = ["rancher2_cluster_logging", "rancher2_project_logging"]
  attribute = "enable_json_parsing"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.8.1") >= 0 && vercmp(provider_version, "1.20.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/tree/v1.20.0"]

  examples    = [{ provider_version = "1.8.1", before = { enable_json_parsing = 1 }, after = { enable_json_parsing = 2 } }]
  look_alikes = [{ before = { enable_json_parsing = 1 }, after = { enable_json_parsing = 2 } }]
}

rule "rancher2-cluster-role-template-binding-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["rancher2_cluster_role_template_binding", "rancher2_project_role_template_binding"]
  attribute = ["group_id", "user_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.20.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.20.0 keeps that value."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/tree/v1.20.0"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = null }, replace = ["group_id"] }]
  look_alikes = [{ before = { group_id = 1 }, after = { group_id = 2 }, replace = ["group_id"] }]
}

rule "rancher2-cluster-role-template-binding-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["rancher2_cluster_role_template_binding", "rancher2_project_role_template_binding"]
  attribute = ["group_id", "group_principal_id", "name", "user_id", "user_principal_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.6") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.6 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/tree/v1.10.6"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "rancher2-custom-user-token-replaced-later" {
  kind      = "hidden-impact"
  resource  = "rancher2_custom_user_token"
  attribute = "password"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.3.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v4.3.0/rancher2/resource_rancher2_custom_user_token.go"]

  examples    = [{ before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 } }]
}

rule "rancher2-global-dns-never-sent" {
  kind      = "hidden-impact"
  resource  = "rancher2_global_dns"
  attribute = ["fqdn", "ttl"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.11.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.11.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v5.1.0/rancher2/resource_rancher2_global_dns.go"]

  examples    = [{ before = { fqdn = 1 }, after = { fqdn = 2 } }]
  look_alikes = [{ before = { fqdn = 1 } }]
}

rule "rancher2-global-dns-provider-never-sent" {
  kind      = "hidden-impact"
  resource  = "rancher2_global_dns_provider"
  attribute = "root_domain"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.11.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.11.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v5.1.0/rancher2/resource_rancher2_global_dns_provider.go"]

  examples    = [{ before = { root_domain = 1 }, after = { root_domain = 2 } }]
  look_alikes = [{ before = { root_domain = 1 } }]
}

rule "rancher2-namespace-not-sent" {
  kind      = "hidden-impact"
  resource  = ["rancher2_namespace", "rancher2_project"]
  attribute = "container_resource_limit"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.4.1") >= 0 && vercmp(provider_version, "1.4.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/tree/v1.4.1"]

  examples    = [{ provider_version = "1.4.1", before = { container_resource_limit = 1 }, after = { container_resource_limit = 2 } }]
  look_alikes = [{ before = { container_resource_limit = 1 }, after = { container_resource_limit = 2 } }]
}

rule "rancher2-namespace-misdirected" {
  kind      = "hidden-impact"
  resource  = "rancher2_namespace"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.0") < 0 || vercmp(provider_version, "14.1") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v14.1.1/rancher2/resource_rancher2_namespace.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "rancher2-node-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "rancher2_node_pool"
  attribute = ["cluster_id", "name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.15.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v1.15.1/rancher2/resource_rancher2_node_pool.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "rancher2-node-template-not-sent" {
  kind      = "hidden-impact"
  resource  = "rancher2_node_template"
  attribute = ["cloud_credential_id", "use_internal_ip_address"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.16.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/v1.16.0/rancher2/resource_rancher2_node_template.go"]

  examples    = [{ provider_version = "1.1.0", before = { cloud_credential_id = 1 }, after = { cloud_credential_id = 2 } }]
  look_alikes = [{ before = { cloud_credential_id = 1 }, after = { cloud_credential_id = 2 } }]
}
