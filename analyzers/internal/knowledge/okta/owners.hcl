fact "okta-group-owners" {
  resource  = "okta_group_owners"
  attribute = "owner"
  also_set_by {
    resource = "okta_group_owner"
    link     = { group_id = "group_id" }
    owns     = value.id == other.after.id_of_group_owner
  }
  why     = "`okta_group_owners` removes every owner that it does not list."
  sources = ["https://github.com/okta/terraform-provider-okta/blob/e59c130/docs/resources/group_owners.md"]

  examples = [
    {
      same   = { group_id = "g" }
      before = { owner = [{ id = "a" }, { id = "b" }] }
      after  = { owner = [{ id = "a" }] }
      others = [{ same = { group_id = "g", id_of_group_owner = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { group_id = "g" }
      before = { owner = [{ id = "a" }, { id = "b" }] }
      after  = { owner = [{ id = "a" }] }
      others = [{ same = { group_id = "h", id_of_group_owner = "b" } }]
    },
  ]
}

rule "okta-app-groups-twice" {
  kind     = "ownership-conflict"
  resource = "okta_app_group_assignments"
  related {
    resource = "okta_app_group_assignments"
    link     = { app_id = "app_id" }
  }
  when    = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title   = "This resource and `${other.address}` both own the app's groups"
  detail  = "In some versions of the provider, each removes the groups that it does not list."
  fix     = "Keep one resource, and merge the other into it."
  sources = ["https://github.com/okta/terraform-provider-okta/issues/1871"]

  examples    = [{ after = { app_id = "a" }, others = [{ same = { app_id = "a" } }] }]
  look_alikes = [{ after = { app_id = "a" }, others = [{ same = { app_id = "b" } }] }]
}
