package respelled

import (
	"net/url"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
)

// unslashed takes only a URL without a path, since a slash after a path may lead elsewhere.
func unslashed(s string) (string, bool) {
	s = strings.TrimSuffix(s, "/")
	return s, strings.HasPrefix(s, "http") && strings.Count(s, "/") == len("//")
}

var uuid = memo.Regexp(`^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// qualifiesUUID is true of a path that ends in a UUID, which names one object wherever that is.
func qualifiesUUID(short, long string) bool {
	head, found := strings.CutSuffix(long, short)
	return found && strings.HasSuffix(head, "/") && uuid().MatchString(short)
}

// sameURL lets one side leave out the scheme and its port, and escape what the other does not.
func sameURL(a, b string) bool {
	split := func(s string) (scheme, rest string) {
		if unescaped, err := url.PathUnescape(s); err == nil {
			s = unescaped
		}
		scheme, rest, found := strings.Cut(s, "://")
		if !found {
			scheme, rest = "", s
		}
		host, path, _ := strings.Cut(rest, "/")
		host = strings.TrimSuffix(host, map[bool]string{true: ":80", false: ":443"}[scheme == "http"])
		return scheme, strings.ToLower(host) + "/" + strings.TrimSuffix(strings.TrimSuffix(path, "/"), ".git")
	}
	schemeA, restA := split(a)
	schemeB, restB := split(b)
	return restA == restB && strings.ContainsAny(a+b, ".:%") && (schemeA == schemeB || schemeA == "" || schemeB == "")
}

// numbersProject is true of two paths that differ in one place, where the first has a project's number.
func numbersProject(numbered, named string) bool {
	split := func(s string) (project, rest string) {
		_, s, _ = strings.Cut(s, "projects/")
		project, rest, _ = strings.Cut(s, "/")
		return project, rest
	}
	number, restA := split(numbered)
	id, restB := split(named)
	return isDigits(number) && id != "" && !isDigits(id) && strings.EqualFold(restA, restB)
}

// abbreviates is true of the end of an ARN, a link or a dotted name, and of a name or a version without what qualifies it.
func abbreviates(short, long string) bool {
	short, long = strings.ToLower(short), strings.ToLower(long)
	if _, path, found := strings.Cut(short, "/projects/"); found { // links differ in the version of their API
		short = "projects/" + path
	}
	if head, found := strings.CutSuffix(long, strings.TrimPrefix(short, "/")); found && head != "" {
		isVersion := isDigits(short[:1])
		if strings.ContainsAny(head[len(head)-1:], "/:") || !isVersion && strings.HasSuffix(head, ".") || isVersion && head == "v" {
			return true
		}
	}
	tail, found := strings.CutPrefix(long, short)
	isBuild := isDigits(short[:1]) && strings.Contains(short, ".")
	return found && len(tail) > 1 && (strings.ContainsAny(tail[:1], "./:@(") || isBuild && strings.ContainsAny(tail[:1], "-+"))
}
