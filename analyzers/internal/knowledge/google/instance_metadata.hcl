rule "google-instance-startup-script" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "google_compute_instance"
  attribute = "metadata_startup_script"
  title     = "`metadata_startup_script` replaces the VM and its boot disk, although Google can change the script in place"
  detail    = "The provider forces the replacement so that the script runs again. As the `startup-script` key of `metadata`, it is updated in place and runs at the next boot."
  fix       = "To keep the VM, move the unchanged script to `metadata = { startup-script = ... }` and apply, then edit it there."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/compute/resource_compute_instance.go",
  ]

  examples = [
    {
      before  = { metadata_startup_script = "a" }
      after   = { metadata_startup_script = "b" }
      replace = ["metadata_startup_script"]
    },
  ]
  look_alikes = [{ before = { metadata = { startup-script = "a" } }, after = { metadata = { startup-script = "b" } } }]
}

rule "google-instance-project-metadata-created" {
  kind     = "hidden-impact"
  resource = "google_compute_project_metadata"
  when     = action == "create" && length([for r in changes("google_project") : r if r.action == "create"]) == 0
  title    = "Creating this resource removes every project-wide key that `metadata` does not list, `ssh-keys` included"
  fix      = "Use `google_compute_project_metadata_item`, or import the metadata first so that the plan shows what is lost."
  sources  = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_project_metadata.html.markdown"]

  examples = [{ after = { metadata = { enable-oslogin = "TRUE" } } }]
  look_alikes = [
    { before = { metadata = { enable-oslogin = "FALSE" } }, after = { metadata = { enable-oslogin = "TRUE" } } },
  ]
}

rule "google-instance-project-metadata-item" {
  kind      = "ownership-conflict"
  resource  = "google_compute_project_metadata"
  attribute = "metadata.*"
  related {
    resource = "google_compute_project_metadata_item"
    link     = { project = "project" }
  }
  when    = action == "update" && new == null && other.after.key == key
  title   = "`metadata` removes the key `${key}`, which `${other.address}` sets"
  detail  = "The two resources undo each other on every apply."
  fix     = "Manage all keys in one of the two ways."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_project_metadata.html.markdown"]

  examples = [
    {
      same   = { project = "p" }
      before = { metadata = { a = "1", b = "2" } }
      after  = { metadata = { a = "1" } }
      others = [{ same = { project = "p", key = "b" } }]
    },
  ]
  look_alikes = [
    {
      same   = { project = "p" }
      before = { metadata = { a = "1", b = "2" } }
      after  = { metadata = { a = "1" } }
      others = [{ same = { project = "p", key = "c" } }]
    },
  ]
}

rule "google-instance-login-keys" {
  kind      = "drift-revert"
  resource  = ["google_compute_instance", "google_compute_project_metadata"]
  attribute = ["metadata.ssh-keys", "metadata.windows-keys"]
  when      = action == "update"
  title     = "Apply removes the `${key}` that were added outside Terraform"
  detail    = "gcloud and the console put a key into `metadata` when someone signs in, so the difference returns."
  fix       = "Use OS Login, or add `metadata[\"${key}\"]` to `ignore_changes`."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance.html.markdown"]

  examples    = [{ recorded = { metadata = {} }, before = { metadata = { ssh-keys = "ana:ssh-ed25519 AAAA" } }, after = { metadata = {} } }]
  look_alikes = [{ before = { metadata = { ssh-keys = "ana:ssh-ed25519 AAAA" } }, after = { metadata = {} } }]
}

rule "google-instance-script-not-run" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "google_compute_instance"
  attribute = ["metadata.startup-script", "metadata.startup-script-url", "metadata.windows-startup-script-*"]
  when = (
    action == "update" && !empty(new) && before.current_status == "RUNNING" && after.allow_stopping_for_update != true &&
    (key == "startup-script" || !changed("metadata.startup-script"))
  )
  title = "The new `${key}` does not run until the instance next boots"
  fix   = "Restart the instance, or run the script by hand."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/compute_instance.html.markdown",
  ]

  examples = [
    {
      same   = { current_status = "RUNNING" }
      before = { metadata = { "startup-script" = "a" } }
      after  = { metadata = { "startup-script" = "b" } }
    },
    {
      same   = { current_status = "RUNNING" }
      before = { metadata = { "windows-startup-script-ps1" = "a" } }
      after  = { metadata = { "windows-startup-script-ps1" = "b" } }
    },
  ]
  look_alikes = [{ same = { current_status = "RUNNING" }, before = { metadata = { team = "a" } }, after = { metadata = { team = "b" } } }]
}

rule "google-instance-container-not-started" {
  kind      = "hidden-impact"
  resource  = ["google_compute_instance", "google_compute_instance_from_template"]
  attribute = "metadata.gce-container-declaration"
  when = (
    action == "update" && !empty(new) && !surely(before.current_status == "TERMINATED") && !changed("desired_status") &&
    !changed("machine_type") && !changed("min_cpu_platform") && !changed("service_account") && !changed("shielded_instance_config")
  )
  title  = "The new `gce-container-declaration` does not take effect until the instance next boots"
  detail = "Apply only rewrites the metadata, so the old container keeps running."
  fix    = "Restart the instance after apply, or replace it with `replace_triggered_by`."
  sources = [
    "https://github.com/terraform-google-modules/terraform-google-container-vm/issues/24",
    "https://github.com/terraform-google-modules/terraform-google-container-vm/issues/29",
  ]

  examples = [{ before = { metadata = { gce-container-declaration = "a" } }, after = { metadata = { gce-container-declaration = "b" } } }]
  look_alikes = [
    {
      before = { machine_type = "e2-small", metadata = { gce-container-declaration = "a" } }
      after  = { machine_type = "e2-medium", metadata = { gce-container-declaration = "b" } }
    },
  ]
}
