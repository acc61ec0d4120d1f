resource "google_compute_instance" "app" {
  name         = "app"
  zone         = "us-central1-b"
  machine_type = "n1-standard-1"
  boot_disk {
    initialize_params {
      image = "cos-cloud/cos-stable"
    }
  }
  network_interface {
    network = "main"
  }
  metadata = {
    gce-container-declaration = yamlencode({
      spec = {
        containers    = [{ image = "gcr.io/google-samples/hello-app:1.0" }]
        restartPolicy = "Always"
      }
    })
  }
}
