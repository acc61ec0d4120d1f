package stale

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// staleOutputs returns the computed strings and numbers of an update that stay in the plan, and that one of its edits is likely to change.
func staleOutputs(r *model.Resource) (found []*output) {
	for _, edit := range r.Diff.Children {
		isAffected, fact := affectedBy(r, edit), renewal(r, edit)
		if fact != nil {
			renewed := fact.Renews
			isAffected = func(name string, _ plan.Value) bool { return slices.Contains(renewed, name) }
		}
		if isAffected == nil {
			continue
		}
		if !edit.After.IsKnown() { // it may turn out the same
			fact = nil
		}
		for name, v := range r.After.Fields() {
			if v.IsScalar() && isAffected(name, v) && plan.Equal(v, r.Before.Get(name)) && (name == "id" || isComputed(r, name)) {
				found = append(found, &output{name: name, edit: edit, fact: fact})
			}
		}
	}
	return found
}

// renewal returns the fact that says what an edit renews, or nil.
func renewal(r *model.Resource, edit *diff.Node) *knowledge.Fact {
	isEdited := func(argument knowledge.Pattern) bool { return len(argument) == 1 && argument[0] == edit.Step.Name }
	for _, fact := range r.Facts {
		if fact.Renews != nil && slices.ContainsFunc(fact.Attributes, isEdited) && edit.Differs() {
			return fact
		}
	}
	return nil
}

// affectedBy returns the test for the attributes that an edit is likely to change, or nil if it is of no such sort.
func affectedBy(r *model.Resource, edit *diff.Node) func(name string, v plan.Value) bool {
	argument := edit.Step.Name
	switch {
	case edit.Excuse != nil:
	case isContent(argument) && edit.Differs():
		return isRevision
	case edit.After.IsTrue() && edit.Before.IsZero():
		return func(name string, v plan.Value) bool { return v.IsEmpty() && sharesSubject(argument, name) }
	case isName(argument) && edit.Before.Kind() == plan.String && edit.After.Text() != "" && !edit.Before.IsSensitive() && !r.Keeps(edit.Before):
		// An id is most often fixed when the object is made, whatever it is made of.
		return func(name string, v plan.Value) bool {
			return name != "id" && hasPart(v.Text(), edit.Before.Text()) && !hasPart(v.Text(), edit.After.Text())
		}
	}
	return nil
}

func isContent(argument string) bool {
	return slices.Contains([]string{"value", "content", "schema", "body", "definition", "secret_string", "secret_data"}, argument)
}

// isRevision is true of what counts or names the versions of an object's content.
func isRevision(name string, v plan.Value) bool {
	last := strings.TrimSuffix(strings.TrimSuffix(name, "_id"), "_number")
	last = last[strings.LastIndex(last, "_")+1:]
	return (last == "version" || last == "revision" || last == "generation") && strings.ContainsAny(v.Text(), "0123456789")
}

// sharesSubject reports whether an attribute is named after what a switch turns on, as service_account_user_id is after service_accounts_enabled.
func sharesSubject(toggle, name string) bool {
	subject := strings.TrimSuffix(strings.TrimPrefix(toggle, "enable_"), "_enabled")
	return strings.HasPrefix(name, strings.TrimSuffix(subject, "s")+"_")
}

// isName leaves out a display name, which only seeds what is made of it.
func isName(argument string) bool {
	return slices.Contains([]string{"name", "path", "fqdn", "hostname", "domain", "identifier"}, argument)
}

// hasPart reports whether a path, an address or a host name has the part between its separators.
func hasPart(text, part string) bool {
	const separators = "/:.@"
	before, after, found := strings.Cut(text, part)
	return found && part != "" && (before == "" || strings.Contains(separators, before[len(before)-1:])) &&
		(after == "" || strings.Contains(separators, after[:1]))
}

func isComputed(r *model.Resource, name string) bool {
	if node := r.Root.Child(name).Schema; node != nil {
		return node.IsReadOnly()
	}
	set, known := r.Sets(plan.PathOf(name))
	return known && !set
}
