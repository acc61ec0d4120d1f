# Generated from the source of confluentinc/terraform-provider-confluent 0.9.0 to 2.83.4. Do not edit: see ../generate/README.md.

rule "confluent-api-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["confluent_api_key", "confluent_role_binding"]
  attribute = "disable_wait_for_ready"
  when      = !surely(vercmp(provider_version, "2.32.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.32.2 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/tree/v2.32.2"]

  examples    = [{ before = { disable_wait_for_ready = 1 }, after = { disable_wait_for_ready = 2 }, replace = ["disable_wait_for_ready"] }]
  look_alikes = [{ before = { disable_wait_for_ready = 1 }, after = { disable_wait_for_ready = 2 } }]
}

rule "confluent-business-metadata-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["confluent_business_metadata", "confluent_business_metadata_binding"]
  attribute = ["credentials.key", "credentials.secret"]
  when      = action == "update" && known(new) && vercmp(provider_version, "1.42.0") >= 0 && vercmp(provider_version, "1.56.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/tree/v1.56.0"]

  examples    = [{ provider_version = "1.42.0", before = { credentials = [{ key = 1 }] }, after = { credentials = [{ key = 2 }] } }]
  look_alikes = [{ before = { credentials = [{ key = 1 }] }, after = { credentials = [{ key = 2 }] } }]
}

rule "confluent-business-metadata-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_business_metadata"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.47.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.47.0 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v1.47.0/internal/provider/resource_business_metadata.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "confluent-business-metadata-binding-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_business_metadata_binding"
  attribute = "entity_name"
  when      = !surely(vercmp(provider_version, "1.79.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.79.0 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v1.79.0/internal/provider/resource_business_metadata_binding.go"]

  examples    = [{ before = { entity_name = 1 }, after = { entity_name = 2 }, replace = ["entity_name"] }]
  look_alikes = [{ before = { entity_name = 1 }, after = { entity_name = 2 } }]
}

rule "confluent-catalog-integration-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["confluent_catalog_integration", "confluent_flink_materialized_table", "confluent_tableflow_topic", "confluent_tag"]
  attribute = "credentials"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/tree/v2.83.4"]

  examples    = [{ before = { credentials = 1 }, after = { credentials = 2 } }]
  look_alikes = [{ before = { credentials = 1 } }]
}

rule "confluent-custom-connector-plugin-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_custom_connector_plugin"
  attribute = "sensitive_config_properties"
  when      = action == "update" && known(new) && vercmp(provider_version, "1.55.0") >= 0 && vercmp(provider_version, "2.54.1") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.54.1/internal/provider/resource_custom_connector_plugin.go"]

  examples    = [{ provider_version = "1.55.0", before = { sensitive_config_properties = 1 }, after = { sensitive_config_properties = 2 } }]
  look_alikes = [{ before = { sensitive_config_properties = 1 }, after = { sensitive_config_properties = 2 } }]
}

fact "confluent-custom-connector-plugin-set-later" {
  resource  = "confluent_custom_connector_plugin"
  attribute = "sensitive_config_properties"
  unordered = true
  why       = "The order has no meaning: provider 1.56.0 keeps this list as a set."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v1.56.0/internal/provider/resource_custom_connector_plugin.go"]
}

rule "confluent-dns-forwarder-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_dns_forwarder"
  attribute = ["domains", "forward_via_gcp_dns_zones.domain_mappings", "forward_via_ip.dns_server_ips"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_dns_forwarder.go"]

  examples    = [{ before = { domains = 1 }, after = { domains = 2 } }]
  look_alikes = [{ before = { domains = 1 } }]
}

rule "confluent-flink-artifact-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_flink_artifact"
  attribute = "content_format"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_flink_artifact.go"]

  examples    = [{ before = { content_format = 1 }, after = { content_format = 2 } }]
  look_alikes = [{ before = { content_format = 1 } }]
}

rule "confluent-flink-connection-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_flink_connection"
  attribute = ["compute_pool", "credentials", "display_name", "endpoint", "principal", "type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_flink_connection.go"]

  examples    = [{ before = { compute_pool = 1 }, after = { compute_pool = 2 } }]
  look_alikes = [{ before = { compute_pool = 1 } }]
}

rule "confluent-flink-materialized-table-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_flink_materialized_table"
  attribute = "distribution"
  when      = empty(new) && !surely(vercmp(provider_version, "2.81.4") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.81.4 keeps that value."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.81.4/internal/provider/resource_flink_materialized_table.go"]

  examples    = [{ before = { distribution = 1 }, after = { distribution = null }, replace = ["distribution"] }]
  look_alikes = [{ before = { distribution = 1 }, after = { distribution = 2 }, replace = ["distribution"] }]
}

rule "confluent-flink-statement-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_flink_statement"
  attribute = ["compute_pool.id", "principal"]
  when      = !surely(vercmp(provider_version, "2.11.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.11.0 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.11.0/internal/provider/resource_flink_statement.go"]

  examples    = [{ before = { compute_pool = [{ id = 1 }] }, after = { compute_pool = [{ id = 2 }] }, replace = ["compute_pool.id"] }]
  look_alikes = [{ before = { compute_pool = [{ id = 1 }] }, after = { compute_pool = [{ id = 2 }] } }]
}

rule "confluent-flink-statement-refused-lately" {
  kind      = "hidden-impact"
  resource  = "confluent_flink_statement"
  attribute = ["credentials", "properties", "statement_name"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.16.0") < 0 || vercmp(provider_version, "2.83") > 0)
  title     = "The update of `${attribute}` may fail: providers 2.16.0 to 2.83.4 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_flink_statement.go"]

  examples    = [{ before = { credentials = 1 }, after = { credentials = 2 } }]
  look_alikes = [{ before = { credentials = 1 } }]
}

rule "confluent-flink-statement-not-sent" {
  kind      = "hidden-impact"
  resource  = "confluent_flink_statement"
  attribute = "properties_sensitive"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "2.12.2") >= 0 && vercmp(provider_version, "2.12.2") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.12.2/internal/provider/resource_flink_statement.go"]

  examples    = [{ provider_version = "2.12.2", before = { properties_sensitive = 1 }, after = { properties_sensitive = 2 } }]
  look_alikes = [{ before = { properties_sensitive = 1 }, after = { properties_sensitive = 2 } }]
}

rule "confluent-group-mapping-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_group_mapping"
  attribute = "filter"
  when      = !surely(vercmp(provider_version, "2.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.24.0 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.24.0/internal/provider/resource_group_mapping.go"]

  examples    = [{ before = { filter = 1 }, after = { filter = 2 }, replace = ["filter"] }]
  look_alikes = [{ before = { filter = 1 }, after = { filter = 2 } }]
}

rule "confluent-identity-provider-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_identity_provider"
  attribute = ["issuer", "jwks_uri"]
  when      = !surely(vercmp(provider_version, "2.25.3") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.25.3 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.25.3/internal/provider/resource_identity_provider.go"]

  examples    = [{ before = { issuer = 1 }, after = { issuer = 2 }, replace = ["issuer"] }]
  look_alikes = [{ before = { issuer = 1 }, after = { issuer = 2 } }]
}

rule "confluent-invitation-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_invitation"
  attribute = "auth_type"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_invitation.go"]

  examples    = [{ before = { auth_type = 1 }, after = { auth_type = 2 } }]
  look_alikes = [{ before = { auth_type = 1 } }]
}

rule "confluent-ip-filter-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_ip_filter"
  attribute = "resource_scope"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_ip_filter.go"]

  examples    = [{ before = { resource_scope = 1 }, after = { resource_scope = 2 } }]
  look_alikes = [{ before = { resource_scope = 1 } }]
}

rule "confluent-kafka-cluster-never-sent" {
  kind      = "hidden-impact"
  resource  = "confluent_kafka_cluster"
  attribute = "dedicated.encryption_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.9.0") < 0 || vercmp(provider_version, "2.83") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.9.0 to 2.83.4 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_kafka_cluster.go"]

  examples    = [{ before = { dedicated = [{ encryption_key = 1 }] }, after = { dedicated = [{ encryption_key = 2 }] } }]
  look_alikes = [{ before = { dedicated = [{ encryption_key = 1 }] } }]
}

rule "confluent-network-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_network"
  attribute = ["aws", "azure", "zone_info.cidr", "zone_info.zone_id"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_network.go"]

  examples    = [{ before = { aws = 1 }, after = { aws = 2 } }]
  look_alikes = [{ before = { aws = 1 } }]
}

rule "confluent-network-refused-lately" {
  kind      = "hidden-impact"
  resource  = "confluent_network"
  attribute = "gcp"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.6.0") < 0 || vercmp(provider_version, "2.83") > 0)
  title     = "The update of `${attribute}` may fail: providers 1.6.0 to 2.83.4 refuse it with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_network.go"]

  examples    = [{ before = { gcp = 1 }, after = { gcp = 2 } }]
  look_alikes = [{ before = { gcp = 1 } }]
}

rule "confluent-plugin-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_plugin"
  attribute = ["cloud", "runtime_language"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_plugin.go"]

  examples    = [{ before = { cloud = 1 }, after = { cloud = 2 } }]
  look_alikes = [{ before = { cloud = 1 } }]
}

rule "confluent-schema-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_schema"
  attribute = ["metadata", "ruleset"]
  when      = action == "update" && known(new) && vercmp(provider_version, "1.68.0") >= 0 && vercmp(provider_version, "2.3.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.3.0/internal/provider/resource_schema.go"]

  examples    = [{ provider_version = "1.68.0", before = { metadata = 1 }, after = { metadata = 2 } }]
  look_alikes = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
}

rule "confluent-schema-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_schema"
  attribute = ["recreate_on_update", "schema", "schema_reference"]
  when      = !surely(vercmp(provider_version, "2.51.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.51.1 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.51.1/internal/provider/resource_schema.go"]

  examples    = [{ before = { recreate_on_update = 1 }, after = { recreate_on_update = 2 }, replace = ["recreate_on_update"] }]
  look_alikes = [{ before = { recreate_on_update = 1 }, after = { recreate_on_update = 2 } }]
}

fact "confluent-schema-set-later" {
  resource  = "confluent_schema"
  attribute = "schema_reference"
  unordered = true
  why       = "The order has no meaning: provider 1.33.0 keeps this list as a set."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v1.33.0/internal/provider/resource_schema.go"]
}

rule "confluent-schema-registry-dek-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_schema_registry_dek"
  attribute = ["algorithm", "encrypted_key_material", "version"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.83") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.83.4 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.83.4/internal/provider/resource_schema_registry_dek.go"]

  examples    = [{ before = { algorithm = 1 }, after = { algorithm = 2 } }]
  look_alikes = [{ before = { algorithm = 1 } }]
}

rule "confluent-service-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_service_account"
  attribute = "display_name"
  when      = !surely(vercmp(provider_version, "2.24.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.24.0 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v2.24.0/internal/provider/resource_service_account.go"]

  examples    = [{ before = { display_name = 1 }, after = { display_name = 2 }, replace = ["display_name"] }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}

rule "confluent-tag-name-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "confluent_tag"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "1.42") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 1.42.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v1.42.0/internal/provider/resource_tag.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "confluent-tag-binding-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "confluent_tag_binding"
  attribute = "entity_name"
  when      = !surely(vercmp(provider_version, "1.61.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.61.0 plans an update in place."
  sources   = ["https://github.com/confluentinc/terraform-provider-confluent/blob/v1.61.0/internal/provider/resource_tag_binding.go"]

  examples    = [{ before = { entity_name = 1 }, after = { entity_name = 2 }, replace = ["entity_name"] }]
  look_alikes = [{ before = { entity_name = 1 }, after = { entity_name = 2 } }]
}
