# Generated from the source of datadrivers/terraform-provider-nexus 1.1.0 to 3.0.0. Do not edit: see ../generate/README.md.

rule "nexus-blobstore-not-sent" {
  kind      = "hidden-impact"
  resource  = "nexus_blobstore"
  attribute = ["name", "soft_quota"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.1.0") <= 0 && !changed("path")
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} sends it only together with a change to `path`"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/datadrivers/terraform-provider-nexus/blob/v1.1.0/nexus/resource_blobstore.go"]

  examples    = [{ provider_version = "1.1.0", before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "nexus-repository-not-sent" {
  kind      = "hidden-impact"
  resource  = "nexus_repository"
  attribute = ["apt", "apt_signing", "bower", "docker", "docker_proxy", "maven", "name", "negative_cache", "online", "proxy", "storage"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.1.0") >= 0 && vercmp(provider_version, "1.2.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/datadrivers/terraform-provider-nexus/blob/v1.2.0/nexus/resource_repository.go"]

  examples    = [{ provider_version = "1.1.0", before = { apt = 1 }, after = { apt = 2 } }]
  look_alikes = [{ before = { apt = 1 }, after = { apt = 2 } }]
}

rule "nexus-repository-group-not-sent" {
  kind      = "hidden-impact"
  resource  = "nexus_repository"
  attribute = "group"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "1.2.0") >= 0 && vercmp(provider_version, "1.2.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/datadrivers/terraform-provider-nexus/blob/v1.2.0/nexus/resource_repository.go"]

  examples    = [{ provider_version = "1.2.0", before = { group = 1 }, after = { group = 2 } }]
  look_alikes = [{ before = { group = 1 }, after = { group = 2 } }]
}

fact "nexus-role-set-later" {
  resource  = "nexus_role"
  attribute = ["privileges", "roles"]
  unordered = true
  why       = "The order has no meaning: provider 1.9.1 keeps this list as a set."
  sources   = ["https://github.com/datadrivers/terraform-provider-nexus/blob/v1.9.1/nexus/resource_role.go"]
}

rule "nexus-role-replaced-later" {
  kind      = "hidden-impact"
  resource  = "nexus_role"
  attribute = "roleid"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/datadrivers/terraform-provider-nexus/blob/v1.10.2/nexus/resource_role.go"]

  examples    = [{ before = { roleid = 1 }, after = { roleid = 2 } }]
  look_alikes = [{ before = { roleid = 1 } }]
}

rule "nexus-script-never-sent" {
  kind      = "hidden-impact"
  resource  = "nexus_script"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "1.1.0") < 0 || vercmp(provider_version, "3.0") > 0) && !changed("content") && !changed("type")
  title     = "The change to `${attribute}` does not take effect: providers 1.1.0 to 3.0.0 send it only together with a change to `content` or `type`"
  fix       = "Unless the object has the new value already, keep the old one or change it outside Terraform."
  sources   = ["https://github.com/datadrivers/terraform-provider-nexus/blob/v3.0.0/internal/services/other/resource_script.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}
