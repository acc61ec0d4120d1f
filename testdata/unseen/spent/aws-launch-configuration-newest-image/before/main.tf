data "aws_ami" "worker" {
  most_recent = true
  owners      = ["amazon"]
  filter {
    name   = "name"
    values = ["amazon-eks-node-1.14-v*"]
  }
}

resource "aws_launch_configuration" "workers" {
  name_prefix   = "workers-"
  image_id      = data.aws_ami.worker.id
  instance_type = "m5.large"
  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_autoscaling_group" "workers" {
  name                 = "workers"
  min_size             = 2
  max_size             = 6
  launch_configuration = aws_launch_configuration.workers.id
  vpc_zone_identifier  = ["subnet-0123456789abcdef0"]
}
