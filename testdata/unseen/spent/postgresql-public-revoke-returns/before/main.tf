resource "postgresql_grant" "revoke_public" {
  database    = "payments"
  role        = "public"
  object_type = "database"
  privileges  = []
}
