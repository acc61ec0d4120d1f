# Generated from the source of dbt-labs/terraform-provider-dbtcloud 0.0.69 to 1.12.5. Do not edit: see ../generate/README.md.

rule "dbtcloud-bigquery-connection-never-sent" {
  kind      = "hidden-impact"
  resource  = ["dbtcloud_bigquery_connection", "dbtcloud_connection"]
  attribute = "is_active"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.2.2") < 0 || vercmp(provider_version, "0.3") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.2.2 to 0.3.26 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/tree/v0.3.26"]

  examples    = [{ before = { is_active = 1 }, after = { is_active = 2 } }]
  look_alikes = [{ before = { is_active = 1 } }]
}

rule "dbtcloud-bigquery-connection-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["dbtcloud_bigquery_connection", "dbtcloud_connection"]
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.3.10") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.3.10 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/tree/v0.3.10"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "dbtcloud-bigquery-credential-never-sent" {
  kind      = "hidden-impact"
  resource  = ["dbtcloud_bigquery_credential", "dbtcloud_environment"]
  attribute = "is_active"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.2.2") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.2.2 to 1.12.5 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/tree/v1.12.5"]

  examples    = [{ before = { is_active = 1 }, after = { is_active = 2 } }]
  look_alikes = [{ before = { is_active = 1 } }]
}

rule "dbtcloud-bigquery-credential-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["dbtcloud_bigquery_credential", "dbtcloud_repository", "dbtcloud_snowflake_credential"]
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.17") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.2.17 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/tree/v0.2.17"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "dbtcloud-databricks-credential-replaced-later" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_databricks_credential"
  attribute = ["adapter_type", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.3.20") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.3.20 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.3.20/pkg/sdkv2/resources/databricks_credential.go"]

  examples    = [{ before = { adapter_type = 1 }, after = { adapter_type = 2 } }]
  look_alikes = [{ before = { adapter_type = 1 } }]
}

rule "dbtcloud-environment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "dbtcloud_environment"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "1.5.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.5.1 plans an update in place."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v1.5.1/pkg/framework/objects/environment/schema.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "dbtcloud-environment-variable-replaced-later" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_environment_variable"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.22") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.2.22 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.2.22/pkg/resources/environment_variable.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

fact "dbtcloud-group-set-later" {
  resource  = "dbtcloud_group"
  attribute = "sso_mapping_groups"
  unordered = true
  why       = "The order has no meaning: provider 0.3.8 keeps this list as a set."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.3.8/pkg/framework/objects/group/schema.go"]
}

rule "dbtcloud-job-not-sent" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_job"
  attribute = "environment_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.2.2") >= 0 && vercmp(provider_version, "0.2.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.2.2/pkg/resources/job.go"]

  examples    = [{ provider_version = "0.2.2", before = { environment_id = 1 }, after = { environment_id = 2 } }]
  look_alikes = [{ before = { environment_id = 1 }, after = { environment_id = 2 } }]
}

rule "dbtcloud-job-replaced-later" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_job"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.3.6") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.3.6 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.3.6/pkg/sdkv2/resources/job.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "dbtcloud-job-triggers-on-draft-pr-not-sent" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_job"
  attribute = "triggers_on_draft_pr"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.2.12") >= 0 && vercmp(provider_version, "0.3.18") <= 0 && !changed("dbt_version") && !changed("deferring_environment_id") && !changed("deferring_job_id") && !changed("description") && !changed("environment_id") && !changed("execute_steps") && !changed("generate_docs") && !changed("job_completion_trigger_condition") && !changed("name") && !changed("num_threads") && !changed("project_id") && !changed("run_generate_sources") && !changed("schedule_cron") && !changed("schedule_days") && !changed("schedule_hours") && !changed("schedule_interval") && !changed("schedule_type") && !changed("self_deferring") && !changed("target_name") && !changed("timeout_seconds") && !changed("triggers") && !changed("triggers_on_drat_pr")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `dbt_version` or `deferring_environment_id` or `deferring_job_id` or `description` or `environment_id` or `execute_steps` or `generate_docs` or `job_completion_trigger_condition` or `name` or `num_threads` or `project_id` or `run_generate_sources` or `schedule_cron` or `schedule_days` or `schedule_hours` or `schedule_interval` or `schedule_type` or `self_deferring` or `target_name` or `timeout_seconds` or `triggers` or `triggers_on_drat_pr`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.3.18/pkg/sdkv2/resources/job.go"]

  examples    = [{ provider_version = "0.2.12", before = { triggers_on_draft_pr = 1 }, after = { triggers_on_draft_pr = 2 } }]
  look_alikes = [{ before = { triggers_on_draft_pr = 1 }, after = { triggers_on_draft_pr = 2 } }]
}

rule "dbtcloud-postgres-credential-not-sent" {
  kind      = "hidden-impact"
  resource  = ["dbtcloud_postgres_credential", "dbtcloud_snowflake_credential"]
  attribute = "is_active"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.2.2") >= 0 && vercmp(provider_version, "0.3.26") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/tree/v0.3.26"]

  examples    = [{ provider_version = "0.2.2", before = { is_active = 1 }, after = { is_active = 2 } }]
  look_alikes = [{ before = { is_active = 1 }, after = { is_active = 2 } }]
}

rule "dbtcloud-project-repository-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "dbtcloud_project_repository"
  attribute = "repository_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.1") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.1.3 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v1.1.3/pkg/framework/objects/project_repository/resource.go"]

  examples    = [{ before = { repository_id = 1 }, after = { repository_id = 2 } }]
  look_alikes = [{ before = { repository_id = 1 } }]
}

rule "dbtcloud-redshift-credential-never-sent" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_redshift_credential"
  attribute = ["is_active", "username"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.1.0") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.1.0 to 1.12.5 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v1.12.5/pkg/framework/objects/redshift_credential/resource.go"]

  examples    = [{ before = { is_active = 1 }, after = { is_active = 2 } }]
  look_alikes = [{ before = { is_active = 1 } }]
}

rule "dbtcloud-redshift-credential-not-sent" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_redshift_credential"
  attribute = "password"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.9.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v1.9.1/pkg/framework/objects/redshift_credential/resource.go"]

  examples    = [{ provider_version = "1.1.0", before = { password = 1 }, after = { password = 2 } }]
  look_alikes = [{ before = { password = 1 }, after = { password = 2 } }]
}

rule "dbtcloud-semantic-layer-configuration-misdirected" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_semantic_layer_configuration"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.1.0") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v1.12.5/pkg/framework/objects/semantic_layer_configuration/resource.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "dbtcloud-webhook-not-sent" {
  kind      = "hidden-impact"
  resource  = "dbtcloud_webhook"
  attribute = "active"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.2.2") >= 0 && vercmp(provider_version, "0.3.26") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/dbt-labs/terraform-provider-dbtcloud/blob/v0.3.26/pkg/sdkv2/resources/webhook.go"]

  examples    = [{ provider_version = "0.2.2", before = { active = 1 }, after = { active = 2 } }]
  look_alikes = [{ before = { active = 1 }, after = { active = 2 } }]
}
