# Generated from the source of zitadel/terraform-provider-zitadel 1.0.0 to 3.3.0. Do not edit: see ../generate/README.md.

rule "zitadel-human-user-never-sent" {
  kind      = "hidden-impact"
  resource  = "zitadel_human_user"
  attribute = "initial_skip_password_change"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.2.0") < 0 || vercmp(provider_version, "3.3") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.2.0 to 3.3.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/zitadel/terraform-provider-zitadel/blob/v3.3.0/zitadel/human_user/funcs.go"]

  examples    = [{ before = { initial_skip_password_change = 1 }, after = { initial_skip_password_change = 2 } }]
  look_alikes = [{ before = { initial_skip_password_change = 1 } }]
}

rule "zitadel-project-role-misdirected" {
  kind      = "hidden-impact"
  resource  = "zitadel_project_role"
  attribute = "org_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.7.0") < 0 || vercmp(provider_version, "3.3") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/zitadel/terraform-provider-zitadel/blob/v3.3.0/zitadel/project_role/funcs.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}
