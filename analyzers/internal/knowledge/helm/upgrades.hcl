fact "helm-version-prefix" {
  resource  = "helm_release"
  attribute = "version"
  canonical = trimprefix(value, "v")
  why       = "Helm finds a chart's version with or without `v`."
  sources   = ["https://github.com/hashicorp/terraform-provider-helm/pull/1458"]

  examples    = [{ before = { version = "v1.14.2" }, after = { version = "1.14.2" } }]
  look_alikes = [{ before = { version = "v1.14.2" }, after = { version = "1.14.3" } }]
}

fact "helm-release-names" {
  resource  = "helm_release"
  attribute = ["name", "namespace"]
  unique    = true
  adopts    = after.upgrade_install == true
  severity  = "warning"
  why       = "Without `upgrade_install`, Helm refuses a name that is still in use in the namespace."
  sources   = ["https://github.com/hashicorp/terraform-provider-helm/issues/425"]
}

rule "helm-release-pending" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "helm_release"
  attribute = "status"
  when      = action == "update" && startswith(old, "pending-")
  title     = "Helm refuses the upgrade for as long as the release's `status` is `${old}`"
  detail    = "Another operation is running, or was interrupted."
  fix       = "If none is running, go back to the last good revision with `helm rollback`."
  sources = [
    "https://github.com/helm/helm/issues/8987",
    "https://github.com/hashicorp/terraform-provider-helm/issues/398",
  ]

  examples    = [{ before = { status = "pending-upgrade" }, after = { status = "deployed" } }]
  look_alikes = [{ before = { status = "failed" }, after = { status = "deployed" } }]
}

rule "helm-upgrade-for-password" {
  kind      = "hidden-impact"
  resource  = "helm_release"
  attribute = "repository_password"
  when      = action == "update" && !anytrue([for name in ["chart", "version", "values", "set", "set_list", "set_sensitive"] : changed(name)])
  title     = "A new `repository_password` runs a whole `helm upgrade`, with the chart's hooks"
  detail    = "If the password is a short-lived token, such as ECR's, this returns in every plan."
  fix       = "Give the credentials to the provider's registry settings instead."
  sources = [
    "https://github.com/aws-ia/terraform-aws-eks-blueprints-addons/issues/284",
    "https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go",
  ]

  examples    = [{ before = { repository_password = "first-token" }, after = { repository_password = "second-token" } }]
  look_alikes = [{ before = { repository_password = "first-token", version = "1.0.0" }, after = { repository_password = "second-token", version = "2.0.0" } }]
}

rule "helm-version-not-pinned" {
  kind      = "hidden-impact"
  resource  = "helm_release"
  attribute = "version"
  when      = action == "update" && !configured("version") && !empty(after.repository) && old != new
  title     = "The chart goes from ${old} to ${new}, because no `version` is set"
  fix       = "Set the version that you want."
  set       = { version = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-helm/issues/102",
    "https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/docs/resources/release.md",
  ]

  examples    = [{ same = { repository = "https://example.com" }, before = { version = "1.0.0" }, after = { version = "2.0.0" }, configured = ["repository"] }]
  look_alikes = [{ same = { repository = "https://example.com" }, before = { version = "1.0.0" }, after = { version = "2.0.0" } }]
}

rule "helm-release-reinstalled" {
  kind     = "hidden-impact"
  resource = "helm_release"
  when     = action == "replace"
  title    = "The release is uninstalled, which deletes the chart's objects, its volume claims and load balancers included"
  detail   = "Helm keeps only what is marked `helm.sh/resource-policy: keep`, the chart's `crds` folder, and the claims that a stateful set made."
  sources  = ["https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go"]

  examples    = [{ before = { namespace = "a" }, after = { namespace = "b" }, replace = ["namespace"] }]
  look_alikes = [{ before = { version = "1.0.0" }, after = { version = "2.0.0" } }]
}
