resource "aws_instance" "www" {
  ami                         = "ami-0123456789abcdef0"
  instance_type               = "t2.medium"
  key_name                    = "deploy"
  security_groups             = ["sg-0123456789abcdef0"]
  subnet_id                   = "subnet-0123456789abcdef0"
  associate_public_ip_address = true
  root_block_device {
    volume_type           = "standard"
    volume_size           = 8
    delete_on_termination = true
  }
}
