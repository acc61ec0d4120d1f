resource "keycloak_realm" "shop" {
  realm = "shop"

  default_default_client_scopes = ["email", "profile", "roles"]
}
