resource "google_cloud_scheduler_job" "nightly" {
  name     = "nightly"
  schedule = "0 2 * * *"
  pubsub_target {
    topic_name = "projects/example-project/topics/nightly"
    data       = base64encode("run")
  }
}
