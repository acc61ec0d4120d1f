fact "google-access-level-conditions" {
  resource  = "google_access_context_manager_access_level"
  attribute = "basic.conditions"
  also_set_by {
    resource   = "google_access_context_manager_access_level_condition"
    link       = { access_level = "name" }
    when_unset = true
  }
  why     = "An access level drops the conditions that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/access_context_manager_access_level_condition.html.markdown"]
}

fact "google-perimeter-dry-run-egress" {
  resource  = "google_access_context_manager_service_perimeter"
  attribute = "spec.egress_policies"
  also_set_by {
    resource   = "google_access_context_manager_service_perimeter_dry_run_egress_policy"
    link       = { perimeter = "name" }
    when_unset = true
  }
  why     = "A perimeter drops the egress policies that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/access_context_manager_service_perimeter_dry_run_egress_policy.html.markdown"]
}

fact "google-perimeter-dry-run-ingress" {
  resource  = "google_access_context_manager_service_perimeter"
  attribute = "spec.ingress_policies"
  also_set_by {
    resource   = "google_access_context_manager_service_perimeter_dry_run_ingress_policy"
    link       = { perimeter = "name" }
    when_unset = true
  }
  why     = "A perimeter drops the ingress policies that it does not list."
  sources = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/access_context_manager_service_perimeter_dry_run_ingress_policy.html.markdown"]
}
