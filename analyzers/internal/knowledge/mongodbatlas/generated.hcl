# Generated from the source of mongodb/terraform-provider-mongodbatlas 0.1.0 to 2.16.0. Do not edit: see ../generate/README.md.

rule "mongodbatlas-access-list-api-key-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_access_list_api_key"
  attribute = ["api_key_id", "org_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/accesslistapikey/resource.go"]

  examples    = [{ before = { api_key_id = 1 }, after = { api_key_id = 2 } }]
  look_alikes = [{ before = { api_key_id = 1 } }]
}

rule "mongodbatlas-alert-configuration-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_alert_configuration"
  attribute = "event_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.4.1") >= 0 && vercmp(provider_version, "0.6.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v0.6.6/mongodbatlas/resource_mongodbatlas_alert_configuration.go"]

  examples    = [{ provider_version = "0.4.1", before = { event_type = 1 }, after = { event_type = 2 } }]
  look_alikes = [{ before = { event_type = 1 }, after = { event_type = 2 } }]
}

rule "mongodbatlas-alert-configuration-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mongodbatlas_alert_configuration"
  attribute = "severity_override"
  when      = !surely(vercmp(provider_version, "2.15.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.15.0 plans an update in place."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.15.0/internal/service/alertconfiguration/resource.go"]

  examples    = [{ before = { severity_override = 1 }, after = { severity_override = 2 }, replace = ["severity_override"] }]
  look_alikes = [{ before = { severity_override = 1 }, after = { severity_override = 2 } }]
}

rule "mongodbatlas-api-key-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_api_key"
  attribute = "org_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.8.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/apikey/resource_api_key.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "mongodbatlas-api-key-project-assignment-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_api_key_project_assignment"
  attribute = ["api_key_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.39.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/apikeyprojectassignment/resource.go"]

  examples    = [{ before = { api_key_id = 1 }, after = { api_key_id = 2 } }]
  look_alikes = [{ before = { api_key_id = 1 } }]
}

rule "mongodbatlas-auditing-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_auditing"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.10.2/mongodbatlas/resource_mongodbatlas_auditing.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-backup-compliance-policy-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_backup_compliance_policy"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.26.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/backupcompliancepolicy/resource_backup_compliance_policy.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-cloud-backup-snapshot-export-bucket-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mongodbatlas_cloud_backup_snapshot_export_bucket"
  attribute = "tenant_id"
  when      = empty(new) && !surely(vercmp(provider_version, "1.26.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.26.0 keeps that value."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.26.0/internal/service/cloudbackupsnapshotexportbucket/resource_cloud_backup_snapshot_export_bucket.go"]

  examples    = [{ before = { tenant_id = 1 }, after = { tenant_id = null }, replace = ["tenant_id"] }]
  look_alikes = [{ before = { tenant_id = 1 }, after = { tenant_id = 2 }, replace = ["tenant_id"] }]
}

rule "mongodbatlas-cloud-backup-snapshot-export-bucket-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_cloud_backup_snapshot_export_bucket"
  attribute = "tenant_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.16.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/cloudbackupsnapshotexportbucket/resource_cloud_backup_snapshot_export_bucket.go"]

  examples    = [{ before = { tenant_id = 1 }, after = { tenant_id = 2 } }]
  look_alikes = [{ before = { tenant_id = 1 } }]
}

rule "mongodbatlas-cloud-provider-access-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_cloud_provider_access"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.8.1") < 0 || vercmp(provider_version, "1.14") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.14.0/internal/service/cloudprovideraccess/resource_cloud_provider_access.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-cloud-provider-access-authorization-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_cloud_provider_access_authorization"
  attribute = ["project_id", "role_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.41.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.41.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.41.0/internal/service/cloudprovideraccess/resource_cloud_provider_access_authorization.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-cloud-provider-access-setup-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_cloud_provider_access_setup"
  attribute = "azure_config"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.11.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.11.0 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/cloudprovideraccess/resource_cloud_provider_access_authorization.go"]

  examples    = [{ before = { azure_config = 1 }, after = { azure_config = 2 } }]
  look_alikes = [{ before = { azure_config = 1 } }]
}

rule "mongodbatlas-cloud-provider-access-setup-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_cloud_provider_access_setup"
  attribute = "provider_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.11.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.11.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.11.0/mongodbatlas/resource_mongodbatlas_cloud_provider_access_setup.go"]

  examples    = [{ before = { provider_name = 1 }, after = { provider_name = 2 } }]
  look_alikes = [{ before = { provider_name = 1 } }]
}

rule "mongodbatlas-cloud-user-project-assignment-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_cloud_user_project_assignment"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/clouduserprojectassignment/resource.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-cloud-user-team-assignment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_cloud_user_team_assignment"
  attribute = ["org_id", "team_id", "user_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.16.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/clouduserteamassignment/resource.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "mongodbatlas-cluster-outage-simulation-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_cluster_outage_simulation"
  attribute = ["cluster_name", "delete_on_create_timeout", "outage_filters", "project_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.16.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/clusteroutagesimulation/resource.go"]

  examples    = [{ before = { cluster_name = 1 }, after = { cluster_name = 2 } }]
  look_alikes = [{ before = { cluster_name = 1 } }]
}

fact "mongodbatlas-custom-db-role-set-later" {
  resource  = "mongodbatlas_custom_db_role"
  attribute = "inherited_roles"
  unordered = true
  why       = "The order has no meaning: provider 0.6.6 keeps this list as a set."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v0.6.6/mongodbatlas/resource_mongodbatlas_custom_db_role.go"]
}

rule "mongodbatlas-data-lake-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_data_lake"
  attribute = "aws.role_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 1.12.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.12.1/mongodbatlas/resource_mongodbatlas_data_lake.go"]

  examples    = [{ before = { aws = [{ role_id = 1 }] }, after = { aws = [{ role_id = 2 }] } }]
  look_alikes = [{ before = { aws = [{ role_id = 1 }] } }]
}

rule "mongodbatlas-data-lake-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_data_lake"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.12.1/mongodbatlas/resource_mongodbatlas_data_lake.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-data-lake-pipeline-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_data_lake_pipeline"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.3") < 0 || vercmp(provider_version, "1.41") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.41.1/internal/service/datalakepipeline/resource_data_lake_pipeline.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "mongodbatlas-data-lake-pipeline-project-id-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_data_lake_pipeline"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.0") < 0 || vercmp(provider_version, "1.41") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.41.1/internal/service/datalakepipeline/resource_data_lake_pipeline.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-database-user-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_database_user"
  attribute = "aws_iam_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.6.6") >= 0 && vercmp(provider_version, "1.11.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.11.0/mongodbatlas/resource_mongodbatlas_database_user.go"]

  examples    = [{ provider_version = "0.6.6", before = { aws_iam_type = 1 }, after = { aws_iam_type = 2 } }]
  look_alikes = [{ before = { aws_iam_type = 1 }, after = { aws_iam_type = 2 } }]
}

rule "mongodbatlas-database-user-ldap-auth-type-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_database_user"
  attribute = "ldap_auth_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.9.0") >= 0 && vercmp(provider_version, "1.11.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.11.0/mongodbatlas/resource_mongodbatlas_database_user.go"]

  examples    = [{ provider_version = "0.9.0", before = { ldap_auth_type = 1 }, after = { ldap_auth_type = 2 } }]
  look_alikes = [{ before = { ldap_auth_type = 1 }, after = { ldap_auth_type = 2 } }]
}

rule "mongodbatlas-database-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mongodbatlas_database_user"
  attribute = "scopes"
  when      = !surely(vercmp(provider_version, "1.15.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.15.1 plans an update in place."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.15.1/internal/service/databaseuser/resource_database_user.go"]

  examples    = [{ before = { scopes = 1 }, after = { scopes = 2 }, replace = ["scopes"] }]
  look_alikes = [{ before = { scopes = 1 }, after = { scopes = 2 } }]
}

rule "mongodbatlas-database-user-x509-type-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_database_user"
  attribute = "x509_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.4.1") >= 0 && vercmp(provider_version, "1.11.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.11.0/mongodbatlas/resource_mongodbatlas_database_user.go"]

  examples    = [{ provider_version = "0.4.1", before = { x509_type = 1 }, after = { x509_type = 2 } }]
  look_alikes = [{ before = { x509_type = 1 }, after = { x509_type = 2 } }]
}

rule "mongodbatlas-database-user-api-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_database_user_api"
  attribute = "group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.35.1") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/serviceapi/databaseuserapi/resource.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "mongodbatlas-encryption-at-rest-private-endpoint-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_encryption_at_rest_private_endpoint"
  attribute = "region_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.20.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.20.0 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/encryptionatrestprivateendpoint/resource.go"]

  examples    = [{ before = { region_name = 1 }, after = { region_name = 2 } }]
  look_alikes = [{ before = { region_name = 1 } }]
}

rule "mongodbatlas-event-trigger-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_event_trigger"
  attribute = "app_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.12.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.12.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.12.1/mongodbatlas/resource_mongodbatlas_event_trigger.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "mongodbatlas-event-trigger-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_event_trigger"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/eventtrigger/resource_event_trigger.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-federated-database-instance-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_federated_database_instance"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.15.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.15.1/internal/service/federateddatabaseinstance/resource_federated_database_instance.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-federated-query-limit-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_federated_query_limit"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/federatedquerylimit/resource_federated_query_limit.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-federated-settings-identity-provider-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_federated_settings_identity_provider"
  attribute = "federation_settings_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.17.3") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/federatedsettingsidentityprovider/resource_federated_settings_identity_provider.go"]

  examples    = [{ before = { federation_settings_id = 1 }, after = { federation_settings_id = 2 } }]
  look_alikes = [{ before = { federation_settings_id = 1 } }]
}

rule "mongodbatlas-federated-settings-org-role-mapping-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_federated_settings_org_role_mapping"
  attribute = ["federation_settings_id", "org_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.4.3") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/federatedsettingsorgrolemapping/resource_federated_settings_org_role_mapping.go"]

  examples    = [{ before = { federation_settings_id = 1 }, after = { federation_settings_id = 2 } }]
  look_alikes = [{ before = { federation_settings_id = 1 } }]
}

rule "mongodbatlas-global-cluster-config-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_global_cluster_config"
  attribute = ["custom_zone_mappings", "managed_namespaces"]
  when      = action == "update" && known(new) && vercmp(provider_version, "1.16.2") >= 0 && vercmp(provider_version, "1.26.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.26.0/internal/service/globalclusterconfig/resource_global_cluster_config.go"]

  examples    = [{ provider_version = "1.16.2", before = { custom_zone_mappings = 1 }, after = { custom_zone_mappings = 2 } }]
  look_alikes = [{ before = { custom_zone_mappings = 1 }, after = { custom_zone_mappings = 2 } }]
}

rule "mongodbatlas-ldap-configuration-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_ldap_configuration"
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.9.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.9.0 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/ldapconfiguration/resource_ldap_configuration.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-maintenance-window-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_maintenance_window"
  attribute = "project_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.4.1") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.4.1 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/maintenancewindow/resource_maintenance_window.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-network-container-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_network_container"
  attribute = "regions"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.9.0") >= 0 && vercmp(provider_version, "1.15.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.15.1/internal/service/networkcontainer/resource_network_container.go"]

  examples    = [{ provider_version = "0.9.0", before = { regions = 1 }, after = { regions = 2 } }]
  look_alikes = [{ before = { regions = 1 }, after = { regions = 2 } }]
}

rule "mongodbatlas-network-peering-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_network_peering"
  attribute = ["atlas_cidr_block", "azure_directory_id", "azure_subscription_id", "gcp_project_id", "network_name", "resource_group_name", "vnet_name", "vpc_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.16.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.16.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.16.2/internal/service/networkpeering/resource_network_peering.go"]

  examples    = [{ before = { atlas_cidr_block = 1 }, after = { atlas_cidr_block = 2 } }]
  look_alikes = [{ before = { atlas_cidr_block = 1 } }]
}

rule "mongodbatlas-online-archive-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_online_archive"
  attribute = ["coll_name", "db_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.0.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.0.0 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/onlinearchive/resource.go"]

  examples    = [{ before = { coll_name = 1 }, after = { coll_name = 2 } }]
  look_alikes = [{ before = { coll_name = 1 } }]
}

rule "mongodbatlas-online-archive-partition-fields-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_online_archive"
  attribute = "partition_fields"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.12.2") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.12.2 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/onlinearchive/resource.go"]

  examples    = [{ before = { partition_fields = 1 }, after = { partition_fields = 2 } }]
  look_alikes = [{ before = { partition_fields = 1 } }]
}

rule "mongodbatlas-org-invitation-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_org_invitation"
  attribute = "org_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.15.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.15.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.15.1/internal/service/orginvitation/resource_org_invitation.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "mongodbatlas-org-invitation-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_org_invitation"
  attribute = "teams_ids"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.1.1") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.1.1 to 2.16.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/orginvitation/resource_org_invitation.go"]

  examples    = [{ before = { teams_ids = 1 }, after = { teams_ids = 2 } }]
  look_alikes = [{ before = { teams_ids = 1 } }]
}

rule "mongodbatlas-organization-refused-lately" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_organization"
  attribute = ["description", "federation_settings_id", "org_owner_id", "role_names"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.39.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update of `${attribute}` may fail: providers 1.39.0 to 2.16.0 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/organization/resource_organization.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "mongodbatlas-organization-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_organization"
  attribute = "service_account"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.16.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/organization/resource_organization.go"]

  examples    = [{ before = { service_account = 1 }, after = { service_account = 2 } }]
  look_alikes = [{ before = { service_account = 1 } }]
}

rule "mongodbatlas-privatelink-endpoint-service-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_privatelink_endpoint_service"
  attribute = ["endpoints", "private_endpoint_ip_address"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.16.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/privatelinkendpointservice/resource.go"]

  examples    = [{ before = { endpoints = 1 }, after = { endpoints = 2 } }]
  look_alikes = [{ before = { endpoints = 1 } }]
}

rule "mongodbatlas-privatelink-endpoint-service-adl-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_privatelink_endpoint_service_adl"
  attribute = "endpoint_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.12.1/mongodbatlas/resource_mongodbatlas_privatelink_endpoint_service_adl.go"]

  examples    = [{ before = { endpoint_id = 1 }, after = { endpoint_id = 2 } }]
  look_alikes = [{ before = { endpoint_id = 1 } }]
}

rule "mongodbatlas-privatelink-endpoint-service-adl-never-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_privatelink_endpoint_service_adl"
  attribute = ["provider_name", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "1.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.0 to 1.12.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.12.1/mongodbatlas/resource_mongodbatlas_privatelink_endpoint_service_adl.go"]

  examples    = [{ before = { provider_name = 1 }, after = { provider_name = 2 } }]
  look_alikes = [{ before = { provider_name = 1 } }]
}

rule "mongodbatlas-privatelink-endpoint-service-data-federation-online-archive-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mongodbatlas_privatelink_endpoint_service_data_federation_online_archive"
  attribute = ["comment", "customer_endpoint_dns_name", "region"]
  when      = empty(new) && !surely(vercmp(provider_version, "2.11.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.11.0 keeps that value."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.11.0/internal/serviceapi/privatelinkendpointservicedatafederationonlinearchive/resource.go"]

  examples    = [{ before = { comment = 1 }, after = { comment = null }, replace = ["comment"] }]
  look_alikes = [{ before = { comment = 1 }, after = { comment = 2 }, replace = ["comment"] }]
}

rule "mongodbatlas-privatelink-endpoint-service-data-federation-online-archive-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_privatelink_endpoint_service_data_federation_online_archive"
  attribute = "endpoint_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.11.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/serviceapi/privatelinkendpointservicedatafederationonlinearchive/resource.go"]

  examples    = [{ before = { endpoint_id = 1 }, after = { endpoint_id = 2 } }]
  look_alikes = [{ before = { endpoint_id = 1 } }]
}

rule "mongodbatlas-privatelink-endpoint-service-data-federation-online-archive-api-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_privatelink_endpoint_service_data_federation_online_archive_api"
  attribute = "endpoint_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.9.0") < 0 || vercmp(provider_version, "2.9") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.9.0/internal/serviceapi/privatelinkendpointservicedatafederationonlinearchiveapi/resource.go"]

  examples    = [{ before = { endpoint_id = 1 }, after = { endpoint_id = 2 } }]
  look_alikes = [{ before = { endpoint_id = 1 } }]
}

rule "mongodbatlas-privatelink-endpoint-service-serverless-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mongodbatlas_privatelink_endpoint_service_serverless"
  attribute = "comment"
  when      = !surely(vercmp(provider_version, "1.16.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.16.0 plans an update in place."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.16.0/internal/service/privatelinkendpointserviceserverless/resource_privatelink_endpoint_service_serverless.go"]

  examples    = [{ before = { comment = 1 }, after = { comment = 2 }, replace = ["comment"] }]
  look_alikes = [{ before = { comment = 1 }, after = { comment = 2 } }]
}

rule "mongodbatlas-project-api-key-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_project_api_key"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.8.0") >= 0 && vercmp(provider_version, "1.10.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.10.2/mongodbatlas/resource_mongodbatlas_project_api_key.go"]

  examples    = [{ provider_version = "1.8.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "mongodbatlas-search-index-replaced-later" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_search_index"
  attribute = ["cluster_name", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.8.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.8.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.8.2/mongodbatlas/resource_mongodbatlas_search_index.go"]

  examples    = [{ before = { cluster_name = 1 }, after = { cluster_name = 2 } }]
  look_alikes = [{ before = { cluster_name = 1 } }]
}

rule "mongodbatlas-serverless-instance-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_serverless_instance"
  attribute = "continuous_backup_enabled"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.4.6") >= 0 && vercmp(provider_version, "1.4.6") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.4.6/mongodbatlas/resource_mongodbatlas_serverless_instance.go"]

  examples    = [{ provider_version = "1.4.6", before = { continuous_backup_enabled = 1 }, after = { continuous_backup_enabled = 2 } }]
  look_alikes = [{ before = { continuous_backup_enabled = 1 }, after = { continuous_backup_enabled = 2 } }]
}

rule "mongodbatlas-serverless-instance-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_serverless_instance"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.6.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/serverlessinstance/resource_serverless_instance.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-serverless-instance-provider-settings-backing-provider-name-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_serverless_instance"
  attribute = ["provider_settings_backing_provider_name", "provider_settings_provider_name", "provider_settings_region_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.1") >= 0 && vercmp(provider_version, "1.11.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.11.0/mongodbatlas/resource_mongodbatlas_serverless_instance.go"]

  examples    = [{ provider_version = "1.1.1", before = { provider_settings_backing_provider_name = 1 }, after = { provider_settings_backing_provider_name = 2 } }]
  look_alikes = [{ before = { provider_settings_backing_provider_name = 1 }, after = { provider_settings_backing_provider_name = 2 } }]
}

rule "mongodbatlas-stream-privatelink-endpoint-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_stream_privatelink_endpoint"
  attribute = ["arn", "dns_sub_domain", "project_id", "provider_name", "region", "service_endpoint_id", "vendor"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.13") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.13.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.13.0/internal/service/streamprivatelinkendpoint/resource.go"]

  examples    = [{ before = { arn = 1 }, after = { arn = 2 } }]
  look_alikes = [{ before = { arn = 1 } }]
}

rule "mongodbatlas-stream-privatelink-endpoint-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "mongodbatlas_stream_privatelink_endpoint"
  attribute = "dns_domain"
  when      = action == "update" && known(new) && vercmp(provider_version, "1.26.0") >= 0 && vercmp(provider_version, "2.13.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.13.0/internal/service/streamprivatelinkendpoint/resource.go"]

  examples    = [{ provider_version = "1.26.0", before = { dns_domain = 1 }, after = { dns_domain = 2 } }]
  look_alikes = [{ before = { dns_domain = 1 }, after = { dns_domain = 2 } }]
}

rule "mongodbatlas-stream-processor-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_stream_processor"
  attribute = "project_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.34.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/streamprocessor/resource.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-team-project-assignment-misdirected" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_team_project_assignment"
  attribute = ["project_id", "team_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") < 0 || vercmp(provider_version, "2.16") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v2.16.0/internal/service/teamprojectassignment/resource.go"]

  examples    = [{ before = { project_id = 1 }, after = { project_id = 2 } }]
  look_alikes = [{ before = { project_id = 1 } }]
}

rule "mongodbatlas-third-party-integration-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_third_party_integration"
  attribute = ["api_key", "service_key"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.7.0") >= 0 && vercmp(provider_version, "1.37.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.37.0/internal/service/thirdpartyintegration/resource_third_party_integration.go"]

  examples    = [{ provider_version = "0.7.0", before = { api_key = 1 }, after = { api_key = 2 } }]
  look_alikes = [{ before = { api_key = 1 }, after = { api_key = 2 } }]
}

rule "mongodbatlas-third-party-integration-microsoft-teams-webhook-url-not-sent" {
  kind      = "hidden-impact"
  resource  = "mongodbatlas_third_party_integration"
  attribute = ["microsoft_teams_webhook_url", "password", "service_discovery", "user_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.4.3") >= 0 && vercmp(provider_version, "1.37.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/v1.37.0/internal/service/thirdpartyintegration/resource_third_party_integration.go"]

  examples    = [{ provider_version = "1.4.3", before = { microsoft_teams_webhook_url = 1 }, after = { microsoft_teams_webhook_url = 2 } }]
  look_alikes = [{ before = { microsoft_teams_webhook_url = 1 }, after = { microsoft_teams_webhook_url = 2 } }]
}
