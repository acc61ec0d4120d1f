fact "auth0-data" {
  resource = ["auth0_connection", "auth0_client", "auth0_user", "auth0_organization"]
  stateful = true
  why      = "A connection takes its users with it, and a new client, user or organization has another id."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/connection.md",
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/client.md",
  ]
}

fact "auth0-action-bound" {
  resource = "auth0_action"
  used_by {
    resource = "auth0_trigger_actions"
    link     = { "actions.id" = "id" }
  }
  used_by {
    resource = "auth0_trigger_action"
    link     = { action_id = "id" }
  }
  why     = "Auth0 refuses to delete an action that is bound to a trigger."
  sources = ["https://github.com/auth0/terraform-provider-auth0/issues/1641"]
}

fact "auth0-client-urls" {
  resource  = "auth0_client"
  attribute = ["allowed_origins", "web_origins", "grant_types"]
  unordered = true
  why       = "A client allows each of these, wherever it stands in the list."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/client.md"]
}

fact "auth0-role-permissions" {
  resource  = "auth0_role_permissions"
  attribute = "permissions"
  also_set_by {
    resource = "auth0_role_permission"
    link     = { role_id = "role_id" }
    owns     = value.name == other.after.permission
  }
  why = "The resource removes all `permissions` that it does not list."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/role_permissions.md",
  ]
}

fact "auth0-user-roles" {
  resource  = "auth0_user_roles"
  attribute = "roles"
  also_set_by {
    resource = "auth0_user_role"
    link     = { user_id = "user_id" }
    owns     = value == other.after.role_id
  }
  why     = "The resource removes all `roles` that it does not list."
  sources = ["https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/user_roles.md"]
}

fact "auth0-resource-server-scopes" {
  resource  = "auth0_resource_server_scopes"
  attribute = "scopes"
  also_set_by {
    resource = "auth0_resource_server_scope"
    link     = { resource_server_identifier = "resource_server_identifier" }
    owns     = value.name == other.after.scope
  }
  why = "The resource removes all `scopes` that it does not list."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/resource_server_scopes.md",
  ]
}

fact "auth0-connection-clients" {
  resource  = "auth0_connection_clients"
  attribute = "enabled_clients"
  also_set_by {
    resource = "auth0_connection_client"
    link     = { connection_id = "connection_id" }
    owns     = value == other.after.client_id
  }
  why = "The resource removes all `enabled_clients` that it does not list."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/connection_clients.md",
  ]
}

fact "auth0-organization-members" {
  resource  = "auth0_organization_members"
  attribute = "members"
  also_set_by {
    resource = "auth0_organization_member"
    link     = { organization_id = "organization_id" }
    owns     = value == other.after.user_id
  }
  why = "The resource removes all `members` that it does not list."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/organization_members.md",
  ]
}

fact "auth0-trigger-actions" {
  resource  = "auth0_trigger_actions"
  attribute = "actions"
  also_set_by {
    resource = "auth0_trigger_action"
    link     = { trigger = "trigger" }
    owns     = value.id == other.after.action_id
  }
  why = "The resource removes all `actions` that it does not list."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/trigger_actions.md",
  ]
}

rule "auth0-options-replaced" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "auth0_connection"
  attribute = "options"
  when      = action == "update"
  title     = "Apply sends `options` as a whole, so any option that the configuration leaves out may be lost"
  fix       = "Write down every option that was set in the dashboard."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/connection.md",
    "https://github.com/auth0/terraform-provider-auth0/issues/1111",
  ]

  examples = [
    { before = { options = [{ brute_force_protection = false }] }, after = { options = [{ brute_force_protection = true }] } },
  ]
  look_alikes = [{ before = { display_name = "a" }, after = { display_name = "b" } }]
}

rule "auth0-unset-value-stays" {
  kind      = "hidden-impact"
  resource  = "auth0_client"
  attribute = ["cross_origin_auth", "is_first_party", "oidc_conformant", "sso", "sso_disabled"]
  when      = action == "update" && old == true && new == null
  title     = "Leaving `${attribute}` out does not turn it off: the provider sends no unset value"
  detail    = "The edit returns after every apply."
  set       = { (attribute) = false }
  sources   = ["https://github.com/auth0/terraform-provider-auth0/issues/1029"]

  examples    = [{ before = { cross_origin_auth = true }, after = { cross_origin_auth = null } }]
  look_alikes = [{ before = { cross_origin_auth = true }, after = { cross_origin_auth = false } }]
}
