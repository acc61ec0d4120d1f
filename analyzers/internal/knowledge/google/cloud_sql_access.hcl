rule "google-cloud-sql-private-authorized-network" {
  kind      = "will-fail"
  resource  = "google_sql_database_instance"
  attribute = "settings.ip_configuration.authorized_networks.value"
  when = (
    action != "delete" && anytrue([for private in ["10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"] : cidrcontains(private, new)])
  )
  title   = "Cloud SQL rejects the private range `${new}` in `authorized_networks`"
  fix     = "Remove it. The list is for clients that come from public addresses."
  sources = ["https://github.com/GoogleCloudPlatform/gke-private-cluster-demo/issues/2"]

  examples = [{ after = { settings = [{ ip_configuration = [{ authorized_networks = [{ value = "10.8.0.0/16" }] }] }] } }]
  look_alikes = [
    { after = { settings = [{ ip_configuration = [{ authorized_networks = [{ value = "203.0.113.0/24" }] }] }] } },
    { after = { settings = [{ ip_configuration = [{ authorized_networks = [{ value = "0.0.0.0/0" }] }] }] } },
  ]
}

rule "google-cloud-sql-ssl-mode-conflict" {
  kind      = "will-fail"
  resource  = "google_sql_database_instance"
  attribute = "settings.ip_configuration.ssl_mode"
  when = (
    action != "delete" && new == "ENCRYPTED_ONLY" && element.after.require_ssl == true &&
    matches(after.database_version, "^(POSTGRES|MYSQL)")
  )
  title   = "Cloud SQL rejects the `ssl_mode` `ENCRYPTED_ONLY` while `require_ssl` is true"
  fix     = "Set `require_ssl = false`. `ssl_mode` alone enforces encryption."
  sources = ["https://github.com/GoogleCloudPlatform/k8s-config-connector/pull/2653"]

  examples = [
    {
      after = { settings = [{ ip_configuration = [{ ssl_mode = "ENCRYPTED_ONLY", require_ssl = true }] }], database_version = "POSTGRES_15" }
    },
  ]
  look_alikes = [
    {
      after = { settings = [{ ip_configuration = [{ ssl_mode = "ENCRYPTED_ONLY", require_ssl = true }] }], database_version = "SQLSERVER_2019_STANDARD" }
    },
  ]
}

rule "google-cloud-sql-root-password-cleared" {
  kind      = "hidden-impact"
  resource  = "google_sql_database_instance"
  attribute = "root_password"
  when = (
    action == "update" && empty(new) && empty(after.root_password_wo_version) &&
    matches(after.database_version, "^(POSTGRES|MYSQL)")
  )
  title = "Removing `root_password` does not leave the password alone: the provider updates the administrator with an empty one"
  fix   = "Keep the argument, or add it to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/sql/resource_sql_database_instance.go",
  ]

  examples = [{ same = { database_version = "MYSQL_8_0" }, before = { root_password = "example" }, after = { root_password = null } }]
  look_alikes = [
    { same = { database_version = "MYSQL_8_0" }, before = { root_password = "example" }, after = { root_password = "another" } },
  ]
}

rule "google-cloud-sql-server-needs-password" {
  kind      = "will-fail"
  resource  = "google_sql_database_instance"
  attribute = "root_password"
  when = (
    action == "update" && empty(new) && empty(after.root_password_wo_version) && startswith(after.database_version, "SQLSERVER")
  )
  title = "The provider refuses to remove `root_password` from a SQL Server instance"
  fix   = "Keep the argument, or add it to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/sql/resource_sql_database_instance.go",
  ]

  examples = [
    {
      same   = { database_version = "SQLSERVER_2019_WEB" }
      before = { root_password = "example" }
      after  = { root_password = null }
    },
  ]
  look_alikes = [
    {
      same   = { database_version = "SQLSERVER_2019_WEB" }
      before = { root_password = "example" }
      after  = { root_password = "another" }
    },
  ]
}

rule "google-cloud-sql-user-host" {
  kind      = "will-fail"
  resource  = "google_sql_user"
  attribute = "host"
  related {
    resource = "google_sql_database_instance"
    link     = { name = "instance" }
  }
  when = (
    action == "create" && !empty(new) && other.after.name == after.instance &&
    matches(other.after.database_version, "^(POSTGRES|SQLSERVER)") && !surely(vercmp(provider_version, "4.84") < 0)
  )
  title   = "Only MySQL users have a `host`, and `${other.address}` runs `${other.after.database_version}`"
  fix     = "Remove `host`."
  set     = { host = null }
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/sql/resource_sql_user.go"]

  examples    = [{ after = { instance = "main", host = "%" }, others = [{ same = { name = "main", database_version = "POSTGRES_15" } }] }]
  look_alikes = [{ after = { instance = "main", host = "%" }, others = [{ same = { name = "main", database_version = "MYSQL_8_0" } }] }]
}

fact "google-cloud-sql-roles-and-replicas" {
  resource  = ["google_sql_user", "google_sql_database_instance"]
  attribute = ["database_roles", "replica_names", "settings.ip_configuration.psc_config.psc_auto_connections"]
  unordered = true
  why       = "Roles, replicas and connections count whatever their order."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/sql_user.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/sql_database_instance.html.markdown",
  ]

  examples    = [{ before = { database_roles = ["reader", "writer"] }, after = { database_roles = ["writer", "reader"] } }]
  look_alikes = [{ before = { database_roles = ["reader", "writer"] }, after = { database_roles = ["reader"] } }]
}

rule "google-cloud-sql-attachment-at-creation" {
  kind      = "will-fail"
  resource  = "google_sql_database_instance"
  attribute = "settings.ip_configuration.psc_config.network_attachment_uri"
  when      = action == "create" && !empty(new)
  title     = "Cloud SQL rejects `network_attachment_uri` on a new instance"
  fix       = "Create the instance without it, and add it in the next apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/sql/resource_sql_database_instance_test.go",
  ]

  examples    = [{ after = { settings = [{ ip_configuration = [{ psc_config = [{ network_attachment_uri = "a" }] }] }] } }]
  look_alikes = [{ after = { settings = [{ ip_configuration = [{ psc_config = [{ psc_enabled = true }] }] }] } }]
}
