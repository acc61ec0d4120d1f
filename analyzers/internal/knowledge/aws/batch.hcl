fact "aws-batch-environment-in-use" {
  resource = "aws_batch_compute_environment"
  used_by {
    resource = "aws_batch_job_queue"
    link     = [{ "compute_environment_order.compute_environment" = "arn" }, { compute_environments = "arn" }]
  }
  why = "Batch refuses to delete a compute environment that a job queue uses."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/2044",
    "https://github.com/terraform-aws-modules/terraform-aws-batch/pull/18",
  ]

  examples = [
    {
      before = { arn = "arn:aws:batch:eu-west-1:111122223333:compute-environment/jobs" }
      others = [
        {
          type = "aws_batch_job_queue"
          same = { compute_environments = ["arn:aws:batch:eu-west-1:111122223333:compute-environment/jobs"] }
        },
      ]
    },
  ]
}

fact "aws-batch-queue-environments" {
  resource  = "aws_batch_job_queue"
  attribute = "compute_environment_order"
  key       = "compute_environment"
  unordered = true
  why       = "Batch tries environments by their `order`, not by their place in the list."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/batch/2016-08-10/service-2.json#ComputeEnvironmentOrder"]

  examples = [
    {
      before = { compute_environment_order = [{ compute_environment = "a", order = 1 }, { compute_environment = "b", order = 2 }] }
      after  = { compute_environment_order = [{ compute_environment = "b", order = 2 }, { compute_environment = "a", order = 1 }] }
    },
  ]
}

fact "aws-batch-variables" {
  resource  = "aws_batch_job_definition"
  attribute = ["container_properties.environment", "container_properties.secrets"]
  key       = "name"
  why       = "An environment variable is identified by its name."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/batch/2016-08-10/service-2.json#ContainerProperties"]
}

rule "aws-batch-capacity-reset" {
  kind      = "drift-revert"
  resource  = "aws_batch_compute_environment"
  attribute = "compute_resources.desired_vcpus"
  when      = action == "update"
  title     = "Apply sets `desired_vcpus` back from ${old} to ${new}, although Batch scales it with the queue"
  fix       = "Leave `desired_vcpus` out."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/batch/2016-08-10/service-2.json#ComputeResource"]

  examples = [
    {
      recorded = { compute_resources = [{ desired_vcpus = 4 }] }
      before   = { compute_resources = [{ desired_vcpus = 16 }] }
      after    = { compute_resources = [{ desired_vcpus = 4 }] }
    },
  ]
  look_alikes = [
    { before = { compute_resources = [{ desired_vcpus = 4 }] }, after = { compute_resources = [{ desired_vcpus = 16 }] } },
  ]
}

rule "aws-batch-queue-policy-stays" {
  kind      = "hidden-impact"
  resource  = "aws_batch_job_queue"
  attribute = "scheduling_policy_arn"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Batch cannot take the scheduling policy off a queue, so this update fails or leaves it"
  fix       = "Keep a policy, or replace the queue."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/batch/2016-08-10/service-2.json#UpdateJobQueue"]

  examples    = [{ before = { scheduling_policy_arn = "a" }, after = { scheduling_policy_arn = null } }]
  look_alikes = [{ before = { scheduling_policy_arn = "a" }, after = { scheduling_policy_arn = "b" } }]
}

rule "aws-batch-environment-in-place-later" {
  kind     = "needless-replace"
  severity = "warning"
  resource = "aws_batch_compute_environment"
  attribute = [
    "compute_resources.bid_percentage",
    "compute_resources.ec2_configuration",
    "compute_resources.ec2_key_pair",
    "compute_resources.image_id",
    "compute_resources.instance_role",
    "compute_resources.instance_type",
    "compute_resources.launch_template",
    "compute_resources.security_group_ids",
    "compute_resources.subnets",
    "compute_resources.tags",
  ]
  when = (
    matches(before.compute_resources.allocation_strategy, "^(BEST_FIT_PROGRESSIVE|SPOT_(PRICE_)?CAPACITY_OPTIMIZED)$") &&
    endswith(before.service_role, "/AWSServiceRoleForBatch") && !changed("service_role")
  )
  title  = "Batch can change `${attribute}` of this environment in place, but the provider replaces it"
  detail = "It has the service-linked role and an allocation strategy that allows updates."
  fix    = "Upgrade the provider, or make the change with `UpdateComputeEnvironment` first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/24374",
    "https://github.com/hashicorp/terraform-provider-aws/issues/38695",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/batch",
  ]

  examples = [
    {
      same    = { service_role = "arn:role/AWSServiceRoleForBatch" }
      before  = { compute_resources = [{ image_id = "a", allocation_strategy = "BEST_FIT_PROGRESSIVE" }] }
      after   = { compute_resources = [{ image_id = "b", allocation_strategy = "BEST_FIT_PROGRESSIVE" }] }
      replace = ["compute_resources.image_id"]
    },
  ]
  look_alikes = [
    {
      same    = { service_role = "arn:role/AWSServiceRoleForBatch" }
      before  = { compute_resources = [{ image_id = "a", allocation_strategy = "BEST_FIT" }] }
      after   = { compute_resources = [{ image_id = "b", allocation_strategy = "BEST_FIT" }] }
      replace = ["compute_resources.image_id"]
    },
  ]
}

rule "aws-batch-keeps-template-version" {
  kind      = "hidden-impact"
  resource  = "aws_launch_template"
  attribute = ["block_device_mappings", "image_id", "user_data"]
  related {
    resource = "aws_batch_compute_environment"
    link     = { "compute_resources.launch_template.launch_template_id" = "id" }
  }
  when   = action == "update" && other.action == "no-op" && other.after.compute_resources.launch_template.version == "$Latest"
  title  = "`${other.address}` keeps the version of this template that it has, although it names `$Latest`"
  detail = "Batch looks the version up only when it creates the environment or updates its infrastructure."
  fix    = "Set its `version` to the template's `latest_version`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/15535",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/batch/2016-08-10/service-2.json#UpdateComputeEnvironment",
  ]

  examples = [
    {
      same   = { id = "lt-1" }
      before = { image_id = "a" }
      after  = { image_id = "b" }
      others = [{ same = { compute_resources = [{ launch_template = [{ launch_template_id = "lt-1", version = "$Latest" }] }] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "lt-1" }
      before = { image_id = "a" }
      after  = { image_id = "b" }
      others = [{ same = { compute_resources = [{ launch_template = [{ launch_template_id = "lt-1", version = "1" }] }] } }]
    },
  ]
}
