package actions

import (
	"fmt"
	"strings"
)

// hint is the latest that events have said of a run. GitHub's lists may be behind them.
type hint struct {
	attempt   int
	completed bool
	// detached is true if GitHub lists the run under another commit than the one that it is about.
	detached bool
}

type hints map[int64]hint

// parseHints takes those like "run/ID/ATTEMPT/started" and "run/ID/ATTEMPT/completed/detached", in any order.
func parseHints(texts []string) hints {
	all := hints{}
	for _, text := range texts {
		var id int64
		var h hint
		var rest string
		if _, err := fmt.Sscanf(text, "run/%d/%d/%s", &id, &h.attempt, &rest); err != nil {
			continue
		}
		h.completed, h.detached = strings.HasPrefix(rest, "completed"), strings.HasSuffix(rest, "/detached")
		if old, found := all[id]; !found || h.isAhead(old.attempt, old.completed) {
			all[id] = h
		}
	}
	return all
}

func (h hint) isAhead(attempt int, completed bool) bool {
	return h.attempt > attempt || h.attempt == attempt && h.completed && !completed
}

// movement tells from hints alone whether another look at the runs could find anything.
type movement struct {
	seen      hints
	unrelated map[int64]bool
	busy      map[int64]int
}

func (m movement) isNone(texts []string, pending bool) bool {
	now := parseHints(texts)
	for id, attempt := range m.busy {
		if !now[id].isAhead(attempt, false) {
			return true
		}
	}
	for id, h := range now {
		if onlyStarted := pending && !h.completed; h != m.seen[id] && !m.unrelated[id] && !onlyStarted {
			return false
		}
	}
	return true
}
