resource "aws_batch_job_definition" "report" {
  name = "report"
  type = "container"
  container_properties = jsonencode({
    image  = "busybox"
    memory = 512
    vcpus  = 1
    environment = [
      { name = "BUCKET", value = "example-reports" },
      { name = "LOG_LEVEL", value = "info" },
      { name = "QUEUE", value = "reports" },
      { name = "REGION", value = "us-east-1" },
    ]
  })
}
