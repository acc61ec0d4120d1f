rule "vault-token-outlives-maximum" {
  kind = "will-fail"
  resource = [
    "vault_approle_auth_backend_role",
    "vault_aws_auth_backend_role",
    "vault_azure_auth_backend_role",
    "vault_cert_auth_backend_role",
    "vault_gcp_auth_backend_role",
    "vault_jwt_auth_backend_role",
    "vault_kubernetes_auth_backend_role",
  ]
  attribute = ["token_ttl", "token_max_ttl"]
  when      = action != "delete" && after.token_max_ttl > 0 && after.token_ttl > after.token_max_ttl
  title     = "`token_ttl` is ${after.token_ttl}, above the `token_max_ttl` of ${after.token_max_ttl}"
  detail    = "Vault checks this when the role is written."
  fix       = "Raise the maximum, or lower `token_ttl`."
  sources   = ["https://github.com/hashicorp/vault/blob/01c88db77/sdk/helper/tokenutil/tokenutil.go"]

  examples    = [{ after = { token_ttl = 7200, token_max_ttl = 3600 } }]
  look_alikes = [{ after = { token_ttl = 7200, token_max_ttl = 0 } }]
}

rule "vault-batch-token-renewed" {
  kind = "will-fail"
  resource = [
    "vault_approle_auth_backend_role",
    "vault_aws_auth_backend_role",
    "vault_azure_auth_backend_role",
    "vault_cert_auth_backend_role",
    "vault_gcp_auth_backend_role",
    "vault_jwt_auth_backend_role",
    "vault_kubernetes_auth_backend_role",
  ]
  attribute = ["token_type", "token_period", "token_num_uses"]
  when      = action != "delete" && after.token_type == "batch" && (after.token_period > 0 || after.token_num_uses > 0)
  title     = "A `batch` token cannot have a `token_period` or `token_num_uses`"
  detail    = "Vault checks this when the role is written."
  fix       = "Leave both out, or use `service` tokens."
  sources   = ["https://github.com/hashicorp/vault/blob/01c88db77/sdk/helper/tokenutil/tokenutil.go"]

  examples    = [{ after = { token_type = "batch", token_period = 60 } }]
  look_alikes = [{ after = { token_type = "service", token_period = 60 } }]
}

rule "vault-oidc-role-without-redirect" {
  kind      = "will-fail"
  resource  = "vault_jwt_auth_backend_role"
  attribute = "role_type"
  when      = contains(["create", "replace"], action) && new == "oidc" && empty(after.allowed_redirect_uris)
  title     = "An `oidc` role needs `allowed_redirect_uris`"
  detail    = "Vault checks this when the role is written."
  fix       = "List them, or set `role_type = \"jwt\"`."
  sources   = ["https://github.com/hashicorp/vault-plugin-auth-jwt/blob/0915b5e65/path_role.go"]

  examples    = [{ after = { role_type = "oidc" } }]
  look_alikes = [{ after = { role_type = "oidc", allowed_redirect_uris = ["https://a.test"] } }]
}

rule "vault-jwt-role-without-bounds" {
  kind      = "will-fail"
  resource  = "vault_jwt_auth_backend_role"
  attribute = "role_type"
  when = (
    contains(["create", "replace"], action) && new == "jwt" &&
    alltrue([for name in ["bound_audiences", "bound_subject", "bound_claims", "bound_cidrs", "token_bound_cidrs"] : empty(after[name])])
  )
  title   = "A `jwt` role must be bound to an audience, a subject, a claim or a range"
  detail  = "Vault checks this when the role is written."
  fix     = "Set `bound_audiences`, `bound_subject` or `bound_claims`."
  sources = ["https://github.com/hashicorp/vault-plugin-auth-jwt/blob/0915b5e65/path_role.go"]

  examples    = [{ after = { role_type = "jwt" } }]
  look_alikes = [{ after = { role_type = "jwt", bound_subject = "a" } }]
}
