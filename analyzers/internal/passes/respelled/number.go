package respelled

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/replan-bot/replan/analyzers/internal/memo"
)

func truth(s string) (bool, bool) {
	words := []string{"0", "1", "false", "true", "off", "on", "no", "yes", "disabled", "enabled"}
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, s) })
	return i%2 == 1, i >= 0
}

var quantityPattern = memo.Regexp(`^(-?\d{1,15}(?:\.\d{1,9})?) ?(?:(m)|(?i:([kmgt])(i?)b?))?$`)

// quantity reads 1.5, 500m, 2Gi and 2 GB, where a k without an i stands for kilo.
// It takes no fraction with a final zero for a number, since 1.10 and 1.1 may be versions.
func quantity(kilo float64) func(string) (float64, bool) {
	return func(s string) (float64, bool) {
		match := quantityPattern().FindStringSubmatch(s)
		if match == nil {
			return 0, false
		}
		n, err := strconv.ParseFloat(match[1], 64)
		power := float64(strings.Index(" kmgt", strings.ToLower(match[3])))
		switch {
		case match[2] != "":
			n /= 1000
		case match[4] != "":
			n *= math.Pow(1024, power)
		case match[3] != "":
			n *= math.Pow(kilo, power)
		case n != math.Trunc(n) && strings.HasSuffix(s, "0"):
			return 0, false
		}
		return math.Round(n * 1e9), err == nil
	}
}

// rounds is true of a number and of what is left of it after it was stored in 32 bits.
func rounds(exact, stored string) bool {
	x, errX := strconv.ParseFloat(exact, 32)
	y, errY := strconv.ParseFloat(stored, 32)
	return errX == nil && errY == nil && x == y && strings.Contains(stored, ".") && len(stored) > len(exact)+3
}

// scales is true of gigabytes or megabytes and their bytes, and of seconds and their milliseconds.
func scales(small, large string) bool {
	x, errX := strconv.ParseInt(small, 10, 32)
	y, errY := strconv.ParseInt(large, 10, 64)
	return errX == nil && errY == nil && x > 1 && slices.Contains([]int64{x * 1000, x << 10, x << 20, x << 30}, y)
}

var isoDuration = memo.Regexp(`^P?(?:(\d+)[Ww])?(?:(\d+)[Dd])?(?:T(.+))?$`)

// seconds reads 90, 1m30s, 2d, 1w and P2DT1H.
func seconds(s string) (time.Duration, bool) {
	if _, err := strconv.Atoi(s); err == nil {
		s += "s"
	}
	var weeks, days int
	if match := isoDuration().FindStringSubmatch(s); match != nil && match[1]+match[2]+match[3] != "" {
		weeks, _ = strconv.Atoi(match[1])
		days, _ = strconv.Atoi(match[2])
		s = cmp.Or(strings.ToLower(match[3]), "0")
	}
	d, err := time.ParseDuration(s)
	return d + time.Duration(7*weeks+days)*24*time.Hour, err == nil
}

// instant takes a time without a zone for one in UTC.
func instant(s string) (time.Time, bool) {
	if !strings.Contains(s, ":") && strings.Count(s, "-") != 2 {
		return time.Time{}, false
	}
	for _, layout := range []string{
		time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00", "2006-01-02T15:04:05", "2006-01-02 15:04:05 -0700 MST",
		time.DateTime, time.DateOnly, time.TimeOnly, "15:04",
	} {
		if t, err := time.Parse(layout, s); err == nil {
			return t.UTC(), true
		}
	}
	return time.Time{}, false
}
