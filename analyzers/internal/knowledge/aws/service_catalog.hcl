rule "aws-catalog-product-type-fixed" {
  kind      = "hidden-impact"
  resource  = "aws_servicecatalog_product"
  attribute = "type"
  when      = action == "update" && known(new)
  title     = "The change to `type` does not take effect: the provider sends it only in a create"
  fix       = "Keep the value, or replace the product."
  sources   = ["https://github.com/hashicorp/terraform-provider-aws/tree/v6.58.0/internal/service/servicecatalog"]

  examples    = [{ before = { type = "CLOUD_FORMATION_TEMPLATE" }, after = { type = "EXTERNAL" } }]
  look_alikes = [{ after = { type = "EXTERNAL" } }]
}
