rule "azure-app-to-plan-of-other-system" {
  kind      = "will-fail"
  resource  = ["azurerm_app_service", "azurerm_function_app"]
  attribute = "app_service_plan_id"
  related {
    resource = "azurerm_app_service_plan"
    link     = { id = "app_service_plan_id" }
  }
  when = action == "update" && other.after != null && other.before.id != old && anytrue([
    for plan in resources("azurerm_app_service_plan") : plan.before.id == old && (plan.before.reserved == true) != (other.after.reserved == true)
  ])
  title = "Azure does not move an app between a Windows and a Linux plan"
  fix   = "Replace the app with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/3185",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/14629",
  ]

  examples = [
    {
      before = { app_service_plan_id = "p" }
      after  = { app_service_plan_id = "q" }
      others = [{ same = { id = "p", reserved = false } }, { same = { id = "q", reserved = true } }]
    },
  ]
  look_alikes = [
    {
      before = { app_service_plan_id = "p" }
      after  = { app_service_plan_id = "q" }
      others = [{ same = { id = "p", reserved = false } }, { same = { id = "q", reserved = false } }]
    },
  ]
}

rule "azure-plan-leaves-consumption" {
  kind      = "hidden-impact"
  resource  = "azurerm_service_plan"
  attribute = "sku_name"
  when      = action == "update" && (old == "Y1") != (new == "Y1") && old != "FC1" && new != "FC1"
  title     = "A plan may not be able to go from `${old}` to `${new}` in place"
  detail    = "Azure is reported to refuse such an edit between Consumption and another tier, or to leave the plan as it is."
  fix       = "Make a new plan, and move the apps to it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/16785",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/18135",
  ]

  examples    = [{ before = { sku_name = "Y1" }, after = { sku_name = "EP1" } }]
  look_alikes = [{ before = { sku_name = "EP1" }, after = { sku_name = "EP2" } }]
}

fact "azure-policy-definition-in-use" {
  resource = "azurerm_policy_definition"
  used_by {
    resource = ["azurerm_policy_set_definition", "azurerm_management_group_policy_set_definition"]
    link     = { "policy_definition_reference.policy_definition_id" = "id" }
  }
  why     = "Azure refuses to delete a policy definition that a set refers to."
  sources = ["https://github.com/hashicorp/terraform/issues/24351"]

  examples    = [{ before = { id = "/p" }, others = [{ same = { policy_definition_reference = [{ policy_definition_id = "/p" }] } }] }]
  look_alikes = [{ before = { id = "/p" }, others = [{ same = { policy_definition_reference = [{ policy_definition_id = "/q" }] } }] }]
}

rule "azure-legacy-vm-os-disk-renamed" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_machine"
  attribute = "storage_os_disk"
  when = (
    action == "update" && lower(before.storage_os_disk.name) != lower(after.storage_os_disk.name) &&
    !changed("storage_os_disk.managed_disk_id") && !changed("storage_os_disk.vhd_uri")
  )
  title  = "Azure cannot rename the OS disk `${before.storage_os_disk.name}`"
  detail = "The plan shows an update in place."
  fix    = "Keep the name, or replace the machine with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/956",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5907",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/16323",
  ]

  examples = [
    {
      before = { storage_os_disk = [{ name = "a", create_option = "FromImage", managed_disk_type = "Standard_LRS" }] }
      after  = { storage_os_disk = [{ name = "b", create_option = "FromImage", managed_disk_type = "Standard_LRS" }] }
    },
  ]
  look_alikes = [
    {
      before = { storage_os_disk = [{ name = "a", create_option = "FromImage", managed_disk_type = "Standard_LRS" }] }
      after  = { storage_os_disk = [{ name = "A", create_option = "FromImage", managed_disk_type = "Standard_LRS" }] }
    },
  ]
}

rule "azure-legacy-vm-data-disk-renamed" {
  kind      = "will-fail"
  resource  = "azurerm_virtual_machine"
  attribute = "storage_data_disk"
  severity  = "warning"
  when = action == "update" && anytrue([
    for disk in tolist(after.storage_data_disk) : !empty(disk.managed_disk_id) && lower(basename(disk.managed_disk_id)) != lower(disk.name)
  ])
  title  = "A `storage_data_disk` has another name than the disk whose id the plan gives it, and Azure cannot rename a disk"
  detail = "The id of the disk that stood in its position stays in the plan."
  fix    = "Detach the old disk in one apply, and add the new one in the next."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/1668",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/592",
  ]

  examples = [
    {
      before = { storage_data_disk = [{ name = "a", lun = 0, managed_disk_id = "/disks/a" }] }
      after  = { storage_data_disk = [{ name = "b", lun = 0, managed_disk_id = "/disks/a" }] }
    },
  ]
  look_alikes = [
    {
      before = { storage_data_disk = [{ name = "a", lun = 0, managed_disk_id = "/disks/a" }] }
      after  = { storage_data_disk = [{ name = "b", lun = 0, managed_disk_id = "/disks/b" }] }
    },
  ]
}

rule "azure-legacy-vm-old-disk-stays" {
  kind     = "will-fail"
  resource = "azurerm_virtual_machine"
  when = (
    action == "replace" && before.delete_os_disk_on_termination != true && !empty(before.storage_os_disk.managed_disk_type) &&
    after.storage_os_disk.create_option == "FromImage" && before.storage_os_disk.name == after.storage_os_disk.name &&
    !changed("resource_group_name") && !anytrue([for group in changes("azurerm_resource_group") : group.action == "replace"])
  )
  title   = "The old machine is deleted, and the new one cannot be made: its OS disk `${after.storage_os_disk.name}` still exists"
  detail  = "Without `delete_os_disk_on_termination` in the state, the disk outlives the machine."
  fix     = "Give the new disk another name, or apply `delete_os_disk_on_termination = true` on its own first."
  sources = ["https://github.com/hashicorp/terraform/issues/14636", "https://github.com/hashicorp/terraform-provider-azurerm/issues/15513"]

  examples = [
    {
      same    = { delete_os_disk_on_termination = false, storage_os_disk = [{ name = "os", create_option = "FromImage", managed_disk_type = "Standard_LRS" }] }
      before  = { name = "a" }
      after   = { name = "b" }
      replace = ["name"]
    },
  ]
  look_alikes = [
    {
      same    = { delete_os_disk_on_termination = true, storage_os_disk = [{ name = "os", create_option = "FromImage", managed_disk_type = "Standard_LRS" }] }
      before  = { name = "a" }
      after   = { name = "b" }
      replace = ["name"]
    },
  ]
}

rule "azure-scale-set-other-offer" {
  kind      = "will-fail"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "source_image_reference.offer"
  when      = action == "update" && !empty(old) && !empty(new) && lower(old) != lower(new)
  title     = "Azure cannot give a scale set an image of another `offer`"
  detail    = "The plan shows an update in place."
  fix       = "Replace the scale set with `-replace`, or upgrade the provider."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/13657"]

  examples = [
    { before = { source_image_reference = [{ offer = "a", version = "1" }] }, after = { source_image_reference = [{ offer = "b", version = "2" }] } },
  ]
  look_alikes = [
    { before = { source_image_reference = [{ offer = "a", version = "1" }] }, after = { source_image_reference = [{ offer = "a", version = "2" }] } },
  ]
}

rule "azure-plan-reserved-against-kind" {
  kind     = "will-fail"
  resource = "azurerm_app_service_plan"
  when = (
    action != "delete" && lower(after.kind) == (after.reserved == true ? "windows" : "linux") &&
    (action == "update" && changed("reserved") || vercmp(provider_version, "2.20") >= 0)
  )
  title  = "`reserved` must be ${after.reserved == true ? "false" : "true"} in a plan whose `kind` is `${after.kind}`"
  detail = "`reserved` means Linux. The provider checks this only during apply, and Azure does not change the system of a plan."
  fix    = "Make the two agree. Another system needs a new plan."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/6950",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/web/app_service_plan_resource.go",
  ]

  examples = [
    { same = { kind = "Windows" }, before = { reserved = false }, after = { reserved = true } },
    { after = { kind = "Linux", reserved = false }, provider_version = "3.117.0" },
  ]
  look_alikes = [
    { after = { kind = "Linux", reserved = true }, provider_version = "3.117.0" },
    { after = { kind = "FunctionApp", reserved = true }, provider_version = "3.117.0" },
    { after = { kind = "Linux", reserved = false }, provider_version = "1.27.0" },
  ]
}

rule "azure-plan-changes-system" {
  kind      = "hidden-impact"
  resource  = "azurerm_app_service_plan"
  attribute = "reserved"
  when      = action == "update" && (old == true) != (new == true) && !contains(["windows", "linux"], lower(after.kind))
  title     = "Apply is likely to fail: `reserved` means Linux, and Azure does not change the system of a plan"
  fix       = "Keep the value, or create a new plan and new apps on it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/6950",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/5555",
  ]

  examples    = [{ same = { kind = "functionapp" }, before = { reserved = true }, after = { reserved = false } }]
  look_alikes = [{ after = { kind = "functionapp", reserved = true } }]
}
