rule "google-search-schema-extended" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_discovery_engine_schema"
  attribute = "json_schema"
  when = (
    !empty(old) && length(jsondecode(new).properties) > length(jsondecode(old).properties) &&
    alltrue([for name in keys(jsondecode(old).properties) : lookup(jsondecode(new).properties, name, null) == jsondecode(old).properties[name]])
  )
  title   = "The schema is replaced only to add fields, which Google can do in place"
  detail  = "Its delete is refused while the data store has documents."
  fix     = "Add the fields with `schemas.patch`, and ignore changes to `json_schema`."
  sources = ["https://github.com/hashicorp/terraform-provider-google/issues/28660"]

  examples = [
    { before = { json_schema = "{\"properties\":{\"a\":{\"type\":\"string\"}}}" }, after = { json_schema = "{\"properties\":{\"a\":{\"type\":\"string\"},\"b\":{\"type\":\"string\"}}}" }, replace = ["json_schema"] },
  ]
  look_alikes = [
    { before = { json_schema = "{\"properties\":{\"a\":{\"type\":\"string\"}}}" }, after = { json_schema = "{\"properties\":{\"b\":{\"type\":\"string\"},\"c\":{\"type\":\"string\"}}}" }, replace = ["json_schema"] },
  ]
}
