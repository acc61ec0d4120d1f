package readback

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

var mask = memo.Regexp(`(?i)\*{4}|^\*{3}$|•{3}|^x{6,}$|^-{6,}$|^\$encrypted\$$|[/:](?:\*{3}|x{5,}|redacted)@|^_*redacted_*$|[<\[(][\w ]*(?:redacted|hidden|masked|sensitive)[>\])]`)

// isMasked passes over the three stars that a job's log puts in the place of a secret, and over a mask in a long text.
func (e edit) isMasked() bool {
	const longest = 1000
	isMask := func(v plan.Value) bool {
		return strings.Contains(v.Logged(), "****") || len(v.Text()) < longest && !strings.Contains(v.Text(), "\n") && mask().MatchString(v.Text())
	}
	return !e.After.IsEmpty() && !e.IsPending() && isMask(e.Before) && !isMask(e.After)
}

// hashed knows the forms of crypt, LDAP, PostgreSQL, MySQL and network devices.
var hashed = memo.Regexp(`^(?:\$(?:2[abxy]|[15689]|argon2\w*|pbkdf2[\w-]*)\$|\{S?SHA\d*\}|SCRAM-SHA-256\$|\*[0-9A-F]{40}$|ENC [\w+/]{16})`)

func (e edit) isHashed() bool {
	const shortest = 16
	stored, plain := e.Before.Text(), e.After.Text()
	if len(stored) < shortest || plain == "" {
		return false
	}
	if len(stored) == hex.EncodedLen(sha256.Size) {
		if sum := sha256.Sum256([]byte(plain)); strings.EqualFold(stored, hex.EncodeToString(sum[:])) {
			return true
		}
	}
	return strings.ContainsAny(stored[:1], "${S*E") && hashed().MatchString(stored) && !hashed().MatchString(plain)
}

func (e edit) isOtherSecret() bool {
	return e.isUneditedUpdate() && e.Before.IsSensitive() && e.After.IsSensitive() && !e.Before.IsZero() && !e.After.IsZero() && !e.IsPending() &&
		!e.isPrintedAlong()
}

var choice = memo.Regexp(`(?i)^(?:auto|automatic|dhcp|random)$|(?:^|[:/])latest$`)

// isResolved needs a digit in what the cloud has, since another word is more likely another setting.
func (e edit) isResolved() bool {
	return e.isPreExisting() && strings.ContainsAny(e.Before.Text(), "0123456789") && !e.After.IsSensitive() &&
		choice().MatchString(e.After.Text()) && !choice().MatchString(e.Before.Text())
}

var release = memo.Regexp(`image|(?:^|_)(?:ami|version|digest)(?:_id)?$`)

// isLookedUp is true of an image or a version that only a data source supplies. A path of another length is more likely respelled.
func (e edit) isLookedUp() bool {
	if !e.isPreExisting() || e.Before.Text() == "" || e.After.Text() == "" || !release().MatchString(e.Field()) ||
		strings.Count(e.Before.Text(), "/") != strings.Count(e.After.Text(), "/") {
		return false
	}
	references := e.of.Block.Inputs(e.of.Address, e.Path()).References
	return len(references) > 0 && !slices.ContainsFunc(references, func(ref config.Reference) bool { return !ref.Resource.Data })
}

// isPrintedAlong is true of a secret in an element of a printed set that differs in something else.
func (e edit) isPrintedAlong() bool {
	set := e.Parent.Parent
	return e.Before.Kind() == plan.NotShown && set != nil && set.Pairing != nil && set.Pairing.IsSet && (e.Parent.After.HasUnknown() || len(e.Parent.Edits()) > 1)
}

var (
	amount      = memo.Regexp(`(?:^|_)(?:count|size|nodes|replicas|capacity|amount|instances|workers|units)$`)
	bound       = memo.Regexp(`(?:^|_)(?:min|max|minimum|maximum|disk|storage|volume)_`)
	autoscaling = memo.Regexp(`auto_?scal`)
)

// isScaled needs a setting for autoscaling beside the number.
func (e edit) isScaled() bool {
	if e.Before.Kind() != plan.Number || e.After.Kind() != plan.Number || !e.isUneditedUpdate() ||
		!amount().MatchString(e.Step.Name) || bound().MatchString(e.Step.Name) {
		return false
	}
	return slices.ContainsFunc(e.Parent.After.Names(), func(name string) bool {
		return autoscaling().MatchString(name) && !e.Parent.After.Get(name).IsZero()
	})
}

// isOverruled leaves out what is known to be computed, where a new value is how a provider tells of some other change.
func (e edit) isOverruled() bool {
	return e.isUneditedUpdate() && e.Before.IsScalar() && e.After.IsScalar() && !e.After.IsZero() &&
		!e.Step.IsElem() && !e.isEntry() && !e.isInDocument() && !e.Attribute.Schema.IsComputed() && e.isUnset()
}

var wildcard = memo.Regexp(`(?i)^(?:\*|all(?:[ _]privileges)?)$`)

// isExpanded is true of each edit of a list that gives up its elements for one word.
func (e edit) isExpanded() bool {
	if !e.Step.IsElem() || !e.isUneditedUpdate() {
		return false
	}
	stored, planned := e.Parent.Before, e.Parent.After
	return stored.Len() > 1 && planned.Len() == 1 && !planned.IsPartial() && wildcard().MatchString(planned.At(0).Text())
}

func (e edit) isSurplus() bool {
	return e.Op == diff.Removed && e.isUneditedUpdate() && !e.IsPending() && !e.Parent.After.IsEmpty() && !e.isUnset()
}

// isLacking leaves out a list that also loses elements, which is a plain difference.
func (e edit) isLacking() bool {
	return e.Op == diff.Added && e.isUneditedUpdate() && !e.IsPending() && e.Parent.Pairing != nil && len(e.Parent.Pairing.Removed) == 0
}

var stamp = memo.Regexp(`(?i)^_?(?:id|uid|uuid|etag|href|self_?link|revision|resource_?version|creation_?timestamp|last_?(?:updated|modified)|(?:created|updated|modified)_?(?:at|on|time|date))$`)

// isStamp is true of a key that no author writes, and that goes from an object which stays.
func (e edit) isStamp() bool {
	return e.Parent.After.Kind() == plan.Object && e.Before.IsScalar() &&
		stamp().MatchString(e.Step.Name) && !slices.ContainsFunc(e.Path().Names(), isTag)
}

func isTag(name string) bool {
	return strings.Contains(name, "tags") || strings.HasSuffix(name, "labels")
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
	if !e.Before.IsZero() || !e.After.IsKnown() && !e.After.IsSensitive() || e.After.IsEmpty() || e.After.HasUnknown() || e.Step.IsElem() && !e.Parent.Before.IsEmpty() {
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
