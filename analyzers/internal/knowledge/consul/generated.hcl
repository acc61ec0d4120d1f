# Generated from the source of hashicorp/terraform-provider-consul 2.4.0 to 2.23.0. Do not edit: see ../generate/README.md.

rule "consul-acl-auth-method-replaced-later" {
  kind      = "hidden-impact"
  resource  = "consul_acl_auth_method"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.9.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.9.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-consul/blob/v2.9.0/consul/resource_consul_acl_auth_method.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "consul-acl-binding-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "consul_acl_binding_rule"
  attribute = "bind_type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.19.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.19.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-consul/blob/v2.19.0/consul/resource_consul_acl_binding_rule.go"]

  examples    = [{ before = { bind_type = 1 }, after = { bind_type = 2 } }]
  look_alikes = [{ before = { bind_type = 1 } }]
}

rule "consul-autopilot-config-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["consul_autopilot_config", "consul_prepared_query"]
  attribute = "datacenter"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.17.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.17.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-consul/tree/v2.17.0"]

  examples    = [{ before = { datacenter = 1 }, after = { datacenter = 2 } }]
  look_alikes = [{ before = { datacenter = 1 } }]
}

rule "consul-intention-replaced-later" {
  kind      = "hidden-impact"
  resource  = "consul_intention"
  attribute = ["destination_name", "destination_namespace"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.11.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.11.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/hashicorp/terraform-provider-consul/blob/v2.11.0/consul/resource_consul_intention.go"]

  examples    = [{ before = { destination_name = 1 }, after = { destination_name = 2 } }]
  look_alikes = [{ before = { destination_name = 1 } }]
}
