fact "tls-private-keys" {
  resource  = "tls_*"
  attribute = "*private_key_*"
  secret    = true
  why       = "These attributes hold a private key."
  sources = [
    "https://github.com/hashicorp/terraform-provider-tls/blob/d72d90e/docs/resources/private_key.md",
    "https://github.com/hashicorp/terraform-provider-tls/blob/d72d90e/docs/resources/locally_signed_cert.md",
  ]
}
