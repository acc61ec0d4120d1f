fact "google-vpn-tunnel-is-fixed" {
  resource  = "google_compute_vpn_tunnel"
  attribute = ["description", "shared_secret*", "*_traffic_selector"]
  immutable = true
  why       = "Google can change only the labels of a VPN tunnel."
  sources   = ["https://github.com/GoogleCloudPlatform/magic-modules/blob/d577844/mmv1/products/compute/VpnTunnel.yaml"]
}

fact "google-custom-module-name-is-fixed" {
  resource  = "google_scc_*_custom_module"
  attribute = "display_name"
  immutable = true
  why       = "The display name of a custom module is the category of its findings."
  sources   = ["https://github.com/GoogleCloudPlatform/magic-modules/blob/d577844/mmv1/products/securitycenter/ProjectCustomModule.yaml"]
}
