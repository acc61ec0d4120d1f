rule "azure-protection-takes-backups" {
  kind       = "hidden-impact"
  resource   = ["azurerm_backup_protected_vm", "azurerm_recovery_services_protected_vm"]
  loses_data = true
  when = (
    contains(["delete", "replace"], action) &&
    !surely(provider.features.recovery_service.vm_backup_stop_protection_and_retain_data_on_destroy == true) &&
    !surely(provider.features.recovery_service.vm_backup_suspend_protection_and_retain_data_on_destroy == true)
  )
  title  = "With the protection, apply deletes the machine's recovery points"
  detail = "They stay only if the provider's `features` say so, or for the days of the vault's soft delete."
  fix    = "To keep them, turn on `vm_backup_stop_protection_and_retain_data_on_destroy` in `features.recovery_service`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/20571",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/3441",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/recoveryservices/backup_protected_vm_resource.go",
  ]

  examples = [{ before = { source_vm_id = "a" } }]
  look_alikes = [
    {
      before   = { source_vm_id = "a" }
      provider = { features = [{ recovery_service = [{ vm_backup_stop_protection_and_retain_data_on_destroy = true }] }] }
    },
  ]
}

fact "azure-backup-policy-in-use" {
  resource = "azurerm_data_protection_backup_policy_*"
  used_by {
    resource = "azurerm_data_protection_backup_instance_*"
    link     = { backup_policy_id = "id" }
  }
  why     = "Azure refuses to delete a backup policy while an instance is protected by it."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/issues/20774"]

  examples = [
    {
      type   = "azurerm_data_protection_backup_policy_disk"
      before = { id = "/p" }
      others = [{ type = "azurerm_data_protection_backup_instance_disk", same = { backup_policy_id = "/p" } }]
    },
  ]
  look_alikes = [
    {
      type   = "azurerm_data_protection_backup_policy_disk"
      before = { id = "/p" }
      others = [{ type = "azurerm_data_protection_backup_instance_disk", same = { backup_policy_id = "/q" } }]
    },
  ]
}
