resource "google_project_iam_binding" "sql_clients" {
  project = "example-project"
  role    = "roles/cloudsql.client"
  members = ["serviceAccount:api@example-project.iam.gserviceaccount.com"]
}
