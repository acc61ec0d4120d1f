resource "local_file" "settings" {
  filename = "/etc/app/settings.toml"
  content  = "environment = dev\n"
}
