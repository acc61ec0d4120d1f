resource "google_filestore_instance" "share" {
  name = "share"
  tier = "BASIC_HDD"
  networks {
    network           = "default"
    modes             = ["MODE_IPV4"]
    reserved_ip_range = "10.0.0.0/29"
  }
}
