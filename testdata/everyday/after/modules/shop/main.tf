variable "env" {}
variable "database_class" {}
variable "database_public" { default = false }
variable "backup_days" { default = 1 }

locals {
  services = toset(["cart", "catalog", "checkout", "email", "orders", "search"])
}

resource "aws_sqs_queue" "jobs" {
  for_each = local.services
  name     = "${each.key}-${var.env}"
}

resource "aws_ecr_repository" "image" {
  for_each = local.services
  name     = "${var.env}/${each.key}"
}

resource "aws_cloudwatch_log_group" "service" {
  for_each          = local.services
  name              = "/${var.env}/${each.key}"
  retention_in_days = 90
}

resource "aws_db_instance" "orders" {
  identifier                  = "orders-${var.env}"
  engine                      = "postgres"
  instance_class              = var.database_class
  allocated_storage           = 100
  username                    = "shop"
  manage_master_user_password = true
  apply_immediately           = true
  publicly_accessible         = var.database_public
  backup_retention_period     = var.backup_days
}
