rule "kubernetes-claim-template-ignored" {
  kind      = "hidden-impact"
  resource  = ["kubernetes_stateful_set", "kubernetes_stateful_set_v1"]
  attribute = "spec.volume_claim_template"
  when      = action == "update"
  title     = "The change to `${attribute}` is never sent: no volume gets the new `storage` or settings"
  detail    = "Kubernetes cannot change a claim template. Apply succeeds, and the edit returns."
  fix       = "Resize the claims themselves, and create the set again after `kubectl delete --cascade=orphan`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-kubernetes/issues/2049",
    "https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/kubernetes/structures_stateful_set.go",
  ]

  examples = [
    {
      before = { spec = [{ volume_claim_template = [{ spec = [{ resources = [{ requests = { storage = "1Gi" } }] }] }] }] }
      after  = { spec = [{ volume_claim_template = [{ spec = [{ resources = [{ requests = { storage = "2Gi" } }] }] }] }] }
    },
  ]
  look_alikes = [{ before = { spec = [{ replicas = "1" }] }, after = { spec = [{ replicas = "2" }] } }]
}

fact "kubernetes-ports-and-mounts" {
  resource = [
    "kubernetes_deployment*",
    "kubernetes_stateful_set*",
    "kubernetes_daemon*",
    "kubernetes_job*",
    "kubernetes_cron_job*",
  ]
  attribute = "spec.**.volume_mount"
  key       = "mount_path"
  why       = "A mount is identified by its path."
  sources = [
    "https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/deployment_v1.md",
  ]
}

fact "kubernetes-rule-lists" {
  resource  = ["kubernetes_role", "kubernetes_role_v1", "kubernetes_cluster_role", "kubernetes_cluster_role_v1"]
  attribute = ["rule", "rule.api_groups", "rule.resources", "rule.resource_names", "rule.non_resource_urls", "rule.verbs"]
  unordered = true
  why       = "Rules only allow, so their order means nothing."
  sources = [
    "https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6/docs/resources/cluster_role_v1.md",
  ]

  examples = [
    {
      type   = "kubernetes_cluster_role_v1"
      before = { rule = [{ verbs = ["get", "list"] }] }
      after  = { rule = [{ verbs = ["list", "get"] }] }
    },
  ]
}

rule "kubernetes-manifest-type-changed" {
  kind      = "hidden-impact"
  resource  = "kubernetes_manifest"
  attribute = "manifest.spec"
  when = (
    action == "replace" && !changed("manifest.metadata.name") && !changed("manifest.metadata.namespace") && !changed("manifest.kind") && !changed("manifest.apiVersion")
  )
  title   = "The object is deleted and created again, although its kind and name stay the same"
  detail  = "The provider replaces an object when a part that has no schema gains or loses a key, although Kubernetes could patch it."
  fix     = "Make the edit with `kubectl` first, and import the object again."
  sources = ["https://github.com/hashicorp/terraform-provider-kubernetes/issues/1841"]

  examples = [
    { before = { manifest = { spec = { a = 1 } } }, after = { manifest = { spec = { a = 1, b = 2 } } }, replace = ["manifest"] },
  ]
  look_alikes = [{ before = { manifest = { spec = { a = 1 } } }, after = { manifest = { spec = { a = 2 } } } }]
}

rule "kubernetes-aws-auth-drops-role" {
  kind      = "hidden-impact"
  resource  = ["kubernetes_config_map", "kubernetes_config_map_v1", "kubernetes_config_map_v1_data"]
  attribute = "data.mapRoles"
  when = (
    action == "update" && anytrue([
      for line in split("\n", old) :
      matches(line, "arn:aws") && !strcontains(new, regex("arn:aws[^\"' ]+", line))
    ])
  )
  title   = "Apply takes ${[for line in split("\n", old) : regex("role/[^\"' ]+", line) if matches(line, "arn:aws") && !strcontains(new, regex("arn:aws[^\"' ]+", line))]} out of `mapRoles`, and with that their access to the cluster"
  detail  = "EKS adds the roles of node groups to this map by itself."
  fix     = "List the roles of the nodes too, or use access entries."
  sources = ["https://github.com/cloudposse/terraform-aws-eks-cluster/issues/155"]

  examples = [
    {
      before = { data = { mapRoles = "- rolearn: arn:aws:iam::1:role/nodes\n" } }
      after  = { data = { mapRoles = "- rolearn: arn:aws:iam::1:role/admins\n" } }
    },
  ]
  look_alikes = [
    {
      before = { data = { mapRoles = "- rolearn: arn:aws:iam::1:role/nodes\n" } }
      after  = { data = { mapRoles = "- \"rolearn\": \"arn:aws:iam::1:role/nodes\"\n" } }
    },
  ]
}

rule "kubernetes-selector-misses-template" {
  kind     = "will-fail"
  resource = ["kubernetes_deployment*", "kubernetes_daemon*", "kubernetes_stateful_set*"]
  when = action != "delete" && anytrue([
    for name, v in shown(after.spec.selector.match_labels) : after.spec.template.metadata.labels[name] != v
  ])
  title = "Kubernetes rejects a template whose `labels` lack one of the selector's `match_labels`"
  fix   = "Keep those labels in the template. A new selector replaces the object."
  sources = [
    "https://github.com/kubernetes/website/issues/23203",
    "https://github.com/GoogleCloudPlatform/microservices-demo/pull/166",
  ]

  examples = [
    {
      type  = "kubernetes_deployment_v1"
      after = { spec = [{ selector = [{ match_labels = { app = "a" } }], template = [{ metadata = [{ labels = { app = "b" } }] }] }] }
    },
  ]
  look_alikes = [
    {
      type  = "kubernetes_deployment_v1"
      after = { spec = [{ selector = [{ match_labels = { app = "a" } }], template = [{ metadata = [{ labels = { app = "a", v = "2" } }] }] }] }
    },
  ]
}
