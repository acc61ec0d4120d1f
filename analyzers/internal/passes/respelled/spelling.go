package respelled

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// spelling is one way to write a value twice.
type spelling struct {
	// what completes "The two differ only in".
	what string
	same func(a, b string) bool
	// isDoubtful is true if authors often mean such a difference. It counts only where no author has made it.
	isDoubtful bool
}

const (
	escaping = "how characters are escaped"
	scaling  = "what looks like the unit of a number"
)

// cautions take the place of the fix where the cloud would convert its own spelling once more.
var cautions = map[string]report.Text{
	escaping: "If the edit is still in the plan after an apply, do without those characters. If you write them escaped, the cloud may escape them again.",
	scaling:  "Look up the argument's unit before you change the number. If the provider reads back another unit, upgrade it.",
}

var spellings = []spelling{
	{what: "how true and false are written", same: sameAs(truth)},
	{what: "how a number or a size is written", same: numeric(quantity(1000))},
	{what: "the unit of a duration", same: numeric(seconds)},
	{what: "how a point in time is written", same: numeric(instant)},
	{what: "how an address is written", same: numeric(document.AddressRange)},
	{what: "how an address is written", same: numeric(masked)},
	{what: "calling a protocol by its number or by its name", same: eitherWay(numbersProtocol)},
	{what: "how a number is rounded", same: func(a, b string) bool { return len(a) < longestNumber && isDigits(a[:1]) && rounds(b, a) }},
	{what: "an end that the cloud may have cut off at a limit", same: isCut},
	{what: "a final dot", same: sameAs(hostName)},
	{what: "the white space of a document", same: sameAs(compacted)},
	{what: "letter case", same: func(a, b string) bool { return strings.EqualFold(a, b) && caseless().MatchString(a) }},
	{what: "how an address is written", same: sameAs(hardwareAddress)},
	{what: "white space at the ends", same: sameAs(func(s string) (string, bool) { return strings.TrimSpace(s), true })},
	{what: "the comment of an SSH key", same: sameAs(sshKey)},
	{what: "how a certificate is wrapped", same: samePEM},
	{what: "a final slash", same: sameAs(unslashed)},
	{what: "how much of one path or name they spell out", same: eitherWay(qualifiesUUID)},
	{what: "the format of a document", same: samePlainYAML},
	{what: escaping, same: escapes},
	{what: "quotation marks", same: eitherWay(func(bare, quoted string) bool { return len(quoted) == len(bare)+len(`""`) && quoted == `"`+bare+`"` })},
	{what: escaping, same: sameAs(unescaped), isDoubtful: true},
	{what: "line endings", same: sameAs(func(s string) (string, bool) { return strings.ReplaceAll(s, "\r\n", "\n"), true }), isDoubtful: true},
	{what: "the format of a document", same: sameDocument, isDoubtful: true},
	{what: "letter case", same: strings.EqualFold, isDoubtful: true},
	{what: "the unit of a size", same: numeric(quantity(1024)), isDoubtful: true},
	{what: "how a number is rounded", same: eitherWay(rounds), isDoubtful: true},
	{what: scaling, same: eitherWay(scales), isDoubtful: true},
	{what: "how a range is written", same: sameAs(joinedRanges), isDoubtful: true},
	{what: "the host's part of a range of addresses", same: isNetworkOf, isDoubtful: true},
	{what: "the word for everything", same: sameAs(everything), isDoubtful: true},
	{what: "quotation marks", same: sameAs(unquoted), isDoubtful: true},
	{what: "white space", same: sameAs(unspaced), isDoubtful: true},
	{what: "how a URL is written", same: sameURL, isDoubtful: true},
	{what: "letter case, spaces or punctuation", same: sameAs(letters), isDoubtful: true},
	{what: "the order of a list", same: sameAs(sortedItems), isDoubtful: true},
	{what: "base64 encoding", same: eitherWay(encodes), isDoubtful: true},
	{what: "calling a project by its number or by its id", same: eitherWay(numbersProject), isDoubtful: true},
	{what: "how much of one path or name they spell out", same: eitherWay(abbreviates), isDoubtful: true},
	{what: "how much of one path or name they spell out", same: sameAs(fullImage), isDoubtful: true},
}

// longest bounds the texts that are tried, since most spellings copy them.
const longest = 64 << 10

func spellingOf(a, b string, withDoubtful bool) (spelling, bool) {
	if max(len(a), len(b)) > longest {
		return spelling{}, false
	}
	if i := slices.IndexFunc(spellings, func(s spelling) bool { return (withDoubtful || !s.isDoubtful) && s.same(a, b) }); i >= 0 {
		return spellings[i], true
	}
	return spelling{}, false
}

func sameAs[T comparable](parse func(string) (T, bool)) func(a, b string) bool {
	return func(a, b string) bool {
		x, ok := parse(a)
		if !ok {
			return false
		}
		y, ok := parse(b)
		return ok && x == y
	}
}

const longestNumber = 50

// numeric is sameAs for short texts with a digit or a colon near their start. It spares most others a parser's error.
func numeric[T comparable](parse func(string) (T, bool)) func(a, b string) bool {
	return sameAs(func(s string) (value T, ok bool) {
		if len(s) > longestNumber || !strings.ContainsAny(s[:min(len(s), len("fdab:"))], "0123456789:") {
			return value, false
		}
		return parse(s)
	})
}

func eitherWay(test func(a, b string) bool) func(a, b string) bool {
	return func(a, b string) bool { return test(a, b) || test(b, a) }
}

// samePlainYAML leaves out what an author edits on purpose although it parses alike:
// comments, line endings, and quotes around what older parsers take for a boolean or a number.
func samePlainYAML(a, b string) bool {
	tally := func(s string) (letters ['z' - 'a' + 1]int) {
		for _, c := range []byte(s) {
			if 'a' <= c && c <= 'z' {
				letters[c-'a']++
			}
		}
		return letters
	}
	return strings.Contains(a, "\n") && tally(a) == tally(b) && !delicate().MatchString(a) && !delicate().MatchString(b) && sameDocument(a, b)
}

var delicate = memo.Regexp(`(?im)[#<\r]|(?:^|[\s\[,])(?:y|n|yes|no|on|off|\d+(?::\d+)+|\d+_[\d_]+)(?:$|[\s\],:])`)

// sameDocument takes the formats of both sides, since a server may answer YAML with one line of JSON.
func sameDocument(a, b string) bool {
	return slices.ContainsFunc(append(document.Guess(a), document.Guess(b)...), func(format document.Format) bool {
		x, okA := format.Parse(a)
		y, okB := format.Parse(b)
		return okA && okB && x.Len() > 0 && plan.Equal(x, y)
	})
}
