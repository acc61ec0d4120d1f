resource "aws_efs_file_system" "shared" {
  creation_token = "shared"
}

resource "aws_efs_file_system_policy" "read" {
  file_system_id = aws_efs_file_system.shared.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "elasticfilesystem:ClientMount"
      Principal = { AWS = "arn:aws:iam::111122223333:role/read" }
    }]
  })
}

resource "aws_efs_file_system_policy" "write" {
  file_system_id = aws_efs_file_system.shared.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "elasticfilesystem:ClientWrite"
      Principal = { AWS = "arn:aws:iam::111122223333:role/write" }
    }]
  })
}
