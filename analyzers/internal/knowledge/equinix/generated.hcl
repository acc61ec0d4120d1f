# Generated from the source of equinix/terraform-provider-equinix 1.0.0 to 5.1.0. Do not edit: see ../generate/README.md.

rule "equinix-fabric-cloud-router-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_cloud_router"
  attribute = ["account", "location", "project"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.16.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.16.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/equinix/resource_fabric_cloud_router.go"]

  examples    = [{ before = { account = 1 }, after = { account = 2 } }]
  look_alikes = [{ before = { account = 1 } }]
}

rule "equinix-fabric-cloud-router-marketplace-subscription-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_cloud_router"
  attribute = ["marketplace_subscription", "uuid"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.6.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.6.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/equinix/resource_fabric_cloud_router.go"]

  examples    = [{ before = { marketplace_subscription = 1 }, after = { marketplace_subscription = 2 } }]
  look_alikes = [{ before = { marketplace_subscription = 1 } }]
}

rule "equinix-fabric-cloud-router-not-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_cloud_router"
  attribute = ["notifications", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.16.0") >= 0 && vercmp(provider_version, "2.11.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v2.11.0/equinix/resource_fabric_cloud_router.go"]

  examples    = [{ provider_version = "1.16.0", before = { notifications = 1 }, after = { notifications = 2 } }]
  look_alikes = [{ before = { notifications = 1 }, after = { notifications = 2 } }]
}

rule "equinix-fabric-cloud-router-order-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_cloud_router"
  attribute = "order"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/equinix/resource_fabric_cloud_router.go"]

  examples    = [{ before = { order = 1 }, after = { order = 2 } }]
  look_alikes = [{ before = { order = 1 } }]
}

rule "equinix-fabric-connection-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_connection"
  attribute = ["a_side", "order", "project", "redundancy", "z_side"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.11.1") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.11.1 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/connection/resource.go"]

  examples    = [{ before = { a_side = 1 }, after = { a_side = 2 } }]
  look_alikes = [{ before = { a_side = 1 } }]
}

rule "equinix-fabric-connection-not-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_connection"
  attribute = "additional_info"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.11.1") >= 0 && vercmp(provider_version, "1.17.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.17.0/equinix/resource_fabric_connection.go"]

  examples    = [{ provider_version = "1.11.1", before = { additional_info = 1 }, after = { additional_info = 2 } }]
  look_alikes = [{ before = { additional_info = 1 }, after = { additional_info = 2 } }]
}

rule "equinix-fabric-connection-notifications-not-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_connection"
  attribute = ["notifications", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.11.1") >= 0 && vercmp(provider_version, "3.1.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v3.1.0/internal/resources/fabric/connection/resource.go"]

  examples    = [{ provider_version = "1.11.1", before = { notifications = 1 }, after = { notifications = 2 } }]
  look_alikes = [{ before = { notifications = 1 }, after = { notifications = 2 } }]
}

rule "equinix-fabric-network-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_network"
  attribute = ["location", "notifications", "project", "scope", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.31.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.31.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/network/resource.go"]

  examples    = [{ before = { location = 1 }, after = { location = 2 } }]
  look_alikes = [{ before = { location = 1 } }]
}

rule "equinix-fabric-route-aggregation-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_route_aggregation_rule"
  attribute = "route_aggregation_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.3.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/routeaggregationrule/resource.go"]

  examples    = [{ before = { route_aggregation_id = 1 }, after = { route_aggregation_id = 2 } }]
  look_alikes = [{ before = { route_aggregation_id = 1 } }]
}

rule "equinix-fabric-route-filter-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_route_filter"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.6.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.6.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/route_filter/resource.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "equinix-fabric-route-filter-rule-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_route_filter_rule"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.10.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.10.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/route_filter_rule/resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "equinix-fabric-route-filter-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_route_filter_rule"
  attribute = "route_filter_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/route_filter_rule/resource.go"]

  examples    = [{ before = { route_filter_id = 1 }, after = { route_filter_id = 2 } }]
  look_alikes = [{ before = { route_filter_id = 1 } }]
}

rule "equinix-fabric-service-token-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_service_token"
  attribute = "type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.10.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.10.0 to 5.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/servicetoken/resource.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "equinix-fabric-stream-alert-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_stream_alert_rule"
  attribute = "stream_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.11.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/streamalertrule/resource.go"]

  examples    = [{ before = { stream_id = 1 }, after = { stream_id = 2 } }]
  look_alikes = [{ before = { stream_id = 1 } }]
}

rule "equinix-fabric-stream-subscription-misdirected" {
  kind      = "hidden-impact"
  resource  = "equinix_fabric_stream_subscription"
  attribute = "stream_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.3.0") < 0 || vercmp(provider_version, "5.1") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v5.1.0/internal/resources/fabric/stream_subscription/resource.go"]

  examples    = [{ before = { stream_id = 1 }, after = { stream_id = 2 } }]
  look_alikes = [{ before = { stream_id = 1 } }]
}

rule "equinix-metal-connection-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_connection"
  attribute = "contact_email"
  when      = !surely(vercmp(provider_version, "1.33.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.33.1 plans an update in place."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.33.1/internal/resources/metal/connection/resource.go"]

  examples    = [{ before = { contact_email = 1 }, after = { contact_email = 2 }, replace = ["contact_email"] }]
  look_alikes = [{ before = { contact_email = 1 }, after = { contact_email = 2 } }]
}

rule "equinix-metal-connection-not-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_metal_connection"
  attribute = ["service_token_type", "speed"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.7.0") >= 0 && vercmp(provider_version, "1.26.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.26.0/equinix/resource_metal_connection.go"]

  examples    = [{ provider_version = "1.7.0", before = { service_token_type = 1 }, after = { service_token_type = 2 } }]
  look_alikes = [{ before = { service_token_type = 1 }, after = { service_token_type = 2 } }]
}

rule "equinix-metal-gateway-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_gateway"
  attribute = ["ip_reservation_id", "private_ipv4_subnet_size"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.31.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.31.0 keeps that value."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.31.0/internal/resources/metal/gateway/resource.go"]

  examples    = [{ before = { ip_reservation_id = 1 }, after = { ip_reservation_id = null }, replace = ["ip_reservation_id"] }]
  look_alikes = [{ before = { ip_reservation_id = 1 }, after = { ip_reservation_id = 2 }, replace = ["ip_reservation_id"] }]
}

rule "equinix-metal-organization-member-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_metal_organization_member"
  attribute = ["projects_ids", "roles"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.33.1") < 0 || vercmp(provider_version, "4.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.33.1 to 4.16.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v4.16.1/internal/resources/metal/organization_member/resource.go"]

  examples    = [{ before = { projects_ids = 1 }, after = { projects_ids = 2 } }]
  look_alikes = [{ before = { projects_ids = 1 } }]
}

rule "equinix-metal-reserved-ip-block-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_reserved_ip_block"
  attribute = ["description", "tags"]
  when      = !surely(vercmp(provider_version, "1.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.7.0 plans an update in place."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.7.0/equinix/resource_metal_reserved_ip_block.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "equinix-metal-spot-market-request-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "equinix_metal_spot_market_request"
  attribute = ["instance_parameters.always_pxe", "instance_parameters.billing_cycle", "instance_parameters.customdata", "instance_parameters.description", "instance_parameters.features", "instance_parameters.hostname", "instance_parameters.ipxe_script_url", "instance_parameters.locked", "instance_parameters.operating_system", "instance_parameters.plan", "instance_parameters.project_ssh_keys", "instance_parameters.tags", "instance_parameters.user_ssh_keys", "instance_parameters.userdata"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.11") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.11.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v3.11.0/equinix/resource_metal_spot_market_request.go"]

  examples    = [{ before = { instance_parameters = [{ always_pxe = 1 }] }, after = { instance_parameters = [{ always_pxe = 2 }] } }]
  look_alikes = [{ before = { instance_parameters = [{ always_pxe = 1 }] } }]
}

rule "equinix-metal-virtual-circuit-not-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_metal_virtual_circuit"
  attribute = ["customer_ip", "metal_ip", "subnet"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.7.0") >= 0 && vercmp(provider_version, "1.39.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.39.0/internal/resources/metal/virtual_circuit/resource.go"]

  examples    = [{ provider_version = "1.7.0", before = { customer_ip = 1 }, after = { customer_ip = 2 } }]
  look_alikes = [{ before = { customer_ip = 1 }, after = { customer_ip = 2 } }]
}

rule "equinix-metal-virtual-circuit-never-sent" {
  kind      = "hidden-impact"
  resource  = "equinix_metal_virtual_circuit"
  attribute = "md5"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.7.0") < 0 || vercmp(provider_version, "4.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.7.0 to 4.16.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v4.16.1/internal/resources/metal/virtualcircuit/resource.go"]

  examples    = [{ before = { md5 = 1 }, after = { md5 = 2 } }]
  look_alikes = [{ before = { md5 = 1 } }]
}

rule "equinix-metal-virtual-circuit-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_virtual_circuit"
  attribute = "nni_vlan"
  when      = empty(new) && !surely(vercmp(provider_version, "2.3.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.3.1 keeps that value."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v2.3.1/internal/resources/metal/virtual_circuit/resource.go"]

  examples    = [{ before = { nni_vlan = 1 }, after = { nni_vlan = null }, replace = ["nni_vlan"] }]
  look_alikes = [{ before = { nni_vlan = 1 }, after = { nni_vlan = 2 }, replace = ["nni_vlan"] }]
}

rule "equinix-metal-virtual-circuit-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_virtual_circuit"
  attribute = "vlan_id"
  when      = !surely(vercmp(provider_version, "1.11.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.11.1 plans an update in place."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.11.1/equinix/resource_metal_virtual_circuit.go"]

  examples    = [{ before = { vlan_id = 1 }, after = { vlan_id = 2 }, replace = ["vlan_id"] }]
  look_alikes = [{ before = { vlan_id = 1 }, after = { vlan_id = 2 } }]
}

rule "equinix-metal-vlan-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_vlan"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "3.9.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.9.0 plans an update in place."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v3.9.0/internal/resources/metal/vlan/resource.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "equinix-metal-vlan-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "equinix_metal_vlan"
  attribute = ["facility", "metro"]
  when      = empty(new) && !surely(vercmp(provider_version, "1.33.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.33.1 keeps that value."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v1.33.1/internal/resources/metal/vlan/resource.go"]

  examples    = [{ before = { facility = 1 }, after = { facility = null }, replace = ["facility"] }]
  look_alikes = [{ before = { facility = 1 }, after = { facility = 2 }, replace = ["facility"] }]
}

rule "equinix-metal-vrf-replaced-later" {
  kind      = "hidden-impact"
  resource  = "equinix_metal_vrf"
  attribute = ["metro", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/equinix/terraform-provider-equinix/blob/v2.10.0/internal/resources/metal/vrf/resource.go"]

  examples    = [{ before = { metro = 1 }, after = { metro = 2 } }]
  look_alikes = [{ before = { metro = 1 } }]
}
