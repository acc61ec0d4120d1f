resource "google_dataproc_cluster" "dev" {
  name   = "dev"
  region = "europe-west3"
  cluster_config {
    staging_bucket = "example-staging"
    software_config {
      image_version = "1.4-debian9"
    }
    gce_cluster_config {
      zone = "europe-west3-b"
      service_account_scopes = [
        "https://www.googleapis.com/auth/logging.write",
        "https://www.googleapis.com/auth/devstorage.full_control",
        "https://www.googleapis.com/auth/devstorage.read_write",
        "https://www.googleapis.com/auth/bigquery",
        "https://www.googleapis.com/auth/bigtable.admin.table",
        "https://www.googleapis.com/auth/bigtable.data",
        "https://www.googleapis.com/auth/cloud.useraccounts.readonly",
        "https://www.googleapis.com/auth/datastore",
      ]
    }
    master_config {
      num_instances = 1
      machine_type  = "n1-standard-2"
    }
  }
}
