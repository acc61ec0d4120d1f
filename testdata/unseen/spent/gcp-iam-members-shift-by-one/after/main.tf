locals {
  viewers = ["audit", "billing", "export", "reports", "search"]
}

resource "google_project_iam_member" "viewers" {
  count   = length(local.viewers)
  project = "example-project"
  role    = "roles/bigquery.dataViewer"
  member  = "serviceAccount:${local.viewers[count.index]}@example-project.iam.gserviceaccount.com"
}
