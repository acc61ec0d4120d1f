resource "aws_ssoadmin_permission_set_inline_policy" "developer" {
  instance_arn       = "arn:aws:sso:::instance/ssoins-1"
  permission_set_arn = "arn:aws:sso:::permissionSet/ssoins-1/ps-1"
  inline_policy      = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Resource = "*", Action = ["redshift:ListTables", "logs:StartQuery"] }, { Effect = "Allow", Resource = "*", Action = ["s3:GetObject", "s3:ListBucket"] }] })
}
