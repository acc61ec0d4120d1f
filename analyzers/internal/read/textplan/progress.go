package textplan

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// object names one object in the state.
type object struct {
	address plan.Address
	deposed string
}

// refresh is an object that the run read. Its id is empty unless it was printed in full.
type refresh struct {
	object
	id string
}

// Progress is a line such as `a.b: Refreshing state... [id=c]`.
type Progress struct {
	Address plan.Address
	Deposed string
	// Text is what follows the address.
	Text string
}

// ParseProgress reads a trimmed line that begins with a resource's address and a colon.
func ParseProgress(text string) (Progress, bool) {
	spelled, rest := cutAddress(text)
	deposed, rest := cutDeposed(rest)
	spelled, closed := strings.CutSuffix(spelled, ":")
	if !closed {
		rest, closed = cutToken(rest, ":")
	}
	if !closed || !hasAnyPrefix(rest, "Refreshing ", "Read", "Creat", "Modif", "Destr", "Import", "Still ") {
		return Progress{}, false
	}
	address, ok := parseLegacyAddress(spelled)
	return Progress{address, deposed, rest}, ok
}

func (s *scanner) readProgress(text string) bool {
	p, ok := ParseProgress(text)
	switch {
	case !ok:
	case strings.HasPrefix(p.Text, "Refreshing state..."), strings.HasPrefix(p.Text, "Read complete after") && !s.applying:
		d := s.start()
		d.refreshed = append(d.refreshed, refresh{object{p.Address, p.Deposed}, p.ID()})
	case hasAnyPrefix(p.Text, "Creating...", "Modifying...", "Destroying...", "Importing..."):
		s.leavePlan(true)
	}
	return ok
}

// ID returns the object's id, if the line has it in full.
func (p Progress) ID() string {
	s := p.Text
	_, id, ok := strings.Cut(s, " [id=")
	if ok {
		id, ok = strings.CutSuffix(id, "]")
	} else if _, id, ok = strings.Cut(s, " (ID: "); ok {
		id, ok = strings.CutSuffix(id, ")")
	}
	// A long id has its middle left out.
	if !ok || plan.IsMasked(id) || strings.Contains(id, "...") {
		return ""
	}
	return id
}
