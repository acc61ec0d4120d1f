rule "azure-search-count-for-sku" {
  kind      = "will-fail"
  resource  = "azurerm_search_service"
  attribute = ["replica_count", "partition_count"]
  when      = action != "delete" && new > lookup({ free = 1, basic = 3 }, after.sku, new)
  title     = "The provider stops at apply: a `${after.sku}` service cannot have a `${key}` of ${new}"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/search/search_service_resource.go",
  ]

  examples    = [{ after = { sku = "basic", partition_count = 4 } }]
  look_alikes = [{ after = { sku = "standard", partition_count = 4 } }]
}

rule "azure-search-feature-for-sku" {
  kind      = "will-fail"
  resource  = "azurerm_search_service"
  attribute = ["semantic_search_sku", "hosting_mode"]
  when = (
    action != "delete" && (key == "hosting_mode" ? lower(new) == "highdensity" && after.sku != "standard3" : !empty(new) && after.sku == "free")
  )
  title = "The provider stops at apply: a `${after.sku}` service cannot have the `${key}` `${new}`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/search/search_service_resource.go",
  ]

  examples = [
    { after = { sku = "free", semantic_search_sku = "free" } },
    { after = { sku = "basic", hosting_mode = "HighDensity" } },
  ]
  look_alikes = [{ after = { sku = "basic", semantic_search_sku = "free" } }]
}
