resource "aws_dynamodb_table" "sessions" {
  name           = "sessions"
  read_capacity  = 1
  write_capacity = 1
  hash_key       = "id"
  range_key      = "created"
  attribute {
    name = "id"
    type = "S"
  }
}
