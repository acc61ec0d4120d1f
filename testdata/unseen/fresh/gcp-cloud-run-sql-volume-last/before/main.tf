resource "google_cloud_run_v2_service" "site" {
  name     = "site"
  location = "us-central1"
  template {
    execution_environment = "EXECUTION_ENVIRONMENT_GEN2"
    containers {
      image = "us-docker.pkg.dev/example-project/apps/site:1"
      volume_mounts {
        name       = "cloudsql"
        mount_path = "/cloudsql"
      }
      volume_mounts {
        name       = "files"
        mount_path = "/srv/files"
      }
    }
    volumes {
      name = "cloudsql"
      cloud_sql_instance {
        instances = ["example-project:us-central1:site"]
      }
    }
    volumes {
      name = "files"
      gcs {
        bucket    = "example-files"
        read_only = false
      }
    }
  }
}
