// Package settings reads .github/replan.yml and a repository's own rules.
package settings

import (
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
)

// Settings is the content of .github/replan.yml.
type Settings struct {
	FailOn           Threshold `yaml:"fail_on"`
	FailOnIncomplete bool      `yaml:"fail_on_incomplete"`
	FailOnNoPlan     bool      `yaml:"fail_on_no_plan"`
	CommentOn        Threshold `yaml:"comment_on"`
	SummaryOn        Occasion  `yaml:"summary_on"`
	// RequireAcceptance holds the actions that fail the check until someone accepts them.
	RequireAcceptance []Destruction `yaml:"require_acceptance"`
	Labels            Labels        `yaml:"labels"`
	ObserveOnly       bool          `yaml:"observe_only"`
	AuthorMayAccept   bool          `yaml:"author_may_accept"`
	Ignore            Ignore        `yaml:"ignore"`
	// Workflows holds the names of the workflows that plan. Empty means any.
	Workflows   Patterns    `yaml:"workflows"`
	Directories Directories `yaml:"plans"`
}

// Default returns the settings of a repository that has none.
func Default() Settings {
	return Settings{
		FailOn: Threshold(report.SeverityError), FailOnIncomplete: true,
		CommentOn: Threshold(report.SeverityNote), SummaryOn: OnChanges, AuthorMayAccept: true,
	}
}

// Threshold is the least severity that counts, or "never".
type Threshold string

const never Threshold = "never"

// MetBy reports whether a finding of that severity counts.
func (t Threshold) MetBy(s report.Severity) bool {
	return t != never && s.Rank() >= report.Severity(t).Rank()
}

// Occasion says what the summary is posted for.
type Occasion string

// The occasions.
const (
	OnChanges  Occasion = "changes"
	OnFindings Occasion = "findings"
)

// Destruction is the action delete or replace.
type Destruction report.Action

// Labels holds the label that a pull request gets for the worst outcome of its plans.
type Labels map[report.Outcome]string

// Ignore names findings that are not reported.
type Ignore struct {
	Rules     []string `yaml:"rules"`
	Addresses Patterns `yaml:"addresses"`
}

// Covers reports whether a finding is ignored. A finding about several resources is only if they all are.
func (i Ignore) Covers(f report.Finding) bool {
	heeded := func(address string) bool { return !i.Addresses.Match(address) }
	return slices.Contains(i.Rules, f.Rule) || !heeded(f.Address) && !slices.ContainsFunc(f.Related, heeded)
}
