resource "aws_security_group" "shop" {
  name        = "web"
  description = "Shop"
  vpc_id      = "vpc-0a1b2c3d"
}

resource "aws_security_group" "admin" {
  name        = "web"
  description = "Admin pages"
  vpc_id      = "vpc-0e4f5a6b"
}
