rule "aws-security-hub-reason-kept" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_securityhub_standards_control"
  attribute = "control_status"
  when      = action == "update" && new == "ENABLED" && !empty(after.disabled_reason) && !surely(vercmp(provider_version, "6.58") > 0)
  title     = "The control cannot be enabled in place: the provider still sends its `disabled_reason`"
  detail    = "Leaving the reason out of the configuration keeps the old one."
  fix       = "Replace the resource with `-replace`."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/20434",
    "https://github.com/hashicorp/terraform/issues/31168",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/securityhub",
  ]

  examples    = [{ same = { disabled_reason = "unused" }, before = { control_status = "DISABLED" }, after = { control_status = "ENABLED" } }]
  look_alikes = [{ same = { disabled_reason = "unused" }, before = { control_status = "ENABLED" }, after = { control_status = "DISABLED" } }]
}
