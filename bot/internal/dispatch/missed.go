package dispatch

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	gogithub "github.com/google/go-github/v60/github"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/internal/github"
)

const (
	// redeliveryWindow is how long github.com keeps a delivery.
	redeliveryWindow = 72 * time.Hour
	// listingLag allows for deliveries that GitHub lists late, and for its clock.
	listingLag = 5 * time.Minute
)

// CatchUp asks GitHub to send again what did not arrive, which it never does by itself. It returns how many that is.
func (d *Dispatcher) CatchUp(ctx context.Context) (int, error) {
	start := time.Now()
	since, err := d.Store.CaughtUp(ctx)
	if err != nil {
		return 0, err
	}
	if oldest := start.Add(-redeliveryWindow); since.Before(oldest) {
		since = oldest
	}
	apps := d.App.Client().Apps
	missed, err := missedSince(ctx, apps, since.Add(-listingLag))
	if err != nil {
		return 0, fmt.Errorf("list the deliveries: %w", err)
	}
	for _, id := range missed {
		_, _, err := apps.RedeliverHookDelivery(ctx, id)
		_, accepted := errors.AsType[*gogithub.AcceptedError](err)
		if tooOld := github.Status(err)/100 == 4; err != nil && !accepted && !tooOld {
			return 0, fmt.Errorf("ask for a delivery again: %w", err)
		}
	}
	return len(missed), d.Store.SetCaughtUp(ctx, start)
}

// missedSince returns the newest attempt of each delivery that has none that succeeded.
func missedSince(ctx context.Context, apps *gogithub.AppsService, since time.Time) (map[string]int64, error) {
	missed, settled := map[string]int64{}, map[string]bool{}
	for page := (gogithub.ListCursorOptions{PerPage: 100}); ; {
		attempts, response, err := apps.ListHookDeliveries(ctx, &page)
		if err != nil {
			return nil, err
		}
		for _, a := range attempts {
			switch guid := a.GetGUID(); {
			case a.GetDeliveredAt().Before(since):
				return missed, nil
			case isFinal(a.GetStatusCode()) || !event.Known(a.GetEvent()):
				settled[guid] = true
				delete(missed, guid)
			case !settled[guid] && missed[guid] == 0:
				missed[guid] = a.GetID()
			}
		}
		if page.Cursor = response.Cursor; page.Cursor == "" {
			return missed, nil
		}
	}
}

// isFinal reports whether the bot would answer the same again.
func isFinal(status int) bool {
	return status/100 == 2 || status == http.StatusBadRequest || status == http.StatusRequestEntityTooLarge
}
