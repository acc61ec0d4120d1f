rule "google-cloud-run-reserved-port" {
  kind      = "will-fail"
  resource  = ["google_cloud_run_v2_service", "google_cloud_run_service"]
  attribute = "template.**.containers.env.name"
  when = (
    action != "delete" && new == "PORT" && length(coalesce(after.template.containers, after.template.spec.containers)) == 1
  )
  title   = "Cloud Run sets the variable `PORT` itself and rejects it in `env`"
  fix     = "Set `container_port` in `ports` instead."
  sources = ["https://github.com/hashicorp/terraform-provider-google/issues/26877"]

  examples    = [{ after = { template = [{ containers = [{ env = [{ name = "PORT" }] }] }] } }]
  look_alikes = [{ after = { template = [{ containers = [{ env = [{ name = "DB_PORT" }] }] }] } }]
}

rule "google-cloud-run-memory-below-minimum" {
  kind      = "will-fail"
  resource  = "google_cloud_run_v2_service"
  attribute = ["template.containers.resources.limits.memory", "template.execution_environment"]
  when = (
    action != "delete" && length(after.template.containers) == 1 &&
    tonumber(regex("^([0-9]+)Mi$", after.template.containers.resources.limits.memory)) < 512 &&
    after.template.execution_environment == "EXECUTION_ENVIRONMENT_GEN2"
  )
  title = "The second-generation environment needs at least `512Mi` of `memory`, not `${after.template.containers.resources.limits.memory}`"
  fix   = "Raise the limit to `512Mi`."
  sources = [
    "https://github.com/oboapp/oboapp/pull/449",
    "https://github.com/MarkEdmondson1234/googleCloudRunner/issues/137",
  ]

  examples = [
    {
      before = { template = [{ execution_environment = "EXECUTION_ENVIRONMENT_GEN2", containers = [{ resources = [{ limits = { memory = "512Mi" } }] }] }] }
      after  = { template = [{ execution_environment = "EXECUTION_ENVIRONMENT_GEN2", containers = [{ resources = [{ limits = { memory = "256Mi" } }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { template = [{ containers = [{ resources = [{ cpu_idle = true, limits = { memory = "512Mi" } }] }] }] }
      after  = { template = [{ containers = [{ resources = [{ cpu_idle = true, limits = { memory = "256Mi" } }] }] }] }
    },
  ]
}

rule "google-cloud-run-job-memory-below-minimum" {
  kind      = "will-fail"
  resource  = "google_cloud_run_v2_job"
  attribute = "template.template.containers.resources.limits.memory"
  when = (
    action != "delete" && length(after.template.template.containers) == 1 && tonumber(regex("^([0-9]+)Mi$", new)) < 512
  )
  title   = "A job needs at least `512Mi` of `memory`, not `${new}`"
  fix     = "Raise the limit to `512Mi`."
  sources = ["https://github.com/oboapp/oboapp/pull/449"]

  examples    = [{ after = { template = [{ template = [{ containers = [{ resources = [{ limits = { memory = "256Mi" } }] }] }] }] } }]
  look_alikes = [{ after = { template = [{ template = [{ containers = [{ resources = [{ limits = { memory = "1Gi" } }] }] }] }] } }]
}

rule "google-cloud-run-memory-needs-cpu" {
  kind      = "will-fail"
  resource  = "google_cloud_run_v2_service"
  attribute = "template.containers.resources.limits"
  when = (
    action != "delete" && length(after.template.containers) == 1 &&
    contains(["1", "1000m"], after.template.containers.resources.limits.cpu) &&
    tonumber(regex("^([0-9]+)Gi$", after.template.containers.resources.limits.memory)) > 4
  )
  title = "One `cpu` allows at most `4Gi` of `memory`, not `${after.template.containers.resources.limits.memory}`"
  fix   = "Raise `cpu` too."
  sources = [
    "https://github.com/GoogleCloudPlatform/community/pull/2105",
    "https://github.com/firebase/firebase-tools/pull/4845",
  ]

  examples = [
    {
      before = { template = [{ containers = [{ resources = [{ limits = { cpu = "1", memory = "4Gi" } }] }] }] }
      after  = { template = [{ containers = [{ resources = [{ limits = { cpu = "1", memory = "8Gi" } }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { template = [{ containers = [{ resources = [{ limits = { cpu = "1", memory = "4Gi" } }] }] }] }
      after  = { template = [{ containers = [{ resources = [{ limits = { cpu = "2", memory = "8Gi" } }] }] }] }
    },
  ]
}

rule "google-cloud-run-concurrency-needs-cpu" {
  kind      = "will-fail"
  resource  = "google_cloud_run_v2_service"
  attribute = ["template.containers.resources.limits.cpu", "template.max_instance_request_concurrency"]
  when = (
    action != "delete" && length(after.template.containers) == 1 &&
    matches(after.template.containers.resources.limits.cpu, "^(0?\\.[0-9]+|[0-9]{1,3}m)$") &&
    after.template.max_instance_request_concurrency > 1
  )
  title = "With less than one `cpu`, `max_instance_request_concurrency` must be 1, not ${after.template.max_instance_request_concurrency}"
  fix   = "Set it to 1, or give the container a whole CPU."
  sources = [
    "https://github.com/nearform/slack-knowledgebase-chatgpt-responder/issues/980",
    "https://github.com/firebase/firebase-tools/pull/4101",
  ]

  examples = [
    {
      before = { template = [{ max_instance_request_concurrency = 80, containers = [{ resources = [{ limits = { cpu = "1" } }] }] }] }
      after  = { template = [{ max_instance_request_concurrency = 80, containers = [{ resources = [{ limits = { cpu = "500m" } }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { template = [{ max_instance_request_concurrency = 80, containers = [{ resources = [{ limits = { cpu = "2" } }] }] }] }
      after  = { template = [{ max_instance_request_concurrency = 80, containers = [{ resources = [{ limits = { cpu = "1000m" } }] }] }] }
    },
  ]
}
