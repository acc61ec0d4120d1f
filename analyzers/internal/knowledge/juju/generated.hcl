# Generated from the source of juju/terraform-provider-juju 0.1.0 to 2.2.1. Do not edit: see ../generate/README.md.

fact "juju-access-model-set-later" {
  resource  = "juju_access_model"
  attribute = "users"
  unordered = true
  why       = "The order has no meaning: provider 0.23.0 keeps this list as a set."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v0.23.0/internal/provider/resource_access_model.go"]
}

fact "juju-access-secret-set-later" {
  resource  = "juju_access_secret"
  attribute = "applications"
  unordered = true
  why       = "The order has no meaning: provider 0.23.0 keeps this list as a set."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v0.23.0/internal/provider/resource_access_secret.go"]
}

rule "juju-credential-replaced-later" {
  kind      = "hidden-impact"
  resource  = "juju_credential"
  attribute = "cloud.name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.9.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.9.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v0.9.1/internal/provider/resource_credential.go"]

  examples    = [{ before = { cloud = [{ name = 1 }] }, after = { cloud = [{ name = 2 }] } }]
  look_alikes = [{ before = { cloud = [{ name = 1 }] } }]
}

rule "juju-jaas-controller-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "juju_jaas_controller"
  attribute = "force"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "2.2") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 2.2.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v2.2.1/internal/provider/resource_jaas_controller.go"]

  examples    = [{ before = { force = 1 }, after = { force = 2 } }]
  look_alikes = [{ before = { force = 1 } }]
}

rule "juju-machine-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "juju_machine"
  attribute = "constraints"
  when      = empty(new) && !surely(vercmp(provider_version, "1.5.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 1.5.0 keeps that value."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v1.5.0/internal/provider/resource_machine.go"]

  examples    = [{ before = { constraints = 1 }, after = { constraints = null }, replace = ["constraints"] }]
  look_alikes = [{ before = { constraints = 1 }, after = { constraints = 2 }, replace = ["constraints"] }]
}

rule "juju-model-replaced-later" {
  kind      = "hidden-impact"
  resource  = "juju_model"
  attribute = "cloud.region"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.9.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.9.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v0.9.1/internal/provider/resource_model.go"]

  examples    = [{ before = { cloud = [{ region = 1 }] }, after = { cloud = [{ region = 2 }] } }]
  look_alikes = [{ before = { cloud = [{ region = 1 }] } }]
}

rule "juju-user-not-sent" {
  kind      = "hidden-impact"
  resource  = "juju_user"
  attribute = "display_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.5.0") >= 0 && vercmp(provider_version, "0.8.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/juju/terraform-provider-juju/blob/v0.8.0/internal/provider/resource_user.go"]

  examples    = [{ provider_version = "0.5.0", before = { display_name = 1 }, after = { display_name = 2 } }]
  look_alikes = [{ before = { display_name = 1 }, after = { display_name = 2 } }]
}
