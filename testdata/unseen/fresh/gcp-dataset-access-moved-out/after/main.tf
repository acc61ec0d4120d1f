resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"
  location   = "US"
}

resource "google_bigquery_dataset_access" "owners" {
  dataset_id    = google_bigquery_dataset.sales.dataset_id
  role          = "OWNER"
  special_group = "projectOwners"
}

resource "google_bigquery_dataset_access" "analysts" {
  dataset_id     = google_bigquery_dataset.sales.dataset_id
  role           = "READER"
  group_by_email = "analysts@example.com"
}
