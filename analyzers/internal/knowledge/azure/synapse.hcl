rule "azure-synapse-update-without-passwords" {
  kind      = "hidden-impact"
  resource  = "azurerm_synapse_workspace"
  attribute = ["tags", "github_repo", "azure_devops_repo", "customer_managed_key", "public_network_access_enabled"]
  when = (
    action == "update" && before.azuread_authentication_only == true && after.azuread_authentication_only == true && !surely(vercmp(provider_version, "5.2") > 0)
  )
  title  = "The update of `${attribute}` may fail while `azuread_authentication_only` is on"
  detail = "The provider sends the SQL administrator's password with it, and such updates are reported to be refused."
  fix    = "If it fails, make the change in Azure and plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25755",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/synapse/synapse_workspace_resource.go",
  ]

  examples    = [{ before = { tags = { a = "b" } }, after = { tags = { a = "c" } }, same = { azuread_authentication_only = true } }]
  look_alikes = [{ before = { tags = { a = "b" } }, after = { tags = { a = "c" } }, same = { azuread_authentication_only = false } }]
}
