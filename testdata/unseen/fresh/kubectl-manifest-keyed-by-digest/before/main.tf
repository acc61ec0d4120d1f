locals {
  documents = [for name in fileset("manifests", "*.yaml") : file("manifests/${name}")]
}

resource "kubectl_manifest" "install" {
  for_each  = { for document in local.documents : sha1(document) => document }
  yaml_body = each.value
}
