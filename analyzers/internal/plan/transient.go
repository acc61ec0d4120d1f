package plan

import (
	"regexp"
	"strings"
	"sync"
)

// transient has whole phrases, since a lasting error may name an attribute such as `idle_timeout` or `quota`.
var transient = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)` + strings.Join([]string{
		`throttl(?:ed|ing)(?:exception|error)?\b|rate ?(?:limit ?)?exceeded|rate.limited|rate limit (?:was |has been )?(?:hit|reached)|` +
			`(?:exceeded|reached|hit) (?:\w+ ){1,3}rate limit|too ?many ?(?:requests|updates)|slowdown\b`,
		`expired ?(?:authentication)?token|(?:token|credentials?|session|signature)\b.{0,60}\bexpired|requestexpired|invalid_grant|` +
			`no valid credential|invalidclienttokenid|(?:refresh|retrieve|find default) (?:cached )?credentials|` +
			`(?:bad|invalid authentication) credentials|(?:token|key) (?:has been|was|is) revoked|invalid (?:api|access|auth\w*) token|aadsts\d+|` +
			`unrecognizedclient|invalidauthenticationtoken|unauthenticated desc|must be logged in|\b401 unauthori[sz]ed`,
		`state lock|state blob is already locked|scopelocked|saved plan is stale|` +
			`another ?operation|operation.{0,40}in ?progress|concurrent ?(?:modification|update|policy changes)|` +
			`object has been modified|operationaborted|priorrequestnotcomplete|retryableerror|(?:try again|retry) (?:later|after|in \w+ \w*(?:second|minute|moment))`,
		`quota.{0,80}(?:exceeded|reached|exhausted)|(?:exceed\w*|insufficient|reached).{0,80}quota|limit ?exceeded|` +
			`resource.{0,6}exhausted|insufficient\w*capacity|allocationfailed|(?:maximum number of|limit).{0,60}(?:has been|was|is) reached|` +
			`reached (?:the|your) (?:\w+ ){0,3}(?:limit|maximum)|out of (?:host )?capacity|not have enough resources`,
		`timeout while waiting|timed out|(?:i/o|handshake|gateway|request|operation) ?timeout\b|timeout exceeded|deadline exceeded|` +
			`context cancell?ed|request cancell?ed|execution halted|operation was cancell?ed|plugin did not respond`,
		`connection (?:reset|refused)|no such host|unexpected eof|service ?unavailable|internal ?(?:server ?)?(?:error|failure)|bad gateway|` +
			`temporar(?:y failure|ily unavailable)|broken pipe|no route to host|network is unreachable|": eof\b|` +
			`(?:status ?(?:code)?|error|http)[ :=]+(?:401|408|423|429|50[0234])\b`,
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
