fact "aws-neptune-parameter-group-in-use" {
  resource = "aws_neptune_cluster_parameter_group"
  used_by {
    resource = "aws_neptune_cluster"
    link     = { neptune_cluster_parameter_group_name = "name" }
  }
  why     = "Neptune refuses to delete a parameter group that a cluster uses."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/41727"]
}

rule "aws-neptune-instance-version-alone" {
  kind      = "hidden-impact"
  resource  = "aws_neptune_cluster_instance"
  attribute = "engine_version"
  related {
    resource = "aws_neptune_cluster"
    link     = { cluster_identifier = "cluster_identifier" }
  }
  when    = action == "update" && known(new) && other.action == "no-op" && other.after.engine_version != new
  title   = "The change to `engine_version` does not take effect: an instance has the version of its cluster"
  fix     = "Change it on `${other.address}`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/neptune"]

  examples = [
    {
      same   = { cluster_identifier = "graph" }
      before = { engine_version = "1.2.1.0" }
      after  = { engine_version = "1.3.1.0" }
      others = [{ same = { cluster_identifier = "graph", engine_version = "1.2.1.0" } }]
    },
  ]
  look_alikes = [
    {
      same   = { cluster_identifier = "graph" }
      before = { engine_version = "1.2.1.0" }
      after  = { engine_version = "1.3.1.0" }
      others = [{ same = { cluster_identifier = "graph" }, before = { engine_version = "1.2.1.0" }, after = { engine_version = "1.3.1.0" } }]
    },
  ]
}
