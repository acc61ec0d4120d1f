rule "azure-expressroute-gateway-sku-family" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "sku"
  when = (
    action == "update" && anytrue([for sku in [old, new] : matches(sku, "^ErGw[123]AZ$")]) &&
    anytrue([for sku in [old, new] : contains(["Standard", "HighPerformance", "UltraPerformance"], sku)])
  )
  title  = "Azure cannot resize this ExpressRoute gateway from `${old}` to `${new}`"
  detail = "The plan shows `sku` updated in place, but a gateway is resized only within its family: `Standard`, `HighPerformance` and `UltraPerformance`, or the zone-redundant `ErGw` SKUs. Apply fails with `InvalidGatewaySize`."
  fix    = "Use Azure's gateway migration, or re-create the gateway with `-replace`, which cuts the connection until the new one is up."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20007",
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/expressroute/expressroute-about-virtual-network-gateways.md",
  ]

  examples = [
    { before = { sku = "HighPerformance" }, after = { sku = "ErGw2AZ" } },
    { before = { sku = "ErGw1AZ" }, after = { sku = "Standard" } },
  ]
  look_alikes = [
    { before = { sku = "ErGw1AZ" }, after = { sku = "ErGw2AZ" } },
    { before = { sku = "Standard" }, after = { sku = "UltraPerformance" } },
    { before = { sku = "Standard" }, after = { sku = "ErGw1AZ" }, replace = ["sku"] },
  ]
}

rule "azure-expressroute-gateway-leaves-scalable" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "sku"
  when = (
    action == "update" && old == "ErGwScale" &&
    contains(["Standard", "HighPerformance", "UltraPerformance"], new)
  )
  title   = "Azure cannot turn a scalable ExpressRoute gateway into a `${new}` one"
  detail  = "The plan shows `sku` updated in place, but Azure rejects the step from `ErGwScale` to a SKU without zones."
  fix     = "Keep `ErGwScale` and lower its scale units, or re-create the gateway with `-replace`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/pull/31628"]

  examples    = [{ before = { sku = "ErGwScale" }, after = { sku = "Standard" } }]
  look_alikes = [{ before = { sku = "ErGw2AZ" }, after = { sku = "ErGwScale" } }]
}

rule "azure-vpn-gateway-basic" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "sku"
  when = (
    action == "update" &&
    ((old == "Basic" && startswith(new, "VpnGw")) || (startswith(old, "VpnGw") && contains(["Basic", "Standard", "HighPerformance"], new)))
  )
  title  = "Azure cannot resize this VPN gateway from `${old}` to `${new}`"
  detail = "The plan shows `sku` updated in place, but the way between these SKUs is to delete the gateway and create another."
  fix    = "Re-create the gateway and its connections with `-replace`. The tunnels are down meanwhile, and the public address changes."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/vpn-gateway/gateway-sku-upgrade.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5535",
  ]

  examples    = [{ before = { sku = "Basic" }, after = { sku = "VpnGw1" } }]
  look_alikes = [{ before = { sku = "VpnGw1" }, after = { sku = "VpnGw2" } }]
}

rule "azure-vpn-gateway-other-family" {
  kind      = "hidden-impact"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "sku"
  # Not will-fail: Azure has opened some of these paths while retiring the older SKUs.
  when = (
    action == "update" && startswith(new, "VpnGw") &&
    (contains(["Standard", "HighPerformance"], old) || (startswith(old, "VpnGw") && endswith(old, "AZ") != endswith(new, "AZ")))
  )
  title  = "`${old}` and `${new}` are in different SKU families, and Azure may reject the resize"
  detail = "The plan shows `sku` updated in place. Azure documents this step as one that needs a new gateway, except where it migrates a retired SKU."
  fix    = "Check that the portal offers `${new}` for this gateway. If not, re-create it with `-replace`."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/vpn-gateway/gateway-sku-upgrade.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5535",
  ]

  examples    = [{ before = { sku = "VpnGw1" }, after = { sku = "VpnGw1AZ" } }]
  look_alikes = [{ before = { sku = "VpnGw1AZ" }, after = { sku = "VpnGw2AZ" } }]
}

rule "azure-vpn-gateway-generation" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "sku"
  when = (
    action == "update" &&
    ((after.generation == "Generation1" && matches(new, "^VpnGw[45]")) || (after.generation == "Generation2" && matches(new, "^VpnGw1")))
  )
  title  = "A `${after.generation}` gateway cannot be resized to `${new}`"
  detail = "The plan shows `sku` updated in place, but that SKU exists only in the other generation, and Azure does not resize across generations."
  fix    = "Choose a SKU of the same generation, or change `generation` too, which replaces the gateway."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/vpn-gateway/gateway-sku-upgrade.md",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network_gateway.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5535",
  ]

  examples    = [{ same = { generation = "Generation1" }, before = { sku = "VpnGw3" }, after = { sku = "VpnGw4" } }]
  look_alikes = [{ same = { generation = "Generation2" }, before = { sku = "VpnGw3" }, after = { sku = "VpnGw4" } }]
}

fact "azure-vpn-address-ranges" {
  resource = [
    "azurerm_local_network_gateway",
    "azurerm_virtual_network_gateway",
    "azurerm_virtual_network_gateway_connection",
  ]
  attribute = ["address_space", "traffic_selector_policy.*_address_cidrs"]
  unordered = true
  why       = "These ranges are routed by prefix, so their order means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/local_network_gateway.html.markdown"]

  examples = [
    {
      type   = "azurerm_virtual_network_gateway_connection"
      before = { traffic_selector_policy = [{ local_address_cidrs = ["10.1.0.0/16", "10.2.0.0/16"] }] }
      after  = { traffic_selector_policy = [{ local_address_cidrs = ["10.2.0.0/16", "10.1.0.0/16"] }] }
    },
  ]
}

fact "azure-local-gateway-ranges-dropped" {
  resource  = "azurerm_local_network_gateway"
  attribute = "address_space"
  disrupts  = length(resource.address_space) > 1
  why       = "The provider first saves the gateway with only the first range, so for a while the others have no route through the tunnel."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/local_network_gateway_resource.go"]

  examples = [
    {
      before = { address_space = ["10.1.0.0/16", "10.2.0.0/16"] }
      after  = { address_space = ["10.2.0.0/16", "10.1.0.0/16"] }
    },
  ]
}

rule "azure-gateway-address-change" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "ip_configuration.public_ip_address_id"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "Azure cannot give a running gateway another `public_ip_address_id`"
  detail    = "The plan shows an update in place, which Azure rejects. Since azurerm 4.11, the provider plans a replacement instead."
  fix       = "Keep the address, or re-create the gateway with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/27756",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/27828",
  ]

  examples = [
    {
      before = {
        ip_configuration = [{ name = "a", public_ip_address_id = "/subscriptions/0/resourceGroups/rg/a" }]
      }
      after = { ip_configuration = [{ name = "a", public_ip_address_id = "/subscriptions/0/resourceGroups/rg/b" }] }
    },
  ]
  look_alikes = [
    {
      before = {
        ip_configuration = [{ name = "a", public_ip_address_id = "/subscriptions/0/resourceGroups/rg/a" }]
      }
      after   = { ip_configuration = [{ name = "a", public_ip_address_id = "/subscriptions/0/resourceGroups/rg/b" }] }
      replace = ["ip_configuration"]
    },
  ]
}

rule "azure-gateway-active-active" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "active_active"
  when      = action != "delete" && new == true && length(after.ip_configuration) == 1
  title     = "An `active_active` gateway needs a second `ip_configuration`"
  detail    = "Azure rejects it with `ActiveActiveGatewayMustHaveExactlyTwoIpConfigurations`."
  fix       = "Add a block with an address of its own."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network_gateway.html.markdown",
    "https://github.com/Azure/Azure-Landing-Zones/issues/2764",
  ]

  examples = [
    {
      same   = { ip_configuration = [{ name = "a" }] }
      before = { active_active = false }
      after  = { active_active = true }
    },
  ]
  look_alikes = [
    {
      same   = { ip_configuration = [{ name = "a" }, { name = "b" }] }
      before = { active_active = false }
      after  = { active_active = true }
    },
  ]
}

rule "azure-vpn-connection-in-place" {
  kind      = "needless-replace"
  resource  = "azurerm_virtual_network_gateway_connection"
  attribute = ["dpd_timeout_seconds", "local_azure_ip_address_enabled"]
  title     = "`${attribute}` replaces the connection and drops its tunnel, although Azure can change it in place"
  fix       = "Change it on the connection's configuration page first. The configuration then plans no replacement."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/vpn-gateway/ipsec-ike-policy-howto.md",
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/vpn-gateway/site-to-site-vpn-private-peering.md",
  ]

  examples = [
    { before = { dpd_timeout_seconds = 45 }, after = { dpd_timeout_seconds = 30 }, replace = ["dpd_timeout_seconds"] },
  ]
  look_alikes = [
    {
      before  = { connection_protocol = "IKEv1" }
      after   = { connection_protocol = "IKEv2" }
      replace = ["connection_protocol"]
    },
  ]
}

rule "azure-vpn-gateway-private-address" {
  kind      = "needless-replace"
  resource  = "azurerm_virtual_network_gateway"
  attribute = "private_ip_address_enabled"
  when      = new == true && after.type == "Vpn"
  title     = "`private_ip_address_enabled` replaces the gateway and drops all its tunnels, although Azure can turn it on in place"
  fix       = "Enable the gateway's private addresses in the portal first. The configuration then plans no replacement."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/vpn-gateway/site-to-site-vpn-private-peering.md"]

  examples = [
    {
      same    = { type = "Vpn" }
      before  = { private_ip_address_enabled = false }
      after   = { private_ip_address_enabled = true }
      replace = ["private_ip_address_enabled"]
    },
  ]
  look_alikes = [{ before = { vpn_type = "PolicyBased" }, after = { vpn_type = "RouteBased" }, replace = ["vpn_type"] }]
}

fact "azure-hub-routing-lists" {
  resource = [
    "azurerm_virtual_hub_connection",
    "azurerm_vpn_gateway_connection",
    "azurerm_virtual_hub_routing_intent",
    "azurerm_vpn_server_configuration",
    "azurerm_route_filter",
  ]
  attribute = [
    "routing.propagated_route_table.route_table_ids",
    "routing.static_vnet_route",
    "routing_policy",
    "routing_policy.destinations",
    "vpn_authentication_types",
    "rule.communities",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_hub_connection.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_hub_routing_intent.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/vpn_server_configuration.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/route_filter.html.markdown",
  ]

  examples = [
    {
      before = { routing = [{ static_vnet_route = [{ name = "a" }, { name = "b" }] }] }
      after  = { routing = [{ static_vnet_route = [{ name = "b" }, { name = "a" }] }] }
    },
  ]
  look_alikes = [
    {
      before = { routing = [{ static_vnet_route = [{ name = "a" }] }] }
      after  = { routing = [{ static_vnet_route = [{ name = "b" }] }] }
    },
  ]
}
