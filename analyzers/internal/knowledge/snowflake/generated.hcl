# Generated from the source of snowflakedb/terraform-provider-snowflake 0.3.1 to 2.20.0. Do not edit: see ../generate/README.md.

rule "snowflake-account-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_account"
  attribute = ["admin_name", "admin_password", "admin_rsa_public_key", "email", "first_name", "last_name", "must_change_password"]
  when      = !surely(vercmp(provider_version, "1.0.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.0.1 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v1.0.1/pkg/resources/account.go"]

  examples    = [{ before = { admin_name = 1 }, after = { admin_name = 2 }, replace = ["admin_name"] }]
  look_alikes = [{ before = { admin_name = 1 }, after = { admin_name = 2 } }]
}

rule "snowflake-account-not-sent" {
  kind      = "hidden-impact"
  resource  = "snowflake_account"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.87.2") >= 0 && vercmp(provider_version, "0.94.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.94.1/pkg/resources/account.go"]

  examples    = [{ provider_version = "0.87.2", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "snowflake-account-authentication-policy-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_account_authentication_policy_attachment"
  attribute = "authentication_policy"
  when      = !surely(vercmp(provider_version, "2.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.19.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.19.0/pkg/resources/account_authentication_policy_attachment.go"]

  examples    = [{ before = { authentication_policy = 1 }, after = { authentication_policy = 2 }, replace = ["authentication_policy"] }]
  look_alikes = [{ before = { authentication_policy = 1 }, after = { authentication_policy = 2 } }]
}

rule "snowflake-api-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_api_integration"
  attribute = "api_provider"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.87.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.87.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.87.0/pkg/resources/api_integration.go"]

  examples    = [{ before = { api_provider = 1 }, after = { api_provider = 2 } }]
  look_alikes = [{ before = { api_provider = 1 } }]
}

rule "snowflake-database-role-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["snowflake_database_role", "snowflake_row_access_policy"]
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.96.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.96.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/tree/v0.96.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "snowflake-dynamic-table-never-sent" {
  kind      = "hidden-impact"
  resource  = "snowflake_dynamic_table"
  attribute = ["database", "or_replace", "schema"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.75.0") < 0 || vercmp(provider_version, "2.20") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.75.0 to 2.20.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/pkg/resources/dynamic_table.go"]

  examples    = [{ before = { database = 1 }, after = { database = 2 } }]
  look_alikes = [{ before = { database = 1 } }]
}

rule "snowflake-dynamic-table-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_dynamic_table"
  attribute = "query"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.82.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.82.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.82.0/pkg/resources/dynamic_table.go"]

  examples    = [{ before = { query = 1 }, after = { query = 2 } }]
  look_alikes = [{ before = { query = 1 } }]
}

rule "snowflake-dynamic-table-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_dynamic_table"
  attribute = "warehouse"
  when      = !surely(vercmp(provider_version, "0.87.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.87.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.87.0/pkg/resources/dynamic_table.go"]

  examples    = [{ before = { warehouse = 1 }, after = { warehouse = 2 }, replace = ["warehouse"] }]
  look_alikes = [{ before = { warehouse = 1 }, after = { warehouse = 2 } }]
}

rule "snowflake-external-function-never-sent" {
  kind      = "hidden-impact"
  resource  = "snowflake_external_function"
  attribute = ["arg.name", "arg.type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.87.0") < 0 || vercmp(provider_version, "2.20") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.87.0 to 2.20.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/pkg/resources/external_function.go"]

  examples    = [{ before = { arg = [{ name = 1 }] }, after = { arg = [{ name = 2 }] } }]
  look_alikes = [{ before = { arg = [{ name = 1 }] } }]
}

rule "snowflake-external-function-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_external_function"
  attribute = "comment"
  when      = !surely(vercmp(provider_version, "0.87.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.87.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.87.0/pkg/resources/external_function.go"]

  examples    = [{ before = { comment = 1 }, after = { comment = 2 }, replace = ["comment"] }]
  look_alikes = [{ before = { comment = 1 }, after = { comment = 2 } }]
}

fact "snowflake-external-function-set-later" {
  resource  = "snowflake_external_function"
  attribute = "header"
  unordered = true
  why       = "The order has no meaning: provider 0.25.28 keeps this list as a set."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.25.28/pkg/resources/external_function.go"]
}

rule "snowflake-external-table-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["snowflake_external_table", "snowflake_materialized_view", "snowflake_stage"]
  attribute = "tag"
  when      = !surely(vercmp(provider_version, "0.25.36") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.25.36 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/tree/v0.25.36"]

  examples    = [{ before = { tag = 1 }, after = { tag = 2 }, replace = ["tag"] }]
  look_alikes = [{ before = { tag = 1 }, after = { tag = 2 } }]
}

rule "snowflake-file-format-not-sent" {
  kind      = "hidden-impact"
  resource  = "snowflake_file_format"
  attribute = "comment"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.69.0") >= 0 && vercmp(provider_version, "0.84.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.84.1/pkg/resources/file_format.go"]

  examples    = [{ provider_version = "0.69.0", before = { comment = 1 }, after = { comment = 2 } }]
  look_alikes = [{ before = { comment = 1 }, after = { comment = 2 } }]
}

rule "snowflake-file-format-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["snowflake_file_format", "snowflake_masking_policy"]
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.89.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.89.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/tree/v0.89.0"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "snowflake-function-not-sent" {
  kind      = "hidden-impact"
  resource  = ["snowflake_function", "snowflake_procedure"]
  attribute = ["arguments.name", "arguments.type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.25.18") >= 0 && vercmp(provider_version, "0.84.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/tree/v0.84.1"]

  examples    = [{ provider_version = "0.25.18", before = { arguments = [{ name = 1 }] }, after = { arguments = [{ name = 2 }] } }]
  look_alikes = [{ before = { arguments = [{ name = 1 }] }, after = { arguments = [{ name = 2 }] } }]
}

rule "snowflake-function-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_function"
  attribute = "language"
  when      = !surely(vercmp(provider_version, "0.87.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.87.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.87.0/pkg/resources/function.go"]

  examples    = [{ before = { language = 1 }, after = { language = 2 }, replace = ["language"] }]
  look_alikes = [{ before = { language = 1 }, after = { language = 2 } }]
}

rule "snowflake-masking-policy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_masking_policy"
  attribute = "exempt_other_policies"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.96.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.96.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.96.0/pkg/resources/masking_policy.go"]

  examples    = [{ before = { exempt_other_policies = 1 }, after = { exempt_other_policies = 2 } }]
  look_alikes = [{ before = { exempt_other_policies = 1 } }]
}

rule "snowflake-network-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_network_policy"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.94.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.94.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.94.0/pkg/resources/network_policy.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "snowflake-notification-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_notification_integration"
  attribute = ["azure_storage_queue_primary_uri", "azure_tenant_id", "gcp_pubsub_subscription_name", "gcp_pubsub_topic_name", "notification_provider"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.87.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.87.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.87.0/pkg/resources/notification_integration.go"]

  examples    = [{ before = { azure_storage_queue_primary_uri = 1 }, after = { azure_storage_queue_primary_uri = 2 } }]
  look_alikes = [{ before = { azure_storage_queue_primary_uri = 1 } }]
}

rule "snowflake-password-policy-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_password_policy"
  attribute = ["database", "name", "schema"]
  when      = !surely(vercmp(provider_version, "2.17.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.17.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.17.0/pkg/resources/password_policy.go"]

  examples    = [{ before = { database = 1 }, after = { database = 2 }, replace = ["database"] }]
  look_alikes = [{ before = { database = 1 }, after = { database = 2 } }]
}

rule "snowflake-pipe-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_pipe"
  attribute = "aws_sns_topic_arn"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.25.36") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.25.36 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.25.36/pkg/resources/pipe.go"]

  examples    = [{ before = { aws_sns_topic_arn = 1 }, after = { aws_sns_topic_arn = 2 } }]
  look_alikes = [{ before = { aws_sns_topic_arn = 1 } }]
}

rule "snowflake-role-grants-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_role_grants"
  attribute = "role_name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.60.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.60.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.60.0/pkg/resources/role_grants.go"]

  examples    = [{ before = { role_name = 1 }, after = { role_name = 2 } }]
  look_alikes = [{ before = { role_name = 1 } }]
}

rule "snowflake-scim-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_scim_integration"
  attribute = "scim_client"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.94.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.94.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.94.0/pkg/resources/scim_integration.go"]

  examples    = [{ before = { scim_client = 1 }, after = { scim_client = 2 } }]
  look_alikes = [{ before = { scim_client = 1 } }]
}

rule "snowflake-sequence-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_sequence"
  attribute = ["database", "name", "schema"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.29.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.29.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.29.0/pkg/resources/sequence.go"]

  examples    = [{ before = { database = 1 }, after = { database = 2 } }]
  look_alikes = [{ before = { database = 1 } }]
}

rule "snowflake-share-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_share"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.25.18") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.25.18 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.25.18/pkg/resources/share.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "snowflake-storage-integration-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_storage_integration"
  attribute = ["storage_provider", "type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.87.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.87.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.87.0/pkg/resources/storage_integration.go"]

  examples    = [{ before = { storage_provider = 1 }, after = { storage_provider = 2 } }]
  look_alikes = [{ before = { storage_provider = 1 } }]
}

rule "snowflake-stream-replaced-later" {
  kind      = "hidden-impact"
  resource  = "snowflake_stream"
  attribute = ["append_only", "on_table"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.25.10") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.25.10 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.25.10/pkg/resources/stream.go"]

  examples    = [{ before = { append_only = 1 }, after = { append_only = 2 } }]
  look_alikes = [{ before = { append_only = 1 } }]
}

rule "snowflake-table-constraint-never-sent" {
  kind      = "hidden-impact"
  resource  = "snowflake_table_constraint"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.89.0") < 0 || vercmp(provider_version, "2.20") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.89.0 to 2.20.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.20.0/pkg/resources/table_constraint.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

fact "snowflake-tag-set-later" {
  resource  = "snowflake_tag"
  attribute = "allowed_values"
  unordered = true
  why       = "The order has no meaning: provider 0.99.0 keeps this list as a set."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.99.0/pkg/resources/tag.go"]
}

rule "snowflake-tag-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_tag"
  attribute = "name"
  when      = !surely(vercmp(provider_version, "0.99.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.99.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.99.0/pkg/resources/tag.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "snowflake-tag-association-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_tag_association"
  attribute = "tag_value"
  when      = !surely(vercmp(provider_version, "1.0.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.0.1 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v1.0.1/pkg/resources/tag_association.go"]

  examples    = [{ before = { tag_value = 1 }, after = { tag_value = 2 }, replace = ["tag_value"] }]
  look_alikes = [{ before = { tag_value = 1 }, after = { tag_value = 2 } }]
}

fact "snowflake-task-set-later" {
  resource  = "snowflake_task"
  attribute = "after"
  unordered = true
  why       = "The order has no meaning: provider 0.99.0 keeps this list as a set."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.99.0/pkg/resources/task.go"]
}

rule "snowflake-test-resource-data-type-diff-handling-never-sent" {
  kind      = "hidden-impact"
  resource  = ["snowflake_test_resource_data_type_diff_handling", "snowflake_test_resource_data_type_diff_handling_list"]
  attribute = "env_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.2.1") < 0 || vercmp(provider_version, "2.1") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 1.2.1 to 2.1.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/tree/v2.1.0"]

  examples    = [{ before = { env_name = 1 }, after = { env_name = 2 } }]
  look_alikes = [{ before = { env_name = 1 } }]
}

rule "snowflake-user-authentication-policy-attachment-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_user_authentication_policy_attachment"
  attribute = "authentication_policy_name"
  when      = !surely(vercmp(provider_version, "2.19.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.19.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v2.19.0/pkg/resources/user_authentication_policy_attachment.go"]

  examples    = [{ before = { authentication_policy_name = 1 }, after = { authentication_policy_name = 2 }, replace = ["authentication_policy_name"] }]
  look_alikes = [{ before = { authentication_policy_name = 1 }, after = { authentication_policy_name = 2 } }]
}

rule "snowflake-view-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_view"
  attribute = ["copy_grants", "statement"]
  when      = !surely(vercmp(provider_version, "0.96.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.96.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.96.0/pkg/resources/view.go"]

  examples    = [{ before = { copy_grants = 1 }, after = { copy_grants = 2 }, replace = ["copy_grants"] }]
  look_alikes = [{ before = { copy_grants = 1 }, after = { copy_grants = 2 } }]
}

rule "snowflake-view-not-sent" {
  kind      = "hidden-impact"
  resource  = "snowflake_view"
  attribute = "copy_grants"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.69.0") >= 0 && vercmp(provider_version, "0.94.1") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.94.1/pkg/resources/view.go"]

  examples    = [{ provider_version = "0.69.0", before = { copy_grants = 1 }, after = { copy_grants = 2 } }]
  look_alikes = [{ before = { copy_grants = 1 }, after = { copy_grants = 2 } }]
}

rule "snowflake-warehouse-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "snowflake_warehouse"
  attribute = "initially_suspended"
  when      = !surely(vercmp(provider_version, "0.94.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.94.0 plans an update in place."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/v0.94.0/pkg/resources/warehouse.go"]

  examples    = [{ before = { initially_suspended = 1 }, after = { initially_suspended = 2 }, replace = ["initially_suspended"] }]
  look_alikes = [{ before = { initially_suspended = 1 }, after = { initially_suspended = 2 } }]
}
