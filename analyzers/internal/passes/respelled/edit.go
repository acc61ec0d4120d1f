package respelled

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// ofReference knows that nobody replaces an object only to spell out more or less of a path.
func ofReference(edit *diff.Node) *spelling {
	isEnd := func(short, long string) bool {
		return short != "" && strings.HasSuffix(long, "/"+strings.TrimPrefix(short, "/")) && resourcePath().MatchString(long)
	}
	if edit.After.IsSensitive() || !eitherWay(isEnd)(edit.Before.Text(), edit.After.Text()) {
		return nil
	}
	return &spelling{what: "how much of one path or name they spell out"}
}

// ofRecordName knows a DNS record's name with and without its zone.
func ofRecordName(edit *diff.Node) *spelling {
	isRelative := func(short, long string) bool {
		zone, found := strings.CutPrefix(long, short+".")
		if short == "@" {
			zone, found = long, strings.Count(strings.TrimSuffix(long, "."), ".") == 1
		}
		return found && domain().MatchString(zone)
	}
	if edit.Step.Name != "name" || edit.After.IsSensitive() || !eitherWay(isRelative)(edit.Before.Text(), edit.After.Text()) {
		return nil
	}
	return &spelling{what: "what looks like the name of the zone"}
}

var domain = memo.Regexp(`^(?:[\w-]+\.)+[a-z]{2,}\.?$`)

var resourcePath = memo.Regexp(`(?i)(?:^|/)(?:projects|subscriptions|organizations|folders)/`)

func isRecased(edit *diff.Node) bool {
	return edit.Before.Text() != edit.After.Text() && strings.EqualFold(edit.Before.Text(), edit.After.Text()) && !edit.After.IsSensitive()
}

var keyword = memo.Regexp(`(?:^|_)(?:protocol|method|type|mode|action|state|status|level|region|location|sku|tier|direction)$`)

// isKeyword is true of an argument that takes one of the provider's words. The key of a map may have any name.
func isKeyword(edit *diff.Node) bool {
	isArgument := edit.Parent.Parent == nil || edit.Parent.Step.IsElem()
	return isArgument && keyword().MatchString(edit.Step.Name)
}

// isOmission is true if neither side says anything: each is unset, zero, an empty block or document, or a word for unset.
func isOmission(edit *diff.Node) bool {
	says := func(v plan.Value) bool {
		word := strings.TrimSpace(v.Text())
		return v.IsSensitive() || !slices.Contains([]string{"", "0", "0s", "false", "{}", "[]", "null"}, word) && !strings.HasSuffix(word, "UNSPECIFIED")
	}
	return (edit.Before.IsEmpty() || edit.After.IsEmpty()) && !edit.Before.Any(says) && !edit.After.Any(says)
}

// swapsBlocks is true if one empty block goes and another comes, as from allow to block. Their names are the value.
func swapsBlocks(edits []*diff.Node) bool {
	isBlock := func(v plan.Value) bool { return v.Kind() == plan.Object || v.Kind() == plan.List && v.Len() > 0 }
	return slices.ContainsFunc(edits, func(edit *diff.Node) bool { return isOmission(edit) && isBlock(edit.Before) }) &&
		slices.ContainsFunc(edits, func(edit *diff.Node) bool { return isOmission(edit) && isBlock(edit.After) })
}
