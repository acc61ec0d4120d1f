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

fact "cloudflare-access-policy-in-use" {
  resource = "cloudflare_zero_trust_access_policy"
  severity = "warning"
  used_by {
    resource = "cloudflare_zero_trust_access_application"
    link     = { "policies.id" = "id" }
  }
  why     = "Cloudflare refuses to delete a policy that an application has."
  sources = ["https://github.com/cloudflare/terraform-provider-cloudflare/issues/7284"]

  examples    = [{ before = { id = "a" }, others = [{ same = { policies = [{ id = "a" }] } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { policies = [{ id = "b" }] } }] }]
}

rule "cloudflare-webhook-address-fixed" {
  kind      = "hidden-impact"
  resource  = "cloudflare_notification_policy_webhooks"
  attribute = "url"
  when      = action == "update" && known(new)
  title     = "Cloudflare does not change the address of a webhook that exists"
  detail    = "The plan shows an update in place."
  fix       = "Replace the webhook with `-replace`."
  sources   = ["https://github.com/cloudflare/terraform-provider-cloudflare/issues/7358"]

  examples    = [{ before = { url = "https://a.test" }, after = { url = "https://b.test" } }]
  look_alikes = [{ before = { name = "a" }, after = { name = "b" } }]
}
