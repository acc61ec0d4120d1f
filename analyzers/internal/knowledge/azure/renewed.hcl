fact "key-vault-secret-new-version" {
  resource  = "azurerm_key_vault_secret"
  attribute = ["value", "value_wo_version"]
  renews    = ["id", "version", "resource_id"]
  why       = "Key Vault stores each value as a new version, which is part of the secret's id."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/8745",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25264",
  ]
}
