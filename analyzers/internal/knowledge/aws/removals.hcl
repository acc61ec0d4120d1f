# Arguments whose removal the provider leaves out of an update, in which AWS keeps what is left out.

rule "aws-api-gateway-integration-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_api_gateway_integration"
  attribute = "tls_config"
  when = (
    action == "update" && before.tls_config.insecure_skip_verification == true && empty(new) &&
    !surely(vercmp(provider_version, "6.58") > 0)
  )
  title   = "`${attribute}` stays as it is: the provider does not send its removal"
  detail  = "The edit comes back in the next plan."
  fix     = "Keep the block, with `insecure_skip_verification = false`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/apigateway"]

  examples = [{ before = { tls_config = [{ insecure_skip_verification = true }] }, after = { tls_config = [] } }]
  look_alikes = [
    { before = { tls_config = [{ insecure_skip_verification = true }] }, after = { tls_config = [{ insecure_skip_verification = false }] } },
  ]
}

rule "aws-apprunner-service-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_apprunner_service"
  attribute = "observability_configuration"
  when = (
    action == "update" && before.observability_configuration.observability_enabled == true && empty(new) &&
    !surely(vercmp(provider_version, "6.58") > 0)
  )
  title   = "`${attribute}` stays as it is: the provider does not send its removal"
  detail  = "The edit comes back in the next plan."
  fix     = "Keep the block, with `observability_enabled = false`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/apprunner"]

  examples = [
    { before = { observability_configuration = [{ observability_enabled = true }] }, after = { observability_configuration = [] } },
  ]
  look_alikes = [
    { before = { observability_configuration = [{ observability_enabled = true }] }, after = { observability_configuration = [{ observability_enabled = false }] } },
  ]
}

rule "aws-autoscaling-lifecycle-hook-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_autoscaling_lifecycle_hook"
  attribute = "notification_target_arn"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/autoscaling",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/autoscaling/2011-01-01/service-2.json#PutLifecycleHook",
  ]

  examples    = [{ before = { notification_target_arn = "a" }, after = { notification_target_arn = null } }]
  look_alikes = [{ before = { notification_target_arn = "a" }, after = { notification_target_arn = "b" } }]
}

rule "aws-codeartifact-repository-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_codeartifact_repository"
  attribute = "upstream"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codeartifact"]

  examples    = [{ before = { upstream = [{ repository_name = 1 }] }, after = { upstream = [] } }]
  look_alikes = [{ before = { upstream = [{ repository_name = 1 }] }, after = { upstream = [{ repository_name = 2 }] } }]
}

rule "aws-codebuild-fleet-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_codebuild_fleet"
  attribute = "vpc_config"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codebuild"]

  examples    = [{ before = { vpc_config = [{ vpc_id = 1 }] }, after = { vpc_config = [] } }]
  look_alikes = [{ before = { vpc_config = [{ vpc_id = 1 }] }, after = { vpc_config = [{ vpc_id = 2 }] } }]
}

rule "aws-dynamodb-table-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table"
  attribute = "on_demand_throughput"
  when      = action == "update" && !empty(old) && empty(new) && !changed("billing_mode") && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Keep the block, and set each limit to `-1`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/dynamodb",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/dynamodb/2012-08-10/service-2.json#UpdateTable",
  ]

  examples = [{ before = { on_demand_throughput = [{ max_read_request_units = 1 }] }, after = { on_demand_throughput = [] } }]
  look_alikes = [
    { before = { on_demand_throughput = [{ max_read_request_units = 1 }] }, after = { on_demand_throughput = [{ max_read_request_units = 2 }] } },
  ]
}

rule "aws-ecs-service-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ecs_service"
  attribute = "volume_configuration"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ecs"]

  examples    = [{ before = { volume_configuration = [{ name = 1 }] }, after = { volume_configuration = [] } }]
  look_alikes = [{ before = { volume_configuration = [{ name = 1 }] }, after = { volume_configuration = [{ name = 2 }] } }]
}

rule "aws-emrserverless-application-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_emrserverless_application"
  attribute = ["initial_capacity", "runtime_configuration"]
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/emrserverless",
    "https://github.com/hashicorp/terraform-provider-aws/issues/49715",
  ]

  examples = [{ before = { initial_capacity = [{ initial_capacity_type = 1 }] }, after = { initial_capacity = [] } }]
  look_alikes = [
    { before = { initial_capacity = [{ initial_capacity_type = 1 }] }, after = { initial_capacity = [{ initial_capacity_type = 2 }] } },
  ]
}

rule "aws-fsx-lustre-file-system-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_lustre_file_system"
  attribute = "root_squash_configuration"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Keep the block, with `root_squash = \"0:0\"`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fsx",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/fsx/2018-03-01/service-2.json#UpdateFileSystem",
  ]

  examples = [{ before = { root_squash_configuration = [{ root_squash = 1 }] }, after = { root_squash_configuration = [] } }]
  look_alikes = [
    { before = { root_squash_configuration = [{ root_squash = 1 }] }, after = { root_squash_configuration = [{ root_squash = 2 }] } },
  ]
}

rule "aws-lambda-event-source-mapping-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_lambda_event_source_mapping"
  attribute = "source_access_configuration"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/lambda"]

  examples    = [{ before = { source_access_configuration = [{ uri = 1 }] }, after = { source_access_configuration = [] } }]
  look_alikes = [{ before = { source_access_configuration = [{ uri = 1 }] }, after = { source_access_configuration = [{ uri = 2 }] } }]
}

rule "aws-lb-listener-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = ["aws_lb_listener", "aws_alb_listener"]
  attribute = "alpn_policy"
  when = (
    action == "update" && !empty(old) && empty(new) && old != "None" && after.protocol == "TLS" &&
    !surely(vercmp(provider_version, "6.58") > 0)
  )
  title  = "`${attribute}` stays as it is: the provider does not send its removal"
  detail = "The edit comes back in the next plan."
  fix    = "Set it to `None`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/elbv2",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/elbv2/2015-12-01/service-2.json#ModifyListener",
  ]

  examples    = [{ same = { protocol = "TLS" }, before = { alpn_policy = "a" }, after = { alpn_policy = null } }]
  look_alikes = [{ same = { protocol = "TLS" }, before = { alpn_policy = "a" }, after = { alpn_policy = "b" } }]
}

rule "aws-neptune-cluster-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_neptune_cluster"
  attribute = "serverless_v2_scaling_configuration"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/neptune"]

  examples = [
    { before = { serverless_v2_scaling_configuration = [{ max_capacity = 1 }] }, after = { serverless_v2_scaling_configuration = [] } },
  ]
  look_alikes = [
    { before = { serverless_v2_scaling_configuration = [{ max_capacity = 1 }] }, after = { serverless_v2_scaling_configuration = [{ max_capacity = 2 }] } },
  ]
}

rule "aws-pipes-pipe-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_pipes_pipe"
  attribute = ["enrichment_parameters", "log_configuration"]
  when      = action == "update" && !empty(old) && empty(new) && !changed("enrichment") && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/pipes",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/pipes/2015-10-07/service-2.json#UpdatePipe",
  ]

  examples = [{ before = { enrichment_parameters = [{ input_template = 1 }] }, after = { enrichment_parameters = [] } }]
  look_alikes = [
    { before = { enrichment_parameters = [{ input_template = 1 }] }, after = { enrichment_parameters = [{ input_template = 2 }] } },
  ]
}

rule "aws-synthetics-canary-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_synthetics_canary"
  attribute = ["artifact_config", "vpc_config"]
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/synthetics"]

  examples    = [{ before = { vpc_config = [{ vpc_id = 1 }] }, after = { vpc_config = [] } }]
  look_alikes = [{ before = { vpc_config = [{ vpc_id = 1 }] }, after = { vpc_config = [{ vpc_id = 2 }] } }]
}

rule "aws-transfer-user-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_transfer_user"
  attribute = "posix_profile"
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "`${attribute}` stays as it is: the provider does not send its removal"
  detail    = "The edit comes back in the next plan."
  fix       = "Put it back, or clear it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/transfer"]

  examples    = [{ before = { posix_profile = [{ uid = 1 }] }, after = { posix_profile = [] } }]
  look_alikes = [{ before = { posix_profile = [{ uid = 1 }] }, after = { posix_profile = [{ uid = 2 }] } }]
}

rule "aws-codebuild-project-build-batch-config-stays" {
  kind      = "hidden-impact"
  resource  = "aws_codebuild_project"
  attribute = "build_batch_config"
  when      = action == "update" && !empty(old) && empty(new) && vercmp(provider_version, "5.34.0") < 0
  title     = "`${attribute}` stays as it is: provider ${provider_version} does not send its removal"
  fix       = "Upgrade to provider 5.34.0."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.34.0/CHANGELOG.md"]

  examples = [
    {
      provider_version = "5.33.0"
      before           = { build_batch_config = [{ timeout_in_mins = 1 }] }
      after            = { build_batch_config = [] }
    },
  ]
  look_alikes = [
    {
      provider_version = "5.34.0"
      before           = { build_batch_config = [{ timeout_in_mins = 1 }] }
      after            = { build_batch_config = [] }
    },
  ]
}

rule "aws-datasync-task-schedule-stays" {
  kind      = "hidden-impact"
  resource  = "aws_datasync_task"
  attribute = "schedule"
  when      = action == "update" && !empty(old) && empty(new) && vercmp(provider_version, "5.33.0") < 0
  title     = "`${attribute}` stays as it is: provider ${provider_version} does not send its removal"
  fix       = "Upgrade to provider 5.33.0."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.33.0/CHANGELOG.md"]

  examples    = [{ provider_version = "5.32.0", before = { schedule = [{ schedule_expression = 1 }] }, after = { schedule = [] } }]
  look_alikes = [{ provider_version = "5.33.0", before = { schedule = [{ schedule_expression = 1 }] }, after = { schedule = [] } }]
}

rule "aws-ecs-service-service-registries-stays" {
  kind      = "hidden-impact"
  resource  = "aws_ecs_service"
  attribute = "service_registries"
  when      = action == "update" && !empty(old) && empty(new) && vercmp(provider_version, "4.65.0") < 0
  title     = "`${attribute}` stays as it is: provider ${provider_version} does not send its removal"
  fix       = "Upgrade to provider 4.65.0."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.65.0/CHANGELOG.md"]

  examples = [{
    provider_version = "4.64.0"
    before           = { service_registries = [{ registry_arn = 1 }] }
    after            = { service_registries = [] }
  }]
  look_alikes = [{
    provider_version = "4.65.0"
    before           = { service_registries = [{ registry_arn = 1 }] }
    after            = { service_registries = [] }
  }]
}

rule "aws-lambda-function-url-cors-stays" {
  kind      = "hidden-impact"
  resource  = "aws_lambda_function_url"
  attribute = "cors"
  when      = action == "update" && !empty(old) && empty(new) && vercmp(provider_version, "4.49.0") < 0
  title     = "`${attribute}` stays as it is: provider ${provider_version} does not send its removal"
  fix       = "Upgrade to provider 4.49.0."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.49.0/CHANGELOG.md"]

  examples    = [{ provider_version = "4.48.0", before = { cors = [{ max_age = 1 }] }, after = { cors = [] } }]
  look_alikes = [{ provider_version = "4.49.0", before = { cors = [{ max_age = 1 }] }, after = { cors = [] } }]
}
