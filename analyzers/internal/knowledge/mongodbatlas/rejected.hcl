rule "mongodbatlas-search-index-fixed" {
  kind      = "will-fail"
  resource  = "mongodbatlas_search_index"
  attribute = ["name", "type", "database", "collection_name"]
  when      = action == "update" && !empty(old) && old != new && !surely(vercmp(provider_version, "1.17.4") < 0)
  title     = "The `${key}` of a search index cannot be changed"
  detail    = "The provider checks this only during apply."
  fix       = "Replace the index with `-replace`."
  sources   = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf/internal/service/searchindex/resource_search_index.go"]

  examples    = [{ before = { name = "a" }, after = { name = "b" } }]
  look_alikes = [{ before = { analyzer = "a" }, after = { analyzer = "b" } }]
}

rule "mongodbatlas-shared-cluster-edited" {
  kind      = "will-fail"
  resource  = "mongodbatlas_cluster"
  attribute = ["disk_size_gb", "mongo_db_major_version"]
  severity  = "warning"
  when      = action == "update" && old != new && after.provider_name == "TENANT" && !changed("provider_instance_size_name") && !changed("provider_name")
  title     = "Atlas does not update a shared cluster"
  detail    = "It takes no edit of an M0, M2 or M5 cluster but an upgrade of its size."
  fix       = "Set `${key}` to `${old}`, or leave it out."
  sources = [
    "https://github.com/akshaykarle/terraform-provider-mongodbatlas/issues/110",
    "https://github.com/akshaykarle/terraform-provider-mongodbatlas/issues/32",
  ]

  examples    = [{ same = { provider_name = "TENANT" }, before = { disk_size_gb = 2 }, after = { disk_size_gb = 10 } }]
  look_alikes = [{ same = { provider_name = "AWS" }, before = { disk_size_gb = 10 }, after = { disk_size_gb = 20 } }]
}

rule "mongodbatlas-disk-setting-of-other-cloud" {
  kind      = "will-fail"
  resource  = "mongodbatlas_cluster"
  attribute = ["disk_size_gb", "provider_disk_iops", "provider_volume_type", "provider_disk_type_name"]
  when = (
    action == "create" && !empty(new) && new != 0 && !empty(after.provider_name) && (
      key == "disk_size_gb" ? after.provider_name == "AZURE" : after.provider_name != (key == "provider_disk_type_name" ? "AZURE" : "AWS")
    )
  )
  title   = "A cluster on `${after.provider_name}` cannot have `${key}`"
  detail  = "The provider checks this only during apply."
  fix     = "Leave `${key}` out."
  sources = ["https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf/internal/service/cluster/resource_cluster.go"]

  examples = [
    { after = { provider_name = "AZURE", disk_size_gb = 10 } },
    { after = { provider_name = "GCP", provider_disk_iops = 300 } },
  ]
  look_alikes = [{ after = { provider_name = "AWS", disk_size_gb = 10, provider_disk_iops = 300 } }]
}

rule "mongodbatlas-last-role-of-user" {
  kind     = "hidden-impact"
  resource = "mongodbatlas_custom_db_role"
  related {
    resource = "mongodbatlas_database_user"
    link     = { "roles.role_name" = "role_name", project_id = "project_id" }
  }
  when = (
    contains(["delete", "replace"], action) && contains(["no-op", "update"], other.action) &&
    alltrue([for role in tolist(other.before.roles) : role.role_name == before.role_name]) && !create_before_destroy
  )
  title   = "Atlas refuses to delete `${before.role_name}` while it is the only role of `${other.address}`"
  detail  = "Apply fails unless the user is updated first."
  fix     = "Give the user another role, and apply that first."
  sources = ["https://github.com/mongodb/terraform-provider-mongodbatlas/issues/284"]

  examples = [{
    before = { role_name = "a", project_id = "p" }
    others = [{ same = { project_id = "p", roles = [{ role_name = "a" }] } }]
  }]
  look_alikes = [
    {
      before = { role_name = "a", project_id = "p" }
      others = [{ same = { project_id = "p", roles = [{ role_name = "a" }, { role_name = "read" }] } }]
    },
  ]
}

fact "mongodbatlas-container-in-use" {
  resource = "mongodbatlas_network_container"
  severity = "warning"
  used_by {
    resource = "mongodbatlas_network_peering"
    link     = { container_id = "container_id" }
  }
  why = "Atlas refuses to delete a network container that is peered."
  sources = [
    "https://github.com/mongodb/terraform-provider-mongodbatlas/issues/30",
    "https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf/internal/service/networkcontainer/resource_network_container.go",
  ]

  examples    = [{ before = { container_id = "a" }, others = [{ same = { container_id = "a" } }] }]
  look_alikes = [{ before = { container_id = "a" }, others = [{ same = { container_id = "b" } }] }]
}
