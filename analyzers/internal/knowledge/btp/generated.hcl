# Generated from the source of SAP/terraform-provider-btp 1.0.0 to 1.25.0. Do not edit: see ../generate/README.md.

rule "btp-directory-api-credential-never-sent" {
  kind      = "hidden-impact"
  resource  = ["btp_directory_api_credential", "btp_globalaccount_api_credential", "btp_subaccount_api_credential"]
  attribute = ["certificate_passed", "read_only"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.6.0") < 0 || vercmp(provider_version, "1.25") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.6.0 to 1.25.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/SAP/terraform-provider-btp/tree/v1.25.0"]

  examples    = [{ before = { certificate_passed = 1 }, after = { certificate_passed = 2 } }]
  look_alikes = [{ before = { certificate_passed = 1 } }]
}

rule "btp-directory-role-never-sent" {
  kind      = "hidden-impact"
  resource  = ["btp_directory_role", "btp_globalaccount_role"]
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.25") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 1.25.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/SAP/terraform-provider-btp/tree/v1.25.0"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "btp-subaccount-destination-replaced-later" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_destination"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.20.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.20.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.20.1/btp/provider/resource_subaccount_destination.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "btp-subaccount-destination-misdirected" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_destination"
  attribute = "subaccount_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.18.1") < 0 || vercmp(provider_version, "1.25") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.25.0/btp/provider/resource_subaccount_destination.go"]

  examples    = [{ before = { subaccount_id = 1 }, after = { subaccount_id = 2 } }]
  look_alikes = [{ before = { subaccount_id = 1 } }]
}

rule "btp-subaccount-destination-fragment-misdirected" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_destination_fragment"
  attribute = ["name", "subaccount_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.18.1") < 0 || vercmp(provider_version, "1.25") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.25.0/btp/provider/resource_subaccount_destination_fragment.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "btp-subaccount-role-replaced-later" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_role"
  attribute = ["app_id", "description", "name", "role_template_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.14.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.14.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.14.0/btp/provider/resource_subaccount_role.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "btp-subaccount-security-settings-misdirected" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_security_settings"
  attribute = "subaccount_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.25") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.25.0/btp/provider/resource_subaccount_security_settings.go"]

  examples    = [{ before = { subaccount_id = 1 }, after = { subaccount_id = 2 } }]
  look_alikes = [{ before = { subaccount_id = 1 } }]
}

rule "btp-subaccount-service-binding-replaced-later" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_service_binding"
  attribute = "labels"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.9.0/internal/provider/resource_subaccount_service_binding.go"]

  examples    = [{ before = { labels = 1 }, after = { labels = 2 } }]
  look_alikes = [{ before = { labels = 1 } }]
}

rule "btp-subaccount-service-binding-never-sent" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_service_binding"
  attribute = ["name", "service_instance_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.25") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 1.25.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.25.0/btp/provider/resource_subaccount_service_binding.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "btp-subaccount-subscription-replaced-later" {
  kind      = "hidden-impact"
  resource  = "btp_subaccount_subscription"
  attribute = ["app_name", "subaccount_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.10.0/internal/provider/resource_subaccount_subscription.go"]

  examples    = [{ before = { app_name = 1 }, after = { app_name = 2 } }]
  look_alikes = [{ before = { app_name = 1 } }]
}

rule "btp-subaccount-subscription-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "btp_subaccount_subscription"
  attribute = ["parameters", "plan_name"]
  when      = !surely(vercmp(provider_version, "1.12.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.12.0 plans an update in place."
  sources   = ["https://github.com/SAP/terraform-provider-btp/blob/v1.12.0/internal/provider/resource_subaccount_subscription.go"]

  examples    = [{ before = { parameters = 1 }, after = { parameters = 2 }, replace = ["parameters"] }]
  look_alikes = [{ before = { parameters = 1 }, after = { parameters = 2 } }]
}
