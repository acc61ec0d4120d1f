package setting

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// edit is a difference that forces a replacement.
type edit struct {
	*diff.Node
	of    *model.Resource
	cause model.Cause
	// path is spelled without positions, as in "node_pool.size".
	path string
	// isAdopted is true if the pull request adds the resource's block although the state has the object, as after an import.
	isAdopted bool
	immutable *knowledge.Fact
	reason    *reason
}

func newEdit(m *model.Model, r *model.Resource, n *diff.Node) edit {
	base := m.Revision.Base
	isNewBlock := base != nil && base.Covers(r.Address) && base.Block(r.Address) == nil && r.MovedFrom == nil
	return edit{
		Node: n, of: r, cause: r.CauseOf(n), path: strings.ToLower(strings.Join(n.Path().Names(), ".")),
		isAdopted: r.Importing || isNewBlock, immutable: immutableBy(r, n),
	}
}

// immutableBy returns the fact by which a new object is the usual way to change a path, or nil.
func immutableBy(r *model.Resource, n *diff.Node) *knowledge.Fact {
	for _, fact := range r.Facts {
		if fact.Immutable && (fact.Attributes == nil ||
			slices.ContainsFunc(r.Matches(fact.Attributes), func(m model.Match) bool { return m.Path.Overlaps(n.Path()) })) {
			return fact
		}
	}
	return nil
}

var (
	naming = memo.Regexp(`^(metadata\.)?(\w+_)?(name|name_prefix|id|ids|arn|identifier|uuid|key|slug|path|parent|scope|namespace|project|org|organization|owner|` +
		`account|region|location|site|datacenter|zone|availability_domain|domain|hostname|email|network|subnetwork|cluster|instance|database|schema|` +
		`bucket|repository|branch|backend|mount|role|user|username|member|group|service|topic|target)$`)
	image = memo.Regexp(`image|^(ami|os(_id)?|operating_system|template(_id)?)$`)
)

// namesObject is true of a name, a place or a parent, and of whatever the id is made of. Who edits that expects another object.
func (e edit) namesObject() bool {
	if naming().MatchString(e.path) && !strings.HasPrefix(e.path, "sku") && !e.Step.IsElem() {
		return true
	}
	return e.isInID() || len(e.Path()) == 1 && isReference(e.Before.Text())
}

func (e edit) isInID() bool { return e.Before.Kind() == plan.String && e.idHas(e.Before.Text()) }

func (e edit) idHas(segment string) bool {
	return slices.Contains(identity.Parts(e.of.Before.Get("id").Text()), segment)
}

func isReference(text string) bool {
	return strings.HasPrefix(text, "/subscriptions/") || strings.HasPrefix(text, "arn:") || strings.Contains(text, "projects/")
}

// isImage is true of what a machine is built from. A new one is how machines are rebuilt.
func (e edit) isImage() bool {
	return image().MatchString(e.path) && !strings.Contains(e.path, "docker")
}

func (e edit) isSecret() bool { return e.Before.HasSensitive() || e.After.HasSensitive() }

// isCredential is false of a switch, and of a plain reference to a secret or a client, that is named like one.
func (e edit) isCredential() bool {
	isPlain := !e.isSecret() && (e.path == "secret" || strings.HasSuffix(e.path, "_id"))
	return !isPlain && e.Before.Kind() != plan.Bool && e.After.Kind() != plan.Bool
}

// hasBothSides is false where a value only comes or goes.
func (e edit) hasBothSides() bool { return !e.Before.IsEmpty() && !e.After.IsEmpty() }

// mayBeUnmade is true where nothing tells whether an author has written the edit, and where only the provider is new.
func (e edit) mayBeUnmade() bool {
	return e.isAdopted || e.cause.Kind == "" || e.cause.Upgrade && !e.of.IsRemote()
}

// isAskedToReplace is true if a switch beside the argument says that its edits are to replace the object.
func (e edit) isAskedToReplace() bool {
	return e.of.After.Get(strings.TrimSuffix(e.path, "_base64") + "_replace_on_change").IsTrue()
}
