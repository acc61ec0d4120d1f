resource "keycloak_user" "service" {
  realm_id = "shop"
  username = "backup-service"
}

data "keycloak_role" "granted" {
  for_each = toset(["backups", "notifications", "default-roles-shop"])
  realm_id = "shop"
  name     = each.value
}

resource "keycloak_user_roles" "service" {
  for_each = data.keycloak_role.granted
  realm_id = "shop"
  user_id  = keycloak_user.service.id
  role_ids = [each.value.id]
}
