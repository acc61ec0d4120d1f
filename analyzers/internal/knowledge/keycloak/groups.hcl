fact "keycloak-group-members" {
  resource = "keycloak_group"
  stateful = true
  holds    = "its memberships"
  why      = "A new group has another id, without the members and roles that were given to the old one in Keycloak."
  sources  = ["https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/provider/resource_keycloak_group.go"]
}

rule "keycloak-roles-twice" {
  kind     = "ownership-conflict"
  resource = ["keycloak_group_roles", "keycloak_user_roles", "keycloak_user_groups", "keycloak_group_memberships"]
  related {
    resource = ["keycloak_group_roles", "keycloak_user_roles", "keycloak_user_groups", "keycloak_group_memberships"]
    link     = [{ group_id = "group_id" }, { user_id = "user_id" }]
  }
  when = (
    contains(["create", "update"], action) && other.type == type && other.action != "delete" && after.exhaustive != false &&
    !surely(after.group_id != other.after.group_id) && !surely(after.user_id != other.after.user_id)
  )
  title = "This list is exhaustive, so it removes what `${other.address}` assigns"
  fix   = type == "keycloak_group_memberships" ? "List the members in one resource." : "Set `exhaustive = false` on both."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/group_roles.md",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/group_memberships.md",
  ]

  examples = [{ after = { group_id = "g", exhaustive = true }, others = [{ same = { group_id = "g" } }] }]
  look_alikes = [
    { after = { group_id = "g", exhaustive = false }, others = [{ same = { group_id = "g" } }] },
    { after = { group_id = "g", exhaustive = true }, others = [{ same = { group_id = "h" } }] },
  ]
}

rule "keycloak-members-twice" {
  kind      = "ownership-conflict"
  resource  = "keycloak_group_memberships"
  attribute = "members"
  related {
    resource = ["keycloak_user_groups", "keycloak_default_groups"]
    link     = { group_ids = "group_id" }
  }
  when  = action == "update" && other.action != "delete" && length(setsubtract(shown(old), shown(new))) > 0 && !surely(!drifted)
  title = "`members` takes ${setsubtract(shown(old), shown(new))} out of a group that `${other.address}` also fills"
  fix   = "Manage the group's members in one way."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/group_memberships.md",
    "https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd/docs/resources/default_groups.md",
  ]

  examples = [
    { same = { group_id = "g" }, recorded = { members = ["a"] }, before = { members = ["a", "b"] }, after = { members = ["a"] }, others = [{ same = { group_ids = ["g"] } }] },
  ]
  look_alikes = [{ same = { group_id = "g" }, before = { members = ["a", "b"] }, after = { members = ["a"] } }]
}

fact "keycloak-attribute-values" {
  resource  = ["keycloak_user", "keycloak_group"]
  attribute = "attributes.*"
  canonical = join("##", sort(split("##", value)))
  why       = "`##` separates an attribute's values, and Keycloak returns them in an order of its own."
  sources = [
    "https://github.com/keycloak/terraform-provider-keycloak/commit/0260f5a6",
    "https://github.com/keycloak/terraform-provider-keycloak/commit/7d5f3cbf",
  ]

  examples    = [{ before = { attributes = { roles = "b##a" } }, after = { attributes = { roles = "a##b" } } }]
  look_alikes = [{ before = { attributes = { roles = "b##a" } }, after = { attributes = { roles = "a##c" } } }]
}
