package plan

import (
	"regexp"
	"strings"
	"sync"
)

// transient has whole phrases, since a lasting error may name an attribute such as `idle_timeout` or `quota`.
var transient = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join([]string{
		`throttl(?:ed|ing)(?:exception|error)?\b|rate ?(?:limit ?)?exceeded|rate.limited|rate limit (?:was |has been )?(?:hit|reached)|too ?many ?requests|slowdown\b`,
		`expired ?(?:authentication)?token|(?:token|credentials?|session|signature)\b.{0,60}\bexpired|requestexpired|invalid_grant|` +
			`no valid credential|invalidclienttokenid|(?:refresh|retrieve|find default) (?:cached )?credentials`,
		`state lock|state blob is already locked|scopelocked|saved plan is stale|` +
			`another ?operation|operation.{0,40}in ?progress|concurrent ?(?:modification|update|policy changes)`,
		`quota.{0,80}(?:exceeded|reached|exhausted)|(?:exceed\w*|insufficient|reached).{0,80}quota|limit ?exceeded|` +
			`resource.{0,6}exhausted|insufficient\w*capacity|allocationfailed`,
		`timeout while waiting|timed out|(?:i/o|handshake|gateway|request|operation) ?timeout\b|timeout exceeded|deadline exceeded|` +
			`context cancell?ed|request cancell?ed|execution halted`,
		`connection (?:reset|refused)|no such host|unexpected eof|service ?unavailable|internal ?(?:server ?)?(?:error|failure)|bad gateway|` +
			`(?:status ?(?:code)?|error|http)[ :=]+(?:429|50[0234])\b`,
	}, "|"))
})

// IsTransient reports whether an error is one that a later attempt at the same change may not meet.
func (d Diagnostic) IsTransient() bool {
	return transient().MatchString(strings.Join(strings.Fields(d.Summary+" "+d.Detail), " "))
}

// IsOtherCommands reports whether an error is one that only import, state, taint, workspace and output give.
func (d Diagnostic) IsOtherCommands() bool {
	switch summary, _, _ := strings.Cut(d.Summary, ` "`); summary {
	case "Resource already managed by Terraform", "Resource already managed by OpenTofu", "No such resource instance",
		"Invalid source address", "Output", "Workspace":
		return true
	}
	return d.Summary == "Invalid target address" && strings.Contains(d.Detail, "No matching objects found")
}
