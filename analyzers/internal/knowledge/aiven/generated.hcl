# Generated from the source of aiven/terraform-provider-aiven 1.0.10 to 4.61.0. Do not edit: see ../generate/README.md.

rule "aiven-account-team-project-never-sent" {
  kind      = "hidden-impact"
  resource  = "aiven_account_team_project"
  attribute = ["account_id", "team_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.0") < 0 || vercmp(provider_version, "4.61") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.0 to 4.61.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v4.61.0/internal/sdkprovider/service/account/account_team_project.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

fact "aiven-cassandra-set-later" {
  resource  = ["aiven_cassandra", "aiven_clickhouse", "aiven_flink", "aiven_grafana", "aiven_influxdb", "aiven_kafka", "aiven_kafka_connect", "aiven_kafka_mirrormaker", "aiven_m3aggregator", "aiven_m3db", "aiven_mysql", "aiven_opensearch", "aiven_pg", "aiven_redis"]
  attribute = ["service_integrations", "static_ips"]
  unordered = true
  why       = "The order has no meaning: provider 4.31.1 keeps this list as a set."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/tree/v4.31.1"]
}

fact "aiven-dragonfly-set-later" {
  resource  = ["aiven_dragonfly", "aiven_thanos", "aiven_valkey"]
  attribute = "service_integrations"
  unordered = true
  why       = "The order has no meaning: provider 4.31.1 keeps this list as a set."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/tree/v4.31.1"]
}

rule "aiven-flink-jar-application-deployment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aiven_flink_jar_application_deployment"
  attribute = ["entry_class", "parallelism", "program_args", "starting_savepoint"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "4.61") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 4.61.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v4.61.0/internal/sdkprovider/service/flink/flink_jar_application_deployment.go"]

  examples    = [{ before = { entry_class = 1 }, after = { entry_class = 2 } }]
  look_alikes = [{ before = { entry_class = 1 } }]
}

rule "aiven-kafka-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aiven_kafka"
  attribute = "default_acl"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.13.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.13.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v3.13.0/internal/service/kafka/kafka.go"]

  examples    = [{ before = { default_acl = 1 }, after = { default_acl = 2 } }]
  look_alikes = [{ before = { default_acl = 1 } }]
}

rule "aiven-mirrormaker-replication-flow-not-sent" {
  kind      = "hidden-impact"
  resource  = "aiven_mirrormaker_replication_flow"
  attribute = ["source_cluster", "target_cluster"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.3.1") >= 0 && vercmp(provider_version, "4.19.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v4.19.0/internal/sdkprovider/service/kafka/mirrormaker_replication_flow.go"]

  examples    = [{ provider_version = "1.3.1", before = { source_cluster = 1 }, after = { source_cluster = 2 } }]
  look_alikes = [{ before = { source_cluster = 1 }, after = { source_cluster = 2 } }]
}

rule "aiven-service-integration-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aiven_service_integration"
  attribute = "source_service_name"
  when      = empty(new) && !surely(vercmp(provider_version, "4.31.1") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 4.31.1 keeps that value."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v4.31.1/internal/sdkprovider/service/serviceintegration/service_integration.go"]

  examples    = [{ before = { source_service_name = 1 }, after = { source_service_name = null }, replace = ["source_service_name"] }]
  look_alikes = [{ before = { source_service_name = 1 }, after = { source_service_name = 2 }, replace = ["source_service_name"] }]
}

rule "aiven-transit-gateway-vpc-attachment-replaced-later" {
  kind      = "hidden-impact"
  resource  = "aiven_transit_gateway_vpc_attachment"
  attribute = "peer_region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.21.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 4.21.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v4.21.0/internal/sdkprovider/service/vpc/transit_gateway_vpc_attachment.go"]

  examples    = [{ before = { peer_region = 1 }, after = { peer_region = 2 } }]
  look_alikes = [{ before = { peer_region = 1 } }]
}

fact "aiven-transit-gateway-vpc-attachment-set-later" {
  resource  = "aiven_transit_gateway_vpc_attachment"
  attribute = "user_peer_network_cidrs"
  unordered = true
  why       = "The order has no meaning: provider 4.4.0 keeps this list as a set."
  sources   = ["https://github.com/aiven/terraform-provider-aiven/blob/v4.4.0/internal/sdkprovider/service/vpc/transit_gateway_vpc_attachement.go"]
}
