resource "keycloak_realm" "shop" {
  realm = "shop"
}
