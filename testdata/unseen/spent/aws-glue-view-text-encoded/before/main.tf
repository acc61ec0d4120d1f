resource "aws_glue_catalog_table" "totals" {
  name          = "totals"
  database_name = "sales"
  table_type    = "VIRTUAL_VIEW"
  view_definition {
    definer      = "arn:aws:iam::123456789012:role/views"
    is_protected = true
    representations {
      dialect               = "ATHENA"
      dialect_version       = "3"
      validation_connection = "athena"
      view_original_text    = "SELECT id, total FROM sales.orders"
    }
  }
}
