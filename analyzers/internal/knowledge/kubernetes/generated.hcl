# Generated from the source of hashicorp/terraform-provider-kubernetes 0.0.1 to 3.2.1. Do not edit: see ../generate/README.md.

rule "kubernetes-cluster-role-binding-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["kubernetes_cluster_role_binding", "kubernetes_role_binding"]
  attribute = ["role_ref.api_group", "role_ref.kind", "role_ref.name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.11.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.11.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/tree/v1.11.1"]

  examples    = [{ before = { role_ref = [{ api_group = 1 }] }, after = { role_ref = [{ api_group = 2 }] } }]
  look_alikes = [{ before = { role_ref = [{ api_group = 1 }] } }]
}

rule "kubernetes-cron-job-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["kubernetes_cron_job", "kubernetes_cron_job_v1"]
  attribute = "spec.job_template.spec.ttl_seconds_after_finished"
  when      = !surely(vercmp(provider_version, "2.35.1") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.35.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/tree/v2.35.1"]

  examples    = [{ before = { spec = [{ job_template = [{ spec = [{ ttl_seconds_after_finished = 1 }] }] }] }, after = { spec = [{ job_template = [{ spec = [{ ttl_seconds_after_finished = 2 }] }] }] }, replace = ["spec.job_template.spec.ttl_seconds_after_finished"] }]
  look_alikes = [{ before = { spec = [{ job_template = [{ spec = [{ ttl_seconds_after_finished = 1 }] }] }] }, after = { spec = [{ job_template = [{ spec = [{ ttl_seconds_after_finished = 2 }] }] }] } }]
}

fact "kubernetes-endpoints-set-later" {
  resource  = "kubernetes_endpoints"
  attribute = "subset"
  unordered = true
  why       = "The order has no meaning: provider 1.10.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v1.10.0/kubernetes/resource_kubernetes_endpoints.go"]
}

rule "kubernetes-job-never-sent" {
  kind      = "hidden-impact"
  resource  = ["kubernetes_job", "kubernetes_job_v1"]
  attribute = "spec.max_failed_indexes"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.33.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.33.0 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/tree/v3.2.1"]

  examples    = [{ before = { spec = [{ max_failed_indexes = 1 }] }, after = { spec = [{ max_failed_indexes = 2 }] } }]
  look_alikes = [{ before = { spec = [{ max_failed_indexes = 1 }] } }]
}

rule "kubernetes-job-spec-ttl-seconds-after-finished-never-sent" {
  kind      = "hidden-impact"
  resource  = ["kubernetes_job", "kubernetes_job_v1"]
  attribute = "spec.ttl_seconds_after_finished"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.35.1") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.35.1 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/tree/v3.2.1"]

  examples    = [{ before = { spec = [{ ttl_seconds_after_finished = 1 }] }, after = { spec = [{ ttl_seconds_after_finished = 2 }] } }]
  look_alikes = [{ before = { spec = [{ ttl_seconds_after_finished = 1 }] } }]
}

rule "kubernetes-node-taint-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "kubernetes_node_taint"
  attribute = ["taint.effect", "taint.key"]
  when      = !surely(vercmp(provider_version, "2.20.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.20.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v2.20.0/kubernetes/resource_kubernetes_node_taint.go"]

  examples    = [{ before = { taint = [{ effect = 1 }] }, after = { taint = [{ effect = 2 }] }, replace = ["taint.effect"] }]
  look_alikes = [{ before = { taint = [{ effect = 1 }] }, after = { taint = [{ effect = 2 }] } }]
}

rule "kubernetes-pod-never-sent" {
  kind      = "hidden-impact"
  resource  = ["kubernetes_pod", "kubernetes_pod_v1"]
  attribute = "spec.security_context.windows_options"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.24.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.24.0 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/tree/v3.2.1"]

  examples    = [{ before = { spec = [{ security_context = [{ windows_options = 1 }] }] }, after = { spec = [{ security_context = [{ windows_options = 2 }] }] } }]
  look_alikes = [{ before = { spec = [{ security_context = [{ windows_options = 1 }] }] } }]
}

rule "kubernetes-storage-class-not-sent" {
  kind      = "hidden-impact"
  resource  = "kubernetes_storage_class"
  attribute = "allow_volume_expansion"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.8.1") >= 0 && vercmp(provider_version, "2.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v2.17.0/kubernetes/resource_kubernetes_storage_class.go"]

  examples    = [{ provider_version = "1.8.1", before = { allow_volume_expansion = 1 }, after = { allow_volume_expansion = 2 } }]
  look_alikes = [{ before = { allow_volume_expansion = 1 }, after = { allow_volume_expansion = 2 } }]
}

rule "kubernetes-storage-class-never-sent" {
  kind      = "hidden-impact"
  resource  = "kubernetes_storage_class"
  attribute = "allowed_topologies.match_label_expressions"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.1") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.1 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.2.1/kubernetes/resource_kubernetes_storage_class_v1.go"]

  examples    = [{ before = { allowed_topologies = [{ match_label_expressions = 1 }] }, after = { allowed_topologies = [{ match_label_expressions = 2 }] } }]
  look_alikes = [{ before = { allowed_topologies = [{ match_label_expressions = 1 }] } }]
}

rule "kubernetes-storage-class-reclaim-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "kubernetes_storage_class"
  attribute = "reclaim_policy"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.0.1") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.0.1 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.2.1/kubernetes/resource_kubernetes_storage_class_v1.go"]

  examples    = [{ before = { reclaim_policy = 1 }, after = { reclaim_policy = 2 } }]
  look_alikes = [{ before = { reclaim_policy = 1 } }]
}

rule "kubernetes-storage-class-replaced-later" {
  kind      = "hidden-impact"
  resource  = "kubernetes_storage_class"
  attribute = "volume_binding_mode"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.13.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.13.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v1.13.2/kubernetes/resource_kubernetes_storage_class.go"]

  examples    = [{ before = { volume_binding_mode = 1 }, after = { volume_binding_mode = 2 } }]
  look_alikes = [{ before = { volume_binding_mode = 1 } }]
}

rule "kubernetes-storage-class-v1-not-sent" {
  kind      = "hidden-impact"
  resource  = "kubernetes_storage_class_v1"
  attribute = "allow_volume_expansion"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.7.0") >= 0 && vercmp(provider_version, "2.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v2.17.0/kubernetes/resource_kubernetes_storage_class.go"]

  examples    = [{ provider_version = "2.7.0", before = { allow_volume_expansion = 1 }, after = { allow_volume_expansion = 2 } }]
  look_alikes = [{ before = { allow_volume_expansion = 1 }, after = { allow_volume_expansion = 2 } }]
}

rule "kubernetes-storage-class-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "kubernetes_storage_class_v1"
  attribute = ["allowed_topologies.match_label_expressions", "reclaim_policy"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.7.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.7.0 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.2.1/kubernetes/resource_kubernetes_storage_class_v1.go"]

  examples    = [{ before = { allowed_topologies = [{ match_label_expressions = 1 }] }, after = { allowed_topologies = [{ match_label_expressions = 2 }] } }]
  look_alikes = [{ before = { allowed_topologies = [{ match_label_expressions = 1 }] } }]
}

rule "kubernetes-token-request-v1-never-sent" {
  kind      = "hidden-impact"
  resource  = "kubernetes_token_request_v1"
  attribute = ["metadata.annotations", "metadata.labels"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.24.0") < 0 || vercmp(provider_version, "3.2") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.24.0 to 3.2.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/v3.2.1/kubernetes/resource_kubernetes_tokenrequest_v1.go"]

  examples    = [{ before = { metadata = [{ annotations = 1 }] }, after = { metadata = [{ annotations = 2 }] } }]
  look_alikes = [{ before = { metadata = [{ annotations = 1 }] } }]
}
