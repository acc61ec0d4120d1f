fact "aws-security-group-name" {
  resource  = "aws_security_group"
  attribute = ["name", "vpc_id"]
  unique    = true
  why       = "Two security groups of one VPC cannot have the same name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateSecurityGroup",
    "https://github.com/hashicorp/terraform/issues/15428",
  ]
}

fact "aws-security-group-in-use" {
  resource = "aws_security_group"
  used_by {
    resource = ["aws_instance", "aws_db_instance", "aws_rds_cluster", "aws_redshift_cluster", "aws_docdb_cluster"]
    link     = { vpc_security_group_ids = "id" }
  }
  used_by {
    resource = ["aws_lb", "aws_alb", "aws_elb", "aws_network_interface", "aws_efs_mount_target"]
    link     = { security_groups = "id" }
  }
  used_by {
    resource = ["aws_elasticache_cluster", "aws_elasticache_replication_group", "aws_vpc_endpoint"]
    link     = { security_group_ids = "id" }
  }
  used_by {
    resource = ["aws_lambda_function", "aws_eks_cluster"]
    link     = { "vpc_config.security_group_ids" = "id" }
  }
  used_by {
    resource = ["aws_opensearch_domain", "aws_elasticsearch_domain"]
    link     = { "vpc_options.security_group_ids" = "id" }
  }
  used_by {
    resource = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
    link     = { referenced_security_group_id = "id" }
    unless   = resource.revoke_rules_on_delete == true
  }
  used_by {
    resource = "aws_db_proxy"
    link     = { vpc_security_group_ids = "id" }
  }
  used_by {
    resource = ["aws_route53_resolver_endpoint", "aws_elasticache_serverless_cache"]
    link     = { security_group_ids = "id" }
  }
  used_by {
    resource = "aws_msk_cluster"
    link     = { "broker_node_group_info.security_groups" = "id" }
  }
  why = "EC2 refuses to delete a security group while a network interface or another group's rule uses it, and the provider retries until it times out."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteSecurityGroup",
    "https://github.com/hashicorp/terraform-provider-aws/issues/2445",
    "https://github.com/hashicorp/terraform-provider-aws/issues/1671",
    "https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b/internal/service/ec2/vpc_security_group.go",
  ]

  examples = [
    {
      before = { id = "sg-1" }
      others = [{ type = "aws_vpc_security_group_ingress_rule", same = { referenced_security_group_id = "sg-1" } }]
    },
    {
      before = { id = "sg-1", revoke_rules_on_delete = true }
      others = [{ type = "aws_instance", same = { vpc_security_group_ids = ["sg-1"] } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "sg-1", revoke_rules_on_delete = true }
      others = [{ type = "aws_vpc_security_group_ingress_rule", same = { referenced_security_group_id = "sg-1" } }]
    },
  ]
}

rule "aws-security-group-used-by-tasks" {
  kind     = "will-fail"
  resource = "aws_security_group"
  related {
    resource = "aws_ecs_service"
    link     = { "network_configuration.security_groups" = "id" }
  }
  when = (
    action == "replace" && !create_before_destroy && other.action == "update" && other.before.desired_count > 0 &&
    contains(other.before.network_configuration.security_groups, before.id)
  )
  title  = "EC2 refuses to delete this security group while the tasks of `${other.address}` use it"
  detail = "Terraform deletes the old group before it updates the service, and retries until it times out."
  fix    = "Use `name_prefix` with `create_before_destroy`, or avoid the replacement."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteSecurityGroup",
    "https://github.com/hashicorp/terraform-provider-aws/issues/2445",
  ]

  examples = [
    {
      before  = { id = "sg-1", name = "a" }
      after   = { id = unknown, name = "b" }
      replace = ["name"]
      others = [
        {
          same   = { desired_count = 2 }
          before = { network_configuration = [{ security_groups = ["sg-1"] }] }
          after  = { network_configuration = [{ security_groups = [unknown] }] }
        },
      ]
    },
  ]
  look_alikes = [
    { before = { name = "a" }, after = { name = "b" }, replace = ["name"] },
    {
      before  = { id = "sg-1", name = "a" }
      after   = { id = "sg-1", name = "b" }
      replace = ["name"]
      others = [
        {
          same   = { desired_count = 2 }
          before = { network_configuration = [{ security_groups = ["sg-2"] }] }
          after  = { network_configuration = [{ security_groups = ["sg-1"] }] }
        },
      ]
    },
  ]
}

fact "aws-security-group-ingress" {
  resource  = ["aws_security_group", "aws_default_security_group"]
  attribute = "ingress"
  also_set_by {
    resource = "aws_security_group_rule"
    link     = { security_group_id = "id" }
    owns = (
      other.after.type == "ingress" && value.from_port == other.after.from_port &&
      value.to_port == other.after.to_port
    )
  }
  also_set_by {
    resource = "aws_vpc_security_group_ingress_rule"
    link     = { security_group_id = "id" }
    owns = (
      value.protocol == other.after.ip_protocol &&
      (value.protocol == "-1" || value.from_port == other.after.from_port)
    )
  }
  why = "A group with inline rules revokes every rule that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03ffdb0/website/docs/r/security_group.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/blob/05bc954/website/docs/r/default_security_group.html.markdown",
  ]
}

fact "aws-security-group-egress" {
  resource  = ["aws_security_group", "aws_default_security_group"]
  attribute = "egress"
  also_set_by {
    resource = "aws_security_group_rule"
    link     = { security_group_id = "id" }
    owns = (
      other.after.type == "egress" && value.from_port == other.after.from_port &&
      value.to_port == other.after.to_port
    )
  }
  also_set_by {
    resource = "aws_vpc_security_group_egress_rule"
    link     = { security_group_id = "id" }
    owns = (
      value.protocol == other.after.ip_protocol &&
      (value.protocol == "-1" || value.from_port == other.after.from_port)
    )
  }
  why = "A group with inline rules revokes every rule that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03ffdb0/website/docs/r/security_group.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/blob/05bc954/website/docs/r/default_security_group.html.markdown",
  ]
}

fact "aws-security-group-rule-identity" {
  resource  = ["aws_security_group", "aws_default_security_group"]
  attribute = ["ingress", "egress"]
  key       = ["protocol", "from_port", "to_port"]
  why       = "The provider compares rules range by range, and touches only the ranges that differ."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/10097",
    "https://github.com/hashicorp/terraform-provider-aws/issues/2382",
  ]
}

fact "aws-security-group-ranges" {
  resource  = ["aws_security_group", "aws_default_security_group", "aws_security_group_rule"]
  attribute = ["**.cidr_blocks", "**.ipv6_cidr_blocks", "**.prefix_list_ids"]
  unordered = true
  why       = "Each range is a rule of its own in EC2, so their order means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/19082"]

  examples = [
    {
      type    = "aws_security_group_rule"
      before  = { cidr_blocks = ["10.0.0.0/8", "192.0.2.0/24"] }
      after   = { cidr_blocks = ["192.0.2.0/24", "10.0.0.0/8"] }
      replace = ["cidr_blocks"]
    },
  ]
}

fact "aws-security-group-protocol" {
  resource = [
    "aws_security_group",
    "aws_default_security_group",
    "aws_security_group_rule",
    "aws_network_acl",
    "aws_default_network_acl",
    "aws_network_acl_rule",
  ]
  attribute = ["protocol", "ingress.protocol", "egress.protocol"]
  canonical = lookup({ tcp = "6", udp = "17", icmp = "1", all = "-1" }, lower(value), lower(value))
  why       = "A protocol's name and its number mean the same."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03ffdb0/website/docs/r/security_group.html.markdown",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateNetworkAclEntry",
  ]

  examples = [
    {
      type   = "aws_network_acl"
      before = { ingress = [{ protocol = "6", rule_no = 100 }] }
      after  = { ingress = [{ protocol = "tcp", rule_no = 100 }] }
    },
  ]
}

rule "aws-security-group-rule-duplicate" {
  kind     = "will-fail"
  resource = "aws_security_group_rule"
  when = (
    action == "replace" && create_before_destroy && !changed("security_group_id") && !changed("type") &&
    !changed("protocol") && !changed("from_port") && !changed("to_port") &&
    length(setintersection(before.cidr_blocks, after.cidr_blocks)) > 0
  )
  title  = "EC2 rejects the new rule as a duplicate: the old one still allows ${setintersection(before.cidr_blocks, after.cidr_blocks)}"
  detail = "Each of `cidr_blocks` is a rule in EC2, and `create_before_destroy` adds them before the old ones go."
  fix    = "Use one `aws_vpc_security_group_ingress_rule` or `aws_vpc_security_group_egress_rule` for each range."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/25173",
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2469",
  ]

  examples = [
    {
      before                = { cidr_blocks = ["10.0.0.0/8"] }
      after                 = { cidr_blocks = ["10.0.0.0/8", "192.0.2.0/24"] }
      replace               = ["cidr_blocks"]
      create_before_destroy = true
    },
  ]
  look_alikes = [
    {
      before                = { cidr_blocks = ["10.0.0.0/8"] }
      after                 = { cidr_blocks = ["192.0.2.0/24"] }
      replace               = ["cidr_blocks"]
      create_before_destroy = true
    },
  ]
}

rule "aws-security-group-rule-gap" {
  kind      = "hidden-impact"
  resource  = "aws_security_group_rule"
  attribute = "cidr_blocks"
  when = (
    action == "replace" && !create_before_destroy && !changed("security_group_id") && !changed("from_port") &&
    !changed("to_port") && length(setintersection(before.cidr_blocks, after.cidr_blocks)) > 0
  )
  title  = "Editing `cidr_blocks` also cuts off ${setintersection(before.cidr_blocks, after.cidr_blocks)} for a moment"
  detail = "The whole rule is revoked, then authorized again. If that second step fails, the ranges stay shut out."
  fix    = "Use one `aws_vpc_security_group_ingress_rule` or `aws_vpc_security_group_egress_rule` for each range."
  sources = [
    "https://github.com/terraform-aws-modules/terraform-aws-security-group/issues/67",
    "https://github.com/terraform-aws-modules/terraform-aws-security-group/pull/125",
  ]

  examples = [
    {
      before  = { cidr_blocks = ["10.0.0.0/8"] }
      after   = { cidr_blocks = ["10.0.0.0/8", "192.0.2.0/24"] }
      replace = ["cidr_blocks"]
    },
  ]
  look_alikes = [
    {
      before  = { cidr_blocks = ["10.0.0.0/8"] }
      after   = { cidr_blocks = ["192.0.2.0/24"] }
      replace = ["cidr_blocks"]
    },
  ]
}

rule "aws-security-group-rule-exists" {
  kind     = "will-fail"
  resource = "aws_security_group_rule"
  related {
    resource = "aws_security_group_rule"
    link     = { security_group_id = "security_group_id" }
  }
  when = (
    action == "create" && other.action == "no-op" && after.type == other.after.type &&
    after.protocol == other.after.protocol && after.from_port == other.after.from_port &&
    after.to_port == other.after.to_port &&
    length(setintersection(after.cidr_blocks, other.after.cidr_blocks)) > 0
  )
  title = "EC2 rejects this rule as a duplicate: `${other.address}` already allows ${setintersection(after.cidr_blocks, other.after.cidr_blocks)}"
  fix   = "Take the range out of `cidr_blocks` in one of them."
  sources = [
    "https://github.com/terraform-aws-modules/terraform-aws-eks/issues/2469",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0d90774/internal/service/ec2/vpc_security_group_rule.go",
  ]

  examples = [
    {
      after = {
        security_group_id = "sg-1"
        type              = "ingress"
        protocol          = "tcp"
        from_port         = 22
        to_port           = 22
        cidr_blocks       = ["10.0.0.0/8"]
      }
      others = [
        {
          same = {
            security_group_id = "sg-1"
            type              = "ingress"
            protocol          = "tcp"
            from_port         = 22
            to_port           = 22
            cidr_blocks       = ["10.0.0.0/8"]
          }
        },
      ]
    },
  ]
  look_alikes = [
    {
      after = {
        security_group_id = "sg-1"
        type              = "ingress"
        protocol          = "tcp"
        from_port         = 22
        to_port           = 22
        cidr_blocks       = ["10.0.0.0/8"]
      }
      others = [
        {
          same = {
            security_group_id = "sg-1"
            type              = "ingress"
            protocol          = "tcp"
            from_port         = 80
            to_port           = 80
            cidr_blocks       = ["10.0.0.0/8"]
          }
        },
      ]
    },
  ]
}

rule "aws-security-group-all-protocols-ports" {
  kind      = "will-fail"
  resource  = ["aws_security_group", "aws_default_security_group"]
  attribute = ["ingress.protocol", "egress.protocol", "ingress.to_port", "egress.to_port"]
  when = (
    action != "delete" && element.after.protocol == "-1" &&
    (element.after.from_port != 0 || element.after.to_port != 0) &&
    # The provider drops a rule that names no peer before it checks the ports.
    !surely(
      element.after.self != true && empty(element.after.cidr_blocks) && empty(element.after.ipv6_cidr_blocks) &&
      empty(element.after.prefix_list_ids) && empty(element.after.security_groups)
    )
  )
  title = "Apply rejects a rule with `protocol` `-1` and the ports ${element.after.from_port} to ${element.after.to_port}"
  fix   = "Set `from_port` and `to_port` to 0, or name one protocol."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03ffdb0/website/docs/r/security_group.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0762c41/internal/service/ec2/vpc_security_group.go",
  ]

  examples = [{ after = { ingress = [{ protocol = "-1", from_port = 0, to_port = 65535, cidr_blocks = ["10.0.0.0/8"] }] } }]
  look_alikes = [
    { after = { ingress = [{ protocol = "-1", from_port = 0, to_port = 0, cidr_blocks = ["10.0.0.0/8"] }] } },
    { after = { ingress = [{ protocol = "-1", from_port = 0, to_port = 65535, cidr_blocks = [] }] } },
  ]
}

rule "aws-security-group-state-only" {
  kind      = "no-op"
  resource  = ["aws_security_group", "aws_default_security_group"]
  attribute = "revoke_rules_on_delete"
  when      = action == "update"
  title     = "`revoke_rules_on_delete` is kept only in the state, so it does not change the group"
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03ffdb0/website/docs/r/security_group.html.markdown",
  ]

  examples    = [{ before = { revoke_rules_on_delete = null }, after = { revoke_rules_on_delete = true } }]
  look_alikes = [{ before = { tags = { Team = "a" } }, after = { tags = { Team = "b" } } }]
}

rule "aws-default-security-group-adopted" {
  kind     = "hidden-impact"
  resource = "aws_default_security_group"
  when     = action == "create" && known(after.vpc_id)
  title    = "This creates nothing: it takes over the VPC's default security group and revokes all its present rules"
  detail   = "Only the `ingress` and `egress` rules written here are put back. Whatever relies on the others loses its connections."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/05bc954/website/docs/r/default_security_group.html.markdown",
  ]

  examples    = [{ after = { vpc_id = "vpc-1" } }]
  look_alikes = [{ after = { vpc_id = unknown } }]
}

fact "aws-route-table-routes" {
  resource  = ["aws_route_table", "aws_default_route_table"]
  attribute = "route"
  key       = ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"]
  also_set_by {
    resource = "aws_route"
    link     = { route_table_id = "id" }
    owns = (
      coalesce(value.cidr_block, value.ipv6_cidr_block, value.destination_prefix_list_id) == coalesce(other.after.destination_cidr_block, other.after.destination_ipv6_cidr_block, other.after.destination_prefix_list_id)
    )
  }
  why = "A table with inline routes deletes every route that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0148137/website/docs/r/route_table.html.markdown",
  ]
}

fact "aws-route-table-propagation" {
  resource  = ["aws_route_table", "aws_default_route_table"]
  attribute = "propagating_vgws"
  also_set_by {
    resource = "aws_vpn_gateway_route_propagation"
    link     = { route_table_id = "id" }
    owns     = value == other.after.vpn_gateway_id
  }
  why = "A table with `propagating_vgws` stops propagation from every gateway that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0148137/website/docs/r/route_table.html.markdown",
  ]
}

rule "aws-route-gateway-argument" {
  kind      = "no-op"
  resource  = ["aws_route_table", "aws_default_route_table", "aws_route"]
  attribute = ["route.gateway_id", "route.nat_gateway_id", "gateway_id", "nat_gateway_id"]
  when = (
    action == "update" && startswith(element.before.nat_gateway_id, "nat-") &&
    element.after.gateway_id == element.before.nat_gateway_id && empty(element.after.nat_gateway_id) &&
    empty(element.before.gateway_id)
  )
  title  = "The route keeps its target `${element.before.nat_gateway_id}`, which only stands in the wrong argument"
  detail = "EC2 accepts a NAT gateway in `gateway_id` and reports it in `nat_gateway_id`, so the diff returns after every apply."
  fix    = "Write `nat_gateway_id`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0148137/website/docs/r/route_table.html.markdown",
  ]

  examples = [
    {
      before = { route = [{ cidr_block = "0.0.0.0/0", nat_gateway_id = "nat-1" }] }
      after  = { route = [{ cidr_block = "0.0.0.0/0", gateway_id = "nat-1" }] }
    },
  ]
  look_alikes = [
    {
      before = { route = [{ cidr_block = "0.0.0.0/0", nat_gateway_id = "nat-1" }] }
      after  = { route = [{ cidr_block = "0.0.0.0/0", gateway_id = "igw-1" }] }
    },
  ]
}

fact "aws-route-destination" {
  resource  = "aws_route"
  attribute = ["destination_cidr_block", "route_table_id"]
  unique    = true
  why       = "A route table holds one route for each destination."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateRoute",
    "https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/44",
  ]
}

fact "aws-route-table-association-subnet" {
  resource  = "aws_route_table_association"
  attribute = "subnet_id"
  unique    = true
  why       = "A subnet is associated with one route table at a time."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#AssociateRouteTable",
    "https://github.com/hashicorp/terraform-provider-aws/issues/38960",
  ]
}

fact "aws-route-table-in-use" {
  resource = "aws_route_table"
  lost_with_it {
    resource = ["aws_route", "aws_route_table_association"]
    link     = { route_table_id = "id" }
  }
  why = "A table's routes and associations go with it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteRouteTable",
  ]
}

fact "aws-network-acl-rules" {
  resource  = ["aws_network_acl", "aws_default_network_acl"]
  attribute = ["ingress", "egress"]
  key       = "rule_no"
  also_set_by {
    resource = "aws_network_acl_rule"
    link     = { network_acl_id = "id" }
    owns     = value.rule_no == other.after.rule_number
  }
  why = "A network ACL with inline rules deletes every rule that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/1db0212/website/docs/r/network_acl.html.markdown",
  ]
}

fact "aws-network-acl-rule-number" {
  resource  = "aws_network_acl_rule"
  attribute = ["rule_number", "network_acl_id", "egress"]
  unique    = true
  why       = "A network ACL holds one rule for each number and direction."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateNetworkAclEntry",
    "https://github.com/ansible-collections/amazon.aws/issues/2592",
  ]
}

fact "aws-prefix-list-entries" {
  resource  = "aws_ec2_managed_prefix_list"
  attribute = "entry"
  key       = "cidr"
  also_set_by {
    resource = "aws_ec2_managed_prefix_list_entry"
    link     = { prefix_list_id = "id" }
    owns     = value.cidr == other.after.cidr
  }
  why = "A prefix list with inline entries removes every entry that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/07e0d0b/website/docs/r/ec2_managed_prefix_list.html.markdown",
  ]
}

rule "aws-prefix-list-description" {
  kind      = "hidden-impact"
  resource  = "aws_ec2_managed_prefix_list"
  attribute = "entry.description"
  when      = action == "update" && element.before != null && element.after != null
  title     = "Changing the `description` takes `${element.after.cidr}` out of the list for a moment"
  detail    = "EC2 cannot edit an entry, so the provider removes it and adds it again. Rules and routes that use the list lose the range meanwhile."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/07e0d0b/website/docs/r/ec2_managed_prefix_list.html.markdown",
  ]

  examples = [
    {
      before = { entry = [{ description = "a", cidr = "10.0.0.0/8" }] }
      after  = { entry = [{ description = "b", cidr = "10.0.0.0/8" }] }
    },
  ]
  look_alikes = [{ before = { entry = [] }, after = { entry = [{ cidr = "10.0.0.0/8", description = "a" }] } }]
}

rule "aws-prefix-list-full" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_ec2_managed_prefix_list"
  when = (
    (action == "create" || action != "delete" && (changed("entry") || changed("max_entries"))) &&
    length(after.entry) > after.max_entries
  )
  title = "EC2 rejects this prefix list: it has ${length(after.entry)} entries and `max_entries` is ${after.max_entries}"
  fix   = "Raise `max_entries`. Each security group that uses the list counts that number against its quota."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/07e0d0b/website/docs/r/ec2_managed_prefix_list.html.markdown",
  ]

  examples = [
    {
      same   = { max_entries = 1 }
      before = { entry = [{ cidr = "10.0.0.0/8" }] }
      after  = { entry = [{ cidr = "10.0.0.0/8" }, { cidr = "192.0.2.0/24" }] }
    },
    { after = { max_entries = 1, entry = [{ cidr = "10.0.0.0/8" }, { cidr = "192.0.2.0/24" }] } },
  ]
  look_alikes = [
    {
      same   = { max_entries = 2 }
      before = { entry = [{ cidr = "10.0.0.0/8" }] }
      after  = { entry = [{ cidr = "10.0.0.0/8" }, { cidr = "192.0.2.0/24" }] }
    },
  ]
}

fact "aws-subnet-range" {
  resource  = "aws_subnet"
  attribute = ["cidr_block", "vpc_id"]
  unique    = true
  why       = "Two subnets of a VPC cannot have the same range."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateSubnet",
    "https://github.com/hashicorp/terraform/issues/567",
  ]
}

fact "aws-subnet-in-use" {
  resource = "aws_subnet"
  used_by {
    resource = ["aws_instance", "aws_network_interface", "aws_nat_gateway", "aws_efs_mount_target"]
    link     = { subnet_id = "id" }
  }
  used_by {
    resource = "aws_elb"
    link     = { subnets = "id" }
  }
  used_by {
    resource = "aws_vpc_endpoint"
    link     = { subnet_ids = "id" }
  }
  why = "EC2 refuses to delete a subnet that still holds a network interface, and the provider retries until it times out."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteSubnet",
    "https://github.com/hashicorp/terraform-provider-aws/blob/00cda12/internal/service/ec2/vpc_subnet.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/655",
    "https://github.com/hashicorp/terraform-provider-aws/issues/151",
    "https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/995",
  ]

  examples = [{ before = { id = "subnet-1" }, others = [{ type = "aws_elb", same = { subnets = ["subnet-1"] } }] }]
}

fact "aws-subnet-under-load-balancer" {
  resource = "aws_subnet"
  # A test of the provider deletes the third subnet of an Application Load Balancer, and passes.
  severity = "warning"
  used_by {
    resource = ["aws_lb", "aws_alb"]
    link     = { subnets = "id" }
  }
  why = "EC2 refuses to delete a subnet in which a load balancer has a network interface, and the provider retries until it times out."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/38704",
    "https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b/internal/service/elbv2/load_balancer_test.go",
  ]

  examples = [{ before = { id = "subnet-1" }, others = [{ type = "aws_lb", same = { subnets = ["subnet-1"] } }] }]
  look_alikes = [
    {
      before = { id = "subnet-1" }
      others = [
        { type = "aws_lb", same = { subnets = ["subnet-1"] } },
        { type = "aws_nat_gateway", same = { subnet_id = "subnet-1" } },
      ]
    },
  ]
}

rule "aws-subnet-overlap" {
  kind     = "will-fail"
  resource = "aws_subnet"
  related {
    resource = "aws_subnet"
    link     = { vpc_id = "vpc_id" }
  }
  when = (
    contains(["create", "replace"], action) && other.address != address && after.vpc_id == other.after.vpc_id &&
    contains(["no-op", "update"], other.action) && cidroverlaps(after.cidr_block, other.after.cidr_block)
  )
  title = "EC2 rejects the `cidr_block` `${after.cidr_block}`: it overlaps `${other.after.cidr_block}` of `${other.address}`"
  fix   = "Choose a free range."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateSubnet",
    "https://github.com/hashicorp/terraform/issues/33470",
  ]

  examples = [
    {
      after  = { vpc_id = "vpc-1", cidr_block = "10.0.0.0/23" }
      others = [{ same = { vpc_id = "vpc-1", cidr_block = "10.0.1.0/24" } }]
    },
  ]
  look_alikes = [
    {
      after  = { vpc_id = "vpc-1", cidr_block = "10.0.0.0/24" }
      others = [{ same = { vpc_id = "vpc-1", cidr_block = "10.0.1.0/24" } }]
    },
    {
      before  = { vpc_id = "vpc-1", cidr_block = "10.0.0.0/24" }
      after   = { vpc_id = "vpc-2", cidr_block = "10.0.1.0/24" }
      replace = ["vpc_id", "cidr_block"]
      others  = [{ same = { vpc_id = "vpc-1", cidr_block = "10.0.1.0/24" } }]
    },
  ]
}

fact "aws-vpc-in-use" {
  resource = "aws_vpc"
  used_by {
    resource = ["aws_subnet", "aws_security_group", "aws_route_table", "aws_internet_gateway", "aws_vpc_endpoint"]
    link     = { vpc_id = "id" }
  }
  why = "EC2 refuses to delete a VPC that still has subnets, groups, tables or gateways."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteVpc",
    "https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/540",
  ]
}

rule "aws-vpc-hostnames-need-dns" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_vpc"
  attribute = "enable_dns_hostnames"
  when = (
    action == "update" && new == true && before.enable_dns_support == false && after.enable_dns_support == false
  )
  title = "EC2 rejects `enable_dns_hostnames` while `enable_dns_support` is off"
  fix   = "Turn both on."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVpcAttribute",
  ]

  examples = [
    {
      same   = { enable_dns_support = false }
      before = { enable_dns_hostnames = false }
      after  = { enable_dns_hostnames = true }
    },
  ]
  look_alikes = [
    {
      same   = { enable_dns_support = true }
      before = { enable_dns_hostnames = false }
      after  = { enable_dns_hostnames = true }
    },
  ]
}

fact "aws-network-interface-groups" {
  resource  = "aws_network_interface"
  attribute = "security_groups"
  also_set_by {
    resource = "aws_network_interface_sg_attachment"
    link     = { network_interface_id = "id" }
    owns     = value == other.after.security_group_id
  }
  why = "An interface with `security_groups` detaches every group that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0c7a09f/website/docs/r/network_interface_sg_attachment.html.markdown",
  ]
}

rule "aws-vpn-gateway-zone" {
  kind      = "needless-replace"
  resource  = "aws_vpn_gateway"
  attribute = "availability_zone"
  when      = !empty(old) && empty(new)
  title     = "The gateway is replaced only because AWS reports `${old}` as its `availability_zone`, which the configuration leaves out"
  fix       = "Set `availability_zone = \"${old}\"`."
  set       = { availability_zone = old }
  sources   = ["https://github.com/hashicorp/terraform/issues/1730"]

  examples = [
    {
      before  = { availability_zone = "us-east-1b" }
      after   = { availability_zone = null }
      replace = ["availability_zone"]
    },
  ]
  look_alikes = [
    {
      before  = { availability_zone = "us-east-1b" }
      after   = { availability_zone = "us-east-1c" }
      replace = ["availability_zone"]
    },
  ]
}

rule "aws-vpn-gateway-zone-in-place" {
  kind      = "no-op"
  resource  = "aws_vpn_gateway"
  attribute = "availability_zone"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "The gateway stays in `${old}`: AWS reports an `availability_zone` that the configuration leaves out"
  detail    = "A gateway cannot be moved, so apply changes nothing and the diff returns."
  fix       = "Set `availability_zone = \"${old}\"`."
  set       = { availability_zone = old }
  sources   = ["https://github.com/hashicorp/terraform/issues/1730"]

  examples    = [{ before = { availability_zone = "us-east-1b" }, after = { availability_zone = null } }]
  look_alikes = [{ before = { availability_zone = "us-east-1b" }, after = { availability_zone = "us-east-1c" } }]
}

rule "aws-vpn-connection-interrupted" {
  kind     = "hidden-impact"
  resource = "aws_vpn_connection"
  attribute = [
    "customer_gateway_id",
    "transit_gateway_id",
    "vpn_gateway_id",
    "local_ipv4_network_cidr",
    "remote_ipv4_network_cidr",
  ]
  when   = action == "update"
  title  = "Changing `${attribute}` takes both tunnels of the VPN down for a while"
  detail = "The plan shows an update in place. AWS provisions the connection's endpoints again."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVpnConnection",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVpnConnectionOptions",
  ]

  examples    = [{ before = { customer_gateway_id = "cgw-1" }, after = { customer_gateway_id = "cgw-2" } }]
  look_alikes = [{ before = { tags = { Team = "a" } }, after = { tags = { Team = "b" } } }]
}

rule "aws-transit-gateway-asn" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_ec2_transit_gateway"
  attribute = "amazon_side_asn"
  related {
    resource = "aws_vpn_connection"
    link     = { transit_gateway_id = "id" }
  }
  when  = action == "update" && known(new) && other.action == "no-op"
  title = "EC2 cannot change `amazon_side_asn` while `${other.address}` is attached to the gateway"
  fix   = "Delete the attachments first, or keep ${old}."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyTransitGateway",
  ]

  examples = [
    {
      same   = { id = "tgw-1" }
      before = { amazon_side_asn = 64512 }
      after  = { amazon_side_asn = 64513 }
      others = [{ same = { transit_gateway_id = "tgw-1" } }]
    },
  ]
  look_alikes = [
    { same = { id = "tgw-1" }, before = { amazon_side_asn = 64512 }, after = { amazon_side_asn = 64513 } },
    { same = { id = "tgw-1" }, before = { amazon_side_asn = 64512 }, after = { amazon_side_asn = unknown }, others = [{ same = { transit_gateway_id = "tgw-1" } }] },
  ]
}

fact "aws-vpc-endpoint-associations" {
  resource  = "aws_vpc_endpoint"
  attribute = ["route_table_ids", "subnet_ids", "security_group_ids"]
  also_set_by {
    resource = "aws_vpc_endpoint_route_table_association"
    link     = { vpc_endpoint_id = "id" }
    owns     = value == other.after.route_table_id
  }
  also_set_by {
    resource = "aws_vpc_endpoint_subnet_association"
    link     = { vpc_endpoint_id = "id" }
    owns     = value == other.after.subnet_id
  }
  also_set_by {
    resource = "aws_vpc_endpoint_security_group_association"
    link     = { vpc_endpoint_id = "id" }
    owns     = value == other.after.security_group_id
  }
  why = "An endpoint that lists its tables, subnets or groups drops every one that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/068fed8/website/docs/r/vpc_endpoint.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/26620",
  ]
}

fact "aws-network-acl-subnets" {
  resource  = "aws_network_acl"
  attribute = "subnet_ids"
  also_set_by {
    resource = "aws_network_acl_association"
    link     = { network_acl_id = "id" }
    owns     = value == other.after.subnet_id
  }
  why = "A network ACL with `subnet_ids` hands every subnet that it does not list back to the default ACL."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0832dc0/website/docs/r/default_network_acl.html.markdown",
  ]
}

rule "aws-default-network-acl-adopted" {
  kind     = "hidden-impact"
  resource = "aws_default_network_acl"
  when     = action == "create" && known(after.default_network_acl_id)
  title    = "This creates nothing: it takes over the VPC's default network ACL and deletes all its present rules"
  detail   = "Only the `ingress` and `egress` rules written here are put back. Subnets without an ACL of their own lose all other traffic."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0832dc0/website/docs/r/default_network_acl.html.markdown",
  ]

  examples    = [{ after = { default_network_acl_id = "acl-1" } }]
  look_alikes = [{ after = { default_network_acl_id = unknown } }]
}

rule "aws-default-network-acl-subnets" {
  kind      = "no-op"
  resource  = "aws_default_network_acl"
  attribute = "subnet_ids"
  when      = action == "update" && length(setsubtract(after.subnet_ids, before.subnet_ids)) == 0
  title     = "The subnets stay in the default network ACL, although the plan removes them from `subnet_ids`"
  detail    = "A subnet leaves it only when another ACL takes it, so the diff returns after apply."
  fix       = "Add `subnet_ids` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0832dc0/website/docs/r/default_network_acl.html.markdown",
  ]

  examples    = [{ before = { subnet_ids = ["subnet-1", "subnet-2"] }, after = { subnet_ids = [] } }]
  look_alikes = [{ before = { subnet_ids = ["subnet-1"] }, after = { subnet_ids = ["subnet-2"] } }]
}

rule "aws-route-instance-filled-in" {
  kind      = "no-op"
  resource  = ["aws_route_table", "aws_default_route_table"]
  attribute = "route.instance_id"
  when = (
    action == "update" && !empty(old) && empty(new) && !empty(element.after.network_interface_id) &&
    element.before.network_interface_id == element.after.network_interface_id
  )
  title   = "The route keeps its target `${element.after.network_interface_id}`: EC2 fills in that interface's `instance_id`"
  fix     = "Upgrade to provider 5, or make the route an `aws_route`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/1426"]

  examples = [
    {
      before = { route = [{ instance_id = "i-1", cidr_block = "0.0.0.0/0", network_interface_id = "eni-1" }] }
      after  = { route = [{ instance_id = "", cidr_block = "0.0.0.0/0", network_interface_id = "eni-1" }] }
    },
  ]
  look_alikes = [
    {
      before = { route = [{ instance_id = "i-1", cidr_block = "0.0.0.0/0" }] }
      after  = { route = [{ instance_id = "i-2", cidr_block = "0.0.0.0/0" }] }
    },
  ]
}

rule "aws-vpn-tunnel-options" {
  kind      = "hidden-impact"
  resource  = "aws_vpn_connection"
  attribute = ["tunnel1_*", "tunnel2_*"]
  when      = action == "update" && known(new) && !empty(new) && new != 0
  title     = "Changing `${attribute}` makes AWS replace the tunnel's endpoint, so the tunnel is down for a while"
  detail    = "The plan shows an update in place."
  fix       = "Change one tunnel in each apply, and check first that the other is up."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVpnTunnelOptions",
  ]

  examples = [
    { before = { tunnel1_dpd_timeout_action = "clear" }, after = { tunnel1_dpd_timeout_action = "restart" } },
  ]
  look_alikes = [{ before = { tags = { Team = "a" } }, after = { tags = { Team = "b" } } }]
}

rule "aws-security-group-description" {
  kind      = "needless-replace"
  resource  = "aws_security_group"
  attribute = "description"
  when = (
    !create_before_destroy && !changed("name") && !changed("vpc_id") &&
    after.description == "Managed by Terraform"
  )
  title  = "The group is replaced only because `description` is left out, and the provider's default differs from `${old}`"
  detail = "EC2 cannot edit a description."
  fix    = "Set `description = \"${old}\"`."
  set    = { description = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03ffdb0/website/docs/r/security_group.html.markdown",
  ]

  examples = [
    {
      before  = { description = "Web servers" }
      after   = { description = "Managed by Terraform" }
      replace = ["description"]
    },
  ]
  look_alikes = [
    { before = { description = "Web servers" }, after = { description = "Web" }, replace = ["description"] },
  ]
}

fact "aws-nat-gateway-address" {
  resource  = "aws_nat_gateway"
  attribute = "allocation_id"
  unique    = true
  why       = "An Elastic IP address serves one NAT gateway at a time."
  sources = [
    "https://github.com/pulumi/pulumi-aws/issues/1483",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateNatGateway",
  ]
}

rule "aws-security-group-peer-account-dropped" {
  kind      = "no-op"
  resource  = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
  attribute = "referenced_security_group_id"
  when      = action == "update" && matches(old, "^[0-9]+/sg-") && basename(old) == new
  title     = "The rule still refers to `${new}`: EC2 only reports it with its account in front"
  detail    = "The diff returns after every apply."
  fix       = "Add `referenced_security_group_id` to `ignore_changes`. With the account written out, updates of the rule are rejected."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/30664",
    "https://github.com/hashicorp/terraform-provider-aws/pull/45971",
  ]

  examples = [
    {
      before = { referenced_security_group_id = "111122223333/sg-1" }
      after  = { referenced_security_group_id = "sg-1" }
    },
  ]
  look_alikes = [
    {
      before = { referenced_security_group_id = "111122223333/sg-1" }
      after  = { referenced_security_group_id = "sg-2" }
    },
  ]
}

rule "aws-security-group-peer-rule-edited" {
  kind      = "will-fail"
  resource  = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
  attribute = ["description", "from_port", "to_port", "ip_protocol", "referenced_security_group_id"]
  when      = action == "update" && matches(after.referenced_security_group_id, "^[0-9]+/sg-")
  title     = "EC2 rejects an update of a rule that refers to `${after.referenced_security_group_id}`"
  detail    = "It accepts an account in front of the group only when the rule is created."
  fix       = "Replace the rule with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/30664",
    "https://github.com/hashicorp/terraform-provider-aws/issues/36958",
    "https://github.com/hashicorp/terraform-provider-aws/pull/45971",
  ]

  examples = [
    {
      same   = { referenced_security_group_id = "111122223333/sg-1" }
      before = { description = "a" }
      after  = { description = "b" }
    },
  ]
  look_alikes = [
    {
      same   = { referenced_security_group_id = "sg-1" }
      before = { description = "a" }
      after  = { description = "b" }
    },
  ]
}

rule "aws-vpc-endpoint-zone-twice" {
  kind      = "will-fail"
  resource  = "aws_vpc_endpoint"
  attribute = "subnet_ids"
  when = (
    action != "delete" &&
    anytrue([
      for zones in [[
        for s in resources("aws_subnet") : s.after.availability_zone
        if surely(!empty(s.after.availability_zone) && contains(after.subnet_ids, s.after.id))
      ]] :
      length(distinct(zones)) < length(zones)
    ])
  )
  title   = "EC2 rejects these `subnet_ids`: two of them are in one zone"
  detail  = "An endpoint has one interface in a zone, which serves all subnets there."
  fix     = "List one subnet for each zone."
  sources = ["https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/583"]

  examples = [
    {
      before = { subnet_ids = ["s1"] }
      after  = { subnet_ids = ["s1", "s2"] }
      others = [
        { type = "aws_subnet", same = { id = "s1", availability_zone = "a" } },
        { type = "aws_subnet", same = { id = "s2", availability_zone = "a" } },
      ]
    },
  ]
  look_alikes = [
    {
      before = { subnet_ids = ["s1"] }
      after  = { subnet_ids = ["s1", "s2"] }
      others = [
        { type = "aws_subnet", same = { id = "s1", availability_zone = "a" } },
        { type = "aws_subnet", same = { id = "s2", availability_zone = "b" } },
      ]
    },
  ]
}

fact "aws-customer-gateway-in-use" {
  resource = "aws_customer_gateway"
  used_by {
    resource = "aws_vpn_connection"
    link     = { customer_gateway_id = "id" }
  }
  why = "EC2 refuses to delete a customer gateway that a VPN connection uses."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#DeleteCustomerGateway",
    "https://github.com/cloudposse/terraform-aws-vpn-connection/pull/53",
  ]

  examples = [
    {
      before = { id = "cgw-1" }
      others = [{ type = "aws_vpn_connection", same = { customer_gateway_id = "cgw-1" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "cgw-1" }
      others = [{ type = "aws_vpn_connection", same = { customer_gateway_id = "cgw-2" } }]
    },
  ]
}

fact "aws-prefix-list-in-use" {
  resource = "aws_ec2_managed_prefix_list"
  used_by {
    resource = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
    link     = { prefix_list_id = "id" }
  }
  used_by {
    resource = "aws_security_group_rule"
    link     = { prefix_list_ids = "id" }
  }
  used_by {
    resource = "aws_security_group"
    link     = [{ "ingress.prefix_list_ids" = "id" }, { "egress.prefix_list_ids" = "id" }]
  }
  used_by {
    resource = "aws_route"
    link     = { destination_prefix_list_id = "id" }
  }
  why = "EC2 refuses to delete a prefix list that a rule or a route refers to."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#DeleteManagedPrefixList",
    "https://github.com/hashicorp/terraform-provider-aws/issues/20991",
  ]

  examples = [
    {
      before = { id = "pl-1" }
      others = [{ type = "aws_route", same = { destination_prefix_list_id = "pl-1" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "pl-1" }
      others = [{ type = "aws_route", same = { destination_prefix_list_id = "pl-2" } }]
    },
  ]
}

fact "aws-transit-route-table-in-use" {
  resource = "aws_ec2_transit_gateway_route_table"
  used_by {
    resource = "aws_ec2_transit_gateway_route_table_association"
    link     = { transit_gateway_route_table_id = "id" }
  }
  severity = "warning"
  why      = "EC2 refuses to delete a transit gateway route table that an attachment is associated with."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#DeleteTransitGatewayRouteTable",
  ]

  examples = [
    {
      before = { id = "rtb-1" }
      others = [
        {
          type = "aws_ec2_transit_gateway_route_table_association"
          same = { transit_gateway_route_table_id = "rtb-1" }
        },
      ]
    },
  ]
  look_alikes = [
    {
      before = { id = "rtb-1" }
      others = [
        {
          type = "aws_ec2_transit_gateway_route_table_association"
          same = { transit_gateway_route_table_id = "rtb-2" }
        },
      ]
    },
  ]
}

rule "aws-vpc-range-in-use" {
  kind     = "will-fail"
  resource = "aws_vpc_ipv4_cidr_block_association"
  related {
    resource = "aws_subnet"
    link     = { vpc_id = "vpc_id" }
  }
  when = (
    (action == "delete" || action == "replace" && !create_before_destroy) && contains(["no-op", "update"], other.action) &&
    other.before.vpc_id == before.vpc_id && cidrcontains(before.cidr_block, other.before.cidr_block)
  )
  title = "EC2 refuses to take `${before.cidr_block}` from the VPC while `${other.address}` lies in it"
  fix   = "Keep the range. If it only changed its index, move it with a `moved` block."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#DisassociateVpcCidrBlock",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29077",
    "https://github.com/hashicorp/terraform-provider-aws/issues/40169",
  ]

  examples = [
    {
      before = { vpc_id = "vpc-1", cidr_block = "10.1.0.0/16" }
      others = [{ same = { vpc_id = "vpc-1", cidr_block = "10.1.1.0/24" } }]
    },
  ]
  look_alikes = [
    {
      before = { vpc_id = "vpc-1", cidr_block = "10.1.0.0/16" }
      others = [{ same = { vpc_id = "vpc-1", cidr_block = "10.0.1.0/24" } }]
    },
  ]
}

rule "aws-internet-gateway-has-public-addresses" {
  kind     = "will-fail"
  resource = "aws_internet_gateway"
  related {
    resource = "aws_subnet"
    link     = { vpc_id = "vpc_id" }
  }
  when = (
    action == "delete" && !empty(before.vpc_id) && other.before.vpc_id == before.vpc_id &&
    anytrue([
      for vm in resources("aws_instance") :
      vm.action == "no-op" && vm.before.subnet_id == other.before.id &&
      vm.before.instance_state == "running" && !empty(vm.before.public_ip)
    ]) &&
    empty(changes("aws_eip")) && empty(changes("aws_eip_association"))
  )
  title  = "EC2 refuses to detach this gateway while an instance in `${other.address}` has a public address"
  detail = "The provider retries until it times out."
  fix    = "Release the public addresses first. If the gateway only changed its address, use a `moved` block."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#DetachInternetGateway",
    "https://github.com/hashicorp/terraform/issues/497",
    "https://github.com/hashicorp/terraform-provider-aws/blob/01c0800/internal/service/ec2/vpc_internet_gateway.go",
  ]

  examples = [
    {
      before = { vpc_id = "vpc-1" }
      others = [
        { same = { id = "s1", vpc_id = "vpc-1" } },
        {
          type = "aws_instance"
          same = { subnet_id = "s1", instance_state = "running", public_ip = "203.0.113.5" }
        },
      ]
    },
  ]
  look_alikes = [
    {
      before = { vpc_id = "vpc-1" }
      others = [
        { same = { id = "s1", vpc_id = "vpc-1" } },
        { type = "aws_instance", same = { subnet_id = "s1", instance_state = "running", public_ip = "" } },
      ]
    },
  ]
}

fact "aws-vpc-endpoint-service-principals" {
  resource  = "aws_vpc_endpoint_service"
  attribute = "allowed_principals"
  also_set_by {
    resource = "aws_vpc_endpoint_service_allowed_principal"
    link     = { vpc_endpoint_service_id = "id" }
    owns     = value == other.after.principal_arn
  }
  why     = "A service with `allowed_principals` removes every principal that it does not list."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2/vpcEndpointService.ts"]

  examples = [
    {
      same   = { id = "svc-1" }
      before = { allowed_principals = ["arn:a", "arn:b"] }
      after  = { allowed_principals = ["arn:a"] }
      others = [
        {
          type = "aws_vpc_endpoint_service_allowed_principal"
          same = { vpc_endpoint_service_id = "svc-1", principal_arn = "arn:b" }
        },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "svc-1" }
      before = { allowed_principals = ["arn:a", "arn:c"] }
      after  = { allowed_principals = ["arn:a"] }
      others = [
        {
          type = "aws_vpc_endpoint_service_allowed_principal"
          same = { vpc_endpoint_service_id = "svc-1", principal_arn = "arn:b" }
        },
      ]
    },
  ]
}

fact "aws-nat-gateway-secondary-addresses" {
  resource  = "aws_nat_gateway"
  attribute = "secondary_allocation_ids"
  also_set_by {
    resource = "aws_nat_gateway_eip_association"
    link     = { nat_gateway_id = "id" }
    owns     = value == other.after.allocation_id
  }
  why     = "A gateway with `secondary_allocation_ids` gives up every secondary address that it does not list."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2/natGateway.ts"]

  examples = [
    {
      same   = { id = "nat-1" }
      before = { secondary_allocation_ids = ["a", "b"] }
      after  = { secondary_allocation_ids = ["a"] }
      others = [
        { type = "aws_nat_gateway_eip_association", same = { nat_gateway_id = "nat-1", allocation_id = "b" } },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "nat-1" }
      before = { secondary_allocation_ids = ["a", "c"] }
      after  = { secondary_allocation_ids = ["a"] }
      others = [
        { type = "aws_nat_gateway_eip_association", same = { nat_gateway_id = "nat-1", allocation_id = "b" } },
      ]
    },
  ]
}

fact "aws-security-group-exclusive-rules" {
  resource  = "aws_vpc_security_group_rules_exclusive"
  attribute = ["ingress_rule_ids", "egress_rule_ids"]
  also_set_by {
    resource = ["aws_vpc_security_group_ingress_rule", "aws_vpc_security_group_egress_rule"]
    link     = { security_group_id = "security_group_id" }
    owns     = value == other.after.id
  }
  why     = "This resource deletes every rule of the group that it does not list."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2/vpcSecurityGroupRulesExclusive.ts"]

  examples = [
    {
      same   = { security_group_id = "sg-1" }
      before = { ingress_rule_ids = ["a", "b"] }
      after  = { ingress_rule_ids = ["a"] }
      others = [{ type = "aws_vpc_security_group_ingress_rule", same = { security_group_id = "sg-1", id = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { security_group_id = "sg-1" }
      before = { ingress_rule_ids = ["a", "c"] }
      after  = { ingress_rule_ids = ["a"] }
      others = [{ type = "aws_vpc_security_group_ingress_rule", same = { security_group_id = "sg-1", id = "b" } }]
    },
  ]
}

rule "aws-peering-options-twice" {
  kind      = "ownership-conflict"
  resource  = ["aws_vpc_peering_connection", "aws_vpc_peering_connection_accepter"]
  attribute = ["accepter", "requester"]
  related {
    resource = "aws_vpc_peering_connection_options"
    link     = { vpc_peering_connection_id = "id" }
  }
  when    = action == "update" && other.action != "delete" && !empty(lookup(other.after, attribute, null))
  title   = "This `${attribute}` block and `${other.address}` overwrite each other"
  fix     = "Set the options in one of the two."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2/peeringConnectionOptions.ts"]

  examples = [
    {
      same   = { id = "pcx-1" }
      before = { accepter = [{ allow_remote_vpc_dns_resolution = true }] }
      after  = { accepter = [{ allow_remote_vpc_dns_resolution = false }] }
      others = [
        {
          same = { vpc_peering_connection_id = "pcx-1", accepter = [{ allow_remote_vpc_dns_resolution = true }] }
        },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "pcx-1" }
      before = { accepter = [{ allow_remote_vpc_dns_resolution = true }] }
      after  = { accepter = [{ allow_remote_vpc_dns_resolution = false }] }
      others = [
        {
          same = { vpc_peering_connection_id = "pcx-2", accepter = [{ allow_remote_vpc_dns_resolution = true }] }
        },
      ]
    },
  ]
}

rule "aws-transit-association-twice" {
  kind      = "ownership-conflict"
  resource  = "aws_ec2_transit_gateway_vpc_attachment"
  attribute = "transit_gateway_default_route_table_association"
  related {
    resource = "aws_ec2_transit_gateway_route_table_association"
    link     = { transit_gateway_attachment_id = "id" }
  }
  when   = action == "update" && other.action == "no-op"
  title  = "`${attribute}` and `${other.address}` both decide the route table of this attachment"
  detail = "An attachment has one route table. `false` actively removes the association with the default table, and `true` tries to add it."
  fix    = "Associate the attachment in one place only."
  sources = [
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2transitgateway/vpcAttachment.ts",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#AssociateTransitGatewayRouteTable",
  ]

  examples = [
    {
      same   = { id = "att-1" }
      before = { transit_gateway_default_route_table_association = true }
      after  = { transit_gateway_default_route_table_association = false }
      others = [{ same = { transit_gateway_attachment_id = "att-1" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "att-1" }
      before = { transit_gateway_default_route_table_association = true }
      after  = { transit_gateway_default_route_table_association = false }
      others = [{ after = { transit_gateway_attachment_id = "att-1" } }]
    },
  ]
}

rule "aws-transit-attachment-already-associated" {
  kind     = "will-fail"
  resource = "aws_ec2_transit_gateway_route_table_association"
  related {
    resource = "aws_ec2_transit_gateway_vpc_attachment"
    link     = { id = "transit_gateway_attachment_id" }
  }
  when = (
    action == "create" && after.replace_existing_association != true && other.action == "no-op" &&
    other.after.id == after.transit_gateway_attachment_id && other.after.transit_gateway_default_route_table_association == true &&
    !anytrue([for a in changes(type) : a.action == "delete"]) &&
    anytrue([
      for g in resources("aws_ec2_transit_gateway") :
      g.action == "no-op" && g.after.id == other.after.transit_gateway_id && g.after.default_route_table_association == "enable" &&
      !surely(!empty(g.after.association_default_route_table_id) && g.after.association_default_route_table_id == after.transit_gateway_route_table_id) &&
      # Across accounts the provider cannot read the association, and always stores true.
      g.after.owner_id == other.after.vpc_owner_id
    ])
  )
  title  = "EC2 rejects this association: `${other.address}` already has the gateway's default route table"
  detail = "An attachment has one route table."
  fix    = "Set `transit_gateway_default_route_table_association = false` on the attachment."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#AssociateTransitGatewayRouteTable",
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2transitgateway/vpcAttachment.ts",
    "https://github.com/cisagov/cool-assessment-terraform/issues/57",
    "https://github.com/hashicorp/terraform-provider-aws/pull/31452",
  ]

  examples = [
    {
      after = { transit_gateway_attachment_id = "att-1" }
      others = [
        {
          same = {
            id                                              = "att-1"
            transit_gateway_id                              = "tgw-1"
            transit_gateway_default_route_table_association = true
          }
        },
        { type = "aws_ec2_transit_gateway", same = { id = "tgw-1", default_route_table_association = "enable" } },
      ]
    },
  ]
  look_alikes = [
    {
      after = { transit_gateway_attachment_id = "att-1" }
      others = [
        {
          same = {
            id                                              = "att-1"
            transit_gateway_id                              = "tgw-1"
            transit_gateway_default_route_table_association = false
          }
        },
        { type = "aws_ec2_transit_gateway", same = { id = "tgw-1", default_route_table_association = "enable" } },
      ]
    },
    {
      after = { transit_gateway_attachment_id = "att-1" }
      others = [
        {
          same = {
            id                                              = "att-1"
            transit_gateway_id                              = "tgw-1"
            transit_gateway_default_route_table_association = true
            vpc_owner_id                                    = "444455556666"
          }
        },
        { type = "aws_ec2_transit_gateway", same = { id = "tgw-1", default_route_table_association = "enable", owner_id = "123456789012" } },
      ]
    },
  ]
}

rule "aws-default-route-table-adopted" {
  kind     = "hidden-impact"
  resource = "aws_default_route_table"
  when     = action == "create" && known(after.default_route_table_id)
  title    = "Apply takes over the existing table `${after.default_route_table_id}` and removes every route that is not listed here"
  detail   = "The plan shows a create, and none of the routes that go."
  fix      = "List the routes that must stay."
  sources  = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/ec2/defaultRouteTable.ts"]

  examples    = [{ after = { default_route_table_id = "rtb-1" } }]
  look_alikes = [{ after = { default_route_table_id = unknown } }]
}

rule "aws-security-group-self-respelled" {
  kind      = "needless-replace"
  resource  = "aws_security_group_rule"
  attribute = ["self", "source_security_group_id"]
  when = (
    !changed("security_group_id") && (before.self == true) != (after.self == true) &&
    (before.self == true || before.source_security_group_id == before.security_group_id) &&
    (after.self == true || after.source_security_group_id == after.security_group_id)
  )
  title = "The rule is replaced although `self` and the id of its own group mean the same"
  fix   = "Write it as the state has it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/11555",
    "https://github.com/hashicorp/terraform/pull/7706",
  ]

  examples = [
    {
      same    = { security_group_id = "sg-1" }
      before  = { self = true }
      after   = { self = false, source_security_group_id = "sg-1" }
      replace = ["self", "source_security_group_id"]
    },
  ]
  look_alikes = [
    {
      same    = { security_group_id = "sg-1" }
      before  = { self = true }
      after   = { self = false, source_security_group_id = "sg-2" }
      replace = ["self", "source_security_group_id"]
    },
  ]
}

rule "aws-insights-path-arn-for-id" {
  kind      = "needless-replace"
  resource  = "aws_ec2_network_insights_path"
  attribute = ["source", "destination"]
  when      = startswith(new, "arn:") && basename(new) == old
  title     = "The path is replaced although `${key}` names the same resource, by its ARN"
  detail    = "EC2 returns the id, so the replacement returns after every apply."
  set       = { (attribute) = old }
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/pull/33168"]

  examples    = [{ before = { source = "i-1" }, after = { source = "arn:aws:ec2:r:1:instance/i-1" }, replace = ["source"] }]
  look_alikes = [{ before = { source = "i-1" }, after = { source = "arn:aws:ec2:r:1:instance/i-2" }, replace = ["source"] }]
}

rule "aws-route-to-own-range" {
  kind     = "will-fail"
  resource = "aws_route"
  related {
    resource = "aws_route_table"
    link     = { id = "route_table_id" }
  }
  when = (
    action == "create" && !empty(after.vpc_peering_connection_id) && after.route_table_id == other.after.id && anytrue([
      for vpc in resources("aws_vpc") :
      vpc.after.id == other.after.vpc_id && cidrcontains(vpc.after.cidr_block, after.destination_cidr_block)
    ])
  )
  title   = "EC2 rejects a route to `${after.destination_cidr_block}` over a peering: that is the VPC's own range"
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/13896"]

  examples = [
    {
      after  = { route_table_id = "t", vpc_peering_connection_id = "p", destination_cidr_block = "10.0.0.0/22" }
      others = [{ same = { id = "t", vpc_id = "v" } }, { type = "aws_vpc", same = { id = "v", cidr_block = "10.0.0.0/16" } }]
    },
  ]
  look_alikes = [
    {
      after  = { route_table_id = "t", vpc_peering_connection_id = "p", destination_cidr_block = "10.1.0.0/22" }
      others = [{ same = { id = "t", vpc_id = "v" } }, { type = "aws_vpc", same = { id = "v", cidr_block = "10.0.0.0/16" } }]
    },
  ]
}

rule "aws-ports-of-portless-protocol" {
  kind      = "set-churn"
  severity  = "note"
  resource  = ["aws_security_group", "aws_default_security_group"]
  attribute = ["ingress", "egress"]
  when = (
    action == "update" && anytrue([
      for r in shown(new) :
      matches(r.protocol, "^[0-9]+$") && !contains(["1", "6", "17", "58"], r.protocol) && (r.from_port != 0 || r.to_port != 0)
    ])
  )
  title  = "EC2 ignores ports for protocols other than TCP, UDP and ICMP, so a rule in `${key}` is made anew in every apply"
  detail = "The rule covers all ports, and is read back with 0 for both."
  fix    = "Write 0 for both ports."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#IpPermission",
  ]

  examples = [
    {
      before = { ingress = [{ protocol = "47", from_port = 0, to_port = 0 }] }
      after  = { ingress = [{ protocol = "47", from_port = -1, to_port = -1 }] }
    },
  ]
  look_alikes = [
    {
      before = { ingress = [{ protocol = "6", from_port = 0, to_port = 0 }] }
      after  = { ingress = [{ protocol = "6", from_port = 1, to_port = 1 }] }
    },
  ]
}
