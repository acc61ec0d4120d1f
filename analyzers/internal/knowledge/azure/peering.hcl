rule "azure-peering-replaced-on-one-side" {
  kind     = "will-fail"
  severity = "warning"
  resource = "azurerm_virtual_network_peering"
  related {
    resource = "azurerm_virtual_network_peering"
  }
  when = (
    action == "replace" && !changed("virtual_network_name") && !changed("resource_group_name") && !changed("remote_virtual_network_id") &&
    contains(["no-op", "update"], other.action) &&
    other.before.remote_virtual_network_id == regex("^(.*)/virtualNetworkPeerings/", before.id) &&
    startswith(lower(other.before.id), lower("${before.remote_virtual_network_id}/"))
  )
  title   = "The delete disconnects `${other.address}`, and Azure then refuses the new peering"
  detail  = "No traffic passes between the networks until both sides are made anew."
  fix     = "Replace the other side in the same apply, with `-replace` or `replace_triggered_by`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/14051", "https://github.com/hashicorp/terraform/issues/18091"]

  examples = [
    {
      same    = { id = "/hub/virtualNetworkPeerings/a", virtual_network_name = "hub", remote_virtual_network_id = "/spoke" }
      before  = { name = "a" }
      after   = { name = "b" }
      replace = ["name"]
      others  = [{ same = { id = "/spoke/virtualNetworkPeerings/c", remote_virtual_network_id = "/hub" } }]
    },
  ]
  look_alikes = [
    {
      same    = { id = "/hub/virtualNetworkPeerings/a", virtual_network_name = "hub", remote_virtual_network_id = "/spoke" }
      before  = { name = "a" }
      after   = { name = "b" }
      replace = ["name"]
      others  = [{ same = { id = "/spoke/virtualNetworkPeerings/c", remote_virtual_network_id = "/hub" }, before = { name = "c" }, after = { name = "d" }, replace = ["name"] }]
    },
  ]
}
