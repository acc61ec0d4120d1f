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
