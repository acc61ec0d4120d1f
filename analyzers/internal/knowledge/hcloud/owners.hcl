fact "hcloud-server-firewalls" {
  resource  = "hcloud_server"
  attribute = "firewall_ids"
  also_set_by {
    resource = "hcloud_firewall_attachment"
    link     = { server_ids = "id" }
    # A server that ignores other firewalls agrees with any attachment.
    owns = value == other.after.firewall_id || (after.ignore_remote_firewall_ids == true && contains(after.firewall_ids, value))
  }
  why = "A server with `firewall_ids` detaches every other firewall, unless it has `ignore_remote_firewall_ids`."
  sources = [
    "https://github.com/hetznercloud/terraform-provider-hcloud/issues/828",
    "https://github.com/hetznercloud/terraform-provider-hcloud/blob/f81c9af/docs/resources/server.md",
  ]

  examples = [
    {
      same   = { id = "5" }
      before = { firewall_ids = [1, 77] }
      after  = { firewall_ids = [1] }
      others = [{ same = { firewall_id = 77, server_ids = [5] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "5" }
      before = { firewall_ids = [1, 77] }
      after  = { firewall_ids = [1] }
      others = [{ same = { firewall_id = 77, server_ids = [6] } }]
    },
  ]
}

rule "hcloud-firewall-attached-twice" {
  kind     = "ownership-conflict"
  resource = "hcloud_firewall_attachment"
  related {
    resource = "hcloud_firewall_attachment"
    link     = { firewall_id = "firewall_id" }
  }
  when    = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title   = "This resource and `${other.address}` both own the list of what the firewall applies to"
  detail  = "The provider allows only one attachment for a firewall."
  fix     = "Keep one resource, and merge the other into it."
  sources = ["https://github.com/hetznercloud/terraform-provider-hcloud/blob/f81c9af/docs/resources/firewall_attachment.md"]

  examples    = [{ after = { firewall_id = "a" }, others = [{ same = { firewall_id = "a" } }] }]
  look_alikes = [{ after = { firewall_id = "a" }, others = [{ same = { firewall_id = "b" } }] }]
}
