rule "gitlab-more-visible-than-group" {
  kind      = "will-fail"
  resource  = ["gitlab_project", "gitlab_group"]
  attribute = "visibility_level"
  related {
    resource = "gitlab_group"
    link     = [{ id = "namespace_id" }, { id = "parent_id" }]
  }
  when = (
    (action == "create" || action == "update" && !changed("namespace_id") && !changed("parent_id")) &&
    index(["private", "internal", "public"], new) > index(["private", "internal", "public"], other.after.visibility_level) &&
    (other.after.id == after.namespace_id || other.after.id == after.parent_id)
  )
  title   = "Nothing in the ${other.after.visibility_level} group `${other.address}` can be ${new}"
  fix     = "Set `visibility_level` to `${other.after.visibility_level}`, or open the group first."
  sources = ["https://github.com/gitlabhq/gitlabhq/blob/00726ccc3/doc/user/public_access.md"]

  examples    = [{ after = { namespace_id = 7, visibility_level = "public" }, others = [{ same = { id = "7", visibility_level = "private" } }] }]
  look_alikes = [{ after = { namespace_id = 7, visibility_level = "internal" }, others = [{ same = { id = "7", visibility_level = "public" } }] }]
}

rule "gitlab-group-hides-contents" {
  kind      = "will-fail"
  resource  = "gitlab_group"
  attribute = "visibility_level"
  related {
    resource = ["gitlab_project", "gitlab_group"]
    link     = [{ namespace_id = "id" }, { parent_id = "id" }]
  }
  when = (
    action == "update" && other.action == "no-op" && index(["private", "internal", "public"], new) < index(["private", "internal", "public"], other.after.visibility_level) &&
    (other.after.namespace_id == before.id || other.after.parent_id == before.id)
  )
  title   = "The group cannot be ${new} while `${other.address}` in it is ${other.after.visibility_level}"
  fix     = "Restrict what is in the group, and apply that first."
  sources = ["https://github.com/gitlabhq/gitlabhq/blob/00726ccc3/doc/user/public_access.md"]

  examples = [
    {
      same   = { id = "7" }
      before = { visibility_level = "public" }
      after  = { visibility_level = "private" }
      others = [{ same = { namespace_id = 7, visibility_level = "public" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "7" }
      before = { visibility_level = "public" }
      after  = { visibility_level = "private" }
      others = [{ same = { namespace_id = 7, visibility_level = "private" } }]
    },
  ]
}

rule "gitlab-group-hidden-first" {
  kind      = "hidden-impact"
  resource  = "gitlab_group"
  attribute = "visibility_level"
  related {
    resource = ["gitlab_project", "gitlab_group"]
    link     = [{ namespace_id = "id" }, { parent_id = "id" }]
  }
  when    = action == "update" && other.action == "update" && index(["private", "internal", "public"], new) < index(["private", "internal", "public"], other.before.visibility_level)
  title   = "Apply fails if the group becomes ${new} while `${other.address}` is still ${other.before.visibility_level}"
  detail  = "What refers to the group is updated after it."
  fix     = "Restrict what is in the group, and apply that first."
  sources = ["https://github.com/gitlabhq/gitlabhq/blob/00726ccc3/doc/user/public_access.md"]

  examples = [
    {
      same   = { id = "7" }
      before = { visibility_level = "public" }
      after  = { visibility_level = "private" }
      others = [{ same = { namespace_id = 7 }, before = { visibility_level = "public" }, after = { visibility_level = "private" } }]
    },
  ]
  look_alikes = [
    {
      same   = { id = "7" }
      before = { visibility_level = "public" }
      after  = { visibility_level = "private" }
      others = [{ same = { namespace_id = 7, visibility_level = "private" }, before = { name = "a" }, after = { name = "b" } }]
    },
  ]
}

rule "gitlab-feature-above-repository" {
  kind      = "will-fail"
  resource  = "gitlab_project"
  attribute = ["repository_access_level", "builds_access_level", "merge_requests_access_level"]
  when = (
    action != "delete" && anytrue([
      for level in [after.builds_access_level, after.merge_requests_access_level] :
      index(["disabled", "private", "enabled"], level) > index(["disabled", "private", "enabled"], after.repository_access_level)
    ]) && !surely(after.pipelines_enabled == false) && !surely(after.merge_requests_enabled == false)
  )
  title   = "Pipelines and merge requests cannot be more open than the repository, which is `${after.repository_access_level}`"
  fix     = "Set `builds_access_level` and `merge_requests_access_level` to `${after.repository_access_level}` too."
  sources = ["https://github.com/gitlabhq/gitlabhq/blob/00726ccc3/app/models/project_feature.rb"]

  examples = [
    { same = { builds_access_level = "enabled" }, before = { repository_access_level = "enabled" }, after = { repository_access_level = "private" } },
  ]
  look_alikes = [
    { same = { repository_access_level = "enabled" }, before = { builds_access_level = "enabled" }, after = { builds_access_level = "private" } },
  ]
}

rule "gitlab-environment-not-stopped" {
  kind     = "will-fail"
  severity = "warning"
  resource = "gitlab_project_environment"
  when     = contains(["delete", "replace"], action) && before.state == "available" && before.stop_before_destroy != true
  title    = "The environment `${before.name}` is not stopped, so it cannot be deleted"
  fix      = "Set `stop_before_destroy = true` and apply that first, or stop the environment."
  sources  = ["https://github.com/gitlabhq/terraform-provider-gitlab/blob/8b7bb7a/docs/resources/project_environment.md"]

  examples = [{ before = { name = "a", state = "available", stop_before_destroy = false } }]
  look_alikes = [
    { before = { name = "a", state = "available", stop_before_destroy = true } },
    { before = { name = "a", state = "stopped" } },
  ]
}
