fact "rancher2-documents" {
  resource  = "rancher2_cluster_v2"
  attribute = ["rke_config.machine_global_config", "rke_config.chart_values"]
  document  = "yaml"
  why       = "The provider parses this YAML and sends its values, so its format means nothing."
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/blob/c37fdac/rancher2/schema_cluster_v2_rke_config.go"]
}

rule "rancher2-namespace-name-label" {
  kind      = "no-op"
  resource  = "rancher2_namespace"
  attribute = "labels.*"
  when      = action == "update" && key == "kubernetes.io/metadata.name" && new == null
  title     = "Kubernetes puts the label `${key}` back at once"
  detail    = "It gives every namespace that label, so the edit comes back in every plan."
  fix       = "List the label with the namespace's name, or ignore it."
  ignore    = true
  sources   = ["https://github.com/rancher/terraform-provider-rancher2/issues/964"]

  examples    = [{ before = { labels = { "kubernetes.io/metadata.name" = "shop" } }, after = { labels = {} } }]
  look_alikes = [{ before = { labels = { team = "shop" } }, after = { labels = {} } }]
}
