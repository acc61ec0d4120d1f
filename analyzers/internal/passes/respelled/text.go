package respelled

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/memo"
)

// hostName also reads the data of a record that ends in a name, such as "10 mail.example.com.".
func hostName(s string) (string, bool) {
	name := strings.TrimSuffix(s, ".")
	host := strings.TrimLeft(name, "0123456789 ")
	return name, strings.Contains(host, ".") && !strings.ContainsAny(host, " \n")
}

// caseless matches what nobody respells on purpose: a UUID, a MAC address or a fingerprint, a mail address, and an Azure id.
var caseless = memo.Regexp(`(?i)^(?:[0-9a-f]{2}(?:[:.-]?[0-9a-f]{2}){5,}|[\w.+-]+@[\w-]+\.[\w.-]+|/subscriptions/.+)$`)

func compacted(s string) (string, bool) {
	if !strings.HasPrefix(s, "{") && !strings.HasPrefix(s, "[") {
		return "", false
	}
	value := jsontext.Value(s)
	err := value.Compact()
	return string(value), err == nil
}

func sshKey(s string) (string, bool) {
	if !strings.HasPrefix(s, "ssh-") && !strings.HasPrefix(s, "ecdsa-") {
		return "", false
	}
	_, rest, _ := strings.Cut(strings.TrimSpace(s), " ")
	key, _, _ := strings.Cut(rest, " ")
	return key, key != "" && !strings.Contains(rest, "\n")
}

var pemLabel = memo.Regexp(`-----(?:BEGIN|END) [A-Z ]+-----`)

// samePEM lets one side leave out the first and the last line, as identity providers do.
func samePEM(a, b string) bool {
	body := func(s string) string { return strings.Join(strings.Fields(pemLabel().ReplaceAllString(s, "")), "") }
	return (strings.HasPrefix(a, "-----BEGIN ") || strings.HasPrefix(b, "-----BEGIN ")) && body(a) == body(b)
}

// limits are the lengths at which APIs commonly cut a text.
var limits = []int{50, 60, 63, 64, 80, 100, 120, 128, 140, 200, 250, 255, 256, 300, 350, 500, 512, 1000, 1024, 2000, 2048, 4000, 4096}

// isCut leaves out a text that ends with a line, to which an author may well add another.
func isCut(stored, written string) bool {
	rest, found := strings.CutPrefix(written, stored)
	return found && strings.TrimSpace(rest) != "" && !strings.HasSuffix(stored, "\n") && slices.Contains(limits, utf8.RuneCountInString(stored))
}

// escapes goes one way, since an author who adds an entity means it.
func escapes(stored, written string) bool {
	return len(stored) > len(written) && strings.Contains(stored, "&") && html.UnescapeString(stored) == html.UnescapeString(written)
}

var backslashed = strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&", `\n`, "\n", `\r`, "\r", `\/`, "/", `\;`, ";", `\052`, "*")

func unescaped(s string) (string, bool) { return html.UnescapeString(backslashed.Replace(s)), true }

// quotes include those between the pieces into which DNS cuts a long text.
var quotes = strings.NewReplacer(`" "`, "", `\"`, "", `"`, "", "'", "", "`", "")

func unquoted(s string) (string, bool) { return quotes.Replace(s), true }

// unspaced keeps a space between digits, which tells "1 12" from "11 2".
func unspaced(s string) (string, bool) {
	var kept strings.Builder
	afterDigit := false
	for word := range strings.FieldsSeq(s) {
		if afterDigit && isDigits(word[:1]) {
			kept.WriteByte(' ')
		}
		kept.WriteString(word)
		afterDigit = isDigits(word[len(word)-1:])
	}
	return kept.String(), true
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// letters drops what stands between words, and what ends a path or a statement.
func letters(s string) (string, bool) {
	kept := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`-_"'`, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, strings.TrimRight(s, "/; \n"))
	return kept, strings.ContainsFunc(kept, unicode.IsLetter)
}

// sortedItems reads a list that is written as one line.
func sortedItems(s string) (string, bool) {
	items := strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(",;|# ", r) })
	slices.Sort(items)
	// The fields of a schedule or a record are told by their position.
	isPositional := !strings.ContainsAny(s, ",;") && slices.ContainsFunc(items, isDigits)
	return strings.Join(items, ","), len(items) > 1 && !isPositional && !strings.Contains(s, "\n")
}

func encodes(text, encoded string) bool {
	decoded, ok := document.FromBase64(encoded)
	return ok && strings.TrimSpace(decoded) == strings.TrimSpace(text)
}
