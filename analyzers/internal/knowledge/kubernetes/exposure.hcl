fact "kubernetes-every-action" {
  resource  = ["kubernetes_cluster_role*", "kubernetes_role_binding*"]
  attribute = ["role_ref.name", "rule", "subject.name"]
  exposes = (
    key == "rule" ? contains(value.verbs, "*") && contains(value.resources, "*") :
    contains(["cluster-admin", "system:anonymous", "system:unauthenticated"], value)
  )
  title   = key == "rule" ? "allows every verb on every resource" : value == "cluster-admin" ? "grants `cluster-admin`" : "grants a role to `${value}`"
  why     = "That is every action, or access without signing in."
  sources = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/role_binding_v1.md"]

  examples = [
    { type = "kubernetes_cluster_role_binding_v1", after = { role_ref = [{ name = "cluster-admin" }] } },
    { type = "kubernetes_cluster_role_v1", after = { rule = [{ verbs = ["*"], resources = ["*"] }] } },
  ]
  look_alikes = [{ type = "kubernetes_cluster_role_v1", after = { rule = [{ verbs = ["get"], resources = ["*"] }] } }]
}
