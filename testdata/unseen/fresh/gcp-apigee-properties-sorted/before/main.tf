resource "google_apigee_organization" "main" {
  project_id         = "example-project"
  analytics_region   = "us-central1"
  authorized_network = "projects/example-project/global/networks/apigee"
  properties {
    property {
      name  = "features.mart.connect.enabled"
      value = "true"
    }
    property {
      name  = "features.hybrid.enabled"
      value = "true"
    }
    property {
      name  = "features.analytics.data.obfuscation.enabled"
      value = "false"
    }
  }
}
