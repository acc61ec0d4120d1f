# Generated from the source of goharbor/terraform-provider-harbor 0.0.5 to 3.12.4. Do not edit: see ../generate/README.md.

rule "harbor-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "harbor_group"
  attribute = "group_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.7.1") < 0 || vercmp(provider_version, "3.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.7.1 to 3.12.4 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/goharbor/terraform-provider-harbor/blob/v3.12.4/provider/resource_group.go"]

  examples    = [{ before = { group_type = 1 }, after = { group_type = 2 } }]
  look_alikes = [{ before = { group_type = 1 } }]
}

rule "harbor-label-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "harbor_label"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "3.10.14") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.10.14 plans an update in place."
  sources   = ["https://github.com/goharbor/terraform-provider-harbor/blob/v3.10.14/provider/resource_labels.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "harbor-project-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "harbor_project"
  attribute = "registry_id"
  when      = empty(new) && !surely(vercmp(provider_version, "3.4.4") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.4.4 keeps that value."
  sources   = ["https://github.com/goharbor/terraform-provider-harbor/blob/v3.4.4/provider/resource_project.go"]

  examples    = [{ before = { registry_id = 1 }, after = { registry_id = null }, replace = ["registry_id"] }]
  look_alikes = [{ before = { registry_id = 1 }, after = { registry_id = 2 }, replace = ["registry_id"] }]
}

rule "harbor-project-webhook-never-sent" {
  kind      = "hidden-impact"
  resource  = "harbor_project_webhook"
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.4.4") < 0 || vercmp(provider_version, "3.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.4.4 to 3.12.4 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/goharbor/terraform-provider-harbor/blob/v3.12.4/provider/resource_harbor_project_webhook.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "harbor-retention-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harbor_retention_policy"
  attribute = "scope"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.1.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.1.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/goharbor/terraform-provider-harbor/blob/v3.1.5/provider/resource_retention_policy.go"]

  examples    = [{ before = { scope = 1 }, after = { scope = 2 } }]
  look_alikes = [{ before = { scope = 1 } }]
}

rule "harbor-robot-account-not-sent" {
  kind      = "hidden-impact"
  resource  = "harbor_robot_account"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.10") >= 0 && vercmp(provider_version, "2.0.3") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/goharbor/terraform-provider-harbor/blob/v2.0.3/provider/resource_robot_account.go"]

  examples    = [{ provider_version = "0.0.10", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}
