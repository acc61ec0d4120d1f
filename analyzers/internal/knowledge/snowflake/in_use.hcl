fact "snowflake-network-rule-in-use" {
  resource = "snowflake_network_rule"
  used_by {
    resource = "snowflake_network_policy"
    link     = [{ allowed_network_rule_list = "fully_qualified_name" }, { blocked_network_rule_list = "fully_qualified_name" }]
  }
  severity = "warning"
  why      = "Snowflake refuses to drop a network rule that a network policy lists."
  sources  = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/network_rule.md"]

  examples    = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { allowed_network_rule_list = ["D.S.A"] } }] }]
  look_alikes = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { allowed_network_rule_list = ["D.S.B"] } }] }]
}

fact "snowflake-row-policy-in-use" {
  resource = "snowflake_row_access_policy"
  used_by {
    resource = "snowflake_view"
    link     = { "row_access_policy.policy_name" = "fully_qualified_name" }
  }
  severity = "warning"
  why      = "Snowflake refuses to drop a row access policy that a view has."
  sources  = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/row_access_policy.md"]

  examples    = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { row_access_policy = [{ policy_name = "D.S.A" }] } }] }]
  look_alikes = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { row_access_policy = [{ policy_name = "D.S.B" }] } }] }]
}

fact "snowflake-password-policy-in-use" {
  resource = "snowflake_password_policy"
  used_by {
    resource = "snowflake_user_password_policy_attachment"
    link     = { password_policy_name = "fully_qualified_name" }
  }
  used_by {
    resource = "snowflake_account_password_policy_attachment"
    link     = { password_policy = "fully_qualified_name" }
  }
  severity = "warning"
  why      = "Snowflake refuses to drop a policy that is set on a user or the account."
  sources  = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/password_policy.md"]

  examples    = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { password_policy_name = "D.S.A" } }] }]
  look_alikes = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { password_policy_name = "D.S.B" } }] }]
}

fact "snowflake-authentication-policy-in-use" {
  resource = "snowflake_authentication_policy"
  used_by {
    resource = "snowflake_user_authentication_policy_attachment"
    link     = { authentication_policy_name = "fully_qualified_name" }
  }
  used_by {
    resource = "snowflake_account_authentication_policy_attachment"
    link     = { authentication_policy = "fully_qualified_name" }
  }
  severity = "warning"
  why      = "Snowflake refuses to drop a policy that is set on a user or the account."
  sources  = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c/docs/resources/authentication_policy.md"]

  examples    = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { authentication_policy_name = "D.S.A" } }] }]
  look_alikes = [{ before = { fully_qualified_name = "D.S.A" }, others = [{ same = { authentication_policy_name = "D.S.B" } }] }]
}
