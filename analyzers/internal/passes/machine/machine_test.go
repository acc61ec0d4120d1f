package machine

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
		"another image and script": {
			Plan: at.Plan(at.Update("x_server.a", "image: a, user_data: a", "image: b, user_data: b")),
			Want: []string{"note hidden-impact…`image` either rebuilds", "note hidden-impact…`user_data` is not likely to run"},
		},
		"an amount":           {Plan: at.Plan(at.Update("x_server.a", "size: 20Gi", "size: 30Gi"))},
		"a template":          {Plan: at.Plan(at.Update("x_launch_template.a", "instance_type: a", "instance_type: b"))},
		"a replacement":       {Plan: at.Plan(at.Replace("x_server.a", "size: a", "size: b", "size"))},
		"a container's image": {Plan: at.Plan(at.Update("x_server.a", "container: [{image: a}]", "container: [{image: b}]"))},
		"a stopped machine":   {Plan: at.Plan(at.Update("x_server.a", "size: a, power_state: SHUTOFF", "size: b"))},
		"rules know the type": {Plan: at.Plan(at.Update("google_compute_instance.a", "machine_type: a, HIDDEN", "machine_type: b"))},
	})
}
