resource "aws_backup_plan" "hourly" {
  name = "hourly"
  rule {
    rule_name           = "hourly"
    target_vault_name   = "main"
    schedule            = "cron(15 * * * ? *)"
    start_window        = 60
    completion_window   = 180
    recovery_point_tags = { Name = "hourly" }
    lifecycle {
      delete_after = 1
    }
  }
}
