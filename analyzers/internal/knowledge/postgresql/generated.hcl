# Generated from the source of cyrilgdn/terraform-provider-postgresql 1.0.0 to 1.26.0. Do not edit: see ../generate/README.md.

rule "postgresql-function-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "postgresql_function"
  attribute = "returns"
  when      = empty(new) && !surely(vercmp(provider_version, "1.19.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.19.0 keeps that value."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.19.0/postgresql/resource_postgresql_function.go"]

  examples    = [{ before = { returns = 1 }, after = { returns = null }, replace = ["returns"] }]
  look_alikes = [{ before = { returns = 1 }, after = { returns = 2 }, replace = ["returns"] }]
}

fact "postgresql-publication-set-later" {
  resource  = "postgresql_publication"
  attribute = "tables"
  unordered = true
  why       = "The order has no meaning: provider 1.17.1 keeps this list as a set."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.17.1/postgresql/resource_postgresql_publication.go"]
}

rule "postgresql-role-never-sent" {
  kind      = "hidden-impact"
  resource  = "postgresql_role"
  attribute = "encrypted_password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.26") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 1.26.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go"]

  examples    = [{ before = { encrypted_password = 1 }, after = { encrypted_password = 2 } }]
  look_alikes = [{ before = { encrypted_password = 1 } }]
}

rule "postgresql-schema-replaced-later" {
  kind      = "hidden-impact"
  resource  = "postgresql_schema"
  attribute = "database"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.7.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.7.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.7.2/postgresql/resource_postgresql_schema.go"]

  examples    = [{ before = { database = 1 }, after = { database = 2 } }]
  look_alikes = [{ before = { database = 1 } }]
}
