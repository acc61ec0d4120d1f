rule "google-stays-once-set" {
  kind = "hidden-impact"
  resource = [
    "google_bigquery_analytics_hub_data_exchange",
    "google_bigquery_analytics_hub_listing",
    "google_container_cluster",
    "google_logging_project_bucket_config",
    "google_storage_bucket",
  ]
  attribute = ["cmek_settings", "enable_fqdn_network_policy", "enable_l4_ilb_subsetting", "ip_filter", "log_linked_dataset_query_user_email"]
  when = (
    action == "update" && known(new) && !empty(old) && old != false && old != 0 && (empty(new) || new == false || new == 0) &&
    !surely(vercmp(provider_version, "7.45") > 0)
  )
  title = "`${attribute}` cannot be taken back, so the update may fail or not take effect"
  fix   = "Keep the value."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/logging_project_bucket_config.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/storage_bucket.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/bigquery_analytics_hub_listing.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go",
  ]

  examples = [{ before = { cmek_settings = [{ kms_key_name = "a" }] }, after = { cmek_settings = [] }, type = "google_logging_project_bucket_config" }]
  look_alikes = [
    { before = { cmek_settings = [{ kms_key_name = "a" }] }, after = { cmek_settings = [{ kms_key_name = "b" }] }, type = "google_logging_project_bucket_config" },
  ]
}
