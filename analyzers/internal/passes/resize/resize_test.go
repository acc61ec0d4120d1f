package resize

import (
	"testing"

	at "github.com/replan-bot/replan/analyzers/internal/analysis/analysistest"
)

func TestAnalyzer(t *testing.T) {
	at.Check(t, Analyzer, map[string]at.Case{
		"another size": {
			Plan: at.Plan(at.Update("x_server.a", "server_type: cx22", "server_type: cx32")),
			Want: []string{"note hidden-impact x_server.a: The new `server_type` is likely to take a restart"},
		},
		"an amount":     {Plan: at.Plan(at.Update("x_server.a", "size: 20Gi", "size: 30Gi"))},
		"a template":    {Plan: at.Plan(at.Update("x_launch_template.a", "instance_type: a", "instance_type: b"))},
		"a replacement": {Plan: at.Plan(at.Replace("x_server.a", "size: a", "size: b", "size"))},
		"a rule knows that a stopped machine stays so": {
			Plan: at.Plan(at.Update("google_compute_instance.a", "machine_type: a, current_status: TERMINATED", "machine_type: b")),
		},
	})
}
