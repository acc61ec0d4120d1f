resource "google_container_cluster" "main" {
  name               = "main"
  location           = "us-central1"
  initial_node_count = 1
  resource_labels    = { team = "platform" }
}

data "google_container_cluster" "main" {
  name     = google_container_cluster.main.name
  location = google_container_cluster.main.location
}

resource "google_gke_hub_membership" "main" {
  membership_id = "main"
  endpoint {
    gke_cluster {
      resource_link = "//container.googleapis.com/${data.google_container_cluster.main.id}"
    }
  }
  authority {
    issuer = "https://container.googleapis.com/v1/${data.google_container_cluster.main.id}"
  }
}
