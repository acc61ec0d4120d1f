package templates

import "github.com/replan-bot/replan/analyzers/report"

// Approval says how the plans differ from those that some reviewers have approved.
type Approval struct {
	// By holds their logins.
	By           []string
	Gained, Lost []report.Text
}

type approvalView struct {
	By           string
	Gained, Lost list[report.Text]
}

func viewApprovals(approvals []Approval, n int) list[approvalView] {
	const mostApprovals, mostLines = 3, 10
	n = min(n, mostLines)
	return firstAs(mostApprovals, approvals, func(a Approval) approvalView {
		return approvalView{enumerate(usualNames, a.By, code), first(n, a.Gained), first(n, a.Lost)}
	})
}
