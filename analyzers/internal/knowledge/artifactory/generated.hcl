# Generated from the source of jfrog/terraform-provider-artifactory 0.0.3 to 12.11.7. Do not edit: see ../generate/README.md.

rule "artifactory-anonymous-user-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "artifactory_anonymous_user"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "12.11") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 12.11.7 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v12.11.7/pkg/artifactory/resource/user/resource_artifactory_anonymous_user.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "artifactory-group-replaced-later" {
  kind      = "hidden-impact"
  resource  = "artifactory_group"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "11.4.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 11.4.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v11.4.0/pkg/artifactory/resource/security/resource_artifactory_group.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "artifactory-keypair-replaced-later" {
  kind      = "hidden-impact"
  resource  = "artifactory_keypair"
  attribute = "passphrase"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.22.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.22.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v6.22.2/pkg/artifactory/resource/security/resource_artifactory_keypair.go"]

  examples    = [{ before = { passphrase = 1 }, after = { passphrase = 2 } }]
  look_alikes = [{ before = { passphrase = 1 } }]
}

rule "artifactory-property-set-replaced-later" {
  kind      = "hidden-impact"
  resource  = "artifactory_property_set"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "10.7.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 10.7.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v10.7.3/pkg/artifactory/resource/configuration/resource_artifactory_property_set.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "artifactory-proxy-replaced-later" {
  kind      = "hidden-impact"
  resource  = "artifactory_proxy"
  attribute = "key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "10.1.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 10.1.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v10.1.2/pkg/artifactory/resource/configuration/resource_artifactory_proxy.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

rule "artifactory-release-bundle-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "artifactory_release_bundle_v2"
  attribute = ["keypair_name", "source"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "11.4.0") < 0 || vercmp(provider_version, "12.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 11.4.0 to 12.11.7 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v12.11.7/pkg/artifactory/resource/lifecycle/resource_artifactory_release_bundle_v2.go"]

  examples    = [{ before = { keypair_name = 1 }, after = { keypair_name = 2 } }]
  look_alikes = [{ before = { keypair_name = 1 } }]
}

rule "artifactory-release-bundle-v2-promotion-never-sent" {
  kind      = "hidden-impact"
  resource  = "artifactory_release_bundle_v2_promotion"
  attribute = "keypair_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "11.4.0") < 0 || vercmp(provider_version, "12.11") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 11.4.0 to 12.11.7 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/jfrog/terraform-provider-artifactory/blob/v12.11.7/pkg/artifactory/resource/lifecycle/resource_artifactory_release_bundle_v2_promotion.go"]

  examples    = [{ before = { keypair_name = 1 }, after = { keypair_name = 2 } }]
  look_alikes = [{ before = { keypair_name = 1 } }]
}
