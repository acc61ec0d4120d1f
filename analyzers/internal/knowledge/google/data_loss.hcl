fact "google-more-data-stores" {
  resource = [
    "google_alloydb_backup",
    "google_compute_snapshot",
    "google_filestore_backup",
    "google_firestore_database",
    "google_managed_kafka_cluster",
    "google_managed_kafka_topic",
    "google_netapp_volume",
    "google_sourcerepo_repository",
  ]
  stateful = true
  why      = "What it stores goes with it."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/firestore_database.html.markdown"]
}

fact "google-bucket-soft-deleted" {
  resource  = "google_storage_bucket"
  attribute = "soft_delete_policy.retention_duration_seconds"
  keeps     = value > 0
  why       = "Deleted objects can be restored for that many seconds."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/storage_bucket.html.markdown"]
}

fact "google-cloud-sql-backups-kept" {
  resource  = "google_sql_database_instance"
  attribute = "settings.retain_backups_on_delete"
  keeps     = value == true
  why       = "Its backups stay."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/sql_database_instance.html.markdown"]
}

fact "google-cloud-sql-backups-deleted" {
  resource  = "google_sql_database_instance"
  attribute = "settings.retain_backups_on_delete"
  loses     = value == false
  why       = "Its backups are not retained."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/sql_database_instance.html.markdown"]
}

fact "google-key-destroyed-later" {
  resource  = "google_kms_crypto_key"
  attribute = "destroy_scheduled_duration"
  keeps     = !empty(value)
  why       = "Its versions can be restored for that long."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/kms_crypto_key.html.markdown"]
}

fact "google-services-with-data" {
  resource = [
    "google_active_directory_domain",
    "google_backup_dr_backup_vault",
    "google_healthcare_consent_store",
    "google_healthcare_dataset",
    "google_healthcare_dicom_store",
    "google_healthcare_fhir_store",
    "google_healthcare_hl7_v2_store",
    "google_identity_platform_tenant",
    "google_looker_instance",
    "google_lustre_instance",
    "google_netapp_backup",
    "google_oracle_database_autonomous_database",
    "google_parallelstore_instance",
    "google_pubsub_lite_topic",
    "google_secure_source_manager_instance",
    "google_secure_source_manager_repository",
    "google_vertex_ai_featurestore",
  ]
  stateful = true
  why      = "What it stores goes with it."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/healthcare_fhir_store.html.markdown"]
}

fact "google-deployment-holds-resources" {
  resource   = "google_deployment_manager_deployment"
  stateful   = resource.delete_policy != "ABANDON"
  disposable = true
  holds      = "the resources that it made"
  why        = "The plan does not show them. They stay only if `delete_policy` is `ABANDON`."
  sources    = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/deployment_manager_deployment.html.markdown"]
}
