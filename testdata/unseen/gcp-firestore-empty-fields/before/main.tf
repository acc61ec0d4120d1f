resource "google_firestore_document" "marker" {
  collection  = "markers"
  document_id = "a"
  fields      = "{}"
}
