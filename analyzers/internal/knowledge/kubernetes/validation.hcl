rule "kubernetes-probe-success-threshold" {
  kind      = "will-fail"
  resource  = ["kubernetes_deployment*", "kubernetes_daemon*", "kubernetes_cron_job*"]
  attribute = ["**.liveness_probe.success_threshold", "**.startup_probe.success_threshold"]
  when      = action != "delete" && new > 1
  title     = "The `success_threshold` of a liveness or startup probe must be 1, not ${new}"
  detail    = "Kubernetes checks this when the object is sent."
  fix       = "Leave it out."
  sources   = ["https://github.com/instrumenta/kubeval/issues/179", "https://github.com/bitnami/charts/pull/5547"]

  examples = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", liveness_probe = [{ success_threshold = 2 }] }] }] }] }] } },
  ]
  look_alikes = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", readiness_probe = [{ success_threshold = 2 }] }] }] }] }] } },
  ]
}

rule "kubernetes-mount-without-volume" {
  kind      = "will-fail"
  resource  = ["kubernetes_deployment*", "kubernetes_daemon*", "kubernetes_cron_job*"]
  attribute = "**.template.spec"
  when = (
    action != "delete" && anytrue([
      for mount in flatten([for c in concat(tolist(new.container), tolist(new.init_container)) : tolist(c.volume_mount)]) :
      !contains([for volume in tolist(new.volume) : volume.name], mount.name)
    ])
  )
  title   = "A `volume_mount` names no `volume` of the pod"
  detail  = "Kubernetes checks this when the object is sent."
  fix     = "Add the volume, or remove the mount."
  sources = ["https://github.com/sustainable-computing-io/kepler/issues/1306"]

  examples = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", volume_mount = [{ name = "b" }] }], volume = [{ name = "c" }] }] }] }] } },
  ]
  look_alikes = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", volume_mount = [{ name = "b" }] }], volume = [{ name = "b" }] }] }] }] } },
  ]
}

rule "kubernetes-request-above-limit" {
  kind      = "will-fail"
  resource  = ["kubernetes_deployment*", "kubernetes_daemon*", "kubernetes_cron_job*"]
  attribute = ["**.container.resources", "**.init_container.resources"]
  when = (
    action != "delete" && anytrue([
      for pair in [
        for name in ["cpu", "memory"] : [
          for quantity in [lookup(new.requests, name, ""), lookup(new.limits, name, "")] :
          tonumber(regex("^[0-9.]+", quantity)) *
          lookup({ "" = 1, m = 0.001, k = 1e3, M = 1e6, G = 1e9, Ki = 1024, Mi = 1048576, Gi = 1073741824 }, regexreplace(quantity, "^[0-9.]+", ""), null)
        ]
      ] : pair[0] > pair[1] * 1.000001
    ])
  )
  title   = "A container requests more CPU or memory than its limit"
  detail  = "Kubernetes checks this when the object is sent. A request that the configuration leaves out keeps the value that it had."
  fix     = "Lower `requests`, or raise `limits`."
  sources = ["https://github.com/istio/operator/pull/194"]

  examples = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", resources = [{ requests = { memory = "1Gi" }, limits = { memory = "512Mi" } }] }] }] }] }] } },
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", resources = [{ requests = { cpu = "1" }, limits = { cpu = "500m" } }] }] }] }] }] } },
  ]
  look_alikes = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", resources = [{ requests = { cpu = "700m" }, limits = { cpu = "0.7" } }] }] }] }] }] } },
    { type = "kubernetes_deployment_v1", after = { spec = [{ template = [{ spec = [{ container = [{ name = "a", resources = [{ requests = { cpu = "2" }, limits = { memory = "1Gi" } }] }] }] }] }] } },
  ]
}

rule "kubernetes-recreate-with-rolling-update" {
  kind      = "will-fail"
  resource  = "kubernetes_deployment*"
  attribute = "spec.strategy"
  when      = contains(["create", "replace"], action) && new.type == "Recreate" && !empty(new.rolling_update.max_surge)
  title     = "The strategy `Recreate` cannot have a `rolling_update`"
  detail    = "Kubernetes checks this when the object is sent."
  fix       = "Leave the block out."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/issues/585"]

  examples = [
    { type = "kubernetes_deployment_v1", after = { spec = [{ strategy = [{ type = "Recreate", rolling_update = [{ max_surge = "1" }] }] }] } },
  ]
  look_alikes = [{ type = "kubernetes_deployment_v1", after = { spec = [{ strategy = [{ type = "Recreate" }] }] } }]
}

rule "kubernetes-ports-without-names" {
  kind      = "will-fail"
  resource  = ["kubernetes_service", "kubernetes_service_v1"]
  attribute = "spec"
  when      = action != "delete" && length(new.port) > 1 && anytrue([for port in new.port : empty(port.name)])
  title     = "A Service with several ports needs a `name` for each"
  detail    = "Kubernetes checks this when the object is sent."
  fix       = "Name every port."
  sources   = ["https://github.com/instrumenta/kubeval/issues/316"]

  examples = [{ after = { spec = [{ port = [{ port = 80 }, { port = 443, name = "tls" }] }] } }]
  look_alikes = [
    { after = { spec = [{ port = [{ port = 80 }] }] } },
    { after = { spec = [{ port = [{ port = 80, name = "web" }, { port = 443, name = "tls" }] }] } },
  ]
}
