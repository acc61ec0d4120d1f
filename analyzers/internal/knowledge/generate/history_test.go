package main

import (
	"fmt"
	"slices"
	"testing"
)

func releasesOf(h history) []release {
	releases := make([]release, len(h))
	for i, a := range h {
		releases[i].tag = fmt.Sprintf("v1.%d.0", i)
		if a.handling != absent {
			releases[i].types = map[string]resourceType{"shop_till": {file: "till.go", arguments: arguments{"colour": a}}}
		}
	}
	return releases
}

func handled(handlings ...handling) (h history) {
	for _, one := range handlings {
		h = append(h, argument{handling: one})
	}
	return h
}

func TestFlawsAreJudgedByTheNewestRelease(t *testing.T) {
	for name, test := range map[string]struct {
		history history
		want    []flaw
	}{
		"always sent":          {handled(updates, updates), nil},
		"dropped":              {handled(replaces, replaces, unclear, updates), []flaw{{"in-place-later", 3, 3, ""}}},
		"dropped, not sent":    {handled(replaces, plansUpdate), nil},
		"returned":             {handled(replaces, updates, replaces, replaces), []flaw{{"replaced-later", 2, 2, ""}}},
		"never sent":           {handled(updates, ignores, ignores), []flaw{{"never-sent", 1, 2, ""}}},
		"sent at last":         {handled(updates, ignores, ignores, unclear, updates), []flaw{{"not-sent", 1, 2, ""}}},
		"always refused":       {handled(absent, refuses, refuses, replaces), []flaw{{"refused", 2, 2, ""}}},
		"once accepted":        {handled(updates, refuses, refuses), []flaw{{"refused-lately", 1, 2, ""}}},
		"a removed type":       {handled(ignores, ignores, absent), []flaw{{"never-sent", 0, 1, ""}}},
		"lost in a rewrite":    {history{{handling: updates}, {handling: replaces, isFramework: true}}, nil},
		"dropped in a rewrite": {history{{handling: replaces}, {handling: updates, isFramework: true}}, nil},
		"a set":                {history{{handling: updates, collection: "List"}, {handling: updates, collection: "Set"}}, []flaw{{"set-later", 1, 1, ""}}},
		"computed":             {history{{handling: replaces, isOptional: true}, {handling: replaces, isComputed: true}}, []flaw{{"computed-later", 1, 1, ""}}},
	} {
		if got := typeFlaws(releasesOf(test.history), "shop_till")["colour"]; !slices.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestNothingIsSaidOfTheUpdateOfATypeThatCanNoLongerBeRead(t *testing.T) {
	releases := releasesOf(handled(ignores, ignores, absent))
	releases[2].pages = names{"till": true}
	if got := typeFlaws(releases, "shop_till")["colour"]; len(got) > 0 {
		t.Errorf("got %v", got)
	}
}
