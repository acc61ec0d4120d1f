resource "keycloak_user" "support" {
  realm_id = "site"
  username = "support"
  email    = "support@example.com"
  enabled  = true
}
