rule "auth0-grant-moved-in-place" {
  kind      = "hidden-impact"
  resource  = "auth0_client_grant"
  attribute = ["audience", "client_id"]
  when      = action == "update" && old != new
  title     = "Auth0 cannot change the `${key}` of a client grant"
  fix       = "Replace the grant with `-replace`, or upgrade the provider."
  sources   = ["https://github.com/alexkappa/terraform-provider-auth0/issues/50"]

  examples    = [{ before = { audience = "a" }, after = { audience = "b" } }]
  look_alikes = [{ before = { audience = "a" }, after = { audience = "b" }, replace = ["audience"] }]
}

rule "auth0-user-edits-together" {
  kind     = "will-fail"
  resource = "auth0_user"
  when = (
    action == "update" && length([
      for isSent in [
        changed("username") && !empty(after.username),
        changed("password") && known(after.password) && configured("password"),
        changed("email_verified") && known(after.email_verified) && configured("email_verified"),
      ] : true if isSent
    ]) > 1
  )
  title   = "Only one of `username`, `password` and `email_verified` can change at a time"
  detail  = "The provider checks this only during apply."
  fix     = "Apply the edits one by one."
  sources = ["https://github.com/auth0/terraform-provider-auth0/blob/a00b6921/internal/auth0/user/resource.go"]

  examples    = [{ before = { username = "a", email_verified = false }, after = { username = "b", email_verified = true } }]
  look_alikes = [{ before = { username = "a", nickname = "a" }, after = { username = "b", nickname = "b" } }]
}

rule "auth0-connection-option-fixed" {
  kind      = "hidden-impact"
  resource  = "auth0_connection"
  attribute = ["options.enable_script_context", "options.map_user_id_to_id"]
  when      = action == "update" && (old == true && new != true || key == "map_user_id_to_id" && new == true)
  title     = "Auth0 does not change `${key}` this way on a connection that exists"
  detail    = "Either apply is rejected, or the value stays."
  fix       = "Keep it as it is, or make a new connection."
  sources   = ["https://github.com/auth0/terraform-provider-auth0/blob/a00b6921/docs/resources/connection.md"]

  examples    = [{ before = { options = [{ enable_script_context = true }] }, after = { options = [{ enable_script_context = false }] } }]
  look_alikes = [{ before = { options = [{ enable_script_context = false }] }, after = { options = [{ enable_script_context = true }] } }]
}
