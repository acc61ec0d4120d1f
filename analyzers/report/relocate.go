package report

// Span is a range of lines in a file. Without lines it is the whole file or folder.
type Span struct {
	Path        string
	First, Last int
}

// Relocate changes each place that the report names.
// A place that has no new one is dropped, and an edit takes the other edits of its fix with it.
func (r *Report) Relocate(to func(Span) (Span, bool)) {
	move := func(at *Location) {
		if at.Path == "" {
			return
		}
		s, ok := to(Span{at.Path, at.Line, at.Line})
		if !ok {
			s = Span{}
		}
		*at = Location{Path: s.Path, Line: s.First}
	}
	moveAll := func(differences []Difference) {
		for i := range differences {
			move(&differences[i].Cause.Location)
		}
	}
	for i := range r.Changes {
		move(&r.Changes[i].Cause.Location)
		moveAll(r.Changes[i].Differences)
	}
	for i := range r.OutputChanges {
		moveAll(r.OutputChanges[i].Differences)
	}
	for i := range r.FailedChecks {
		move(&r.FailedChecks[i].Location)
	}
	for i := range r.Warnings {
		move(&r.Warnings[i].Location)
	}
	for i := range r.Errors {
		move(&r.Errors[i].Location)
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		move(&f.Cause.Location)
		if f.Location != nil { // findings may share a location or a fix, so each gets a copy
			f.Location = new(*f.Location)
			if move(f.Location); f.Location.Path == "" {
				f.Location = nil
			}
		}
		if f.Fix != nil {
			f.Fix = new(*f.Fix)
			f.Fix.Edits = relocated(f.Fix.Edits, to)
		}
	}
}

func relocated(edits []Edit, to func(Span) (Span, bool)) []Edit {
	var moved []Edit
	for _, e := range edits {
		s, ok := to(Span{e.Path, e.StartLine, e.EndLine})
		if !ok {
			return nil
		}
		moved = append(moved, Edit{Path: s.Path, StartLine: s.First, EndLine: s.Last, Text: e.Text})
	}
	return moved
}
