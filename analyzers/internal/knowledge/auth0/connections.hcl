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

fact "auth0-documents" {
  resource = ["auth0_user", "auth0_prompt_custom_text", "auth0_form", "auth0_flow"]
  attribute = [
    "user_metadata",
    "app_metadata",
    "body",
    "nodes",
    "start",
    "ending",
    "style",
    "translations",
    "actions",
  ]
  document = "json"
  why      = "The provider parses this as JSON."
  sources = [
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/user.md",
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/prompt_custom_text.md",
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/form.md",
    "https://github.com/auth0/terraform-provider-auth0/blob/a00b692/docs/resources/flow.md",
  ]

  examples = [
    { type = "auth0_prompt_custom_text", before = { body = "{\"a\":1,\"b\":2}" }, after = { body = "{\"b\": 2, \"a\": 1}" } },
  ]
}

fact "auth0-profile-attributes" {
  resource  = "auth0_user_attribute_profile"
  attribute = "user_attributes"
  key       = "name"
  unordered = true
  why       = "Auth0 keeps the attributes by name, and returns them in any order."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/issues/1655"]

  examples = [
    { before = { user_attributes = [{ name = "a" }, { name = "b" }] }, after = { user_attributes = [{ name = "b" }, { name = "a" }] } },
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

fact "auth0-enabled-clients" {
  resource  = "auth0_connection"
  attribute = "enabled_clients"
  unordered = true
  why       = "Auth0 keeps no order for the clients of a connection."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/commit/94232cb7"]

  examples = [
    {
      before = { enabled_clients = ["a", "b"] }
      after  = { enabled_clients = ["b", "a"] }
    },
  ]
}
