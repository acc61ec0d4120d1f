fact "aws-api-gateway-deployment-in-use" {
  resource = "aws_api_gateway_deployment"
  used_by {
    resource = "aws_api_gateway_stage"
    link     = { deployment_id = "id" }
    unless   = !empty(resource.stage_name)
  }
  why = "A deployment cannot be deleted while a stage points to it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#DeleteDeployment",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0160692/website/docs/r/api_gateway_deployment.html.markdown",
    "https://github.com/hashicorp/terraform/issues/25495",
  ]

  examples = [
    {
      before = { id = "d1" }
      others = [{ type = "aws_api_gateway_stage", same = { deployment_id = "d1", stage_name = "prod" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "d1", stage_name = "prod" }
      others = [{ type = "aws_api_gateway_stage", same = { deployment_id = "d1", stage_name = "prod" } }]
    },
  ]
}

fact "aws-api-gateway-deployment-with-stage-in-use" {
  resource = "aws_api_gateway_deployment"
  # Whether the delete fails depends on which stage uses it, and a link cannot say that two names differ.
  severity = "warning"
  used_by {
    resource = "aws_api_gateway_stage"
    link     = { deployment_id = "id" }
    unless   = empty(resource.stage_name)
  }
  why = "The provider first deletes the stage named in `stage_name`, with its settings, and API Gateway refuses the delete while any other stage points to the deployment."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/2f5832a/internal/service/apigateway/deployment.go",
    "https://github.com/hashicorp/terraform/issues/25495",
  ]

  examples = [
    {
      before = { id = "d1", stage_name = "draft" }
      others = [{ type = "aws_api_gateway_stage", same = { deployment_id = "d1", stage_name = "prod" } }]
    },
  ]
}

fact "aws-api-gateway-stage-name" {
  resource  = "aws_api_gateway_stage"
  attribute = ["stage_name", "rest_api_id"]
  unique    = true
  why       = "A stage's name is unique in its API."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#CreateStage",
    "https://github.com/hashicorp/terraform-provider-aws/issues/14424",
  ]
}

fact "aws-api-gateway-method-children" {
  resource = "aws_api_gateway_method"
  lost_with_it {
    resource = [
      "aws_api_gateway_integration",
      "aws_api_gateway_method_response",
      "aws_api_gateway_integration_response",
    ]
    link = { resource_id = "resource_id", http_method = "http_method" }
  }
  why = "A method's integration and responses are part of it, and are deleted with it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#DeleteMethod",
  ]
}

fact "aws-api-gateway-integration-children" {
  resource = "aws_api_gateway_integration"
  lost_with_it {
    resource = "aws_api_gateway_integration_response"
    link     = { resource_id = "resource_id", http_method = "http_method" }
  }
  why = "An integration's responses are part of it, and are deleted with it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#DeleteIntegration",
  ]
}

fact "aws-api-gateway-definition" {
  resource  = ["aws_api_gateway_rest_api", "aws_apigatewayv2_api"]
  attribute = "body"
  document  = "yaml"
  why       = "API Gateway reads an OpenAPI definition as JSON or YAML."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#PutRestApi",
  ]
}

fact "aws-api-gateway-definition-imported" {
  resource  = "aws_api_gateway_rest_api"
  attribute = "body"
  disrupts  = resource.put_rest_api_mode != "merge"
  why       = "For any edit of the text, the provider imports `body` again, which deletes whatever the API has beside it."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/apigateway/2015-07-09/service-2.json#PutRestApi",
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/apigateway/rest_api.go",
  ]

  examples = [{ before = { body = "openapi: 3.0.1\n" }, after = { body = "# Shop\nopenapi: 3.0.1\n" } }]
}

fact "aws-api-gateway-policy-short-form" {
  resource  = ["aws_api_gateway_rest_api", "aws_api_gateway_rest_api_policy"]
  attribute = "policy.Statement.Resource"
  canonical = regex(":([^:/]+)/", value) == resource.id ? "execute-api:${regex("/.*$", value)}" : value
  why       = "API Gateway stores `execute-api:/` as the full ARN of the API itself."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/41696",
    "https://github.com/hashicorp/terraform-provider-aws/issues/15602",
  ]

  examples = [
    {
      same   = { id = "abc" }
      before = { policy = "{\"Statement\":[{\"Resource\":\"arn:aws:execute-api:us-east-1:111122223333:abc/*\"}]}" }
      after  = { policy = "{\"Statement\":[{\"Resource\":\"execute-api:/*\"}]}" }
    },
  ]
  look_alikes = [
    {
      same = { id = "abc" }
      before = {
        policy = "{\"Statement\":[{\"Resource\":\"arn:aws:execute-api:us-east-1:111122223333:abc/prod/*\"}]}"
      }
      after = { policy = "{\"Statement\":[{\"Resource\":\"execute-api:/*\"}]}" }
    },
  ]
}

fact "aws-api-gateway-media-types" {
  resource  = "aws_api_gateway_rest_api"
  attribute = "binary_media_types"
  unordered = true
  why       = "A request is binary if any one of these types matches."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#CreateRestApi",
  ]
}

fact "aws-api-gateway-key-value" {
  resource  = "aws_api_gateway_usage_plan_key"
  attribute = "value"
  secret    = true
  why       = "This is the API key itself."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/apigateway/2015-07-09/service-2.json#CreateUsagePlanKey",
  ]
}

rule "aws-api-gateway-not-deployed" {
  kind = "hidden-impact"
  resource = [
    "aws_api_gateway_integration",
    "aws_api_gateway_method",
    "aws_api_gateway_integration_response",
    "aws_api_gateway_method_response",
    "aws_api_gateway_gateway_response",
  ]
  related {
    resource = "aws_api_gateway_deployment"
    link     = { rest_api_id = "rest_api_id" }
  }
  when = (
    other.action == "no-op" &&
    !anytrue([for d in changes("aws_api_gateway_deployment") : contains(["create", "replace"], d.action)])
  )
  title  = "Callers do not get this change: `${other.address}` is not deployed again"
  detail = "A stage serves the snapshot taken by its deployment. The change goes live with whichever deployment comes next."
  fix    = "Put a hash of this resource into the deployment's `triggers`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0160692/website/docs/r/api_gateway_deployment.html.markdown",
    "https://github.com/hashicorp/terraform/issues/6613",
  ]

  examples = [
    {
      same   = { rest_api_id = "abc" }
      before = { uri = "https://a.example" }
      after  = { uri = "https://b.example" }
      others = [{ same = { rest_api_id = "abc" } }]
    },
  ]
  look_alikes = [
    {
      same   = { rest_api_id = "abc" }
      before = { uri = "https://a.example" }
      after  = { uri = "https://b.example" }
      others = [
        {
          same    = { rest_api_id = "abc" }
          before  = { triggers = { a = "1" } }
          after   = { triggers = { a = "2" } }
          replace = ["triggers"]
        },
      ]
    },
  ]
}

rule "aws-api-gateway-api-not-deployed" {
  kind      = "hidden-impact"
  resource  = ["aws_api_gateway_rest_api", "aws_api_gateway_rest_api_policy"]
  attribute = ["body", "policy"]
  related {
    resource = "aws_api_gateway_deployment"
    link     = { rest_api_id = "id" }
  }
  when = (
    action == "update" && known(new) && other.action == "no-op" &&
    !anytrue([for d in changes("aws_api_gateway_deployment") : contains(["create", "replace"], d.action)])
  )
  title  = "Callers do not get the new `${attribute}`: `${other.address}` is not deployed again"
  detail = "A stage serves the snapshot taken by its deployment."
  fix    = "Put a hash of `${attribute}` into the deployment's `triggers`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0160692/website/docs/r/api_gateway_deployment.html.markdown",
    "https://github.com/pulumi/pulumi-aws/issues/3060",
  ]

  examples = [
    {
      same   = { id = "abc" }
      before = { body = "a: 1" }
      after  = { body = "a: 2" }
      others = [{ same = { rest_api_id = "abc" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "abc" }
      before = { description = "a" }
      after  = { description = "b" }
      others = [{ same = { rest_api_id = "abc" } }]
    },
  ]
}

rule "aws-api-gateway-integration-created-first" {
  kind     = "hidden-impact"
  severity = "error"
  resource = "aws_api_gateway_integration"
  when     = action == "replace" && create_before_destroy && !changed("resource_id") && !changed("http_method")
  title    = "Apply succeeds but leaves the method without an integration"
  detail   = "A method has one integration. With `create_before_destroy`, which it inherits from the deployment, the new one is written first, and the delete of the old one then removes it."
  fix      = "Apply a second time and redeploy, or avoid the replacement."
  sources  = ["https://github.com/hashicorp/terraform-provider-aws/issues/21907"]

  examples = [
    {
      same                  = { resource_id = "a", http_method = "GET" }
      before                = { type = "AWS" }
      after                 = { type = "AWS_PROXY" }
      replace               = ["type"]
      create_before_destroy = true
    },
  ]
  look_alikes = [
    {
      same    = { resource_id = "a", http_method = "GET" }
      before  = { type = "AWS" }
      after   = { type = "AWS_PROXY" }
      replace = ["type"]
    },
  ]
}

rule "aws-api-gateway-throttled-to-zero" {
  kind      = "hidden-impact"
  severity  = "error"
  resource  = "aws_apigatewayv2_stage"
  attribute = "default_route_settings"
  when = (
    action == "update" && !empty(after.default_route_settings) &&
    coalesce(after.default_route_settings.throttling_burst_limit, 0) == 0 &&
    coalesce(after.default_route_settings.throttling_rate_limit, 0) == 0
  )
  title  = "The stage's throttling limits become 0, so it answers requests with 429"
  detail = "The provider sends 0 for a `throttling_burst_limit` and a `throttling_rate_limit` that `default_route_settings` leaves out. That allows no requests, where the plan suggests no limit."
  fix    = "Set both limits."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/internal/service/apigatewayv2/stage.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/14742",
    "https://github.com/terraform-aws-modules/terraform-aws-apigateway-v2/issues/45",
  ]

  examples = [
    {
      before = { default_route_settings = [{ throttling_burst_limit = 100, throttling_rate_limit = 100 }] }
      after  = { default_route_settings = [{ detailed_metrics_enabled = false }] }
    },
  ]
  look_alikes = [
    {
      before = { default_route_settings = [{ throttling_burst_limit = 100, throttling_rate_limit = 100 }] }
      after  = { default_route_settings = [{ throttling_burst_limit = 50, throttling_rate_limit = 50 }] }
    },
  ]
}

fact "aws-api-gateway-route-settings" {
  resource  = "aws_apigatewayv2_stage"
  attribute = "route_settings"
  key       = "route_key"
  why       = "A stage has one group of settings for each route."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/internal/service/apigatewayv2/stage.go",
  ]
}

fact "aws-api-gateway-log-group" {
  resource  = ["aws_api_gateway_stage", "aws_apigatewayv2_stage"]
  attribute = "access_log_settings.destination_arn"
  canonical = trimsuffix(value, ":*")
  why       = "A log group's ARN names the same group with or without `:*` at its end."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22957",
    "https://github.com/cds-snc/notification-terraform/pull/134",
  ]

  examples = [
    {
      before = { access_log_settings = [{ destination_arn = "arn:aws:logs:us-east-1:111122223333:log-group:api" }] }
      after  = { access_log_settings = [{ destination_arn = "arn:aws:logs:us-east-1:111122223333:log-group:api:*" }] }
    },
  ]
  look_alikes = [
    {
      before = { access_log_settings = [{ destination_arn = "arn:aws:logs:us-east-1:111122223333:log-group:api" }] }
      after  = { access_log_settings = [{ destination_arn = "arn:aws:logs:us-east-1:111122223333:log-group:web" }] }
    },
  ]
}

rule "aws-api-gateway-body-clears-policy" {
  kind      = "hidden-impact"
  resource  = "aws_api_gateway_rest_api"
  attribute = ["body", "parameters"]
  related {
    resource = "aws_api_gateway_rest_api_policy"
    link     = { rest_api_id = "id" }
  }
  when = (
    action == "update" && other.action == "no-op" && vercmp(provider_version, "6.48.0") >= 0 &&
    after.put_rest_api_mode != "merge" && !configured("policy") && !empty(after.body) &&
    !strcontains(after.body, "x-amazon-apigateway-policy")
  )
  title   = "Importing the new `body` clears the resource policy that `${other.address}` sets"
  detail  = "The import overwrites the whole API, and since 6.48.0 the provider does not put the policy back. Only the next apply does."
  fix     = "Move the policy to this resource's `policy`, or set `put_rest_api_mode = \"merge\"`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/49672", "https://github.com/hashicorp/terraform-provider-aws/pull/48118"]

  examples = [
    {
      provider_version = "6.48.0"
      same             = { id = "abc" }
      before           = { body = "openapi: 3.0.1" }
      after            = { body = "openapi: 3.0.3" }
      others           = [{ same = { rest_api_id = "abc" } }]
    },
  ]
  look_alikes = [
    {
      provider_version = "6.46.0"
      same             = { id = "abc" }
      before           = { body = "openapi: 3.0.1" }
      after            = { body = "openapi: 3.0.3" }
      others           = [{ same = { rest_api_id = "abc" } }]
    },
  ]
}

rule "aws-api-gateway-body-policy-undone" {
  kind      = "hidden-impact"
  resource  = "aws_api_gateway_rest_api"
  attribute = "body.x-amazon-apigateway-policy"
  when      = action == "update" && vercmp(provider_version, "6.48.0") < 0 && !empty(before.policy) && !changed("policy")
  title     = "The change to `x-amazon-apigateway-policy` does not take effect: the API keeps its old `policy`"
  detail    = "After it imports the body, a provider before 6.48.0 writes back the policy from the state."
  fix       = "Upgrade the provider, or set `policy` on this resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/38515", "https://github.com/hashicorp/terraform-provider-aws/pull/48118"]

  examples = [
    {
      provider_version = "6.46.0"
      same             = { policy = "{\"Id\":\"a\"}" }
      before           = { body = "{\"x-amazon-apigateway-policy\":{\"Id\":\"a\"}}" }
      after            = { body = "{\"x-amazon-apigateway-policy\":{\"Id\":\"b\"}}" }
    },
  ]
  look_alikes = [
    {
      provider_version = "6.48.0"
      same             = { policy = "{\"Id\":\"a\"}" }
      before           = { body = "{\"x-amazon-apigateway-policy\":{\"Id\":\"a\"}}" }
      after            = { body = "{\"x-amazon-apigateway-policy\":{\"Id\":\"b\"}}" }
    },
  ]
}

fact "aws-api-gateway-stage-in-use" {
  resource = "aws_api_gateway_stage"
  used_by {
    resource = "aws_api_gateway_base_path_mapping"
    link     = { api_id = "rest_api_id", stage_name = "stage_name" }
  }
  why = "API Gateway refuses to delete a stage that a custom domain is mapped to."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/28774",
    "https://github.com/hashicorp/terraform-provider-aws/issues/41651",
  ]

  examples = [
    {
      before = { rest_api_id = "a1", stage_name = "v1" }
      others = [{ type = "aws_api_gateway_base_path_mapping", same = { api_id = "a1", stage_name = "v1" } }]
    },
  ]
  look_alikes = [
    {
      before = { rest_api_id = "a1", stage_name = "v1" }
      others = [{ type = "aws_api_gateway_base_path_mapping", same = { api_id = "a1", stage_name = "v2" } }]
    },
  ]
}

rule "aws-api-gateway-integration-in-use" {
  kind     = "will-fail"
  resource = "aws_apigatewayv2_integration"
  related {
    resource = "aws_apigatewayv2_route"
    link     = { api_id = "api_id" }
  }
  when = (
    other.before.target == "integrations/${before.id}" &&
    (
      action == "replace" && !create_before_destroy && other.action == "update" ||
      contains(["delete", "replace"], action) && other.action == "no-op"
    )
  )
  title   = "API Gateway refuses to delete this integration while `${other.address}` points to it"
  detail  = "Terraform deletes it before it updates the route."
  fix     = "Set `create_before_destroy` on the integration, and have the route refer to its id."
  sources = ["https://github.com/milliHQ/terraform-aws-next-js/issues/247"]

  examples = [
    { before = { id = "i1", api_id = "a1" }, others = [{ same = { api_id = "a1", target = "integrations/i1" } }] },
  ]
  look_alikes = [
    { before = { id = "i1", api_id = "a1" }, others = [{ same = { api_id = "a1", target = "integrations/i2" } }] },
  ]
}

rule "aws-api-gateway-authorizer-left-behind" {
  kind     = "hidden-impact"
  resource = "aws_api_gateway_authorizer"
  related {
    resource = "aws_api_gateway_method"
    link     = { rest_api_id = "rest_api_id" }
  }
  when = (
    action == "delete" && contains(["no-op", "update"], other.action) && other.before.authorizer_id == before.id
  )
  title   = "The authorizer may stay in AWS: `${other.address}` still uses it when Terraform deletes it"
  detail  = "The provider takes the refusal for success and drops the authorizer from the state."
  fix     = "Take it from the method first, and delete it in a second apply."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/14812"]

  examples = [
    {
      before = { id = "z1", rest_api_id = "a1" }
      others = [{ same = { rest_api_id = "a1", authorizer_id = "z1" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "z1", rest_api_id = "a1" }
      others = [{ same = { rest_api_id = "a1", authorizer_id = "z2" } }]
    },
  ]
}

rule "aws-api-gateway-inline-stage-recreated" {
  kind     = "hidden-impact"
  resource = "aws_api_gateway_deployment"
  related {
    resource = "aws_api_gateway_method_settings"
    link     = { rest_api_id = "rest_api_id", stage_name = "stage_name" }
  }
  when   = action == "replace" && !create_before_destroy && !empty(before.stage_name) && other.action == "no-op"
  title  = "The stage `${before.stage_name}` is deleted with this deployment, and comes back without `${other.address}`"
  detail = "The plan shows no change there. Only a second apply restores it."
  fix    = "Manage the stage with `aws_api_gateway_stage`, and set `create_before_destroy` here."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/14100",
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/apigateway/methodSettings.ts",
  ]

  examples = [
    {
      same    = { rest_api_id = "a1", stage_name = "v1" }
      before  = { triggers = { v = "1" } }
      after   = { triggers = { v = "2" } }
      replace = ["triggers"]
      others  = [{ same = { rest_api_id = "a1", stage_name = "v1" } }]
    },
  ]
  look_alikes = [
    {
      same    = { rest_api_id = "a1", stage_name = "v1" }
      before  = { triggers = { v = "1" } }
      after   = { triggers = { v = "2" } }
      replace = ["triggers"]
      others  = [{ same = { rest_api_id = "a1", stage_name = "v2" } }]
    },
  ]
}

rule "aws-api-gateway-body-drops-methods" {
  kind      = "ownership-conflict"
  resource  = "aws_api_gateway_rest_api"
  attribute = "body"
  related {
    resource = ["aws_api_gateway_method", "aws_api_gateway_resource"]
    link     = { rest_api_id = "id" }
  }
  when    = action == "update" && !empty(new) && after.put_rest_api_mode != "merge" && other.action == "no-op"
  title   = "The new `body` overwrites the whole API, and with it `${other.address}`"
  detail  = "The plan shows no change there."
  fix     = "Set `put_rest_api_mode = \"merge\"`, or define everything in `body`."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/apigateway/restApi.ts"]

  examples = [
    {
      same   = { id = "a1", put_rest_api_mode = "overwrite" }
      before = { body = "a: 1" }
      after  = { body = "a: 2" }
      others = [{ same = { rest_api_id = "a1" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "a1", put_rest_api_mode = "merge" }
      before = { body = "a: 1" }
      after  = { body = "a: 2" }
      others = [{ same = { rest_api_id = "a1" } }]
    },
  ]
}

rule "aws-api-gateway-body-drops-routes" {
  kind      = "ownership-conflict"
  resource  = "aws_apigatewayv2_api"
  attribute = "body"
  related {
    resource = ["aws_apigatewayv2_route", "aws_apigatewayv2_integration"]
    link     = { api_id = "id" }
  }
  when    = action == "update" && !empty(new) && other.action == "no-op"
  title   = "The new `body` overwrites the routes and integrations of the API, and with them `${other.address}`"
  detail  = "The plan shows no change there."
  fix     = "Define them all in `body`, or all as resources."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/apigatewayv2/api.ts"]

  examples = [
    {
      same   = { id = "a1" }
      before = { body = "a: 1" }
      after  = { body = "a: 2" }
      others = [{ same = { api_id = "a1" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "a1" }
      before = { body = "a: 1" }
      after  = { body = "a: 2" }
      others = [{ same = { api_id = "a2" } }]
    },
  ]
}

rule "aws-rest-part-on-http-api" {
  kind = "will-fail"
  resource = [
    "aws_api_gateway_authorizer",
    "aws_api_gateway_resource",
    "aws_api_gateway_deployment",
    "aws_api_gateway_stage",
  ]
  related {
    resource = "aws_apigatewayv2_api"
    link     = { id = "rest_api_id" }
  }
  when = (
    action == "create" && (known(after.rest_api_id) ? after.rest_api_id == other.after.id : referent("rest_api_id").address == other.address)
  )
  title   = "`rest_api_id` names `${other.address}`, which is no REST API, so API Gateway does not find it"
  fix     = "Use the `aws_apigatewayv2_*` resource."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/33986"]

  examples    = [{ after = { rest_api_id = "a" }, others = [{ same = { id = "a" } }] }]
  look_alikes = [{ after = { rest_api_id = "b" }, others = [{ same = { id = "a" } }] }]
}

fact "aws-api-gateway-method-verb" {
  resource  = "aws_api_gateway_method"
  attribute = ["http_method", "resource_id", "rest_api_id"]
  unique    = true
  why       = "A resource has one method for each verb."
  sources   = ["https://github.com/aws/aws-cli/issues/3992"]
}

fact "aws-api-gateway-cors-headers" {
  resource  = "aws_apigatewayv2_api"
  attribute = ["cors_configuration.allow_headers", "cors_configuration.expose_headers"]
  canonical = lower(value)
  why       = "Letter case means nothing in the name of a header, and API Gateway returns it in small letters."
  sources   = ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts"]

  examples = [
    {
      before = { cors_configuration = [{ allow_headers = ["content-type"] }] }
      after  = { cors_configuration = [{ allow_headers = ["Content-Type"] }] }
    },
  ]
}

rule "aws-api-gateway-stage-deploys-itself" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_apigatewayv2_stage"
  attribute = "deployment_id"
  when      = action == "update" && before.auto_deploy == true && after.auto_deploy == true && known(new) && !empty(new)
  title     = "API Gateway does not let `deployment_id` be set on a stage that has `auto_deploy`"
  fix       = "Remove `deployment_id`, or turn `auto_deploy` off."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/apigatewayv2/2018-11-29/service-2.json#UpdateStage"]

  examples    = [{ same = { auto_deploy = true }, before = { deployment_id = "a" }, after = { deployment_id = "b" } }]
  look_alikes = [{ same = { auto_deploy = false }, before = { deployment_id = "a" }, after = { deployment_id = "b" } }]
}

fact "aws-api-gateway-link-in-use" {
  resource = "aws_api_gateway_vpc_link"
  used_by {
    resource = "aws_api_gateway_integration"
    link     = { connection_id = "id" }
  }
  severity = "warning"
  why      = "API Gateway refuses to delete a VPC link that a deployed integration uses."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/12195",
    "https://github.com/hashicorp/terraform/issues/18392",
  ]
}
