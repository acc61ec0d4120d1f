# Generated from the source of harness/terraform-provider-harness 0.0.1 to 0.45.1. Do not edit: see ../generate/README.md.

rule "harness-application-gitsync-misdirected" {
  kind      = "hidden-impact"
  resource  = "harness_application_gitsync"
  attribute = "app_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.1") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/cd/application/application_gitsync.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

fact "harness-autostopping-schedule-set-later" {
  resource  = "harness_autostopping_schedule"
  attribute = "repeats.days"
  unordered = true
  why       = "The order has no meaning: provider 0.42.0 keeps this list as a set."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.42.0/internal/service/platform/autostopping/schedule/schedule.go"]
}

rule "harness-chaos-experiment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "harness_chaos_experiment"
  attribute = ["description", "name", "tags"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.45") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.45.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/chaos/experiment/resource_experiment.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "harness-chaos-hub-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_chaos_hub"
  attribute = "is_default"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.38.3") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.38.3 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/chaos/chaos_hub/resource_chaos_hub_crud.go"]

  examples    = [{ before = { is_default = 1 }, after = { is_default = 2 } }]
  look_alikes = [{ before = { is_default = 1 } }]
}

rule "harness-chaos-hub-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_chaos_hub_v2"
  attribute = ["connector_ref", "org_id", "project_id", "repo_branch", "repo_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.44.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.44.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.44.4/internal/service/chaos/chaos_hub_v2/resource_chaos_hub_v2.go"]

  examples    = [{ before = { connector_ref = 1 }, after = { connector_ref = 2 } }]
  look_alikes = [{ before = { connector_ref = 1 } }]
}

rule "harness-chaos-infrastructure-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_chaos_infrastructure_v2"
  attribute = "discovery_agent_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.44.4") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.44.4 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/chaos/infrastructure_v2/resource_infrastructure_v2.go"]

  examples    = [{ before = { discovery_agent_id = 1 }, after = { discovery_agent_id = 2 } }]
  look_alikes = [{ before = { discovery_agent_id = 1 } }]
}

rule "harness-chaos-infrastructure-v2-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_chaos_infrastructure_v2"
  attribute = "infra_scope"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.41.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.41.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.41.1/internal/service/chaos/infrastructure_v2/resource_infrastructure_v2.go"]

  examples    = [{ before = { infra_scope = 1 }, after = { infra_scope = 2 } }]
  look_alikes = [{ before = { infra_scope = 1 } }]
}

rule "harness-chaos-infrastructure-v2-infra-type-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_chaos_infrastructure_v2"
  attribute = "infra_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.38.3") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.38.3 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/chaos/infrastructure_v2/resource_infrastructure_v2.go"]

  examples    = [{ before = { infra_type = 1 }, after = { infra_type = 2 } }]
  look_alikes = [{ before = { infra_type = 1 } }]
}

rule "harness-cluster-orchestrator-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_cluster_orchestrator"
  attribute = ["cluster_endpoint", "k8s_connector_id", "name", "region"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.44.4") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.44.4 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.44.4/internal/service/platform/cluster_orchestrator/clusterorch_resource.go"]

  examples    = [{ before = { cluster_endpoint = 1 }, after = { cluster_endpoint = 2 } }]
  look_alikes = [{ before = { cluster_endpoint = 1 } }]
}

rule "harness-delegate-approval-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_delegate_approval"
  attribute = ["approve", "delegate_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.2.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.2.3/internal/service/cd/delegate/delegate_approval.go"]

  examples    = [{ before = { approve = 1 }, after = { approve = 2 } }]
  look_alikes = [{ before = { approve = 1 } }]
}

rule "harness-encrypted-text-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "harness_encrypted_text"
  attribute = "secret_manager_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.0") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.0.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.0.1/internal/provider/resource_encrypted_text.go"]

  examples    = [{ before = { secret_manager_id = 1 }, after = { secret_manager_id = 2 } }]
  look_alikes = [{ before = { secret_manager_id = 1 } }]
}

rule "harness-environment-service-overrides-misdirected" {
  kind      = "hidden-impact"
  resource  = "harness_environment_service_overrides"
  attribute = ["env_id", "service_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.6.11") < 0 || vercmp(provider_version, "0.6") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.6.11/internal/service/platform/environment_service_overrides/resource_environment_service_overrides.go"]

  examples    = [{ before = { env_id = 1 }, after = { env_id = 2 } }]
  look_alikes = [{ before = { env_id = 1 } }]
}

fact "harness-git-connector-set-later" {
  resource  = "harness_git_connector"
  attribute = "delegate_selectors"
  unordered = true
  why       = "The order has no meaning: provider 0.2.1 keeps this list as a set."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.2.1/internal/service/cd/connector/git_connector.go"]
}

rule "harness-platform-delegatetoken-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_delegatetoken"
  attribute = ["account_id", "name", "org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.38.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.38.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.38.3/internal/service/platform/delegate_token/resource_delegateToken.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
  look_alikes = [{ before = { account_id = 1 } }]
}

rule "harness-platform-delegatetoken-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "harness_platform_delegatetoken"
  attribute = ["created_at", "value"]
  when      = action == "update" && known(new) && vercmp(provider_version, "0.38.3") >= 0 && vercmp(provider_version, "0.38.3") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.38.3/internal/service/platform/delegate_token/resource_delegateToken.go"]

  examples    = [{ provider_version = "0.38.3", before = { created_at = 1 }, after = { created_at = 2 } }]
  look_alikes = [{ before = { created_at = 1 }, after = { created_at = 2 } }]
}

rule "harness-platform-environment-clusters-mapping-misdirected" {
  kind      = "hidden-impact"
  resource  = "harness_platform_environment_clusters_mapping"
  attribute = "env_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.6.11") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/environment_clusters_mapping/resource_environment_clusters_mapping.go"]

  examples    = [{ before = { env_id = 1 }, after = { env_id = 2 } }]
  look_alikes = [{ before = { env_id = 1 } }]
}

rule "harness-platform-feature-flag-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "harness_platform_feature_flag"
  attribute = ["archived", "default_off_variation", "default_on_variation", "name", "permanent"]
  when      = !surely(vercmp(provider_version, "0.37.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.37.1 plans an update in place."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.37.1/internal/service/platform/feature_flag/resource_feature_flag.go"]

  examples    = [{ before = { archived = 1 }, after = { archived = 2 }, replace = ["archived"] }]
  look_alikes = [{ before = { archived = 1 }, after = { archived = 2 } }]
}

rule "harness-platform-feature-flag-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_platform_feature_flag"
  attribute = "owner"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.30.7") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.30.7 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/feature_flag/resource_feature_flag.go"]

  examples    = [{ before = { owner = 1 }, after = { owner = 2 } }]
  look_alikes = [{ before = { owner = 1 } }]
}

rule "harness-platform-feature-flag-once-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "harness_platform_feature_flag"
  attribute = ["variation.description", "variation.identifier", "variation.name", "variation.value"]
  when      = action == "update" && known(new) && vercmp(provider_version, "0.19.0") >= 0 && vercmp(provider_version, "0.25.0") <= 0
  title     = "Provider ${provider_version} plans a change of `${attribute}` in place, but its update refuses that with an error"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.25.0/internal/service/platform/feature_flag/resource_feature_flag.go"]

  examples    = [{ provider_version = "0.19.0", before = { variation = [{ description = 1 }] }, after = { variation = [{ description = 2 }] } }]
  look_alikes = [{ before = { variation = [{ description = 1 }] }, after = { variation = [{ description = 2 }] } }]
}

rule "harness-platform-feature-flag-target-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_feature_flag_target"
  attribute = "attributes"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.28.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.28.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.28.1/internal/service/platform/feature_flag_target/resource_feature_flag_target.go"]

  examples    = [{ before = { attributes = 1 }, after = { attributes = 2 } }]
  look_alikes = [{ before = { attributes = 1 } }]
}

rule "harness-platform-feature-flag-target-group-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "harness_platform_feature_flag_target_group"
  attribute = ["excluded", "included", "rule.attribute", "rule.negate", "rule.op", "rule.values"]
  when      = !surely(vercmp(provider_version, "0.34.6") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.34.6 plans an update in place."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.34.6/internal/service/platform/feature_flag_target_group/resource_feature_flag_target_group.go"]

  examples    = [{ before = { excluded = 1 }, after = { excluded = 2 }, replace = ["excluded"] }]
  look_alikes = [{ before = { excluded = 1 }, after = { excluded = 2 } }]
}

rule "harness-platform-feature-flag-target-group-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_platform_feature_flag_target_group"
  attribute = "name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.34.6") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.34.6 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/feature_flag_target_group/resource_feature_flag_target_group.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "harness-platform-gitops-agent-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_agent"
  attribute = "operator"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.28.3") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.28.3 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/gitops/agent/resource_gitops_agent.go"]

  examples    = [{ before = { operator = 1 }, after = { operator = 2 } }]
  look_alikes = [{ before = { operator = 1 } }]
}

rule "harness-platform-gitops-app-project-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "harness_platform_gitops_app_project"
  attribute = "account_id"
  when      = !surely(vercmp(provider_version, "0.34.6") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 0.34.6 plans an update in place."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.34.6/internal/service/platform/gitops/project/resource_gitops_app_project.go"]

  examples    = [{ before = { account_id = 1 }, after = { account_id = 2 }, replace = ["account_id"] }]
  look_alikes = [{ before = { account_id = 1 }, after = { account_id = 2 } }]
}

rule "harness-platform-gitops-app-project-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_app_project"
  attribute = ["agent_id", "org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.33.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.33.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.33.3/internal/service/platform/gitops/project/resource_gitops_app_project.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "harness-platform-gitops-app-project-mapping-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_app_project_mapping"
  attribute = ["agent_id", "argo_project_name"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.33.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.33.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.33.3/internal/service/platform/gitops/app_project/resource_gitops_app_project_mapping.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "harness-platform-gitops-app-project-mapping-misdirected" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_app_project_mapping"
  attribute = ["org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.25.0") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/gitops/app_project/resource_gitops_app_project_mapping.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "harness-platform-gitops-cluster-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_cluster"
  attribute = ["agent_id", "identifier", "org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.33.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.33.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.33.3/internal/service/platform/gitops/cluster/resource_gitops_cluster.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "harness-platform-gitops-filters-misdirected" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_filters"
  attribute = ["org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.37.3") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/gitops/filters/resource_gitops_filters.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "harness-platform-gitops-gnupg-replaced-later" {
  kind      = "hidden-impact"
  resource  = ["harness_platform_gitops_gnupg", "harness_platform_gitops_repo_cert"]
  attribute = ["agent_id", "org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.34.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.34.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/tree/v0.34.1"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "harness-platform-gitops-repo-cred-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_repo_cred"
  attribute = ["agent_id", "creds.url", "identifier", "org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.42.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.42.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.42.0/internal/service/platform/gitops/repository_credentials/resource_gitops_repo_cred.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "harness-platform-gitops-repository-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_gitops_repository"
  attribute = ["agent_id", "identifier", "org_id", "project_id", "repo.repo"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.34.1") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.34.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.34.1/internal/service/platform/gitops/repository/resource_gitops_repository.go"]

  examples    = [{ before = { agent_id = 1 }, after = { agent_id = 2 } }]
  look_alikes = [{ before = { agent_id = 1 } }]
}

rule "harness-platform-infra-provider-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "harness_platform_infra_provider"
  attribute = "description"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.45") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.45.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/provider_registry/resource_infra_provider.go"]

  examples    = [{ before = { description = 1 }, after = { description = 2 } }]
  look_alikes = [{ before = { description = 1 } }]
}

rule "harness-platform-monitored-service-misdirected" {
  kind      = "hidden-impact"
  resource  = ["harness_platform_monitored_service", "harness_platform_slo"]
  attribute = ["org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.14.1") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/tree/v0.45.1"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "harness-platform-notification-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "harness_platform_notification_rule"
  attribute = ["org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.32.2") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/platform/notification_rule/resource_notification_rule.go"]

  examples    = [{ before = { org_id = 1 }, after = { org_id = 2 } }]
  look_alikes = [{ before = { org_id = 1 } }]
}

rule "harness-platform-variables-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_platform_variables"
  attribute = ["identifier", "org_id", "project_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.30.9") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.30.9 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.30.9/internal/service/platform/variables/variables.go"]

  examples    = [{ before = { identifier = 1 }, after = { identifier = 2 } }]
  look_alikes = [{ before = { identifier = 1 } }]
}

rule "harness-service-ami-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["harness_service_ami", "harness_service_aws_codedeploy", "harness_service_aws_lambda", "harness_service_ecs", "harness_service_helm", "harness_service_kubernetes"]
  attribute = "app_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.0") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.0.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/tree/v0.0.1"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "harness-service-discovery-agent-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "harness_service_discovery_agent"
  attribute = ["environment_identifier", "infra_identifier", "org_identifier", "project_identifier"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.45") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.45.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/service_discovery/agent/resource_agent.go"]

  examples    = [{ before = { environment_identifier = 1 }, after = { environment_identifier = 2 } }]
  look_alikes = [{ before = { environment_identifier = 1 } }]
}

rule "harness-service-discovery-agent-never-sent" {
  kind      = "hidden-impact"
  resource  = "harness_service_discovery_agent"
  attribute = ["permanent_installation", "webhook_url"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.38.3") < 0 || vercmp(provider_version, "0.45") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.38.3 to 0.45.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.45.1/internal/service/service_discovery/agent/resource_agent.go"]

  examples    = [{ before = { permanent_installation = 1 }, after = { permanent_installation = 2 } }]
  look_alikes = [{ before = { permanent_installation = 1 } }]
}

rule "harness-service-ssh-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["harness_service_ssh", "harness_service_winrm"]
  attribute = ["app_id", "artifact_type"]
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "0.0") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 0.0.1 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/harness/terraform-provider-harness/tree/v0.0.1"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "harness-yaml-config-replaced-later" {
  kind      = "hidden-impact"
  resource  = "harness_yaml_config"
  attribute = ["app_id", "path"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.2.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.2.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/harness/terraform-provider-harness/blob/v0.2.3/internal/service/cd/yamlconfig/yaml_config.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}
