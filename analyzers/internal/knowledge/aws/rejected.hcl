fact "aws-server-certificate-in-use" {
  resource = "aws_iam_server_certificate"
  used_by {
    resource = "aws_elb"
    link     = { "listener.ssl_certificate_id" = "arn" }
  }
  used_by {
    resource = ["aws_lb_listener", "aws_alb_listener"]
    link     = { certificate_arn = "arn" }
  }
  why     = "IAM refuses to delete a certificate that a load balancer uses."
  sources = ["https://github.com/hashicorp/terraform/issues/3746"]

  examples    = [{ before = { arn = "arn:c" }, others = [{ same = { listener = [{ ssl_certificate_id = "arn:c" }] } }] }]
  look_alikes = [{ before = { arn = "arn:c" }, others = [{ same = { listener = [{ ssl_certificate_id = "arn:d" }] } }] }]
}

rule "aws-authorizer-left-behind" {
  kind     = "hidden-impact"
  resource = "aws_api_gateway_authorizer"
  related {
    resource = "aws_api_gateway_method"
    link     = { authorizer_id = "id" }
  }
  when = (
    contains(["delete", "replace"], action) && !create_before_destroy && contains(["no-op", "update"], other.action) &&
    other.before.authorizer_id == before.id
  )
  title   = "The authorizer stays in AWS if `${other.address}` still uses it when it is deleted"
  detail  = "API Gateway refuses that delete, and the provider takes the refusal for success."
  fix     = "Take it out of the methods, and apply that first."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/14812"]

  examples    = [{ before = { id = "a1" }, others = [{ before = { authorizer_id = "a1" }, after = { authorizer_id = "" } }] }]
  look_alikes = [{ before = { id = "a1" }, others = [{ before = { authorizer_id = "a1" } }] }]
}

rule "aws-secure-listener-without-certificate" {
  kind      = "will-fail"
  resource  = "aws_elb"
  attribute = "listener.lb_protocol"
  when      = action != "delete" && contains(["https", "ssl"], lower(new)) && empty(element.after.ssl_certificate_id)
  title     = "A listener for `${new}` needs an `ssl_certificate_id`"
  fix       = "Name a certificate, or pass the traffic through with `tcp`."
  sources   = ["https://github.com/hashicorp/terraform/issues/3356"]

  examples    = [{ after = { listener = [{ lb_protocol = "https", lb_port = 443 }] } }]
  look_alikes = [{ after = { listener = [{ lb_protocol = "https", lb_port = 443, ssl_certificate_id = "arn:c" }] } }]
}

rule "aws-instance-zone-not-of-subnet" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = "availability_zone"
  related {
    resource = "aws_subnet"
    link     = { id = "subnet_id" }
  }
  when = (
    contains(["create", "replace"], action) && !empty(new) && !empty(other.after.availability_zone) &&
    new != other.after.availability_zone && (other.after.id == after.subnet_id || other.address == referent("subnet_id").address)
  )
  title   = "The instance is to be in `${new}`, but its subnet is in `${other.after.availability_zone}`"
  fix     = "Leave `availability_zone` out: the subnet decides it."
  sources = ["https://github.com/hashicorp/terraform/issues/13185"]

  examples = [
    {
      after  = { subnet_id = "subnet-1", availability_zone = "us-east-1c" }
      others = [{ same = { id = "subnet-1", availability_zone = "us-east-1b" } }]
    },
  ]
  look_alikes = [
    {
      after  = { subnet_id = "subnet-1", availability_zone = "us-east-1b" }
      others = [{ same = { id = "subnet-1", availability_zone = "us-east-1b" } }]
    },
  ]
}

rule "aws-instance-user-data-of-new-object" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = "user_data_base64"
  severity  = "warning"
  related {
    resource = ["aws_*", "random_*", "time_*", "tls_*"]
    link     = { id = "user_data_base64" }
  }
  when = action == "update" && !known(new) && after.user_data_replace_on_change == true && (
    other.action == "create" || other.action == "replace" && matches(other.type, "^(random|time|tls)_") ||
    other.action == "replace" && !empty(other.before.name) && other.before.name != other.after.name
  )
  title  = "`${attribute}` takes a value from the new `${other.address}`, so the provider asks for a replacement during apply, which then stops"
  detail = "It plans an update in place while the value is unknown, and Terraform allows no other action later. A second run replaces the instance."
  fix    = "Replace the instance in this run, with `-replace` or `replace_triggered_by`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/35066",
    "https://github.com/hashicorp/terraform-provider-aws/issues/34225",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29012",
  ]

  examples = [
    {
      same   = { user_data_replace_on_change = true }
      before = { user_data_base64 = "u1" }
      after  = { user_data_base64 = unknown }
      others = [{ type = "aws_sqs_queue", before = { id = "u1", name = "a", fifo_queue = false }, after = { name = "b", fifo_queue = true }, replace = ["fifo_queue"] }]
    },
  ]
  look_alikes = [
    {
      same   = { user_data_replace_on_change = true }
      before = { user_data_base64 = "u1" }
      after  = { user_data_base64 = unknown }
      others = [{ type = "aws_sqs_queue", before = { id = "u1", name = "a", fifo_queue = false }, after = { name = "a", fifo_queue = true }, replace = ["fifo_queue"] }]
    },
  ]
}
