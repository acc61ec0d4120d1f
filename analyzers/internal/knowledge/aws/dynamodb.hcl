fact "aws-dynamodb-items" {
  resource = "aws_dynamodb_table"
  stateful = true
  lost_with_it {
    resource = "aws_dynamodb_table_item"
    link     = { table_name = "name" }
  }
  why = "A table's items and indexes are deleted with it."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/dynamodb/2012-08-10/service-2.json#DeleteTable",
  ]
}

fact "aws-dynamodb-table-name" {
  resource  = "aws_dynamodb_table"
  attribute = ["name", "region"]
  unique    = true
  why       = "A table's name is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/dynamodb/2012-08-10/service-2.json#CreateTable",
    "https://github.com/aws-ia/terraform-aws-control_tower_account_factory/issues/166",
  ]
}

fact "aws-dynamodb-indexes" {
  resource  = "aws_dynamodb_table"
  attribute = ["global_secondary_index", "local_secondary_index", "attribute"]
  key       = "name"
  why       = "The provider matches indexes by name, and leaves alone those that are the same."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/01335dd/internal/service/dynamodb/table.go"]
}

fact "aws-dynamodb-projection" {
  resource  = "aws_dynamodb_table"
  attribute = ["global_secondary_index.non_key_attributes", "local_secondary_index.non_key_attributes"]
  unordered = true
  why       = "The order of projected attributes means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/01335dd/internal/service/dynamodb/table.go"]
}

fact "aws-dynamodb-replicas" {
  resource  = "aws_dynamodb_table"
  attribute = "replica"
  key       = "region_name"
  also_set_by {
    resource   = "aws_dynamodb_table_replica"
    link       = { global_table_arn = "arn" }
    owns       = strcontains(other.after.arn, ":${value.region_name}:")
    when_unset = true
  }
  why = "A table deletes every replica that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/01335dd/internal/service/dynamodb/table.go",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0ff3f57/website/docs/r/dynamodb_table_replica.html.markdown",
  ]
}

rule "aws-dynamodb-protected" {
  kind     = "will-fail"
  resource = "aws_dynamodb_table"
  when     = contains(["delete", "replace"], action) && before.deletion_protection_enabled == true
  title    = "`deletion_protection_enabled` is still on, so DynamoDB refuses to delete the table"
  fix      = "If it is meant to go, turn the protection off in an apply of its own."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/dynamodb/2012-08-10/service-2.json#UpdateTable",
    "https://github.com/ekristen/aws-nuke/issues/451",
  ]

  examples    = [{ before = { deletion_protection_enabled = true } }]
  look_alikes = [{ before = { deletion_protection_enabled = false } }]
}

rule "aws-dynamodb-ttl-renamed" {
  kind      = "will-fail"
  resource  = "aws_dynamodb_table"
  attribute = "ttl.attribute_name"
  when      = action == "update" && before.ttl.enabled == true && !empty(old) && !empty(new)
  title     = "DynamoDB cannot move `ttl` from `${old}` to `${new}` while it is on"
  fix       = "Turn it off under the old name, wait an hour, then turn it on under the new one."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/dynamodb/2012-08-10/service-2.json#UpdateTimeToLive",
    "https://github.com/govuk-one-login/authentication-api/pull/5572",
    "https://github.com/go-to-k/cdkd/pull/932",
  ]

  examples = [
    {
      before = { ttl = [{ attribute_name = "expiry", enabled = true }] }
      after  = { ttl = [{ attribute_name = "expires_at", enabled = true }] }
    },
  ]
  look_alikes = [
    {
      before = { ttl = [{ attribute_name = "", enabled = false }] }
      after  = { ttl = [{ attribute_name = "expires_at", enabled = false }] }
    },
  ]
}

rule "aws-dynamodb-index-rebuilt" {
  kind     = "hidden-impact"
  resource = "aws_dynamodb_table"
  attribute = [
    "global_secondary_index.hash_key",
    "global_secondary_index.range_key",
    "global_secondary_index.projection_type",
    "global_secondary_index.non_key_attributes",
  ]
  when = (
    action == "update" && element.before != null && element.after != null && known(new) &&
    (!endswith(key, "_key") || empty(element.after.key_schema) || !empty(new))
  )
  title   = "Changing `${key}` deletes the index `${element.after.name}` and builds it again"
  detail  = "The plan shows an update in place. Queries on the index fail until it is filled, which can take hours."
  fix     = "Add an index under a new name, move the queries to it, then remove the old one."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/blob/01335dd/internal/service/dynamodb/table.go"]

  examples = [
    {
      before = { global_secondary_index = [{ projection_type = "KEYS_ONLY", name = "by-user" }] }
      after  = { global_secondary_index = [{ projection_type = "ALL", name = "by-user" }] }
    },
  ]
  look_alikes = [
    {
      before = { global_secondary_index = [{ read_capacity = 5, name = "by-user" }] }
      after  = { global_secondary_index = [{ read_capacity = 10, name = "by-user" }] }
    },
  ]
}

rule "aws-dynamodb-capacity-has-autoscaler" {
  kind     = "ownership-conflict"
  resource = "aws_dynamodb_table"
  attribute = [
    "read_capacity",
    "write_capacity",
    "global_secondary_index.read_capacity",
    "global_secondary_index.write_capacity",
  ]
  related {
    resource = "aws_appautoscaling_target"
  }
  when = (
    action == "update" && old > 0 && new > 0 && !drifted && other.action != "delete" &&
    startswith(lower(other.after.scalable_dimension), "dynamodb:${attribute == key ? "table" : "index"}:${trimsuffix(key, "_capacity")}") &&
    other.after.resource_id == (attribute == key ? "table/${after.name}" : "table/${after.name}/index/${element.after.name}")
  )
  title   = "Apply sets `${attribute}` from ${old} to ${new}, although `${other.address}` scales it"
  fix     = "Add it to `ignore_changes`."
  sources = ["https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/82"]

  examples = [
    {
      same   = { name = "jobs" }
      before = { read_capacity = 50 }
      after  = { read_capacity = 5 }
      others = [{ same = { resource_id = "table/jobs", scalable_dimension = "dynamodb:table:ReadCapacityUnits" } }]
    },
  ]
  look_alikes = [
    {
      same   = { name = "jobs" }
      before = { read_capacity = 50 }
      after  = { read_capacity = 5 }
      others = [{ same = { resource_id = "table/jobs", scalable_dimension = "dynamodb:table:WriteCapacityUnits" } }]
    },
  ]
}

rule "aws-dynamodb-index-capacity-on-demand" {
  kind      = "no-op"
  resource  = "aws_dynamodb_table"
  attribute = ["global_secondary_index.read_capacity", "global_secondary_index.write_capacity"]
  when = (
    action == "update" && before.billing_mode == "PAY_PER_REQUEST" && after.billing_mode == "PAY_PER_REQUEST" &&
    element.before != null && element.after != null
  )
  title   = "`${key}` of the index `${element.after.name}` means nothing on a `PAY_PER_REQUEST` table"
  detail  = "The provider sends no capacity for such a table and reads back 0, so the diff returns."
  fix     = "Leave the capacities out."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/blob/01335dd/internal/service/dynamodb/table.go"]

  examples = [
    {
      same   = { billing_mode = "PAY_PER_REQUEST" }
      before = { global_secondary_index = [{ read_capacity = 0, name = "by-user" }] }
      after  = { global_secondary_index = [{ read_capacity = 5, name = "by-user" }] }
    },
  ]
  look_alikes = [
    {
      same   = { billing_mode = "PROVISIONED" }
      before = { global_secondary_index = [{ read_capacity = 1, name = "by-user" }] }
      after  = { global_secondary_index = [{ read_capacity = 5, name = "by-user" }] }
    },
  ]
}

rule "aws-dynamodb-replica-deleted" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table"
  attribute = "replica.region_name"
  when      = action == "update" && !empty(old) && new == null && empty(resources("aws_dynamodb_table_replica"))
  title     = "Removing this `replica` deletes the table in `${old}`"
  detail    = "The plan shows an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/01335dd/internal/service/dynamodb/table.go"]

  examples    = [{ before = { replica = [{ region_name = "eu-west-1" }] }, after = { replica = [] } }]
  look_alikes = [{ before = { replica = [] }, after = { replica = [{ region_name = "eu-west-1" }] } }]
}

rule "aws-dynamodb-stream-replaced" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table"
  attribute = "stream_view_type"
  when = (
    action == "update" && !empty(old) && !empty(new) && before.stream_enabled == true &&
    after.stream_enabled == true
  )
  title  = "Changing `stream_view_type` ends the table's stream and starts one with a new ARN"
  detail = "Readers of the old stream get no further records, and changes made in between are in neither."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/dynamodb/2012-08-10/service-2.json#UpdateTable",
  ]

  examples = [
    {
      same   = { stream_enabled = true }
      before = { stream_view_type = "KEYS_ONLY" }
      after  = { stream_view_type = "NEW_IMAGE" }
    },
  ]
  look_alikes = [
    {
      same   = { stream_enabled = true }
      before = { stream_view_type = "" }
      after  = { stream_view_type = "NEW_IMAGE" }
    },
  ]
}

fact "aws-dynamodb-tags" {
  resource  = "aws_dynamodb_table"
  attribute = "tags"
  also_set_by {
    resource   = "aws_dynamodb_tag"
    link       = { resource_arn = "arn" }
    owns       = value == other.after.value
    when_unset = true
  }
  why     = "The resource removes every tag that its own `tags` do not list."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/dynamodb/tag.ts"]

  examples = [
    {
      same   = { arn = "arn:a" }
      before = { tags = { Team = "web" } }
      after  = { tags = {} }
      others = [{ type = "aws_dynamodb_tag", same = { resource_arn = "arn:a", key = "Team", value = "web" } }]
    },
  ]
  look_alikes = [
    {
      same   = { arn = "arn:a" }
      before = { tags = { Team = "ops" } }
      after  = { tags = {} }
      others = [{ type = "aws_dynamodb_tag", same = { resource_arn = "arn:a", key = "Team", value = "web" } }]
    },
  ]
}

fact "aws-dynamodb-separate-indexes" {
  resource  = "aws_dynamodb_table"
  attribute = "global_secondary_index"
  also_set_by {
    resource = "aws_dynamodb_global_secondary_index"
    link     = { table_name = "name" }
    owns     = value.name == other.after.index_name
  }
  why     = "A table with inline indexes deletes every index that it does not list."
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/dynamodb/globalSecondaryIndex.ts"]

  examples = [
    {
      same   = { name = "orders" }
      before = { global_secondary_index = [{ name = "by-user" }, { name = "by-day" }] }
      after  = { global_secondary_index = [{ name = "by-user" }] }
      others = [
        { type = "aws_dynamodb_global_secondary_index", same = { table_name = "orders", index_name = "by-day" } },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { name = "orders" }
      before = { global_secondary_index = [{ name = "by-user" }, { name = "by-shop" }] }
      after  = { global_secondary_index = [{ name = "by-user" }] }
      others = [
        { type = "aws_dynamodb_global_secondary_index", same = { table_name = "orders", index_name = "by-day" } },
      ]
    },
  ]
}

rule "aws-dynamodb-replicas-need-stream" {
  kind      = "will-fail"
  resource  = "aws_dynamodb_table"
  attribute = "stream_enabled"
  when = (
    action == "update" && old == true && new == false && length(before.replica) > 0 &&
    anytrue([for r in after.replica : r.consistency_mode != "STRONG"])
  )
  title = "DynamoDB refuses to switch off the stream of a table that has replicas"
  fix   = "Keep the stream, or remove the replicas first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/19342",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/dynamodb/2012-08-10/service-2.json#UpdateGlobalTable",
    "https://github.com/hashicorp/terraform-provider-aws/issues/43625",
  ]

  examples = [
    {
      same   = { replica = [{ region_name = "us-west-2" }] }
      before = { stream_enabled = true }
      after  = { stream_enabled = false }
    },
  ]
  look_alikes = [
    { same = { replica = [] }, before = { stream_enabled = true }, after = { stream_enabled = false } },
  ]
}

rule "aws-dynamodb-replica-key-changed" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table"
  attribute = "replica.kms_key_arn"
  when      = action == "update" && !empty(old) && !empty(new) && known(new)
  title     = "The replica in `${element.after.region_name}` is deleted and built again to change its key"
  detail    = "The plan shows an update in place. The table is missing from that region meanwhile."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/pull/29102"]

  examples = [
    {
      before = { replica = [{ region_name = "us-west-2", kms_key_arn = "arn:a" }] }
      after  = { replica = [{ region_name = "us-west-2", kms_key_arn = "arn:b" }] }
    },
  ]
  look_alikes = [
    { before = { replica = [] }, after = { replica = [{ region_name = "us-west-2", kms_key_arn = "arn:b" }] } },
  ]
}

rule "aws-dynamodb-provisioned-without-capacity" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table"
  attribute = "billing_mode"
  when      = action == "update" && new == "PROVISIONED" && (after.read_capacity == 0 || after.write_capacity == 0)
  title     = "The table becomes `PROVISIONED` with a capacity of 1, where the plan shows 0"
  detail    = "`PROVISIONED` is also what an unset `billing_mode` means. The provider takes a missing capacity for one that is ignored. Requests are throttled until something raises it."
  fix       = "Set `read_capacity` and `write_capacity` for this apply, also if they are ignored afterwards."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/dynamodb/2012-08-10/service-2.json#UpdateTableInput",
    "https://github.com/hashicorp/terraform-provider-aws/blob/main/internal/service/dynamodb/table.go",
  ]

  examples = [
    {
      same   = { read_capacity = 0, write_capacity = 0 }
      before = { billing_mode = "PAY_PER_REQUEST" }
      after  = { billing_mode = "PROVISIONED" }
    },
  ]
  look_alikes = [
    {
      same   = { read_capacity = 5, write_capacity = 5 }
      before = { billing_mode = "PAY_PER_REQUEST" }
      after  = { billing_mode = "PROVISIONED" }
    },
  ]
}

rule "aws-dynamodb-recovery-shortened" {
  kind      = "hidden-impact"
  resource  = "aws_dynamodb_table"
  attribute = "point_in_time_recovery.recovery_period_in_days"
  when      = action == "update" && new > 0 && new < old
  title     = "The table can no longer be restored to a time more than ${new} days ago"
  fix       = "Take a backup first if an older state may be needed."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/dynamodb/2012-08-10/service-2.json#PointInTimeRecoverySpecification",
  ]

  examples = [
    {
      before = { point_in_time_recovery = [{ recovery_period_in_days = 14 }] }
      after  = { point_in_time_recovery = [{ recovery_period_in_days = 7 }] }
    },
  ]
  look_alikes = [
    {
      before = { point_in_time_recovery = [{ recovery_period_in_days = 14 }] }
      after  = { point_in_time_recovery = [{ recovery_period_in_days = 35 }] }
    },
  ]
}

rule "aws-dynamodb-ttl-already-off" {
  kind      = "will-fail"
  resource  = "aws_dynamodb_table"
  attribute = "ttl.attribute_name"
  when = (
    action == "update" && before.ttl.enabled == false && after.ttl.enabled == false && empty(old) && !empty(new) &&
    vercmp(provider_version, "5.54") < 0
  )
  title  = "DynamoDB rejects this update: time to live is already off"
  detail = "It keeps no `attribute_name` while it is off, so the provider tries to switch it off again."
  fix    = "Leave `attribute_name` empty, or upgrade the provider."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/10304",
    "https://github.com/hashicorp/terraform-provider-aws/pull/37991",
    "https://github.com/cloudposse/terraform-aws-dynamodb/issues/94",
  ]

  examples = [
    {
      before           = { ttl = [{ enabled = false, attribute_name = "" }] }
      after            = { ttl = [{ enabled = false, attribute_name = "expires" }] }
      provider_version = "4.67.0"
    },
  ]
  look_alikes = [
    {
      before           = { ttl = [{ enabled = false, attribute_name = "" }] }
      after            = { ttl = [{ enabled = true, attribute_name = "expires" }] }
      provider_version = "4.67.0"
    },
  ]
}

rule "aws-dynamodb-ttl-off-without-name" {
  kind      = "will-fail"
  resource  = "aws_dynamodb_table"
  attribute = "ttl.attribute_name"
  when = (
    action == "update" && before.ttl.enabled == true && after.ttl.enabled == false && !empty(old) && empty(new)
  )
  title = "DynamoDB rejects switching time to live off without its `attribute_name`"
  fix   = "Keep `${old}` for this apply."
  sources = [
    "https://github.com/terraform-aws-modules/terraform-aws-dynamodb-table/issues/124",
    "https://github.com/hashicorp/terraform-provider-aws/issues/44730",
  ]

  examples = [
    {
      before = { ttl = [{ enabled = true, attribute_name = "expires" }] }
      after  = { ttl = [{ enabled = false, attribute_name = "" }] }
    },
  ]
  look_alikes = [
    {
      before = { ttl = [{ enabled = true, attribute_name = "expires" }] }
      after  = { ttl = [{ enabled = false, attribute_name = "expires" }] }
    },
  ]
}

rule "aws-dynamodb-key-undefined" {
  kind      = "will-fail"
  resource  = "aws_dynamodb_table"
  attribute = ["hash_key", "range_key", "*_secondary_index.hash_key", "*_secondary_index.range_key"]
  when = (
    contains(["create", "replace"], action) && !empty(new) && !empty(after.attribute) &&
    empty(after.restore_source_name) && empty(after.restore_source_table_arn) && empty(after.restore_backup_arn) &&
    !contains([for a in after.attribute : a.name], new)
  )
  title = "DynamoDB rejects the table, since no `attribute` block defines `${new}`, which `${attribute}` names"
  fix   = "Add an `attribute` block with that name, or take the key out."
  sources = [
    "https://github.com/ministryofjustice/cloud-platform-environments/pull/3121",
    "https://github.com/hashicorp/terraform-provider-aws/pull/6364",
  ]

  examples = [
    { after = { hash_key = "id", range_key = "at", attribute = [{ name = "id", type = "S" }] } },
    { after = { hash_key = "id", attribute = [{ name = "id", type = "S" }], global_secondary_index = [{ name = "i", hash_key = "at" }] } },
  ]
  look_alikes = [
    { after = { hash_key = "id", attribute = [{ name = "id", type = "S" }] } },
    { after = { hash_key = "id", range_key = "at", attribute = [{ name = "id", type = "S" }, { name = "at", type = "N" }] } },
    { after = { hash_key = "id", range_key = "at", attribute = [{ name = "id", type = "S" }, { name = unknown, type = "N" }] } },
  ]
}
