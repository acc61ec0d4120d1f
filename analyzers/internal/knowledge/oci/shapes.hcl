rule "oci-fixed-shape-keeps-its-size" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "oci_core_instance"
  attribute = ["shape_config.ocpus", "shape_config.memory_in_gbs"]
  when      = action == "update" && new != old && !changed("shape") && startswith(after.shape, "VM.") && !matches(after.shape, "(?i)flex|generic")
  title     = "`${after.shape}` has a fixed size, so `${key}` stays at ${old}"
  detail    = "The provider sends `shape_config` only for a flexible shape. The edit comes back in every plan."
  fix       = "Leave `shape_config` out for this shape, or choose a flexible one."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/issues/1474",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/internal/service/core/core_instance_resource.go",
  ]

  examples    = [{ same = { shape = "VM.Standard.E2.2" }, before = { shape_config = [{ ocpus = 2 }] }, after = { shape_config = [{ ocpus = 1 }] } }]
  look_alikes = [{ same = { shape = "VM.Standard.E4.Flex" }, before = { shape_config = [{ ocpus = 2 }] }, after = { shape_config = [{ ocpus = 1 }] } }]
}
