resource "vault_azure_secret_backend_role" "reader" {
  backend = "azure"
  role    = "reader"
  azure_roles {
    role_name = "Reader"
    scope     = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop"
  }
}
