rule "kubectl-body-reformatted" {
  kind      = "no-op"
  resource  = "kubectl_manifest"
  attribute = "yaml_body"
  when = (
    action == "update" && !changed("yaml_body_parsed") &&
    after.kind != "Secret" && empty(after.sensitive_fields)
  )
  title   = "Only the layout of `yaml_body` changes: `yaml_body_parsed` stays the same"
  sources = ["https://github.com/gavinbunney/terraform-provider-kubectl/issues/175"]

  examples = [
    {
      same   = { kind = "Broker", yaml_body_parsed = "a: 1" }
      before = { yaml_body = "a: 1" }
      after  = { yaml_body = "a: 1 # one" }
    },
  ]
  look_alikes = [
    { same = { kind = "Secret", yaml_body_parsed = "a: x" }, before = { yaml_body = "a: 1" }, after = { yaml_body = "a: 2" } },
  ]
}

fact "kubectl-parsed-body" {
  resource  = "kubectl_manifest"
  attribute = "yaml_body_parsed"
  document  = "yaml"
  why       = "The provider prints the parsed manifest as YAML."
  sources   = ["https://github.com/gavinbunney/terraform-provider-kubectl/issues/175"]
}

rule "kubectl-live-object-differs" {
  kind      = "hidden-impact"
  resource  = "kubectl_manifest"
  attribute = "yaml_incluster"
  when      = action == "update" && !changed("yaml_body") && !changed("yaml_body_parsed")
  title     = "The object was changed in the cluster, and apply puts the manifest's values back"
  detail    = "`yaml_incluster` is only a checksum, so the plan cannot show which. If a controller writes them, the edit returns."
  fix       = "Find the fields with `kubectl diff`, and list a controller's in `ignore_fields`."
  sources = [
    "https://github.com/gavinbunney/terraform-provider-kubectl/blob/8263306/kubernetes/resource_kubectl_manifest.go",
    "https://github.com/alekc/terraform-provider-kubectl/pull/91",
  ]

  examples    = [{ before = { yaml_incluster = "5d41402abc4b" }, after = { yaml_incluster = unknown } }]
  look_alikes = [{ before = { yaml_incluster = "5d41402abc4b", yaml_body_parsed = "a: 1" }, after = { yaml_incluster = unknown, yaml_body_parsed = "a: 2" } }]
}

rule "kubectl-immutable" {
  kind     = "will-fail"
  severity = "warning"
  resource = "kubectl_manifest"
  attribute = [
    "yaml_body_parsed.spec.selector",
    "yaml_body_parsed.spec.serviceName",
    "yaml_body_parsed.spec.volumeClaimTemplates",
    "yaml_body_parsed.parameters",
    "yaml_body_parsed.reclaimPolicy",
  ]
  when = action == "update" && known(new) && !empty(old) && contains(lookup({
    Deployment   = ["selector"]
    DaemonSet    = ["selector"]
    StatefulSet  = ["selector", "serviceName", "volumeClaimTemplates"]
    StorageClass = ["parameters", "reclaimPolicy"]
  }, regex("(?m)^kind: (\\w+)", after.yaml_body_parsed), []), key)
  title  = "Kubernetes rejects the new `${key}`, unless the object in the cluster already has it"
  detail = "The field is immutable. The provider does not know that, and plans an update in place."
  fix    = "Keep the value, or set `force_new = true` to delete the object and create it again."
  sources = [
    "https://github.com/gavinbunney/terraform-provider-kubectl/issues/117",
    "https://github.com/open-policy-agent/gatekeeper/issues/466",
    "https://github.com/sl1pm4t/terraform-provider-kubernetes/issues/74",
  ]

  examples = [
    {
      before = { yaml_body_parsed = "kind: StorageClass\nparameters:\n  type: gp2\n" }
      after  = { yaml_body_parsed = "kind: StorageClass\nparameters:\n  type: gp3\n" }
    },
  ]
  look_alikes = [
    {
      before = { yaml_body_parsed = "kind: Service\nspec:\n  selector:\n    app: a\n" }
      after  = { yaml_body_parsed = "kind: Service\nspec:\n  selector:\n    app: b\n" }
    },
  ]
}

rule "kubectl-api-version" {
  kind      = "needless-replace"
  resource  = "kubectl_manifest"
  attribute = "api_version"
  when      = strcontains(old, "/") && split("/", old)[0] == split("/", new)[0]
  title     = "The object is deleted and created again, although `${old}` and `${new}` are two views of it"
  fix       = "Remove it from the state first. The create then applies the manifest to the object that is there."
  sources   = ["https://github.com/gavinbunney/terraform-provider-kubectl/blob/8263306/kubernetes/resource_kubectl_manifest.go"]

  examples    = [{ before = { api_version = "a.io/v1beta1" }, after = { api_version = "a.io/v1" }, replace = ["api_version"] }]
  look_alikes = [{ before = { api_version = "a.io/v1" }, after = { api_version = "b.io/v1" }, replace = ["api_version"] }]
}

rule "kubectl-holds-data" {
  kind     = "hidden-impact"
  resource = "kubectl_manifest"
  when = (
    contains(["delete", "replace"], action) && !surely(before.apply_only) &&
    contains(["Namespace", "CustomResourceDefinition", "PersistentVolumeClaim"], before.kind)
  )
  title      = "Deleting this ${before.kind} ${before.kind == "Namespace" ? "deletes everything in it" : before.kind == "PersistentVolumeClaim" ? "deletes its volume, unless the reclaim policy retains it" : "deletes every object of its kind"}"
  fix        = "To keep the object, apply `apply_only = true` first."
  loses_data = true
  sources    = ["https://github.com/gavinbunney/terraform-provider-kubectl/blob/8263306/docs/resources/kubectl_manifest.md"]

  examples    = [{ before = { kind = "Namespace" } }]
  look_alikes = [{ before = { kind = "Namespace", apply_only = true } }, { before = { kind = "Service" } }]
}
