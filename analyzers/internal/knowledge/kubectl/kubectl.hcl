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
