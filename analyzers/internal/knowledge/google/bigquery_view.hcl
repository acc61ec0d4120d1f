rule "google-bigquery-view-required-column" {
  kind     = "will-fail"
  resource = "google_bigquery_table"
  when = (
    contains(["create", "replace"], action) && !empty(after.view) &&
    anytrue([for c in jsondecode(after.schema) : c.mode == "REQUIRED"])
  )
  title = "A view's `schema` cannot have `REQUIRED` columns"
  fix   = "Make the columns `NULLABLE`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/bigquery/resource_bigquery_table.go",
    "https://github.com/hashicorp/terraform-provider-google/issues/14220",
  ]

  examples = [
    {
      after = { view = [{ query = "SELECT 1 AS id" }], schema = "[{\"name\":\"id\",\"type\":\"INTEGER\",\"mode\":\"REQUIRED\"}]" }
    },
  ]
  look_alikes = [{ after = { schema = "[{\"name\":\"id\",\"type\":\"INTEGER\",\"mode\":\"REQUIRED\"}]" } }]
}

rule "google-bigquery-view-column-added" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_bigquery_table"
  attribute = "schema"
  when = (
    action == "update" && before.type == "VIEW" && !changed("view") &&
    !empty(setsubtract([for c in jsondecode(after.schema) : lower(c.name)], [for c in jsondecode(before.schema) : lower(c.name)]))
  )
  title = "BigQuery refuses to add a column to a view's `schema` while its `query` stays the same"
  fix   = "Replace the view, or name the column in the query."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/14073",
    "https://github.com/firebase/extensions/issues/1300",
  ]

  examples = [
    {
      same   = { type = "VIEW" }
      before = { schema = "[{\"name\":\"id\",\"type\":\"INTEGER\"}]" }
      after  = { schema = "[{\"name\":\"id\",\"type\":\"INTEGER\"},{\"name\":\"note\",\"type\":\"STRING\"}]" }
    },
  ]
  look_alikes = [
    {
      same   = { type = "TABLE" }
      before = { schema = "[{\"name\":\"id\",\"type\":\"INTEGER\"}]" }
      after  = { schema = "[{\"name\":\"id\",\"type\":\"INTEGER\"},{\"name\":\"note\",\"type\":\"STRING\"}]" }
    },
  ]
}

fact "google-bigquery-query-ends" {
  resource  = "google_bigquery_table"
  attribute = ["view.query", "materialized_view.query"]
  canonical = trimspace(value)
  why       = "White space around a query means nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/bigquery_table.html.markdown",
  ]

  examples = [
    {
      before  = { materialized_view = [{ query = "SELECT 1" }] }
      after   = { materialized_view = [{ query = "SELECT 1\n" }] }
      replace = ["materialized_view.query"]
    },
  ]
  look_alikes = [
    {
      before  = { materialized_view = [{ query = "SELECT 1" }] }
      after   = { materialized_view = [{ query = "SELECT 2" }] }
      replace = ["materialized_view.query"]
    },
  ]
}
