rule "oci-default-tags" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "oci_*"
  attribute = "defined_tags.Oracle-Tags*"
  when      = action == "update" && new == null
  title     = "Apply tries to remove `${key}`, a tag that OCI adds at creation"
  fix       = "List these tags in `ignore_defined_tags` in the provider block."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/1283"]

  examples = [
    { type = "oci_core_vcn", before = { defined_tags = { "Oracle-Tags.CreatedBy" = "a" } }, after = { defined_tags = {} } },
  ]
  look_alikes = [{ type = "oci_core_vcn", before = { defined_tags = { "Shop.Team" = "a" } }, after = { defined_tags = {} } }]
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

rule "oci-object-created-first" {
  kind     = "hidden-impact"
  severity = "error"
  resource = "oci_objectstorage_object"
  when     = action == "replace" && create_before_destroy && !changed("object") && !changed("bucket") && !changed("namespace")
  title    = "Apply succeeds but leaves the bucket without this object"
  detail   = "With `create_before_destroy`, the new content is written under the same name, and the delete of the old object then removes it."
  fix      = "Put a hash of the content into the object's name."
  sources  = ["https://github.com/oracle/terraform-provider-oci/issues/2321"]

  examples    = [{ before = { content = "a" }, after = { content = "b" }, replace = ["content"], create_before_destroy = true }]
  look_alikes = [{ before = { object = "a" }, after = { object = "b" }, replace = ["object"], create_before_destroy = true }]
}
