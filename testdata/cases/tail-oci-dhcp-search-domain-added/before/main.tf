resource "oci_core_dhcp_options" "main" {
  compartment_id = "ocid1.compartment.oc1..example"
  vcn_id         = "ocid1.vcn.oc1..example"

  options {
    type        = "DomainNameServer"
    server_type = "VcnLocalPlusInternet"
  }
}
