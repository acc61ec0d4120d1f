fact "oci-gateway-in-use" {
  resource = ["oci_core_internet_gateway", "oci_core_nat_gateway", "oci_core_service_gateway", "oci_core_drg"]
  used_by {
    resource = ["oci_core_route_table", "oci_core_default_route_table"]
    link     = { "route_rules.network_entity_id" = "id" }
  }
  why = "OCI refuses to delete a gateway that a route leads to."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/vendor/github.com/oracle/oci-go-sdk/v65/core/core_virtualnetwork_client.go",
  ]

  examples    = [{ before = { id = "a" }, others = [{ same = { route_rules = [{ network_entity_id = "a" }] } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { route_rules = [{ network_entity_id = "b" }] } }] }]
}

fact "oci-security-group-in-use" {
  resource = "oci_core_network_security_group"
  used_by {
    resource = ["oci_core_instance", "oci_core_vnic_attachment"]
    link     = { "create_vnic_details.nsg_ids" = "id" }
  }
  why = "OCI refuses to delete a security group that has a VNIC in it."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/vendor/github.com/oracle/oci-go-sdk/v65/core/core_virtualnetwork_client.go",
  ]

  examples    = [{ before = { id = "a" }, others = [{ same = { create_vnic_details = [{ nsg_ids = ["a"] }] } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { create_vnic_details = [{ nsg_ids = ["b"] }] } }] }]
}

fact "oci-dhcp-options-in-use" {
  resource = "oci_core_dhcp_options"
  used_by {
    resource = "oci_core_subnet"
    link     = { dhcp_options_id = "id" }
  }
  why = "OCI refuses to delete DHCP options that a subnet has."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/vendor/github.com/oracle/oci-go-sdk/v65/core/core_virtualnetwork_client.go",
  ]

  examples    = [{ before = { id = "a" }, others = [{ same = { dhcp_options_id = "a" } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { dhcp_options_id = "b" } }] }]
}

fact "oci-backend-set-in-use" {
  resource = "oci_load_balancer_backend_set"
  used_by {
    resource = "oci_load_balancer_listener"
    link     = { default_backend_set_name = "name", load_balancer_id = "load_balancer_id" }
  }
  why = "OCI refuses to delete a backend set that a listener sends to."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/vendor/github.com/oracle/oci-go-sdk/v65/loadbalancer/loadbalancer_client.go",
  ]

  examples    = [{ before = { name = "a", load_balancer_id = "l" }, others = [{ same = { default_backend_set_name = "a", load_balancer_id = "l" } }] }]
  look_alikes = [{ before = { name = "a", load_balancer_id = "l" }, others = [{ same = { default_backend_set_name = "a", load_balancer_id = "m" } }] }]
}

fact "oci-instance-configuration-in-use" {
  resource = "oci_core_instance_configuration"
  used_by {
    resource = "oci_core_instance_pool"
    link     = { instance_configuration_id = "id" }
  }
  why     = "OCI refuses to delete an instance configuration that a pool uses."
  sources = ["https://github.com/oracle-quickstart/oci-hpc/issues/11", "https://github.com/oracle/terraform-provider-oci/issues/1574"]

  examples    = [{ before = { id = "a" }, others = [{ same = { instance_configuration_id = "a" } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { instance_configuration_id = "b" } }] }]
}
