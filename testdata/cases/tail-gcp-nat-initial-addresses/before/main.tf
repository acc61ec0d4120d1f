resource "google_compute_router_nat" "egress" {
  name                               = "egress"
  router                             = "edge"
  region                             = "us-central1"
  nat_ip_allocate_option             = "MANUAL_ONLY"
  source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES"
  initial_nat_ips                    = ["projects/example-project/regions/us-central1/addresses/first"]
}
