package secret

import (
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// maxEncodings is how many documents and encodings may lie inside each other. Whatever is deeper is secret.
const maxEncodings = 8

// inspection is a string in its place, with its attribute if a fact names a secret inside that.
type inspection struct {
	text string
	at   place
	fact *knowledge.Attribute
}

// holdsSecret learns the secrets inside a document, a script or an encoded text, and reports whether there are any.
// The attribute is nil for a text that has none.
func (f finder) holdsSecret(text string, a *knowledge.Attribute, at place) bool {
	if len(text) < minLength && !strings.ContainsAny(text, "=:") {
		return false
	}
	key := inspection{text: text, at: at}
	if a != nil && a.LeadsToSecret && strings.ContainsAny(text, ":<") {
		key.fact = a
	} else if all := classesOf(text); !all.has(assigning) && !mayBeBase64(text, all) {
		return f.learnMatches(text, search(text, at)) // one word, as most strings are, is not worth remembering
	}
	holds, seen := f.inspected[key]
	if !seen {
		if holds = f.inspect(text, key.fact, at); !holds {
			f.cleared[text] = true
		}
		f.inspected[key] = holds
	}
	return holds
}

func (f finder) inspect(text string, fact *knowledge.Attribute, at place) bool {
	if f.encodings++; f.encodings > maxEncodings {
		f.whole[text] = true
		return true
	}
	a := fact
	if a == nil {
		a = nowhere()
	}
	if decoded, ok := fromBase64(text); ok {
		// Nobody can read compressed bytes in a comment, but anybody can unpack them.
		if document.IsCompressed(decoded) || f.holdsSecret(decoded, a, freeText) {
			f.holders[text] = ""
			return true
		}
		// One word, such as a password, is another matter: people encode it to hide it.
		if document.Guess(decoded) != nil || strings.ContainsAny(decoded, " =") && strconv.CanBackquote(decoded) {
			return false
		}
	}
	formats := structuredFormats(text)
	if formats != nil {
		// Parsing costs far more than seeing that no name and no word in the document is suspect.
		if at = freeText; fact == nil && !mayNameSecret(text) && !strings.ContainsAny(text, `\&`) && len(search(text, at)) == 0 {
			return false
		}
	}
	for _, format := range formats {
		if parsed, ok := format.Parse(text); ok && !parsed.IsScalar() {
			holds := !f.find(parsed, a, freeText).Is(parsed) || format != document.JSON && len(search(commentsOf(text), at)) > 0
			if holds {
				f.holders[text] = format
			}
			return holds
		}
	}
	if strings.Contains(text, "\n") {
		at.suspect = generated
	}
	return f.learnMatches(text, search(text, at))
}

func (f finder) learnMatches(text string, found []match) bool {
	found = slices.DeleteFunc(found, func(m match) bool { return m.randomness == generated && f.isID(m.value) })
	for _, m := range found {
		if m.isDistinctive() {
			f.spread(m.value)
		}
	}
	if slices.ContainsFunc(found, func(m match) bool { return m.runsOn }) {
		f.whole[text] = true
	}
	if len(found) > 0 {
		f.holders[text] = document.Lines
	}
	return len(found) > 0
}

var comment = memo.Regexp(`(?m:(?:^|\s)#.*$)|<!--(?s:.*?)-->`)

// commentsOf returns what a parser of YAML or XML may have passed over.
func commentsOf(text string) string {
	return strings.Join(comment().FindAllString(text, -1), "\n")
}

func structuredFormats(text string) []document.Format {
	switch trimmed := strings.TrimSpace(text); {
	case isDocument(trimmed):
		return []document.Format{document.JSON, document.YAML}
	case strings.HasPrefix(trimmed, "<"):
		return []document.Format{document.XML}
	case strings.Contains(text, "\n") && !strings.HasPrefix(trimmed, "#!"):
		return []document.Format{document.YAML}
	}
	return nil
}

// firstSecretIn returns where the first secret value of a document begins in its text, or else 0.
func (k *Keeper) firstSecretIn(text string, format document.Format) int {
	parsed, _ := format.Parse(text)
	first := len(text)
	finder{Keeper: k}.find(parsed, nowhere(), freeText).Any(func(v plan.Value) bool {
		if v.IsSensitive() && isText(v) {
			first = min(first, max(strings.Index(text, v.Text()), 0))
		}
		return false
	})
	if first == len(text) || len(search(commentsOf(text[:first]), freeText)) > 0 {
		return 0
	}
	return first
}
