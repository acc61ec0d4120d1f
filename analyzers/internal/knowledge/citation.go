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
	provider, _, _ := strings.Cut(resourceType, "_")
	subject := func(source string) string { return provider + "_" + strings.TrimPrefix(pageName(source), provider+"_") }
	isAnothers := func(source string) bool {
		return subject(source) != resourceType && f.Resources.Include(subject(source))
	}
	if f.Resources.coverAllOf(provider) || !slices.ContainsFunc(f.Sources, isAnothers) {
		return f.Sources
	}
	return slices.DeleteFunc(slices.Clone(f.Sources), func(source string) bool { return subject(source) != resourceType })
}

// pageName cuts an address down to the name of the type, if it is that of a type's documentation or code.
func pageName(source string) string {
	name, _, _ := strings.Cut(path.Base(source), ".")
	name, _, _ = strings.Cut(name, "#")
	return strings.TrimSuffix(strings.TrimPrefix(name, "resource_"), "_resource")
}

// coverAllOf is true where any name at all would pass for that of a type.
func (t Types) coverAllOf(provider string) bool { return t.Include(provider + "_") }
