resource "aws_instance" "analytics" {
  ami               = "ami-0123456789abcdef0"
  instance_type     = "m5.large"
  availability_zone = "us-east-1a"
  ebs_block_device {
    device_name = "/dev/sdb"
    volume_type = "gp2"
    volume_size = 32
  }
}

resource "aws_ebs_volume" "data" {
  availability_zone = "us-east-1a"
  type              = "gp2"
  size              = 8
  encrypted         = true
}

resource "aws_volume_attachment" "data" {
  device_name = "/dev/xvdc"
  volume_id   = aws_ebs_volume.data.id
  instance_id = aws_instance.analytics.id
}
