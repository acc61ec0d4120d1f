# Generated from the source of vercel/terraform-provider-vercel 0.2.1 to 5.10.0. Do not edit: see ../generate/README.md.

rule "vercel-alias-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vercel_alias"
  attribute = "deployment_id"
  when      = !surely(vercmp(provider_version, "3.0.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.0 plans an update in place."
  sources   = ["https://github.com/vercel/terraform-provider-vercel/blob/v3.0.0/vercel/resource_alias.go"]

  examples    = [{ before = { deployment_id = 1 }, after = { deployment_id = 2 }, replace = ["deployment_id"] }]
  look_alikes = [{ before = { deployment_id = 1 }, after = { deployment_id = 2 } }]
}

rule "vercel-edge-config-item-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "vercel_edge_config_item"
  attribute = "team_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "5.10") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 5.10.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/vercel/terraform-provider-vercel/blob/v5.10.0/vercel/resource_edge_config_item.go"]

  examples    = [{ before = { team_id = 1 }, after = { team_id = 2 } }]
  look_alikes = [{ before = { team_id = 1 } }]
}

rule "vercel-project-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vercel_project"
  attribute = ["git_repository.production_branch", "git_repository.repo", "git_repository.type"]
  when      = !surely(vercmp(provider_version, "1.9.2") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.9.2 plans an update in place."
  sources   = ["https://github.com/vercel/terraform-provider-vercel/blob/v1.9.2/vercel/resource_project.go"]

  examples    = [{ before = { git_repository = [{ production_branch = 1 }] }, after = { git_repository = [{ production_branch = 2 }] }, replace = ["git_repository.production_branch"] }]
  look_alikes = [{ before = { git_repository = [{ production_branch = 1 }] }, after = { git_repository = [{ production_branch = 2 }] } }]
}

rule "vercel-project-rolling-release-misdirected" {
  kind      = "hidden-impact"
  resource  = "vercel_project_rolling_release"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.13.1") < 0 || vercmp(provider_version, "5.10") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/vercel/terraform-provider-vercel/blob/v5.10.0/vercel/resource_project_rolling_release.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}
