fact "named-as-data-store" {
  resource = [
    "*_database",
    "*_database_cluster",
    "*_database_instance",
    "*_db_instance",
    "*_db_system",
    "*_rdb_instance",
    "*_rds_instance",
    "*_pg",
    "*_postgres",
    "*_postgresql",
    "*_mysql",
    "*_mongodb",
    "*_bucket",
    "*_volume",
    "*_blockstorage_volume_*",
    "*_block_storage",
    "*_disk",
    "*_file_system",
    "*_filesystem",
    "*_snapshot",
    "*_kafka_topic",
    "kafka_topic",
  ]
  except = [
    "aws_*", "azurerm_*", "google_*", "kubernetes_*", "netbox_*", "*_attached_*", "*_target_database", "*_external_*", "*_management_*", "*_source_*",
    "*_destination_*", "*_connect*", "*_logging_*", "*_monitor_*", "*_notify_*", "*_renew_*", "*_restart_*", "*_volume_attach_*", "*_volume_type_*", "*init_disk",
  ]
  stateful = true
  why      = "An object of this kind holds data, which goes with it."
  sources  = ["https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBInstance"]

  examples = [
    { type = "acme_database", before = { name = "a" } },
    { type = "acme_db_instance", before = { name = "a" } },
    { type = "acme_blockstorage_volume_v3", before = { name = "a" } },
    { type = "acme_pg", before = { name = "a" } },
  ]
  look_alikes = [
    { type = "google_compute_backend_bucket", before = { name = "a" } },
    { type = "acme_database_user", before = { name = "a" } },
    { type = "acme_source_postgres", before = { name = "a" } },
    { type = "acme_blockstorage_volume_attach_v3", before = { name = "a" } },
  ]
}

fact "set-up-as-data-store" {
  resource = "*"
  except   = ["*_cluster_instance", "*_policy", "*_replication", "*_config", "*_configuration", "*_settings", "aws_db_instance"]
  attribute = [
    "skip_final_snapshot",
    "skip_final_backup",
    "final_snapshot_identifier",
    "backup_retention_period",
    "backup_retention_days",
    "point_in_time_recovery_enabled",
    "allocated_storage",
    "backup_enabled",
  ]
  stateful = true
  why      = "An object with settings for its storage or backups holds data, which goes with it."
  sources  = ["https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBInstance"]

  examples    = [{ type = "acme_store", before = { backup_retention_days = 7 } }]
  look_alikes = [{ type = "acme_store", before = { name = "a" } }]
}

fact "no-final-snapshot" {
  resource  = "*"
  attribute = ["skip_final_snapshot", "skip_final_backup"]
  loses     = value == true
  why       = "No last copy of the data is taken."
  sources   = ["https://docs.aws.amazon.com/goto/cli2/rds-2014-10-31/DeleteDBInstance"]
}

fact "final-snapshot" {
  resource = "*"
  attribute = [
    "final_snapshot_identifier",
    "final_snapshot_name",
    "final_snapshot",
    "create_snapshot_before_destroy",
    "settings.final_backup_config.enabled",
  ]
  keeps   = !empty(value) && value != false && resource.skip_final_snapshot != true
  why     = "A last copy is taken, from which the data can be restored."
  sources = ["https://docs.aws.amazon.com/goto/cli2/rds-2014-10-31/DeleteDBInstance", "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_disk.html.markdown"]
}

fact "contents-forced-out" {
  resource  = "*"
  attribute = ["force_destroy", "force_delete", "delete_contents_on_destroy"]
  loses     = value == true
  why       = "The provider deletes all that is in it first."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/storage_bucket.html.markdown"]
}

fact "contents-stop-the-delete" {
  resource  = ["*_bucket", "*_dataset"]
  attribute = ["force_destroy", "delete_contents_on_destroy"]
  keeps     = value == false
  why       = "Unless it is empty, the delete fails and the data stays."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/storage_bucket.html.markdown"]
}

fact "recovery-window" {
  resource  = "*"
  attribute = ["recovery_window_in_days", "deletion_window_in_days"]
  keeps     = value > 0
  why       = "For that many days the deletion can be cancelled."
  sources   = ["https://github.com/boto/botocore/blob/1.43.107/botocore/data/secretsmanager/2017-10-17/service-2.json#DeleteSecret", "https://github.com/boto/botocore/blob/1.43.107/botocore/data/kms/2014-11-01/service-2.json#ScheduleKeyDeletion"]
}

fact "machines-are-replaced-on-purpose" {
  resource   = ["aws_instance", "azurerm_*virtual_machine"]
  disposable = true
  why        = "A machine is commonly replaced to give it a new image, and keeps its data elsewhere."
  sources    = ["https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown"]
}

fact "holds-an-address" {
  resource = ["aws_eip", "azurerm_public_ip*", "google_compute_*address"]
  holds    = "its IP address"
  why      = "What is lost with it is the address, which others may have on their allow lists."
  sources  = ["https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ReleaseAddress"]
}
