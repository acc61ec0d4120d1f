fact "gitlab-group-variable-keys" {
  resource     = "gitlab_group_variable"
  attribute    = ["key", "group", "environment_scope"]
  unique       = true
  case_matters = true
  why          = "A group has each key once for an environment."
  sources      = ["https://github.com/gitlabhq/gitlabhq/blob/04ac4180c/app/models/ci/group_variable.rb"]
}

fact "gitlab-group-members" {
  resource  = "gitlab_group_membership"
  attribute = ["user_id", "group_id"]
  unique    = true
  why       = "A user is a direct member of a group once."
  sources   = ["https://github.com/gitlabhq/terraform-provider-gitlab/issues/993"]
}

fact "gitlab-project-paths" {
  resource  = "gitlab_project"
  attribute = ["path", "namespace_id"]
  unique    = true
  why       = "A group has one project at each path."
  sources   = ["https://github.com/python-gitlab/python-gitlab/issues/54"]
}
