package textplan

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// sign is what stands in the margin before an entry.
type sign byte

const (
	kept    sign = 0
	added   sign = '+'
	removed sign = '-'
	changed sign = '~'
)

// entry is an attribute, a block or a list's element as Terraform 0.12 and later print it.
type entry struct {
	sign sign
	name string
	// label is the key of a block in a map of blocks.
	label string
	// quoted is true of a map's key, as against an attribute's name.
	block, quoted bool
	// value is the only term, or the one before the arrow. next is the one after it.
	value, next *term
	forces      bool
	// remarked is true if only sensitive marks change in the value, which then counts as kept.
	remarked bool
}

// term is a printed value. One that has entries or lines may hold both sides of a change.
type term struct {
	kind    termKind
	literal plan.Value
	entries []entry
	// hidden is true if attributes or elements are left out, and hiddenBlocks if blocks are.
	hidden, hiddenBlocks bool
	// interrupted is true if another program's line may stand in the place of an entry.
	interrupted bool
	// respaced is true of a document in which only whitespace changes.
	respaced bool
	// text is a heredoc's content.
	text pair
}

type termKind int8

const (
	literalTerm termKind = iota
	objectTerm
	listTerm
	documentTerm
	heredocTerm
)

func literal(v plan.Value) *term { return &term{literal: v} }

// markOnly returns the first entry whose mark changes, if nothing but marks changes in t.
func (t *term) markOnly() *entry {
	i := slices.IndexFunc(t.entries, func(e entry) bool { return e.remarked })
	if i < 0 || t.interrupted || slices.ContainsFunc(t.entries, func(e entry) bool { return e.sign != kept }) {
		return nil
	}
	return &t.entries[i]
}

// cutSign cuts the sign from a trimmed line. Tools that post plans as diffs write ! or !~ for ~.
func cutSign(s string) (sign, string) {
	if strings.HasPrefix(s, "!~") {
		s = s[1:]
	}
	if len(s) < 2 || !strings.ContainsRune("+-~!", rune(s[0])) {
		return kept, s
	}
	rest := strings.TrimSpace(s[1:])
	switch {
	case len(rest) == len(s)-1:
		return kept, s
	case s[0] == '!':
		return changed, rest
	}
	return sign(s[0]), rest
}

// column returns where a line's text begins, after its indentation and sign.
func column(line string) int {
	line = strings.TrimRightFunc(line, unicode.IsSpace)
	_, text := cutSign(strings.TrimSpace(line))
	return len(line) - len(text)
}

// cutToken cuts a prefix and the space around it.
func cutToken(s, token string) (string, bool) {
	rest, ok := strings.CutPrefix(strings.TrimSpace(s), token)
	return strings.TrimSpace(rest), ok
}

// cutQuoted cuts the string that s begins with. Terraform quotes as Go does.
func cutQuoted(s string) (text, rest string, ok bool) {
	if !strings.HasPrefix(s, `"`) {
		return "", s, false
	}
	quoted, err := strconv.QuotedPrefix(s)
	if err != nil {
		return "", s, false
	}
	text, err = strconv.Unquote(quoted)
	return text, strings.TrimSpace(s[len(quoted):]), err == nil
}

// cutKey cuts an attribute's name or a map's key, and the equals sign.
func cutKey(s string) (key, rest string, ok bool) {
	if key, rest, ok = cutQuoted(s); ok {
		rest, ok = cutToken(rest, "=")
		return key, rest, ok
	}
	key, rest, ok = strings.Cut(s, "=")
	name := strings.TrimSpace(key)
	return name, strings.TrimSpace(rest), ok && name != key && !strings.Contains(name, `"`)
}

// cutBlockName cuts a block's type and label, up to what opens it or stands for it.
func cutBlockName(s string) (name, label, rest string, ok bool) {
	name, rest = cutWord(s)
	label, rest, _ = cutQuoted(rest)
	return name, label, rest, hasAnyPrefix(rest, "{", unknownText, mask)
}

func cutWord(s string) (word, rest string) {
	end := strings.IndexFunc(s, unicode.IsSpace)
	if end < 0 {
		return s, ""
	}
	return s[:end], strings.TrimSpace(s[end:])
}

func hasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}
