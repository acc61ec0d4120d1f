rule "azure-private-endpoint-dns-group-from-policy" {
  kind      = "drift-revert"
  resource  = "azurerm_private_endpoint"
  attribute = "private_dns_zone_group"
  when      = action == "update" && !empty(old) && empty(new)
  title     = "Apply deletes a `private_dns_zone_group` that was attached outside Terraform, and the endpoint's DNS record with it"
  detail    = "Azure Policy often attaches this group. Clients cannot resolve the private address until the policy puts it back."
  fix       = "Add `private_dns_zone_group` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/24681",
    "https://github.com/Azure/terraform-azurerm-avm-res-keyvault-vault/issues/32",
  ]

  examples = [
    {
      recorded = { private_dns_zone_group = [] }
      before   = { private_dns_zone_group = [{ name = "deployedByPolicy" }] }
      after    = { private_dns_zone_group = [] }
    },
  ]
  look_alikes = [
    { before = { private_dns_zone_group = [{ name = "default" }] }, after = { private_dns_zone_group = [] } },
  ]
}

rule "azure-private-endpoint-dns-group-rebuilt" {
  kind      = "hidden-impact"
  resource  = "azurerm_private_endpoint"
  attribute = ["private_dns_zone_group.name", "private_dns_zone_group.private_dns_zone_ids"]
  when      = action == "update" && !empty(old) && !empty(new) && (key == "name" || length(old) == length(new))
  title     = "Changing `${attribute}` deletes the endpoint's DNS records and creates them again"
  detail    = "The provider rebuilds the whole zone group, even for another order or letter case. Clients cannot resolve the private address meanwhile."
  fix       = "If Azure only spells or orders it differently, write it as Azure does."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/private_endpoint_resource.go"]

  examples = [
    {
      before = { private_dns_zone_group = [{ name = "deployedByPolicy" }] }
      after  = { private_dns_zone_group = [{ name = "default" }] }
    },
    {
      before = {
        private_dns_zone_group = [
          { private_dns_zone_ids = ["/subscriptions/0/resourceGroups/rg/privatednszones/a"] },
        ]
      }
      after = {
        private_dns_zone_group = [
          { private_dns_zone_ids = ["/subscriptions/0/resourceGroups/rg/privateDnsZones/a"] },
        ]
      }
    },
  ]
  look_alikes = [
    {
      before = {
        private_dns_zone_group = [
          { private_dns_zone_ids = ["/subscriptions/0/resourceGroups/rg/privateDnsZones/a"] },
        ]
      }
      after = {
        private_dns_zone_group = [
          {
            private_dns_zone_ids = [
              "/subscriptions/0/resourceGroups/rg/privateDnsZones/a",
              "/subscriptions/0/resourceGroups/rg/privateDnsZones/b",
            ]
          },
        ]
      }
    },
  ]
}

fact "azure-private-endpoint-addresses" {
  resource  = "azurerm_private_endpoint"
  attribute = "ip_configuration"
  unordered = true
  why       = "Each address belongs to the member that it names, wherever it stands in the list."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/private_endpoint.html.markdown"]

  examples = [
    {
      before = { ip_configuration = [{ name = "a" }, { name = "b" }] }
      after  = { ip_configuration = [{ name = "b" }, { name = "a" }] }
    },
  ]
  look_alikes = [{ before = { ip_configuration = [{ name = "a" }] }, after = { ip_configuration = [{ name = "b" }] } }]
}

rule "azure-private-dns-zone-linked" {
  kind     = "will-fail"
  resource = "azurerm_private_dns_zone"
  related {
    resource = "azurerm_private_dns_zone_virtual_network_link"
    link     = { private_dns_zone_name = "name" }
  }
  when = (
    contains(["delete", "replace"], action) && other.action == "no-op" &&
    startswith(lower(other.before.id), lower("${before.id}/"))
  )
  title   = "This zone cannot be deleted while `${other.address}` links it to a network"
  detail  = "Azure refuses to delete a private zone that has links, and nothing in this plan removes that one."
  fix     = "Delete the link with the zone."
  sources = ["https://github.com/Azure/azure-cli/issues/15010"]

  examples = [
    {
      before = { id = "/dev/a.internal", name = "a.internal" }
      others = [{ same = { id = "/dev/a.internal/links/hub", private_dns_zone_name = "a.internal" } }]
    },
  ]
  look_alikes = [
    {
      before = { id = "/dev/a.internal", name = "a.internal" }
      others = [{ same = { id = "/prod/a.internal/links/hub", private_dns_zone_name = "a.internal" } }]
    },
  ]
}

rule "azure-private-endpoint-drops-groups" {
  kind     = "hidden-impact"
  resource = "azurerm_private_endpoint"
  related {
    resource = "azurerm_private_endpoint_application_security_group_association"
    link     = { private_endpoint_id = "id" }
  }
  when    = action == "update" && other.action == "no-op" && vercmp(provider_version, "3.92") < 0
  title   = "With provider ${provider_version}, any update of the endpoint also removes `${other.address}`"
  fix     = "Upgrade the provider to 3.92.0, or apply twice."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/pull/24846"]

  examples = [
    {
      provider_version = "3.62.1"
      same             = { id = "e" }
      before           = { tags = { a = "1" } }
      after            = { tags = { a = "2" } }
      others           = [{ same = { private_endpoint_id = "e" } }]
    },
  ]
  look_alikes = [
    {
      provider_version = "3.92.0"
      same             = { id = "e" }
      before           = { tags = { a = "1" } }
      after            = { tags = { a = "2" } }
      others           = [{ same = { private_endpoint_id = "e" } }]
    },
  ]
}
