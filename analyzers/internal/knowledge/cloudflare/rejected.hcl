rule "cloudflare-name-has-other-record" {
  kind      = "will-fail"
  resource  = ["cloudflare_record", "cloudflare_dns_record"]
  attribute = "name"
  related {
    resource = ["cloudflare_record", "cloudflare_dns_record"]
    link     = { name = "name", zone_id = "zone_id" }
  }
  when = (
    action == "create" && after.type == "CNAME" && after.allow_overwrite != true && other.action == "no-op" &&
    contains(["A", "AAAA", "CNAME"], other.after.type) && other.after.name == after.name && other.after.zone_id == after.zone_id
  )
  title   = "`${other.address}` already has the name `${new}`, which a CNAME cannot share with an address or another CNAME"
  fix     = "Remove the other record, or change it in the place of adding this one."
  sources = ["https://github.com/hashicorp/terraform/issues/10065", "https://github.com/cloudflare/terraform-provider-cloudflare/issues/750"]

  examples    = [{ after = { zone_id = "z", name = "www", type = "CNAME" }, others = [{ same = { zone_id = "z", name = "www", type = "A" } }] }]
  look_alikes = [{ after = { zone_id = "z", name = "www", type = "CNAME" }, others = [{ same = { zone_id = "z", name = "www", type = "TXT" } }] }]
}

rule "cloudflare-record-type-races" {
  kind      = "hidden-impact"
  resource  = ["cloudflare_record", "cloudflare_dns_record"]
  attribute = "name"
  related {
    resource = ["cloudflare_record", "cloudflare_dns_record"]
    link     = { name = "name", zone_id = "zone_id" }
  }
  when = (
    action == "create" && other.action == "delete" && other.before.type != after.type && contains([other.before.type, after.type], "CNAME") &&
    empty(setsubtract([other.before.type, after.type], ["A", "AAAA", "CNAME"]))
  )
  title   = "Apply fails if this ${after.type} record is created before `${other.address}` is deleted"
  detail  = "A CNAME cannot share its name with an address, and nothing orders the two. A second run gets past it."
  fix     = "Keep the resource's address with a `moved` block, or apply the delete first."
  sources = ["https://github.com/cloudflare/terraform-provider-cloudflare/issues/750"]

  examples    = [{ after = { zone_id = "z", name = "www", type = "A" }, others = [{ before = { zone_id = "z", name = "www", type = "CNAME" } }] }]
  look_alikes = [{ after = { zone_id = "z", name = "www", type = "A" }, others = [{ before = { zone_id = "z", name = "www", type = "TXT" } }] }]
}
