fact "aws-bedrock-guardrail-lists" {
  resource = "aws_bedrock_guardrail"
  attribute = [
    "sensitive_information_policy_config.pii_entities_config",
    "sensitive_information_policy_config.regexes_config",
    "topic_policy_config.topics_config",
    "word_policy_config.managed_word_lists_config",
    "word_policy_config.words_config",
  ]
  unordered = true
  why       = "Bedrock applies all of a guardrail's filters, and returns them in an order of its own."
  sources   = ["https://github.com/go-to-k/cdk-real-drift/blob/c00ed98/src/normalize/noise.ts"]

  examples = [
    {
      before = { word_policy_config = [{ words_config = [{ text = "a" }, { text = "b" }] }] }
      after  = { word_policy_config = [{ words_config = [{ text = "b" }, { text = "a" }] }] }
    },
  ]
}

rule "aws-knowledge-base-configuration-fixed" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_bedrockagent_knowledge_base"
  attribute = "knowledge_base_configuration"
  when      = action == "update" && known(new) && !surely(major(provider_version) >= 6)
  title     = "Bedrock cannot change `knowledge_base_configuration`, although this provider plans it in place"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/38022",
    "https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/bedrockagent",
  ]

  examples = [
    {
      before = { knowledge_base_configuration = [{ vector_knowledge_base_configuration = [{ embedding_model_arn = "a" }] }] }
      after  = { knowledge_base_configuration = [{ vector_knowledge_base_configuration = [{ embedding_model_arn = "b" }] }] }
    },
  ]
  look_alikes = [{ before = { description = "a" }, after = { description = "b" } }]
}
