resource "azurerm_automation_runbook" "sync" {
  name                    = "sync-roles"
  location                = "westeurope"
  resource_group_name     = "rg-ops"
  automation_account_name = "operations"
  log_verbose             = false
  log_progress            = false
  runbook_type            = "PowerShell"
  content                 = "Write-Output 'sync'"
}

resource "azurerm_automation_schedule" "nightly" {
  name                    = "nightly"
  resource_group_name     = "rg-ops"
  automation_account_name = "operations"
  frequency               = "Day"
  interval                = 1
}

resource "azurerm_automation_job_schedule" "nightly" {
  resource_group_name     = "rg-ops"
  automation_account_name = "operations"
  runbook_name            = azurerm_automation_runbook.sync.name
  schedule_name           = azurerm_automation_schedule.nightly.name
}
