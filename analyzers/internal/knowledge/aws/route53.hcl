fact "aws-route53-zone" {
  resource = "aws_route53_zone"
  stateful = true
  why      = "A deleted zone cannot be restored, and a new one gets other name servers."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/route53/2013-04-01/service-2.json#DeleteHostedZone",
  ]
}

fact "aws-route53-zone-vpcs" {
  resource  = "aws_route53_zone"
  attribute = "vpc"
  key       = "vpc_id"
  also_set_by {
    resource = "aws_route53_zone_association"
    link     = { zone_id = "zone_id" }
    owns     = value.vpc_id == other.after.vpc_id
  }
  why = "A private zone disassociates every VPC that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/133d553/website/docs/r/route53_zone_association.html.markdown",
  ]
}

fact "aws-route53-domain-names" {
  resource  = ["aws_route53_record", "aws_route53_zone"]
  attribute = ["name", "alias.name"]
  canonical = replace(lower(trimsuffix(value, ".")), "\\052", "*")
  why       = "Route 53 ignores letter case and a final dot in a domain name, and writes `*` as `\\052`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/route53/2013-04-01/service-2.json#ResourceRecordSet",
    "https://github.com/hashicorp/terraform-provider-aws/blob/00655c1/internal/service/route53/record.go",
  ]

  examples = [
    { before = { alias = [{ name = "lb.example.com" }] }, after = { alias = [{ name = "LB.example.com." }] } },
  ]
  look_alikes = [
    {
      before = { alias = [{ name = "lb.example.com" }] }
      after  = { alias = [{ name = "dualstack.lb.example.com" }] }
    },
  ]
}

fact "aws-resolver-domain-names" {
  resource  = "aws_route53_resolver_rule"
  attribute = "domain_name"
  canonical = lower(regexreplace(value, "([^.])\\.$", "$1"))
  why       = "Route 53 stores a domain's name in lower case, and with a final dot."
  sources   = ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts"]

  examples = [{ before = { domain_name = "corp.example" }, after = { domain_name = "CORP.example." }, replace = ["domain_name"] }]
}

rule "aws-route53-name-made-full" {
  kind      = "needless-replace"
  resource  = "aws_route53_record"
  attribute = "name"
  when      = !changed("zone_id") && lower(trimsuffix(new, ".")) == before.fqdn
  title     = "The record is deleted and made again only because `name` is now spelled in full"
  detail    = "`${old}` and `${new}` are the same name in this zone. It does not resolve in between, and resolvers may cache that."
  fix       = "Keep `${old}`."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/00655c1/internal/service/route53/record.go"]

  examples = [
    {
      same    = { fqdn = "www.example.com" }
      before  = { name = "www" }
      after   = { name = "www.example.com" }
      replace = ["name"]
    },
  ]
  look_alikes = [
    {
      same    = { fqdn = "www.example.com" }
      before  = { name = "www" }
      after   = { name = "api.example.com" }
      replace = ["name"]
    },
  ]
}

rule "aws-route53-name-made-short" {
  kind      = "needless-replace"
  resource  = "aws_route53_record"
  attribute = "name"
  related {
    resource = "aws_route53_zone"
    link     = { zone_id = "zone_id" }
  }
  when    = !changed("zone_id") && "${lower(new)}.${other.after.name}" == before.fqdn
  title   = "The record is deleted and made again only because `name` now leaves out the zone"
  detail  = "`${old}` and `${new}` are the same name in this zone. It does not resolve in between, and resolvers may cache that."
  fix     = "Keep `${old}`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/blob/00655c1/internal/service/route53/record.go"]

  examples = [
    {
      same    = { fqdn = "www.example.com", zone_id = "Z1" }
      before  = { name = "www.example.com" }
      after   = { name = "www" }
      replace = ["name"]
      others  = [{ same = { zone_id = "Z1", name = "example.com" } }]
    },
  ]
  look_alikes = [
    {
      same    = { fqdn = "www.example.com", zone_id = "Z1" }
      before  = { name = "www.example.com" }
      after   = { name = "api" }
      replace = ["name"]
      others  = [{ same = { zone_id = "Z1", name = "example.com" } }]
    },
  ]
}

rule "aws-route53-record-exists" {
  kind     = "will-fail"
  resource = "aws_route53_record"
  related {
    resource = "aws_route53_record"
    link     = { zone_id = "zone_id", name = "name" }
  }
  when = (
    action == "create" && other.action == "no-op" && after.name == other.after.name &&
    (
      after.type == other.after.type && !configured("allow_overwrite") && coalesce(after.set_identifier, "-") == coalesce(other.after.set_identifier, "-") ||
      after.type != other.after.type && contains([after.type, other.after.type], "CNAME")
    )
  )
  title  = "Route 53 rejects the ${after.type} record `${after.name}`: `${other.address}` is a ${other.after.type} record of that name"
  detail = "A name has one record set of each type, and a CNAME allows no other."
  fix    = "Put all values in one record."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00655c1/internal/service/route53/record.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/6761",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/route53/2013-04-01/service-2.json#ResourceRecordSet",
  ]

  examples = [
    {
      after  = { zone_id = "Z1", name = "www", type = "CNAME" }
      others = [{ same = { zone_id = "Z1", name = "www", type = "A" } }]
    },
  ]
  look_alikes = [
    {
      after  = { zone_id = "Z1", name = "www", type = "AAAA" }
      others = [{ same = { zone_id = "Z1", name = "www", type = "A" } }]
    },
  ]
}

rule "aws-route53-record-overwritten" {
  kind     = "ownership-conflict"
  resource = "aws_route53_record"
  related {
    resource = "aws_route53_record"
    link     = { zone_id = "zone_id", name = "name" }
  }
  when = (
    (action == "update" || action == "create" && after.allow_overwrite == true) && other.address != address &&
    after.name == other.after.name && after.type == other.after.type &&
    coalesce(after.set_identifier, "-") == coalesce(other.after.set_identifier, "-") &&
    (
      after.records != other.after.records || after.alias.name != other.after.alias.name ||
      action == "update" && changed("records")
    ) &&
    other.action != "delete" && (other.action == "no-op" || sort([address, other.address])[0] != address)
  )
  title = "This resource and `${other.address}` overwrite each other's `records` for `${after.name}`"
  fix   = "Put all values in one record."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00655c1/internal/service/route53/record.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/6761",
  ]

  examples = [
    {
      after  = { zone_id = "Z1", name = "www", type = "TXT", records = ["a"], allow_overwrite = true }
      others = [{ same = { zone_id = "Z1", name = "www", type = "TXT", records = ["b"] } }]
    },
  ]
  look_alikes = [
    {
      after  = { zone_id = "Z1", name = "www", type = "TXT", records = ["a"], allow_overwrite = true }
      others = [{ same = { zone_id = "Z1", name = "www", type = "TXT", records = ["a"] } }]
    },
  ]
}

rule "aws-route53-cname-at-apex" {
  kind     = "will-fail"
  resource = "aws_route53_record"
  related {
    resource = "aws_route53_zone"
    link     = { zone_id = "zone_id" }
  }
  when = (
    (action == "create" || action != "delete" && !changed("zone_id")) && after.type == "CNAME" &&
    after.name == other.after.name
  )
  title = "Route 53 rejects a CNAME at the top of the zone, `${after.name}`"
  fix   = "Use an A record with an `alias` block."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/route53/2013-04-01/service-2.json#ResourceRecordSet",
    "https://github.com/DataBiosphere/azul/pull/583",
  ]

  examples = [
    {
      after  = { zone_id = "Z1", name = "example.com", type = "CNAME" }
      others = [{ same = { zone_id = "Z1", name = "example.com" } }]
    },
  ]
  look_alikes = [
    {
      after  = { zone_id = "Z1", name = "www.example.com", type = "CNAME" }
      others = [{ same = { zone_id = "Z1", name = "example.com" } }]
    },
    {
      same    = { name = "www.example.com" }
      before  = { zone_id = "Z1", type = "A" }
      after   = { zone_id = "Z2", type = "CNAME" }
      replace = ["zone_id"]
      others  = [{ same = { zone_id = "Z1", name = "www.example.com" } }]
    },
  ]
}

rule "aws-route53-text-too-long" {
  kind      = "will-fail"
  resource  = "aws_route53_record"
  attribute = "records"
  when = (
    action != "delete" && contains(["TXT", "SPF"], after.type) &&
    anytrue([for r in after.records : length(r) > 255 && !matches(r, "[\"\\\\]")])
  )
  title = "Route 53 rejects this ${after.type} record: one of its `records` is longer than 255 characters"
  fix   = "Split the value into parts of at most 255 characters, with `\\\"\\\"` between them."
  sources = [
    "https://github.com/awsdocs/amazon-route53-docs/blob/2c31968/doc_source/ResourceRecordTypes.md",
    "https://github.com/hashicorp/terraform-provider-aws/pull/47338",
    "https://github.com/hashicorp/terraform-provider-aws/issues/14941",
  ]

  examples    = [{ after = { type = "TXT", records = [replace("xxxxxxxxxxxxxxxx", "x", "xxxxxxxxxxxxxxxx")] } }]
  look_alikes = [{ after = { type = "TXT", records = ["v=spf1 -all"] } }]
}

rule "aws-route53-zone-new-servers" {
  kind     = "hidden-impact"
  resource = "aws_route53_zone"
  when = (
    action == "replace" && !changed("name") && empty(before.vpc) && empty(after.vpc) &&
    empty(after.delegation_set_id)
  )
  title = "The new zone gets other name servers, so `${before.name}` stops resolving until its delegation is updated"
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/route53/2013-04-01/service-2.json#DeleteHostedZone",
  ]

  loses_data = true

  examples = [
    {
      same    = { name = "example.com" }
      before  = { delegation_set_id = "N1" }
      after   = { delegation_set_id = null }
      replace = ["delegation_set_id"]
    },
  ]
  look_alikes = [{ before = { name = "a.example" }, after = { name = "b.example" }, replace = ["name"] }]
}

rule "aws-route53-health-check-in-use" {
  kind     = "hidden-impact"
  resource = "aws_route53_health_check"
  related {
    resource = "aws_route53_record"
    link     = { health_check_id = "id" }
  }
  when   = action == "delete" && other.action == "no-op"
  title  = "`${other.address}` still names this health check, so its failover becomes unpredictable"
  detail = "Route 53 deletes a check that is in use without complaint."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/route53/2013-04-01/service-2.json#DeleteHealthCheck",
  ]

  examples    = [{ before = { id = "check-1" }, others = [{ same = { health_check_id = "check-1" } }] }]
  look_alikes = [{ before = { id = "check-1" }, others = [{ same = { health_check_id = "check-2" } }] }]
}

fact "aws-resolver-rule-in-use" {
  resource = "aws_route53_resolver_rule"
  used_by {
    resource = "aws_route53_resolver_rule_association"
    link     = { resolver_rule_id = "id" }
  }
  why = "Route 53 refuses to delete a resolver rule that is associated with a VPC."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/route53resolver/2018-04-01/service-2.json#DeleteResolverRule",
    "https://github.com/getmoto/moto/pull/4611",
  ]

  examples = [
    {
      before = { id = "rr-1" }
      others = [{ type = "aws_route53_resolver_rule_association", same = { resolver_rule_id = "rr-1" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "rr-1" }
      others = [{ type = "aws_route53_resolver_rule_association", same = { resolver_rule_id = "rr-2" } }]
    },
  ]
}

fact "aws-resolver-endpoint-in-use" {
  resource = "aws_route53_resolver_endpoint"
  used_by {
    resource = "aws_route53_resolver_rule"
    link     = { resolver_endpoint_id = "id" }
  }
  why = "Route 53 refuses to delete a resolver endpoint that a rule forwards through."
  sources = [
    "https://github.com/rebuy-de/aws-nuke/issues/586",
    "https://github.com/hashicorp/terraform-provider-aws/pull/11948",
  ]
}

fact "aws-route53-exclusive-records" {
  resource  = "aws_route53_records_exclusive"
  attribute = "resource_record_set"
  also_set_by {
    resource = "aws_route53_record"
    link     = { zone_id = "zone_id" }
    owns     = value.type == other.after.type && lower(trimsuffix(value.name, ".")) == other.after.fqdn
  }
  why     = "This resource deletes every record of the zone that it does not list."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/route53/recordsExclusive.ts"]

  examples = [
    {
      same = { zone_id = "Z1" }
      before = {
        resource_record_set = [{ name = "a.example.com", type = "A" }, { name = "b.example.com.", type = "A" }]
      }
      after  = { resource_record_set = [{ name = "a.example.com", type = "A" }] }
      others = [{ type = "aws_route53_record", same = { zone_id = "Z1", fqdn = "b.example.com", type = "A" } }]
    },
  ]
  look_alikes = [
    {
      same = { zone_id = "Z1" }
      before = {
        resource_record_set = [{ name = "a.example.com", type = "A" }, { name = "c.example.com", type = "A" }]
      }
      after  = { resource_record_set = [{ name = "a.example.com", type = "A" }] }
      others = [{ type = "aws_route53_record", same = { zone_id = "Z1", fqdn = "b.example.com", type = "A" } }]
    },
  ]
}

rule "aws-route53-dualstack-prefix" {
  kind      = "no-op"
  resource  = "aws_route53_record"
  attribute = "alias.name"
  when = (
    action == "update" && before.type == "A" && after.type == "A" && strcontains(old, ".elb.amazonaws.com") &&
    trimsuffix(trimprefix(lower(old), "dualstack."), ".") == trimsuffix(trimprefix(lower(new), "dualstack."), ".")
  )
  title  = "The alias points to the same load balancer: `dualstack.` makes no difference to an `A` record"
  detail = "The console adds the prefix when it saves a record."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/26991",
    "https://github.com/hashicorp/terraform/pull/9704",
  ]

  examples = [
    {
      same   = { type = "A" }
      before = { alias = [{ name = "dualstack.web-1.eu-west-1.elb.amazonaws.com" }] }
      after  = { alias = [{ name = "web-1.eu-west-1.elb.amazonaws.com" }] }
    },
  ]
  look_alikes = [
    {
      same   = { type = "AAAA" }
      before = { alias = [{ name = "dualstack.web-1.eu-west-1.elb.amazonaws.com" }] }
      after  = { alias = [{ name = "web-1.eu-west-1.elb.amazonaws.com" }] }
    },
  ]
}

rule "aws-route53-cname-many-values" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_route53_record"
  attribute = "records"
  when = (
    action != "delete" && after.type == "CNAME" && length(distinct(after.records)) > 1 &&
    alltrue([for r in after.records : known(r)])
  )
  title = "Route 53 rejects a `CNAME` with more than one value"
  fix   = "Keep one, or use weighted records."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/route53/2013-04-01/service-2.json#ResourceRecord",
  ]

  examples = [
    {
      same   = { type = "CNAME" }
      before = { records = ["a.example.com"] }
      after  = { records = ["a.example.com", "b.example.com"] }
    },
  ]
  look_alikes = [
    {
      same   = { type = "NS" }
      before = { records = ["a.example.com"] }
      after  = { records = ["a.example.com", "b.example.com"] }
    },
  ]
}

rule "aws-route53-health-check-address" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_route53_health_check"
  attribute = "ip_address"
  when      = action == "update" && empty(old) != empty(new)
  title     = "Route 53 cannot add `ip_address` to a health check, nor remove it"
  fix       = "Replace the health check."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/route53/2013-04-01/service-2.json#UpdateHealthCheck"]

  examples    = [{ before = { ip_address = "192.0.2.1" }, after = { ip_address = null } }]
  look_alikes = [{ before = { ip_address = "192.0.2.1" }, after = { ip_address = "192.0.2.2" } }]
}

rule "aws-resolver-protocol-in-one-step" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_route53_resolver_endpoint"
  attribute = "protocols"
  when = (
    action == "update" && after.direction == "INBOUND" && length(before.protocols) == 1 &&
    contains(before.protocols, "Do53") && !empty(after.protocols) && !contains(after.protocols, "Do53")
  )
  title   = "An inbound endpoint cannot go from `Do53` to another protocol in one step"
  fix     = "Apply with both protocols first."
  sources = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/route53resolver/2018-04-01/service-2.json#UpdateResolverEndpoint"]

  examples    = [{ same = { direction = "INBOUND" }, before = { protocols = ["Do53"] }, after = { protocols = ["DoH"] } }]
  look_alikes = [{ same = { direction = "INBOUND" }, before = { protocols = ["Do53"] }, after = { protocols = ["Do53", "DoH"] } }]
}
