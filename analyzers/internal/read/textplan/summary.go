package textplan

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// summary holds the numbers of a plan's last line.
type summary [6]int

// The positions in a summary.
const (
	toImport = iota
	toAdd
	toChange
	toDestroy
	toForget
	toInvoke
)

// maskedCount is a number that the log has masked.
const maskedCount = -1

var summaryLine = regexp.MustCompile(`^Plan:\s+(?:([\d*]+) to import, )?([\d*]+) to add, ([\d*]+) to change, ([\d*]+) to destroy(?:, ([\d*]+) to forget)?(?:\. Actions: ([\d*]+) to invoke)?`)

func parseSummary(text string) (s summary, ok bool) {
	if !strings.HasPrefix(text, "Plan:") {
		return s, false
	}
	m := summaryLine.FindStringSubmatch(text)
	if m == nil {
		return s, false
	}
	for i := range s {
		var err error
		if s[i], err = strconv.Atoi(cmp.Or(m[i+1], "0")); err != nil {
			s[i] = maskedCount
		}
	}
	return s, true
}

// summarize counts as Terraform does.
func summarize(resources []*plan.Resource) (s summary) {
	for _, r := range resources {
		if r.Address.Data {
			continue
		}
		if r.Importing {
			s[toImport]++
		}
		if r.Action == plan.Create || r.Action == plan.Replace {
			s[toAdd]++
		}
		if r.Action == plan.Update {
			s[toChange]++
		}
		if r.Action.Destroys() {
			s[toDestroy]++
		}
		if r.Action == plan.Forget {
			s[toForget]++
		}
	}
	return s
}

func (s summary) admits(counted summary) bool {
	if s[toForget] == 0 {
		counted[toForget] = 0 // only OpenTofu counts them
	}
	if counted[toInvoke] > 0 {
		counted[toInvoke] = s[toInvoke] // Each change shows its own, so none is lost alone.
	}
	for i := range s {
		if s[i] != counted[i] && s[i] != maskedCount {
			return false
		}
	}
	return true
}
