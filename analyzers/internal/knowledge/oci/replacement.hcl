rule "oci-steering-policy-in-place" {
  kind      = "needless-replace"
  resource  = "oci_dns_steering_policy"
  attribute = ["answers", "rules"]
  title     = "OCI can change the policy's `${attribute}` in place, but the provider replaces it"
  fix       = "Make the change with `UpdateSteeringPolicy` first, and plan again."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/vendor/github.com/oracle/oci-go-sdk/v65/dns/update_steering_policy_details.go"]

  examples    = [{ before = { answers = [{ name = "a", rdata = "192.0.2.1" }] }, after = { answers = [{ name = "a", rdata = "192.0.2.2" }] }, replace = ["answers"] }]
  look_alikes = [{ before = { ttl = 30 }, after = { ttl = 60 } }]
}

rule "oci-integration-allow-list-in-place" {
  kind      = "needless-replace"
  resource  = "oci_integration_integration_instance"
  attribute = "network_endpoint_details"
  title     = "The instance is replaced for its allow list, which OCI can change while it runs"
  fix       = "Make the change in the console first, and plan again."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/2472"]

  examples = [
    {
      before  = { network_endpoint_details = [] }
      after   = { network_endpoint_details = [{ network_endpoint_type = "PUBLIC" }] }
      replace = ["network_endpoint_details"]
    },
  ]
  look_alikes = [{ before = { message_packs = 1 }, after = { message_packs = 2 } }]
}
