package secret

import (
	"html"
	"net/url"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
)

// underEncodings reports whether test holds for the text, or under some layers of escaping,
// each of which has many spellings for one letter.
func underEncodings(text string, layers int, test func(string) bool) bool {
	if found := test(text); found || layers == 0 || !mayBeEncoded(text) {
		return found
	}
	for _, decode := range decoders {
		if decoded := decode(text); decoded != text && underEncodings(decoded, layers-1, test) {
			return true
		}
	}
	return false
}

// isInAnyPlan reports whether text holds a secret of this plan or of the review.
func (k *Keeper) isInAnyPlan(text string) bool {
	return !k.known.isEmpty() && underEncodings(text, maxLayers, k.known.occursIn) ||
		!k.pool.isEmpty() && underEncodings(text, maxLayers, k.pool.occursIn)
}

const maxLayers = 2

func mayBeEncoded(text string) bool {
	all := classesOf(text)
	return all.has(escaping) || mayBeBase64(text, all)
}

// decoders each return the text itself if there is nothing to decode.
var decoders = []func(string) string{html.UnescapeString, fromPercents, fromBackslashes, func(text string) string {
	if decoded, ok := fromBase64(text); ok {
		return decoded
	}
	return text
}}

func fromPercents(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	if decoded, err := url.PathUnescape(text); err == nil {
		return decoded
	}
	return text
}

// fromBackslashes reads the escapes of JSON and YAML wherever they stand.
func fromBackslashes(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var b strings.Builder
	for {
		plain, escaped, found := strings.Cut(text, `\`)
		if b.WriteString(plain); !found {
			return b.String()
		}
		if letter, _, rest, err := strconv.UnquoteChar(text[len(plain):], '"'); err == nil {
			b.WriteRune(letter)
			escaped = rest
		}
		text = escaped
	}
}

func mayBeBase64(text string, all class) bool {
	const shortest = 12
	return len(text) >= shortest && len(text)%4 == 0 && !all.has(outsideBase64)
}

// fromBase64 decodes what stands for text or for compressed data.
func fromBase64(text string) (string, bool) {
	if !mayBeBase64(text, classesOf(text)) {
		return "", false
	}
	return document.FromBase64(text)
}
