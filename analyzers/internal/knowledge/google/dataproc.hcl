rule "google-dataproc-global-without-zone" {
  kind     = "will-fail"
  resource = "google_dataproc_cluster"
  when = (
    contains(["create", "replace"], action) && after.region == "global" && !configured("virtual_cluster_config") &&
    !configured("cluster_config.gce_cluster_config.zone")
  )
  title = "The provider stops at apply: a cluster in the region `global` needs a `zone`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/dataproc/resource_dataproc_cluster.go",
  ]

  examples    = [{ after = { region = "global", virtual_cluster_config = [] } }]
  look_alikes = [{ after = { region = "europe-west1" } }]
}
