resource "google_cloud_run_v2_service" "site" {
  name     = "site"
  location = "us-central1"
  template {
    containers {
      image = "us-docker.pkg.dev/cloudrun/container/hello"
      volume_mounts {
        name       = "cloudsql"
        mount_path = "/cloudsql"
      }
      volume_mounts {
        name       = "bucket"
        mount_path = "/var/www"
      }
    }
    volumes {
      name = "bucket"
      gcs {
        bucket = "example-site"
      }
    }
    volumes {
      name = "cloudsql"
      cloud_sql_instance {
        instances = ["example-project:us-central1:site"]
      }
    }
  }
}
