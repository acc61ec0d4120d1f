resource "aws_route53_zone" "internal" {
  name    = "tools.sandbox.example.com"
  comment = "Internal names of the tools"
  vpc {
    vpc_id = "vpc-0123456789abcdef0"
  }
}
