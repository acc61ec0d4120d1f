rule "gitlab-group-setting-twice" {
  kind     = "ownership-conflict"
  resource = ["gitlab_group_level_mr_approvals", "gitlab_group_dependency_proxy"]
  related {
    resource = ["gitlab_group_level_mr_approvals", "gitlab_group_dependency_proxy"]
    link     = { group = "group" }
  }
  when   = action == "create" && other.type == type && contains(["create", "update", "no-op"], other.action)
  title  = "This resource and `${other.address}` both own this setting of the group"
  detail = "Each undoes what the other sets, in every plan from now on."
  fix    = "Keep one resource, and merge the other into it."
  sources = [
    "https://github.com/gitlabhq/terraform-provider-gitlab/blob/8b7bb7a/docs/resources/group_level_mr_approvals.md",
    "https://github.com/gitlabhq/terraform-provider-gitlab/blob/8b7bb7a/docs/resources/group_dependency_proxy.md",
  ]

  examples    = [{ after = { group = "a" }, others = [{ same = { group = "a" } }] }]
  look_alikes = [{ after = { group = "a" }, others = [{ same = { group = "b" } }] }]
}
