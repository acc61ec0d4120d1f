package templates

import (
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestSummarySaysEachErrorOfThePlansOnce(t *testing.T) {
	var reports []*report.Report
	for _, name := range []string{"dev", "prod"} {
		r := report.Unreadable(name, "Terraform stopped.")
		r.Errors = []report.Warning{{Summary: "Invalid reference", Address: "acme_queue.q", Count: 1}}
		reports = append(reports, r)
	}
	summary := Summary(reports, ReviewOptions{})
	inOrder(t, summary, "Terraform stopped.", "**Error:** Invalid reference · `acme_queue.q`")
	if n := strings.Count(summary, "Invalid reference"); n != 1 {
		t.Errorf("the error is said %d times", n)
	}
}
