# Generated from the source of hashicorp/terraform-provider-vault 2.0.0 to 5.11.0. Do not edit: see ../generate/README.md.

rule "vault-aws-auth-backend-sts-role-never-sent" {
  kind      = "hidden-impact"
  resource  = "vault_aws_auth_backend_sts_role"
  attribute = "account_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 5.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_aws_auth_backend_sts_role.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "vault-aws-secret-backend-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vault_aws_secret_backend"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "3.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.24.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v3.24.0/vault/resource_aws_secret_backend.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vault-aws-secret-backend-not-sent" {
  kind      = "hidden-impact"
  resource  = "vault_aws_secret_backend"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.8.0") >= 0 && vercmp(provider_version, "3.23.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v3.23.0/vault/resource_aws_secret_backend.go"]

  examples    = [{ provider_version = "3.8.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

fact "vault-aws-secret-backend-role-set-later" {
  resource  = "vault_aws_secret_backend_role"
  attribute = ["policy_arns", "role_arns"]
  unordered = true
  why       = "The order has no meaning: provider 2.1.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v2.1.0/vault/resource_aws_secret_backend_role.go"]
}

rule "vault-azure-secret-backend-not-sent" {
  kind      = "hidden-impact"
  resource  = "vault_azure_secret_backend"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.20.0") >= 0 && vercmp(provider_version, "4.2.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v4.2.0/vault/resource_azure_secret_backend.go"]

  examples    = [{ provider_version = "2.20.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vault-cf-auth-backend-role-misdirected" {
  kind      = "hidden-impact"
  resource  = ["vault_cf_auth_backend_role", "vault_spiffe_secret_backend_role"]
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.8.0") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/tree/v5.11.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "vault-consul-secret-backend-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["vault_consul_secret_backend", "vault_gcp_secret_backend", "vault_terraform_cloud_secret_backend"]
  attribute = "description"
  when      = !surely(vercmp(provider_version, "5.2.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/tree/v5.2.1"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vault-consul-secret-backend-not-sent" {
  kind      = "hidden-impact"
  resource  = ["vault_consul_secret_backend", "vault_gcp_secret_backend", "vault_rabbitmq_secret_backend", "vault_terraform_cloud_secret_backend"]
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.8.0") >= 0 && vercmp(provider_version, "5.1.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/tree/v5.1.0"]

  examples    = [{ provider_version = "3.8.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "vault-database-secrets-mount-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["vault_database_secrets_mount", "vault_mount"]
  attribute = "allowed_managed_keys"
  when      = !surely(vercmp(provider_version, "4.3.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 4.3.0 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/tree/v4.3.0"]

  examples    = [{ before = { allowed_managed_keys = 1 }, after = { allowed_managed_keys = 2 }, replace = ["allowed_managed_keys"] }]
  look_alikes = [{ before = { allowed_managed_keys = 1 }, after = { allowed_managed_keys = 2 } }]
}

rule "vault-gcp-secret-backend-not-sent" {
  kind      = "hidden-impact"
  resource  = "vault_gcp_secret_backend"
  attribute = "credentials"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.0.0") >= 0 && vercmp(provider_version, "2.7.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v2.7.0/vault/resource_gcp_secret_backend.go"]

  examples    = [{ provider_version = "2.0.0", before = { credentials = 1 }, after = { credentials = 2 } }]
  look_alikes = [{ before = { credentials = 1 }, after = { credentials = 2 } }]
}

rule "vault-identity-group-member-entity-ids-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vault_identity_group_member_entity_ids"
  attribute = "group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.5.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.5.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v3.5.0/vault/resource_identity_group_member_entity_ids.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "vault-ldap-auth-backend-never-sent" {
  kind      = "hidden-impact"
  resource  = "vault_ldap_auth_backend"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.0.0 to 5.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_ldap_auth_backend.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "vault-ldap-auth-backend-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vault_ldap_auth_backend_group"
  attribute = "groupname"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.2.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.2.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v2.2.0/vault/resource_ldap_auth_backend_group.go"]

  examples    = [{ before = { groupname = 1 }, after = { groupname = 2 } }]
  look_alikes = [{ before = { groupname = 1 } }]
}

rule "vault-mount-never-sent" {
  kind      = "hidden-impact"
  resource  = "vault_mount"
  attribute = "force_no_cache"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.2.1") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.2.1 to 5.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_mount.go"]

  examples    = [{ before = { force_no_cache = 1 }, after = { force_no_cache = 2 } }]
  look_alikes = [{ before = { force_no_cache = 1 } }]
}

rule "vault-namespace-replaced-later" {
  kind      = "hidden-impact"
  resource  = "vault_namespace"
  attribute = "path"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.12.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.12.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v3.12.0/vault/resource_namespace.go"]

  examples    = [{ before = { path = 1 }, after = { path = 2 } }]
  look_alikes = [{ before = { path = 1 } }]
}

rule "vault-nomad-secret-backend-never-sent" {
  kind      = "hidden-impact"
  resource  = "vault_nomad_secret_backend"
  attribute = "local"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "5.2.1") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 5.2.1 to 5.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_nomad_secret_backend.go"]

  examples    = [{ before = { local = 1 }, after = { local = 2 } }]
  look_alikes = [{ before = { local = 1 } }]
}

rule "vault-okta-auth-backend-never-sent" {
  kind      = "hidden-impact"
  resource  = "vault_okta_auth_backend"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.8.0") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.8.0 to 5.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_okta_auth_backend.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "vault-pki-secret-backend-config-urls-not-sent" {
  kind      = "hidden-impact"
  resource  = "vault_pki_secret_backend_config_urls"
  attribute = "backend"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.0.0") >= 0 && vercmp(provider_version, "2.2.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v2.2.0/vault/resource_pki_secret_backend_config_urls.go"]

  examples    = [{ provider_version = "2.0.0", before = { backend = 1 }, after = { backend = 2 } }]
  look_alikes = [{ before = { backend = 1 }, after = { backend = 2 } }]
}

rule "vault-pki-secret-backend-issuer-never-sent" {
  kind      = "hidden-impact"
  resource  = "vault_pki_secret_backend_issuer"
  attribute = "issuer_ref"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.17.0") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.17.0 to 5.11.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/vault/resource_pki_secret_backend_issuer.go"]

  examples    = [{ before = { issuer_ref = 1 }, after = { issuer_ref = 2 } }]
  look_alikes = [{ before = { issuer_ref = 1 } }]
}

rule "vault-rabbitmq-secret-backend-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "vault_rabbitmq_secret_backend"
  attribute = ["connection_uri", "description", "verify_connection"]
  when      = !surely(vercmp(provider_version, "5.2.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 5.2.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.2.1/vault/resource_rabbitmq_secret_backend.go"]

  examples    = [{ before = { connection_uri = 1 }, after = { connection_uri = 2 }, replace = ["connection_uri"] }]
  look_alikes = [{ before = { connection_uri = 1 }, after = { connection_uri = 2 } }]
}

fact "vault-rabbitmq-secret-backend-role-set-later" {
  resource  = "vault_rabbitmq_secret_backend_role"
  attribute = ["vhost", "vhost_topic"]
  unordered = true
  why       = "The order has no meaning: provider 5.9.0 keeps this list as a set."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_rabbitmq_secret_backend_role.go"]
}

rule "vault-spiffe-auth-backend-role-misdirected" {
  kind      = "hidden-impact"
  resource  = "vault_spiffe_auth_backend_role"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.5.0") < 0 || vercmp(provider_version, "5.11") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/internal/vault/auth/spiffe/spiffe_role_resource.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}
