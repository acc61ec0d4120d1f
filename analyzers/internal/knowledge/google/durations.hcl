rule "google-duration-without-unit" {
  kind = "will-fail"
  resource = [
    "google_pubsub_subscription",
    "google_pubsub_topic",
    "google_cloud_scheduler_job",
    "google_cloud_tasks_queue",
    "google_cloud_run_v2_service",
    "google_cloud_run_v2_job",
    "google_monitoring_alert_policy",
    "google_monitoring_uptime_check_config",
    "google_secret_manager_secret",
  ]
  attribute = [
    "retry_policy.*_backoff",
    "message_retention_duration",
    "expiration_policy.ttl",
    "attempt_deadline",
    "retry_config.*_duration",
    "retry_config.*_backoff",
    "template.timeout",
    "template.template.timeout",
    "conditions.*.duration",
    "conditions.**.alignment_period",
    "alert_strategy.auto_close",
    "alert_strategy.notification_rate_limit.period",
    "period",
    "timeout",
    "rotation.rotation_period",
    "ttl",
    "version_destroy_ttl",
  ]
  when   = action != "delete" && matches(new, "^[0-9.]+([mhd]([0-9.]+[mhs])*)?$")
  title  = "Google rejects `${attribute} = \"${new}\"`: a duration must be in seconds and end in `s`"
  detail = "The provider sends the string as it is, and the API knows no other unit."
  fix    = "Write the number of seconds followed by `s`, such as `\"600s\"`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/pubsub_subscription.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_scheduler_job.html.markdown",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/pubsub/v1/pubsub-api.json",
    "https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1770",
  ]

  examples = [
    { before = { message_retention_duration = "600s" }, after = { message_retention_duration = "600" } },
    { after = { retry_policy = [{ minimum_backoff = "10m" }] } },
  ]
  look_alikes = [
    { before = { message_retention_duration = "600s" }, after = { message_retention_duration = "900.5s" } },
  ]
}

fact "google-durations" {
  resource = [
    "google_pubsub_*",
    "google_cloud_scheduler_job",
    "google_cloud_tasks_queue",
    "google_cloud_run_v2_*",
    "google_monitoring_alert_policy",
    "google_monitoring_uptime_check_config",
    "google_kms_crypto_key",
    "google_secret_manager_secret",
    "google_artifact_registry_repository",
  ]
  attribute = [
    "**.*_backoff",
    "**.*_duration",
    "**.duration",
    "**.*_period",
    "**.period",
    "**.ttl",
    "**.timeout",
    "**.older_than",
    "**.newer_than",
    "attempt_deadline",
    "alert_strategy.auto_close",
  ]
  canonical = matches(value, "^[0-9]+\\.0+s$") ? regexreplace(value, "\\.0+s$", "s") : value
  why       = "Google writes a whole number of seconds without a fraction."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/pubsub/resource_pubsub_subscription.go"]
}
