resource "vault_generic_secret" "config" {
  path      = "database/config/shop"
  data_json = jsonencode({ plugin_name = "mysql-database-plugin", connection_url = "tcp(db.example.com:3306)/" })
}
