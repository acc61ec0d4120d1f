rule "azure-storage-zone-redundancy" {
  kind      = "needless-replace"
  resource  = "azurerm_storage_account"
  attribute = "account_replication_type"
  when      = endswith(old, "ZRS") != endswith(new, "ZRS")
  title     = "Azure can convert this account from `${old}` to `${new}` and keep its data"
  detail    = "For this `account_replication_type`, the provider deletes the account with all that is in it. Azure adds or removes zone redundancy through a conversion that the provider does not start."
  fix       = "Run `az storage account migration start`, and merge this once the conversion has finished. Geo-redundancy is changed in a separate step."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/32049",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/6526",
  ]

  examples = [
    {
      before  = { account_replication_type = "LRS" }
      after   = { account_replication_type = "ZRS" }
      replace = ["account_replication_type"]
    },
  ]
  look_alikes = [{ before = { account_replication_type = "LRS" }, after = { account_replication_type = "GRS" } }]
}

rule "azure-storage-hierarchical-namespace" {
  kind      = "needless-replace"
  resource  = "azurerm_storage_account"
  attribute = "is_hns_enabled"
  when      = old != true && new == true
  title     = "Azure can turn on `is_hns_enabled` and keep the account's data"
  detail    = "The provider deletes the account with all that is in it. Azure upgrades it through a migration, during which it takes no writes."
  fix       = "Run `az storage account hns-migration start`, and plan again once it has finished."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/storage/blobs/upgrade-to-data-lake-storage-gen2-how-to.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26522",
  ]

  examples = [
    { before = { is_hns_enabled = false }, after = { is_hns_enabled = true }, replace = ["is_hns_enabled"] },
  ]
  look_alikes = [
    { before = { is_hns_enabled = true }, after = { is_hns_enabled = false }, replace = ["is_hns_enabled"] },
  ]
}

rule "azure-storage-large-shares-off" {
  kind      = "needless-replace"
  resource  = "azurerm_storage_account"
  attribute = "large_file_share_enabled"
  when      = old == true && new != true
  title     = "`large_file_share_enabled` cannot be turned off, so the provider replaces the account for it"
  detail    = "All data in the account is lost. Leaving the setting on only allows larger shares."
  fix       = "Set `large_file_share_enabled = true`, or leave it unset."
  set       = { large_file_share_enabled = true }
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples = [
    {
      before  = { large_file_share_enabled = true }
      after   = { large_file_share_enabled = false }
      replace = ["large_file_share_enabled"]
    },
  ]
  look_alikes = [{ before = { large_file_share_enabled = false }, after = { large_file_share_enabled = true } }]
}

fact "azure-storage-endpoint-type-default" {
  resource  = "azurerm_storage_account"
  attribute = "dns_endpoint_type"
  default   = "Standard"
  why       = "An account without an endpoint type has the standard endpoints."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown",
    "https://github.com/pulumi/pulumi-azure/issues/2134",
  ]
}

rule "azure-storage-versioning-with-namespace" {
  kind      = "will-fail"
  resource  = "azurerm_storage_account"
  attribute = "blob_properties.versioning_enabled"
  when      = action != "delete" && new == true && after.is_hns_enabled == true
  title     = "`versioning_enabled` cannot be on in an account with `is_hns_enabled`"
  detail    = "The provider checks this only at apply."
  fix       = "Use soft delete or snapshots instead."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples = [
    {
      same   = { is_hns_enabled = true }
      before = { blob_properties = [{ versioning_enabled = false }] }
      after  = { blob_properties = [{ versioning_enabled = true }] }
    },
  ]
  look_alikes = [
    {
      same   = { is_hns_enabled = false }
      before = { blob_properties = [{ versioning_enabled = false }] }
      after  = { blob_properties = [{ versioning_enabled = true }] }
    },
  ]
}

rule "azure-storage-restore-needs-versions" {
  kind      = "will-fail"
  resource  = "azurerm_storage_account"
  attribute = "blob_properties"
  when = (
    action != "delete" && !empty(new.restore_policy) &&
    (new.versioning_enabled == false || new.change_feed_enabled == false)
  )
  title   = "`restore_policy` needs both `versioning_enabled` and `change_feed_enabled`"
  detail  = "The provider checks this only at apply."
  fix     = "Turn both on, or remove `restore_policy`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples = [
    {
      before = { blob_properties = [{ versioning_enabled = false }] }
      after  = { blob_properties = [{ versioning_enabled = false, restore_policy = [{ days = 6 }] }] }
    },
  ]
  look_alikes = [
    {
      before = { blob_properties = [{ versioning_enabled = false }] }
      after = {
        blob_properties = [
          { versioning_enabled = true, change_feed_enabled = true, restore_policy = [{ days = 6 }] },
        ]
      }
    },
  ]
}

fact "azure-storage-customer-key" {
  resource  = "azurerm_storage_account"
  attribute = "customer_managed_key"
  also_set_by {
    resource   = "azurerm_storage_account_customer_managed_key"
    link       = { storage_account_id = "id" }
    owns       = true
    when_unset = true
  }
  why = "An account without the block goes back to Microsoft's key, whatever the separate resource set."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/16085",
  ]
}

fact "azure-storage-network-rules" {
  resource  = "azurerm_storage_account"
  attribute = "network_rules"
  also_set_by {
    resource = "azurerm_storage_account_network_rules"
    link     = { storage_account_id = "id" }
    owns     = true
  }
  why     = "An account has one set of network rules, and each of the two resources overwrites it."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_network_rules.html.markdown"]
}

rule "azure-storage-second-owner" {
  kind     = "ownership-conflict"
  resource = ["azurerm_storage_account_network_rules", "azurerm_storage_management_policy"]
  related {
    resource = ["azurerm_storage_account_network_rules", "azurerm_storage_management_policy"]
    link     = { storage_account_id = "storage_account_id" }
  }
  when = (
    action != "delete" && other.type == type && other.address != address && other.action != "delete" &&
    other.after.storage_account_id == after.storage_account_id
  )
  title  = "`${other.address}` manages the same storage account, which has only one set of these rules"
  detail = "The rules do not add up: each resource overwrites all that the other wrote."
  fix    = "Put all rules into one resource."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_network_rules.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_management_policy_resource.go",
  ]

  examples = [
    {
      same   = { storage_account_id = "/subscriptions/0/resourceGroups/rg/a" }
      others = [{ same = { storage_account_id = "/subscriptions/0/resourceGroups/rg/a", ip_rules = ["1.1.1.1"] } }]
      before = { ip_rules = ["1.1.1.1"] }
      after  = { ip_rules = ["2.2.2.2"] }
    },
  ]
  look_alikes = [
    {
      same   = { storage_account_id = "/subscriptions/0/resourceGroups/rg/a" }
      others = [{ same = { storage_account_id = "/subscriptions/0/resourceGroups/rg/b", ip_rules = ["1.1.1.1"] } }]
      before = { ip_rules = ["1.1.1.1"] }
      after  = { ip_rules = ["2.2.2.2"] }
    },
  ]
}

rule "azure-storage-network-rules-deleted" {
  kind     = "hidden-impact"
  resource = "azurerm_storage_account_network_rules"
  related {
    resource = "azurerm_storage_account"
    link     = { id = "storage_account_id" }
  }
  when = (
    action == "delete" && before.default_action == "Deny" && contains(["no-op", "update"], other.action) &&
    other.after.public_network_access_enabled != false
  )
  title   = "Deleting these rules opens `${other.address}` to all networks"
  detail  = "It does not only remove the exceptions: the account's `default_action` goes back from `Deny` to `Allow`."
  fix     = "To keep the firewall, take the resource out of the state with a `removed` block instead."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_network_rules.html.markdown"]

  examples = [
    {
      before = { storage_account_id = "/subscriptions/0/resourceGroups/rg/a", default_action = "Deny" }
      others = [{ same = { id = "/subscriptions/0/resourceGroups/rg/a", public_network_access_enabled = true } }]
    },
  ]
  look_alikes = [
    {
      before = { storage_account_id = "/subscriptions/0/resourceGroups/rg/a", default_action = "Deny" }
      others = [{ before = { id = "/subscriptions/0/resourceGroups/rg/a" } }]
    },
  ]
}

rule "azure-storage-defender-scanner" {
  kind      = "drift-revert"
  resource  = ["azurerm_storage_account", "azurerm_storage_account_network_rules"]
  attribute = "**.private_link_access"
  when = (
    action == "update" &&
    anytrue([for access in tolist(old) : matches(access.endpoint_resource_id, "(?i)/datascanners/")]) &&
    !anytrue([for access in tolist(new) : matches(access.endpoint_resource_id, "(?i)/datascanners/")])
  )
  title   = "Apply removes the `private_link_access` that Defender for Storage added for its malware scanner"
  detail  = "The scanner cannot read the account until Defender adds the rule again."
  fix     = "List the scanner in the configuration, or add `private_link_access` to `ignore_changes`."
  ignore  = true
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/26019"]

  examples = [
    {
      type     = "azurerm_storage_account_network_rules"
      recorded = { private_link_access = [] }
      before = {
        private_link_access = [
          { endpoint_resource_id = "/subscriptions/0/providers/Microsoft.Security/datascanners/storageDataScanner" },
        ]
      }
      after = { private_link_access = [] }
    },
  ]
  look_alikes = [
    {
      type     = "azurerm_storage_account_network_rules"
      recorded = { private_link_access = [] }
      before   = { private_link_access = [{ endpoint_resource_id = "/subscriptions/0/resourceGroups/rg/search" }] }
      after    = { private_link_access = [] }
    },
  ]
}

fact "azure-storage-unordered-lists" {
  resource  = ["azurerm_storage_account", "azurerm_storage_account_network_rules"]
  attribute = ["**.private_link_access", "**.cors_rule.allowed_*", "**.cors_rule.exposed_headers"]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown"]
}

fact "azure-storage-lifecycle-rules" {
  resource  = "azurerm_storage_management_policy"
  attribute = "rule"
  key       = "name"
  unordered = true
  why       = "Azure applies every lifecycle rule that matches a blob, in no order."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_management_policy.html.markdown"]
}

rule "azure-storage-account-name-to-id" {
  kind = "needless-replace"
  resource = [
    "azurerm_storage_container",
    "azurerm_storage_share",
    "azurerm_storage_queue",
    "azurerm_storage_table",
  ]
  attribute = ["storage_account_name", "storage_account_id"]
  when = (
    !forces("name") &&
    coalesce(before.storage_account_name, basename(before.storage_account_id)) == coalesce(after.storage_account_name, basename(after.storage_account_id))
  )
  title  = "`storage_account_name` and `storage_account_id` name the same account, so `${before.name}` need not be replaced"
  detail = "The provider would delete it with all of its data and create an empty one."
  fix    = "Upgrade the provider, or remove the resource from the state and import it again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/27942",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/28124",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_container_resource.go",
  ]

  examples = [
    {
      before  = { storage_account_name = "shop" }
      after   = { storage_account_id = "/subscriptions/0/resourceGroups/rg/storageAccounts/shop" }
      replace = ["storage_account_name"]
    },
  ]
  look_alikes = [
    {
      before  = { storage_account_name = "shop" }
      after   = { storage_account_id = "/subscriptions/0/resourceGroups/rg/storageAccounts/store" }
      replace = ["storage_account_name"]
    },
  ]
}

fact "azure-storage-children" {
  resource = "azurerm_storage_account"
  lost_with_it {
    resource = [
      "azurerm_storage_container",
      "azurerm_storage_share",
      "azurerm_storage_queue",
      "azurerm_storage_table",
      "azurerm_storage_blob",
    ]
    link = { storage_account_name = "name" }
  }
  lost_with_it {
    resource = ["azurerm_storage_container", "azurerm_storage_share", "azurerm_storage_management_policy"]
    link     = { storage_account_id = "id" }
  }
  why     = "Deleting an account deletes all that is in it."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/11649"]
}

rule "azure-storage-shared-key-in-use" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_account"
  attribute = "shared_access_key_enabled"
  related {
    resource = ["azurerm_linux_function_app", "azurerm_windows_function_app", "azurerm_logic_app_standard"]
    link     = { storage_account_name = "name" }
  }
  when = (
    action == "update" && new == false && other.action != "delete" &&
    other.after.storage_uses_managed_identity != true
  )
  title  = "With `shared_access_key_enabled` off, `${other.address}` can no longer reach its storage"
  detail = "The app signs in with the account's key, which the account then rejects."
  fix    = "Switch the app to `storage_uses_managed_identity` first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_function_app.html.markdown",
  ]

  examples = [
    {
      same   = { name = "shop" }
      others = [{ same = { storage_account_name = "shop", storage_uses_managed_identity = false } }]
      before = { shared_access_key_enabled = true }
      after  = { shared_access_key_enabled = false }
    },
  ]
  look_alikes = [
    {
      same   = { name = "shop" }
      others = [{ same = { storage_account_name = "shop", storage_uses_managed_identity = true } }]
      before = { shared_access_key_enabled = true }
      after  = { shared_access_key_enabled = false }
    },
  ]
}

rule "azure-storage-policy-locked" {
  kind     = "will-fail"
  severity = "warning"
  resource = "azurerm_storage_container_immutability_policy"
  when     = contains(["delete", "replace"], action) && before.locked == true
  title    = "A locked immutability policy cannot be deleted"
  detail   = "Once `locked` is on, Azure allows only a longer retention."
  fix      = "Take the resource out of the state with a `removed` block."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_container_immutability_policy.html.markdown"]

  examples    = [{ before = { locked = true } }]
  look_alikes = [{ before = { locked = false } }]
}

rule "azure-storage-subnet-without-endpoint" {
  kind      = "will-fail"
  resource  = ["azurerm_storage_account", "azurerm_storage_account_network_rules"]
  attribute = ["network_rules.virtual_network_subnet_ids", "virtual_network_subnet_ids"]
  related {
    resource = "azurerm_subnet"
    link     = [{ id = "network_rules.virtual_network_subnet_ids" }, { id = "virtual_network_subnet_ids" }]
  }
  # From provider 5.0 on, a subnet lists its endpoints as service_endpoint blocks.
  when = (
    action != "delete" && element.after.default_action == "Deny" && contains(new, other.after.id) && !contains(old, other.after.id) &&
    !anytrue([for service in tolist(other.after.service_endpoints) : startswith(service, "Microsoft.Storage")]) &&
    empty(lookup(other.after, "service_endpoint", null))
  )
  title   = "`${other.address}` cannot be let in: its `service_endpoints` lack `Microsoft.Storage`"
  detail  = "Apply stops with `SubnetsHaveNoServiceEndpointsConfigured`."
  fix     = "Add the endpoint to the subnet."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/16547"]

  examples = [
    {
      after  = { network_rules = [{ default_action = "Deny", virtual_network_subnet_ids = ["apps"] }] }
      others = [{ same = { id = "apps", service_endpoints = [] } }]
    },
    {
      type   = "azurerm_storage_account_network_rules"
      same   = { default_action = "Deny" }
      before = { virtual_network_subnet_ids = ["web"] }
      after  = { virtual_network_subnet_ids = ["web", "apps"] }
      others = [{ same = { id = "apps", service_endpoints = ["Microsoft.Sql"] } }]
    },
  ]
  look_alikes = [
    {
      after  = { network_rules = [{ default_action = "Deny", virtual_network_subnet_ids = ["apps"] }] }
      others = [{ same = { id = "apps", service_endpoints = ["Microsoft.Storage.Global"] } }]
    },
  ]
}

rule "azure-storage-sas-policy-stays" {
  kind      = "hidden-impact"
  resource  = "azurerm_storage_account"
  attribute = "sas_policy"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Apply does not remove the `sas_policy`"
  detail    = "The provider has no way to ask Azure for that, so the policy stays in force and the edit returns in the next plan."
  fix       = "Turn the policy off in the portal, or keep the block."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples = [{ before = { sas_policy = [{ expiration_period = "1.00:00:00" }] }, after = { sas_policy = [] } }]
  look_alikes = [
    {
      before = { sas_policy = [{ expiration_period = "1.00:00:00" }] }
      after  = { sas_policy = [{ expiration_period = "7.00:00:00" }] }
    },
  ]
}

rule "azure-storage-key-needs-user-identity" {
  kind      = "will-fail"
  resource  = "azurerm_storage_account"
  attribute = "customer_managed_key"
  when      = action != "delete" && !empty(new) && !strcontains(coalesce(after.identity.type, "None"), "UserAssigned")
  title     = "`customer_managed_key` needs an `identity` of the type `UserAssigned`"
  detail    = "The provider checks this only at apply."
  fix       = "Assign one, or use `azurerm_storage_account_customer_managed_key` with the system identity."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples = [
    { after = { identity = [{ type = "SystemAssigned" }], customer_managed_key = [{ key_vault_key_id = "key" }] } },
  ]
  look_alikes = [
    {
      after = { identity = [{ type = "SystemAssigned, UserAssigned" }], customer_managed_key = [{ key_vault_key_id = "key" }] }
    },
  ]
}

rule "azure-storage-key-needs-purge-protection" {
  kind     = "will-fail"
  resource = "azurerm_storage_account_customer_managed_key"
  related {
    resource = "azurerm_key_vault"
    link     = { id = "key_vault_id" }
  }
  when = (
    action == "create" && other.after.purge_protection_enabled == false &&
    (known(after.key_vault_id) ? after.key_vault_id == other.after.id : other.action == "create")
  )
  title   = "A key can encrypt a storage account only if `${other.address}` has `purge_protection_enabled`"
  detail  = "The provider checks this only at apply."
  fix     = "Turn it on, which cannot be undone."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_customer_managed_key_resource.go"]

  examples = [
    { after = { key_vault_id = "vault" }, others = [{ same = { id = "vault", purge_protection_enabled = false } }] },
  ]
  look_alikes = [
    { after = { key_vault_id = "vault" }, others = [{ same = { id = "vault", purge_protection_enabled = true } }] },
  ]
}

rule "azure-storage-multichannel-needs-premium" {
  kind      = "will-fail"
  resource  = "azurerm_storage_account"
  attribute = "share_properties.smb.multichannel_enabled"
  when      = action != "delete" && new == true && after.account_tier == "Standard"
  title     = "`multichannel_enabled` needs an `account_tier` of `Premium`"
  detail    = "The provider checks this only at apply, after it has written the account."
  fix       = "Turn it off."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples = [
    { after = { account_tier = "Standard", share_properties = [{ smb = [{ multichannel_enabled = true }] }] } },
  ]
  look_alikes = [
    { after = { account_tier = "Premium", share_properties = [{ smb = [{ multichannel_enabled = true }] }] } },
  ]
}

fact "azure-storage-local-user-lists" {
  resource  = "azurerm_storage_account_local_user"
  attribute = ["permission_scope", "ssh_authorized_key"]
  unordered = true
  why       = "Each scope and each key of a local user counts by itself, wherever it stands."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/storage_account_local_user.html.markdown"]

  examples = [
    {
      before = { permission_scope = [{ resource_name = "in" }, { resource_name = "out" }] }
      after  = { permission_scope = [{ resource_name = "out" }, { resource_name = "in" }] }
    },
  ]
  look_alikes = [
    {
      before = { permission_scope = [{ resource_name = "in" }] }
      after  = { permission_scope = [{ resource_name = "out" }] }
    },
  ]
}

rule "azure-storage-premium-geo-redundancy" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_storage_account"
  attribute = "account_replication_type"
  when      = action == "update" && after.account_tier == "Premium" && contains(["GRS", "RAGRS", "GZRS", "RAGZRS"], new)
  title     = "A `Premium` account cannot have an `account_replication_type` of `${new}`"
  detail    = "The plan shows an update in place, but premium storage is kept in one region only."
  fix       = "Keep `${old}`, and copy the data to a second account."
  set       = { account_replication_type = old }
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/issues/101685"]

  examples = [
    {
      same   = { account_tier = "Premium" }
      before = { account_replication_type = "ZRS" }
      after  = { account_replication_type = "GZRS" }
    },
  ]
  look_alikes = [
    {
      same   = { account_tier = "Standard" }
      before = { account_replication_type = "ZRS" }
      after  = { account_replication_type = "GZRS" }
    },
  ]
}

rule "azure-storage-blob-kind-with-zrs" {
  kind     = "will-fail"
  resource = "azurerm_storage_account"
  when     = action != "delete" && after.account_kind == "BlobStorage" && after.account_replication_type == "ZRS"
  title    = "The provider stops at apply: a `BlobStorage` account cannot be `ZRS`"
  fix      = "Use the kind `StorageV2`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go",
  ]

  examples    = [{ after = { account_kind = "BlobStorage", account_replication_type = "ZRS" } }]
  look_alikes = [{ after = { account_kind = "StorageV2", account_replication_type = "ZRS" } }]
}
