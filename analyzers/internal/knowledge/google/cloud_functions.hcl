rule "google-function-not-redeployed" {
  kind     = "hidden-impact"
  resource = "google_storage_bucket_object"
  related {
    resource = ["google_cloudfunctions_function", "google_cloudfunctions2_function"]
    link = [
      { source_archive_object = "name", source_archive_bucket = "bucket" },
      { "build_config.source.storage_source.object" = "name", "build_config.source.storage_source.bucket" = "bucket" },
    ]
  }
  when = (
    contains(["update", "replace"], action) && other.action == "no-op" &&
    (changed("detect_md5hash") || changed("source_md5hash") || changed("source"))
  )
  title  = "The new archive is uploaded, but `${other.address}` keeps running the old code"
  detail = "A function is only deployed when its own arguments change, and the object keeps its `name`."
  fix    = "Put the archive's hash into the object's `name`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/cloudfunctions/resource_cloudfunctions_function.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/storage/resource_storage_bucket_object.go",
  ]

  examples = [
    {
      same   = { name = "api.zip", bucket = "code" }
      before = { detect_md5hash = "1XcnP" }
      after  = { detect_md5hash = "different hash" }
      others = [{ same = { source_archive_object = "api.zip", source_archive_bucket = "code" } }]
    },
  ]
  look_alikes = [{ same = { name = "api.zip" }, before = { detect_md5hash = "1XcnP" }, after = { detect_md5hash = "different hash" } }]
}

rule "google-function-own-variable" {
  kind      = "no-op"
  resource  = "google_cloudfunctions2_function"
  attribute = "service_config.environment_variables.LOG_EXECUTION_ID"
  when      = action == "update" && old == "true" && new == null
  title     = "Cloud Functions sets `LOG_EXECUTION_ID` by itself, and puts it back"
  fix       = "Upgrade the provider to 5.38, or add the variable to the configuration."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/cloudfunctions2/resource_cloudfunctions2_function.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG_v5.md",
  ]

  examples = [
    {
      before = { service_config = [{ environment_variables = { LOG_EXECUTION_ID = "true", MODE = "a" } }] }
      after  = { service_config = [{ environment_variables = { MODE = "a" } }] }
    },
  ]
  look_alikes = [
    {
      before = { service_config = [{ environment_variables = { LOG_EXECUTION_ID = "true" } }] }
      after  = { service_config = [{ environment_variables = { LOG_EXECUTION_ID = "false" } }] }
    },
  ]
}

rule "google-function-default-repository" {
  kind      = "no-op"
  resource  = "google_cloudfunctions2_function"
  attribute = "build_config.docker_repository"
  when      = action == "update" && empty(new) && endswith(old, "/repositories/gcf-artifacts")
  title     = "Without `docker_repository`, Cloud Functions uses `gcf-artifacts`, as it does now"
  fix       = "Upgrade the provider to 5.14, or name the repository."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG_v5.md",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/cloudfunctions/v2/cloudfunctions-api.json",
  ]

  examples = [
    {
      before = { build_config = [{ docker_repository = "projects/shop/locations/us-east1/repositories/gcf-artifacts" }] }
      after  = { build_config = [{ docker_repository = null }] }
    },
  ]
  look_alikes = [
    {
      before = { build_config = [{ docker_repository = "projects/shop/locations/us-east1/repositories/images" }] }
      after  = { build_config = [{ docker_repository = null }] }
    },
  ]
}

fact "google-function-secret-variables" {
  resource  = ["google_cloudfunctions_function", "google_cloudfunctions2_function"]
  attribute = "**.secret_environment_variables"
  key       = "key"
  unordered = true
  why       = "An environment variable is identified by its name."
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/cloudfunctions/v2/cloudfunctions-api.json"]
}

fact "google-function-deployed-for-any-spelling" {
  resource  = ["google_cloudfunctions_function", "google_cloudfunctions2_function"]
  attribute = ["build_config", "service_config", "secret_environment_variables", "secret_volumes"]
  disrupts  = true
  why       = "The provider sends an update for any difference here, and every update deploys the function again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudfunctions/resource_cloudfunctions_function.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudfunctions2/resource_cloudfunctions2_function.go",
  ]

  examples = [
    {
      before = { secret_environment_variables = [{ key = "A" }, { key = "B" }] }
      after  = { secret_environment_variables = [{ key = "B" }, { key = "A" }] }
    },
  ]
}

fact "google-function-policy" {
  resource = ["google_cloudfunctions_function", "google_cloudfunctions2_function"]
  lost_with_it {
    resource = ["google_cloudfunctions*_function_iam_*", "google_cloud_run_*service_iam_*"]
    link     = [{ cloud_function = "name" }, { service = "name" }, { name = "name" }]
  }
  why     = "A new function starts with an empty IAM policy, so its callers are refused."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloudfunctions_function.html.markdown"]
}

rule "google-function-secret-project-number" {
  kind      = "no-op"
  resource  = "google_cloudfunctions_function"
  attribute = ["secret_environment_variables.project_id", "secret_volumes.project_id"]
  related {
    resource = "google_project"
  }
  when    = action == "update" && old == other.before.number && new == other.before.project_id
  title   = "`project_id` names the same project: `${old}` is the number of `${new}`"
  detail  = "Cloud Functions keeps only the number, so the diff returns in every plan."
  fix     = "Write `${other.address}.number`."
  sources = ["https://github.com/hashicorp/terraform-provider-google/issues/11383"]

  examples = [
    {
      before = { secret_environment_variables = [{ key = "HOOK", project_id = "1234" }] }
      after  = { secret_environment_variables = [{ key = "HOOK", project_id = "shop" }] }
      others = [{ same = { number = "1234", project_id = "shop" } }]
    },
  ]
  look_alikes = [
    {
      before = { secret_environment_variables = [{ key = "HOOK", project_id = "5678" }] }
      after  = { secret_environment_variables = [{ key = "HOOK", project_id = "shop" }] }
      others = [{ same = { number = "1234", project_id = "shop" } }]
    },
  ]
}

rule "google-function-concurrency-needs-cpu" {
  kind      = "will-fail"
  resource  = "google_cloudfunctions2_function"
  attribute = ["service_config.available_cpu", "service_config.max_instance_request_concurrency"]
  when = (
    action != "delete" && matches(after.service_config.available_cpu, "^(0?\\.[0-9]+|[0-9]{1,3}m)$") &&
    after.service_config.max_instance_request_concurrency > 1
  )
  title = "With an `available_cpu` of `${after.service_config.available_cpu}`, `max_instance_request_concurrency` must be 1"
  fix   = "Set `available_cpu` to at least 1."
  sources = [
    "https://github.com/nearform/slack-knowledgebase-chatgpt-responder/issues/980",
    "https://github.com/firebase/firebase-tools/pull/4101",
  ]

  examples = [
    {
      before = { service_config = [{ available_cpu = "0.1666", max_instance_request_concurrency = 1 }] }
      after  = { service_config = [{ available_cpu = "0.1666", max_instance_request_concurrency = 10 }] }
    },
  ]
  look_alikes = [
    {
      before = { service_config = [{ available_cpu = "1", max_instance_request_concurrency = 1 }] }
      after  = { service_config = [{ available_cpu = "1", max_instance_request_concurrency = 10 }] }
    },
  ]
}
