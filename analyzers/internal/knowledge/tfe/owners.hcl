fact "tfe-policy-set-workspaces" {
  resource  = "tfe_policy_set"
  attribute = "workspace_ids"
  also_set_by {
    resource = "tfe_workspace_policy_set"
    link     = { policy_set_id = "id" }
    owns     = value == other.after.workspace_id
  }
  why     = "A policy set with `workspace_ids` leaves every workspace that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-tfe/blob/62d27c7/website/docs/r/workspace_policy_set.html.markdown"]

  examples = [
    {
      same   = { id = "set" }
      before = { workspace_ids = ["a", "b"] }
      after  = { workspace_ids = ["a"] }
      others = [{ same = { policy_set_id = "set", workspace_id = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "set" }
      before = { workspace_ids = ["a", "b"] }
      after  = { workspace_ids = ["a"] }
      others = [{ same = { policy_set_id = "other", workspace_id = "b" } }]
    },
  ]
}

fact "tfe-variable-set-workspaces" {
  resource  = "tfe_variable_set"
  attribute = "workspace_ids"
  also_set_by {
    resource = "tfe_workspace_variable_set"
    link     = { variable_set_id = "id" }
    owns     = value == other.after.workspace_id
  }
  why     = "A variable set with `workspace_ids` leaves every workspace that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-tfe/blob/62d27c7/website/docs/r/workspace_variable_set.html.markdown"]

  examples = [
    {
      same   = { id = "set" }
      before = { workspace_ids = ["a", "b"] }
      after  = { workspace_ids = ["a"] }
      others = [{ same = { variable_set_id = "set", workspace_id = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "set" }
      before = { workspace_ids = ["a", "b"] }
      after  = { workspace_ids = ["a"] }
      others = [{ same = { variable_set_id = "other", workspace_id = "b" } }]
    },
  ]
}

fact "tfe-team-members" {
  resource  = "tfe_team_members"
  attribute = "usernames"
  also_set_by {
    resource = "tfe_team_member"
    link     = { team_id = "team_id" }
    owns     = value == other.after.username
  }
  why     = "`tfe_team_members` removes every member that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-tfe/blob/62d27c7/website/docs/r/team_members.html.markdown"]

  examples = [
    {
      same   = { team_id = "t" }
      before = { usernames = ["a", "b"] }
      after  = { usernames = ["a"] }
      others = [{ same = { team_id = "t", username = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { team_id = "t" }
      before = { usernames = ["a", "b"] }
      after  = { usernames = ["a"] }
      others = [{ same = { team_id = "u", username = "b" } }]
    },
  ]
}

rule "tfe-team-members-twice" {
  kind     = "ownership-conflict"
  resource = "tfe_team_members"
  related {
    resource = "tfe_team_members"
    link     = { team_id = "team_id" }
  }
  when    = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title   = "This resource and `${other.address}` both own the team's members"
  detail  = "Each undoes what the other sets, in every plan from now on."
  fix     = "Keep one resource, and merge the other into it."
  sources = ["https://github.com/hashicorp/terraform-provider-tfe/blob/62d27c7/website/docs/r/team_members.html.markdown"]

  examples    = [{ after = { team_id = "a" }, others = [{ same = { team_id = "a" } }] }]
  look_alikes = [{ after = { team_id = "a" }, others = [{ same = { team_id = "b" } }] }]
}
