rule "postgresql-default-schema-in-schema" {
  kind     = "will-fail"
  resource = "postgresql_default_privileges"
  when     = action != "delete" && after.object_type == "schema" && !empty(after.schema)
  title    = "Default privileges on schemas cannot be limited to a `schema`"
  detail   = "The provider checks this only during apply."
  fix      = "Leave `schema` out."
  sources  = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_default_privileges.go"]

  examples    = [{ after = { object_type = "schema", schema = "app" } }]
  look_alikes = [{ after = { object_type = "table", schema = "app" } }]
}

rule "postgresql-public-with-grant-option" {
  kind     = "will-fail"
  resource = "postgresql_default_privileges"
  when     = action != "delete" && after.with_grant_option == true && lower(after.role) == "public"
  title    = "`public` cannot be given the grant option"
  detail   = "The provider checks this only during apply."
  fix      = "Turn `with_grant_option` off."
  sources  = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_default_privileges.go"]

  examples    = [{ after = { role = "public", with_grant_option = true } }]
  look_alikes = [{ after = { role = "app", with_grant_option = true } }]
}

rule "postgresql-grant-without-schema" {
  kind     = "will-fail"
  resource = "postgresql_grant"
  when     = action != "delete" && empty(after.schema) && contains(["schema", "table", "sequence", "function", "procedure", "routine", "column"], after.object_type)
  title    = "A grant on a `${after.object_type}` needs a `schema`"
  detail   = "The provider checks this only during apply."
  fix      = "Set `schema`."
  sources  = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_grant.go"]

  examples    = [{ after = { object_type = "table" } }]
  look_alikes = [{ after = { object_type = "database" } }]
}

rule "postgresql-grant-with-objects" {
  kind      = "will-fail"
  resource  = "postgresql_grant"
  attribute = "objects"
  when      = action != "delete" && !empty(after.objects) && contains(["database", "schema"], after.object_type)
  title     = "A grant on a `${after.object_type}` cannot list `objects`"
  detail    = "The provider checks this only during apply."
  fix       = "Leave `objects` out."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_grant.go"]

  examples    = [{ after = { object_type = "database", objects = ["a"] } }]
  look_alikes = [{ after = { object_type = "table", schema = "s", objects = ["a"] } }]
}

rule "postgresql-column-grant-too-wide" {
  kind     = "will-fail"
  resource = "postgresql_grant"
  when     = action != "delete" && after.object_type == "column" && (empty(after.columns) || length(after.objects) != 1 || length(after.privileges) != 1)
  title    = "A grant on columns needs `columns`, one table and one privilege"
  detail   = "The provider checks this only during apply."
  fix      = "Write a grant for each table and privilege."
  sources  = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9/postgresql/resource_postgresql_grant.go"]

  examples    = [{ after = { object_type = "column", schema = "s", objects = ["a"], columns = ["c"], privileges = ["SELECT", "UPDATE"] } }]
  look_alikes = [{ after = { object_type = "column", schema = "s", objects = ["a"], columns = ["c"], privileges = ["SELECT"] } }]
}

rule "postgresql-owner-dropped-first" {
  kind     = "hidden-impact"
  resource = "postgresql_role"
  related {
    resource = ["postgresql_schema", "postgresql_publication"]
    link     = { owner = "name" }
  }
  when   = action == "delete" && before.skip_drop_role != true && other.action == "update" && other.before.owner == before.name
  title  = "Apply fails if the role is dropped while it still owns `${other.address}` in another database"
  detail = "The provider hands on only what the role owns in the database that it connects to."
  fix    = "Change the owner, and apply that first."
  sources = [
    "https://github.com/cyrilgdn/terraform-provider-postgresql/issues/435",
    "https://github.com/cyrilgdn/terraform-provider-postgresql/issues/203",
  ]

  examples    = [{ before = { name = "a" }, others = [{ before = { owner = "a" }, after = { owner = "b" } }] }]
  look_alikes = [{ before = { name = "a" }, others = [{ before = { owner = "c" }, after = { owner = "b" } }] }]
}
