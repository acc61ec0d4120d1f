package dispatch

import (
	"context"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/bot/internal/store"
	"github.com/replan-bot/replan/internal/source/actions"
)

// requested wants the pull requests that a run may be about which a comment has started. Their syncs find out whether it is.
func (d *Dispatcher) requested(ctx context.Context, e event.Event) (subjects []store.Subject, err error) {
	open, err := d.open(ctx, e, "")
	for _, pull := range open {
		if e.Commit = pull.GetHead().GetSHA(); err == nil && actions.MayBeAbout(e.Run.Title, pull) {
			var wanted []store.Subject
			wanted, err = d.want(ctx, e, pulls(e, []int{pull.GetNumber()}))
			subjects = append(subjects, wanted...)
		}
	}
	return subjects, err
}
