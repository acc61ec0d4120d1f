fact "aws-memorydb-subnet-group-in-use" {
  resource = "aws_memorydb_subnet_group"
  used_by {
    resource = "aws_memorydb_cluster"
    link     = { subnet_group_name = "name" }
  }
  why     = "MemoryDB refuses to delete a subnet group that a cluster uses."
  sources = ["https://github.com/klothoplatform/klotho/issues/211"]
}

rule "aws-memorydb-version-lowered" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_memorydb_cluster"
  attribute = "engine_version"
  when      = action == "update" && !changed("engine") && vercmp(new, old) < 0
  title     = "MemoryDB cannot go back from ${old} to ${new}"
  fix       = "Keep the version, or make another cluster."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/memorydb/2021-01-01/service-2.json#UpdateCluster"]

  examples    = [{ before = { engine_version = "7.1" }, after = { engine_version = "6.2" } }]
  look_alikes = [{ before = { engine_version = "6.2" }, after = { engine_version = "7.1" } }]
}
