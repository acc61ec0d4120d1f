fact "apim-policy-xml" {
  resource  = ["azurerm_api_management_policy", "azurerm_api_management_*_policy"]
  attribute = "xml_content"
  document  = "xml"
  why       = "API Management stores a policy with its own indentation and line endings."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/29521",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/11230",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/23388",
  ]
}

rule "apim-consumption-tier" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "azurerm_api_management"
  attribute = "sku_name"
  when      = action == "update" && startswith(old, "Consumption") != startswith(new, "Consumption")
  title     = "Azure cannot turn a `${old}` service into a `${new}` one"
  detail    = "The plan shows `sku_name` updated in place, but no service moves to or from the Consumption tier."
  fix       = "Create a new service, and deploy the APIs to it."
  sources   = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/api-management/upgrade-and-scale.md"]

  examples    = [{ before = { sku_name = "Consumption_0" }, after = { sku_name = "Developer_1" } }]
  look_alikes = [{ before = { sku_name = "Basic_1" }, after = { sku_name = "Standard_1" } }]
}

rule "apim-developer-tier-downtime" {
  kind      = "hidden-impact"
  resource  = "azurerm_api_management"
  attribute = "sku_name"
  when = (
    action == "update" && startswith(old, "Developer") != startswith(new, "Developer") &&
    !startswith(old, "Consumption") && !startswith(new, "Consumption")
  )
  title   = "The gateway is down while `sku_name` goes from `${old}` to `${new}`"
  detail  = "Other tiers scale without downtime, but the Developer tier does not."
  fix     = "Apply in a maintenance window."
  sources = ["https://github.com/MicrosoftDocs/azure-docs/blob/main/articles/api-management/upgrade-and-scale.md"]

  examples    = [{ before = { sku_name = "Developer_1" }, after = { sku_name = "Premium_1" } }]
  look_alikes = [{ before = { sku_name = "Premium_1" }, after = { sku_name = "Premium_2" } }]
}

rule "apim-network-in-place" {
  kind      = "needless-replace"
  resource  = "azurerm_api_management"
  attribute = ["virtual_network_type", "virtual_network_configuration"]
  when      = matches(after.sku_name, "^(Developer|Premium)_")
  title     = "Azure can change `${attribute}` without deleting the service"
  detail    = "The provider replaces it, so its APIs, users and subscription keys are lost."
  fix       = "Change the network in the portal, and plan again."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/7851",
    "https://github.com/hashicorp/terraform-provider-azurerm/pull/24569",
    "https://github.com/MicrosoftDocs/azure-docs/pull/103771",
  ]

  examples = [
    {
      same    = { sku_name = "Premium_1" }
      before  = { virtual_network_type = "External" }
      after   = { virtual_network_type = "Internal" }
      replace = ["virtual_network_type"]
    },
  ]
  look_alikes = [
    {
      same   = { sku_name = "Premium_1" }
      before = { virtual_network_type = "None" }
      after  = { virtual_network_type = "Internal" }
    },
  ]
}

fact "apim-custom-domains" {
  resource  = "azurerm_api_management"
  attribute = "hostname_configuration"
  also_set_by {
    resource = "azurerm_api_management_custom_domain"
    link     = { api_management_id = "id" }
    owns     = true
  }
  why     = "A service has one list of host names, and each of the two resources overwrites it."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_custom_domain.html.markdown"]
}

fact "apim-host-names" {
  resource  = ["azurerm_api_management", "azurerm_api_management_custom_domain"]
  attribute = ["hostname_configuration.proxy", "gateway"]
  key       = "host_name"
  why       = "A service has each host name once."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management.html.markdown"]
}

fact "apim-regions" {
  resource  = "azurerm_api_management"
  attribute = "additional_location"
  key       = "location"
  unordered = true
  why       = "A service has each region once, in no order."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management.html.markdown"]
}

fact "apim-fragment-xml" {
  resource  = "azurerm_api_management_policy_fragment"
  attribute = "value"
  document  = "xml"
  why       = "API Management stores a policy with its own indentation and line endings."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_policy_fragment.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/29521",
  ]
}

fact "apim-operation-parameters" {
  resource  = "azurerm_api_management_api_operation"
  attribute = ["template_parameter", "request.query_parameter", "*.header"]
  key       = "name"
  why       = "An operation knows its parameters and headers by name."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_api_operation.html.markdown"]
}

fact "apim-children" {
  resource = "azurerm_api_management"
  lost_with_it {
    resource = [
      "azurerm_api_management_api",
      "azurerm_api_management_api_policy",
      "azurerm_api_management_backend",
      "azurerm_api_management_named_value",
      "azurerm_api_management_product",
      "azurerm_api_management_subscription",
    ]
    link = { api_management_name = "name" }
  }
  why     = "Deleting a service deletes its APIs, products and subscription keys."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management.html.markdown"]
}

fact "apim-api-children" {
  resource = "azurerm_api_management_api"
  lost_with_it {
    resource = [
      "azurerm_api_management_api_operation",
      "azurerm_api_management_api_operation_policy",
      "azurerm_api_management_api_policy",
      "azurerm_api_management_product_api",
    ]
    link = { api_name = "name", api_management_name = "api_management_name" }
  }
  why     = "Operations, policies and product links are parts of their API."
  sources = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_api.html.markdown"]
}

rule "apim-network-without-subnet" {
  kind      = "will-fail"
  resource  = "azurerm_api_management"
  attribute = "virtual_network_type"
  when      = action != "delete" && contains(["External", "Internal"], new) && empty(after.virtual_network_configuration)
  title     = "A `virtual_network_type` of `${new}` needs a `virtual_network_configuration`"
  detail    = "The provider checks this only at apply."
  fix       = "Add the block with the subnet."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_resource.go"]

  examples = [{ before = { virtual_network_type = "None" }, after = { virtual_network_type = "Internal" } }]
  look_alikes = [
    {
      before = { virtual_network_type = "None" }
      after  = { virtual_network_type = "Internal", virtual_network_configuration = [{ subnet_id = "apim" }] }
    },
  ]
}

rule "apim-portal-settings-in-other-tier" {
  kind      = "will-fail"
  resource  = "azurerm_api_management"
  attribute = ["sign_in", "sign_up", "delegation", "tenant_access"]
  when      = action == "update" && !empty(new) && matches(after.sku_name, "^Consumption|V2_")
  title     = "`${attribute}` cannot be set in the tier `${after.sku_name}`"
  detail    = "The Consumption and V2 tiers lack this setting, and the provider checks that only at apply."
  fix       = "Remove the block."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_resource.go"]

  examples = [
    { same = { sku_name = "StandardV2_1" }, before = { sign_in = [] }, after = { sign_in = [{ enabled = true }] } },
  ]
  look_alikes = [
    { same = { sku_name = "Standard_1" }, before = { sign_in = [] }, after = { sign_in = [{ enabled = true }] } },
  ]
}

fact "apim-unordered-lists" {
  resource = [
    "azurerm_api_management_named_value",
    "azurerm_api_management_identity_provider_aad",
    "azurerm_api_management_backend",
  ]
  attribute = ["tags", "allowed_tenants", "**.error_reasons", "**.status_code_range"]
  unordered = true
  why       = "Each member of this list counts by itself, wherever it stands."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_named_value.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_identity_provider_aad.html.markdown",
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_backend.html.markdown",
  ]

  examples    = [{ before = { tags = ["shop", "billing"] }, after = { tags = ["billing", "shop"] } }]
  look_alikes = [{ before = { tags = ["shop", "billing"] }, after = { tags = ["billing", "store"] } }]
}

fact "apim-operation-responses" {
  resource  = "azurerm_api_management_api_operation"
  attribute = "response"
  key       = "status_code"
  unordered = true
  why       = "An operation describes one response for each status code, in any order."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/website/docs/r/api_management_api_operation.html.markdown"]

  examples = [
    {
      before = { response = [{ status_code = 200 }, { status_code = 404 }] }
      after  = { response = [{ status_code = 404 }, { status_code = 200 }] }
    },
  ]
  look_alikes = [{ before = { response = [{ status_code = 200 }] }, after = { response = [{ status_code = 201 }] } }]
}

rule "apim-vault-value-not-secret" {
  kind     = "will-fail"
  resource = "azurerm_api_management_named_value"
  when     = action != "delete" && !empty(after.value_from_key_vault) && after.secret != true
  title    = "The provider stops at apply: `value_from_key_vault` needs `secret = true`"
  set      = { secret = true }
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_named_value_resource.go",
  ]

  examples    = [{ after = { value_from_key_vault = [{ secret_id = "a" }], secret = false } }]
  look_alikes = [{ after = { value_from_key_vault = [{ secret_id = "a" }], secret = true } }]
}

rule "apim-approval-without-subscriptions" {
  kind     = "will-fail"
  resource = "azurerm_api_management_product"
  when = (
    action != "delete" && after.approval_required == true &&
    (after.subscription_required == false || coalesce(after.subscriptions_limit, 0) == 0) && !surely(major(provider_version) < 4)
  )
  title = "The provider stops at apply: `approval_required` needs `subscription_required` and a `subscriptions_limit`"
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.74.0/internal/services/apimanagement/api_management_product_resource.go",
  ]

  examples    = [{ after = { approval_required = true, subscription_required = true } }]
  look_alikes = [{ after = { approval_required = true, subscription_required = true, subscriptions_limit = 2 } }]
}

rule "apim-import-overwrites-arguments" {
  kind      = "hidden-impact"
  severity  = "note"
  resource  = "azurerm_api_management_api"
  attribute = "import"
  when      = action == "update" && !empty(new) && !changed("display_name")
  title     = "The new `import` overwrites the API's name, description and protocols with those of the definition"
  detail    = "The provider restores only the arguments that change."
  fix       = "Keep them the same in both, or apply twice."
  sources   = ["https://github.com/hashicorp/terraform-provider-azurerm/pull/29523"]

  examples    = [{ before = { import = [{ content_value = "a" }] }, after = { import = [{ content_value = "b" }] } }]
  look_alikes = [{ before = { path = "a" }, after = { path = "b" } }]
}

rule "apim-consumption-with-units" {
  kind      = "will-fail"
  resource  = "azurerm_api_management"
  attribute = "sku_name"
  when      = contains(["create", "replace"], action) && matches(new, "^Consumption_[1-9]")
  title     = "Azure rejects `${new}`, since the Consumption tier has no units"
  fix       = "Write `Consumption_0`, which needs provider 2.42.0 or later."
  sources = [
    "https://github.com/hashicorp/terraform-provider-azurerm/issues/6730",
    "https://github.com/pulumi/pulumi-azure/issues/542",
  ]

  examples    = [{ after = { sku_name = "Consumption_1" } }]
  look_alikes = [{ after = { sku_name = "Consumption_0" } }]
}
