# Generated from the source of hashicorp/terraform-provider-helm 0.10.0 to 3.1.2. Do not edit: see ../generate/README.md.

rule "helm-release-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "helm_release"
  attribute = ["chart", "repository"]
  when      = !surely(vercmp(provider_version, "2.5.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 2.5.1 plans an update in place."
  sources   = ["https://github.com/hashicorp/terraform-provider-helm/blob/v2.5.1/helm/resource_release.go"]

  examples    = [{ before = { chart = 1 }, after = { chart = 2 }, replace = ["chart"] }]
  look_alikes = [{ before = { chart = 1 }, after = { chart = 2 } }]
}
