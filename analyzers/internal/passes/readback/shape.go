package readback

import (
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// shape is one way in which what is read back makes an edit.
type shape struct {
	fits func(edit) bool
	// looksIdle is false, or nil, where apply is as likely to change the value, or to be refused.
	looksIdle func(edit) bool
	// reason follows "because", and has a place for the names of the attributes.
	reason string
	detail report.Text
	// fix introduces ignore_changes, and advice stands alone. Without either, the fix is to write what the cloud has.
	fix, advice report.Text
	// isOfList is true if the reason names the list, and not its elements.
	isOfList bool
	// isPlain is true if the values alone show the shape, whatever has happened outside Terraform.
	isPlain bool
	// mayBeMeant is true if the configuration's value may well be the right one, so that no click may overwrite it.
	mayBeMeant bool
	// isNews is true if the value really changes, so that a replacement for it is not needless.
	isNews bool
}

func always(edit) bool { return true }

// stamped is tried only where the others find nothing.
var stamped = &shape{
	fits: edit.isStamp, looksIdle: always, isPlain: true,
	reason: "the state has %s, which the configuration leaves out",
	detail: "Such a value is one that a server keeps for itself. If this one does, it returns after apply, and so does the edit.",
	advice: "Upgrade the provider, in case a later one leaves it out. To ignore the whole argument would hide your own edits too.",
}

var shapes = []*shape{{
	fits: edit.isMasked, looksIdle: always, isPlain: true,
	reason: "the cloud returns a mask for %s",
	detail: "No configured value equals the mask, so the edit comes back in every plan. The plan cannot show whether the cloud has that value already.",
	fix:    "Ignore changes to it. To send a new value later, lift that for one apply.",
}, {
	fits: edit.isHashed, looksIdle: always, isPlain: true,
	reason: "the state has %s hashed or encrypted",
	detail: "The plan compares that with the plain value. If the cloud returns it so, the edit comes back in every plan, whether or not the value is new.",
	fix:    "If the edit is still in the plan after an apply, ignore changes to it. To send a new value later, lift that for one apply.",
}, {
	fits: edit.isOtherSecret, isPlain: true,
	reason: "the state and the configuration differ in the secret %s",
	detail: "The pull request does not edit it. If the cloud returns a mask, a hash or nothing for it, the edit comes back in every plan. " +
		"Otherwise it was changed in the cloud or at its source, and apply overwrites what the cloud has.",
	advice: "Find out whether it was rotated. If the edit is still in the plan after an apply, ignore changes to it.",
}, {
	fits: edit.isResolved, isPlain: true,
	reason: "the configuration leaves the choice of %s to the cloud, which reports what it chose",
	detail: "The pull request does not edit it. If the cloud never returns the word that it is sent, the edit comes back in every plan, and apply may choose anew.",
	advice: "Write the value that you want in the place of that word.",
}, {
	fits: edit.isLookedUp, isPlain: true, isNews: true,
	reason: "a data source has a new answer for %s",
	detail: "The pull request does not edit it. A lookup of the latest release gives another result whenever one is published, and any apply then takes it.",
	advice: "To choose when that happens, write the value down, or ignore changes to it.",
}, {
	fits: edit.isScaled, isPlain: true,
	reason: "the cloud has another %s, and autoscaling is configured",
	detail: "The pull request does not edit it. If the autoscaler has set that number, apply scales the object back, each time that it has moved.",
	fix:    "To leave the number to the autoscaler, ignore changes to it.",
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
	fits: edit.isOverruled, mayBeMeant: true,
	reason: "the provider plans a value of its own for %s",
	detail: "The configuration does not set it, so the planned value is the provider's default, or one that it works out. " +
		"If the cloud keeps its own, the edit comes back in every plan.",
}, {
	fits: edit.isExpanded, isOfList: true, isPlain: true,
	reason: "the configuration has one word for all of %s, and the cloud lists them",
	detail: "The pull request does not edit it. If the cloud spells that word out, the edit comes back in every plan. " +
		"If its list is not complete, apply adds the rest.",
	advice: "List the elements that you want in the place of that word.",
}, {
	fits: edit.isSurplus, isOfList: true, mayBeMeant: true,
	reason: "the cloud has more in %s than the configuration lists",
	detail: "The pull request does not take those out, but apply does. If the cloud or another resource adds them, they return, and so does the edit.",
}, {
	fits: edit.isLacking, isOfList: true,
	reason: "the cloud has less in %s than the configuration lists",
	detail: "The pull request does not add those. If the cloud drops what is invalid, repeated or implied, or another resource manages the list, " +
		"the edit comes back in every plan. Otherwise the base branch has not been applied.",
	advice: "If the edit is still in the plan after an apply, find out why the cloud does not keep them.",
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
