resource "google_container_cluster" "main" {
  name             = "main"
  location         = "asia-northeast1"
  network          = "projects/example-project/global/networks/main"
  subnetwork       = "projects/example-project/regions/asia-northeast1/subnetworks/gke"
  enable_autopilot = true
  node_config {
    oauth_scopes = [
      "https://www.googleapis.com/auth/cloud-platform",
      "https://www.googleapis.com/auth/monitoring",
    ]
  }
}
