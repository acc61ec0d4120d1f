package model

import (
	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/secret"
)

const unmarkedNote = "A binary plan may lack the marks that tell a provider's secrets, so the values of some resources are hidden. " +
	"To see them, keep the provider's schema beside your rules, or let replan make its masked report from the output of `terraform show -json`."

// markSecrets learns every secret before it marks any by value, since the copy may come first.
func (m *Model) markSecrets() {
	m.Secrets.LearnIDs(m.Plan.Resources)
	m.learnInputs()
	alike := ByType(m.Resources)
	for i, r := range alike {
		if i == 0 || r.Type != alike[i-1].Type {
			m.Secrets.LearnArguments(r.Root.Schema, r.Current().Names())
		}
		if r.Action == plan.Update && !r.Before.IsPartial() && plan.Equal(r.Before, r.After) {
			r.MarkOnly = attributeWithOtherMarks(r.Before, r.After)
		}
		m.Secrets.LearnKeys(r.Address)
		m.Secrets.LearnLogged(&r.Resource)
		if r.IsEdited() {
			r.Before, r.After = secret.ShareMarks(r.Before, r.After)
		}
		r.edit(func(v plan.Value) plan.Value { return m.Secrets.Find(v, r.Root) })
	}
	for _, r := range m.Resources {
		r.Name = m.Secrets.Scrub(r.Address.String())
	}
	hidAll, mark := false, m.Secrets.Marker()
	for _, r := range alike {
		if m.Plan.MarksMayLack && r.Root.Schema == nil {
			r.edit(m.Secrets.MarkAll)
			hidAll = hidAll || r.IsEdited()
		}
		r.edit(mark)
		if r.IsEdited() {
			r.Before, r.After = secret.MarkShort(r.Before, r.After)
		}
	}
	if hidAll {
		m.Notes = append(m.Notes, unmarkedNote)
	}
}

func (m *Model) learnInputs() {
	for _, v := range m.Plan.Secrets {
		m.Secrets.Learn(v)
	}
	for name, v := range m.Plan.Variables {
		m.Secrets.FindNamed(name, v)
	}
	for _, o := range m.Plan.OutputChanges {
		m.Secrets.LearnLoggedOutput(o)
	}
	for _, c := range []*config.Config{m.Revision.Head, m.Revision.Base} {
		for _, v := range c.Secrets() {
			m.Secrets.Learn(v)
		}
		for _, name := range c.SensitiveVariables() {
			m.Secrets.Learn(m.Plan.Variables[name])
		}
	}
}

// edit replaces every state of the resource by what change makes of it.
func (r *Resource) edit(change func(plan.Value) plan.Value) {
	before, after := r.Before, r.After
	r.Before = change(before)
	if r.After = r.Before; !after.Is(before) {
		r.After = change(after)
	}
	if r.Drift != nil {
		drift := plan.Drift{Recorded: change(r.Drift.Recorded), Found: r.Before}
		if !r.Drift.Found.Is(before) {
			drift.Found = change(r.Drift.Found)
		}
		r.Drift = &drift
	}
}

// attributeWithOtherMarks returns the first attribute of two equal objects whose marks differ, or "".
func attributeWithOtherMarks(before, after plan.Value) string {
	for name, v := range before.Fields() {
		if marksDiffer(v, after.Get(name)) {
			return name
		}
	}
	return ""
}

func marksDiffer(a, b plan.Value) bool {
	for i, member := range a.Elements() {
		if marksDiffer(member, b.At(i)) {
			return true
		}
	}
	return a.IsSensitive() != b.IsSensitive()
}
