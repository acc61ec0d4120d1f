# Generated from the source of hashicorp/terraform-provider-azuread 0.0.1 to 3.9.0. Do not edit: see ../generate/README.md.

fact "azuread-application-set-later" {
  resource  = "azuread_application"
  attribute = "identifier_uris"
  unordered = true
  why       = "The order has no meaning: provider 2.0.1 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/v2.0.1/internal/services/applications/application_resource.go"]
}

rule "azuread-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azuread_group"
  attribute = ["description", "display_name"]
  when      = !surely(vercmp(provider_version, "2.0.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.0.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/v2.0.1/internal/services/groups/group_resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "azuread-invitation-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azuread_invitation"
  attribute = ["message.additional_recipients", "message.body", "message.language"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.9") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.9.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/invitations/invitation_resource.go"]

  examples    = [{ before = { message = [{ additional_recipients = 1 }] }, after = { message = [{ additional_recipients = 2 }] } }]
  look_alikes = [{ before = { message = [{ additional_recipients = 1 }] } }]
}

rule "azuread-service-principal-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azuread_service_principal"
  attribute = "tags"
  when      = !surely(vercmp(provider_version, "0.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.9.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/v0.9.0/azuread/resource_service_principal.go"]

  examples    = [{ before = { tags = 1 }, after = { tags = 2 }, replace = ["tags"] }]
  look_alikes = [{ before = { tags = 1 }, after = { tags = 2 } }]
}

rule "azuread-synchronization-job-provision-on-demand-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azuread_synchronization_job_provision_on_demand"
  attribute = ["parameter.subject.object_id", "parameter.subject.object_type_name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.9") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.9.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/synchronization/synchronization_job_provision_on_demand_resource.go"]

  examples    = [{ before = { parameter = [{ subject = [{ object_id = 1 }] }] }, after = { parameter = [{ subject = [{ object_id = 2 }] }] } }]
  look_alikes = [{ before = { parameter = [{ subject = [{ object_id = 1 }] }] } }]
}

rule "azuread-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "azuread_user"
  attribute = "user_principal_name"
  when      = !surely(vercmp(provider_version, "2.25.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.25.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/v2.25.0/internal/services/users/user_resource.go"]

  examples    = [{ before = { user_principal_name = 1 }, after = { user_principal_name = 2 }, replace = ["user_principal_name"] }]
  look_alikes = [{ before = { user_principal_name = 1 }, after = { user_principal_name = 2 } }]
}
