rule "github-selection-without-list" {
  kind     = "will-fail"
  resource = "github_actions_organization_permissions"
  when     = action != "delete" && after.enabled_repositories == "selected" && empty(after.enabled_repositories_config)
  title    = "`enabled_repositories` is `selected`, and no `enabled_repositories_config` says which"
  detail   = "The provider checks this only during apply."
  fix      = "Add the block, with the `repository_ids`."
  sources = [
    "https://github.com/integrations/terraform-provider-github/issues/2251",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_actions_organization_permissions.go",
  ]

  examples    = [{ after = { enabled_repositories = "selected" } }]
  look_alikes = [{ after = { enabled_repositories = "selected", enabled_repositories_config = [{ repository_ids = [1] }] } }]
}

rule "github-repositories-without-selection" {
  kind      = "will-fail"
  resource  = ["github_actions_runner_group", "github_codespaces_organization_secret"]
  attribute = "selected_repository_ids"
  when      = contains(["create", "replace"], action) && !empty(after.selected_repository_ids) && after.visibility != "selected"
  title     = "`selected_repository_ids` needs the `visibility` `selected`, not `${after.visibility}`"
  detail    = "The provider checks this only during apply."
  fix       = "Set `visibility` to `selected`, or drop the list."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_actions_runner_group.go",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_codespaces_organization_secret.go",
  ]

  examples    = [{ after = { visibility = "all", selected_repository_ids = [1] } }]
  look_alikes = [{ after = { visibility = "selected", selected_repository_ids = [1] } }]
}

rule "github-default-claims-with-keys" {
  kind     = "will-fail"
  resource = "github_actions_repository_oidc_subject_claim_customization_template"
  when     = action != "delete" && after.use_default == true && !empty(after.include_claim_keys)
  title    = "`include_claim_keys` cannot be set while `use_default` is true"
  detail   = "The provider checks this only during apply."
  fix      = "Turn `use_default` off, or drop the keys."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_actions_repository_oidc_subject_claim_customization_template.go",
  ]

  examples    = [{ after = { use_default = true, include_claim_keys = ["repo"] } }]
  look_alikes = [{ after = { use_default = false, include_claim_keys = ["repo"] } }]
}

rule "github-new-repository-default-branch" {
  kind      = "will-fail"
  resource  = "github_repository"
  attribute = "default_branch"
  when      = action == "create" && !empty(new) && !contains(["main", "master"], new)
  title     = "A new repository cannot be given the default branch `${new}`"
  detail    = "The provider checks this only during apply."
  fix       = "Drop `default_branch`, and use a `github_branch_default`."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/b6ce8c068/github/resource_github_repository.go"]

  examples = [{ after = { default_branch = "develop" } }]
  look_alikes = [
    { after = { default_branch = "main" } },
    { before = { default_branch = "main" }, after = { default_branch = "develop" } },
  ]
}

rule "github-linear-history-needs-strategy" {
  kind      = "will-fail"
  resource  = "github_repository"
  attribute = ["allow_squash_merge", "allow_rebase_merge"]
  related {
    resource = "github_branch_protection"
    link     = [{ repository_id = "node_id" }, { repository_id = "name" }]
  }
  when = (
    action == "update" && after.allow_squash_merge == false && after.allow_rebase_merge == false &&
    after.archived != true && other.before.required_linear_history == true && other.after.required_linear_history == true
  )
  title   = "GitHub needs squash or rebase merging while `${other.address}` requires a linear history"
  fix     = "Turn `required_linear_history` off, and apply that first."
  sources = ["https://github.com/integrations/terraform-provider-github/issues/2647"]

  examples = [
    {
      same   = { node_id = "R_1", allow_rebase_merge = false }
      before = { allow_squash_merge = true }
      after  = { allow_squash_merge = false }
      others = [{ same = { repository_id = "R_1", required_linear_history = true } }]
    },
  ]
  look_alikes = [
    {
      same   = { node_id = "R_1", allow_rebase_merge = true }
      before = { allow_squash_merge = true }
      after  = { allow_squash_merge = false }
      others = [{ same = { repository_id = "R_1", required_linear_history = true } }]
    },
  ]
}

rule "github-linear-history-lifted-late" {
  kind      = "hidden-impact"
  resource  = "github_repository"
  attribute = ["allow_squash_merge", "allow_rebase_merge"]
  related {
    resource = "github_branch_protection"
    link     = [{ repository_id = "node_id" }, { repository_id = "name" }]
  }
  when = (
    action == "update" && after.allow_squash_merge == false && after.allow_rebase_merge == false &&
    other.action == "update" && other.before.required_linear_history == true && other.after.required_linear_history != true
  )
  title   = "Apply fails if the repository is updated while `${other.address}` still requires a linear history"
  detail  = "GitHub then needs squash or rebase merging. A protection that refers to the repository is updated after it."
  fix     = "Apply the protection's edit first."
  sources = ["https://github.com/integrations/terraform-provider-github/issues/2647"]

  examples = [
    {
      same   = { node_id = "R_1", allow_rebase_merge = false }
      before = { allow_squash_merge = true }
      after  = { allow_squash_merge = false }
      others = [{ same = { repository_id = "R_1" }, before = { required_linear_history = true }, after = { required_linear_history = false } }]
    },
  ]
  look_alikes = [
    {
      same   = { node_id = "R_1", allow_rebase_merge = false }
      before = { allow_squash_merge = true }
      after  = { allow_squash_merge = false }
      others = [{ same = { repository_id = "R_1", required_linear_history = false } }]
    },
  ]
}

rule "github-deployment-policy-needs-custom-policies" {
  kind     = "will-fail"
  resource = "github_repository_environment_deployment_policy"
  severity = "warning"
  related {
    resource = "github_repository_environment"
    link     = { environment = "environment", repository = "repository" }
  }
  when  = contains(["create", "replace"], action) && other.after != null && other.after.deployment_branch_policy.custom_branch_policies != true
  title = "`${other.address}` does not allow custom branch policies, so GitHub answers this one with 404"
  fix   = "Set `custom_branch_policies = true` in the environment's `deployment_branch_policy`."
  sources = [
    "https://github.com/integrations/terraform-provider-github/issues/2608",
    "https://github.com/github-community-projects/safe-settings/issues/746",
  ]

  examples = [
    {
      after  = { repository = "a", environment = "prod" }
      others = [{ same = { repository = "a", environment = "prod", deployment_branch_policy = [] } }]
    },
  ]
  look_alikes = [
    {
      after  = { repository = "a", environment = "prod" }
      others = [{ same = { repository = "a", environment = "prod", deployment_branch_policy = [{ custom_branch_policies = true }] } }]
    },
  ]
}
