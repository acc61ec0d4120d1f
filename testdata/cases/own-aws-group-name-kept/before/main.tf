resource "aws_security_group" "shop" {
  name        = "web"
  description = "Shop"
  vpc_id      = "vpc-0a1b2c3d"
}
