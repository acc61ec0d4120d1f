fact "azure-subnet-security-group-association" {
  resource  = "azurerm_subnet"
  attribute = "network_security_group_id"
  also_set_by {
    resource   = "azurerm_subnet_network_security_group_association"
    link       = { subnet_id = "id" }
    when_unset = major(provider_version) < 2
  }
  why     = "Before azurerm 2.0, a subnet that names no security group detaches the one that an association attached."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/3077"]
}

fact "azure-subnet-route-table-association" {
  resource  = "azurerm_subnet"
  attribute = "route_table_id"
  also_set_by {
    resource   = "azurerm_subnet_route_table_association"
    link       = { subnet_id = "id" }
    when_unset = major(provider_version) < 2
  }
  why     = "Before azurerm 2.0, a subnet that names no route table detaches the one that an association attached."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/3077"]
}

rule "azure-subnet-narrowed-while-in-use" {
  kind      = "will-fail"
  resource  = "azurerm_subnet"
  attribute = "address_prefixes"
  related {
    resource = "azurerm_network_interface"
    link     = { "ip_configuration.subnet_id" = "id" }
  }
  when = (
    action == "update" && other.action == "no-op" &&
    anytrue([for a in old : anytrue([for b in new : cidroverlaps(a, b)])]) &&
    anytrue([for ip in other.before.private_ip_addresses : anytrue([for range in old : cidrcontains(range, ip)]) && !anytrue([for range in new : cidrcontains(range, ip)])])
  )
  title  = "Azure cannot narrow this subnet to ${new}: `${other.address}` has an address outside it"
  detail = "The plan shows `address_prefixes` updated in place, but a range with addresses in use cannot be dropped. Apply fails with `InUsePrefixCannotBeDeleted` or `InUseSubnetCannotBeUpdated`."
  fix    = "Create a second subnet with the new range and move its members there, or empty this one first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11211",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/19781",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7687",
  ]

  examples = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/subnets/app" }
      before = { address_prefixes = ["10.0.1.0/24"] }
      after  = { address_prefixes = ["10.0.1.128/25"] }
      others = [
        {
          same = {
            private_ip_addresses = ["10.0.1.4"]
            ip_configuration     = [{ subnet_id = "/subscriptions/0/resourceGroups/rg/subnets/app" }]
          }
        },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/subnets/app" }
      before = { address_prefixes = ["10.0.1.0/24"] }
      after  = { address_prefixes = ["10.0.0.0/23"] }
      others = [
        {
          same = {
            private_ip_addresses = ["10.0.1.4"]
            ip_configuration     = [{ subnet_id = "/subscriptions/0/resourceGroups/rg/subnets/app" }]
          }
        },
      ]
    },
  ]
}

rule "azure-subnet-moves-while-in-use" {
  kind      = "will-fail"
  resource  = "azurerm_subnet"
  attribute = "address_prefixes"
  related {
    resource = [
      "azurerm_application_gateway",
      "azurerm_bastion_host",
      "azurerm_firewall",
      "azurerm_kubernetes_cluster",
      "azurerm_lb",
      "azurerm_mysql_flexible_server",
      "azurerm_network_interface",
      "azurerm_postgresql_flexible_server",
      "azurerm_private_endpoint",
      "azurerm_virtual_network_gateway",
    ]
    link = [
      { subnet_id = "id" },
      { delegated_subnet_id = "id" },
      { "ip_configuration.subnet_id" = "id" },
      { "frontend_ip_configuration.subnet_id" = "id" },
      { "gateway_ip_configuration.subnet_id" = "id" },
      { "default_node_pool.vnet_subnet_id" = "id" },
    ]
  }
  when = (
    action == "update" && other.action == "no-op" && !empty(after.address_prefixes) &&
    !anytrue([for a in before.address_prefixes : anytrue([for b in after.address_prefixes : cidroverlaps(a, b)])])
  )
  title  = "Azure cannot move this subnet to ${after.address_prefixes} while `${other.address}` is in it"
  detail = "The plan shows `address_prefixes` updated in place, but a range with addresses in use cannot be dropped. Apply fails with `InUsePrefixCannotBeDeleted` or `InUseSubnetCannotBeUpdated`."
  fix    = "Create a second subnet with the new range and move its members there, or empty this one first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11211",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7687",
  ]

  examples = [
    {
      same = { id = "/subscriptions/0/resourceGroups/rg/subnets/a" }
      others = [
        { type = "azurerm_private_endpoint", same = { subnet_id = "/subscriptions/0/resourceGroups/rg/subnets/a" } },
      ]
      before = { address_prefixes = ["10.0.1.0/24"] }
      after  = { address_prefixes = ["10.0.2.0/24"] }
    },
  ]
  look_alikes = [
    {
      same = { id = "/subscriptions/0/resourceGroups/rg/subnets/a" }
      others = [
        { type = "azurerm_private_endpoint", same = { subnet_id = "/subscriptions/0/resourceGroups/rg/subnets/a" } },
      ]
      before = { address_prefixes = ["10.0.1.0/24"] }
      after  = { address_prefixes = ["10.0.0.0/23"] }
    },
  ]
}

fact "azure-subnet-in-use" {
  resource = "azurerm_subnet"
  used_by {
    resource = [
      "azurerm_network_interface",
      "azurerm_firewall",
      "azurerm_bastion_host",
      "azurerm_virtual_network_gateway",
    ]
    link = { "ip_configuration.subnet_id" = "id" }
  }
  used_by {
    resource = "azurerm_lb"
    link     = { "frontend_ip_configuration.subnet_id" = "id" }
  }
  used_by {
    resource = "azurerm_application_gateway"
    link     = { "gateway_ip_configuration.subnet_id" = "id" }
  }
  used_by {
    resource = "azurerm_private_endpoint"
    link     = { subnet_id = "id" }
  }
  used_by {
    resource = ["azurerm_*_web_app", "azurerm_*_function_app"]
    link     = { virtual_network_subnet_id = "id" }
  }
  used_by {
    resource = "azurerm_kubernetes_cluster"
    link     = { "default_node_pool.vnet_subnet_id" = "id" }
  }
  used_by {
    resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
    link     = { "network_interface.ip_configuration.subnet_id" = "id" }
  }
  used_by {
    resource = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
    link     = { delegated_subnet_id = "id" }
  }
  used_by {
    resource = "azurerm_api_management"
    link     = { "virtual_network_configuration.subnet_id" = "id" }
  }
  used_by {
    resource = "azurerm_kubernetes_cluster_node_pool"
    link     = [{ vnet_subnet_id = "id" }, { pod_subnet_id = "id" }]
  }
  why = "Azure refuses to delete a subnet that anything is in, with `InUseSubnetCannotBeDeleted`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20783",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/21901",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/688",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/4784",
  ]
}

fact "azure-subnet-unique" {
  resource  = "azurerm_subnet"
  attribute = ["name", "virtual_network_name", "resource_group_name"]
  unique    = true
  adopts    = provider.features.skip_import_check_on_create_and_allow_overwriting_existing_resources == true
  why       = "A network has each subnet name once, and the provider refuses to create what already exists."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/subnet_resource.go"]
}

rule "azure-subnet-delegation-actions" {
  kind      = "no-op"
  resource  = "azurerm_subnet"
  attribute = "delegation.service_delegation.actions"
  when = (
    action == "update" && element.before != null && element.after != null &&
    element.before.name == element.after.name
  )
  title  = "Azure sets the `actions` of a delegation by itself and ignores this change"
  detail = "The actions follow from the service that the subnet is delegated to, so the diff returns in every plan."
  fix    = "List the actions as Azure returns them, or add them to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/subnet.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/33481",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5975",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/19521",
  ]

  examples = [
    {
      before = {
        delegation = [
          { name = "web", service_delegation = [{ name = "Microsoft.Web/serverFarms", actions = ["a/action"] }] },
        ]
      }
      after = {
        delegation = [{ name = "web", service_delegation = [{ name = "Microsoft.Web/serverFarms", actions = [] }] }]
      }
    },
  ]
  look_alikes = [
    {
      before = {
        delegation = [
          { name = "web", service_delegation = [{ name = "Microsoft.Web/serverFarms", actions = ["a/action"] }] },
        ]
      }
      after = {
        delegation = [
          { name = "web", service_delegation = [{ name = "Microsoft.App/environments", actions = [] }] },
        ]
      }
    },
  ]
}

rule "azure-subnet-delegation-in-use" {
  kind      = "will-fail"
  resource  = "azurerm_subnet"
  attribute = "delegation"
  related {
    resource = [
      "azurerm_linux_web_app",
      "azurerm_windows_web_app",
      "azurerm_linux_function_app",
      "azurerm_windows_function_app",
      "azurerm_postgresql_flexible_server",
      "azurerm_mysql_flexible_server",
    ]
    link = [{ virtual_network_subnet_id = "id" }, { delegated_subnet_id = "id" }]
  }
  when = (
    action == "update" && other.action == "no-op" && length(before.delegation) == 1 &&
    length(after.delegation) < 2 &&
    lower(before.delegation.service_delegation.name) != lower(coalesce(after.delegation.service_delegation.name, "none"))
  )
  title  = "The `delegation` to `${before.delegation.service_delegation.name}` cannot go while `${other.address}` uses this subnet"
  detail = "The plan shows an update in place, but Azure keeps a delegation as long as its service is linked to the subnet."
  fix    = "Take the service out of the subnet first, or delegate another subnet."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10477",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/28979",
  ]

  examples = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/subnets/a" }
      others = [{ same = { virtual_network_subnet_id = "/subscriptions/0/resourceGroups/rg/subnets/a" } }]
      before = { delegation = [{ name = "web", service_delegation = [{ name = "Microsoft.Web/serverFarms" }] }] }
      after  = { delegation = [] }
    },
  ]
  look_alikes = [
    {
      same   = { id = "/subscriptions/0/resourceGroups/rg/subnets/a" }
      others = [{ same = { virtual_network_subnet_id = "/subscriptions/0/resourceGroups/rg/subnets/b" } }]
      before = { delegation = [{ name = "web", service_delegation = [{ name = "Microsoft.Web/serverFarms" }] }] }
      after  = { delegation = [] }
    },
  ]
}

fact "azure-subnet-service-endpoints" {
  resource  = "azurerm_subnet"
  attribute = "service_endpoints"
  unordered = true
  why       = "Each service endpoint is a route of its own, so their order means nothing."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/subnet_resource.go"]
}

rule "azure-subnet-pool-shrink" {
  kind      = "will-fail"
  resource  = ["azurerm_subnet", "azurerm_virtual_network"]
  attribute = "ip_address_pool.number_of_ip_addresses"
  when      = action == "update" && element.before.id == element.after.id && tonumber(new) < tonumber(old)
  title     = "`number_of_ip_addresses` cannot go down from ${old} to ${new}"
  detail    = "The plan shows an update in place, but an allocation from an address pool can only grow."
  fix       = "Keep the number, or replace the resource."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/subnet_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_network.html.markdown",
  ]

  examples = [
    {
      before = { ip_address_pool = [{ id = "p", number_of_ip_addresses = "256" }] }
      after  = { ip_address_pool = [{ id = "p", number_of_ip_addresses = "128" }] }
    },
  ]
  look_alikes = [
    {
      before = { ip_address_pool = [{ id = "p", number_of_ip_addresses = "128" }] }
      after  = { ip_address_pool = [{ id = "p", number_of_ip_addresses = "256" }] }
    },
  ]
}

rule "azure-subnet-outside-network" {
  kind      = "will-fail"
  resource  = "azurerm_subnet"
  attribute = "address_prefixes"
  related {
    resource = "azurerm_virtual_network"
    link     = { name = "virtual_network_name", resource_group_name = "resource_group_name" }
  }
  # Networks in two subscriptions can share their names, so a new subnet is judged only if one network has the name.
  when = (
    other.action != "delete" && !empty(other.after.address_space) && empty(other.after.ip_address_pool) &&
    anytrue([for prefix in tolist(new) : !anytrue([for range in other.after.address_space : cidroverlaps(range, prefix)])]) && (
      (action == "update" && startswith(lower(before.id), lower("${other.before.id}/"))) ||
      (action == "create" && after.virtual_network_name == other.after.name &&
      length([for network in resources("azurerm_virtual_network") : network if network.after.name == other.after.name]) == 1)
    )
  )
  title  = "`address_prefixes` lies outside the `address_space` of `${other.address}`"
  detail = "The network has ${other.after.address_space}, and Azure refuses a subnet beyond that."
  fix    = "Choose a range inside the network, or add the range to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/10826",
    "https://github.com/hashicorp/terraform/issues/23729",
  ]

  examples = [
    {
      after  = { virtual_network_name = "hub", address_prefixes = ["10.0.2.0/24"] }
      others = [{ same = { name = "hub", address_space = ["10.0.0.0/24"] } }]
    },
  ]
  look_alikes = [
    {
      after  = { virtual_network_name = "hub", address_prefixes = ["10.0.2.0/24"] }
      others = [{ before = { name = "hub", address_space = ["10.0.0.0/24"] }, after = { name = "hub", address_space = ["10.0.0.0/16"] } }]
    },
  ]
}

rule "azure-subnet-grows-into-neighbour" {
  kind      = "will-fail"
  resource  = "azurerm_subnet"
  attribute = "address_prefixes"
  related {
    resource = "azurerm_subnet"
    link     = { virtual_network_name = "virtual_network_name", resource_group_name = "resource_group_name" }
  }
  when = (
    action == "update" && other.action == "no-op" &&
    anytrue([for a in tolist(new) : anytrue([for b in tolist(other.before.address_prefixes) : cidroverlaps(a, b)])]) &&
    lower(regex("(?i)^(.*)/subnets/", before.id)) == lower(regex("(?i)^(.*)/subnets/", other.before.id))
  )
  title   = "`address_prefixes` would overlap `${other.address}`, which has ${other.before.address_prefixes}"
  detail  = "Azure refuses two subnets that share an address."
  fix     = "Choose a free range."
  sources = ["https://github.com/Azure/azure-cli/issues/10917"]

  examples = [
    {
      same   = { id = "/hub/subnets/a", virtual_network_name = "hub", resource_group_name = "rg" }
      before = { address_prefixes = ["10.0.0.0/24"] }
      after  = { address_prefixes = ["10.0.0.0/23"] }
      others = [{ same = { id = "/hub/subnets/b", virtual_network_name = "hub", resource_group_name = "rg", address_prefixes = ["10.0.1.0/24"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "/hub/subnets/a", virtual_network_name = "hub", resource_group_name = "rg" }
      before = { address_prefixes = ["10.0.0.0/24"] }
      after  = { address_prefixes = ["10.0.0.0/23"] }
      others = [{ same = { id = "/hub/subnets/b", virtual_network_name = "hub", resource_group_name = "rg", address_prefixes = ["10.0.2.0/24"] } }]
    },
  ]
}

rule "azure-subnet-range-race" {
  kind      = "hidden-impact"
  resource  = "azurerm_subnet"
  attribute = "address_prefixes"
  related {
    resource = "azurerm_subnet"
    link     = { virtual_network_name = "virtual_network_name", resource_group_name = "resource_group_name" }
  }
  when = (
    contains(["create", "update"], action) && other.action == "update" &&
    anytrue([for a in tolist(new) : anytrue([for b in tolist(other.before.address_prefixes) : cidroverlaps(a, b)])]) &&
    !anytrue([for a in tolist(new) : anytrue([for b in tolist(other.after.address_prefixes) : cidroverlaps(a, b)])])
  )
  title   = "`address_prefixes` takes a range that `${other.address}` gives up in the same apply, which fails if this subnet goes first"
  detail  = "Terraform writes the subnets one by one in no fixed order, and Azure refuses an overlap even for a moment."
  fix     = "Free the range in an earlier apply."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/11525"]

  examples = [
    {
      after = { virtual_network_name = "hub", resource_group_name = "rg", address_prefixes = ["10.0.1.0/24"] }
      others = [{
        same   = { virtual_network_name = "hub", resource_group_name = "rg" }
        before = { address_prefixes = ["10.0.0.0/23"] }
        after  = { address_prefixes = ["10.0.0.0/24"] }
      }]
    },
  ]
  look_alikes = [
    {
      after = { virtual_network_name = "hub", resource_group_name = "rg", address_prefixes = ["10.0.2.0/24"] }
      others = [{
        same   = { virtual_network_name = "hub", resource_group_name = "rg" }
        before = { address_prefixes = ["10.0.0.0/23"] }
        after  = { address_prefixes = ["10.0.0.0/24"] }
      }]
    },
  ]
}
