rule "aws-fsx-windows-shrink" {
  kind      = "will-fail"
  severity  = "warning"
  resource  = "aws_fsx_windows_file_system"
  attribute = "storage_capacity"
  when      = action == "update" && new < old
  title     = "FSx cannot shrink this file system from ${old} to ${new} GiB"
  fix       = "Keep the size, or copy the data to a smaller one."
  sources   = ["https://github.com/boto/botocore/blob/0e6e240/botocore/data/fsx/2018-03-01/service-2.json#UpdateFileSystem"]

  examples    = [{ before = { storage_capacity = 64 }, after = { storage_capacity = 32 } }]
  look_alikes = [{ before = { storage_capacity = 32 }, after = { storage_capacity = 64 } }]
}

rule "aws-lustre-no-drive-cache" {
  kind      = "needless-replace"
  resource  = "aws_fsx_lustre_file_system"
  attribute = "drive_cache_type"
  when      = empty(old) && new == "NONE"
  title     = "The file system and its data are destroyed to set `drive_cache_type` to `NONE`, although it has no drive cache"
  detail    = "The setting is for HDD storage. With other storage, the create may be refused after the old file system is gone."
  fix       = "Leave `drive_cache_type` out."
  set       = { drive_cache_type = null }
  sources = [
    "https://github.com/hashicorp/terraform-provider-aws/issues/17183",
    "https://github.com/boto/botocore/blob/0e6e240/botocore/data/fsx/2018-03-01/service-2.json#CreateFileSystemLustreConfiguration",
  ]

  examples    = [{ before = { drive_cache_type = "" }, after = { drive_cache_type = "NONE" }, replace = ["drive_cache_type"] }]
  look_alikes = [{ before = { drive_cache_type = "READ" }, after = { drive_cache_type = "NONE" }, replace = ["drive_cache_type"] }]
}
