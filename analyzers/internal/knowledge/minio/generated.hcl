# Generated from the source of aminueza/terraform-provider-minio 1.1.0 to 3.40.1. Do not edit: see ../generate/README.md.

rule "minio-accesskey-never-sent" {
  kind      = "hidden-impact"
  resource  = "minio_accesskey"
  attribute = "access_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.4.0") < 0 || vercmp(provider_version, "3.40") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.4.0 to 3.40.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v3.40.1/minio/resource_minio_accesskey.go"]

  examples    = [{ before = { access_key = 1 }, after = { access_key = 2 } }]
  look_alikes = [{ before = { access_key = 1 } }]
}

rule "minio-accesskey-not-sent" {
  kind      = "hidden-impact"
  resource  = "minio_accesskey"
  attribute = "secret_key"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && vercmp(provider_version, "3.4.0") >= 0 && vercmp(provider_version, "3.6.5") <= 0
  title     = "The change to `${attribute}` does not take effect: provider ${provider_version} never sends it"
  fix       = "Upgrade the provider."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v3.6.5/minio/resource_minio_accesskey.go"]

  examples    = [{ provider_version = "3.4.0", before = { secret_key = 1 }, after = { secret_key = 2 } }]
  look_alikes = [{ before = { secret_key = 1 }, after = { secret_key = 2 } }]
}

rule "minio-accesskey-replaced-later" {
  kind      = "hidden-impact"
  resource  = "minio_accesskey"
  attribute = "user"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "3.6.3") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 3.6.3 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v3.6.3/minio/resource_minio_accesskey.go"]

  examples    = [{ before = { user = 1 }, after = { user = 2 } }]
  look_alikes = [{ before = { user = 1 } }]
}

rule "minio-bucket-metadata-import-never-sent" {
  kind      = "hidden-impact"
  resource  = "minio_bucket_metadata_import"
  attribute = "metadata"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "3.37.0") < 0 || vercmp(provider_version, "3.40") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 3.37.0 to 3.40.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v3.40.1/minio/resource_minio_bucket_metadata_import.go"]

  examples    = [{ before = { metadata = 1 }, after = { metadata = 2 } }]
  look_alikes = [{ before = { metadata = 1 } }]
}

rule "minio-iam-service-account-replaced-later" {
  kind      = "hidden-impact"
  resource  = "minio_iam_service_account"
  attribute = "target_user"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.9.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.9.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v1.9.1/minio/resource_minio_service_account.go"]

  examples    = [{ before = { target_user = 1 }, after = { target_user = 2 } }]
  look_alikes = [{ before = { target_user = 1 } }]
}

rule "minio-iam-user-replaced-later" {
  kind      = "hidden-impact"
  resource  = "minio_iam_user"
  attribute = "name"
  when      = action == "update" && (known(new) || referent(attribute).action != "update") && !surely(vercmp(provider_version, "1.9.1") >= 0)
  title     = "The update of `${attribute}` may fail or not take effect: provider 1.9.1 replaces the resource instead"
  fix       = "Keep the value, or upgrade the provider and review the replacement."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v1.9.1/minio/resource_minio_iam_user.go"]

  examples    = [{ before = { name = 1 }, after = { name = 2 } }]
  look_alikes = [{ before = { name = 1 } }]
}

rule "minio-ilm-tier-never-sent" {
  kind      = "hidden-impact"
  resource  = "minio_ilm_tier"
  attribute = "azure_config.account_name"
  when      = action == "update" && known(new) && !surely(old == null && !configured(attribute)) && !surely(vercmp(provider_version, "2.3.2") < 0 || vercmp(provider_version, "3.40") > 0)
  title     = "The change to `${attribute}` does not take effect: providers 2.3.2 to 3.40.1 send it only in a create"
  fix       = "Unless the object has the new value already, keep the old one, change it outside Terraform, or replace the resource."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v3.40.1/minio/resource_minio_ilm_tier.go"]

  examples    = [{ before = { azure_config = [{ account_name = 1 }] }, after = { azure_config = [{ account_name = 2 }] } }]
  look_alikes = [{ before = { azure_config = [{ account_name = 1 }] } }]
}

rule "minio-s3-bucket-in-place-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "minio_s3_bucket"
  attribute = "acl"
  when      = !surely(vercmp(provider_version, "1.8.0") >= 0)
  title     = "`${attribute}` forces a replacement only with an older provider"
  fix       = "Upgrade the provider: 1.8.0 plans an update in place."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v1.8.0/minio/resource_minio_s3_bucket.go"]

  examples    = [{ before = { acl = 1 }, after = { acl = 2 }, replace = ["acl"] }]
  look_alikes = [{ before = { acl = 1 }, after = { acl = 2 } }]
}

rule "minio-s3-bucket-computed-later" {
  kind      = "needless-replace"
  severity  = "warning"
  resource  = "minio_s3_bucket"
  attribute = "bucket_prefix"
  when      = empty(new) && !surely(vercmp(provider_version, "3.17.0") >= 0)
  title     = "Leaving `${attribute}` unset forces a replacement only with an older provider"
  fix       = "Set it to what the object has, or upgrade the provider: 3.17.0 keeps that value."
  sources   = ["https://github.com/aminueza/terraform-provider-minio/blob/v3.17.0/minio/resource_minio_s3_bucket.go"]

  examples    = [{ before = { bucket_prefix = 1 }, after = { bucket_prefix = null }, replace = ["bucket_prefix"] }]
  look_alikes = [{ before = { bucket_prefix = 1 }, after = { bucket_prefix = 2 }, replace = ["bucket_prefix"] }]
}
