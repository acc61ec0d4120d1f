package model

import (
	"path"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/config"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func (p *Place) compareAccounts(q *Place) Sameness {
	a, b := p.provider, q.provider
	switch {
	case p.ownAccount != "" && q.ownAccount != "":
	case a.Name == "" || b.Name == "":
		// Terraform needs the block that managed a deleted object, so that is one of those which are still there.
		if (p.account() == "" || q.account() == "") && p.r.model.hasSeveralLogins(p.r.Address.Provider()) {
			return Unsure
		}
	case a.Name == b.Name || sameCredentials(a, b):
		return Same
	case p.account() == "" || q.account() == "":
		return Unsure
	}
	return p.compareIn(account, p.account(), q.account())
}

// account is that of the object, or else the one that all objects of its provider configuration show.
func (p *Place) account() string {
	provider := p.provider
	if p.ownAccount != "" || provider.Name == "" {
		return p.ownAccount
	}
	return p.r.model.accounts.Get(provider.Name, func() string {
		if all := p.r.model.shownBy(p.r.Address.Provider(), account, func(r *Resource) bool { return r.provider().Name == provider.Name }); len(all) == 1 {
			return all[0]
		}
		return ""
	})
}

// sameCredentials is true of two provider blocks that differ only in what cannot lead to another account.
// Two aliases that look the same must differ in something out of sight.
func sameCredentials(p, q config.Provider) bool {
	a, b := p.Settings, q.Settings
	differing := differingSettings(a, b)
	isWhole := a.IsKnown() && b.IsKnown() && !a.IsPartial() && !b.IsPartial()
	return isWhole && (len(differing) > 0 || path.Ext("."+p.Name) == path.Ext("."+q.Name)) && !slices.ContainsFunc(differing, mayChooseAccount)
}

func differingSettings(a, b plan.Value) []string {
	return slices.DeleteFunc(slices.Concat(a.Names(), b.Names()), func(name string) bool {
		return name == "alias" || plan.Equal(a.Get(name), b.Get(name))
	})
}

func mayChooseAccount(setting string) bool {
	return !slices.Contains([]string{"region", "zone", "project", "default_tags", "default_labels", "ignore_tags", "features"}, setting)
}

// hasSeveralLogins reports whether the blocks of a provider are seen to differ in what may lead to another account.
func (m *Model) hasSeveralLogins(provider string) bool {
	return m.spanned.Get([2]string{provider}, func() bool {
		all := m.Revision.Head.Providers(provider)
		if len(all) == 1 && all[0].Name != provider { // the default needs no block
			all = append(all, config.Provider{})
		}
		return len(all) > 1 && slices.ContainsFunc(all[1:], func(p config.Provider) bool {
			return slices.ContainsFunc(differingSettings(all[0].Settings, p.Settings), mayChooseAccount)
		})
	})
}

// provider returns the provider configuration that manages the object. It holds secrets in the clear.
func (r *Resource) provider() config.Provider {
	block := r.Address
	block.Key = ""
	return r.model.providers.Get(block, func() config.Provider {
		if r.Block == nil && !r.Remains() {
			return r.model.Revision.Base.Provider(r.Address)
		}
		return r.model.Revision.Head.Provider(r.Address)
	})
}

// providerSettings are those that apply runs with. For a removed block the base only tells which configuration that is.
func (r *Resource) providerSettings() plan.Value {
	managing := r.provider()
	if r.Block != nil || r.Remains() {
		return managing.Settings
	}
	all := r.model.Revision.Head.Providers(r.Address.Provider())
	if i := slices.IndexFunc(all, func(p config.Provider) bool { return p.Name == managing.Name }); i >= 0 {
		return all[i].Settings
	}
	return managing.Settings
}

// HasKnownProvider reports whether the configuration tells which provider configuration manages the object.
func (r *Resource) HasKnownProvider() bool { return r.provider().Name != "" }
