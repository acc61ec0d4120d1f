fact "github-repository-data" {
  resource = "github_repository"
  stateful = true
  abandons = resource.archive_on_destroy == true
  why      = "Deleting a repository deletes its code, issues and pull requests."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository.md",
  ]
}

fact "github-names" {
  resource  = "github_repository"
  attribute = "name"
  unique    = true
  why       = "An owner has each repository's name once."
  sources   = ["https://github.com/integrations/terraform-provider-github/issues/170"]
}

fact "github-logins" {
  resource = [
    "github_membership",
    "github_team_membership",
    "github_team_members",
    "github_repository_collaborator",
    "github_repository_collaborators",
  ]
  attribute = ["username", "members.username", "user.username"]
  canonical = lower(value)
  why       = "GitHub ignores letter case in a login."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_collaborator.md",
  ]

  examples = [{ before = { username = "Octo" }, after = { username = "octo" } }]
}

fact "github-collaborators" {
  resource  = ["github_repository_collaborators", "github_team_members"]
  attribute = ["user", "members"]
  key       = "username"
  why       = "A collaborator or member is identified by the login."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_collaborators.md",
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/team_members.md",
  ]
}

fact "github-collaborator-users" {
  resource  = "github_repository_collaborators"
  attribute = "user"
  also_set_by {
    resource   = "github_repository_collaborator"
    link       = { repository = "repository" }
    owns       = lower(value.username) == lower(other.after.username)
    when_unset = true
  }
  why = "The list of collaborators removes every user that it does not name."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_collaborators.md",
  ]
}

fact "github-collaborator-teams" {
  resource  = "github_repository_collaborators"
  attribute = "team"
  also_set_by {
    resource   = "github_team_repository"
    link       = { repository = "repository" }
    owns       = value.team_id == other.after.team_id
    when_unset = true
  }
  why = "The list of collaborators removes every team that it does not name."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_collaborators.md",
  ]
}

fact "github-team-members" {
  resource  = "github_team_members"
  attribute = "members"
  also_set_by {
    resource = "github_team_membership"
    link     = { team_id = "team_id" }
    owns     = lower(value.username) == lower(other.after.username)
  }
  why = "The list of members removes everyone that it does not name."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/team_members.md",
  ]
}

rule "github-list-twice" {
  kind     = "ownership-conflict"
  resource = ["github_repository_collaborators", "github_issue_labels", "github_branch_default"]
  related {
    resource = ["github_repository_collaborators", "github_issue_labels", "github_branch_default"]
    link     = { repository = "repository" }
  }
  when   = contains(["create", "update"], action) && other.type == type && contains(["create", "update", "no-op"], other.action)
  title  = "This resource and `${other.address}` both own this setting of the repository `${after.repository}`"
  detail = "Apply reports no error. Each undoes what the other sets, in every plan from now on."
  fix    = "Keep one resource, and merge the other into it."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/docs/resources/repository_collaborators.md",
    "https://github.com/integrations/terraform-provider-github/issues/3252",
  ]

  examples    = [{ after = { repository = "shop" }, others = [{ same = { repository = "shop" } }] }]
  look_alikes = [{ after = { repository = "shop" }, others = [{ same = { repository = "docs" } }] }]
}

rule "github-archived-first" {
  kind      = "will-fail"
  resource  = "github_repository"
  attribute = "visibility"
  when      = action == "update" && known(new) && before.archived == false && after.archived == true
  title     = "GitHub rejects the new `visibility`, because the provider sets `archived` first"
  fix       = "Change the visibility in one apply, and archive in the next."
  sources   = ["https://github.com/integrations/terraform-provider-github/issues/3649"]

  examples    = [{ before = { archived = false, visibility = "private" }, after = { archived = true, visibility = "internal" } }]
  look_alikes = [{ same = { archived = false }, before = { visibility = "private" }, after = { visibility = "internal" } }]
}

rule "github-archived-ignores-edits" {
  kind      = "hidden-impact"
  resource  = "github_repository"
  attribute = ["description", "homepage_url", "visibility", "topics", "has_*", "allow_*", "*merge_commit_*", "delete_branch_on_merge", "vulnerability_alerts", "security_and_analysis", "pages"]
  when      = action == "update" && before.archived == true && after.archived == true
  title     = "The change to `${attribute}` does not take effect, because the repository is archived"
  detail    = "The provider skips every update of an archived repository."
  sources = [
    "https://github.com/integrations/terraform-provider-github/blob/b6ce8c0/github/resource_github_repository.go",
  ]

  examples    = [{ same = { archived = true }, before = { description = "a" }, after = { description = "b" } }]
  look_alikes = [{ same = { archived = false }, before = { description = "a" }, after = { description = "b" } }]
}

rule "github-team-slug-for-id" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "github_repository_collaborators"
  attribute = "team"
  when = (
    action == "update" && length(before.team) == length(after.team) &&
    anytrue([for t in shown(before.team) : matches(t.team_id, "^[0-9]+$") && !contains([for n in shown(after.team) : n.team_id], t.team_id)]) &&
    anytrue([for t in shown(after.team) : !matches(t.team_id, "^[0-9]+$") && !contains([for o in shown(before.team) : o.team_id], t.team_id)])
  )
  title   = "If the new `team_id` is the slug of the team that leaves, this edit returns after every apply"
  detail  = "The provider reads teams back by their ids."
  fix     = "Use the team's id."
  sources = ["https://github.com/integrations/terraform-provider-github/issues/2470"]

  examples    = [{ before = { team = [{ team_id = "4821" }] }, after = { team = [{ team_id = "platform" }] } }]
  look_alikes = [{ before = { team = [{ team_id = "4821" }] }, after = { team = [{ team_id = "4822" }] } }]
}
