rule "azure-storage-nfs-needs-namespace" {
  kind     = "will-fail"
  resource = "azurerm_storage_account"
  when     = contains(["create", "replace"], action) && after.nfsv3_enabled == true && after.is_hns_enabled != true
  title    = "`nfsv3_enabled` needs `is_hns_enabled`"
  detail   = "The provider checks this only during apply."
  fix      = "Turn `is_hns_enabled` on."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples    = [{ after = { nfsv3_enabled = true } }]
  look_alikes = [{ after = { nfsv3_enabled = true, is_hns_enabled = true } }]
}

rule "azure-storage-large-shares-stay" {
  kind      = "will-fail"
  resource  = "azurerm_storage_account"
  attribute = "large_file_share_enabled"
  when      = action == "update" && old == true && new == false
  title     = "Large file shares cannot be turned off again"
  detail    = "The provider checks this only during apply."
  fix       = "Keep `large_file_share_enabled = true`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/storage/storage_account_resource.go"]

  examples    = [{ before = { large_file_share_enabled = true }, after = { large_file_share_enabled = false } }]
  look_alikes = [{ before = { large_file_share_enabled = false }, after = { large_file_share_enabled = true } }]
}

rule "azure-cluster-zone-needs-user-identity" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster"
  when = (
    contains(["create", "replace"], action) &&
    after.identity.type == "SystemAssigned" && empty(after.service_principal) && startswith(after.private_dns_zone_id, "/")
  )
  title   = "A cluster with a private DNS zone of its own needs a `UserAssigned` identity"
  detail  = "The provider checks this only during apply."
  fix     = "Give it one that may write to the zone."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ after = { identity = [{ type = "SystemAssigned" }], private_dns_zone_id = "/z" } }]
  look_alikes = [{ after = { identity = [{ type = "SystemAssigned" }], private_dns_zone_id = "System" } }]
}

rule "azure-cluster-network-mode-needs-plugin" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster"
  when     = contains(["create", "replace"], action) && !empty(after.network_profile.network_mode) && after.network_profile.network_plugin != "azure"
  title    = "`network_mode` is only for the `network_plugin` `azure`"
  detail   = "The provider checks this only during apply."
  fix      = "Leave `network_mode` out."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_resource.go"]

  examples    = [{ after = { network_profile = [{ network_mode = "bridge", network_plugin = "kubenet" }] } }]
  look_alikes = [{ after = { network_profile = [{ network_mode = "transparent", network_plugin = "azure" }] } }]
}

rule "azure-pool-eviction-needs-spot" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster_node_pool"
  when     = contains(["create", "replace"], action) && after.priority == "Regular" && (!empty(after.eviction_policy) || after.spot_max_price > 0)
  title    = "`eviction_policy` and `spot_max_price` are only for the `priority` `Spot`"
  detail   = "The provider checks this only during apply."
  fix      = "Leave them out of a regular pool."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
  ]

  examples    = [{ after = { priority = "Regular", eviction_policy = "Delete" } }]
  look_alikes = [{ after = { priority = "Spot", eviction_policy = "Delete" } }]
}

rule "azure-pool-linux-settings-on-windows" {
  kind     = "will-fail"
  resource = "azurerm_kubernetes_cluster_node_pool"
  when     = contains(["create", "replace"], action) && after.os_type == "Windows" && !empty(after.linux_os_config)
  title    = "A Windows pool cannot have `linux_os_config`"
  detail   = "The provider checks this only during apply."
  fix      = "Leave the block out."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go",
  ]

  examples    = [{ after = { os_type = "Windows", linux_os_config = [{ swap_file_size_mb = 1 }] } }]
  look_alikes = [{ after = { os_type = "Linux", linux_os_config = [{ swap_file_size_mb = 1 }] } }]
}

rule "azure-key-without-size" {
  kind     = "will-fail"
  resource = "azurerm_key_vault_key"
  when     = contains(["create", "replace"], action) && startswith(after.key_type, "RSA") && coalesce(after.key_size, 0) == 0
  title    = "An RSA key needs a `key_size`"
  detail   = "The provider checks this only during apply."
  fix      = "Set it, such as to 2048."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/keyvault/key_vault_key_resource.go"]

  examples    = [{ after = { key_type = "RSA" } }]
  look_alikes = [{ after = { key_type = "RSA", key_size = 2048 } }]
}

rule "azure-plan-in-environment-not-isolated" {
  kind     = "will-fail"
  resource = "azurerm_service_plan"
  when     = contains(["create", "replace"], action) && !empty(after.app_service_environment_id) && !startswith(after.sku_name, "I")
  title    = "A plan in an App Service Environment needs an Isolated `sku_name`, not `${after.sku_name}`"
  detail   = "The provider checks this only during apply."
  fix      = "Use one such as `I1v2`."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/appservice/service_plan_resource.go"]

  examples    = [{ after = { app_service_environment_id = "/e", sku_name = "P1v3" } }]
  look_alikes = [{ after = { app_service_environment_id = "/e", sku_name = "I1v2" } }]
}

rule "azure-cosmos-staleness-across-regions" {
  kind     = "will-fail"
  resource = "azurerm_cosmosdb_account"
  when = (
    contains(["create", "replace"], action) &&
    length(after.geo_location) > 1 && after.consistency_policy.consistency_level == "BoundedStaleness" &&
    after.consistency_policy.max_interval_in_seconds < 300
  )
  title   = "With several regions, `max_interval_in_seconds` must be at least 300"
  detail  = "The provider checks this only during apply."
  fix     = "Raise it, and `max_staleness_prefix` to at least 100000."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cosmos/cosmosdb_account_resource.go"]

  examples = [
    {
      after = { geo_location = [{ location = "a" }, { location = "b" }], consistency_policy = [{ consistency_level = "BoundedStaleness", max_interval_in_seconds = 5 }] }
    },
  ]
  look_alikes = [
    {
      after = { geo_location = [{ location = "a" }, { location = "b" }], consistency_policy = [{ consistency_level = "BoundedStaleness", max_interval_in_seconds = 300 }] }
    },
  ]
}

rule "azure-sql-copy-without-source" {
  kind     = "will-fail"
  resource = "azurerm_mssql_database"
  when = (
    contains(["create", "replace"], action) &&
    contains(["Copy", "PointInTimeRestore", "Secondary", "OnlineSecondary"], after.create_mode) &&
    !configured("creation_source_database_id")
  )
  title   = "The `create_mode` `${after.create_mode}` needs `creation_source_database_id`"
  detail  = "The provider checks this only during apply."
  fix     = "Name the database to start from."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mssql/mssql_database_resource.go"]

  examples    = [{ after = { create_mode = "Copy" } }]
  look_alikes = [{ after = { create_mode = "Copy", creation_source_database_id = "/d" } }]
}

rule "azure-flexible-server-without-source" {
  kind     = "will-fail"
  resource = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  when = (
    contains(["create", "replace"], action) && !surely(major(provider_version) < 3) &&
    contains(["Replica", "PointInTimeRestore"], after.create_mode) && empty(after.source_server_id)
  )
  title  = "The `create_mode` `${after.create_mode}` needs `source_server_id`"
  detail = "The provider checks this only during apply."
  fix    = "Name the server to start from."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go",
  ]

  examples    = [{ after = { create_mode = "Replica" } }]
  look_alikes = [{ after = { create_mode = "Replica", source_server_id = "/s" } }]
}

rule "azure-flexible-server-without-sku" {
  kind     = "will-fail"
  resource = ["azurerm_postgresql_flexible_server", "azurerm_mysql_flexible_server"]
  when     = contains(["create", "replace"], action) && coalesce(after.create_mode, "Default") == "Default" && !configured("sku_name")
  title    = "A new server needs a `sku_name`"
  detail   = "The provider checks this only during apply."
  fix      = "Set it, such as to `B_Standard_B1ms`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/postgres/postgresql_flexible_server_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/mysql/mysql_flexible_server_resource.go",
  ]

  examples    = [{ after = { name = "a" } }]
  look_alikes = [{ after = { name = "a", sku_name = "B_Standard_B1ms" } }]
}

rule "azure-gateway-host-name-twice" {
  kind      = "will-fail"
  resource  = "azurerm_application_gateway"
  attribute = "http_listener.host_name"
  when      = action != "delete" && !empty(new) && !empty(element.after.host_names)
  title     = "A listener cannot have both `host_name` and `host_names`"
  detail    = "The provider checks this only during apply."
  fix       = "Put `${new}` into `host_names`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/application_gateway_resource.go"]

  examples    = [{ after = { http_listener = [{ name = "a", host_name = "a", host_names = ["b"] }] } }]
  look_alikes = [{ after = { http_listener = [{ name = "a", host_name = "a" }] } }]
}

rule "azure-gateway-protocols-beside-policy" {
  kind      = "will-fail"
  resource  = "azurerm_application_gateway"
  attribute = ["ssl_policy.policy_type", "ssl_policy.disabled_protocols"]
  when      = action != "delete" && !empty(after.ssl_policy.policy_type) && !empty(after.ssl_policy.disabled_protocols)
  title     = "`ssl_policy` cannot have both `policy_type` and `disabled_protocols`"
  detail    = "The provider checks this only during apply."
  fix       = "Use `min_protocol_version` in the place of the list."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/application_gateway_resource.go"]

  examples    = [{ after = { ssl_policy = [{ policy_type = "Custom", disabled_protocols = ["TLSv1_0"] }] } }]
  look_alikes = [{ after = { ssl_policy = [{ policy_type = "Custom" }] } }]
}

rule "azure-connection-without-other-end" {
  kind     = "will-fail"
  resource = "azurerm_virtual_network_gateway_connection"
  when = (
    contains(["create", "replace"], action) &&
    (after.type == "IPsec" && empty(after.local_network_gateway_id) || after.type == "ExpressRoute" && empty(after.express_route_circuit_id))
  )
  title  = "A connection of the type `${after.type}` needs its other end"
  detail = "The provider checks this only during apply."
  fix    = "Set `local_network_gateway_id` for IPsec, or `express_route_circuit_id` for ExpressRoute."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/virtual_network_gateway_connection_resource.go",
  ]

  examples    = [{ after = { type = "IPsec" } }]
  look_alikes = [{ after = { type = "IPsec", local_network_gateway_id = "/g" } }]
}

rule "azure-interface-without-subnet" {
  kind      = "will-fail"
  resource  = "azurerm_network_interface"
  attribute = "ip_configuration.private_ip_address_version"
  when      = action != "delete" && new == "IPv4" && empty(element.after.subnet_id)
  title     = "An IPv4 `ip_configuration` needs a `subnet_id`"
  detail    = "The provider checks this only during apply."
  fix       = "Name the subnet."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/network_interface_resource.go"]

  examples    = [{ after = { ip_configuration = [{ name = "a", private_ip_address_version = "IPv4" }] } }]
  look_alikes = [{ after = { ip_configuration = [{ name = "a", private_ip_address_version = "IPv4", subnet_id = "/s" }] } }]
}

rule "azure-interface-without-primary" {
  kind     = "will-fail"
  resource = "azurerm_network_interface"
  when     = contains(["create", "replace"], action) && length(after.ip_configuration) > 1 && !configured("ip_configuration.primary")
  title    = "Of several `ip_configuration` blocks, one must be `primary`"
  detail   = "The provider checks this only during apply."
  fix      = "Set `primary = true` in the first."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/network_interface_resource.go"]

  examples    = [{ after = { ip_configuration = [{ name = "a" }, { name = "b" }] } }]
  look_alikes = [{ after = { ip_configuration = [{ name = "a", primary = true }, { name = "b" }] } }]
}

rule "azure-vm-without-key" {
  kind     = "will-fail"
  resource = "azurerm_linux_virtual_machine"
  when = (
    contains(["create", "replace"], action) &&
    after.disable_password_authentication == true && empty(after.admin_ssh_key) && !configured("os_managed_disk_id")
  )
  title   = "The machine allows no password, and has no `admin_ssh_key`"
  detail  = "The provider checks this only during apply."
  fix     = "Add a key, or set `disable_password_authentication = false`."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go"]

  examples    = [{ after = { disable_password_authentication = true } }]
  look_alikes = [{ after = { disable_password_authentication = true, admin_ssh_key = [{ username = "a" }] } }]
}

rule "azure-vm-encryption-needs-tpm" {
  kind     = "will-fail"
  resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  when     = contains(["create", "replace"], action) && !empty(after.os_disk.security_encryption_type) && after.vtpm_enabled != true
  title    = "`security_encryption_type` needs `vtpm_enabled`"
  detail   = "The provider checks this only during apply."
  fix      = "Turn `vtpm_enabled` on."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
  ]

  examples    = [{ after = { os_disk = [{ security_encryption_type = "VMGuestStateOnly" }] } }]
  look_alikes = [{ after = { os_disk = [{ security_encryption_type = "VMGuestStateOnly" }], vtpm_enabled = true } }]
}

rule "azure-vm-extensions-need-agent" {
  kind     = "will-fail"
  resource = ["azurerm_linux_virtual_machine", "azurerm_windows_virtual_machine"]
  when     = contains(["create", "replace"], action) && after.provision_vm_agent == false && after.allow_extension_operations == true
  title    = "`allow_extension_operations` needs `provision_vm_agent`"
  detail   = "The provider checks this only during apply."
  fix      = "Set `allow_extension_operations = false`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
  ]

  examples    = [{ after = { provision_vm_agent = false, allow_extension_operations = true } }]
  look_alikes = [{ after = { provision_vm_agent = false, allow_extension_operations = false } }]
}

rule "azure-bid-needs-spot" {
  kind = "will-fail"
  resource = [
    "azurerm_linux_virtual_machine",
    "azurerm_windows_virtual_machine",
    "azurerm_linux_virtual_machine_scale_set",
    "azurerm_windows_virtual_machine_scale_set",
  ]
  when   = contains(["create", "replace"], action) && after.priority == "Regular" && after.max_bid_price > 0
  title  = "`max_bid_price` is only for the `priority` `Spot`"
  detail = "The provider checks this only during apply."
  fix    = "Leave it out."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go",
  ]

  examples    = [{ after = { priority = "Regular", max_bid_price = 1 } }]
  look_alikes = [{ after = { priority = "Regular", max_bid_price = -1 } }]
}

rule "azure-scale-set-rolling-policy" {
  kind     = "will-fail"
  resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  when = (
    contains(["create", "replace"], action) &&
    (after.upgrade_mode == "Rolling" && empty(after.rolling_upgrade_policy) || after.upgrade_mode == "Manual" && !empty(after.rolling_upgrade_policy))
  )
  title  = "The `upgrade_mode` `Rolling` needs a `rolling_upgrade_policy`, and `Manual` allows none"
  detail = "The provider checks this only during apply."
  fix    = "Add or remove the block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go",
  ]

  examples    = [{ after = { upgrade_mode = "Rolling" } }]
  look_alikes = [{ after = { upgrade_mode = "Manual" } }]
}

rule "azure-scale-set-balance-without-zones" {
  kind     = "will-fail"
  resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  when     = contains(["create", "replace"], action) && after.zone_balance == true && empty(after.zones)
  title    = "`zone_balance` needs `zones`"
  detail   = "The provider checks this only during apply."
  fix      = "List the zones, or turn it off."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go",
  ]

  examples    = [{ after = { zone_balance = true } }]
  look_alikes = [{ after = { zone_balance = true, zones = ["1", "2"] } }]
}

rule "azure-scale-set-spot-without-eviction" {
  kind     = "will-fail"
  resource = ["azurerm_linux_virtual_machine_scale_set", "azurerm_windows_virtual_machine_scale_set"]
  when     = contains(["create", "replace"], action) && after.priority == "Spot" && empty(after.eviction_policy)
  title    = "The `priority` `Spot` needs an `eviction_policy`"
  detail   = "The provider checks this only during apply."
  fix      = "Set it to `Delete` or `Deallocate`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/linux_virtual_machine_scale_set_resource.go",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/windows_virtual_machine_scale_set_resource.go",
  ]

  examples    = [{ after = { priority = "Spot" } }]
  look_alikes = [{ after = { priority = "Spot", eviction_policy = "Delete" } }]
}

rule "azure-disk-copy-without-source" {
  kind     = "will-fail"
  resource = "azurerm_managed_disk"
  when     = contains(["create", "replace"], action) && contains(["Copy", "Restore"], after.create_option) && empty(after.source_resource_id)
  title    = "The `create_option` `${after.create_option}` needs `source_resource_id`"
  detail   = "The provider checks this only during apply."
  fix      = "Name the disk or snapshot to start from."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/managed_disk_resource.go"]

  examples    = [{ after = { create_option = "Copy" } }]
  look_alikes = [{ after = { create_option = "Copy", source_resource_id = "/d" } }]
}

rule "azure-disk-access-needs-private-policy" {
  kind     = "will-fail"
  resource = "azurerm_managed_disk"
  when     = contains(["create", "replace"], action) && !empty(after.disk_access_id) && contains(["AllowAll", "DenyAll"], after.network_access_policy)
  title    = "`disk_access_id` needs the `network_access_policy` `AllowPrivate`"
  detail   = "The provider checks this only during apply."
  fix      = "Set that policy, or drop the id."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/compute/managed_disk_resource.go"]

  examples    = [{ after = { disk_access_id = "/a", network_access_policy = "DenyAll" } }]
  look_alikes = [{ after = { disk_access_id = "/a", network_access_policy = "AllowPrivate" } }]
}

rule "azure-apim-certificate-needs-consumption" {
  kind     = "will-fail"
  resource = "azurerm_api_management"
  when     = contains(["create", "replace"], action) && after.client_certificate_enabled == true && !startswith(after.sku_name, "Consumption")
  title    = "`client_certificate_enabled` is only for the Consumption tier"
  detail   = "The provider checks this only during apply."
  fix      = "Use `negotiate_client_certificate` in `hostname_configuration`."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_resource.go"]

  examples    = [{ after = { client_certificate_enabled = true, sku_name = "Developer_1" } }]
  look_alikes = [{ after = { client_certificate_enabled = true, sku_name = "Consumption_0" } }]
}

rule "azure-apim-zones-need-premium" {
  kind     = "will-fail"
  resource = "azurerm_api_management"
  when     = contains(["create", "replace"], action) && !empty(after.zones) && !startswith(after.sku_name, "Premium")
  title    = "`zones` needs the Premium tier, not `${after.sku_name}`"
  detail   = "The provider checks this only during apply."
  fix      = "Leave `zones` out."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_resource.go"]

  examples    = [{ after = { zones = ["1"], sku_name = "Developer_1" } }]
  look_alikes = [{ after = { zones = ["1"], sku_name = "Premium_1" } }]
}

rule "azure-bastion-feature-needs-standard" {
  kind      = "will-fail"
  resource  = "azurerm_bastion_host"
  attribute = ["file_copy_enabled", "ip_connect_enabled", "shareable_link_enabled", "tunneling_enabled"]
  when      = contains(["create", "replace"], action) && new == true && after.sku == "Basic"
  title     = "`${key}` needs the `sku` `Standard` or higher"
  detail    = "The provider checks this only during apply."
  fix       = "Raise the `sku`, or turn it off."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/network/bastion_host_resource.go"]

  examples    = [{ after = { sku = "Basic", tunneling_enabled = true } }]
  look_alikes = [{ after = { sku = "Standard", tunneling_enabled = true } }]
}

rule "azure-vault-identity-stays" {
  kind      = "will-fail"
  resource  = "azurerm_recovery_services_vault"
  attribute = "identity"
  when      = action == "update" && !empty(before.identity) && empty(after.identity) && !surely(major(provider_version) < 3)
  title     = "A vault's managed identity cannot be taken away again"
  detail    = "The provider checks this only during apply."
  fix       = "Keep the `identity` block."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/recoveryservices/recovery_services_vault_resource.go",
  ]

  examples    = [{ before = { identity = [{ type = "SystemAssigned" }] }, after = { identity = [] } }]
  look_alikes = [{ before = { identity = [] }, after = { identity = [{ type = "SystemAssigned" }] } }]
}

rule "azure-backup-instant-restore-too-long" {
  kind      = "will-fail"
  resource  = "azurerm_backup_policy_vm"
  attribute = "instant_restore_retention_days"
  when      = action != "delete" && after.policy_type == "V1" && new > 5
  title     = "A `V1` policy keeps instant restore points for 5 days at most"
  detail    = "The provider checks this only during apply."
  fix       = "Lower it, or use the `policy_type` `V2`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/recoveryservices/backup_policy_vm_resource.go",
  ]

  examples    = [{ after = { policy_type = "V1", instant_restore_retention_days = 7 } }]
  look_alikes = [{ after = { policy_type = "V2", instant_restore_retention_days = 7 } }]
}

rule "azure-backup-weekly-without-days" {
  kind     = "will-fail"
  resource = "azurerm_backup_policy_vm"
  when = (
    contains(["create", "replace"], action) && !surely(major(provider_version) < 3) &&
    after.backup.frequency == "Weekly" && empty(after.backup.weekdays)
  )
  title  = "A weekly backup needs `weekdays`"
  detail = "The provider checks this only during apply."
  fix    = "List the days."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/recoveryservices/backup_policy_vm_resource.go",
  ]

  examples    = [{ after = { backup = [{ frequency = "Weekly" }] } }]
  look_alikes = [{ after = { backup = [{ frequency = "Daily" }] } }]
}

rule "azure-dns-record-without-target" {
  kind     = "will-fail"
  resource = "azurerm_dns_a_record"
  when     = action != "delete" && (action != "update" || changed("records")) && empty(after.records) && empty(after.target_resource_id)
  title    = "The record has neither `records` nor `target_resource_id`"
  detail   = "The provider checks this only during apply."
  fix      = "Give it one of them, or do not make it while the list is empty."
  sources  = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/dns/dns_a_record_resource.go"]

  examples    = [{ after = { name = "a", records = [] } }]
  look_alikes = [{ after = { name = "a", records = ["10.0.0.1"] } }]
}
