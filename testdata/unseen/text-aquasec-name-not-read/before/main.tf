resource "aquasec_enforcer_groups" "this" {
  group_id     = "enforcer"
  logical_name = "enforcer"
}
