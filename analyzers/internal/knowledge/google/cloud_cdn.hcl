rule "google-cdn-zero-ttl-dropped" {
  kind      = "hidden-impact"
  resource  = "google_compute_backend_service"
  attribute = ["cdn_policy.client_ttl", "cdn_policy.default_ttl", "cdn_policy.max_ttl"]
  when      = action == "update" && old > 0 && new == 0 && element.after.cache_mode != "USE_ORIGIN_HEADERS" && vercmp(provider_version, "7.46") <= 0
  title     = "`${key} = 0` is never sent, so Cloud CDN goes on caching"
  detail    = "The provider leaves the zero out, Google fills in its default, and the difference returns in every plan."
  fix       = "Use 1 second, or the `cache_mode` `USE_ORIGIN_HEADERS`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/issues/29102"]

  examples    = [{ provider_version = "7.33.0", before = { cdn_policy = [{ default_ttl = 3600 }] }, after = { cdn_policy = [{ default_ttl = 0 }] } }]
  look_alikes = [{ provider_version = "7.33.0", before = { cdn_policy = [{ default_ttl = 3600 }] }, after = { cdn_policy = [{ default_ttl = 1 }] } }]
}

rule "google-cdn-max-ttl-kept" {
  kind      = "will-fail"
  resource  = "google_compute_backend_service"
  attribute = "cdn_policy.cache_mode"
  when      = action == "update" && new == "FORCE_CACHE_ALL" && element.after.max_ttl > 0 && vercmp(provider_version, "7.46") <= 0
  title     = "The `cache_mode` `FORCE_CACHE_ALL` allows no `max_ttl`, and the provider sends ${element.after.max_ttl}"
  detail    = "The state keeps `max_ttl` even if the configuration leaves it out."
  fix       = "Set `max_ttl = 0`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/20661",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_backend_service.go",
  ]

  examples = [
    {
      provider_version = "6.49.2"
      before           = { cdn_policy = [{ cache_mode = "CACHE_ALL_STATIC", max_ttl = 86400 }] }
      after            = { cdn_policy = [{ cache_mode = "FORCE_CACHE_ALL", max_ttl = 86400 }] }
    },
  ]
  look_alikes = [
    {
      provider_version = "6.49.2"
      before           = { cdn_policy = [{ cache_mode = "CACHE_ALL_STATIC", max_ttl = 86400 }] }
      after            = { cdn_policy = [{ cache_mode = "FORCE_CACHE_ALL", max_ttl = 0 }] }
    },
  ]
}

rule "google-cdn-default-above-max" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["google_compute_backend_service", "google_compute_backend_bucket"]
  attribute = "cdn_policy"
  when = (
    action != "delete" && after.cdn_policy.cache_mode == "CACHE_ALL_STATIC" &&
    after.cdn_policy.max_ttl > 0 && after.cdn_policy.default_ttl > after.cdn_policy.max_ttl
  )
  title   = "Cloud CDN rejects a `default_ttl` of ${after.cdn_policy.default_ttl} above the `max_ttl` of ${after.cdn_policy.max_ttl}"
  sources = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]

  examples    = [{ after = { cdn_policy = [{ cache_mode = "CACHE_ALL_STATIC", default_ttl = 604800, max_ttl = 86400 }] } }]
  look_alikes = [{ after = { cdn_policy = [{ cache_mode = "CACHE_ALL_STATIC", default_ttl = 86400, max_ttl = 86400 }] } }]
}

fact "google-cdn-lists" {
  resource = [
    "google_compute_backend_service",
    "google_compute_backend_bucket",
    "google_compute_region_backend_service",
  ]
  attribute = [
    "cdn_policy.cache_key_policy.include_http_headers",
    "cdn_policy.cache_key_policy.include_named_cookies",
    "cdn_policy.cache_key_policy.query_string_whitelist",
    "cdn_policy.bypass_cache_on_request_headers",
    "cdn_policy.negative_caching_policy",
    "log_config.optional_fields",
  ]
  unordered = true
  why       = "These lists only say which headers, cookies, parameters, status codes or fields count."
  sources   = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/cloud/compute/v1/compute.proto"]

  examples = [
    {
      before = { cdn_policy = [{ negative_caching_policy = [{ code = 404, ttl = 60 }, { code = 410, ttl = 120 }] }] }
      after  = { cdn_policy = [{ negative_caching_policy = [{ code = 410, ttl = 120 }, { code = 404, ttl = 60 }] }] }
    },
  ]
  look_alikes = [
    {
      before = { cdn_policy = [{ negative_caching_policy = [{ code = 404, ttl = 60 }, { code = 410, ttl = 120 }] }] }
      after  = { cdn_policy = [{ negative_caching_policy = [{ code = 404, ttl = 60 }] }] }
    },
  ]
}

rule "google-cdn-negative-caching-off" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["google_compute_backend_service", "google_compute_backend_bucket"]
  attribute = "cdn_policy.negative_caching_policy"
  when = (
    action != "delete" && !empty(after.cdn_policy.negative_caching_policy) && after.cdn_policy.negative_caching == false
  )
  title   = "`negative_caching_policy` needs `negative_caching`, which is off"
  fix     = "Set `negative_caching = true`."
  sources = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/cloud/compute/v1/compute.proto"]

  examples = [
    {
      before = { cdn_policy = [{ negative_caching = false, negative_caching_policy = [] }] }
      after  = { cdn_policy = [{ negative_caching = false, negative_caching_policy = [{ code = 404, ttl = 60 }] }] }
    },
  ]
  look_alikes = [
    {
      before = { cdn_policy = [{ negative_caching = true, negative_caching_policy = [] }] }
      after  = { cdn_policy = [{ negative_caching = true, negative_caching_policy = [{ code = 404, ttl = 60 }] }] }
    },
  ]
}
