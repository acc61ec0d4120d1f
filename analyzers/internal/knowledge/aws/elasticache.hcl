fact "aws-elasticache-data" {
  resource = ["aws_elasticache_replication_group", "aws_elasticache_cluster", "aws_elasticache_serverless_cache"]
  stateful = true
  why      = "Deleting a cache deletes what it holds, unless a final snapshot is named."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/website/docs/r/elasticache_replication_group.html.markdown",
  ]
}

fact "aws-elasticache-group-name" {
  resource  = "aws_elasticache_replication_group"
  attribute = ["replication_group_id", "region"]
  unique    = true
  why       = "A replication group's id is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#CreateReplicationGroup",
    "https://github.com/pulumi/pulumi-aws/issues/426",
  ]
}

fact "aws-elasticache-names" {
  resource  = ["aws_elasticache_parameter_group", "aws_elasticache_subnet_group"]
  attribute = ["name", "region"]
  unique    = true
  why       = "ElastiCache refuses a second group of the same name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#CreateCacheParameterGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#CreateCacheSubnetGroup",
    "https://github.com/cloudposse/terraform-aws-elasticache-redis/pull/189",
    "https://github.com/floci-io/floci/pull/2401",
  ]
}

fact "aws-elasticache-parameter-group-in-use" {
  resource = "aws_elasticache_parameter_group"
  used_by {
    resource = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
    link     = { parameter_group_name = "name" }
  }
  why = "ElastiCache refuses to delete a parameter group that a cache uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#DeleteCacheParameterGroup",
    "https://github.com/aws-controllers-k8s/community/issues/2004",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0220924/internal/service/elasticache/parameter_group.go",
  ]
}

fact "aws-elasticache-subnet-group-in-use" {
  resource = "aws_elasticache_subnet_group"
  used_by {
    resource = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
    link     = { subnet_group_name = "name" }
  }
  why = "ElastiCache refuses to delete a subnet group that a cache uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#DeleteCacheSubnetGroup",
    "https://github.com/hashicorp/terraform-provider-aws/blob/050ac11/internal/service/elasticache/subnet_group.go",
    "https://github.com/terraform-aws-modules/terraform-aws-elasticache/pull/29",
  ]
}

rule "aws-elasticache-upgrade-keeps-family" {
  kind      = "will-fail"
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
  attribute = "engine_version"
  related {
    resource = "aws_elasticache_parameter_group"
    link     = { name = "parameter_group_name" }
  }
  when = (
    action == "update" && major(new) > major(old) && other.action != "delete" &&
    !changed("parameter_group_name") && regex("^(?:redis|valkey)([0-9]+)", other.after.family) == major(old)
  )
  title  = "ElastiCache rejects the upgrade to `${new}`: the parameter group `${other.after.name}` has the `family` `${other.after.family}`"
  detail = "A major upgrade of `engine_version` needs a group of the new family in the same request."
  fix    = "Create a group of the new family, and switch `parameter_group_name` in the same apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/26484",
    "https://github.com/hashicorp/terraform-provider-aws/issues/27748",
    "https://github.com/hashicorp/terraform-provider-aws/issues/34031",
  ]

  examples = [
    {
      same   = { parameter_group_name = "app" }
      before = { engine_version = "6.2" }
      after  = { engine_version = "7.1" }
      others = [{ same = { name = "app", family = "redis6.x" } }]
    },
  ]
  look_alikes = [
    {
      same   = { parameter_group_name = "app" }
      before = { engine_version = "7.0" }
      after  = { engine_version = "7.1" }
      others = [{ same = { name = "app", family = "redis7" } }]
    },
  ]
}

rule "aws-elasticache-change-deferred" {
  kind      = "hidden-impact"
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
  attribute = ["node_type", "engine_version", "num_cache_nodes"]
  when = (
    action == "update" && after.apply_immediately != true &&
    (attribute != "engine_version" || vercmp(new, old) > 0)
  )
  title  = "`${attribute}` does not change to `${new}` until the next maintenance window"
  detail = "`apply_immediately` is off, so apply reports success and ElastiCache only queues the change. Its nodes restart then, unattended."
  fix    = "Set `apply_immediately = true` if it is needed now."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/website/docs/r/elasticache_replication_group.html.markdown",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#ModifyReplicationGroup",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#ModifyCacheCluster",
  ]

  examples = [{ before = { node_type = "cache.t4g.small" }, after = { node_type = "cache.t4g.medium" } }]
  look_alikes = [
    {
      same   = { apply_immediately = true }
      before = { node_type = "cache.t4g.small" }
      after  = { node_type = "cache.t4g.medium" }
    },
  ]
}

rule "aws-elasticache-nodes-restart" {
  kind      = "hidden-impact"
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
  attribute = ["node_type", "engine_version"]
  when = (
    action == "update" && after.apply_immediately == true &&
    (attribute != "engine_version" || vercmp(new, old) > 0)
  )
  title  = "Changing `${attribute}` from `${old}` to `${new}` restarts the cache's nodes during apply"
  detail = "The plan shows an update in place. Clients lose their connections for a moment."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/website/docs/r/elasticache_replication_group.html.markdown",
  ]

  examples = [
    {
      same   = { apply_immediately = true }
      before = { node_type = "cache.t4g.small" }
      after  = { node_type = "cache.t4g.medium" }
    },
  ]
  look_alikes = [{ before = { node_type = "cache.t4g.small" }, after = { node_type = "cache.t4g.medium" } }]
}

rule "aws-elasticache-version-lowered" {
  kind      = "needless-replace"
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
  attribute = "engine_version"
  when      = vercmp(new, old) < 0 && drifted
  title     = "The cache is replaced only because AWS upgraded it past the `engine_version` `${new}`"
  detail    = "ElastiCache cannot go back to an earlier version."
  fix       = "Set `engine_version = \"${old}\"`."
  set       = { engine_version = old }
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#ModifyReplicationGroup",
  ]

  examples = [
    {
      before   = { engine_version = "7.1" }
      after    = { engine_version = "7.0" }
      replace  = ["engine_version"]
      recorded = { engine_version = "7.0" }
    },
  ]
  look_alikes = [
    { before = { engine_version = "7.1" }, after = { engine_version = "7.0" }, replace = ["engine_version"] },
  ]
}

rule "aws-elasticache-encryption-in-one-step" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_elasticache_replication_group"
  attribute = "transit_encryption_enabled"
  when = (
    action == "update" && new == true &&
    (
      after.transit_encryption_mode == "required" && empty(after.user_group_ids) ||
      !configured("transit_encryption_mode")
    )
  )
  title = "ElastiCache turns on `transit_encryption_enabled` only with `transit_encryption_mode = \"preferred\"`"
  fix   = "Apply `preferred` first, move the clients to TLS, then apply `required`."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#ModifyReplicationGroup",
    "https://github.com/hashicorp/terraform-provider-aws/pull/49221",
  ]

  examples = [
    {
      same   = { transit_encryption_mode = "required" }
      before = { transit_encryption_enabled = false }
      after  = { transit_encryption_enabled = true }
    },
  ]
  look_alikes = [
    {
      same   = { transit_encryption_mode = "preferred" }
      before = { transit_encryption_enabled = false }
      after  = { transit_encryption_enabled = true }
    },
  ]
}

rule "aws-elasticache-encryption-replaces" {
  kind      = "needless-replace"
  resource  = "aws_elasticache_replication_group"
  attribute = "transit_encryption_enabled"
  when      = major(before.engine_version) >= 7
  title     = "The cache is replaced for `transit_encryption_enabled`, which ElastiCache can change in place from version 7 on"
  fix       = "Upgrade the provider, and set `transit_encryption_mode = \"preferred\"` first."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/30700"]

  examples = [
    {
      same    = { engine_version = "7.1" }
      before  = { transit_encryption_enabled = false }
      after   = { transit_encryption_enabled = true }
      replace = ["transit_encryption_enabled"]
    },
  ]
  look_alikes = [
    {
      same    = { engine_version = "6.2" }
      before  = { transit_encryption_enabled = false }
      after   = { transit_encryption_enabled = true }
      replace = ["transit_encryption_enabled"]
    },
  ]
}

rule "aws-elasticache-cluster-mode-in-one-step" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_elasticache_replication_group"
  attribute = "cluster_mode"
  when      = action == "update" && old == "disabled" && new == "enabled"
  title     = "ElastiCache cannot change `cluster_mode` from `disabled` to `enabled` in one step"
  fix       = "Apply `compatible` first."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/elasticache/2015-02-02/service-2.json#ModifyReplicationGroup",
  ]

  examples    = [{ before = { cluster_mode = "disabled" }, after = { cluster_mode = "enabled" } }]
  look_alikes = [{ before = { cluster_mode = "disabled" }, after = { cluster_mode = "compatible" } }]
}

rule "aws-elasticache-final-snapshot-state-only" {
  kind      = "no-op"
  resource  = "aws_elasticache_replication_group"
  attribute = "final_snapshot_identifier"
  when      = action == "update"
  title     = "`final_snapshot_identifier` is kept only in the state, so the cache stays as it is"
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00a3530/website/docs/r/elasticache_replication_group.html.markdown",
  ]

  examples = [
    { before = { final_snapshot_identifier = "last-1" }, after = { final_snapshot_identifier = unknown } },
  ]
  look_alikes = [{ before = { description = "a" }, after = { description = "b" } }]
}

rule "aws-elasticache-valkey-needs-version" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = "engine"
  when      = action == "update" && lower(old) == "redis" && new == "valkey" && !changed("engine_version")
  title     = "The provider stops at apply: the move to `valkey` needs a new `engine_version` too"
  fix       = "Set a Valkey version in the same change."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e/internal/service/elasticache/replication_group.go",
  ]

  examples = [{ same = { engine_version = "7.1" }, before = { engine = "redis" }, after = { engine = "valkey" } }]
  look_alikes = [
    { before = { engine = "redis", engine_version = "7.1" }, after = { engine = "valkey", engine_version = "7.2" } },
  ]
}

rule "aws-elasticache-failover-required" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = "automatic_failover_enabled"
  when = (
    action == "update" && old == true && new != true && before.cluster_enabled == true &&
    empty(before.global_replication_group_id) &&
    # A group in the mode `compatible` counts as clustered, and can still go back.
    !changed("cluster_mode")
  )
  title = "ElastiCache refuses to turn off `automatic_failover_enabled` in cluster mode"
  set   = { automatic_failover_enabled = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/27116",
    "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e/internal/service/elasticache/replication_group.go",
  ]

  examples = [
    {
      same   = { cluster_enabled = true }
      before = { automatic_failover_enabled = true }
      after  = { automatic_failover_enabled = false }
    },
  ]
  look_alikes = [
    {
      same   = { cluster_enabled = true }
      before = { automatic_failover_enabled = true, cluster_mode = "compatible" }
      after  = { automatic_failover_enabled = false, cluster_mode = "disabled" }
    },
    {
      same   = { cluster_enabled = false }
      before = { automatic_failover_enabled = true }
      after  = { automatic_failover_enabled = false }
    },
  ]
}

rule "aws-elasticache-last-replica" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = "replicas_per_node_group"
  when = (
    action == "update" && old > 0 && new == 0 && before.cluster_enabled == false &&
    before.automatic_failover_enabled == true
  )
  title  = "ElastiCache refuses to remove the last replica while automatic failover is on"
  detail = "The provider lowers `replicas_per_node_group` before it changes any other setting."
  fix    = "Turn off `automatic_failover_enabled` and `multi_az_enabled` in an earlier apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e/internal/service/elasticache/replication_group.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/24244",
  ]

  examples = [
    {
      same   = { cluster_enabled = false, automatic_failover_enabled = true }
      before = { replicas_per_node_group = 1 }
      after  = { replicas_per_node_group = 0 }
    },
  ]
  look_alikes = [
    {
      same   = { cluster_enabled = false, automatic_failover_enabled = true }
      before = { replicas_per_node_group = 2 }
      after  = { replicas_per_node_group = 1 }
    },
  ]
}

fact "aws-elasticache-logs" {
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
  attribute = "log_delivery_configuration"
  key       = "log_type"
  why       = "A cache has one destination for each type of log."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e/internal/service/elasticache/replication_group.go",
  ]
}

rule "aws-elasticache-global-member-edited" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = ["node_type", "num_node_groups"]
  related {
    resource = "aws_elasticache_global_replication_group"
    link     = { primary_replication_group_id = "id" }
  }
  when   = action == "update" && known(new) && contains(["no-op", "update"], other.action)
  title  = "ElastiCache refuses to change `${attribute}` on a member of the global datastore `${other.address}`"
  detail = "The plan shows an update in place, but the datastore sets this for all its members."
  fix    = "Make the change on `${other.address}`, and add `${attribute}` to `ignore_changes` here."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22528",
    "https://github.com/terraform-aws-modules/terraform-aws-elasticache/issues/7",
  ]

  examples = [
    {
      same   = { id = "sessions" }
      before = { num_node_groups = 2 }
      after  = { num_node_groups = 3 }
      others = [{ same = { primary_replication_group_id = "sessions" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "sessions" }
      before = { num_node_groups = 2 }
      after  = { num_node_groups = 3 }
      others = [{ after = { primary_replication_group_id = "sessions" } }]
    },
    {
      same   = { id = "sessions" }
      before = { node_type = "cache.r6g.large" }
      after  = { node_type = unknown }
      others = [{ same = { primary_replication_group_id = "sessions" } }]
    },
  ]
}

rule "aws-elasticache-user-group-in-use" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_elasticache_user_group"
  related {
    resource = "aws_elasticache_replication_group"
    link     = { user_group_ids = "user_group_id" }
  }
  when = (
    contains(["delete", "replace"], action) &&
    (other.action == "no-op" || other.action == "update" && !create_before_destroy)
  )
  title = "ElastiCache refuses to delete the user group while `${other.address}` uses it"
  fix   = "Take it out of `user_group_ids` in an earlier apply."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/elasticache/2015-02-02/service-2.json#DeleteUserGroup",
  ]

  examples = [
    {
      before = { user_group_id = "app" }
      others = [{ type = "aws_elasticache_replication_group", same = { user_group_ids = ["app"] } }]
    },
  ]
  look_alikes = [
    {
      before = { user_group_id = "app" }
      others = [{ type = "aws_elasticache_replication_group", same = { user_group_ids = ["ops"] } }]
    },
  ]
}

fact "aws-elasticache-group-users" {
  resource  = "aws_elasticache_user_group"
  attribute = "user_ids"
  also_set_by {
    resource   = "aws_elasticache_user_group_association"
    link       = { user_group_id = "user_group_id" }
    owns       = value == other.after.user_id
    when_unset = true
  }
  why = "A user group removes every user that `user_ids` does not list."
  sources = [
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/elasticache/userGroupAssociation.ts",
    "https://github.com/hashicorp/terraform-provider-aws/issues/34784",
  ]

  examples = [
    {
      same   = { user_group_id = "app" }
      before = { user_ids = ["default", "web"] }
      after  = { user_ids = ["default"] }
      others = [
        { type = "aws_elasticache_user_group_association", same = { user_group_id = "app", user_id = "web" } },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { user_group_id = "app" }
      before = { user_ids = ["default", "ops"] }
      after  = { user_ids = ["default"] }
      others = [
        { type = "aws_elasticache_user_group_association", same = { user_group_id = "app", user_id = "web" } },
      ]
    },
  ]
}

rule "aws-elasticache-users-need-encryption" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = "user_group_ids"
  when = (
    action == "update" && length(after.user_group_ids) > 0 && before.transit_encryption_enabled == false &&
    (after.transit_encryption_enabled == false || major(provider_version) == 5 && after.transit_encryption_mode != "required")
  )
  title   = "ElastiCache rejects a user group until encryption in transit is on"
  fix     = "Switch `transit_encryption_enabled` on in an apply of its own first."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/42966"]

  examples = [
    {
      same   = { transit_encryption_enabled = false }
      before = { user_group_ids = [] }
      after  = { user_group_ids = ["app"] }
    },
  ]
  look_alikes = [
    {
      same   = { transit_encryption_enabled = true }
      before = { user_group_ids = [] }
      after  = { user_group_ids = ["app"] }
    },
  ]
}

rule "aws-elasticache-strategy-with-users" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = "auth_token_update_strategy"
  when = (
    action == "update" && empty(old) && new == "ROTATE" && major(provider_version) == 5 &&
    length(before.user_group_ids) > 0 && length(after.user_group_ids) > 0
  )
  title  = "ElastiCache rejects this: adding `auth_token_update_strategy` sets a token, and the group signs in with users"
  detail = "Provider 5 adds the argument by itself, after an import or an upgrade."
  fix    = "Add `auth_token_update_strategy` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/42372",
    "https://github.com/hashicorp/terraform-provider-aws/issues/34589",
  ]

  examples = [
    {
      same             = { user_group_ids = ["app"] }
      before           = { auth_token_update_strategy = null }
      after            = { auth_token_update_strategy = "ROTATE" }
      provider_version = "5.96.0"
    },
  ]
  look_alikes = [
    {
      same             = { user_group_ids = [] }
      before           = { auth_token_update_strategy = null }
      after            = { auth_token_update_strategy = "ROTATE" }
      provider_version = "5.96.0"
    },
  ]
}

rule "aws-elasticache-old-token-still-works" {
  kind      = "hidden-impact"
  resource  = "aws_elasticache_replication_group"
  attribute = "auth_token"
  when      = action == "update" && after.auth_token_update_strategy == "ROTATE"
  title     = "`ROTATE` only adds the new `auth_token`: clients still get in as they did before"
  detail    = "That holds for the old token, and for no token if there was none."
  fix       = "Once the clients have the new token, apply `auth_token_update_strategy = \"SET\"`."
  sources = [
    "https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/elasticache/replicationGroup.ts",
    "https://github.com/hashicorp/terraform-provider-aws/issues/34609",
  ]

  examples = [
    {
      same   = { auth_token_update_strategy = "ROTATE" }
      before = { auth_token = "old-token" }
      after  = { auth_token = "new-token" }
    },
  ]
  look_alikes = [
    {
      same   = { auth_token_update_strategy = "SET" }
      before = { auth_token = "old-token" }
      after  = { auth_token = "new-token" }
    },
  ]
}

rule "aws-elasticache-separate-replicas" {
  kind      = "ownership-conflict"
  resource  = "aws_elasticache_replication_group"
  attribute = "num_cache_clusters"
  related {
    resource = "aws_elasticache_cluster"
    link     = { replication_group_id = "id" }
  }
  when    = action == "update" && new < old && other.action == "no-op"
  title   = "Lowering `num_cache_clusters` deletes a replica, and `${other.address}` counts among them"
  detail  = "That resource adds a node to the group, so the two undo each other."
  fix     = "Add `num_cache_clusters` to `ignore_changes`."
  ignore  = true
  sources = ["https://github.com/pulumi/pulumi-aws/blob/v7.48.0/sdk/nodejs/elasticache/replicationGroup.ts"]

  examples = [
    {
      same   = { id = "app" }
      before = { num_cache_clusters = 3 }
      after  = { num_cache_clusters = 2 }
      others = [{ same = { replication_group_id = "app" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "app" }
      before = { num_cache_clusters = 3 }
      after  = { num_cache_clusters = 2 }
      others = [{ same = { replication_group_id = "ops" } }]
    },
  ]
}

rule "aws-elasticache-default-user-missing" {
  kind      = "will-fail"
  resource  = "aws_elasticache_user_group"
  attribute = "user_ids"
  when = (
    action != "delete" && lower(after.engine) == "redis" &&
    alltrue([
      for id in after.user_ids :
      anytrue([for u in resources("aws_elasticache_user") : u.after.user_id == id && u.after.user_name != "default"])
    ])
  )
  title = "ElastiCache rejects a Redis user group without a user named `default`"
  fix   = "Add one, switched off if nobody should use it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/25593",
    "https://github.com/hashicorp/terraform-provider-aws/issues/34784",
  ]

  examples = [
    {
      same   = { engine = "REDIS" }
      before = { user_ids = ["default", "u1"] }
      after  = { user_ids = ["u1"] }
      others = [{ type = "aws_elasticache_user", same = { user_id = "u1", user_name = "app" } }]
    },
  ]
  look_alikes = [
    {
      same   = { engine = "REDIS" }
      before = { user_ids = ["default", "u1"] }
      after  = { user_ids = ["u1"] }
      others = [{ type = "aws_elasticache_user", same = { user_id = "u1", user_name = "default" } }]
    },
  ]
}

rule "aws-elasticache-group-names-after-import" {
  kind      = "needless-replace"
  resource  = "aws_elasticache_replication_group"
  attribute = "security_group_names"
  when      = empty(old) && !configured("security_group_names")
  title     = "The cache is replaced only because its import left `security_group_names` unset"
  fix       = "Add `security_group_names` to `ignore_changes`, or upgrade the provider."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/011f55e/internal/service/elasticache/replication_group.go",
  ]

  examples = [
    {
      before     = { security_group_names = null }
      after      = { security_group_names = unknown }
      replace    = ["security_group_names"]
      configured = []
    },
  ]
  look_alikes = [
    {
      before  = { security_group_names = ["a"] }
      after   = { security_group_names = ["b"] }
      replace = ["security_group_names"]
    },
  ]
}

rule "aws-elasticache-family-as-group" {
  kind      = "will-fail"
  resource  = ["aws_elasticache_replication_group", "aws_elasticache_cluster"]
  attribute = "parameter_group_name"
  when      = action != "delete" && matches(new, "^(redis|valkey|memcached)[0-9]+\\.[0-9x]+$")
  title     = "`${new}` is a family, which ElastiCache does not find as a `parameter_group_name`"
  set       = { parameter_group_name = "default.${new}" }
  sources   = ["https://github.com/azavea/terraform-aws-redis-elasticache/issues/12"]

  examples    = [{ after = { parameter_group_name = "redis6.x" } }]
  look_alikes = [{ after = { parameter_group_name = "default.redis6.x" } }]
}

fact "aws-elasticache-access-string" {
  resource  = ["aws_elasticache_user", "aws_memorydb_user"]
  attribute = "access_string"
  # After a grant, `-@all` takes it back.
  canonical = strcontains(value, "allcommands") ? value : regexreplace(value, "^([^+]*) -@all( |$)", "$1$2")
  why       = "A user starts without commands, and the service spells that out as `-@all`."
  sources   = ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts"]

  examples = [{ before = { access_string = "on ~app:* -@all +@read" }, after = { access_string = "on ~app:* +@read" } }]
  look_alikes = [
    { before = { access_string = "on ~* +@read -@all" }, after = { access_string = "on ~* +@read" } },
    { before = { access_string = "on ~* allcommands -@all" }, after = { access_string = "on ~* allcommands" } },
  ]
}

rule "aws-elasticache-mode-without-encryption" {
  kind      = "will-fail"
  resource  = "aws_elasticache_replication_group"
  attribute = "transit_encryption_mode"
  when = (
    action == "update" && !empty(new) && known(new) &&
    before.transit_encryption_enabled == false && after.transit_encryption_enabled == false
  )
  title   = "ElastiCache rejects a `transit_encryption_mode` while `transit_encryption_enabled` is off"
  set     = { transit_encryption_mode = null }
  sources = ["https://github.com/cloudposse/terraform-aws-elasticache-redis/issues/240"]

  examples = [
    {
      same   = { transit_encryption_enabled = false }
      before = { transit_encryption_mode = "" }
      after  = { transit_encryption_mode = "preferred" }
    },
  ]
  look_alikes = [
    {
      before = { transit_encryption_enabled = false, transit_encryption_mode = "" }
      after  = { transit_encryption_enabled = true, transit_encryption_mode = "preferred" }
    },
  ]
}

rule "aws-elasticache-serverless-two-changes" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_elasticache_serverless_cache"
  when = (
    action == "update" && vercmp(provider_version, "6.52.0") < 0 &&
    length([
      for name in ["cache_usage_limits", "description", "security_group_ids", "user_group_id"] : name
      if changed(name) && known(after[name]) && !empty(after[name])
    ]) > 1
  )
  title = "ElastiCache changes one field of a serverless cache at a time, and provider ${provider_version} sends these together"
  fix   = "Apply them one after another, or upgrade to provider 6.52.0."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/43862",
    "https://github.com/hashicorp/terraform-provider-aws/pull/47918",
  ]

  examples = [
    {
      provider_version = "5.99.1"
      before           = { description = "a", security_group_ids = ["sg-1"] }
      after            = { description = "b", security_group_ids = ["sg-2"] }
    },
  ]
  look_alikes = [{ provider_version = "5.99.1", before = { description = "a" }, after = { description = "b" } }]
}

rule "aws-elasticache-serverless-limits-removed" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_elasticache_serverless_cache"
  attribute = "cache_usage_limits"
  when = (
    action == "update" && empty(after.cache_usage_limits) && vercmp(provider_version, "5.86.0") >= 0 && vercmp(provider_version, "6.39.0") < 0 &&
    !anytrue([for name in keys(shown(after)) : changed(name) && known(after[name]) if !contains(["cache_usage_limits", "tags", "tags_all"], name)])
  )
  title = "Provider ${provider_version} sends nothing for the removal of `cache_usage_limits`, and ElastiCache rejects the empty update"
  fix   = "Upgrade to provider 6.39.0."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/41777",
    "https://github.com/hashicorp/terraform-provider-aws/issues/44746",
  ]

  examples = [
    {
      provider_version = "6.17.0"
      before           = { cache_usage_limits = [{ data_storage = [{ maximum = 2 }] }] }
      after            = { cache_usage_limits = [] }
    },
  ]
  look_alikes = [
    {
      provider_version = "6.39.0"
      before           = { cache_usage_limits = [{ data_storage = [{ maximum = 2 }] }] }
      after            = { cache_usage_limits = [] }
    },
  ]
}
