rule "azure-qna-maker-without-endpoint" {
  kind     = "will-fail"
  resource = "azurerm_cognitive_account"
  when     = contains(["create", "replace"], action) && after.kind == "QnAMaker" && empty(after.qna_runtime_endpoint)
  title    = "The provider stops at apply: the kind `QnAMaker` needs a `qna_runtime_endpoint`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/cognitive/cognitive_account_resource.go",
  ]

  examples    = [{ after = { kind = "QnAMaker" } }]
  look_alikes = [{ after = { kind = "OpenAI" } }]
}
