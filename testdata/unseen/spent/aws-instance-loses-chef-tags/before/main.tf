resource "aws_instance" "web" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "m5.large"
  subnet_id     = "subnet-0123456789abcdef0"
  tags          = { Name = "web" }
}
