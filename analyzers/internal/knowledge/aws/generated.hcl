# Generated from the source of hashicorp/terraform-provider-aws 2.13.0 to 6.58.0. Do not edit: see ../generate/README.md.

rule "aws-accessanalyzer-analyzer-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_accessanalyzer_analyzer"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.4.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.4.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.4.0/aws/resource_aws_accessanalyzer_analyzer.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "aws-acm-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_acm_certificate"
  attribute = "options.certificate_transparency_logging_preference"
  when      = !surely(vercmp(provider_version, "4.61.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.61.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.61.0/internal/service/acm/certificate.go"]

  examples    = [{ before = { options = [{ certificate_transparency_logging_preference = 1 }] }, after = { options = [{ certificate_transparency_logging_preference = 2 }] }, replace = ["options.certificate_transparency_logging_preference"] }]
  look_alikes = [{ before = { options = [{ certificate_transparency_logging_preference = 1 }] }, after = { options = [{ certificate_transparency_logging_preference = 2 }] } }]
}

fact "aws-acm-certificate-set-later" {
  resource  = "aws_acm_certificate"
  attribute = "subject_alternative_names"
  unordered = true
  why       = "The order has no meaning: provider 3.0.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.0.0/aws/resource_aws_acm_certificate.go"]
}

rule "aws-acmpca-certificate-authority-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_acmpca_certificate_authority"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.21.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.21.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.21.0/aws/resource_aws_acmpca_certificate_authority.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "aws-acmpca-certificate-authority-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_acmpca_certificate_authority"
  attribute = "usage_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.37.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.37.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/acmpca"]

  examples    = [{ before = { usage_mode = 1 }, after = { usage_mode = 2 } }]
  look_alikes = [{ before = { usage_mode = 1 } }]
}

rule "aws-alb-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_alb", "aws_alb_target_group", "aws_elb", "aws_emr_security_configuration", "aws_iam_group_policy", "aws_iam_role_policy", "aws_iam_user_policy", "aws_lb", "aws_lb_target_group", "aws_lightsail_key_pair", "aws_pinpoint_app", "aws_signer_signing_profile"]
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "5.23.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.23.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v5.23.0"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-alb-listener-rule-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_alb_listener_rule", "aws_lb_listener_rule"]
  attribute = "priority"
  when      = !surely(vercmp(provider_version, "4.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.16.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v4.16.0"]

  examples    = [{ before = { priority = 1 }, after = { priority = 2 }, replace = ["priority"] }]
  look_alikes = [{ before = { priority = 1 }, after = { priority = 2 } }]
}

rule "aws-alb-target-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["aws_alb_target_group", "aws_lb_target_group"]
  attribute = "protocol_version"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.52.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.52.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v4.52.0"]

  examples    = [{ before = { protocol_version = 1 }, after = { protocol_version = 2 } }]
  look_alikes = [{ before = { protocol_version = 1 } }]
}

rule "aws-amplify-app-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_amplify_app"
  attribute = "repository"
  when      = !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.8.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.8.0/internal/service/amplify/app.go"]

  examples    = [{ before = { repository = 1 }, after = { repository = 2 }, replace = ["repository"] }]
  look_alikes = [{ before = { repository = 1 }, after = { repository = 2 } }]
}

rule "aws-amplify-branch-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_amplify_branch"
  attribute = "enable_performance_mode"
  when      = !surely(vercmp(provider_version, "5.29.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.29.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.29.0/internal/service/amplify/branch.go"]

  examples    = [{ before = { enable_performance_mode = 1 }, after = { enable_performance_mode = 2 }, replace = ["enable_performance_mode"] }]
  look_alikes = [{ before = { enable_performance_mode = 1 }, after = { enable_performance_mode = 2 } }]
}

rule "aws-api-gateway-api-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_api_gateway_api_key"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "5.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.19.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.19.0/internal/service/apigateway/api_key.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "aws-api-gateway-base-path-mapping-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_api_gateway_base_path_mapping"
  attribute = ["api_id", "base_path", "stage_name"]
  when      = !surely(vercmp(provider_version, "3.26.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.26.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.26.0/aws/resource_aws_api_gateway_base_path_mapping.go"]

  examples    = [{ before = { api_id = 1 }, after = { api_id = 2 }, replace = ["api_id"] }]
  look_alikes = [{ before = { api_id = 1 }, after = { api_id = 2 } }]
}

rule "aws-api-gateway-base-path-mapping-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_api_gateway_base_path_mapping"
  attribute = "domain_name_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/apigateway"]

  examples    = [{ before = { domain_name_id = 1 }, after = { domain_name_id = 2 } }]
  look_alikes = [{ before = { domain_name_id = 1 } }]
}

rule "aws-api-gateway-domain-name-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_api_gateway_domain_name", "aws_apigatewayv2_domain_name"]
  attribute = "mutual_tls_authentication.truststore_uri"
  when      = !surely(vercmp(provider_version, "4.61.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.61.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v4.61.0"]

  examples    = [{ before = { mutual_tls_authentication = [{ truststore_uri = 1 }] }, after = { mutual_tls_authentication = [{ truststore_uri = 2 }] }, replace = ["mutual_tls_authentication.truststore_uri"] }]
  look_alikes = [{ before = { mutual_tls_authentication = [{ truststore_uri = 1 }] }, after = { mutual_tls_authentication = [{ truststore_uri = 2 }] } }]
}

rule "aws-api-gateway-domain-name-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_api_gateway_domain_name"
  attribute = "ownership_verification_certificate_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.3.0") >= 0 && vercmp(provider_version, "5.34.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.34.0/internal/service/apigateway/domain_name.go"]

  examples    = [{ provider_version = "4.3.0", before = { ownership_verification_certificate_arn = 1 }, after = { ownership_verification_certificate_arn = 2 } }]
  look_alikes = [{ before = { ownership_verification_certificate_arn = 1 }, after = { ownership_verification_certificate_arn = 2 } }]
}

fact "aws-api-gateway-rest-api-set-later" {
  resource  = "aws_api_gateway_rest_api"
  attribute = "endpoint_configuration.vpc_endpoint_ids"
  unordered = true
  why       = "The order has no meaning: provider 2.54.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.54.0/aws/resource_aws_api_gateway_rest_api.go"]
}

fact "aws-api-gateway-usage-plan-set-later" {
  resource  = "aws_api_gateway_usage_plan"
  attribute = "api_stages"
  unordered = true
  why       = "The order has no meaning: provider 3.13.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.13.0/aws/resource_aws_api_gateway_usage_plan.go"]
}

rule "aws-apigatewayv2-route-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_apigatewayv2_route"
  attribute = "route_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.59.0") >= 0 && vercmp(provider_version, "2.68.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.68.0/aws/resource_aws_apigatewayv2_route.go"]

  examples    = [{ provider_version = "2.59.0", before = { route_key = 1 }, after = { route_key = 2 } }]
  look_alikes = [{ before = { route_key = 1 }, after = { route_key = 2 } }]
}

rule "aws-appautoscaling-scheduled-action-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_appautoscaling_scheduled_action"
  attribute = ["end_time", "scalable_target_action", "schedule", "start_time"]
  when      = !surely(vercmp(provider_version, "3.34.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.34.0/aws/resource_aws_appautoscaling_scheduled_action.go"]

  examples    = [{ before = { end_time = 1 }, after = { end_time = 2 }, replace = ["end_time"] }]
  look_alikes = [{ before = { end_time = 1 }, after = { end_time = 2 } }]
}

rule "aws-appflow-connector-profile-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_appflow_connector_profile"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.52.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.52.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.52.0/internal/service/appflow/connector_profile.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-appflow-flow-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_appflow_flow"
  attribute = ["source_flow_config.source_connector_properties.s3.bucket_name", "source_flow_config.source_connector_properties.s3.bucket_prefix"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.31.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.31.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.31.0/internal/service/appflow/flow.go"]

  examples    = [{ before = { source_flow_config = [{ source_connector_properties = [{ s3 = [{ bucket_name = 1 }] }] }] }, after = { source_flow_config = [{ source_connector_properties = [{ s3 = [{ bucket_name = 2 }] }] }] } }]
  look_alikes = [{ before = { source_flow_config = [{ source_connector_properties = [{ s3 = [{ bucket_name = 1 }] }] }] } }]
}

rule "aws-appintegrations-data-integration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appintegrations_data_integration"
  attribute = "kms_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.0.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.0.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appintegrations"]

  examples    = [{ before = { kms_key = 1 }, after = { kms_key = 2 } }]
  look_alikes = [{ before = { kms_key = 1 } }]
}

rule "aws-applicationinsights-application-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_applicationinsights_application"
  attribute = "resource_group_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/applicationinsights"]

  examples    = [{ before = { resource_group_name = 1 }, after = { resource_group_name = 2 } }]
  look_alikes = [{ before = { resource_group_name = 1 } }]
}

rule "aws-apprunner-observability-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_apprunner_observability_configuration"
  attribute = "trace_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/apprunner"]

  examples    = [{ before = { trace_configuration = 1 }, after = { trace_configuration = 2 } }]
  look_alikes = [{ before = { trace_configuration = 1 } }]
}

rule "aws-apprunner-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_apprunner_service"
  attribute = "health_check_configuration"
  when      = !surely(vercmp(provider_version, "5.29.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.29.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.29.0/internal/service/apprunner/service.go"]

  examples    = [{ before = { health_check_configuration = 1 }, after = { health_check_configuration = 2 }, replace = ["health_check_configuration"] }]
  look_alikes = [{ before = { health_check_configuration = 1 }, after = { health_check_configuration = 2 } }]
}

rule "aws-apprunner-vpc-ingress-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_apprunner_vpc_ingress_connection"
  attribute = ["ingress_vpc_configuration", "name", "service_arn"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/apprunner"]

  examples    = [{ before = { ingress_vpc_configuration = 1 }, after = { ingress_vpc_configuration = 2 } }]
  look_alikes = [{ before = { ingress_vpc_configuration = 1 } }]
}

rule "aws-appstream-image-builder-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appstream_image_builder"
  attribute = ["domain_join_info.directory_name", "domain_join_info.organizational_unit_distinguished_name", "vpc_config.security_group_ids", "vpc_config.subnet_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.52.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.52.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appstream"]

  examples    = [{ before = { domain_join_info = [{ directory_name = 1 }] }, after = { domain_join_info = [{ directory_name = 2 }] } }]
  look_alikes = [{ before = { domain_join_info = [{ directory_name = 1 }] } }]
}

rule "aws-appstream-stack-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_appstream_stack"
  attribute = ["description", "display_name"]
  when      = !surely(vercmp(provider_version, "4.52.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.52.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.52.0/internal/service/appstream/stack.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "aws-appstream-stack-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appstream_stack"
  attribute = "embed_host_domains"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.65.0") >= 0 && vercmp(provider_version, "6.57.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.57.0/internal/service/appstream"]

  examples    = [{ provider_version = "4.65.0", before = { embed_host_domains = 1 }, after = { embed_host_domains = 2 } }]
  look_alikes = [{ before = { embed_host_domains = 1 }, after = { embed_host_domains = 2 } }]
}

rule "aws-appstream-stack-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appstream_stack"
  attribute = "storage_connectors"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appstream"]

  examples    = [{ before = { storage_connectors = 1 }, after = { storage_connectors = 2 } }]
  look_alikes = [{ before = { storage_connectors = 1 } }]
}

rule "aws-appsync-api-cache-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appsync_api_cache"
  attribute = "api_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appsync"]

  examples    = [{ before = { api_id = 1 }, after = { api_id = 2 } }]
  look_alikes = [{ before = { api_id = 1 } }]
}

rule "aws-appsync-api-cache-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_appsync_api_cache"
  attribute = ["at_rest_encryption_enabled", "transit_encryption_enabled"]
  when      = empty(new) && !surely(vercmp(provider_version, "6.6.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.6.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.6.0/internal/service/appsync"]

  examples    = [{ before = { at_rest_encryption_enabled = 1 }, after = { at_rest_encryption_enabled = null }, replace = ["at_rest_encryption_enabled"] }]
  look_alikes = [{ before = { at_rest_encryption_enabled = 1 }, after = { at_rest_encryption_enabled = 2 }, replace = ["at_rest_encryption_enabled"] }]
}

rule "aws-appsync-api-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appsync_api_key"
  attribute = "api_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appsync"]

  examples    = [{ before = { api_id = 1 }, after = { api_id = 2 } }]
  look_alikes = [{ before = { api_id = 1 } }]
}

rule "aws-appsync-datasource-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appsync_datasource"
  attribute = ["api_id", "event_bridge_config", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appsync"]

  examples    = [{ before = { api_id = 1 }, after = { api_id = 2 } }]
  look_alikes = [{ before = { api_id = 1 } }]
}

rule "aws-appsync-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_appsync_type"
  attribute = "format"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/appsync"]

  examples    = [{ before = { format = 1 }, after = { format = 2 } }]
  look_alikes = [{ before = { format = 1 } }]
}

rule "aws-athena-database-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_athena_database"
  attribute = "encryption_configuration"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.8.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.8.0/internal/service/athena/database.go"]

  examples    = [{ before = { encryption_configuration = 1 }, after = { encryption_configuration = 2 } }]
  look_alikes = [{ before = { encryption_configuration = 1 } }]
}

rule "aws-athena-workgroup-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_athena_workgroup"
  attribute = "configuration.identity_center_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.11.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.11.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/athena"]

  examples    = [{ before = { configuration = [{ identity_center_configuration = 1 }] }, after = { configuration = [{ identity_center_configuration = 2 }] } }]
  look_alikes = [{ before = { configuration = [{ identity_center_configuration = 1 }] } }]
}

rule "aws-autoscaling-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_autoscaling_group"
  attribute = "initial_lifecycle_hook"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.29.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.29.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.29.0/internal/service/autoscaling/group.go"]

  examples    = [{ before = { initial_lifecycle_hook = 1 }, after = { initial_lifecycle_hook = 2 } }]
  look_alikes = [{ before = { initial_lifecycle_hook = 1 } }]
}

rule "aws-autoscaling-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_autoscaling_group"
  attribute = "metrics_granularity"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0) && !changed("enabled_metrics")
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only together with a change to `enabled_metrics`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/autoscaling"]

  examples    = [{ before = { metrics_granularity = 1 }, after = { metrics_granularity = 2 } }]
  look_alikes = [{ before = { metrics_granularity = 1 } }]
}

rule "aws-autoscaling-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_autoscaling_group", "aws_launch_configuration"]
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.47.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.47.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v3.47.0"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-backup-selection-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_backup_selection"
  attribute = ["condition", "not_resources"]
  when      = empty(new) && !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.3.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.3.0/internal/service/backup/selection.go"]

  examples    = [{ before = { condition = 1 }, after = { condition = null }, replace = ["condition"] }]
  look_alikes = [{ before = { condition = 1 }, after = { condition = 2 }, replace = ["condition"] }]
}

rule "aws-batch-job-definition-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_batch_job_definition"
  attribute = ["container_properties", "node_properties", "parameters", "platform_capabilities", "propagate_tags", "retry_strategy.attempts", "retry_strategy.evaluate_on_exit.action", "retry_strategy.evaluate_on_exit.on_exit_code", "retry_strategy.evaluate_on_exit.on_reason", "retry_strategy.evaluate_on_exit.on_status_reason", "scheduling_priority", "timeout", "type"]
  when      = !surely(vercmp(provider_version, "5.45.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.45.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.45.0/internal/service/batch/job_definition.go"]

  examples    = [{ before = { container_properties = 1 }, after = { container_properties = 2 }, replace = ["container_properties"] }]
  look_alikes = [{ before = { container_properties = 1 }, after = { container_properties = 2 } }]
}

rule "aws-batch-job-definition-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_batch_job_definition"
  attribute = "eks_properties"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.34.0") >= 0 && vercmp(provider_version, "5.43.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.43.0/internal/service/batch/job_definition.go"]

  examples    = [{ provider_version = "5.34.0", before = { eks_properties = 1 }, after = { eks_properties = 2 } }]
  look_alikes = [{ before = { eks_properties = 1 }, after = { eks_properties = 2 } }]
}

rule "aws-batch-job-queue-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_batch_job_queue"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.38.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.38.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_batch_job_queue.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-bcmdataexports-export-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_bcmdataexports_export"
  attribute = "export.data_query.table_configurations"
  when      = empty(new) && !surely(vercmp(provider_version, "6.30.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.30.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.30.0/internal/service/bcmdataexports"]

  examples    = [{ before = { export = [{ data_query = [{ table_configurations = 1 }] }] }, after = { export = [{ data_query = [{ table_configurations = null }] }] }, replace = ["export.data_query.table_configurations"] }]
  look_alikes = [{ before = { export = [{ data_query = [{ table_configurations = 1 }] }] }, after = { export = [{ data_query = [{ table_configurations = 2 }] }] }, replace = ["export.data_query.table_configurations"] }]
}

fact "aws-billing-view-set-later" {
  resource  = "aws_billing_view"
  attribute = "data_filter_expression.dimensions.values"
  unordered = true
  why       = "The order has no meaning: provider 6.34.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.34.0/internal/service/billing"]
}

rule "aws-ce-anomaly-monitor-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_ce_anomaly_monitor"
  attribute = "monitor_dimension"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/ce"]

  examples    = [{ before = { monitor_dimension = 1 }, after = { monitor_dimension = 2 } }]
  look_alikes = [{ before = { monitor_dimension = 1 } }]
}

rule "aws-ce-anomaly-subscription-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_ce_anomaly_subscription"
  attribute = "account_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/ce"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "aws-chatbot-slack-channel-configuration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_chatbot_slack_channel_configuration"
  attribute = "configuration_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.19.0/internal/service/chatbot"]

  examples    = [{ before = { configuration_name = 1 }, after = { configuration_name = 2 } }]
  look_alikes = [{ before = { configuration_name = 1 } }]
}

rule "aws-chimesdkmediapipelines-media-insights-pipeline-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_chimesdkmediapipelines_media_insights_pipeline_configuration"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/chimesdkmediapipelines"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-chimesdkvoice-sip-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_chimesdkvoice_sip_rule"
  attribute = ["trigger_type", "trigger_value"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.6.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.6.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/chimesdkvoice"]

  examples    = [{ before = { trigger_type = 1 }, after = { trigger_type = 2 } }]
  look_alikes = [{ before = { trigger_type = 1 } }]
}

rule "aws-chimesdkvoice-voice-profile-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_chimesdkvoice_voice_profile_domain"
  attribute = "server_side_encryption_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.0.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.0.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/chimesdkvoice"]

  examples    = [{ before = { server_side_encryption_configuration = 1 }, after = { server_side_encryption_configuration = 2 } }]
  look_alikes = [{ before = { server_side_encryption_configuration = 1 } }]
}

rule "aws-cleanrooms-configured-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_cleanrooms_configured_table"
  attribute = "analysis_method"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.19.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.19.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/cleanrooms"]

  examples    = [{ before = { analysis_method = 1 }, after = { analysis_method = 2 } }]
  look_alikes = [{ before = { analysis_method = 1 } }]
}

rule "aws-cloudformation-stack-set-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_cloudformation_stack_set_instance"
  attribute = "deployment_targets"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/cloudformation"]

  examples    = [{ before = { deployment_targets = 1 }, after = { deployment_targets = 2 } }]
  look_alikes = [{ before = { deployment_targets = 1 } }]
}

fact "aws-cloudfront-multitenant-distribution-set-later" {
  resource  = "aws_cloudfront_multitenant_distribution"
  attribute = ["cache_behavior.function_association", "default_cache_behavior.function_association"]
  unordered = true
  why       = "The order has no meaning: provider 6.43.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.43.0/internal/service/cloudfront"]
}

fact "aws-cloudtrail-set-later" {
  resource  = "aws_cloudtrail"
  attribute = "insight_selector"
  unordered = true
  why       = "The order has no meaning: provider 6.1.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/cloudtrail"]
}

rule "aws-cloudwatch-contributor-insight-rule-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_cloudwatch_contributor_insight_rule"
  attribute = "rule_definition"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "6.1.0") >= 0 && vercmp(provider_version, "6.52.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.52.0/internal/service/cloudwatch"]

  examples    = [{ provider_version = "6.1.0", before = { rule_definition = 1 }, after = { rule_definition = 2 } }]
  look_alikes = [{ before = { rule_definition = 1 }, after = { rule_definition = 2 } }]
}

rule "aws-cloudwatch-contributor-insight-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_cloudwatch_contributor_insight_rule"
  attribute = "rule_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.57.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.57.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.57.0/internal/service/cloudwatch"]

  examples    = [{ before = { rule_name = 1 }, after = { rule_name = 2 } }]
  look_alikes = [{ before = { rule_name = 1 } }]
}

rule "aws-cloudwatch-contributor-managed-insight-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_cloudwatch_contributor_managed_insight_rule"
  attribute = ["resource_arn", "tags", "template_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.57.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.57.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.57.0/internal/service/cloudwatch"]

  examples    = [{ before = { resource_arn = 1 }, after = { resource_arn = 2 } }]
  look_alikes = [{ before = { resource_arn = 1 } }]
}

rule "aws-cloudwatch-dashboard-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_cloudwatch_dashboard"
  attribute = "dashboard_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.47.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.47.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.47.0/aws/resource_aws_cloudwatch_dashboard.go"]

  examples    = [{ before = { dashboard_name = 1 }, after = { dashboard_name = 2 } }]
  look_alikes = [{ before = { dashboard_name = 1 } }]
}

rule "aws-cloudwatch-event-rule-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_cloudwatch_event_rule", "aws_security_group"]
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.30.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.30.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v3.30.0"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-cloudwatch-log-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_cloudwatch_log_group", "aws_swf_domain"]
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "4.44.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.44.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v4.44.0"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-codebuild-webhook-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_codebuild_webhook"
  attribute = "scope_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codebuild"]

  examples    = [{ before = { scope_configuration = 1 }, after = { scope_configuration = 2 } }]
  look_alikes = [{ before = { scope_configuration = 1 } }]
}

rule "aws-codecatalyst-dev-environment-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_codecatalyst_dev_environment"
  attribute = ["ides", "inactivity_timeout_minutes", "persistent_storage", "repositories"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.15.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.15.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codecatalyst"]

  examples    = [{ before = { ides = 1 }, after = { ides = 2 } }]
  look_alikes = [{ before = { ides = 1 } }]
}

rule "aws-codecommit-repository-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_codecommit_repository"
  attribute = "repository_name"
  when      = !surely(vercmp(provider_version, "5.23.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.23.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.23.0/internal/service/codecommit/repository.go"]

  examples    = [{ before = { repository_name = 1 }, after = { repository_name = 2 }, replace = ["repository_name"] }]
  look_alikes = [{ before = { repository_name = 1 }, after = { repository_name = 2 } }]
}

rule "aws-codedeploy-app-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_codedeploy_app"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "3.38.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.38.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_codedeploy_app.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "aws-codedeploy-deployment-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_codedeploy_deployment_group"
  attribute = "deployment_group_name"
  when      = !surely(vercmp(provider_version, "3.38.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.38.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_codedeploy_deployment_group.go"]

  examples    = [{ before = { deployment_group_name = 1 }, after = { deployment_group_name = 2 }, replace = ["deployment_group_name"] }]
  look_alikes = [{ before = { deployment_group_name = 1 }, after = { deployment_group_name = 2 } }]
}

rule "aws-codegurureviewer-repository-association-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_codegurureviewer_repository_association"
  attribute = ["repository.bitbucket.connection_arn", "repository.bitbucket.name", "repository.bitbucket.owner", "repository.codecommit.name", "repository.github_enterprise_server.connection_arn", "repository.github_enterprise_server.name", "repository.github_enterprise_server.owner", "repository.s3_bucket.bucket_name", "repository.s3_bucket.name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.61.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.61.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codegurureviewer"]

  examples    = [{ before = { repository = [{ bitbucket = [{ connection_arn = 1 }] }] }, after = { repository = [{ bitbucket = [{ connection_arn = 2 }] }] } }]
  look_alikes = [{ before = { repository = [{ bitbucket = [{ connection_arn = 1 }] }] } }]
}

rule "aws-codepipeline-custom-action-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_codepipeline_custom_action_type"
  attribute = ["input_artifact_details.maximum_count", "input_artifact_details.minimum_count", "output_artifact_details.maximum_count", "output_artifact_details.minimum_count", "settings.entity_url_template", "settings.execution_url_template", "settings.revision_url_template", "settings.third_party_configuration_url"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.37.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.37.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codepipeline"]

  examples    = [{ before = { input_artifact_details = [{ maximum_count = 1 }] }, after = { input_artifact_details = [{ maximum_count = 2 }] } }]
  look_alikes = [{ before = { input_artifact_details = [{ maximum_count = 1 }] } }]
}

rule "aws-codepipeline-webhook-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_codepipeline_webhook"
  attribute = ["authentication_configuration.allowed_ip_range", "authentication_configuration.secret_token"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.47.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.47.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.47.0/aws/resource_aws_codepipeline_webhook.go"]

  examples    = [{ before = { authentication_configuration = [{ allowed_ip_range = 1 }] }, after = { authentication_configuration = [{ allowed_ip_range = 2 }] } }]
  look_alikes = [{ before = { authentication_configuration = [{ allowed_ip_range = 1 }] } }]
}

fact "aws-cognito-identity-pool-set-later" {
  resource  = "aws_cognito_identity_pool"
  attribute = "openid_connect_provider_arns"
  unordered = true
  why       = "The order has no meaning: provider 3.8.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.8.0/aws/resource_aws_cognito_identity_pool.go"]
}

rule "aws-cognito-identity-provider-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_cognito_identity_provider"
  attribute = ["provider_name", "provider_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.59.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.59.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.59.0/aws/resource_aws_cognito_identity_provider.go"]

  examples    = [{ before = { provider_name = 1 }, after = { provider_name = 2 } }]
  look_alikes = [{ before = { provider_name = 1 } }]
}

rule "aws-cognito-resource-server-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_cognito_resource_server", "aws_cognito_user_pool"]
  attribute = "name"
  when      = !surely(vercmp(provider_version, "6.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.6.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.6.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

fact "aws-cognito-user-pool-set-later" {
  resource  = "aws_cognito_user_pool"
  attribute = "username_attributes"
  unordered = true
  why       = "The order has no meaning: provider 3.47.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/aws/resource_aws_cognito_user_pool.go"]
}

fact "aws-cognito-user-pool-client-set-later" {
  resource  = "aws_cognito_user_pool_client"
  attribute = ["callback_urls", "logout_urls", "supported_identity_providers"]
  unordered = true
  why       = "The order has no meaning: provider 2.54.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.54.0/aws/resource_aws_cognito_user_pool_client.go"]
}

rule "aws-cognito-user-pool-client-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_cognito_user_pool_client"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.13.0") >= 0 && vercmp(provider_version, "2.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.17.0/aws/resource_aws_cognito_user_pool_client.go"]

  examples    = [{ provider_version = "2.13.0", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "aws-config-config-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_config_config_rule"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.39.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.39.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.39.0/internal/service/configservice/config_rule.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-config-configuration-recorder-status-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_config_configuration_recorder_status"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.43.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.43.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.43.0/internal/service/configservice"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-connect-contact-flow-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_connect_contact_flow"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.60.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.60.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/connect"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "aws-connect-contact-flow-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_connect_contact_flow"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.37.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.37.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.37.0/internal/service/connect/contact_flow.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "aws-connect-contact-flow-module-never-sent" {
  kind      = "hidden-impact"
  resource  = ["aws_connect_contact_flow_module", "aws_connect_queue", "aws_connect_quick_connect", "aws_connect_security_profile"]
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "aws-connect-hours-of-operation-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_connect_hours_of_operation"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.70.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.70.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/connect"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "aws-connect-queue-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_connect_queue"
  attribute = "quick_connect_ids"
  when      = !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.3.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.3.0/internal/service/connect/queue.go"]

  examples    = [{ before = { quick_connect_ids = 1 }, after = { quick_connect_ids = 2 }, replace = ["quick_connect_ids"] }]
  look_alikes = [{ before = { quick_connect_ids = 1 }, after = { quick_connect_ids = 2 } }]
}

rule "aws-connect-routing-profile-never-sent" {
  kind      = "hidden-impact"
  resource  = ["aws_connect_routing_profile", "aws_connect_user_hierarchy_structure"]
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.8.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.8.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "aws-connect-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_connect_user"
  attribute = ["directory_user_id", "password"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.24.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.24.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/connect"]

  examples    = [{ before = { directory_user_id = 1 }, after = { directory_user_id = 2 } }]
  look_alikes = [{ before = { directory_user_id = 1 } }]
}

rule "aws-connect-user-hierarchy-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_connect_user_hierarchy_group"
  attribute = "instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.16.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.16.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/connect"]

  examples    = [{ before = { instance_id = 1 }, after = { instance_id = 2 } }]
  look_alikes = [{ before = { instance_id = 1 } }]
}

rule "aws-cur-report-definition-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_cur_report_definition"
  attribute = ["additional_artifacts", "compression", "format", "refresh_closed_reports", "s3_bucket", "s3_prefix", "s3_region"]
  when      = !surely(vercmp(provider_version, "3.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.47.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/aws/resource_aws_cur_report_definition.go"]

  examples    = [{ before = { additional_artifacts = 1 }, after = { additional_artifacts = 2 }, replace = ["additional_artifacts"] }]
  look_alikes = [{ before = { additional_artifacts = 1 }, after = { additional_artifacts = 2 } }]
}

rule "aws-datasync-agent-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_agent"
  attribute = "private_link_endpoint"
  when      = empty(new) && !surely(vercmp(provider_version, "5.10.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.10.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.10.0/internal/service/datasync/agent.go"]

  examples    = [{ before = { private_link_endpoint = 1 }, after = { private_link_endpoint = null }, replace = ["private_link_endpoint"] }]
  look_alikes = [{ before = { private_link_endpoint = 1 }, after = { private_link_endpoint = 2 }, replace = ["private_link_endpoint"] }]
}

rule "aws-datasync-location-nfs-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_location_nfs"
  attribute = "subdirectory"
  when      = !surely(vercmp(provider_version, "3.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.47.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/aws/resource_aws_datasync_location_nfs.go"]

  examples    = [{ before = { subdirectory = 1 }, after = { subdirectory = 2 }, replace = ["subdirectory"] }]
  look_alikes = [{ before = { subdirectory = 1 }, after = { subdirectory = 2 } }]
}

rule "aws-datasync-location-smb-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_location_smb"
  attribute = ["agent_arns", "domain", "mount_options", "password", "subdirectory", "user"]
  when      = !surely(vercmp(provider_version, "3.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.47.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/aws/resource_aws_datasync_location_smb.go"]

  examples    = [{ before = { agent_arns = 1 }, after = { agent_arns = 2 }, replace = ["agent_arns"] }]
  look_alikes = [{ before = { agent_arns = 1 }, after = { agent_arns = 2 } }]
}

rule "aws-datasync-task-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_task"
  attribute = "cloudwatch_log_group_arn"
  when      = !surely(vercmp(provider_version, "3.42.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.42.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.42.0/aws/resource_aws_datasync_task.go"]

  examples    = [{ before = { cloudwatch_log_group_arn = 1 }, after = { cloudwatch_log_group_arn = 2 }, replace = ["cloudwatch_log_group_arn"] }]
  look_alikes = [{ before = { cloudwatch_log_group_arn = 1 }, after = { cloudwatch_log_group_arn = 2 } }]
}

rule "aws-datazone-environment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_datazone_environment"
  attribute = "user_parameters"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.19.0/internal/service/datazone"]

  examples    = [{ before = { user_parameters = 1 }, after = { user_parameters = 2 } }]
  look_alikes = [{ before = { user_parameters = 1 } }]
}

rule "aws-db-event-subscription-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_db_event_subscription"
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.63.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.63.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.63.0/aws/resource_aws_db_event_subscription.go"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

fact "aws-db-instance-set-later" {
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "enabled_cloudwatch_logs_exports"
  unordered = true
  why       = "The order has no meaning: provider 3.13.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v3.13.0"]
}

rule "aws-db-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster", "aws_rds_global_cluster"]
  attribute = "engine_lifecycle_support"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0"]

  examples    = [{ before = { engine_lifecycle_support = 1 }, after = { engine_lifecycle_support = 2 } }]
  look_alikes = [{ before = { engine_lifecycle_support = 1 } }]
}

rule "aws-db-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_db_instance"
  attribute = "identifier"
  when      = !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.0.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.0.0/internal/service/rds/instance.go"]

  examples    = [{ before = { identifier = 1 }, after = { identifier = 2 }, replace = ["identifier"] }]
  look_alikes = [{ before = { identifier = 1 }, after = { identifier = 2 } }]
}

rule "aws-db-instance-identifier-prefix-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_db_instance"
  attribute = "identifier_prefix"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.0.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.0.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/rds"]

  examples    = [{ before = { identifier_prefix = 1 }, after = { identifier_prefix = 2 } }]
  look_alikes = [{ before = { identifier_prefix = 1 } }]
}

rule "aws-default-vpc-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_default_vpc"
  attribute = "ipv6_netmask_length"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.3.0") < 0 || vercmp(provider_version, "6.58") > 0) && !changed("ipv6_cidr_block") && !changed("ipv6_ipam_pool_id")
  title     = "The change to `${attribute}` does not take effect: providers 4.3.0 to 6.58.0 send it only together with a change to `ipv6_cidr_block` or `ipv6_ipam_pool_id`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { ipv6_netmask_length = 1 }, after = { ipv6_netmask_length = 2 } }]
  look_alikes = [{ before = { ipv6_netmask_length = 1 } }]
}

rule "aws-default-vpc-dhcp-options-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_default_vpc_dhcp_options"
  attribute = "owner_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { owner_id = 1 }, after = { owner_id = 2 } }]
  look_alikes = [{ before = { owner_id = 1 } }]
}

rule "aws-devicefarm-device-pool-never-sent" {
  kind      = "hidden-impact"
  resource  = ["aws_devicefarm_device_pool", "aws_devicefarm_network_profile"]
  attribute = "project_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0"]

  examples    = [{ before = { project_arn = 1 }, after = { project_arn = 2 } }]
  look_alikes = [{ before = { project_arn = 1 } }]
}

rule "aws-devicefarm-test-grid-project-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_devicefarm_test_grid_project"
  attribute = "vpc_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/devicefarm"]

  examples    = [{ before = { vpc_config = 1 }, after = { vpc_config = 2 } }]
  look_alikes = [{ before = { vpc_config = 1 } }]
}

fact "aws-devopsguru-notification-channel-set-later" {
  resource  = "aws_devopsguru_notification_channel"
  attribute = ["filters.message_types", "filters.severities"]
  unordered = true
  why       = "The order has no meaning: provider 5.45.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.45.0/internal/service/devopsguru/notification_channel.go"]
}

rule "aws-dms-endpoint-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_dms_endpoint"
  attribute = "kinesis_settings.message_format"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.67.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.67.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.67.0/internal/service/dms/endpoint.go"]

  examples    = [{ before = { kinesis_settings = [{ message_format = 1 }] }, after = { kinesis_settings = [{ message_format = 2 }] } }]
  look_alikes = [{ before = { kinesis_settings = [{ message_format = 1 }] } }]
}

rule "aws-dms-endpoint-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_dms_endpoint"
  attribute = "postgres_settings"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.31.0") >= 0 && vercmp(provider_version, "6.14.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.14.0/internal/service/dms"]

  examples    = [{ provider_version = "5.31.0", before = { postgres_settings = 1 }, after = { postgres_settings = 2 } }]
  look_alikes = [{ before = { postgres_settings = 1 }, after = { postgres_settings = 2 } }]
}

rule "aws-dms-replication-task-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_dms_replication_task"
  attribute = "replication_instance_arn"
  when      = !surely(vercmp(provider_version, "5.34.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.34.0/internal/service/dms/replication_task.go"]

  examples    = [{ before = { replication_instance_arn = 1 }, after = { replication_instance_arn = 2 }, replace = ["replication_instance_arn"] }]
  look_alikes = [{ before = { replication_instance_arn = 1 }, after = { replication_instance_arn = 2 } }]
}

rule "aws-docdb-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["aws_docdb_cluster", "aws_neptune_cluster"]
  attribute = "snapshot_identifier"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v5.0.0"]

  examples    = [{ before = { snapshot_identifier = 1 }, after = { snapshot_identifier = 2 } }]
  look_alikes = [{ before = { snapshot_identifier = 1 } }]
}

rule "aws-dx-connection-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_dx_connection", "aws_dx_lag"]
  attribute = "provider_name"
  when      = empty(new) && !surely(vercmp(provider_version, "3.63.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.63.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v3.63.0"]

  examples    = [{ before = { provider_name = 1 }, after = { provider_name = null }, replace = ["provider_name"] }]
  look_alikes = [{ before = { provider_name = 1 }, after = { provider_name = 2 }, replace = ["provider_name"] }]
}

rule "aws-dx-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_dx_gateway"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "4.65.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.65.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.65.0/internal/service/directconnect/gateway.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "aws-dynamodb-contributor-insights-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_contributor_insights"
  attribute = "mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.11.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.11.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/provider/sdkv2"]

  examples    = [{ before = { mode = 1 }, after = { mode = 2 } }]
  look_alikes = [{ before = { mode = 1 } }]
}

rule "aws-dynamodb-table-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_dynamodb_table"
  attribute = "server_side_encryption"
  when      = !surely(vercmp(provider_version, "2.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.47.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.47.0/aws/resource_aws_dynamodb_table.go"]

  examples    = [{ before = { server_side_encryption = 1 }, after = { server_side_encryption = 2 }, replace = ["server_side_encryption"] }]
  look_alikes = [{ before = { server_side_encryption = 1 }, after = { server_side_encryption = 2 } }]
}

rule "aws-dynamodb-table-replica-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table_replica"
  attribute = "kms_key_arn"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.52.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.52.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.52.0/internal/service/dynamodb/table_replica.go"]

  examples    = [{ before = { kms_key_arn = 1 }, after = { kms_key_arn = 2 } }]
  look_alikes = [{ before = { kms_key_arn = 1 } }]
}

rule "aws-ec2-capacity-reservation-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ec2_capacity_reservation"
  attribute = "outpost_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.47.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.47.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { outpost_arn = 1 }, after = { outpost_arn = 2 } }]
  look_alikes = [{ before = { outpost_arn = 1 } }]
}

rule "aws-ec2-capacity-reservation-placement-group-arn-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ec2_capacity_reservation"
  attribute = "placement_group_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.37.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.37.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { placement_group_arn = 1 }, after = { placement_group_arn = 2 } }]
  look_alikes = [{ before = { placement_group_arn = 1 } }]
}

fact "aws-ec2-client-vpn-endpoint-set-later" {
  resource  = "aws_ec2_client_vpn_endpoint"
  attribute = "authentication_options"
  unordered = true
  why       = "The order has no meaning: provider 4.56.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.56.0/internal/service/ec2/vpnclient_endpoint.go"]
}

rule "aws-ec2-fleet-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_fleet"
  attribute = "launch_template_config"
  when      = !surely(vercmp(provider_version, "3.67.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.67.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.67.0/internal/service/ec2/fleet.go"]

  examples    = [{ before = { launch_template_config = 1 }, after = { launch_template_config = 2 }, replace = ["launch_template_config"] }]
  look_alikes = [{ before = { launch_template_config = 1 }, after = { launch_template_config = 2 } }]
}

rule "aws-ec2-fleet-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ec2_fleet"
  attribute = "on_demand_options.capacity_reservation_options"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { on_demand_options = [{ capacity_reservation_options = 1 }] }, after = { on_demand_options = [{ capacity_reservation_options = 2 }] } }]
  look_alikes = [{ before = { on_demand_options = [{ capacity_reservation_options = 1 }] } }]
}

rule "aws-ec2-fleet-on-demand-options-max-total-price-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ec2_fleet"
  attribute = ["on_demand_options.max_total_price", "on_demand_options.min_target_capacity", "on_demand_options.single_availability_zone", "on_demand_options.single_instance_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.61.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.61.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { on_demand_options = [{ max_total_price = 1 }] }, after = { on_demand_options = [{ max_total_price = 2 }] } }]
  look_alikes = [{ before = { on_demand_options = [{ max_total_price = 1 }] } }]
}

rule "aws-ec2-host-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_host"
  attribute = "asset_id"
  when      = empty(new) && !surely(vercmp(provider_version, "5.15.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.15.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.15.0/internal/service/ec2/ec2_host.go"]

  examples    = [{ before = { asset_id = 1 }, after = { asset_id = null }, replace = ["asset_id"] }]
  look_alikes = [{ before = { asset_id = 1 }, after = { asset_id = 2 }, replace = ["asset_id"] }]
}

rule "aws-ec2-managed-prefix-list-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_managed_prefix_list"
  attribute = "max_entries"
  when      = !surely(vercmp(provider_version, "3.60.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.60.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.60.0/aws/resource_aws_ec2_managed_prefix_list.go"]

  examples    = [{ before = { max_entries = 1 }, after = { max_entries = 2 }, replace = ["max_entries"] }]
  look_alikes = [{ before = { max_entries = 1 }, after = { max_entries = 2 } }]
}

rule "aws-ec2-network-insights-path-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ec2_network_insights_path"
  attribute = ["filter_at_destination.destination_address", "filter_at_destination.destination_port_range", "filter_at_destination.source_address", "filter_at_destination.source_port_range", "filter_at_source.destination_address", "filter_at_source.destination_port_range", "filter_at_source.source_address", "filter_at_source.source_port_range"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { filter_at_destination = [{ destination_address = 1 }] }, after = { filter_at_destination = [{ destination_address = 2 }] } }]
  look_alikes = [{ before = { filter_at_destination = [{ destination_address = 1 }] } }]
}

rule "aws-ec2-transit-gateway-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_transit_gateway"
  attribute = ["amazon_side_asn", "auto_accept_shared_attachments", "description", "dns_support", "vpn_ecmp_support"]
  when      = !surely(vercmp(provider_version, "4.37.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.37.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.37.0/internal/service/ec2/transitgateway_.go"]

  examples    = [{ before = { amazon_side_asn = 1 }, after = { amazon_side_asn = 2 }, replace = ["amazon_side_asn"] }]
  look_alikes = [{ before = { amazon_side_asn = 1 }, after = { amazon_side_asn = 2 } }]
}

rule "aws-ecs-capacity-provider-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ecs_capacity_provider"
  attribute = ["auto_scaling_group_provider.managed_scaling", "auto_scaling_group_provider.managed_termination_protection"]
  when      = !surely(vercmp(provider_version, "3.47.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.47.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/aws/resource_aws_ecs_capacity_provider.go"]

  examples    = [{ before = { auto_scaling_group_provider = [{ managed_scaling = 1 }] }, after = { auto_scaling_group_provider = [{ managed_scaling = 2 }] }, replace = ["auto_scaling_group_provider.managed_scaling"] }]
  look_alikes = [{ before = { auto_scaling_group_provider = [{ managed_scaling = 1 }] }, after = { auto_scaling_group_provider = [{ managed_scaling = 2 }] } }]
}

rule "aws-ecs-service-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ecs_service"
  attribute = ["deployment_controller.type", "enable_ecs_managed_tags", "load_balancer", "ordered_placement_strategy", "placement_constraints", "propagate_tags", "service_registries"]
  when      = !surely(vercmp(provider_version, "6.6.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.6.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.6.0/internal/service/ecs"]

  examples    = [{ before = { deployment_controller = [{ type = 1 }] }, after = { deployment_controller = [{ type = 2 }] }, replace = ["deployment_controller.type"] }]
  look_alikes = [{ before = { deployment_controller = [{ type = 1 }] }, after = { deployment_controller = [{ type = 2 }] } }]
}

rule "aws-eip-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_eip"
  attribute = "customer_owned_ipv4_pool"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.64.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.64.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { customer_owned_ipv4_pool = 1 }, after = { customer_owned_ipv4_pool = 2 } }]
  look_alikes = [{ before = { customer_owned_ipv4_pool = 1 } }]
}

rule "aws-eks-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_eks_cluster"
  attribute = "outpost_config.outpost_arns"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.33.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.33.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/eks"]

  examples    = [{ before = { outpost_config = [{ outpost_arns = 1 }] }, after = { outpost_config = [{ outpost_arns = 2 }] } }]
  look_alikes = [{ before = { outpost_config = [{ outpost_arns = 1 }] } }]
}

rule "aws-eks-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_eks_cluster"
  attribute = ["remote_network_config.remote_node_networks.cidrs", "remote_network_config.remote_pod_networks.cidrs"]
  when      = !surely(vercmp(provider_version, "6.11.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.11.0/internal/service/eks"]

  examples    = [{ before = { remote_network_config = [{ remote_node_networks = [{ cidrs = 1 }] }] }, after = { remote_network_config = [{ remote_node_networks = [{ cidrs = 2 }] }] }, replace = ["remote_network_config.remote_node_networks.cidrs"] }]
  look_alikes = [{ before = { remote_network_config = [{ remote_node_networks = [{ cidrs = 1 }] }] }, after = { remote_network_config = [{ remote_node_networks = [{ cidrs = 2 }] }] } }]
}

rule "aws-elastic-beanstalk-environment-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_elastic_beanstalk_environment"
  attribute = "application"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.56.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.56.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/elasticbeanstalk"]

  examples    = [{ before = { application = 1 }, after = { application = 2 } }]
  look_alikes = [{ before = { application = 1 } }]
}

rule "aws-elasticache-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_elasticache_cluster"
  attribute = "port"
  when      = empty(new) && !surely(vercmp(provider_version, "2.51.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.51.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.51.0/aws/resource_aws_elasticache_cluster.go"]

  examples    = [{ before = { port = 1 }, after = { port = null }, replace = ["port"] }]
  look_alikes = [{ before = { port = 1 }, after = { port = 2 }, replace = ["port"] }]
}

rule "aws-elasticache-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_elasticache_user", "aws_elasticache_user_group"]
  attribute = "engine"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0"]

  examples    = [{ before = { engine = 1 }, after = { engine = 2 }, replace = ["engine"] }]
  look_alikes = [{ before = { engine = 1 }, after = { engine = 2 } }]
}

rule "aws-elasticache-user-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_elasticache_user"
  attribute = "user_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.61.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.61.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.61.0/internal/service/elasticache/user.go"]

  examples    = [{ before = { user_id = 1 }, after = { user_id = 2 } }]
  look_alikes = [{ before = { user_id = 1 } }]
}

rule "aws-elasticache-user-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_elasticache_user_group"
  attribute = "user_group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.65.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.65.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.65.0/internal/service/elasticache/user_group.go"]

  examples    = [{ before = { user_group_id = 1 }, after = { user_group_id = 2 } }]
  look_alikes = [{ before = { user_group_id = 1 } }]
}

rule "aws-elasticsearch-domain-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_elasticsearch_domain_policy"
  attribute = "domain_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/elasticsearch"]

  examples    = [{ before = { domain_name = 1 }, after = { domain_name = 2 } }]
  look_alikes = [{ before = { domain_name = 1 } }]
}

rule "aws-elastictranscoder-pipeline-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_elastictranscoder_pipeline"
  attribute = ["content_config_permissions", "thumbnail_config_permissions"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0) && !changed("content_config") && !changed("thumbnail_config")
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only together with a change to `content_config` or `thumbnail_config`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/elastictranscoder"]

  examples    = [{ before = { content_config_permissions = 1 }, after = { content_config_permissions = 2 } }]
  look_alikes = [{ before = { content_config_permissions = 1 } }]
}

rule "aws-elastictranscoder-pipeline-output-bucket-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_elastictranscoder_pipeline"
  attribute = "output_bucket"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/elastictranscoder"]

  examples    = [{ before = { output_bucket = 1 }, after = { output_bucket = 2 } }]
  look_alikes = [{ before = { output_bucket = 1 } }]
}

rule "aws-elastictranscoder-preset-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_elastictranscoder_preset"
  attribute = ["audio.bit_rate", "audio_codec_options", "video.bit_rate"]
  when      = empty(new) && !surely(vercmp(provider_version, "4.3.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.3.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.3.0/internal/service/elastictranscoder/preset.go"]

  examples    = [{ before = { audio = [{ bit_rate = 1 }] }, after = { audio = [{ bit_rate = null }] }, replace = ["audio.bit_rate"] }]
  look_alikes = [{ before = { audio = [{ bit_rate = 1 }] }, after = { audio = [{ bit_rate = 2 }] }, replace = ["audio.bit_rate"] }]
}

rule "aws-emr-block-public-access-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_emr_block_public_access_configuration"
  attribute = ["permitted_public_security_group_rule_range.max_range", "permitted_public_security_group_rule_range.min_range"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/provider/sdkv2"]

  examples    = [{ before = { permitted_public_security_group_rule_range = [{ max_range = 1 }] }, after = { permitted_public_security_group_rule_range = [{ max_range = 2 }] } }]
  look_alikes = [{ before = { permitted_public_security_group_rule_range = [{ max_range = 1 }] } }]
}

rule "aws-emr-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_emr_cluster"
  attribute = "bootstrap_action.name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.0.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.0.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/emr"]

  examples    = [{ before = { bootstrap_action = [{ name = 1 }] }, after = { bootstrap_action = [{ name = 2 }] } }]
  look_alikes = [{ before = { bootstrap_action = [{ name = 1 }] } }]
}

rule "aws-emr-cluster-bootstrap-action-path-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_emr_cluster"
  attribute = "bootstrap_action.path"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.59.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.59.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/emr"]

  examples    = [{ before = { bootstrap_action = [{ path = 1 }] }, after = { bootstrap_action = [{ path = 2 }] } }]
  look_alikes = [{ before = { bootstrap_action = [{ path = 1 }] } }]
}

rule "aws-emr-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_emr_cluster"
  attribute = ["ec2_attributes.emr_managed_master_security_group", "ec2_attributes.emr_managed_slave_security_group", "ec2_attributes.service_access_security_group", "ec2_attributes.subnet_id"]
  when      = empty(new) && !surely(vercmp(provider_version, "3.38.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.38.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_emr_cluster.go"]

  examples    = [{ before = { ec2_attributes = [{ emr_managed_master_security_group = 1 }] }, after = { ec2_attributes = [{ emr_managed_master_security_group = null }] }, replace = ["ec2_attributes.emr_managed_master_security_group"] }]
  look_alikes = [{ before = { ec2_attributes = [{ emr_managed_master_security_group = 1 }] }, after = { ec2_attributes = [{ emr_managed_master_security_group = 2 }] }, replace = ["ec2_attributes.emr_managed_master_security_group"] }]
}

rule "aws-emrcontainers-job-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_emrcontainers_job_template"
  attribute = ["job_template_data.configuration_overrides.application_configuration.configurations.properties", "job_template_data.configuration_overrides.application_configuration.properties"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/provider/sdkv2"]

  examples    = [{ before = { job_template_data = [{ configuration_overrides = [{ application_configuration = [{ configurations = [{ properties = 1 }] }] }] }] }, after = { job_template_data = [{ configuration_overrides = [{ application_configuration = [{ configurations = [{ properties = 2 }] }] }] }] } }]
  look_alikes = [{ before = { job_template_data = [{ configuration_overrides = [{ application_configuration = [{ configurations = [{ properties = 1 }] }] }] }] } }]
}

rule "aws-emrcontainers-job-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_emrcontainers_job_template"
  attribute = "job_template_data.configuration_overrides.monitoring_configuration.persistent_app_ui"
  when      = empty(new) && !surely(vercmp(provider_version, "6.23.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.23.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.23.0/internal/service/emrcontainers"]

  examples    = [{ before = { job_template_data = [{ configuration_overrides = [{ monitoring_configuration = [{ persistent_app_ui = 1 }] }] }] }, after = { job_template_data = [{ configuration_overrides = [{ monitoring_configuration = [{ persistent_app_ui = null }] }] }] }, replace = ["job_template_data.configuration_overrides.monitoring_configuration.persistent_app_ui"] }]
  look_alikes = [{ before = { job_template_data = [{ configuration_overrides = [{ monitoring_configuration = [{ persistent_app_ui = 1 }] }] }] }, after = { job_template_data = [{ configuration_overrides = [{ monitoring_configuration = [{ persistent_app_ui = 2 }] }] }] }, replace = ["job_template_data.configuration_overrides.monitoring_configuration.persistent_app_ui"] }]
}

rule "aws-emrserverless-application-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_emrserverless_application"
  attribute = "release_label"
  when      = !surely(vercmp(provider_version, "5.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.6.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.6.0/internal/service/emrserverless/application.go"]

  examples    = [{ before = { release_label = 1 }, after = { release_label = 2 }, replace = ["release_label"] }]
  look_alikes = [{ before = { release_label = 1 }, after = { release_label = 2 } }]
}

rule "aws-finspace-kx-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_finspace_kx_cluster"
  attribute = ["code", "command_line_arguments", "database.cache_configurations.db_paths", "database.changeset_id", "initialization_script"]
  when      = !surely(vercmp(provider_version, "5.29.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.29.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.29.0/internal/service/finspace/kx_cluster.go"]

  examples    = [{ before = { code = 1 }, after = { code = 2 }, replace = ["code"] }]
  look_alikes = [{ before = { code = 1 }, after = { code = 2 } }]
}

rule "aws-finspace-kx-dataview-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_finspace_kx_dataview"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.31.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.31.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/finspace"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "aws-finspace-kx-environment-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_finspace_kx_environment"
  attribute = "kms_key_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.6.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.6.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/finspace"]

  examples    = [{ before = { kms_key_id = 1 }, after = { kms_key_id = 2 } }]
  look_alikes = [{ before = { kms_key_id = 1 } }]
}

rule "aws-fis-experiment-template-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fis_experiment_template"
  attribute = "experiment_options.account_targeting"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fis"]

  examples    = [{ before = { experiment_options = [{ account_targeting = 1 }] }, after = { experiment_options = [{ account_targeting = 2 }] } }]
  look_alikes = [{ before = { experiment_options = [{ account_targeting = 1 }] } }]
}

rule "aws-flow-log-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_flow_log"
  attribute = ["destination_options.file_format", "destination_options.hive_compatible_partitions", "destination_options.per_hour_partition"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.67.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.67.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.67.0/internal/service/ec2/flow_log.go"]

  examples    = [{ before = { destination_options = [{ file_format = 1 }] }, after = { destination_options = [{ file_format = 2 }] } }]
  look_alikes = [{ before = { destination_options = [{ file_format = 1 }] } }]
}

rule "aws-fsx-data-repository-association-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_data_repository_association"
  attribute = "batch_import_meta_data_on_create"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fsx"]

  examples    = [{ before = { batch_import_meta_data_on_create = 1 }, after = { batch_import_meta_data_on_create = 2 } }]
  look_alikes = [{ before = { batch_import_meta_data_on_create = 1 } }]
}

rule "aws-fsx-lustre-file-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_lustre_file_system"
  attribute = "per_unit_storage_throughput"
  when      = !surely(vercmp(provider_version, "5.34.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.34.0/internal/service/fsx/lustre_file_system.go"]

  examples    = [{ before = { per_unit_storage_throughput = 1 }, after = { per_unit_storage_throughput = 2 }, replace = ["per_unit_storage_throughput"] }]
  look_alikes = [{ before = { per_unit_storage_throughput = 1 }, after = { per_unit_storage_throughput = 2 } }]
}

rule "aws-fsx-ontap-file-system-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_ontap_file_system"
  attribute = "disk_iops_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.60.0") >= 0 && vercmp(provider_version, "4.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.8.0/internal/service/fsx/ontap_file_system.go"]

  examples    = [{ provider_version = "3.60.0", before = { disk_iops_configuration = 1 }, after = { disk_iops_configuration = 2 } }]
  look_alikes = [{ before = { disk_iops_configuration = 1 }, after = { disk_iops_configuration = 2 } }]
}

rule "aws-fsx-ontap-file-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_ontap_file_system"
  attribute = ["route_table_ids", "storage_capacity", "throughput_capacity"]
  when      = !surely(vercmp(provider_version, "5.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.0.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.0.0/internal/service/fsx/ontap_file_system.go"]

  examples    = [{ before = { route_table_ids = 1 }, after = { route_table_ids = 2 }, replace = ["route_table_ids"] }]
  look_alikes = [{ before = { route_table_ids = 1 }, after = { route_table_ids = 2 } }]
}

rule "aws-fsx-ontap-file-system-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_ontap_file_system"
  attribute = "throughput_capacity_per_ha_pair"
  when      = empty(new) && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.1.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/fsx"]

  examples    = [{ before = { throughput_capacity_per_ha_pair = 1 }, after = { throughput_capacity_per_ha_pair = null }, replace = ["throughput_capacity_per_ha_pair"] }]
  look_alikes = [{ before = { throughput_capacity_per_ha_pair = 1 }, after = { throughput_capacity_per_ha_pair = 2 }, replace = ["throughput_capacity_per_ha_pair"] }]
}

rule "aws-fsx-ontap-storage-virtual-machine-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_ontap_storage_virtual_machine"
  attribute = "active_directory_configuration.netbios_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.67.0") >= 0 && vercmp(provider_version, "5.15.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.15.0/internal/service/fsx/ontap_storage_virtual_machine.go"]

  examples    = [{ provider_version = "3.67.0", before = { active_directory_configuration = [{ netbios_name = 1 }] }, after = { active_directory_configuration = [{ netbios_name = 2 }] } }]
  look_alikes = [{ before = { active_directory_configuration = [{ netbios_name = 1 }] }, after = { active_directory_configuration = [{ netbios_name = 2 }] } }]
}

rule "aws-fsx-ontap-storage-virtual-machine-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_ontap_storage_virtual_machine"
  attribute = ["active_directory_configuration.self_managed_active_directory_configuration.domain_name", "active_directory_configuration.self_managed_active_directory_configuration.file_system_administrators_group", "active_directory_configuration.self_managed_active_directory_configuration.organizational_unit_distinguished_name"]
  when      = !surely(vercmp(provider_version, "5.19.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.19.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.19.0/internal/service/fsx/ontap_storage_virtual_machine.go"]

  examples    = [{ before = { active_directory_configuration = [{ self_managed_active_directory_configuration = [{ domain_name = 1 }] }] }, after = { active_directory_configuration = [{ self_managed_active_directory_configuration = [{ domain_name = 2 }] }] }, replace = ["active_directory_configuration.self_managed_active_directory_configuration.domain_name"] }]
  look_alikes = [{ before = { active_directory_configuration = [{ self_managed_active_directory_configuration = [{ domain_name = 1 }] }] }, after = { active_directory_configuration = [{ self_managed_active_directory_configuration = [{ domain_name = 2 }] }] } }]
}

rule "aws-fsx-ontap-storage-virtual-machine-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_ontap_storage_virtual_machine"
  attribute = "file_system_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.19.0/internal/service/fsx/ontap_storage_virtual_machine.go"]

  examples    = [{ before = { file_system_id = 1 }, after = { file_system_id = 2 } }]
  look_alikes = [{ before = { file_system_id = 1 } }]
}

rule "aws-fsx-ontap-volume-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_ontap_volume"
  attribute = ["storage_virtual_machine_id", "volume_type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.6.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.6.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.6.0/internal/service/fsx/ontap_volume.go"]

  examples    = [{ before = { storage_virtual_machine_id = 1 }, after = { storage_virtual_machine_id = 2 } }]
  look_alikes = [{ before = { storage_virtual_machine_id = 1 } }]
}

rule "aws-fsx-openzfs-file-system-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_openzfs_file_system"
  attribute = "disk_iops_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.74.0") >= 0 && vercmp(provider_version, "4.21.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.21.0/internal/service/fsx/openzfs_file_system.go"]

  examples    = [{ provider_version = "3.74.0", before = { disk_iops_configuration = 1 }, after = { disk_iops_configuration = 2 } }]
  look_alikes = [{ before = { disk_iops_configuration = 1 }, after = { disk_iops_configuration = 2 } }]
}

rule "aws-fsx-openzfs-file-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_openzfs_file_system"
  attribute = "storage_capacity"
  when      = !surely(vercmp(provider_version, "4.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.24.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.24.0/internal/service/fsx/openzfs_file_system.go"]

  examples    = [{ before = { storage_capacity = 1 }, after = { storage_capacity = 2 }, replace = ["storage_capacity"] }]
  look_alikes = [{ before = { storage_capacity = 1 }, after = { storage_capacity = 2 } }]
}

rule "aws-fsx-openzfs-volume-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_openzfs_volume"
  attribute = ["origin_snapshot", "parent_volume_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fsx"]

  examples    = [{ before = { origin_snapshot = 1 }, after = { origin_snapshot = 2 } }]
  look_alikes = [{ before = { origin_snapshot = 1 } }]
}

rule "aws-fsx-openzfs-volume-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_openzfs_volume"
  attribute = "volume_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.19.0/internal/service/fsx/openzfs_volume.go"]

  examples    = [{ before = { volume_type = 1 }, after = { volume_type = 2 } }]
  look_alikes = [{ before = { volume_type = 1 } }]
}

rule "aws-fsx-windows-file-system-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_fsx_windows_file_system"
  attribute = ["self_managed_active_directory.domain_name", "self_managed_active_directory.file_system_administrators_group", "self_managed_active_directory.organizational_unit_distinguished_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.26.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.26.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fsx"]

  examples    = [{ before = { self_managed_active_directory = [{ domain_name = 1 }] }, after = { self_managed_active_directory = [{ domain_name = 2 }] } }]
  look_alikes = [{ before = { self_managed_active_directory = [{ domain_name = 1 }] } }]
}

rule "aws-fsx-windows-file-system-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_windows_file_system"
  attribute = ["storage_capacity", "throughput_capacity"]
  when      = !surely(vercmp(provider_version, "3.18.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.18.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.18.0/aws/resource_aws_fsx_windows_file_system.go"]

  examples    = [{ before = { storage_capacity = 1 }, after = { storage_capacity = 2 }, replace = ["storage_capacity"] }]
  look_alikes = [{ before = { storage_capacity = 1 }, after = { storage_capacity = 2 } }]
}

rule "aws-gamelift-fleet-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_gamelift_fleet"
  attribute = "certificate_configuration.certificate_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.3.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.3.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/gamelift"]

  examples    = [{ before = { certificate_configuration = [{ certificate_type = 1 }] }, after = { certificate_configuration = [{ certificate_type = 2 }] } }]
  look_alikes = [{ before = { certificate_configuration = [{ certificate_type = 1 }] } }]
}

fact "aws-gamelift-fleet-set-later" {
  resource  = "aws_gamelift_fleet"
  attribute = "ec2_inbound_permission"
  unordered = true
  why       = "The order has no meaning: provider 4.3.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.3.0/internal/service/gamelift/fleet.go"]
}

rule "aws-glue-catalog-database-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_glue_catalog_database"
  attribute = ["target_database.catalog_id", "target_database.database_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.42.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.42.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/glue"]

  examples    = [{ before = { target_database = [{ catalog_id = 1 }] }, after = { target_database = [{ catalog_id = 2 }] } }]
  look_alikes = [{ before = { target_database = [{ catalog_id = 1 }] } }]
}

rule "aws-glue-catalog-database-target-database-region-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_glue_catalog_database"
  attribute = "target_database.region"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.10.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.10.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/glue"]

  examples    = [{ before = { target_database = [{ region = 1 }] }, after = { target_database = [{ region = 2 }] } }]
  look_alikes = [{ before = { target_database = [{ region = 1 }] } }]
}

rule "aws-glue-catalog-table-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_glue_catalog_table"
  attribute = ["open_table_format_input.iceberg_input.metadata_operation", "open_table_format_input.iceberg_input.version"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.38.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.38.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.38.0/internal/service/glue"]

  examples    = [{ before = { open_table_format_input = [{ iceberg_input = [{ metadata_operation = 1 }] }] }, after = { open_table_format_input = [{ iceberg_input = [{ metadata_operation = 2 }] }] } }]
  look_alikes = [{ before = { open_table_format_input = [{ iceberg_input = [{ metadata_operation = 1 }] }] } }]
}

rule "aws-glue-catalog-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_glue_catalog_table"
  attribute = ["partition_index.index_name", "partition_index.keys"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.18.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.18.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/glue"]

  examples    = [{ before = { partition_index = [{ index_name = 1 }] }, after = { partition_index = [{ index_name = 2 }] } }]
  look_alikes = [{ before = { partition_index = [{ index_name = 1 }] } }]
}

fact "aws-glue-connection-set-later" {
  resource  = "aws_glue_connection"
  attribute = "physical_connection_requirements.security_group_id_list"
  unordered = true
  why       = "The order has no meaning: provider 3.8.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.8.0/aws/resource_aws_glue_connection.go"]
}

rule "aws-glue-ml-transform-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_glue_ml_transform"
  attribute = ["input_record_tables.catalog_id", "input_record_tables.connection_name", "input_record_tables.database_name", "input_record_tables.table_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.13.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.13.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/glue"]

  examples    = [{ before = { input_record_tables = [{ catalog_id = 1 }] }, after = { input_record_tables = [{ catalog_id = 2 }] } }]
  look_alikes = [{ before = { input_record_tables = [{ catalog_id = 1 }] } }]
}

rule "aws-glue-schema-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_glue_schema"
  attribute = ["data_format", "registry_arn"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.22.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.22.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/glue"]

  examples    = [{ before = { data_format = 1 }, after = { data_format = 2 } }]
  look_alikes = [{ before = { data_format = 1 } }]
}

rule "aws-grafana-workspace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_grafana_workspace"
  attribute = "grafana_version"
  when      = !surely(vercmp(provider_version, "5.10.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.10.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.10.0/internal/service/grafana/workspace.go"]

  examples    = [{ before = { grafana_version = 1 }, after = { grafana_version = 2 }, replace = ["grafana_version"] }]
  look_alikes = [{ before = { grafana_version = 1 }, after = { grafana_version = 2 } }]
}

rule "aws-grafana-workspace-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_grafana_workspace"
  attribute = "vpc_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.48.0") >= 0 && vercmp(provider_version, "4.48.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.48.0/internal/service/grafana/workspace.go"]

  examples    = [{ provider_version = "4.48.0", before = { vpc_configuration = 1 }, after = { vpc_configuration = 2 } }]
  look_alikes = [{ before = { vpc_configuration = 1 }, after = { vpc_configuration = 2 } }]
}

rule "aws-grafana-workspace-api-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_grafana_workspace_api_key"
  attribute = "seconds_to_live"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.28.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.28.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/grafana"]

  examples    = [{ before = { seconds_to_live = 1 }, after = { seconds_to_live = 2 } }]
  look_alikes = [{ before = { seconds_to_live = 1 } }]
}

rule "aws-guardduty-publishing-destination-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_guardduty_publishing_destination"
  attribute = "destination_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.4.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.4.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/guardduty"]

  examples    = [{ before = { destination_type = 1 }, after = { destination_type = 2 } }]
  look_alikes = [{ before = { destination_type = 1 } }]
}

rule "aws-iam-instance-profile-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_iam_instance_profile", "aws_iam_policy"]
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "4.61.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.61.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v4.61.0"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-iam-openid-connect-provider-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_iam_openid_connect_provider"
  attribute = "client_id_list"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/iam"]

  examples    = [{ before = { client_id_list = 1 }, after = { client_id_list = 2 }, replace = ["client_id_list"] }]
  look_alikes = [{ before = { client_id_list = 1 }, after = { client_id_list = 2 } }]
}

fact "aws-iam-openid-connect-provider-set-later" {
  resource  = "aws_iam_openid_connect_provider"
  attribute = "client_id_list"
  unordered = true
  why       = "The order has no meaning: provider 5.0.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.0.0/internal/service/iam/openid_connect_provider.go"]
}

rule "aws-iam-role-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_iam_role"
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.60.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.60.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.60.0/aws/resource_aws_iam_role.go"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-iam-server-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_iam_server_certificate"
  attribute = ["name", "name_prefix", "path"]
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/iam"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "aws-identitystore-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_identitystore_group"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.33.0") >= 0 && vercmp(provider_version, "5.19.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.19.0/internal/service/identitystore/group.go"]

  examples    = [{ provider_version = "4.33.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "aws-identitystore-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_identitystore_group"
  attribute = "display_name"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/identitystore"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "aws-imagebuilder-container-recipe-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_imagebuilder_container_recipe"
  attribute = ["target_repository.repository_name", "target_repository.service"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/imagebuilder"]

  examples    = [{ before = { target_repository = [{ repository_name = 1 }] }, after = { target_repository = [{ repository_name = 2 }] } }]
  look_alikes = [{ before = { target_repository = [{ repository_name = 1 }] } }]
}

rule "aws-imagebuilder-image-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_imagebuilder_image"
  attribute = "execution_role"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/imagebuilder"]

  examples    = [{ before = { execution_role = 1 }, after = { execution_role = 2 } }]
  look_alikes = [{ before = { execution_role = 1 } }]
}

rule "aws-imagebuilder-image-image-scanning-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_imagebuilder_image"
  attribute = "image_scanning_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.23.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.23.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/imagebuilder"]

  examples    = [{ before = { image_scanning_configuration = 1 }, after = { image_scanning_configuration = 2 } }]
  look_alikes = [{ before = { image_scanning_configuration = 1 } }]
}

rule "aws-imagebuilder-image-logging-configuration-log-group-name-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_imagebuilder_image"
  attribute = "logging_configuration.log_group_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.30.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.30.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/imagebuilder"]

  examples    = [{ before = { logging_configuration = [{ log_group_name = 1 }] }, after = { logging_configuration = [{ log_group_name = 2 }] } }]
  look_alikes = [{ before = { logging_configuration = [{ log_group_name = 1 }] } }]
}

rule "aws-imagebuilder-image-pipeline-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_imagebuilder_image_pipeline"
  attribute = ["container_recipe_arn", "image_recipe_arn"]
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/imagebuilder"]

  examples    = [{ before = { container_recipe_arn = 1 }, after = { container_recipe_arn = 2 }, replace = ["container_recipe_arn"] }]
  look_alikes = [{ before = { container_recipe_arn = 1 }, after = { container_recipe_arn = 2 } }]
}

rule "aws-imagebuilder-image-recipe-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_imagebuilder_image_recipe"
  attribute = ["component.component_arn", "component.parameter", "description", "systems_manager_agent.uninstall_after_build"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.16.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.16.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.16.0/internal/service/imagebuilder/image_recipe.go"]

  examples    = [{ before = { component = [{ component_arn = 1 }] }, after = { component = [{ component_arn = 2 }] } }]
  look_alikes = [{ before = { component = [{ component_arn = 1 }] } }]
}

rule "aws-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_instance"
  attribute = ["cpu_options.core_count", "cpu_options.threads_per_core", "private_dns_name_options.enable_resource_name_dns_a_record", "private_dns_name_options.enable_resource_name_dns_aaaa_record", "private_dns_name_options.hostname_type", "root_block_device.delete_on_termination", "root_block_device.iops", "root_block_device.volume_size", "root_block_device.volume_type"]
  when      = !surely(vercmp(provider_version, "6.34.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.34.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.34.0/internal/service/ec2"]

  examples    = [{ before = { cpu_options = [{ core_count = 1 }] }, after = { cpu_options = [{ core_count = 2 }] }, replace = ["cpu_options.core_count"] }]
  look_alikes = [{ before = { cpu_options = [{ core_count = 1 }] }, after = { cpu_options = [{ core_count = 2 }] } }]
}

rule "aws-instance-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_instance"
  attribute = "host_resource_group_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.33.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.33.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { host_resource_group_arn = 1 }, after = { host_resource_group_arn = 2 } }]
  look_alikes = [{ before = { host_resource_group_arn = 1 } }]
}

rule "aws-iot-authorizer-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_iot_authorizer"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.63.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.63.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/iot"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-iot-certificate-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_iot_certificate"
  attribute = ["ca_pem", "certificate_pem"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.29.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.29.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.29.0/internal/service/iot/certificate.go"]

  examples    = [{ before = { ca_pem = 1 }, after = { ca_pem = 2 } }]
  look_alikes = [{ before = { ca_pem = 1 } }]
}

rule "aws-iot-domain-configuration-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_iot_domain_configuration"
  attribute = "domain_name"
  when      = empty(new) && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.1.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/iot"]

  examples    = [{ before = { domain_name = 1 }, after = { domain_name = null }, replace = ["domain_name"] }]
  look_alikes = [{ before = { domain_name = 1 }, after = { domain_name = 2 }, replace = ["domain_name"] }]
}

rule "aws-iot-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_iot_policy"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.68.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.68.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.68.0/aws/resource_aws_iot_policy.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-iot-provisioning-template-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_iot_provisioning_template"
  attribute = "pre_provisioning_hook"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "4.12.0") >= 0 && vercmp(provider_version, "5.45.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.45.0/internal/service/iot/provisioning_template.go"]

  examples    = [{ provider_version = "4.12.0", before = { pre_provisioning_hook = 1 }, after = { pre_provisioning_hook = 2 } }]
  look_alikes = [{ before = { pre_provisioning_hook = 1 }, after = { pre_provisioning_hook = 2 } }]
}

rule "aws-iot-topic-rule-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_iot_topic_rule"
  attribute = ["error_action.cloudwatch_alarm", "error_action.cloudwatch_metric", "error_action.dynamodb", "error_action.dynamodbv2", "error_action.elasticsearch", "error_action.firehose", "error_action.iot_analytics", "error_action.iot_events", "error_action.kinesis", "error_action.lambda", "error_action.republish", "error_action.s3", "error_action.sns", "error_action.sqs", "error_action.step_functions"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.68.0") >= 0 && vercmp(provider_version, "3.52.0") <= 0 && !changed("cloudwatch_alarm") && !changed("cloudwatch_metric") && !changed("description") && !changed("dynamodb") && !changed("dynamodbv2") && !changed("elasticsearch") && !changed("enabled") && !changed("firehose") && !changed("iot_analytics") && !changed("iot_events") && !changed("kinesis") && !changed("lambda") && !changed("republish") && !changed("s3") && !changed("sns") && !changed("sql") && !changed("sql_version") && !changed("sqs") && !changed("step_functions")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `cloudwatch_alarm` or `cloudwatch_metric` or `description` or `dynamodb` or `dynamodbv2` or `elasticsearch` or `enabled` or `firehose` or `iot_analytics` or `iot_events` or `kinesis` or `lambda` or `republish` or `s3` or `sns` or `sql` or `sql_version` or `sqs` or `step_functions`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.52.0/aws/resource_aws_iot_topic_rule.go"]

  examples    = [{ provider_version = "2.68.0", before = { error_action = [{ cloudwatch_alarm = 1 }] }, after = { error_action = [{ cloudwatch_alarm = 2 }] } }]
  look_alikes = [{ before = { error_action = [{ cloudwatch_alarm = 1 }] }, after = { error_action = [{ cloudwatch_alarm = 2 }] } }]
}

rule "aws-iot-topic-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_iot_topic_rule"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.47.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.47.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.47.0/aws/resource_aws_iot_topic_rule.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-ivs-recording-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ivs_recording_configuration"
  attribute = ["destination_configuration.s3", "thumbnail_configuration.recording_mode", "thumbnail_configuration.target_interval_seconds"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/provider/sdkv2"]

  examples    = [{ before = { destination_configuration = [{ s3 = 1 }] }, after = { destination_configuration = [{ s3 = 2 }] } }]
  look_alikes = [{ before = { destination_configuration = [{ s3 = 1 }] } }]
}

rule "aws-key-pair-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_key_pair"
  attribute = "key_name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.67.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.67.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.67.0/internal/service/ec2/key_pair.go"]

  examples    = [{ before = { key_name_prefix = 1 }, after = { key_name_prefix = null }, replace = ["key_name_prefix"] }]
  look_alikes = [{ before = { key_name_prefix = 1 }, after = { key_name_prefix = 2 }, replace = ["key_name_prefix"] }]
}

rule "aws-kinesis-analytics-application-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_kinesis_analytics_application"
  attribute = "description"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.18.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.18.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.18.0/aws/resource_aws_kinesis_analytics_application.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "aws-kinesis-firehose-delivery-stream-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_kinesis_firehose_delivery_stream"
  attribute = "extended_s3_configuration.dynamic_partitioning_configuration.enabled"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.56.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.56.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.56.0/internal/service/firehose/delivery_stream.go"]

  examples    = [{ before = { extended_s3_configuration = [{ dynamic_partitioning_configuration = [{ enabled = 1 }] }] }, after = { extended_s3_configuration = [{ dynamic_partitioning_configuration = [{ enabled = 2 }] }] } }]
  look_alikes = [{ before = { extended_s3_configuration = [{ dynamic_partitioning_configuration = [{ enabled = 1 }] }] } }]
}

rule "aws-kinesis-firehose-delivery-stream-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_kinesis_firehose_delivery_stream"
  attribute = "snowflake_configuration.snowflake_vpc_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/firehose"]

  examples    = [{ before = { snowflake_configuration = [{ snowflake_vpc_configuration = 1 }] }, after = { snowflake_configuration = [{ snowflake_vpc_configuration = 2 }] } }]
  look_alikes = [{ before = { snowflake_configuration = [{ snowflake_vpc_configuration = 1 }] } }]
}

rule "aws-kinesisanalyticsv2-application-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_kinesisanalyticsv2_application"
  attribute = "runtime_environment"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/kinesisanalyticsv2"]

  examples    = [{ before = { runtime_environment = 1 }, after = { runtime_environment = 2 }, replace = ["runtime_environment"] }]
  look_alikes = [{ before = { runtime_environment = 1 }, after = { runtime_environment = 2 } }]
}

rule "aws-kms-alias-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_kms_alias"
  attribute = ["name", "name_prefix"]
  when      = empty(new) && !surely(vercmp(provider_version, "3.56.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.56.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.56.0/aws/resource_aws_kms_alias.go"]

  examples    = [{ before = { name = 1 }, after = { name = null }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
}

rule "aws-kms-custom-key-store-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_kms_custom_key_store"
  attribute = "trust_anchor_certificate"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/kms"]

  examples    = [{ before = { trust_anchor_certificate = 1 }, after = { trust_anchor_certificate = 2 } }]
  look_alikes = [{ before = { trust_anchor_certificate = 1 } }]
}

fact "aws-lakeformation-data-cells-filter-set-later" {
  resource  = "aws_lakeformation_data_cells_filter"
  attribute = "table_data.column_wildcard.excluded_column_names"
  unordered = true
  why       = "The order has no meaning: provider 6.27.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.27.0/internal/service/lakeformation"]
}

fact "aws-lakeformation-data-lake-settings-set-later" {
  resource  = "aws_lakeformation_data_lake_settings"
  attribute = "admins"
  unordered = true
  why       = "The order has no meaning: provider 3.26.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.26.0/aws/resource_aws_lakeformation_data_lake_settings.go"]
}

rule "aws-lakeformation-permissions-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_lakeformation_permissions"
  attribute = ["catalog_resource", "data_location", "database", "table", "table_with_columns"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.47.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.47.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/aws/resource_aws_lakeformation_permissions.go"]

  examples    = [{ before = { catalog_resource = 1 }, after = { catalog_resource = 2 } }]
  look_alikes = [{ before = { catalog_resource = 1 } }]
}

rule "aws-lakeformation-permissions-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_lakeformation_permissions"
  attribute = ["lf_tag.values", "lf_tag_policy.expression", "lf_tag_policy.resource_type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "4.61") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 4.61.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.61.0/internal/service/lakeformation/permissions.go"]

  examples    = [{ before = { lf_tag = [{ values = 1 }] }, after = { lf_tag = [{ values = 2 }] } }]
  look_alikes = [{ before = { lf_tag = [{ values = 1 }] } }]
}

fact "aws-lakeformation-permissions-set-later" {
  resource  = "aws_lakeformation_permissions"
  attribute = ["lf_tag_policy.expression", "table_with_columns.column_names", "table_with_columns.excluded_column_names"]
  unordered = true
  why       = "The order has no meaning: provider 4.65.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.65.0/internal/service/lakeformation/permissions.go"]
}

rule "aws-lambda-alias-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_lambda_alias"
  attribute = "function_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.54.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.54.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.54.0/aws/resource_aws_lambda_alias.go"]

  examples    = [{ before = { function_name = 1 }, after = { function_name = 2 } }]
  look_alikes = [{ before = { function_name = 1 } }]
}

rule "aws-lambda-function-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_lambda_function"
  attribute = "tenancy_config.tenant_isolation_mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.23.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.23.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/lambda"]

  examples    = [{ before = { tenancy_config = [{ tenant_isolation_mode = 1 }] }, after = { tenancy_config = [{ tenant_isolation_mode = 2 }] } }]
  look_alikes = [{ before = { tenancy_config = [{ tenant_isolation_mode = 1 }] } }]
}

rule "aws-lambda-permission-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_lambda_permission"
  attribute = "statement_id_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "4.16.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.16.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.16.0/internal/service/lambda/permission.go"]

  examples    = [{ before = { statement_id_prefix = 1 }, after = { statement_id_prefix = null }, replace = ["statement_id_prefix"] }]
  look_alikes = [{ before = { statement_id_prefix = 1 }, after = { statement_id_prefix = 2 }, replace = ["statement_id_prefix"] }]
}

rule "aws-launch-template-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_launch_template"
  attribute = "name_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.42.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.42.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.42.0/aws/resource_aws_launch_template.go"]

  examples    = [{ before = { name_prefix = 1 }, after = { name_prefix = null }, replace = ["name_prefix"] }]
  look_alikes = [{ before = { name_prefix = 1 }, after = { name_prefix = 2 }, replace = ["name_prefix"] }]
}

rule "aws-lightsail-container-service-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_lightsail_container_service"
  attribute = "private_registry_access"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.37.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.37.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/lightsail"]

  examples    = [{ before = { private_registry_access = 1 }, after = { private_registry_access = 2 } }]
  look_alikes = [{ before = { private_registry_access = 1 } }]
}

rule "aws-lightsail-distribution-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_lightsail_distribution"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0) && !changed("origin")
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only together with a change to `origin`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/lightsail"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-location-tracker-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_location_tracker"
  attribute = "tracker_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.21.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.21.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/location"]

  examples    = [{ before = { tracker_name = 1 }, after = { tracker_name = 2 } }]
  look_alikes = [{ before = { tracker_name = 1 } }]
}

rule "aws-macie2-classification-job-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_macie2_classification_job"
  attribute = ["s3_job_definition.bucket_criteria", "s3_job_definition.bucket_definitions", "s3_job_definition.scoping", "schedule_frequency.daily_schedule", "schedule_frequency.monthly_schedule", "schedule_frequency.weekly_schedule"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/macie2"]

  examples    = [{ before = { s3_job_definition = [{ bucket_criteria = 1 }] }, after = { s3_job_definition = [{ bucket_criteria = 2 }] } }]
  look_alikes = [{ before = { s3_job_definition = [{ bucket_criteria = 1 }] } }]
}

rule "aws-main-route-table-association-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_main_route_table_association"
  attribute = "vpc_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.47.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.47.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "aws-medialive-channel-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_medialive_channel"
  attribute = ["vpc.public_address_allocation_ids", "vpc.security_group_ids", "vpc.subnet_ids"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.44.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.44.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/medialive"]

  examples    = [{ before = { vpc = [{ public_address_allocation_ids = 1 }] }, after = { vpc = [{ public_address_allocation_ids = 2 }] } }]
  look_alikes = [{ before = { vpc = [{ public_address_allocation_ids = 1 }] } }]
}

fact "aws-medialive-channel-set-later" {
  resource  = "aws_medialive_channel"
  attribute = ["vpc.security_group_ids", "vpc.subnet_ids"]
  unordered = true
  why       = "The order has no meaning: provider 5.23.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.23.0/internal/service/medialive/channel.go"]
}

rule "aws-medialive-input-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_medialive_input"
  attribute = "input_security_groups"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.33.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.33.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/medialive"]

  examples    = [{ before = { input_security_groups = 1 }, after = { input_security_groups = 2 } }]
  look_alikes = [{ before = { input_security_groups = 1 } }]
}

rule "aws-mq-broker-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_mq_broker"
  attribute = ["authentication_strategy", "storage_type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.34.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.34.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/mq"]

  examples    = [{ before = { authentication_strategy = 1 }, after = { authentication_strategy = 2 } }]
  look_alikes = [{ before = { authentication_strategy = 1 } }]
}

rule "aws-mq-broker-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_mq_broker"
  attribute = ["auto_minor_version_upgrade", "engine_version", "host_instance_type", "security_groups"]
  when      = !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.3.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.3.0/internal/service/mq/broker.go"]

  examples    = [{ before = { auto_minor_version_upgrade = 1 }, after = { auto_minor_version_upgrade = 2 }, replace = ["auto_minor_version_upgrade"] }]
  look_alikes = [{ before = { auto_minor_version_upgrade = 1 }, after = { auto_minor_version_upgrade = 2 } }]
}

rule "aws-mq-broker-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_mq_broker"
  attribute = ["maintenance_window_start_time.day_of_week", "maintenance_window_start_time.time_of_day", "maintenance_window_start_time.time_zone"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.13.0") >= 0 && vercmp(provider_version, "4.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.8.0/internal/service/mq/broker.go"]

  examples    = [{ provider_version = "2.13.0", before = { maintenance_window_start_time = [{ day_of_week = 1 }] }, after = { maintenance_window_start_time = [{ day_of_week = 2 }] } }]
  look_alikes = [{ before = { maintenance_window_start_time = [{ day_of_week = 1 }] }, after = { maintenance_window_start_time = [{ day_of_week = 2 }] } }]
}

rule "aws-mq-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_mq_configuration"
  attribute = "authentication_strategy"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.34.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.34.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/mq"]

  examples    = [{ before = { authentication_strategy = 1 }, after = { authentication_strategy = 2 } }]
  look_alikes = [{ before = { authentication_strategy = 1 } }]
}

fact "aws-msk-cluster-set-later" {
  resource  = "aws_msk_cluster"
  attribute = ["broker_node_group_info.client_subnets", "broker_node_group_info.security_groups"]
  unordered = true
  why       = "The order has no meaning: provider 3.60.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.60.0/aws/resource_aws_msk_cluster.go"]
}

rule "aws-msk-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_msk_cluster"
  attribute = ["broker_node_group_info.instance_type", "client_authentication", "encryption_info.encryption_in_transit.client_broker", "enhanced_monitoring", "number_of_broker_nodes"]
  when      = !surely(vercmp(provider_version, "4.16.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.16.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.16.0/internal/service/kafka/cluster.go"]

  examples    = [{ before = { broker_node_group_info = [{ instance_type = 1 }] }, after = { broker_node_group_info = [{ instance_type = 2 }] }, replace = ["broker_node_group_info.instance_type"] }]
  look_alikes = [{ before = { broker_node_group_info = [{ instance_type = 1 }] }, after = { broker_node_group_info = [{ instance_type = 2 }] } }]
}

rule "aws-msk-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_msk_configuration"
  attribute = ["description", "server_properties"]
  when      = !surely(vercmp(provider_version, "3.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.8.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.8.0/aws/resource_aws_msk_configuration.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "aws-msk-replicator-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_msk_replicator"
  attribute = ["description", "kafka_cluster.amazon_msk_cluster", "kafka_cluster.vpc_config.security_groups_ids", "replicator_name", "service_execution_role_arn"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.23.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.23.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/kafka"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "aws-msk-serverless-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_msk_serverless_cluster"
  attribute = "vpc_config.security_group_ids"
  when      = empty(new) && !surely(vercmp(provider_version, "4.65.0") >= 0) && element.before != null && element.after != null
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.65.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.65.0/internal/service/kafka/serverless_cluster.go"]

  examples    = [{ before = { vpc_config = [{ security_group_ids = 1 }] }, after = { vpc_config = [{ security_group_ids = null }] }, replace = ["vpc_config.security_group_ids"] }]
  look_alikes = [{ before = { vpc_config = [{ security_group_ids = 1 }] }, after = { vpc_config = [{ security_group_ids = 2 }] }, replace = ["vpc_config.security_group_ids"] }]
}

rule "aws-mskconnect-connector-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_mskconnect_connector"
  attribute = "connector_configuration"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/kafkaconnect"]

  examples    = [{ before = { connector_configuration = 1 }, after = { connector_configuration = 2 }, replace = ["connector_configuration"] }]
  look_alikes = [{ before = { connector_configuration = 1 }, after = { connector_configuration = 2 } }]
}

rule "aws-mwaa-environment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_mwaa_environment"
  attribute = "kms_key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.52.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.52.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.52.0/aws/resource_aws_mwaa_environment.go"]

  examples    = [{ before = { kms_key = 1 }, after = { kms_key = 2 } }]
  look_alikes = [{ before = { kms_key = 1 } }]
}

rule "aws-mwaa-environment-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_mwaa_environment"
  attribute = "plugins_s3_object_version"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.38.0") >= 0 && vercmp(provider_version, "3.38.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_mwaa_environment.go"]

  examples    = [{ provider_version = "3.38.0", before = { plugins_s3_object_version = 1 }, after = { plugins_s3_object_version = 2 } }]
  look_alikes = [{ before = { plugins_s3_object_version = 1 }, after = { plugins_s3_object_version = 2 } }]
}

rule "aws-neptune-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_neptune_cluster"
  attribute = "engine_version"
  when      = !surely(vercmp(provider_version, "3.67.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.67.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.67.0/internal/service/neptune/cluster.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "aws-neptune-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_neptune_cluster"
  attribute = "replication_source_identifier"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/neptune"]

  examples    = [{ before = { replication_source_identifier = 1 }, after = { replication_source_identifier = 2 } }]
  look_alikes = [{ before = { replication_source_identifier = 1 } }]
}

rule "aws-network-interface-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_network_interface"
  attribute = "private_ip"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.13.0") >= 0 && vercmp(provider_version, "3.8.0") <= 0 && !changed("private_ips_count")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `private_ips_count`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.8.0/aws/resource_aws_network_interface.go"]

  examples    = [{ provider_version = "2.13.0", before = { private_ip = 1 }, after = { private_ip = 2 } }]
  look_alikes = [{ before = { private_ip = 1 }, after = { private_ip = 2 } }]
}

rule "aws-networkmanager-connect-attachment-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_networkmanager_connect_attachment"
  attribute = "options"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.44.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.44.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/networkmanager"]

  examples    = [{ before = { options = 1 }, after = { options = 2 } }]
  look_alikes = [{ before = { options = 1 } }]
}

rule "aws-networkmanager-connect-peer-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_networkmanager_connect_peer"
  attribute = "bgp_options.peer_asn"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.27.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.27.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.27.0/internal/service/networkmanager"]

  examples    = [{ before = { bgp_options = [{ peer_asn = 1 }] }, after = { bgp_options = [{ peer_asn = 2 }] } }]
  look_alikes = [{ before = { bgp_options = [{ peer_asn = 1 }] } }]
}

rule "aws-networkmanager-connect-peer-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_networkmanager_connect_peer"
  attribute = "subnet_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.29.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.29.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/networkmanager"]

  examples    = [{ before = { subnet_arn = 1 }, after = { subnet_arn = 2 } }]
  look_alikes = [{ before = { subnet_arn = 1 } }]
}

rule "aws-networkmanager-site-to-site-vpn-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_networkmanager_site_to_site_vpn_attachment"
  attribute = "routing_policy_label"
  when      = !surely(vercmp(provider_version, "6.43.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.43.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.43.0/internal/service/networkmanager"]

  examples    = [{ before = { routing_policy_label = 1 }, after = { routing_policy_label = 2 }, replace = ["routing_policy_label"] }]
  look_alikes = [{ before = { routing_policy_label = 1 }, after = { routing_policy_label = 2 } }]
}

rule "aws-networkmanager-vpc-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_networkmanager_vpc_attachment"
  attribute = "routing_policy_label"
  when      = !surely(vercmp(provider_version, "6.30.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.30.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.30.0/internal/service/networkmanager"]

  examples    = [{ before = { routing_policy_label = 1 }, after = { routing_policy_label = 2 }, replace = ["routing_policy_label"] }]
  look_alikes = [{ before = { routing_policy_label = 1 }, after = { routing_policy_label = 2 } }]
}

rule "aws-odb-cloud-vm-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_odb_cloud_vm_cluster"
  attribute = "display_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.19.0/internal/service/odb"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
  look_alikes = [{ before = { display_name = 1 } }]
}

rule "aws-opensearch-outbound-connection-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_opensearch_outbound_connection"
  attribute = "connection_mode"
  when      = empty(new) && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.1.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/opensearch"]

  examples    = [{ before = { connection_mode = 1 }, after = { connection_mode = null }, replace = ["connection_mode"] }]
  look_alikes = [{ before = { connection_mode = 1 }, after = { connection_mode = 2 }, replace = ["connection_mode"] }]
}

rule "aws-opensearchserverless-vpc-endpoint-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_opensearchserverless_vpc_endpoint"
  attribute = ["name", "vpc_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/opensearchserverless"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-opsworks-application-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_opsworks_application"
  attribute = "stack_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "5.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 5.45.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.45.0/internal/service/opsworks/application.go"]

  examples    = [{ before = { stack_id = 1 }, after = { stack_id = 2 } }]
  look_alikes = [{ before = { stack_id = 1 } }]
}

rule "aws-opsworks-permission-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_opsworks_permission"
  attribute = ["stack_id", "user_arn"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.56.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.56.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.56.0/internal/service/opsworks/permission.go"]

  examples    = [{ before = { stack_id = 1 }, after = { stack_id = 2 } }]
  look_alikes = [{ before = { stack_id = 1 } }]
}

rule "aws-organizations-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_organizations_account"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/organizations"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "aws-pipes-pipe-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_pipes_pipe"
  attribute = "source_parameters.managed_streaming_kafka_parameters.consumer_group_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.6.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.6.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/pipes"]

  examples    = [{ before = { source_parameters = [{ managed_streaming_kafka_parameters = [{ consumer_group_id = 1 }] }] }, after = { source_parameters = [{ managed_streaming_kafka_parameters = [{ consumer_group_id = 2 }] }] } }]
  look_alikes = [{ before = { source_parameters = [{ managed_streaming_kafka_parameters = [{ consumer_group_id = 1 }] }] } }]
}

rule "aws-placement-group-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_placement_group"
  attribute = ["partition_count", "spread_level"]
  when      = empty(new) && !surely(vercmp(provider_version, "4.61.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.61.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.61.0/internal/service/ec2/ec2_placement_group.go"]

  examples    = [{ before = { partition_count = 1 }, after = { partition_count = null }, replace = ["partition_count"] }]
  look_alikes = [{ before = { partition_count = 1 }, after = { partition_count = 2 }, replace = ["partition_count"] }]
}

rule "aws-prometheus-scraper-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_prometheus_scraper"
  attribute = ["alias", "destination", "scrape_configuration"]
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/amp"]

  examples    = [{ before = { alias = 1 }, after = { alias = 2 }, replace = ["alias"] }]
  look_alikes = [{ before = { alias = 1 }, after = { alias = 2 } }]
}

rule "aws-proxy-protocol-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_proxy_protocol_policy"
  attribute = "load_balancer"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/elb"]

  examples    = [{ before = { load_balancer = 1 }, after = { load_balancer = 2 } }]
  look_alikes = [{ before = { load_balancer = 1 } }]
}

rule "aws-quicksight-folder-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_quicksight_folder"
  attribute = "folder_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/quicksight"]

  examples    = [{ before = { folder_type = 1 }, after = { folder_type = 2 } }]
  look_alikes = [{ before = { folder_type = 1 } }]
}

rule "aws-quicksight-theme-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_quicksight_theme"
  attribute = "version_description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.6.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.6.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/quicksight"]

  examples    = [{ before = { version_description = 1 }, after = { version_description = 2 } }]
  look_alikes = [{ before = { version_description = 1 } }]
}

rule "aws-quicksight-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_quicksight_user"
  attribute = "email"
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/quicksight"]

  examples    = [{ before = { email = 1 }, after = { email = 2 }, replace = ["email"] }]
  look_alikes = [{ before = { email = 1 }, after = { email = 2 } }]
}

rule "aws-quicksight-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_quicksight_user"
  attribute = "user_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.34.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.34.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/quicksight"]

  examples    = [{ before = { user_name = 1 }, after = { user_name = 2 } }]
  look_alikes = [{ before = { user_name = 1 } }]
}

rule "aws-rds-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_rds_cluster"
  attribute = "port"
  when      = !surely(vercmp(provider_version, "3.38.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.38.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_rds_cluster.go"]

  examples    = [{ before = { port = 1 }, after = { port = 2 }, replace = ["port"] }]
  look_alikes = [{ before = { port = 1 }, after = { port = 2 } }]
}

rule "aws-rds-cluster-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_rds_cluster_instance"
  attribute = "engine_version"
  when      = !surely(vercmp(provider_version, "3.63.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.63.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.63.0/aws/resource_aws_rds_cluster_instance.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "aws-rds-global-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_rds_global_cluster"
  attribute = "engine_version"
  when      = !surely(vercmp(provider_version, "3.38.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.38.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_rds_global_cluster.go"]

  examples    = [{ before = { engine_version = 1 }, after = { engine_version = 2 }, replace = ["engine_version"] }]
  look_alikes = [{ before = { engine_version = 1 }, after = { engine_version = 2 } }]
}

rule "aws-rds-global-cluster-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_rds_global_cluster"
  attribute = "storage_encrypted"
  when      = empty(new) && !surely(vercmp(provider_version, "3.13.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.13.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.13.0/aws/resource_aws_rds_global_cluster.go"]

  examples    = [{ before = { storage_encrypted = 1 }, after = { storage_encrypted = null }, replace = ["storage_encrypted"] }]
  look_alikes = [{ before = { storage_encrypted = 1 }, after = { storage_encrypted = 2 }, replace = ["storage_encrypted"] }]
}

rule "aws-rds-integration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_rds_integration"
  attribute = ["data_filter", "integration_name"]
  when      = !surely(vercmp(provider_version, "6.43.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.43.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.43.0/internal/service/rds"]

  examples    = [{ before = { data_filter = 1 }, after = { data_filter = 2 }, replace = ["data_filter"] }]
  look_alikes = [{ before = { data_filter = 1 }, after = { data_filter = 2 } }]
}

rule "aws-redshift-cluster-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_redshift_cluster"
  attribute = "availability_zone"
  when      = !surely(vercmp(provider_version, "4.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.8.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.8.0/internal/service/redshift/cluster.go"]

  examples    = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 }, replace = ["availability_zone"] }]
  look_alikes = [{ before = { availability_zone = 1 }, after = { availability_zone = 2 } }]
}

rule "aws-redshift-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = "database_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/redshift"]

  examples    = [{ before = { database_name = 1 }, after = { database_name = 2 } }]
  look_alikes = [{ before = { database_name = 1 } }]
}

rule "aws-redshift-cluster-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = "port"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.13.0") >= 0 && vercmp(provider_version, "6.27.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.27.0/internal/service/redshift"]

  examples    = [{ provider_version = "2.13.0", before = { port = 1 }, after = { port = 2 } }]
  look_alikes = [{ before = { port = 1 }, after = { port = 2 } }]
}

rule "aws-redshiftserverless-namespace-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_redshiftserverless_namespace"
  attribute = "db_name"
  when      = empty(new) && !surely(vercmp(provider_version, "4.28.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.28.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.28.0/internal/service/redshiftserverless/namespace.go"]

  examples    = [{ before = { db_name = 1 }, after = { db_name = null }, replace = ["db_name"] }]
  look_alikes = [{ before = { db_name = 1 }, after = { db_name = 2 }, replace = ["db_name"] }]
}

rule "aws-redshiftserverless-usage-limit-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_redshiftserverless_usage_limit"
  attribute = "usage_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.33.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.33.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/redshiftserverless"]

  examples    = [{ before = { usage_type = 1 }, after = { usage_type = 2 } }]
  look_alikes = [{ before = { usage_type = 1 } }]
}

fact "aws-redshiftserverless-workgroup-set-later" {
  resource  = "aws_redshiftserverless_workgroup"
  attribute = "config_parameter"
  unordered = true
  why       = "The order has no meaning: provider 5.6.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.6.0/internal/service/redshiftserverless/workgroup.go"]
}

rule "aws-rekognition-project-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_rekognition_project"
  attribute = "feature"
  when      = empty(new) && !surely(vercmp(provider_version, "6.57.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.57.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.57.0/internal/service/rekognition"]

  examples    = [{ before = { feature = 1 }, after = { feature = null }, replace = ["feature"] }]
  look_alikes = [{ before = { feature = 1 }, after = { feature = 2 }, replace = ["feature"] }]
}

rule "aws-rolesanywhere-profile-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_rolesanywhere_profile"
  attribute = "require_instance_properties"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.24.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.24.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/rolesanywhere"]

  examples    = [{ before = { require_instance_properties = 1 }, after = { require_instance_properties = 2 } }]
  look_alikes = [{ before = { require_instance_properties = 1 } }]
}

rule "aws-route53-health-check-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_route53_health_check"
  attribute = "ip_address"
  when      = !surely(vercmp(provider_version, "3.60.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.60.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.60.0/aws/resource_aws_route53_health_check.go"]

  examples    = [{ before = { ip_address = 1 }, after = { ip_address = 2 }, replace = ["ip_address"] }]
  look_alikes = [{ before = { ip_address = 1 }, after = { ip_address = 2 } }]
}

rule "aws-route53-key-signing-key-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_route53_key_signing_key"
  attribute = "key_management_service_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.30.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.30.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/route53"]

  examples    = [{ before = { key_management_service_arn = 1 }, after = { key_management_service_arn = 2 } }]
  look_alikes = [{ before = { key_management_service_arn = 1 } }]
}

rule "aws-route53-record-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_route53_record"
  attribute = "type"
  when      = !surely(vercmp(provider_version, "6.57.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.57.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.57.0/internal/service/route53"]

  examples    = [{ before = { type = 1 }, after = { type = 2 }, replace = ["type"] }]
  look_alikes = [{ before = { type = 1 }, after = { type = 2 } }]
}

rule "aws-route53domains-registered-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_route53domains_registered_domain"
  attribute = "billing_privacy"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.43.0") < 0 || vercmp(provider_version, "6.58") > 0) && !changed("admin_privacy") && !changed("billing_contact") && !changed("registrant_privacy") && !changed("tech_privacy")
  title     = "The change to `${attribute}` does not take effect: providers 5.43.0 to 6.58.0 send it only together with a change to `admin_privacy` or `billing_contact` or `registrant_privacy` or `tech_privacy`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/route53domains"]

  examples    = [{ before = { billing_privacy = 1 }, after = { billing_privacy = 2 } }]
  look_alikes = [{ before = { billing_privacy = 1 } }]
}

rule "aws-route53domains-registered-domain-domain-name-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_route53domains_registered_domain"
  attribute = "domain_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.8.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.8.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/route53domains"]

  examples    = [{ before = { domain_name = 1 }, after = { domain_name = 2 } }]
  look_alikes = [{ before = { domain_name = 1 } }]
}

rule "aws-route53recoverycontrolconfig-routing-control-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_route53recoverycontrolconfig_routing_control"
  attribute = "control_panel_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.56.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.56.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/route53recoverycontrolconfig"]

  examples    = [{ before = { control_panel_arn = 1 }, after = { control_panel_arn = 2 } }]
  look_alikes = [{ before = { control_panel_arn = 1 } }]
}

rule "aws-route53recoverycontrolconfig-safety-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_route53recoverycontrolconfig_safety_rule"
  attribute = ["rule_config.inverted", "rule_config.threshold", "rule_config.type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.56.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.56.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/route53recoverycontrolconfig"]

  examples    = [{ before = { rule_config = [{ inverted = 1 }] }, after = { rule_config = [{ inverted = 2 }] } }]
  look_alikes = [{ before = { rule_config = [{ inverted = 1 }] } }]
}

rule "aws-route-table-association-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_route_table_association"
  attribute = "subnet_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.43.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.43.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.43.0/aws/resource_aws_route_table_association.go"]

  examples    = [{ before = { subnet_id = 1 }, after = { subnet_id = 2 } }]
  look_alikes = [{ before = { subnet_id = 1 } }]
}

rule "aws-s3-access-point-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_s3_access_point"
  attribute = "vpc_configuration.vpc_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.67.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.67.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.67.0/internal/service/s3control/access_point.go"]

  examples    = [{ before = { vpc_configuration = [{ vpc_id = 1 }] }, after = { vpc_configuration = [{ vpc_id = 2 }] } }]
  look_alikes = [{ before = { vpc_configuration = [{ vpc_id = 1 }] } }]
}

rule "aws-s3-bucket-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_s3_bucket"
  attribute = "bucket_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "4.61.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.61.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.61.0/internal/service/s3/bucket.go"]

  examples    = [{ before = { bucket_prefix = 1 }, after = { bucket_prefix = null }, replace = ["bucket_prefix"] }]
  look_alikes = [{ before = { bucket_prefix = 1 }, after = { bucket_prefix = 2 }, replace = ["bucket_prefix"] }]
}

rule "aws-s3-bucket-lifecycle-configuration-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_s3_bucket_lifecycle_configuration"
  attribute = "expected_bucket_owner"
  when      = empty(new) && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.1.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/s3"]

  examples    = [{ before = { expected_bucket_owner = 1 }, after = { expected_bucket_owner = null }, replace = ["expected_bucket_owner"] }]
  look_alikes = [{ before = { expected_bucket_owner = 1 }, after = { expected_bucket_owner = 2 }, replace = ["expected_bucket_owner"] }]
}

rule "aws-sagemaker-app-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_app"
  attribute = ["resource_spec.instance_type", "resource_spec.sagemaker_image_arn"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.30.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.30.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { resource_spec = [{ instance_type = 1 }] }, after = { resource_spec = [{ instance_type = 2 }] } }]
  look_alikes = [{ before = { resource_spec = [{ instance_type = 1 }] } }]
}

rule "aws-sagemaker-app-resource-spec-lifecycle-config-arn-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_app"
  attribute = ["resource_spec.lifecycle_config_arn", "resource_spec.sagemaker_image_version_arn"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { resource_spec = [{ lifecycle_config_arn = 1 }] }, after = { resource_spec = [{ lifecycle_config_arn = 2 }] } }]
  look_alikes = [{ before = { resource_spec = [{ lifecycle_config_arn = 1 }] } }]
}

rule "aws-sagemaker-app-resource-spec-sagemaker-image-version-alias-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_app"
  attribute = "resource_spec.sagemaker_image_version_alias"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.31.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.31.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { resource_spec = [{ sagemaker_image_version_alias = 1 }] }, after = { resource_spec = [{ sagemaker_image_version_alias = 2 }] } }]
  look_alikes = [{ before = { resource_spec = [{ sagemaker_image_version_alias = 1 }] } }]
}

rule "aws-sagemaker-data-quality-job-definition-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_data_quality_job_definition"
  attribute = "role_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { role_arn = 1 }, after = { role_arn = 2 } }]
  look_alikes = [{ before = { role_arn = 1 } }]
}

rule "aws-sagemaker-domain-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_sagemaker_domain"
  attribute = ["app_network_access_type", "app_security_group_management"]
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/sagemaker"]

  examples    = [{ before = { app_network_access_type = 1 }, after = { app_network_access_type = 2 }, replace = ["app_network_access_type"] }]
  look_alikes = [{ before = { app_network_access_type = 1 }, after = { app_network_access_type = 2 } }]
}

rule "aws-sagemaker-domain-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_domain"
  attribute = "domain_settings.r_studio_server_pro_domain_settings"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "5.0.0") >= 0 && vercmp(provider_version, "5.45.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.45.0/internal/service/sagemaker/domain.go"]

  examples    = [{ provider_version = "5.0.0", before = { domain_settings = [{ r_studio_server_pro_domain_settings = 1 }] }, after = { domain_settings = [{ r_studio_server_pro_domain_settings = 2 }] } }]
  look_alikes = [{ before = { domain_settings = [{ r_studio_server_pro_domain_settings = 1 }] }, after = { domain_settings = [{ r_studio_server_pro_domain_settings = 2 }] } }]
}

rule "aws-sagemaker-feature-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_feature_group"
  attribute = ["feature_definition.feature_name", "feature_definition.feature_type", "offline_store_config.data_catalog_config", "offline_store_config.disable_glue_table_creation", "offline_store_config.s3_storage_config", "offline_store_config.table_format", "online_store_config.enable_online_store", "online_store_config.security_config"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.29.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.29.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.29.0/internal/service/sagemaker/feature_group.go"]

  examples    = [{ before = { feature_definition = [{ feature_name = 1 }] }, after = { feature_definition = [{ feature_name = 2 }] } }]
  look_alikes = [{ before = { feature_definition = [{ feature_name = 1 }] } }]
}

rule "aws-sagemaker-flow-definition-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_flow_definition"
  attribute = "human_loop_config.task_keywords"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.60.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.60.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { human_loop_config = [{ task_keywords = 1 }] }, after = { human_loop_config = [{ task_keywords = 2 }] } }]
  look_alikes = [{ before = { human_loop_config = [{ task_keywords = 1 }] } }]
}

rule "aws-sagemaker-model-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_model"
  attribute = "inference_execution_config.mode"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.52.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.52.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { inference_execution_config = [{ mode = 1 }] }, after = { inference_execution_config = [{ mode = 2 }] } }]
  look_alikes = [{ before = { inference_execution_config = [{ mode = 1 }] } }]
}

rule "aws-sagemaker-model-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_model"
  attribute = ["vpc_config.security_group_ids", "vpc_config.subnets"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.27.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.27.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.27.0/internal/service/sagemaker"]

  examples    = [{ before = { vpc_config = [{ security_group_ids = 1 }] }, after = { vpc_config = [{ security_group_ids = 2 }] } }]
  look_alikes = [{ before = { vpc_config = [{ security_group_ids = 1 }] } }]
}

rule "aws-sagemaker-notebook-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_sagemaker_notebook_instance"
  attribute = "lifecycle_config_name"
  when      = !surely(vercmp(provider_version, "3.13.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.13.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.13.0/aws/resource_aws_sagemaker_notebook_instance.go"]

  examples    = [{ before = { lifecycle_config_name = 1 }, after = { lifecycle_config_name = 2 }, replace = ["lifecycle_config_name"] }]
  look_alikes = [{ before = { lifecycle_config_name = 1 }, after = { lifecycle_config_name = 2 } }]
}

rule "aws-sagemaker-space-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_space"
  attribute = ["ownership_settings", "space_sharing_settings"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.39.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.39.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { ownership_settings = 1 }, after = { ownership_settings = 2 } }]
  look_alikes = [{ before = { ownership_settings = 1 } }]
}

rule "aws-sagemaker-workforce-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sagemaker_workforce"
  attribute = ["cognito_config.client_id", "cognito_config.user_pool"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.52.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.52.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker"]

  examples    = [{ before = { cognito_config = [{ client_id = 1 }] }, after = { cognito_config = [{ client_id = 2 }] } }]
  look_alikes = [{ before = { cognito_config = [{ client_id = 1 }] } }]
}

rule "aws-securitylake-data-lake-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_securitylake_data_lake"
  attribute = "meta_store_manager_role_arn"
  when      = !surely(vercmp(provider_version, "6.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.6.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.6.0/internal/service/securitylake"]

  examples    = [{ before = { meta_store_manager_role_arn = 1 }, after = { meta_store_manager_role_arn = 2 }, replace = ["meta_store_manager_role_arn"] }]
  look_alikes = [{ before = { meta_store_manager_role_arn = 1 }, after = { meta_store_manager_role_arn = 2 } }]
}

rule "aws-securitylake-subscriber-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_securitylake_subscriber"
  attribute = "access_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/securitylake"]

  examples    = [{ before = { access_type = 1 }, after = { access_type = 2 } }]
  look_alikes = [{ before = { access_type = 1 } }]
}

rule "aws-securitylake-subscriber-notification-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_securitylake_subscriber_notification"
  attribute = ["configuration.https_notification_configuration", "configuration.sqs_notification_configuration"]
  when      = !surely(vercmp(provider_version, "6.1.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.1.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/securitylake"]

  examples    = [{ before = { configuration = [{ https_notification_configuration = 1 }] }, after = { configuration = [{ https_notification_configuration = 2 }] }, replace = ["configuration.https_notification_configuration"] }]
  look_alikes = [{ before = { configuration = [{ https_notification_configuration = 1 }] }, after = { configuration = [{ https_notification_configuration = 2 }] } }]
}

rule "aws-service-discovery-private-dns-namespace-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_service_discovery_private_dns_namespace", "aws_service_discovery_public_dns_namespace"]
  attribute = "description"
  when      = !surely(vercmp(provider_version, "5.10.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.10.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v5.10.0"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "aws-servicecatalog-product-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_servicecatalog_product"
  attribute = ["provisioning_artifact_parameters.description", "provisioning_artifact_parameters.disable_template_validation", "provisioning_artifact_parameters.name", "provisioning_artifact_parameters.template_physical_id", "provisioning_artifact_parameters.template_url", "provisioning_artifact_parameters.type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.0.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.0.0/internal/service/servicecatalog/product.go"]

  examples    = [{ before = { provisioning_artifact_parameters = [{ description = 1 }] }, after = { provisioning_artifact_parameters = [{ description = 2 }] } }]
  look_alikes = [{ before = { provisioning_artifact_parameters = [{ description = 1 }] } }]
}

rule "aws-ses-event-destination-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ses_event_destination"
  attribute = ["kinesis_destination.role_arn", "kinesis_destination.stream_arn", "sns_destination.topic_arn"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/provider/sdkv2"]

  examples    = [{ before = { kinesis_destination = [{ role_arn = 1 }] }, after = { kinesis_destination = [{ role_arn = 2 }] } }]
  look_alikes = [{ before = { kinesis_destination = [{ role_arn = 1 }] } }]
}

rule "aws-sfn-activity-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_sfn_activity"
  attribute = "encryption_configuration"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sfn"]

  examples    = [{ before = { encryption_configuration = 1 }, after = { encryption_configuration = 2 } }]
  look_alikes = [{ before = { encryption_configuration = 1 } }]
}

rule "aws-shield-drt-access-log-bucket-association-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_shield_drt_access_log_bucket_association"
  attribute = ["log_bucket", "role_arn_association_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.39.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.39.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.39.0/internal/service/shield/drt_access_log_bucket_association.go"]

  examples    = [{ before = { log_bucket = 1 }, after = { log_bucket = 2 } }]
  look_alikes = [{ before = { log_bucket = 1 } }]
}

rule "aws-signer-signing-profile-permission-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_signer_signing_profile_permission"
  attribute = "statement_id_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "5.23.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 5.23.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.23.0/internal/service/signer/signing_profile_permission.go"]

  examples    = [{ before = { statement_id_prefix = 1 }, after = { statement_id_prefix = null }, replace = ["statement_id_prefix"] }]
  look_alikes = [{ before = { statement_id_prefix = 1 }, after = { statement_id_prefix = 2 }, replace = ["statement_id_prefix"] }]
}

rule "aws-ssm-activation-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ssm_activation"
  attribute = "expiration_date"
  when      = empty(new) && !surely(vercmp(provider_version, "2.47.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.47.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.47.0/aws/resource_aws_ssm_activation.go"]

  examples    = [{ before = { expiration_date = 1 }, after = { expiration_date = null }, replace = ["expiration_date"] }]
  look_alikes = [{ before = { expiration_date = 1 }, after = { expiration_date = 2 }, replace = ["expiration_date"] }]
}

rule "aws-ssm-document-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_ssm_document"
  attribute = "document_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.21.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.21.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ssm"]

  examples    = [{ before = { document_type = 1 }, after = { document_type = 2 } }]
  look_alikes = [{ before = { document_type = 1 } }]
}

rule "aws-ssm-document-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_ssm_document"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.30.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.30.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.30.0/aws/resource_aws_ssm_document.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "aws-ssm-maintenance-window-task-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ssm_maintenance_window_task"
  attribute = ["description", "max_concurrency", "max_errors", "name", "priority", "service_role_arn", "targets", "task_arn"]
  when      = !surely(vercmp(provider_version, "2.21.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.21.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v2.21.0/aws/resource_aws_ssm_maintenance_window_task.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "aws-ssm-parameter-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_ssm_parameter"
  attribute = "data_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.43.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.43.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.43.0/internal/service/ssm/parameter.go"]

  examples    = [{ before = { data_type = 1 }, after = { data_type = 2 } }]
  look_alikes = [{ before = { data_type = 1 } }]
}

rule "aws-subnet-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_subnet"
  attribute = "cidr_block"
  when      = empty(new) && !surely(vercmp(provider_version, "6.30.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.30.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.30.0/internal/service/ec2"]

  examples    = [{ before = { cidr_block = 1 }, after = { cidr_block = null }, replace = ["cidr_block"] }]
  look_alikes = [{ before = { cidr_block = 1 }, after = { cidr_block = 2 }, replace = ["cidr_block"] }]
}

rule "aws-synthetics-canary-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_synthetics_canary"
  attribute = "artifact_s3_location"
  when      = !surely(vercmp(provider_version, "3.70.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.70.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.70.0/internal/service/synthetics/canary.go"]

  examples    = [{ before = { artifact_s3_location = 1 }, after = { artifact_s3_location = 2 }, replace = ["artifact_s3_location"] }]
  look_alikes = [{ before = { artifact_s3_location = 1 }, after = { artifact_s3_location = 2 } }]
}

rule "aws-transfer-access-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_transfer_access"
  attribute = "external_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.60.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.60.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/transfer"]

  examples    = [{ before = { external_id = 1 }, after = { external_id = 2 } }]
  look_alikes = [{ before = { external_id = 1 } }]
}

rule "aws-transfer-agreement-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_transfer_agreement"
  attribute = "server_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.6.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.6.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/transfer"]

  examples    = [{ before = { server_id = 1 }, after = { server_id = 2 } }]
  look_alikes = [{ before = { server_id = 1 } }]
}

rule "aws-transfer-workflow-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_transfer_workflow"
  attribute = ["on_exception_steps.copy_step_details", "on_exception_steps.custom_step_details", "on_exception_steps.delete_step_details", "on_exception_steps.tag_step_details", "on_exception_steps.type", "steps.copy_step_details", "steps.custom_step_details", "steps.delete_step_details", "steps.tag_step_details", "steps.type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.61.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.61.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.61.0/internal/service/transfer/workflow.go"]

  examples    = [{ before = { on_exception_steps = [{ copy_step_details = 1 }] }, after = { on_exception_steps = [{ copy_step_details = 2 }] } }]
  look_alikes = [{ before = { on_exception_steps = [{ copy_step_details = 1 }] } }]
}

rule "aws-verifiedaccess-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_verifiedaccess_endpoint"
  attribute = "sse_specification"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.29.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.29.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { sse_specification = 1 }, after = { sse_specification = 2 } }]
  look_alikes = [{ before = { sse_specification = 1 } }]
}

rule "aws-verifiedaccess-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_verifiedaccess_group"
  attribute = "verifiedaccess_instance_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.23.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.23.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { verifiedaccess_instance_id = 1 }, after = { verifiedaccess_instance_id = 2 } }]
  look_alikes = [{ before = { verifiedaccess_instance_id = 1 } }]
}

rule "aws-verifiedaccess-trust-provider-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_verifiedaccess_trust_provider"
  attribute = "device_options.tenant_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.19.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.19.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { device_options = [{ tenant_id = 1 }] }, after = { device_options = [{ tenant_id = 2 }] } }]
  look_alikes = [{ before = { device_options = [{ tenant_id = 1 }] } }]
}

rule "aws-verifiedaccess-trust-provider-sse-specification-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_verifiedaccess_trust_provider"
  attribute = "sse_specification"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { sse_specification = 1 }, after = { sse_specification = 2 } }]
  look_alikes = [{ before = { sse_specification = 1 } }]
}

rule "aws-verifiedpermissions-schema-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_verifiedpermissions_schema"
  attribute = "policy_store_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/verifiedpermissions"]

  examples    = [{ before = { policy_store_id = 1 }, after = { policy_store_id = 2 } }]
  look_alikes = [{ before = { policy_store_id = 1 } }]
}

rule "aws-vpc-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_vpc"
  attribute = "ipv6_netmask_length"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.74.0") < 0 || vercmp(provider_version, "6.58") > 0) && !changed("ipv6_cidr_block") && !changed("ipv6_ipam_pool_id")
  title     = "The change to `${attribute}` does not take effect: providers 3.74.0 to 6.58.0 send it only together with a change to `ipv6_cidr_block` or `ipv6_ipam_pool_id`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { ipv6_netmask_length = 1 }, after = { ipv6_netmask_length = 2 } }]
  look_alikes = [{ before = { ipv6_netmask_length = 1 } }]
}

rule "aws-vpc-dhcp-options-association-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_vpc_dhcp_options_association"
  attribute = "vpc_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.38.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.38.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.38.0/aws/resource_aws_vpc_dhcp_options_association.go"]

  examples    = [{ before = { vpc_id = 1 }, after = { vpc_id = 2 } }]
  look_alikes = [{ before = { vpc_id = 1 } }]
}

rule "aws-vpc-ipam-pool-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_vpc_ipam_pool"
  attribute = "publicly_advertisable"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.1.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/ec2"]

  examples    = [{ before = { publicly_advertisable = 1 }, after = { publicly_advertisable = 2 } }]
  look_alikes = [{ before = { publicly_advertisable = 1 } }]
}

rule "aws-vpc-ipam-pool-cidr-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_vpc_ipam_pool_cidr"
  attribute = "netmask_length"
  when      = empty(new) && !surely(vercmp(provider_version, "6.11.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.11.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.11.0/internal/service/ec2"]

  examples    = [{ before = { netmask_length = 1 }, after = { netmask_length = null }, replace = ["netmask_length"] }]
  look_alikes = [{ before = { netmask_length = 1 }, after = { netmask_length = 2 }, replace = ["netmask_length"] }]
}

rule "aws-vpc-ipam-pool-cidr-allocation-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_vpc_ipam_pool_cidr_allocation"
  attribute = "netmask_length"
  when      = empty(new) && !surely(vercmp(provider_version, "6.1.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.1.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.1.0/internal/service/ec2"]

  examples    = [{ before = { netmask_length = 1 }, after = { netmask_length = null }, replace = ["netmask_length"] }]
  look_alikes = [{ before = { netmask_length = 1 }, after = { netmask_length = 2 }, replace = ["netmask_length"] }]
}

rule "aws-vpc-ipam-resource-discovery-association-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_vpc_ipam_resource_discovery_association"
  attribute = ["ipam_id", "ipam_resource_discovery_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.56.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.56.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { ipam_id = 1 }, after = { ipam_id = 2 } }]
  look_alikes = [{ before = { ipam_id = 1 } }]
}

rule "aws-vpc-ipam-scope-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_vpc_ipam_scope"
  attribute = "ipam_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.70.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.70.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2"]

  examples    = [{ before = { ipam_id = 1 }, after = { ipam_id = 2 } }]
  look_alikes = [{ before = { ipam_id = 1 } }]
}

rule "aws-vpclattice-listener-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_vpclattice_listener"
  attribute = "service_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/vpclattice"]

  examples    = [{ before = { service_arn = 1 }, after = { service_arn = 2 } }]
  look_alikes = [{ before = { service_arn = 1 } }]
}

rule "aws-vpclattice-listener-service-identifier-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_vpclattice_listener"
  attribute = "service_identifier"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.1.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.1.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/vpclattice"]

  examples    = [{ before = { service_identifier = 1 }, after = { service_identifier = 2 } }]
  look_alikes = [{ before = { service_identifier = 1 } }]
}

rule "aws-vpclattice-listener-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "aws_vpclattice_listener_rule"
  attribute = "priority"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.65.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.65.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/vpclattice"]

  examples    = [{ before = { priority = 1 }, after = { priority = 2 } }]
  look_alikes = [{ before = { priority = 1 } }]
}

rule "aws-vpn-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_vpn_connection"
  attribute = ["customer_gateway_id", "transit_gateway_id", "tunnel1_inside_cidr", "tunnel1_inside_ipv6_cidr", "tunnel1_preshared_key", "vpn_gateway_id"]
  when      = !surely(vercmp(provider_version, "6.30.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.30.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.30.0/internal/service/ec2"]

  examples    = [{ before = { customer_gateway_id = 1 }, after = { customer_gateway_id = 2 }, replace = ["customer_gateway_id"] }]
  look_alikes = [{ before = { customer_gateway_id = 1 }, after = { customer_gateway_id = 2 } }]
}

rule "aws-waf-rate-based-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = ["aws_waf_rate_based_rule", "aws_wafregional_rate_based_rule"]
  attribute = "rate_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.13.0") < 0 || vercmp(provider_version, "6.58") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.13.0 to 6.58.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0"]

  examples    = [{ before = { rate_key = 1 }, after = { rate_key = 2 } }]
  look_alikes = [{ before = { rate_key = 1 } }]
}

rule "aws-xray-resource-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aws_xray_resource_policy"
  attribute = "policy_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.47.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.47.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.47.0/internal/service/xray"]

  examples    = [{ before = { policy_name = 1 }, after = { policy_name = 2 } }]
  look_alikes = [{ before = { policy_name = 1 } }]
}

rule "aws-xray-sampling-rule-not-sent" {
  kind      = "hidden-impact"
  resource  = "aws_xray_sampling_rule"
  attribute = "resource_arn"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.13.0") >= 0 && vercmp(provider_version, "3.0.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.0.0/aws/resource_aws_xray_sampling_rule.go"]

  examples    = [{ provider_version = "2.13.0", before = { resource_arn = 1 }, after = { resource_arn = 2 } }]
  look_alikes = [{ before = { resource_arn = 1 }, after = { resource_arn = 2 } }]
}
