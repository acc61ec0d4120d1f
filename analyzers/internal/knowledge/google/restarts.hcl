rule "google-cloud-sql-query-length" {
  kind      = "hidden-impact"
  resource  = "google_sql_database_instance"
  attribute = "settings.insights_config.query_string_length"
  when      = action == "update" && old > 0 && new > 0 && element.after.query_insights_enabled == true
  title     = "Changing `query_string_length` needs a restart of the instance"
  fix       = "Apply when a restart does no harm."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/sql_database_instance.html.markdown"]

  examples = [
    { before = { settings = [{ insights_config = [{ query_insights_enabled = true, query_string_length = 1024 }] }] }, after = { settings = [{ insights_config = [{ query_insights_enabled = true, query_string_length = 4500 }] }] } },
  ]
  look_alikes = [
    { before = { settings = [{ insights_config = [{ query_insights_enabled = false, query_string_length = 1024 }] }] }, after = { settings = [{ insights_config = [{ query_insights_enabled = false, query_string_length = 4500 }] }] } },
  ]
}

rule "google-looker-domains-restart" {
  kind      = "hidden-impact"
  resource  = "google_looker_instance"
  attribute = "admin_settings.allowed_email_domains"
  when      = action == "update"
  title     = "Changing `allowed_email_domains` restarts the Looker instance"
  fix       = "Apply when a restart does no harm."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/looker_instance.html.markdown"]

  examples = [
    { before = { admin_settings = [{ allowed_email_domains = ["a.example"] }] }, after = { admin_settings = [{ allowed_email_domains = ["b.example"] }] } },
  ]
  look_alikes = [{ after = { admin_settings = [{ allowed_email_domains = ["a.example"] }] } }]
}
