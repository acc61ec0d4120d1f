rule "aws-ssm-overwrite-state-only" {
  kind      = "no-op"
  resource  = "aws_ssm_parameter"
  attribute = "overwrite"
  when = (
    action == "update" && (new == true || vercmp(provider_version, "5.8") >= 0) && !changed("value") &&
    !changed("description")
  )
  title = "`overwrite` is kept only in the state, so it does not change the parameter"
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/021e60b/internal/service/ssm/parameter.go",
    "https://github.com/hashicorp/terraform-provider-aws/pull/32372",
  ]

  examples    = [{ before = { overwrite = true }, after = { overwrite = false }, provider_version = "6.0.0" }]
  look_alikes = [{ before = { overwrite = true }, after = { overwrite = null }, provider_version = "5.0.1" }]
}

rule "aws-ssm-reserved-name" {
  kind      = "will-fail"
  resource  = "aws_ssm_parameter"
  attribute = "name"
  when      = contains(["create", "replace"], action) && matches(lower(new), "^/?(aws|ssm)")
  title     = "Parameter Store rejects the `name` `${new}`: names that begin with `aws` or `ssm` are reserved"
  fix       = "Begin the name with something else."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ssm/2014-11-06/service-2.json#PutParameter",
    "https://github.com/aws-cloudformation/cfn-lint/issues/4089",
    "https://github.com/aws-solutions/quota-monitor-for-aws/issues/30",
  ]

  examples    = [{ after = { name = "/aws-app/url" } }]
  look_alikes = [{ after = { name = "/app/aws/url" } }]
}

rule "aws-ssm-tier-downgrade" {
  kind      = "hidden-impact"
  resource  = "aws_ssm_parameter"
  attribute = "tier"
  when      = action == "replace" && old == "Advanced" && new == "Standard"
  title     = "Lowering `tier` deletes the parameter with its history, and a value over 4 KB cannot be stored again"
  detail    = "Parameter Store cannot turn an advanced parameter into a standard one."
  fix       = "Keep `Advanced`, or use `Intelligent-Tiering`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/021e60b/internal/service/ssm/parameter.go",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ssm/2014-11-06/service-2.json#PutParameter",
  ]

  examples    = [{ before = { tier = "Advanced" }, after = { tier = "Standard" }, replace = ["tier"] }]
  look_alikes = [{ before = { tier = "Standard" }, after = { tier = "Advanced" } }]
}

rule "aws-ssm-secure-insecure-value" {
  kind     = "will-fail"
  resource = "aws_ssm_parameter"
  when = (
    action != "delete" && after.type == "SecureString" && configured("insecure_value") &&
    !empty(after.insecure_value)
  )
  title   = "The provider stops at apply: a `SecureString` cannot have an `insecure_value`"
  fix     = "Use `value` or `value_wo`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/blob/021e60b/internal/service/ssm/parameter.go"]

  examples    = [{ after = { type = "SecureString", insecure_value = "on" } }]
  look_alikes = [{ after = { type = "String", insecure_value = "on" } }]
}

fact "aws-ssm-activation-code" {
  resource  = "aws_ssm_activation"
  attribute = "activation_code"
  secret    = true
  why       = "The code works as a password that registers a machine with Systems Manager."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ssm/2014-11-06/service-2.json#CreateActivation",
  ]
}

rule "aws-ssm-overwrite-off" {
  kind      = "will-fail"
  resource  = "aws_ssm_parameter"
  attribute = ["value", "insecure_value", "type", "description"]
  when      = action == "update" && known(new) && after.overwrite == false && configured("overwrite")
  title     = "Parameter Store rejects this update: `overwrite = false` also forbids changing a parameter that Terraform made"
  detail    = "Apply stops with ParameterAlreadyExists."
  fix       = "Remove `overwrite`."
  set       = { overwrite = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/021e60b/internal/service/ssm/parameter.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/1481",
  ]

  examples = [
    {
      same       = { overwrite = false }
      before     = { description = "a" }
      after      = { description = "b" }
      configured = ["overwrite", "description"]
    },
  ]
  look_alikes = [
    {
      same       = { overwrite = false }
      before     = { description = "a" }
      after      = { description = "b" }
      configured = ["description"]
    },
    { same = { overwrite = false }, before = { description = "a" }, after = { description = unknown }, configured = ["overwrite", "description"] },
  ]
}

rule "aws-ssm-overwrite-removed" {
  kind      = "will-fail"
  resource  = "aws_ssm_parameter"
  attribute = "overwrite"
  when = (
    action == "update" && old == true && new != true && vercmp(provider_version, "5.1") < 0 &&
    major(provider_version) == 5
  )
  title = "With provider ${provider_version}, dropping `overwrite` fails with ParameterAlreadyExists"
  fix   = "Upgrade the provider first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/31655",
    "https://github.com/hashicorp/terraform-provider-aws/pull/32372",
  ]

  examples    = [{ before = { overwrite = true }, after = { overwrite = null }, provider_version = "5.0.1" }]
  look_alikes = [{ before = { overwrite = true }, after = { overwrite = null }, provider_version = "6.0.0" }]
}

rule "aws-ssm-setting-path" {
  kind      = "no-op"
  resource  = "aws_ssm_service_setting"
  attribute = "setting_id"
  when      = action == "update" && (endswith(old, ":servicesetting${new}") || endswith(new, ":servicesetting${old}"))
  title     = "`setting_id` names the same setting, once by its path and once by its ARN"
  fix       = "Write it as `${old}`."
  set       = { setting_id = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/43551",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/ssm/2014-11-06/service-2.json#UpdateServiceSettingRequest",
  ]

  examples = [
    { before = { setting_id = "arn:aws:ssm:us-east-1:111122223333:servicesetting/ssm/a" }, after = { setting_id = "/ssm/a" } },
  ]
  look_alikes = [
    { before = { setting_id = "arn:aws:ssm:us-east-1:111122223333:servicesetting/ssm/a" }, after = { setting_id = "/ssm/b" } },
  ]
}

fact "aws-ssm-unordered-lists" {
  resource = [
    "aws_ssm_association",
    "aws_ssm_maintenance_window_target",
    "aws_ssm_maintenance_window_task",
    "aws_ssm_patch_baseline",
  ]
  attribute = [
    "targets.values",
    "approval_rule.patch_filter.values",
    "global_filter.values",
    "source.products",
    "**.notification_config.notification_events",
  ]
  unordered = true
  why       = "Systems Manager matches any one of these values."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/ssm/2014-11-06/service-2.json#Target",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/ssm/2014-11-06/service-2.json#PatchFilter",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/ssm/2014-11-06/service-2.json#PatchSource",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/ssm/2014-11-06/service-2.json#NotificationConfig",
  ]

  examples = [
    {
      before = { targets = [{ key = "tag:Role", values = ["web", "db"] }] }
      after  = { targets = [{ key = "tag:Role", values = ["db", "web"] }] }
    },
  ]
  look_alikes = [
    {
      before = { targets = [{ key = "tag:Role", values = ["web", "db"] }] }
      after  = { targets = [{ key = "tag:Role", values = ["web", "cache"] }] }
    },
  ]
}

fact "aws-ssm-association-runs" {
  resource = "aws_ssm_association"
  disrupts = resource.apply_only_at_cron_interval != true
  why      = "Without `apply_only_at_cron_interval`, every update runs the association's document on its targets at once."
  sources  = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/ssm/2014-11-06/service-2.json#UpdateAssociation"]

  examples = [
    {
      before = { targets = [{ key = "InstanceIds", values = ["i-1", "i-2"] }] }
      after  = { targets = [{ key = "InstanceIds", values = ["i-2", "i-1"] }] }
    },
  ]
}

rule "aws-ssm-key-without-secure-string" {
  kind      = "no-op"
  resource  = "aws_ssm_parameter"
  attribute = "key_id"
  when      = action == "update" && empty(old) && !changed("type") && contains(["String", "StringList"], after.type)
  title     = "A `${after.type}` parameter is not encrypted, so `key_id` is ignored"
  detail    = "The diff returns after every apply."
  fix       = "Remove `key_id`, or make the parameter a `SecureString`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/21095",
    "https://github.com/cloudposse/terraform-aws-components/pull/999",
  ]

  examples    = [{ same = { type = "String" }, before = { key_id = "" }, after = { key_id = "alias/app" } }]
  look_alikes = [{ same = { type = "SecureString" }, before = { key_id = "" }, after = { key_id = "alias/app" } }]
}
