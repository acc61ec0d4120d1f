package respelled

import (
	"cmp"
	"math"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// spelling is one way to write a value twice.
type spelling struct {
	// what completes "The two differ only in".
	what string
	same func(a, b string) bool
	// isDoubtful is true if authors often mean such a difference. It counts only where no author has made it.
	isDoubtful bool
}

var spellings = []spelling{
	{what: "how true and false are written", same: sameAs(truth)},
	{what: "how a number or a size is written", same: sameAs(quantity)},
	{what: "the unit of a duration", same: sameAs(seconds)},
	{what: "how a point in time is written", same: sameAs(instant)},
	{what: "how an address is written", same: sameAs(network)},
	{what: "a final dot", same: sameAs(func(s string) (string, bool) { return strings.TrimSuffix(s, "."), isHostName(s) })},
	{what: "white space at the ends", same: sameAs(func(s string) (string, bool) { return strings.TrimSpace(s), true })},
	{what: "letter case", same: strings.EqualFold, isDoubtful: true},
	{what: "letter case, spaces or punctuation", same: sameAs(letters), isDoubtful: true},
	{what: "how much of one path or name they spell out", same: func(a, b string) bool { return abbreviates(a, b) || abbreviates(b, a) }, isDoubtful: true},
}

func sameAs[T comparable](parse func(string) (T, bool)) func(a, b string) bool {
	return func(a, b string) bool {
		x, okA := parse(a)
		y, okB := parse(b)
		return okA && okB && x == y
	}
}

func truth(s string) (bool, bool) {
	i := slices.Index([]string{"0", "1", "false", "true", "off", "on", "no", "yes"}, strings.ToLower(s))
	return i%2 == 1, i >= 0
}

var (
	quantityPattern = regexp.MustCompile(`^(-?\d{1,15}(?:\.\d{1,9})?)(m|k|[KMGT]i?)?$`)
	multiples       = map[string]float64{
		"": 1, "m": 1e-3, "k": 1e3, "K": 1e3, "M": 1e6, "G": 1e9, "T": 1e12, "Ki": 1 << 10, "Mi": 1 << 20, "Gi": 1 << 30, "Ti": 1 << 40,
	}
)

// quantity takes no fraction with a final zero beside another fraction for a number, since 1.10 and 1.1 may be versions.
func quantity(s string) (float64, bool) {
	match := quantityPattern.FindStringSubmatch(s)
	if match == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(match[1], 64)
	mayBeVersion := match[2] == "" && n != math.Trunc(n) && strings.HasSuffix(s, "0")
	return math.Round(n * multiples[match[2]] * 1e9), err == nil && !mayBeVersion
}

var isoDuration = regexp.MustCompile(`^P?(?:(\d+)[Dd])?(?:T(.+))?$`)

// seconds reads 90, 1m30s, 2d and P2DT1H.
func seconds(s string) (time.Duration, bool) {
	if _, err := strconv.Atoi(s); err == nil {
		s += "s"
	}
	days := 0
	if match := isoDuration.FindStringSubmatch(s); match != nil && match[1]+match[2] != "" {
		days, _ = strconv.Atoi(match[1])
		s = cmp.Or(strings.ToLower(match[2]), "0")
	}
	d, err := time.ParseDuration(s)
	return d + time.Duration(days)*24*time.Hour, err == nil
}

func instant(s string) (time.Time, bool) {
	t, err := time.Parse(time.RFC3339, s)
	return t.UTC(), err == nil
}

func network(s string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(s); err == nil {
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	prefix, err := netip.ParsePrefix(s)
	return prefix, err == nil
}

func isHostName(s string) bool {
	return strings.Contains(strings.TrimSuffix(s, "."), ".") && !strings.ContainsAny(s, " \n")
}

// letters drops what stands between words. It keeps what stands between digits, which tells 1.12 from 11.2.
func letters(s string) (string, bool) {
	kept := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`-_"'`, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.TrimSuffix(s, "/"))
	return kept, strings.ContainsFunc(kept, unicode.IsLetter)
}

// abbreviates is true of a path's end, as of an ARN or a link, and of the start of a dotted name or version.
func abbreviates(short, long string) bool {
	return strings.HasSuffix(long, "/"+strings.TrimPrefix(short, "/")) || strings.HasSuffix(long, ":"+short) || strings.HasPrefix(long, short+".")
}
