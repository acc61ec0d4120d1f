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
