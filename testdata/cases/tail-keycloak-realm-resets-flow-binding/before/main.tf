resource "keycloak_realm" "staff" {
  realm        = "staff"
  browser_flow = "browser"
}

resource "keycloak_authentication_bindings" "staff" {
  realm_id     = keycloak_realm.staff.id
  browser_flow = "staff-browser"
}
