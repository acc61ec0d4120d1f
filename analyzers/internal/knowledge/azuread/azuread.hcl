fact "azuread-identities" {
  resource = [
    "azuread_application",
    "azuread_application_registration",
    "azuread_service_principal",
    "azuread_group",
    "azuread_user",
  ]
  stateful = true
  why      = "A new object has another id, without the roles, consents and memberships of the old one."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application.md",
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/group.md",
  ]
}

fact "azuread-application-roles" {
  resource  = "azuread_application"
  attribute = "app_role"
  also_set_by {
    resource   = "azuread_application_app_role"
    link       = { application_id = "id" }
    owns       = value.id == other.after.role_id
    when_unset = true
  }
  why = "An application removes every role that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application_app_role.md",
    "https://github.com/hashicorp/terraform-provider-azuread/issues/1402",
  ]
}

fact "azuread-application-scopes" {
  resource  = "azuread_application"
  attribute = "api.oauth2_permission_scope"
  also_set_by {
    resource   = "azuread_application_permission_scope"
    link       = { application_id = "id" }
    owns       = value.id == other.after.scope_id
    when_unset = true
  }
  why = "An application removes every scope that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application_permission_scope.md",
  ]
}

fact "azuread-application-access" {
  resource  = "azuread_application"
  attribute = "required_resource_access"
  also_set_by {
    resource   = "azuread_application_api_access"
    link       = { application_id = "id" }
    owns       = value.resource_app_id == other.after.api_client_id
    when_unset = true
  }
  why = "An application removes the access to every API that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application_api_access.md",
  ]
}

fact "azuread-application-uris" {
  resource = "azuread_application"
  attribute = [
    "identifier_uris",
    "web.redirect_uris",
    "single_page_application.redirect_uris",
    "public_client.redirect_uris",
  ]
  also_set_by {
    resource   = ["azuread_application_identifier_uri", "azuread_application_redirect_uris"]
    link       = { application_id = "id" }
    when_unset = true
  }
  why = "An application removes every URI that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application_redirect_uris.md",
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application_identifier_uri.md",
  ]
}

fact "azuread-application-owners" {
  resource  = "azuread_application"
  attribute = "owners"
  also_set_by {
    resource   = "azuread_application_owner"
    link       = { application_id = "id" }
    owns       = value == other.after.owner_object_id
    when_unset = true
  }
  why = "An application removes every owner that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/application_owner.md",
  ]
}

fact "azuread-members" {
  resource  = ["azuread_group", "azuread_administrative_unit"]
  attribute = "members"
  also_set_by {
    resource = ["azuread_group_member", "azuread_administrative_unit_member"]
    link     = [{ group_object_id = "object_id" }, { administrative_unit_object_id = "object_id" }]
    owns     = value == other.after.member_object_id
  }
  why = "With `members`, it removes everyone that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/group.md",
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/administrative_unit.md",
  ]
}

fact "azuread-policy-lists" {
  resource = ["azuread_conditional_access_policy", "azuread_named_location"]
  attribute = [
    "conditions.**.included_*",
    "conditions.**.excluded_*",
    "conditions.client_app_types",
    "conditions.*_risk_levels",
    "conditions.**.guest_or_external_user_types",
    "conditions.**.external_tenants.members",
    "grant_controls.built_in_controls",
    "ip.ip_ranges",
    "country.countries_and_regions",
  ]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/conditional_access_policy.md",
    "https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/named_location.md",
  ]

  examples = [
    {
      before = { conditions = [{ users = [{ included_groups = ["a", "b"] }] }] }
      after  = { conditions = [{ users = [{ included_groups = ["b", "a"] }] }] }
    },
  ]
}

fact "azuread-package-subjects" {
  resource = "azuread_access_package_assignment_policy"
  attribute = [
    "requestor_settings.requestor",
    "approval_settings.approval_stage.primary_approver",
    "approval_settings.approval_stage.alternative_approver",
    "assignment_review_settings.reviewer",
  ]
  unordered = true
  why       = "Each of these may ask, approve or review, wherever it stands in the list."
  sources   = ["https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0/docs/resources/access_package_assignment_policy.md"]

  examples = [
    {
      before = { requestor_settings = [{ requestor = [{ object_id = "a" }, { object_id = "b" }] }] }
      after  = { requestor_settings = [{ requestor = [{ object_id = "b" }, { object_id = "a" }] }] }
    },
  ]
}

rule "azuread-empty-grant-controls" {
  kind      = "no-op"
  resource  = "azuread_conditional_access_policy"
  attribute = "grant_controls"
  when = (
    action == "update" && empty(before.grant_controls) && !empty(before.session_controls) &&
    empty(after.grant_controls.built_in_controls) && empty(after.grant_controls.custom_authentication_factors) &&
    empty(after.grant_controls.terms_of_use) && empty(after.grant_controls.authentication_strength_policy_id)
  )
  title = "`grant_controls` holds no control, so Entra does not keep it"
  fix   = "Leave the block out, which needs provider 2.41.0 or later."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azuread/issues/1150",
    "https://github.com/hashicorp/terraform-provider-azuread/pull/1155",
  ]

  examples = [
    {
      same   = { session_controls = [{ sign_in_frequency = 10 }] }
      before = { grant_controls = [] }
      after  = { grant_controls = [{ operator = "AND", built_in_controls = [] }] }
    },
  ]
  look_alikes = [
    {
      same   = { session_controls = [{ sign_in_frequency = 10 }] }
      before = { grant_controls = [] }
      after  = { grant_controls = [{ operator = "AND", built_in_controls = ["mfa"] }] }
    },
  ]
}
