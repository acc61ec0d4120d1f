package secret

import (
	"iter"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
)

const literalSource = `"(?:[^"\\]|\\.)*"|\b\d{4,}\b`

var literal = memo.Regexp(literalSource)

// literalsAndWords yields the start and the text of each literal, and of each word of six letters or more.
// It goes through every fix, for which a pattern is ten times too slow.
func literalsAndWords(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		unclosed := 0 // no quote before it has a partner
		for i := 0; i < len(text); {
			n := 0
			if text[i] == '"' && i >= unclosed {
				if length, isClosed := quotedLength(text[i:]); isClosed {
					n = length
				} else {
					unclosed = i + length
				}
			} else if isInWord(text[i]) && (i == 0 || !isInWord(text[i-1])) {
				n = wordLength(text[i:])
			}
			if n > 0 && !yield(i, text[i:i+n]) {
				return
			}
			i += max(n, 1)
		}
	}
}

func isInWord(c byte) bool { return c == '_' || classes[c].has(alphanumeric) }

func quotedLength(text string) (length int, isClosed bool) {
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == '"':
			return i + 1, true
		case strings.HasPrefix(text[i:], "\\\n"):
			return i, false
		case text[i] == '\\':
			i++
		}
	}
	return len(text), false
}

// wordLength is 0 for a word or a number that is too short. A word has hyphens only inside it.
func wordLength(text string) int {
	const shortestNumber, shortestWord = 4, 6
	end := len(text) - len(strings.TrimLeft(text, "0123456789"))
	if end >= shortestNumber && (end == len(text) || !isInWord(text[end])) {
		return end
	}
	for end < len(text) && (isInWord(text[end]) || text[end] == '-') {
		end++
	}
	if end = len(strings.TrimRight(text[:end], "-")); end < shortestWord {
		return 0
	}
	return end
}
