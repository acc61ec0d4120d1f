# Generated from the source of integrations/terraform-provider-github 2.2.0 to 6.13.0. Do not edit: see ../generate/README.md.

rule "github-actions-environment-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["github_actions_environment_secret", "github_actions_secret", "github_dependabot_secret"]
  attribute = ["encrypted_value", "plaintext_value"]
  when      = !surely(vercmp(provider_version, "6.11.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.1 plans an update in place."
  sources   = ["https://github.com/integrations/terraform-provider-github/tree/v6.11.1"]

  examples    = [{ before = { encrypted_value = 1 }, after = { encrypted_value = 2 }, replace = ["encrypted_value"] }]
  look_alikes = [{ before = { encrypted_value = 1 }, after = { encrypted_value = 2 } }]
}

rule "github-actions-organization-secret-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["github_actions_organization_secret", "github_dependabot_organization_secret"]
  attribute = ["encrypted_value", "plaintext_value", "selected_repository_ids", "visibility"]
  when      = !surely(vercmp(provider_version, "6.11.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.1 plans an update in place."
  sources   = ["https://github.com/integrations/terraform-provider-github/tree/v6.11.1"]

  examples    = [{ before = { encrypted_value = 1 }, after = { encrypted_value = 2 }, replace = ["encrypted_value"] }]
  look_alikes = [{ before = { encrypted_value = 1 }, after = { encrypted_value = 2 } }]
}

rule "github-actions-organization-variable-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "github_actions_organization_variable"
  attribute = "visibility"
  when      = !surely(vercmp(provider_version, "6.11.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.11.1 plans an update in place."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v6.11.1/github/resource_github_actions_organization_variable.go"]

  examples    = [{ before = { visibility = 1 }, after = { visibility = 2 }, replace = ["visibility"] }]
  look_alikes = [{ before = { visibility = 1 }, after = { visibility = 2 } }]
}

rule "github-branch-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "github_branch"
  attribute = "branch"
  when      = !surely(vercmp(provider_version, "6.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.9.0 plans an update in place."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v6.9.0/github/resource_github_branch.go"]

  examples    = [{ before = { branch = 1 }, after = { branch = 2 }, replace = ["branch"] }]
  look_alikes = [{ before = { branch = 1 }, after = { branch = 2 } }]
}

rule "github-branch-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "github_branch"
  attribute = "etag"
  when      = action == "update" && known(new) && vercmp(provider_version, "6.8.3") >= 0 && vercmp(provider_version, "6.8.3") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v6.8.3/github/resource_github_branch.go"]

  examples    = [{ provider_version = "6.8.3", before = { etag = 1 }, after = { etag = 2 } }]
  look_alikes = [{ before = { etag = 1 }, after = { etag = 2 } }]
}

rule "github-codespaces-secret-replaced-later" {
  kind      = "hidden-impact"
  resource  = "github_codespaces_secret"
  attribute = "repository"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.32.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.32.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v5.32.0/github/resource_github_codespaces_secret.go"]

  examples    = [{ before = { repository = 1 }, after = { repository = 2 } }]
  look_alikes = [{ before = { repository = 1 } }]
}

rule "github-codespaces-user-secret-replaced-later" {
  kind      = "hidden-impact"
  resource  = "github_codespaces_user_secret"
  attribute = "selected_repository_ids"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.8.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.8.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v6.8.3/github/resource_github_codespaces_user_secret.go"]

  examples    = [{ before = { selected_repository_ids = 1 }, after = { selected_repository_ids = 2 } }]
  look_alikes = [{ before = { selected_repository_ids = 1 } }]
}

rule "github-emu-group-mapping-replaced-later" {
  kind      = "hidden-impact"
  resource  = "github_emu_group_mapping"
  attribute = "group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.11.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.11.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v6.11.1/github/resource_github_emu_group_mapping.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "github-repository-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "github_repository"
  attribute = ["auto_init", "gitignore_template", "license_template", "name"]
  when      = !surely(vercmp(provider_version, "4.9.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.9.2 plans an update in place."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v4.9.2/github/resource_github_repository.go"]

  examples    = [{ before = { auto_init = 1 }, after = { auto_init = 2 }, replace = ["auto_init"] }]
  look_alikes = [{ before = { auto_init = 1 }, after = { auto_init = 2 } }]
}

rule "github-repository-file-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "github_repository_file"
  attribute = "branch"
  when      = empty(new) && !surely(vercmp(provider_version, "6.11.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 6.11.1 keeps that value."
  sources   = ["https://github.com/integrations/terraform-provider-github/blob/v6.11.1/github/resource_github_repository_file.go"]

  examples    = [{ before = { branch = 1 }, after = { branch = null }, replace = ["branch"] }]
  look_alikes = [{ before = { branch = 1 }, after = { branch = 2 }, replace = ["branch"] }]
}
