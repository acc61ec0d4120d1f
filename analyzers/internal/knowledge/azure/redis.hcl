rule "azure-redis-basic-to-premium" {
  kind      = "will-fail"
  resource  = "azurerm_redis_cache"
  attribute = "sku_name"
  when      = action == "update" && old == "Basic" && new == "Premium"
  title     = "Azure cannot scale a cache from `Basic` straight to `Premium`"
  detail    = "The plan shows `sku_name` updated in place, but a cache climbs one tier at a time."
  fix       = "Go to `Standard` in one apply, at the same size, and to `Premium` in the next."
  sources = [
    "https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-cache-for-redis/cache-how-to-scale.md",
    "https://github.com/Azure/azure-cli/issues/2902",
  ]

  examples    = [{ before = { sku_name = "Basic" }, after = { sku_name = "Premium" } }]
  look_alikes = [{ before = { sku_name = "Standard" }, after = { sku_name = "Premium" } }]
}

rule "azure-redis-tier-and-size" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_redis_cache"
  attribute = "capacity"
  when      = action == "update" && before.sku_name == "Basic" && after.sku_name == "Standard" && old != new
  title     = "Azure cannot change `capacity` while `sku_name` goes from `Basic` to `Standard`"
  detail    = "The plan shows one update, but tier and size are separate scaling operations."
  fix       = "Change the tier in one apply and the size in the next."
  set       = { capacity = old }
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-cache-for-redis/cache-how-to-scale.md"]

  examples    = [{ before = { sku_name = "Basic", capacity = 0 }, after = { sku_name = "Standard", capacity = 1 } }]
  look_alikes = [{ same = { sku_name = "Basic" }, before = { capacity = 0 }, after = { capacity = 1 } }]
}

rule "azure-redis-down-to-c0" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_redis_cache"
  attribute = "capacity"
  when      = action == "update" && old > 0 && new == 0
  title     = "Azure cannot scale a cache down to `capacity` 0, the C0 size"
  detail    = "The plan shows an update in place, but C1 is the smallest size that a larger cache can shrink to."
  fix       = "Use `capacity = 1`, or replace the cache, which empties it."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-cache-for-redis/cache-how-to-scale.md"]

  examples    = [{ before = { capacity = 1 }, after = { capacity = 0 } }]
  look_alikes = [{ before = { capacity = 3 }, after = { capacity = 1 } }]
}

rule "azure-redis-basic-resize" {
  kind      = "hidden-impact"
  resource  = "azurerm_redis_cache"
  attribute = "capacity"
  when      = action == "update" && new > 0 && before.sku_name == "Basic" && after.sku_name == "Basic"
  title     = "Changing `capacity` takes this `Basic` cache offline while it is scaled"
  detail    = "The plan shows an update in place, but the cache has a single node, which is replaced. Expect it to come back empty."
  fix       = "Apply when the application can do without it, or move to `Standard` first."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-cache-for-redis/cache-how-to-scale.md"]

  examples    = [{ same = { sku_name = "Basic" }, before = { capacity = 1 }, after = { capacity = 2 } }]
  look_alikes = [{ same = { sku_name = "Standard" }, before = { capacity = 1 }, after = { capacity = 2 } }]
}

rule "azure-redis-clustering-on" {
  kind      = "hidden-impact"
  resource  = "azurerm_redis_cache"
  attribute = "shard_count"
  when      = action == "update" && coalesce(old, 0) == 0 && new > 0
  title     = "Setting `shard_count` turns on clustering for good, even with one shard"
  detail    = "Only database 0 stays available, and clients must speak the cluster protocol."
  fix       = "Check the clients first: there is no way back."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/azure-cache-for-redis/cache-how-to-scale.md"]

  examples    = [{ before = { shard_count = 0 }, after = { shard_count = 1 } }]
  look_alikes = [{ before = { shard_count = 2 }, after = { shard_count = 3 } }]
}

fact "azure-redis-patch-schedule" {
  resource  = "azurerm_redis_cache"
  attribute = "patch_schedule"
  key       = "day_of_week"
  unordered = true
  why       = "Each patch window stands by itself, wherever it is listed."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/redis_cache.html.markdown"]
}

rule "azure-redis-backup-needs-premium" {
  kind      = "will-fail"
  resource  = "azurerm_redis_cache"
  attribute = "redis_configuration.rdb_backup_enabled"
  when      = action != "delete" && new == true && after.sku_name != "Premium"
  title     = "`rdb_backup_enabled` needs a `Premium` cache"
  detail    = "The provider checks this only at apply."
  fix       = "Turn it off, or move to `Premium`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/redis/redis_cache_resource.go"]

  examples = [
    {
      same   = { sku_name = "Standard" }
      before = { redis_configuration = [{ rdb_backup_enabled = false }] }
      after  = { redis_configuration = [{ rdb_backup_enabled = true }] }
    },
  ]
  look_alikes = [
    {
      same   = { sku_name = "Premium" }
      before = { redis_configuration = [{ rdb_backup_enabled = false }] }
      after  = { redis_configuration = [{ rdb_backup_enabled = true }] }
    },
  ]
}

rule "azure-redis-open-without-subnet" {
  kind      = "will-fail"
  resource  = "azurerm_redis_cache"
  attribute = "redis_configuration.authentication_enabled"
  when      = action == "update" && old == true && new == false && empty(after.subnet_id)
  title     = "`authentication_enabled` can be off only for a cache with a `subnet_id`"
  detail    = "The provider checks this only at apply."
  fix       = "Leave it on. To stop the use of keys, turn off `access_keys_authentication_enabled`."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/redis/redis_cache_resource.go"]

  examples = [
    {
      before = { redis_configuration = [{ authentication_enabled = true }] }
      after  = { redis_configuration = [{ authentication_enabled = false }] }
    },
  ]
  look_alikes = [
    {
      same   = { subnet_id = "cache" }
      before = { redis_configuration = [{ authentication_enabled = true }] }
      after  = { redis_configuration = [{ authentication_enabled = false }] }
    },
  ]
}

rule "azure-redis-size-and-entra" {
  kind      = "will-fail"
  resource  = "azurerm_redis_cache"
  attribute = "capacity"
  when = (
    action == "update" && old != new &&
    (before.redis_configuration.active_directory_authentication_enabled == true) != (after.redis_configuration.active_directory_authentication_enabled == true) &&
    !empty(before.redis_configuration) && !empty(after.redis_configuration)
  )
  title  = "Azure cannot change `capacity` and `active_directory_authentication_enabled` in one request"
  detail = "The provider sends both edits together."
  fix    = "Change the sign-in in one apply and the size in the next."
  set    = { capacity = old }
  sources = [
    "https://github.com/cloudfoundry/csb-brokerpak-azure/pull/704",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/26026",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7/internal/services/redis/redis_cache_resource.go",
  ]

  examples = [
    {
      before = { capacity = 1, redis_configuration = [{ active_directory_authentication_enabled = false }] }
      after  = { capacity = 2, redis_configuration = [{ active_directory_authentication_enabled = true }] }
    },
  ]
  look_alikes = [
    {
      same   = { redis_configuration = [{ active_directory_authentication_enabled = true }] }
      before = { capacity = 1 }
      after  = { capacity = 2 }
    },
  ]
}
