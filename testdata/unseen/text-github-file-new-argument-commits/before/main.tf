resource "github_repository_file" "readme" {
  repository = "shop"
  file       = "README.md"
  content    = "Shop"
}
