fact "azapi-reference-lists" {
  resource  = ["azapi_resource", "azapi_update_resource"]
  attribute = ["body.properties.applicationGroupReferences", "identity.identity_ids"]
  unordered = true
  why       = "Azure gives these references no order, and returns them in one of its own."
  sources   = ["https://github.com/Azure/terraform-provider-azapi/issues/1056"]
}

rule "azapi-network-without-subnets" {
  kind     = "hidden-impact"
  resource = "azapi_resource"
  when = (
    action == "update" && matches(before.id, "(?i)/Microsoft.Network/virtualNetworks/[^/]+$") && !surely(!empty(after.body.properties.subnets)) &&
    !changed("body.properties.subnets") && !surely(matches(after.type, "@(202[5-9]|2024|2023-(09|1))"))
  )
  title  = "Unless `body` lists its subnets, this update tries to delete them all"
  detail = "The provider sends the whole body, and older versions of the API take a network without `subnets` for one that has none."
  fix    = "List the subnets in `body`, or make the edit with `azapi_update_resource`."
  sources = [
    "https://github.com/Azure/terraform-provider-azapi/issues/145",
    "https://github.com/Azure/terraform-provider-azapi/issues/905",
  ]

  examples = [
    {
      same   = { id = "/providers/Microsoft.Network/virtualNetworks/hub", type = "Microsoft.Network/virtualNetworks@2022-07-01" }
      before = { tags = { a = "1" } }
      after  = { tags = { a = "2" } }
    },
  ]
  look_alikes = [
    {
      same   = { id = "/providers/Microsoft.Network/virtualNetworks/hub/subnets/a" }
      before = { tags = { a = "1" } }
      after  = { tags = { a = "2" } }
    },
  ]
}
