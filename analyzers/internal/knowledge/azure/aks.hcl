rule "aks-default-pool-count-while-autoscaling" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "default_node_pool.node_count"
  when = (
    action == "update" && known(new) &&
    (after.default_node_pool.auto_scaling_enabled == true || after.default_node_pool.enable_auto_scaling == true)
  )
  title  = "`node_count` cannot go from ${old} to ${new} while the autoscaler manages the default pool"
  detail = "The plan shows an update in place, but the provider refuses any change of the count of an autoscaled default pool."
  fix    = "Remove `node_count`, or add it to `ignore_changes`. Steer the size with `min_count` and `max_count`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_nodepool.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/14522",
  ]

  examples = [
    {
      before = { default_node_pool = [{ auto_scaling_enabled = true, node_count = 5 }] }
      after  = { default_node_pool = [{ auto_scaling_enabled = true, node_count = 3 }] }
    },
  ]
  look_alikes = [
    {
      before = { default_node_pool = [{ auto_scaling_enabled = true, node_count = 5 }] }
      after  = { default_node_pool = [{ auto_scaling_enabled = false, node_count = 3 }] }
    },
  ]
}

rule "aks-default-pool-rotation" {
  kind     = "hidden-impact"
  resource = "azurerm_kubernetes_cluster"
  attribute = [
    "default_node_pool.name",
    "default_node_pool.host_encryption_enabled",
    "default_node_pool.node_public_ip_enabled",
    "default_node_pool.enable_host_encryption",
    "default_node_pool.enable_node_public_ip",
    "default_node_pool.fips_enabled",
    "default_node_pool.kubelet_config",
    "default_node_pool.kubelet_disk_type",
    "default_node_pool.linux_os_config",
    "default_node_pool.max_pods",
    "default_node_pool.only_critical_addons_enabled",
    "default_node_pool.os_disk_size_gb",
    "default_node_pool.os_disk_type",
    "default_node_pool.pod_subnet_id",
    "default_node_pool.snapshot_id",
    "default_node_pool.ultra_ssd_enabled",
    "default_node_pool.vnet_subnet_id",
    "default_node_pool.vm_size",
    "default_node_pool.zones",
  ]
  when   = action == "update" && !empty(after.default_node_pool.temporary_name_for_rotation)
  title  = "Changing `${attribute}` deletes the default node pool and builds it again"
  detail = "The plan shows an update in place. The provider starts a temporary pool, deletes the default pool, creates it anew and deletes the temporary one. Every pod on it is evicted twice, without a gradual drain."
  fix    = "Apply in a maintenance window, or move the workloads to another pool first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26273",
  ]

  examples = [
    {
      before = { default_node_pool = [{ vm_size = "Standard_D4s_v5", temporary_name_for_rotation = "tmp" }] }
      after  = { default_node_pool = [{ vm_size = "Standard_D8s_v5", temporary_name_for_rotation = "tmp" }] }
    },
  ]
  look_alikes = [
    {
      before = { default_node_pool = [{ node_count = 2, temporary_name_for_rotation = "tmp" }] }
      after  = { default_node_pool = [{ node_count = 3, temporary_name_for_rotation = "tmp" }] }
    },
  ]
}

fact "aks-pool-rebuilt-for-any-spelling" {
  resource  = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = "**.snapshot_id"
  disrupts  = true
  why       = "The provider deletes the pool and builds it again for any difference here, even in letter case."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go"]

  examples = [
    {
      type   = "azurerm_kubernetes_cluster_node_pool"
      before = { snapshot_id = "/subscriptions/1/resourceGroups/SHOP" }
      after  = { snapshot_id = "/subscriptions/1/resourceGroups/shop" }
    },
  ]
}

rule "aks-default-pool-rotation-without-name" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster"
  attribute = [
    "default_node_pool.host_encryption_enabled",
    "default_node_pool.node_public_ip_enabled",
    "default_node_pool.enable_host_encryption",
    "default_node_pool.enable_node_public_ip",
    "default_node_pool.fips_enabled",
    "default_node_pool.kubelet_config",
    "default_node_pool.linux_os_config",
    "default_node_pool.max_pods",
    "default_node_pool.only_critical_addons_enabled",
    "default_node_pool.os_disk_size_gb",
    "default_node_pool.os_disk_type",
    "default_node_pool.pod_subnet_id",
    "default_node_pool.snapshot_id",
    "default_node_pool.ultra_ssd_enabled",
    "default_node_pool.vnet_subnet_id",
    "default_node_pool.vm_size",
    "default_node_pool.zones",
  ]
  when   = action == "update" && known(new) && empty(after.default_node_pool.temporary_name_for_rotation)
  title  = "`${attribute}` cannot change without `temporary_name_for_rotation`"
  detail = "The plan shows an update in place, but the default pool has to be built again, and the provider stops when it has no name for the stand-in pool."
  fix    = "Set `temporary_name_for_rotation` in `default_node_pool`, and expect every node to be replaced."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown",
  ]

  examples = [
    {
      before = { default_node_pool = [{ vm_size = "Standard_D4s_v5" }] }
      after  = { default_node_pool = [{ vm_size = "Standard_D8s_v5" }] }
    },
  ]
  look_alikes = [
    {
      before = { default_node_pool = [{ vm_size = "Standard_D4s_v5" }] }
      after  = { default_node_pool = [{ vm_size = "Standard_D8s_v5", temporary_name_for_rotation = "tmp" }] }
    },
  ]
}

rule "aks-node-pool-rotation" {
  kind     = "hidden-impact"
  resource = "azurerm_kubernetes_cluster_node_pool"
  attribute = [
    "fips_enabled",
    "host_encryption_enabled",
    "kubelet_config",
    "kubelet_disk_type",
    "linux_os_config",
    "max_pods",
    "node_public_ip_enabled",
    "os_disk_size_gb",
    "os_disk_type",
    "pod_subnet_id",
    "snapshot_id",
    "ultra_ssd_enabled",
    "vm_size",
    "vnet_subnet_id",
    "zones",
  ]
  when   = action == "update" && !empty(after.temporary_name_for_rotation)
  title  = "Changing `${attribute}` deletes this node pool and builds it again"
  detail = "The plan shows an update in place. The provider starts a temporary pool, deletes this one, creates it anew and deletes the temporary one. Every pod on it is evicted twice, without a gradual drain."
  fix    = "Apply in a maintenance window, or add a second pool and drain this one first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown",
  ]

  examples = [
    { same = { temporary_name_for_rotation = "tmp" }, before = { max_pods = 30 }, after = { max_pods = 60 } },
  ]
  look_alikes = [
    { same = { temporary_name_for_rotation = "tmp" }, before = { max_count = 3 }, after = { max_count = 6 } },
  ]
}

rule "aks-node-pool-rotation-without-name" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster_node_pool"
  attribute = [
    "fips_enabled",
    "host_encryption_enabled",
    "kubelet_config",
    "linux_os_config",
    "max_pods",
    "node_public_ip_enabled",
    "os_disk_size_gb",
    "os_disk_type",
    "pod_subnet_id",
    "snapshot_id",
    "ultra_ssd_enabled",
    "vm_size",
    "vnet_subnet_id",
    "zones",
  ]
  when   = action == "update" && known(new) && empty(after.temporary_name_for_rotation)
  title  = "`${attribute}` cannot change without `temporary_name_for_rotation`"
  detail = "The plan shows an update in place, but the pool has to be built again, and the provider stops when it has no name for the stand-in pool."
  fix    = "Set `temporary_name_for_rotation`, and expect every node to be replaced."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown",
  ]

  examples = [{ before = { max_pods = 30 }, after = { max_pods = 60 } }]
  look_alikes = [
    { before = { max_pods = 30 }, after = { max_pods = 60, temporary_name_for_rotation = "tmp" } },
    { before = { max_pods = 30 }, after = { max_pods = 60 }, replace = ["max_pods"] },
  ]
}

rule "aks-version-downgrade" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "kubernetes_version"
  when      = action == "update" && vercmp(new, old) < 0
  title     = "AKS cannot downgrade the control plane from ${old} to ${new}"
  detail    = "The plan shows `kubernetes_version` updated in place, but a cluster only moves forward. An upgrade channel may have moved it past the pinned version."
  fix       = "Set `kubernetes_version` to the running version. While an upgrade channel is on, leave it unset or ignored."
  set       = { kubernetes_version = old }
  sources = [
    "https://github.com/Azure/AKS/issues/3831",
    "https://github.com/Azure/terraform-azurerm-aks/pull/281",
  ]

  examples = [{ before = { kubernetes_version = "1.34.2" }, after = { kubernetes_version = "1.33.5" } }]
  look_alikes = [
    { before = { kubernetes_version = "1.34.2" }, after = { kubernetes_version = "1.34" } },
    { before = { kubernetes_version = "1.9.2" }, after = { kubernetes_version = "1.10.1" } },
  ]
}

rule "aks-skips-minor-version" {
  kind      = "hidden-impact"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "kubernetes_version"
  # Not will-fail: a cluster that is out of support may skip, and a plan does not tell.
  when = (
    action == "update" && major(new) == major(old) && minor(new) > minor(old) + 1 &&
    after.support_plan != "AKSLongTermSupport"
  )
  title  = "AKS rejects the jump of `kubernetes_version` from ${old} to ${new}, unless ${old} is out of support"
  detail = "The plan shows an ordinary update, but a supported cluster moves one minor version at a time."
  fix    = "Upgrade to ${major(old)}.${minor(old) + 1} first. `az aks get-upgrades` lists what is allowed."
  sources = [
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/supported-kubernetes-versions.md",
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/upgrade-aks-control-plane.md",
  ]

  examples    = [{ before = { kubernetes_version = "1.33.5" }, after = { kubernetes_version = "1.35.1" } }]
  look_alikes = [{ before = { kubernetes_version = "1.33.5" }, after = { kubernetes_version = "1.34.1" } }]
}

rule "aks-default-pool-ahead" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "default_node_pool.orchestrator_version"
  when = (
    action == "update" && major(new) == major(after.kubernetes_version) &&
    minor(new) > minor(after.kubernetes_version)
  )
  title  = "`orchestrator_version` ${new} is newer than the control plane, which runs ${after.kubernetes_version}"
  detail = "AKS does not let nodes get ahead of the control plane."
  fix    = "Raise `kubernetes_version` too."
  sources = [
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/upgrade-node-pools.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_validate.go",
  ]

  examples = [
    {
      same   = { kubernetes_version = "1.33" }
      before = { default_node_pool = [{ orchestrator_version = "1.33" }] }
      after  = { default_node_pool = [{ orchestrator_version = "1.34" }] }
    },
  ]
  look_alikes = [
    {
      same   = { kubernetes_version = "1.34" }
      before = { default_node_pool = [{ orchestrator_version = "1.33" }] }
      after  = { default_node_pool = [{ orchestrator_version = "1.34" }] }
    },
  ]
}

rule "aks-node-pool-ahead" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster_node_pool"
  attribute = "orchestrator_version"
  related {
    resource = "azurerm_kubernetes_cluster"
    link     = { id = "kubernetes_cluster_id" }
  }
  when = (
    action != "delete" && major(new) == major(other.after.kubernetes_version) &&
    minor(new) > minor(other.after.kubernetes_version)
  )
  title  = "`orchestrator_version` ${new} is newer than the control plane, which runs ${other.after.kubernetes_version}"
  detail = "AKS does not let nodes get ahead of the control plane."
  fix    = "Raise `kubernetes_version` of `${other.address}` too."
  sources = [
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/upgrade-node-pools.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_validate.go",
  ]

  examples = [
    {
      same   = { kubernetes_cluster_id = "/subscriptions/0/resourceGroups/rg/aks" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/aks", kubernetes_version = "1.33.5" } }]
      before = { orchestrator_version = "1.33" }
      after  = { orchestrator_version = "1.34" }
    },
  ]
  look_alikes = [
    {
      same   = { kubernetes_cluster_id = "aks" }
      others = [{ same = { id = "aks" }, before = { kubernetes_version = "1.33" }, after = { kubernetes_version = "1.34" } }]
      before = { orchestrator_version = "1.33" }
      after  = { orchestrator_version = "1.34" }
    },
  ]
}

rule "aks-node-pool-count-against-autoscaler" {
  kind      = "ownership-conflict"
  resource  = "azurerm_kubernetes_cluster_node_pool"
  attribute = "node_count"
  when = (
    action == "update" &&
    ((before.auto_scaling_enabled == true && after.auto_scaling_enabled == true) || (before.enable_auto_scaling == true && after.enable_auto_scaling == true))
  )
  title  = "Apply sets `node_count` from ${old} to ${new}, but the cluster autoscaler manages that number"
  detail = "Whatever the load, each apply asks for the configured count again, and the autoscaler then changes it."
  fix    = "Remove `node_count`, or add it to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown",
  ]

  examples = [{ same = { auto_scaling_enabled = true }, before = { node_count = 6 }, after = { node_count = 2 } }]
  look_alikes = [
    { same = { auto_scaling_enabled = false }, before = { node_count = 6 }, after = { node_count = 2 } },
  ]
}

rule "aks-limits-without-autoscaler" {
  kind     = "will-fail"
  resource = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  when = (
    action != "delete" &&
    anytrue([for pool in [after, after.default_node_pool] : pool.auto_scaling_enabled == false && (pool.min_count > 0 || pool.max_count > 0)])
  )
  title  = "`min_count` and `max_count` must be unset while `auto_scaling_enabled` is off"
  detail = "The provider checks this only at apply."
  fix    = "Set both to `null`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_nodepool.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
  ]

  examples = [
    {
      type   = "azurerm_kubernetes_cluster_node_pool"
      same   = { min_count = 1, max_count = 3 }
      before = { auto_scaling_enabled = true }
      after  = { auto_scaling_enabled = false }
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_kubernetes_cluster_node_pool"
      same   = { min_count = 1, max_count = 3 }
      before = { auto_scaling_enabled = false }
      after  = { auto_scaling_enabled = true }
    },
  ]
}

rule "aks-default-upgrade-settings" {
  kind      = "no-op"
  resource  = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = ["upgrade_settings", "default_node_pool.upgrade_settings"]
  when = (
    action == "update" && empty(new) && old.max_surge == "10%" &&
    coalesce(old.drain_timeout_in_minutes, 0) == 0 && coalesce(old.node_soak_duration_in_minutes, 0) == 0
  )
  title  = "AKS fills in `upgrade_settings` with `max_surge = \"10%\"`, and keeps it"
  detail = "The plan removes the block, but the pool keeps this default, so the diff returns in every plan."
  fix    = "Add `upgrade_settings { max_surge = \"10%\" }` to the pool."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/24020",
    "https://github.com/Azure/terraform-azurerm-aks/issues/522",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_nodepool.go",
  ]

  examples = [
    {
      before = {
        default_node_pool = [{ upgrade_settings = [{ max_surge = "10%", drain_timeout_in_minutes = 0 }] }]
      }
      after = { default_node_pool = [{ upgrade_settings = [] }] }
    },
  ]
  look_alikes = [
    {
      before = { default_node_pool = [{ upgrade_settings = [{ max_surge = "50%" }] }] }
      after  = { default_node_pool = [{ upgrade_settings = [{ max_surge = "10%" }] }] }
    },
  ]
}

rule "aks-unset-forces-replacement" {
  kind     = "needless-replace"
  resource = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = [
    "**.upgrade_settings.drain_timeout_in_minutes",
    "**.upgrade_settings.undrainable_node_behavior",
    "oidc_issuer_enabled",
  ]
  when   = !empty(old) && old != false && (empty(new) || new == 0 || new == false)
  title  = "AKS cannot unset `${attribute}`, so the provider replaces `${address}` for it"
  detail = "The value may have come from the portal, the CLI or a default of AKS. Keeping it avoids the replacement."
  fix    = "Set `${key}` to `${old}`."
  set    = { (attribute) = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26568",
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/use-oidc-issuer.md",
  ]

  examples = [
    {
      before  = { oidc_issuer_enabled = true }
      after   = { oidc_issuer_enabled = false }
      replace = ["oidc_issuer_enabled"]
    },
    {
      before  = { default_node_pool = [{ upgrade_settings = [{ drain_timeout_in_minutes = 30 }] }] }
      after   = { default_node_pool = [{ upgrade_settings = [{ drain_timeout_in_minutes = null }] }] }
      replace = ["default_node_pool.upgrade_settings.drain_timeout_in_minutes"]
    },
  ]
  look_alikes = [{ before = { oidc_issuer_enabled = false }, after = { oidc_issuer_enabled = true } }]
}

rule "aks-pool-replaces-cluster" {
  kind     = "needless-replace"
  resource = "azurerm_kubernetes_cluster"
  attribute = [
    "default_node_pool.name",
    "default_node_pool.vm_size",
    "default_node_pool.os_disk_size_gb",
    "default_node_pool.os_disk_type",
    "default_node_pool.os_sku",
    "default_node_pool.max_pods",
    "default_node_pool.zones",
    "default_node_pool.availability_zones",
    "default_node_pool.only_critical_addons_enabled",
  ]
  title  = "`${attribute}` replaces the whole cluster, although only the default pool has to be rebuilt"
  detail = "AKS can run a second system pool while the first is replaced, and keeps the cluster with all that is deployed to it."
  fix    = "Set `temporary_name_for_rotation` in `default_node_pool`, with a provider that rotates the pool for this argument."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/21762",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7801",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go",
  ]

  examples = [
    {
      before  = { default_node_pool = [{ name = "a" }] }
      after   = { default_node_pool = [{ name = "b" }] }
      replace = ["default_node_pool.name"]
    },
  ]
  look_alikes = [{ before = { dns_prefix = "a" }, after = { dns_prefix = "b" }, replace = ["dns_prefix"] }]
}

rule "aks-reimages-all-nodes" {
  kind     = "hidden-impact"
  resource = "azurerm_kubernetes_cluster"
  attribute = [
    "network_profile.network_data_plane",
    "network_profile.ebpf_data_plane",
    "network_profile.network_plugin",
    "network_profile.network_plugin_mode",
    "network_profile.network_policy",
    "http_proxy_config.http_proxy",
    "http_proxy_config.https_proxy",
    "http_proxy_config.trusted_ca",
    "custom_ca_trust_certificates_base64",
    "api_server_access_profile.virtual_network_integration_enabled",
  ]
  when = (
    action == "update" && !(empty(old) && new == false) &&
    !(key == "network_data_plane" && empty(old) && new == "azure")
  )
  title  = "Changing `${attribute}` reimages every node of the cluster"
  detail = "The plan shows an update in place. AKS drains and rebuilds the nodes of all pools, as in an upgrade."
  fix    = "Apply in a maintenance window."
  sources = [
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/node-disruption-policy.md",
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/update-azure-cni.md",
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/http-proxy.md",
  ]

  examples = [
    {
      before = { network_profile = [{ network_data_plane = "azure" }] }
      after  = { network_profile = [{ network_data_plane = "cilium" }] }
    },
  ]
  look_alikes = [
    {
      before  = { network_profile = [{ network_data_plane = "cilium" }] }
      after   = { network_profile = [{ network_data_plane = "azure" }] }
      replace = ["network_profile.network_data_plane"]
    },
  ]
}

rule "aks-os-sku-reimages" {
  kind      = "hidden-impact"
  resource  = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = ["os_sku", "default_node_pool.os_sku"]
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "Changing `os_sku` to `${new}` replaces the operating system of every node in the pool"
  detail    = "The plan shows an update in place, but each node is drained and built again."
  fix       = "Apply in a maintenance window."
  sources = [
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/migrate-nodes-azure-container-linux.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
  ]

  examples = [
    {
      before = { default_node_pool = [{ os_sku = "Ubuntu" }] }
      after  = { default_node_pool = [{ os_sku = "AzureLinux" }] }
    },
  ]
  look_alikes = [
    {
      before = { default_node_pool = [{ os_sku = null }] }
      after  = { default_node_pool = [{ os_sku = "Ubuntu" }] }
    },
  ]
}

rule "aks-outbound-type" {
  kind      = "hidden-impact"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "network_profile.outbound_type"
  when      = action == "update" && !empty(old)
  title     = "Changing `outbound_type` to `${new}` cuts the cluster's connections and changes its outbound address"
  detail    = "The plan shows an update in place. Allow lists that name the old address stop matching."
  fix       = "Allow the new address first, and apply in a maintenance window."
  sources   = ["https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/egress-outboundtype.md"]

  examples = [
    {
      before = { network_profile = [{ outbound_type = "loadBalancer" }] }
      after  = { network_profile = [{ outbound_type = "userDefinedRouting" }] }
    },
  ]
  look_alikes = [
    {
      before  = { network_profile = [{ outbound_type = "loadBalancer" }] }
      after   = { network_profile = [{ outbound_type = "userDefinedRouting" }] }
      replace = ["network_profile.outbound_type"]
    },
  ]
}

rule "aks-oidc-issuer-restart" {
  kind      = "hidden-impact"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "oidc_issuer_enabled"
  when      = action == "update" && old == false && new == true
  title     = "Turning on `oidc_issuer_enabled` restarts the API server, and cannot be undone"
  detail    = "The API server is briefly down. Turning the issuer off later replaces the cluster."
  fix       = "Apply in a maintenance window."
  sources = [
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/use-oidc-issuer.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown",
  ]

  examples    = [{ before = { oidc_issuer_enabled = false }, after = { oidc_issuer_enabled = true } }]
  look_alikes = [{ after = { oidc_issuer_enabled = true } }]
}

rule "aks-upgrade-override-removed" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "upgrade_override"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "`upgrade_override` cannot be removed once it is set"
  detail    = "The plan shows an update in place, and the provider refuses it at apply."
  fix       = "Keep the block, with `force_upgrade_enabled = false`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples = [
    { before = { upgrade_override = [{ force_upgrade_enabled = true }] }, after = { upgrade_override = [] } },
  ]
  look_alikes = [
    {
      before = { upgrade_override = [{ force_upgrade_enabled = true }] }
      after  = { upgrade_override = [{ force_upgrade_enabled = false }] }
    },
  ]
}

rule "aks-workload-identity-without-issuer" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster"
  when = (
    contains(["create", "replace"], action) && after.workload_identity_enabled == true &&
    after.oidc_issuer_enabled == false
  )
  title   = "`workload_identity_enabled` needs `oidc_issuer_enabled`"
  detail  = "The provider checks this only at apply, after a replacement has deleted the old cluster."
  fix     = "Set `oidc_issuer_enabled = true`."
  set     = { oidc_issuer_enabled = true }
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ after = { workload_identity_enabled = true, oidc_issuer_enabled = false } }]
  look_alikes = [{ after = { workload_identity_enabled = true, oidc_issuer_enabled = true } }]
}

fact "aks-unordered-lists" {
  resource  = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = ["**.node_taints", "**.admin_group_object_ids", "web_app_routing.dns_zone_ids"]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown",
  ]
}

rule "aks-spot-taint" {
  kind      = "needless-replace"
  resource  = "azurerm_kubernetes_cluster_node_pool"
  attribute = ["node_taints", "eviction_policy"]
  when = (
    before.priority == "Spot" && after.priority == "Spot" &&
    (attribute == "eviction_policy" ? old == "Delete" && empty(new) : length(setsubtract(after.node_taints, before.node_taints)) == 0 && join(",", setsubtract(before.node_taints, after.node_taints)) == "kubernetes.azure.com/scalesetpriority=spot:NoSchedule")
  )
  title   = "AKS fills in `${attribute}` on every spot pool, so this replacement returns in each plan"
  detail  = "The configuration leaves out what AKS adds by itself."
  fix     = "Write the present value into the configuration."
  set     = { (attribute) = before[attribute] }
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown"]

  examples = [
    {
      same    = { priority = "Spot" }
      before  = { node_taints = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"] }
      after   = { node_taints = [] }
      replace = ["node_taints"]
    },
  ]
  look_alikes = [
    {
      same    = { priority = "Spot" }
      before  = { node_taints = ["gpu=true:NoSchedule"] }
      after   = { node_taints = [] }
      replace = ["node_taints"]
    },
  ]
}

fact "aks-children" {
  resource = "azurerm_kubernetes_cluster"
  lost_with_it {
    resource = "azurerm_kubernetes_cluster_node_pool"
    link     = { kubernetes_cluster_id = "id" }
  }
  why     = "Node pools are parts of their cluster."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/kubernetes_cluster_node_pool.html.markdown"]
}

fact "aks-node-pool-unique" {
  resource  = "azurerm_kubernetes_cluster_node_pool"
  attribute = ["name", "kubernetes_cluster_id"]
  unique    = true
  adopts    = provider.features.skip_import_check_on_create_and_allow_overwriting_existing_resources == true
  why       = "A cluster has each pool name once, and the provider refuses to create what already exists."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go"]
}

rule "aks-defender-reverted" {
  kind      = "drift-revert"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "microsoft_defender"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Apply turns off the `microsoft_defender` that was turned on outside Terraform"
  detail    = "Defender for Cloud and Azure Policy enable it by themselves. The cluster is not monitored until they do so again."
  fix       = "Add the block to the configuration, or to `ignore_changes`."
  ignore    = true
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples = [
    {
      recorded = { microsoft_defender = [] }
      before   = { microsoft_defender = [{ log_analytics_workspace_id = "/subscriptions/0/resourceGroups/rg/logs" }] }
      after    = { microsoft_defender = [] }
    },
  ]
  look_alikes = [
    {
      before = { microsoft_defender = [{ log_analytics_workspace_id = "/subscriptions/0/resourceGroups/rg/logs" }] }
      after  = { microsoft_defender = [] }
    },
  ]
}

rule "aks-version-alias" {
  kind      = "no-op"
  resource  = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = ["kubernetes_version", "orchestrator_version", "default_node_pool.orchestrator_version"]
  when      = action == "update" && matches(new, "^[0-9]+\\.[0-9]+$") && startswith(old, "${new}.")
  title     = "`${attribute}` stays at ${old}: `${new}` stands for the patch version that already runs"
  detail    = "AKS starts no upgrade when it is given the minor version that it has. The patch comes back into the state after each automatic upgrade."
  fix       = "Apply it, or add the version to `ignore_changes` if AKS upgrades the cluster."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26946",
    "https://learn.microsoft.com/en-us/dotnet/api/microsoft.azure.management.containerservice.models.managedclusterproperties.kubernetesversion",
  ]

  examples = [{ before = { kubernetes_version = "1.30.4" }, after = { kubernetes_version = "1.30" } }]
  look_alikes = [
    { before = { kubernetes_version = "1.30.4" }, after = { kubernetes_version = "1.31" } },
    { before = { kubernetes_version = "1.30" }, after = { kubernetes_version = "1.30.6" } },
  ]
}

rule "aks-entra-removed" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "azure_active_directory_role_based_access_control"
  # The legacy integration, with a server application of one's own, is left out.
  when   = action == "update" && !empty(old) && empty(new) && empty(old.server_app_id)
  title  = "AKS cannot take Entra ID integration off a cluster"
  detail = "The plan shows `azure_active_directory_role_based_access_control` removed in place, but it can only be added."
  fix    = "Keep the block, or build a new cluster."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/27258",
    "https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/enable-authentication-microsoft-entra-id.md",
  ]

  examples = [
    {
      before = { azure_active_directory_role_based_access_control = [{ azure_rbac_enabled = true }] }
      after  = { azure_active_directory_role_based_access_control = [] }
    },
  ]
  look_alikes = [
    {
      before = { azure_active_directory_role_based_access_control = [{ azure_rbac_enabled = true }] }
      after  = { azure_active_directory_role_based_access_control = [{ azure_rbac_enabled = false }] }
    },
  ]
}

rule "aks-autoscaler-range" {
  kind      = "will-fail"
  resource  = ["azurerm_kubernetes_cluster", "azurerm_kubernetes_cluster_node_pool"]
  attribute = ["min_count", "max_count", "default_node_pool.min_count", "default_node_pool.max_count"]
  when      = action != "delete" && element.after.min_count > element.after.max_count
  title     = "`min_count` ${element.after.min_count} is above `max_count` ${element.after.max_count}"
  detail    = "The provider checks this only at apply."
  fix       = "Raise `max_count` with it."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go"]

  examples = [
    {
      before = { default_node_pool = [{ min_count = 1, max_count = 3 }] }
      after  = { default_node_pool = [{ min_count = 5, max_count = 3 }] }
    },
    {
      type   = "azurerm_kubernetes_cluster_node_pool"
      before = { min_count = 1, max_count = 3 }
      after  = { min_count = 5, max_count = 3 }
    },
  ]
  look_alikes = [
    {
      before = { default_node_pool = [{ min_count = 1, max_count = 3 }] }
      after  = { default_node_pool = [{ min_count = 3, max_count = 3 }] }
    },
  ]
}

rule "aks-node-image-channel" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "node_os_upgrade_channel"
  when      = action != "delete" && after.automatic_upgrade_channel == "node-image" && !empty(new) && new != "NodeImage"
  title     = "`node_os_upgrade_channel` must be `NodeImage` while `automatic_upgrade_channel` is `node-image`"
  detail    = "The provider checks this only at apply."
  fix       = "Choose another `automatic_upgrade_channel`, or keep `NodeImage`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples = [
    {
      same   = { automatic_upgrade_channel = "node-image" }
      before = { node_os_upgrade_channel = "NodeImage" }
      after  = { node_os_upgrade_channel = "SecurityPatch" }
    },
  ]
  look_alikes = [
    {
      same   = { automatic_upgrade_channel = "patch" }
      before = { node_os_upgrade_channel = "NodeImage" }
      after  = { node_os_upgrade_channel = "SecurityPatch" }
    },
  ]
}

rule "aks-cost-analysis-on-free-tier" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "cost_analysis_enabled"
  when      = action != "delete" && new == true && after.sku_tier == "Free"
  title     = "`cost_analysis_enabled` needs a `sku_tier` of `Standard` or `Premium`"
  detail    = "The provider checks this only at apply."
  fix       = "Raise the tier, or leave cost analysis off."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples = [
    { same = { sku_tier = "Free" }, before = { cost_analysis_enabled = false }, after = { cost_analysis_enabled = true } },
  ]
  look_alikes = [
    {
      same   = { sku_tier = "Standard" }
      before = { cost_analysis_enabled = false }
      after  = { cost_analysis_enabled = true }
    },
  ]
}

rule "aks-ssh-key" {
  kind      = "needless-replace"
  resource  = "azurerm_kubernetes_cluster"
  attribute = "linux_profile.ssh_key.key_data"
  when      = !empty(old) && !empty(new)
  title     = "A new `key_data` in `ssh_key` replaces the whole cluster, although AKS can change the key in place"
  detail    = "The nodes get the new key with their next image."
  fix       = "Run `az aks update --ssh-key-value` first, which is a preview, or add `linux_profile` to `ignore_changes`."
  sources   = ["https://github.com/MicrosoftDocs/azure-aks-docs/blob/main/articles/aks/manage-ssh-node-access.md"]

  examples = [
    {
      before  = { linux_profile = [{ ssh_key = [{ key_data = "ssh-rsa AAAA" }] }] }
      after   = { linux_profile = [{ ssh_key = [{ key_data = "ssh-rsa BBBB" }] }] }
      replace = ["linux_profile.ssh_key.key_data"]
    },
  ]
  look_alikes = [
    {
      before  = { linux_profile = [{ admin_username = "ops" }] }
      after   = { linux_profile = [{ admin_username = "admin" }] }
      replace = ["linux_profile.admin_username"]
    },
  ]
}

rule "aks-count-outside-autoscaler-range" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster"
  when = (
    contains(["create", "replace"], action) && anytrue([
      for pool in after.default_node_pool :
      pool.auto_scaling_enabled == true && pool.node_count > 0 && (pool.node_count > pool.max_count || pool.node_count < pool.min_count)
    ])
  )
  title = "The provider stops at apply: the default pool's `node_count` must be between its `min_count` and `max_count`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_nodepool.go",
  ]

  examples = [
    { after = { default_node_pool = [{ auto_scaling_enabled = true, node_count = 1, min_count = 2, max_count = 5 }] } },
  ]
  look_alikes = [
    { after = { default_node_pool = [{ auto_scaling_enabled = true, node_count = 2, min_count = 2, max_count = 5 }] } },
  ]
}

rule "aks-profile-on-basic-balancer" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster"
  when = (
    contains(["create", "replace"], action) && lower(after.network_profile.load_balancer_sku) == "basic" && length(after.network_profile.load_balancer_profile) > 0
  )
  title = "The provider stops at apply: a `basic` load balancer cannot have a `load_balancer_profile`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go",
  ]

  examples = [
    {
      after = { network_profile = [{ load_balancer_sku = "basic", load_balancer_profile = [{ managed_outbound_ip_count = 2 }] }] }
    },
  ]
  look_alikes = [{ after = { network_profile = [{ load_balancer_sku = "basic" }] } }]
}

rule "aks-flux-kustomization-twice" {
  kind      = "will-fail"
  resource  = "azurerm_kubernetes_flux_configuration"
  attribute = "kustomizations"
  when      = action != "delete" && length(distinct([for k in after.kustomizations : k.name])) < length(after.kustomizations)
  title     = "The provider stops at apply: two `kustomizations` have one `name`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_flux_configuration_resource.go",
  ]

  examples    = [{ after = { kustomizations = [{ name = "a", path = "x" }, { name = "a", path = "y" }] } }]
  look_alikes = [{ after = { kustomizations = [{ name = "a" }, { name = "b" }] } }]
}
