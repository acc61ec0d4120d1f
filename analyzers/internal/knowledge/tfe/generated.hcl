# Generated from the source of hashicorp/terraform-provider-tfe 0.9.0 to 0.80.0. Do not edit: see ../generate/README.md.

rule "tfe-admin-organization-settings-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tfe_admin_organization_settings"
  attribute = "organization"
  when      = empty(new) && !surely(vercmp(provider_version, "0.51.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.51.1 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.51.1/internal/provider/resource_tfe_admin_organization_settings.go"]

  examples    = [{ before = { organization = 1 }, after = { organization = null }, replace = ["organization"] }]
  look_alikes = [{ before = { organization = 1 }, after = { organization = 2 }, replace = ["organization"] }]
}

rule "tfe-admin-organization-settings-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["tfe_admin_organization_settings", "tfe_organization_module_sharing"]
  attribute = "organization"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.42.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.42.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/tree/v0.42.0"]

  examples    = [{ before = { organization = 1 }, after = { organization = 2 } }]
  look_alikes = [{ before = { organization = 1 } }]
}

rule "tfe-audit-trail-token-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["tfe_audit_trail_token", "tfe_organization_token", "tfe_team_token"]
  attribute = "expired_at"
  when      = empty(new) && !surely(vercmp(provider_version, "0.76.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.76.0 keeps that value."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/tree/v0.76.0"]

  examples    = [{ before = { expired_at = 1 }, after = { expired_at = null }, replace = ["expired_at"] }]
  look_alikes = [{ before = { expired_at = 1 }, after = { expired_at = 2 }, replace = ["expired_at"] }]
}

rule "tfe-hyok-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "tfe_hyok_configuration"
  attribute = "oidc_configuration_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.71.0") < 0 || vercmp(provider_version, "0.80") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.71.0 to 0.80.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.80.0/internal/provider/resource_tfe_hyok_configuration.go"]

  examples    = [{ before = { oidc_configuration_id = 1 }, after = { oidc_configuration_id = 2 } }]
  look_alikes = [{ before = { oidc_configuration_id = 1 } }]
}

rule "tfe-oauth-client-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tfe_oauth_client"
  attribute = "oauth_token"
  when      = !surely(vercmp(provider_version, "0.70.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.70.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.70.0/internal/provider/resource_tfe_oauth_client.go"]

  examples    = [{ before = { oauth_token = 1 }, after = { oauth_token = 2 }, replace = ["oauth_token"] }]
  look_alikes = [{ before = { oauth_token = 1 }, after = { oauth_token = 2 } }]
}

rule "tfe-registry-module-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tfe_registry_module"
  attribute = "vcs_repo"
  when      = !surely(vercmp(provider_version, "0.80.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.80.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.80.0/internal/provider/resource_tfe_registry_module.go"]

  examples    = [{ before = { vcs_repo = 1 }, after = { vcs_repo = 2 }, replace = ["vcs_repo"] }]
  look_alikes = [{ before = { vcs_repo = 1 }, after = { vcs_repo = 2 } }]
}

rule "tfe-registry-module-not-sent" {
  kind      = "hidden-impact"
  resource  = "tfe_registry_module"
  attribute = "vcs_repo.source_directory"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.70.0") >= 0 && vercmp(provider_version, "0.74.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.74.0/internal/provider/resource_tfe_registry_module.go"]

  examples    = [{ provider_version = "0.70.0", before = { vcs_repo = [{ source_directory = 1 }] }, after = { vcs_repo = [{ source_directory = 2 }] } }]
  look_alikes = [{ before = { vcs_repo = [{ source_directory = 1 }] }, after = { vcs_repo = [{ source_directory = 2 }] } }]
}

rule "tfe-registry-module-vcs-repo-tag-prefix-not-sent" {
  kind      = "hidden-impact"
  resource  = "tfe_registry_module"
  attribute = "vcs_repo.tag_prefix"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.70.0") >= 0 && vercmp(provider_version, "0.79.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.79.0/internal/provider/resource_tfe_registry_module.go"]

  examples    = [{ provider_version = "0.70.0", before = { vcs_repo = [{ tag_prefix = 1 }] }, after = { vcs_repo = [{ tag_prefix = 2 }] } }]
  look_alikes = [{ before = { vcs_repo = [{ tag_prefix = 1 }] }, after = { vcs_repo = [{ tag_prefix = 2 }] } }]
}

rule "tfe-ssh-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "tfe_ssh_key"
  attribute = "key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.30.0") >= 0 && vercmp(provider_version, "0.64.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.64.0/internal/provider/resource_tfe_ssh_key.go"]

  examples    = [{ provider_version = "0.30.0", before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 }, after = { key = 2 } }]
}

rule "tfe-team-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tfe_team"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.35.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.35.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.35.0/tfe/resource_tfe_team.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "tfe-team-access-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "tfe_team_access"
  attribute = "access"
  when      = !surely(vercmp(provider_version, "0.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.19.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.19.0/tfe/resource_tfe_team_access.go"]

  examples    = [{ before = { access = 1 }, after = { access = 2 }, replace = ["access"] }]
  look_alikes = [{ before = { access = 1 }, after = { access = 2 } }]
}

rule "tfe-workspace-not-sent" {
  kind      = "hidden-impact"
  resource  = "tfe_workspace"
  attribute = "assessments_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.37.0") >= 0 && vercmp(provider_version, "0.37.0") <= 0 && !changed("agent_pool_id") && !changed("allow_destroy_plan") && !changed("auto_apply") && !changed("description") && !changed("execution_mode") && !changed("file_triggers_enabled") && !changed("global_remote_state") && !changed("name") && !changed("operations") && !changed("queue_all_runs") && !changed("speculative_enabled") && !changed("structured_run_output_enabled") && !changed("terraform_version") && !changed("trigger_patterns") && !changed("trigger_prefixes") && !changed("vcs_repo") && !changed("working_directory")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `agent_pool_id` or `allow_destroy_plan` or `auto_apply` or `description` or `execution_mode` or `file_triggers_enabled` or `global_remote_state` or `name` or `operations` or `queue_all_runs` or `speculative_enabled` or `structured_run_output_enabled` or `terraform_version` or `trigger_patterns` or `trigger_prefixes` or `vcs_repo` or `working_directory`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.37.0/tfe/resource_tfe_workspace.go"]

  examples    = [{ provider_version = "0.37.0", before = { assessments_enabled = 1 }, after = { assessments_enabled = 2 } }]
  look_alikes = [{ before = { assessments_enabled = 1 }, after = { assessments_enabled = 2 } }]
}

rule "tfe-workspace-never-sent" {
  kind      = "hidden-impact"
  resource  = "tfe_workspace"
  attribute = ["source_name", "source_url"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.65.2") < 0 || vercmp(provider_version, "0.80") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.65.2 to 0.80.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-tfe/blob/v0.80.0/internal/provider/resource_tfe_workspace.go"]

  examples    = [{ before = { source_name = 1 }, after = { source_name = 2 } }]
  look_alikes = [{ before = { source_name = 1 } }]
}
