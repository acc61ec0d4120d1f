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
