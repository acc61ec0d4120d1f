resource "vault_approle_auth_backend_role" "billing" {
  backend        = "approle"
  role_name      = "billing"
  token_policies = ["default", "reports"]
}
