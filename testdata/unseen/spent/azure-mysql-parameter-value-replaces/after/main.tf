resource "azurerm_mysql_flexible_server_configuration" "timeout" {
  name                = "interactive_timeout"
  resource_group_name = "rg-mysql"
  server_name         = "example-mysql"
  value               = "900"
}
