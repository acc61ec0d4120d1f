rule "aws-cloudformation-parameter-masked" {
  kind      = "hidden-impact"
  resource  = ["aws_cloudformation_stack", "aws_cloudformation_stack_set"]
  attribute = "parameters.*"
  when      = action == "update" && old == "****"
  title     = "The parameter `${key}` shows as changed in every plan: it is `NoEcho`, so CloudFormation returns only asterisks"
  detail    = "The plan cannot tell whether the value changes. With `ignore_changes`, the next update would store the asterisks as the value."
  fix       = "Have the template read the value through a dynamic reference to Secrets Manager."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/55",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29405",
  ]

  examples    = [{ before = { parameters = { Site = "****" } }, after = { parameters = { Site = "shop" } } }]
  look_alikes = [{ before = { parameters = { Site = "blog" } }, after = { parameters = { Site = "shop" } } }]
}

rule "aws-cloudformation-mask-stored" {
  kind     = "hidden-impact"
  resource = "aws_cloudformation_stack"
  when     = action == "update" && contains(values(after.parameters), "****")
  title    = "This update overwrites a `NoEcho` parameter with `****`"
  detail   = "CloudFormation returns asterisks for such a parameter. Where `ignore_changes` keeps them, the provider sends them as the value."
  fix      = "Take `parameters` out of `ignore_changes` for this update."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/29405",
    "https://github.com/buildkite/elastic-ci-stack-for-aws/issues/422",
  ]

  examples = [
    { same = { parameters = { Site = "****" } }, before = { tags = {} }, after = { tags = { Team = "shop" } } },
  ]
  look_alikes = [
    { same = { parameters = { Site = "shop" } }, before = { tags = {} }, after = { tags = { Team = "shop" } } },
  ]
}

rule "aws-serverless-stack-empty-change-set" {
  kind      = "hidden-impact"
  resource  = "aws_serverlessapplicationrepository_cloudformation_stack"
  attribute = "capabilities"
  when = (
    action == "update" && !changed("parameters") && !changed("semantic_version") && !changed("tags") && !changed("tags_all") &&
    !surely(vercmp(provider_version, "6.58") > 0)
  )
  title  = "A change of `capabilities` alone makes an empty change set, which fails the apply"
  detail = "Capabilities only permit what the template does. The apply can pass if the application nests other stacks."
  fix    = "Set `capabilities` to what the stack has."
  set    = { capabilities = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/16485",
    "https://github.com/hashicorp/terraform-provider-aws/issues/23874",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/serverlessrepo",
  ]

  examples = [{ before = { capabilities = ["CAPABILITY_IAM"] }, after = { capabilities = ["CAPABILITY_IAM", "CAPABILITY_NAMED_IAM"] } }]
  look_alikes = [
    {
      before = { capabilities = ["CAPABILITY_IAM"], semantic_version = "1.0.0" }
      after  = { capabilities = ["CAPABILITY_NAMED_IAM"], semantic_version = "1.1.0" }
    },
  ]
}
