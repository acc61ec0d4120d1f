fact "azure-network-interface-in-use" {
  resource = "azurerm_network_interface"
  used_by {
    resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_virtual_machine"]
    link     = { network_interface_ids = "id" }
  }
  why     = "Azure refuses to delete an interface that a machine still has."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/1733"]
}

fact "azure-ip-configurations" {
  resource = [
    "azurerm_network_interface",
    "azurerm_firewall",
    "azurerm_virtual_network_gateway",
    "azurerm_private_endpoint",
  ]
  attribute = "ip_configuration"
  key       = "name"
  why       = "Azure knows an IP configuration by its name."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/network_interface.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/firewall.html.markdown",
  ]
}

rule "azure-primary-ip-configuration-renamed" {
  kind      = "will-fail"
  resource  = "azurerm_network_interface"
  attribute = "ip_configuration"
  when = (
    action == "update" &&
    anytrue([for ip in before.ip_configuration : ip.primary == true && !contains([for kept in after.ip_configuration : lower(kept.name)], lower(ip.name))]) &&
    !empty(before.virtual_machine_id)
  )
  title  = "Azure cannot rename or remove the primary `ip_configuration` of this interface"
  detail = "The plan shows an update in place. Apply fails with `IpConfigDeleteNotSupported`."
  fix    = "Keep its `name`."
  sources = [
    "https://github.com/Azure/azure-sdk-for-python/issues/4241",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/network_interface_resource.go",
  ]

  examples = [
    {
      same   = { virtual_machine_id = "/subscriptions/0/resourceGroups/rg/vm" }
      before = { ip_configuration = [{ name = "a", primary = true }] }
      after  = { ip_configuration = [{ name = "b", primary = true }] }
    },
  ]
  look_alikes = [
    {
      same   = { virtual_machine_id = "/subscriptions/0/resourceGroups/rg/vm" }
      before = { ip_configuration = [{ name = "a", primary = true }, { name = "b" }] }
      after  = { ip_configuration = [{ name = "a", primary = true }] }
    },
  ]
}

rule "azure-private-address-restart" {
  kind      = "hidden-impact"
  resource  = "azurerm_network_interface"
  attribute = "ip_configuration.private_ip_address"
  when = (
    action == "update" && !empty(old) && !empty(new) && element.before.primary == true &&
    !empty(before.virtual_machine_id)
  )
  title   = "Changing `private_ip_address` to ${new} restarts the machine `${basename(before.virtual_machine_id)}`"
  detail  = "The plan shows only the interface, but Azure restarts its machine to give it the new address."
  fix     = "Apply in a maintenance window."
  sources = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/virtual-network/ip-services/virtual-networks-static-private-ip-arm-pportal.md"]

  examples = [
    {
      same   = { virtual_machine_id = "/subscriptions/0/resourceGroups/rg/app" }
      before = { ip_configuration = [{ name = "a", primary = true, private_ip_address = "10.0.0.4" }] }
      after  = { ip_configuration = [{ name = "a", primary = true, private_ip_address = "10.0.0.5" }] }
    },
  ]
  look_alikes = [
    {
      before = { ip_configuration = [{ name = "a", primary = true, private_ip_address = "10.0.0.4" }] }
      after  = { ip_configuration = [{ name = "a", primary = true, private_ip_address = "10.0.0.5" }] }
    },
  ]
}

rule "azure-interface-other-network" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_network_interface"
  attribute = "ip_configuration.subnet_id"
  related {
    resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_virtual_machine"]
    link     = { network_interface_ids = "id" }
  }
  when = (
    action == "update" && other.action == "no-op" && !empty(old) && !empty(new) &&
    lower(regex("(?i)^(.*)/subnets/", old)) != lower(regex("(?i)^(.*)/subnets/", new))
  )
  title   = "The interface of `${other.address}` cannot move to a `subnet_id` in another virtual network"
  detail  = "The plan shows an update in place, but a machine stays in the network that it was created in."
  fix     = "Create a new interface, and a new machine from the old disks."
  sources = ["https://github.com/MicrosoftDocs/azure-docs/pull/123354"]

  examples = [
    {
      same   = { id = "nic" }
      before = { ip_configuration = [{ name = "a", subnet_id = "/virtualNetworks/old/subnets/apps" }] }
      after  = { ip_configuration = [{ name = "a", subnet_id = "/virtualNetworks/new/subnets/apps" }] }
      others = [{ same = { network_interface_ids = ["nic"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "nic" }
      before = { ip_configuration = [{ name = "a", subnet_id = "/virtualNetworks/old/subnets/apps" }] }
      after  = { ip_configuration = [{ name = "a", subnet_id = "/virtualNetworks/old/subnets/web" }] }
      others = [{ same = { network_interface_ids = ["nic"] } }]
    },
  ]
}

rule "azure-secondary-interface-subnet" {
  kind      = "hidden-impact"
  resource  = "azurerm_network_interface"
  attribute = "ip_configuration.subnet_id"
  related {
    resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
    link     = { network_interface_ids = "id" }
  }
  when = (
    action == "update" && other.action == "no-op" && !empty(old) && !empty(new) && index(other.before.network_interface_ids, before.id) > 0
  )
  title   = "Azure refuses another `subnet_id` for this secondary interface while `${other.address}` runs"
  detail  = "Apply stops with `SecondaryNetworkInterfaceInUseCannotChangeSubnet`."
  fix     = "Deallocate the machine first."
  sources = ["https://github.com/MicrosoftDocs/azure-docs/issues/124418"]

  examples = [
    {
      same   = { id = "second" }
      before = { ip_configuration = [{ name = "a", subnet_id = "apps" }] }
      after  = { ip_configuration = [{ name = "a", subnet_id = "web" }] }
      others = [{ same = { network_interface_ids = ["first", "second"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "first" }
      before = { ip_configuration = [{ name = "a", subnet_id = "apps" }] }
      after  = { ip_configuration = [{ name = "a", subnet_id = "web" }] }
      others = [{ same = { network_interface_ids = ["first", "second"] } }]
    },
  ]
}
