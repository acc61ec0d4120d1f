fact "postgresql-encodings" {
  resource  = "postgresql_database"
  attribute = ["encoding", "lc_collate", "lc_ctype"]
  canonical = regexreplace(value, "(?i)utf-?8$", "UTF8")
  why       = "`UTF8`, `utf8` and `UTF-8` are one encoding."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_database.go"]

  examples    = [{ before = { encoding = "UTF8" }, after = { encoding = "utf-8" }, replace = ["encoding"] }]
  look_alikes = [{ before = { lc_collate = "C" }, after = { lc_collate = "en_US.UTF-8" }, replace = ["lc_collate"] }]
}

rule "postgresql-creation-settings" {
  kind      = "needless-replace"
  resource  = "postgresql_database"
  attribute = ["template", "encoding", "lc_collate", "lc_ctype"]
  when      = key == "template" || new == "DEFAULT"
  title     = "The database is dropped for `${key} = \"${new}\"`, which only counts when one is created"
  detail    = "The provider cannot read that back. After an import it takes the template for `template0`."
  fix       = "Add it to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_database.go",
    "https://github.com/hashicorp/terraform-provider-postgresql/issues/9",
  ]

  examples    = [{ before = { template = "template0" }, after = { template = "template1" }, replace = ["template"] }]
  look_alikes = [{ before = { encoding = "LATIN1" }, after = { encoding = "UTF8" }, replace = ["encoding"] }]
}

fact "postgresql-database-contents" {
  resource = "postgresql_database"
  lost_with_it {
    resource = ["postgresql_schema", "postgresql_extension", "postgresql_grant", "postgresql_default_privileges", "postgresql_function", "postgresql_publication"]
    link     = { database = "name" }
  }
  why     = "Dropping a database drops all that is in it."
  sources = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_database.go"]
}

fact "postgresql-schema-not-empty" {
  resource  = "postgresql_schema"
  attribute = "drop_cascade"
  keeps     = value == false
  why       = "Unless the schema is empty, the drop fails and its tables stay."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_schema.go"]
}

rule "postgresql-extension-cascade" {
  kind       = "hidden-impact"
  resource   = "postgresql_extension"
  when       = contains(["delete", "replace"], action) && before.drop_cascade == true
  title      = "With `drop_cascade`, every column and index that uses `${before.name}` is dropped with it"
  loses_data = true
  sources    = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_extension.go"]

  examples    = [{ before = { name = "postgis", drop_cascade = true } }]
  look_alikes = [{ before = { name = "postgis", drop_cascade = false } }]
}

fact "postgresql-role-expiry" {
  resource  = "postgresql_role"
  attribute = "valid_until"
  canonical = trimsuffix(regexreplace(regexreplace(lower(value), "([0-9])t([0-9])", "$1 $2"), "(z|\\+00:00| utc)$", "+00"), " 00:00:00+00")
  why       = "PostgreSQL returns a time in its own format."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_role.go"]

  examples = [
    { before = { valid_until = "2030-01-01 12:00:00+00" }, after = { valid_until = "2030-01-01T12:00:00Z" } },
    { before = { valid_until = "2030-01-01 00:00:00+00" }, after = { valid_until = "2030-01-01" } },
  ]
  look_alikes = [{ before = { valid_until = "2030-01-01 12:00:00+01" }, after = { valid_until = "2030-01-01T12:00:00Z" } }]
}

rule "postgresql-search-path-comma" {
  kind     = "will-fail"
  resource = "postgresql_role"
  when     = action != "delete" && anytrue([for name in shown(after.search_path) : strcontains(name, ", ")])
  title    = "The provider rejects an element of `search_path` that holds several schemas"
  fix      = "Give each schema an element of its own."
  sources  = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_role.go"]

  examples    = [{ after = { search_path = ["app, public"] } }]
  look_alikes = [{ after = { search_path = ["app", "public"] } }]
}

fact "postgresql-names" {
  resource     = ["postgresql_role", "postgresql_database"]
  attribute    = "name"
  unique       = true
  case_matters = true
  severity     = "warning"
  why          = "A server has each name of a role or database once."
  sources      = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/website/docs/r/postgresql_role.html.markdown"]
}

rule "postgresql-renamed-with-contents" {
  kind      = "hidden-impact"
  resource  = ["postgresql_database", "postgresql_schema"]
  attribute = "name"
  when      = action == "update" && old != new
  title     = "Apply renames `${old}` to `${new}` with all its tables, and whatever uses the old `name` stops working"
  detail    = "No new, empty ${trimprefix(type, "postgresql_")} is made."
  fix       = "Move the clients at the same time. For an empty one, add a second resource."
  sources = [
    "https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_database.go",
    "https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_schema.go",
  ]

  examples    = [{ before = { name = "shop_1" }, after = { name = "shop_2" } }]
  look_alikes = [{ after = { name = "shop_2" } }]
}
