# Arguments that force a replacement up to provider 6.58.0, although AWS changes them in place.

rule "aws-apprunner-vpc-ingress-connection-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_apprunner_vpc_ingress_connection"
  attribute = ["ingress_vpc_configuration.vpc_endpoint_id", "ingress_vpc_configuration.vpc_id"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateVpcIngressConnection` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/apprunner/2020-05-15/service-2.json#UpdateVpcIngressConnection",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/apprunner",
  ]

  examples = [
    { before = { ingress_vpc_configuration = [{ vpc_endpoint_id = 1 }] }, after = { ingress_vpc_configuration = [{ vpc_endpoint_id = 2 }] }, replace = ["ingress_vpc_configuration.vpc_endpoint_id"] },
  ]
  look_alikes = [
    { before = { ingress_vpc_configuration = [{ vpc_endpoint_id = 1 }] }, after = { ingress_vpc_configuration = [{ vpc_endpoint_id = unknown }] }, replace = ["ingress_vpc_configuration.vpc_endpoint_id"] },
  ]
}

rule "aws-cleanrooms-configured-table-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_cleanrooms_configured_table"
  attribute = "allowed_columns"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateConfiguredTable` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/cleanrooms/2022-02-17/service-2.json#UpdateConfiguredTable",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/cleanrooms",
  ]

  examples    = [{ before = { allowed_columns = 1 }, after = { allowed_columns = 2 }, replace = ["allowed_columns"] }]
  look_alikes = [{ before = { allowed_columns = 1 }, after = { allowed_columns = unknown }, replace = ["allowed_columns"] }]
}

rule "aws-codepipeline-webhook-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_codepipeline_webhook"
  attribute = ["authentication", "authentication_configuration.allowed_ip_range", "target_action", "target_pipeline"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `PutWebhook` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/codepipeline/2015-07-09/service-2.json#PutWebhook",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/codepipeline",
  ]

  examples    = [{ before = { authentication = 1 }, after = { authentication = 2 }, replace = ["authentication"] }]
  look_alikes = [{ before = { authentication = 1 }, after = { authentication = unknown }, replace = ["authentication"] }]
}

rule "aws-cognito-identity-pool-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_cognito_identity_pool"
  attribute = "identity_pool_name"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateIdentityPool` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/cognito-identity/2014-06-30/service-2.json#UpdateIdentityPool",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/cognitoidentity",
  ]

  examples    = [{ before = { identity_pool_name = 1 }, after = { identity_pool_name = 2 }, replace = ["identity_pool_name"] }]
  look_alikes = [{ before = { identity_pool_name = 1 }, after = { identity_pool_name = unknown }, replace = ["identity_pool_name"] }]
}

rule "aws-connect-phone-number-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_connect_phone_number"
  attribute = "description"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdatePhoneNumberMetadata` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/connect/2017-08-08/service-2.json#UpdatePhoneNumberMetadata",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/connect",
  ]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = unknown }, replace = ["description"] }]
}

rule "aws-datasync-location-efs-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_location_efs"
  attribute = ["access_point_arn", "file_system_access_role_arn", "in_transit_encryption", "subdirectory"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateLocationEfs` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/datasync/2018-11-09/service-2.json#UpdateLocationEfs",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/datasync",
  ]

  examples    = [{ before = { access_point_arn = 1 }, after = { access_point_arn = 2 }, replace = ["access_point_arn"] }]
  look_alikes = [{ before = { access_point_arn = 1 }, after = { access_point_arn = unknown }, replace = ["access_point_arn"] }]
}

rule "aws-datasync-location-nfs-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_location_nfs"
  attribute = ["mount_options.version", "server_hostname"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateLocationNfs` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/datasync/2018-11-09/service-2.json#UpdateLocationNfs",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/datasync",
  ]

  examples = [
    { before = { mount_options = [{ version = 1 }] }, after = { mount_options = [{ version = 2 }] }, replace = ["mount_options.version"] },
  ]
  look_alikes = [
    { before = { mount_options = [{ version = 1 }] }, after = { mount_options = [{ version = unknown }] }, replace = ["mount_options.version"] },
  ]
}

rule "aws-datasync-location-s3-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datasync_location_s3"
  attribute = ["s3_config.bucket_access_role_arn", "s3_storage_class", "subdirectory"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateLocationS3` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/datasync/2018-11-09/service-2.json#UpdateLocationS3",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/datasync",
  ]

  examples = [
    { before = { s3_config = [{ bucket_access_role_arn = 1 }] }, after = { s3_config = [{ bucket_access_role_arn = 2 }] }, replace = ["s3_config.bucket_access_role_arn"] },
  ]
  look_alikes = [
    { before = { s3_config = [{ bucket_access_role_arn = 1 }] }, after = { s3_config = [{ bucket_access_role_arn = unknown }] }, replace = ["s3_config.bucket_access_role_arn"] },
  ]
}

rule "aws-datazone-domain-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_datazone_domain"
  attribute = "name"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateDomain` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/datazone/2018-05-10/service-2.json#UpdateDomain",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/datazone",
  ]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = unknown }, replace = ["name"] }]
}

rule "aws-docdb-cluster-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_docdb_cluster"
  attribute = "port"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `ModifyDBCluster` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/docdb/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/docdb",
  ]

  examples    = [{ before = { port = 1 }, after = { port = 2 }, replace = ["port"] }]
  look_alikes = [{ before = { port = 1 }, after = { port = unknown }, replace = ["port"] }]
}

rule "aws-ec2-capacity-reservation-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_capacity_reservation"
  attribute = "instance_match_criteria"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "AWS allows it while no instance uses the reservation."
  fix       = "To keep the resource, make the change with `ModifyCapacityReservation` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyCapacityReservation",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2",
  ]

  examples = [{ before = { instance_match_criteria = 1 }, after = { instance_match_criteria = 2 }, replace = ["instance_match_criteria"] }]
  look_alikes = [
    { before = { instance_match_criteria = 1 }, after = { instance_match_criteria = unknown }, replace = ["instance_match_criteria"] },
  ]
}

rule "aws-ec2-instance-connect-endpoint-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_instance_connect_endpoint"
  attribute = ["preserve_client_ip", "security_group_ids"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `ModifyInstanceConnectEndpoint` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyInstanceConnectEndpoint",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2",
  ]

  examples    = [{ before = { preserve_client_ip = 1 }, after = { preserve_client_ip = 2 }, replace = ["preserve_client_ip"] }]
  look_alikes = [{ before = { preserve_client_ip = 1 }, after = { preserve_client_ip = unknown }, replace = ["preserve_client_ip"] }]
}

rule "aws-ec2-transit-gateway-route-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ec2_transit_gateway_route"
  attribute = ["blackhole", "transit_gateway_attachment_id"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "Between the delete and the create, the range has no such route."
  fix       = "To keep the resource, make the change with `ReplaceTransitGatewayRoute` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ReplaceTransitGatewayRoute",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2",
  ]

  examples    = [{ before = { blackhole = 1 }, after = { blackhole = 2 }, replace = ["blackhole"] }]
  look_alikes = [{ before = { blackhole = 1 }, after = { blackhole = unknown }, replace = ["blackhole"] }]
}

rule "aws-emrserverless-application-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_emrserverless_application"
  attribute = ["network_configuration.security_group_ids", "network_configuration.subnet_ids"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "The application must be stopped for it."
  fix       = "To keep the resource, make the change with `UpdateApplication` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/emr-serverless/2021-07-13/service-2.json#UpdateApplication",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/emrserverless",
  ]

  examples = [
    { before = { network_configuration = [{ security_group_ids = 1 }] }, after = { network_configuration = [{ security_group_ids = 2 }] }, replace = ["network_configuration.security_group_ids"] },
  ]
  look_alikes = [
    { before = { network_configuration = [{ security_group_ids = 1 }] }, after = { network_configuration = [{ security_group_ids = unknown }] }, replace = ["network_configuration.security_group_ids"] },
  ]
}

rule "aws-fsx-windows-file-system-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_fsx_windows_file_system"
  attribute = "storage_type"
  when      = old == "HDD" && new == "SSD"
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateFileSystem` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/fsx/2018-03-01/service-2.json#UpdateFileSystem",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/fsx",
  ]

  examples    = [{ before = { storage_type = "HDD" }, after = { storage_type = "SSD" }, replace = ["storage_type"] }]
  look_alikes = [{ before = { storage_type = "SSD" }, after = { storage_type = "HDD" }, replace = ["storage_type"] }]
}

rule "aws-grafana-workspace-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_grafana_workspace"
  attribute = "authentication_providers"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateWorkspaceAuthentication` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/grafana/2020-08-18/service-2.json#UpdateWorkspaceAuthentication",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/grafana",
  ]

  examples = [
    { before = { authentication_providers = 1 }, after = { authentication_providers = 2 }, replace = ["authentication_providers"] },
  ]
  look_alikes = [
    { before = { authentication_providers = 1 }, after = { authentication_providers = unknown }, replace = ["authentication_providers"] },
  ]
}

rule "aws-kinesis-video-stream-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_kinesis_video_stream"
  attribute = "data_retention_in_hours"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateDataRetention` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/kinesisvideo/2017-09-30/service-2.json#UpdateDataRetention",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/kinesisvideo",
    "https://github.com/hashicorp/terraform-provider-aws/issues/21871",
  ]

  examples = [{ before = { data_retention_in_hours = 1 }, after = { data_retention_in_hours = 2 }, replace = ["data_retention_in_hours"] }]
  look_alikes = [
    { before = { data_retention_in_hours = 1 }, after = { data_retention_in_hours = unknown }, replace = ["data_retention_in_hours"] },
  ]
}

rule "aws-medialive-channel-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_medialive_channel"
  attribute = "channel_class"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateChannelClass` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/medialive/2017-10-14/service-2.json#UpdateChannelClass",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/medialive",
  ]

  examples    = [{ before = { channel_class = 1 }, after = { channel_class = 2 }, replace = ["channel_class"] }]
  look_alikes = [{ before = { channel_class = 1 }, after = { channel_class = unknown }, replace = ["channel_class"] }]
}

rule "aws-neptune-cluster-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_neptune_cluster"
  attribute = "port"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `ModifyDBCluster` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/neptune/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/neptune",
  ]

  examples    = [{ before = { port = 1 }, after = { port = 2 }, replace = ["port"] }]
  look_alikes = [{ before = { port = 1 }, after = { port = unknown }, replace = ["port"] }]
}

rule "aws-neptune-cluster-instance-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_neptune_cluster_instance"
  attribute = "publicly_accessible"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `ModifyDBInstance` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/neptune/2014-10-31/service-2.json#ModifyDBInstance",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/neptune",
  ]

  examples    = [{ before = { publicly_accessible = 1 }, after = { publicly_accessible = 2 }, replace = ["publicly_accessible"] }]
  look_alikes = [{ before = { publicly_accessible = 1 }, after = { publicly_accessible = unknown }, replace = ["publicly_accessible"] }]
}

rule "aws-organizations-account-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_organizations_account"
  attribute = "email"
  when      = known(new) && before.name == after.name
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "A replacement makes another account, with another id and nothing in it."
  fix       = "To keep the resource, make the change with `StartPrimaryEmailUpdate` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/account/2021-02-01/service-2.json#StartPrimaryEmailUpdate",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/organizations",
  ]

  examples    = [{ same = { name = "shop" }, before = { email = 1 }, after = { email = 2 }, replace = ["email"] }]
  look_alikes = [{ same = { name = "shop" }, before = { email = 1 }, after = { email = unknown }, replace = ["email"] }]
}

rule "aws-ram-resource-share-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_ram_resource_share"
  attribute = "permission_arns"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "A new share has another ARN, so its associations end and invitations must be accepted again."
  fix       = "To keep the resource, make the change with `AssociateResourceSharePermission` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ram/2018-01-04/service-2.json#AssociateResourceSharePermission",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ram",
    "https://github.com/hashicorp/terraform-provider-aws/issues/42009",
  ]

  examples    = [{ before = { permission_arns = 1 }, after = { permission_arns = 2 }, replace = ["permission_arns"] }]
  look_alikes = [{ before = { permission_arns = 1 }, after = { permission_arns = unknown }, replace = ["permission_arns"] }]
}

rule "aws-sagemaker-domain-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_sagemaker_domain"
  attribute = ["domain_settings.security_group_ids", "subnet_ids"]
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "Subnets can be removed only while no app runs."
  fix       = "To keep the resource, make the change with `UpdateDomain` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/sagemaker/2017-07-24/service-2.json#UpdateDomain",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/sagemaker",
  ]

  examples = [
    { before = { domain_settings = [{ security_group_ids = 1 }] }, after = { domain_settings = [{ security_group_ids = 2 }] }, replace = ["domain_settings.security_group_ids"] },
  ]
  look_alikes = [
    { before = { domain_settings = [{ security_group_ids = 1 }] }, after = { domain_settings = [{ security_group_ids = unknown }] }, replace = ["domain_settings.security_group_ids"] },
  ]
}

rule "aws-service-discovery-http-namespace-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_service_discovery_http_namespace"
  attribute = "description"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  fix       = "To keep the resource, make the change with `UpdateHttpNamespace` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/servicediscovery/2017-03-14/service-2.json#UpdateHttpNamespace",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/servicediscovery",
  ]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = unknown }, replace = ["description"] }]
}

rule "aws-transfer-server-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_transfer_server"
  attribute = "identity_provider_type"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "A new server has another endpoint, and none of the users."
  fix       = "To keep the resource, make the change with `UpdateServer` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/transfer/2018-11-05/service-2.json#UpdateServer",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/transfer",
    "https://github.com/hashicorp/terraform-provider-aws/issues/46229",
  ]

  examples = [{ before = { identity_provider_type = 1 }, after = { identity_provider_type = 2 }, replace = ["identity_provider_type"] }]
  look_alikes = [
    { before = { identity_provider_type = 1 }, after = { identity_provider_type = unknown }, replace = ["identity_provider_type"] },
  ]
}

rule "aws-vpn-connection-in-place-in-aws" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_vpn_connection"
  attribute = "tunnel_bandwidth"
  when      = known(new)
  title     = "AWS can change `${attribute}` in place, but the provider replaces the resource"
  detail    = "That interrupts the connection briefly, but keeps the addresses of its tunnels."
  fix       = "To keep the resource, make the change with `ModifyVpnConnectionOptions` first, and plan again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyVpnConnectionOptions",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/ec2",
  ]

  examples    = [{ before = { tunnel_bandwidth = 1 }, after = { tunnel_bandwidth = 2 }, replace = ["tunnel_bandwidth"] }]
  look_alikes = [{ before = { tunnel_bandwidth = 1 }, after = { tunnel_bandwidth = unknown }, replace = ["tunnel_bandwidth"] }]
}

rule "aws-cluster-renamed" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["aws_docdb_cluster", "aws_neptune_cluster", "aws_rds_cluster", "aws_redshift_cluster"]
  attribute = "cluster_identifier"
  when      = !empty(new) && !changed("snapshot_identifier")
  title     = "The cluster is deleted and made again only to change `cluster_identifier`, which AWS can do in place"
  detail    = "Either way its endpoints get new names."
  fix       = "Rename it to `${new}` outside Terraform, then import it again."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/docdb/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/neptune/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/rds/2014-10-31/service-2.json#ModifyDBCluster",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/redshift/2012-12-01/service-2.json#ModifyCluster",
  ]

  examples    = [{ before = { cluster_identifier = "a" }, after = { cluster_identifier = "b" }, replace = ["cluster_identifier"] }]
  look_alikes = [{ before = { cluster_identifier = "a" }, after = { cluster_identifier = unknown }, replace = ["cluster_identifier"] }]
}

rule "aws-amplify-replaced-for-unknown" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_amplify_app"
  attribute = ["description", "iam_service_role_arn"]
  when      = !known(new)
  title     = "The app is replaced only because `${attribute}` is not known yet"
  detail    = "The provider replaces an app to clear this value, and takes an unknown one for empty. A new app has another id and domain."
  fix       = "Apply what the value comes from first, with `-target`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/40189",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/amplify",
  ]

  examples    = [{ before = { iam_service_role_arn = "a" }, after = { iam_service_role_arn = unknown }, replace = ["iam_service_role_arn"] }]
  look_alikes = [{ before = { iam_service_role_arn = "a" }, after = { iam_service_role_arn = null }, replace = ["iam_service_role_arn"] }]
}
