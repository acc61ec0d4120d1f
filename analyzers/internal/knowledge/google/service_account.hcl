fact "google-service-account-identity" {
  resource = "google_service_account"
  stateful = true
  lost_with_it {
    resource = ["google_service_account_key", "google_service_account_iam_*"]
    link     = [{ service_account_id = "name" }, { service_account_id = "email" }]
  }
  lost_with_it {
    resource = "google_*_iam_member"
    link     = { member = "member" }
  }
  lost_with_it {
    resource = "google_*_iam_binding"
    link     = { members = "member" }
  }
  why = "A new service account of the same name is another identity, without the old one's keys and roles."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/google_service_account.html.markdown",
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/iam/v1/iam-api.json",
  ]
}

fact "google-service-account-name" {
  resource  = "google_service_account"
  attribute = ["account_id", "project"]
  unique    = true
  adopts    = after.create_ignore_already_exists == true
  why       = "A project has only one service account of each `account_id`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/google_service_account.html.markdown",
    "https://github.com/hashicorp/terraform-provider-google/blob/v7.33.0/google/services/resourcemanager/resource_google_service_account.go",
  ]
}

fact "google-service-account-key-secret" {
  resource  = "google_service_account_key"
  attribute = "private_key"
  secret    = true
  why       = "The private key signs in as the service account."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/google_service_account_key.html.markdown"]
}

rule "google-workload-identity-id-taken" {
  kind     = "will-fail"
  resource = ["google_iam_workload_identity_pool", "google_iam_workload_identity_pool_provider"]
  when = (
    action == "replace" && !changed("workload_identity_pool_id") &&
    !changed("workload_identity_pool_provider_id") && !changed("project")
  )
  title  = "`${address}` cannot be created again under the same id for 30 days"
  detail = "A deleted pool or provider is kept for 30 days, so the create is rejected as already existing. Meanwhile nobody can sign in through it."
  fix    = "Give the replacement a new `${trimprefix(type, "google_iam_")}_id`."
  sources = [
    "https://github.com/googleapis/google-api-go-client/blob/v0.319.0/iam/v1/iam-api.json",
    "https://github.com/hashicorp/terraform-provider-google/blob/e03b762/google/services/iambeta/resource_iam_workload_identity_pool.go",
    "https://github.com/hashicorp/terraform-provider-google/issues/14805",
  ]

  examples = [
    {
      same    = { workload_identity_pool_id = "ci" }
      before  = { mode = "FEDERATION_ONLY" }
      after   = { mode = "TRUST_DOMAIN" }
      replace = ["mode"]
    },
  ]
  look_alikes = [
    {
      before  = { workload_identity_pool_id = "ci" }
      after   = { workload_identity_pool_id = "cd" }
      replace = ["workload_identity_pool_id"]
    },
  ]
}

fact "google-workload-identity-jwks" {
  resource  = "google_iam_workload_identity_pool_provider"
  attribute = "oidc.jwks_json"
  document  = "json"
  why       = "IAM stores the key set as JSON in its own layout."
  sources   = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/CHANGELOG.md"]
}

rule "google-service-account-created-enabled" {
  kind     = "hidden-impact"
  resource = "google_service_account"
  when     = contains(["create", "replace"], action) && after.disabled == true
  title    = "`disabled` has no effect at creation: the account is enabled until the next apply"
  sources  = ["https://github.com/hashicorp/terraform-provider-google/blob/e03b762/website/docs/r/google_service_account.html.markdown"]

  examples    = [{ after = { disabled = true } }]
  look_alikes = [{ before = { disabled = false }, after = { disabled = true } }]
}
