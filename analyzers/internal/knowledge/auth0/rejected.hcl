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
