rule "databricks-serverless-classic-warehouse" {
  kind      = "will-fail"
  resource  = "databricks_sql_endpoint"
  attribute = ["warehouse_type", "enable_serverless_compute"]
  when      = action != "delete" && after.enable_serverless_compute == true && upper(after.warehouse_type) == "CLASSIC"
  title     = "A `CLASSIC` warehouse cannot be serverless"
  fix       = "Set `warehouse_type = \"PRO\"`, or `enable_serverless_compute = false`."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/issues/2011"]

  examples    = [{ after = { warehouse_type = "CLASSIC", enable_serverless_compute = true } }]
  look_alikes = [{ after = { warehouse_type = "PRO", enable_serverless_compute = true } }]
}

rule "databricks-warehouse-stops-too-soon" {
  kind      = "will-fail"
  resource  = "databricks_sql_endpoint"
  attribute = ["auto_stop_mins", "enable_serverless_compute"]
  when      = action != "delete" && after.enable_serverless_compute == false && after.auto_stop_mins > 0 && after.auto_stop_mins < 10
  title     = "A warehouse that is not serverless needs an `auto_stop_mins` of at least 10, not ${after.auto_stop_mins}"
  fix       = "Set it to 10 or more, or to 0 for never."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/issues/4131"]

  examples    = [{ after = { auto_stop_mins = 5, enable_serverless_compute = false } }]
  look_alikes = [{ after = { auto_stop_mins = 5, enable_serverless_compute = true } }]
}

rule "databricks-warehouse-zero-not-sent" {
  kind      = "hidden-impact"
  resource  = "databricks_sql_endpoint"
  attribute = "auto_stop_mins"
  when      = action == "update" && new == 0 && vercmp(provider_version, "1.60") < 0
  title     = "Provider ${provider_version} does not send an `auto_stop_mins` of 0"
  detail    = "The warehouse keeps stopping after ${old} minutes."
  fix       = "Upgrade the provider to 1.60 or later."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/issues/4131",
    "https://github.com/databricks/terraform-provider-databricks/pull/4265",
  ]

  examples    = [{ provider_version = "1.50.0", before = { auto_stop_mins = 20 }, after = { auto_stop_mins = 0 } }]
  look_alikes = [{ provider_version = "1.60.0", before = { auto_stop_mins = 20 }, after = { auto_stop_mins = 0 } }]
}

rule "databricks-cluster-without-workers" {
  kind     = "will-fail"
  resource = "databricks_cluster"
  when = (
    contains(["create", "replace"], action) && major(provider_version) == 1 && vercmp(provider_version, "1.59") < 0 &&
    coalesce(after.num_workers, 0) == 0 && empty(after.autoscale) && empty(after.policy_id) &&
    (lookup(after.spark_conf, "spark.databricks.cluster.profile", "") != "singleNode" || lookup(after.custom_tags, "ResourceClass", "") != "SingleNode")
  )
  title  = "The cluster has no workers, and is not set up as a single node"
  detail = "The provider checks this only during apply."
  fix    = "Set `num_workers` or `autoscale`. For a single node, set its `spark_conf` and the tag `ResourceClass`."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/v1.50.0/clusters/resource_cluster.go",
    "https://github.com/databricks/terraform-provider-databricks/pull/4222",
  ]

  examples = [{ provider_version = "1.50.0", after = { num_workers = 0 } }]
  look_alikes = [
    { provider_version = "1.59.0", after = { num_workers = 0 } },
    {
      provider_version = "1.50.0"
      after            = { num_workers = 0, spark_conf = { "spark.databricks.cluster.profile" = "singleNode" }, custom_tags = { ResourceClass = "SingleNode" } }
    },
  ]
}

rule "databricks-sharing-name-stays" {
  kind      = "hidden-impact"
  resource  = "databricks_metastore"
  attribute = "delta_sharing_organization_name"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "The metastore keeps the name `${old}` for Delta Sharing"
  detail    = "Once set, it can be changed but not removed."
  fix       = "Keep it, or give another name."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/metastore.md"]

  examples    = [{ before = { delta_sharing_organization_name = "a" }, after = { delta_sharing_organization_name = null } }]
  look_alikes = [{ before = { delta_sharing_organization_name = "a" }, after = { delta_sharing_organization_name = "b" } }]
}

rule "databricks-job-cluster-missing" {
  kind      = "will-fail"
  resource  = "databricks_job"
  attribute = ["task", "job_cluster"]
  when = (
    action != "delete" && anytrue([
      for task in tolist(after.task) :
      !empty(task.job_cluster_key) && !contains([for cluster in tolist(after.job_cluster) : cluster.job_cluster_key], task.job_cluster_key)
    ])
  )
  title   = "A task has a `job_cluster_key` that no `job_cluster` of the job has"
  fix     = "Add the cluster, or correct the key."
  sources = ["https://github.com/databrickslabs/lakebridge/issues/2132"]

  examples    = [{ after = { job_cluster = [{ job_cluster_key = "a" }], task = [{ task_key = "t", job_cluster_key = "b" }] } }]
  look_alikes = [{ after = { job_cluster = [{ job_cluster_key = "a" }], task = [{ task_key = "t", job_cluster_key = "a" }] } }]
}

rule "databricks-task-dependency-missing" {
  kind     = "hidden-impact"
  resource = "databricks_job"
  when = (
    action != "delete" && changed("task") && !empty(setsubtract(
      flatten([for task in tolist(after.task) : [for earlier in tolist(task.depends_on) : earlier.task_key]]),
      [for task in tolist(after.task) : task.task_key],
    ))
  )
  title   = "A task depends on a `task_key` that the job does not have"
  detail  = "The provider does not check this, and sends the job as it is."
  fix     = "Correct the `depends_on` block, or remove it."
  sources = ["https://github.com/databricks/terraform-provider-databricks/blob/684f44249/docs/resources/job.md"]

  examples    = [{ before = { task = [{ task_key = "a" }] }, after = { task = [{ task_key = "b", depends_on = [{ task_key = "a" }] }] } }]
  look_alikes = [{ after = { task = [{ task_key = "a" }, { task_key = "b", depends_on = [{ task_key = "a" }] }] } }]
}
