// Package files is the source of the plans that a command is given on the machine where they were made.
package files

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/replan-bot/replan/internal/names"
	"github.com/replan-bot/replan/internal/source"
)

// Source is the plans of one command. Other commands may have the commit's other units.
type Source struct {
	// ID is the same for the same plans from the same attempt.
	ID     string
	origin source.Origin
	// plans is kept as JSON, since a review changes the reports that it takes, and may be repeated.
	plans []byte
}

// NewSource takes what the machine's CI says of the job. Without a Run, the command is a run of its own.
func NewSource(plans []Plan, origin source.Origin) (*Source, error) {
	data, err := json.Marshal(plans)
	id := fmt.Sprintf("files/%.12x", sha256.Sum256(fmt.Appendf(nil, "%s %q %q %d", data, origin.Pipeline, origin.Run, origin.Attempt)))
	origin.Run = cmp.Or(origin.Run, id)
	return &Source{ID: id, origin: origin, plans: data}, err
}

// Find implements [source.Source].
func (s *Source) Find(context.Context, *source.Commit) (source.Found, error) {
	input := source.Input{ID: s.ID, Label: source.Label{Origin: s.origin, Name: s.ID}, Open: s.open}
	return source.Found{Inputs: []source.Input{input}, Partial: true}, nil
}

func (s *Source) open(context.Context) (content source.Content, err error) {
	var plans []Plan
	err = json.Unmarshal(s.plans, &plans)
	for _, p := range plans {
		if p.Report.Name == "." { // each job of a matrix may have planned its working directory
			p.Report.Name = cmp.Or(p.Report.Origin.Dir, ".")
		}
		if p.Report.Origin.Dir == "" && len(p.Report.Findings) > 0 {
			p.Report.Notes = append(p.Report.Notes, "replan comments on no line, because `--dir` was no root module in a clone of the repository.")
		}
		// Only the file's name may tell two plans of one directory apart, so it stands for their job.
		label := source.Label{Origin: s.origin, Name: p.Report.Name, Promised: true}
		label.Job = "file " + strings.Join(slices.DeleteFunc(names.Of(p.File), names.IsSerial), " ")
		content.Files = append(content.Files, source.File{Label: label, Report: p.Report})
	}
	return content, err
}
