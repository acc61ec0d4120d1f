resource "google_cloud_run_service" "api" {
  name     = "api"
  location = "europe-west1"
  template {
    spec {
      service_account_name = "api@example-project.iam.gserviceaccount.com"
      containers {
        image = "gcr.io/example-project/api:1"
        ports {
          container_port = 8080
        }
      }
    }
  }
}

data "google_iam_policy" "main" {
  binding {
    role    = "roles/artifactregistry.serviceAgent"
    members = ["serviceAccount:service-100200300400@gcp-sa-artifactregistry.iam.gserviceaccount.com"]
  }
  binding {
    role    = "roles/cloudsql.client"
    members = ["serviceAccount:${google_cloud_run_service.api.template[0].spec[0].service_account_name}"]
  }
  binding {
    role    = "roles/owner"
    members = ["group:platform@example.com"]
  }
}

resource "google_project_iam_policy" "main" {
  project     = "example-project"
  policy_data = data.google_iam_policy.main.policy_data
}
