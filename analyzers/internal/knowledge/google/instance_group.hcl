fact "google-instance-template-in-use" {
  resource = ["google_compute_instance_template", "google_compute_region_instance_template"]
  used_by {
    resource = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
    link     = [{ "version.instance_template" = "self_link*" }, { "version.instance_template" = "id" }]
  }
  why = "Compute Engine refuses to delete a template while a managed instance group uses it."
  sources = [
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance_template.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/issues/1601",
  ]
}

rule "google-instance-group-size-autoscaled" {
  kind      = "ownership-conflict"
  resource  = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  attribute = "target_size"
  related {
    resource = ["google_compute_autoscaler", "google_compute_region_autoscaler"]
    link     = [{ target = "self_link" }, { target = "id" }]
  }
  when    = action == "update" && other.action != "delete" && other.after.autoscaling_policy.mode != "OFF"
  title   = "`target_size` sets the group from ${old} to ${new} VMs, although `${other.address}` owns its size"
  detail  = "Terraform and the autoscaler keep undoing each other."
  fix     = "Remove `target_size`, or add it to `ignore_changes`."
  ignore  = true
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance_group_manager.html.markdown"]

  examples = [
    {
      same   = { id = "g" }
      before = { target_size = 8 }
      after  = { target_size = 2 }
      others = [{ same = { target = "g" } }]
    },
  ]
  look_alikes = [{ same = { id = "g" }, before = { target_size = 8 }, after = { target_size = 2 } }]
}

rule "google-instance-group-not-rolled" {
  kind      = "hidden-impact"
  resource  = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  attribute = "version.instance_template"
  when      = action == "update" && after.update_policy.type == "OPPORTUNISTIC" && before.target_size != 0
  title     = "The new `instance_template` reaches no running VM, because the `update_policy` is `OPPORTUNISTIC`"
  detail    = "Only VMs that are created later use it."
  fix       = "Set the `type` of `update_policy` to `PROACTIVE`, or start a rolling update after apply."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance_group_manager.html.markdown",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/compute/v1/compute-api.json",
  ]

  examples = [
    {
      same   = { update_policy = [{ type = "OPPORTUNISTIC" }] }
      before = { version = [{ instance_template = "a" }] }
      after  = { version = [{ instance_template = "b" }] }
    },
  ]
  look_alikes = [
    {
      same   = { update_policy = [{ type = "PROACTIVE" }] }
      before = { version = [{ instance_template = "a" }] }
      after  = { version = [{ instance_template = "b" }] }
    },
  ]
}

fact "google-instance-group-named-ports" {
  resource  = ["google_compute_instance_group", "google_compute_instance_group_manager"]
  attribute = "named_port"
  unordered = true
  also_set_by {
    resource   = "google_compute_instance_group_named_port"
    link       = [{ group = "name" }, { group = "self_link" }, { group = "instance_group" }]
    owns       = value.name == other.after.name
    when_unset = true
  }
  why = "A group sets all its named ports at once, in no order, and drops those that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance_group_named_port.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_instance_group.go",
  ]
}

fact "google-instance-group-members" {
  resource  = "google_compute_instance_group"
  attribute = "instances"
  also_set_by {
    resource = "google_compute_instance_group_membership"
    link     = [{ instance_group = "name" }, { instance_group = "self_link" }, { instance_group = "id" }]
    owns     = basename(value) == basename(other.after.instance)
  }
  why     = "A group that lists `instances` removes every other member."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance_group_membership.html.markdown"]
}

fact "google-instance-group-stateful-parts" {
  resource  = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  attribute = ["stateful_external_ip", "stateful_internal_ip"]
  key       = "interface_name"
  unordered = true
  why       = "A stateful address is identified by its network interface."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG_v5.md"]
}

rule "google-instance-group-surge-below-zones" {
  kind      = "will-fail"
  resource  = "google_compute_region_instance_group_manager"
  attribute = ["update_policy.max_surge_fixed", "update_policy.max_unavailable_fixed"]
  when = (
    action != "delete" && new > 0 && new < length(after.distribution_policy_zones) &&
    (!known(after.distribution_policy_target_shape) || after.distribution_policy_target_shape != "ANY_SINGLE_ZONE")
  )
  title   = "`${key}` must be 0 or at least ${length(after.distribution_policy_zones)}, the number of the group's zones, not ${new}"
  sources = ["https://github.com/terraform-google-modules/terraform-example-foundation/pull/427"]

  examples    = [{ after = { distribution_policy_zones = ["a", "b", "c"], update_policy = [{ max_surge_fixed = 1 }] } }]
  look_alikes = [{ after = { distribution_policy_zones = ["a", "b", "c"], update_policy = [{ max_surge_fixed = 3 }] } }]
}

rule "google-instance-group-recreate-with-surge" {
  kind      = "will-fail"
  resource  = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  attribute = "update_policy"
  when = (
    action != "delete" && after.update_policy.replacement_method == "RECREATE" &&
    (after.update_policy.max_surge_fixed > 0 || after.update_policy.max_surge_percent > 0)
  )
  title   = "`replacement_method = \"RECREATE\"` keeps each VM's name, so it allows no surge"
  fix     = "Set `max_surge_fixed = 0`, and `max_unavailable_fixed` above 0."
  sources = ["https://github.com/GoogleCloudPlatform/magic-modules/pull/8210"]

  examples    = [{ after = { update_policy = [{ replacement_method = "RECREATE", max_surge_percent = 20 }] } }]
  look_alikes = [{ after = { update_policy = [{ replacement_method = "RECREATE", max_surge_fixed = 0 }] } }]
}

rule "google-instance-group-loses-member" {
  kind     = "hidden-impact"
  resource = "google_compute_instance"
  related {
    resource = "google_compute_instance_group"
    link     = [{ instances = "self_link" }, { instances = "id" }]
  }
  when   = action == "replace" && !changed("name") && !changed("zone") && contains(["no-op", "update"], other.action)
  title  = "The new instance is not put back into `${other.address}`"
  detail = "Deleting an instance takes it out of its groups. The new one has the same link, so the provider sees nothing to add."
  fix    = "Apply a second time, or give the new instance another name."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/issues/54",
    "https://github.com/hashicorp/terraform-provider-google/issues/4705",
    "https://github.com/hashicorp/terraform-provider-google/issues/9930",
  ]

  examples = [
    {
      same    = { self_link = "instances/web" }
      before  = { name = "web", hostname = "a.example" }
      after   = { name = "web", hostname = "b.example" }
      replace = ["hostname"]
      others  = [{ same = { instances = ["instances/web"] } }]
    },
  ]
  look_alikes = [
    {
      same    = { self_link = "instances/web" }
      before  = { name = "web", hostname = "a.example" }
      after   = { name = "web-2", hostname = "b.example" }
      replace = ["hostname"]
      others  = [{ same = { instances = ["instances/web"] } }]
    },
  ]
}

rule "google-instance-group-rolled" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  attribute = "version.instance_template"
  when = (
    action == "update" && after.update_policy.type == "PROACTIVE" && before.target_size != 0 &&
    contains(["REPLACE", "RESTART"], after.update_policy.minimal_action)
  )
  title = "A new `instance_template` makes the group ${lower(after.update_policy.minimal_action)} its running instances"
  fix   = "Check that `update_policy` keeps enough instances in service."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance_group_manager.html.markdown",
  ]

  examples = [
    {
      before = { update_policy = [{ type = "PROACTIVE", minimal_action = "REPLACE" }], version = [{ instance_template = "a" }] }
      after  = { update_policy = [{ type = "PROACTIVE", minimal_action = "REPLACE" }], version = [{ instance_template = "b" }] }
    },
  ]
  look_alikes = [
    {
      before = { update_policy = [{ type = "OPPORTUNISTIC", minimal_action = "REPLACE" }], version = [{ instance_template = "a" }] }
      after  = { update_policy = [{ type = "OPPORTUNISTIC", minimal_action = "REPLACE" }], version = [{ instance_template = "b" }] }
    },
  ]
}

rule "google-instance-group-stateful-redistribution" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "google_compute_region_instance_group_manager"
  attribute = "stateful_disk"
  when = (
    action == "update" && !empty(after.stateful_disk) && after.update_policy.instance_redistribution_type == "PROACTIVE"
  )
  title = "A regional group cannot have a `stateful_disk` while its `instance_redistribution_type` is `PROACTIVE`"
  fix   = "Set it to `NONE` in `update_policy` first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_region_instance_group_manager.html.markdown",
  ]

  examples = [
    {
      before = { update_policy = [{ instance_redistribution_type = "PROACTIVE" }], stateful_disk = [] }
      after  = { update_policy = [{ instance_redistribution_type = "PROACTIVE" }], stateful_disk = [{ device_name = "data" }] }
    },
  ]
  look_alikes = [
    {
      before = { update_policy = [{ instance_redistribution_type = "NONE" }], stateful_disk = [] }
      after  = { update_policy = [{ instance_redistribution_type = "NONE" }], stateful_disk = [{ device_name = "data" }] }
    },
  ]
}

rule "google-instance-group-workload-policy-with-instances" {
  kind      = "will-fail"
  resource  = "google_compute_instance_group_manager"
  attribute = "resource_policies"
  when      = action == "update" && empty(before.resource_policies) && length(after.resource_policies) > 0 && before.target_size > 0
  title     = "Compute Engine refuses a workload policy while the group has instances"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_instance_group_manager_test.go",
  ]

  examples = [
    {
      same   = { target_size = 2 }
      before = { resource_policies = [] }
      after  = { resource_policies = [{ workload_policy = "a" }] }
    },
  ]
  look_alikes = [
    {
      same   = { target_size = 0 }
      before = { resource_policies = [] }
      after  = { resource_policies = [{ workload_policy = "a" }] }
    },
  ]
}

fact "google-managed-group-has-autoscaler" {
  resource = ["google_compute_instance_group_manager", "google_compute_region_instance_group_manager"]
  used_by {
    resource = ["google_compute_autoscaler", "google_compute_region_autoscaler"]
    link     = [{ target = "self_link" }, { target = "id" }]
  }
  severity = "warning"
  why      = "Compute Engine refuses to delete a managed instance group while an autoscaler has it as its target."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/issues/1883"]

  examples    = [{ before = { id = "a" }, others = [{ same = { target = "a" } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { target = "b" } }] }]
}
