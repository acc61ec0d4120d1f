resource "postgresql_database" "blue" {
  name     = "gateway_3_9_0"
  owner    = "gateway"
  encoding = "UTF8"
}
