resource "azuread_directory_role" "readers" {
  display_name = "Directory Readers"
}

resource "azuread_group" "databases" {
  display_name       = "database-identities"
  security_enabled   = true
  assignable_to_role = true
}

resource "azuread_directory_role_assignment" "readers" {
  role_id             = azuread_directory_role.readers.object_id
  principal_object_id = azuread_group.databases.object_id
}
