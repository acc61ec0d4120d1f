rule "google-firestore-abandoned-name" {
  kind     = "will-fail"
  resource = "google_firestore_database"
  when     = action == "replace" && before.deletion_policy == "ABANDON" && after.name == before.name && !changed("project")
  title    = "The old database is only abandoned, so the new one cannot have the name `${before.name}`"
  fix      = "Give the new database another name, and copy the documents."
  sources = [
    "https://github.com/nozomi-koborinai/terradart/pull/157",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/firestore_database.html.markdown",
  ]

  examples = [
    { before = { location_id = "nam5" }, after = { location_id = "eur3" }, replace = ["location_id"], same = { name = "a", project = "p", deletion_policy = "ABANDON" } },
  ]
  look_alikes = [
    { before = { location_id = "nam5" }, after = { location_id = "eur3" }, replace = ["location_id"], same = { name = "a", project = "p", deletion_policy = "DELETE" } },
  ]
}
