fact "aws-ebs-data" {
  resource = ["aws_ebs_volume", "aws_ebs_snapshot", "aws_ebs_snapshot_copy"]
  stateful = true
  why      = "Deleting a volume or a snapshot deletes its data."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteVolume",
  ]
}

fact "aws-ebs-volume-in-use" {
  resource = "aws_ebs_volume"
  used_by {
    resource = "aws_volume_attachment"
    link     = { volume_id = "id" }
  }
  why = "EC2 refuses to delete a volume that is attached."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#DeleteVolume",
    "https://github.com/hashicorp/terraform-provider-aws/blob/03fe14b/internal/service/ec2/ebs_volume.go",
  ]
}

rule "aws-ebs-volume-shrink" {
  kind      = "will-fail"
  resource  = ["aws_ebs_volume", "aws_instance"]
  attribute = ["size", "root_block_device.volume_size"]
  when      = action == "update" && new > 0 && new < old
  title     = "EBS cannot shrink `${attribute}` from ${old} to ${new} GiB"
  detail    = "The plan shows an update in place, but a volume can only grow."
  fix       = "Keep ${old}, or create a smaller volume and copy the data."
  sources = [
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVolume",
    "https://github.com/awsdocs/amazon-ec2-user-guide/blob/af1f79b/doc_source/modify-volume-requirements.md",
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
    "https://github.com/aws/aws-cli/issues/4216",
  ]

  examples = [
    { before = { size = 200 }, after = { size = 100 } },
    {
      type   = "aws_instance"
      before = { root_block_device = [{ volume_size = 50 }] }
      after  = { root_block_device = [{ volume_size = 20 }] }
    },
  ]
  look_alikes = [{ before = { size = 100 }, after = { size = 200 } }]
}

rule "aws-ebs-root-volume-hdd" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_instance"
  attribute = "root_block_device.volume_type"
  when      = action == "update" && contains(["st1", "sc1"], new)
  title     = "A root volume cannot change to the `volume_type` `${new}`"
  fix       = "Use `gp3`, or keep the data on a second volume."
  sources = [
    "https://github.com/awsdocs/amazon-ec2-user-guide/blob/af1f79b/doc_source/modify-volume-requirements.md",
  ]

  examples = [
    {
      before = { root_block_device = [{ volume_type = "gp2" }] }
      after  = { root_block_device = [{ volume_type = "st1" }] }
    },
  ]
  look_alikes = [
    {
      before = { root_block_device = [{ volume_type = "gp2" }] }
      after  = { root_block_device = [{ volume_type = "gp3" }] }
    },
  ]
}

rule "aws-ebs-root-volume-performance" {
  kind      = "will-fail"
  resource  = "aws_instance"
  attribute = ["root_block_device.iops", "root_block_device.throughput"]
  when = (
    action == "update" && new > 0 &&
    contains(key == "iops" ? ["gp2", "standard"] : ["gp2", "standard", "io1", "io2"], element.after.volume_type)
  )
  title = "The provider stops at apply: a `${element.after.volume_type}` volume has no `${key}` setting"
  fix   = "Leave `${key}` out, or use `gp3`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0015dfc/internal/service/ec2/ec2_instance.go",
  ]

  examples = [
    {
      before = { root_block_device = [{ iops = 100, volume_type = "gp2" }] }
      after  = { root_block_device = [{ iops = 3000, volume_type = "gp2" }] }
    },
  ]
  look_alikes = [
    {
      before = { root_block_device = [{ iops = 3000, volume_type = "gp3" }] }
      after  = { root_block_device = [{ iops = 4000, volume_type = "gp3" }] }
    },
  ]
}

rule "aws-ebs-multi-attach-fixed" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_ebs_volume"
  attribute = ["type", "size", "iops"]
  when = (
    action == "update" && before.multi_attach_enabled == true && known(new) &&
    (before.type == "io1" || before.type == "io2" && attribute == "type")
  )
  title = "EBS cannot change `${attribute}` of an `${before.type}` volume that has Multi-Attach"
  fix   = "Create a new volume from a snapshot."
  sources = [
    "https://github.com/awsdocs/amazon-ec2-user-guide/blob/af1f79b/doc_source/modify-volume-requirements.md",
  ]

  examples = [
    { same = { multi_attach_enabled = true, type = "io1" }, before = { size = 100 }, after = { size = 200 } },
  ]
  look_alikes = [
    { same = { multi_attach_enabled = true, type = "io2" }, before = { size = 100 }, after = { size = 200 } },
  ]
}

rule "aws-ebs-tags-set-by-instance" {
  kind      = "ownership-conflict"
  resource  = "aws_ebs_volume"
  attribute = "tags.*"
  related {
    resource = "aws_volume_attachment"
    link     = { volume_id = "id" }
  }
  when = (
    action == "update" &&
    anytrue([for vm in resources("aws_instance") : vm.before.id == other.before.instance_id && !empty(vm.after.volume_tags) && !empty(old) && lookup(vm.after.volume_tags, key, null) == old])
  )
  title  = "The tag `${key}` goes back and forth between this volume and the `volume_tags` of its instance"
  detail = "`volume_tags` writes to every volume attached to the instance, and set `${old}` here. After this apply the instance wants to change it back."
  fix    = "Drop `volume_tags`, and tag the root disk in `root_block_device`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/0449c09/website/docs/r/instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-aws/issues/770",
  ]

  examples = [
    {
      same   = { id = "vol-1" }
      before = { tags = { Name = "root" } }
      after  = { tags = { Name = "data" } }
      others = [
        { same = { volume_id = "vol-1", instance_id = "i-1" } },
        { type = "aws_instance", same = { id = "i-1", volume_tags = { Name = "root" } } },
      ]
    },
  ]
  look_alikes = [
    {
      same   = { id = "vol-1" }
      before = { tags = { Name = "old" } }
      after  = { tags = { Name = "data" } }
      others = [
        { same = { volume_id = "vol-1", instance_id = "i-1" } },
        { type = "aws_instance", same = { id = "i-1" } },
      ]
    },
  ]
}

rule "aws-ebs-iops-unsupported" {
  kind      = "will-fail"
  resource  = "aws_ebs_volume"
  attribute = "iops"
  when      = action == "update" && new > 0 && contains(["gp2", "st1", "sc1", "standard"], after.type)
  title     = "EBS rejects `iops` on a `${after.type}` volume"
  detail    = "The provider checks this when it plans a new volume, but not when it plans an update."
  fix       = "Leave `iops` out, or use `gp3`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/blob/03fe14b/internal/service/ec2/ebs_volume.go",
    "https://github.com/boto/botocore/blob/1.43.107/botocore/data/ec2/2016-11-15/service-2.json#ModifyVolume",
  ]

  examples    = [{ same = { type = "gp2" }, before = { iops = 300 }, after = { iops = 3000 } }]
  look_alikes = [{ same = { type = "gp3" }, before = { iops = 3000 }, after = { iops = 4000 } }]
}

rule "aws-ebs-encrypted-by-default" {
  kind      = "needless-replace"
  resource  = ["aws_ebs_volume", "aws_instance"]
  attribute = ["encrypted", "root_block_device.encrypted", "ebs_block_device.encrypted"]
  related {
    resource = "aws_ebs_encryption_by_default"
  }
  when = (
    old == true && new == false && other.action != "delete" && other.after.enabled == true &&
    coalesce(after.region, "-") == coalesce(other.after.region, "-")
  )
  title = "The new volume would be encrypted too, because of `${other.address}`, and be replaced again"
  fix   = "Set `encrypted = true`."
  sources = [
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#EnableEbsEncryptionByDefault",
  ]

  examples = [
    {
      before  = { encrypted = true }
      after   = { encrypted = false }
      replace = ["encrypted"]
      others  = [{ same = { enabled = true } }]
    },
  ]
  look_alikes = [
    {
      before  = { encrypted = true }
      after   = { encrypted = false }
      replace = ["encrypted"]
      others  = [{ same = { enabled = false } }]
    },
  ]
}

rule "aws-ebs-type-change-resets-iops" {
  kind      = "hidden-impact"
  resource  = "aws_ebs_volume"
  attribute = "type"
  when = (
    action == "update" && contains(["io1", "io2", "gp3"], new) && after.iops > 3000 && !changed("iops") &&
    vercmp(provider_version, "4.17.0") < 0
  )
  title = "The volume drops from ${after.iops} to 3000 IOPS: provider ${provider_version} sends the new `type` without `iops`"
  fix   = "Upgrade to provider 4.17.0."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/21583",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/ec2/2016-11-15/service-2.json#ModifyVolume",
  ]

  examples    = [{ provider_version = "4.16.0", same = { iops = 6000 }, before = { type = "io1" }, after = { type = "gp3" } }]
  look_alikes = [{ provider_version = "4.17.0", same = { iops = 6000 }, before = { type = "io1" }, after = { type = "gp3" } }]
}
