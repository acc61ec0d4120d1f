fact "azure-lb-frontends" {
  resource  = ["azurerm_lb", "azurerm_lb_outbound_rule"]
  attribute = "frontend_ip_configuration"
  key       = "name"
  why       = "Azure knows a frontend by its name."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/28389"]
}

rule "azure-lb-frontend-in-use" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_lb"
  attribute = "frontend_ip_configuration"
  related {
    resource = ["azurerm_lb_rule", "azurerm_lb_nat_rule", "azurerm_lb_nat_pool"]
    link     = { loadbalancer_id = "id" }
  }
  when = (
    action == "update" && contains(["no-op", "update"], other.action) &&
    contains([for frontend in before.frontend_ip_configuration : frontend.name], other.before.frontend_ip_configuration_name) &&
    !contains([for frontend in after.frontend_ip_configuration : lower(frontend.name)], lower(other.before.frontend_ip_configuration_name))
  )
  title  = "The frontend `${other.before.frontend_ip_configuration_name}` cannot go while `${other.address}` uses it"
  detail = "The provider sends the load balancer with its present rules, and Azure rejects a rule whose `frontend_ip_configuration` is missing."
  fix    = "Add the new frontend, move the rule to it, and remove the old frontend in a later apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/loadbalancer/lb_resource.go",
    "https://github.com/MicrosoftDocs/azure-docs/issues/59705",
  ]

  examples = [
    {
      same = { id = "/subscriptions/0/resourceGroups/rg/lb" }
      others = [
        {
          same = { loadbalancer_id = "/subscriptions/0/resourceGroups/rg/lb", frontend_ip_configuration_name = "a" }
        },
      ]
      before = { frontend_ip_configuration = [{ name = "a" }, { name = "b" }] }
      after  = { frontend_ip_configuration = [{ name = "b" }] }
    },
  ]
  look_alikes = [
    {
      same = { id = "/subscriptions/0/resourceGroups/rg/lb" }
      others = [
        {
          same = { loadbalancer_id = "/subscriptions/0/resourceGroups/rg/lb", frontend_ip_configuration_name = "b" }
        },
      ]
      before = { frontend_ip_configuration = [{ name = "a" }, { name = "b" }] }
      after  = { frontend_ip_configuration = [{ name = "b" }] }
    },
  ]
}

fact "azure-lb-probe-in-use" {
  resource = "azurerm_lb_probe"
  used_by {
    resource = "azurerm_lb_rule"
    link     = { probe_id = "id" }
  }
  used_by {
    resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
    link     = { health_probe_id = "id" }
  }
  why = "Azure refuses to delete a probe that a rule or a scale set still uses."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/9076",
    "https://github.com/PaloAltoNetworks/terraform-azurerm-swfw-modules/issues/75",
  ]
}

fact "azure-lb-pool-in-use" {
  resource = "azurerm_lb_backend_address_pool"
  used_by {
    resource = [
      "azurerm_linux_virtual_machine_scale_set",
      "azurerm_windows_virtual_machine_scale_set",
      "azurerm_orchestrated_virtual_machine_scale_set",
    ]
    link = { "network_interface.ip_configuration.load_balancer_backend_address_pool_ids" = "id" }
  }
  why     = "Azure refuses to delete a backend pool that a scale set is in."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/25158"]

  examples = [
    {
      before = { id = "web" }
      others = [{
        type = "azurerm_linux_virtual_machine_scale_set"
        same = { network_interface = [{ ip_configuration = [{ load_balancer_backend_address_pool_ids = ["web"] }] }] }
      }]
    },
  ]
  look_alikes = [
    {
      before = { id = "web" }
      others = [{
        type = "azurerm_linux_virtual_machine_scale_set"
        same = { network_interface = [{ ip_configuration = [{ load_balancer_backend_address_pool_ids = ["api"] }] }] }
      }]
    },
  ]
}

rule "azure-lb-rule-beside-outbound-rule" {
  kind     = "will-fail"
  resource = "azurerm_lb_rule"
  related {
    resource = "azurerm_lb_outbound_rule"
    link     = { loadbalancer_id = "loadbalancer_id" }
  }
  when = (
    action != "delete" && after.disable_outbound_snat == false &&
    other.action == "no-op" && other.before.loadbalancer_id == after.loadbalancer_id &&
    contains([for frontend in tolist(other.before.frontend_ip_configuration) : frontend.name], after.frontend_ip_configuration_name)
  )
  title   = "This rule needs `disable_outbound_snat`, because `${other.address}` uses the same frontend"
  detail  = "Azure lets only one of them translate outgoing traffic."
  fix     = "Set `disable_outbound_snat = true`."
  set     = { disable_outbound_snat = true }
  sources = ["https://github.com/ansible-collections/azure/issues/743"]

  examples = [
    {
      after  = { loadbalancer_id = "lb", frontend_ip_configuration_name = "public", disable_outbound_snat = false }
      others = [{ same = { loadbalancer_id = "lb", frontend_ip_configuration = [{ name = "public" }] } }]
    },
  ]
  look_alikes = [
    {
      after  = { loadbalancer_id = "lb", frontend_ip_configuration_name = "public", disable_outbound_snat = false }
      others = [{ same = { loadbalancer_id = "lb", frontend_ip_configuration = [{ name = "egress" }] } }]
    },
  ]
}

rule "azure-lb-frontend-zones-unset" {
  kind      = "needless-replace"
  resource  = "azurerm_lb"
  attribute = "frontend_ip_configuration.zones"
  when      = element.after != null && length(old) == 3 && empty(new)
  title     = "The load balancer is replaced only because its frontend's `zones` are left out"
  detail    = "The frontend is in all three zones, as older providers made it by default. The new one would be in none."
  fix       = "List the three zones in the frontend."
  sources = [
    "https://github.com/Azure/terraform-azurerm-loadbalancer/issues/97",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/loadbalancer/lb_resource.go",
  ]

  examples = [
    {
      before  = { frontend_ip_configuration = [{ name = "a", zones = ["1", "2", "3"] }] }
      after   = { frontend_ip_configuration = [{ name = "a", zones = [] }] }
      replace = ["frontend_ip_configuration.zones"]
    },
  ]
  look_alikes = [
    {
      before  = { frontend_ip_configuration = [{ name = "a", zones = ["1"] }] }
      after   = { frontend_ip_configuration = [{ name = "a", zones = ["2"] }] }
      replace = ["frontend_ip_configuration.zones"]
    },
  ]
}
