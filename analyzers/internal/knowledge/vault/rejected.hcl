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
