package review

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/settings"
)

// acceptanceRule is named for the setting that makes its findings.
const acceptanceRule = "require_acceptance"

// destructions returns a finding for a plan's deletes and one for its replacements, where the settings want those accepted.
// Unlike other findings they are the plan's own: to accept a delete in one environment accepts it in no other.
func destructions(r *report.Report, s settings.Settings) (findings []report.Finding) {
	for _, action := range []report.Action{report.ActionDelete, report.ActionReplace} {
		if !slices.Contains(s.RequireAcceptance, settings.Destruction(action)) {
			continue
		}
		var addresses []string
		for _, c := range r.Changes {
			if c.Action == action && !s.Ignore.Addresses.Match(c.Address) {
				addresses = append(addresses, c.Address)
			}
		}
		if slices.Sort(addresses); len(addresses) == 0 {
			continue
		}
		what := "`" + addresses[0] + "`"
		if len(addresses) > 1 {
			what = fmt.Sprint(len(addresses), " resources")
		}
		hash := fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %s %q %q", acceptanceRule, action, r.Name, addresses)))
		findings = append(findings, report.Finding{
			ID: hash[:8], Hash: hash, Signature: hash, Rule: acceptanceRule, Severity: report.SeverityError, SummaryOnly: true,
			Address: addresses[0], Related: addresses[1:],
			Title:  report.Textf("Someone must accept that apply will %s %s", action, what),
			Detail: "This repository's settings ask for that. The acceptance holds until the list of these resources changes.",
		})
	}
	return findings
}
