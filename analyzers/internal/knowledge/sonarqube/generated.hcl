# Generated from the source of jdamata/terraform-provider-sonarqube 0.0.2 to 0.16.21. Do not edit: see ../generate/README.md.

rule "sonarqube-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "sonarqube_group"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.15.14") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.15.14 plans an update in place."
  sources   = ["https://github.com/jdamata/terraform-provider-sonarqube/blob/v0.15.14/sonarqube/resource_sonarqube_group.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "sonarqube-permissions-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "sonarqube_permissions"
  attribute = "permissions"
  when      = !surely(vercmp(provider_version, "0.16.15") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.16.15 plans an update in place."
  sources   = ["https://github.com/jdamata/terraform-provider-sonarqube/blob/v0.16.15/sonarqube/resource_sonarqube_permissions.go"]

  examples    = [{ before = { permissions = 1 }, after = { permissions = 2 }, replace = ["permissions"] }]
  look_alikes = [{ before = { permissions = 1 }, after = { permissions = 2 } }]
}

fact "sonarqube-permissions-set-later" {
  resource  = "sonarqube_permissions"
  attribute = "permissions"
  unordered = true
  why       = "The order has no meaning: provider 0.16.15 keeps this list as a set."
  sources   = ["https://github.com/jdamata/terraform-provider-sonarqube/blob/v0.16.15/sonarqube/resource_sonarqube_permissions.go"]
}

rule "sonarqube-project-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "sonarqube_project"
  attribute = ["project", "visibility"]
  when      = !surely(vercmp(provider_version, "0.16.6") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.16.6 plans an update in place."
  sources   = ["https://github.com/jdamata/terraform-provider-sonarqube/blob/v0.16.6/sonarqube/resource_sonarqube_project.go"]

  examples    = [{ before = { project = 1 }, after = { project = 2 }, replace = ["project"] }]
  look_alikes = [{ before = { project = 1 }, after = { project = 2 } }]
}

rule "sonarqube-qualitygate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "sonarqube_qualitygate"
  attribute = ["is_default", "name"]
  when      = !surely(vercmp(provider_version, "0.16.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.16.1 plans an update in place."
  sources   = ["https://github.com/jdamata/terraform-provider-sonarqube/blob/v0.16.1/sonarqube/resource_sonarqube_qualitygate.go"]

  examples    = [{ before = { is_default = 1 }, after = { is_default = 2 }, replace = ["is_default"] }]
  look_alikes = [{ before = { is_default = 1 }, after = { is_default = 2 } }]
}

rule "sonarqube-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "sonarqube_rule"
  attribute = ["template_key", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.0.10") < 0 || vercmp(provider_version, "0.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.0.10 to 0.16.21 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/jdamata/terraform-provider-sonarqube/blob/v0.16.21/sonarqube/resource_sonarqube_rules.go"]

  examples    = [{ before = { template_key = 1 }, after = { template_key = 2 } }]
  look_alikes = [{ before = { template_key = 1 } }]
}
