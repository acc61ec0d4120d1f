# Arguments that force a replacement, although they only say how the object is created or deleted.

rule "aws-cloudformation-creation-setting" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_cloudformation_stack"
  attribute = ["disable_rollback", "on_failure", "timeout_in_minutes"]
  title     = "The stack and all that it holds are replaced for `${attribute}`, which the provider sends only when it creates a stack"
  fix       = "Add `${attribute}` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/cloudformation/2010-05-15/service-2.json#CreateStack",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/cloudformation",
  ]

  examples    = [{ before = { on_failure = null }, after = { on_failure = "DELETE" }, replace = ["on_failure"] }]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" }, replace = ["name"] }]
}

rule "aws-creation-setting" {
  kind     = "needless-replace"
  severity = "warning"
  resource = [
    "aws_ami_from_instance",
    "aws_db_instance_automated_backups_replication",
    "aws_detective_member",
    "aws_ebs_snapshot_copy",
    "aws_eip_association",
    "aws_guardduty_member",
    "aws_kms_grant",
  ]
  attribute = [
    "allow_reassociation",
    "completion_duration_minutes",
    "disable_email_notification",
    "grant_creation_tokens",
    "invitation_message",
    "message",
    "pre_signed_url",
    "snapshot_without_reboot",
  ]
  title  = "`${attribute}` only says how the object is created, yet it forces a replacement"
  detail = "AWS never returns it, so an import leaves it empty."
  fix    = "Add `${attribute}` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/detective",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/guardduty",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/kms",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/rds",
  ]

  examples = [
    { before = { snapshot_without_reboot = null }, after = { snapshot_without_reboot = true }, replace = ["snapshot_without_reboot"] },
  ]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" }, replace = ["name"] }]
}

rule "aws-deletion-setting" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_kms_grant", "aws_lambda_layer_version", "aws_lambda_layer_version_permission", "aws_sagemaker_domain"]
  attribute = ["retention_policy", "retire_on_delete", "skip_destroy"]
  title     = "`${attribute}` only says how the object is deleted, yet it forces a replacement"
  detail    = "The delete in this plan still goes by the old value."
  fix       = "Keep the value until the object is replaced for another reason."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/kms",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/lambda",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker",
  ]

  examples = [
    { type = "aws_lambda_layer_version", before = { skip_destroy = false }, after = { skip_destroy = true }, replace = ["skip_destroy"] },
  ]
  look_alikes = [{ type = "aws_lambda_layer_version", before = { layer_name = "a" }, after = { layer_name = "b" }, replace = ["layer_name"] }]
}
