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
