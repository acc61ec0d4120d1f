resource "google_compute_network" "test" {
  name                    = "testnet"
  auto_create_subnetworks = true
}

resource "google_compute_instance" "test" {
  name         = "test"
  zone         = "us-central1-a"
  machine_type = "n1-standard-1"
  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-10"
    }
  }
  network_interface {
    subnetwork = google_compute_network.test.self_link
  }
}
