resource "postgresql_database" "blue" {
  name     = "gateway_3_7_1"
  owner    = "gateway"
  encoding = "UTF8"
}
