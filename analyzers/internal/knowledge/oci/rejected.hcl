rule "oci-password-with-access-list" {
  kind      = "will-fail"
  resource  = "oci_database_autonomous_database"
  attribute = "whitelisted_ips"
  severity  = "warning"
  when      = action == "update" && old != new && changed("admin_password") && known(after.admin_password)
  title     = "OCI does not change the password and the access list in one request"
  fix       = "Apply one of the two edits first."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/1810"]

  examples = [{ before = { whitelisted_ips = ["10.0.0.1"], admin_password = "a" }, after = { whitelisted_ips = ["10.0.0.2"], admin_password = "b" } }]
  look_alikes = [
    { before = { whitelisted_ips = ["10.0.0.1"] }, after = { whitelisted_ips = ["10.0.0.2"] } },
    { before = { whitelisted_ips = ["10.0.0.1"], admin_password = "a" }, after = { whitelisted_ips = unknown, admin_password = "b" } },
    { before = { whitelisted_ips = ["10.0.0.1"], admin_password = "a" }, after = { whitelisted_ips = ["10.0.0.2"], admin_password = unknown } },
  ]
}

rule "oci-shape-with-reservation" {
  kind      = "will-fail"
  resource  = "oci_core_instance"
  attribute = "shape"
  severity  = "warning"
  when      = action == "update" && old != new && changed("capacity_reservation_id") && !empty(before.capacity_reservation_id) && !empty(after.capacity_reservation_id)
  title     = "The shape and the capacity reservation cannot be changed in one apply"
  fix       = "Take the instance out of its reservation, change the shape, and then name the new reservation."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/2313"]

  examples = [{ before = { shape = "a", capacity_reservation_id = "r" }, after = { shape = "b", capacity_reservation_id = "s" } }]
  look_alikes = [
    { before = { shape = "a" }, after = { shape = "b" } },
    { before = { shape = "a", capacity_reservation_id = "r" }, after = { shape = unknown, capacity_reservation_id = "s" } },
  ]
}

rule "oci-backup-window-not-sent" {
  kind      = "hidden-impact"
  resource  = "oci_database_db_system"
  attribute = "db_home.database.db_backup_config.auto_backup_window"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "The backup window may stay `${old}`"
  detail    = "Apply is reported to succeed without changing it, and the edit then comes back."
  fix       = "Change it in the console, and then here."
  sources   = ["https://github.com/oracle/terraform-provider-oci/issues/1638"]

  examples = [
    {
      before = { db_home = [{ database = [{ db_backup_config = [{ auto_backup_window = "SLOT_ONE" }] }] }] }
      after  = { db_home = [{ database = [{ db_backup_config = [{ auto_backup_window = "SLOT_TWO" }] }] }] }
    },
  ]
  look_alikes = [{ before = { display_name = "a" }, after = { display_name = "b" } }]
}

rule "oci-ranges-edited-together" {
  kind     = "will-fail"
  resource = "oci_core_vcn"
  when = (
    action == "update" && changed("cidr_blocks") && !empty(before.cidr_blocks) && !empty(after.cidr_blocks) && (
      length(setsubtract(after.cidr_blocks, before.cidr_blocks)) > 1 || length(setsubtract(before.cidr_blocks, after.cidr_blocks)) > 1 ||
      length(after.cidr_blocks) > length(before.cidr_blocks) && after.cidr_blocks[0] != before.cidr_blocks[0]
    )
  )
  title   = "An apply can add, change or remove only one of the `cidr_blocks`, and a new one must come last"
  detail  = "The provider checks this only during apply."
  fix     = "Make one edit in each apply."
  sources = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/internal/service/core/core_vcn_resource.go"]

  examples = [
    { before = { cidr_blocks = ["10.0.0.0/16"] }, after = { cidr_blocks = ["10.0.0.0/16", "10.1.0.0/16", "10.2.0.0/16"] } },
    { before = { cidr_blocks = ["10.1.0.0/16"] }, after = { cidr_blocks = ["10.0.0.0/16", "10.1.0.0/16"] } },
  ]
  look_alikes = [
    { before = { cidr_blocks = ["10.0.0.0/16"] }, after = { cidr_blocks = ["10.0.0.0/16", "10.1.0.0/16"] } },
    { before = { cidr_blocks = ["10.0.0.0/16", "10.1.0.0/16"] }, after = { cidr_blocks = ["10.0.0.0/16", "10.2.0.0/16"] } },
  ]
}

rule "oci-subnet-outside-network" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "oci_core_subnet"
  attribute = "cidr_block"
  related {
    resource = "oci_core_vcn"
    link     = { id = "vcn_id" }
  }
  when = (
    action != "delete" && !empty(new) && other.action == "no-op" && other.after.id == after.vcn_id && !empty(other.after.cidr_blocks) &&
    !anytrue([for range in other.after.cidr_blocks : cidrcontains(range, new)])
  )
  title   = "`${new}` is in none of the ranges of `${other.address}`"
  fix     = "Choose a range within ${other.after.cidr_blocks}, or add one to the VCN."
  sources = ["https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4/website/docs/r/core_subnet.html.markdown"]

  examples    = [{ after = { vcn_id = "v", cidr_block = "10.1.0.0/24" }, others = [{ same = { id = "v", cidr_blocks = ["10.0.0.0/16"] } }] }]
  look_alikes = [{ after = { vcn_id = "v", cidr_block = "10.0.1.0/24" }, others = [{ same = { id = "v", cidr_blocks = ["10.0.0.0/16"] } }] }]
}
