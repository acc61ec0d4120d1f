resource "oci_core_route_table" "private" {
  compartment_id = "ocid1.compartment.oc1..example"
  vcn_id         = "ocid1.vcn.oc1.eu-stockholm-1.example"
  display_name   = "private"

  route_rules {
    description       = "Hub"
    destination       = "10.10.0.0/16"
    destination_type  = "CIDR_BLOCK"
    network_entity_id = "ocid1.drg.oc1.eu-stockholm-1.example"
  }

  route_rules {
    description       = "Desktops"
    destination       = "198.51.100.0/24"
    destination_type  = "CIDR_BLOCK"
    network_entity_id = "ocid1.drg.oc1.eu-stockholm-1.example"
  }

  route_rules {
    description       = "Office"
    destination       = "10.20.0.0/16"
    destination_type  = "CIDR_BLOCK"
    network_entity_id = "ocid1.drg.oc1.eu-stockholm-1.example"
  }
}
