locals {
  requestors = [
    "00000000-0000-4000-8000-0000000000f1",
    "00000000-0000-4000-8000-0000000000f2",
    "00000000-0000-4000-8000-0000000000f3",
  ]
}

resource "azuread_access_package_assignment_policy" "staff" {
  access_package_id = "00000000-0000-4000-8000-0000000000f8"
  display_name      = "Staff"
  description       = "Staff may ask for access"

  requestor_settings {
    requests_accepted = true
    scope_type        = "SpecificDirectorySubjects"

    dynamic "requestor" {
      for_each = local.requestors
      content {
        object_id    = requestor.value
        subject_type = "groupMembers"
      }
    }
  }
}
