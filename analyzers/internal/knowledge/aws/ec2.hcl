fact "aws-instance-data" {
  resource = "aws_instance"
  stateful = true
  why      = "Terminating an instance deletes its root volume, unless `delete_on_termination` is off."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
  ]
}

fact "aws-elastic-ip" {
  resource = "aws_eip"
  stateful = true
  why      = "A released address goes back to AWS's pool, and may not be had again."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ReleaseAddress",
  ]
}

fact "aws-ec2-key-pair-name" {
  resource  = "aws_key_pair"
  attribute = ["key_name", "region"]
  unique    = true
  why       = "A key pair's name is unique in its account and region."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ImportKeyPair",
    "https://github.com/drpebcak/rancher-as-code/issues/1",
  ]
}

fact "aws-ec2-template-names" {
  resource  = ["aws_launch_template", "aws_launch_configuration", "aws_placement_group"]
  attribute = ["name", "region"]
  unique    = true
  why       = "EC2 refuses a second object of this type with the same name."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateLaunchTemplate",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/autoscaling/2011-01-01/service-2.json#CreateLaunchConfiguration",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreatePlacementGroup",
    "https://github.com/github-aws-runners/terraform-aws-github-runner/issues/1382",
    "https://github.com/hashicorp/terraform/issues/1584",
    "https://github.com/FDio/csit/issues/1504",
  ]
}

fact "aws-ec2-placement-group-in-use" {
  resource = "aws_placement_group"
  used_by {
    resource = "aws_instance"
    link     = { placement_group = "name" }
  }
  why = "EC2 refuses to delete a placement group that holds instances."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeletePlacementGroup",
    "https://github.com/jtriley/StarCluster/issues/277",
  ]
}

fact "aws-ec2-block-devices" {
  resource  = ["aws_instance", "aws_launch_template", "aws_launch_configuration"]
  attribute = ["ebs_block_device", "block_device_mappings"]
  key       = "device_name"
  unordered = true
  why       = "A block device is identified by its device name, not by its position."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateLaunchTemplate",
  ]
}

fact "aws-ec2-tag-specifications" {
  resource  = "aws_launch_template"
  attribute = "tag_specifications"
  key       = "resource_type"
  why       = "A launch template has one set of tags for each type of resource."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#CreateLaunchTemplate",
  ]
}

fact "aws-ec2-tags" {
  resource = [
    "aws_vpc",
    "aws_subnet",
    "aws_instance",
    "aws_security_group",
    "aws_route_table",
    "aws_network_interface",
    "aws_ebs_volume",
    "aws_internet_gateway",
    "aws_nat_gateway",
    "aws_ec2_transit_gateway",
    "aws_ec2_transit_gateway_vpc_attachment",
    "aws_vpc_peering_connection",
  ]
  attribute = "tags"
  also_set_by {
    resource   = "aws_ec2_tag"
    link       = { resource_id = "id" }
    owns       = value == other.after.value
    when_unset = true
  }
  why = "A resource removes every tag that its configuration lacks, including those that `aws_ec2_tag` sets."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/1997e57/website/docs/r/ec2_tag.html.markdown",
  ]
}

fact "aws-instance-security-group-attachments" {
  resource  = "aws_instance"
  attribute = "vpc_security_group_ids"
  also_set_by {
    resource = "aws_network_interface_sg_attachment"
    link     = { network_interface_id = "primary_network_interface_id" }
    owns     = value == other.after.security_group_id
  }
  why = "An instance with `vpc_security_group_ids` detaches every group that it does not list."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0c7a09f/website/docs/r/network_interface_sg_attachment.html.markdown",
  ]
}

rule "aws-instance-user-data" {
  kind      = "hidden-impact"
  resource  = "aws_instance"
  attribute = ["user_data", "user_data_base64"]
  when      = action == "update" && known(new)
  title     = "Changing `${attribute}` stops and starts the instance, and the new script does not run"
  detail    = "The plan shows an update in place, but EC2 changes user data only on a stopped instance. By default the script runs on first boot only."
  fix       = "Add `${attribute}` to `ignore_changes`, or set `user_data_replace_on_change` if the script must run."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/23315",
  ]

  examples    = [{ before = { user_data = "echo a" }, after = { user_data = "echo b" } }]
  look_alikes = [{ before = { user_data = "echo a" }, after = { user_data = "echo b" }, replace = ["user_data"] }]
}

rule "aws-instance-user-data-unknown" {
  kind      = "hidden-impact"
  resource  = "aws_instance"
  attribute = ["user_data", "user_data_base64"]
  when      = action == "update" && !known(new) && !surely(after.user_data_replace_on_change == true)
  title     = "If `${attribute}` comes out different, apply stops and starts the instance"
  detail    = "The value is known only after apply. EC2 changes user data only on a stopped instance, and does not run the script again."
  fix       = "Add `${attribute}` to `ignore_changes` to keep the instance running."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
  ]

  examples    = [{ before = { user_data = "echo a" }, after = { user_data = unknown } }]
  look_alikes = [{ before = { user_data = "echo a" }, after = { user_data = "echo b" } }]
}

rule "aws-instance-type" {
  kind      = "hidden-impact"
  resource  = "aws_instance"
  attribute = "instance_type"
  when = (
    action == "update" &&
    matches(old, "^(a1|[a-z]+[0-9]+g[a-z]*)\\.") == matches(new, "^(a1|[a-z]+[0-9]+g[a-z]*)\\.")
  )
  title  = "Changing `instance_type` from `${old}` to `${new}` stops and starts the instance"
  detail = "The plan shows an update in place. The instance is down meanwhile, loses what is on instance store volumes, and gets a new public address unless it has an Elastic IP."
  fix    = "Apply when an outage is acceptable."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/awsdocs/amazon-ec2-user-guide/blob/af1f79b/doc_source/ec2-instance-resize.md",
  ]

  examples    = [{ before = { instance_type = "t3.small" }, after = { instance_type = "t3.large" } }]
  look_alikes = [{ before = { instance_type = "t3.small" }, after = { instance_type = "t4g.small" } }]
}

rule "aws-instance-architecture" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = "instance_type"
  when = (
    action == "update" &&
    alltrue([for size in [old, new] : matches(size, "^[a-z]+[0-9][a-z]*(-flex)?\\.") && !startswith(size, "mac")]) &&
    matches(old, "^(a1|[a-z]+[0-9]+g[a-z]*)\\.") != matches(new, "^(a1|[a-z]+[0-9]+g[a-z]*)\\.")
  )
  title  = "EC2 cannot change `instance_type` from `${old}` to `${new}`: one is Arm and the other x86"
  detail = "The provider stops the instance before EC2 refuses, so it is left stopped."
  fix    = "Change `ami` to one for the new processor, which replaces the instance."
  sources = [
    "https://github.com/awsdocs/amazon-ec2-user-guide/blob/af1f79b/doc_source/resize-limitations.md",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
    "https://github.com/hashicorp/terraform-provider-aws/issues/36376",
    "https://github.com/hashicorp/terraform-provider-aws/pull/36590",
  ]

  examples    = [{ before = { instance_type = "t3.small" }, after = { instance_type = "t4g.small" } }]
  look_alikes = [{ before = { instance_type = "m5.large" }, after = { instance_type = "g4dn.xlarge" } }]
}

rule "aws-instance-security-groups-by-id" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "security_groups"
  when = (
    length(after.security_groups) > 0 &&
    alltrue([for group in after.security_groups : startswith(group, "sg-")])
  )
  title  = "The instance is replaced on every apply because its groups are in `security_groups`"
  detail = "That argument takes names, and is never read back as ids. Groups can be changed on a running instance."
  fix    = "Rename the argument to `vpc_security_group_ids`."
  set    = { security_groups = null, vpc_security_group_ids = after.security_groups }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/9295",
    "https://github.com/hashicorp/terraform-provider-aws/issues/23693",
  ]

  examples = [
    { before = { security_groups = [] }, after = { security_groups = ["sg-1"] }, replace = ["security_groups"] },
  ]
  look_alikes = [{ before = { ami = "ami-1" }, after = { ami = "ami-2" }, replace = ["ami"] }]
}

rule "aws-instance-security-groups-by-name" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "security_groups"
  when      = anytrue([for group in after.security_groups : !known(group) || !startswith(group, "sg-")])
  title     = "The instance is replaced to change `security_groups`, which EC2 can do while it runs"
  fix       = "List the groups' ids in `vpc_security_group_ids` instead."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/9295",
  ]

  examples = [
    {
      before  = { security_groups = ["web"] }
      after   = { security_groups = ["web", "ssh"] }
      replace = ["security_groups"]
    },
  ]
  look_alikes = [
    { before = { security_groups = [] }, after = { security_groups = ["sg-1"] }, replace = ["security_groups"] },
  ]
}

rule "aws-instance-public-ip-stopped" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "associate_public_ip_address"
  when      = new == true && before.instance_state == "stopped"
  title     = "The instance is replaced only because it is stopped, and so reads as `associate_public_ip_address = false`"
  detail    = "A stopped instance gives up its public address, and gets one again when it starts."
  fix       = "Start it before planning, or add the argument to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/33775",
    "https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/367",
  ]

  examples = [
    {
      same    = { instance_state = "stopped" }
      before  = { associate_public_ip_address = false }
      after   = { associate_public_ip_address = true }
      replace = ["associate_public_ip_address"]
    },
  ]
  look_alikes = [
    {
      same    = { instance_state = "running" }
      before  = { associate_public_ip_address = false }
      after   = { associate_public_ip_address = true }
      replace = ["associate_public_ip_address"]
    },
  ]
}

rule "aws-instance-public-ip-elastic" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "associate_public_ip_address"
  related {
    resource = ["aws_eip", "aws_eip_association"]
    link     = [{ instance = "id" }, { instance_id = "id" }]
  }
  when   = old == true && new != true
  title  = "The instance is replaced on every apply because the Elastic IP of `${other.address}` reads as `associate_public_ip_address = true`"
  fix    = "Leave the argument out, or add it to `ignore_changes`."
  ignore = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/47100",
    "https://github.com/hashicorp/terraform-provider-aws/issues/37318",
  ]

  examples = [
    {
      same    = { id = "i-1" }
      before  = { associate_public_ip_address = true }
      after   = { associate_public_ip_address = false }
      replace = ["associate_public_ip_address"]
      others  = [{ same = { instance = "i-1" } }]
    },
  ]
  look_alikes = [
    {
      same    = { id = "i-1" }
      before  = { associate_public_ip_address = true }
      after   = { associate_public_ip_address = false }
      replace = ["associate_public_ip_address"]
      others  = [{ same = { instance = "i-2" } }]
    },
  ]
}

rule "aws-instance-public-ip-toggled" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "aws_instance"
  attribute = "associate_public_ip_address"
  when = (
    before.instance_state == "running" &&
    !anytrue([for ip in concat(resources("aws_eip"), resources("aws_eip_association")) : contains([ip.before.instance, ip.before.instance_id], before.id)])
  )
  title  = "The instance is replaced to change `associate_public_ip_address`, which EC2 can do while it runs"
  detail = "An Elastic IP attached elsewhere also makes the argument read as true."
  fix    = "Change it on the network interface, or attach an Elastic IP, and add the argument to `ignore_changes`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/37238",
    "https://github.com/hashicorp/terraform-provider-aws/issues/47100",
  ]

  examples = [
    {
      same    = { id = "i-1", instance_state = "running" }
      before  = { associate_public_ip_address = false }
      after   = { associate_public_ip_address = true }
      replace = ["associate_public_ip_address"]
    },
  ]
  look_alikes = [
    {
      same    = { id = "i-1", instance_state = "stopped" }
      before  = { associate_public_ip_address = false }
      after   = { associate_public_ip_address = true }
      replace = ["associate_public_ip_address"]
    },
  ]
}

rule "aws-instance-ebs-optimized" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "ebs_optimized"
  when      = matches(after.instance_type, "^([cmr][5-9]|t[34])[a-z-]*\\.")
  title     = "The instance is replaced for `ebs_optimized`, which makes no difference on `${after.instance_type}`"
  detail    = "This type is always optimized for EBS, whatever the argument says."
  fix       = "Set it back to `${old}`, or leave it out."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/awsdocs/amazon-ec2-user-guide/blob/af1f79b/doc_source/ebs-optimized.md",
  ]

  examples = [
    {
      same    = { instance_type = "t3.small" }
      before  = { ebs_optimized = false }
      after   = { ebs_optimized = true }
      replace = ["ebs_optimized"]
    },
  ]
  look_alikes = [
    {
      same    = { instance_type = "m3.xlarge" }
      before  = { ebs_optimized = false }
      after   = { ebs_optimized = true }
      replace = ["ebs_optimized"]
    },
  ]
}

rule "aws-instance-block-device-attached" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "ebs_block_device"
  related {
    resource = "aws_volume_attachment"
    link     = { instance_id = "id" }
  }
  when = (
    contains([for d in before.ebs_block_device : d.device_name], other.before.device_name) &&
    !contains([for d in after.ebs_block_device : d.device_name], other.before.device_name)
  )
  title  = "The instance is replaced because `ebs_block_device` does not list the volume of `${other.address}`"
  detail = "With any such block, the instance takes every other attached volume for drift, so the replacement returns."
  fix    = "Manage all extra volumes with `aws_ebs_volume` and `aws_volume_attachment`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/09e9a06/website/docs/r/volume_attachment.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
  ]

  examples = [
    {
      same    = { id = "i-1" }
      before  = { ebs_block_device = [{ device_name = "/dev/sdf" }, { device_name = "/dev/sdg" }] }
      after   = { ebs_block_device = [{ device_name = "/dev/sdf" }] }
      replace = ["ebs_block_device"]
      others  = [{ same = { instance_id = "i-1", device_name = "/dev/sdg" } }]
    },
  ]
  look_alikes = [
    {
      same    = { id = "i-1" }
      before  = { ami = "ami-1" }
      after   = { ami = "ami-2" }
      replace = ["ami"]
      others  = [{ same = { instance_id = "i-1", device_name = "/dev/sdg" } }]
    },
  ]
}

rule "aws-instance-block-device-edited" {
  kind     = "needless-replace"
  resource = "aws_instance"
  attribute = [
    "ebs_block_device.volume_size",
    "ebs_block_device.volume_type",
    "ebs_block_device.iops",
    "ebs_block_device.throughput",
  ]
  when   = !empty(old) && !empty(new) && (key != "volume_size" || new > old)
  title  = "The instance is replaced to change `${key}` of `${element.after.device_name}` to ${new}, which EBS can do in place"
  detail = "The provider cannot update an `ebs_block_device`."
  fix    = "Modify the volume in AWS first, or manage it as an `aws_ebs_volume`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/32712",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVolume",
  ]

  examples = [
    {
      before  = { ebs_block_device = [{ volume_size = 50, device_name = "/dev/sdf" }] }
      after   = { ebs_block_device = [{ volume_size = 100, device_name = "/dev/sdf" }] }
      replace = ["ebs_block_device.volume_size"]
    },
  ]
  look_alikes = [
    {
      before  = { ebs_block_device = [{ volume_size = 100, device_name = "/dev/sdf" }] }
      after   = { ebs_block_device = [{ volume_size = 50, device_name = "/dev/sdf" }] }
      replace = ["ebs_block_device.volume_size"]
    },
  ]
}

rule "aws-instance-block-device-added" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = "ebs_block_device.device_name"
  when = (
    old == null && !empty(new) &&
    alltrue([for d in before.ebs_block_device : contains([for kept in after.ebs_block_device : kept.device_name], d.device_name)])
  )
  title = "The instance is replaced to add the `ebs_block_device` `${new}`, which EC2 can attach while it runs"
  fix   = "Use `aws_ebs_volume` and `aws_volume_attachment`."
  sources = [
    "https://github.com/terraform-aws-modules/terraform-aws-ec2-instance/issues/401",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
  ]

  examples = [
    {
      before  = { ebs_block_device = [] }
      after   = { ebs_block_device = [{ device_name = "/dev/sdf" }] }
      replace = ["ebs_block_device"]
    },
  ]
  look_alikes = [{ before = { ami = "ami-1" }, after = { ami = "ami-2" }, replace = ["ami"] }]
}

rule "aws-instance-volume-tags" {
  kind      = "ownership-conflict"
  resource  = "aws_instance"
  attribute = "volume_tags"
  related {
    resource = "aws_volume_attachment"
    link     = { instance_id = "id" }
  }
  when = (
    action == "update" &&
    anytrue([for volume in resources("aws_ebs_volume") : volume.before.id == other.before.volume_id && !empty(volume.after.tags)])
  )
  title  = "`volume_tags` also rewrites the tags of the volume that `${other.address}` attaches"
  detail = "That volume's own `tags` then change them back, and so on after every apply."
  fix    = "Drop `volume_tags`, and tag the root disk in `root_block_device`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/770",
  ]

  examples = [
    {
      same   = { id = "i-1" }
      before = { volume_tags = { Name = "data" } }
      after  = { volume_tags = { Name = "root" } }
      others = [
        { same = { instance_id = "i-1", volume_id = "vol-1" } },
        { type = "aws_ebs_volume", same = { id = "vol-1", tags = { Name = "data" } } },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "i-1" }
      before = { volume_tags = { Name = "data" } }
      after  = { volume_tags = { Name = "root" } }
    },
  ]
}

rule "aws-instance-termination-protection" {
  kind     = "hidden-impact"
  resource = "aws_instance"
  when     = contains(["delete", "replace"], action) && before.disable_api_termination == true
  title    = "`disable_api_termination` is on: apply either stops here or turns it off and terminates the instance"
  detail   = "Some provider versions lift the protection by themselves, so it is no safeguard against this plan."
  fix      = "Use `prevent_destroy` to keep the instance. If it is meant to go, turn the protection off first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
  ]

  examples    = [{ before = { disable_api_termination = true } }]
  look_alikes = [{ before = { disable_api_termination = false } }]
}

fact "aws-elastic-ip-in-use" {
  resource = "aws_eip"
  used_by {
    resource = "aws_nat_gateway"
    link     = [{ allocation_id = "id" }, { secondary_allocation_ids = "id" }]
  }
  used_by {
    resource = ["aws_lb", "aws_alb"]
    link     = { "subnet_mapping.allocation_id" = "id" }
  }
  why = "EC2 refuses to release an address that is still associated."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ReleaseAddress",
    "https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/64",
    "https://github.com/terraform-aws-modules/terraform-aws-vpc/issues/1005",
    "https://github.com/hashicorp/terraform-provider-aws/issues/33645",
  ]
}

rule "aws-key-pair-imported" {
  kind      = "needless-replace"
  resource  = "aws_key_pair"
  attribute = "public_key"
  when      = empty(old)
  title     = "The key pair is replaced only because an import does not record `public_key`"
  fix       = "If it is the same key, add `public_key` to `ignore_changes`."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/1092",
    "https://github.com/hashicorp/terraform-provider-aws/issues/44647",
  ]

  examples = [
    { before = { public_key = null }, after = { public_key = "ssh-ed25519 AAAA" }, replace = ["public_key"] },
  ]
  look_alikes = [
    {
      before  = { public_key = "ssh-rsa BBBB" }
      after   = { public_key = "ssh-ed25519 AAAA" }
      replace = ["public_key"]
    },
  ]
}

rule "aws-instance-ipv6-added" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = ["ipv6_addresses", "ipv6_address_count"]
  when      = empty(before.ipv6_addresses) && (length(after.ipv6_addresses) > 0 || after.ipv6_address_count > 0)
  title     = "The instance is replaced only to give it an IPv6 address, which EC2 can add while it runs"
  fix       = "Assign the address outside Terraform first; the plan then keeps the instance."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/issues/33707"]

  examples = [
    {
      before  = { ipv6_addresses = [] }
      after   = { ipv6_addresses = ["2001:db8::1"] }
      replace = ["ipv6_addresses"]
    },
  ]
  look_alikes = [
    {
      before  = { ipv6_addresses = ["2001:db8::1"] }
      after   = { ipv6_addresses = [] }
      replace = ["ipv6_addresses"]
    },
  ]
}

rule "aws-instance-must-be-stopped" {
  kind      = "hidden-impact"
  resource  = "aws_instance"
  attribute = ["capacity_reservation_specification", "cpu_options.core_count", "cpu_options.threads_per_core"]
  when      = action == "update" && before.instance_state == "running" && !empty(new) && !changed("instance_type")
  title     = "EC2 changes `${attribute}` only while the instance is stopped"
  detail    = "The plan shows an update in place. Depending on its version, the provider stops and starts the instance or is refused."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyInstanceCapacityReservationAttributes",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyInstanceCpuOptions",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
  ]

  examples = [
    {
      same   = { instance_state = "running" }
      before = { cpu_options = [{ core_count = 2 }] }
      after  = { cpu_options = [{ core_count = 1 }] }
    },
  ]
  look_alikes = [
    {
      same   = { instance_state = "stopped" }
      before = { cpu_options = [{ core_count = 2 }] }
      after  = { cpu_options = [{ core_count = 1 }] }
    },
  ]
}

rule "aws-instance-stop-protected" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = "instance_type"
  when = (
    action == "update" && known(new) && before.instance_state == "running" &&
    before.disable_api_stop == true && after.disable_api_stop == true
  )
  title = "`disable_api_stop` keeps the provider from stopping the instance to change its type"
  fix   = "Apply `disable_api_stop = false` on its own first."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyInstanceAttributeRequest",
    "https://github.com/cloud-custodian/cloud-custodian/pull/8007",
  ]

  examples = [
    {
      same   = { instance_state = "running", disable_api_stop = true }
      before = { instance_type = "t3.small" }
      after  = { instance_type = "t3.large" }
    },
  ]
  look_alikes = [
    {
      same   = { instance_state = "running", disable_api_stop = false }
      before = { instance_type = "t3.small" }
      after  = { instance_type = "t3.large" }
    },
  ]
}

fact "aws-launch-template-interfaces" {
  resource  = "aws_launch_template"
  attribute = "network_interfaces"
  key       = ["network_card_index", "device_index"]
  why       = "An interface is identified by its card and its device index."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#LaunchTemplateInstanceNetworkInterfaceSpecificationRequest",
  ]
}

rule "aws-instance-metadata-tag-keys" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = "metadata_options.instance_metadata_tags"
  when = (
    action != "delete" && new == "enabled" && element.after.http_endpoint != "disabled" &&
    anytrue([for name in keys(after.tags) : matches(name, "[ /]")])
  )
  title   = "EC2 refuses to put tags in the instance metadata while a key holds a space or a `/`"
  fix     = "Rename the tag, or leave `instance_metadata_tags` off."
  sources = ["https://github.com/aws/aws-cli/issues/8825", "https://github.com/seek-oss/aec/pull/411"]

  examples = [
    {
      same   = { tags = { "Patch Group" = "web" } }
      before = { metadata_options = [{ instance_metadata_tags = "disabled" }] }
      after  = { metadata_options = [{ instance_metadata_tags = "enabled" }] }
    },
  ]
  look_alikes = [
    {
      same   = { tags = { "PatchGroup" = "web" } }
      before = { metadata_options = [{ instance_metadata_tags = "disabled" }] }
      after  = { metadata_options = [{ instance_metadata_tags = "enabled" }] }
    },
  ]
}

rule "aws-instance-placement" {
  kind      = "needless-replace"
  resource  = "aws_instance"
  attribute = ["placement_group", "placement_group_id", "host_id", "tenancy"]
  when = (
    before.instance_lifecycle != "spot" && known(new) &&
    (
      startswith(key, "placement_group") && before.tenancy != "host" ||
      key == "host_id" && !empty(old) && !empty(new) ||
      key == "tenancy" && contains(["dedicated", "host"], old) && contains(["dedicated", "host"], new) && !startswith(after.instance_type, "t3.")
    )
  )
  title = "The instance is replaced to change `${key}`, which EC2 can do while it is stopped"
  fix   = "Stop it, move it with `aws ec2 modify-instance-placement`, start it and plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/47679",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyInstancePlacement",
  ]

  examples = [
    { before = { placement_group = "" }, after = { placement_group = "solvers" }, replace = ["placement_group"] },
    { before = { host_id = "h-1" }, after = { host_id = "h-2" }, replace = ["host_id"] },
    { same = { instance_type = "m5.large" }, before = { tenancy = "dedicated" }, after = { tenancy = "host" }, replace = ["tenancy"] },
  ]
  look_alikes = [
    {
      same    = { instance_lifecycle = "spot" }
      before  = { placement_group = "" }
      after   = { placement_group = "solvers" }
      replace = ["placement_group"]
    },
    {
      same    = { instance_type = "t3.large" }
      before  = { tenancy = "dedicated" }
      after   = { tenancy = "host" }
      replace = ["tenancy"]
    },
  ]
}

rule "aws-security-group-name-as-id" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = "vpc_security_group_ids"
  when = (
    (action == "update" || !empty(after.subnet_id)) && anytrue([
      for id in shown(new) :
      strcontains(id, " ") || anytrue([for group in resources("aws_security_group") : group.after.name == id])
    ])
  )
  title   = "`vpc_security_group_ids` takes ids, and AWS rejects the name of a group"
  fix     = "Refer to the group's `id`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/38762"]

  examples = [
    { before = { vpc_security_group_ids = ["sg-1"] }, after = { vpc_security_group_ids = ["web servers"] } },
    {
      after  = { subnet_id = "s1", vpc_security_group_ids = ["web"] }
      others = [{ type = "aws_security_group", same = { name = "web" } }]
    },
  ]
  look_alikes = [
    { after = { subnet_id = "s1", vpc_security_group_ids = ["sg-1"] } },
    # A launch without a subnet is another call, in which no failure is on record.
    { after = { vpc_security_group_ids = ["web servers"] } },
  ]
}

rule "aws-metadata-hop-limit-lowered" {
  kind      = "hidden-impact"
  resource  = ["aws_launch_template", "aws_instance"]
  attribute = "metadata_options.http_put_response_hop_limit"
  when      = action == "update" && old > 1 && new == 1 && !surely(element.after.http_endpoint == "disabled")
  title     = "With an `http_put_response_hop_limit` of 1, containers and pods can no longer get the instance's role"
  detail    = "The token of the metadata service then reaches only the host network."
  fix       = "Give them roles of their own first, or keep the limit."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#InstanceMetadataOptionsRequest",
  ]

  examples = [
    {
      before = { metadata_options = [{ http_put_response_hop_limit = 2 }] }
      after  = { metadata_options = [{ http_put_response_hop_limit = 1 }] }
    },
  ]
  look_alikes = [
    {
      before = { metadata_options = [{ http_put_response_hop_limit = 1 }] }
      after  = { metadata_options = [{ http_put_response_hop_limit = 2 }] }
    },
  ]
}

rule "aws-instance-t2-ebs-optimized" {
  kind     = "will-fail"
  resource = "aws_instance"
  when     = (action != "update" || changed("instance_type")) && after.ebs_optimized == true && startswith(after.instance_type, "t2.")
  title    = "An instance of the type `${after.instance_type}` cannot be EBS-optimized"
  detail   = "EC2 refuses to start it, with \"The requested configuration is currently not supported\"."
  fix      = "Choose a type that is EBS-optimized, such as one of T3."
  sources  = ["https://github.com/cloudposse/terraform-aws-ec2-instance/issues/174", "https://github.com/seek-oss/aec/pull/228"]

  examples = [
    { after = { ebs_optimized = true, instance_type = "t2.micro" } },
    { same = { ebs_optimized = true }, before = { instance_type = "m4.large" }, after = { instance_type = "t2.medium" } },
  ]
  look_alikes = [{ after = { ebs_optimized = true, instance_type = "t3.micro" } }, { after = { ebs_optimized = false, instance_type = "t2.micro" } }]
}
