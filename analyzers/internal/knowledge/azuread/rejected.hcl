rule "azuread-grant-not-updatable" {
  kind      = "will-fail"
  resource  = "azuread_service_principal_delegated_permission_grant"
  attribute = "claim_values"
  when      = action == "update" && old != new && contains(["3.0.0", "3.0.1"], provider_version)
  title     = "Version ${provider_version} of the provider cannot update a grant"
  detail    = "It sends `clientId` too, which Microsoft Graph refuses in an update."
  fix       = "Upgrade the provider, or replace the grant."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/issues/1511"]

  examples = [{ provider_version = "3.0.1", before = { claim_values = ["email"] }, after = { claim_values = ["openid"] } }]
  look_alikes = [
    { provider_version = "3.8.0", before = { claim_values = ["email"] }, after = { claim_values = ["openid"] } },
    { provider_version = "3.0.1", before = { claim_values = ["email"] }, after = { claim_values = unknown } },
  ]
}

fact "azuread-federated-subjects" {
  resource     = "azuread_application_federated_identity_credential"
  attribute    = ["subject", "issuer", "application_id", "application_object_id"]
  unique       = true
  case_matters = true
  severity     = "warning"
  why          = "An application trusts each subject of an issuer once."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0ec/docs/resources/application_federated_identity_credential.md",
  ]
}
