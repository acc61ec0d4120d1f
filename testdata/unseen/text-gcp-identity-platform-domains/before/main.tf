resource "google_identity_platform_config" "main" {
  project = "example-project"
}
