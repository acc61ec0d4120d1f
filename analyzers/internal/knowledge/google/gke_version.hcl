rule "google-gke-master-not-downgraded" {
  kind      = "no-op"
  severity  = "warning"
  resource  = "google_container_cluster"
  attribute = "min_master_version"
  when = (
    action == "update" &&
    (new == before.master_version || vercmp(regex("^[0-9.]+", new), regex("^[0-9.]+", before.master_version)) < 0)
  )
  title  = "`min_master_version = \"${new}\"` changes nothing: the control plane stays at `${before.master_version}`"
  detail = "The provider acts only when the minimum is above the running version. It never downgrades."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/container/resource_container_cluster.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_cluster.html.markdown",
  ]

  examples = [
    {
      same   = { master_version = "1.31.5-gke.100" }
      before = { min_master_version = "1.31" }
      after  = { min_master_version = "1.30" }
    },
  ]
  look_alikes = [
    {
      same   = { master_version = "1.31.5-gke.100" }
      before = { min_master_version = "1.31" }
      after  = { min_master_version = "1.32" }
    },
  ]
}

rule "google-gke-master-skips-minor" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_container_cluster"
  attribute = "min_master_version"
  when      = action == "update" && minor(new) > minor(before.master_version) + 1
  title     = "GKE cannot upgrade the control plane from `${before.master_version}` to `${new}`: it moves one minor version at a time"
  fix       = "Raise `min_master_version` by one minor version in each apply."
  sources   = ["https://cloud.google.com/kubernetes-engine/docs/how-to/upgrading-a-cluster"]

  examples = [
    {
      same   = { master_version = "1.30.5-gke.100" }
      before = { min_master_version = "1.30" }
      after  = { min_master_version = "1.32" }
    },
  ]
  look_alikes = [
    {
      same   = { master_version = "1.31.5-gke.100" }
      before = { min_master_version = "1.30" }
      after  = { min_master_version = "1.32" }
    },
  ]
}

rule "google-gke-nodes-ahead-of-master" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "version"
  related {
    resource = "google_container_cluster"
    link     = [{ name = "cluster" }, { id = "cluster" }]
  }
  when  = action != "delete" && other.action == "no-op" && minor(new) > minor(other.before.master_version)
  title = "The pool's `version` `${new}` is ahead of the control plane of `${other.address}`, at `${other.before.master_version}`"
  fix   = "Raise the cluster's `min_master_version` first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/6405",
    "https://github.com/hashicorp/terraform-provider-google/issues/1682",
  ]

  examples = [
    {
      same   = { cluster = "c" }
      before = { version = "1.30.5" }
      after  = { version = "1.31.1" }
      others = [{ same = { name = "c", master_version = "1.30.5" } }]
    },
  ]
  look_alikes = [
    {
      same   = { cluster = "c" }
      before = { version = "1.30.5" }
      after  = { version = "1.31.1" }
      others = [{ same = { name = "c", master_version = "1.31.1" } }]
    },
  ]
}

rule "google-gke-version-auto-upgraded" {
  kind      = "ownership-conflict"
  resource  = "google_container_node_pool"
  attribute = "version"
  when      = action == "update" && after.management.auto_upgrade == true && vercmp(new, old) < 0
  title     = "`version` takes the pool back from `${old}` to `${new}`, while `auto_upgrade` moves it forward"
  detail    = "Each step in either direction recreates every node."
  fix       = "Remove `version`, or add it to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_node_pool.html.markdown"]

  examples = [
    {
      same   = { management = [{ auto_upgrade = true }] }
      before = { version = "1.31.1" }
      after  = { version = "1.30.5" }
    },
  ]
  look_alikes = [
    {
      same   = { management = [{ auto_upgrade = true }] }
      before = { version = "1.30.5" }
      after  = { version = "1.31.1" }
    },
  ]
}

rule "google-gke-version-prefix" {
  kind      = "hidden-impact"
  resource  = ["google_container_node_pool", "google_container_cluster"]
  attribute = ["version", "node_version"]
  when      = action == "update" && (startswith(old, "${new}.") || startswith(old, "${new}-"))
  title     = "`${attribute} = \"${new}\"` is a prefix of the running `${old}`, so this difference returns in every plan"
  detail    = "Each apply asks for the newest matching version. That does nothing until there is a newer one, and then recreates every node."
  fix       = "Write the full version, or leave it to automatic upgrades."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/container_node_pool.html.markdown",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/container/v1/container-api.json",
  ]

  examples    = [{ before = { version = "1.30.5-gke.100" }, after = { version = "1.30" } }]
  look_alikes = [{ before = { version = "1.30.5-gke.100" }, after = { version = "1.31" } }]
}

rule "google-gke-channel-needs-auto-upgrade" {
  kind      = "will-fail"
  resource  = "google_container_node_pool"
  attribute = "management.auto_upgrade"
  related {
    resource = "google_container_cluster"
    link     = [{ name = "cluster" }, { id = "cluster" }]
  }
  when = (
    action != "delete" && new == false &&
    contains(["RAPID", "REGULAR", "STABLE"], other.after.release_channel.channel)
  )
  title   = "`auto_upgrade` cannot be off while `${other.address}` is in the `release_channel` `${other.after.release_channel.channel}`"
  fix     = "Keep `auto_upgrade`, and hold upgrades back with a maintenance exclusion."
  sources = ["https://github.com/nkoson/gke-tutorial/issues/8"]

  examples = [
    {
      after  = { cluster = "c", management = [{ auto_upgrade = false }] }
      others = [{ same = { name = "c", release_channel = [{ channel = "REGULAR" }] } }]
    },
  ]
  look_alikes = [
    {
      after  = { cluster = "c", management = [{ auto_upgrade = false }] }
      others = [{ same = { name = "c", release_channel = [{ channel = "UNSPECIFIED" }] } }]
    },
  ]
}
