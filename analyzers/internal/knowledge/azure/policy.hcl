rule "azure-policy-parameter-removed" {
  kind      = "will-fail"
  resource  = ["azurerm_policy_definition", "azurerm_policy_set_definition", "azurerm_management_group_policy_set_definition"]
  attribute = "parameters.*"
  when = (
    action == "update" && old != null && new == null &&
    !surely(contains([for name, value in jsondecode(after.parameters) : lower(name) if value != null], lower(key)))
  )
  title = "Azure refuses to remove or rename the policy parameter `${key}`"
  fix   = "Keep the parameter, or make a definition of another name and move the assignments to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/31965",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/13991",
    "https://github.com/gettek/terraform-azurerm-policy-as-code/issues/110",
  ]

  examples = [{ before = { parameters = "{\"tag\":{\"type\":\"String\"}}" }, after = { parameters = "{\"label\":{\"type\":\"String\"}}" } }]
  look_alikes = [
    { before = { parameters = "{\"tag\":{\"type\":\"String\"}}" }, after = { parameters = "{\"tag\":{\"type\":\"String\"},\"label\":{\"type\":\"String\"}}" } },
    { before = { parameters = "{\"tag\":{\"type\":\"String\"}}" }, after = { parameters = "{\"Tag\":{\"type\":\"String\"}}" } },
    { before = { parameters = "{\"tag\":{\"type\":\"String\",\"defaultValue\":\"a\"}}" }, after = { parameters = "{\"tag\":{\"type\":\"String\"}}" } },
  ]
}

rule "azure-policy-parameter-retyped" {
  kind      = "will-fail"
  resource  = ["azurerm_policy_set_definition", "azurerm_management_group_policy_set_definition"]
  attribute = "parameters.*.type"
  when      = action == "update" && !empty(old) && !empty(new) && lower(old) != lower(new)
  title     = "Azure refuses to change the type of a policy parameter from `${old}` to `${new}`"
  fix       = "Add a parameter of another name, and keep this one."
  sources   = ["https://github.com/gettek/terraform-azurerm-policy-as-code/issues/50"]

  examples    = [{ before = { parameters = "{\"on\":{\"type\":\"String\"}}" }, after = { parameters = "{\"on\":{\"type\":\"Boolean\"}}" } }]
  look_alikes = [{ before = { parameters = "{\"on\":{\"type\":\"String\"}}" }, after = { parameters = "{\"on\":{\"type\":\"string\"}}" } }]
}
