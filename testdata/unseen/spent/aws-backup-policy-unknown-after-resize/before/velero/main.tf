data "aws_iam_policy_document" "backups" {
  statement {
    actions   = ["ec2:CreateSnapshot", "ec2:CreateTags", "ec2:CreateVolume", "ec2:DeleteSnapshot", "ec2:DescribeSnapshots", "ec2:DescribeVolumes"]
    resources = ["*"]
  }
  statement {
    actions   = ["s3:AbortMultipartUpload", "s3:DeleteObject", "s3:GetObject", "s3:ListMultipartUploadParts", "s3:PutObject"]
    resources = ["arn:aws:s3:::example-velero/*"]
  }
}

resource "aws_iam_policy" "backups" {
  name   = "velero"
  policy = data.aws_iam_policy_document.backups.json
}
