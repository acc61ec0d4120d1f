resource "github_repository" "old" {
  name                 = "old"
  archived             = true
  vulnerability_alerts = true
}
