fact "aws-cloudfront-origins" {
  resource  = "aws_cloudfront_distribution"
  attribute = "origin"
  key       = "origin_id"
  why       = "An origin is identified by its id, and the provider sends all origins in one update."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/38092",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#UpdateDistribution",
  ]
}

fact "aws-cloudfront-behaviors" {
  resource  = "aws_cloudfront_distribution"
  attribute = "ordered_cache_behavior"
  key       = "path_pattern"
  why       = "A behaviour is identified by its path pattern. Order matters: the first that matches wins."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CacheBehavior",
  ]
}

fact "aws-cloudfront-error-responses" {
  resource  = "aws_cloudfront_distribution"
  attribute = "custom_error_response"
  key       = "error_code"
  why       = "A distribution has one response for each error code."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CustomErrorResponse",
  ]
}

fact "aws-cloudfront-origin-header-values" {
  resource  = "aws_cloudfront_distribution"
  attribute = "origin.custom_header.value"
  secret    = true
  why       = "A custom header often carries the secret by which an origin recognises CloudFront."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#OriginCustomHeader",
  ]
}

fact "aws-cloudfront-policy-names" {
  resource = [
    "aws_cloudfront_cache_policy",
    "aws_cloudfront_origin_request_policy",
    "aws_cloudfront_response_headers_policy",
    "aws_cloudfront_origin_access_control",
    "aws_cloudfront_function",
    "aws_cloudfront_key_group",
  ]
  attribute = "name"
  unique    = true
  why       = "CloudFront refuses a second object of this type with the same name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CreateCachePolicy",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CreateOriginAccessControl",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CreateFunction",
    "https://github.com/winglang/wing/issues/3748",
    "https://github.com/serverless/serverless/issues/8818",
  ]
}

fact "aws-cloudfront-parts-in-use" {
  resource = [
    "aws_cloudfront_cache_policy",
    "aws_cloudfront_origin_request_policy",
    "aws_cloudfront_response_headers_policy",
    "aws_cloudfront_origin_access_control",
    "aws_cloudfront_key_group",
  ]
  used_by {
    resource = "aws_cloudfront_distribution"
    link = [
      { "*.cache_policy_id" = "id" },
      { "*.origin_request_policy_id" = "id" },
      { "*.response_headers_policy_id" = "id" },
      { "origin.origin_access_control_id" = "id" },
      { "*.trusted_key_groups" = "id" },
    ]
  }
  why = "CloudFront refuses to delete what a distribution still uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteCachePolicy",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteOriginRequestPolicy",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteResponseHeadersPolicy",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteKeyGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#OriginAccessControlInUse",
    "https://github.com/hashicorp/terraform-provider-aws/issues/33047",
    "https://github.com/terraform-aws-modules/terraform-aws-cloudfront/issues/135",
  ]
}

fact "aws-cloudfront-function-in-use" {
  resource = "aws_cloudfront_function"
  used_by {
    resource = "aws_cloudfront_distribution"
    link     = { "*.function_association.function_arn" = "arn" }
  }
  why = "CloudFront refuses to delete a function that a behaviour uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteFunction",
    "https://github.com/hashicorp/terraform-provider-aws/issues/21730",
  ]
}

fact "aws-cloudfront-identity-in-use" {
  resource = "aws_cloudfront_origin_access_identity"
  used_by {
    resource = "aws_cloudfront_distribution"
    link     = { "origin.s3_origin_config.origin_access_identity" = "cloudfront_access_identity_path" }
  }
  why = "CloudFront refuses to delete an identity that an origin uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CloudFrontOriginAccessIdentityInUse",
    "https://github.com/anomalyco/ion/issues/443",
  ]
}

fact "aws-cloudfront-public-key-in-use" {
  resource = "aws_cloudfront_public_key"
  used_by {
    resource = "aws_cloudfront_key_group"
    link     = { items = "id" }
  }
  why = "CloudFront refuses to delete a key that is in a key group."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#PublicKeyInUse",
    "https://github.com/hashicorp/terraform-provider-aws/issues/19093",
  ]
}

rule "aws-cloudfront-ttl-ignored" {
  kind      = "no-op"
  resource  = "aws_cloudfront_distribution"
  attribute = ["*_cache_behavior.default_ttl", "*_cache_behavior.max_ttl", "*_cache_behavior.min_ttl"]
  when = (
    action == "update" && !empty(element.before.cache_policy_id) &&
    element.before.cache_policy_id == element.after.cache_policy_id
  )
  title  = "`${key}` has no effect here: the behaviour's `cache_policy_id` alone decides how long objects are cached"
  detail = "CloudFront keeps no TTLs on such a behaviour, so the diff returns after apply."
  fix    = "Remove the TTLs, or put them in a cache policy of your own."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/40778",
    "https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/issues/212",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CacheBehavior",
  ]

  examples = [
    {
      before = { default_cache_behavior = [{ default_ttl = 0, cache_policy_id = "a" }] }
      after  = { default_cache_behavior = [{ default_ttl = 3600, cache_policy_id = "a" }] }
    },
  ]
  look_alikes = [
    {
      before = { default_cache_behavior = [{ default_ttl = 0, target_origin_id = "a" }] }
      after  = { default_cache_behavior = [{ default_ttl = 3600, target_origin_id = "a" }] }
    },
  ]
}

rule "aws-cloudfront-headers-inherited" {
  kind      = "hidden-impact"
  resource  = "aws_cloudfront_distribution"
  attribute = "ordered_cache_behavior.forwarded_values.headers"
  when = (
    action == "update" &&
    anytrue([for i, b in after.ordered_cache_behavior : before.ordered_cache_behavior[i].path_pattern != b.path_pattern && b.forwarded_values.headers == new && before.ordered_cache_behavior[i].forwarded_values.headers == new]) &&
    !empty(new) && element.before != null
  )
  title   = "`${[for i, b in after.ordered_cache_behavior : b.path_pattern if before.ordered_cache_behavior[i].path_pattern != b.path_pattern && before.ordered_cache_behavior[i].forwarded_values.headers == new]}` starts forwarding the `headers` `${new}` of the behaviour that stood in its place"
  detail  = "Behaviours are matched by position, and one that leaves `headers` out keeps those of that position. The plan hides this as unchanged."
  fix     = "Set `headers` in every behaviour, or keep the order."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/33096"]

  examples = [
    {
      before = {
        ordered_cache_behavior = [
          { path_pattern = "/a", forwarded_values = [{ headers = ["Host"] }] },
          { path_pattern = "/b", forwarded_values = [{ headers = [] }] },
        ]
      }
      after = {
        ordered_cache_behavior = [
          { path_pattern = "/b", forwarded_values = [{ headers = ["Host"] }] },
          { path_pattern = "/a", forwarded_values = [{ headers = ["Host"] }] },
        ]
      }
    },
  ]
  look_alikes = [
    {
      before = { ordered_cache_behavior = [{ forwarded_values = [{ headers = [] }] }] }
      after  = { ordered_cache_behavior = [{ forwarded_values = [{ headers = ["Host"] }] }] }
    },
  ]
}

rule "aws-cloudfront-protocol-version-ignored" {
  kind      = "no-op"
  resource  = "aws_cloudfront_distribution"
  attribute = "viewer_certificate.minimum_protocol_version"
  when = (
    action == "update" && element.before.cloudfront_default_certificate == true &&
    element.after.cloudfront_default_certificate == true && empty(element.after.acm_certificate_arn) &&
    empty(element.after.iam_certificate_id)
  )
  title  = "`minimum_protocol_version` stays `TLSv1`: CloudFront ignores it with its default certificate"
  detail = "The diff returns after apply."
  fix    = "Use a certificate of your own to require `${new}`, or remove the argument."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#ViewerCertificate",
  ]

  examples = [
    {
      before = {
        viewer_certificate = [{ minimum_protocol_version = "TLSv1", cloudfront_default_certificate = true }]
      }
      after = {
        viewer_certificate = [{ minimum_protocol_version = "TLSv1.2_2021", cloudfront_default_certificate = true }]
      }
    },
  ]
  look_alikes = [
    {
      before = { viewer_certificate = [{ minimum_protocol_version = "TLSv1", acm_certificate_arn = "arn:a" }] }
      after  = { viewer_certificate = [{ minimum_protocol_version = "TLSv1.2_2021", acm_certificate_arn = "arn:a" }] }
    },
  ]
}

rule "aws-cloudfront-origin-shield-off" {
  kind      = "no-op"
  resource  = "aws_cloudfront_distribution"
  attribute = "origin.origin_shield"
  when = (
    action == "update" && element.before != null && element.after != null && empty(element.before.origin_shield) &&
    element.after.origin_shield.enabled == false
  )
  title  = "The origin `${element.after.origin_id}` stays as it is: a disabled `origin_shield` is the same as none"
  detail = "CloudFront does not store the block, so the diff returns after apply."
  fix    = "Remove the block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/33464",
    "https://github.com/terraform-aws-modules/terraform-aws-cloudfront/issues/142",
  ]

  examples = [
    {
      before = { origin = [{ origin_shield = [], origin_id = "a" }] }
      after = {
        origin = [{ origin_shield = [{ enabled = false, origin_shield_region = "us-east-1" }], origin_id = "a" }]
      }
    },
  ]
  look_alikes = [
    {
      before = { origin = [{ origin_shield = [], origin_id = "a" }] }
      after = {
        origin = [{ origin_shield = [{ enabled = true, origin_shield_region = "us-east-1" }], origin_id = "a" }]
      }
    },
  ]
}

rule "aws-cloudfront-empty-s3-origin" {
  kind      = "no-op"
  resource  = "aws_cloudfront_distribution"
  attribute = "origin.s3_origin_config"
  when = (
    action == "update" && element.before != null && element.after != null &&
    empty(element.before.s3_origin_config) && empty(element.before.custom_origin_config) &&
    empty(element.after.s3_origin_config.origin_access_identity)
  )
  title   = "The origin `${element.after.origin_id}` stays as it is: an `s3_origin_config` without an identity is the same as none"
  detail  = "The provider does not read the block back, so the diff returns after apply."
  fix     = "Remove the block."
  sources = ["https://github.com/pulumi/pulumi-aws/issues/6623"]

  examples = [
    {
      before = { origin = [{ s3_origin_config = [], origin_id = "a" }] }
      after  = { origin = [{ s3_origin_config = [{ origin_access_identity = "" }], origin_id = "a" }] }
    },
  ]
  look_alikes = [
    {
      before = { origin = [{ s3_origin_config = [], origin_id = "a" }] }
      after = {
        origin = [
          {
            s3_origin_config = [{ origin_access_identity = "origin-access-identity/cloudfront/E1" }]
            origin_id        = "a"
          },
        ]
      }
    },
  ]
}

rule "aws-cloudfront-certificate-region" {
  kind      = "will-fail"
  resource  = ["aws_cloudfront_distribution", "aws_cognito_user_pool_domain"]
  attribute = ["viewer_certificate.acm_certificate_arn", "certificate_arn"]
  when = (
    action != "delete" && startswith(new, "arn:aws:acm:") && !startswith(new, "arn:aws:acm:us-east-1:") &&
    # Given both, the provider sends only the IAM certificate.
    !surely(!empty(element.after.iam_certificate_id))
  )
  title = "CloudFront rejects this `${key}`: the certificate is in `${split(":", new)[3]}`, and must be in `us-east-1`"
  fix   = "Request the certificate in `us-east-1`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#ViewerCertificate",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cognito-idp/2016-04-18/service-2.json#CreateUserPoolDomain",
    "https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/issues/10",
  ]

  examples = [
    {
      after = { viewer_certificate = [{ acm_certificate_arn = "arn:aws:acm:eu-west-1:111122223333:certificate/a" }] }
    },
  ]
  look_alikes = [
    {
      after = { viewer_certificate = [{ acm_certificate_arn = "arn:aws:acm:us-east-1:111122223333:certificate/a" }] }
    },
    {
      after = {
        viewer_certificate = [{ acm_certificate_arn = "arn:aws:acm:eu-west-1:111122223333:certificate/a", iam_certificate_id = "A1" }]
      }
    },
  ]
}

rule "aws-cloudfront-lambda-version" {
  kind      = "will-fail"
  resource  = "aws_cloudfront_distribution"
  attribute = "*_cache_behavior.lambda_function_association.lambda_arn"
  when      = action != "delete" && startswith(new, "arn:") && !matches(new, ":function:[^:]+:[0-9]+$")
  title     = "CloudFront rejects this `lambda_arn`: it must end in a version number, not an alias or `$LATEST`"
  fix       = "Set `publish = true` on the function, and use its `qualified_arn`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#LambdaFunctionAssociation",
    "https://github.com/hashicorp/terraform-provider-aws/issues/21238",
  ]

  examples = [
    {
      after = {
        default_cache_behavior = [
          { lambda_function_association = [{ lambda_arn = "arn:aws:lambda:us-east-1:111122223333:function:auth" }] },
        ]
      }
    },
  ]
  look_alikes = [
    {
      after = {
        default_cache_behavior = [
          {
            lambda_function_association = [{ lambda_arn = "arn:aws:lambda:us-east-1:111122223333:function:auth:3" }]
          },
        ]
      }
    },
  ]
}

rule "aws-cloudfront-missing-origin" {
  kind     = "will-fail"
  resource = "aws_cloudfront_distribution"
  when = (
    action != "delete" && length(after.origin) > 0 &&
    anytrue([for b in concat(after.default_cache_behavior, after.ordered_cache_behavior) : !empty(b.target_origin_id) && !contains([for o in concat(after.origin, after.origin_group) : o.origin_id], b.target_origin_id)])
  )
  title  = "CloudFront rejects this distribution: a behaviour's `target_origin_id` names no origin"
  detail = "The origins are ${[for o in after.origin : o.origin_id]}."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#NoSuchOrigin",
    "https://github.com/aws/aws-sdk-ruby/pull/225",
    "https://github.com/hashicorp/terraform/issues/18283",
  ]

  examples = [
    {
      same   = { default_cache_behavior = [{ target_origin_id = "a" }] }
      before = { origin = [{ origin_id = "a" }] }
      after  = { origin = [{ origin_id = "b" }] }
    },
  ]
  look_alikes = [
    { after = { origin = [{ origin_id = "a" }], default_cache_behavior = [{ target_origin_id = "a" }] } },
  ]
}

rule "aws-cloudfront-control-and-identity" {
  kind      = "will-fail"
  resource  = "aws_cloudfront_distribution"
  attribute = "origin.origin_access_control_id"
  when = (
    action != "delete" && !empty(new) && known(new) &&
    !empty(element.after.s3_origin_config.origin_access_identity)
  )
  title = "CloudFront rejects the origin `${element.after.origin_id}`: it has both `origin_access_control_id` and `origin_access_identity`"
  fix   = "Remove `s3_origin_config`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#IllegalOriginAccessConfiguration",
    "https://github.com/awslabs/aws-solutions-constructs/issues/1206",
  ]

  examples = [
    {
      after = {
        origin = [
          {
            origin_id                = "a"
            origin_access_control_id = "E1"
            s3_origin_config         = [{ origin_access_identity = "E2" }]
          },
        ]
      }
    },
  ]
  look_alikes = [{ after = { origin = [{ origin_id = "a", origin_access_control_id = "E1" }] } }]
}

rule "aws-cloudfront-web-acl-id" {
  kind      = "will-fail"
  resource  = "aws_cloudfront_distribution"
  attribute = "web_acl_id"
  related {
    resource = "aws_wafv2_web_acl"
    link     = { id = "web_acl_id" }
  }
  when  = action != "delete" && !empty(new) && new == other.after.id
  title = "CloudFront rejects this `web_acl_id`: for `${other.address}` it needs the ARN, not the id"
  fix   = "Use the web ACL's `arn`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#DistributionConfig",
    "https://github.com/hashicorp/terraform-provider-aws/issues/15472",
    "https://github.com/aws/aws-cdk/issues/36295",
  ]

  examples    = [{ after = { web_acl_id = "a1" }, others = [{ same = { id = "a1", arn = "arn:a1" } }] }]
  look_alikes = [{ after = { web_acl_id = "arn:a1" }, others = [{ same = { id = "a1", arn = "arn:a1" } }] }]
}

rule "aws-cloudfront-alias-needs-certificate" {
  kind      = "will-fail"
  resource  = "aws_cloudfront_distribution"
  attribute = "aliases"
  when = (
    action != "delete" && length(setsubtract(shown(after.aliases), shown(before.aliases))) > 0 &&
    after.viewer_certificate.cloudfront_default_certificate == true &&
    empty(after.viewer_certificate.acm_certificate_arn) && empty(after.viewer_certificate.iam_certificate_id) &&
    # In China every distribution has an alias, and needs a certificate only for HTTPS.
    !surely(startswith(before.arn, "arn:aws-cn:")) && !surely(startswith(provider.region, "cn-"))
  )
  title = "CloudFront rejects new `aliases` while the distribution has only the default certificate"
  fix   = "Set a certificate that covers them in `viewer_certificate`."
  sources = [
    "https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/pull/72",
    "https://docs.amazonaws.cn/en_us/aws/latest/userguide/cloudfront.html",
  ]

  examples = [
    {
      same   = { viewer_certificate = [{ cloudfront_default_certificate = true }] }
      before = { aliases = [] }
      after  = { aliases = ["www.example.com"] }
    },
  ]
  look_alikes = [
    {
      provider = { region = "cn-northwest-1" }
      after    = { aliases = ["www.example.cn"], viewer_certificate = [{ cloudfront_default_certificate = true }] }
    },
    {
      same   = { viewer_certificate = [{ acm_certificate_arn = "arn:aws:acm:us-east-1:111122223333:certificate/a" }] }
      before = { aliases = [] }
      after  = { aliases = ["www.example.com"] }
    },
  ]
}

rule "aws-cloudfront-alias-taken" {
  kind      = "will-fail"
  resource  = "aws_cloudfront_distribution"
  attribute = "aliases"
  related {
    resource = "aws_cloudfront_distribution"
    link     = { aliases = "aliases" }
  }
  when = (
    action != "delete" && other.address != address && other.action == "no-op" &&
    length(setintersection(setsubtract(shown(after.aliases), shown(before.aliases)), other.after.aliases)) > 0
  )
  title = "CloudFront rejects `${setintersection(after.aliases, other.after.aliases)}` in `aliases`, because `${other.address}` has it"
  fix   = "Remove the name from the other distribution first."
  sources = [
    "https://github.com/mdn/infra/issues/44",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/cloudfront/2020-05-31/service-2.json#CNAMEAlreadyExists",
  ]

  examples = [
    {
      before = { aliases = [] }
      after  = { aliases = ["www.example.com"] }
      others = [{ same = { aliases = ["www.example.com"] } }]
    },
  ]
  look_alikes = [
    {
      before = { aliases = [] }
      after  = { aliases = ["www.example.com"] }
      others = [{ same = { aliases = ["cdn.example.com"] } }]
    },
  ]
}

fact "aws-cloudfront-unordered-lists" {
  resource  = "aws_cloudfront_distribution"
  attribute = ["*.trusted_key_groups", "*.trusted_signers", "*.forwarded_values.query_string_cache_keys"]
  unordered = true
  why       = "CloudFront gives these lists no order, and returns them in one of its own."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/pull/46469"]

  examples = [
    {
      before = { ordered_cache_behavior = [{ path_pattern = "/a", trusted_signers = ["self", "111122223333"] }] }
      after  = { ordered_cache_behavior = [{ path_pattern = "/a", trusted_signers = ["111122223333", "self"] }] }
    },
  ]
  look_alikes = [
    {
      before = { default_cache_behavior = [{ trusted_key_groups = ["a", "b"] }] }
      after  = { default_cache_behavior = [{ trusted_key_groups = ["a", "c"] }] }
    },
  ]
}

fact "aws-cloudfront-attachments-in-use" {
  resource = [
    "aws_cloudfront_vpc_origin",
    "aws_cloudfront_realtime_log_config",
    "aws_cloudfront_field_level_encryption_config",
  ]
  used_by {
    resource = "aws_cloudfront_distribution"
    link = [
      { "origin.vpc_origin_config.vpc_origin_id" = "id" },
      { "*.realtime_log_config_arn" = "arn" },
      { "*.field_level_encryption_id" = "id" },
    ]
  }
  why = "CloudFront refuses to delete what a distribution still uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteVpcOrigin",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteRealtimeLogConfig",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/cloudfront/2020-05-31/service-2.json#DeleteFieldLevelEncryptionConfig",
    "https://github.com/aws/aws-cdk/issues/35765",
  ]

  examples = [
    {
      before = { id = "vo_1" }
      others = [{ type = "aws_cloudfront_distribution", same = { origin = [{ vpc_origin_config = [{ vpc_origin_id = "vo_1" }] }] } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "vo_1" }
      others = [{ type = "aws_cloudfront_distribution", same = { origin = [{ vpc_origin_config = [{ vpc_origin_id = "vo_2" }] }] } }]
    },
  ]
}

rule "aws-cloudfront-vpc-origin-edited" {
  kind      = "will-fail"
  resource  = "aws_cloudfront_vpc_origin"
  attribute = "vpc_origin_endpoint_config"
  related {
    resource = "aws_cloudfront_distribution"
    link     = { "origin.vpc_origin_config.vpc_origin_id" = "id" }
  }
  when = (
    action == "update" && known(new.name) && known(new.arn) &&
    (
      other.action == "no-op" ||
      alltrue([
        for side in [other.before, other.after] :
        anytrue([for origin in side.origin : origin.vpc_origin_config.vpc_origin_id == before.id])
      ])
    )
  )
  title  = "CloudFront refuses to change this VPC origin while `${other.address}` uses it"
  detail = "The plan shows an update in place, which works only for an origin that no distribution uses."
  fix    = "Create a second VPC origin, point the distribution at it, and remove this one afterwards."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/40905",
    "https://github.com/aws/aws-cdk/issues/34629",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/cloudfront/2020-05-31/service-2.json#UpdateVpcOrigin",
  ]

  examples = [
    {
      same   = { id = "vo_1" }
      before = { vpc_origin_endpoint_config = [{ http_port = 80 }] }
      after  = { vpc_origin_endpoint_config = [{ http_port = 8080 }] }
      others = [
        {
          same   = { origin = [{ vpc_origin_config = [{ vpc_origin_id = "vo_1" }] }] }
          before = { comment = "a" }
          after  = { comment = "b" }
        },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "vo_1" }
      before = { vpc_origin_endpoint_config = [{ http_port = 80 }] }
      after  = { vpc_origin_endpoint_config = [{ http_port = 8080 }] }
      others = [
        {
          before = { origin = [{ vpc_origin_config = [{ vpc_origin_id = "vo_2" }] }] }
          after  = { origin = [{ vpc_origin_config = [{ vpc_origin_id = "vo_1" }] }] }
        },
      ]
    },
    {
      same   = { id = "vo_1" }
      before = { vpc_origin_endpoint_config = [{ name = "a" }] }
      after  = { vpc_origin_endpoint_config = [{ name = unknown }] }
      others = [{ same = { origin = [{ vpc_origin_config = [{ vpc_origin_id = "vo_1" }] }] } }]
    },
  ]
}

rule "aws-cloudfront-policy-and-forwarded-values" {
  kind      = "hidden-impact"
  resource  = "aws_cloudfront_distribution"
  attribute = ["*_cache_behavior.cache_policy_id", "*_cache_behavior.forwarded_values"]
  when      = action != "delete" && !empty(element.after.cache_policy_id) && !empty(element.after.forwarded_values)
  title     = "`forwarded_values` cannot take effect in a behavior that has a `cache_policy_id`"
  detail    = "CloudFront has refused distributions that set both."
  fix       = "Remove `forwarded_values`, and forward what the origin needs with an origin request policy."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/17626",
    "https://github.com/terraform-aws-modules/terraform-aws-cloudfront/issues/40",
  ]

  examples = [
    {
      before = {
        default_cache_behavior = [{ cache_policy_id = "", forwarded_values = [{ query_string = true }] }]
      }
      after = {
        default_cache_behavior = [{ cache_policy_id = "p1", forwarded_values = [{ query_string = true }] }]
      }
    },
  ]
  look_alikes = [
    {
      before = {
        default_cache_behavior = [{ cache_policy_id = "", forwarded_values = [{ query_string = true }] }]
      }
      after = { default_cache_behavior = [{ cache_policy_id = "p1", forwarded_values = [] }] }
    },
  ]
}
