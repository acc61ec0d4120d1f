rule "github-secret-child-team" {
  kind      = "will-fail"
  resource  = "github_team"
  attribute = ["privacy", "parent_team_id"]
  when      = action != "delete" && after.privacy == "secret" && !empty(after.parent_team_id)
  title     = "A team with a parent cannot be `secret`"
  detail    = "`privacy` is `secret` unless set."
  fix       = "Set `privacy = \"closed\"`."
  sources = [
    "https://github.com/peter-evans/create-pull-request/issues/484",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_team.go",
  ]

  examples    = [{ after = { privacy = "secret", parent_team_id = "7" } }]
  look_alikes = [{ after = { privacy = "closed", parent_team_id = "7" } }]
}

rule "github-secret-parent-team" {
  kind      = "will-fail"
  resource  = "github_team"
  attribute = "parent_team_id"
  related {
    resource = "github_team"
    link     = [{ id = "parent_team_id" }, { slug = "parent_team_id" }]
  }
  when   = action != "delete" && other.after.privacy == "secret" && (new == other.after.id || new == other.after.slug)
  title  = "`${other.address}` is `secret`, and cannot have a child team"
  detail = "`privacy` is `secret` unless set."
  fix    = "Set `privacy = \"closed\"` on the parent."
  sources = [
    "https://github.com/peter-evans/create-pull-request/issues/484",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_team.go",
  ]

  examples    = [{ after = { privacy = "closed", parent_team_id = "7" }, others = [{ same = { id = "7", privacy = "secret" } }] }]
  look_alikes = [{ after = { privacy = "closed", parent_team_id = "7" }, others = [{ same = { id = "7", privacy = "closed" } }] }]
}

rule "github-branch-policy-undecided" {
  kind      = "will-fail"
  resource  = "github_repository_environment"
  attribute = "deployment_branch_policy"
  when      = action != "delete" && !empty(new) && new.protected_branches == new.custom_branch_policies
  title     = "Exactly one of `protected_branches` and `custom_branch_policies` must be true"
  fix       = "Turn on one of them. To let every branch deploy, leave the block out."
  sources   = ["https://github.com/ministryofjustice/analytical-platform/pull/185"]

  examples    = [{ after = { deployment_branch_policy = [{ protected_branches = false, custom_branch_policies = false }] } }]
  look_alikes = [{ after = { deployment_branch_policy = [{ protected_branches = true, custom_branch_policies = false }] } }]
}

rule "github-secret-not-for-selection" {
  kind     = "hidden-impact"
  resource = "github_actions_organization_secret_repositories"
  related {
    resource = "github_actions_organization_secret"
    link     = { secret_name = "secret_name" }
  }
  when    = action != "delete" && contains(["all", "private"], other.after.visibility)
  title   = "GitHub refuses a list of repositories for `${other.address}`, whose `visibility` is `${other.after.visibility}`"
  detail  = "Apply fails with 409 unless the two are in different organizations."
  fix     = "Set the secret's `visibility` to `selected`."
  sources = ["https://github.com/integrations/terraform-provider-github/issues/940"]

  examples    = [{ after = { secret_name = "A" }, others = [{ same = { secret_name = "A", visibility = "private" } }] }]
  look_alikes = [{ after = { secret_name = "A" }, others = [{ same = { secret_name = "A", visibility = "selected" } }] }]
}

fact "github-protected-patterns" {
  resource     = "github_branch_protection"
  attribute    = ["pattern", "repository_id"]
  unique       = true
  case_matters = true
  why          = "A repository has one protection for each pattern."
  sources      = ["https://github.com/integrations/terraform-provider-github/issues/1699"]
}
