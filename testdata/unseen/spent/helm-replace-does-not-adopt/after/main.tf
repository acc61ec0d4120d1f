resource "helm_release" "billing" {
  name      = "billing"
  namespace = "billing"
  chart     = "./chart"
  replace   = true
}
