rule "google-cloud-run-client-stamp" {
  kind      = "no-op"
  resource  = ["google_cloud_run_v2_service", "google_cloud_run_v2_job"]
  attribute = ["client", "client_version"]
  when      = action == "update"
  title     = "`client` and `client_version` only record which tool deployed last"
  detail    = "gcloud and the console write their name and version here. Changing them alters nothing that runs, and their next deployment sets them again."
  fix       = "Add `client` and `client_version` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_run_v2_service.html.markdown",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/run/v2/run-api.json",
  ]

  examples    = [{ before = { client = "gcloud" }, after = { client = null } }]
  look_alikes = [{ before = { description = "a" }, after = { description = "b" } }]
}

fact "google-cloud-run-env" {
  resource  = ["google_cloud_run_service", "google_cloud_run_v2_service", "google_cloud_run_v2_job"]
  attribute = "**.containers.env"
  key       = "name"
  unordered = true
  why       = "Cloud Run identifies an environment variable by its name, and the provider keeps them as a set from 6.0."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/guides/version_6_upgrade.html.markdown"]
}

rule "google-cloud-run-scaling-zeros" {
  kind      = "no-op"
  resource  = "google_cloud_run_v2_service"
  attribute = "scaling"
  when = (
    action == "update" &&
    alltrue([
      for s in concat(tolist(before.scaling), tolist(after.scaling)) :
      contains([null, "", "AUTOMATIC"], s.scaling_mode) &&
      alltrue([for n in [s.min_instance_count, s.max_instance_count, s.manual_instance_count] : n == null || n == 0])
    ])
  )
  title  = "`scaling` holds only defaults, which mean the same as no block"
  detail = "Cloud Run returns the block with zeros, so the difference comes back after every apply."
  fix    = "Upgrade the provider to 7.15, or add `scaling` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md",
    "https://github.com/GoogleCloudPlatform/terraform-google-cloud-run/pull/430",
  ]

  examples    = [{ before = { scaling = [{ min_instance_count = 0, manual_instance_count = 0 }] }, after = { scaling = [] } }]
  look_alikes = [{ before = { scaling = [{ min_instance_count = 2 }] }, after = { scaling = [] } }]
}

rule "google-cloud-run-launch-stage" {
  kind      = "no-op"
  resource  = ["google_cloud_run_v2_service", "google_cloud_run_v2_job"]
  attribute = "launch_stage"
  when      = action == "update" && (old == "GA" && contains(["BETA", "ALPHA"], new) || old == "BETA" && new == "ALPHA")
  title     = "`launch_stage = \"${new}\"` only allows preview features, and Cloud Run reports `${old}` for those in use"
  detail    = "The difference returns in every plan."
  fix       = "Remove `launch_stage`, or add it to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/run/v2/run-api.json"]

  examples    = [{ before = { launch_stage = "GA" }, after = { launch_stage = "BETA" } }]
  look_alikes = [{ before = { launch_stage = "BETA" }, after = { launch_stage = "GA" } }]
}

rule "google-cloud-run-v1-stamps" {
  kind      = "no-op"
  resource  = "google_cloud_run_service"
  attribute = "metadata.*annotations.*"
  when = (
    action == "update" &&
    matches(key, "^(run\\.googleapis\\.com/(client-name|client-version|operation-id|ingress-status|urls)|serving\\.knative\\.dev/(creator|lastModifier)|client\\.knative\\.dev/user-image)$")
  )
  title = "The annotation `${key}` only records how the service was last deployed"
  fix   = "Add the annotation to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_run_service.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/cloudrun/resource_cloud_run_service.go",
  ]

  examples = [
    { before = { metadata = [{ annotations = { "run.googleapis.com/client-name" = "gcloud" } }] }, after = { metadata = [{ annotations = {} }] } },
  ]
  look_alikes = [
    { before = { metadata = [{ annotations = { "run.googleapis.com/ingress" = "internal" } }] }, after = { metadata = [{ annotations = {} }] } },
  ]
}

fact "google-cloud-run-quantities" {
  resource = ["google_cloud_run_service", "google_cloud_run_v2_*", "google_cloudfunctions2_function"]
  attribute = [
    "**.resources.limits.cpu",
    "**.resources.limits.memory",
    "service_config.available_cpu",
    "service_config.available_memory",
  ]
  canonical = tonumber(regex("^[0-9.]+", value)) * lookup(
    { "" = 1000, m = 1, M = 1000000000, G = 1000000000000, Mi = 1048576000, Gi = 1073741824000 },
    regexreplace(value, "^[0-9.]+", ""),
    null,
  )
  why = "These are Kubernetes quantities, in which `1000m` is `1` and `1024Mi` is `1Gi`."
  sources = [
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/run/v1/run-api.json",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/cloudfunctions/v2/cloudfunctions-api.json",
  ]

  examples = [
    {
      before = { template = [{ spec = [{ containers = [{ resources = [{ limits = { cpu = "1000m", memory = "1Gi" } }] }] }] }] }
      after  = { template = [{ spec = [{ containers = [{ resources = [{ limits = { cpu = "1", memory = "1024Mi" } }] }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { template = [{ spec = [{ containers = [{ resources = [{ limits = { memory = "1Gi" } }] }] }] }] }
      after  = { template = [{ spec = [{ containers = [{ resources = [{ limits = { memory = "1G" } }] }] }] }] }
    },
  ]
}

fact "google-cloud-run-revision-for-any-spelling" {
  resource  = ["google_cloud_run_service", "google_cloud_run_v2_service"]
  attribute = "template"
  disrupts  = true
  why       = "The provider sends the `template` as it is written, and Cloud Run deploys a new revision for one that differs."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudrunv2/resource_cloud_run_v2_service.go"]

  examples = [
    {
      type   = "google_cloud_run_v2_service"
      before = { template = [{ containers = [{ resources = [{ limits = { cpu = "1000m" } }] }] }] }
      after  = { template = [{ containers = [{ resources = [{ limits = { cpu = "1" } }] }] }] }
    },
  ]
}

fact "google-cloud-run-volumes" {
  resource  = ["google_cloud_run_service", "google_cloud_run_v2_service", "google_cloud_run_v2_job"]
  attribute = ["template.**.volumes", "template.**.volume_mounts"]
  key       = "name"
  unordered = true
  why       = "Mounts refer to volumes by name, so their order means nothing."
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/run/v2/run-api.json"]
}

fact "google-cloud-run-policy" {
  resource = ["google_cloud_run_service", "google_cloud_run_v2_service", "google_cloud_run_v2_job"]
  lost_with_it {
    resource = "google_cloud_run_*_iam_*"
    link     = [{ name = "name" }, { service = "name" }]
  }
  why     = "A new service or job starts with an empty IAM policy, so its callers are refused."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_run_v2_service_iam.html.markdown"]
}

fact "google-cloud-run-name" {
  resource = [
    "google_cloud_run_service",
    "google_cloud_run_v2_service",
    "google_cloud_run_v2_job",
    "google_cloudfunctions2_function",
  ]
  attribute = ["name", "location", "project"]
  unique    = true
  why       = "A region of a project has only one service, job or function of each name."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_run_service.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/issues/16591",
  ]
}

fact "google-cloud-run-lists" {
  resource = ["google_cloud_run_v2_service", "google_cloud_run_v2_job"]
  attribute = [
    "template.**.cloud_sql_instance.instances",
    "template.**.network_interfaces.tags",
    "template.**.secret.items",
    "template.**.containers.depends_on",
    "custom_audiences",
  ]
  unordered = true
  why       = "Databases, network tags, secret files, dependencies and audiences count whatever their order."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/13368",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_run_v2_service.html.markdown",
  ]

  examples = [
    {
      before = { template = [{ volumes = [{ cloud_sql_instance = [{ instances = ["shop:us:a", "shop:us:b"] }] }] }] }
      after  = { template = [{ volumes = [{ cloud_sql_instance = [{ instances = ["shop:us:b", "shop:us:a"] }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { template = [{ volumes = [{ cloud_sql_instance = [{ instances = ["shop:us:a", "shop:us:b"] }] }] }] }
      after  = { template = [{ volumes = [{ cloud_sql_instance = [{ instances = ["shop:us:a"] }] }] }] }
    },
  ]
}

fact "google-cloud-run-traffic-targets" {
  resource  = ["google_cloud_run_v2_service", "google_cloud_run_service"]
  attribute = "traffic"
  unordered = true
  why       = "Each traffic target has its own share, so their order means nothing."
  sources   = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/cloud/run/v2/service.proto"]

  examples = [
    {
      before = { traffic = [{ tag = "blue", percent = 90 }, { tag = "green", percent = 10 }] }
      after  = { traffic = [{ tag = "green", percent = 10 }, { tag = "blue", percent = 90 }] }
    },
  ]
  look_alikes = [
    {
      before = { traffic = [{ tag = "blue", percent = 90 }, { tag = "green", percent = 10 }] }
      after  = { traffic = [{ tag = "blue", percent = 90 }] }
    },
  ]
}
