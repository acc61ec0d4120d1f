rule "aws-tag-repeats-default" {
  kind      = "no-op"
  resource  = "aws_*"
  attribute = "tags.*"
  when = (
    action == "update" && !empty(lookup(before.tags_all, key, null)) &&
    lookup(before.tags_all, key, null) == lookup(after.tags_all, key, null) && (old == null || new == null) &&
    coalesce(old, new) == lookup(before.tags_all, key, null)
  )
  title  = "The tag `${key}` keeps its value: it is also among the provider's `default_tags`"
  detail = "AWS gets `tags_all`, where this tag does not change. Provider 4 shows such a tag as missing in every plan."
  fix    = "Set the tag in one place only, or upgrade to provider 5."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/18311",
    "https://github.com/hashicorp/terraform-provider-aws/issues/29747",
  ]

  examples = [
    {
      type   = "aws_sqs_queue"
      same   = { tags_all = { Stage = "prod" } }
      before = { tags = {} }
      after  = { tags = { Stage = "prod" } }
    },
  ]
  look_alikes = [
    {
      type   = "aws_sqs_queue"
      before = { tags = {}, tags_all = {} }
      after  = { tags = { Stage = "prod" }, tags_all = { Stage = "prod" } }
    },
    {
      type   = "aws_sqs_queue"
      same   = { tags_all = { Stage = "test" } }
      before = { tags = { Stage = "test" } }
      after  = { tags = { Stage = "prod" } }
    },
  ]
}

rule "aws-deletion-protection" {
  kind = "will-fail"
  resource = [
    "aws_db_instance",
    "aws_rds_cluster",
    "aws_rds_global_cluster",
    "aws_docdb_cluster",
    "aws_neptune_cluster",
    "aws_eks_cluster",
  ]
  when   = contains(["delete", "replace"], action) && before.deletion_protection == true
  title  = "`deletion_protection` is still on, so AWS refuses to delete `${address}`"
  detail = "A replacement deletes the old object as it is, so turning protection off in the same plan comes too late. Whatever depends on it may be deleted before apply stops."
  fix    = "If it is meant to go, apply `deletion_protection = false` on its own first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/eks/2017-11-01/service-2.json#UpdateClusterConfig",
  ]

  examples = [{ before = { deletion_protection = true } }]
  look_alikes = [
    { before = { deletion_protection = false } },
    { before = { deletion_protection = true }, after = { deletion_protection = false } },
  ]
}

rule "aws-restore-source-removed" {
  kind = "needless-replace"
  resource = [
    "aws_db_instance",
    "aws_rds_cluster",
    "aws_docdb_cluster",
    "aws_dynamodb_table",
    "aws_elasticache_cluster",
    "aws_elasticache_replication_group",
    "aws_elasticache_serverless_cache",
    "aws_fsx_*_file_system",
    "aws_memorydb_cluster",
    "aws_redshift_cluster",
  ]
  attribute = [
    "backup_id",
    "restore_to_point_in_time",
    "s3_import",
    "restore_backup_arn",
    "restore_date_time",
    "restore_source_name",
    "restore_source_table_arn",
    "restore_to_latest_time",
    "snapshot_name",
    "snapshot_arn",
    "snapshot_arns",
    "snapshot_arns_to_restore",
    "snapshot_cluster_identifier",
    "snapshot_identifier",
  ]
  when = (
    (empty(lookup(after, key, null)) || lookup(after, key, null) == false) &&
    !surely(anytrue([
      for name in keys(after) :
      matches(name, "^(backup_id|restore_(backup|date|source|to_point)|s3_import|snapshot_(arn|identifier|name))") && !empty(after[name])
    ]))
  )
  title  = "This is replaced by an empty one only because `${attribute}` is no longer set"
  detail = "`${attribute}` only says what it was first filled from."
  fix    = "Add `${attribute}` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/34522",
    "https://github.com/hashicorp/terraform-provider-aws/issues/25214",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/elasticache/2015-02-02/service-2.json#CreateReplicationGroupMessage",
    "https://github.com/boto/botocore/blob/1.43.11/botocore/data/redshift/2012-12-01/service-2.json#RestoreFromClusterSnapshot",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fsx",
  ]

  examples = [
    {
      before  = { restore_to_point_in_time = [{ source_db_instance_identifier = "orders" }] }
      after   = { restore_to_point_in_time = [] }
      replace = ["restore_to_point_in_time"]
    },
    {
      type    = "aws_dynamodb_table"
      before  = { restore_source_name = "orders", restore_to_latest_time = true }
      after   = { restore_source_name = null, restore_to_latest_time = null }
      replace = ["restore_source_name", "restore_to_latest_time"]
    },
    { type = "aws_fsx_lustre_file_system", before = { backup_id = "backup-1" }, after = { backup_id = null }, replace = ["backup_id"] },
  ]
  look_alikes = [
    {
      type    = "aws_dynamodb_table"
      before  = { restore_source_name = "orders", restore_to_latest_time = true }
      after   = { restore_source_name = "orders", restore_to_latest_time = null, restore_date_time = "2025-01-01T00:00:00Z" }
      replace = ["restore_to_latest_time", "restore_date_time"]
    },
  ]
}

fact "aws-names-keep-case" {
  resource = [
    "aws_api_gateway_*",
    "aws_autoscaling_group",
    "aws_cloudwatch_*",
    "aws_dynamodb_table",
    "aws_ecs_*",
    "aws_eks_*",
    "aws_key_pair",
    "aws_kms_alias",
    "aws_lambda_*",
    "aws_launch_*",
    "aws_placement_group",
    "aws_secretsmanager_secret",
    "aws_sns_topic",
    "aws_sqs_queue*",
    "aws_ssm_parameter",
    "aws_wafv2_*",
  ]
  attribute = [
    "name",
    "alarm_name",
    "arn",
    "cluster_name",
    "event_bus_name",
    "function_name",
    "key_name",
    "log_group_name",
    "node_group_name",
    "queue_url",
    "stage_name",
    "url",
  ]
  case_matters = true
  why          = "In these services, names that differ in letter case belong to different objects."
  sources      = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/logs/2014-03-28/service-2.json#CreateLogGroup"]
}

fact "aws-names-in-small-letters" {
  resource = ["aws_dax_*", "aws_dms_replication_*", "aws_docdb_cluster", "aws_elasticache_*"]
  attribute = [
    "db_cluster_parameter_group_name",
    "db_subnet_group_name",
    "parameter_group_name",
    "replication_subnet_group_id",
    "subnet_group_name",
    "user_group_id",
  ]
  canonical = lower(value)
  why       = "The service stores these names in small letters."
  sources   = ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts"]

  examples = [
    {
      type    = "aws_elasticache_replication_group"
      before  = { subnet_group_name = "shop" }
      after   = { subnet_group_name = "Shop" }
      replace = ["subnet_group_name"]
    },
  ]
}

fact "aws-lists-of-members" {
  resource = [
    "aws_appstream_fleet",
    "aws_chatbot_*",
    "aws_cloudwatch_query_definition",
    "aws_docdb_cluster",
  ]
  attribute = [
    "enabled_cloudwatch_logs_exports",
    "guardrail_policy_arns",
    "log_group_names",
    "vpc_config.security_group_ids",
    "vpc_config.subnet_ids",
  ]
  unordered = true
  why       = "The list only says which ones are used."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/appstream/2016-12-01/service-2.json#VpcConfig",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/chatbot/2017-10-11/service-2.json#SlackChannelConfiguration",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/logs/2014-03-28/service-2.json#PutQueryDefinitionRequest",
    "https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts",
  ]

  examples = [
    {
      type   = "aws_docdb_cluster"
      before = { enabled_cloudwatch_logs_exports = ["audit", "profiler"] }
      after  = { enabled_cloudwatch_logs_exports = ["profiler", "audit"] }
    },
  ]
}

rule "aws-logs-protected" {
  kind     = "will-fail"
  severity = "warning"
  resource = ["aws_cloudwatch_log_group", "aws_cloudtrail_event_data_store"]
  when = (
    contains(["delete", "replace"], action) && before.skip_destroy != true &&
    (before.deletion_protection_enabled == true || before.termination_protection_enabled == true)
  )
  title = "`${address}` is still protected, so AWS refuses to delete it"
  fix   = "If it is meant to go, turn its protection off and apply that first."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/logs/2014-03-28/service-2.json#PutLogGroupDeletionProtection",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/cloudtrail/2013-11-01/service-2.json#DeleteEventDataStore",
  ]

  examples    = [{ before = { deletion_protection_enabled = true } }]
  look_alikes = [{ before = { deletion_protection_enabled = true, skip_destroy = true } }]
}
