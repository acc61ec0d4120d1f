rule "google-gke-removed-default-pool-config" {
  kind      = "needless-replace"
  resource  = "google_container_cluster"
  attribute = "node_config"
  when      = after.remove_default_node_pool == true
  title     = "The cluster is replaced for `node_config`, which describes a default pool that no longer exists"
  detail    = "With `remove_default_node_pool`, GKE reports another pool's settings there. Apply deletes the cluster with its workloads, and the difference returns once that pool exists again."
  fix       = "Remove `node_config` from the cluster, or add it to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/2115",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown",
  ]

  examples = [
    {
      same    = { remove_default_node_pool = true }
      before  = { node_config = [{ preemptible = true }] }
      after   = { node_config = [{ preemptible = false }] }
      replace = ["node_config.preemptible"]
    },
  ]
  look_alikes = [
    {
      before  = { node_config = [{ preemptible = true }] }
      after   = { node_config = [{ preemptible = false }] }
      replace = ["node_config.preemptible"]
    },
  ]
}

fact "google-gke-cluster-contents" {
  resource = "google_container_cluster"
  stateful = true
  lost_with_it {
    resource = "google_container_node_pool"
    link     = [{ cluster = "name" }, { cluster = "id" }]
  }
  why     = "Deleting a cluster deletes its node pools and all its Kubernetes objects."
  sources = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/container/v1/container-api.json"]
}

fact "google-gke-cluster-name" {
  resource  = "google_container_cluster"
  attribute = ["name", "location", "project"]
  unique    = true
  why       = "A project has only one cluster of each name in a location."
  sources = [
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/container/v1/container-api.json",
    "https://github.com/cilium/cilium/issues/25918",
  ]
}

fact "google-gke-components" {
  resource  = "google_container_cluster"
  attribute = ["logging_config.enable_components", "monitoring_config.enable_components"]
  unordered = true
  why       = "GKE treats the components as a set, and returns them in its own order."
  sources   = ["https://github.com/GoogleCloudPlatform/magic-modules/pull/18262"]
}

fact "google-gke-authorized-networks" {
  resource  = "google_container_cluster"
  attribute = "master_authorized_networks_config.cidr_blocks"
  key       = "cidr_block"
  why       = "An authorized network is identified by its range."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown"]
}

fact "google-gke-resource-limits" {
  resource  = "google_container_cluster"
  attribute = "cluster_autoscaling.resource_limits"
  key       = "resource_type"
  unordered = true
  why       = "The autoscaler has one limit for each type of resource, in no order."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown"]
}

fact "google-gke-dns-unspecified" {
  resource  = "google_container_cluster"
  attribute = ["dns_config.cluster_dns", "dns_config.cluster_dns_scope"]
  canonical = endswith(value, "_UNSPECIFIED") ? null : value
  why       = "GKE leaves out a DNS setting that is unspecified."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown",
  ]
}

rule "google-gke-encryption-state" {
  kind      = "no-op"
  resource  = "google_container_cluster"
  attribute = "database_encryption.state"
  when = (
    action == "update" && old == "ALL_OBJECTS_ENCRYPTION_ENABLED" && new == "ENCRYPTED" &&
    vercmp(provider_version, "7.30") < 0
  )
  title   = "GKE reports the `database_encryption` state `ENCRYPTED` as `ALL_OBJECTS_ENCRYPTION_ENABLED`"
  fix     = "Upgrade the provider to 7.30 or later."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md"]

  examples = [
    {
      provider_version = "6.49.2"
      before           = { database_encryption = [{ state = "ALL_OBJECTS_ENCRYPTION_ENABLED" }] }
      after            = { database_encryption = [{ state = "ENCRYPTED" }] }
    },
  ]
  look_alikes = [
    {
      provider_version = "6.49.2"
      before           = { database_encryption = [{ state = "DECRYPTED" }] }
      after            = { database_encryption = [{ state = "ENCRYPTED" }] }
    },
  ]
}

rule "google-gke-inline-pools" {
  kind      = "needless-replace"
  resource  = "google_container_cluster"
  attribute = "node_pool"
  when      = length(before.node_pool) != length(after.node_pool)
  title     = "The whole cluster is replaced because the number of `node_pool` blocks changes"
  detail    = "GKE adds and removes pools in place. Only the provider cannot, for pools that are written inside the cluster."
  fix       = "Manage the pools as `google_container_node_pool` resources, and add `node_pool` to `ignore_changes`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown"]

  examples = [
    {
      before  = { node_pool = [{ name = "a" }] }
      after   = { node_pool = [{ name = "a" }, { name = "b" }] }
      replace = ["node_pool"]
    },
  ]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" }, replace = ["name"] }]
}

rule "google-gke-default-pool-missing" {
  kind     = "will-fail"
  resource = "google_container_cluster"
  attribute = [
    "node_version",
    "node_config.machine_type",
    "node_config.disk_size_gb",
    "node_config.disk_type",
    "node_config.image_type",
    "node_config.tags",
    "node_config.labels",
    "node_config.resource_labels",
    "node_config.taint",
    "node_config.workload_metadata_config",
    "node_config.kubelet_config",
  ]
  when = (
    action == "update" && known(new) && (attribute == "node_version" || vercmp(provider_version, "6.10") >= 0) &&
    before.remove_default_node_pool == true &&
    !contains([for p in tolist(before.node_pool) : p.name], "default-pool")
  )
  title  = "`${attribute}` is applied to the pool `default-pool`, which this cluster no longer has"
  detail = "With `remove_default_node_pool`, the cluster shows another pool's settings here, and the update ends with the pool not found."
  fix    = "Set it on the `google_container_node_pool`, and remove it from the cluster or add it to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go",
    "https://github.com/hashicorp/terraform-provider-google/issues/24069",
  ]

  examples = [
    {
      same   = { remove_default_node_pool = true, node_pool = [{ name = "general" }] }
      before = { node_version = "1.30.1" }
      after  = { node_version = "1.31.1" }
    },
  ]
  look_alikes = [
    {
      same   = { node_pool = [{ name = "default-pool" }] }
      before = { node_version = "1.30.1" }
      after  = { node_version = "1.31.1" }
    },
    {
      same   = { remove_default_node_pool = true, node_pool = [{ name = "general" }] }
      before = { node_version = "1.30.1" }
      after  = { node_version = unknown }
    },
  ]
}

rule "google-gke-default-pool-removed" {
  kind      = "hidden-impact"
  resource  = "google_container_cluster"
  attribute = "remove_default_node_pool"
  when = (
    action == "update" && new == true && contains([for p in tolist(before.node_pool) : p.name], "default-pool")
  )
  title   = "Turning on `remove_default_node_pool` deletes the running pool `default-pool` with its nodes"
  detail  = "The plan shows one flag changed in place."
  fix     = "Make sure that other pools have room for its pods."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go"]

  examples = [
    { same = { node_pool = [{ name = "default-pool" }] }, before = {}, after = { remove_default_node_pool = true } },
  ]
  look_alikes = [
    { same = { node_pool = [{ name = "general" }] }, before = {}, after = { remove_default_node_pool = true } },
  ]
}

rule "google-gke-cluster-recreates-nodes" {
  kind     = "hidden-impact"
  resource = "google_container_cluster"
  attribute = [
    "addons_config.dns_cache_config.enabled",
    "network_policy.enabled",
    "enable_intranode_visibility",
    "enable_shielded_nodes",
  ]
  when   = action == "update" && (old == true) != (new == true) && after.enable_autopilot != true
  title  = "Changing `${attribute}` makes GKE recreate every node of the cluster"
  detail = "The plan shows a switch changed in place. All pods are evicted, at once or in the next maintenance window."
  fix    = "Check disruption budgets and the maintenance window before applying."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown",
    "https://cloud.google.com/kubernetes-engine/docs/concepts/managing-clusters",
  ]

  examples    = [{ before = { enable_intranode_visibility = false }, after = { enable_intranode_visibility = true } }]
  look_alikes = [{ before = { enable_legacy_abac = true }, after = { enable_legacy_abac = false } }]
}

rule "google-gke-inline-pool-edited" {
  kind      = "needless-replace"
  resource  = "google_container_cluster"
  attribute = "node_pool"
  when      = !surely(length(before.node_pool) != length(after.node_pool))
  title     = "The whole cluster is replaced because a `node_pool` block in it changes"
  detail    = "At most that pool needs replacing. The provider cannot replace a pool that is written inside the cluster."
  fix       = "Manage the pools as `google_container_node_pool` resources, and add `node_pool` to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/1712",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/website/docs/r/container_cluster.html.markdown",
  ]

  examples = [
    {
      before  = { node_pool = [{ name = "a", node_config = [{ spot = false }] }] }
      after   = { node_pool = [{ name = "a", node_config = [{ spot = true }] }] }
      replace = ["node_pool.node_config.spot"]
    },
  ]
  look_alikes = [
    {
      before  = { location = "us-east1", node_pool = [{ name = "a", node_config = [{ spot = false }] }] }
      after   = { location = "us-west1", node_pool = [{ name = "a", node_config = [{ spot = true }] }] }
      replace = ["location", "node_pool.node_config.spot"]
    },
  ]
}

fact "google-gke-filters-and-scopes" {
  resource = "google_container_cluster"
  attribute = [
    "notification_config.pubsub.filter.event_type",
    "cluster_autoscaling.auto_provisioning_defaults.oauth_scopes",
    "cluster_autoscaling.auto_provisioning_locations",
    "node_pool_auto_config.network_tags.tags",
  ]
  unordered = true
  why       = "Event types, scopes, zones and network tags apply whatever their order."
  sources   = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/container/v1/cluster_service.proto"]

  examples = [
    {
      before = { notification_config = [{ pubsub = [{ filter = [{ event_type = ["UPGRADE_EVENT", "SECURITY_BULLETIN_EVENT"] }] }] }] }
      after  = { notification_config = [{ pubsub = [{ filter = [{ event_type = ["SECURITY_BULLETIN_EVENT", "UPGRADE_EVENT"] }] }] }] }
    },
  ]
  look_alikes = [
    {
      before = { notification_config = [{ pubsub = [{ filter = [{ event_type = ["UPGRADE_EVENT", "SECURITY_BULLETIN_EVENT"] }] }] }] }
      after  = { notification_config = [{ pubsub = [{ filter = [{ event_type = ["UPGRADE_EVENT"] }] }] }] }
    },
  ]
}
