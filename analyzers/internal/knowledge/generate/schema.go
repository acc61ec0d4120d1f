package main

import (
	"go/ast"
	"regexp"
	"strings"
)

// handling is what a provider does when an argument changes.
type handling int

const (
	absent handling = iota
	unclear
	replaces
	// plansUpdate is all that is known where none of the following is.
	plansUpdate
	updates
	// ignores is for a setting of the object that the update never mentions.
	ignores
	// misdirects is for the id of a parent by which the object is found. The update looks for it under the new one.
	misdirects
	// refuses is for an update that ends in an error.
	refuses
)

// argument is what a schema says of an attribute that can be configured, or of a block as a whole.
type argument struct {
	handling handling
	// collection is "List" or "Set" where several elements can stand, and none has a computed part that would stay in its place.
	collection string
	// companions are the arguments whose change takes along one that is otherwise ignored.
	companions []string
	// isComputed says that the cloud's value stands if none is configured, and isEssential that it is required or secret.
	isOptional, isComputed, isEssential bool
	isRequired, isFramework             bool
}

// arguments are keyed by their dotted paths. Nothing inside a set or a map has one.
type arguments map[string]argument

// addNested adds the attributes and blocks of a schema of either SDK.
func (m members) addNested(fields members) {
	if object := fields["NestedObject"]; object.node != nil {
		fields = object.fields()
	}
	m.addEntries(fields["Attributes"])
	m.addEntries(fields["Blocks"])
	m.addEntries(fields["Elem"].fields()["Schema"])
}

// schemaReader leaves the arguments unclear that other code may make force a replacement.
type schemaReader struct {
	all         arguments
	conditional names
}

// contents sums up the attributes of a block.
type contents struct {
	handling                 handling
	hasComputed, hasRequired bool
}

// unread stands for a schema that the source does not show.
var unread = contents{handling: unclear, hasComputed: true}

// readAll adds some sibling schemas. Their common handling is unclear if they differ.
func (s schemaReader) readAll(schemas members, prefix string, isForced bool) (inside contents) {
	for name, schema := range schemas {
		one := unread
		// Google sends effective_labels in the place of labels.
		if name != "" && !schemas.has("effective_"+name) && strings.Count(prefix, ".") < 8 {
			one = s.read(schema, prefix, name, isForced)
		}
		inside.hasComputed, inside.hasRequired = inside.hasComputed || one.hasComputed, inside.hasRequired || one.hasRequired
		if inside.handling == absent {
			inside.handling = one.handling
		} else if one.handling != absent && one.handling != inside.handling {
			inside.handling = unclear
		}
	}
	return inside
}

func (s schemaReader) read(schema value, prefix, name string, isForced bool) contents {
	literal, ok := schema.end().node.(*ast.CompositeLit)
	if !ok {
		s.all[prefix+name] = argument{handling: unclear}
		return unread
	}
	fields := schema.fields()
	kind, isFramework := strings.TrimPrefix(nameOf(fields["Type"].node), "Type"), frameworkKind.MatchString(nameOf(literal.Type))
	if isFramework {
		kind = frameworkKind.FindStringSubmatch(nameOf(literal.Type))[1]
	}
	a := argument{
		handling: handlingOf(fields), isComputed: fields["Computed"].isTrue() && !fields.hasDefault(), isFramework: isFramework,
		isOptional:  fields["Optional"].isTrue() && !fields.hasDefault(),
		isRequired:  fields["Required"].isTrue(),
		isEssential: fields["Required"].isTrue() || fields["Sensitive"].isTrue(),
	}
	if !fields["Required"].isTrue() && !fields["Optional"].isTrue() && !strings.HasSuffix(nameOf(literal.Type), "Block") {
		if fields["Computed"].isTrue() && !fields.has("Required") && !fields.has("Optional") {
			return contents{hasComputed: true}
		}
		a.handling = unclear
	}
	if fields["WriteOnly"].isTrue() { // no plan shows it
		return contents{}
	}
	if isForced {
		a.handling = replaces
	} else if s.conditional[name] && a.handling == plansUpdate {
		a.handling = unclear
	}
	inside := s.readInside(fields, prefix+name+".", kind, isFramework && a.handling == replaces, a.handling)
	switch {
	case inside.handling == absent:
	case isFramework && inside.hasComputed && a.handling != replaces: // any update makes a part of it unknown
		a.handling = unclear
	case inside.handling == replaces && inside.hasRequired: // an empty block could come or go in place
		a.handling = replaces
	case inside.handling != a.handling:
		a.handling = unclear
	}
	if (kind == "List" || kind == "Set") && !inside.hasComputed && !fields.isSingle() {
		a.collection = kind
	}
	s.all[prefix+name] = a
	return contents{a.handling, a.isComputed || inside.hasComputed, a.isRequired}
}

var frameworkKind = regexp.MustCompile(`^(\w+?)(?:Nested)?(?:Attribute|Block)$`)

// readInside reads the elements. Only the plugin framework passes a forced replacement on to them.
func (s schemaReader) readInside(fields members, prefix, kind string, isForced bool, outer handling) contents {
	schemas := members{}
	schemas.addNested(fields)
	if len(schemas) == 0 {
		element := fields["Elem"].fields()
		switch {
		case element["ForceNew"].isTrue():
			return contents{handling: replaces, hasRequired: true}
		case element.has("Type") || !fields.has("Elem") && !fields.has("NestedObject") && !fields.has("Attributes"):
			return contents{}
		}
		return unread
	}
	inner := schemaReader{arguments{}, s.conditional}
	inside := inner.readAll(schemas, prefix, isForced)
	if kind == "Set" || kind == "Map" {
		return inside
	}
	for path, a := range inner.all {
		if outer == unclear && a.handling != replaces {
			a.handling = unclear
		}
		s.all[path] = a
	}
	return inside
}

func (m members) hasDefault() bool { return m.has("Default") || m.has("DefaultFunc") }

func (m members) isSingle() bool {
	most, ok := m["MaxItems"].node.(*ast.BasicLit)
	return ok && most.Value == "1"
}

// handlingOf reads one schema's ForceNew or plan modifiers.
func handlingOf(fields members) handling {
	if fields["ForceNew"].isTrue() {
		return replaces
	}
	modifiers := fields["PlanModifiers"].elements()
	h := plansUpdate
	if fields.has("ForceNew") && nameOf(fields["ForceNew"].end().node) != "false" || fields.has("PlanModifiers") && modifiers == nil {
		h = unclear
	}
	for _, modifier := range modifiers {
		switch calleeOf(modifier.node) {
		case "RequiresReplace", "RequiresReplaceIfConfigured":
			return replaces
		case "UseStateForUnknown", "UseNonNullStateForUnknown":
		default:
			h = unclear
		}
	}
	return h
}
