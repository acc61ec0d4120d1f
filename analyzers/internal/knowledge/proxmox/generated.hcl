# Generated from the source of bpg/terraform-provider-proxmox 0.4.4 to 0.111.1. Do not edit: see ../generate/README.md.

rule "proxmox-acme-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "proxmox_acme_account"
  attribute = ["eab_hmac_key", "eab_kid"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.107.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.107.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.107.0/fwprovider/cluster/acme/resource_acme_account.go"]

  examples    = [{ before = { eab_hmac_key = 1 }, after = { eab_hmac_key = 2 } }]
  look_alikes = [{ before = { eab_hmac_key = 1 } }]
}

rule "proxmox-download-file-replaced-later" {
  kind      = "hidden-impact"
  resource  = "proxmox_download_file"
  attribute = "decompression_algorithm"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.78.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.78.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.78.2/fwprovider/nodes/resource_download_file.go"]

  examples    = [{ before = { decompression_algorithm = 1 }, after = { decompression_algorithm = 2 } }]
  look_alikes = [{ before = { decompression_algorithm = 1 } }]
}

rule "proxmox-download-file-never-sent" {
  kind      = "hidden-impact"
  resource  = "proxmox_download_file"
  attribute = "verify"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.93.1") < 0 || vercmp(provider_version, "0.111") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.93.1 to 0.111.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.111.1/fwprovider/nodes/resource_download_file.go"]

  examples    = [{ before = { verify = 1 }, after = { verify = 2 } }]
  look_alikes = [{ before = { verify = 1 } }]
}

rule "proxmox-haresource-never-sent" {
  kind      = "hidden-impact"
  resource  = "proxmox_haresource"
  attribute = "resource_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.30.2") < 0 || vercmp(provider_version, "0.111") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.30.2 to 0.111.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.111.1/fwprovider/cluster/ha/resource_haresource.go"]

  examples    = [{ before = { resource_id = 1 }, after = { resource_id = 2 } }]
  look_alikes = [{ before = { resource_id = 1 } }]
}

rule "proxmox-virtual-environment-container-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "proxmox_virtual_environment_container"
  attribute = "features"
  when      = !surely(vercmp(provider_version, "0.42.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.42.1 plans an update in place."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.42.1/proxmoxtf/resource/container.go"]

  examples    = [{ before = { features = 1 }, after = { features = 2 }, replace = ["features"] }]
  look_alikes = [{ before = { features = 1 }, after = { features = 2 } }]
}

rule "proxmox-virtual-environment-container-replaced-later" {
  kind      = "hidden-impact"
  resource  = "proxmox_virtual_environment_container"
  attribute = ["mount_point.size", "mount_point.volume"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.93.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.93.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.93.1/proxmoxtf/resource/container/container.go"]

  examples    = [{ before = { mount_point = [{ size = 1 }] }, after = { mount_point = [{ size = 2 }] } }]
  look_alikes = [{ before = { mount_point = [{ size = 1 }] } }]
}

rule "proxmox-virtual-environment-firewall-rules-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "proxmox_virtual_environment_firewall_rules"
  attribute = "rule.security_group"
  when      = !surely(vercmp(provider_version, "0.88.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.88.0 plans an update in place."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.88.0/proxmoxtf/resource/firewall/rules.go"]

  examples    = [{ before = { rule = [{ security_group = 1 }] }, after = { rule = [{ security_group = 2 }] }, replace = ["rule.security_group"] }]
  look_alikes = [{ before = { rule = [{ security_group = 1 }] }, after = { rule = [{ security_group = 2 }] } }]
}

rule "proxmox-virtual-environment-vm-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "proxmox_virtual_environment_vm"
  attribute = ["efi_disk.file_format", "efi_disk.pre_enrolled_keys", "initialization.datastore_id", "initialization.user_account", "pool_id", "template"]
  when      = !surely(vercmp(provider_version, "0.104.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.104.0 plans an update in place."
  sources   = ["https://github.com/bpg/terraform-provider-proxmox/blob/v0.104.0/proxmoxtf/resource/vm/vm.go"]

  examples    = [{ before = { efi_disk = [{ file_format = 1 }] }, after = { efi_disk = [{ file_format = 2 }] }, replace = ["efi_disk.file_format"] }]
  look_alikes = [{ before = { efi_disk = [{ file_format = 1 }] }, after = { efi_disk = [{ file_format = 2 }] } }]
}
