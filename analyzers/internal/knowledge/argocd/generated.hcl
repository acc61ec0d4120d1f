# Generated from the source of argoproj-labs/terraform-provider-argocd 0.1.0 to 7.16.0. Do not edit: see ../generate/README.md.

rule "argocd-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "argocd_cluster"
  attribute = "server"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "7.11.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 7.11.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/argoproj-labs/terraform-provider-argocd/blob/v7.11.2/argocd/resource_argocd_cluster.go"]

  examples    = [{ before = { server = 1 }, after = { server = 2 } }]
  look_alikes = [{ before = { server = 1 } }]
}

fact "argocd-project-set-later" {
  resource  = "argocd_project"
  attribute = ["spec.role", "spec.signature_keys", "spec.sync_window"]
  unordered = true
  why       = "The order has no meaning: provider 7.12.4 keeps this list as a set."
  sources   = ["https://github.com/argoproj-labs/terraform-provider-argocd/blob/v7.12.4/internal/provider/resource_project.go"]
}

rule "argocd-repository-replaced-later" {
  kind      = "hidden-impact"
  resource  = "argocd_repository"
  attribute = "repo"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.4.5") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.4.5 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/argoproj-labs/terraform-provider-argocd/blob/v0.4.5/argocd/resource_argocd_repository.go"]

  examples    = [{ before = { repo = 1 }, after = { repo = 2 } }]
  look_alikes = [{ before = { repo = 1 } }]
}

rule "argocd-repository-credentials-replaced-later" {
  kind      = "hidden-impact"
  resource  = "argocd_repository_credentials"
  attribute = "url"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "5.2.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 5.2.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/argoproj-labs/terraform-provider-argocd/blob/v5.2.0/argocd/resource_argocd_repository_credentials.go"]

  examples    = [{ before = { url = 1 }, after = { url = 2 } }]
  look_alikes = [{ before = { url = 1 } }]
}
