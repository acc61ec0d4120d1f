package analysis

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/secret"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// idLength is how many digits of its hash a finding's id has, unless that is ambiguous.
const idLength = 6

// finish returns the findings as the report has them, the worst first.
func (all Passes) finish(m *model.Model, name string) []report.Finding {
	causes, followers := map[*model.Resource]*model.Resource{}, map[*Finding][]*model.Resource{}
	for _, p := range all {
		for r, cause := range p.causes {
			why := all.whyUnintended(cause)
			causes[r], followers[why] = cause, append(followers[why], r)
		}
	}
	findings := all.Findings()
	slices.SortStableFunc(findings, func(a, b *Finding) int {
		if by := b.weight() - a.weight(); by != 0 {
			return by
		}
		return strings.Compare(a.On.Name, b.On.Name)
	})
	guard := scrubber{secrets: m.Secrets}
	finished, seen := make([]report.Finding, len(findings)), make(map[string]bool, len(findings))
	for i, f := range findings {
		out := &finished[i]
		*out = f.Finding
		out.Address, out.Location = f.On.Name, f.locate(m, causes[f.On])
		if out.Cause.Kind == "" {
			out.Cause = f.cause().Origin().Cause
		}
		out.Detail = words.Join(" ", out.Detail, moduleEdit(out.Cause.Module))
		out.Related = model.Names(slices.DeleteFunc(slices.Concat(f.Others, followers[f]), func(r *model.Resource) bool { return r == f.On }))
		slices.Sort(out.Related)
		out.Related = slices.Compact(out.Related)
		guard.scrub(out)
		out.Signature = signature(m.Secrets, out, f.Values, seen)
		for _, part := range f.parts {
			alone := report.Finding{Rule: f.Rule, Address: part.On.Name, Attribute: m.Secrets.Scrub(part.Attribute)}
			out.Parts = append(out.Parts, signature(m.Secrets, &alone, part.Values, seen))
		}
		out.Hash = hash([]byte(name + "\x00" + out.Signature))
	}
	abbreviate(finished)
	return finished
}

// locate prefers the line of the cause, if there is one, unless the finding is about what its own line says.
func (f *Finding) locate(m *model.Model, cause *model.Resource) *report.Location {
	r, at := f.On, f.At
	if cause != nil && f.Kind != report.KindDriftRevert && (f.Fix == nil || f.Fix.Edits == nil) {
		r, at = cause, cause.MainPath()
	} else if f.Anchor != nil {
		r, at = f.Anchor, f.Anchor.MainPath()
	}
	// The plan tells more than the configuration where a value passes through another resource, or a module that is out of sight.
	if r.IsRemote() && r.IsChanged() && m.Revision.ChangedLine(r.Address, at) == nil {
		if origin := r.CauseAt(at).Origin(); origin.Location.Line > 0 {
			return &origin.Location
		}
	}
	return m.Revision.Locate(r.Address, at)
}

// moduleEdit tells the author what a module's new version has to do with a finding.
func moduleEdit(e report.ModuleEdit) report.Text {
	place := report.Code(e.Location.String())
	switch {
	case e.Location.Path == "":
		return ""
	case e.Before != "" && e.After != "":
		return report.Textf("In %s, the module's new version changes %s to %s.", place, report.Code(e.Before), report.Code(e.After))
	case e.After != "":
		return report.Textf("In %s, the module's new version adds %s.", place, report.Code(e.After))
	case e.Before != "":
		return report.Textf("In %s, the module's new version removes %s.", place, report.Code(e.Before))
	}
	return report.Textf("The module's new version differs in %s.", place)
}

// cause is the closest of all that the finding concerns, so that it is outside the pull request only if all of that is.
func (f *Finding) cause() model.Cause {
	closest := f.On.CauseAt(f.At)
	for _, path := range f.AlsoAt {
		closest = model.Closest(closest, f.On.CauseAt(path))
	}
	for _, other := range f.Others {
		if other.IsChanged() {
			closest = model.Closest(closest, other.Cause())
		}
	}
	return closest
}

// weight puts a cause before what only follows from it.
func (f *Finding) weight() int {
	if f.SummaryOnly {
		return 2 * f.Severity.Rank()
	}
	return 2*f.Severity.Rank() + 1
}

func signature(secrets *secret.Keeper, f *report.Finding, values []plan.Value, seen map[string]bool) string {
	content := append(make([]byte, 0, 256), f.Rule+"\x00"+f.Address+"\x00"+f.Attribute...)
	for _, v := range values {
		content = secrets.AppendDigest(append(content, 0), v)
	}
	sum := hash(content)
	for seen[sum] { // two findings may differ in nothing but secrets
		sum = hash([]byte(sum))
	}
	seen[sum] = true
	return sum
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// abbreviate gives each finding the shortest id, from idLength on, that no other hash begins with.
func abbreviate(findings []report.Finding) {
	byHash := make([]*report.Finding, len(findings))
	for i := range findings {
		byHash[i] = &findings[i]
	}
	slices.SortFunc(byHash, func(a, b *report.Finding) int { return cmp.Compare(a.Hash, b.Hash) })
	for i, f := range byHash {
		n := idLength
		for _, neighbour := range byHash[max(i-1, 0):min(i+2, len(byHash))] {
			for neighbour != f && n < len(f.Hash) && neighbour.Hash[:n] == f.Hash[:n] {
				n++
			}
		}
		f.ID = f.Hash[:n]
	}
}

// scrubber remembers its answers, since the findings of one rule say much the same.
type scrubber struct {
	secrets   *secret.Keeper
	scrubbed  memo.Map[report.Text, report.Text]
	revealing memo.Map[string, bool]
}

// scrub is the last guard. Values are masked before they are quoted, but names and configuration are not values.
func (s *scrubber) scrub(f *report.Finding) {
	secrets := s.secrets
	text := func(t *report.Text) {
		*t = s.scrubbed.Get(*t, func() report.Text { return report.Text(secrets.Scrub(string(*t))) })
	}
	reveals := func(text string) bool { return s.revealing.Get(text, func() bool { return secrets.Reveals(text) }) }
	f.Title = report.Text(secrets.Scrub(string(f.Title))) // few are said twice
	text(&f.Detail)
	text(&f.Warning)
	f.Attribute = secrets.Scrub(f.Attribute)
	for i := range f.Chain {
		f.Chain[i].Via = secrets.Scrub(f.Chain[i].Via)
	}
	if f.Table != nil {
		for _, row := range f.Table.Rows {
			for i := range row {
				row[i] = report.Text(secrets.Scrub(string(row[i])))
			}
		}
	}
	if f.Fix != nil {
		text(&f.Fix.Summary)
		secret.DropFromFix(f.Fix, reveals)
	}
}
