resource "gitlab_project_protected_environment" "staging" {
  project     = "4821"
  environment = "staging"

  deploy_access_levels {
    access_level = "maintainer"
  }
  deploy_access_levels {
    group_id = 907
  }
}
