package templates_test

import (
	"log"
	"os"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/templates"
)

func ExampleText() {
	r := &report.Report{
		Name: "envs/prod", Outcome: report.OutcomeChanges, Counts: report.Counts{Update: 1},
		Changes: []report.Change{
			{Address: "aws_ebs_volume.data", Action: report.ActionUpdate, Effect: report.EffectReal,
				Differences: []report.Difference{{Path: "size", Before: "100", After: "200"}}},
			{Address: "aws_vpc.old", Action: report.ActionForget, Effect: report.EffectReal},
		},
	}
	if err := templates.Text(os.Stdout, []*report.Report{r}, templates.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// envs/prod: 1 to update, 1 to forget
	//
	// Changes
	//   update  aws_ebs_volume.data
	//           ~ size: 100 → 200
	//   forget  aws_vpc.old · it stays in the cloud, and leaves the state
}
