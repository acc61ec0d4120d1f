resource "aws_route53_zone" "internal" {
  name    = "sandbox.example.com"
  comment = "Internal names"
  vpc {
    vpc_id = "vpc-0123456789abcdef0"
  }
}
