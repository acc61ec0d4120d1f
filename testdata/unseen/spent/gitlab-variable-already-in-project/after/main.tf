resource "gitlab_project_variable" "server" {
  project = "4821"
  key     = "PROD_SERVER_1"
  value   = "app-1.example.com"
}
