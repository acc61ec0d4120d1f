fact "aws-load-balancer-names" {
  resource  = ["aws_lb", "aws_alb", "aws_lb_target_group", "aws_alb_target_group"]
  attribute = ["name", "region"]
  unique    = true
  why       = "The name of a load balancer or target group is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#CreateLoadBalancer",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#CreateTargetGroup",
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/internal/service/elbv2/load_balancer.go",
    "https://github.com/hashicorp/terraform-provider-aws/blob/013cfb4/internal/service/elbv2/target_group.go",
  ]
}

fact "aws-target-group-in-use" {
  resource = ["aws_lb_target_group", "aws_alb_target_group"]
  used_by {
    resource = ["aws_lb_listener", "aws_alb_listener"]
    link     = [{ "default_action.target_group_arn" = "arn" }, { "default_action.forward.target_group.arn" = "arn" }]
  }
  used_by {
    resource = ["aws_lb_listener_rule", "aws_alb_listener_rule"]
    link     = [{ "action.target_group_arn" = "arn" }, { "action.forward.target_group.arn" = "arn" }]
  }
  why = "A target group cannot be deleted while a listener or a rule forwards to it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#DeleteTargetGroup",
    "https://github.com/hashicorp/terraform/issues/13076",
  ]
}

fact "aws-load-balancer-in-use" {
  resource = ["aws_lb", "aws_alb"]
  used_by {
    resource = "aws_vpc_endpoint_service"
    link     = { network_load_balancer_arns = "arn" }
  }
  why = "AWS refuses to delete a load balancer behind an endpoint service."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/5701",
    "https://github.com/ExpediaGroup/apiary-data-lake/issues/85",
  ]
}

fact "aws-listener-port" {
  resource  = ["aws_lb_listener", "aws_alb_listener"]
  attribute = ["port", "load_balancer_arn"]
  unique    = true
  why       = "A load balancer has one listener on each port: a second is rejected or, if its settings are the same, is the first again and is deleted with it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#CreateListener",
    "https://github.com/hashicorp/terraform/issues/26407",
    "https://github.com/hashicorp/terraform-provider-aws/issues/35121",
  ]
}

fact "aws-listener-rule-priority" {
  resource  = ["aws_lb_listener_rule", "aws_alb_listener_rule"]
  attribute = ["priority", "listener_arn"]
  unique    = true
  why       = "A listener cannot have two rules of the same priority."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#CreateRule",
    "https://github.com/hashicorp/terraform-provider-aws/blob/021531b/internal/service/elbv2/listener_rule_test.go",
  ]
}

rule "aws-listener-rule-priority-taken" {
  kind      = "will-fail"
  resource  = ["aws_lb_listener_rule", "aws_alb_listener_rule"]
  attribute = "priority"
  related {
    resource = ["aws_lb_listener_rule", "aws_alb_listener_rule"]
    link     = { listener_arn = "listener_arn", priority = "priority" }
  }
  when = (
    action != "delete" && other.address != address && other.before.priority == new &&
    (action != "replace" || after.listener_arn == other.before.listener_arn) &&
    (
      other.action == "no-op" ||
      other.action == "update" && (other.after.priority == new || action == "update" && other.after.priority == old)
    )
  )
  title  = "The `priority` ${new} is rejected: `${other.address}` has it"
  detail = "Rules are updated one at a time, so even two that swap priorities collide, with PriorityInUse."
  fix    = "Use a free priority. To swap two, go through a third in a separate apply."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#CreateRule",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#SetRulePriorities",
    "https://github.com/pulumi/pulumi-aws/issues/175",
    "https://github.com/hashicorp/terraform-provider-aws/blob/021531b/internal/service/elbv2/listener_rule_test.go",
  ]

  examples = [
    {
      same   = { listener_arn = "arn:a" }
      before = { priority = 10 }
      after  = { priority = 20 }
      others = [{ same = { listener_arn = "arn:a" }, before = { priority = 20 }, after = { priority = 10 } }]
    },
  ]
  look_alikes = [
    {
      same   = { listener_arn = "arn:a" }
      before = { priority = 10 }
      after  = { priority = 20 }
      others = [{ same = { listener_arn = "arn:a", priority = 30 } }]
    },
    {
      before  = { listener_arn = "arn:a", priority = 10 }
      after   = { listener_arn = "arn:b", priority = 20 }
      replace = ["listener_arn"]
      others  = [{ same = { listener_arn = "arn:a", priority = 20 } }]
    },
  ]
}

rule "aws-load-balancer-protected" {
  kind     = "will-fail"
  resource = ["aws_lb", "aws_alb"]
  when     = contains(["delete", "replace"], action) && before.enable_deletion_protection == true
  title    = "`enable_deletion_protection` is still on, so AWS refuses to delete the load balancer"
  detail   = "Its listeners are deleted before apply stops, so it no longer serves traffic."
  fix      = "If it is meant to go, turn the protection off in an apply of its own."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#DeleteLoadBalancer",
    "https://github.com/rebuy-de/aws-nuke/issues/1240",
  ]

  examples    = [{ before = { enable_deletion_protection = true } }]
  look_alikes = [{ before = { enable_deletion_protection = false } }]
}

rule "aws-load-balancer-one-zone" {
  kind      = "will-fail"
  resource  = ["aws_lb", "aws_alb"]
  attribute = "subnets"
  when = (
    action != "delete" && after.load_balancer_type == "application" && length(after.subnets) == 1 &&
    # One Local Zone or Outpost is enough.
    anytrue([
      for s in resources("aws_subnet") :
      contains(after.subnets, s.after.id) && matches(s.after.availability_zone, "^[a-z-]+-[0-9][a-z]$") && empty(s.after.outpost_arn)
    ])
  )
  title = "An Application Load Balancer needs `subnets` in at least two zones"
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#SetSubnets",
    "https://github.com/kasmtech/terraform/issues/5",
    "https://github.com/hashicorp/terraform-provider-aws/issues/15145",
  ]

  examples = [
    {
      same   = { load_balancer_type = "application" }
      before = { subnets = ["subnet-1", "subnet-2"] }
      after  = { subnets = ["subnet-1"] }
      others = [{ type = "aws_subnet", same = { id = "subnet-1", availability_zone = "us-west-2a" } }]
    },
    {
      after  = { load_balancer_type = "application", subnets = ["subnet-1"] }
      others = [{ type = "aws_subnet", same = { id = "subnet-1", availability_zone = "us-west-2a" } }]
    },
  ]
  look_alikes = [
    {
      same   = { load_balancer_type = "application" }
      before = { subnets = ["subnet-1"] }
      after  = { subnets = ["subnet-1", "subnet-2"] }
    },
    {
      same   = { load_balancer_type = "application" }
      before = { subnets = ["subnet-1", "subnet-2"] }
      after  = { subnets = ["subnet-1"] }
      others = [{ type = "aws_subnet", same = { id = "subnet-1", availability_zone = "us-west-2-lax-1a" } }]
    },
  ]
}

rule "aws-load-balancer-first-group" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["aws_lb", "aws_alb"]
  attribute = "security_groups"
  when = (
    action == "update" && before.load_balancer_type == "network" && empty(before.security_groups) &&
    !surely(empty(after.security_groups))
  )
  title = "A Network Load Balancer that was created without `security_groups` cannot get any"
  fix   = "Create a new load balancer with the groups, and move the traffic."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#SetSecurityGroups",
    "https://github.com/hashicorp/terraform-provider-aws/issues/43703",
  ]

  examples = [
    {
      same   = { load_balancer_type = "network" }
      before = { security_groups = [] }
      after  = { security_groups = ["sg-1"] }
    },
    { same = { load_balancer_type = "network" }, before = { security_groups = [] }, after = { security_groups = unknown } },
  ]
  look_alikes = [
    {
      same   = { load_balancer_type = "network" }
      before = { security_groups = ["sg-1"] }
      after  = { security_groups = ["sg-2"] }
    },
  ]
}

rule "aws-target-group-timeout" {
  kind      = "will-fail"
  resource  = ["aws_lb_target_group", "aws_alb_target_group"]
  attribute = ["health_check.timeout", "health_check.interval"]
  when = (
    action != "delete" && contains(["HTTP", "HTTPS"], after.protocol) && element.after.enabled != false &&
    element.after.timeout >= element.after.interval
  )
  title = "The health check is rejected: its `timeout` of ${element.after.timeout} seconds must be less than its `interval` of ${element.after.interval}"
  fix   = "Lower the timeout or raise the interval."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/48071",
    "https://github.com/hashicorp/terraform-provider-aws/issues/2366",
  ]

  examples = [
    {
      same   = { protocol = "HTTP" }
      before = { health_check = [{ timeout = 5, interval = 30 }] }
      after  = { health_check = [{ timeout = 30, interval = 30 }] }
    },
  ]
  look_alikes = [
    {
      same   = { protocol = "HTTP" }
      before = { health_check = [{ timeout = 5, interval = 30 }] }
      after  = { health_check = [{ timeout = 10, interval = 30 }] }
    },
  ]
}

rule "aws-listener-forward-restated" {
  kind      = "no-op"
  resource  = ["aws_lb_listener", "aws_alb_listener"]
  attribute = ["default_action.target_group_arn", "default_action.forward"]
  when = (
    action == "update" && length(before.default_action) == 1 && length(after.default_action) == 1 &&
    alltrue([for a in [before.default_action, after.default_action] : a.type == "forward" && a.forward.stickiness.enabled != true && length(a.forward.target_group) <= 1 && a.forward.target_group.weight != 0]) &&
    length(distinct([for arn in [before.default_action.target_group_arn, before.default_action.forward.target_group.arn, after.default_action.target_group_arn, after.default_action.forward.target_group.arn] : arn if !empty(arn)])) == 1
  )
  title  = "The listener forwards to the same target group before and after"
  detail = "`target_group_arn` and a `forward` block with one group and no stickiness are two spellings of one action."
  fix    = "Write only `target_group_arn`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22526",
    "https://github.com/hashicorp/terraform-provider-aws/issues/20200",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#ModifyListener",
  ]

  examples = [
    {
      before = { default_action = [{ type = "forward", target_group_arn = "arn:a" }] }
      after = {
        default_action = [{ type = "forward", forward = [{ target_group = [{ arn = "arn:a", weight = 1 }] }] }]
      }
    },
  ]
  look_alikes = [
    {
      before = { default_action = [{ type = "forward", target_group_arn = "arn:a" }] }
      after = {
        default_action = [{ type = "forward", forward = [{ target_group = [{ arn = "arn:b", weight = 1 }] }] }]
      }
    },
  ]
}

rule "aws-listener-rule-forward-restated" {
  kind      = "no-op"
  resource  = ["aws_lb_listener_rule", "aws_alb_listener_rule"]
  attribute = ["action.target_group_arn", "action.forward"]
  when = (
    action == "update" && length(before.action) == 1 && length(after.action) == 1 &&
    alltrue([for a in [before.action, after.action] : a.type == "forward" && a.forward.stickiness.enabled != true && length(a.forward.target_group) <= 1 && a.forward.target_group.weight != 0]) &&
    length(distinct([for arn in [before.action.target_group_arn, before.action.forward.target_group.arn, after.action.target_group_arn, after.action.forward.target_group.arn] : arn if !empty(arn)])) == 1
  )
  title  = "The rule forwards to the same target group before and after"
  detail = "`target_group_arn` and a `forward` block with one group and no stickiness are two spellings of one action."
  fix    = "Write only `target_group_arn`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22526",
    "https://github.com/hashicorp/terraform-provider-aws/issues/23537",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#ModifyListener",
  ]

  examples = [
    {
      before = { action = [{ type = "forward", target_group_arn = "arn:a" }] }
      after  = { action = [{ type = "forward", forward = [{ target_group = [{ arn = "arn:a", weight = 1 }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { action = [{ type = "forward", target_group_arn = "arn:a" }] }
      after  = { action = [{ type = "forward", forward = [{ target_group = [{ arn = "arn:b", weight = 1 }] }] }] }
    },
  ]
}

rule "aws-listener-stickiness-off" {
  kind      = "no-op"
  resource  = ["aws_lb_listener", "aws_alb_listener", "aws_lb_listener_rule", "aws_alb_listener_rule"]
  attribute = ["default_action.forward.stickiness.duration", "action.forward.stickiness.duration"]
  when      = action == "update" && element.before.enabled != true && element.after.enabled != true && new > 0
  title     = "The stickiness `duration` means nothing here, because stickiness is off"
  detail    = "AWS may report 0 for it, so the diff can return after apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/14119",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#TargetGroupStickinessConfig",
  ]

  examples = [
    {
      before = { default_action = [{ forward = [{ stickiness = [{ duration = 0, enabled = false }] }] }] }
      after  = { default_action = [{ forward = [{ stickiness = [{ duration = 1, enabled = false }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { default_action = [{ forward = [{ stickiness = [{ duration = 60, enabled = true }] }] }] }
      after  = { default_action = [{ forward = [{ stickiness = [{ duration = 600, enabled = true }] }] }] }
    },
  ]
}

fact "aws-listener-target-groups" {
  resource  = ["aws_lb_listener", "aws_alb_listener", "aws_lb_listener_rule", "aws_alb_listener_rule"]
  attribute = ["default_action.forward.target_group", "action.forward.target_group"]
  key       = "arn"
  why       = "A forward action has one weight for each target group."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/pull/12574"]
}

fact "aws-classic-load-balancer-instances" {
  resource  = "aws_elb"
  attribute = "instances"
  also_set_by {
    resource = "aws_elb_attachment"
    link     = { elb = "name" }
    owns     = value == other.after.instance
  }
  why = "A load balancer with `instances` deregisters every instance that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/3d354bf/website/docs/r/elb_attachment.html.markdown",
  ]
}

rule "aws-target-group-setting-ignored" {
  kind      = "no-op"
  resource  = ["aws_lb_target_group", "aws_alb_target_group"]
  attribute = ["stickiness", "target_failover", "target_group_health", "target_health_state"]
  when      = action == "update" && contains(["lambda", "alb"], after.target_type)
  title     = "`${attribute}` is never sent for a target group of type `${after.target_type}`"
  detail    = "The provider sets it only for instances and IP addresses, so the diff returns after apply."
  fix       = "Remove the block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/013cfb4/internal/service/elbv2/target_group.go",
    "https://github.com/hashicorp/terraform-provider-aws/pull/44500",
  ]

  examples = [
    {
      same   = { target_type = "lambda" }
      before = { stickiness = [{ cookie_duration = 0 }] }
      after  = { stickiness = [{ cookie_duration = 86400 }] }
    },
  ]
  look_alikes = [
    {
      same   = { target_type = "ip" }
      before = { stickiness = [{ cookie_duration = 3600 }] }
      after  = { stickiness = [{ cookie_duration = 86400 }] }
    },
  ]
}

rule "aws-listener-rule-too-many-values" {
  kind      = "will-fail"
  resource  = ["aws_lb_listener_rule", "aws_alb_listener_rule"]
  attribute = "condition"
  when = (
    action != "delete" &&
    length(flatten([for c in after.condition : concat(c.host_header.values, c.path_pattern.values, c.source_ip.values, c.http_header.values, c.http_request_method.values)])) > 5
  )
  title = "The load balancer rejects a rule whose `condition` blocks have more than five values in all"
  fix   = "Split it into several rules."
  sources = [
    "https://github.com/aws/copilot-cli/pull/4961",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#SourceIpConditionConfig",
  ]

  examples = [
    {
      after = {
        condition = [
          { host_header = [{ values = ["a", "b", "c"] }] },
          { path_pattern = [{ values = ["/a", "/b", "/c"] }] },
        ]
      }
    },
  ]
  look_alikes = [
    {
      after = {
        condition = [
          { host_header = [{ values = ["a", "b"] }] },
          { path_pattern = [{ values = ["/a", "/b", "/c"] }] },
        ]
      }
    },
  ]
}

rule "aws-load-balancer-subnet-added" {
  kind      = "needless-replace"
  resource  = ["aws_lb", "aws_alb"]
  attribute = ["subnet_mapping", "subnets"]
  when = (
    before.load_balancer_type == "network" && length(new) > length(old) &&
    (attribute == "subnets" ? length(setsubtract(old, new)) == 0 : length(setsubtract([for m in old : [m.subnet_id, coalesce(m.allocation_id, "-")]], [for m in new : [m.subnet_id, coalesce(m.allocation_id, "-")]])) == 0)
  )
  title  = "Adding a subnet replaces the load balancer, although AWS can add one in place"
  detail = "The new load balancer gets another DNS name."
  fix    = "Add the subnet with `aws elbv2 set-subnets` first, and then plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/17281",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elbv2/2015-12-01/service-2.json#SetSubnets",
  ]

  examples = [
    {
      same    = { load_balancer_type = "network" }
      before  = { subnets = ["subnet-a"] }
      after   = { subnets = ["subnet-a", "subnet-b"] }
      replace = ["subnets"]
    },
  ]
  look_alikes = [
    {
      same    = { load_balancer_type = "network" }
      before  = { subnets = ["subnet-a"] }
      after   = { subnets = ["subnet-b"] }
      replace = ["subnets"]
    },
  ]
}

rule "aws-load-balancer-address-held" {
  kind     = "will-fail"
  resource = ["aws_lb", "aws_alb"]
  when = (
    action == "replace" && create_before_destroy &&
    length(setintersection([for m in before.subnet_mapping : m.allocation_id if !empty(m.allocation_id)], [for m in after.subnet_mapping : m.allocation_id])) > 0
  )
  title   = "The new load balancer cannot be created while the old one holds its Elastic IP addresses"
  detail  = "With `create_before_destroy`, both need the same `allocation_id` at once."
  fix     = "Give the new one other addresses, or accept the gap of deleting first."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/15031"]

  examples = [
    {
      same                  = { subnet_mapping = [{ allocation_id = "eipalloc-1" }] }
      before                = { name = "a" }
      after                 = { name = "b" }
      replace               = ["name"]
      create_before_destroy = true
    },
  ]
  look_alikes = [
    {
      same    = { subnet_mapping = [{ allocation_id = "eipalloc-1" }] }
      before  = { name = "a" }
      after   = { name = "b" }
      replace = ["name"]
    },
  ]
}

rule "aws-load-balancer-zone-twice" {
  kind      = "will-fail"
  resource  = ["aws_lb", "aws_alb", "aws_elb"]
  attribute = "subnets"
  when = (
    action != "delete" &&
    anytrue([
      for zones in [[
        for s in resources("aws_subnet") : s.after.availability_zone
        if surely(!empty(s.after.availability_zone) && contains(after.subnets, s.after.id))
      ]] :
      length(distinct(zones)) < length(zones)
    ])
  )
  title = "A load balancer cannot have two `subnets` in one zone"
  fix   = "List one subnet for each zone."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/elbv2/2015-12-01/service-2.json#SetSubnetsInput",
    "https://github.com/terraform-aws-modules/terraform-aws-elb/issues/48",
  ]

  examples = [
    {
      before = { subnets = ["s1"] }
      after  = { subnets = ["s1", "s2"] }
      others = [
        { type = "aws_subnet", same = { id = "s1", availability_zone = "a" } },
        { type = "aws_subnet", same = { id = "s2", availability_zone = "a" } },
      ]
    },
  ]
  look_alikes = [
    {
      before = { subnets = ["s1"] }
      after  = { subnets = ["s1", "s2"] }
      others = [
        { type = "aws_subnet", same = { id = "s1", availability_zone = "a" } },
        { type = "aws_subnet", same = { id = "s2", availability_zone = "b" } },
      ]
    },
  ]
}

rule "aws-target-group-on-two-balancers" {
  kind      = "will-fail"
  resource  = ["aws_lb_listener", "aws_alb_listener"]
  attribute = "default_action.target_group_arn"
  related {
    resource = ["aws_lb_listener", "aws_alb_listener"]
    link     = { "default_action.target_group_arn" = "default_action.target_group_arn" }
  }
  when = (
    action != "delete" && !empty(new) && element.after.type == "forward" && other.action == "no-op" &&
    after.load_balancer_arn != other.after.load_balancer_arn &&
    anytrue([for a in other.after.default_action : a.target_group_arn == new])
  )
  title = "The target group already serves the load balancer of `${other.address}`, and cannot serve a second"
  fix   = "Give this load balancer a target group of its own."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/7581",
    "https://github.com/hashicorp/terraform-provider-aws/issues/1887",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/elbv2/2015-12-01/service-2.json#TargetGroupAssociationLimitException",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0073593/internal/service/elbv2/listener.go",
  ]

  examples = [
    {
      after = { load_balancer_arn = "arn:lb1", port = 80, default_action = [{ type = "forward", target_group_arn = "arn:tg" }] }
      others = [
        {
          same = { load_balancer_arn = "arn:lb2", port = 443, default_action = [{ target_group_arn = "arn:tg" }] }
        },
      ]
    },
  ]
  look_alikes = [
    {
      after = { load_balancer_arn = "arn:lb1", port = 80, default_action = [{ type = "forward", target_group_arn = "arn:tg" }] }
      others = [
        {
          same = { load_balancer_arn = "arn:lb1", port = 443, default_action = [{ target_group_arn = "arn:tg" }] }
        },
      ]
    },
    {
      after  = { load_balancer_arn = "arn:lb1", port = 80, default_action = [{ type = "redirect", target_group_arn = "arn:tg" }] }
      others = [{ same = { load_balancer_arn = "arn:lb2", port = 443, default_action = [{ target_group_arn = "arn:tg" }] } }]
    },
  ]
}

rule "aws-target-group-cookie-on-tcp" {
  kind      = "will-fail"
  resource  = ["aws_lb_target_group", "aws_alb_target_group"]
  attribute = "stickiness"
  when = (
    action != "delete" && after.stickiness.enabled == true && endswith(after.stickiness.type, "_cookie") &&
    contains(["TCP", "TLS", "UDP", "TCP_UDP"], after.protocol) && contains(["instance", "ip"], after.target_type)
  )
  title = "A `${after.protocol}` target group rejects the stickiness type `${after.stickiness.type}`"
  fix   = "Use `source_ip`. With `TLS`, turn stickiness off."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/15603",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/elbv2/2015-12-01/service-2.json#TargetGroupAttribute",
  ]

  examples = [
    {
      same   = { protocol = "TCP", target_type = "ip" }
      before = { stickiness = [{ enabled = false, type = "source_ip" }] }
      after  = { stickiness = [{ enabled = true, type = "lb_cookie" }] }
    },
  ]
  look_alikes = [
    {
      same   = { protocol = "HTTP", target_type = "ip" }
      before = { stickiness = [{ enabled = false, type = "source_ip" }] }
      after  = { stickiness = [{ enabled = true, type = "lb_cookie" }] }
    },
  ]
}

rule "aws-target-group-stickiness-unsupported" {
  kind      = "will-fail"
  resource  = ["aws_lb_target_group", "aws_alb_target_group"]
  attribute = ["stickiness", "load_balancing_algorithm_type"]
  when = (
    action != "delete" && after.stickiness.enabled == true && contains(["instance", "ip"], after.target_type) &&
    (
      after.stickiness.type == "source_ip" && contains(["HTTP", "HTTPS", "TLS"], after.protocol) ||
      after.load_balancing_algorithm_type == "weighted_random" && contains(["HTTP", "HTTPS"], after.protocol)
    )
  )
  title  = "This `${after.protocol}` target group rejects `${after.stickiness.type}` stickiness"
  detail = "`HTTP` and `HTTPS` need a cookie and another algorithm than `weighted_random`. `TLS` allows no stickiness."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/elbv2/target_group_test.go",
  ]

  examples = [
    { after = { protocol = "HTTP", target_type = "ip", stickiness = [{ enabled = true, type = "source_ip" }] } },
    {
      same   = { protocol = "HTTP", target_type = "ip", stickiness = [{ enabled = true, type = "lb_cookie" }] }
      before = { load_balancing_algorithm_type = "round_robin" }
      after  = { load_balancing_algorithm_type = "weighted_random" }
    },
  ]
  look_alikes = [
    { after = { protocol = "TCP", target_type = "ip", stickiness = [{ enabled = true, type = "source_ip" }] } },
    { after = { protocol = "HTTP", target_type = "ip", stickiness = [{ enabled = true, type = "lb_cookie" }] } },
  ]
}

rule "aws-listener-tls-policy-without-tls" {
  kind      = "will-fail"
  resource  = ["aws_lb_listener", "aws_alb_listener"]
  attribute = "ssl_policy"
  when = (
    action != "delete" && !empty(new) && known(new) && contains(["HTTP", "TCP", "UDP", "TCP_UDP"], after.protocol)
  )
  title = "A `${after.protocol}` listener rejects `ssl_policy`"
  fix   = "Remove it, or use `HTTPS` or `TLS`."
  sources = [
    "https://github.com/USEPA/webcms/pull/526",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/elbv2/2015-12-01/service-2.json#CreateListenerInput",
    "https://github.com/theopensystemslab/planx-new/pull/1051",
  ]

  examples    = [{ after = { protocol = "TCP", ssl_policy = "ELBSecurityPolicy-2016-08" } }]
  look_alikes = [{ after = { protocol = "TLS", ssl_policy = "ELBSecurityPolicy-2016-08" } }]
}

rule "aws-listener-keeps-tls-policy" {
  kind      = "will-fail"
  resource  = ["aws_lb_listener", "aws_alb_listener"]
  attribute = "protocol"
  when = (
    action == "update" && contains(["HTTPS", "TLS"], old) && contains(["HTTP", "TCP"], new) && !changed("ssl_policy") &&
    !surely(empty(after.ssl_policy)) && major(provider_version) <= 5
  )
  title  = "The listener cannot become `${new}`: the provider still sends its `ssl_policy`"
  detail = "An `ssl_policy` that the configuration leaves out keeps its value."
  fix    = "Replace the listener."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/10961",
    "https://github.com/hashicorp/terraform-provider-aws/issues/1851",
    "https://github.com/hashicorp/terraform-provider-aws/blob/acde588/internal/service/elbv2/listener.go",
  ]

  examples = [
    { provider_version = "4.67.0", same = { ssl_policy = "a" }, before = { protocol = "HTTPS" }, after = { protocol = "HTTP" } },
    { provider_version = "5.100.0", same = { ssl_policy = "a" }, before = { protocol = "TLS" }, after = { protocol = "TCP" } },
  ]
  look_alikes = [{ provider_version = "4.67.0", before = { protocol = "HTTP" }, after = { protocol = "HTTPS" } }]
}
