rule "google-bigtable-table-protected" {
  kind     = "will-fail"
  resource = "google_bigtable_table"
  when     = contains(["delete", "replace"], action) && before.deletion_protection == "PROTECTED" && before.deletion_policy != "ABANDON"
  title    = "`deletion_protection` is still `PROTECTED`, so Bigtable refuses to delete the table"
  fix      = "If the table is meant to go, lift the protection in an earlier apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_table_test.go",
  ]

  examples    = [{ before = { deletion_protection = "PROTECTED" } }]
  look_alikes = [{ before = { deletion_protection = "UNPROTECTED" } }]
}

rule "google-bigtable-family-protected" {
  kind      = "will-fail"
  resource  = "google_bigtable_table"
  attribute = "column_family"
  when = (
    action == "update" && before.deletion_protection == "PROTECTED" &&
    !empty(setsubtract([for f in shown(before.column_family) : f.family], [for f in shown(after.column_family) : f.family]))
  )
  title  = "Bigtable refuses to delete a column family while `deletion_protection` is `PROTECTED`"
  detail = "The provider deletes families before it changes the protection."
  fix    = "If the data is meant to go, lift the protection in an earlier apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_table_test.go",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_table.go",
  ]

  examples = [
    {
      same   = { deletion_protection = "PROTECTED" }
      before = { column_family = [{ family = "a" }, { family = "b" }] }
      after  = { column_family = [{ family = "a" }] }
    },
  ]
  look_alikes = [
    {
      same   = { deletion_protection = "PROTECTED" }
      before = { column_family = [{ family = "a" }] }
      after  = { column_family = [{ family = "a" }, { family = "b" }] }
    },
  ]
}

rule "google-bigtable-change-stream-on" {
  kind     = "will-fail"
  resource = "google_bigtable_table"
  when = (
    contains(["delete", "replace"], action) && matches(before.change_stream_retention, "[1-9]") && before.deletion_policy != "ABANDON"
  )
  title = "Bigtable refuses to delete a table whose change stream is on"
  fix   = "Set `change_stream_retention = \"0\"` in an earlier apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_table_test.go",
  ]

  examples    = [{ before = { change_stream_retention = "24h0m0s" } }]
  look_alikes = [{ before = { change_stream_retention = "0" } }]
}

rule "google-bigtable-row-key-schema-edited" {
  kind      = "will-fail"
  resource  = "google_bigtable_table"
  attribute = "row_key_schema"
  when      = action == "update" && !empty(jsondecode(old)) && !empty(jsondecode(new)) && jsondecode(old) != jsondecode(new)
  title     = "Bigtable cannot change a `row_key_schema` in place"
  fix       = "Remove the schema in one apply, and set the new one in the next."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_table_test.go",
  ]

  examples    = [{ before = { row_key_schema = "{\"structType\":1}" }, after = { row_key_schema = "{\"structType\":2}" } }]
  look_alikes = [{ before = { row_key_schema = "" }, after = { row_key_schema = "{\"structType\":2}" } }]
}

rule "google-bigtable-view-without-subset" {
  kind     = "will-fail"
  resource = "google_bigtable_authorized_view"
  when     = action != "delete" && empty(after.subset_view)
  title    = "The provider stops at apply: an authorized view needs a `subset_view`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/bigtable/resource_bigtable_authorized_view.go",
  ]

  examples    = [{ after = { name = "a" } }]
  look_alikes = [{ after = { subset_view = [{ row_prefixes = ["YQ=="] }] } }]
}
