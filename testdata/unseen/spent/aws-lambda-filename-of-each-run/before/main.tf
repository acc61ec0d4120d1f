variable "run_folder" {
  description = "Stands for the absolute path of the run's sandbox"
  default     = "/agent/runs/run-9kQ2example02/config"
}

resource "aws_lambda_function" "cleanup" {
  function_name    = "cleanup"
  role             = "arn:aws:iam::123456789012:role/cleanup"
  filename         = "${var.run_folder}/.terraform/cleanup.zip"
  source_code_hash = "n4bQgYhMfWWaL+qgxVrQFaO/TxsrC4Is0V1sFbDwCgg="
  handler          = "index.handler"
  runtime          = "python3.13"
}
