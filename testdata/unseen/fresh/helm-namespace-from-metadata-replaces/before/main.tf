resource "helm_release" "server" {
  name      = "server"
  namespace = "delivery"
  chart     = "./chart"
  values    = [yamlencode({ replicas = 2 })]
}

resource "helm_release" "budget" {
  name      = "budget"
  namespace = helm_release.server.metadata[0].namespace
  chart     = "./chart"
}
