rule "azure-app-to-plan-of-other-system" {
  kind      = "will-fail"
  resource  = ["azurerm_app_service", "azurerm_function_app"]
  attribute = "app_service_plan_id"
  related {
    resource = "azurerm_app_service_plan"
    link     = { id = "app_service_plan_id" }
  }
  when = action == "update" && other.after != null && other.before.id != old && anytrue([
    for plan in resources("azurerm_app_service_plan") : plan.before.id == old && (plan.before.reserved == true) != (other.after.reserved == true)
  ])
  title = "Azure does not move an app between a Windows and a Linux plan"
  fix   = "Replace the app with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/3185",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/14629",
  ]

  examples = [
    {
      before = { app_service_plan_id = "p" }
      after  = { app_service_plan_id = "q" }
      others = [{ same = { id = "p", reserved = false } }, { same = { id = "q", reserved = true } }]
    },
  ]
  look_alikes = [
    {
      before = { app_service_plan_id = "p" }
      after  = { app_service_plan_id = "q" }
      others = [{ same = { id = "p", reserved = false } }, { same = { id = "q", reserved = false } }]
    },
  ]
}

rule "azure-plan-leaves-consumption" {
  kind      = "hidden-impact"
  resource  = "azurerm_service_plan"
  attribute = "sku_name"
  when      = action == "update" && (old == "Y1") != (new == "Y1") && old != "FC1" && new != "FC1"
  title     = "A plan may not be able to go from `${old}` to `${new}` in place"
  detail    = "Azure is reported to refuse such an edit between Consumption and another tier, or to leave the plan as it is."
  fix       = "Make a new plan, and move the apps to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/16785",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/18135",
  ]

  examples    = [{ before = { sku_name = "Y1" }, after = { sku_name = "EP1" } }]
  look_alikes = [{ before = { sku_name = "EP1" }, after = { sku_name = "EP2" } }]
}

fact "azure-policy-definition-in-use" {
  resource = "azurerm_policy_definition"
  used_by {
    resource = ["azurerm_policy_set_definition", "azurerm_management_group_policy_set_definition"]
    link     = { "policy_definition_reference.policy_definition_id" = "id" }
  }
  why     = "Azure refuses to delete a policy definition that a set refers to."
  sources = ["https://github.com/hashicorp/terraform/issues/24351"]

  examples    = [{ before = { id = "/p" }, others = [{ same = { policy_definition_reference = [{ policy_definition_id = "/p" }] } }] }]
  look_alikes = [{ before = { id = "/p" }, others = [{ same = { policy_definition_reference = [{ policy_definition_id = "/q" }] } }] }]
}
