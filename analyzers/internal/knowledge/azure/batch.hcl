rule "azure-batch-resource-file-source" {
  kind      = "will-fail"
  resource  = "azurerm_batch_pool"
  attribute = "start_task.resource_file"
  when = (
    action != "delete" && anytrue([
      for f in tolist(new) :
      length([for source in [f.auto_storage_container_name, f.storage_container_url, f.http_url] : source if !empty(source)]) != 1 ||
      !empty(f.http_url) && (empty(f.file_path) || !empty(f.blob_prefix))
    ])
  )
  title = "The provider stops at apply: a `resource_file` needs exactly one source, and with `http_url` a `file_path` and no `blob_prefix`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/batch/batch_pool_resource.go",
  ]

  examples = [
    { after = { start_task = [{ resource_file = [{ file_path = "a" }] }] } },
    { after = { start_task = [{ resource_file = [{ http_url = "a" }] }] } },
  ]
  look_alikes = [{ after = { start_task = [{ resource_file = [{ http_url = "a", file_path = "b" }] }] } }]
}
