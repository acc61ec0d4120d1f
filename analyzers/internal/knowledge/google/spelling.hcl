rule "google-project-number-for-id-in-update" {
  kind     = "no-op"
  resource = "google_*"
  attribute = [
    "**.network",
    "**.subnetwork",
    "**.private_network",
    "**.connector",
    "**.topic",
    "**.dead_letter_topic",
    "**.pubsub_topic",
    "**.secret",
    "**.*kms_key_name",
    "**.kms_key_self_link",
    "**.docker_repository",
    "**.worker_pool",
  ]
  related {
    resource = "google_project"
  }
  when = (
    action == "update" && matches(old, "projects/") && matches(new, "projects/") &&
    replace(old, "projects/${other.before.number}/", "projects/${other.before.project_id}/") ==
    replace(new, "projects/${other.before.number}/", "projects/${other.before.project_id}/")
  )
  title   = "`${attribute}` names the same object: `${other.before.number}` is the number of the project `${other.before.project_id}`"
  fix     = "Write it as Google returns it, `${old}`."
  sources = ["https://github.com/hashicorp/terraform-provider-google/issues/11454"]

  examples = [
    {
      type   = "google_pubsub_subscription"
      before = { dead_letter_policy = [{ dead_letter_topic = "projects/1234/topics/dead" }] }
      after  = { dead_letter_policy = [{ dead_letter_topic = "projects/shop/topics/dead" }] }
      others = [{ same = { number = "1234", project_id = "shop" } }]
    },
  ]
  look_alikes = [
    {
      type   = "google_pubsub_subscription"
      before = { dead_letter_policy = [{ dead_letter_topic = "projects/5678/topics/dead" }] }
      after  = { dead_letter_policy = [{ dead_letter_topic = "projects/shop/topics/dead" }] }
      others = [{ same = { number = "1234", project_id = "shop" } }]
    },
  ]
}

rule "google-name-for-link" {
  kind     = "needless-replace"
  severity = "warning"
  resource = "google_*"
  attribute = [
    "**.network",
    "**.subnetwork",
    "**.authorized_network",
    "**.router",
    "**.topic",
    "**.instance",
    "**.disk",
    "cluster",
  ]
  when = (
    matches(old, "^[a-z][-a-z0-9]*$") && strcontains(new, "/") && basename(new) == old ||
    matches(new, "^[a-z][-a-z0-9]*$") && strcontains(old, "/") && basename(old) == new
  )
  title  = "`${attribute}` forces a replacement only because it is written once as a name and once as a link"
  detail = "If `${old}` and `${new}` are in the same project and place, the new object points to the same one."
  fix    = "Write `${old}`, as the state has it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/11454",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/tpgresource/self_link_helpers.go",
  ]

  examples = [
    {
      type    = "google_container_node_pool"
      before  = { cluster = "main" }
      after   = { cluster = "projects/shop/locations/us-east1/clusters/main" }
      replace = ["cluster"]
    },
  ]
  look_alikes = [
    {
      type    = "google_container_node_pool"
      before  = { cluster = "main" }
      after   = { cluster = "projects/shop/locations/us-east1/clusters/next" }
      replace = ["cluster"]
    },
  ]
}

fact "google-timestamps" {
  resource = [
    "google_container_cluster",
    "google_secret_manager_secret",
    "google_redis_instance",
    "google_sql_database_instance",
  ]
  attribute = [
    "maintenance_policy.recurring_window.*_time",
    "maintenance_policy.maintenance_exclusion.*_time",
    "expire_time",
    "rotation.next_rotation_time",
    "persistence_config.rdb_snapshot_start_time",
    "settings.ip_configuration.authorized_networks.expiration_time",
  ]
  # The month, and the second within it in UTC. Times that fall into different months are left to differ.
  canonical = !matches(value, "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.0+)?(Z|[+-]\\d\\d:\\d\\d)$") ? value : "${regex("^\\d+-\\d+", value)} ${
    86400 * tonumber(regex("(\\d+)T", value)) + seconds(regexreplace(value, "^.*T(\\d+):(\\d+):(\\d+).*$", "PT$${1}H$${2}M$${3}S")) -
    (endswith(value, "Z") ? 0 : (matches(value, "\\+") ? 1 : -1) * seconds(regexreplace(value, "^.*[+-](\\d+):(\\d+)$", "PT$${1}H$${2}M")))
  }"
  why = "Google returns a time in UTC, whatever offset it was written with."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown",
  ]

  examples = [
    {
      before = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T07:00:00Z" }] }] }
      after  = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T09:00:00+02:00" }] }] }
    },
    {
      before = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-06T03:30:00Z" }] }] }
      after  = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T22:00:00-05:30" }] }] }
    },
  ]
  look_alikes = [
    {
      before = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T07:00:00Z" }] }] }
      after  = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T07:00:00+02:00" }] }] }
    },
    {
      before = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T07:00:00Z" }] }] }
      after  = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T09:00:00-02:00" }] }] }
    },
    {
      before = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-01-05T07:00:00Z" }] }] }
      after  = { maintenance_policy = [{ recurring_window = [{ start_time = "2025-02-05T07:00:00Z" }] }] }
    },
  ]
}

fact "google-names-keep-case" {
  resource = [
    "google_bigquery_*",
    "google_kms_*",
    "google_pubsub_*",
    "google_secret_manager_*",
    "google_sql_database",
    "google_storage_bucket_object",
  ]
  attribute    = ["name", "id", "dataset_id", "table_id", "secret_id", "topic", "subscription", "crypto_key_id", "key_ring_id"]
  case_matters = true
  why          = "In these services, names that differ in letter case belong to different objects."
  sources      = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/bigquery_dataset.html.markdown"]
}
