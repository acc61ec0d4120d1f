package knowledge

import (
	"path"
	"slices"
	"strings"
)

// Citations returns the sources that a finding about a type should cite. Those of a family are of other providers
// than the reader's. Where a fact's sources are the pages of single types, only the type's own page will do.
func (f *Fact) Citations(resourceType string) []string {
	if path.Dir(f.At.Filename) == families {
		return nil
	}
	if len(f.withoutOtherTypes(resourceType)) == len(f.Sources) {
		return f.Sources
	}
	return slices.DeleteFunc(slices.Clone(f.Sources), func(source string) bool { return subject(source, resourceType) != resourceType })
}

// Citations returns the sources that a finding about a type should cite: all but the pages of the rule's other types.
// If it has no others, those show how such types behave.
func (r *Rule) Citations(resourceType string) []string {
	if own := r.withoutOtherTypes(resourceType); len(own) > 0 {
		return own
	}
	return r.Sources
}

func (e *Entry) withoutOtherTypes(resourceType string) []string {
	if provider, _, _ := strings.Cut(resourceType, "_"); e.Resources.coverAllOf(provider) {
		return e.Sources
	}
	return slices.DeleteFunc(slices.Clone(e.Sources), func(source string) bool {
		other := subject(source, resourceType)
		return other != resourceType && e.Resources.Include(other)
	})
}

// subject returns the type that a source would be the page of, in the provider of the given one.
func subject(source, resourceType string) string {
	provider, _, _ := strings.Cut(resourceType, "_")
	return provider + "_" + strings.TrimPrefix(pageName(source), provider+"_")
}

// pageName cuts an address down to the name of the type, if it is that of a type's documentation or code.
func pageName(source string) string {
	name, _, _ := strings.Cut(path.Base(source), ".")
	name, _, _ = strings.Cut(name, "#")
	return strings.TrimSuffix(strings.TrimPrefix(name, "resource_"), "_resource")
}

// coverAllOf is true where any name at all would pass for that of a type.
func (t Types) coverAllOf(provider string) bool { return t.Include(provider + "_") }
