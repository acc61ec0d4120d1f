package identity

import (
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// FromID returns the arguments that the id of an existing object is made of, if it is made of nothing else.
// Any object with the same values there has the same id. Only arguments that a planned object knows are considered.
func FromID(r *model.Resource, planned plan.Value) (Identity, bool) {
	var id Identity
	parts := arguments(r.Before, planned, r.Root, nil)
	slices.SortStableFunc(parts, func(a, b argument) int { return len(b.value) - len(a.value) })
	// An ARN may hold a revision that the id lacks.
	for _, text := range []string{r.Before.Get("id").Text(), r.Before.Get("arn").Text()} {
		rest := "/" + separators.Replace(cloudPrefix.ReplaceAllString(text, "")) + "/"
		whole := "/" + separators.Replace(text) + "/"
		for _, part := range parts {
			if segment := "/" + separators.Replace(part.value) + "/"; strings.Contains(whole, segment) {
				id.Fields = append(id.Fields, part.field)
				rest = strings.ReplaceAll(rest, "/"+separators.Replace(cloudPrefix.ReplaceAllString(part.value, ""))+"/", "/")
			}
		}
		if id.Fields == nil || slices.ContainsFunc(strings.Split(rest, "/"), func(segment string) bool { return !isFixedWord(segment, r.Before) }) {
			return Identity{}, false
		}
	}
	return id, true
}

var (
	separators = strings.NewReplacer(":", "/", "|", "/", ",", "/", ";", "/")
	// cloudPrefix is the part of an id that tells its place.
	cloudPrefix = regexp.MustCompile(`^(arn:[^:]*:[^:]*:[^:]*:[^:]*:|/subscriptions/[^/]*/)`)
	word        = regexp.MustCompile(`^[A-Za-z.]*$`)
)

// isFixedWord is true of a segment that every id of the type may have, such as "buckets".
func isFixedWord(segment string, object plan.Value) bool {
	return segment == "" || word.MatchString(segment) && !object.Has(segment) && !object.Any(func(v plan.Value) bool { return v.Text() == segment })
}

type argument struct {
	field knowledge.Pattern
	value string
}

// arguments returns the strings and numbers of an object, and of the blocks that it has once.
func arguments(object, planned plan.Value, a *knowledge.Attribute, at knowledge.Pattern) (found []argument) {
	for name, v := range object.Fields() {
		field := append(slices.Clip(at), name)
		switch {
		case name == "id" || name == "arn" || a.Child(name).Schema.IsReadOnly() || !planned.Get(name).IsKnown() || v.IsSensitive():
		case v.Kind() == plan.List && v.Len() == 1 && planned.Get(name).Len() == 1:
			found = append(found, arguments(v.At(0), planned.Get(name).At(0), a.Child(name), field)...)
		case v.Text() != "" && v.Kind() != plan.Bool:
			found = append(found, argument{field, v.Text()})
		}
	}
	return found
}

// Parts splits an id that joins others.
func Parts(id string) []string {
	return strings.FieldsFunc(id, func(c rune) bool { return strings.ContainsRune("/:|,;", c) })
}

// HasOtherParent reports whether two states differ in an attribute that can tell objects of one name or id apart.
func HasOtherParent(a, b plan.Value) bool {
	return slices.ContainsFunc(a.Names(), func(name string) bool {
		x, y := a.Get(name), b.Get(name)
		return IsParent(name) && x.Text() != "" && y.IsScalar() && x.Text() != y.Text()
	})
}

// IsParent reports whether an attribute may, by its name, say to what an object belongs.
func IsParent(name string) bool {
	return mayQualifyName(name) || strings.HasSuffix(name, "_arn") || slices.Contains(parents, name)
}

var parents = []string{"name", "bucket", "cluster", "database", "schema", "instance", "role", "repository", "scope", "zone", "backend", "mount", "qualifier", "project", "group", "realm", "queue_url"}
