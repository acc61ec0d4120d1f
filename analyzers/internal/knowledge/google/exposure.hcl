fact "google-firewall-open-to-internet" {
  resource = "google_compute_firewall"
  each = flatten([
    for range in shown(value.source_ranges) : length(shown(value.allow)) == 0 ? [{ range = range, ports = surely(empty(value.allow)) ? null : "its ports" }] : [
      for allow in shown(value.allow) : allow.protocol == "icmp" ? [] : surely(empty(allow.ports)) ? [{ range = range, ports = "every port" }] : [
        for port in shown(allow.ports) : { range = range, ports = "the port ${port}" } if !contains(["80", "443"], port)
      ]
    ]
  ])
  exposes = endswith(value.range, "/0") && value.ports != null && !surely(resource.direction == "EGRESS") && !surely(resource.disabled == true)
  title   = "opens ${value.ports} to `${value.range}`, the whole internet"
  why     = "Every target of the rule that has an external address can then be reached by anyone."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_firewall.html.markdown"]

  examples = [
    { same = { allow = [{ protocol = "tcp", ports = ["22"] }] }, before = { source_ranges = ["10.0.0.0/8"] }, after = { source_ranges = ["0.0.0.0/0"] } },
    { after = { allow = [{ protocol = "all" }], source_ranges = ["0.0.0.0/0"] } },
  ]
  look_alikes = [
    { after = { deny = [{ protocol = "all" }], source_ranges = ["0.0.0.0/0"] } },
    { after = { allow = [{ protocol = "tcp", ports = ["443"] }], source_ranges = ["0.0.0.0/0"] } },
  ]
}

fact "google-grant-to-everyone" {
  resource  = ["google_*_iam_*", "google_storage_*_access_control", "google_bigquery_dataset", "google_bigquery_dataset_access"]
  attribute = ["member", "members", "entity", "special_group", "iam_member", "access.special_group", "access.iam_member", "policy_data"]
  each      = key == "policy_data" ? flatten([for b in shown(jsondecode(value).bindings) : shown(b.members)]) : [value]
  exposes   = value == "allUsers" || value == "allAuthenticatedUsers"
  title     = "grants ${!empty(resource.role) ? "`${resource.role}`" : "access"} to `${value}`, ${value == "allUsers" ? "anyone on the internet" : "anyone with a Google account"}"
  why       = "This member is not limited to your organization."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/storage_bucket_iam.html.markdown"]

  examples = [
    { type = "google_storage_bucket_iam_member", after = { role = "roles/storage.objectViewer", member = "allUsers" } },
    { type = "google_storage_bucket_iam_policy", after = { policy_data = "{\"bindings\":[{\"members\":[\"allUsers\"]}]}" } },
  ]
  look_alikes = [{ type = "google_storage_bucket_iam_member", after = { role = "roles/storage.objectViewer", member = "user:a@example.com" } }]
}

fact "google-basic-role" {
  resource = ["google_project_iam_*", "google_folder_iam_*", "google_organization_iam_*"]
  each     = concat([value.member], shown(value.members))
  exposes  = contains(["roles/owner", "roles/editor", "roles/resourcemanager.projectIamAdmin"], resource.role) && !surely(value == null)
  title    = "grants `${resource.role}` to `${value}`"
  why      = "The role allows nearly every action, or lets its holder grant them."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/google_project_iam.html.markdown"]

  examples = [
    { type = "google_project_iam_member", after = { role = "roles/owner", member = "user:a@example.com" } },
    { type = "google_project_iam_binding", same = { role = "roles/editor" }, before = { members = ["user:a"] }, after = { members = ["user:a", "user:b"] } },
  ]
  look_alikes = [{ type = "google_project_iam_binding", same = { role = "roles/editor" }, before = { members = ["user:a", "user:b"] }, after = { members = ["user:a"] } }]
}

fact "google-protection-relaxed" {
  resource = "google_*"
  attribute = [
    "public_access_prevention",
    "deletion_policy",
    "ingress",
    "ingress_settings",
    "service_config.ingress_settings",
    "settings.availability_type",
    "settings.ip_configuration.ssl_mode",
  ]
  protects = !empty(value) && matches(value, "^(enforced|PREVENT|ABANDON|REGIONAL|ENCRYPTED_ONLY|TRUSTED_CLIENT_CERTIFICATE_REQUIRED)$|INTERNAL")
  title    = "loses a protection: `${attribute}` becomes `${value}`"
  why      = "The setting guards against loss, outage or access, and no longer does after apply."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/storage_bucket.html.markdown", "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/cloud_run_v2_service.html.markdown", "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/sql_database_instance.html.markdown"]

  examples = [
    { type = "google_storage_bucket", before = { public_access_prevention = "enforced" }, after = { public_access_prevention = "inherited" } },
    { type = "google_cloud_run_v2_service", before = { ingress = "INGRESS_TRAFFIC_INTERNAL_ONLY" }, after = { ingress = "INGRESS_TRAFFIC_ALL" } },
  ]
  look_alikes = [{ type = "google_storage_bucket", after = { public_access_prevention = "inherited" } }]
}
