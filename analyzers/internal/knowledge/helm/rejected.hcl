rule "helm-unknown-setting-may-stay" {
  kind      = "hidden-impact"
  resource  = "helm_release"
  attribute = "set"
  when = (
    action == "update" && anytrue([for s in tolist(after.set) : !known(s.value)]) &&
    anytrue([for s in tolist(after.set) : s.type == null]) && anytrue([for s in tolist(before.set) : s.type == ""])
  )
  title   = "Apply stops with an inconsistent final plan if the unknown `set` value turns out as it is now"
  detail  = "This version of the provider then plans the `set` blocks in another way. A second run gets past it."
  fix     = "Upgrade the provider, or pass the value in `values`."
  sources = ["https://github.com/hashicorp/terraform-provider-helm/issues/817", "https://github.com/hashicorp/terraform-provider-helm/issues/711"]

  examples = [
    {
      before = { set = [{ name = "a", value = "1", type = "" }, { name = "b", value = "1", type = "" }] }
      after  = { set = [{ name = "a", value = unknown, type = "" }, { name = "b", value = "1" }] }
    },
  ]
  look_alikes = [{ before = { set = [{ name = "a", value = "1", type = "" }] }, after = { set = [{ name = "a", value = unknown, type = "" }] } }]
}
