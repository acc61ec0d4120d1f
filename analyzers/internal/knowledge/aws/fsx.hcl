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
