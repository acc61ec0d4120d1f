fact "aws-acm-certificate-in-use" {
  resource = "aws_acm_certificate"
  used_by {
    resource = ["aws_lb_listener", "aws_alb_listener", "aws_lb_listener_certificate", "aws_cognito_user_pool_domain"]
    link     = { certificate_arn = "arn" }
  }
  used_by {
    resource = "aws_cloudfront_distribution"
    link     = { "viewer_certificate.acm_certificate_arn" = "arn" }
  }
  used_by {
    resource = "aws_api_gateway_domain_name"
    link     = [{ certificate_arn = "arn" }, { regional_certificate_arn = "arn" }]
  }
  used_by {
    resource = "aws_apigatewayv2_domain_name"
    link     = { "domain_name_configuration.certificate_arn" = "arn" }
  }
  why = "ACM refuses to delete a certificate that another service uses, and the provider retries until it times out."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/acm/2015-12-08/service-2.json#DeleteCertificate",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0073593/internal/service/acm/certificate.go",
  ]
}

fact "aws-acm-domain-names" {
  resource  = "aws_acm_certificate"
  attribute = ["domain_name", "subject_alternative_names"]
  canonical = lower(trimsuffix(value, "."))
  why       = "Letter case and a final dot mean nothing in a domain name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/acm/2015-12-08/service-2.json#RequestCertificate",
  ]

  examples = [
    { before = { domain_name = "example.com" }, after = { domain_name = "Example.com" }, replace = ["domain_name"] },
  ]
}

rule "aws-acm-domain-among-alternatives" {
  kind      = "needless-replace"
  resource  = "aws_acm_certificate"
  attribute = "subject_alternative_names"
  when = (
    !changed("domain_name") &&
    join(",", sort(setsubtract(before.subject_alternative_names, [after.domain_name]))) ==
    join(",", sort(setsubtract(after.subject_alternative_names, [after.domain_name])))
  )
  title = "The certificate is replaced for the same names: it covers `${after.domain_name}` either way"
  fix   = "Write `subject_alternative_names` as the state has it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22734",
    "https://github.com/terraform-aws-modules/terraform-aws-acm/issues/86",
  ]

  examples = [
    {
      same    = { domain_name = "example.com" }
      before  = { subject_alternative_names = ["*.example.com"] }
      after   = { subject_alternative_names = ["*.example.com", "example.com"] }
      replace = ["subject_alternative_names"]
    },
  ]
  look_alikes = [
    {
      same    = { domain_name = "example.com" }
      before  = { subject_alternative_names = ["*.example.com"] }
      after   = { subject_alternative_names = ["*.example.com", "example.org"] }
      replace = ["subject_alternative_names"]
    },
  ]
}

rule "aws-acm-export-fixed" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_acm_certificate"
  attribute = "options.export"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "ACM cannot change `export` of a certificate that exists"
  fix       = "Keep the value, or replace the certificate."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/acm/2015-12-08/service-2.json#UpdateCertificateOptions"]

  examples    = [{ before = { options = [{ export = "DISABLED" }] }, after = { options = [{ export = "ENABLED" }] } }]
  look_alikes = [{ before = { options = [{ export = "" }] }, after = { options = [{ export = "DISABLED" }] } }]
}
