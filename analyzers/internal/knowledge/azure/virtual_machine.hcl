rule "azure-vm-os-disk-type" {
  kind      = "needless-replace"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_virtual_machine"]
  attribute = ["os_disk.storage_account_type", "storage_os_disk.managed_disk_type"]
  when      = !empty(old) && !empty(new) && endswith(old, "_ZRS") == endswith(new, "_ZRS")
  title     = "Azure can change the OS disk from `${old}` to `${new}` without replacing the machine"
  detail    = "For `${attribute}`, the provider deletes the machine and builds a new one from the image, so all that is on the OS disk is lost."
  fix       = "Deallocate the machine, run `az disk update --sku ${new}` on its OS disk, start it, and plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7193",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/14033",
  ]

  examples = [
    {
      before  = { os_disk = [{ storage_account_type = "Standard_LRS" }] }
      after   = { os_disk = [{ storage_account_type = "Premium_LRS" }] }
      replace = ["os_disk.storage_account_type"]
    },
  ]
  look_alikes = [
    {
      before  = { os_disk = [{ storage_account_type = "Premium_LRS" }] }
      after   = { os_disk = [{ storage_account_type = "Premium_ZRS" }] }
      replace = ["os_disk.storage_account_type"]
    },
  ]
}

rule "azure-vm-restart" {
  kind      = "hidden-impact"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_virtual_machine"]
  attribute = ["size", "vm_size"]
  when      = action == "update" && lower(old) != lower(new)
  title     = "Changing `${attribute}` to `${new}` shuts the machine down and starts it again"
  detail    = "The plan shows an update in place. If the present host lacks the new size, the machine is also deallocated, which empties its temporary disk."
  fix       = "Apply in a maintenance window."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
  ]

  examples = [{ before = { size = "Standard_D2s_v5" }, after = { size = "Standard_D4s_v5" } }]
  look_alikes = [
    { before = { size = "Standard_D2s_v5" }, after = { size = "Standard_D4s_v5" }, replace = ["size"] },
  ]
}

rule "azure-vm-deallocation" {
  kind     = "hidden-impact"
  resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = [
    "additional_capabilities.ultra_ssd_enabled",
    "capacity_reservation_group_id",
    "dedicated_host_group_id",
    "dedicated_host_id",
    "disk_controller_type",
    "encryption_at_host_enabled",
    "max_bid_price",
    "network_interface_ids",
    "os_disk.caching",
    "os_disk.disk_encryption_set_id",
    "os_disk.disk_size_gb",
    "os_disk.write_accelerator_enabled",
    "proximity_placement_group_id",
  ]
  when = (
    action == "update" && !(empty(old) && new == false) && !(old == false && empty(new)) &&
    (attribute != "os_disk.disk_size_gb" || new > old)
  )
  title  = "Changing `${attribute}` deallocates the machine and starts it again"
  detail = "The plan shows an update in place. The machine is down meanwhile, and loses its temporary disk and any dynamic public address."
  fix    = "Apply in a maintenance window."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
  ]

  examples = [
    { before = { os_disk = [{ disk_size_gb = 30 }] }, after = { os_disk = [{ disk_size_gb = 64 }] } },
    { before = { encryption_at_host_enabled = false }, after = { encryption_at_host_enabled = true } },
  ]
  look_alikes = [
    { before = { encryption_at_host_enabled = null }, after = { encryption_at_host_enabled = false } },
    { before = { license_type = null }, after = { license_type = "RHEL_BYOS" } },
  ]
}

fact "azure-vm-deallocated-for-any-spelling" {
  resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_managed_disk"]
  attribute = [
    "capacity_reservation_group_id",
    "dedicated_host_id",
    "dedicated_host_group_id",
    "proximity_placement_group_id",
    "**.disk_encryption_set_id",
  ]
  disrupts = true
  why      = "The provider deallocates the machine for any difference here, even in letter case."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/managed_disk_resource.go",
  ]

  examples = [
    {
      before = { capacity_reservation_group_id = "/subscriptions/1/resourceGroups/SHOP" }
      after  = { capacity_reservation_group_id = "/subscriptions/1/resourceGroups/shop" }
    },
  ]
}

rule "azure-vm-os-disk-shrink" {
  kind      = "will-fail"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = "os_disk.disk_size_gb"
  when      = action == "update" && new < old
  title     = "Azure cannot shrink the OS disk from ${old} to ${new} GiB"
  detail    = "The plan shows `disk_size_gb` updated in place. The provider deallocates the machine first, so the failed apply leaves it stopped."
  fix       = "Keep the size."
  set       = { "os_disk.disk_size_gb" = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/managed_disk_resource.go",
  ]

  examples    = [{ before = { os_disk = [{ disk_size_gb = 128 }] }, after = { os_disk = [{ disk_size_gb = 64 }] } }]
  look_alikes = [{ before = { os_disk = [{ disk_size_gb = 64 }] }, after = { os_disk = [{ disk_size_gb = 128 }] } }]
}

rule "azure-vm-temporary-disk" {
  kind      = "will-fail"
  resource  = "azurerm_windows_virtual_machine"
  attribute = "size"
  # In the D and E series from v4 on, a `d` marks the temporary disk. Up to v3, all have one.
  when = (
    action == "update" &&
    alltrue([for size in [old, new] : matches(size, "^Standard_[DE]S?[0-9]+[a-z]*_v[2-5]$") && !matches(size, "as?_v4$")]) &&
    matches(old, "_v[23]$|d[a-z]*_v[45]$") != matches(new, "_v[23]$|d[a-z]*_v[45]$")
  )
  title  = "Azure cannot resize a Windows machine from `${old}` to `${new}`: only one of them has a temporary disk"
  detail = "The plan shows `size` updated in place. The provider shuts the machine down before Azure rejects the resize."
  fix    = "Choose a size that is alike in this, or build a new machine from a snapshot."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/virtual-machines/azure-vms-no-temp-disk.yml",
    "https://github.com/hortonworks/cloudbreak/pull/15114",
    "https://github.com/MicrosoftDocs/azure-compute-docs/pull/427",
  ]

  examples = [{ before = { size = "Standard_D2s_v3" }, after = { size = "Standard_D2s_v5" } }]
  look_alikes = [
    { before = { size = "Standard_D2s_v3" }, after = { size = "Standard_D2ds_v5" } },
    { before = { size = "Standard_D2as_v4" }, after = { size = "Standard_D2ads_v5" } },
  ]
}

rule "azure-vm-credentials" {
  kind      = "needless-replace"
  severity  = "warning" # machines that hold no data are often replaced this way on purpose
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = ["admin_password", "admin_ssh_key"]
  title     = "`${attribute}` replaces the machine, although Azure can reset it on the running one"
  detail    = "The provider sets credentials only when it creates a machine, so all that is on the OS disk is lost."
  fix       = "Run `az vm user update`, and add `${attribute}` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/18483",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown",
    "https://github.com/equinor/terraform-baseline/issues/122",
  ]

  examples = [
    {
      before  = { admin_ssh_key = [{ username = "a", public_key = "ssh-rsa A" }] }
      after   = { admin_ssh_key = [{ username = "a", public_key = "ssh-rsa B" }] }
      replace = ["admin_ssh_key"]
    },
  ]
  look_alikes = [
    { before = { admin_username = "a" }, after = { admin_username = "b" }, replace = ["admin_username"] },
  ]
}

rule "azure-vm-custom-data" {
  kind      = "needless-replace"
  severity  = "warning" # machines that hold no data are often replaced this way on purpose
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = "custom_data"
  title     = "`custom_data` is read only at first boot, so the provider replaces the machine for it"
  detail    = "All that is on the OS disk is lost. Azure never returns the value, so an imported machine is replaced even if nothing differs."
  fix       = "If the running machine need not see the change, add `custom_data` to `ignore_changes`. `user_data` changes in place."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7234",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown",
  ]

  examples    = [{ before = { custom_data = null }, after = { custom_data = "YQ==" }, replace = ["custom_data"] }]
  look_alikes = [{ before = { user_data = "YQ==" }, after = { user_data = "Yg==" } }]
}

rule "azure-vm-trusted-launch" {
  kind      = "needless-replace"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = ["secure_boot_enabled", "vtpm_enabled"]
  title     = "Azure can change `${attribute}` without replacing the machine"
  detail    = "The provider builds a new machine, so all that is on the OS disk is lost. Azure needs only a restart."
  fix       = "Change it with `az vm update`, and plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/25808",
    "https://github.com/Azure/azure-cli/pull/29655",
    "https://github.com/MicrosoftDocs/azure-docs/issues/101217",
  ]

  examples = [
    {
      before  = { secure_boot_enabled = false }
      after   = { secure_boot_enabled = true }
      replace = ["secure_boot_enabled"]
    },
  ]
  look_alikes = [{ before = { priority = "Regular" }, after = { priority = "Spot" }, replace = ["priority"] }]
}

fact "azure-vm-priority-default" {
  resource = [
    "azurerm_linux_virtual_machine",
    "azurerm_windows_virtual_machine",
    "azurerm_linux_virtual_machine_scale_set",
    "azurerm_windows_virtual_machine_scale_set",
  ]
  attribute = "priority"
  default   = "Regular"
  why       = "A machine without a priority is a regular one."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/6300",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5936",
  ]
}

fact "azure-vm-gallery-applications" {
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = "gallery_application"
  also_set_by {
    resource   = "azurerm_virtual_machine_gallery_application_assignment"
    link       = { virtual_machine_id = "id" }
    when_unset = true
  }
  why     = "A machine removes every gallery application that it does not list itself."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_gallery_application_assignment.html.markdown"]
}

fact "azure-vm-data-disks" {
  resource  = "azurerm_virtual_machine"
  attribute = "storage_data_disk"
  key       = "lun"
  also_set_by {
    resource = "azurerm_virtual_machine_data_disk_attachment"
    link     = { virtual_machine_id = "id" }
    owns     = value.lun == other.after.lun
  }
  why     = "A machine knows a data disk by its LUN, and inline disks detach every disk that they do not list."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/virtual_machine_data_disk_attachment.html.markdown"]
}

fact "azure-vm-children" {
  resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_virtual_machine"]
  lost_with_it {
    resource = ["azurerm_virtual_machine_extension", "azurerm_virtual_machine_data_disk_attachment"]
    link     = { virtual_machine_id = "id" }
  }
  why     = "Extensions and disk attachments are parts of their machine."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_data_disk_attachment_resource.go"]
}

fact "azure-vm-extension-settings" {
  resource = [
    "azurerm_virtual_machine_extension",
    "azurerm_virtual_machine_scale_set_extension",
    "azurerm_*_virtual_machine_scale_set",
  ]
  attribute = ["settings", "extension.settings"]
  document  = "json"
  why       = "The provider parses an extension's settings as JSON before it sends them."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_extension_resource.go"]
}

rule "azure-vm-agent-updates" {
  kind      = "no-op"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = "vm_agent_platform_updates_enabled"
  when      = action == "update"
  title     = "Azure controls `vm_agent_platform_updates_enabled` and ignores this change"
  detail    = "The field has become read-only, so the diff returns in every plan."
  fix       = "Remove the argument and upgrade the provider, or add it to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
  ]

  examples = [
    { before = { vm_agent_platform_updates_enabled = true }, after = { vm_agent_platform_updates_enabled = false } },
  ]
  look_alikes = [{ before = { allow_extension_operations = true }, after = { allow_extension_operations = false } }]
}

rule "azure-vm-patch-settings" {
  kind      = "will-fail"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = ["patch_mode", "bypass_platform_safety_checks_on_user_schedule_enabled", "reboot_setting"]
  when = (
    action != "delete" && !empty(after.patch_mode) && after.patch_mode != "AutomaticByPlatform" &&
    (after.bypass_platform_safety_checks_on_user_schedule_enabled == true || !empty(after.reboot_setting))
  )
  title  = "`patch_mode` must be `AutomaticByPlatform` for `reboot_setting` or `bypass_platform_safety_checks_on_user_schedule_enabled`"
  detail = "It is `${after.patch_mode}`, and the provider checks this only at apply."
  fix    = "Set `patch_mode`, or remove the other setting."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
  ]

  examples = [
    { same = { patch_mode = "ImageDefault" }, before = { reboot_setting = null }, after = { reboot_setting = "Never" } },
  ]
  look_alikes = [
    {
      same   = { patch_mode = "AutomaticByPlatform" }
      before = { reboot_setting = null }
      after  = { reboot_setting = "Never" }
    },
  ]
}

rule "azure-vm-spot-eviction-policy" {
  kind     = "will-fail"
  resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  when = (
    contains(["create", "replace"], action) &&
    ((after.priority == "Spot" && empty(after.eviction_policy)) || (after.priority == "Regular" && !empty(after.eviction_policy)))
  )
  title  = "`eviction_policy` must be set if `priority` is `Spot`, and only then"
  detail = "The provider checks this only when it creates the machine. In a replacement, the old one may be gone by then."
  fix    = "Change both arguments together."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
  ]

  examples    = [{ before = { priority = "Regular" }, after = { priority = "Spot" }, replace = ["priority"] }]
  look_alikes = [{ after = { priority = "Spot", eviction_policy = "Deallocate" } }]
}

rule "azure-vm-image-unknown" {
  kind      = "needless-replace"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = ["source_image_reference", "source_image_id"]
  when      = empty(before.source_image_reference) && empty(before.source_image_id)
  title     = "This machine is rebuilt from `${attribute}` only because Azure knows no image for it"
  detail    = "It was made from a disk, as after a restore or a migration. A replacement deletes that disk."
  fix       = "Add `${attribute}` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20343",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/23346",
  ]

  examples = [
    {
      before  = { source_image_reference = [] }
      after   = { source_image_reference = [{ sku = "22_04-lts" }] }
      replace = ["source_image_reference"]
    },
  ]
  look_alikes = [
    {
      before  = { source_image_reference = [{ sku = "20_04-lts" }] }
      after   = { source_image_reference = [{ sku = "22_04-lts" }] }
      replace = ["source_image_reference.sku"]
    },
  ]
}

rule "azure-vm-identity-from-policy" {
  kind      = "drift-revert"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine", "azurerm_virtual_machine"]
  attribute = "identity"
  when = (
    action == "update" && strcontains(before.identity.type, "SystemAssigned") &&
    !strcontains(coalesce(after.identity.type, "None"), "SystemAssigned")
  )
  title  = "Apply removes a system-assigned `identity` that was added outside Terraform"
  detail = "Azure Policy adds one for its guest configuration and monitoring agents, and will add it again."
  fix    = "Configure the identity, or add `identity` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/9464",
    "https://github.com/Azure/terraform-azurerm-compute/issues/155",
  ]

  examples = [
    { recorded = { identity = [] }, before = { identity = [{ type = "SystemAssigned" }] }, after = { identity = [] } },
  ]
  look_alikes = [{ before = { identity = [{ type = "SystemAssigned" }] }, after = { identity = [] } }]
}

rule "azure-vm-size-without-premium-storage" {
  kind      = "will-fail"
  resource  = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  attribute = "size"
  when = (
    action != "delete" && startswith(after.os_disk.storage_account_type, "Premium_") &&
    matches(new, "^Standard_(A[0-9]+m?_v2|D[0-9]+_v2|[DE][0-9]+_v3|F[0-9]+)$")
  )
  title  = "The `size` `${new}` cannot run from a `${after.os_disk.storage_account_type}` disk"
  detail = "Only sizes with an `s` in their name support premium storage."
  fix    = "Choose such a size."
  sources = [
    "https://github.com/Azure/azure-xplat-cli/issues/3008",
    "https://github.com/MicrosoftDocs/azure-compute-docs/blob/main/articles/virtual-machines/disks-convert-types.md",
  ]

  examples = [
    {
      same   = { os_disk = [{ storage_account_type = "Premium_LRS" }] }
      before = { size = "Standard_D2s_v3" }
      after  = { size = "Standard_D4_v3" }
    },
  ]
  look_alikes = [
    {
      same   = { os_disk = [{ storage_account_type = "Premium_LRS" }] }
      before = { size = "Standard_D2s_v3" }
      after  = { size = "Standard_D4s_v3" }
    },
  ]
}

rule "azure-vm-inline-disk-type" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_machine"
  attribute = "storage_data_disk.managed_disk_type"
  when = (
    action == "update" && !empty(old) && !empty(new) && lower(old) != lower(new) &&
    element.before.name == element.after.name && element.after.create_option == "Empty"
  )
  title  = "The `managed_disk_type` of `${element.after.name}` cannot be changed through its machine"
  detail = "The plan shows an update in place, but Azure changes the type only on the disk itself."
  fix    = "Deallocate the machine and change the disk with `az disk update` first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/1593",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/921",
  ]

  examples = [
    {
      before = { storage_data_disk = [{ lun = 0, name = "data", create_option = "Empty", managed_disk_type = "Premium_LRS" }] }
      after  = { storage_data_disk = [{ lun = 0, name = "data", create_option = "Empty", managed_disk_type = "Standard_LRS" }] }
    },
  ]
  look_alikes = [
    {
      before = { storage_data_disk = [{ lun = 0, name = "data", create_option = "Empty", managed_disk_type = "Premium_LRS" }] }
      after  = { storage_data_disk = [{ lun = 0, name = "logs", create_option = "Empty", managed_disk_type = "Standard_LRS" }] }
    },
  ]
}
