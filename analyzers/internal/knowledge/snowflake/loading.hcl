fact "snowflake-locations" {
  resource  = ["snowflake_storage_integration*", "snowflake_share"]
  attribute = ["storage_allowed_locations", "storage_blocked_locations", "accounts"]
  unordered = true
  why       = "Each of these counts, wherever it stands in the list."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/storage_integration.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/share.md",
  ]

  examples = [{ type = "snowflake_share", before = { accounts = ["O.A", "O.B"] }, after = { accounts = ["O.B", "O.A"] } }]
}

fact "snowflake-copy-statement" {
  resource  = "snowflake_pipe"
  attribute = "copy_statement"
  canonical = regexreplace(trimspace(value), "[;\\s]+$", "")
  why       = "Snowflake keeps a pipe's statement without the white space and semicolon around it."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/2560",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/pkg/resources/pipe.go",
  ]

  examples = [
    {
      before  = { copy_statement = "copy into T from @S" }
      after   = { copy_statement = "copy into T from @S;\n\n" }
      replace = ["copy_statement"]
    },
  ]
}

fact "snowflake-stage-directory" {
  resource  = "snowflake_stage"
  attribute = "directory"
  canonical = matches(value, "^(?i)\\s*(ENABLE\\s*=\\s*FALSE)?\\s*$") ? null : upper(replace(value, " ", ""))
  why       = "A stage has no directory unless it is enabled, and Snowflake returns the option in its own spelling."
  sources   = ["https://github.com/snowflakedb/terraform-provider-snowflake/issues/4196"]

  examples = [{ before = { directory = "" }, after = { directory = "ENABLE = FALSE" }, replace = ["directory"] }]
}

fact "snowflake-staged-files" {
  resource = "snowflake_stage_internal"
  stateful = true
  why      = "The files in an internal stage are deleted with it."
  sources  = ["https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/stage_internal.md"]
}

fact "snowflake-positions" {
  resource = ["snowflake_stream", "snowflake_stream_on_*", "snowflake_sequence"]
  stateful = true
  holds    = "its position"
  why      = "A new stream lacks the changes that nobody has read yet, and a new sequence starts again."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/stream_on_table.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/sequence.md",
  ]
}

rule "snowflake-stream-recreated" {
  kind      = "hidden-impact"
  resource  = ["snowflake_stream_on_table", "snowflake_stream_on_view"]
  attribute = ["table", "view", "append_only", "at", "before", "show_initial_rows", "stale"]
  when      = action == "update"
  title     = "Apply makes the stream anew for `${key}`, so it loses the changes that nobody has read yet"
  detail    = "The plan shows an update in place, but the provider runs `CREATE OR REPLACE`."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/pkg/resources/stream_on_table.go",
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/stream_on_table.md",
  ]

  examples    = [{ before = { append_only = "false" }, after = { append_only = "true" } }]
  look_alikes = [{ before = { comment = "a" }, after = { comment = "b" } }]
}

rule "snowflake-stage-replaced" {
  kind     = "hidden-impact"
  resource = ["snowflake_stage", "snowflake_stage_external_*"]
  when     = action == "replace"
  title    = "Every pipe that loads from this stage stops, until the pipe too is made anew"
  detail   = "A pipe is tied to the dropped stage, not to its name. A stage without `url` also loses its files."
  fix      = "Give the pipes `replace_triggered_by`."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/4196",
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/4059",
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/2679",
  ]

  examples    = [{ before = { directory = "ENABLE = true" }, after = { directory = null }, replace = ["directory"] }]
  look_alikes = [{ before = { comment = "a" }, after = { comment = "b" } }]
}

rule "snowflake-default-file-format" {
  kind      = "no-op"
  resource  = "snowflake_stage"
  attribute = "file_format"
  when      = action == "update" && empty(old) && matches(new, "^(?i)\\s*TYPE\\s*=\\s*'?CSV'?\\s*$")
  title     = "CSV is the default `file_format`, which the provider never reads back"
  set       = { file_format = null }
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b0/docs/resources/stage.md",
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/2679",
  ]

  examples    = [{ before = { file_format = "" }, after = { file_format = "TYPE = CSV" } }]
  look_alikes = [{ before = { file_format = "" }, after = { file_format = "TYPE = JSON" } }]
}

rule "snowflake-stage-bare-format" {
  kind      = "will-fail"
  resource  = "snowflake_stage"
  attribute = "file_format"
  when      = action != "delete" && matches(new, "^[\\w$.\"]+$")
  title     = "Snowflake rejects a `file_format` that is only a name"
  detail    = "The provider puts the value in parentheses, where Snowflake expects options."
  fix       = "Write `FORMAT_NAME = ` before the format's fully qualified name, or `TYPE = ` before a type."
  sources = [
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/1067",
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/1705",
    "https://github.com/snowflakedb/terraform-provider-snowflake/issues/2995",
  ]

  examples = [
    { after = { file_format = "RAW.CALLS.CSV_FORMAT" } },
    { before = { file_format = "FORMAT_NAME = RAW.CALLS.CSV_FORMAT" }, after = { file_format = "CSV_FORMAT" } },
  ]
  look_alikes = [{ after = { file_format = "FORMAT_NAME=RAW.CALLS.CSV_FORMAT" } }, { after = { file_format = "" } }]
}
