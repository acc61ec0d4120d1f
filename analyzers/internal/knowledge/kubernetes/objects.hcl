fact "kubernetes-service-ports" {
  resource  = ["kubernetes_service", "kubernetes_service_v1"]
  attribute = "spec.port"
  key       = ["port", "protocol"]
  why       = "A service has each port once for a protocol."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/service_v1.md"]
}

fact "kubernetes-network-policy-lists" {
  resource  = ["kubernetes_network_policy", "kubernetes_network_policy_v1"]
  attribute = ["spec.ingress", "spec.egress", "spec.policy_types", "spec.*.ports", "spec.ingress.from", "spec.egress.to", "spec.**.except"]
  unordered = true
  why       = "Traffic is allowed if any entry matches, wherever it stands."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/network_policy_v1.md"]

  examples = [{ before = { spec = [{ policy_types = ["Ingress", "Egress"] }] }, after = { spec = [{ policy_types = ["Egress", "Ingress"] }] } }]
}

fact "kubernetes-names" {
  resource = [
    "kubernetes_config_map*",
    "kubernetes_cron_job*",
    "kubernetes_daemon*",
    "kubernetes_deployment*",
    "kubernetes_ingress",
    "kubernetes_ingress_v1",
    "kubernetes_job*",
    "kubernetes_persistent_volume_claim*",
    "kubernetes_role*",
    "kubernetes_secret*",
    "kubernetes_service*",
    "kubernetes_stateful_set*",
  ]
  except    = "*_data"
  attribute = ["metadata.name", "metadata.namespace"]
  unique    = true
  severity  = "warning"
  why       = "A namespace has each name once for a kind."
  sources   = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/deployment_v1.md"]
}

fact "kubernetes-namespace-objects" {
  resource = ["kubernetes_namespace", "kubernetes_namespace_v1"]
  lost_with_it {
    resource = "kubernetes_*"
    link     = { "metadata.namespace" = "metadata.name" }
  }
  lost_with_it {
    resource = ["helm_release", "kubectl_manifest"]
    link     = { namespace = "metadata.name" }
  }
  why     = "Deleting a namespace deletes everything in it."
  sources = ["https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/kubernetes/resource_kubernetes_namespace_v1.go"]
}

fact "kubernetes-autoscaler-lists" {
  resource  = "kubernetes_horizontal_pod_autoscaler*"
  attribute = ["spec.metric", "spec.behavior.*.policy"]
  unordered = true
  why       = "The autoscaler weighs all of them at once, and Kubernetes can return them in another order."
  sources = [
    "https://github.com/hashicorp/terraform/issues/28564",
    "https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/horizontal_pod_autoscaler_v2.md",
  ]

  examples = [
    {
      type   = "kubernetes_horizontal_pod_autoscaler_v2"
      before = { spec = [{ metric = [{ resource = [{ name = "memory" }] }, { resource = [{ name = "cpu" }] }] }] }
      after  = { spec = [{ metric = [{ resource = [{ name = "cpu" }] }, { resource = [{ name = "memory" }] }] }] }
    },
  ]
}

fact "kubernetes-selector-requirements" {
  resource  = ["kubernetes_network_policy", "kubernetes_network_policy_v1", "kubernetes_cluster_role", "kubernetes_cluster_role_v1", "kubernetes_*_webhook_configuration*"]
  attribute = "**.match_expressions"
  unordered = true
  why       = "All requirements of a selector must hold, so their order means nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/cluster_role_v1.md",
    "https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/validating_webhook_configuration_v1.md",
  ]

  examples = [
    {
      before = { spec = [{ pod_selector = [{ match_expressions = [{ key = "a" }, { key = "b" }] }] }] }
      after  = { spec = [{ pod_selector = [{ match_expressions = [{ key = "b" }, { key = "a" }] }] }] }
    },
  ]
}
