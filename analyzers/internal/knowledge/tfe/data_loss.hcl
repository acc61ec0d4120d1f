fact "tfe-workspace-holds-state" {
  resource = "tfe_workspace"
  stateful = true
  holds    = "its state"
  why      = "The versions of its state and its runs go with it. Unless `force_delete` is set, the delete fails while it manages resources."
  sources  = ["https://github.com/hashicorp/terraform-provider-tfe/blob/62d27c7/website/docs/r/workspace.html.markdown"]
}
