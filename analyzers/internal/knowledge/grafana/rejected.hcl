rule "grafana-escalation-setting-of-other-type" {
  kind     = "will-fail"
  resource = "grafana_oncall_escalation"
  attribute = [
    "duration",
    "persons_to_notify",
    "persons_to_notify_next_each_time",
    "notify_to_team_members",
    "group_to_notify",
    "action_to_trigger",
    "notify_if_time_from",
    "notify_if_time_to",
  ]
  when = contains(["create", "replace"], action) && !empty(new) && new != 0 && !empty(after.type) && after.type != lookup({
    duration                         = "wait"
    persons_to_notify                = "notify_persons"
    persons_to_notify_next_each_time = "notify_person_next_each_time"
    notify_to_team_members           = "notify_team_members"
    group_to_notify                  = "notify_user_group"
    action_to_trigger                = "trigger_webhook"
  }, key, "notify_if_time_from_to") && after.type != "trigger_action"
  title   = "`${key}` cannot be set in a step of the type `${after.type}`"
  detail  = "The provider checks this only during apply."
  fix     = "Leave `${key}` out, or make it a step of its own."
  sources = ["https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/oncall/resource_escalation.go"]

  examples    = [{ after = { type = "notify_persons", duration = 300 } }]
  look_alikes = [{ after = { type = "wait", duration = 300 } }]
}

rule "grafana-schedule-setting-of-other-type" {
  kind     = "will-fail"
  resource = "grafana_oncall_schedule"
  when     = action != "delete" && (after.type == "ical" ? !empty(after.shifts) : !empty(after.ical_url_primary))
  title    = "A schedule of the type `${after.type}` cannot have `${after.type == "ical" ? "shifts" : "ical_url_primary"}`"
  detail   = "The provider checks this only during apply."
  fix      = "Leave it out, or change the `type`."
  sources  = ["https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/oncall/resource_schedule.go"]

  examples    = [{ after = { type = "ical", shifts = ["a"] } }]
  look_alikes = [{ after = { type = "calendar", shifts = ["a"] } }]
}

rule "grafana-shift-users-of-other-type" {
  kind     = "will-fail"
  resource = "grafana_oncall_on_call_shift"
  when     = action != "delete" && (after.type == "rolling_users" ? !empty(after.users) : !empty(after.rolling_users))
  title    = "A shift of the type `${after.type}` takes its people from `${after.type == "rolling_users" ? "rolling_users" : "users"}` alone"
  detail   = "The provider checks this only during apply."
  fix      = "Leave the other list out, or change the `type`."
  sources  = ["https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/oncall/resource_shift.go"]

  examples    = [{ after = { type = "rolling_users", users = ["a"] } }]
  look_alikes = [{ after = { type = "recurrent_event", users = ["a"] } }]
}

rule "grafana-single-shift-repeats" {
  kind      = "will-fail"
  resource  = "grafana_oncall_on_call_shift"
  attribute = ["frequency", "interval", "week_start", "by_day", "by_month", "by_monthday"]
  when      = contains(["create", "replace"], action) && after.type == "single_event" && !empty(new) && new != 0
  title     = "A `single_event` cannot have `${key}`"
  detail    = "The provider checks this only during apply."
  fix       = "Leave `${key}` out, or make it a `recurrent_event`."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/oncall/resource_shift.go"]

  examples    = [{ after = { type = "single_event", frequency = "weekly" } }]
  look_alikes = [{ after = { type = "recurrent_event", frequency = "weekly" } }]
}

rule "grafana-user-in-two-roles" {
  kind      = "will-fail"
  resource  = "grafana_organization"
  attribute = ["admins", "editors", "viewers"]
  when = action != "delete" && !empty(concat(
    setintersection(after.admins, after.editors), setintersection(after.admins, after.viewers), setintersection(after.editors, after.viewers),
  ))
  title   = "A user is in two of `admins`, `editors` and `viewers`"
  detail  = "The provider checks this only during apply."
  fix     = "List each user once."
  sources = ["https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47/internal/resources/grafana/resource_organization.go"]

  examples    = [{ after = { admins = ["a@example.com"], viewers = ["a@example.com"] } }]
  look_alikes = [{ after = { admins = ["a@example.com"], viewers = ["b@example.com"] } }]
}

rule "grafana-condition-names-no-query" {
  kind      = "will-fail"
  resource  = "grafana_rule_group"
  attribute = "rule.condition"
  severity  = "warning"
  when      = action != "delete" && !empty(new) && !empty(element.after.data) && !contains([for query in tolist(element.after.data) : query.ref_id], new)
  title     = "The `condition` `${new}` is the `ref_id` of none of the rule's queries"
  detail    = "Grafana checks this when the group is saved."
  fix       = "Name the `ref_id` of the `data` block that decides."
  sources   = ["https://github.com/grafana/terraform-provider-grafana/issues/659"]

  examples    = [{ after = { rule = [{ name = "a", condition = "C", data = [{ ref_id = "A" }, { ref_id = "B" }] }] } }]
  look_alikes = [{ after = { rule = [{ name = "a", condition = "B", data = [{ ref_id = "A" }, { ref_id = "B" }] }] } }]
}

fact "grafana-data-source-names" {
  resource  = "grafana_data_source"
  attribute = ["name", "org_id"]
  unique    = true
  why       = "An organization has one data source of each name."
  sources   = ["https://github.com/grafana/grafana/issues/6398"]
}
