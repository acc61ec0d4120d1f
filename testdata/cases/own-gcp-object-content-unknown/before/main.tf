resource "google_pubsub_topic" "jobs" {
  name = "jobs"
}

resource "google_storage_bucket_object" "settings" {
  name    = "settings.txt"
  bucket  = "example-settings"
  content = "topic=${google_pubsub_topic.jobs.id}"
}
