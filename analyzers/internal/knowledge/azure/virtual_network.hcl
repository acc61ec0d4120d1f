fact "azure-virtual-network-subnets" {
  resource  = "azurerm_virtual_network"
  attribute = "subnet"
  key       = "name"
  also_set_by {
    resource = "azurerm_subnet"
    link     = { virtual_network_name = "name" }
    owns     = value.name == other.after.name
  }
  why = "A network with inline subnets deletes every subnet that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/21156",
  ]
}

fact "azure-virtual-network-dns-servers" {
  resource  = "azurerm_virtual_network"
  attribute = "dns_servers"
  also_set_by {
    resource = "azurerm_virtual_network_dns_servers"
    link     = { virtual_network_id = "id" }
  }
  why     = "A network has one list of DNS servers, and each of the two resources overwrites it."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown"]
}

fact "azure-virtual-network-ranges" {
  resource  = "azurerm_virtual_network"
  attribute = "address_space"
  unordered = true
  why       = "A network's address space is the union of its ranges, in any order."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/virtual_network_resource.go"]

  examples = [
    {
      before = { address_space = ["10.1.0.0/16", "10.2.0.0/16"] }
      after  = { address_space = ["10.2.0.0/16", "10.1.0.0/16"] }
    },
  ]
}

rule "azure-virtual-network-drops-subnet-range" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network"
  attribute = "address_space"
  related {
    resource = "azurerm_subnet"
    link     = { virtual_network_name = "name" }
  }
  when = (
    action == "update" && contains(["no-op", "update"], other.action) &&
    startswith(lower(other.before.id), lower("${before.id}/")) && !empty(after.address_space) &&
    anytrue([for prefix in tolist(other.before.address_prefixes) : !anytrue([for range in after.address_space : cidroverlaps(range, prefix)])])
  )
  title  = "The new `address_space` leaves out `${other.address}`, which still has ${other.before.address_prefixes}"
  detail = "The network is updated before its subnets, and Azure rejects an address space that does not hold them all."
  fix    = "Add the new range beside the old one, move the subnets, and drop the old range in a later apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11211",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/19781",
    "https://github.com/Azure/terraform-azurerm-network/issues/28",
  ]

  examples = [
    {
      same = { name = "net", id = "/subscriptions/0/resourceGroups/rg/net" }
      others = [
        {
          same = {
            id                   = "/subscriptions/0/resourceGroups/rg/net/subnets/a"
            virtual_network_name = "net"
            address_prefixes     = ["10.0.1.0/24"]
          }
        },
      ]
      before = { address_space = ["10.0.0.0/16"] }
      after  = { address_space = ["10.1.0.0/16"] }
    },
  ]
  look_alikes = [
    {
      same = { name = "net", id = "/subscriptions/0/resourceGroups/rg/net" }
      others = [
        {
          same = {
            id                   = "/subscriptions/0/resourceGroups/rg/net/subnets/a"
            virtual_network_name = "net"
            address_prefixes     = ["10.0.1.0/24"]
          }
        },
      ]
      before = { address_space = ["10.0.0.0/16"] }
      after  = { address_space = ["10.0.0.0/16", "10.1.0.0/16"] }
    },
  ]
}

rule "azure-peering-out-of-sync" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_network"
  attribute = "address_space"
  related {
    resource = "azurerm_virtual_network_peering"
    link     = { remote_virtual_network_id = "id" }
  }
  when   = action == "update" && other.action == "no-op"
  title  = "The new `address_space` does not reach the peer until `${other.address}` is synced"
  detail = "The plan leaves the peering as it is, so the other network keeps routing to the old ranges."
  fix    = "Put this network's `address_space` in the peering's `triggers`, or run `az network vnet peering sync`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/18444",
    "https://github.com/Azure/terraform-azurerm-lz-vending/issues/424",
  ]

  examples = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/net" }
      others = [{ same = { remote_virtual_network_id = "/subscriptions/0/resourceGroups/rg/net" } }]
      before = { address_space = ["10.0.0.0/16"] }
      after  = { address_space = ["10.0.0.0/16", "10.1.0.0/16"] }
    },
  ]
  look_alikes = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/net" }
      others = [{ same = { remote_virtual_network_id = "/subscriptions/0/resourceGroups/rg/other" } }]
      before = { address_space = ["10.0.0.0/16"] }
      after  = { address_space = ["10.0.0.0/16", "10.1.0.0/16"] }
    },
  ]
}

fact "azure-virtual-network-children" {
  resource = "azurerm_virtual_network"
  lost_with_it {
    resource = ["azurerm_subnet", "azurerm_virtual_network_peering"]
    link     = { virtual_network_name = "name", resource_group_name = "resource_group_name" }
  }
  why     = "Subnets and peerings are parts of their network."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown"]
}

rule "azure-inline-subnet-loses-association" {
  kind      = "ownership-conflict"
  resource  = "azurerm_virtual_network"
  attribute = ["subnet.security_group", "subnet.route_table_id"]
  related {
    resource = ["azurerm_subnet_network_security_group_association", "azurerm_subnet_route_table_association"]
  }
  when = (
    action == "update" && element.after != null && !empty(old) && empty(new) && other.action == "no-op" &&
    lower(other.before.subnet_id) == lower(element.before.id) &&
    contains([other.before.network_security_group_id, other.before.route_table_id], old)
  )
  title   = "The inline subnet `${element.before.name}` detaches what `${other.address}` attached"
  detail  = "`${attribute}` is the same setting as the association. The next plan attaches it again, and the two keep undoing each other."
  fix     = "Set `${key}` in the `subnet` block and drop the association, or move the subnet to an `azurerm_subnet`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown"]

  examples = [
    {
      before = {
        subnet = [
          {
            name           = "a"
            id             = "/subscriptions/0/resourceGroups/rg/subnets/a"
            security_group = "/subscriptions/0/resourceGroups/rg/nsg"
          },
        ]
      }
      after = {
        subnet = [{ name = "a", id = "/subscriptions/0/resourceGroups/rg/subnets/a", security_group = "" }]
      }
      others = [
        {
          same = {
            subnet_id                 = "/subscriptions/0/resourceGroups/rg/subnets/a"
            network_security_group_id = "/subscriptions/0/resourceGroups/rg/nsg"
          }
        },
      ]
    },
  ]
  look_alikes = [
    {
      before = {
        subnet = [
          {
            name           = "a"
            id             = "/subscriptions/0/resourceGroups/rg/subnets/a"
            security_group = "/subscriptions/0/resourceGroups/rg/nsg"
          },
        ]
      }
      after = {
        subnet = [{ name = "a", id = "/subscriptions/0/resourceGroups/rg/subnets/a", security_group = "" }]
      }
      others = [
        {
          same = {
            subnet_id                 = "/subscriptions/0/resourceGroups/rg/subnets/b"
            network_security_group_id = "/subscriptions/0/resourceGroups/rg/nsg"
          }
        },
      ]
    },
  ]
}

rule "azure-peering-without-transit" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_peering"
  attribute = "use_remote_gateways"
  related {
    resource = "azurerm_virtual_network_peering"
  }
  when = (
    action == "update" && new == true && other.action == "no-op" && other.before.allow_gateway_transit == false &&
    startswith(lower(other.before.id), lower("${after.remote_virtual_network_id}/")) &&
    startswith(lower(before.id), lower("${other.before.remote_virtual_network_id}/"))
  )
  title  = "`use_remote_gateways` needs `allow_gateway_transit` on `${other.address}`"
  detail = "Azure refuses to use a gateway that the other side of the peering does not offer."
  fix    = "Allow the transit there, and have it applied first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/2872",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network_peering.html.markdown",
  ]

  examples = [
    {
      same   = { id = "/spoke/peerings/a", remote_virtual_network_id = "/hub" }
      before = { use_remote_gateways = false }
      after  = { use_remote_gateways = true }
      others = [{ same = { id = "/hub/peerings/a", remote_virtual_network_id = "/spoke", allow_gateway_transit = false } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "/spoke/peerings/a", remote_virtual_network_id = "/hub" }
      before = { use_remote_gateways = false }
      after  = { use_remote_gateways = true }
      others = [{ same = { id = "/hub/peerings/b", remote_virtual_network_id = "/lab", allow_gateway_transit = false } }]
    },
  ]
}

rule "azure-peering-second-gateway" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_virtual_network_peering"
  attribute = "use_remote_gateways"
  related {
    resource = "azurerm_virtual_network_peering"
    link     = { virtual_network_name = "virtual_network_name" }
  }
  when = (
    action == "update" && new == true && other.action == "no-op" && other.before.use_remote_gateways == true &&
    lower(regex("(?i)^(.*)/virtualNetworkPeerings/", before.id)) == lower(regex("(?i)^(.*)/virtualNetworkPeerings/", other.before.id))
  )
  title   = "`${other.address}` already has `use_remote_gateways`, and a network can have only one such peering"
  fix     = "Turn it off there in an earlier apply."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network_peering.html.markdown"]

  examples = [
    {
      same   = { id = "/spoke/virtualNetworkPeerings/a", virtual_network_name = "spoke" }
      before = { use_remote_gateways = false }
      after  = { use_remote_gateways = true }
      others = [{ same = { id = "/spoke/virtualNetworkPeerings/b", virtual_network_name = "spoke", use_remote_gateways = true } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "/spoke/virtualNetworkPeerings/a", virtual_network_name = "spoke" }
      before = { use_remote_gateways = false }
      after  = { use_remote_gateways = true }
      others = [{ same = { id = "/spoke/virtualNetworkPeerings/b", virtual_network_name = "spoke", use_remote_gateways = false } }]
    },
  ]
}

fact "azure-ddos-plan-in-use" {
  resource = "azurerm_network_ddos_protection_plan"
  used_by {
    resource = "azurerm_virtual_network"
    link     = { "ddos_protection_plan.id" = "id" }
  }
  severity = "warning"
  why      = "Azure refuses to delete a protection plan that a network still has."
  sources  = ["https://github.com/Azure/Azure-Landing-Zones/issues/2417"]

  examples    = [{ before = { id = "/p" }, others = [{ same = { ddos_protection_plan = [{ id = "/p" }] } }] }]
  look_alikes = [{ before = { id = "/p" }, others = [{ same = { ddos_protection_plan = [{ id = "/q" }] } }] }]
}
