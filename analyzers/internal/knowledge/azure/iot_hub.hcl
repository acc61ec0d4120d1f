rule "azure-dps-right-without-read" {
  kind     = "will-fail"
  resource = "azurerm_iothub_dps_shared_access_policy"
  when = (
    action != "delete" && after.registration_read == false && (after.enrollment_read == true || after.enrollment_write == true || after.registration_write == true)
  )
  title = "The provider stops at apply: these rights need `registration_read` too"
  set   = { registration_read = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/iothub/iothub_dps_shared_access_policy_resource.go",
  ]

  examples    = [{ after = { enrollment_read = true, registration_read = false } }]
  look_alikes = [{ after = { service_config = true, registration_read = false } }]
}
