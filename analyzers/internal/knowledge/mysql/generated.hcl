# Generated from the source of petoju/terraform-provider-mysql 1.5.2 to 3.0.88. Do not edit: see ../generate/README.md.

rule "mysql-grant-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mysql_grant"
  attribute = "privileges"
  when      = !surely(vercmp(provider_version, "3.0.1") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.1 plans an update in place."
  sources   = ["https://github.com/petoju/terraform-provider-mysql/blob/v3.0.1/mysql/resource_grant.go"]

  examples    = [{ before = { privileges = 1 }, after = { privileges = 2 }, replace = ["privileges"] }]
  look_alikes = [{ before = { privileges = 1 }, after = { privileges = 2 } }]
}

rule "mysql-user-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "mysql_user"
  attribute = "tls_option"
  when      = !surely(vercmp(provider_version, "3.0.17") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 3.0.17 plans an update in place."
  sources   = ["https://github.com/petoju/terraform-provider-mysql/blob/v3.0.17/mysql/resource_user.go"]

  examples    = [{ before = { tls_option = 1 }, after = { tls_option = 2 }, replace = ["tls_option"] }]
  look_alikes = [{ before = { tls_option = 1 }, after = { tls_option = 2 } }]
}
