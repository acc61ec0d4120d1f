rule "google-dns-target-without-dot" {
  kind      = "will-fail"
  resource  = "google_dns_record_set"
  attribute = "rrdatas"
  when = (
    action != "delete" && contains(["CNAME", "MX", "NS", "SRV"], after.type) &&
    anytrue([for r in tolist(after.rrdatas) : matches(r, "[A-Za-z0-9]$")])
  )
  title = "Cloud DNS rejects a `${after.type}` target in `rrdatas` that does not end with a dot"
  fix   = "End each host name with a dot."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/9074",
    "https://github.com/kubernetes-sigs/external-dns/pull/4847",
  ]

  examples    = [{ after = { type = "CNAME", rrdatas = ["cdn.example.com"] } }]
  look_alikes = [{ after = { type = "CNAME", rrdatas = ["cdn.example.com."] } }, { after = { type = "A", rrdatas = ["192.0.2.1"] } }]
}

rule "google-dns-cname-at-apex" {
  kind     = "will-fail"
  severity = "warning"
  resource = "google_dns_record_set"
  related {
    resource = "google_dns_managed_zone"
    link     = { name = "managed_zone" }
  }
  when = (
    action == "create" && after.type == "CNAME" && other.after.name == after.managed_zone && after.name == other.after.dns_name
  )
  title = "`${after.name}` cannot have a CNAME, because it is the top of `${other.address}` and has NS and SOA records"
  fix   = "Use A and AAAA records."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/dns_record_set.html.markdown",
  ]

  examples = [
    {
      after  = { type = "CNAME", managed_zone = "main", name = "example.com." }
      others = [{ same = { name = "main", dns_name = "example.com." } }]
    },
  ]
  look_alikes = [
    {
      after  = { type = "CNAME", managed_zone = "main", name = "www.example.com." }
      others = [{ same = { name = "main", dns_name = "example.com." } }]
    },
  ]
}

rule "google-dns-apex-records-kept" {
  kind     = "hidden-impact"
  severity = "note"
  resource = "google_dns_record_set"
  related {
    resource = "google_dns_managed_zone"
    link     = { name = "managed_zone" }
  }
  when = (
    action == "delete" && contains(["NS", "SOA"], before.type) && other.action == "no-op" && before.name == other.before.dns_name
  )
  title = "The `${before.type}` records at the top of `${other.address}` only leave the state; Cloud DNS keeps serving them"
  fix   = "Set them to the values that you want before you remove the resource."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/dns/resource_dns_record_set.go",
  ]

  examples = [
    {
      before = { type = "NS", managed_zone = "main", name = "example.com." }
      others = [{ same = { name = "main", dns_name = "example.com." } }]
    },
  ]
  look_alikes = [
    {
      before = { type = "NS", managed_zone = "main", name = "dev.example.com." }
      others = [{ same = { name = "main", dns_name = "example.com." } }]
    },
  ]
}
