# Generated from the source of launchdarkly/terraform-provider-launchdarkly 0.0.1 to 3.1.3. Do not edit: see ../generate/README.md.

rule "launchdarkly-context-kind-misdirected" {
  kind      = "hidden-impact"
  resource  = "launchdarkly_context_kind"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.1.1") < 0 || vercmp(provider_version, "3.1") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/launchdarkly/terraform-provider-launchdarkly/blob/v3.1.3/launchdarkly/resource_context_kind_framework.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "launchdarkly-model-config-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "launchdarkly_model_config"
  attribute = ["cost_per_input_token", "cost_per_output_token"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "3.1") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 3.1.3 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/launchdarkly/terraform-provider-launchdarkly/blob/v3.1.3/launchdarkly/resource_model_config_framework.go"]

  examples    = [{ before = { cost_per_input_token = 1 }, after = { cost_per_input_token = 2 } }]
  look_alikes = [{ before = { cost_per_input_token = 1 } }]
}

rule "launchdarkly-team-replaced-later" {
  kind      = "hidden-impact"
  resource  = "launchdarkly_team"
  attribute = "key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.20.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.20.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/launchdarkly/terraform-provider-launchdarkly/blob/v2.20.2/launchdarkly/resource_launchdarkly_team.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

rule "launchdarkly-team-member-replaced-later" {
  kind      = "hidden-impact"
  resource  = "launchdarkly_team_member"
  attribute = "email"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "2.0.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 2.0.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/launchdarkly/terraform-provider-launchdarkly/blob/v2.0.0/launchdarkly/resource_launchdarkly_team_member.go"]

  examples    = [{ before = { email = 1 }, after = { email = 2 } }]
  look_alikes = [{ before = { email = 1 } }]
}

rule "launchdarkly-team-member-not-sent" {
  kind      = "hidden-impact"
  resource  = "launchdarkly_team_member"
  attribute = ["first_name", "last_name"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.0.1") >= 0 && vercmp(provider_version, "2.30.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/launchdarkly/terraform-provider-launchdarkly/blob/v2.30.0/launchdarkly/resource_launchdarkly_team_member.go"]

  examples    = [{ provider_version = "0.0.1", before = { first_name = 1 }, after = { first_name = 2 } }]
  look_alikes = [{ before = { first_name = 1 }, after = { first_name = 2 } }]
}
