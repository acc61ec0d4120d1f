fact "github-ruleset-lists" {
  resource  = ["github_repository_ruleset", "github_organization_ruleset"]
  attribute = ["bypass_actors", "conditions.*.include", "conditions.*.exclude", "conditions.repository_id", "rules.**.required_deployment_environments"]
  unordered = true
  why       = "Each entry counts by itself, and GitHub returns them in an order of its own."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/github/resource_github_repository_ruleset.go"]

  examples = [
    {
      before = { bypass_actors = [{ actor_id = 5, actor_type = "RepositoryRole" }, { actor_id = 71, actor_type = "Team" }] }
      after  = { bypass_actors = [{ actor_id = 71, actor_type = "Team" }, { actor_id = 5, actor_type = "RepositoryRole" }] }
    },
  ]
}

fact "github-required-checks" {
  resource  = ["github_repository_ruleset", "github_organization_ruleset"]
  attribute = "rules.required_status_checks.required_check"
  key       = "context"
  why       = "A check is identified by its name."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_ruleset.md"]
}

fact "github-ruleset-enforced" {
  resource  = ["github_repository_ruleset", "github_organization_ruleset"]
  attribute = "enforcement"
  protects  = value == "active"
  title     = "is no longer enforced"
  why       = "Whoever may push can then change what it covers, with no review or check."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_ruleset.md"]

  examples    = [{ before = { enforcement = "active" }, after = { enforcement = "evaluate" } }]
  look_alikes = [{ before = { enforcement = "evaluate" }, after = { enforcement = "disabled" } }]
}

rule "github-admin-actor-id" {
  kind      = "no-op"
  resource  = ["github_repository_ruleset", "github_organization_ruleset"]
  attribute = "bypass_actors.actor_id"
  when      = action == "update" && old == 0 && new == 1 && !surely(element.after.actor_type != "OrganizationAdmin")
  title     = "GitHub ignores the `actor_id` of `OrganizationAdmin`, and reads it back as 0"
  fix       = "Set it to 0, or leave it out."
  sources = [
    "https://github.com/ministryofjustice/modernisation-platform/pull/12239",
    "https://github.com/integrations/terraform-provider-github/pull/3487",
  ]

  examples = [
    { before = { bypass_actors = [{ actor_id = 0, actor_type = "OrganizationAdmin" }] }, after = { bypass_actors = [{ actor_id = 1, actor_type = "OrganizationAdmin" }] } },
  ]
  look_alikes = [
    { before = { bypass_actors = [{ actor_id = 0, actor_type = "OrganizationAdmin" }] }, after = { bypass_actors = [{ actor_id = 1, actor_type = "RepositoryRole" }] } },
  ]
}

rule "github-force-push-bypassers" {
  kind      = "hidden-impact"
  resource  = "github_branch_protection"
  attribute = "allows_force_pushes"
  when      = action == "update" && new == true && !empty(after.force_push_bypassers)
  title     = "`allows_force_pushes` stays false while `force_push_bypassers` names anyone, so the edit returns"
  fix       = "Set it to false. The bypassers can still force a push."
  set       = { allows_force_pushes = false }
  sources   = ["https://github.com/integrations/terraform-provider-github/issues/2054"]

  examples    = [{ same = { force_push_bypassers = ["acme/release"] }, before = { allows_force_pushes = false }, after = { allows_force_pushes = true } }]
  look_alikes = [{ before = { allows_force_pushes = false }, after = { allows_force_pushes = true } }]
}

rule "github-protection-repository-id" {
  kind      = "needless-replace"
  resource  = "github_branch_protection"
  attribute = "repository_id"
  when      = matches(old, "^(R_kg|MDEwOlJlcG9zaXRvcnk)") != matches(new, "^(R_kg|MDEwOlJlcG9zaXRvcnk)")
  title     = "If `${old}` and `${new}` are one repository, its branch is left unprotected for a moment for nothing"
  detail    = "`repository_id` takes a name or a node id, and an import records the node id."
  fix       = "Keep the spelling that the state has."
  sources   = ["https://github.com/integrations/terraform-provider-github/issues/1934"]

  examples    = [{ before = { repository_id = "R_kgDOabc" }, after = { repository_id = "shop" }, replace = ["repository_id"] }]
  look_alikes = [{ before = { repository_id = "docs" }, after = { repository_id = "shop" }, replace = ["repository_id"] }]
}

fact "github-actions-permissions-reset" {
  resource = "github_*actions*_permissions"
  protects = (
    contains(["local_only", "selected"], value.allowed_actions) || value.enabled == false ||
    contains(["none", "selected"], value.enabled_repositories) || contains(["none", "selected"], value.enabled_organizations)
  )
  title = "is deleted, which turns GitHub Actions on and allows every action"
  why   = "The provider's delete sets the widest permissions, and fails if the organization or enterprise above allows less."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/github/resource_github_actions_repository_permissions.go",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/github/resource_github_actions_organization_permissions.go",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/github/resource_github_enterprise_actions_permissions.go",
  ]

  examples = [
    { type = "github_actions_repository_permissions", before = { repository = "shop", enabled = true, allowed_actions = "local_only" } },
    { type = "github_actions_organization_permissions", before = { allowed_actions = "all", enabled_repositories = "selected" } },
  ]
  look_alikes = [{ type = "github_actions_repository_permissions", before = { repository = "shop", enabled = true, allowed_actions = "all" } }]
}
