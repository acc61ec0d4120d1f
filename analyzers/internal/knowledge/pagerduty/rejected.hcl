fact "pagerduty-user-emails" {
  resource  = "pagerduty_user"
  attribute = "email"
  unique    = true
  why       = "An account has one user of each email address."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/issues/665"]
}

fact "pagerduty-policy-in-use" {
  resource = "pagerduty_escalation_policy"
  severity = "warning"
  used_by {
    resource = "pagerduty_service"
    link     = { escalation_policy = "id" }
  }
  why     = "PagerDuty refuses to delete an escalation policy that a service has."
  sources = ["https://cljdoc.org/d/pager-duty-api/pager-duty-api/2.0/api/pager-duty-api.api.escalation-policies"]

  examples    = [{ before = { id = "a" }, others = [{ same = { escalation_policy = "a" } }] }]
  look_alikes = [{ before = { id = "a" }, others = [{ same = { escalation_policy = "b" } }] }]
}
