# Generated from the source of hashicorp/terraform-provider-boundary 0.1.0 to 1.6.0. Do not edit: see ../generate/README.md.

rule "boundary-account-oidc-replaced-later" {
  kind      = "hidden-impact"
  resource  = "boundary_account_oidc"
  attribute = "subject"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-boundary/blob/v1.0.3/internal/provider/resource_account_oidc.go"]

  examples    = [{ before = { subject = 1 }, after = { subject = 2 } }]
  look_alikes = [{ before = { subject = 1 } }]
}

rule "boundary-credential-library-vault-replaced-later" {
  kind      = "hidden-impact"
  resource  = "boundary_credential_library_vault"
  attribute = "credential_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.7") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.1.7 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-boundary/blob/v1.1.7/internal/provider/resource_credential_library_vault.go"]

  examples    = [{ before = { credential_type = 1 }, after = { credential_type = 2 } }]
  look_alikes = [{ before = { credential_type = 1 } }]
}

rule "boundary-host-set-replaced-later" {
  kind      = "hidden-impact"
  resource  = "boundary_host_set"
  attribute = "host_catalog_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.6") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.0.6 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-boundary/blob/v1.0.6/internal/provider/resource_host_set_static.go"]

  examples    = [{ before = { host_catalog_id = 1 }, after = { host_catalog_id = 2 } }]
  look_alikes = [{ before = { host_catalog_id = 1 } }]
}

rule "boundary-policy-storage-never-sent" {
  kind      = "hidden-impact"
  resource  = "boundary_policy_storage"
  attribute = "scope_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.1.14") < 0 || vercmp(provider_version, "1.6") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.1.14 to 1.6.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-boundary/blob/v1.6.0/internal/provider/resource_policy_storage.go"]

  examples    = [{ before = { scope_id = 1 }, after = { scope_id = 2 } }]
  look_alikes = [{ before = { scope_id = 1 } }]
}

rule "boundary-worker-replaced-later" {
  kind      = "hidden-impact"
  resource  = "boundary_worker"
  attribute = "worker_generated_auth_token"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.11") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.1.11 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-boundary/blob/v1.1.11/internal/provider/worker.go"]

  examples    = [{ before = { worker_generated_auth_token = 1 }, after = { worker_generated_auth_token = 2 } }]
  look_alikes = [{ before = { worker_generated_auth_token = 1 } }]
}
