fact "azuredevops-group-members" {
  resource  = "azuredevops_group"
  attribute = "members"
  also_set_by {
    resource = "azuredevops_group_membership"
    link     = { group = "descriptor" }
    owns     = contains(other.after.members, value)
  }
  why     = "A group with `members` removes every member that it does not list."
  sources = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/3bd1fdb/website/docs/r/group.html.markdown"]

  examples = [
    {
      same   = { descriptor = "g" }
      before = { members = ["a", "b"] }
      after  = { members = ["a"] }
      others = [{ same = { group = "g", members = ["b"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { descriptor = "g" }
      before = { members = ["a", "b"] }
      after  = { members = ["a"] }
      others = [{ same = { group = "h", members = ["b"] } }]
    },
  ]
}

fact "azuredevops-team-members" {
  resource  = "azuredevops_team"
  attribute = "members"
  also_set_by {
    resource = "azuredevops_team_members"
    link     = { team_id = "id" }
    owns     = contains(other.after.members, value)
  }
  why     = "A team with `members` removes every one that it does not list."
  sources = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/3bd1fdb/website/docs/r/team.html.markdown"]

  examples = [
    {
      same   = { id = "t" }
      before = { members = ["a", "b"] }
      after  = { members = ["a"] }
      others = [{ same = { team_id = "t", members = ["b"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "t" }
      before = { members = ["a", "b"] }
      after  = { members = ["a"] }
      others = [{ same = { team_id = "u", members = ["b"] } }]
    },
  ]
}

fact "azuredevops-team-administrators" {
  resource  = "azuredevops_team"
  attribute = "administrators"
  also_set_by {
    resource = "azuredevops_team_administrators"
    link     = { team_id = "id" }
    owns     = contains(other.after.administrators, value)
  }
  why     = "A team with `administrators` removes every one that it does not list."
  sources = ["https://github.com/microsoft/terraform-provider-azuredevops/blob/3bd1fdb/website/docs/r/team.html.markdown"]

  examples = [
    {
      same   = { id = "t" }
      before = { administrators = ["a", "b"] }
      after  = { administrators = ["a"] }
      others = [{ same = { team_id = "t", administrators = ["b"] } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "t" }
      before = { administrators = ["a", "b"] }
      after  = { administrators = ["a"] }
      others = [{ same = { team_id = "u", administrators = ["b"] } }]
    },
  ]
}
