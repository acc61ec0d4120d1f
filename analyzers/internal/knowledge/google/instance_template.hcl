rule "google-template-disk-source-and-settings" {
  kind     = "will-fail"
  resource = ["google_compute_instance_template", "google_compute_region_instance_template"]
  when = (
    contains(["create", "replace"], action) && anytrue([
      for d in after.disk :
      !empty(d.source) && (d.disk_size_gb > 0 || !empty(d.disk_name) || !empty(d.disk_type) || !empty(d.source_image) || !empty(d.source_snapshot))
    ])
  )
  title = "The provider stops at apply: a `disk` that attaches a `source` cannot also describe a new disk"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/compute/resource_compute_instance_template.go",
  ]

  examples    = [{ after = { disk = [{ source = "data", disk_size_gb = 50 }] } }]
  look_alikes = [{ after = { disk = [{ source = "data" }, { source_image = "debian", disk_size_gb = 50 }] } }]
}
