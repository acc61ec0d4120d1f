fact "random-secrets" {
  resource  = ["random_password", "random_bytes"]
  attribute = ["result", "bcrypt_hash", "base64", "hex"]
  secret    = true
  why       = "These resources exist to make secrets."
  sources = [
    "https://github.com/hashicorp/terraform-provider-random/blob/ad788e2/docs/resources/password.md",
    "https://github.com/hashicorp/terraform-provider-random/blob/ad788e2/docs/resources/bytes.md",
  ]
}
