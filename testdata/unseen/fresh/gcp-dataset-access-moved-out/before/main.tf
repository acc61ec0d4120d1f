resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"
  location   = "US"
  access {
    role          = "OWNER"
    special_group = "projectOwners"
  }
  access {
    role           = "READER"
    group_by_email = "analysts@example.com"
  }
}
