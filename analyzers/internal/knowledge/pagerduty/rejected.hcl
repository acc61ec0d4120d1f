fact "pagerduty-user-emails" {
  resource  = "pagerduty_user"
  attribute = "email"
  unique    = true
  why       = "An account has one user of each email address."
  sources   = ["https://github.com/PagerDuty/terraform-provider-pagerduty/issues/665"]
}
