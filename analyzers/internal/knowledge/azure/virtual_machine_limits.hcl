rule "azure-vm-name-unfit-as-computer-name" {
  kind = "will-fail"
  resource = [
    "azurerm_windows_virtual_machine",
    "azurerm_windows_virtual_machine_scale_set",
    "azurerm_linux_virtual_machine",
    "azurerm_linux_virtual_machine_scale_set",
  ]
  attribute = "name"
  when = (
    contains(["create", "replace"], action) && !configured(endswith(type, "_scale_set") ? "computer_name_prefix" : "computer_name") &&
    (endswith(type, "_scale_set") || !configured("os_managed_disk_id")) && (
      strcontains(type, "windows") ? length(new) > (endswith(type, "_scale_set") ? 9 : 15) || matches(new, "[^A-Za-z0-9-]") :
      length(new) > (endswith(type, "_scale_set") ? 58 : 64)
    )
  )
  title  = "The provider stops at apply: `${new}` is too long for a computer name, or has a character that one cannot have"
  detail = "Without a computer name of its own, the machine takes `name`. Windows allows 15 letters, digits and hyphens, or 9 in a scale set."
  fix    = "Set `computer_name`, or in a scale set `computer_name_prefix`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/validate/windows_computer_name.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/validate/linux_computer_name.go",
  ]

  examples = [{ after = { name = "shop-prod-frontend-01" } }]
  look_alikes = [
    { after = { name = "shop-prod-frontend-01", computer_name = "front01" } },
    { type = "azurerm_linux_virtual_machine", after = { name = "shop-prod-frontend-01" } },
  ]
}

rule "azure-vm-disk-managed-and-not" {
  kind      = "will-fail"
  resource  = ["azurerm_virtual_machine", "azurerm_virtual_machine_scale_set"]
  attribute = ["storage_data_disk", "storage_os_disk", "storage_profile_os_disk"]
  when = (
    contains(["create", "replace"], action) && anytrue([for d in tolist(new) : !empty(d.managed_disk_type) && (!empty(d.vhd_uri) || !empty(d.vhd_containers))])
  )
  title = "The provider stops at apply: `${key}` cannot have both a VHD and a `managed_disk_type`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/legacy/virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/legacy/virtual_machine_scale_set_resource.go",
  ]

  examples    = [{ after = { storage_data_disk = [{ vhd_uri = "a", managed_disk_type = "Standard_LRS" }] } }]
  look_alikes = [{ after = { storage_data_disk = [{ vhd_uri = "a" }] } }]
}

rule "azure-vm-profile-without-system" {
  kind     = "will-fail"
  resource = "azurerm_virtual_machine"
  when = (
    contains(["create", "replace"], action) && length(after.os_profile) > 0 && empty(after.os_profile_linux_config) && empty(after.os_profile_windows_config)
  )
  title = "The provider stops at apply: `os_profile` needs `os_profile_linux_config` or `os_profile_windows_config`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/legacy/virtual_machine_resource.go",
  ]

  examples = [{ after = { os_profile = [{ computer_name = "a" }] } }]
  look_alikes = [
    {
      after = { os_profile = [{ computer_name = "a" }], os_profile_linux_config = [{ disable_password_authentication = true }] }
    },
  ]
}

rule "azure-vm-reserved-admin-name" {
  kind      = "will-fail"
  resource  = ["azurerm_windows_virtual_machine", "azurerm_linux_virtual_machine"]
  attribute = "admin_username"
  when      = contains(["create", "replace"], action) && contains(["admin", "administrator", "guest", "root", "test", "user"], lower(new))
  title     = "Azure reserves the `admin_username` `${new}`"
  sources   = ["https://github.com/hashicorp/terraform/issues/24326"]

  examples    = [{ after = { admin_username = "admin" } }]
  look_alikes = [{ after = { admin_username = "adminuser" } }]
}
