fact "aws-rds-data" {
  resource = [
    "aws_db_instance",
    "aws_rds_cluster",
    "aws_rds_global_cluster",
    "aws_docdb_cluster",
    "aws_neptune_cluster",
  ]
  stateful = empty(resource.replicate_source_db) # a replica can be made again from its source
  why      = "Deleting a database deletes its data and its automated backups."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBInstance",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBCluster",
  ]

  examples    = [{ before = { identifier = "orders", skip_final_snapshot = true } }]
  look_alikes = [{ before = { identifier = "orders-2", skip_final_snapshot = true, replicate_source_db = "orders" } }]
}

fact "aws-rds-instance-name" {
  resource  = ["aws_db_instance", "aws_rds_cluster_instance"]
  attribute = ["identifier", "region"]
  unique    = true
  why       = "A database instance's identifier is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBInstance",
    "https://github.com/cloudposse/terraform-aws-rds-cluster/issues/257",
  ]
}

fact "aws-rds-cluster-name" {
  resource  = "aws_rds_cluster"
  attribute = ["cluster_identifier", "region"]
  unique    = true
  why       = "A cluster's identifier is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBCluster",
    "https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/408",
  ]
}

fact "aws-aurora-has-instances" {
  resource = "aws_rds_cluster"
  used_by {
    resource = "aws_rds_cluster_instance"
    link     = { cluster_identifier = "cluster_identifier" }
  }
  why     = "RDS refuses to delete a cluster that has instances, and Terraform replaces them only if they refer to its `id`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/25714"]

  examples = [
    {
      same    = { cluster_identifier = "orders", skip_final_snapshot = true }
      before  = { kms_key_id = "a" }
      after   = { kms_key_id = "b" }
      replace = ["kms_key_id"]
      others  = [{ type = "aws_rds_cluster_instance", same = { cluster_identifier = "orders" } }]
    },
  ]
}

fact "aws-rds-group-names" {
  resource = [
    "aws_db_parameter_group",
    "aws_rds_cluster_parameter_group",
    "aws_db_subnet_group",
    "aws_db_option_group",
  ]
  attribute = ["name", "region"]
  unique    = true
  why       = "RDS refuses a second group of the same name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBParameterGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBSubnetGroup",
    "https://github.com/hashicorp/terraform-provider-aws/issues/41020",
  ]
}

fact "aws-rds-lower-case" {
  resource = [
    "aws_db_instance",
    "aws_rds_cluster",
    "aws_rds_cluster_instance",
    "aws_db_subnet_group",
    "aws_db_parameter_group",
    "aws_rds_cluster_parameter_group",
  ]
  attribute = [
    "db_subnet_group_name",
    "parameter_group_name",
    "db_parameter_group_name",
    "db_cluster_parameter_group_name",
    "cluster_identifier",
  ]
  canonical = lower(value)
  why       = "RDS stores the names of clusters and groups in lower case."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBParameterGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBSubnetGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
  ]

  examples = [
    {
      type    = "aws_rds_cluster"
      before  = { db_subnet_group_name = "main" }
      after   = { db_subnet_group_name = "Main" }
      replace = ["db_subnet_group_name"]
    },
  ]
}

fact "aws-database-settings-lower-case" {
  resource = [
    "aws_db_option_group",
    "aws_db_parameter_group",
    "aws_rds_cluster_parameter_group",
    "aws_rds_global_cluster",
    "aws_neptune_cluster",
    "aws_neptune_cluster_instance",
    "aws_redshift_cluster",
  ]
  attribute = [
    "engine_name",
    "family",
    "global_cluster_identifier",
    "neptune_subnet_group_name",
    "neptune_parameter_group_name",
    "neptune_cluster_parameter_group_name",
    "cluster_subnet_group_name",
  ]
  canonical = lower(value)
  why       = "AWS stores this name in lower case."
  sources   = ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts"]

  examples = [{ before = { engine_name = "mysql" }, after = { engine_name = "MySQL" }, replace = ["engine_name"] }]
}

fact "aws-rds-blue-green-for-any-change" {
  resource  = "aws_db_instance"
  attribute = ["db_subnet_group_name", "parameter_group_name", "performance_insights_kms_key_id"]
  disrupts  = resource.blue_green_update.enabled == true
  why       = "With `blue_green_update`, the provider makes any modification on a copy of the database, and then switches over."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
  ]

  examples = [
    {
      same   = { blue_green_update = [{ enabled = true }] }
      before = { parameter_group_name = "shop" }
      after  = { parameter_group_name = "Shop" }
    },
  ]
}

fact "aws-rds-parameter-group-in-use" {
  resource = "aws_db_parameter_group"
  used_by {
    resource = "aws_db_instance"
    link     = { parameter_group_name = "name" }
  }
  used_by {
    resource = "aws_rds_cluster_instance"
    link     = { db_parameter_group_name = "name" }
  }
  why = "RDS refuses to delete a parameter group that an instance uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBParameterGroup",
    "https://github.com/hashicorp/terraform-provider-aws/blob/01f4311/internal/service/rds/parameter_group.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/6448",
  ]
}

fact "aws-rds-cluster-parameter-group-in-use" {
  resource = "aws_rds_cluster_parameter_group"
  used_by {
    resource = "aws_rds_cluster"
    link     = { db_cluster_parameter_group_name = "name" }
  }
  why = "RDS refuses to delete a parameter group that a cluster uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBClusterParameterGroup",
    "https://github.com/hashicorp/terraform-provider-aws/blob/04a2e6e/internal/service/rds/cluster_parameter_group.go",
    "https://github.com/cloudposse/terraform-aws-rds-cluster/pull/110",
    "https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/353",
  ]
}

fact "aws-rds-subnet-group-in-use" {
  resource = "aws_db_subnet_group"
  used_by {
    resource = ["aws_db_instance", "aws_rds_cluster", "aws_rds_cluster_instance"]
    link     = { db_subnet_group_name = "name" }
  }
  why = "RDS refuses to delete a subnet group that a database uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBSubnetGroup",
    "https://github.com/anomalyco/sst/issues/4026",
    "https://github.com/anomalyco/ion/issues/1187",
  ]
}

fact "aws-rds-option-group-in-use" {
  resource = "aws_db_option_group"
  used_by {
    resource = "aws_db_instance"
    link     = { option_group_name = "name" }
  }
  why = "RDS refuses to delete an option group that an instance uses."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_WorkingWithOptionGroups.md",
    "https://github.com/hashicorp/terraform-provider-aws/blob/042158d/internal/service/rds/option_group.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/4595",
  ]
}

fact "aws-rds-options" {
  resource  = "aws_db_option_group"
  attribute = "option"
  key       = "option_name"
  why       = "An option group holds each option once."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_WorkingWithOptionGroups.md",
  ]
}

fact "aws-rds-parameters" {
  resource = [
    "aws_db_parameter_group",
    "aws_rds_cluster_parameter_group",
    "aws_docdb_cluster_parameter_group",
    "aws_elasticache_parameter_group",
    "aws_memorydb_parameter_group",
    "aws_neptune_*parameter_group",
    "aws_redshift_parameter_group",
  ]
  attribute = "parameter"
  key       = "name"
  why       = "A parameter group holds one value for each name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBParameterGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyClusterParameterGroup",
  ]
}

rule "aws-rds-final-snapshot-missing" {
  kind     = "will-fail"
  resource = ["aws_db_instance", "aws_rds_cluster"]
  when = (
    contains(["delete", "replace"], action) && before.skip_final_snapshot == false &&
    empty(before.final_snapshot_identifier)
  )
  title  = "The delete stops: `skip_final_snapshot` is false in the state and there is no `final_snapshot_identifier`"
  detail = "The provider reads both from the state, so setting them in the same plan comes too late."
  fix    = "Apply one of the two on its own first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go",
  ]

  examples = [{ before = { skip_final_snapshot = false } }]
  look_alikes = [
    { before = { skip_final_snapshot = false, final_snapshot_identifier = "last" } },
    { before = { skip_final_snapshot = true } },
  ]
}

rule "aws-rds-state-only" {
  kind      = "no-op"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = ["final_snapshot_identifier", "skip_final_snapshot"]
  when      = action == "update"
  title     = "`${attribute}` is kept only in the state, so the database stays as it is"
  detail    = "The provider uses it when it deletes the database. A value from `timestamp()` brings this diff back in every plan."
  fix       = "If the value is new in every run, add it to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/16725",
  ]

  examples = [
    { before = { final_snapshot_identifier = "last-1" }, after = { final_snapshot_identifier = unknown } },
  ]
  look_alikes = [{ before = { backup_window = "01:00-02:00" }, after = { backup_window = "02:00-03:00" } }]
}

rule "aws-rds-instance-state-only" {
  kind      = "no-op"
  resource  = "aws_db_instance"
  attribute = ["allow_major_version_upgrade", "delete_automated_backups"]
  when      = action == "update" && !changed("engine_version")
  title     = "`${attribute}` is kept only in the state, so the database stays as it is"
  detail    = "The provider uses it in a later upgrade or delete."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go"]

  examples    = [{ before = { delete_automated_backups = true }, after = { delete_automated_backups = false } }]
  look_alikes = [{ before = { backup_window = "01:00-02:00" }, after = { backup_window = "02:00-03:00" } }]
}

rule "aws-rds-storage-shrink" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = "allocated_storage"
  when      = action == "update" && new > 0 && new < old && after.blue_green_update.enabled != true
  title     = "RDS cannot shrink `allocated_storage` from ${old} to ${new} GiB"
  detail    = "The plan shows an update in place, but storage can only grow. Storage autoscaling may have grown it."
  fix       = "Keep ${old}, or move the data to a new, smaller instance."
  set       = { allocated_storage = old }
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_PIOPS.StorageTypes.md",
    "https://github.com/hashicorp/terraform-provider-aws/issues/40482",
  ]

  examples    = [{ before = { allocated_storage = 300 }, after = { allocated_storage = 100 } }]
  look_alikes = [{ before = { allocated_storage = 100 }, after = { allocated_storage = 300 } }]
}

rule "aws-rds-storage-small-step" {
  kind      = "hidden-impact"
  resource  = "aws_db_instance"
  attribute = "allocated_storage"
  when      = action == "update" && new > old && new * 10 < old * 11
  title     = "RDS does not grow `allocated_storage` by less than 10%, so ${old} GiB will not become ${new}"
  detail    = "It rejects the request or rounds the size up, and storage cannot shrink again."
  fix       = "Ask for at least 10% more."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_PIOPS.StorageTypes.md",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
  ]

  examples    = [{ before = { allocated_storage = 100 }, after = { allocated_storage = 105 } }]
  look_alikes = [{ before = { allocated_storage = 100 }, after = { allocated_storage = 110 } }]
}

rule "aws-rds-storage-limit-too-low" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_db_instance"
  attribute = "max_allocated_storage"
  when      = action == "update" && new > after.allocated_storage && new * 10 < after.allocated_storage * 11 - 10
  title     = "RDS rejects `max_allocated_storage = ${new}`: it must be at least 10% above the ${after.allocated_storage} GiB allocated"
  fix       = "Raise the limit, or set it to 0 to turn autoscaling off."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_PIOPS.StorageTypes.md",
    "https://github.com/ministryofjustice/cloud-platform-environments/pull/24422",
  ]

  examples = [
    {
      same   = { allocated_storage = 100 }
      before = { max_allocated_storage = 0 }
      after  = { max_allocated_storage = 105 }
    },
  ]
  look_alikes = [
    {
      same   = { allocated_storage = 100 }
      before = { max_allocated_storage = 0 }
      after  = { max_allocated_storage = 110 }
    },
  ]
}

rule "aws-rds-gp3-fixed-performance" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = ["iops", "storage_throughput"]
  when = (
    after.storage_type == "gp3" && after.allocated_storage < 400 && new > 0 &&
    contains(["postgres", "mysql", "mariadb"], after.engine) &&
    (
      action == "create" && (empty(after.snapshot_identifier) || !configured("snapshot_identifier")) &&
      empty(after.replicate_source_db) && empty(after.restore_to_point_in_time) ||
      action == "update" && !contains([3000, 125], new)
    )
  )
  title  = "RDS rejects `${attribute} = ${new}` on gp3 storage below 400 GiB"
  detail = "At ${after.allocated_storage} GiB, `${after.engine}` gets a fixed 3000 IOPS and 125 MiB/s."
  fix    = "Leave `iops` and `storage_throughput` out, or allocate 400 GiB or more."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/CHAP_Storage.md",
    "https://github.com/hashicorp/terraform-provider-aws/issues/28271",
    "https://github.com/hashicorp/terraform-provider-aws/issues/28589",
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
  ]

  examples = [
    {
      same   = { storage_type = "gp3", allocated_storage = 100, engine = "postgres" }
      before = { iops = 3000 }
      after  = { iops = 6000 }
    },
    {
      after      = { storage_type = "gp3", allocated_storage = 100, engine = "mysql", iops = 3000, snapshot_identifier = unknown }
      configured = ["storage_type", "allocated_storage", "engine", "iops"]
    },
  ]
  look_alikes = [
    { after = { storage_type = "gp3", allocated_storage = 100, engine = "mysql", iops = 3000, snapshot_identifier = unknown } },
    {
      same   = { storage_type = "gp3", allocated_storage = 400, engine = "postgres" }
      before = { iops = 12000 }
      after  = { iops = 16000 }
    },
  ]
}

rule "aws-rds-version-downgrade" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "engine_version"
  when = (
    action == "update" && matches(new, "^[0-9.]+(mysql_aurora[0-9.]+)?$") &&
    strcontains(old, "aurora") == strcontains(new, "aurora") &&
    vercmp(replace(new, "mysql_aurora.", ""), replace(old, "mysql_aurora.", "")) < 0 &&
    # The state holds an upgrade that still waits for the maintenance window as if it were done.
    (empty(before.engine_version_actual) || vercmp(replace(new, "mysql_aurora.", ""), replace(before.engine_version_actual, "mysql_aurora.", "")) < 0)
  )
  title  = "RDS cannot go back from `engine_version` `${old}` to `${new}`"
  detail = "The plan shows an update in place, but versions only rise. An automatic minor upgrade may have moved the database past the configuration."
  fix    = "Set `${old}`, or name only the major version and let RDS choose the minor."
  set    = { engine_version = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/39579",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_UpgradeDBInstance.PostgreSQL.md",
    "https://github.com/CDCgov/dibbs-query-connector/pull/961",
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
  ]

  examples = [
    { same = { engine_version_actual = "13.15" }, before = { engine_version = "13.15" }, after = { engine_version = "13.13" } },
    { before = { engine_version = "13.15" }, after = { engine_version = "13.13" } },
    {
      type   = "aws_rds_cluster"
      before = { engine_version = "8.0.mysql_aurora.3.08.0" }
      after  = { engine_version = "8.0.mysql_aurora.3.05.2" }
    },
  ]
  look_alikes = [
    { before = { engine_version = "13.15" }, after = { engine_version = "13" } },
    { before = { engine_version = "13.9" }, after = { engine_version = "13.15" } },
    { same = { engine_version_actual = "13.13" }, before = { engine_version = "13.15" }, after = { engine_version = "13.13" } },
  ]
}

rule "aws-rds-version-downgrade-unless-pending" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "engine_version"
  when = (
    action == "update" && matches(new, "^[0-9.]+(mysql_aurora[0-9.]+)?$") &&
    strcontains(old, "aurora") == strcontains(new, "aurora") &&
    vercmp(replace(new, "mysql_aurora.", ""), replace(old, "mysql_aurora.", "")) < 0 &&
    !surely(empty(before.engine_version_actual)) && !surely(!empty(before.engine_version_actual))
  )
  title  = "RDS cannot go back from `engine_version` `${old}` to `${new}`, unless that upgrade is still pending"
  detail = "Versions only rise. The plan does not show `engine_version_actual`, which tells whether the database runs `${old}` already."
  fix    = "If it does, set `${old}`, or name only the major version and let RDS choose the minor."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/39579",
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
  ]

  examples    = [{ before = { engine_version = "13.15", engine_version_actual = unknown }, after = { engine_version = "13.13" } }]
  look_alikes = [{ same = { engine_version_actual = "13.15" }, before = { engine_version = "13.15" }, after = { engine_version = "13.13" } }]
}

rule "aws-rds-major-upgrade-not-allowed" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "engine_version"
  when = (
    action == "update" && after.allow_major_version_upgrade != true &&
    (type == "aws_rds_cluster" ? empty(after.global_cluster_identifier) || !configured("global_cluster_identifier") : after.blue_green_update.enabled != true && empty(after.replicate_source_db)) &&
    (
      major(new) > major(old) ||
      matches(after.engine, "mysql|mariadb") && major(new) == major(old) && minor(new) > minor(old)
    )
  )
  title  = "RDS rejects the upgrade from `${old}` to `${new}` without `allow_major_version_upgrade`"
  detail = "The plan shows an ordinary update of `engine_version`, and does not check the flag."
  fix    = "Set `allow_major_version_upgrade = true` in the same change."
  set    = { allow_major_version_upgrade = true }
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/13389",
  ]

  examples = [
    { same = { engine = "postgres" }, before = { engine_version = "15.10" }, after = { engine_version = "16.6" } },
    { same = { engine = "mysql" }, before = { engine_version = "8.0.39" }, after = { engine_version = "8.4.3" } },
  ]
  look_alikes = [
    { same = { engine = "postgres" }, before = { engine_version = "15.10" }, after = { engine_version = "15.12" } },
    {
      same   = { engine = "postgres", allow_major_version_upgrade = true }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
    },
  ]
}

rule "aws-rds-major-upgrade-depends" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "engine_version"
  when = (
    action == "update" && major(new) > major(old) &&
    !surely(after.allow_major_version_upgrade == true) && !surely(after.allow_major_version_upgrade != true) &&
    !surely(after.blue_green_update.enabled == true || !empty(after.replicate_source_db) || !empty(after.global_cluster_identifier))
  )
  title  = "The upgrade from `${old}` to `${new}` needs `allow_major_version_upgrade`, which this plan does not show"
  detail = "Unless it is true, RDS rejects the update. If it is, the database is down during the upgrade and cannot go back."
  fix    = "Check that `allow_major_version_upgrade` is true."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/hashicorp/terraform-provider-aws/issues/13389",
  ]

  examples = [{ before = { engine_version = "15.10" }, after = { engine_version = "16.6", allow_major_version_upgrade = unknown } }]
  look_alikes = [
    { before = { engine_version = "15.10" }, after = { engine_version = "16.6", allow_major_version_upgrade = true } },
    { before = { engine_version = "15.10" }, after = { engine_version = "15.12", allow_major_version_upgrade = unknown } },
  ]
}

rule "aws-rds-upgrade-keeps-family" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "engine_version"
  related {
    resource = ["aws_db_parameter_group", "aws_rds_cluster_parameter_group"]
    link     = [{ name = "parameter_group_name" }, { name = "db_cluster_parameter_group_name" }]
  }
  when = (
    action == "update" && major(new) > major(old) &&
    # A replica or a member of a global cluster may be upgraded along with its source.
    empty(after.replicate_source_db) && empty(after.global_cluster_identifier) &&
    (type == "aws_rds_cluster") == (other.type == "aws_rds_cluster_parameter_group") &&
    other.after.name == coalesce(after.parameter_group_name, after.db_cluster_parameter_group_name) &&
    regex("^(?:aurora-)?(?:postgres|postgresql|mysql)([0-9]+)", other.after.family) == major(old)
  )
  title  = "RDS rejects the upgrade to `${new}`: the parameter group `${other.after.name}` has the `family` `${other.after.family}`"
  detail = "A major upgrade of `engine_version` needs a group of the new family in the same request."
  fix    = "Create a group of the new family under a new name, and switch `${type == "aws_rds_cluster" ? "db_cluster_" : ""}parameter_group_name` in the same apply."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_UpgradeDBInstance.PostgreSQL.md",
    "https://github.com/crossplane-contrib/provider-aws/pull/1692",
    "https://github.com/remind101/stacker_blueprints/issues/69",
  ]

  examples = [
    {
      same   = { parameter_group_name = "app" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { name = "app", family = "postgres15" } }]
    },
  ]
  look_alikes = [
    {
      same   = { parameter_group_name = "app" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "15.12" }
      others = [{ same = { name = "app", family = "postgres15" } }]
    },
    {
      same   = { parameter_group_name = "app", replicate_source_db = "main" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { name = "app", family = "postgres15" } }]
    },
  ]
}

rule "aws-rds-upgrade-keeps-family-unless-replica" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "engine_version"
  related {
    resource = ["aws_db_parameter_group", "aws_rds_cluster_parameter_group"]
    link     = [{ name = "parameter_group_name" }, { name = "db_cluster_parameter_group_name" }]
  }
  when = (
    action == "update" && major(new) > major(old) &&
    !surely(empty(after.replicate_source_db) && empty(after.global_cluster_identifier)) &&
    !surely(!empty(after.replicate_source_db) || !empty(after.global_cluster_identifier)) &&
    (type == "aws_rds_cluster") == (other.type == "aws_rds_cluster_parameter_group") &&
    other.after.name == coalesce(after.parameter_group_name, after.db_cluster_parameter_group_name) &&
    regex("^(?:aurora-)?(?:postgres|postgresql|mysql)([0-9]+)", other.after.family) == major(old)
  )
  title  = "RDS rejects the upgrade to `${new}` while `${other.after.name}` has the `family` `${other.after.family}`, unless the database is upgraded with its source"
  detail = "A major upgrade of `engine_version` needs a group of the new family. The plan does not show whether this is a replica or a member of a global cluster."
  fix    = "Create a group of the new family under a new name, and switch to it in the same apply."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/crossplane-contrib/provider-aws/pull/1692",
  ]

  examples = [
    {
      same   = { parameter_group_name = "app", replicate_source_db = unknown }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { name = "app", family = "postgres15" } }]
    },
  ]
  look_alikes = [
    {
      same   = { parameter_group_name = "app" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { name = "app", family = "postgres15" } }]
    },
  ]
}

rule "aws-rds-restart-deferred" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster_instance", "aws_rds_cluster"]
  attribute = ["instance_class", "db_cluster_instance_class", "engine_version", "identifier", "license_model"]
  when = (
    action == "update" && after.apply_immediately != true && after.blue_green_update.enabled != true &&
    (attribute != "engine_version" || type != "aws_rds_cluster_instance" && vercmp(new, old) > 0)
  )
  title  = "`${attribute}` does not change to `${new}` now: RDS waits for the maintenance window, then restarts the database"
  detail = "`apply_immediately` is off, so apply reports success and only queues the change. The outage comes later, unattended."
  fix    = "Set `apply_immediately = true` to take the outage during apply, or plan for the window."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Overview.DBInstance.Modifying.md",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/hashicorp/terraform-provider-aws/issues/9756",
  ]

  examples = [{ before = { instance_class = "db.m6g.large" }, after = { instance_class = "db.m6g.xlarge" } }]
  look_alikes = [
    {
      same   = { apply_immediately = true }
      before = { instance_class = "db.m6g.large" }
      after  = { instance_class = "db.m6g.xlarge" }
    },
  ]
}

rule "aws-rds-restart" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster_instance", "aws_rds_cluster"]
  attribute = ["instance_class", "db_cluster_instance_class", "engine_version", "identifier", "license_model"]
  when = (
    action == "update" && after.apply_immediately == true && after.blue_green_update.enabled != true &&
    (attribute != "engine_version" || type != "aws_rds_cluster_instance" && vercmp(new, old) > 0)
  )
  title  = "Changing `${attribute}` from `${old}` to `${new}` takes the database down during apply"
  detail = "The plan shows an update in place. With `apply_immediately`, RDS restarts it at once, and also carries out any change that was waiting for the maintenance window."
  fix    = "Apply when an outage is acceptable."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Overview.DBInstance.Modifying.md",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
  ]

  examples = [
    {
      same   = { apply_immediately = true }
      before = { instance_class = "db.m6g.large" }
      after  = { instance_class = "db.m6g.xlarge" }
    },
  ]
  look_alikes = [{ before = { instance_class = "db.m6g.large" }, after = { instance_class = "db.m6g.xlarge" } }]
}

rule "aws-rds-change-deferred" {
  kind     = "hidden-impact"
  resource = "aws_db_instance"
  attribute = [
    "allocated_storage",
    "storage_type",
    "iops",
    "storage_throughput",
    "multi_az",
    "option_group_name",
    "ca_cert_identifier",
    "iam_database_authentication_enabled",
    "network_type",
  ]
  when = (
    action == "update" && after.apply_immediately != true && after.blue_green_update.enabled != true &&
    (attribute != "allocated_storage" || new * 10 >= old * 11)
  )
  title  = "`${attribute}` does not change to `${new}` until the next maintenance window"
  detail = "`apply_immediately` is off, so apply reports success and RDS only queues the change. Until then the diff may return."
  fix    = "Set `apply_immediately = true` if it is needed now."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Overview.DBInstance.Modifying.md",
  ]

  examples    = [{ before = { multi_az = false }, after = { multi_az = true } }]
  look_alikes = [{ same = { apply_immediately = true }, before = { multi_az = false }, after = { multi_az = true } }]
}

rule "aws-rds-backups-toggled" {
  kind      = "hidden-impact"
  resource  = "aws_db_instance"
  attribute = "backup_retention_period"
  when      = action == "update" && (old == 0 && new > 0 || old > 0 && new == 0)
  title     = "Turning backups ${new == 0 ? "off deletes the automated backups and" : "on"} restarts the database"
  detail    = "Moving `backup_retention_period` to or from 0 causes an outage, even with Multi-AZ. Without `apply_immediately` it comes in the maintenance window."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Overview.DBInstance.Modifying.md",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_WorkingWithAutomatedBackups.md",
  ]

  examples    = [{ before = { backup_retention_period = 0 }, after = { backup_retention_period = 7 } }]
  look_alikes = [{ before = { backup_retention_period = 7 }, after = { backup_retention_period = 14 } }]
}

rule "aws-rds-backups-needed-by-replica" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_db_instance"
  attribute = "backup_retention_period"
  when = (
    action == "update" && new == 0 && length(before.replicas) > 0 &&
    !anytrue([for db in changes("aws_db_instance") : db.address != address])
  )
  title = "RDS rejects `backup_retention_period = 0` while the instance has read replicas: ${before.replicas}"
  fix   = "Keep at least 1 day."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
  ]

  examples = [
    {
      same   = { replicas = ["copy"] }
      before = { backup_retention_period = 7 }
      after  = { backup_retention_period = 0 }
    },
  ]
  look_alikes = [
    {
      same   = { replicas = ["copy"] }
      before = { backup_retention_period = 7 }
      after  = { backup_retention_period = 1 }
    },
  ]
}

rule "aws-rds-port" {
  kind      = "hidden-impact"
  resource  = "aws_db_instance"
  attribute = "port"
  when      = action == "update" && new > 0
  title     = "Changing `port` to ${new} restarts the database at once, whatever `apply_immediately` says"
  fix       = "Apply when an outage is acceptable, and open the new port to clients first."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
  ]

  examples    = [{ before = { port = 5432 }, after = { port = 5433 } }]
  look_alikes = [{ after = { port = 5432 } }]
}

rule "aws-rds-parameter-group-switched" {
  kind      = "hidden-impact"
  resource  = "aws_db_instance"
  attribute = "parameter_group_name"
  when = (
    action == "update" && !changed("engine_version") && !changed("instance_class") &&
    after.blue_green_update.enabled != true
  )
  title  = "The settings of the new `parameter_group_name` do not take effect until someone reboots the database"
  detail = "RDS attaches the group at once, but reboots neither now nor in the maintenance window."
  fix    = "Reboot the instance after apply."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Overview.DBInstance.Modifying.md",
  ]

  examples = [
    { before = { parameter_group_name = "default.postgres16" }, after = { parameter_group_name = "app" } },
  ]
  look_alikes = [{ after = { parameter_group_name = "app" } }]
}

rule "aws-rds-subnet-group-same-vpc" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = "db_subnet_group_name"
  related {
    resource = "aws_db_subnet_group"
    link     = { name = "db_subnet_group_name" }
  }
  when = (
    action == "update" && other.after.name == new &&
    (
      !empty(other.after.vpc_id) && anytrue([for g in resources("aws_db_subnet_group") : g.before.name == old && g.before.vpc_id == other.after.vpc_id]) ||
      !empty(before.vpc_security_group_ids) && !changed("vpc_security_group_ids") && configured("vpc_security_group_ids")
    )
  )
  title  = "RDS cannot move the instance from `${old}` to `${new}`: `db_subnet_group_name` changes only with the VPC"
  detail = "A subnet group in the same VPC is rejected with InvalidVPCNetworkStateFault, and one in another VPC needs other security groups."
  fix    = "Keep the group and edit its subnets, or restore a snapshot into the new group."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/512",
    "https://github.com/hashicorp/terraform-provider-aws/pull/2462",
  ]

  examples = [
    {
      before = { db_subnet_group_name = "a" }
      after  = { db_subnet_group_name = "b" }
      others = [{ same = { name = "a", vpc_id = "vpc-1" } }, { same = { name = "b", vpc_id = "vpc-1" } }]
    },
  ]
  look_alikes = [
    {
      before = { db_subnet_group_name = "a" }
      after  = { db_subnet_group_name = "b" }
      others = [{ same = { name = "a", vpc_id = "vpc-1" } }, { same = { name = "b", vpc_id = "vpc-2" } }]
    },
  ]
}

rule "aws-rds-subnet-group-other-vpc" {
  kind      = "will-fail"
  resource  = "aws_db_subnet_group"
  attribute = "subnet_ids"
  when = (
    action == "update" &&
    anytrue([for s in resources("aws_subnet") : contains(after.subnet_ids, s.after.id) && !empty(s.after.vpc_id) && !empty(before.vpc_id) && s.after.vpc_id != before.vpc_id])
  )
  title = "RDS rejects these `subnet_ids`: a subnet group cannot move to another VPC"
  fix   = "Create a second group in the new VPC and point the database at it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/27459",
    "https://github.com/hashicorp/terraform-provider-aws/issues/16419",
  ]

  examples = [
    {
      same   = { vpc_id = "vpc-1" }
      before = { subnet_ids = ["subnet-1"] }
      after  = { subnet_ids = ["subnet-2"] }
      others = [{ type = "aws_subnet", same = { id = "subnet-2", vpc_id = "vpc-2" } }]
    },
  ]
  look_alikes = [
    {
      same   = { vpc_id = "vpc-1" }
      before = { subnet_ids = ["subnet-1"] }
      after  = { subnet_ids = ["subnet-2"] }
      others = [{ type = "aws_subnet", same = { id = "subnet-2", vpc_id = "vpc-1" } }]
    },
  ]
}

rule "aws-rds-replica-source-changed" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = "replicate_source_db"
  when      = action == "update" && !empty(new)
  title     = "The provider cannot point `replicate_source_db` of an existing instance at `${new}`"
  detail    = "Apply stops with \"cannot elect new source database for replication\", even if the value only spells the same source differently."
  fix       = "Keep the value as it is in the state, or replace the instance."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go"]

  examples    = [{ before = { replicate_source_db = "a" }, after = { replicate_source_db = "b" } }]
  look_alikes = [{ before = { replicate_source_db = "a" }, after = { replicate_source_db = null } }]
}

rule "aws-rds-replica-promoted" {
  kind      = "hidden-impact"
  resource  = "aws_db_instance"
  attribute = "replicate_source_db"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Removing `replicate_source_db` promotes the replica: it stops following `${old}` for good"
  detail    = "The plan shows one argument removed. RDS restarts the instance as a database of its own, which cannot become a replica again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_ReadRepl.md",
  ]

  examples    = [{ before = { replicate_source_db = "a" }, after = { replicate_source_db = null } }]
  look_alikes = [{ before = { replicate_source_db = "a" }, after = { replicate_source_db = "b" } }]
}

rule "aws-rds-managed-password-off" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "manage_master_user_password"
  when = (
    action == "update" && old == true && new != true && !empty(before.master_user_secret) &&
    !configured("password") && !configured("master_password") && !configured("password_wo") &&
    !configured("master_password_wo")
  )
  title = "RDS rejects turning off `manage_master_user_password` without a new password"
  fix   = "Give the password in the same change."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/370",
    "https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds/pull/442",
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go",
  ]

  examples = [
    {
      same   = { master_user_secret = [{ secret_status = "active" }] }
      before = { manage_master_user_password = true }
      after  = { manage_master_user_password = false }
    },
  ]
  look_alikes = [{ before = { manage_master_user_password = false }, after = { manage_master_user_password = true } }]
}

rule "aws-rds-managed-password-key" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "master_user_secret_kms_key_id"
  when = (
    action == "update" && before.manage_master_user_password == true &&
    after.manage_master_user_password == true && matches(old, "key/") && matches(new, "key/") && old != new
  )
  title = "RDS cannot change `master_user_secret_kms_key_id` while it manages the password"
  fix   = "Turn `manage_master_user_password` off, then on again with the new key."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
  ]

  examples = [
    {
      same   = { manage_master_user_password = true }
      before = { master_user_secret_kms_key_id = "arn:key/a" }
      after  = { master_user_secret_kms_key_id = "arn:key/b" }
    },
  ]
  look_alikes = [
    {
      same   = { manage_master_user_password = false }
      before = { master_user_secret_kms_key_id = "arn:key/a" }
      after  = { master_user_secret_kms_key_id = "arn:key/b" }
    },
  ]
}

rule "aws-rds-snapshot-identifier" {
  kind      = "hidden-impact"
  severity  = "error"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "snapshot_identifier"
  when      = action == "replace" && forces("snapshot_identifier") && !known(new)
  title     = "The database is deleted and restored from a snapshot, only because `snapshot_identifier` is not known yet"
  detail    = "Everything written since that snapshot is lost. The argument matters only when the database is first created."
  fix       = "Add `snapshot_identifier` to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/pull/29409"]

  loses_data = true

  examples = [
    {
      before  = { snapshot_identifier = "a" }
      after   = { snapshot_identifier = unknown }
      replace = ["snapshot_identifier"]
    },
  ]
  look_alikes = [{ after = { snapshot_identifier = unknown } }]
}

rule "aws-aurora-third-zone" {
  kind      = "needless-replace"
  resource  = ["aws_rds_cluster", "aws_docdb_cluster", "aws_neptune_cluster"]
  attribute = "availability_zones"
  when = (
    length(after.availability_zones) > 0 && length(after.availability_zones) < 3 &&
    length(setsubtract(after.availability_zones, before.availability_zones)) == 0
  )
  title  = "The cluster is replaced only because AWS added `${setsubtract(before.availability_zones, after.availability_zones)}` to `availability_zones`"
  detail = "A cluster's storage always spans three zones, so the new one gets a third again and the replacement returns."
  fix    = "List all three zones, or leave the argument out."
  set    = { availability_zones = before.availability_zones }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/29149",
    "https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/371",
  ]

  examples = [
    {
      before  = { availability_zones = ["a", "b", "c"] }
      after   = { availability_zones = ["a", "b"] }
      replace = ["availability_zones"]
    },
  ]
  look_alikes = [
    {
      before  = { availability_zones = ["a", "b", "c"] }
      after   = { availability_zones = ["a", "b", "d"] }
      replace = ["availability_zones"]
    },
  ]
}

rule "aws-aurora-instance-renamed" {
  kind      = "needless-replace"
  resource  = "aws_rds_cluster_instance"
  attribute = "identifier"
  when      = !empty(new) && !changed("cluster_identifier")
  title     = "The instance is deleted and made again only to change `identifier`, which RDS can do in place"
  fix       = "Rename it to `${new}` with `aws rds modify-db-instance`, then import it again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/35596",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
  ]

  examples = [{ before = { identifier = "a" }, after = { identifier = "b" }, replace = ["identifier"] }]
  look_alikes = [
    { before = { engine = "aurora-mysql" }, after = { engine = "aurora-postgresql" }, replace = ["engine"] },
  ]
}

rule "aws-aurora-joins-global-cluster" {
  kind      = "will-fail"
  resource  = "aws_rds_cluster"
  attribute = "global_cluster_identifier"
  when      = action == "update" && !empty(new)
  title     = "The provider cannot move an existing cluster into the global cluster `${new}`"
  detail    = "The plan shows `global_cluster_identifier` changing in place, and apply stops there."
  fix       = "Create the global cluster from this one with `source_db_cluster_identifier`, and ignore changes to this argument."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go"]

  examples    = [{ before = { global_cluster_identifier = "" }, after = { global_cluster_identifier = "world" } }]
  look_alikes = [{ before = { global_cluster_identifier = "world" }, after = { global_cluster_identifier = null } }]
}

rule "aws-aurora-leaves-global-cluster" {
  kind      = "hidden-impact"
  resource  = "aws_rds_cluster"
  attribute = "global_cluster_identifier"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Apply takes the cluster out of the global cluster `${old}`, and it cannot be put back"
  detail    = "The plan shows only `global_cluster_identifier` removed. Replication ends."
  fix       = "If the global cluster was made from this one, add the argument to `ignore_changes`."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go"]

  examples    = [{ before = { global_cluster_identifier = "world" }, after = { global_cluster_identifier = null } }]
  look_alikes = [{ before = { global_cluster_identifier = "" }, after = { global_cluster_identifier = "world" } }]
}

fact "aws-aurora-iam-roles" {
  resource  = "aws_rds_cluster"
  attribute = "iam_roles"
  also_set_by {
    resource = "aws_rds_cluster_role_association"
    link     = { db_cluster_identifier = "cluster_identifier" }
    owns     = value == other.after.role_arn
  }
  why     = "A cluster with `iam_roles` removes every role that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go"]
}

rule "aws-rds-static-parameter-immediate" {
  kind      = "will-fail"
  resource  = ["aws_db_parameter_group", "aws_rds_cluster_parameter_group"]
  attribute = ["parameter.value", "parameter.apply_method"]
  when = (
    action != "delete" && element.after.apply_method == "immediate" &&
    (
      strcontains(after.family, "postgres") && matches(element.after.name, "^(max_(connections|files_per_process|(pred_)?locks_per_transaction|prepared_transactions)|shared_(buffers|preload_libraries)|wal_buffers|track_activity_query_size|autovacuum_freeze_max_age|rds\\.logical_replication)$") ||
      matches(after.family, "mysql|mariadb") && element.after.name == "performance_schema" ||
      startswith(after.family, "mysql") && element.after.name == "query_cache_type"
    )
  )
  title  = "RDS rejects `${element.after.name}`: the parameter is static, and `apply_method` is `immediate`"
  detail = "That is the default method. A static parameter takes effect only at a reboot."
  fix    = "Set `apply_method = \"pending-reboot\"` on this parameter."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Appendix.PostgreSQL.CommonDBATasks.Parameters.md",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_PerfInsights.EnableMySQL.md",
    "https://github.com/terraform-aws-modules/terraform-aws-rds/issues/349",
    "https://github.com/hashicorp/terraform/issues/8018",
  ]

  examples = [
    {
      after = {
        family    = "postgres16"
        parameter = [{ name = "max_connections", value = "200", apply_method = "immediate" }]
      }
    },
  ]
  look_alikes = [
    {
      after = {
        family    = "mysql8.0"
        parameter = [{ name = "max_connections", value = "200", apply_method = "immediate" }]
      }
    },
  ]
}

rule "aws-rds-apply-method-alone" {
  kind      = "no-op"
  resource  = ["aws_db_parameter_group", "aws_rds_cluster_parameter_group"]
  attribute = "parameter.apply_method"
  when = (
    action == "update" && element.before.value == element.after.value && !empty(old) &&
    (
      new == "pending-reboot" && !strcontains(after.family, "sqlserver") ||
      new == "immediate" && strcontains(after.family, "postgres") && matches(element.after.name, "^(log_.*|autovacuum(_(analyze|vacuum)_.*|_naptime)?|(maintenance_)?work_mem|statement_timeout|random_page_cost|timezone|rds\\.force_ssl)$") ||
      new == "immediate" && matches(after.family, "mysql|mariadb") && contains(["innodb_io_capacity", "max_heap_table_size"], element.after.name)
    )
  )
  title  = "`${element.after.name}` stays as it is: RDS does not register a change of `apply_method` alone"
  detail = "The value is the same on both sides, so the diff returns after apply."
  fix    = "Write `apply_method = \"${old}\"` for this parameter."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/24737",
    "https://github.com/hashicorp/terraform-provider-aws/issues/36419",
    "https://github.com/hashicorp/terraform-provider-aws/issues/44280",
    "https://github.com/hashicorp/terraform-provider-aws/issues/18035",
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Appendix.PostgreSQL.CommonDBATasks.Parameters.md",
  ]

  examples = [
    {
      same   = { family = "postgres16" }
      before = { parameter = [{ apply_method = "pending-reboot", name = "log_statement", value = "mod" }] }
      after  = { parameter = [{ apply_method = "immediate", name = "log_statement", value = "mod" }] }
    },
  ]
  look_alikes = [
    {
      same   = { family = "postgres16" }
      before = { parameter = [{ apply_method = "pending-reboot", name = "max_connections", value = "9" }] }
      after  = { parameter = [{ apply_method = "immediate", name = "max_connections", value = "9" }] }
    },
  ]
}

rule "aws-rds-parameter-pending-reboot" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = ["aws_db_parameter_group", "aws_rds_cluster_parameter_group"]
  attribute = "parameter.value"
  when      = action == "update" && element.after.apply_method == "pending-reboot"
  title     = "`${element.after.name}` does not take effect until someone reboots the databases that use this group"
  detail    = "With `apply_method = \"pending-reboot\"`, RDS stores the value and restarts nothing, not even in the maintenance window."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBParameterGroup",
  ]

  examples = [
    {
      before = { parameter = [{ value = "100", name = "max_connections", apply_method = "pending-reboot" }] }
      after  = { parameter = [{ value = "200", name = "max_connections", apply_method = "pending-reboot" }] }
    },
  ]
  look_alikes = [
    {
      before = { parameter = [{ value = "100", name = "work_mem", apply_method = "immediate" }] }
      after  = { parameter = [{ value = "200", name = "work_mem", apply_method = "immediate" }] }
    },
  ]
}

rule "aws-aurora-scaling-not-removed" {
  kind      = "no-op"
  resource  = "aws_rds_cluster"
  attribute = "serverlessv2_scaling_configuration"
  when = (
    action == "update" && !empty(before.serverlessv2_scaling_configuration) &&
    (
      empty(after.serverlessv2_scaling_configuration) ||
      after.serverlessv2_scaling_configuration.max_capacity == 0 ||
      after.serverlessv2_scaling_configuration.max_capacity == null
    )
  )
  title  = "`serverlessv2_scaling_configuration` stays: RDS cannot remove it from a cluster"
  detail = "The diff returns after apply. The setting does nothing without a `db.serverless` instance."
  fix    = "Put the block back, or add it to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/32381",
    "https://github.com/cloudposse/terraform-aws-rds-cluster/issues/168",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go",
  ]

  examples = [
    {
      before = { serverlessv2_scaling_configuration = [{ min_capacity = 1, max_capacity = 8 }] }
      after  = { serverlessv2_scaling_configuration = [] }
    },
  ]
  look_alikes = [
    {
      before = { serverlessv2_scaling_configuration = [{ max_capacity = 8 }] }
      after  = { serverlessv2_scaling_configuration = [{ max_capacity = 16 }] }
    },
  ]
}

rule "aws-aurora-default-spelled-out" {
  kind      = "no-op"
  resource  = "aws_rds_cluster"
  attribute = "storage_type"
  when      = action == "update" && empty(old) && new == "aurora"
  title     = "The cluster already has the `storage_type` `aurora`, which RDS reports as empty"
  fix       = "Leave the argument out."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#CreateDBCluster",
  ]

  examples    = [{ before = { storage_type = "" }, after = { storage_type = "aurora" } }]
  look_alikes = [{ before = { storage_type = "" }, after = { storage_type = "aurora-iopt1" } }]
}

rule "aws-rds-cluster-storage-type" {
  kind      = "needless-replace"
  resource  = "aws_rds_cluster"
  attribute = "storage_type"
  title     = "The cluster and its data are deleted to change `storage_type`, which RDS can do in place"
  fix       = "Change it with `aws rds modify-db-cluster` first, or upgrade the provider."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/48438",
    "https://github.com/hashicorp/terraform-provider-aws/issues/37754",
  ]

  examples    = [{ before = { storage_type = "io2" }, after = { storage_type = "gp3" }, replace = ["storage_type"] }]
  look_alikes = [{ before = { engine = "mysql" }, after = { engine = "postgres" }, replace = ["engine"] }]
}

rule "aws-rds-cluster-scalability-default" {
  kind      = "needless-replace"
  resource  = "aws_rds_cluster"
  attribute = "cluster_scalability_type"
  when      = empty(old) && new == "standard"
  title     = "The cluster is replaced on every apply because `cluster_scalability_type = \"standard\"`, the default, is not read back"
  fix       = "Leave the argument out."
  set       = { cluster_scalability_type = null }
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/41805"]

  examples = [
    {
      before  = { cluster_scalability_type = "" }
      after   = { cluster_scalability_type = "standard" }
      replace = ["cluster_scalability_type"]
    },
  ]
  look_alikes = [
    {
      before  = { cluster_scalability_type = "" }
      after   = { cluster_scalability_type = "limitless" }
      replace = ["cluster_scalability_type"]
    },
  ]
}

rule "aws-rds-encryption-inherited" {
  kind      = "needless-replace"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "storage_encrypted"
  when = (
    old == true && new != true &&
    (
      !empty(after.replicate_source_db) || !empty(after.snapshot_identifier) ||
      !empty(after.replication_source_identifier)
    )
  )
  title   = "The database is replaced only because it inherited `storage_encrypted` from its source"
  detail  = "A replica or a restore of encrypted data is always encrypted, so the replacement returns."
  fix     = "Set `storage_encrypted = true`."
  set     = { storage_encrypted = true }
  sources = ["https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/Overview.Encryption.md"]

  examples = [
    {
      same    = { replicate_source_db = "main" }
      before  = { storage_encrypted = true }
      after   = { storage_encrypted = false }
      replace = ["storage_encrypted"]
    },
  ]
  look_alikes = [
    { before = { storage_encrypted = true }, after = { storage_encrypted = false }, replace = ["storage_encrypted"] },
  ]
}

rule "aws-rds-windows-overlap" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = ["backup_window", "maintenance_window", "preferred_backup_window", "preferred_maintenance_window"]
  when = (
    action != "delete" &&
    # The provider sends neither window when it restores an instance to a point in time.
    !surely(action != "update" && type == "aws_db_instance" && !empty(after.restore_to_point_in_time)) &&
    anytrue([for b in [coalesce(after.backup_window, after.preferred_backup_window)] : anytrue([for m in [coalesce(after.maintenance_window, after.preferred_maintenance_window)] : tonumber(replace(regex("^([0-9:]+)-", b), ":", "")) < tonumber(replace(regex("([0-9]+:[0-9]+)$", m), ":", "")) && tonumber(replace(regex("([0-9]+:[0-9]+)-", m), ":", "")) < tonumber(replace(regex("-([0-9:]+)$", b), ":", ""))])])
  )
  title = "RDS rejects this `${attribute}`: the backup window and the maintenance window overlap"
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/hashicorp/terraform-provider-aws/issues/49828",
    "https://github.com/hashicorp/terraform-provider-aws/blob/005dc20/internal/service/rds/instance.go",
  ]

  examples = [
    { after = { maintenance_window = "sun:03:30-sun:05:00", backup_window = "03:00-04:00" } },
    {
      same   = { maintenance_window = "sun:03:30-sun:05:00" }
      before = { backup_window = "01:00-02:00" }
      after  = { backup_window = "03:00-04:00" }
    },
  ]
  look_alikes = [
    {
      same   = { maintenance_window = "sun:04:00-sun:05:00" }
      before = { backup_window = "01:00-02:00" }
      after  = { backup_window = "03:00-04:00" }
    },
    {
      after = {
        maintenance_window       = "sun:03:30-sun:05:00"
        backup_window            = "03:00-04:00"
        restore_to_point_in_time = [{ source_db_instance_identifier = "main" }]
      }
    },
  ]
}

rule "aws-rds-replica-upgrades-first" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_db_instance"
  attribute = "engine_version"
  related {
    resource = "aws_db_instance"
    link     = { replicate_source_db = "identifier" }
  }
  when = (
    action == "update" && contains(["mysql", "mariadb"], after.engine) &&
    after.blue_green_update.enabled != true && other.action == "no-op" &&
    (
      major(new) > major(other.after.engine_version) ||
      major(new) == major(other.after.engine_version) && minor(new) > minor(other.after.engine_version)
    )
  )
  title = "RDS rejects the upgrade of `engine_version` to `${new}` while the replica `${other.address}` is on `${other.after.engine_version}`"
  fix   = "Upgrade the replicas in an apply of their own first."
  sources = [
    "https://github.com/awsdocs/amazon-rds-user-guide/blob/50e7617/doc_source/USER_UpgradeDBInstance.MySQL.md",
  ]

  examples = [
    {
      same   = { identifier = "main", engine = "mysql" }
      before = { engine_version = "8.0.39" }
      after  = { engine_version = "8.4.3" }
      others = [{ same = { replicate_source_db = "main", engine_version = "8.0.39" } }]
    },
  ]
  look_alikes = [
    {
      same   = { identifier = "main", engine = "mysql" }
      before = { engine_version = "8.0.39" }
      after  = { engine_version = "8.4.3" }
      others = [{ same = { replicate_source_db = "main", engine_version = "8.4.3" } }]
    },
  ]
}

rule "aws-rds-postgres-replica-upgrades-first" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = "engine_version"
  related {
    resource = "aws_db_instance"
    link     = { replicate_source_db = "identifier" }
  }
  when = (
    action == "update" && after.engine == "postgres" && after.blue_green_update.enabled != true &&
    contains(["no-op", "update"], other.action) && !empty(other.after.replicate_source_db) &&
    # A major upgrade takes the replicas along.
    major(new) == major(other.before.engine_version_actual) && minor(new) > minor(other.before.engine_version_actual) &&
    # The state holds an upgrade that still waits for the maintenance window as if it were done.
    other.before.engine_version != new
  )
  title  = "RDS rejects the minor upgrade of `engine_version` to `${new}` while the replica `${other.address}` is on `${other.before.engine_version_actual}`"
  detail = "Upgrading both in one apply fails too, because Terraform changes the source first."
  fix    = "Upgrade the replicas in an apply of their own first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22107",
    "https://github.com/ministryofjustice/cloud-platform-environments/pull/46021",
  ]

  examples = [
    {
      same   = { identifier = "main", engine = "postgres" }
      before = { engine_version = "17.9" }
      after  = { engine_version = "17.11" }
      others = [
        {
          same   = { replicate_source_db = "main", engine_version_actual = "17.9" }
          before = { engine_version = "17.9" }
          after  = { engine_version = "17.11" }
        },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { identifier = "main", engine = "postgres" }
      before = { engine_version = "17.9" }
      after  = { engine_version = "17.11" }
      others = [{ same = { replicate_source_db = "main", engine_version = "17", engine_version_actual = "17.11" } }]
    },
    {
      same   = { identifier = "main", engine = "postgres" }
      before = { engine_version = "16.4" }
      after  = { engine_version = "17.11" }
      others = [{ same = { replicate_source_db = "main", engine_version = "16.4", engine_version_actual = "16.4" } }]
    },
  ]
}

rule "aws-rds-subnet-in-use" {
  kind      = "will-fail"
  resource  = "aws_db_subnet_group"
  attribute = "subnet_ids"
  related {
    resource = "aws_db_instance"
    link     = { db_subnet_group_name = "name" }
  }
  when = (
    action == "update" && other.action == "no-op" &&
    length(setintersection(before.subnet_ids, after.subnet_ids)) == 0
  )
  title = "RDS rejects these `subnet_ids`: they drop every subnet, and `${other.address}` runs in one of them"
  fix   = "Keep the subnets that the database uses."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/17383",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#SubnetAlreadyInUse",
  ]

  examples = [
    {
      same   = { name = "main" }
      before = { subnet_ids = ["subnet-1"] }
      after  = { subnet_ids = ["subnet-2"] }
      others = [{ same = { db_subnet_group_name = "main" } }]
    },
  ]
  look_alikes = [
    {
      same   = { name = "main" }
      before = { subnet_ids = ["subnet-1"] }
      after  = { subnet_ids = ["subnet-1", "subnet-2"] }
      others = [{ same = { db_subnet_group_name = "main" } }]
    },
  ]
}

rule "aws-rds-insights-key-changed" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster_instance"]
  attribute = "performance_insights_kms_key_id"
  when = (
    action == "update" && before.performance_insights_enabled == true &&
    after.performance_insights_enabled == true && strcontains(old, ":key/") && strcontains(new, ":key/") &&
    basename(old) != basename(new)
  )
  title  = "RDS refuses to change the key of Performance Insights, `performance_insights_kms_key_id`"
  detail = "The plan shows an update in place, but the key is fixed once it is set."
  fix    = "Keep the key."
  set    = { performance_insights_kms_key_id = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/9746",
    "https://github.com/hashicorp/terraform-provider-aws/pull/6453",
    "https://github.com/hashicorp/terraform-provider-aws/issues/44046",
  ]

  examples = [
    {
      same   = { performance_insights_enabled = true }
      before = { performance_insights_kms_key_id = "arn:aws:kms:us-east-1:111122223333:key/a" }
      after  = { performance_insights_kms_key_id = "arn:aws:kms:us-east-1:111122223333:key/b" }
    },
  ]
  look_alikes = [
    {
      same   = { performance_insights_enabled = true }
      before = { performance_insights_kms_key_id = "" }
      after  = { performance_insights_kms_key_id = "arn:aws:kms:us-east-1:111122223333:key/b" }
    },
  ]
}

rule "aws-rds-monitoring-needs-role" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = "monitoring_interval"
  when      = action == "update" && new > 0 && empty(after.monitoring_role_arn)
  title     = "RDS rejects a `monitoring_interval` of ${new} without a `monitoring_role_arn`"
  fix       = "Name a role that may write the metrics to CloudWatch Logs."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/azavea/terraform-aws-postgresql-rds/issues/33",
  ]

  examples = [{ before = { monitoring_interval = 0 }, after = { monitoring_interval = 60 } }]
  look_alikes = [
    {
      same   = { monitoring_role_arn = "arn:aws:iam::111122223333:role/monitoring" }
      before = { monitoring_interval = 0 }
      after  = { monitoring_interval = 60 }
    },
  ]
}

rule "aws-aurora-monitoring-set-by-cluster" {
  kind      = "will-fail"
  resource  = "aws_rds_cluster_instance"
  attribute = "monitoring_interval"
  related {
    resource = "aws_rds_cluster"
    link     = { cluster_identifier = "cluster_identifier" }
  }
  when = (
    action == "update" && other.before.monitoring_interval > 0 && other.after.monitoring_interval > 0 &&
    new != other.after.monitoring_interval
  )
  title = "RDS rejects the `monitoring_interval` ${new}, because `${other.address}` sets ${other.after.monitoring_interval} for all its instances"
  fix   = "Give the instance the cluster's interval."
  set   = { monitoring_interval = other.after.monitoring_interval }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/40966",
    "https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/518",
  ]

  examples = [
    {
      same   = { cluster_identifier = "app" }
      before = { monitoring_interval = 60 }
      after  = { monitoring_interval = 0 }
      others = [{ same = { cluster_identifier = "app", monitoring_interval = 60 } }]
    },
  ]
  look_alikes = [
    {
      same   = { cluster_identifier = "app" }
      before = { monitoring_interval = 60 }
      after  = { monitoring_interval = 0 }
      others = [{ same = { cluster_identifier = "app", monitoring_interval = 0 } }]
    },
  ]
}

rule "aws-rds-advanced-insights" {
  kind      = "will-fail"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "database_insights_mode"
  when = (
    action == "update" && new == "advanced" &&
    (
      after.performance_insights_enabled == false ||
      after.performance_insights_retention_period > 0 && after.performance_insights_retention_period < 465
    )
  )
  title = "RDS rejects the `database_insights_mode` `advanced` unless Performance Insights keeps 465 days"
  fix   = "Set `performance_insights_enabled = true` and `performance_insights_retention_period = 465`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/hashicorp/terraform-provider-aws/pull/41960",
    "https://github.com/hashicorp/terraform-provider-aws/issues/41952",
  ]

  examples = [
    {
      same   = { performance_insights_enabled = true, performance_insights_retention_period = 7 }
      before = { database_insights_mode = "standard" }
      after  = { database_insights_mode = "advanced" }
    },
  ]
  look_alikes = [
    {
      same   = { performance_insights_enabled = true, performance_insights_retention_period = 465 }
      before = { database_insights_mode = "standard" }
      after  = { database_insights_mode = "advanced" }
    },
  ]
}

rule "aws-aurora-global-member-upgraded" {
  kind      = "will-fail"
  resource  = "aws_rds_cluster"
  attribute = "engine_version"
  related {
    resource = "aws_rds_global_cluster"
    link     = [{ id = "global_cluster_identifier" }, { source_db_cluster_identifier = "arn" }]
  }
  when = (
    action == "update" && other.action == "no-op" && major(new) > major(old) &&
    !changed("global_cluster_identifier") && !surely(empty(before.global_cluster_identifier))
  )
  title  = "RDS refuses to upgrade one member of `${other.address}` from `${old}` to `${new}`"
  detail = "The plan shows an update in place, but a global cluster takes a major version only as a whole."
  fix    = "Set `engine_version` on `${other.address}`, and add it to `ignore_changes` here."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/28761",
    "https://github.com/hashicorp/terraform-provider-aws/blob/06362e8/internal/service/rds/global_cluster.go",
  ]

  examples = [
    {
      same   = { global_cluster_identifier = "world" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { id = "world" } }]
    },
  ]
  look_alikes = [
    {
      same   = { global_cluster_identifier = "world" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { id = "world" }, before = { engine_version = "15.10" }, after = { engine_version = "16.6" } }]
    },
    {
      same   = { arn = "arn:a", global_cluster_identifier = "" }
      before = { engine_version = "15.10" }
      after  = { engine_version = "16.6" }
      others = [{ same = { id = "world", source_db_cluster_identifier = "arn:a" } }]
    },
  ]
}

rule "aws-aurora-replica-promoted" {
  kind      = "hidden-impact"
  resource  = "aws_rds_cluster"
  attribute = "replication_source_identifier"
  when      = action == "update" && !empty(old) && empty(new) && !surely(major(provider_version) < 5)
  title     = "Apply promotes this replica to a cluster of its own, and replication from `${old}` ends"
  detail    = "The plan shows an argument removed. In a global cluster, RDS fills it in for each secondary."
  fix       = "To stay a replica, add `replication_source_identifier` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/pull/40921",
    "https://github.com/hashicorp/terraform-provider-aws/issues/43214",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go",
  ]

  examples = [
    { before = { replication_source_identifier = "arn:a" }, after = { replication_source_identifier = null } },
  ]
  look_alikes = [
    { before = { replication_source_identifier = "" }, after = { replication_source_identifier = "arn:a" } },
  ]
}

rule "aws-aurora-replica-source-changed" {
  kind      = "will-fail"
  resource  = "aws_rds_cluster"
  attribute = "replication_source_identifier"
  when      = action == "update" && known(new) && !empty(new) && vercmp(provider_version, "5.95") >= 0
  title     = "An existing cluster cannot become a replica of `${new}`"
  detail    = "The plan shows an update in place, but the provider only handles the removal of this argument."
  fix       = "Create a new cluster as the replica."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go"]

  examples = [
    {
      before           = { replication_source_identifier = "arn:a" }
      after            = { replication_source_identifier = "arn:b" }
      provider_version = "6.0.0"
    },
  ]
  look_alikes = [
    {
      before           = { replication_source_identifier = "arn:a" }
      after            = { replication_source_identifier = null }
      provider_version = "6.0.0"
    },
  ]
}

rule "aws-rds-names-inherited" {
  kind      = "needless-replace"
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = ["db_name", "name", "username", "database_name", "master_username"]
  when = (
    !startswith(after.engine, "oracle") &&
    anytrue([
      for source in ["snapshot_identifier", "replicate_source_db", "restore_to_point_in_time"] :
      !empty(lookup(after, source, null)) && lookup(before, source, null) == lookup(after, source, null)
    ])
  )
  title  = "The replacement cannot change `${attribute}`: a restored database or a replica takes it from its source"
  detail = "Everything written since the restore is lost, and the next plan replaces it again."
  fix    = "Remove `${attribute}`, or set it to what the source has."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/17037",
    "https://github.com/terraform-aws-modules/terraform-aws-rds/issues/458",
    "https://github.com/hashicorp/terraform/issues/4857",
  ]

  examples = [
    {
      same    = { engine = "mysql", snapshot_identifier = "snap" }
      before  = { username = "root" }
      after   = { username = "app" }
      replace = ["username"]
    },
  ]
  look_alikes = [
    {
      same    = { engine = "mysql" }
      before  = { username = "root" }
      after   = { username = "app" }
      replace = ["username"]
    },
  ]
}

rule "aws-aurora-global-name-inherited" {
  kind      = "needless-replace"
  resource  = "aws_rds_global_cluster"
  attribute = "database_name"
  when      = !empty(old) && empty(new) && !empty(before.source_db_cluster_identifier)
  title     = "The global cluster is replaced only because it took `database_name` from its source cluster"
  detail    = "Its members are detached, and the next plan replaces it again."
  fix       = "Add `database_name` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/28187",
    "https://github.com/hashicorp/terraform-provider-aws/issues/39368",
  ]

  examples = [
    {
      same    = { source_db_cluster_identifier = "arn:a" }
      before  = { database_name = "shop" }
      after   = { database_name = null }
      replace = ["database_name"]
    },
  ]
  look_alikes = [
    { before = { database_name = "shop" }, after = { database_name = "crm" }, replace = ["database_name"] },
  ]
}

rule "aws-aurora-global-engine-mode" {
  kind      = "needless-replace"
  resource  = "aws_rds_cluster"
  attribute = "engine_mode"
  when      = old == "provisioned" && new == "global"
  title     = "RDS reports the members of a global cluster as `provisioned`, so the new cluster would be replaced again"
  fix       = "Remove `engine_mode`."
  set       = { engine_mode = old }
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/12524"]

  examples = [
    { before = { engine_mode = "provisioned" }, after = { engine_mode = "global" }, replace = ["engine_mode"] },
  ]
  look_alikes = [
    {
      before  = { engine_mode = "provisioned" }
      after   = { engine_mode = "serverless" }
      replace = ["engine_mode"]
    },
  ]
}

rule "aws-rds-group-description" {
  kind = "needless-replace"
  resource = [
    "aws_db_parameter_group",
    "aws_rds_cluster_parameter_group",
    "aws_db_option_group",
    "aws_elasticache_parameter_group",
  ]
  attribute = ["description", "option_group_description"]
  when      = !create_before_destroy || new == "Managed by Terraform"
  title     = "The group is replaced only to change its description"
  detail    = "AWS cannot edit a description. One that is not set becomes `Managed by Terraform`."
  fix       = "Keep the old description, or add `${attribute}` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/14211",
    "https://github.com/hashicorp/terraform-provider-aws/issues/12268",
    "https://github.com/cloudposse/terraform-aws-elasticache-redis/pull/143",
  ]

  examples = [
    {
      before  = { description = "Orders" }
      after   = { description = "Managed by Terraform" }
      replace = ["description"]
    },
  ]
  look_alikes = [
    {
      before                = { description = "Orders" }
      after                 = { description = "Shop" }
      replace               = ["description"]
      create_before_destroy = true
    },
  ]
}

rule "aws-rds-prefix-after-import" {
  kind = "needless-replace"
  resource = [
    "aws_db_parameter_group",
    "aws_rds_cluster_parameter_group",
    "aws_db_option_group",
    "aws_db_subnet_group",
  ]
  attribute = "name_prefix"
  when      = empty(old) && startswith(before.name, new) && matches(trimprefix(before.name, new), "^[0-9a-f]{26}$")
  title     = "`${before.name}` already has the prefix `${new}`, which an import does not record"
  fix       = "Add `name_prefix` to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/38014"]

  examples = [
    {
      same    = { name = "db-20240617120000000000000001" }
      before  = { name_prefix = null }
      after   = { name_prefix = "db-" }
      replace = ["name_prefix"]
    },
  ]
  look_alikes = [
    {
      same    = { name = "db-main" }
      before  = { name_prefix = null }
      after   = { name_prefix = "db-" }
      replace = ["name_prefix"]
    },
  ]
}

rule "aws-aurora-backtrack-too-late" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_rds_cluster"
  attribute = "backtrack_window"
  when      = action == "update" && old == 0 && new > 0
  title     = "Backtrack cannot be switched on for an existing cluster"
  fix       = "Restore a snapshot into a new cluster that has `backtrack_window` from the start."
  sources   = ["https://github.com/awsdocs/amazon-aurora-user-guide/pull/63"]

  examples    = [{ before = { backtrack_window = 0 }, after = { backtrack_window = 3600 } }]
  look_alikes = [{ before = { backtrack_window = 3600 }, after = { backtrack_window = 7200 } }]
}

rule "aws-rds-provisioned-storage-needs-iops" {
  kind      = "will-fail"
  resource  = "aws_db_instance"
  attribute = "storage_type"
  when      = action == "update" && new == "io1" && after.iops == 0
  title     = "RDS rejects the storage type `io1` without `iops`"
  fix       = "Set `iops`."
  sources = [
    "https://github.com/hashicorp/terraform/pull/5676",
    "https://github.com/terraform-community-modules/tf_aws_rds/issues/22",
  ]

  examples    = [{ same = { iops = 0 }, before = { storage_type = "gp2" }, after = { storage_type = "io1" } }]
  look_alikes = [{ same = { iops = 3000 }, before = { storage_type = "gp2" }, after = { storage_type = "io1" } }]
}

rule "aws-rds-certificate-restart" {
  kind      = "hidden-impact"
  resource  = ["aws_db_instance", "aws_rds_cluster_instance"]
  attribute = "ca_cert_identifier"
  when      = action == "update" && known(new) && after.apply_immediately == true
  title     = "Changing `ca_cert_identifier` restarts the database, unless its engine version can rotate certificates while it runs"
  detail    = "Clients that verify the server must already trust `${new}`."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/rds/2014-10-31/service-2.json#ModifyDBInstanceMessage",
  ]

  examples = [
    {
      same   = { apply_immediately = true }
      before = { ca_cert_identifier = "rds-ca-2019" }
      after  = { ca_cert_identifier = "rds-ca-rsa2048-g1" }
    },
  ]
  look_alikes = [
    {
      same   = { apply_immediately = false }
      before = { ca_cert_identifier = "rds-ca-2019" }
      after  = { ca_cert_identifier = "rds-ca-rsa2048-g1" }
    },
  ]
}

rule "aws-rds-zone-after-failover" {
  kind      = "needless-replace"
  resource  = "aws_db_instance"
  attribute = "availability_zone"
  when      = before.multi_az == true && after.multi_az == true
  title     = "The database is replaced only for `availability_zone`, which RDS chooses for a Multi-AZ instance"
  fix       = "Remove `availability_zone`."
  set       = { availability_zone = null }
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/rds/2014-10-31/service-2.json#CreateDBInstanceMessage",
  ]

  examples = [
    {
      same    = { multi_az = true }
      before  = { availability_zone = "eu-west-1b" }
      after   = { availability_zone = "eu-west-1a" }
      replace = ["availability_zone"]
    },
  ]
  look_alikes = [
    {
      same    = { multi_az = false }
      before  = { availability_zone = "eu-west-1b" }
      after   = { availability_zone = "eu-west-1a" }
      replace = ["availability_zone"]
    },
  ]
}

rule "aws-aurora-state-only" {
  kind      = "no-op"
  resource  = "aws_rds_cluster"
  attribute = ["allow_major_version_upgrade", "delete_automated_backups"]
  when      = action == "update" && !changed("engine_version")
  title     = "`${attribute}` changes only in the state"
  detail    = "The provider uses it for a later upgrade or delete."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/0168cf6/internal/service/rds/cluster.go"]

  examples = [
    { before = { allow_major_version_upgrade = false }, after = { allow_major_version_upgrade = true } },
  ]
  look_alikes = [
    {
      before = { allow_major_version_upgrade = false, engine_version = "14.9" }
      after  = { allow_major_version_upgrade = true, engine_version = "15.4" }
    },
  ]
}

rule "aws-rds-option-version-filled-in" {
  kind      = "no-op"
  resource  = "aws_db_option_group"
  attribute = "option.version"
  when      = action == "update" && !empty(old) && empty(new) && element.after != null
  title     = "The option `${element.after.option_name}` keeps the version `${old}`, which RDS filled in"
  detail    = "The diff returns after every apply."
  fix       = "Write the version, or upgrade the provider."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/14744",
    "https://github.com/hashicorp/terraform-provider-aws/pull/33511",
  ]

  examples = [
    {
      before = { option = [{ option_name = "S3_INTEGRATION", version = "1.0" }] }
      after  = { option = [{ option_name = "S3_INTEGRATION", version = "" }] }
    },
  ]
  look_alikes = [
    {
      before = { option = [{ option_name = "S3_INTEGRATION", version = "1.0" }] }
      after  = { option = [{ option_name = "S3_INTEGRATION", version = "2.0" }] }
    },
  ]
}

rule "aws-aurora-global-has-members" {
  kind     = "will-fail"
  resource = "aws_rds_global_cluster"
  related {
    resource = "aws_rds_cluster"
    link     = { global_cluster_identifier = "id" }
  }
  when = (
    contains(["delete", "replace"], action) && before.force_destroy != true && other.action == "no-op" &&
    other.before.global_cluster_identifier == before.id
  )
  title = "RDS refuses to delete this global cluster while `${other.address}` belongs to it"
  fix   = "Detach its members first."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/rds/2014-10-31/service-2.json#DeleteGlobalCluster",
    "https://github.com/hashicorp/terraform-provider-aws/blob/06362e8/internal/service/rds/global_cluster.go",
  ]

  examples = [
    {
      before = { id = "shop", force_destroy = false }
      others = [{ same = { global_cluster_identifier = "shop" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "shop", force_destroy = true }
      others = [{ same = { global_cluster_identifier = "shop" } }]
    },
  ]
}

fact "aws-rds-proxy-logins" {
  resource  = "aws_db_proxy"
  attribute = "auth"
  key       = "secret_arn"
  unordered = true
  why       = "Each `auth` block is one login, and the proxy picks it by the name that the client gives."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/rds/2014-10-31/service-2.json#UserAuthConfig",
    "https://github.com/hashicorp/terraform-provider-aws/pull/28432",
  ]

  examples = [
    {
      before = { auth = [{ secret_arn = "arn:a" }, { secret_arn = "arn:b" }] }
      after  = { auth = [{ secret_arn = "arn:b" }, { secret_arn = "arn:a" }] }
    },
  ]
  look_alikes = [
    { before = { auth = [{ secret_arn = "arn:a" }] }, after = { auth = [{ secret_arn = "arn:c" }] } },
  ]
}

rule "aws-rds-proxy-username" {
  kind      = "will-fail"
  resource  = "aws_db_proxy"
  attribute = "auth.username"
  when      = action != "delete" && !empty(new) && known(new) && element.after.auth_scheme == "SECRETS"
  title     = "RDS rejects `username` in an `auth` block that uses a secret"
  fix       = "Remove it: the secret holds the name."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/40776"]

  examples    = [{ after = { auth = [{ auth_scheme = "SECRETS", username = "app" }] } }]
  look_alikes = [{ after = { auth = [{ auth_scheme = "SECRETS", username = "" }] } }]
}

fact "aws-rds-proxy-children" {
  resource = "aws_db_proxy"
  lost_with_it {
    resource = ["aws_db_proxy_default_target_group", "aws_db_proxy_target"]
    link     = { db_proxy_name = "name" }
  }
  why = "A proxy's target group and targets are deleted with it."
  sources = [
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/rds/proxyTarget.ts",
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/rds/proxyDefaultTargetGroup.ts",
  ]

  examples = [
    {
      same    = { name = "db" }
      before  = { engine_family = "MYSQL" }
      after   = { engine_family = "POSTGRESQL" }
      replace = ["engine_family"]
      others  = [{ type = "aws_db_proxy_target", same = { db_proxy_name = "db" } }]
    },
  ]
  look_alikes = [
    {
      same    = { name = "db" }
      before  = { engine_family = "MYSQL" }
      after   = { engine_family = "POSTGRESQL" }
      replace = ["engine_family"]
      others  = [{ type = "aws_db_proxy_target", same = { db_proxy_name = "bi" } }]
    },
  ]
}

rule "aws-aurora-instance-backup-window" {
  kind      = "will-fail"
  resource  = "aws_rds_cluster_instance"
  attribute = "preferred_backup_window"
  related {
    resource = "aws_rds_cluster"
    link     = { cluster_identifier = "cluster_identifier" }
  }
  when = (
    contains(["create", "replace"], action) && known(new) && !empty(new) &&
    known(other.after.preferred_backup_window) && !empty(other.after.preferred_backup_window)
  )
  title = "RDS rejects `preferred_backup_window` on an instance: `${other.address}` decides it"
  fix   = "Set it on the cluster only."
  set   = { preferred_backup_window = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/25876",
    "https://github.com/hashicorp/terraform-provider-aws/pull/26452",
  ]

  examples = [
    {
      after  = { cluster_identifier = "shop", preferred_backup_window = "03:00-04:00" }
      others = [{ same = { cluster_identifier = "shop", preferred_backup_window = "01:00-02:00" } }]
    },
  ]
  look_alikes = [
    {
      after  = { cluster_identifier = "shop", preferred_backup_window = unknown }
      others = [{ same = { cluster_identifier = "shop", preferred_backup_window = "01:00-02:00" } }]
    },
  ]
}

rule "aws-rds-throughput-needs-gp3" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_db_instance"
  attribute = "storage_throughput"
  when      = action == "update" && new > 0 && contains(["standard", "gp2", "io1", "io2"], after.storage_type)
  title     = "RDS rejects `storage_throughput` on `${after.storage_type}` storage"
  fix       = "Leave it out, or use `gp3`."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/32288"]

  examples    = [{ same = { storage_type = "io1" }, before = { storage_throughput = 0 }, after = { storage_throughput = 500 } }]
  look_alikes = [{ same = { storage_type = "gp3" }, before = { storage_throughput = 500 }, after = { storage_throughput = 600 } }]
}

rule "aws-rds-throughput-without-iops" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_db_instance"
  attribute = "storage_throughput"
  when = (
    action == "update" && new > 0 && after.storage_type == "gp3" && vercmp(provider_version, "5.18.0") < 0 &&
    !changed("iops") && !changed("allocated_storage") && !changed("storage_type")
  )
  title = "Provider ${provider_version} sends `storage_throughput` without `iops`, which RDS rejects"
  fix   = "Upgrade to provider 5.18.0."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/33512",
    "https://github.com/hashicorp/terraform-provider-aws/blob/v5.18.0/CHANGELOG.md",
  ]

  examples = [
    {
      provider_version = "5.17.0"
      same             = { storage_type = "gp3", iops = 12000 }
      before           = { storage_throughput = 500 }
      after            = { storage_throughput = 600 }
    },
  ]
  look_alikes = [
    {
      provider_version = "5.18.0"
      same             = { storage_type = "gp3", iops = 12000 }
      before           = { storage_throughput = 500 }
      after            = { storage_throughput = 600 }
    },
  ]
}
