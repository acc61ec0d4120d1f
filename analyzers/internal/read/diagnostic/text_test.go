package diagnostic

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func TestParse(t *testing.T) {
	const place = "  with module.m.t_x.a[\"k\"],\n  on m\\main.tf line 7, in resource \"t_x\" \"a\":\n   7:   key = var.key\n    ├────────\n    │ var.key is \"cedar\"\n"
	placed := func(summary, detail string) plan.Diagnostic {
		return plan.Diagnostic{IsError: true, Summary: summary, Detail: detail, Address: `module.m.t_x.a["k"]`, File: "m/main.tf", Block: "t_x.a", Line: 7}
	}
	for name, test := range map[string]struct {
		text string
		want plan.Diagnostic
	}{
		"plain":               {"Error: No\n\n" + place + "\nOne.\n\nTwo.\n\nError: Next", placed("No", "One.\n\nTwo.")},
		"without blank lines": {"Error: No\n" + place + "One.\nError: Next", placed("No", "One.")},
		"long summary":        {"Error: No\nDetails:\n\n[1]\n\n" + place, placed("No\nDetails:\n\n[1]", "")},
		"boxed":               {"│ Error: No\n│ \n│ Error: quoted\n╵\nmore", plan.Diagnostic{IsError: true, Summary: "No", Detail: "Error: quoted"}},
		"before other output": {"Warning: Old\n\nOne.\n\nHOME=/root\n", plan.Diagnostic{Summary: "Old", Detail: "One."}},
		"before the plan":     {"Error: No\n\nOne.\n\nRetrying\nPlan: 1", plan.Diagnostic{IsError: true, Summary: "No", Detail: "One."}},
		"consolidated":        {"Warning: Old\n\nOne.\n\n(and one more similar warning elsewhere)\nmore", plan.Diagnostic{Summary: "Old", Detail: "One.", Similar: 1}},
	} {
		got := Parse(strings.Split(test.text, "\n"), func(text string) bool { return strings.HasPrefix(text, "Plan:") })
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
