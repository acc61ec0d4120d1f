fact "argocd-application-holds-objects" {
  resource   = "argocd_application"
  stateful   = resource.cascade != false
  disposable = true
  holds      = "the objects that it deployed"
  why        = "The plan does not show them. They stay only if `cascade` is off."
  sources    = ["https://github.com/argoproj-labs/terraform-provider-argocd/blob/e6334ad/argocd/resource_argocd_application.go"]
}
