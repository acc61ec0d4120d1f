rule "azapi-image-template-edited" {
  kind      = "hidden-impact"
  resource  = "azapi_resource"
  attribute = "body"
  when      = action == "update" && startswith(lower(after.type), "microsoft.virtualmachineimages/imagetemplates@")
  title     = "Azure refuses most updates of an image template"
  detail    = "Apply fails unless the edit is one of the few that the API version allows."
  fix       = "Replace the template, with `-replace` or `replace_triggers_external_values`."
  sources   = ["https://github.com/Azure/terraform-provider-azapi/issues/173"]

  examples    = [{ same = { type = "Microsoft.VirtualMachineImages/imageTemplates@2024-02-01" }, before = { body = { a = 1 } }, after = { body = { a = 2 } } }]
  look_alikes = [{ same = { type = "Microsoft.Web/sites@2024-02-01" }, before = { body = { a = 1 } }, after = { body = { a = 2 } } }]
}

rule "azapi-removed-property-stays" {
  kind      = "hidden-impact"
  resource  = "azapi_update_resource"
  attribute = ["body.properties.*", "body.properties.*.*"]
  when      = action == "update" && !empty(old) && new == null
  title     = "Taking `${key}` out of `body` leaves it in Azure as it is"
  detail    = "The provider merges `body` into what Azure has, and sends the whole."
  fix       = "Set the value that you want, or manage the resource with `azapi_resource`."
  sources = [
    "https://github.com/Azure/terraform-provider-azapi/issues/579",
    "https://github.com/Azure/terraform-provider-azapi/issues/204",
    "https://github.com/Azure/terraform-provider-azapi/issues/1167",
  ]

  examples    = [{ before = { body = { properties = { tier = "a", plan = "b" } } }, after = { body = { properties = { tier = "c" } } } }]
  look_alikes = [{ before = { body = { properties = { tier = "a" } } }, after = { body = { properties = { tier = "c" } } } }]
}
