rule "google-filestore-performance-removed" {
  kind      = "will-fail"
  resource  = "google_filestore_instance"
  attribute = "performance_config"
  when      = action == "update" && !empty(before.performance_config) && empty(after.performance_config)
  title     = "Filestore refuses to remove a custom `performance_config`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/filestore/resource_filestore_instance_test.go",
  ]

  examples = [
    { before = { performance_config = [{ fixed_iops = [{ max_iops = 9000 }] }] }, after = { performance_config = [] } },
  ]
  look_alikes = [
    { before = { performance_config = [] }, after = { performance_config = [{ fixed_iops = [{ max_iops = 9000 }] }] } },
  ]
}

rule "google-filestore-directory-edited" {
  kind      = "will-fail"
  resource  = "google_filestore_instance"
  attribute = "directory_services.ldap.domain"
  when      = action == "update" && !empty(old) && !empty(new)
  title     = "Filestore cannot change the `directory_services` that an instance has"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/filestore/resource_filestore_instance_test.go",
  ]

  examples = [
    {
      before = { directory_services = [{ ldap = [{ domain = "a.example" }] }] }
      after  = { directory_services = [{ ldap = [{ domain = "b.example" }] }] }
    },
  ]
  look_alikes = [
    { before = { directory_services = [] }, after = { directory_services = [{ ldap = [{ domain = "b.example" }] }] } },
  ]
}

rule "google-filestore-basic-shrink" {
  kind      = "will-fail"
  resource  = "google_filestore_instance"
  attribute = "file_shares.capacity_gb"
  set       = { "file_shares.capacity_gb" = old }
  when      = action == "update" && new < old && contains(["STANDARD", "PREMIUM", "BASIC_HDD", "BASIC_SSD"], after.tier)
  title     = "Filestore cannot shrink a `${after.tier}` share from ${old} to ${new} GiB"
  fix       = "Keep the capacity, or make a smaller instance and copy the files."
  sources   = ["https://github.com/2i2c-org/infrastructure/pull/3425"]

  examples = [{ before = { file_shares = [{ capacity_gb = 2048 }] }, after = { file_shares = [{ capacity_gb = 1024 }] }, same = { tier = "BASIC_HDD" } }]
  look_alikes = [
    { before = { file_shares = [{ capacity_gb = 2048 }] }, after = { file_shares = [{ capacity_gb = 1024 }] }, same = { tier = "ZONAL" } },
    { before = { file_shares = [{ capacity_gb = 2048 }] }, after = { file_shares = [{ capacity_gb = 4096 }] }, same = { tier = "BASIC_HDD" } },
  ]
}

rule "google-filestore-shrink-of-unknown-tier" {
  kind      = "hidden-impact"
  resource  = "google_filestore_instance"
  attribute = "file_shares.capacity_gb"
  when      = action == "update" && new < old && !surely(after.tier != "")
  title     = "Shrinking the share from ${old} to ${new} GiB fails if its tier is a basic one"
  detail    = "The plan does not show the tier. A share of a basic tier can only grow."
  fix       = "If it is basic, keep the capacity."
  sources   = ["https://github.com/2i2c-org/infrastructure/pull/3425"]

  examples    = [{ before = { file_shares = [{ capacity_gb = 2048 }] }, after = { file_shares = [{ capacity_gb = 1024 }], tier = unknown } }]
  look_alikes = [{ before = { file_shares = [{ capacity_gb = 2048 }] }, after = { file_shares = [{ capacity_gb = 1024 }] }, same = { tier = "ZONAL" } }]
}
