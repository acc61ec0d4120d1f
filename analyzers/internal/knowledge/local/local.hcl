fact "local-sensitive-file" {
  resource  = "local_sensitive_file"
  attribute = "content*"
  secret    = true
  why       = "The file's content is sensitive, and its checksums would let a reader test guesses."
  sources   = ["https://github.com/hashicorp/terraform-provider-local/blob/d480f23/docs/resources/sensitive_file.md"]
}

fact "local-file-sensitive-content" {
  resource  = "local_file"
  attribute = "sensitive_content"
  secret    = true
  why       = "The argument exists to hold a secret."
  sources   = ["https://github.com/hashicorp/terraform-provider-local/blob/d480f23/docs/resources/file.md"]
}
