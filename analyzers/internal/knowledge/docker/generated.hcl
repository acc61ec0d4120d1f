# Generated from the source of kreuzwerker/terraform-provider-docker 2.8.0 to 4.5.0. Do not edit: see ../generate/README.md.

rule "docker-buildx-builder-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "docker_buildx_builder"
  attribute = ["docker_container.cgroup_parent", "docker_container.cpu_period", "docker_container.cpu_quota", "docker_container.cpu_shares", "docker_container.cpuset_cpus", "docker_container.cpuset_mems", "docker_container.default_load", "docker_container.env", "docker_container.image", "docker_container.memory", "docker_container.memory_swap", "docker_container.network", "docker_container.restart_policy", "kubernetes.annotations", "kubernetes.default_load", "kubernetes.image", "kubernetes.labels", "kubernetes.limits", "kubernetes.loadbalance", "kubernetes.namespace", "kubernetes.nodeselector", "kubernetes.qemu", "kubernetes.replicas", "kubernetes.requests", "kubernetes.rootless", "kubernetes.schedulername", "kubernetes.serviceaccount", "kubernetes.timeout", "kubernetes.tolerations", "remote.cacert", "remote.cert", "remote.default_load", "remote.key", "remote.servername"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "4.5") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 4.5.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_buildx_builder.go"]

  examples    = [{ before = { docker_container = [{ cgroup_parent = 1 }] }, after = { docker_container = [{ cgroup_parent = 2 }] } }]
  look_alikes = [{ before = { docker_container = [{ cgroup_parent = 1 }] } }]
}

rule "docker-container-never-sent" {
  kind      = "hidden-impact"
  resource  = "docker_container"
  attribute = ["healthcheck", "tmpfs"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.8.0") < 0 || vercmp(provider_version, "4.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.8.0 to 4.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go"]

  examples    = [{ before = { healthcheck = 1 }, after = { healthcheck = 2 } }]
  look_alikes = [{ before = { healthcheck = 1 } }]
}

rule "docker-container-init-never-sent" {
  kind      = "hidden-impact"
  resource  = "docker_container"
  attribute = "init"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.9.0") < 0 || vercmp(provider_version, "4.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.9.0 to 4.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go"]

  examples    = [{ before = { init = 1 }, after = { init = 2 } }]
  look_alikes = [{ before = { init = 1 } }]
}

rule "docker-container-wait-never-sent" {
  kind      = "hidden-impact"
  resource  = "docker_container"
  attribute = ["wait", "wait_timeout"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.4.0") < 0 || vercmp(provider_version, "4.5") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.4.0 to 4.5.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v4.5.0/internal/provider/resource_docker_container_funcs.go"]

  examples    = [{ before = { wait = 1 }, after = { wait = 2 } }]
  look_alikes = [{ before = { wait = 1 } }]
}

rule "docker-image-replaced-later" {
  kind      = "hidden-impact"
  resource  = "docker_image"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.20.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.20.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v2.20.3/internal/provider/resource_docker_image.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "docker-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "docker_service"
  attribute = "labels"
  when      = !surely(vercmp(provider_version, "3.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.9.0 plans an update in place."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v3.9.0/internal/provider/resource_docker_service.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 }, replace = ["labels"] }]
  look_alikes = [{ before = { labels = 1 }, after = { labels = 2 } }]
}

rule "docker-service-replaced-later" {
  kind      = "hidden-impact"
  resource  = "docker_service"
  attribute = "task_spec.container_spec.labels"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.12.2") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.12.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/kreuzwerker/terraform-provider-docker/blob/v2.12.2/internal/provider/resource_docker_service.go"]

  examples    = [{ before = { task_spec = [{ container_spec = [{ labels = 1 }] }] }, after = { task_spec = [{ container_spec = [{ labels = 2 }] }] } }]
  look_alikes = [{ before = { task_spec = [{ container_spec = [{ labels = 1 }] }] } }]
}
