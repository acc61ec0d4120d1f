fact "keycloak-service-account-user" {
  resource  = "keycloak_openid_client"
  attribute = "service_accounts_enabled"
  renews    = ["service_account_user_id"]
  why       = "Keycloak makes a client's service account when that is turned on, and deletes it when it is turned off."
  sources   = ["https://github.com/keycloak/terraform-provider-keycloak/issues/432"]
}
