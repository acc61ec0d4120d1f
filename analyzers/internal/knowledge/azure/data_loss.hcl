fact "azure-other-data-stores" {
  resource = [
    "azurerm_cosmosdb_cassandra_table",
    "azurerm_cosmosdb_gremlin_graph",
    "azurerm_data_protection_backup_vault",
    "azurerm_elastic_san_volume",
    "azurerm_kusto_cluster",
    "azurerm_kusto_database",
    "azurerm_mongo_cluster",
    "azurerm_mysql_database",
    "azurerm_netapp_volume",
    "azurerm_postgresql_database",
    "azurerm_recovery_services_vault",
    "azurerm_search_service",
    "azurerm_snapshot",
    "azurerm_synapse_sql_pool",
  ]
  stateful = true
  why      = "What it stores goes with it."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/netapp_volume.html.markdown"]
}

fact "azure-vault-soft-deleted" {
  resource  = "azurerm_key_vault"
  attribute = "soft_delete_retention_days"
  keeps     = resource.purge_protection_enabled == true
  why       = "Purge protection is on, so the vault can be recovered for that many days."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/key_vault.html.markdown"]
}

fact "azure-vault-purged" {
  resource  = "azurerm_key_vault"
  attribute = "purge_protection_enabled"
  loses     = value != true
  why       = "The provider also purges the soft-deleted vault, unless its `purge_soft_delete_on_destroy` is off."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/guides/features-block.html.markdown"]
}

rule "azure-resource-group-takes-contents" {
  kind     = "hidden-impact"
  resource = "azurerm_resource_group"
  when     = contains(["delete", "replace"], action) && provider.features.resource_group.prevent_deletion_if_contains_resources == false
  title    = "Apply deletes the resource group `${before.name}` with everything in it, also what this plan does not show"
  detail   = "The provider block turns `prevent_deletion_if_contains_resources` off, so nothing checks that the group is empty."
  fix      = "See what it holds with `az resource list --resource-group ${before.name}`, or turn that check on."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/resource/resource_group_resource.go",
  ]

  examples = [
    {
      before   = { name = "shop" }
      provider = { features = [{ resource_group = [{ prevent_deletion_if_contains_resources = false }] }] }
    },
  ]
  look_alikes = [
    {
      before   = { name = "shop" }
      provider = { features = [{ resource_group = [{ prevent_deletion_if_contains_resources = true }] }] }
    },
    { before = { name = "shop" } },
  ]
}

fact "azure-services-with-data" {
  resource = [
    "azurerm_aadb2c_directory",
    "azurerm_confidential_ledger",
    "azurerm_cosmosdb_cassandra_cluster",
    "azurerm_cosmosdb_postgresql_cluster",
    "azurerm_data_lake_store",
    "azurerm_databricks_workspace",
    "azurerm_digital_twins_instance",
    "azurerm_healthcare_dicom_service",
    "azurerm_healthcare_fhir_service",
    "azurerm_iothub",
    "azurerm_machine_learning_workspace",
    "azurerm_managed_lustre_file_system",
    "azurerm_managed_redis",
    "azurerm_mariadb_database",
    "azurerm_mariadb_server",
    "azurerm_monitor_workspace",
    "azurerm_mysql_server",
    "azurerm_oracle_autonomous_database",
    "azurerm_purview_account",
    "azurerm_qumulo_file_system",
    "azurerm_redhat_openshift_cluster",
    "azurerm_redis_enterprise_cluster",
    "azurerm_redis_enterprise_database",
    "azurerm_sql_database",
    "azurerm_sql_managed_database",
    "azurerm_sql_managed_instance",
    "azurerm_sql_server",
    "azurerm_synapse_workspace",
  ]
  stateful = true
  why      = "What it stores goes with it."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/website/docs/r/managed_redis.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/31188",
  ]
}

rule "azure-deployment-takes-resources" {
  kind     = "hidden-impact"
  resource = "azurerm_resource_group_template_deployment"
  when     = contains(["delete", "replace"], action) && !surely(provider.features.template_deployment.delete_nested_items_during_deletion == false)
  title    = "With the deployment, apply deletes the resources that its template made"
  detail   = "The plan shows only the deployment. The provider deletes them first, unless `delete_nested_items_during_deletion` is off."
  fix      = "To keep them, turn that setting off in the provider's `features.template_deployment` block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/resource/resource_group_template_deployment_resource.go",
  ]

  examples = [{ before = { name = "a" }, after = { name = "b" }, replace = ["name"] }]
  look_alikes = [
    { before = { name = "a" }, provider = { features = [{ template_deployment = [{ delete_nested_items_during_deletion = false }] }] } },
  ]
}
