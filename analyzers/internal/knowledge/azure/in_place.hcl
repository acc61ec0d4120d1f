rule "azure-search-upgrade" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_search_service"
  attribute = "sku"
  when = (
    index(["basic", "standard", "standard2", "standard3"], old) < index(["basic", "standard", "standard2", "standard3"], new) &&
    !surely(vercmp(provider_version, "5.2") >= 0)
  )
  title   = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix     = "Upgrade the provider: 5.2.0 changes it in place."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/search/search_service_resource.go"]

  examples    = [{ before = { sku = "basic" }, after = { sku = "standard" }, replace = ["sku"] }]
  look_alikes = [{ before = { sku = "free" }, after = { sku = "basic" }, replace = ["sku"] }]
}

rule "azure-apim-scales-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_api_management"
  attribute = "sku_name"
  when = (
    matches(old, "^(Developer|Basic|Standard|Premium)_") && matches(new, "^(Developer|Basic|Standard|Premium)_") &&
    !surely(vercmp(provider_version, "5.2") >= 0)
  )
  title = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix   = "Upgrade the provider: 5.2.0 changes it in place."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10879",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/apimanagement/api_management_resource.go",
  ]

  examples    = [{ before = { sku_name = "Premium_3" }, after = { sku_name = "Premium_1" }, replace = ["sku_name"] }]
  look_alikes = [{ before = { sku_name = "Premium_1" }, after = { sku_name = "StandardV2_1" }, replace = ["sku_name"] }]
}

rule "azure-databricks-tier-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_databricks_workspace"
  attribute = "sku"
  when      = contains(["standard", "premium"], new) && !surely(vercmp(provider_version, "5.2") >= 0)
  title     = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.0 changes it in place."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/9124",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/databricks/databricks_workspace_resource.go",
  ]

  examples    = [{ before = { sku = "standard" }, after = { sku = "premium" }, replace = ["sku"] }]
  look_alikes = [{ before = { sku = "premium" }, after = { sku = "trial" }, replace = ["sku"] }]
}

rule "azure-namespace-tier-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_servicebus_namespace"
  attribute = "sku"
  when = (
    contains(["basic", "standard"], lower(old)) && contains(["basic", "standard"], lower(new)) &&
    !surely(vercmp(provider_version, "5.2") >= 0)
  )
  title   = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix     = "Upgrade the provider: 5.2.0 changes it in place."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/pull/16523"]

  examples    = [{ before = { sku = "Basic" }, after = { sku = "Standard" }, replace = ["sku"] }]
  look_alikes = [{ before = { sku = "Premium" }, after = { sku = "Standard" }, replace = ["sku"] }]
}

rule "azure-storage-kind-upgrade" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_storage_account"
  attribute = "account_kind"
  when      = contains(["Storage", "BlobStorage"], old) && new == "StorageV2" && !surely(vercmp(provider_version, "5.2") >= 0)
  title     = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.0 changes it in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/storage/storage_account_resource.go"]

  examples    = [{ before = { account_kind = "Storage" }, after = { account_kind = "StorageV2" }, replace = ["account_kind"] }]
  look_alikes = [{ before = { account_kind = "StorageV2" }, after = { account_kind = "BlobStorage" }, replace = ["account_kind"] }]
}

rule "azure-cognitive-kind-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cognitive_account"
  attribute = "kind"
  when = (
    contains(["OpenAI", "AIServices"], old) && contains(["OpenAI", "AIServices"], new) &&
    !surely(vercmp(provider_version, "5.2") >= 0)
  )
  title   = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix     = "Upgrade the provider: 5.2.0 changes it in place."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cognitive/cognitive_account_resource.go"]

  examples    = [{ before = { kind = "OpenAI" }, after = { kind = "AIServices" }, replace = ["kind"] }]
  look_alikes = [{ before = { kind = "Face" }, after = { kind = "AIServices" }, replace = ["kind"] }]
}

rule "azure-cognitive-first-subdomain" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_cognitive_account"
  attribute = "custom_subdomain_name"
  when      = empty(old) && !empty(new) && !surely(vercmp(provider_version, "5.2") >= 0)
  title     = "A first `${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.0 changes it in place."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/28585",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/cognitive/cognitive_account_resource.go",
  ]

  examples    = [{ before = { custom_subdomain_name = "" }, after = { custom_subdomain_name = "shop" }, replace = ["custom_subdomain_name"] }]
  look_alikes = [{ before = { custom_subdomain_name = "shop" }, after = { custom_subdomain_name = "store" }, replace = ["custom_subdomain_name"] }]
}

rule "azure-workspace-commitment-in-place" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_log_analytics_workspace"
  attribute = "sku"
  when = (
    contains(["PerGB2018", "CapacityReservation"], old) && contains(["PerGB2018", "CapacityReservation"], new) &&
    !surely(vercmp(provider_version, "5.2") >= 0)
  )
  title   = "`${attribute}` from `${old}` to `${new}` forces a replacement only with an older provider"
  fix     = "Upgrade the provider: 5.2.0 changes it in place."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/loganalytics/log_analytics_workspace_resource.go"]

  examples    = [{ before = { sku = "PerGB2018" }, after = { sku = "CapacityReservation" }, replace = ["sku"] }]
  look_alikes = [{ before = { sku = "PerNode" }, after = { sku = "PerGB2018" }, replace = ["sku"] }]
}

rule "azure-cluster-network-upgrade" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azurerm_kubernetes_cluster"
  attribute = ["network_profile.network_policy", "network_profile.network_data_plane", "network_profile.network_plugin_mode"]
  when = (
    (contains(["cilium", "overlay"], lower(new)) || key == "network_policy" && empty(old) && !empty(new)) &&
    !surely(vercmp(provider_version, "5.2") >= 0)
  )
  title   = "`${attribute}` set to `${new}` forces a replacement only with an older provider"
  fix     = "Upgrade the provider: 5.2.0 changes it in place."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/containers/kubernetes_cluster_resource.go"]

  examples = [
    { before = { network_profile = [{ network_policy = "calico" }] }, after = { network_profile = [{ network_policy = "cilium" }] }, replace = ["network_profile.network_policy"] },
  ]
  look_alikes = [
    { before = { network_profile = [{ network_policy = "cilium" }] }, after = { network_profile = [{ network_policy = "calico" }] }, replace = ["network_profile.network_policy"] },
  ]
}
