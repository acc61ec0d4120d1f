rule "google-firewall-no-source" {
  kind     = "hidden-impact"
  severity = "error"
  resource = "google_compute_firewall"
  when = (
    contains(["create", "replace"], action) && !empty(after.allow) && after.disabled != true &&
    (!known(after.direction) || after.direction != "EGRESS") && empty(after.source_ranges) &&
    empty(after.source_tags) && empty(after.source_service_accounts) &&
    (known(after.direction) || configured("direction") == false)
  )
  title   = "This rule has no source, so it admits `0.0.0.0/0`, the whole internet"
  detail  = "An empty `source_ranges` looks as if it admits nobody, but Compute Engine gives an ingress rule without a source the range `0.0.0.0/0`. The provider hides that range in later plans."
  fix     = "Create the rule only when the list of sources has entries."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_firewall.go"]

  examples = [{ after = { direction = "INGRESS", allow = [{ protocol = "tcp" }], source_ranges = [] } }]
  look_alikes = [
    { after = { direction = "INGRESS", allow = [{ protocol = "tcp" }], source_tags = ["web"] } },
    { after = { direction = "EGRESS", allow = [{ protocol = "tcp" }] } },
  ]
}

rule "google-firewall-no-target" {
  kind      = "hidden-impact"
  resource  = "google_compute_firewall"
  attribute = ["target_tags", "target_service_accounts"]
  when = (
    action == "update" && !empty(old) && empty(after.target_tags) && empty(after.target_service_accounts) &&
    after.disabled != true
  )
  title   = "Without `${attribute}`, this rule applies to every VM in the network"
  detail  = "An empty list of targets does not mean none."
  fix     = "Keep a target, or remove the rule."
  sources = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]

  examples    = [{ before = { target_tags = ["web"] }, after = { target_tags = [] } }]
  look_alikes = [{ before = { target_tags = ["web", "api"] }, after = { target_tags = ["web"] } }]
}

rule "google-firewall-last-source-removed" {
  kind      = "hidden-impact"
  resource  = "google_compute_firewall"
  attribute = ["source_ranges", "source_tags", "source_service_accounts"]
  when = (
    action == "update" && !empty(old) && !empty(after.allow) && after.direction != "EGRESS" &&
    after.disabled != true && empty(after.source_ranges) && empty(after.source_tags) &&
    empty(after.source_service_accounts)
  )
  title   = "Emptying `${attribute}` does not close this rule: without a source it stands for `0.0.0.0/0`"
  fix     = "Remove the rule, or set `disabled = true`."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_firewall.go"]

  examples = [
    { same = { allow = [{ protocol = "tcp" }] }, before = { source_tags = ["web"] }, after = { source_tags = [] } },
  ]
  look_alikes = [
    {
      same   = { allow = [{ protocol = "tcp" }], source_ranges = ["10.0.0.0/8"] }
      before = { source_tags = ["web"] }
      after  = { source_tags = [] }
    },
  ]
}

fact "google-firewall-ports" {
  resource  = "google_compute_firewall"
  attribute = ["allow.ports", "deny.ports"]
  unordered = true
  why       = "A firewall rule matches its ports in no order."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_firewall.go"]
}

fact "google-firewall-protocol" {
  resource  = "google_compute_firewall"
  attribute = ["allow.protocol", "deny.protocol"]
  canonical = lower(value)
  why       = "A protocol's name means the same in any letter case."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_firewall.go"]
}

fact "google-firewall-host-range" {
  resource  = "google_compute_firewall"
  attribute = ["source_ranges", "destination_ranges"]
  canonical = strcontains(value, ":") ? lower(value) : trimsuffix(value, "/32")
  why       = "An IPv4 address without a prefix length is its `/32` range."
  sources   = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]
}

fact "google-firewall-policy-matches" {
  resource = [
    "google_compute_firewall_policy_rule",
    "google_compute_network_firewall_policy_rule",
    "google_compute_region_network_firewall_policy_rule",
  ]
  attribute = [
    "match.src_*",
    "match.dest_*",
    "match.layer4_configs",
    "match.layer4_configs.ports",
    "target_service_accounts",
  ]
  unordered = true
  why       = "A firewall policy rule matches any entry of these lists, in no order."
  sources = [
    "https://github.com/GoogleCloudPlatform/magic-modules/pull/12182",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json",
  ]
}

rule "google-firewall-ports-without-protocol" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_firewall"
  attribute = ["allow", "deny"]
  when = (
    action != "delete" &&
    anytrue([for r in concat(tolist(after.allow), tolist(after.deny)) : contains(["icmp", "all", "esp", "ah"], r.protocol) && !empty(r.ports)])
  )
  title   = "Compute Engine rejects `ports` for a `protocol` that has none, such as `icmp` or `all`"
  fix     = "Remove the ports, or give `tcp` and `udp` a block each."
  sources = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/cloud/compute/v1/compute.proto"]

  examples    = [{ after = { allow = [{ protocol = "all", ports = ["443"] }] } }]
  look_alikes = [{ after = { allow = [{ protocol = "icmp", ports = [] }, { protocol = "tcp", ports = ["443"] }] } }]
}
