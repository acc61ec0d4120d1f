# Generated from the source of spacelift-io/terraform-provider-spacelift 0.0.1 to 1.53.5. Do not edit: see ../generate/README.md.

rule "spacelift-api-key-replaced-later" {
  kind      = "hidden-impact"
  resource  = "spacelift_api_key"
  attribute = ["oidc.client_id", "oidc.issuer", "oidc.subject_expression"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.42.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.42.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.42.0/spacelift/resource_api_key.go"]

  examples    = [{ before = { oidc = [{ client_id = 1 }] }, after = { oidc = [{ client_id = 2 }] } }]
  look_alikes = [{ before = { oidc = [{ client_id = 1 }] } }]
}

rule "spacelift-audit-trail-webhook-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["spacelift_audit_trail_webhook", "spacelift_webhook"]
  attribute = "secret"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.20.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.20.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/tree/v1.20.1"]

  examples    = [{ before = { secret = 1 }, after = { secret = 2 } }]
  look_alikes = [{ before = { secret = 1 } }]
}

rule "spacelift-bitbucket-datacenter-integration-never-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_bitbucket_datacenter_integration"
  attribute = ["is_default", "name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.10.0") < 0 || vercmp(provider_version, "1.53") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.10.0 to 1.53.5 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.53.5/spacelift/resource_bitbucket_datacenter_integration.go"]

  examples    = [{ before = { is_default = 1 }, after = { is_default = 2 } }]
  look_alikes = [{ before = { is_default = 1 } }]
}

rule "spacelift-blueprint-replaced-later" {
  kind      = "hidden-impact"
  resource  = "spacelift_blueprint"
  attribute = "template"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.1.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.1.5/spacelift/resource_blueprint.go"]

  examples    = [{ before = { template = 1 }, after = { template = 2 } }]
  look_alikes = [{ before = { template = 1 } }]
}

rule "spacelift-context-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "spacelift_context"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "1.20.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.20.1 plans an update in place."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.20.1/spacelift/resource_context.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

fact "spacelift-idp-group-mapping-set-later" {
  resource  = ["spacelift_idp_group_mapping", "spacelift_user"]
  attribute = "policy"
  unordered = true
  why       = "The order has no meaning: provider 1.19.0 keeps this list as a set."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/tree/v1.19.0"]
}

rule "spacelift-module-not-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_module"
  attribute = ["bitbucket_cloud", "bitbucket_datacenter", "github_enterprise"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.5") >= 0 && vercmp(provider_version, "0.1.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v0.1.8/spacelift/resource_module.go"]

  examples    = [{ provider_version = "0.0.5", before = { bitbucket_cloud = 1 }, after = { bitbucket_cloud = 2 } }]
  look_alikes = [{ before = { bitbucket_cloud = 1 }, after = { bitbucket_cloud = 2 } }]
}

rule "spacelift-module-gitlab-not-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_module"
  attribute = "gitlab"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.1") >= 0 && vercmp(provider_version, "0.1.8") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v0.1.8/spacelift/resource_module.go"]

  examples    = [{ provider_version = "0.0.1", before = { gitlab = 1 }, after = { gitlab = 2 } }]
  look_alikes = [{ before = { gitlab = 1 }, after = { gitlab = 2 } }]
}

rule "spacelift-module-repository-not-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_module"
  attribute = "repository"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.1") >= 0 && vercmp(provider_version, "0.1.27") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v0.1.27/spacelift/resource_module.go"]

  examples    = [{ provider_version = "0.0.1", before = { repository = 1 }, after = { repository = 2 } }]
  look_alikes = [{ before = { repository = 1 }, after = { repository = 2 } }]
}

rule "spacelift-named-webhook-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "spacelift_named_webhook"
  attribute = "secret"
  when      = !surely(vercmp(provider_version, "1.44.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.44.0 plans an update in place."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.44.0/spacelift/resource_named_webhook.go"]

  examples    = [{ before = { secret = 1 }, after = { secret = 2 }, replace = ["secret"] }]
  look_alikes = [{ before = { secret = 1 }, after = { secret = 2 } }]
}

rule "spacelift-named-webhook-not-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_named_webhook"
  attribute = "secret"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.42.0") >= 0 && vercmp(provider_version, "1.43.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.43.0/spacelift/resource_named_webhook.go"]

  examples    = [{ provider_version = "1.42.0", before = { secret = 1 }, after = { secret = 2 } }]
  look_alikes = [{ before = { secret = 1 }, after = { secret = 2 } }]
}

rule "spacelift-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "spacelift_policy"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.1.31") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.1.31 plans an update in place."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v0.1.31/spacelift/resource_policy.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "spacelift-stack-never-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_stack"
  attribute = "import_state"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.1.10") < 0 || vercmp(provider_version, "1.53") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.1.10 to 1.53.5 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.53.5/spacelift/resource_stack.go"]

  examples    = [{ before = { import_state = 1 }, after = { import_state = 2 } }]
  look_alikes = [{ before = { import_state = 1 } }]
}

rule "spacelift-stack-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "spacelift_stack"
  attribute = "slug"
  when      = empty(new) && !surely(vercmp(provider_version, "0.1.22") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 0.1.22 keeps that value."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v0.1.22/spacelift/resource_stack.go"]

  examples    = [{ before = { slug = 1 }, after = { slug = null }, replace = ["slug"] }]
  look_alikes = [{ before = { slug = 1 }, after = { slug = 2 }, replace = ["slug"] }]
}

rule "spacelift-user-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "spacelift_user"
  attribute = ["invitation_email", "username"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.53") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.53.5 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.53.5/spacelift/resource_user.go"]

  examples    = [{ before = { invitation_email = 1 }, after = { invitation_email = 2 } }]
  look_alikes = [{ before = { invitation_email = 1 } }]
}

rule "spacelift-worker-pool-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "spacelift_worker_pool"
  attribute = "csr"
  when      = !surely(vercmp(provider_version, "1.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.24.0 plans an update in place."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.24.0/spacelift/resource_worker_pool.go"]

  examples    = [{ before = { csr = 1 }, after = { csr = 2 }, replace = ["csr"] }]
  look_alikes = [{ before = { csr = 1 }, after = { csr = 2 } }]
}

rule "spacelift-worker-pool-not-sent" {
  kind      = "hidden-impact"
  resource  = "spacelift_worker_pool"
  attribute = "csr"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.1") >= 0 && vercmp(provider_version, "1.16.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/spacelift-io/terraform-provider-spacelift/blob/v1.16.1/spacelift/resource_worker_pool.go"]

  examples    = [{ provider_version = "0.0.1", before = { csr = 1 }, after = { csr = 2 } }]
  look_alikes = [{ before = { csr = 1 }, after = { csr = 2 } }]
}
