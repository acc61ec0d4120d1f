package readback

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// shape is one way in which what is read back makes an edit.
type shape struct {
	fits func(edit) bool
	// looksIdle is false where apply is as likely to change the value, or to be refused.
	looksIdle func(edit) bool
	// reason follows "because", and has a place for the names of the attributes.
	reason string
	detail report.Text
	// fix introduces ignore_changes. Without it, the fix is to write what the cloud has.
	fix report.Text
	// mayBeMeant is true if the configuration's value may well be the right one, so that no click may overwrite it.
	mayBeMeant bool
}

var shapes = []*shape{{
	fits: edit.isMasked, looksIdle: func(edit) bool { return true },
	reason: "the cloud returns a mask for %s",
	detail: "No configured value equals the mask, so the edit comes back in every plan. The plan cannot show whether the cloud has that value already.",
	fix:    "Ignore changes to it. To send a new value later, lift that for one apply.",
}, {
	fits: edit.isDefaulted, looksIdle: func(e edit) bool { return e.Before.Kind() == plan.Null || e.findsNothing() },
	reason: "the state lacks the provider's default for %s",
	detail: "The configuration does not set it. The state lacks a default after an import, after an upgrade that brings the argument, " +
		"or if the cloud does not report it. Whether a value changes depends on whether the cloud uses that default already.",
	fix: "To keep another value, set it. If the edit is still in the plan after an apply, ignore changes to it.",
}, {
	fits: edit.isUnread, looksIdle: func(e edit) bool { return e.After.IsSensitive() || e.findsNothing() },
	reason: "the state has nothing, zero or false for %s",
	detail: "The configuration has the value and the state does not, as after an import, or if the cloud does not return or does not keep it. " +
		"Whether it is new depends on whether the base branch has been applied.",
	fix: "See whether the cloud has the value. If the edit is still in the plan after an apply, take the argument out, or ignore changes to it.",
}, {
	fits: edit.isFilledIn, looksIdle: edit.isLeftToCloud,
	reason: "the cloud reports %s, which the configuration leaves out",
	detail: "The pull request does not remove it. If the cloud or a controller fills it in, it returns after apply, and so does the edit, " +
		"unless the cloud refuses the update. Otherwise apply takes it away.",
}, {
	fits: edit.forcesUnasked, mayBeMeant: true,
	reason: "the cloud and the configuration differ in %s, which the pull request does not edit",
	detail: "If the cloud stores something other than it is sent, every apply replaces the resource again. " +
		"Otherwise a data source has a new answer, or the base branch has not been applied.",
}}
