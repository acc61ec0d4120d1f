package actions

import (
	"context"
	"fmt"
	"slices"

	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/source"
)

// limits bounds what one run can make replan download and unpack.
type limits struct {
	// artifact is for one whose name says that it has plans, and otherArtifact for any other.
	artifact, otherArtifact, log int64
	// unpacked and files are for one artifact, and so is index: the size of its list of files.
	unpacked, index int64
	files           int
	// total and downloads are for the whole run.
	total     int64
	downloads int
}

var usualLimits = limits{
	artifact: 256 << 20, otherArtifact: 16 << 20, log: 128 << 20,
	unpacked: 2 << 30, index: 16 << 20, files: 10_000,
	total: 2 << 30, downloads: 600, // a matrix has up to 256 jobs, each with a log and an artifact
}

func size(bytes int64) string {
	if bytes >= 1<<30 {
		return fmt.Sprintf("%d GiB", bytes>>30)
	}
	return fmt.Sprintf("%d MiB", bytes>>20)
}

// inputs returns the run's logs and artifacts. Past the limit, what was to hold a plan is refused, and the rest is passed over.
func (r *run) inputs() []source.Input {
	plans, others := &budget{run: r}, &budget{run: r}
	inputs := slices.Concat(r.logs(plans), r.uploads(plans, others))
	count := map[bool]int{}
	for i, in := range inputs {
		if count[in.Promised || in.Log]++; count[in.Promised || in.Log] > r.search.limits.downloads {
			inputs[i].Open = func(context.Context) (source.Content, error) { return source.Content{}, r.search.limits.refusal() }
		}
	}
	return inputs
}

func (l limits) refusal() error {
	return &source.Refusal{Why: report.Textf("replan downloads at most %d files and %s of one run. Split the run into several workflows.", l.downloads, size(l.total))}
}
