rule "google-dataproc-setting-not-sent" {
  kind     = "hidden-impact"
  resource = "google_dataproc_cluster"
  attribute = [
    "cluster_config.encryption_config.kms_key_name",
    "cluster_config.master_config.num_instances",
    "cluster_config.security_config",
    "cluster_config.software_config.optional_components",
  ]
  when   = action == "update" && known(new) && !surely(vercmp(provider_version, "7.45") > 0)
  title  = "Apply does not send `${attribute}`, so the cluster stays as it is"
  detail = "The provider updates only a cluster's labels, numbers of workers, autoscaling and lifetime."
  fix    = "Replace the cluster with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/8063",
    "https://github.com/GoogleCloudPlatform/magic-modules/pull/7349",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/dataproc/resource_dataproc_cluster.go",
  ]

  examples = [
    { before = { cluster_config = [{ software_config = [{ optional_components = ["DOCKER"] }] }] }, after = { cluster_config = [{ software_config = [{ optional_components = ["DOCKER", "FLINK"] }] }] } },
  ]
  look_alikes = [
    { before = { cluster_config = [{ worker_config = [{ num_instances = 2 }] }] }, after = { cluster_config = [{ worker_config = [{ num_instances = 3 }] }] } },
  ]
}

rule "google-compute-removal-not-sent" {
  kind = "hidden-impact"
  resource = [
    "google_compute_firewall_policy",
    "google_compute_interconnect",
    "google_compute_interconnect_attachment",
    "google_compute_network_attachment",
    "google_compute_network_firewall_policy",
    "google_compute_packet_mirroring",
    "google_compute_region_network_firewall_policy",
    "google_compute_resource_policy",
    "google_compute_target_grpc_proxy",
  ]
  attribute = ["description", "filter", "macsec", "macsec_enabled", "noc_contact_email", "producer_accept_lists", "producer_reject_lists"]
  when = (
    action == "update" && known(new) && !empty(old) && old != false && old != 0 && (empty(new) || new == false || new == 0) &&
    !surely(vercmp(provider_version, "7.45") > 0)
  )
  title  = "Apply does not clear `${attribute}`, so the edit comes back in the next plan"
  detail = "The provider leaves an empty value out of its patch, and Compute Engine keeps what a patch does not name."
  fix    = "Clear it in Google Cloud too."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_network_attachment.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_interconnect.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_packet_mirroring.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_network_firewall_policy.go",
  ]

  examples    = [{ before = { producer_accept_lists = ["a"] }, after = { producer_accept_lists = [] }, type = "google_compute_network_attachment" }]
  look_alikes = [{ before = { producer_accept_lists = ["a", "b"] }, after = { producer_accept_lists = ["a"] }, type = "google_compute_network_attachment" }]
}

rule "google-gke-removal-not-sent" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = ["enable_k8s_beta_apis", "network_performance_config"]
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "7.45") > 0)
  title     = "Apply does not remove `${attribute}`, so the edit comes back in the next plan"
  detail    = "The provider sends the block only if it is there."
  fix       = "Keep the block."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go"]

  examples    = [{ before = { network_performance_config = [{ total_egress_bandwidth_tier = "TIER_1" }] }, after = { network_performance_config = [] } }]
  look_alikes = [{ before = { network_performance_config = [] }, after = { network_performance_config = [{ total_egress_bandwidth_tier = "TIER_1" }] } }]
}

rule "google-gke-removal-is-empty-update" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_container_cluster"
  attribute = ["secret_manager_config", "user_managed_keys_config"]
  when      = action == "update" && !empty(old) && empty(new) && !surely(vercmp(provider_version, "7.45") > 0)
  title     = "Removing `${attribute}` sends an empty update, which GKE rejects"
  fix       = "Keep the block. If it has `enabled`, set that to `false`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/20301",
    "https://github.com/hashicorp/terraform-provider-google/issues/21948",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go",
  ]

  examples    = [{ before = { secret_manager_config = [{ enabled = true }] }, after = { secret_manager_config = [] } }]
  look_alikes = [{ before = { secret_manager_config = [{ enabled = true }] }, after = { secret_manager_config = [{ enabled = false }] } }]
}

rule "google-delete-only-forgets" {
  kind     = "hidden-impact"
  severity = "note"
  resource = [
    "google_app_engine_application",
    "google_app_engine_service_network_settings",
    "google_app_engine_service_split_traffic",
    "google_cloud_quotas_quota_preference",
    "google_clouddomains_registration",
    "google_compute_network_peering_routes_config",
    "google_compute_region_commitment",
    "google_compute_snapshot_settings",
    "google_iap_brand",
    "google_identity_platform_config",
    "google_logging_folder_settings",
    "google_logging_organization_settings",
    "google_model_armor_floorsetting",
    "google_scc_source",
    "google_service_networking_vpc_service_controls",
  ]
  when   = action == "delete"
  title  = "Apply only takes `${address}` out of the state: it stays in Google Cloud"
  detail = "The provider's delete sends nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/app_engine_application.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_network_peering_routes_config.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/identityplatform/resource_identity_platform_config.go",
  ]

  examples    = [{ before = { id = "a" } }]
  look_alikes = [{ after = { id = "a" } }]
}
