fact "grafana-permissions" {
  resource = [
    "grafana_folder_permission",
    "grafana_dashboard_permission",
    "grafana_data_source_permission",
    "grafana_service_account_permission",
  ]
  attribute = "permissions"
  also_set_by {
    resource = "grafana_*_permission_item"
    link = [
      { folder_uid = "folder_uid" },
      { dashboard_uid = "dashboard_uid" },
      { datasource_uid = "datasource_uid" },
      { service_account_id = "service_account_id" },
    ]
    owns = (
      !empty(other.after.role) && other.after.role == coalesce(value.role, value.built_in_role) ||
      !empty(other.after.team) && regex("[^:]*$", other.after.team) == regex("[^:]*$", value.team_id) ||
      !empty(other.after.user) && regex("[^:]*$", other.after.user) == regex("[^:]*$", value.user_id)
    )
  }
  why = "The resource removes every permission that it does not list."
  sources = [
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/folder_permission.md",
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/folder_permission_item.md",
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/data_source_permission.md",
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/service_account_permission.md",
  ]

  examples = [
    {
      same   = { folder_uid = "f" }
      before = { permissions = [{ team_id = "7", permission = "View" }] }
      after  = { permissions = [] }
      others = [{ type = "grafana_folder_permission_item", same = { folder_uid = "f", team = "1:7", permission = "View" } }]
    },
  ]
  look_alikes = [
    {
      same   = { folder_uid = "f" }
      before = { permissions = [{ team_id = "8", permission = "View" }] }
      after  = { permissions = [] }
      others = [{ type = "grafana_folder_permission_item", same = { folder_uid = "f", team = "1:7", permission = "View" } }]
    },
  ]
}

fact "grafana-role-assignments" {
  resource  = "grafana_role_assignment"
  attribute = ["users", "teams", "service_accounts"]
  also_set_by {
    resource = "grafana_role_assignment_item"
    link     = { role_uid = "role_uid" }
    owns     = contains([for id in [other.after.user_id, other.after.team_id, other.after.service_account_id] : regex("[^:]*$", coalesce(id, "-"))], tostring(value))
  }
  why = "The resource removes every assignment of the role that it does not list."
  sources = [
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/role_assignment.md",
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/role_assignment_item.md",
  ]

  examples = [
    {
      same   = { role_uid = "r" }
      before = { teams = ["7", "8"] }
      after  = { teams = ["8"] }
      others = [{ type = "grafana_role_assignment_item", same = { role_uid = "r", team_id = "1:7" } }]
    },
  ]
}

fact "grafana-stacks" {
  resource = ["grafana_cloud_stack", "grafana_organization"]
  stateful = true
  why      = "Its dashboards, alerts and data sources are deleted with it."
  sources = [
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/cloud_stack.md",
    "https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/organization.md",
  ]
}

rule "grafana-stack-protected" {
  kind     = "will-fail"
  severity = "warning"
  resource = "grafana_cloud_stack"
  when     = contains(["delete", "replace"], action) && before.delete_protection == true
  title    = "`delete_protection` is still on, so Grafana Cloud refuses to delete the stack"
  fix      = "If the stack is meant to go, lift the protection in an earlier apply."
  sources  = ["https://github.com/grafana/terraform-provider-grafana/blob/3f9621f/docs/resources/cloud_stack.md"]

  examples    = [{ before = { delete_protection = true } }]
  look_alikes = [{ before = { delete_protection = false } }]
}

fact "grafana-frontend-origins" {
  resource  = "grafana_frontend_o11y_app"
  attribute = "allowed_origins"
  unordered = true
  why       = "Grafana returns the origins in an order of its own."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/commit/6051bdd3e"]

  examples = [
    {
      before = { allowed_origins = ["a", "b"] }
      after  = { allowed_origins = ["b", "a"] }
    },
  ]
}

fact "grafana-pipeline-matchers" {
  resource  = "grafana_fleet_management_pipeline"
  attribute = "matchers"
  unordered = true
  why       = "Later providers compare the matchers in any order."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/commit/7e47d3c41"]

  examples = [
    {
      before = { matchers = ["a", "b"] }
      after  = { matchers = ["b", "a"] }
    },
  ]
}
