fact "google-backend-service-in-use" {
  resource = [
    "google_compute_backend_service",
    "google_compute_region_backend_service",
    "google_compute_backend_bucket",
  ]
  used_by {
    resource = ["google_compute_url_map", "google_compute_region_url_map"]
    link     = [{ "**.*service" = "self_link" }, { "**.*service" = "id" }]
  }
  used_by {
    resource = ["google_compute_forwarding_rule", "google_compute_target_tcp_proxy", "google_compute_target_ssl_proxy"]
    link     = [{ backend_service = "self_link" }, { backend_service = "id" }]
  }
  why = "Compute Engine refuses to delete a backend while a URL map, proxy or forwarding rule points to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/4543",
    "https://github.com/hashicorp/terraform-provider-google/issues/8284",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_backend_service.html.markdown",
  ]
}

fact "google-backend-group-in-use" {
  resource = [
    "google_compute_instance_group",
    "google_compute_network_endpoint_group",
    "google_compute_region_network_endpoint_group",
    "google_compute_global_network_endpoint_group",
  ]
  used_by {
    resource = ["google_compute_backend_service", "google_compute_region_backend_service"]
    link     = [{ "backend.group" = "self_link" }, { "backend.group" = "id" }]
  }
  why = "Compute Engine refuses to delete a group while it is a backend."
  sources = [
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json",
    "https://github.com/hashicorp/terraform-provider-google/issues/20206",
  ]
}

fact "google-backend-managed-group-in-use" {
  resource = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  used_by {
    resource = ["google_compute_backend_service", "google_compute_region_backend_service"]
    link     = { "backend.group" = "instance_group" }
  }
  why     = "Compute Engine refuses to delete a managed instance group while it is a backend."
  sources = ["https://github.com/hashicorp/terraform-provider-google/issues/6376"]
}

fact "google-backend-health-check-in-use" {
  resource = [
    "google_compute_health_check",
    "google_compute_region_health_check",
    "google_compute_http_health_check",
    "google_compute_https_health_check",
  ]
  used_by {
    resource = ["google_compute_backend_service", "google_compute_region_backend_service", "google_compute_target_pool"]
    link     = [{ health_checks = "self_link" }, { health_checks = "id" }]
  }
  used_by {
    resource = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
    link     = [{ "auto_healing_policies.health_check" = "self_link" }, { "auto_healing_policies.health_check" = "id" }]
  }
  why     = "Compute Engine refuses to delete a health check while a backend service or instance group uses it."
  sources = ["https://github.com/hashicorp/terraform-provider-google/issues/1883"]
}

fact "google-backend-groups" {
  resource  = ["google_compute_backend_service", "google_compute_region_backend_service"]
  attribute = "backend"
  key       = "group"
  why       = "A backend is identified by its group."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_backend_service.go"]
}

fact "google-backend-iap-client" {
  resource  = ["google_compute_backend_service", "google_compute_region_backend_service"]
  attribute = "iap.oauth2_client_id"
  canonical = trimspace(value) == "" ? null : value
  why       = "Compute Engine returns a single space where IAP has no client of its own."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md"]
}

rule "google-backend-scheme-migration" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_backend_service"
  attribute = "load_balancing_scheme"
  when = (
    action == "update" && old == "EXTERNAL" && new == "EXTERNAL_MANAGED" &&
    before.external_managed_migration_state != "TEST_ALL_TRAFFIC" &&
    after.external_managed_migration_state != "TEST_ALL_TRAFFIC"
  )
  title  = "`load_balancing_scheme` cannot go from `EXTERNAL` to `EXTERNAL_MANAGED` in one step"
  detail = "Compute Engine first wants `external_managed_migration_state` at `PREPARE`, then at `TEST_ALL_TRAFFIC`. Provider 8 plans this change wherever the scheme is not set."
  fix    = "Set `load_balancing_scheme = \"EXTERNAL\"`, and migrate one state at a time."
  set    = { load_balancing_scheme = old }
  sources = [
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/guides/version_8_upgrade.html.markdown",
  ]

  examples = [
    { before = { load_balancing_scheme = "EXTERNAL" }, after = { load_balancing_scheme = "EXTERNAL_MANAGED" } },
  ]
  look_alikes = [
    {
      before = { load_balancing_scheme = "EXTERNAL", external_managed_migration_state = "TEST_ALL_TRAFFIC" }
      after  = { load_balancing_scheme = "EXTERNAL_MANAGED" }
    },
  ]
}

rule "google-backend-only-one-drained" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_backend_service"
  attribute = "backend.capacity_scaler"
  when      = action != "delete" && new == 0 && length(after.backend) == 1 && old > 0
  title     = "`capacity_scaler` cannot be 0 on a service's only backend"
  fix       = "Add another backend before draining this one."
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]

  examples = [
    {
      before = { backend = [{ group = "a", capacity_scaler = 1 }] }
      after  = { backend = [{ group = "a", capacity_scaler = 0 }] }
    },
  ]
  look_alikes = [
    {
      before = { backend = [{ group = "a", capacity_scaler = 1 }] }
      after  = { backend = [{ group = "a", capacity_scaler = 0.5 }] }
    },
  ]
}

rule "google-backend-feature-off" {
  kind      = "no-op"
  resource  = ["google_compute_backend_service", "google_compute_region_backend_service"]
  attribute = ["log_config", "iap"]
  when = (
    action == "update" && (key == "log_config" || vercmp(provider_version, "6") >= 0) &&
    empty(lookup(before, key, null)) != empty(lookup(after, key, null)) &&
    alltrue([
      for block in concat(tolist(lookup(before, key, null)), tolist(lookup(after, key, null))) :
      block.enable != true && block.enabled != true
    ])
  )
  title  = "`${key}` is off before and after"
  detail = "A block that turns the feature off means the same as no block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/10311",
    "https://github.com/hashicorp/terraform-provider-google/issues/29069",
  ]

  examples    = [{ before = { log_config = [{ enable = false }] }, after = { log_config = [] } }]
  look_alikes = [{ before = { log_config = [{ enable = true }] }, after = { log_config = [] } }]
}
