# Generated from the source of labd/terraform-provider-commercetools 0.23.0 to 1.22.2. Do not edit: see ../generate/README.md.

rule "commercetools-category-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "commercetools_category"
  attribute = ["key", "name"]
  when      = !surely(vercmp(provider_version, "1.11.2") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.11.2 plans an update in place."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v1.11.2/commercetools/resource_category.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 }, replace = ["key"] }]
  look_alikes = [{ before = { key = 1 }, after = { key = 2 } }]
}

rule "commercetools-channel-not-sent" {
  kind      = "hidden-impact"
  resource  = "commercetools_channel"
  attribute = "key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "0.23.0") >= 0 && vercmp(provider_version, "0.25.0") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v0.25.0/commercetools/resource_channel.go"]

  examples    = [{ provider_version = "0.23.0", before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 }, after = { key = 2 } }]
}

rule "commercetools-discount-code-never-sent" {
  kind      = "hidden-impact"
  resource  = "commercetools_discount_code"
  attribute = "code"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "0.23.0") < 0 || vercmp(provider_version, "1.22") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 0.23.0 to 1.22.2 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v1.22.2/commercetools/resource_discount_code.go"]

  examples    = [{ before = { code = 1 }, after = { code = 2 } }]
  look_alikes = [{ before = { code = 1 } }]
}

fact "commercetools-shipping-zone-set-later" {
  resource  = "commercetools_shipping_zone"
  attribute = "location"
  unordered = true
  why       = "The order has no meaning: provider 1.2.1 keeps this list as a set."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v1.2.1/commercetools/resource_shipping_zone.go"]
}

rule "commercetools-shipping-zone-rate-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "commercetools_shipping_zone_rate"
  attribute = ["free_above.currency_code", "price.currency_code", "shipping_rate_price_tier.price.currency_code"]
  when      = !surely(vercmp(provider_version, "1.5.0") >= 0) && element.before != null && element.after != null
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.5.0 plans an update in place."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v1.5.0/commercetools/resource_shipping_zone_rate.go"]

  examples    = [{ before = { free_above = [{ currency_code = 1 }] }, after = { free_above = [{ currency_code = 2 }] }, replace = ["free_above.currency_code"] }]
  look_alikes = [{ before = { free_above = [{ currency_code = 1 }] }, after = { free_above = [{ currency_code = 2 }] } }]
}

rule "commercetools-store-replaced-later" {
  kind      = "hidden-impact"
  resource  = "commercetools_store"
  attribute = "key"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.25.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 0.25.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v0.25.3/commercetools/resource_store.go"]

  examples    = [{ before = { key = 1 }, after = { key = 2 } }]
  look_alikes = [{ before = { key = 1 } }]
}

fact "commercetools-subscription-set-later" {
  resource  = "commercetools_subscription"
  attribute = ["changes", "message"]
  unordered = true
  why       = "The order has no meaning: provider 1.6.7 keeps this list as a set."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v1.6.7/internal/resources/subscription/resource.go"]
}

rule "commercetools-tax-category-rate-misdirected" {
  kind      = "hidden-impact"
  resource  = "commercetools_tax_category_rate"
  attribute = "tax_category_id"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "0.23.0") < 0 || vercmp(provider_version, "1.22") > 0)
  title     = "The update does not move the object to the new `${attribute}`: it fails, changes nothing, or leaves the old one behind"
  fix       = "Replace the resource, with `replace_triggered_by` or `-replace`."
  sources   = ["https://github.com/labd/terraform-provider-commercetools/blob/v1.22.2/commercetools/resource_tax_category_rate.go"]

  examples    = [{ before = { tax_category_id = 1 }, after = { tax_category_id = 2 } }]
  look_alikes = [{ before = { tax_category_id = 1 } }]
}
