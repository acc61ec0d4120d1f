# Edits that only older providers replace for. Newer ones still replace for other edits of the same argument, so these are not generated.

rule "aws-cognito-attribute-added-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_cognito_user_pool"
  attribute = "schema"
  when      = length(after.schema) > length(before.schema) && empty(setsubtract(before.schema, after.schema))
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.35.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.35.0/CHANGELOG.md"]

  examples    = [{ before = { schema = [{ name = "a" }] }, after = { schema = [{ name = "a" }, { name = "b" }] }, replace = ["schema"] }]
  look_alikes = [{ before = { schema = [{ name = "a" }, { name = "b" }] }, after = { schema = [{ name = "a" }] }, replace = ["schema"] }]
}

rule "aws-cognito-certificate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_cognito_user_pool_domain"
  attribute = "certificate_arn"
  when      = !empty(old) && !empty(new)
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.61.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v4.61.0/internal/service/cognitoidp"]

  examples    = [{ before = { certificate_arn = "a" }, after = { certificate_arn = "b" }, replace = ["certificate_arn"] }]
  look_alikes = [{ before = { certificate_arn = "a" }, after = { certificate_arn = null }, replace = ["certificate_arn"] }]
}

rule "aws-transit-gateway-default-off-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_transit_gateway"
  attribute = ["default_route_table_association", "default_route_table_propagation"]
  when      = new == "disable"
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.15.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.15.0/CHANGELOG.md"]

  examples = [
    { before = { default_route_table_association = "enable" }, after = { default_route_table_association = "disable" }, replace = ["default_route_table_association"] },
  ]
  look_alikes = [
    { before = { default_route_table_association = "disable" }, after = { default_route_table_association = "enable" }, replace = ["default_route_table_association"] },
  ]
}

rule "aws-eks-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_eks_cluster"
  attribute = ["vpc_config.security_group_ids", "vpc_config.subnet_ids"]
  when      = known(new) && !surely(vercmp(provider_version, "5.25.0") >= 0)
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  detail    = "New subnets must be in the same VPC and zones."
  fix       = "Upgrade the provider: 5.25.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v5.25.0/CHANGELOG.md"]

  examples = [
    { before = { vpc_config = [{ security_group_ids = ["a"] }] }, after = { vpc_config = [{ security_group_ids = ["b"] }] }, replace = ["vpc_config.security_group_ids"] },
  ]
  look_alikes = [
    { before = { vpc_config = [{ security_group_ids = ["a"] }] }, after = { vpc_config = [{ security_group_ids = unknown }] }, replace = ["vpc_config.security_group_ids"] },
  ]
}

rule "aws-eks-encryption-added-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_eks_cluster"
  attribute = "encryption_config"
  when      = empty(before.encryption_config)
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.47.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.47.0/CHANGELOG.md"]

  examples = [
    { before = { encryption_config = [] }, after = { encryption_config = [{ resources = ["secrets"] }] }, replace = ["encryption_config"] },
  ]
  look_alikes = [
    { before = { encryption_config = [{ resources = ["secrets"] }] }, after = { encryption_config = [] }, replace = ["encryption_config"] },
  ]
}

rule "aws-elasticache-valkey-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_serverless_cache"]
  attribute = "engine"
  when      = old == "redis" && new == "valkey"
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.0.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.0.0/internal/service/elasticache"]

  examples    = [{ before = { engine = "redis" }, after = { engine = "valkey" }, replace = ["engine"] }]
  look_alikes = [{ before = { engine = "redis" }, after = { engine = "memcached" }, replace = ["engine"] }]
}

rule "aws-elasticsearch-encryption-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_elasticsearch_domain"
  attribute = ["encrypt_at_rest.enabled", "node_to_node_encryption.enabled"]
  when      = new == true && vercmp(after.elasticsearch_version, "6.7") >= 0
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.11.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.11.0/CHANGELOG.md"]

  examples = [
    { same = { elasticsearch_version = "7.10" }, before = { encrypt_at_rest = [{ enabled = false }] }, after = { encrypt_at_rest = [{ enabled = true }] }, replace = ["encrypt_at_rest.enabled"] },
  ]
  look_alikes = [
    { same = { elasticsearch_version = "7.10" }, before = { encrypt_at_rest = [{ enabled = true }] }, after = { encrypt_at_rest = [{ enabled = false }] }, replace = ["encrypt_at_rest.enabled"] },
  ]
}

rule "aws-lustre-capacity-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_lustre_file_system"
  attribute = "storage_capacity"
  when      = new > old && after.deployment_type != "SCRATCH_1"
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.44.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.44.0/CHANGELOG.md"]

  examples = [
    { same = { deployment_type = "PERSISTENT_1" }, before = { storage_capacity = 1200 }, after = { storage_capacity = 2400 }, replace = ["storage_capacity"] },
  ]
  look_alikes = [
    { same = { deployment_type = "PERSISTENT_1" }, before = { storage_capacity = 2400 }, after = { storage_capacity = 1200 }, replace = ["storage_capacity"] },
  ]
}

rule "aws-instance-user-data-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_instance"
  attribute = ["user_data", "user_data_base64"]
  when      = known(new) && (vercmp(provider_version, "4.2.0") < 0 || after.user_data_replace_on_change != true)
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  detail    = "A new instance runs the new script. One that is changed in place is stopped and started, and does not."
  fix       = "To keep the instance, add `${attribute}` to `ignore_changes` or upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.2.0/CHANGELOG.md"]

  examples = [{ before = { user_data = "a" }, after = { user_data = "b" }, replace = ["user_data"] }]
  look_alikes = [
    { same = { user_data_replace_on_change = true }, before = { user_data = "b" }, after = { user_data = "a" }, replace = ["user_data"] },
  ]
}

rule "aws-target-group-health-check-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_lb_target_group", "aws_alb_target_group"]
  attribute = ["health_check.interval", "health_check.protocol", "health_check.timeout"]
  when      = known(new) && !surely(vercmp(provider_version, "4.46.0") >= 0)
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.46.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.46.0/CHANGELOG.md"]

  examples = [
    { before = { health_check = [{ interval = 30 }] }, after = { health_check = [{ interval = 10 }] }, replace = ["health_check.interval"] },
  ]
  look_alikes = [
    { before = { health_check = [{ interval = 30 }] }, after = { health_check = [{ interval = unknown }] }, replace = ["health_check.interval"] },
  ]
}

rule "aws-msk-version-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_msk_cluster"
  attribute = "kafka_version"
  when      = vercmp(new, old) > 0
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.16.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.16.0/CHANGELOG.md"]

  examples    = [{ before = { kafka_version = "2.2.1" }, after = { kafka_version = "2.4.1" }, replace = ["kafka_version"] }]
  look_alikes = [{ before = { kafka_version = "2.4.1" }, after = { kafka_version = "2.2.1" }, replace = ["kafka_version"] }]
}

rule "aws-opensearch-access-control-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_opensearch_domain"
  attribute = "advanced_security_options.enabled"
  when      = new == true
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.29.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v4.29.0/CHANGELOG.md"]

  examples = [
    { before = { advanced_security_options = [{ enabled = false }] }, after = { advanced_security_options = [{ enabled = true }] }, replace = ["advanced_security_options.enabled"] },
  ]
  look_alikes = [
    { before = { advanced_security_options = [{ enabled = true }] }, after = { advanced_security_options = [{ enabled = false }] }, replace = ["advanced_security_options.enabled"] },
  ]
}

rule "aws-organization-all-features-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_organizations_organization"
  attribute = "feature_set"
  when      = new == "ALL"
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.16.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/v3.16.0/CHANGELOG.md"]

  examples    = [{ before = { feature_set = "CONSOLIDATED_BILLING" }, after = { feature_set = "ALL" }, replace = ["feature_set"] }]
  look_alikes = [{ before = { feature_set = "ALL" }, after = { feature_set = "CONSOLIDATED_BILLING" }, replace = ["feature_set"] }]
}

rule "aws-endpoint-private-dns-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_vpc_endpoint"
  attribute = "private_dns_enabled"
  when      = after.vpc_endpoint_type == "Interface"
  title     = "This change of `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.38.0 makes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.38.0/internal/service/ec2"]

  examples = [
    { same = { vpc_endpoint_type = "Interface" }, before = { private_dns_enabled = false }, after = { private_dns_enabled = true }, replace = ["private_dns_enabled"] },
  ]
  look_alikes = [
    { same = { vpc_endpoint_type = "Resource" }, before = { private_dns_enabled = true }, after = { private_dns_enabled = false }, replace = ["private_dns_enabled"] },
  ]
}
