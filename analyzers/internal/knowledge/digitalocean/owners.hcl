fact "digitalocean-droplet-volumes" {
  resource  = "digitalocean_droplet"
  attribute = "volume_ids"
  also_set_by {
    resource = "digitalocean_volume_attachment"
    link     = { droplet_id = "id" }
    owns     = value == other.after.volume_id
  }
  why     = "A droplet with `volume_ids` detaches every volume that it does not list."
  sources = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a/docs/resources/droplet.md"]

  examples = [
    {
      same   = { id = "5" }
      before = { volume_ids = ["a", "b"] }
      after  = { volume_ids = ["a"] }
      others = [{ same = { droplet_id = 5, volume_id = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "5" }
      before = { volume_ids = ["a", "b"] }
      after  = { volume_ids = ["a"] }
      others = [{ same = { droplet_id = 6, volume_id = "b" } }]
    },
  ]
}

fact "digitalocean-address-droplet" {
  resource  = ["digitalocean_reserved_ip", "digitalocean_floating_ip"]
  attribute = "droplet_id"
  also_set_by {
    resource   = ["digitalocean_reserved_ip_assignment", "digitalocean_floating_ip_assignment"]
    link       = { ip_address = "ip_address" }
    owns       = value == other.after.droplet_id
    when_unset = true
  }
  why = "An address without `droplet_id` is taken from its droplet, also where an assignment has put it there."
  sources = [
    "https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a/docs/resources/reserved_ip.md",
    "https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a/digitalocean/reservedip/resource_reserved_ip.go",
  ]

  examples = [
    {
      same   = { ip_address = "192.0.2.1" }
      before = { droplet_id = 5 }
      after  = { droplet_id = null }
      others = [{ same = { ip_address = "192.0.2.1", droplet_id = 5 } }]
    },
  ]
  look_alikes = [
    {
      same   = { ip_address = "192.0.2.1" }
      before = { droplet_id = 5 }
      after  = { droplet_id = null }
      others = [{ same = { ip_address = "192.0.2.2", droplet_id = 5 } }]
    },
  ]
}

rule "digitalocean-database-firewall-twice" {
  kind     = "ownership-conflict"
  resource = "digitalocean_database_firewall"
  related {
    resource = "digitalocean_database_firewall"
    link     = { cluster_id = "cluster_id" }
  }
  when    = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title   = "This resource and `${other.address}` both own the cluster's trusted sources"
  detail  = "Each replaces the whole list, and so cuts off what the other admits."
  fix     = "Keep one resource, and merge the other into it."
  sources = ["https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a/digitalocean/database/resource_database_firewall.go"]

  examples    = [{ after = { cluster_id = "a" }, others = [{ same = { cluster_id = "a" } }] }]
  look_alikes = [{ after = { cluster_id = "a" }, others = [{ same = { cluster_id = "b" } }] }]
}
