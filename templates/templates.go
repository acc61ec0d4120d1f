// Package templates turns reports into words. Its folders hold the wording.
//
// [Text], [Markdown], [JSON] and [SARIF] write the formats of `replan explain`.
// [Comment], [Summary], [Findings], [Resource], [Title] and [Annotation] return what stands on a pull request.
//
// Every string in a report is taken to be hostile. None can mention anyone, refer to an issue,
// embed an image or HTML, break a table or a fence, forge a hidden marker or a workflow command,
// or reach a terminal as a control character.
package templates

import "embed"

//go:embed */*.tmpl
var files embed.FS
