package cache

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestCallersShareALoadButNotItsError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New[string, int64](10)
		var loads, failures atomic.Int64
		var callers sync.WaitGroup
		for range 5 {
			callers.Go(func() {
				_, err := c.Get(t.Context(), "key", func() (int64, int64, error) {
					if time.Sleep(time.Second); loads.Add(1) == 1 {
						return 0, 0, errors.New("no")
					}
					return 7, 1, nil
				})
				if err != nil {
					failures.Add(1)
				}
			})
		}
		if callers.Wait(); loads.Load() != 2 || failures.Load() != 1 {
			t.Errorf("%d loads and %d failures", loads.Load(), failures.Load())
		}
	})
}

func TestAValueGoesWithWeightOrTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New[string, string](10)
		for _, key := range []string{"a", "b", "a", "c"} {
			_, _ = c.Get(t.Context(), key, func() (string, int64, error) { return key, 4, nil })
		}
		if kept := c.Take("a") + c.Take("b"); kept != "a" {
			t.Errorf("kept %q, want the one that was used again", kept)
		}
		if time.Sleep(lifetime + time.Second); c.Take("c") != "" || c.weight != 0 {
			t.Error("an unused value outlived its time")
		}
	})
}
