fact "gitlab-project-data" {
  resource = ["gitlab_project", "gitlab_group"]
  stateful = true
  abandons = resource.archive_on_destroy == true
  why      = "Deleting a project or a group deletes its repositories, issues and merge requests."
  sources = [
    "https://github.com/gitlabhq/terraform-provider-gitlab/blob/8b7bb7a/docs/resources/project.md",
    "https://github.com/gitlabhq/terraform-provider-gitlab/blob/8b7bb7a/docs/resources/group.md",
  ]
}

fact "gitlab-variable-values" {
  resource  = "gitlab_*_variable"
  attribute = "value"
  secret    = true
  why       = "A CI variable often holds a credential."
  sources = [
    "https://github.com/gitlabhq/terraform-provider-gitlab/blob/8b7bb7a/docs/resources/project_variable.md",
  ]
}

rule "gitlab-protection-gap" {
  kind     = "hidden-impact"
  resource = ["gitlab_branch_protection", "gitlab_tag_protection"]
  when     = action == "replace" && !changed("branch") && !changed("tag") && !changed("project")
  title    = "The protection is removed and made again, and for a moment there is none"
  detail   = "If the second step fails, it stays unprotected."
  fix      = "Check the protection after apply."
  sources  = ["https://github.com/gitlabhq/terraform-provider-gitlab/pull/1216"]

  examples = [
    {
      before  = { merge_access_level = "maintainer" }
      after   = { merge_access_level = "developer" }
      replace = ["merge_access_level"]
    },
  ]
  look_alikes = [{ before = { branch = "a" }, after = { branch = "b" }, replace = ["branch"] }]
}
