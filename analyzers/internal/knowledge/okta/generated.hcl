# Generated from the source of okta/terraform-provider-okta 3.0.0 to 6.12.0. Do not edit: see ../generate/README.md.

rule "okta-api-service-integration-never-sent" {
  kind      = "hidden-impact"
  resource  = "okta_api_service_integration"
  attribute = ["granted_scopes", "type"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.5.1") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.5.1 to 6.12.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_api_service_integration.go"]

  examples    = [{ before = { granted_scopes = 1 }, after = { granted_scopes = 2 } }]
  look_alikes = [{ before = { granted_scopes = 1 } }]
}

rule "okta-app-access-policy-assignment-refused" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "okta_app_access_policy_assignment"
  attribute = "app_id"
  when      = action == "update" && known(new) && !surely(vercmp(provider_version, "6.12") > 0)
  title     = "The provider plans a change of `${attribute}` in place, but up to 6.12.0 its update refuses that with an error"
  fix       = "Keep the value, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_access_policy_assignment.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "okta-app-federated-claim-misdirected" {
  kind      = "hidden-impact"
  resource  = "okta_app_federated_claim"
  attribute = "app_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.5.5") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_federated_claim.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

fact "okta-app-oauth-api-scope-set-later" {
  resource  = "okta_app_oauth_api_scope"
  attribute = "scopes"
  unordered = true
  why       = "The order has no meaning: provider 3.17.0 keeps this list as a set."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v3.17.0/okta/resource_okta_app_oauth_api_scope.go"]
}

rule "okta-app-signon-policy-never-sent" {
  kind      = "hidden-impact"
  resource  = "okta_app_signon_policy"
  attribute = "catch_all"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.5.1") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.5.1 to 6.12.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_signon_policy.go"]

  examples    = [{ before = { catch_all = 1 }, after = { catch_all = 2 } }]
  look_alikes = [{ before = { catch_all = 1 } }]
}

rule "okta-app-user-misdirected" {
  kind      = "hidden-impact"
  resource  = "okta_app_user"
  attribute = ["app_id", "user_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_app_user.go"]

  examples    = [{ before = { app_id = 1 }, after = { app_id = 2 } }]
  look_alikes = [{ before = { app_id = 1 } }]
}

rule "okta-auth-server-claim-misdirected" {
  kind      = "hidden-impact"
  resource  = ["okta_auth_server_claim", "okta_auth_server_scope"]
  attribute = "auth_server_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/tree/v6.12.0"]

  examples    = [{ before = { auth_server_id = 1 }, after = { auth_server_id = 2 } }]
  look_alikes = [{ before = { auth_server_id = 1 } }]
}

rule "okta-auth-server-policy-rule-misdirected" {
  kind      = "hidden-impact"
  resource  = "okta_auth_server_policy_rule"
  attribute = ["auth_server_id", "policy_id"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.7.4") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_auth_server_policy_rule.go"]

  examples    = [{ before = { auth_server_id = 1 }, after = { auth_server_id = 2 } }]
  look_alikes = [{ before = { auth_server_id = 1 } }]
}

rule "okta-campaign-replaced-later" {
  kind      = "hidden-impact"
  resource  = "okta_campaign"
  attribute = ["campaign_tier", "campaign_type", "description", "name", "notification_settings.notify_review_period_end", "notification_settings.notify_reviewer_at_campaign_end", "notification_settings.notify_reviewer_during_midpoint_of_review", "notification_settings.notify_reviewer_when_overdue", "notification_settings.notify_reviewer_when_review_assigned", "notification_settings.reminders_reviewer_before_campaign_close_in_secs", "principal_scope_settings", "remediation_settings", "resource_settings.excluded_resources", "resource_settings.include_admin_roles", "resource_settings.include_entitlements", "resource_settings.individually_assigned_apps_only", "resource_settings.individually_assigned_groups_only", "resource_settings.only_include_out_of_policy_entitlements", "resource_settings.type", "reviewer_settings.bulk_decision_disabled", "reviewer_settings.fallback_reviewer_id", "reviewer_settings.justification_required", "reviewer_settings.reassignment_disabled", "reviewer_settings.reviewer_group_id", "reviewer_settings.reviewer_id", "reviewer_settings.reviewer_levels.fallback_reviewer_id", "reviewer_settings.reviewer_levels.reviewer_group_id", "reviewer_settings.reviewer_levels.reviewer_id", "reviewer_settings.reviewer_levels.reviewer_scope_expression", "reviewer_settings.reviewer_levels.self_review_disabled", "reviewer_settings.reviewer_levels.start_review.on_day", "reviewer_settings.reviewer_levels.start_review.when", "reviewer_settings.reviewer_levels.type", "reviewer_settings.reviewer_scope_expression", "reviewer_settings.self_review_disabled", "reviewer_settings.type", "schedule_settings", "skip_remediation"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.10.0") >= 0) && element.before != null && element.after != null
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.10.0/okta/services/governance/resource_campaign.go"]

  examples    = [{ before = { campaign_tier = 1 }, after = { campaign_tier = 2 } }]
  look_alikes = [{ before = { campaign_tier = 1 } }]
}

rule "okta-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "okta_domain"
  attribute = "certificate_source_type"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.11.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.11.0 to 6.12.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_domain.go"]

  examples    = [{ before = { certificate_source_type = 1 }, after = { certificate_source_type = 2 } }]
  look_alikes = [{ before = { certificate_source_type = 1 } }]
}

rule "okta-email-customization-misdirected" {
  kind      = "hidden-impact"
  resource  = "okta_email_customization"
  attribute = "brand_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.28.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_email_customization.go"]

  examples    = [{ before = { brand_id = 1 }, after = { brand_id = 2 } }]
  look_alikes = [{ before = { brand_id = 1 } }]
}

rule "okta-email-domain-never-sent" {
  kind      = "hidden-impact"
  resource  = "okta_email_domain"
  attribute = ["brand_id", "domain"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "4.1.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 4.1.0 to 6.12.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_email_domain.go"]

  examples    = [{ before = { brand_id = 1 }, after = { brand_id = 2 } }]
  look_alikes = [{ before = { brand_id = 1 } }]
}

rule "okta-end-user-my-requests-never-sent" {
  kind      = "hidden-impact"
  resource  = "okta_end_user_my_requests"
  attribute = "entry_id"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.2.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.2.0 to 6.12.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/governance/resource_end_user_my_requests.go"]

  examples    = [{ before = { entry_id = 1 }, after = { entry_id = 2 } }]
  look_alikes = [{ before = { entry_id = 1 } }]
}

rule "okta-event-hook-verification-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "okta_event_hook_verification"
  attribute = "event_hook_id"
  when      = !surely(vercmp(provider_version, "6.7.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 6.7.0 plans an update in place."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.7.0/okta/services/idaas/resource_okta_event_hook_verification.go"]

  examples    = [{ before = { event_hook_id = 1 }, after = { event_hook_id = 2 }, replace = ["event_hook_id"] }]
  look_alikes = [{ before = { event_hook_id = 1 }, after = { event_hook_id = 2 } }]
}

rule "okta-group-owner-replaced-later" {
  kind      = "hidden-impact"
  resource  = "okta_group_owner"
  attribute = ["group_id", "id_of_group_owner", "type"]
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "6.10.0") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 6.10.0 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.10.0/okta/services/idaas/resource_okta_group_owner.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "okta-group-roles-misdirected" {
  kind      = "hidden-impact"
  resource  = "okta_group_roles"
  attribute = "group_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.0.0") < 0 || vercmp(provider_version, "3.46") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v3.46.0/okta/resource_okta_group_roles.go"]

  examples    = [{ before = { group_id = 1 }, after = { group_id = 2 } }]
  look_alikes = [{ before = { group_id = 1 } }]
}

rule "okta-idp-saml-key-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["okta_idp_saml_key", "okta_saml_idp_signing_key"]
  attribute = "x5c"
  when      = !surely(vercmp(provider_version, "3.17.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.17.0 plans an update in place."
  sources   = ["https://github.com/okta/terraform-provider-okta/tree/v3.17.0"]

  examples    = [{ before = { x5c = 1 }, after = { x5c = 2 }, replace = ["x5c"] }]
  look_alikes = [{ before = { x5c = 1 }, after = { x5c = 2 } }]
}

rule "okta-policy-signon-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = ["okta_policy_signon", "okta_signon_policy"]
  attribute = "name"
  when      = !surely(vercmp(provider_version, "3.11.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.11.1 plans an update in place."
  sources   = ["https://github.com/okta/terraform-provider-okta/tree/v3.11.1"]

  examples    = [{ before = { name = 1 }, after = { name = 2 }, replace = ["name"] }]
  look_alikes = [{ before = { name = 1 }, after = { name = 2 } }]
}

rule "okta-request-v2-never-sent" {
  kind      = "hidden-impact"
  resource  = "okta_request_v2"
  attribute = ["requested.entry_id", "requested.type", "requested_for", "requester_field_values"]
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "6.2.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 6.2.0 to 6.12.0 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/governance/resource_request_v2.go"]

  examples    = [{ before = { requested = [{ entry_id = 1 }] }, after = { requested = [{ entry_id = 2 }] } }]
  look_alikes = [{ before = { requested = [{ entry_id = 1 }] } }]
}

rule "okta-template-email-replaced-later" {
  kind      = "hidden-impact"
  resource  = "okta_template_email"
  attribute = "type"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.10.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.10.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v3.10.1/okta/resource_okta_template_email.go"]

  examples    = [{ before = { type = 1 }, after = { type = 2 } }]
  look_alikes = [{ before = { type = 1 } }]
}

rule "okta-trusted-server-misdirected" {
  kind      = "hidden-impact"
  resource  = "okta_trusted_server"
  attribute = "auth_server_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "4.10.0") < 0 || vercmp(provider_version, "6.12") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v6.12.0/okta/services/idaas/resource_okta_trusted_server.go"]

  examples    = [{ before = { auth_server_id = 1 }, after = { auth_server_id = 2 } }]
  look_alikes = [{ before = { auth_server_id = 1 } }]
}

rule "okta-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "okta_user"
  attribute = "login"
  when      = !surely(vercmp(provider_version, "3.13.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.13.0 plans an update in place."
  sources   = ["https://github.com/okta/terraform-provider-okta/blob/v3.13.0/okta/resource_okta_user.go"]

  examples    = [{ before = { login = 1 }, after = { login = 2 }, replace = ["login"] }]
  look_alikes = [{ before = { login = 1 }, after = { login = 2 } }]
}
