package templates

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// group is the findings that have one signature. The worst of them speaks for all.
type group struct {
	*report.Finding
	plans []int
	// alike holds the findings that say the same of other resources.
	alike []*report.Finding
	body  *string // kept, since fit asks for it many times
}

// groupFindings lists the worst first: by severity, then what fails, loses data or opens access, then the rarest rule.
func groupFindings(reports []*report.Report) []*group {
	var groups []*group
	bySignature, byRule := map[string]*group{}, map[string]int{}
	for plan, r := range reports {
		for i := range r.Findings {
			f := &r.Findings[i]
			g := bySignature[f.Signature]
			if g == nil || f.Signature == "" {
				g = &group{Finding: f}
				groups, bySignature[f.Signature] = append(groups, g), g
				byRule[f.Rule]++
			}
			if f.Severity.Rank() > g.Severity.Rank() {
				g.Finding = f
			}
			if len(g.plans) == 0 || g.plans[len(g.plans)-1] != plan {
				g.plans = append(g.plans, plan)
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b *group) int {
		if by := cmp.Or(b.Severity.Rank()-a.Severity.Rank(), one(isGrave(b.Kind))-one(isGrave(a.Kind))); by != 0 || a.Rule == b.Rule {
			return by
		}
		return byRule[a.Rule] - byRule[b.Rule]
	})
	return groups
}

func isGrave(kind report.Kind) bool {
	return kind == report.KindWillFail || kind == report.KindDataLoss || kind == report.KindExposure
}

// isAlarm reports whether the finding stands above the changes.
func (g *group) isAlarm() bool {
	return g.Severity.Rank() > report.SeverityNote.Rank() || isGrave(g.Kind) || g.Kind == report.KindHiddenImpact
}

// mergeAlike makes one group of those that differ only in their resource.
func mergeAlike(groups []*group) []*group {
	type words struct {
		rule                        string
		severity                    report.Severity
		title, detail, warning, fix string
	}
	var merged []*group
	leaders := map[words]*group{}
	for _, g := range groups {
		general := func(t report.Text) string { return strings.ReplaceAll(string(t), "`"+g.Address+"`", "``") }
		key := words{g.Rule, g.Severity, general(g.Title), general(g.Detail), general(g.Warning), ""}
		if g.Fix != nil {
			key.fix = general(g.Fix.Summary)
		}
		leader := leaders[key]
		if leader == nil || !sameEvidence(leader.Finding, g.Finding) {
			leaders[key], merged = cmp.Or(leader, g), append(merged, g)
			continue
		}
		leader.alike, leader.plans = append(leader.alike, g.Finding), append(leader.plans, g.plans...)
	}
	for _, g := range merged {
		slices.Sort(g.plans)
		g.plans = slices.Compact(g.plans)
	}
	return merged
}

func sameEvidence(a, b *report.Finding) bool {
	var none report.Fix
	x, y := cmp.Or(a.Fix, &none), cmp.Or(b.Fix, &none)
	return (a.Fix == nil) == (b.Fix == nil) && x.Code == y.Code && slices.Equal(x.Commands, y.Commands) && slices.Equal(x.Edits, y.Edits) &&
		slices.Equal(a.Related, b.Related) && slices.Equal(a.Chain, b.Chain) && reflect.DeepEqual(a.Table, b.Table) && reflect.DeepEqual(a.Elements, b.Elements)
}

func (g *group) all() []*report.Finding { return append([]*report.Finding{g.Finding}, g.alike...) }

// maxIDs keeps a command short enough to copy. Once those are accepted, the next ones are shown.
const maxIDs = 20

func (g *group) ids() string { return idsOf(g.all()) }

func idsOf(findings []*report.Finding) string {
	return strings.Join(firstAs(maxIDs, findings, func(f *report.Finding) string { return f.ID }).Items, " ")
}

func tallyOf(groups []*group) (t tally) {
	for _, g := range groups {
		for _, f := range g.all() {
			t.addFinding(f, nil)
		}
	}
	return t
}
