fact "aws-other-data-stores" {
  resource = [
    "aws_acmpca_certificate_authority",
    "aws_backup_vault",
    "aws_cloudtrail_event_data_store",
    "aws_cloudwatch_event_archive",
    "aws_codeartifact_repository",
    "aws_codecommit_repository",
    "aws_db_cluster_snapshot",
    "aws_db_snapshot",
    "aws_directory_service_directory",
    "aws_docdbelastic_cluster",
    "aws_dsql_cluster",
    "aws_ecrpublic_repository",
    "aws_fsx_*_file_system",
    "aws_fsx_*_volume",
    "aws_glacier_vault",
    "aws_keyspaces_table",
    "aws_lightsail_bucket",
    "aws_lightsail_database",
    "aws_lightsail_disk",
    "aws_memorydb_cluster",
    "aws_mq_broker",
    "aws_msk_topic",
    "aws_s3_directory_bucket",
    "aws_s3tables_table",
    "aws_timestreamwrite_table",
  ]
  stateful = true
  why      = "What it stores goes with it."
  sources  = ["https://github.com/hashicorp/terraform-provider-aws/blob/0593466/website/docs/r/fsx_ontap_volume.html.markdown"]
}

fact "aws-automated-backups-kept" {
  resource  = ["aws_db_instance", "aws_rds_cluster"]
  attribute = "delete_automated_backups"
  keeps     = value == false && resource.backup_retention_period != 0
  why       = "This time the automated backups stay, until their retention ends."
  sources   = ["https://github.com/boto/botocore/blob/1.43.107/botocore/data/rds/2014-10-31/service-2.json#DeleteDBInstance"]
}

fact "aws-manual-snapshots-kept" {
  resource = ["aws_db_instance", "aws_rds_cluster"]
  keeps    = true
  why      = "Snapshots that were taken by hand stay."
  sources  = ["https://docs.aws.amazon.com/goto/cli2/rds-2014-10-31/DeleteDBInstance"]
}

fact "aws-secret-deleted-at-once" {
  resource  = "aws_secretsmanager_secret"
  attribute = "recovery_window_in_days"
  loses     = value == 0
  why       = "It is deleted at once, and cannot be restored."
  sources   = ["https://github.com/boto/botocore/blob/1.43.107/botocore/data/secretsmanager/2017-10-17/service-2.json#DeleteSecret"]
}

fact "aws-root-volume-kept" {
  resource  = "aws_instance"
  attribute = "root_block_device.delete_on_termination"
  keeps     = value == false
  why       = "The root volume stays, detached."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown"]
}

fact "aws-services-with-data" {
  resource = [
    "aws_cloudsearch_domain",
    "aws_codecatalyst_source_repository",
    "aws_connect_instance",
    "aws_customerprofiles_domain",
    "aws_fsx_backup",
    "aws_grafana_workspace",
    "aws_kinesis_video_stream",
    "aws_neptunegraph_graph",
    "aws_opensearchserverless_collection",
    "aws_prometheus_workspace",
    "aws_qldb_ledger",
    "aws_rekognition_collection",
    "aws_s3vectors_index",
    "aws_sagemaker_notebook_instance",
    "aws_timestreaminfluxdb_db_cluster",
    "aws_timestreaminfluxdb_db_instance",
    "aws_workspaces_workspace",
  ]
  stateful = true
  why      = "What it stores goes with it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0cf9c60/website/docs/r/prometheus_workspace.html.markdown",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/amp/2020-08-01/service-2.json#DeleteWorkspace",
  ]
}

fact "aws-glue-database-holds-tables" {
  resource   = "aws_glue_catalog_database"
  stateful   = true
  disposable = true
  holds      = "its tables"
  why        = "The definitions of its tables, partitions and functions go with it, also those that a crawler made. The files stay."
  sources    = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/glue/2017-03-31/service-2.json#DeleteDatabase"]
}

fact "aws-stack-holds-resources" {
  resource   = "aws_cloudformation_stack"
  stateful   = true
  disposable = true
  holds      = "the resources that it made"
  why        = "The plan does not show them. Only those that the template retains stay."
  sources    = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/cloudformation/2010-05-15/service-2.json#DeleteStack"]
}
