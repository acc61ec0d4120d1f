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
