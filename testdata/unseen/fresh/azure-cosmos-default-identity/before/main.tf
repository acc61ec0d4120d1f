resource "azurerm_cosmosdb_account" "orders" {
  name                      = "example-orders"
  location                  = "westeurope"
  resource_group_name       = "rg-orders"
  offer_type                = "Standard"
  kind                      = "GlobalDocumentDB"
  enable_automatic_failover = true
  default_identity_type     = "FirstPartyIdentity"
  consistency_policy {
    consistency_level = "Session"
  }
  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}
