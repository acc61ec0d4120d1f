fact "aws-sagemaker-configuration-name" {
  resource  = "aws_sagemaker_endpoint_configuration"
  attribute = ["name", "region"]
  unique    = true
  why       = "SageMaker refuses a second endpoint configuration of the same name."
  sources   = ["https://github.com/awslabs/spot-tagging-bot-for-digital-assets/issues/2"]
}

rule "aws-sagemaker-endpoint-stays" {
  kind     = "hidden-impact"
  resource = "aws_sagemaker_endpoint_configuration"
  related {
    resource = "aws_sagemaker_endpoint"
    link     = { endpoint_config_name = "name" }
  }
  when    = action == "replace" && before.name == after.name && other.action == "no-op"
  title   = "`${other.address}` goes on serving the old configuration, since the new one has the same `name`"
  detail  = "An endpoint reads its configuration only when it is given another name."
  fix     = "Use `name_prefix` with `create_before_destroy`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/pull/48993"]

  examples = [
    {
      same    = { name = "a" }
      before  = { kms_key_arn = "x" }
      after   = { kms_key_arn = "y" }
      replace = ["kms_key_arn"]
      others  = [{ same = { endpoint_config_name = "a" } }]
    },
  ]
  look_alikes = [{ same = { name = "a" }, before = { kms_key_arn = "x" }, after = { kms_key_arn = "y" }, replace = ["kms_key_arn"] }]
}

rule "aws-sagemaker-file-system-stays" {
  kind      = "hidden-impact"
  resource  = ["aws_sagemaker_domain", "aws_sagemaker_user_profile"]
  attribute = ["default_user_settings.custom_file_system_config", "user_settings.custom_file_system_config"]
  when      = action == "update" && !empty(old) && empty(new) && vercmp(provider_version, "5.76") <= 0
  title     = "`${attribute}` stays as it is: provider ${provider_version} does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Upgrade to provider 6."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/40182",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker",
  ]

  examples = [
    {
      provider_version = "5.76.0"
      before           = { default_user_settings = [{ custom_file_system_config = [{ efs_file_system_config = [{ file_system_id = "a" }] }] }] }
      after            = { default_user_settings = [{ custom_file_system_config = [] }] }
    },
  ]
  look_alikes = [{ before = { app_security_group_management = "Service" }, after = { app_security_group_management = "Customer" } }]
}
