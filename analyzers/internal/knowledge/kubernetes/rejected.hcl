rule "kubernetes-manifest-empty-list" {
  kind     = "will-fail"
  resource = "kubernetes_manifest"
  attribute = [
    "manifest.spec.**.args",
    "manifest.spec.**.env",
    "manifest.spec.**.envFrom",
    "manifest.spec.**.imagePullSecrets",
    "manifest.spec.**.ports",
    "manifest.spec.**.tolerations",
    "manifest.spec.**.volumeMounts",
    "manifest.spec.**.volumes",
  ]
  when   = action != "delete" && new == [] && contains(["v1", "apps/v1", "batch/v1"], after.manifest.apiVersion) && empty(after.computed_fields)
  title  = "The empty `${key}` makes apply end with an inconsistent result"
  detail = "Kubernetes drops an empty list, and the provider expects it back."
  fix    = "Leave `${key}` out where it is empty."
  sources = [
    "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2783",
    "https://github.com/hashicorp/terraform-provider-kubernetes/issues/1376",
    "https://github.com/hashicorp/terraform-provider-kubernetes/pull/2940",
  ]

  examples    = [{ after = { manifest = { apiVersion = "v1", kind = "Pod", spec = { containers = [{ name = "a", ports = [] }] } } } }]
  look_alikes = [{ after = { manifest = { apiVersion = "v1", kind = "Pod", spec = { containers = [{ name = "a", ports = [{ containerPort = 80 }] }] } } } }]
}

rule "kubernetes-manifest-job-edited" {
  kind      = "will-fail"
  resource  = "kubernetes_manifest"
  attribute = "object.spec.template.spec.containers.image"
  when      = action == "update" && after.manifest.apiVersion == "batch/v1" && after.manifest.kind == "Job" && !empty(old) && !empty(new) && old != new
  title     = "Kubernetes cannot change the image of a Job"
  detail    = "The provider does not know which fields are immutable, and plans an update in place."
  fix       = "Replace the Job, with a new name or `-replace`."
  sources   = ["https://github.com/kubernetes/kubernetes/issues/48388"]

  examples = [
    {
      same   = { manifest = { apiVersion = "batch/v1", kind = "Job" } }
      before = { object = { spec = { template = { spec = { containers = [{ name = "a", image = "a:1" }] } } } } }
      after  = { object = { spec = { template = { spec = { containers = [{ name = "a", image = "a:2" }] } } } } }
    },
  ]
  look_alikes = [
    {
      same   = { manifest = { apiVersion = "apps/v1", kind = "Deployment" } }
      before = { object = { spec = { template = { spec = { containers = [{ name = "a", image = "a:1" }] } } } } }
      after  = { object = { spec = { template = { spec = { containers = [{ name = "a", image = "a:2" }] } } } } }
    },
  ]
}

rule "kubernetes-manifest-cluster-ip" {
  kind      = "will-fail"
  resource  = "kubernetes_manifest"
  attribute = "object.spec.clusterIP"
  when      = action == "update" && after.manifest.apiVersion == "v1" && after.manifest.kind == "Service" && !empty(old) && !empty(new) && old != new
  title     = "Kubernetes cannot change the `clusterIP` of a Service"
  detail    = "The provider does not know which fields are immutable, and plans an update in place."
  fix       = "Replace the Service with `-replace`."
  sources   = ["https://github.com/kubernetes/kubernetes/issues/66390"]

  examples = [
    {
      same   = { manifest = { apiVersion = "v1", kind = "Service" } }
      before = { object = { spec = { clusterIP = "None" } } }
      after  = { object = { spec = { clusterIP = "10.0.0.9" } } }
    },
  ]
  look_alikes = [
    {
      same   = { manifest = { apiVersion = "v1", kind = "Service" } }
      before = { object = { spec = { clusterIP = "10.0.0.9" } } }
      after  = { object = { spec = { clusterIP = unknown } } }
    },
  ]
}

rule "kubernetes-node-port-on-cluster-ip" {
  kind      = "will-fail"
  resource  = ["kubernetes_service", "kubernetes_service_v1"]
  attribute = "spec.port.node_port"
  when      = contains(["create", "replace"], action) && new > 0 && after.spec.type == "ClusterIP"
  title     = "A Service of the type `ClusterIP` cannot have the `node_port` ${new}"
  fix       = "Leave `node_port` out, or set `type = \"NodePort\"`."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/issues/973"]

  examples    = [{ after = { spec = [{ type = "ClusterIP", port = [{ port = 80, node_port = 30080 }] }] } }]
  look_alikes = [{ after = { spec = [{ type = "NodePort", port = [{ port = 80, node_port = 30080 }] }] } }]
}

rule "kubernetes-service-keeps-cluster-ip" {
  kind      = "will-fail"
  resource  = "kubernetes_service"
  attribute = "spec.type"
  severity  = "warning"
  when      = action == "update" && new == "ExternalName" && vercmp(provider_version, "2.1") < 0
  title     = "This version of the provider keeps the cluster IP, which an `ExternalName` Service cannot have"
  fix       = "Upgrade the provider, or replace the Service with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-kubernetes/issues/656",
    "https://github.com/hashicorp/terraform-provider-kubernetes/pull/1243",
  ]

  examples    = [{ provider_version = "1.9.0", before = { spec = [{ type = "ClusterIP" }] }, after = { spec = [{ type = "ExternalName" }] } }]
  look_alikes = [{ provider_version = "2.38.0", before = { spec = [{ type = "ClusterIP" }] }, after = { spec = [{ type = "ExternalName" }] } }]
}
