fact "helm-release-secrets" {
  resource  = "helm_release"
  attribute = ["metadata.values", "metadata.notes", "manifest", "set_sensitive.value", "repository_password"]
  secret    = true
  why       = "The provider copies a release's values, sensitive ones included, into attributes that it does not mark."
  sources = [
    "https://github.com/hashicorp/terraform-provider-helm/issues/1221",
    "https://github.com/hashicorp/terraform-provider-helm/issues/1464",
    "https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go",
  ]
}

fact "helm-release-values" {
  resource  = "helm_release"
  attribute = "values"
  document  = "yaml"
  why       = "The provider parses each of `values` as YAML, so Helm never sees its layout or comments."
  sources   = ["https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go"]
}

fact "helm-release-upgraded" {
  resource = "helm_release"
  disrupts = true
  why      = "Every update is a `helm upgrade`, which renders the chart again and runs its hooks."
  sources  = ["https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go"]

  examples = [{ before = { values = ["a: 1\n"] }, after = { values = ["# one\na: 1\n"] } }]
}

fact "helm-release-settings" {
  resource  = "helm_release"
  attribute = ["set", "set_list", "set_sensitive"]
  key       = "name"
  why       = "A setting is identified by its name."
  sources   = ["https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go"]
}

rule "helm-release-retried" {
  kind      = "hidden-impact"
  resource  = "helm_release"
  attribute = "status"
  when      = action == "update" && old == "failed"
  title     = "The release's `status` is `failed`, so apply runs the whole upgrade again"
  detail    = "The provider always plans `deployed`. The state may already hold the values of the failed attempt, and then the plan does not show what the upgrade changes."
  fix       = "Find out why the last upgrade failed, with `helm history`, before you apply."
  sources   = ["https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/helm/resource_helm_release.go"]

  examples    = [{ before = { status = "failed" }, after = { status = "deployed" } }]
  look_alikes = [{ same = { status = "deployed" }, before = { version = "1.0.0" }, after = { version = "1.1.0" } }]
}

rule "helm-release-reused-values" {
  kind      = "hidden-impact"
  resource  = "helm_release"
  attribute = "set"
  when = (
    action == "update" && after.reuse_values == true && after.reset_values != true &&
    !empty(setsubtract([for s in tolist(before.set) : s.name], [for s in tolist(after.set) : s.name]))
  )
  title   = "A value removed from `set` stays in the release, because `reuse_values` is on"
  detail  = "Helm merges the new values into those of the last release."
  fix     = "Set the value that you want, or turn `reuse_values` off."
  sources = ["https://github.com/hashicorp/terraform-provider-helm/blob/ecffae0/docs/resources/release.md"]

  examples = [
    { same = { reuse_values = true }, before = { set = [{ name = "debug", value = "true" }] }, after = { set = [] } },
  ]
  look_alikes = [
    { same = { reuse_values = false }, before = { set = [{ name = "debug", value = "true" }] }, after = { set = [] } },
  ]
}
