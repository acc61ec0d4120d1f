fact "oci-identity-names" {
  resource  = ["oci_identity_dynamic_group", "oci_identity_group", "oci_identity_policy", "oci_identity_user"]
  attribute = ["name", "compartment_id"]
  unique    = true
  severity  = "warning"
  why       = "Groups, policies and users each need a name of their own."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/website/docs/r/identity_group.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/website/docs/r/identity_policy.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/website/docs/r/identity_user.html.markdown",
  ]
}

fact "oci-balancer-part-names" {
  resource     = ["oci_load_balancer_backend_set", "oci_load_balancer_listener"]
  attribute    = ["name", "load_balancer_id"]
  unique       = true
  case_matters = true
  severity     = "warning"
  why          = "A load balancer has one backend set and one listener of each name."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/website/docs/r/load_balancer_backend_set.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/website/docs/r/load_balancer_listener.html.markdown",
  ]
}
