resource "google_compute_security_policy" "edge" {
  name = "edge"
  rule {
    action      = "deny(403)"
    priority    = 1000
    description = "Block the admin path"
    match {
      expr {
        expression = "request.path.matches('/admin')"
      }
    }
  }
  rule {
    action      = "allow"
    priority    = 2147483647
    description = "Allow everything else"
    match {
      versioned_expr = "SRC_IPS_V1"
      config {
        src_ip_ranges = ["*"]
      }
    }
  }
}
