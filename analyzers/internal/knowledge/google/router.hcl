fact "google-network-router-ranges" {
  resource  = ["google_compute_router", "google_compute_router_peer"]
  attribute = ["bgp.advertised_ip_ranges", "advertised_ip_ranges"]
  key       = "range"
  unordered = true
  why       = "A router advertises its ranges in no order."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/18472",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md",
  ]
}

fact "google-network-router-contents" {
  resource = "google_compute_router"
  lost_with_it {
    resource = ["google_compute_router_nat", "google_compute_router_peer", "google_compute_router_interface"]
    link     = { router = "name", region = "region" }
  }
  why     = "NAT gateways, BGP peers and interfaces are parts of their router."
  sources = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]
}

fact "google-network-nat-subnets" {
  resource  = "google_compute_router_nat"
  attribute = "subnetwork"
  key       = "name"
  why       = "A NAT gateway lists each subnet once."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_router_nat.go"]
}

fact "google-network-nat-rules" {
  resource  = "google_compute_router_nat"
  attribute = "rules"
  key       = "rule_number"
  why       = "A NAT rule is identified by its number."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_router_nat.go"]
}

rule "google-network-nat-port-allocation" {
  kind     = "will-fail"
  severity = "warning"
  resource = "google_compute_router_nat"
  when = (
    action != "delete" && after.enable_dynamic_port_allocation == true &&
    after.enable_endpoint_independent_mapping == true
  )
  title   = "Cloud NAT rejects `enable_dynamic_port_allocation` while `enable_endpoint_independent_mapping` is on"
  detail  = "Before provider 5 the mapping was on by default, and a gateway keeps it when the argument is left out."
  fix     = "Set `enable_endpoint_independent_mapping = false`."
  set     = { enable_endpoint_independent_mapping = false }
  sources = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]

  examples = [
    {
      same   = { enable_endpoint_independent_mapping = true }
      before = {}
      after  = { enable_dynamic_port_allocation = true }
    },
  ]
  look_alikes = [
    {
      same   = { enable_endpoint_independent_mapping = false }
      before = {}
      after  = { enable_dynamic_port_allocation = true }
    },
  ]
}

rule "google-network-nat-port-count" {
  kind     = "will-fail"
  severity = "warning"
  resource = "google_compute_router_nat"
  when = (
    action != "delete" && after.enable_dynamic_port_allocation == true && after.min_ports_per_vm > 0 &&
    !contains([32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536], after.min_ports_per_vm)
  )
  title   = "With `enable_dynamic_port_allocation`, `min_ports_per_vm` must be a power of two from 32, not ${after.min_ports_per_vm}"
  sources = ["https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json"]

  examples    = [{ after = { enable_dynamic_port_allocation = true, min_ports_per_vm = 100 } }]
  look_alikes = [{ after = { enable_dynamic_port_allocation = false, min_ports_per_vm = 100 } }]
}

fact "google-network-router-in-use" {
  resource = "google_compute_router"
  used_by {
    resource = "google_compute_vpn_tunnel"
    link     = [{ router = "self_link" }, { router = "id" }]
  }
  why     = "Compute Engine refuses to delete a router while a VPN tunnel uses it."
  sources = ["https://github.com/terraform-google-modules/terraform-google-vpn/issues/23"]
}

rule "google-network-router-custom-ranges" {
  kind      = "will-fail"
  resource  = "google_compute_router"
  attribute = ["bgp.advertised_ip_ranges", "bgp.advertised_groups"]
  when      = action != "delete" && after.bgp.advertise_mode == "DEFAULT" && !empty(lookup(element.after, key, null))
  title     = "A router can have `${key}` only while its `advertise_mode` is `CUSTOM`"
  fix       = "Set `advertise_mode` to `CUSTOM`, and add `ALL_SUBNETS` to `advertised_groups` to keep the subnetworks advertised."
  sources = [
    "https://github.com/googleapis/googleapis/blob/f8291d2b89/google/cloud/compute/v1/compute.proto",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router.go",
  ]

  examples = [
    {
      before = { bgp = [{ advertise_mode = "DEFAULT", advertised_ip_ranges = [] }] }
      after  = { bgp = [{ advertise_mode = "DEFAULT", advertised_ip_ranges = [{ range = "10.0.0.0/8" }] }] }
    },
  ]
  look_alikes = [
    {
      before = { bgp = [{ advertise_mode = "CUSTOM", advertised_ip_ranges = [] }] }
      after  = { bgp = [{ advertise_mode = "CUSTOM", advertised_ip_ranges = [{ range = "10.0.0.0/8" }] }] }
    },
  ]
}

rule "google-network-nat-port-maximum" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_router_nat"
  attribute = "max_ports_per_vm"
  when = (
    action != "delete" && after.enable_dynamic_port_allocation == true && new > 0 &&
    (!contains([32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536], new) || new < after.min_ports_per_vm)
  )
  title   = "`max_ports_per_vm` must be a power of two above `min_ports_per_vm`, not ${new}"
  sources = ["https://github.com/googleapis/googleapis/blob/f8291d2b89/google/cloud/compute/v1/compute.proto"]

  examples = [
    {
      same   = { enable_dynamic_port_allocation = true, min_ports_per_vm = 64 }
      before = { max_ports_per_vm = 4096 }
      after  = { max_ports_per_vm = 5000 }
    },
  ]
  look_alikes = [
    {
      same   = { enable_dynamic_port_allocation = true, min_ports_per_vm = 64 }
      before = { max_ports_per_vm = 4096 }
      after  = { max_ports_per_vm = 8192 }
    },
  ]
}

fact "google-network-router-learned-ranges" {
  resource  = "google_compute_router_peer"
  attribute = "custom_learned_ip_ranges"
  unordered = true
  why       = "A peer learns all its custom ranges with one priority."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_router_peer.html.markdown",
  ]

  examples = [
    {
      before = { custom_learned_ip_ranges = [{ range = "10.0.0.0/16" }, { range = "10.1.0.0/16" }] }
      after  = { custom_learned_ip_ranges = [{ range = "10.1.0.0/16" }, { range = "10.0.0.0/16" }] }
    },
  ]
  look_alikes = [
    {
      before = { custom_learned_ip_ranges = [{ range = "10.0.0.0/16" }, { range = "10.1.0.0/16" }] }
      after  = { custom_learned_ip_ranges = [{ range = "10.0.0.0/16" }] }
    },
  ]
}

rule "google-nat-new-with-drained-addresses" {
  kind     = "will-fail"
  resource = ["google_compute_router_nat", "google_compute_router_nat_address"]
  when     = action == "create" && length(after.drain_nat_ips) > 0
  title    = "The provider stops at apply: a new NAT cannot have `drain_nat_ips`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_nat.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_nat_address.go",
  ]

  examples    = [{ after = { drain_nat_ips = ["a"] } }]
  look_alikes = [{ after = { nat_ips = ["a"] } }]
}

rule "google-nat-private-rule-without-ranges" {
  kind     = "will-fail"
  resource = "google_compute_router_nat"
  when     = action != "delete" && after.type == "PRIVATE" && anytrue([for r in after.rules : empty(r.action.source_nat_active_ranges)])
  title    = "The provider stops at apply: every rule of a `PRIVATE` NAT needs `source_nat_active_ranges`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_nat.go",
  ]

  examples    = [{ after = { type = "PRIVATE", rules = [{ action = [{ source_nat_active_ranges = [] }] }] } }]
  look_alikes = [{ after = { type = "PRIVATE", rules = [{ action = [{ source_nat_active_ranges = ["a"] }] }] } }]
}

rule "google-router-peer-zero-priority" {
  kind      = "will-fail"
  resource  = "google_compute_router_peer"
  attribute = ["advertised_route_priority", "custom_learned_route_priority"]
  when      = action == "update" && old > 0 && new == 0 && lookup(after, "zero_${key}", null) == false && configured(key)
  title     = "The provider stops at apply: `${key}` can be 0 only with `zero_${key} = true`"
  set       = { "zero_${key}" = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_router_peer.go",
  ]

  examples = [
    {
      same       = { zero_advertised_route_priority = false }
      before     = { advertised_route_priority = 100 }
      after      = { advertised_route_priority = 0 }
      configured = ["advertised_route_priority"]
    },
  ]
  look_alikes = [
    {
      same   = { zero_advertised_route_priority = true }
      before = { advertised_route_priority = 100 }
      after  = { advertised_route_priority = 0 }
    },
  ]
}

rule "google-nat-beside-one-for-all" {
  kind     = "will-fail"
  resource = "google_compute_router_nat"
  related {
    resource = "google_compute_router_nat"
    link     = { region = "region" }
  }
  when = (
    action == "create" && after.type != "PRIVATE" && other.action == "no-op" && other.after.type != "PRIVATE" &&
    other.after.source_subnetwork_ip_ranges_to_nat == "ALL_SUBNETWORKS_ALL_IP_RANGES" && other.after.project == after.project &&
    !configured("endpoint_types") && empty(setsubtract(other.after.endpoint_types, ["ENDPOINT_TYPE_VM"])) &&
    anytrue([
      for routers in [[
        for r in resources("google_compute_router") : r.after
        if r.after.region == after.region && r.after.project == after.project && contains([after.router, other.after.router], r.after.name)
      ]] :
      length(routers) == length(distinct([after.router, other.after.router])) && length(distinct([for r in routers : basename(r.network)])) == 1
    ])
  )
  title   = "Compute Engine rejects a second NAT in this network and region: `${other.address}` covers all its subnetworks"
  fix     = "Give the first NAT a list of subnetworks."
  sources = ["https://github.com/google/osv.dev/pull/5629"]

  examples = [
    {
      after = { router = "a", region = "r" }
      others = [
        { same = { router = "a", region = "r", source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES" } },
        { type = "google_compute_router", same = { name = "a", region = "r", network = "n" } },
      ]
    },
  ]
  look_alikes = [
    {
      after = { router = "a", region = "r" }
      others = [
        { same = { router = "a", region = "s", source_subnetwork_ip_ranges_to_nat = "ALL_SUBNETWORKS_ALL_IP_RANGES" } },
        { type = "google_compute_router", same = { name = "a", region = "r", network = "n" } },
      ]
    },
  ]
}

rule "google-router-interface-leaves-peer" {
  kind      = "will-fail"
  resource  = "google_compute_router_interface"
  attribute = "ip_range"
  related {
    resource = "google_compute_router_peer"
    link     = { interface = "name", router = "router" }
  }
  when = (
    action == "replace" && after.name == before.name && !changed("router") && contains(["no-op", "update"], other.action) &&
    other.before.region == before.region && other.before.ip_address == split("/", old)[0] && !empty(new) && split("/", new)[0] != split("/", old)[0]
  )
  title   = "The router refuses `${new}` while `${other.address}` still has the address `${other.before.ip_address}`"
  detail  = "By then the old interface is deleted, and the BGP session is down."
  fix     = "Replace the peer in the same apply, with `-replace` or `replace_triggered_by`."
  sources = ["https://github.com/terraform-google-modules/terraform-google-vpn/issues/204", "https://github.com/hashicorp/terraform/issues/29594"]

  examples = [
    {
      same    = { name = "a", router = "r", region = "us-east1" }
      before  = { ip_range = "169.254.1.1/30" }
      after   = { ip_range = "169.254.3.1/30" }
      replace = ["ip_range"]
      others  = [{ same = { interface = "a", router = "r", region = "us-east1", ip_address = "169.254.1.1" } }]
    },
  ]
  look_alikes = [
    {
      same    = { name = "a", router = "r", region = "us-east1" }
      before  = { ip_range = "169.254.1.1/30" }
      after   = { ip_range = "169.254.3.1/30" }
      replace = ["ip_range"]
      others  = [{ same = { interface = "a", router = "r", region = "us-east1", ip_address = "169.254.1.1" }, before = { name = "p" }, after = { name = "q" }, replace = ["name"] }]
    },
  ]
}
