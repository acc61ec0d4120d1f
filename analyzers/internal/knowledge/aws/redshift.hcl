fact "aws-redshift-data" {
  resource = ["aws_redshift_cluster", "aws_redshiftserverless_namespace"]
  stateful = true
  why      = "Deleting a warehouse deletes its data."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#DeleteCluster",
  ]
}

fact "aws-redshift-cluster-name" {
  resource  = "aws_redshift_cluster"
  attribute = ["cluster_identifier", "region"]
  unique    = true
  severity  = "warning"
  why       = "A cluster's identifier is unique in its account."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyCluster",
  ]
}

fact "aws-redshift-parameter-group-name" {
  resource  = "aws_redshift_parameter_group"
  attribute = ["name", "region"]
  unique    = true
  why       = "Redshift refuses a second parameter group of the same name."
  sources   = ["https://github.com/terraform-aws-modules/terraform-aws-redshift/pull/83"]
}

fact "aws-redshift-parameter-group-in-use" {
  resource = "aws_redshift_parameter_group"
  used_by {
    resource = "aws_redshift_cluster"
    link     = { cluster_parameter_group_name = "name" }
  }
  severity = "warning"
  why      = "Redshift refuses to delete a parameter group that a cluster uses."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#DeleteClusterParameterGroup",
  ]
}

fact "aws-redshift-iam-roles" {
  resource  = "aws_redshift_cluster"
  attribute = "iam_roles"
  also_set_by {
    resource = "aws_redshift_cluster_iam_roles"
    link     = { cluster_identifier = "cluster_identifier" }
    owns     = contains(other.after.iam_role_arns, value)
  }
  why = "A cluster with `iam_roles` removes every role that it does not list."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyClusterIamRoles",
  ]
}

rule "aws-redshift-resize" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = ["node_type", "number_of_nodes"]
  when      = action == "update" && known(new)
  title     = "Changing `${attribute}` resizes the cluster: it is read-only while the data is copied, then briefly down"
  detail    = "The plan shows an update in place. The copy can take hours."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyCluster",
  ]

  examples = [{ before = { number_of_nodes = 2 }, after = { number_of_nodes = 4 } }]
  look_alikes = [
    {
      before = { preferred_maintenance_window = "sat:01:00-sat:02:00" }
      after  = { preferred_maintenance_window = "sun:01:00-sun:02:00" }
    },
  ]
}

rule "aws-redshift-parameter-group-switched" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = "cluster_parameter_group_name"
  when      = action == "update"
  title     = "The new `cluster_parameter_group_name` takes effect only when the cluster is rebooted"
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyCluster",
  ]

  examples    = [{ before = { cluster_parameter_group_name = "a" }, after = { cluster_parameter_group_name = "b" } }]
  look_alikes = [{ after = { cluster_parameter_group_name = "a" } }]
}

rule "aws-redshift-snapshots-required" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_redshift_cluster"
  attribute = "automated_snapshot_retention_period"
  when      = action == "update" && new == 0 && startswith(after.node_type, "ra3")
  title     = "Redshift rejects `automated_snapshot_retention_period = 0` on `${after.node_type}` nodes"
  fix       = "Keep at least 1 day."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyCluster",
  ]

  examples = [
    {
      same   = { node_type = "ra3.xlplus" }
      before = { automated_snapshot_retention_period = 7 }
      after  = { automated_snapshot_retention_period = 0 }
    },
  ]
  look_alikes = [
    {
      same   = { node_type = "dc2.large" }
      before = { automated_snapshot_retention_period = 7 }
      after  = { automated_snapshot_retention_period = 0 }
    },
  ]
}

rule "aws-redshift-snapshots-dropped" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = "automated_snapshot_retention_period"
  when      = action == "update" && new < old && (new > 0 || !startswith(after.node_type, "ra3"))
  title     = "Lowering `automated_snapshot_retention_period` deletes at once the snapshots older than ${new} days"
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/redshift/2012-12-01/service-2.json#ModifyCluster",
  ]

  examples = [
    { before = { automated_snapshot_retention_period = 30 }, after = { automated_snapshot_retention_period = 7 } },
  ]
  look_alikes = [
    { before = { automated_snapshot_retention_period = 7 }, after = { automated_snapshot_retention_period = 30 } },
  ]
}

fact "aws-redshift-subnet-group-in-use" {
  resource = "aws_redshift_subnet_group"
  used_by {
    resource = "aws_redshift_cluster"
    link     = { cluster_subnet_group_name = "name" }
  }
  severity = "warning"
  why      = "Redshift refuses to delete a subnet group that a cluster uses."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/redshift/2012-12-01/service-2.json#InvalidClusterSubnetGroupStateFault",
  ]

  examples = [
    {
      before = { name = "dw" }
      others = [{ type = "aws_redshift_cluster", same = { cluster_subnet_group_name = "dw" } }]
    },
  ]
  look_alikes = [
    {
      before = { name = "dw" }
      others = [{ type = "aws_redshift_cluster", same = { cluster_subnet_group_name = "bi" } }]
    },
  ]
}

rule "aws-redshift-final-snapshot-missing" {
  kind     = "will-fail"
  resource = "aws_redshift_cluster"
  when = (
    contains(["delete", "replace"], action) && before.skip_final_snapshot == false &&
    empty(before.final_snapshot_identifier)
  )
  title  = "The delete stops: `skip_final_snapshot` is false in the state and there is no `final_snapshot_identifier`"
  detail = "The provider reads both from the state, so setting them in the same plan comes too late."
  fix    = "Apply one of the two on its own first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00f1267/internal/service/redshift/cluster.go",
  ]

  examples    = [{ before = { skip_final_snapshot = false } }]
  look_alikes = [{ before = { skip_final_snapshot = true } }]
}

rule "aws-redshift-type-follows-nodes" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = "cluster_type"
  when      = action == "update" && known(new) && !changed("number_of_nodes") && !changed("node_type")
  title     = "`cluster_type` stays `${old}`: the provider derives it from `number_of_nodes`"
  fix       = "Remove `cluster_type`, or change `number_of_nodes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/00f1267/internal/service/redshift/cluster.go",
  ]

  examples = [
    {
      same   = { number_of_nodes = 1 }
      before = { cluster_type = "single-node" }
      after  = { cluster_type = "multi-node" }
    },
  ]
  look_alikes = [
    {
      before = { cluster_type = "single-node", number_of_nodes = 1 }
      after  = { cluster_type = "multi-node", number_of_nodes = 2 }
    },
  ]
}

rule "aws-redshift-encryption-changed" {
  kind      = "hidden-impact"
  resource  = "aws_redshift_cluster"
  attribute = "encrypted"
  when      = action == "update" && known(new) && !empty(old) && !empty(new)
  title     = "Apply ${tostring(new) == "true" ? "encrypts" : "decrypts"} all data in the cluster"
  detail    = "The plan shows one flag, but apply waits until the whole cluster is converted."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/redshift/2012-12-01/service-2.json#ModifyClusterMessage",
    "https://github.com/hashicorp/terraform-provider-aws/blob/00f1267/internal/service/redshift/cluster.go",
  ]

  examples    = [{ before = { encrypted = true }, after = { encrypted = false } }]
  look_alikes = [{ after = { encrypted = true } }]
}

rule "aws-redshift-nothing-to-modify" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_redshift_cluster"
  attribute = "default_iam_role_arn"
  when = (
    action == "update" && known(new) && !surely(vercmp(provider_version, "6.58") > 0) &&
    !anytrue([for name in keys(shown(after)) : changed(name) if !contains(["default_iam_role_arn", "iam_roles", "tags", "tags_all"], name)])
  )
  title = "For `default_iam_role_arn` alone the provider sends an empty modification, which Redshift rejects"
  fix   = "Set the role with `aws redshift modify-cluster-iam-roles` first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/30160",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/redshift",
  ]

  examples = [{ before = { default_iam_role_arn = "" }, after = { default_iam_role_arn = "arn:r" } }]
  look_alikes = [
    {
      before = { default_iam_role_arn = "", allow_version_upgrade = true }
      after  = { default_iam_role_arn = "arn:r", allow_version_upgrade = false }
    },
  ]
}

rule "aws-redshift-namespace-two-changes" {
  kind     = "will-fail"
  severity = "warning"
  resource = "aws_redshiftserverless_namespace"
  when = (
    action == "update" && !surely(vercmp(provider_version, "6.58") > 0) &&
    length([
      for isChanged in [changed("admin_user*"), changed("kms_key_id"), changed("log_exports"), changed("iam_roles")] : true if isChanged
    ]) > 1 && known(after.kms_key_id) && known(after.admin_user_password) && known(after.iam_roles)
  )
  title  = "Redshift Serverless changes one setting of a namespace at a time, and the provider sends these together"
  detail = "The administrator's login, `kms_key_id`, `log_exports` and `iam_roles` each need an update of their own."
  fix    = "Apply them one after another."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/39249",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/redshift-serverless/2021-04-21/service-2.json#UpdateNamespace",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/redshiftserverless",
  ]

  examples    = [{ before = { admin_username = "a", log_exports = [] }, after = { admin_username = "b", log_exports = ["userlog"] } }]
  look_alikes = [{ before = { log_exports = [] }, after = { log_exports = ["userlog"] } }]
}
