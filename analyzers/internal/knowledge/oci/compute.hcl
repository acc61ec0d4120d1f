fact "oci-boot-volume" {
  resource   = "oci_core_instance"
  stateful   = true
  disposable = true
  why        = "Unless `preserve_boot_volume` is set, the boot volume is deleted with the instance."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/core_instance.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/issues/488",
  ]
}

fact "oci-boot-volume-preserved" {
  resource  = "oci_core_instance"
  attribute = "preserve_boot_volume"
  keeps     = value == true
  why       = "The boot volume stays, though a new instance does not use it."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/core_instance.html.markdown"]
}

fact "oci-authorized-keys" {
  resource  = "oci_core_instance"
  attribute = "metadata.ssh_authorized_keys"
  canonical = trimspace(value)
  why       = "White space around the keys means nothing to SSH."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/internal/service/core/core_instance_resource.go"]

  examples = [
    {
      before  = { metadata = { ssh_authorized_keys = "ssh-ed25519 A" } }
      after   = { metadata = { ssh_authorized_keys = "ssh-ed25519 A\n" } }
      replace = ["metadata"]
    },
  ]
}

fact "oci-pool-balancers" {
  resource  = "oci_core_instance_pool"
  attribute = "load_balancers"
  key       = ["load_balancer_id", "backend_set_name", "port"]
  unordered = true
  why       = "A pool joins each of these backend sets, wherever it stands in the list."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/1343"]
}

rule "oci-boot-volume-speed" {
  kind      = "needless-replace"
  resource  = "oci_core_instance"
  attribute = "source_details.boot_volume_vpus_per_gb"
  title     = "The instance is replaced for `boot_volume_vpus_per_gb`, which OCI can change on the running volume"
  fix       = "Change it on the boot volume first."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/1902"]

  examples = [
    {
      before  = { source_details = [{ boot_volume_vpus_per_gb = "10" }] }
      after   = { source_details = [{ boot_volume_vpus_per_gb = "20" }] }
      replace = ["source_details.boot_volume_vpus_per_gb"]
    },
  ]
  look_alikes = [{ before = { subnet_id = "a" }, after = { subnet_id = "b" }, replace = ["subnet_id"] }]
}

rule "oci-image-replaces-boot-volume" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance"
  attribute = "source_details.source_id"
  when      = action == "update"
  title     = "A new `source_id` replaces the boot volume and restarts the instance"
  detail    = "The plan shows an update in place. For an image of another operating system, OCI rejects it."
  fix       = "If the image comes from a data source, ignore changes to it."
  ignore    = true
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/2133"]

  examples    = [{ before = { source_details = [{ source_id = "a" }] }, after = { source_details = [{ source_id = "b" }] } }]
  look_alikes = [{ before = { display_name = "a" }, after = { display_name = "b" } }]
}

rule "oci-keys-replace-instance" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "oci_core_instance"
  attribute = "metadata"
  when      = changed("metadata.ssh_authorized_keys") && !changed("metadata.user_data")
  title     = "The instance is replaced for `ssh_authorized_keys`, which OCI reads only at launch"
  fix       = "Change the keys on the host, and ignore changes to `metadata[\"ssh_authorized_keys\"]`."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/issues/673",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/internal/service/core/core_instance_resource.go",
  ]

  examples = [
    { before = { metadata = { ssh_authorized_keys = "a" } }, after = { metadata = { ssh_authorized_keys = "b" } }, replace = ["metadata"] },
  ]
  look_alikes = [
    { before = { metadata = { user_data = "YQ==" } }, after = { metadata = { user_data = "Yg==" } }, replace = ["metadata"] },
  ]
}

rule "oci-shape-reboots" {
  kind      = "hidden-impact"
  resource  = "oci_core_instance"
  attribute = ["shape", "shape_config.ocpus", "shape_config.memory_in_gbs"]
  when      = action == "update" && new != old && !surely(before.state == "STOPPED") && (changed("shape") || !surely(!matches(after.shape, "(?i)flex|generic")))
  title     = "A new `${key}` reboots the instance"
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/vendor/github.com/oracle/oci-go-sdk/v65/core/update_instance_details.go",
    "https://github.com/AnykeyNL/OCI-AutoScale/issues/21",
  ]

  examples    = [{ same = { shape = "VM.Standard.E4.Flex" }, before = { shape_config = [{ ocpus = 1 }] }, after = { shape_config = [{ ocpus = 2 }] } }]
  look_alikes = [{ same = { state = "STOPPED" }, before = { shape = "VM.Standard2.1" }, after = { shape = "VM.Standard2.2" } }]
}

rule "oci-launch-volumes-fixed" {
  kind      = "will-fail"
  resource  = "oci_core_instance"
  attribute = "launch_volume_attachments"
  when      = action == "update" && length(new) > 0 && length(new) != length(old)
  title     = "The provider refuses to add or remove `launch_volume_attachments` after the launch"
  fix       = "Use `oci_core_volume_attachment`."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/internal/service/core/core_instance_resource.go"]

  examples    = [{ before = { launch_volume_attachments = [] }, after = { launch_volume_attachments = [{ type = "iscsi" }] } }]
  look_alikes = [{ before = { display_name = "a" }, after = { display_name = "b" } }]
}

rule "oci-nodes-stay" {
  kind     = "hidden-impact"
  severity = "note"
  resource = "oci_containerengine_node_pool"
  attribute = [
    "kubernetes_version",
    "node_shape",
    "node_shape_config",
    "node_source_details",
    "ssh_public_key",
    "node_metadata",
    "initial_node_labels",
  ]
  when  = action == "update" && !surely(after.node_pool_cycling_details.is_node_cycling_enabled == true)
  title = "Without node cycling, only new nodes get the new `${attribute}`"
  fix   = "Replace the nodes afterwards, or enable `node_pool_cycling_details`."
  sources = [
    "https://github.com/rancher-plugins/kontainer-engine-driver-oke/issues/19",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/containerengine_node_pool.html.markdown",
  ]

  examples = [{ before = { kubernetes_version = "v1.31.1" }, after = { kubernetes_version = "v1.32.1" } }]
  look_alikes = [
    {
      same   = { node_pool_cycling_details = [{ is_node_cycling_enabled = true }] }
      before = { node_shape = "a" }
      after  = { node_shape = "b" }
    },
  ]
}

fact "oci-addon-settings" {
  resource  = "oci_containerengine_addon"
  attribute = "configurations"
  key       = "key"
  unordered = true
  why       = "Later providers compare these settings in any order."
  sources   = ["https://github.com/oracle/terraform-provider-oci/commit/9e2c83a6fb"]

  examples = [
    {
      before = { configurations = [{ key = "a" }, { key = "b" }] }
      after  = { configurations = [{ key = "b" }, { key = "a" }] }
    },
  ]
}
