rule "google-object-content-unknown" {
  kind      = "hidden-impact"
  resource  = "google_storage_bucket_object"
  attribute = "content"
  when      = action == "update" && !known(after.content) && known(after.md5hash) && !changed("source_md5hash") && !surely(vercmp(provider_version, "6.15") < 0)
  title     = "Apply stops with an inconsistent final plan, unless the unknown `content` turns out as it is now"
  detail    = "The provider leaves `md5hash` known in the plan, and makes it unknown once it sees new content. A second run gets past it."
  fix       = "Set `source_md5hash` to the `md5()` of the content, or apply what it comes from first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/18618",
    "https://github.com/hashicorp/terraform-provider-google/issues/25181",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/storage/resource_storage_bucket_object.go",
  ]

  examples = [{ provider_version = "7.33.0", same = { md5hash = "h" }, before = { content = "a" }, after = { content = unknown } }]
  look_alikes = [
    { provider_version = "5.42.0", same = { md5hash = "h" }, before = { content = "a" }, after = { content = unknown } },
    { before = { content = "a", md5hash = "h" }, after = { content = unknown, md5hash = unknown } },
  ]
}

rule "google-dns-records-lost-in-plan" {
  kind     = "will-fail"
  resource = "google_dns_record_set"
  when     = contains(["create", "replace"], action) && after.rrdatas == null && empty(after.routing_policy) && configured("rrdatas")
  title    = "`rrdatas` is set, but the plan has lost it, so apply stops"
  detail   = "This version of the provider drops a list with an unknown element from the plan."
  fix      = "Upgrade the provider, or apply what the value comes from first."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/issues/12043"]

  examples    = [{ after = { name = "a." }, configured = ["name", "rrdatas"] }]
  look_alikes = [{ after = { rrdatas = unknown }, configured = ["rrdatas"] }]
}

rule "google-filestore-range-fixed" {
  kind      = "hidden-impact"
  resource  = "google_filestore_instance"
  attribute = "networks.reserved_ip_range"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "A Filestore instance keeps the range `${old}` that it was made with"
  detail    = "The plan shows an update in place, which cannot move it."
  fix       = "Keep the range, or make a new instance and copy the data."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/issues/10117"]

  examples    = [{ before = { networks = [{ reserved_ip_range = "10.0.0.0/29" }] }, after = { networks = [{ reserved_ip_range = "10.0.1.0/29" }] } }]
  look_alikes = [{ after = { networks = [{ reserved_ip_range = "10.0.1.0/29" }] } }]
}

rule "google-immutable-redis-zones" {
  kind      = "hidden-impact"
  resource  = "google_redis_cluster"
  attribute = ["zone_distribution_config.mode", "zone_distribution_config.zone"]
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "Google calls `${attribute}` immutable, but the plan changes it in place"
  detail    = "Either apply is rejected, or the value stays and the edit comes back."
  fix       = "Keep `${old}`, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/redis/resource_redis_cluster.go"]

  examples    = [{ before = { zone_distribution_config = [{ mode = "a" }] }, after = { zone_distribution_config = [{ mode = "b" }] } }]
  look_alikes = [{ after = { zone_distribution_config = [{ mode = "b" }] } }]
}

rule "google-immutable-bitbucket-host" {
  kind      = "hidden-impact"
  resource  = "google_cloudbuild_bitbucket_server_config"
  attribute = "host_uri"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "Google calls `${attribute}` immutable, but the plan changes it in place"
  detail    = "Either apply is rejected, or the value stays and the edit comes back."
  fix       = "Keep `${old}`, or replace the resource."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/cloudbuild/resource_cloudbuild_bitbucket_server_config.go",
  ]

  examples    = [{ before = { host_uri = "a" }, after = { host_uri = "b" } }]
  look_alikes = [{ after = { host_uri = "b" } }]
}

rule "google-immutable-binding-target" {
  kind      = "hidden-impact"
  resource  = ["google_iam_folders_policy_binding", "google_iam_organizations_policy_binding", "google_iam_projects_policy_binding"]
  attribute = "target.principal_set"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "Google calls `${attribute}` immutable, but the plan changes it in place"
  detail    = "Either apply is rejected, or the value stays and the edit comes back."
  fix       = "Keep `${old}`, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/iam3/resource_iam_projects_policy_binding.go"]

  examples    = [{ before = { target = [{ principal_set = "a" }] }, after = { target = [{ principal_set = "b" }] } }]
  look_alikes = [{ after = { target = [{ principal_set = "b" }] } }]
}

rule "google-transfer-path-fixed" {
  kind      = "will-fail"
  resource  = "google_bigquery_data_transfer_config"
  attribute = "params.data_path_template"
  when      = action == "update" && after.data_source_id == "google_cloud_storage" && old != new && !empty(old) && vercmp(provider_version, "4.45") < 0
  title     = "BigQuery cannot change the `data_path_template` of a transfer"
  fix       = "Replace the transfer with `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/issues/12013"]

  examples = [
    {
      provider_version = "4.27.0"
      same             = { data_source_id = "google_cloud_storage" }
      before           = { params = { data_path_template = "a" } }
      after            = { params = { data_path_template = "b" } }
    },
  ]
  look_alikes = [
    {
      provider_version = "4.27.0"
      same             = { data_source_id = "scheduled_query" }
      before           = { params = { query = "a" } }
      after            = { params = { query = "b" } }
    },
  ]
}

rule "google-location-in-place" {
  kind      = "will-fail"
  resource  = "google_*"
  attribute = ["location", "region"]
  when = (
    action == "update" && lower(old) != lower(new) && matches(old, "^[A-Za-z0-9-]+$") && matches(new, "^[A-Za-z0-9-]+$") &&
    after.id == before.id && strcontains("/${before.id}", "/${key}s/${old}/")
  )
  title   = "An update cannot move the object from `${old}` to `${new}`"
  detail  = "The provider builds each request's URL from the new value, and finds no object there."
  fix     = "Keep `${old}`, or replace the resource with `-replace`, which destroys the old object."
  sources = ["https://github.com/GoogleCloudPlatform/magic-modules/pull/18624"]

  examples = [
    {
      type   = "google_cloud_run_service"
      same   = { id = "locations/us-east1/namespaces/p/services/a" }
      before = { location = "us-east1" }
      after  = { location = "us-west1" }
    },
  ]
  look_alikes = [{ type = "google_cloud_run_service", same = { id = "a" }, before = { location = "us-east1" }, after = { location = "us-west1" } }]
}

rule "google-name-in-place" {
  kind      = "will-fail"
  resource  = "google_*"
  attribute = "name"
  severity  = "warning"
  when = (
    action == "update" && matches(new, "^[^/]+$") && matches(old, "^[^/]+$") && lower(old) != lower(new) && after.id == before.id &&
    matches(before.id, "^projects/[^/]+/locations/[^/]+/") && endswith(before.id, "/${old}") && type != "google_cloudbuild_trigger"
  )
  title   = "An update cannot rename the object, whose id ends in `${old}`"
  detail  = "The provider builds each request's URL from the new value, and finds no object there."
  fix     = "Keep `${old}`, or replace the resource with `-replace`, which destroys the old object."
  sources = ["https://github.com/GoogleCloudPlatform/magic-modules/pull/18624"]

  examples    = [{ type = "google_eventarc_trigger", same = { id = "projects/p/locations/l/triggers/a" }, before = { name = "a" }, after = { name = "b" } }]
  look_alikes = [{ type = "google_eventarc_trigger", same = { id = "projects/p/locations/l/triggers/7" }, before = { name = "a" }, after = { name = "b" } }]
}
