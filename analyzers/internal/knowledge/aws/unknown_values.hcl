# Plans in which the provider mistakes a value that is known only after apply, so that apply ends in an inconsistent final plan.

rule "aws-unknown-tags-beside-defaults" {
  kind      = "hidden-impact"
  resource  = "aws_*"
  attribute = "tags"
  when      = !known(new) && known(after.tags_all) && !empty(after.tags_all) && configured("tags") && !surely(major(provider_version) >= 5)
  title     = "`tags` is not known yet, but the provider has planned `tags_all` without it"
  detail    = "Apply stops with \"Provider produced inconsistent final plan\", unless the tags add nothing to `default_tags`. A second run gets past it if the value is known by then."
  fix       = "Upgrade to provider 5, or use only values in `tags` that are known when planning."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/19583",
    "https://github.com/hashicorp/terraform-provider-random/issues/380",
  ]

  examples = [{ type = "aws_sns_topic", after = { tags = unknown, tags_all = { Stage = "prod" } } }]
  look_alikes = [
    { type = "aws_sns_topic", after = { tags = unknown, tags_all = unknown } },
    { type = "aws_sns_topic", after = { tags = { Team = "shop" }, tags_all = { Team = "shop", Stage = "prod" } } },
  ]
}

rule "aws-instance-unknown-user-data-in-place" {
  kind     = "hidden-impact"
  resource = "aws_instance"
  when     = action == "update" && !known(after.user_data_base64) && after.user_data_replace_on_change == true
  title    = "Apply fails if `user_data_base64` comes out different: the provider then wants a replacement, and has planned an update"
  detail   = "It stops with \"Provider produced inconsistent final plan\". A second run replaces the instance."
  fix      = "Use `user_data`, for which the provider plans the replacement, or apply what the value comes from first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/34225",
    "https://github.com/hashicorp/terraform-provider-aws/issues/33690",
  ]

  examples = [
    { same = { user_data_replace_on_change = true }, before = { user_data_base64 = "YQ==" }, after = { user_data_base64 = unknown } },
  ]
  look_alikes = [
    { same = { user_data_replace_on_change = false }, before = { user_data_base64 = "YQ==" }, after = { user_data_base64 = unknown } },
  ]
}

rule "aws-secret-unknown-in-place" {
  kind     = "hidden-impact"
  resource = "aws_secretsmanager_secret_version"
  when     = action == "update" && !known(after.secret_string) && !surely(vercmp(provider_version, "6.50.0") >= 0)
  title    = "Apply fails if `secret_string` comes out different: the provider then wants a replacement, and has planned an update"
  detail   = "It stops with \"Provider produced inconsistent final plan\". Providers 6.45 to 6.49 do this."
  fix      = "Upgrade the provider."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/47907",
    "https://github.com/hashicorp/terraform-provider-aws/pull/48318",
  ]

  examples    = [{ before = { secret_string = "a" }, after = { secret_string = unknown } }]
  look_alikes = [{ before = { secret_string = "a" }, after = { secret_string = unknown }, replace = ["secret_string"] }]
}

rule "aws-acm-unknown-names" {
  kind     = "hidden-impact"
  resource = "aws_acm_certificate"
  when = (
    contains(["create", "replace"], action) && known(after.domain_name) &&
    (
      !known(after.subject_alternative_names) ?
      configured("subject_alternative_names") && length(after.domain_validation_options) == 1 :
      length(after.subject_alternative_names) == 1 && contains(after.subject_alternative_names, after.domain_name) &&
      anytrue([
        for source in [referent("subject_alternative_names")] :
        contains(["create", "replace"], source.action) &&
        !anytrue([for v in values(source.after) : surely(strcontains(v, ".") && strcontains(after.domain_name, v))])
      ])
    )
  )
  title  = "Apply fails if `subject_alternative_names` gets a name that is not known yet: the provider plans without such names"
  detail = "It stops with \"Provider produced inconsistent final plan\". A second run gets past it if the value is known by then."
  fix    = "Use names that are known when planning, or apply what they come from first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/47026",
    "https://github.com/hashicorp/terraform-provider-aws/issues/23260",
    "https://github.com/hashicorp/terraform/issues/32446",
  ]

  examples = [
    {
      after = { domain_name = "a.test", subject_alternative_names = unknown, domain_validation_options = [{ domain_name = "a.test" }] }
    },
  ]
  look_alikes = [
    { after = { domain_name = "a.test", subject_alternative_names = ["a.test"], domain_validation_options = [{ domain_name = "a.test" }] } },
  ]
}

rule "aws-network-balancer-subnet-replaced" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["aws_lb", "aws_alb"]
  attribute = "subnets"
  when = (
    action == "update" && before.load_balancer_type == "network" && !known(new) && !surely(vercmp(provider_version, "6.58") > 0) &&
    anytrue([for s in resources("aws_subnet") : s.action == "replace" && contains(old, s.before.id)])
  )
  title = "A subnet of this Network Load Balancer is replaced: the provider plans an update, and wants a replacement once it knows the new id"
  fix   = "Plan with `-replace` for the load balancer, which gives it another DNS name."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/41300",
    "https://github.com/hashicorp/terraform-provider-aws/blob/v5.45.0/internal/service/elbv2/load_balancer.go",
  ]

  examples = [
    {
      same   = { load_balancer_type = "network" }
      before = { subnets = ["subnet-1"] }
      after  = { subnets = unknown }
      others = [{ type = "aws_subnet", before = { id = "subnet-1", cidr_block = "a" }, after = { id = unknown, cidr_block = "b" }, replace = ["cidr_block"] }]
    },
  ]
  look_alikes = [
    {
      same   = { load_balancer_type = "network" }
      before = { subnets = ["subnet-1"] }
      after  = { subnets = unknown }
      others = [{ type = "aws_subnet", after = { id = unknown } }]
    },
  ]
}
