rule "google-alloydb-secondary-mismatch" {
  kind     = "will-fail"
  resource = "google_alloydb_cluster"
  when     = contains(["create", "replace"], action) && (after.cluster_type == "SECONDARY") == empty(after.secondary_config)
  title    = "The provider stops at apply: a cluster needs both `cluster_type = \"SECONDARY\"` and `secondary_config`, or neither"
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/alloydb/resource_alloydb_cluster.go",
  ]

  examples = [
    { after = { cluster_type = "SECONDARY" } },
    { after = { cluster_type = "PRIMARY", secondary_config = [{ primary_cluster_name = "a" }] } },
  ]
  look_alikes = [
    { after = { cluster_type = "PRIMARY" } },
    { after = { cluster_type = "SECONDARY", secondary_config = [{ primary_cluster_name = "a" }] } },
  ]
}

rule "google-alloydb-back-to-trial" {
  kind      = "will-fail"
  resource  = "google_alloydb_cluster"
  attribute = "subscription_type"
  when      = action == "update" && old == "STANDARD" && new == "TRIAL"
  title     = "AlloyDB cannot turn a `STANDARD` cluster into a trial"
  set       = { subscription_type = old }
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/alloydb/resource_alloydb_cluster_test.go",
  ]

  examples    = [{ before = { subscription_type = "STANDARD" }, after = { subscription_type = "TRIAL" } }]
  look_alikes = [{ before = { subscription_type = "TRIAL" }, after = { subscription_type = "STANDARD" } }]
}
