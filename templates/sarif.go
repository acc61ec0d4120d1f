package templates

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"math"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// SARIF writes the findings and the failed checks as one run of a SARIF 2.1.0 log.
// An incomplete plan makes the run unsuccessful.
func SARIF(w io.Writer, reports []*report.Report, opts Options) error {
	reports, address, err := opts.choose(reports)
	if err != nil {
		return err
	}
	run := sarifRun{Tool: sarifTool{sarifDriver{Name: "replan", Version: opts.Version}}}
	rules := map[string]int{}
	for _, r := range reports {
		dir := cmp.Or(r.Origin.Dir, opts.Dir)
		// Code scanning refuses the whole file if one result has no place.
		fallback := toArtifact("", cmp.Or(r.Origin.Dir, r.Name, "main.tf"))
		if opts.File != "" && dir == opts.Dir {
			fallback = toArtifact("", opts.File)
		}
		findings := r.Findings
		if address == "" {
			findings = append(slices.Clip(findings), checksAsFindings(r)...)
		}
		run.Results = slices.Grow(run.Results, len(findings))
		for i := range findings {
			f := &findings[i]
			result := toResult(f, r.Name, dir, fallback)
			if _, ok := rules[result.RuleID]; !ok {
				rules[result.RuleID] = len(rules)
				run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, toRule(result.RuleID, f))
			}
			result.RuleIndex = rules[result.RuleID]
			run.Results = append(run.Results, result)
		}
	}
	run.Invocations = []sarifInvocation{toInvocation(reports)}
	return writeJSON(w, sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{run}})
}

func checksAsFindings(r *report.Report) []report.Finding {
	var findings []report.Finding
	for _, c := range r.FailedChecks {
		hash := fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", r.Name, c.Address, c.Message)))
		findings = append(findings, report.Finding{
			ID: hash[:6], Hash: hash, Kind: "failed-check", Rule: "failed-check", Severity: report.SeverityWarning,
			Address: c.Address, Location: &c.Location, Title: "A check fails", Detail: c.Message,
		})
	}
	return findings
}

func toInvocation(reports []*report.Report) sarifInvocation {
	in := sarifInvocation{Successful: !slices.ContainsFunc(reports, incomplete)}
	notify := func(level report.Severity, text string) {
		in.Notifications = append(in.Notifications, sarifNotification{Level: level, Message: sarifText(text)})
	}
	rev := review{reports: reports, wording: newWording(terminalDialect{}, reports)}
	for _, v := range rev.incomplete(unlimited).Items {
		notify(report.SeverityError, unwrapped.layOut("incomplete", v))
	}
	for _, e := range planErrors(reports) {
		notify(report.SeverityError, plain(e.Item.Summary))
	}
	for _, w := range warnings(reports) {
		notify(report.SeverityWarning, strings.TrimSpace(plain(w.Item.Summary)+"\n"+plain(w.Item.Detail)))
	}
	return in
}

func toRule(id string, f *report.Finding) sarifRule {
	rule := sarifRule{ID: id, ShortDescription: sarifText(unwrapped.layOut("kind", f.Kind))}
	if i := slices.IndexFunc(f.Sources, isPlainURL); i >= 0 {
		rule.HelpURI = f.Sources[i]
	}
	return rule
}

func isPlainURL(s string) bool {
	_, err := url.Parse(s)
	return err == nil && plainURL().MatchString(s)
}

func toResult(f *report.Finding, plan, dir string, fallback sarifArtifact) sarifResult {
	title, message := Annotation(f)
	location := sarifLocation{
		Physical: sarifPhysicalLocation{fallback, sarifRegion{StartLine: 1}},
		Logical:  []sarifLogicalLocation{{Name: f.Address, Kind: "resource"}},
	}
	if at := cmp.Or(f.Location, &f.Cause.Location); at.Path != "" {
		location.Physical = sarifPhysicalLocation{toArtifact(dir, at.Path), sarifRegion{StartLine: max(at.Line, 1)}}
	}
	result := sarifResult{
		RuleID:       cmp.Or(clean(f.Rule), clean(string(f.Kind)), "replan"),
		Level:        f.Severity,
		Message:      sarifText(title + "\n" + message),
		Locations:    []sarifLocation{location},
		Fingerprints: map[string]string{"replan/v1": f.Hash},
		Properties:   sarifProperties{ID: f.ID, Plan: plan, Kind: f.Kind},
	}
	if f.Severity.Rank() == 0 {
		result.Level = report.SeverityNote
	}
	if f.Fix != nil && len(f.Fix.Edits) > 0 && !slices.ContainsFunc(f.Fix.Edits, unfit) {
		result.Fixes = []sarifFix{toFix(f.Fix, dir)}
	}
	return result
}

// unfit is true of an edit that no tool should apply: one without lines, with hidden text, or to a file named from the root.
func unfit(e report.Edit) bool {
	return e.StartLine < 1 || e.EndLine < e.StartLine || e.EndLine == math.MaxInt || path.IsAbs(e.Path) || !showsExactly(e.Text)
}

func toFix(fix *report.Fix, dir string) sarifFix {
	result := sarifFix{Description: sarifText(plain(fix.Summary))}
	files := map[sarifArtifact]int{}
	for _, e := range fix.Edits {
		file := toArtifact(dir, e.Path)
		if _, ok := files[file]; !ok {
			files[file] = len(files)
			result.Changes = append(result.Changes, sarifChange{Artifact: file})
		}
		change := &result.Changes[files[file]]
		change.Replacements = append(change.Replacements, toReplacement(e))
	}
	return result
}

// toReplacement keeps the last line break, which a region of whole lines leaves out, unless the lines are deleted.
func toReplacement(e report.Edit) sarifReplacement {
	if e.Text == "" {
		return sarifReplacement{Deleted: sarifRegion{StartLine: e.StartLine, StartColumn: 1, EndLine: e.EndLine + 1, EndColumn: 1}}
	}
	return sarifReplacement{Deleted: sarifRegion{StartLine: e.StartLine, EndLine: e.EndLine}, Inserted: &sarifMessage{e.Text}}
}

// toArtifact returns a relative URI, whatever the file's name is.
func toArtifact(dir, file string) sarifArtifact {
	relative := url.URL{Path: cmp.Or(strings.TrimLeft(path.Join(dir, file), "/"), ".")}
	return sarifArtifact{URI: relative.String()}
}

// sarifText keeps plain text from holding SARIF's placeholders and embedded links.
func sarifText(s string) sarifMessage {
	return sarifMessage{strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(s, "{", "{{"), "}", "}}"), "](", "] (")}
}
