resource "vault_database_secret_backend_role" "app" {
  backend = "database"
  name    = "app"
  db_name = "shop"
  creation_statements = [
    <<-EOT
      CREATE ROLE "{{name}}"
      VALID UNTIL '{{expiration}}';
    EOT
  ]
}
