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
