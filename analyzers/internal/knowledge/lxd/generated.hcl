# Generated from the source of terraform-lxd/terraform-provider-lxd 0.0.2 to 3.0.2. Do not edit: see ../generate/README.md.

rule "lxd-cached-image-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_cached_image"
  attribute = "aliases"
  when      = !surely(vercmp(provider_version, "2.2.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.2.0 plans an update in place."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v2.2.0/internal/image/resource_cached_image.go"]

  examples    = [{ before = { aliases = 1 }, after = { aliases = 2 }, replace = ["aliases"] }]
  look_alikes = [{ before = { aliases = 1 }, after = { aliases = 2 } }]
}

fact "lxd-cached-image-set-later" {
  resource  = ["lxd_cached_image", "lxd_publish_image"]
  attribute = "aliases"
  unordered = true
  why       = "The order has no meaning: provider 2.0.0 keeps this list as a set."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/tree/v2.0.0"]
}

rule "lxd-container-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_container"
  attribute = "config"
  when      = !surely(vercmp(provider_version, "1.6.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.6.0 plans an update in place."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v1.6.0/lxd/resource_lxd_container.go"]

  examples    = [{ before = { config = 1 }, after = { config = 2 }, replace = ["config"] }]
  look_alikes = [{ before = { config = 1 }, after = { config = 2 } }]
}

rule "lxd-image-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_image"
  attribute = "aliases"
  when      = !surely(vercmp(provider_version, "3.0.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.2 plans an update in place."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v3.0.2/internal/image/resource_image.go"]

  examples    = [{ before = { aliases = 1 }, after = { aliases = 2 }, replace = ["aliases"] }]
  look_alikes = [{ before = { aliases = 1 }, after = { aliases = 2 } }]
}

rule "lxd-instance-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_instance"
  attribute = ["name", "target"]
  when      = !surely(vercmp(provider_version, "2.5.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.5.0 plans an update in place."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v2.5.0/internal/instance/resource_instance.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "lxd-network-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_network"
  attribute = ["config", "description"]
  when      = !surely(vercmp(provider_version, "1.4.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.4.0 plans an update in place."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v1.4.0/lxd/resource_lxd_network.go"]

  examples    = [{ before = { config = 1 }, after = { config = 2 }, replace = ["config"] }]
  look_alikes = [{ before = { config = 1 }, after = { config = 2 } }]
}

rule "lxd-network-lb-replaced-later" {
  kind      = "hidden-impact"
  resource  = "lxd_network_lb"
  attribute = ["listen_address", "network"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v2.0.0/internal/network/resource_network_lb.go"]

  examples    = [{ before = { listen_address = 1 }, after = { listen_address = 2 } }]
  look_alikes = [{ before = { listen_address = 1 } }]
}

rule "lxd-network-zone-record-replaced-later" {
  kind      = "hidden-impact"
  resource  = "lxd_network_zone_record"
  attribute = "zone"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v2.0.0/internal/network/resource_network_zone_record.go"]

  examples    = [{ before = { zone = 1 }, after = { zone = 2 } }]
  look_alikes = [{ before = { zone = 1 } }]
}

rule "lxd-publish-image-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_publish_image"
  attribute = ["aliases", "properties", "public"]
  when      = !surely(vercmp(provider_version, "2.2.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.2.0 plans an update in place."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v2.2.0/internal/image/resource_publish_image.go"]

  examples    = [{ before = { aliases = 1 }, after = { aliases = 2 }, replace = ["aliases"] }]
  look_alikes = [{ before = { aliases = 1 }, after = { aliases = 2 } }]
}

rule "lxd-volume-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "lxd_volume"
  attribute = "target"
  when      = empty(new) && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 2.0.0 keeps that value."
  sources   = ["https://github.com/terraform-lxd/terraform-provider-lxd/blob/v2.0.0/internal/storage/resource_storage_volume.go"]

  examples    = [{ before = { target = 1 }, after = { target = null }, replace = ["target"] }]
  look_alikes = [{ before = { target = 1 }, after = { target = 2 }, replace = ["target"] }]
}
