resource "google_network_services_gateway" "mesh" {
  name  = "ingress"
  scope = "shop"
  type  = "OPEN_MESH"
  ports = [443]
}
