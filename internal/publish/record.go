package publish

import (
	"context"
	"encoding/base64"
	"slices"
	"strings"
)

// MaxRecord is the size in bytes of the largest record that fits on a check.
const MaxRecord = 48_000

const recordMarker = markerStart + "record "

// Record is what a check run carries for later publishers.
type Record struct {
	// Order is greater for a later one.
	Order int64
	Data  []byte
}

// Records returns those on the author's check runs of the commit, oldest first.
func (p *Publisher) Records(ctx context.Context) (records []Record, err error) {
	runs, err := p.checkRuns(ctx)
	for _, run := range slices.Backward(runs) {
		text, marked := strings.CutPrefix(run.GetOutput().GetText(), recordMarker)
		text, _, _ = strings.Cut(text, markerEnd)
		if data, err := base64.StdEncoding.DecodeString(text); marked && err == nil {
			records = append(records, Record{Order: run.GetID(), Data: data})
		}
	}
	return records, err
}

func (c Check) text() *string {
	if len(c.Record) == 0 {
		return nil
	}
	return new(recordMarker + base64.StdEncoding.EncodeToString(c.Record) + markerEnd)
}
