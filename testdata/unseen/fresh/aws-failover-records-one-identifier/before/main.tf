resource "aws_route53_record" "primary" {
  zone_id         = "Z0123456789EXAMPLE"
  name            = "www.example.com"
  type            = "A"
  ttl             = 600
  set_identifier  = "www"
  allow_overwrite = true
  records         = ["203.0.113.10"]
  health_check_id = "0a1b2c3d-0000-4000-8000-000000000001"
  failover_routing_policy {
    type = "PRIMARY"
  }
}

resource "aws_route53_record" "secondary" {
  zone_id         = "Z0123456789EXAMPLE"
  name            = "www.example.com"
  type            = "A"
  ttl             = 600
  set_identifier  = "www"
  allow_overwrite = true
  records         = ["203.0.113.20"]
  failover_routing_policy {
    type = "SECONDARY"
  }
}
