package secret

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
)

// named has the name in whichever group matches, and ends where the value begins.
var named = memo.Regexp(`([\w.:/-]*[\w.-])\\?["']?(?:[ \t]*=>?[ \t]*|[ \t]*:(?:[ \t]+|\r?\n))|([\w.:/-]+)\\?["']:|--([\w-]+) +|<([\w:.-]+)>|\b((?i:password)) +\B`)

// secretCues spare most texts the search for names.
var secretCues = []string{"pass", "pw", "secret", "token", "cred", "key", "auth", "psk", "salt", "sig", "pat", "pepper", "cookie"}

func mayNameSecret(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc(secretCues, func(cue string) bool { return strings.Contains(lower, cue) })
}

// mayAssignSecret is false unless a line has a cue, and something by which a name gets a value.
func mayAssignSecret(text string) bool {
	for line := range strings.Lines(strings.ToLower(text)) {
		for _, cue := range secretCues {
			if _, rest, found := strings.Cut(line, cue); found &&
				(strings.ContainsAny(rest, "=:>") || strings.Contains(line, "--") || strings.Contains(line, "password")) {
				return true
			}
		}
	}
	return false
}

// assignments finds the values that a text gives to names such as DB_PASSWORD.
func assignments(text string) (found []match) {
	if !mayNameSecret(text) || !mayAssignSecret(text) {
		return nil
	}
	for _, at := range named().FindAllStringSubmatchIndex(text, -1) {
		start, end := matchedGroup(at)
		h := hintOf(text[start:end])
		if h < maybeKey {
			continue
		}
		m := assignmentAt(text, at[1])
		// In a sentence such as "invalid token: expired", a colon assigns nothing.
		if h != password && start > 0 && text[start-1] == ' ' && text[end] == ':' && !m.runsOn {
			h, m.value = maybeKey, strings.TrimRight(m.value, ",.)")
		}
		if m.runsOn && h >= token || isSecretByName(m.value, h) {
			found = append(found, m)
		}
	}
	return found
}

func matchedGroup(match []int) (start, end int) {
	i := 2 + slices.IndexFunc(match[2:], func(at int) bool { return at >= 0 })
	return match[i], match[i+1]
}

func assignmentAt(text string, start int) match {
	const longest = 4096 // keeps the work linear on a long line full of names
	rest := text[start:min(start+longest, len(text))]
	line, _, goesOn := strings.Cut(rest, "\n")
	line = strings.TrimSpace(line)
	a := match{start: start, runsOn: text[start-1] == '\n'}
	for _, quote := range []string{`\"`, `"`, `'`} {
		if inside, isQuoted := strings.CutPrefix(line, quote); isQuoted {
			value, _, isClosed := strings.Cut(inside, quote)
			a.value, a.runsOn = value, a.runsOn || goesOn && !isClosed
			return a
		}
	}
	// Block scalars, here-documents, continued lines and elements have the value on the next line.
	opensBlock := line == "" && text[start-1] != '=' || strings.HasSuffix(line, `\`) || strings.Contains(line, "<<") ||
		line != "" && strings.Trim(line, "|>+-") == ""
	a.value, a.runsOn = line, a.runsOn || goesOn && opensBlock
	if end := strings.IndexAny(line, " \t;&<\"'"); end > 0 {
		a.value = line[:end]
	}
	return a
}
