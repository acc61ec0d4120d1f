package textplan

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// agrees reports whether all that the text shows is so in JSON, and otherwise where it is not.
func agrees(text, full plan.Value, at plan.Path) (plan.Path, bool) {
	switch {
	case text.Kind() == plan.NotShown:
		return at, true
	case text.Kind() == plan.Null || text.IsEmpty():
		// Terraform leaves out the plugin SDK's empty values, and some versions leave out unknown blocks.
		return at, full.Kind() == plan.Unknown && text.Kind() == plan.Null || !full.Any(func(v plan.Value) bool { return !v.IsEmpty() && v.Len() == 0 })
	case text.Kind() == plan.String && full.Kind() == plan.String:
		return at, sameText(text.Text(), full.Text())
	case text.Len() > 0 && full.Kind() == plan.String || text.IsPartial() && full.Kind() == plan.String:
		return agrees(text, parseJSON(full.Text()), at)
	case text.Kind() == plan.List && text.Len() == 1 && full.Kind() == plan.Object:
		return agrees(text.At(0), full, at) // a single block
	case text.Kind() != full.Kind():
		return at, false
	case text.Kind() == plan.List:
		return listAgrees(text, full, at)
	case text.Kind() == plan.Object:
		return objectAgrees(text, full, at)
	}
	return at, text.Kind() == plan.Unknown || plan.Equal(text, full)
}

// listAgrees goes by content, since the two forms order a set differently.
func listAgrees(text, full plan.Value, at plan.Path) (plan.Path, bool) {
	if text.Len() > full.Len() || !text.IsPartial() && text.Len() != full.Len() {
		return at, false
	}
	for i, element := range text.Elements() {
		found := false
		for _, candidate := range full.Elements() {
			_, ok := agrees(element, candidate, nil)
			found = found || ok
		}
		if !found {
			return agrees(element, full.At(i), at.Then(plan.Elem(i)))
		}
	}
	return at, true
}

func objectAgrees(text, full plan.Value, at plan.Path) (plan.Path, bool) {
	for _, name := range slices.Concat(text.Names(), full.Names()) {
		if path, ok := agrees(text.Get(name), full.Get(name), at.Then(plan.Attr(name))); !ok {
			return path, false
		}
	}
	return at, true
}

// sameText allows for what Terraform does to a string before it prints it as a heredoc or a document.
func sameText(text, full string) bool {
	if strings.HasSuffix(text, "\n") && strings.TrimSpace(text) == strings.TrimSpace(full) {
		return true
	}
	if text == full || !json.Valid([]byte(text)) || !json.Valid([]byte(full)) {
		return text == full
	}
	_, ok := agrees(parseJSON(text), parseJSON(full), nil)
	return ok
}

func parseJSON(text string) plan.Value {
	var convert func(any) plan.Value
	convert = func(v any) plan.Value {
		switch v := v.(type) {
		case map[string]any:
			object := plan.ObjectOf()
			for name, member := range v {
				object = object.With(name, convert(member))
			}
			return object
		case []any:
			elements := make([]plan.Value, len(v))
			for i, element := range v {
				elements[i] = convert(element)
			}
			return plan.ListOf(elements...)
		case string:
			return plan.StringOf(v)
		}
		literal, _ := json.Marshal(v)
		return wordValue(string(literal))
	}
	var v any
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&v) // what is no JSON stays null, and disagrees
	return convert(v)
}

// show spells a value: ? is unknown, _ not shown, ! sensitive, and … the rest of a partial value.
func show(v plan.Value) string {
	var members []string
	for i, member := range v.Elements() {
		if v.Kind() == plan.Object {
			members = append(members, v.Names()[i]+":"+show(member))
		} else {
			members = append(members, show(member))
		}
	}
	if v.IsPartial() {
		members = append(members, "…")
	}
	s := map[plan.Kind]string{
		plan.Unknown: "?", plan.NotShown: "_", plan.List: "[" + strings.Join(members, " ") + "]", plan.Object: "{" + strings.Join(members, " ") + "}",
	}[v.Kind()]
	if s == "" {
		s = string(appendJSON(nil, v))
	}
	if v.IsSensitive() {
		s += "!"
	}
	return s
}
