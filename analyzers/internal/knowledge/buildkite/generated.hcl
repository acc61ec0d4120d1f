# Generated from the source of buildkite/terraform-provider-buildkite 0.0.1 to 1.38.0. Do not edit: see ../generate/README.md.

rule "buildkite-cluster-agent-token-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["buildkite_cluster_agent_token", "buildkite_cluster_default_queue"]
  attribute = "cluster_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/tree/v1.10.2"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "buildkite-cluster-agent-token-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "buildkite_cluster_agent_token"
  attribute = "description"
  when      = !surely(vercmp(provider_version, "1.28.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.28.0 plans an update in place."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.28.0/buildkite/resource_cluster_agent_token.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 }, replace = ["description"] }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "buildkite-cluster-queue-replaced-later" {
  kind      = "hidden-impact"
  resource  = "buildkite_cluster_queue"
  attribute = ["cluster_id", "key"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.10.2") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.10.2 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.10.2/buildkite/resource_cluster_queue.go"]

  examples    = [{ before = { cluster_id = 1 }, after = { cluster_id = 2 } }]
  look_alikes = [{ before = { cluster_id = 1 } }]
}

rule "buildkite-organization-rule-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "buildkite_organization_rule"
  attribute = ["description", "value"]
  when      = action == "update" && known(new) && vercmp(provider_version, "1.12.0") >= 0 && vercmp(provider_version, "1.15.6") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.15.6/buildkite/resource_organization_rule.go"]

  examples    = [{ provider_version = "1.12.0", before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 }, after = { description = 2 } }]
}

rule "buildkite-organization-rule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "buildkite_organization_rule"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.16.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.16.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.16.3/buildkite/resource_organization_rule.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "buildkite-pipeline-schedule-replaced-later" {
  kind      = "hidden-impact"
  resource  = "buildkite_pipeline_schedule"
  attribute = "pipeline_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.32.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.32.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.32.0/buildkite/resource_pipeline_schedule.go"]

  examples    = [{ before = { pipeline_id = 1 }, after = { pipeline_id = 2 } }]
  look_alikes = [{ before = { pipeline_id = 1 } }]
}

rule "buildkite-pipeline-team-replaced-later" {
  kind      = "hidden-impact"
  resource  = "buildkite_pipeline_team"
  attribute = ["pipeline_id", "team_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.27.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.27.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.27.0/buildkite/resource_pipeline_team.go"]

  examples    = [{ before = { pipeline_id = 1 }, after = { pipeline_id = 2 } }]
  look_alikes = [{ before = { pipeline_id = 1 } }]
}

rule "buildkite-registry-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "buildkite_registry"
  attribute = "ecosystem"
  when      = action == "update" && known(new) && vercmp(provider_version, "1.17.2") >= 0 && vercmp(provider_version, "1.31.1") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.31.1/buildkite/resource_registry.go"]

  examples    = [{ provider_version = "1.17.2", before = { ecosystem = 1 }, after = { ecosystem = 2 } }]
  look_alikes = [{ before = { ecosystem = 1 }, after = { ecosystem = 2 } }]
}

rule "buildkite-team-member-never-sent" {
  kind      = "hidden-impact"
  resource  = "buildkite_team_member"
  attribute = ["team_id", "user_id"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.6.0") < 0 || vercmp(provider_version, "1.38") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.6.0 to 1.38.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/buildkite/terraform-provider-buildkite/blob/v1.38.0/buildkite/resource_team_member.go"]

  examples    = [{ before = { team_id = 1 }, after = { team_id = 2 } }]
  look_alikes = [{ before = { team_id = 1 } }]
}
