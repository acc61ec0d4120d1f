package secret

import (
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// Scrub masks the secrets in text that is no value: an address, a path, one of replan's own sentences.
func (k *Keeper) Scrub(text string) string { return k.maskKnown(replaceKeys(text, k.key)) }

func (k *Keeper) maskKnown(text string) string { return k.pool.replace(k.known.replace(text, Mask)) }

// replaceKeys edits each string that stands in brackets, as the key of an instance or of a map does.
func replaceKeys(text string, edit func(string) string) string {
	var b strings.Builder
	done := 0
	for i := 0; ; {
		next := strings.Index(text[i:], `["`)
		if next < 0 {
			break
		}
		i += next + 1
		quoted, err := strconv.QuotedPrefix(text[i:])
		if err != nil {
			continue
		}
		if name, _ := strconv.Unquote(quoted); strings.HasPrefix(text[i+len(quoted):], "]") {
			if edited := edit(name); edited != name {
				b.WriteString(text[done:i] + strconv.Quote(edited))
				done = i + len(quoted)
			}
		}
		i += len(quoted)
	}
	if done == 0 {
		return text
	}
	return b.String() + text[done:]
}

// LearnKeys learns the secrets in the keys of an address.
func (k *Keeper) LearnKeys(address plan.Address) {
	replaceKeys(address.Module+string(address.Key), func(name string) string {
		k.meaning(name)
		return name
	})
}

// maskOpening begins every mask, also one with a number.
const maskOpening = "(sensitive"

func (k *Keeper) key(name string) string {
	if shown, seen := k.keys[name]; seen {
		return shown
	}
	if strings.Contains(name, maskOpening) && masked().MatchString(name) || !k.meaning(name).holdsSecret {
		return k.knownKey(name)
	}
	return k.numbered(name, k.checked(k.partOf(name)))
}

// knownKey masks only the known secrets in a key.
func (k *Keeper) knownKey(name string) string { return k.numbered(name, k.checked(name)) }

// numbered tells apart the keys that read alike once they are masked, by the order in which they are met.
func (k *Keeper) numbered(name, shown string) string {
	if shown == name {
		return name
	}
	if earlier, seen := k.keys[name]; seen {
		return earlier
	}
	if k.namesakes[shown]++; k.namesakes[shown] > 1 {
		end := strings.LastIndex(shown, Mask) + len(maskOpening)
		shown = shown[:end] + " " + strconv.Itoa(k.namesakes[shown]) + shown[end:]
	}
	k.keys[name] = shown
	return shown
}

var masked = memo.Regexp(`\(sensitive(?: \d+)?\)`)

// partOf returns what may be shown of a key that holds a secret.
func (k *Keeper) partOf(text string) string {
	switch format := k.holders[text]; format {
	case "":
		return Mask
	case document.Lines:
		return k.withoutMatches(text, placeOfKey(text))
	default:
		return k.cutAt(text, k.firstSecretIn(text, format))
	}
}

func (k *Keeper) cutAt(text string, at int) string {
	return blot(text, k.withKnown(text, []match{{start: at, runsOn: true}}))
}

func (k *Keeper) withoutMatches(text string, at place) string {
	found := search(text, at)
	if len(found) == 0 {
		return text
	}
	return blot(text, k.withKnown(text, found))
}

// withKnown adds the known secrets to what was found, lest a cut leave half of one.
func (k *Keeper) withKnown(text string, found []match) []match {
	for _, o := range slices.Concat(k.known.in(text), k.pool.in(text)) {
		found = append(found, match{start: o.start, end: o.end})
	}
	slices.SortStableFunc(found, func(a, b match) int { return a.start - b.start })
	return found
}

// checked masks the known secrets in text, and all of it if one is still there in another encoding.
func (k *Keeper) checked(text string) string {
	if !k.isInAnyPlan(text) {
		return text
	}
	if text = k.maskKnown(text); k.isInAnyPlan(text) {
		return Mask
	}
	return text
}

// Line masks a line of the configuration, whose values are known only if they reach the plan.
func (k *Keeper) Line(text string) string {
	return k.withoutHidden(k.checked(k.withoutMatches(text, freeText)))
}

// withoutHidden masks the literals and words that are hidden somewhere in the plan. They may be too short or too plain to search for.
func (k *Keeper) withoutHidden(text string) string {
	if len(k.whole)+len(k.holders) == 0 {
		return text
	}
	var found []match
	for start, quoted := range literalsAndWords(text) {
		if _, isHolder := k.holders[unquoted(quoted)]; isHolder || k.whole[unquoted(quoted)] {
			found = append(found, match{start: start, end: start + len(quoted)})
		}
	}
	return blot(text, found)
}

// unquoted returns text itself if that is no quoted string.
func unquoted(text string) string {
	if inside, err := strconv.Unquote(text); err == nil {
		return inside
	}
	return text
}

// Prose masks what another program has written, such as an error, which may quote any value.
func (k *Keeper) Prose(text string) string {
	return k.withoutHidden(k.checked(k.withoutMatches(replaceKeys(text, k.key), label)))
}

// Reveals reports whether text that is no value, such as a fix, holds or assigns a secret.
func (k *Keeper) Reveals(text string) bool {
	return text != "" && k.Prose(text) != text || strings.Contains(text, maskOpening)
}
