// Package model holds a plan as analyzers read it: completed from the configuration, with its secrets
// marked and its true diffs worked out. Nothing changes a model once it is built.
package model

import (
	"context"
	"maps"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/distinct"
	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/secret"
	"github.com/replan-bot/replan/analyzers/report"
)

// Input is what a model is built from. Building changes none of it.
type Input struct {
	Plan     *plan.Plan
	Revision config.Revision
	Catalog  *knowledge.Catalog
	// Pool has the secrets of the review's other plans, and gains this one's. It may be nil.
	Pool *secret.Pool
	// Configured and ProviderSettings stand in for the configuration in a rule's example.
	Configured       map[plan.Address][]plan.Path
	ProviderSettings map[plan.Address]plan.Value
}

// Model is one plan. It fills its indexes on demand, so it serves one goroutine.
type Model struct {
	Input
	// Secrets is the only source of words about a value.
	Secrets *secret.Keeper
	// Resources holds all that the plan names, and Changed the managed ones that are created, updated, replaced or deleted.
	Resources, Changed []*Resource
	// ChangedByType is Changed in the order of [ByType].
	ChangedByType []*Resource
	// Notes say what limits the analysis.
	Notes []report.Text

	byAddress map[plan.Address]*Resource
	byType    map[string][]*Resource
	// defersPolicy is true if some policy document is read only at apply.
	defersPolicy bool
	indexes
}

// stages complete the changed resources. Each is finished for all of them before the next begins.
var stages = []func(*Resource){(*Resource).compare, (*Resource).findReverts, (*Resource).applyNoOpRules, (*Resource).judge}

// Build makes the model. It fails only if ctx ends.
func Build(ctx context.Context, in Input) (*Model, error) {
	m := &Model{Input: in, Secrets: in.Pool.NewKeeper()}
	m.gather()
	m.completeFromConfiguration()
	m.hideMocks()
	m.markSecrets()
	m.ChangedByType = ByType(m.Changed)
	for _, stage := range stages {
		for _, r := range m.ChangedByType {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			stage(r)
		}
	}
	return m, nil
}

// ByType returns resources with those of each type together. Work in that order finds what it knows of a type in the processor's cache.
func ByType(resources []*Resource) []*Resource {
	return slices.Concat(distinct.Groups(resources, func(r *Resource) *knowledge.Type { return r.Type })...)
}

func (m *Model) gather() {
	m.byAddress = make(map[plan.Address]*Resource, len(m.Plan.Resources))
	m.byType = map[string][]*Resource{}
	// Where two resources could carry a finding, the choice must not depend on the form's order.
	ordered := slices.Clone(m.Plan.Resources)
	plan.SortResources(ordered)
	m.Resources = make([]*Resource, 0, len(ordered))
	room := make([]Resource, len(ordered))
	for i, planned := range ordered {
		m.add(&room[i], planned)
	}
}

// add makes r the model's own copy of a planned resource.
func (m *Model) add(r *Resource, planned *plan.Resource) {
	*r = Resource{
		model: m, Index: len(m.Resources), Resource: *planned,
		Type: m.Catalog.Of(planned.Address), Block: m.Revision.Head.Block(planned.Address),
	}
	m.Resources = append(m.Resources, r)
	if r.Deposed != "" { // nothing refers to it any more
		return
	}
	m.byAddress[r.Address] = r
	if r.Address.Data {
		m.defersPolicy = m.defersPolicy || r.Action == plan.Read && document.IsPolicySource(r.Address)
		return
	}
	m.byType[r.Address.Type] = append(m.byType[r.Address.Type], r)
	if r.IsChanged() {
		m.Changed = append(m.Changed, r)
	}
}

// At returns the resource at an address, or nil.
func (m *Model) At(a plan.Address) *Resource { return m.byAddress[a] }

// Types returns the types of the managed resources, in order.
func (m *Model) Types() []string {
	if len(m.types) != len(m.byType) {
		m.types = slices.Sorted(maps.Keys(m.byType))
	}
	return m.types
}

// OfType returns the managed resources of a type.
func (m *Model) OfType(name string) []*Resource { return m.byType[name] }

// indexes keep the analysis linear. Each is built when it is first needed.
type indexes struct {
	listed memo.Map[typeQuery, plan.Value]
	types  []string
	// sharedTyped and sharedHolders serve the many relations that name the same types and attributes.
	sharedTyped   memo.Map[string, []*Resource]
	sharedHolders memo.Map[heldAttribute, map[string][]*Resource]
	typed         memo.Map[*knowledge.Relation, []*Resource]
	holders       memo.Map[*knowledge.Pair, map[string][]*Resource]
	related       memo.Map[*knowledge.Relation, plan.Value]
	lists         expr.Indexes
	placed        memo.Map[placedLink, *PlaceIndex]

	byBlock map[plan.Address][]*Resource
	// referredChanging is referred without what stays as it is.
	referred, referredChanging memo.Map[plan.Address, []*Resource]
	// held has the hashes of each resource's texts.
	held    [][]uint32
	lostIDs map[string][]*Resource

	possible  memo.Map[typeOnAction, []*knowledge.Rule]
	scope     Scope     // for one rule at a time
	path      plan.Path // for one pattern at a time
	undecided memo.Map[string, *Undecided]
	providers memo.Map[plan.Address, config.Provider]
	accounts  memo.Map[string, string]
	spanned   memo.Map[[2]string, bool]

	origins     memo.Map[*Resource, *Cause]
	editCauses  memo.Map[*diff.Node, *Cause]
	pending     map[reference][]*Resource
	upstreams   memo.Map[referenceList, *reference]
	reached     memo.Map[reference, *Resource]
	maskedLines memo.Map[string, string]
	fits        *bool
}

func (m *Model) ofTypes(types knowledge.Types) (found []*Resource) {
	for _, name := range m.Types() {
		if types.Include(name) {
			found = append(found, m.byType[name]...)
		}
	}
	return found
}
