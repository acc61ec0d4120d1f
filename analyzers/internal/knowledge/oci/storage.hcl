fact "oci-data" {
  resource = [
    "oci_kms_key",
    "oci_kms_vault",
    "oci_vault_secret",
    "oci_nosql_table",
    "oci_streaming_stream",
    "oci_queue_queue",
    "oci_artifacts_container_repository",
    "oci_containerengine_cluster",
    "oci_dns_zone",
    "oci_opensearch_opensearch_cluster",
  ]
  stateful = true
  why      = "What it holds is deleted with it."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/kms_key.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/vault_secret.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/nosql_table.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/containerengine_cluster.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/dns_zone.html.markdown",
  ]
}

fact "oci-deletion-scheduled" {
  resource = ["oci_kms_key", "oci_kms_vault", "oci_vault_secret"]
  keeps    = true
  why      = "OCI only schedules the deletion, which can be cancelled until then. Meanwhile nothing can use it."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/kms_key.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/kms_vault.html.markdown",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/internal/service/kms/kms_key_resource.go",
  ]
}

fact "oci-public-bucket" {
  resource  = "oci_objectstorage_bucket"
  attribute = "access_type"
  exposes   = startswith(value, "ObjectRead")
  title     = "becomes readable by everyone, with `access_type = \"${value}\"`"
  why       = "No permission of yours is needed to read what is in it."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/objectstorage_bucket.html.markdown"]

  examples    = [{ before = { access_type = "NoPublicAccess" }, after = { access_type = "ObjectRead" } }]
  look_alikes = [{ before = { access_type = "ObjectRead" }, after = { access_type = "NoPublicAccess" } }]
}

fact "oci-allowed-addresses" {
  resource  = "oci_database_autonomous_database"
  attribute = ["whitelisted_ips", "standby_whitelisted_ips"]
  unordered = true
  why       = "Each of these addresses is admitted, wherever it stands in the list."
  sources = [
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/CHANGELOG.md",
    "https://github.com/oracle/terraform-provider-oci/blob/8de3c48/website/docs/r/database_autonomous_database.html.markdown",
  ]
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

rule "oci-volume-shrink" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = ["oci_core_volume", "oci_core_boot_volume", "oci_core_instance"]
  attribute = ["size_in_gbs", "source_details.boot_volume_size_in_gbs"]
  when      = action == "update" && tonumber(new) < tonumber(old) && !changed("source_details.source_id")
  title     = "OCI cannot shrink this volume from ${old} to ${new} GB"
  fix       = "Keep the size, or create a smaller volume and copy the data."
  set       = { (attribute) = old }
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/vendor/github.com/oracle/oci-go-sdk/v65/core/update_volume_details.go"]

  examples    = [{ before = { size_in_gbs = "200" }, after = { size_in_gbs = "50" } }]
  look_alikes = [{ before = { size_in_gbs = "50" }, after = { size_in_gbs = "200" } }]
}

rule "oci-mysql-password-replaces" {
  kind      = "needless-replace"
  resource  = "oci_mysql_mysql_db_system"
  attribute = "admin_password"
  title     = "The database is destroyed for `admin_password`, which OCI reads only at creation"
  fix       = "Change the password with `ALTER USER`, and ignore changes to it here."
  ignore    = true
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/2207"]

  examples    = [{ before = { admin_password = "a" }, after = { admin_password = "b" }, replace = ["admin_password"] }]
  look_alikes = [{ before = { subnet_id = "a" }, after = { subnet_id = "b" }, replace = ["subnet_id"] }]
}

fact "oci-grouped-volumes" {
  resource  = "oci_core_volume_group"
  attribute = "volume_ids"
  unordered = true
  why       = "The provider compares these volumes in any order."
  sources   = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c48/internal/service/core/core_volume_group_resource.go"]

  examples = [
    {
      before = { volume_ids = ["a", "b"] }
      after  = { volume_ids = ["b", "a"] }
    },
  ]
}
