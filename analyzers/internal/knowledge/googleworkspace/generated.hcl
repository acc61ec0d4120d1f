# Generated from the source of hashicorp/terraform-provider-googleworkspace 0.2.0 to 0.7.0. Do not edit: see ../generate/README.md.

rule "googleworkspace-group-member-replaced-later" {
  kind      = "hidden-impact"
  resource  = "googleworkspace_group_member"
  attribute = "email"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.5.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.5.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-googleworkspace/blob/v0.5.1/internal/provider/resource_group_member.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 } }]
  look_alikes = [{ before = { email = 1 } }]
}

rule "googleworkspace-group-member-misdirected" {
  kind      = "hidden-impact"
  resource  = "googleworkspace_group_member"
  attribute = "group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.0") < 0 || vercmp(provider_version, "0.7") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-googleworkspace/blob/v0.7.0/internal/provider/resource_group_member.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "googleworkspace-org-unit-never-sent" {
  kind      = "hidden-impact"
  resource  = "googleworkspace_org_unit"
  attribute = ["parent_org_unit_id", "parent_org_unit_path"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.2.0") < 0 || vercmp(provider_version, "0.7") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.2.0 to 0.7.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-googleworkspace/blob/v0.7.0/internal/provider/resource_org_unit.go"]

  examples    = [{ before = { parent_org_unit_id = 1 }, after = { parent_org_unit_id = 2 } }]
  look_alikes = [{ before = { parent_org_unit_id = 1 } }]
}
