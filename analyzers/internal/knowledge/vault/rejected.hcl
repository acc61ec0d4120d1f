rule "vault-aws-role-without-permissions" {
  kind     = "will-fail"
  resource = "vault_aws_secret_backend_role"
  when = (
    action != "delete" && empty(after.policy_document) && empty(after.policy_arns) && empty(after.role_arns) && empty(after.iam_groups) &&
    !surely(major(provider_version) < 3)
  )
  title   = "The role has no policy, role or group to give"
  detail  = "The provider checks this only during apply."
  fix     = "Set `policy_document`, `policy_arns`, `role_arns` or `iam_groups`."
  sources = ["https://github.com/hashicorp/terraform-provider-vault/blob/31447510c/vault/resource_aws_secret_backend_role.go"]

  examples    = [{ after = { credential_type = "iam_user" } }]
  look_alikes = [{ after = { credential_type = "iam_user", iam_groups = ["a"] } }]
}

rule "vault-aws-role-user-settings" {
  kind      = "will-fail"
  resource  = "vault_aws_secret_backend_role"
  attribute = ["permissions_boundary_arn", "user_path"]
  when      = (action == "update" && old != new || action == "create" && !empty(new)) && after.credential_type != "iam_user"
  title     = "`${key}` is only for the `credential_type` `iam_user`"
  detail    = "The provider checks this only during apply."
  fix       = "Leave `${key}` out."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/31447510c/vault/resource_aws_secret_backend_role.go"]

  examples = [{ after = { credential_type = "assumed_role", user_path = "/a/" } }]
  look_alikes = [
    { after = { credential_type = "iam_user", user_path = "/a/" } },
    { same = { credential_type = "assumed_role" }, before = { user_path = "" }, after = { user_path = unknown } },
  ]
}

rule "vault-aws-role-session-settings" {
  kind     = "will-fail"
  resource = "vault_aws_secret_backend_role"
  when     = action != "delete" && after.credential_type == "iam_user" && (after.default_sts_ttl > 0 || after.max_sts_ttl > 0)
  title    = "A role of the `credential_type` `iam_user` cannot have `default_sts_ttl` or `max_sts_ttl`"
  detail   = "The provider checks this only during apply. A value that an earlier type left in the state counts too."
  fix      = "Leave both out, or set them to 0."
  sources  = ["https://github.com/hashicorp/terraform-provider-vault/blob/31447510c/vault/resource_aws_secret_backend_role.go"]

  examples    = [{ after = { credential_type = "iam_user", default_sts_ttl = 900 } }]
  look_alikes = [{ after = { credential_type = "assumed_role", default_sts_ttl = 900 } }]
}

rule "vault-auth-config-not-deletable" {
  kind     = "hidden-impact"
  resource = "vault_generic_secret"
  when     = contains(["delete", "replace"], action) && matches(before.path, "^auth/[^/]+/config$")
  title    = "Most auth methods cannot delete `${before.path}`, and apply then fails"
  detail   = "The provider sends a delete to the path, as for a secret."
  fix      = "Take the resource out of the state with a `removed` block, and use `vault_generic_endpoint` with `disable_delete`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-vault/issues/7",
    "https://github.com/hashicorp/vault-plugin-auth-kubernetes/issues/13",
  ]

  examples    = [{ before = { path = "auth/kubernetes/config" } }]
  look_alikes = [{ before = { path = "secret/config" } }]
}

rule "vault-auth-path-leading-slash" {
  kind      = "will-fail"
  resource  = ["vault_auth_backend", "vault_jwt_auth_backend"]
  attribute = "path"
  when      = contains(["create", "replace"], action) && startswith(new, "/")
  title     = "Apply fails, since `path` begins with a slash"
  detail    = "Vault drops the slash and enables the method. The provider does not find it under `${new}`, and leaves it out of the state."
  fix       = "Leave the slash out."
  set       = { path = trimprefix(new, "/") }
  sources = [
    "https://github.com/hashicorp/terraform-provider-vault/issues/865",
    "https://github.com/hashicorp/terraform-provider-vault/issues/883",
    "https://github.com/hashicorp/terraform-provider-vault/issues/1776",
  ]

  examples    = [{ after = { path = "/approle" } }]
  look_alikes = [{ after = { path = "team/approle" } }]
}
