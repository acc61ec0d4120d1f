rule "google-gke-policy-with-dataplane-v2" {
  kind      = "will-fail"
  resource  = "google_container_cluster"
  attribute = "network_policy.enabled"
  when      = action != "delete" && new == true && after.datapath_provider == "ADVANCED_DATAPATH"
  title     = "GKE rejects `network_policy` on a cluster whose `datapath_provider` is `ADVANCED_DATAPATH`"
  detail    = "Dataplane V2 always enforces network policies by itself."
  fix       = "Remove the `network_policy` block."
  sources   = ["https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/1085"]

  examples    = [{ after = { datapath_provider = "ADVANCED_DATAPATH", network_policy = [{ enabled = true }] } }]
  look_alikes = [{ after = { datapath_provider = "ADVANCED_DATAPATH", network_policy = [{ enabled = false }] } }]
}

rule "google-gke-own-zone-in-locations" {
  kind      = "will-fail"
  resource  = "google_container_cluster"
  attribute = "node_locations"
  when      = action != "delete" && contains(after.node_locations, after.location)
  title     = "`node_locations` may not list `${after.location}`, the cluster's own zone"
  fix       = "List only the additional zones."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go"]

  examples    = [{ after = { location = "us-east1-b", node_locations = ["us-east1-b", "us-east1-c"] } }]
  look_alikes = [{ after = { location = "us-east1", node_locations = ["us-east1-b", "us-east1-c"] } }]
}

rule "google-gke-metadata-without-identity" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_container_node_pool"
  attribute = "node_config.workload_metadata_config.mode"
  related {
    resource = "google_container_cluster"
    link     = [{ name = "cluster" }, { id = "cluster" }]
  }
  when = (
    action != "delete" && new == "GKE_METADATA" && other.action == "no-op" && empty(other.after.workload_identity_config) &&
    length(resources("google_container_cluster")) == 1
  )
  title   = "`GKE_METADATA` needs Workload Identity, and `${other.address}` has no `workload_identity_config`"
  fix     = "Add `workload_identity_config` to the cluster."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown"]

  examples = [
    {
      after  = { cluster = "main", node_config = [{ workload_metadata_config = [{ mode = "GKE_METADATA" }] }] }
      others = [{ same = { name = "main" } }]
    },
  ]
  look_alikes = [
    {
      after  = { cluster = "main", node_config = [{ workload_metadata_config = [{ mode = "GKE_METADATA" }] }] }
      others = [{ same = { name = "main", workload_identity_config = [{ workload_pool = "shop.svc.id.goog" }] } }]
    },
  ]
}

rule "google-gke-node-block-removed" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "node_config.kubelet_config"
  when      = action == "update" && empty(after.node_config.kubelet_config) && vercmp(provider_version, "6.8") < 0
  title     = "Removing `kubelet_config` sends an empty update, which GKE rejects"
  detail    = "The block may have appeared because a kubelet setting was changed outside Terraform."
  fix       = "Upgrade the provider to 6.8, or put the block into the configuration."
  sources = [
    "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2014",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md",
  ]

  examples = [
    {
      provider_version = "5.42.0"
      before           = { node_config = [{ kubelet_config = [{ cpu_cfs_quota = false, pod_pids_limit = 0 }] }] }
      after            = { node_config = [{ kubelet_config = [] }] }
    },
  ]
  look_alikes = [
    {
      provider_version = "6.49.2"
      before           = { node_config = [{ kubelet_config = [{ cpu_cfs_quota = false, pod_pids_limit = 0 }] }] }
      after            = { node_config = [{ kubelet_config = [] }] }
    },
  ]
}

rule "google-gke-cluster-in-place" {
  kind     = "needless-replace"
  resource = "google_container_cluster"
  attribute = [
    "dns_config",
    "private_cluster_config.enable_private_nodes",
    "private_cluster_config.enable_private_endpoint",
    "ip_allocation_policy.stack_type",
    "authenticator_groups_config",
    "enable_multi_networking",
  ]
  when  = !(key == "dns_config" && after.enable_autopilot == true) && after.dns_config.cluster_dns_scope != "VPC_SCOPE"
  title = "GKE can change `${attribute}` on the existing cluster, so the cluster need not be replaced"
  fix   = "Upgrade the provider, or make the change with `gcloud container clusters update` and then plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG_v5.md",
    "https://github.com/hashicorp/terraform-provider-google/issues/20495",
  ]

  examples    = [{ before = { dns_config = [] }, after = { dns_config = [{ cluster_dns = "CLOUD_DNS" }] }, replace = ["dns_config"] }]
  look_alikes = [{ before = { dns_config = [] }, after = { dns_config = [{ cluster_dns = "CLOUD_DNS" }] } }]
}

rule "google-gke-autopilot-dns" {
  kind      = "needless-replace"
  resource  = "google_container_cluster"
  attribute = "dns_config"
  when      = after.enable_autopilot == true && empty(after.dns_config) && empty(before.dns_config.additive_vpc_scope_dns_domain)
  title     = "The cluster is replaced because the configuration lacks the `dns_config` that Autopilot sets by itself"
  detail    = "The new cluster gets the same block, so the replacement returns in every plan."
  fix       = "Upgrade the provider, or add `dns_config` to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/hashicorp/terraform-provider-google/issues/15454"]

  examples = [
    {
      same    = { enable_autopilot = true }
      before  = { dns_config = [{ cluster_dns = "CLOUD_DNS" }] }
      after   = { dns_config = [] }
      replace = ["dns_config"]
    },
  ]
  look_alikes = [
    { before = { dns_config = [{ cluster_dns = "CLOUD_DNS" }] }, after = { dns_config = [] }, replace = ["dns_config"] },
    {
      same    = { enable_autopilot = true }
      before  = { dns_config = [{ cluster_dns = "CLOUD_DNS", additive_vpc_scope_dns_domain = "apps.example" }] }
      after   = { dns_config = [] }
      replace = ["dns_config"]
    },
  ]
}

rule "google-gke-pool-two-counts" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "node_count"
  when      = action == "create" && new > 0 && after.initial_node_count > 0
  title     = "The provider refuses to create a pool that has both `initial_node_count` and `node_count`"
  fix       = "Keep `initial_node_count` for a pool that scales itself, and otherwise `node_count`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_node_pool.go",
  ]

  examples = [{ after = { node_count = 2, initial_node_count = 1 } }]
  look_alikes = [
    { after = { node_count = 2, initial_node_count = unknown } },
    { before = { initial_node_count = 1, node_count = 1 }, after = { initial_node_count = 1, node_count = 2 } },
  ]
}

rule "google-gke-pool-minimum-above-maximum" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "autoscaling"
  when = (
    action != "delete" && (
      after.autoscaling.max_node_count > 0 && after.autoscaling.min_node_count > after.autoscaling.max_node_count ||
      after.autoscaling.total_max_node_count > 0 && after.autoscaling.total_min_node_count > after.autoscaling.total_max_node_count
    )
  )
  title = "GKE rejects `autoscaling` whose minimum number of nodes is above its maximum"
  fix   = "Raise the maximum too."
  sources = [
    "https://github.com/googleapis/googleapis/blob/f8291d2b89/google/container/v1/cluster_service.proto",
    "https://github.com/hashicorp/terraform-provider-google/issues/5441",
  ]

  examples = [
    {
      before = { autoscaling = [{ max_node_count = 3, min_node_count = 1 }] }
      after  = { autoscaling = [{ max_node_count = 3, min_node_count = 4 }] }
    },
  ]
  look_alikes = [
    {
      before = { autoscaling = [{ max_node_count = 3, min_node_count = 1 }] }
      after  = { autoscaling = [{ max_node_count = 3, min_node_count = 3 }] }
    },
  ]
}

rule "google-gke-pool-two-limits" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "autoscaling"
  when      = action != "delete" && after.autoscaling.max_node_count > 0 && after.autoscaling.total_max_node_count > 0
  title     = "GKE rejects `max_node_count` together with `total_max_node_count`"
  fix       = "Set either the limits per zone or the total ones."
  sources = [
    "https://github.com/googleapis/googleapis/blob/f8291d2b89/google/container/v1/cluster_service.proto",
    "https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/pull/1554",
  ]

  examples = [
    {
      before = { autoscaling = [{ max_node_count = 3, total_max_node_count = 0 }] }
      after  = { autoscaling = [{ max_node_count = 3, total_max_node_count = 9 }] }
    },
  ]
  look_alikes = [
    {
      before = { autoscaling = [{ max_node_count = 0, total_max_node_count = 6 }] }
      after  = { autoscaling = [{ max_node_count = 0, total_max_node_count = 9 }] }
    },
  ]
}

rule "google-gke-blue-green-without-strategy" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "upgrade_settings.blue_green_settings"
  when = (
    action != "delete" && !empty(after.upgrade_settings.blue_green_settings.standard_rollout_policy) &&
    after.upgrade_settings.strategy == "SURGE" &&
    known(after.upgrade_settings.blue_green_settings)
  )
  title = "The provider refuses `blue_green_settings` while `strategy` is `SURGE`"
  fix   = "Set `strategy` to `BLUE_GREEN`, or remove the block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_node_pool.go",
  ]

  examples = [
    {
      before = { upgrade_settings = [{ strategy = "SURGE", blue_green_settings = [] }] }
      after  = { upgrade_settings = [{ strategy = "SURGE", blue_green_settings = [{ standard_rollout_policy = [{ batch_node_count = 1 }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { upgrade_settings = [{ strategy = "BLUE_GREEN", blue_green_settings = [] }] }
      after  = { upgrade_settings = [{ strategy = "BLUE_GREEN", blue_green_settings = [{ standard_rollout_policy = [{ batch_node_count = 1 }] }] }] }
    },
  ]
}

rule "google-gke-pool-needs-hyperdisk" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = ["node_config.machine_type", "node_config.disk_type"]
  when = (
    action != "delete" && matches(after.node_config.machine_type, "^(n4|c4|c4a)-") &&
    startswith(after.node_config.disk_type, "pd-")
  )
  title = "`${after.node_config.machine_type}` nodes cannot boot from the `disk_type` `${after.node_config.disk_type}`"
  fix   = "Set `disk_type` to `hyperdisk-balanced`."
  set   = { "node_config.disk_type" = "hyperdisk-balanced" }
  sources = [
    "https://github.com/hail-is/hail/pull/15683",
    "https://github.com/openshift/release/pull/55139",
    "https://github.com/hashicorp/terraform-provider-google/issues/20247",
    "https://github.com/hashicorp/terraform-provider-google/issues/19890",
  ]

  examples = [
    {
      before = { node_config = [{ disk_type = "pd-balanced", machine_type = "n2-standard-4" }] }
      after  = { node_config = [{ disk_type = "pd-balanced", machine_type = "n4-standard-4" }] }
    },
  ]
  look_alikes = [
    {
      before = { node_config = [{ disk_type = "hyperdisk-balanced", machine_type = "n2-standard-4" }] }
      after  = { node_config = [{ disk_type = "hyperdisk-balanced", machine_type = "n4-standard-4" }] }
    },
  ]
}

rule "google-gke-pool-name-and-prefix" {
  kind     = "will-fail"
  resource = ["google_container_cluster", "google_container_node_pool"]
  when = (
    contains(["create", "replace"], action) && anytrue([for p in concat([after], tolist(after.node_pool)) : !empty(p.name) && !empty(p.name_prefix)])
  )
  title = "The provider stops at apply: a node pool cannot have both `name` and `name_prefix`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_node_pool.go",
  ]

  examples    = [{ after = { node_pool = [{ name = "a", name_prefix = "b" }] } }]
  look_alikes = [{ after = { name = "c", node_pool = [{ name_prefix = "b" }] } }]
}

rule "google-gke-autopilot-in-zone" {
  kind     = "will-fail"
  resource = "google_container_cluster"
  when     = contains(["create", "replace"], action) && after.enable_autopilot == true && matches(after.location, "[0-9]-[a-z]$")
  title    = "GKE rejects an Autopilot cluster in the zone `${after.location}`: it must be regional"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster_test.go",
  ]

  examples    = [{ after = { enable_autopilot = true, location = "us-central1-a" } }]
  look_alikes = [{ after = { enable_autopilot = true, location = "us-central1" } }]
}

rule "google-gke-fleet-changed" {
  kind      = "will-fail"
  resource  = "google_container_cluster"
  attribute = "fleet.project"
  when = (
    action == "update" && matches(old, "^[a-z]") && matches(new, "^[a-z]") && basename(old) != basename(new) &&
    !matches("${old} ${new}", "projects/[0-9]")
  )
  title = "GKE cannot move a cluster from the fleet of `${old}` to that of `${new}`"
  fix   = "Remove `fleet` in one apply, and join the new one in the next."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/container/resource_container_cluster_test.go",
  ]

  examples    = [{ before = { fleet = [{ project = "a" }] }, after = { fleet = [{ project = "b" }] } }]
  look_alikes = [{ before = { fleet = [{ project = "123" }] }, after = { fleet = [{ project = "b" }] } }]
}
