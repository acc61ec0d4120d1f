package textplan

import (
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

func TestIncompletePlans(t *testing.T) {
	for _, test := range []struct{ name, text, problem string }{
		{"no summary", strings.Split(updates, "Plan:")[0], "no summary line"},
		{"only a summary", refreshing + "Plan: 1 to add, 0 to change, 0 to destroy.", "does not add up"},
		{"lost resource", strings.Replace(updates, "1 to change", "2 to change", 1), "does not add up"},
		{"lost import", strings.Replace(updates, "Plan: ", "Plan: 1 to import, ", 1), "does not add up"},
		{"lost forget", strings.Replace(updates, "to destroy", "to destroy, 1 to forget", 1), "does not add up"},
		{"lost brace", strings.Replace(updates, "}", "", 1), "missing or damaged"},
		{"only a refresh", refreshing, "ends before the plan begins"},
		{"only an error", boxedError, "before it planned anything"},
		{"planning failed", "Planning failed. OpenTofu encountered an error while generating this plan.", "before it planned anything"},
		{"error after the plan", updates + boxedError, "changes may be missing"},
		{"partial plan", strings.Replace(updates, "will perform the following actions:", "planned the following actions, but then encountered a problem:", 1), "changes may be missing"},
		{"deferred", "Note: This is a partial plan, parts can only be known in the next plan / apply cycle.\n" + updates, "deferred"},
		{"old error", "Error running plan: 1 error(s) occurred:\n\n* t_x.a: no such file", "before it planned anything"},
		{"old modules", "+ module.m\n    2 resource(s)\n", "-module-depth"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var problems string
			for _, problem := range readOne(t, test.text).Problems {
				problems += string(problem)
			}
			if !strings.Contains(problems, test.problem) {
				t.Errorf("problems: %q", problems)
			}
		})
	}
}

func TestNoPlan(t *testing.T) {
	for _, text := range []string{"", "\n", "hunter2", "# t_x.a will be used by the app\nresource \"t_x\" \"a\" {\n}\n", "- some_file.txt\n"} {
		if _, err := read(text); !errors.Is(err, plan.ErrNoPlan) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got error %v", text, err)
		}
	}
}

func TestNestingPastTheLimitIsRefused(t *testing.T) {
	nested := func(n int) string { return updateOf(strings.Repeat("~ a {\n", n) + strings.Repeat("}\n", n)) }
	if p := readOne(t, nested(maxNesting-1)); len(p.Problems) > 0 {
		t.Errorf("at the limit: %q", p.Problems)
	}
	if _, err := read(nested(maxNesting)); !errors.Is(err, errNesting) {
		t.Errorf("past it: got error %v", err)
	}
}

func TestQuota(t *testing.T) {
	const room = 100_000
	for name, text := range map[string]string{
		"plans":      strings.Repeat(noChanges, 1000),
		"refreshes":  strings.Repeat(refreshing, 1000),
		"deep names": "~ t_x.a\n" + numbered("a@"+strings.Repeat(".0.a", 90)+": \"1\" => \"2\"\n", 10),
	} {
		var q quota.Quota
		q.Charge(quota.MaxKept - room)
		if _, err := readWithin(text, &q); !errors.Is(err, quota.ErrExceeded) {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}

func changes(p *plan.Plan) (spelled []string) {
	for _, r := range p.Resources {
		if r.Action != plan.NoOp {
			spelled = append(spelled, r.Address.String()+" "+string(r.Action))
		}
	}
	return spelled
}

func TestCutOffPlanIsNeverComplete(t *testing.T) {
	const cuts = 40
	for _, path := range recordedPlans(t) {
		text := readFile(t, path)
		if !strings.Contains(text, "Plan:") {
			continue // the oldest format, which has no end
		}
		whole := changes(readOne(t, text))
		for i := range cuts {
			plans, _ := read(text[:len(text)*i/cuts])
			if len(plans) == 1 && plans[0].Problems == nil && !slices.Equal(changes(plans[0]), whole) || len(plans) > 1 {
				t.Errorf("%s passes for whole with %d of %d parts", path, i, cuts)
			}
		}
	}
}

// TestDamageLosesNoChange also checks that the values which stay are those of the intact text.
func TestDamageLosesNoChange(t *testing.T) {
	indentation, sign := regexp.MustCompile(`(?m)^ +`), regexp.MustCompile(`(?m)^( *)([-+~]) `)
	damages := map[string]func(string) string{
		"job log": func(s string) string { return stamped(step("terraform plan", wrapped("plan", s, 0))) },
		"colours": func(s string) string { return sign.ReplaceAllString(s, "$1\x1b[33m$2\x1b[0m\x1b[0m ") },
		"prefixes": func(s string) string {
			if !strings.Contains(s, "the following actions") {
				return s // None of Terraform's sentences tells where the first column is.
			}
			return prefixed("tf-1  | 10:00:01 INFO ", s)
		},
		"indented":    func(s string) string { return prefixed("    ", s) },
		"flush left":  func(s string) string { return indentation.ReplaceAllString(s, "") },
		"tabs":        func(s string) string { return indentation.ReplaceAllString(s, "\t") },
		"signs first": func(s string) string { return sign.ReplaceAllString(s, "$2$1 ") },
		"CR":          func(s string) string { return strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(s) },
	}
	for _, path := range recordedPlans(t) {
		if filepath.Base(filepath.Dir(path)) == "values" {
			continue // It has an EOT inside a heredoc, which only indentation tells from the end.
		}
		text := strings.ReplaceAll(readFile(t, path), "\r\n", "\n") // Some damage takes a value's own returns.
		want := readOne(t, text)
		for name, damage := range damages {
			got := readOne(t, damage(text))
			if !slices.Equal(changes(got), changes(want)) || !slices.Equal(got.Problems, want.Problems) {
				t.Errorf("%s, %s: got %q with problems %q", path, name, changes(got), got.Problems)
				continue
			}
			for i, r := range got.Resources {
				for _, side := range []pair{{r.Before, want.Resources[i].Before}, {r.After, want.Resources[i].After}} {
					if at, ok := agrees(side.before, side.after, nil); !ok {
						t.Errorf("%s, %s: %s of %s is %s", path, name, at, r.Address, show(at.In(side.before)))
					}
				}
			}
		}
	}
}

func TestAPlanCopiedFromABrowserIsTheSamePlan(t *testing.T) {
	for _, path := range recordedPlans(t) {
		text := readFile(t, path)
		want := readOne(t, text)
		for spaces, copied := range map[string]string{" ": "\u00a0", "  ": "\u00a0 ", "   ": " \u202f\u2007"} {
			got := readOne(t, strings.ReplaceAll(text, spaces, copied))
			if !cmp.Equal(got, want, cmp.Transformer("show", show)) {
				t.Errorf("%s with %+q: got %q with problems %q", path, copied, changes(got), got.Problems)
			}
		}
	}
}

func TestANoBreakSpaceInAHeredocIsPartOfItsValue(t *testing.T) {
	r := readOne(t, opens+"      ~ a = <<-EOT\n          - b c\n          + b\u00a0c\n        EOT\n"+closes).Resources[0]
	if before, after := r.Before.Get("a").Text(), r.After.Get("a").Text(); before != "b c\n" || after != "b\u00a0c\n" {
		t.Errorf("%+q becomes %+q", before, after)
	}
}
