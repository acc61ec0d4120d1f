fact "databricks-tasks" {
  resource  = "databricks_job"
  attribute = ["task", "task.depends_on"]
  key       = "task_key"
  unordered = true
  why       = "Dependencies decide the order of tasks, and Databricks returns them sorted by key."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/job.md",
    "https://github.com/databricks/terraform-provider-databricks/issues/4159",
  ]

  examples = [
    {
      before = { task = [{ task_key = "a" }, { task_key = "b" }] }
      after  = { task = [{ task_key = "b" }, { task_key = "a" }] }
    },
  ]
}

fact "databricks-job-clusters" {
  resource  = "databricks_job"
  attribute = "job_cluster"
  key       = "job_cluster_key"
  unordered = true
  why       = "Tasks refer to a cluster by its key."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/job.md"]
}

fact "databricks-recipients" {
  resource  = "databricks_job"
  attribute = ["**.email_notifications.on_*", "**.webhook_notifications.on_*"]
  unordered = true
  why       = "Each of these is notified, wherever it stands in the list."
  sources = [
    "https://github.com/databricks/terraform-provider-databricks/blob/684f442/jobs/resource_job.go",
    "https://github.com/databricks/terraform-provider-databricks/pull/3309",
  ]

  examples = [
    { before = { email_notifications = [{ on_failure = ["a", "b"] }] }, after = { email_notifications = [{ on_failure = ["b", "a"] }] } },
  ]
}

fact "databricks-run-if" {
  resource  = "databricks_job"
  attribute = "task.run_if"
  default   = "ALL_SUCCESS"
  why       = "Databricks fills in `ALL_SUCCESS`."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/pull/3454"]
}

fact "databricks-run-as-repl" {
  resource  = "databricks_job"
  attribute = "**.spark_jar_task.run_as_repl"
  default   = true
  why       = "Databricks fills in `run_as_repl` as true."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/issues/4450"]
}

fact "databricks-unpaused" {
  resource  = "databricks_job"
  attribute = ["schedule.pause_status", "continuous.pause_status", "trigger.pause_status"]
  default   = "UNPAUSED"
  why       = "Databricks fills in `UNPAUSED`."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/job.md"]

  examples    = [{ before = { schedule = [{ pause_status = "UNPAUSED" }] }, after = { schedule = [{ pause_status = null }] } }]
  look_alikes = [{ before = { schedule = [{ pause_status = "PAUSED" }] }, after = { schedule = [{ pause_status = null }] } }]
}

fact "databricks-run-restarted" {
  resource = "databricks_job"
  disrupts = resource.always_running == true || resource.control_run_state == true
  why      = "With `always_running` or `control_run_state`, every update stops the active run."
  sources  = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/job.md"]

  examples = [
    {
      same   = { control_run_state = true }
      before = { task = [{ task_key = "a" }, { task_key = "b" }] }
      after  = { task = [{ task_key = "b" }, { task_key = "a" }] }
    },
  ]
}

fact "databricks-served-entities" {
  resource  = "databricks_model_serving"
  attribute = ["config.served_entities", "config.served_models"]
  key       = "name"
  why       = "Traffic is routed to a served entity by its name."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/blob/684f442/docs/resources/model_serving.md"]
}

fact "databricks-serving-tags" {
  resource  = ["databricks_model_serving", "databricks_model_serving_provisioned_throughput"]
  attribute = "tags"
  key       = "key"
  unordered = true
  why       = "Tags have no order."
  sources   = ["https://github.com/databricks/terraform-provider-databricks/commit/e62501adb"]

  examples = [
    {
      before = { tags = [{ key = "a" }, { key = "b" }] }
      after  = { tags = [{ key = "b" }, { key = "a" }] }
    },
  ]
}
