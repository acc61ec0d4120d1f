resource "random_pet" "bucket" {
  keepers = {
    generation = "2"
  }
}

data "aws_iam_policy_document" "reader" {
  statement {
    actions   = ["s3:GetObject"]
    resources = ["arn:aws:s3:::${random_pet.bucket.id}/*"]
  }
}

resource "vault_aws_secret_backend_role" "reader" {
  backend         = "aws"
  name            = "reader"
  credential_type = "iam_user"
  policy_document = data.aws_iam_policy_document.reader.json
}
