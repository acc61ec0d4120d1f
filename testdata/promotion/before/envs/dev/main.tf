resource "local_file" "settings" {
  filename = "settings.toml"
  content  = "environment = dev\n"
}
