rule "azure-scale-set-reimage" {
  kind     = "hidden-impact"
  resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = [
    "boot_diagnostics",
    "custom_data",
    "data_disk",
    "extension",
    "extensions_time_budget",
    "os_disk",
    "sku",
    "source_image_id",
    "source_image_reference",
    "user_data",
  ]
  when = (
    action == "update" && (after.upgrade_mode == "Manual" || !configured("upgrade_mode")) &&
    !surely(provider.features.virtual_machine_scale_set.roll_instances_when_required == false) &&
    !surely(provider.features.virtual_machine_scale_set.reimage_on_manual_upgrade == false)
  )
  title  = "Changing `${attribute}` reimages every instance, although `upgrade_mode` is `Manual`"
  detail = "By default the provider itself updates and reimages the instances one after another, without waiting for them to be healthy. Each loses what is on its OS disk."
  fix    = "Apply in a maintenance window, or turn off `roll_instances_when_required` or `reimage_on_manual_upgrade` in the provider's `features`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_scale_set_update.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
  ]

  examples = [
    { same = { upgrade_mode = "Manual" }, before = { sku = "Standard_B2s" }, after = { sku = "Standard_B4ms" } },
  ]
  look_alikes = [{ same = { upgrade_mode = "Manual" }, before = { instances = 2 }, after = { instances = 3 } }]
}

fact "azure-scale-set-rolled-for-any-spelling" {
  resource  = "azurerm_*_virtual_machine_scale_set"
  attribute = ["data_disk", "extension", "os_disk"]
  disrupts  = resource.upgrade_mode == "Manual"
  why       = "Unless its `features` say otherwise, the provider updates and reimages every instance for any difference here, even in spelling."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_scale_set_update.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
  ]

  examples = [
    {
      type   = "azurerm_linux_virtual_machine_scale_set"
      same   = { upgrade_mode = "Manual" }
      before = { os_disk = [{ disk_encryption_set_id = "/subscriptions/1/resourceGroups/SHOP" }] }
      after  = { os_disk = [{ disk_encryption_set_id = "/subscriptions/1/resourceGroups/shop" }] }
    },
  ]
}

rule "azure-scale-set-automatic-upgrade" {
  kind      = "hidden-impact"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = ["sku", "source_image_id", "source_image_reference"]
  when      = action == "update" && after.upgrade_mode == "Automatic"
  title     = "Changing `${attribute}` restarts the instances of this scale set, possibly all at once"
  detail    = "The plan shows an update in place. With `upgrade_mode = \"Automatic\"`, Azure applies it to the running instances in no fixed order."
  fix       = "Apply in a maintenance window, or use `Rolling` upgrades."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_scale_set_update.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine_scale_set.html.markdown",
  ]

  examples = [
    { same = { upgrade_mode = "Automatic" }, before = { sku = "Standard_B2s" }, after = { sku = "Standard_B4ms" } },
  ]
  look_alikes = [
    { same = { upgrade_mode = "Rolling" }, before = { sku = "Standard_B2s" }, after = { sku = "Standard_B4ms" } },
  ]
}

rule "azure-count-against-autoscale" {
  kind      = "ownership-conflict"
  resource  = ["azurerm_*_virtual_machine_scale_set", "azurerm_service_plan"]
  attribute = ["instances", "worker_count"]
  related {
    resource = "azurerm_monitor_autoscale_setting"
    link     = { target_resource_id = "id" }
  }
  when   = action == "update" && contains(["no-op", "update"], other.action) && other.after.enabled != false
  title  = "Apply sets `${attribute}` from ${old} to ${new}, but `${other.address}` manages that number"
  detail = "Whatever the load, each apply puts the count back, and the autoscaler then changes it again."
  fix    = "Add `${attribute}` to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine_scale_set.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/monitor_autoscale_setting.html.markdown",
  ]

  examples = [
    {
      type   = "azurerm_linux_virtual_machine_scale_set"
      same   = { id = "/subscriptions/0/resourceGroups/rg/set" }
      others = [{ same = { target_resource_id = "/subscriptions/0/resourceGroups/rg/set", enabled = true } }]
      before = { instances = 6 }
      after  = { instances = 2 }
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_linux_virtual_machine_scale_set"
      same   = { id = "/subscriptions/0/resourceGroups/rg/set" }
      others = [{ same = { target_resource_id = "/subscriptions/0/resourceGroups/rg/set", enabled = false } }]
      before = { instances = 6 }
      after  = { instances = 2 }
    },
  ]
}

fact "azure-scale-set-extensions" {
  resource  = "azurerm_*_virtual_machine_scale_set"
  attribute = "extension"
  key       = "name"
  also_set_by {
    resource = "azurerm_virtual_machine_scale_set_extension"
    link     = { virtual_machine_scale_set_id = "id" }
    owns     = value.name == other.after.name
  }
  why     = "A scale set knows its extensions by name, and inline ones remove every extension that they do not list."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go"]
}

rule "azure-scale-set-other-network" {
  kind      = "will-fail"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "network_interface.ip_configuration.subnet_id"
  when = (
    action == "update" && !empty(old) && !empty(new) &&
    lower(regex("(?i)^(.*)/subnets/", old)) != lower(regex("(?i)^(.*)/subnets/", new))
  )
  title   = "A scale set cannot move to a `subnet_id` in another virtual network"
  detail  = "The plan shows an update in place. Apply stops with `VMScaleSetCannotBeUpdatedToReferenceSubnetsFromDifferentVirtualNetworks`."
  fix     = "Replace the scale set."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/14532"]

  examples = [
    {
      before = { network_interface = [{ name = "a", ip_configuration = [{ name = "a", subnet_id = "/old/subnets/apps" }] }] }
      after  = { network_interface = [{ name = "a", ip_configuration = [{ name = "a", subnet_id = "/new/subnets/apps" }] }] }
    },
  ]
  look_alikes = [
    {
      before = { network_interface = [{ name = "a", ip_configuration = [{ name = "a", subnet_id = "/old/subnets/apps" }] }] }
      after  = { network_interface = [{ name = "a", ip_configuration = [{ name = "a", subnet_id = "/old/subnets/web" }] }] }
    },
  ]
}

rule "azure-scale-set-single-placement-group" {
  kind      = "will-fail"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "single_placement_group"
  when      = action == "update" && old == false && new == true
  title     = "`single_placement_group` cannot go back to `true`"
  detail    = "The plan shows an update in place, and the provider refuses it at apply. It is `true` unless it is set."
  fix       = "Set it to `false`."
  set       = { single_placement_group = false }
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go"]

  examples    = [{ before = { single_placement_group = false }, after = { single_placement_group = true } }]
  look_alikes = [{ before = { single_placement_group = true }, after = { single_placement_group = false } }]
}

rule "azure-scale-set-upgrade-mode" {
  kind      = "needless-replace"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "upgrade_mode"
  title     = "`upgrade_mode` replaces the scale set and all its machines, although Azure can change it at any time"
  fix       = "Run `az vmss update --set upgradePolicy.mode=${new}` first. The configuration then plans no replacement."
  sources   = ["https://github.com/MicrosoftDocs/azure-compute-docs/blob/main/articles/virtual-machine-scale-sets/virtual-machine-scale-sets-change-upgrade-policy.md"]

  examples = [
    { before = { upgrade_mode = "Manual" }, after = { upgrade_mode = "Automatic" }, replace = ["upgrade_mode"] },
  ]
  look_alikes = [{ before = { priority = "Regular" }, after = { priority = "Spot" }, replace = ["priority"] }]
}

rule "azure-scale-set-repair-action" {
  kind      = "hidden-impact"
  resource  = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  attribute = "automatic_instance_repair.action"
  when      = action == "update" && !empty(old) && !empty(new) && element.before.enabled == true && element.after.enabled == true
  title     = "The repair `action` cannot change while `automatic_instance_repair` is on"
  detail    = "The plan shows an update in place, but Azure wants repairs off for this."
  fix       = "Turn repairs off in one apply, and on with the new action in the next."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/linux_virtual_machine_scale_set.html.markdown"]

  examples = [
    {
      before = { automatic_instance_repair = [{ enabled = true, action = "Replace" }] }
      after  = { automatic_instance_repair = [{ enabled = true, action = "Restart" }] }
    },
  ]
  look_alikes = [
    {
      before = { automatic_instance_repair = [{ enabled = false, action = "Replace" }] }
      after  = { automatic_instance_repair = [{ enabled = true, action = "Restart" }] }
    },
  ]
}

rule "azure-scale-set-primary-ipv6" {
  kind      = "will-fail"
  resource  = "azurerm_*_virtual_machine_scale_set"
  attribute = ["network_interface.ip_configuration.version", "network_interface.ip_configuration.primary"]
  when      = action != "delete" && element.after.primary == true && element.after.version == "IPv6"
  title     = "The provider stops at apply: the primary `ip_configuration` cannot be `IPv6`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/virtual_machine_scale_set.go",
  ]

  examples = [
    {
      type  = "azurerm_linux_virtual_machine_scale_set"
      after = { network_interface = [{ ip_configuration = [{ primary = true, version = "IPv6" }] }] }
    },
  ]
  look_alikes = [
    {
      type  = "azurerm_linux_virtual_machine_scale_set"
      after = { network_interface = [{ ip_configuration = [{ primary = false, version = "IPv6" }] }] }
    },
  ]
}

rule "azure-scale-set-rolling-without-health" {
  kind     = "will-fail"
  resource = "azurerm_orchestrated_virtual_machine_scale_set"
  when     = contains(["create", "replace"], action) && after.upgrade_mode == "Rolling" && !configured("extension")
  title    = "The provider stops at apply: `Rolling` upgrades need a health `extension`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go",
  ]

  examples    = [{ after = { upgrade_mode = "Rolling" } }]
  look_alikes = [{ after = { upgrade_mode = "Rolling", extension = [{ type = "ApplicationHealthLinux" }] } }]
}
