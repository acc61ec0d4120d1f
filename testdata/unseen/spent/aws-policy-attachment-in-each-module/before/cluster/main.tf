variable "name" {}

resource "aws_iam_role" "instances" {
  name = "ecs-${var.name}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_policy_attachment" "instances" {
  name       = "ecs-instances-${var.name}"
  roles      = [aws_iam_role.instances.name]
  policy_arn = "arn:aws:iam::aws:policy/service-role/AmazonEC2ContainerServiceforEC2Role"
}
