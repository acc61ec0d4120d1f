rule "aws-app-runner-source-kind" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_apprunner_service"
  attribute = "source_configuration.code_repository"
  when      = action == "update" && empty(before.source_configuration.code_repository) != empty(after.source_configuration.code_repository)
  title     = "App Runner cannot switch a service between code and an image"
  fix       = "Replace the service."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/apprunner/2020-05-15/service-2.json#UpdateService"]

  examples = [
    {
      before = { source_configuration = [{ image_repository = [{ image_identifier = "a" }], code_repository = [] }] }
      after  = { source_configuration = [{ image_repository = [], code_repository = [{ repository_url = "u" }] }] }
    },
  ]
  look_alikes = [
    {
      before = { source_configuration = [{ image_repository = [{ image_identifier = "a" }], code_repository = [] }] }
      after  = { source_configuration = [{ image_repository = [{ image_identifier = "b" }], code_repository = [] }] }
    },
  ]
}
