package templates

import (
	"fmt"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

var tagAdded = report.Difference{Path: "tags_all.CostCenter", After: `"4711"`}

func planOf(name string, changes ...report.Change) *report.Report {
	return &report.Report{Name: name, Outcome: report.OutcomeChanges, Changes: changes}
}

func many(n int, change func(i int) report.Change) []report.Change {
	changes := make([]report.Change, n)
	for i := range changes {
		changes[i] = change(i)
	}
	return changes
}

// inOrder checks that the text has each of the parts once, in this order.
func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	at := 0
	for _, part := range parts {
		i := strings.Index(text, part)
		if i < at || strings.Count(text, part) != 1 {
			t.Fatalf("%q is not once in its place in\n%s", part, text)
		}
		at = i
	}
}

// firstScreens returns what a terminal and a summary show first.
func firstScreens(reports []*report.Report, budget int) []string {
	lines := strings.Split(written(Text, reports, Options{}), "\n")
	open, _, _ := strings.Cut(Summary(reports, ReviewOptions{Budget: budget}), "<details>")
	return []string{strings.Join(lines[:min(len(lines), 40)], "\n"), open}
}

func TestASharedEditIsSaidOnceAndAfterTheRareOne(t *testing.T) {
	changes := many(107, func(i int) report.Change { return update(fmt.Sprintf("acme_t%d.r%d", i%20, i), tagAdded) })
	changes = append(changes, update("acme_db.main", report.Difference{Path: "public", Before: "false", After: "true"}, tagAdded))
	for _, got := range firstScreens([]*report.Report{planOf("prod", changes...)}, 0) {
		inOrder(t, got, "acme_db.main", "public", "108 resources", "CostCenter")
	}
}

func TestEnvironmentsStandSideBySide(t *testing.T) {
	var reports []*report.Report
	for i := range 12 {
		tier := report.Difference{Path: "tier", Before: `"basic"`, After: `"premium"`, Cause: edited(fmt.Sprintf("env%d/main.tf", i), 3, `tier = "basic"`, `tier = "premium"`)}
		reports = append(reports, planOf(fmt.Sprint("env", i), update("acme_queue.jobs", tier)))
	}
	reports[7].Changes[0].Differences[0].After = `"ultra"`
	reports[4].Changes = append(reports[4].Changes, update("acme_store.orders", report.Difference{Path: "replicas", Before: "3", After: "1"}))
	inOrder(t, written(Text, reports, Options{}), "acme_store.orders · only in env4", "acme_queue.jobs · in all 12 plans · from env0/main.tf:3 and 11 other files",
		`"ultra" · in env7`, `"premium" · in all plans but env7`)
}

func TestWhatOneInstanceDoesBesidesComesFirst(t *testing.T) {
	changes := many(8, func(i int) report.Change { return update(fmt.Sprintf("module.repo[%d].acme_repo.this", i), tagAdded) })
	changes[5].Differences = append(changes[5].Differences, report.Difference{Path: "visibility", Before: `"private"`, After: `"public"`})
	inOrder(t, written(Text, []*report.Report{planOf("", changes...)}, Options{}), "module.repo[5].acme_repo.this", "visibility", "8 × module.repo[*]", "CostCenter")
}

func TestReplacementsForOneReasonAreOneEntryThatNamesThemAll(t *testing.T) {
	r := planOf("", many(30, func(i int) report.Change {
		return report.Change{Address: fmt.Sprintf("module.m%d.acme_vm.this", i), Action: report.ActionReplace,
			Differences: []report.Difference{{Path: "image", Before: `"a"`, After: `"b"`, Forces: true}}}
	})...)
	inOrder(t, written(Text, []*report.Report{r}, Options{}), "replace 30 resources", "image", "module.m0.", "module.m29.")
}

func TestANewModuleIsOneThing(t *testing.T) {
	changes := many(13, func(i int) report.Change {
		return report.Change{Address: fmt.Sprintf(`module.svc["a.b"].acme_t%d.this`, i), Action: report.ActionCreate, Cause: edited("main.tf", 7, "", "a = {}")}
	})
	grant := report.Difference{Path: "actions", After: `"delete"`}
	reports := []*report.Report{planOf("", append(changes, update("acme_policy.a", grant), update("acme_policy.b", grant))...)}
	inOrder(t, written(Text, reports, Options{}), "actions", `within module.svc["a.b"]`, "create  acme_t12.this")
}

func TestTheHarmOfAFindingIsNotFolded(t *testing.T) {
	r := planOf("")
	r.Findings = []report.Finding{listShift(), {Kind: report.KindExposure, Severity: report.SeverityError, Title: "It opens", Table: &report.Table{
		Header: []string{"What changes", "Now", "Planned"}, Rows: [][]report.Text{{"`public`", "`false`", "`true`"}}}}}
	for _, got := range firstScreens([]*report.Report{r}, 0) {
		inOrder(t, got, "`public`: `false` → `true`")
	}
	r.Findings = r.Findings[:1]
	inOrder(t, firstScreens([]*report.Report{r}, 0)[1], "so a record gets its neighbour's.")
}

func TestPlansGoByWhatTellsThemApart(t *testing.T) {
	for names, want := range map[string]string{
		"envs/dev;envs/demo": "dev;demo", "plan (dev);plan (prod)": "dev;prod", "eu-west-1;eu-west-2": "eu-west-1;eu-west-2", "a/;a/b": "a/;a/b",
	} {
		if got := strings.Join(shorten(strings.Split(names, ";")), ";"); got != want {
			t.Errorf("%s becomes %s, want %s", names, got, want)
		}
	}
}

func TestAReplacementThatThePullRequestEditsIsNotPreExisting(t *testing.T) {
	old := report.Cause{Kind: report.CausePreExisting}
	c := update("a.a", report.Difference{Path: "image", After: "1", Forces: true, Cause: old}, report.Difference{Path: "size", After: "2", Cause: edited("main.tf", 2, "", "")})
	c.Action, c.Cause = report.ActionReplace, old
	if got := written(Text, []*report.Report{planOf("", c)}, Options{}); strings.Contains(got, "Pre-existing") {
		t.Errorf("got\n%s", got)
	}
}

func TestOnlyFullValuesAreGrouped(t *testing.T) {
	for name, test := range map[string]struct {
		value, key1, key2 string
		lines             int
	}{
		"shortened alike":        {`"a…z"`, "1", "2", 2},
		"shortened and the same": {`"a…z"`, "1", "1", 1},
		"stored without a key":   {`"a…z"`, "", "", 2},
		"whole without a key":    {`"az"`, "", "", 1},
		"masked":                 {"(sensitive)", "", "", 2},
	} {
		r := planOf("", update("a.a", report.Difference{Path: "body", After: test.value, Key: test.key1}), update("b.b", report.Difference{Path: "body", After: test.value, Key: test.key2}))
		if got := written(Text, []*report.Report{r}, Options{}); strings.Count(got, "body") != test.lines {
			t.Errorf("%s: want %d lines in\n%s", name, test.lines, got)
		}
	}
}

func TestNoCrowdHidesTheOddOne(t *testing.T) {
	public := update("z_db.main", report.Difference{Path: "public", Before: "false", After: "true"})
	tags := update("z_db.main")
	for i := range 60 {
		tags.Differences = append(tags.Differences, report.Difference{Path: fmt.Sprint("labels.l", i), After: "1"})
	}
	tags.Differences = append(tags.Differences, public.Differences...)
	rule := func(i int, source string) report.Change {
		return report.Change{Address: fmt.Sprintf("a_rule.in[%d]", i), Action: report.ActionCreate, Values: []report.Value{
			{Path: "name", Value: fmt.Sprint(i), Main: true}, {Path: "source", Value: source, Main: true}}}
	}
	for name, changes := range map[string][]report.Change{
		"deletes of many types": append(many(2000, func(i int) report.Change {
			return report.Change{Address: fmt.Sprintf("a_t%d.r", i), Action: report.ActionDelete}
		}), public),
		"updates that all differ": append(many(2000, func(i int) report.Change {
			return update(fmt.Sprint("a_t.r", i), report.Difference{Path: "name", Before: fmt.Sprint(i), After: fmt.Sprint(-i)})
		}), public),
		"its own labels": {tags},
		"instances":      append(many(200, func(i int) report.Change { return rule(i, "office") }), rule(200, "public")),
	} {
		for _, got := range firstScreens([]*report.Report{planOf("", changes...)}, 5000) {
			if !strings.Contains(got, "public") {
				t.Errorf("%s: got\n%s", name, got)
			}
		}
	}
}

func TestACutSaysSo(t *testing.T) {
	r := planOf("", many(3000, func(i int) report.Change {
		return report.Change{Address: fmt.Sprint("a_t.r", i), Action: report.ActionDelete}
	})...)
	got := Summary([]*report.Report{r}, ReviewOptions{})
	if want := fmt.Sprintf("no room for more changes:** %s to delete", number(3000-strings.Count(got, "**Delete**"))); !strings.Contains(got, want) {
		t.Errorf("%q is missing from\n%s", want, got)
	}
	for _, write := range []writeFunc{Text, Markdown} {
		if got := strings.Count(written(write, []*report.Report{r}, Options{}), "a_t.r"); got != 3000 {
			t.Errorf("a format without a budget lists %d of 3,000 deletes", got)
		}
	}
}

func TestAFollowerIsNotBlamedOnWhatWasThereBefore(t *testing.T) {
	old := report.Cause{Kind: report.CausePreExisting}
	source := update("a.source", report.Difference{Path: "x", After: "1", Cause: old}, report.Difference{Path: "y", After: "2", Cause: edited("main.tf", 2, "", "y = var.y")})
	source.Cause = old
	follow := func(address, from string) report.Change {
		return update(address, report.Difference{Path: address, After: "3", Cause: report.Cause{Kind: report.CauseChange, Address: from}})
	}
	r := planOf("", source, follow("a.next", "a.source"), follow("a.ring1", "a.ring2"), follow("a.ring2", "a.ring1"))
	r.Changes[2].Cause, r.Changes[3].Cause = r.Changes[2].Differences[0].Cause, r.Changes[3].Differences[0].Cause
	inOrder(t, written(Text, []*report.Report{r}, Options{}), "From main.tf:2", "+ y: 2", "a.next · follows a.source", "a.ring2 · follows a.ring1", "Pre-existing", "+ x: 1")
}

func TestFindingsThatSayTheSameAreOne(t *testing.T) {
	r := planOf("")
	for _, name := range []string{"a", "b", "c"} {
		r.Findings = append(r.Findings, report.Finding{
			ID: "id" + name, Signature: name, Rule: "r", Severity: report.SeverityError, Address: "x." + name, Detail: "Why.", Title: report.Text("`x." + name + "` is lost")})
	}
	r.Findings[2].Fix = &report.Fix{Code: "moved {}"}
	inOrder(t, Summary([]*report.Report{r}, ReviewOptions{Commands: true}), "3 errors", "**`x.a` is lost** · likewise `x.b`", "/replan-accept ida idb <", "`x.c` is lost", "/replan-accept idc <")
}

func TestLongValuesShowWhereTheyDiffer(t *testing.T) {
	const id = `"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/main/subnets/%s"`
	if before, after := whereTheyDiffer(fmt.Sprintf(id, "app"), fmt.Sprintf(id, "api")); before != `"…/virtualNetworks/main/subnets/app"` || after != `"…/virtualNetworks/main/subnets/api"` {
		t.Errorf("got %s and %s", before, after)
	}
}

func TestEverySARIFResultHasAFile(t *testing.T) {
	r := prod()
	for opts, want := range map[Options]string{{}: `"uri": "envs/prod"`, {Dir: "a", File: "a/versions.tf"}: `"uri": "a/versions.tf"`} {
		got := written(SARIF, []*report.Report{r}, opts)
		if strings.Count(got, "physicalLocation") != len(r.Findings)+len(r.FailedChecks) || !strings.Contains(got, want) {
			t.Errorf("got\n%s", got)
		}
	}
}
