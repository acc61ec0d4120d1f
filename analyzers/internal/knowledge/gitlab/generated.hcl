# Generated from the source of gitlabhq/terraform-provider-gitlab 2.1.0 to 19.1.0. Do not edit: see ../generate/README.md.

rule "gitlab-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "gitlab_group"
  attribute = "parent_id"
  when      = !surely(vercmp(provider_version, "3.15.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.15.0 plans an update in place."
  sources   = ["https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.15.0/internal/provider/resource_gitlab_group.go"]

  examples    = [{ before = { parent_id = 1 }, after = { parent_id = 2 }, replace = ["parent_id"] }]
  look_alikes = [{ before = { parent_id = 1 }, after = { parent_id = 2 } }]
}

rule "gitlab-service-github-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["gitlab_service_github", "gitlab_service_slack"]
  attribute = "project"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/gitlabhq/terraform-provider-gitlab/tree/v3.0.0"]

  examples    = [{ before = { project = 1 }, after = { project = 2 } }]
  look_alikes = [{ before = { project = 1 } }]
}

rule "gitlab-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "gitlab_user"
  attribute = "email"
  when      = !surely(vercmp(provider_version, "3.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.0 plans an update in place."
  sources   = ["https://github.com/gitlabhq/terraform-provider-gitlab/blob/v3.0.0/gitlab/resource_gitlab_user.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 }, replace = ["email"] }]
  look_alikes = [{ before = { email = 1 }, after = { email = 2 } }]
}
