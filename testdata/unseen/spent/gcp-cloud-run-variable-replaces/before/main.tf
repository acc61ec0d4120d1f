resource "google_cloud_run_service" "api" {
  name     = "api"
  location = "us-central1"
  metadata {
    namespace = "example-project"
  }
  template {
    spec {
      containers {
        image = "gcr.io/example-project/api:1.4.0"
        env {
          name  = "LOG_LEVEL"
          value = "info"
        }
      }
    }
  }
}
