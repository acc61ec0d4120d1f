resource "aws_sqs_queue" "deploys" {
  name = "deploys"
}

resource "aws_iam_role" "trigger" {
  name = "deploy-trigger"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "lambda.amazonaws.com" } }]
  })
}

resource "aws_iam_policy" "read_queue" {
  name = "read-deploys"
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect   = "Allow"
      Action   = ["sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"]
      Resource = aws_sqs_queue.deploys.arn
    }]
  })
}

resource "aws_iam_role_policy_attachment" "read_queue" {
  role       = aws_iam_role.trigger.name
  policy_arn = aws_iam_policy.read_queue.arn
}

resource "aws_lambda_function" "trigger" {
  function_name = "deploy-trigger"
  role          = aws_iam_role.trigger.arn
  runtime       = "nodejs18.x"
  handler       = "index.handler"
  s3_bucket     = "example-code"
  s3_key        = "trigger.zip"
}

resource "aws_lambda_event_source_mapping" "deploys" {
  event_source_arn = aws_sqs_queue.deploys.arn
  function_name    = aws_lambda_function.trigger.arn
}
