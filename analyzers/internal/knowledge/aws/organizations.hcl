fact "aws-organizations-account" {
  resource = "aws_organizations_account"
  stateful = true
  holds    = "the account"
  why      = "The account leaves the organization, or is closed, and a new one has another id and nothing in it."
  sources  = ["https://github.com/hashicorp/terraform-provider-aws/issues/12585"]
}

rule "aws-organizations-account-creation-setting" {
  kind      = "needless-replace"
  resource  = "aws_organizations_account"
  attribute = ["iam_user_access_to_billing", "role_name"]
  title     = "The account is replaced by an empty one for `${attribute}`, which AWS reads only when it creates an account"
  detail    = "AWS never returns this setting, so an import leaves it empty."
  fix       = "Add `${attribute}` to `ignore_changes`, and change the setting inside the account."
  ignore    = true
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/12585",
    "https://github.com/hashicorp/terraform-provider-aws/issues/12959",
    "https://github.com/hashicorp/terraform-provider-aws/issues/35661",
  ]

  examples    = [{ before = { iam_user_access_to_billing = null }, after = { iam_user_access_to_billing = "ALLOW" }, replace = ["iam_user_access_to_billing"] }]
  look_alikes = [{ before = { email = "a@example.com" }, after = { email = "b@example.com" }, replace = ["email"] }]
}

rule "aws-organizations-service-turned-off" {
  kind      = "ownership-conflict"
  resource  = "aws_organizations_organization"
  attribute = "aws_service_access_principals"
  related {
    resource = ["aws_ram_sharing_with_organization", "aws_organizations_aws_service_access"]
  }
  when    = action == "update" && other.action != "delete" && contains(old, "ram.amazonaws.com") && !contains(new, "ram.amazonaws.com")
  title   = "This turns off `${coalesce(other.after.service_principal, "ram.amazonaws.com")}`, which `${other.address}` turns on"
  detail  = "The two will undo each other on every apply."
  fix     = "Add it to `aws_service_access_principals`."
  sources = ["https://github.com/hashicorp/terraform-provider-aws/issues/35295"]

  examples = [
    {
      before = { aws_service_access_principals = ["ram.amazonaws.com"] }
      after  = { aws_service_access_principals = [] }
      others = [{ same = { id = "111122223333" } }]
    },
  ]
  look_alikes = [{ before = { aws_service_access_principals = ["ram.amazonaws.com"] }, after = { aws_service_access_principals = [] } }]
}

rule "aws-control-parameters-removed" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_controltower_control"
  attribute = "parameters"
  when      = action == "update" && !empty(before.parameters) && empty(after.parameters) && vercmp(provider_version, "5.97") <= 0
  title     = "Provider ${provider_version} cannot remove the last of the `parameters` of a control: the update needs some"
  fix       = "Keep a parameter, or upgrade to provider 6."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/42485",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/controltower",
  ]

  examples    = [{ provider_version = "5.97.0", before = { parameters = [{ key = "a", value = "1" }] }, after = { parameters = [] } }]
  look_alikes = [{ provider_version = "5.97.0", before = { parameters = [{ key = "a", value = "1" }] }, after = { parameters = [{ key = "a", value = "2" }] } }]
}
