fact "key-vault-access-policies" {
  resource  = "azurerm_key_vault"
  attribute = "access_policy"
  key       = ["object_id", "application_id"]
  unordered = true
  also_set_by {
    resource = "azurerm_key_vault_access_policy"
    link     = { key_vault_id = "id" }
    owns     = lower(value.object_id) == lower(other.after.object_id)
  }
  why = "A vault holds one access policy for each identity, in no order, and an inline list drops every policy that it does not name."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/13977",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/6121",
  ]
}

rule "key-vault-purge-protection-off" {
  kind      = "will-fail"
  resource  = "azurerm_key_vault"
  attribute = "purge_protection_enabled"
  when      = action == "update" && old == true && new != true
  title     = "`purge_protection_enabled` cannot be turned off once it is on"
  detail    = "The plan shows an update in place, and the provider refuses it at apply."
  fix       = "Keep it on, or move to a new vault with another name."
  set       = { purge_protection_enabled = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/17815",
  ]

  examples    = [{ before = { purge_protection_enabled = true }, after = { purge_protection_enabled = false } }]
  look_alikes = [{ before = { purge_protection_enabled = false }, after = { purge_protection_enabled = true } }]
}

rule "key-vault-retention-fixed" {
  kind      = "will-fail"
  resource  = "azurerm_key_vault"
  attribute = "soft_delete_retention_days"
  when      = action == "update" && old > 0 && new > 0
  title     = "`soft_delete_retention_days` cannot go from ${old} to ${new}: it is fixed once set"
  detail    = "The plan shows an update in place, and the provider refuses it at apply."
  fix       = "Keep the value, or move to a new vault with another name."
  set       = { soft_delete_retention_days = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_resource.go",
    "https://github.com/MicrosoftDocs/azure-security-docs/blob/main/articles/key-vault/general/soft-delete-overview.md",
  ]

  examples    = [{ before = { soft_delete_retention_days = 7 }, after = { soft_delete_retention_days = 90 } }]
  look_alikes = [{ before = { soft_delete_retention_days = 0 }, after = { soft_delete_retention_days = 90 } }]
}

rule "key-vault-switch-to-roles" {
  kind      = "hidden-impact"
  resource  = "azurerm_key_vault"
  attribute = ["rbac_authorization_enabled", "enable_rbac_authorization"]
  when      = action == "update" && old != true && new == true
  title     = "With `${attribute}` on, the vault ignores all of its access policies"
  detail    = "The plan leaves the policies in place, but they stop granting anything. Whoever holds no Key Vault data role loses access to the secrets, keys and certificates at once, Terraform included."
  fix       = "Assign the matching roles in an earlier apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/8401",
    "https://github.com/Azure/ResourceModules/pull/3989",
  ]

  examples    = [{ before = { rbac_authorization_enabled = false }, after = { rbac_authorization_enabled = true } }]
  look_alikes = [{ after = { rbac_authorization_enabled = true } }]
}

rule "key-vault-switch-to-access-policies" {
  kind      = "hidden-impact"
  resource  = "azurerm_key_vault"
  attribute = ["rbac_authorization_enabled", "enable_rbac_authorization"]
  when      = action == "update" && old == true && new != true
  title     = "With `${attribute}` off, role assignments no longer give access to the vault's contents"
  detail    = "The assignments stay, but only access policies count from then on. Whoever has none loses access to the secrets, keys and certificates at once."
  fix       = "Keep it on, or add an access policy for each user first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/8401",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown",
  ]

  examples    = [{ before = { rbac_authorization_enabled = true }, after = { rbac_authorization_enabled = false } }]
  look_alikes = [{ after = { rbac_authorization_enabled = false } }]
}

fact "key-vault-permissions" {
  resource  = ["azurerm_key_vault", "azurerm_key_vault_access_policy"]
  attribute = "**.*_permissions"
  unordered = true
  canonical = lower(value)
  why       = "Key Vault gives neither the order of permissions nor their letter case a meaning."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10591",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10953",
  ]

  examples = [
    {
      type   = "azurerm_key_vault_access_policy"
      before = { secret_permissions = ["list", "get"] }
      after  = { secret_permissions = ["Get", "List"] }
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_key_vault_access_policy"
      before = { secret_permissions = ["List", "Get"] }
      after  = { secret_permissions = ["Get", "Set"] }
    },
  ]
}

fact "key-vault-access-policy-unique" {
  resource  = "azurerm_key_vault_access_policy"
  attribute = ["object_id", "key_vault_id", "application_id"]
  unique    = true
  adopts    = provider.features.skip_import_check_on_create_and_allow_overwriting_existing_resources == true
  why       = "A vault holds one access policy for each identity, and the provider refuses to create a second."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_access_policy_resource.go"]
}

fact "key-vault-object-unique" {
  resource  = ["azurerm_key_vault_secret", "azurerm_key_vault_key", "azurerm_key_vault_certificate"]
  attribute = ["name", "key_vault_id"]
  unique    = true
  adopts    = provider.features.skip_import_check_on_create_and_allow_overwriting_existing_resources == true
  why       = "A vault has each name once, and the provider refuses to create what already exists."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_secret_resource.go"]
}

fact "key-vault-key-operations" {
  resource  = ["azurerm_key_vault_key", "azurerm_key_vault_certificate"]
  attribute = ["key_opts", "certificate_policy.x509_certificate_properties.key_usage"]
  unordered = true
  why       = "These are permissions, so their order means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault_key.html.markdown"]
}

rule "key-vault-key-expiry-removed" {
  kind      = "needless-replace"
  resource  = "azurerm_key_vault_key"
  attribute = "expiration_date"
  when      = !empty(old) && empty(new)
  title     = "`expiration_date` cannot be unset, so the provider deletes the key and creates it again"
  detail    = "A rotation policy sets this date by itself. Whatever is encrypted with the key cannot be read while it is gone, or ever again if it is purged."
  fix       = "Set a later date, or add `expiration_date` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_key_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault_key.html.markdown",
  ]

  examples = [
    {
      before  = { expiration_date = "2030-01-01T00:00:00Z" }
      after   = { expiration_date = null }
      replace = ["expiration_date"]
    },
  ]
  look_alikes = [
    { before = { expiration_date = "2030-01-01T00:00:00Z" }, after = { expiration_date = "2031-01-01T00:00:00Z" } },
  ]
}

rule "key-vault-name-reserved" {
  kind      = "will-fail"
  resource  = "azurerm_key_vault"
  attribute = "location"
  when = (
    action == "replace" && before.purge_protection_enabled == true && lower(before.name) == lower(after.name) &&
    known(new)
  )
  title  = "The vault cannot be created again in `${new}`: the deleted one keeps the name `${before.name}`"
  detail = "With `purge_protection_enabled`, a deleted vault holds its name until the retention ends. Apply deletes the vault and then fails."
  fix    = "Give the new vault another name."
  sources = [
    "https://github.com/MicrosoftDocs/azure-security-docs/blob/main/articles/key-vault/general/soft-delete-overview.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown",
    "https://github.com/Azure/azure-powershell/issues/15115",
    "https://github.com/adamdost-0/linux-update-cds/issues/21",
  ]

  examples = [
    {
      same    = { name = "kv", purge_protection_enabled = true }
      before  = { location = "westeurope" }
      after   = { location = "northeurope" }
      replace = ["location"]
    },
  ]
  look_alikes = [
    {
      same    = { name = "kv", purge_protection_enabled = false }
      before  = { location = "westeurope" }
      after   = { location = "northeurope" }
      replace = ["location"]
    },
  ]
}

rule "key-vault-policy-ignored" {
  kind     = "hidden-impact"
  resource = "azurerm_key_vault_access_policy"
  related {
    resource = "azurerm_key_vault"
    link     = { id = "key_vault_id" }
  }
  when = (
    contains(["create", "update"], action) &&
    (other.after.rbac_authorization_enabled == true || other.after.enable_rbac_authorization == true)
  )
  title   = "This access policy grants nothing, because `${other.address}` uses role-based access"
  detail  = "With `rbac_authorization_enabled`, the vault stores access policies but ignores them."
  fix     = "Assign a Key Vault data role instead."
  sources = ["https://github.com/MicrosoftDocs/azure-security-docs/blob/main/articles/key-vault/general/rbac-guide.md"]

  examples = [
    {
      after  = { key_vault_id = "/subscriptions/0/resourceGroups/rg/kv" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/kv", rbac_authorization_enabled = true } }]
    },
  ]
  look_alikes = [
    {
      after  = { key_vault_id = "/subscriptions/0/resourceGroups/rg/kv" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/kv", rbac_authorization_enabled = false } }]
    },
  ]
}

fact "azure-single-address-rules" {
  resource  = ["azurerm_key_vault", "azurerm_container_registry"]
  attribute = ["network_acls.ip_rules", "network_rule_set.ip_rule.ip_range"]
  canonical = trimsuffix(value, "/32")
  why       = "An address and its `/32` range are the same rule."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/key_vault.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/container_registry.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_resource.go",
  ]

  examples = [
    {
      before = { network_acls = [{ ip_rules = ["1.2.3.4/32"] }] }
      after  = { network_acls = [{ ip_rules = ["1.2.3.4"] }] }
    },
  ]
  look_alikes = [
    {
      before = { network_acls = [{ ip_rules = ["1.2.3.0/24"] }] }
      after  = { network_acls = [{ ip_rules = ["1.2.3.0"] }] }
    },
  ]
}

rule "key-vault-access-policy-exists" {
  kind     = "will-fail"
  resource = "azurerm_key_vault_access_policy"
  related {
    resource = "azurerm_key_vault_access_policy"
    link     = { object_id = "object_id", key_vault_id = "key_vault_id" }
  }
  when = (
    action == "create" && other.action == "no-op" && lower(other.after.object_id) == lower(after.object_id) &&
    lower(other.after.key_vault_id) == lower(after.key_vault_id) && empty(after.application_id) &&
    empty(other.after.application_id)
  )
  title   = "`${other.address}` is already this identity's access policy in the vault"
  detail  = "A vault holds one policy for each identity, and the provider refuses to create a second."
  fix     = "Add the permissions to the existing policy."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_access_policy_resource.go"]

  examples = [
    {
      after  = { object_id = "a1", key_vault_id = "/subscriptions/0/resourceGroups/rg/kv" }
      others = [{ same = { object_id = "a1", key_vault_id = "/subscriptions/0/resourceGroups/rg/kv" } }]
    },
  ]
  look_alikes = [
    {
      after  = { object_id = "a1", key_vault_id = "/subscriptions/0/resourceGroups/rg/kv" }
      others = [{ same = { object_id = "b2", key_vault_id = "/subscriptions/0/resourceGroups/rg/kv" } }]
    },
  ]
}

rule "key-vault-secret-date-stays" {
  kind      = "hidden-impact"
  resource  = "azurerm_key_vault_secret"
  attribute = ["expiration_date", "not_before_date"]
  when      = action == "update" && !empty(old) && empty(new) && !changed("value") && !changed("value_wo_version")
  title     = "The secret keeps its `${attribute}` of ${old}"
  detail    = "The plan removes it, but the provider only leaves it out of the request, and Key Vault keeps the date. The diff returns in every plan."
  fix       = "Set another date, or change the value too, which makes a new version without one."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_secret_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/28355",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/28920",
  ]

  examples = [{ before = { expiration_date = "2030-01-01T00:00:00Z" }, after = { expiration_date = null } }]
  look_alikes = [
    { before = { expiration_date = "2030-01-01T00:00:00Z" }, after = { expiration_date = "2031-01-01T00:00:00Z" } },
  ]
}

fact "key-vault-dates" {
  resource  = ["azurerm_key_vault_secret", "azurerm_key_vault_key"]
  attribute = ["expiration_date", "not_before_date"]
  canonical = regexreplace(value, "(\\.[0-9]+)?(Z|\\+00:00)$", "Z")
  why       = "Key Vault keeps these dates in whole seconds of UTC."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_secret_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/27922",
  ]

  examples = [
    {
      before = { expiration_date = "2030-01-01T10:00:00Z" }
      after  = { expiration_date = "2030-01-01T10:00:00.123+00:00" }
    },
  ]
  look_alikes = [
    {
      before = { expiration_date = "2030-01-01T10:00:00Z" }
      after  = { expiration_date = "2030-01-01T10:00:00+02:00" }
    },
  ]
}

rule "key-vault-certificate-reissued" {
  kind     = "hidden-impact"
  resource = "azurerm_key_vault_certificate"
  attribute = [
    "certificate_policy.issuer_parameters",
    "certificate_policy.key_properties",
    "certificate_policy.secret_properties",
    "certificate_policy.x509_certificate_properties",
  ]
  when   = action == "update" && !changed("certificate")
  title  = "Changing `${attribute}` issues a new certificate, with another thumbprint"
  detail = "The plan shows the policy updated in place. Whatever reads the latest version gets the new certificate, also in place of one that was imported."
  fix    = "For an imported certificate, make the policy say what the certificate says, or leave it out."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/24482",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/24755",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_certificate_resource.go",
  ]

  examples = [
    {
      before = { certificate_policy = [{ key_properties = [{ key_size = 2048 }] }] }
      after  = { certificate_policy = [{ key_properties = [{ key_size = 4096 }] }] }
    },
  ]
  look_alikes = [
    {
      before = { certificate_policy = [{ lifetime_action = [{ trigger = [{ days_before_expiry = 30 }] }] }] }
      after  = { certificate_policy = [{ lifetime_action = [{ trigger = [{ days_before_expiry = 60 }] }] }] }
    },
  ]
}

fact "key-vault-certificate-reissued-for-any-order" {
  resource  = "azurerm_key_vault_certificate"
  attribute = "certificate_policy.x509_certificate_properties"
  disrupts  = true
  why       = "The provider issues a new certificate for any difference here, even in order."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_certificate_resource.go"]

  examples = [
    {
      before = { certificate_policy = [{ x509_certificate_properties = [{ key_usage = ["cRLSign", "keyAgreement"] }] }] }
      after  = { certificate_policy = [{ x509_certificate_properties = [{ key_usage = ["keyAgreement", "cRLSign"] }] }] }
    },
  ]
}

rule "key-vault-subnet-without-endpoint" {
  kind      = "will-fail"
  resource  = "azurerm_key_vault"
  attribute = "network_acls"
  related {
    resource = "azurerm_subnet"
    link     = { id = "network_acls.virtual_network_subnet_ids" }
  }
  # From provider 5.0 on, a subnet lists its endpoints as service_endpoint blocks.
  when = (
    action != "delete" && new.default_action == "Deny" &&
    contains(new.virtual_network_subnet_ids, other.after.id) && !contains(old.virtual_network_subnet_ids, other.after.id) &&
    !contains(other.after.service_endpoints, "Microsoft.KeyVault") && empty(lookup(other.after, "service_endpoint", null))
  )
  title   = "`${other.address}` cannot be let in: its `service_endpoints` lack `Microsoft.KeyVault`"
  detail  = "Apply stops with `SubnetsHaveNoServiceEndpointsConfigured`."
  fix     = "Add the endpoint to the subnet."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/11759"]

  examples = [
    {
      after  = { network_acls = [{ default_action = "Deny", virtual_network_subnet_ids = ["apps"] }] }
      others = [{ same = { id = "apps", service_endpoints = [] } }]
    },
  ]
  look_alikes = [
    {
      after  = { network_acls = [{ default_action = "Deny", virtual_network_subnet_ids = ["apps"] }] }
      others = [{ same = { id = "apps", service_endpoints = ["Microsoft.KeyVault"] } }]
    },
  ]
}
