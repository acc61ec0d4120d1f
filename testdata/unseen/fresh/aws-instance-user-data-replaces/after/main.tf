resource "aws_instance" "app" {
  ami           = "ami-0123456789abcdef0"
  instance_type = "t2.medium"
  key_name      = "deploy"
  subnet_id     = "subnet-0123456789abcdef0"
  user_data     = <<-EOT
    #!/bin/bash
    yum install -y nginx jq
  EOT
}
