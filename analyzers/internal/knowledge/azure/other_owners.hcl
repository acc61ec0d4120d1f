rule "azure-flow-log-overwrites-lifecycle" {
  kind     = "ownership-conflict"
  resource = "azurerm_network_watcher_flow_log"
  related {
    resource = "azurerm_storage_management_policy"
    link     = { storage_account_id = "storage_account_id" }
  }
  when    = action != "delete" && after.retention_policy.enabled == true && other.after != null
  title   = "The flow log's retention may overwrite the rules of `${other.address}`"
  detail  = "Azure keeps that retention as a rule in the storage account's one lifecycle policy."
  fix     = "Give flow logs a storage account of their own, or turn `retention_policy` off and expire them in that policy."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/network_watcher_flow_log.html.markdown"]

  examples = [{
    after  = { storage_account_id = "/s", retention_policy = [{ enabled = true, days = 7 }] }
    others = [{ same = { storage_account_id = "/s" } }]
  }]
  look_alikes = [{
    after  = { storage_account_id = "/s", retention_policy = [{ enabled = false, days = 7 }] }
    others = [{ same = { storage_account_id = "/s" } }]
  }]
}

rule "azure-static-app-repository" {
  kind      = "ownership-conflict"
  resource  = "azurerm_static_web_app"
  attribute = ["repository_url", "repository_branch"]
  ignore    = true
  when      = action == "update" && known(new) && empty(new) && !surely(changed("repository_token"))
  title     = "A deployment sets `${attribute}`, so its removal comes back after the next one"
  detail    = "That holds if a pipeline deploys with the app's `api_key`."
  fix       = "Ignore changes to `repository_url` and `repository_branch`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/static_web_app.html.markdown"]

  examples    = [{ before = { repository_branch = "main" }, after = { repository_branch = null } }]
  look_alikes = [{ before = { repository_branch = "main" }, after = { repository_branch = "next" } }]
}
