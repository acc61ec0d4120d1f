// Package names reads what the names of workflows, jobs, steps and files tell about plans.
package names

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	plan = regexp.MustCompile(`(?i)(^|[^a-z])(tf|re)?plan(s|file|ning)?($|[^a-z])|(?-i:[a-z]Plan($|[^a-z]))`)
	tool = regexp.MustCompile(`(?i)terra(form|grunt|mate|space|team)|tofu|digger|(^|[^a-z])(tf|tfplans?|tfcmt|tfaction|cdktf|atmos|replan)($|[^a-z])`)
)

// MentionsPlan reports whether a text has the word.
func MentionsPlan(text string) bool { return plan.MatchString(text) }

// MentionsTool reports whether a text names Terraform, OpenTofu or a tool that runs them.
func MentionsTool(text string) bool { return tool.MatchString(text) }

// MentionsEither reports whether a text mentions a plan or a tool.
func MentionsEither(text string) bool { return MentionsPlan(text) || MentionsTool(text) }

// Words is what tells a name from its neighbours: "prod" and "eu" of "Terraform plan (prod, eu)". It is sorted.
type Words []string

// commonWords say what was done to a plan, and not which plan it is.
var commonWords = strings.Fields(`again apply bin binary comment file json log opentofu out output plan planfile plans post pr
	replan report reports retry review run show terraform terragrunt text tf tfplan tfplans tofu txt`)

// Of returns the words of all the names.
func Of(names ...string) Words {
	all := strings.FieldsFunc(strings.ToLower(strings.Join(names, " ")), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(word string) bool { return slices.Contains(commonWords, word) })
}

var serial = regexp.MustCompile(`^([0-9a-f]{7,}|[0-9]{3,6})$`)

// IsSerial reports whether a word looks like a commit, or the number of a run or a pull request.
// Twelve digits are rather a cloud's account.
func IsSerial(word string) bool {
	return serial.MatchString(word) && (len(word) != 12 || strings.Trim(word, "0123456789") != "")
}

// Has reports whether word is one of them.
func (w Words) Has(word string) bool {
	_, found := slices.BinarySearch(w, word)
	return found
}

func (w Words) count(others Words) (n int) {
	for _, word := range w {
		if others.Has(word) {
			n++
		}
	}
	return n
}

// Within reports whether others has them all.
func (w Words) Within(others Words) bool { return w.count(others) == len(w) }

// Without returns those that others lacks.
func (w Words) Without(others Words) Words { return slices.DeleteFunc(slices.Clone(w), others.Has) }

// Shared scores how alike two names are. Of two with as many words in common, the one with no others wins.
func (w Words) Shared(others Words) int {
	n := w.count(others)
	if n > 0 && n == len(w) {
		return 2*n + 1
	}
	return 2 * n
}

// Best returns the items with the highest score.
func Best[T any](items []T, score func(T) int) (top []T) {
	most := 0
	for _, item := range items {
		switch n := score(item); {
		case n > most:
			top, most = []T{item}, n
		case n == most:
			top = append(top, item)
		}
	}
	return top
}
