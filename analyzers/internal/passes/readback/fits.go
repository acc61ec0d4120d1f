package readback

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

var mask = memo.Regexp(`(?i)\*{4}|^\*{3}$|•{3}|^x{6,}$|[/:](?:\*{3}|x{5,}|redacted)@|^_*redacted_*$|[<\[(][\w ]*(?:redacted|hidden|masked|sensitive)[>\])]`)

// isMasked passes over the three stars that a job's log puts in the place of a secret, and over a mask in a long text.
func (e edit) isMasked() bool {
	const longest = 1000
	isMask := func(v plan.Value) bool {
		return strings.Contains(v.Logged(), "****") || len(v.Text()) < longest && !strings.Contains(v.Text(), "\n") && mask().MatchString(v.Text())
	}
	return !e.After.IsEmpty() && !e.IsPending() && isMask(e.Before) && !isMask(e.After)
}

// isDefaulted passes over the update that an upgrade brings: the author is to look at what a new default does.
// A replacement needs no base, since taking an argument out would have left its old value in the state.
func (e edit) isDefaulted() bool {
	isAbsent := e.of.Action == plan.Replace && e.Before.Kind() == plan.Null && e.cause.Kind != report.CauseDrift
	return (isAbsent || e.Before.IsZero() && e.isPreExisting()) && e.After.IsScalar() &&
		!e.Step.IsElem() && !e.isEntry() && !e.isInDocument() && !e.Attribute.Schema.IsReadOnly() && e.isUnset()
}

// isUnread leaves out what the provider evidently reads: tags, and a list that has other elements.
// Nobody clears a secret by hand, so there even drift is the provider's.
func (e edit) isUnread() bool {
	isTag := func(name string) bool { return strings.Contains(name, "tags") || strings.HasSuffix(name, "labels") }
	if !e.Before.IsZero() || e.After.IsEmpty() || e.After.HasUnknown() || e.Step.IsElem() && e.Parent.Before.Len() > 0 {
		return false
	}
	isLostSecret := e.After.IsSensitive() && e.cause.Kind == report.CauseDrift
	return (e.isImported() || isLostSecret || e.isPreExisting()) && !e.isUnset() && !e.Attribute.Schema.IsReadOnly() &&
		!slices.ContainsFunc(e.Path().Names(), isTag)
}

func (e edit) isFilledIn() bool {
	if goes := e.After.IsEmpty() || e.After.IsZero() && e.isUnset(); e.Before.IsEmpty() || !goes {
		return false
	}
	isUpgraded := e.cause.Upgrade && e.of.Action == plan.Replace && !e.of.IsRemote()
	return e.isPreExisting() || (isUpgraded || e.isImported()) && e.isUnset()
}

// isLeftToCloud is true of what clouds add on their own: keys, whole blocks, and what a later provider computes.
// Clearing an argument, be it a list, is often refused, and an element that goes while others stay is really removed.
func (e edit) isLeftToCloud() bool {
	if e.isInDocument() {
		return !e.Step.IsElem()
	}
	isWhole := e.Step.IsElem() && e.Parent.After.IsEmpty() && !e.Before.IsScalar() || !e.Step.IsElem() && e.Before.Len() > 0 && !e.Before.Index(0).IsScalar()
	return e.showsDrift && (isWhole || !e.Step.IsElem() && (e.isEntry() || e.Attribute.Schema.IsComputed()))
}

// forcesUnasked leaves out what exists to force a replacement, and what the provider sets to ask for one.
func (e edit) forcesUnasked() bool {
	return e.of.Action == plan.Replace && e.isPreExisting() && !e.After.HasUnknown() && !e.isUnset() && !model.IsTrigger(e.Path())
}
