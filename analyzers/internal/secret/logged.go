package secret

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// logMask is what Actions puts in a log in the place of a secret.
const logMask = "***"

func hasLogMask(v plan.Value) bool {
	return v.Any(func(part plan.Value) bool {
		return strings.Contains(part.Logged(), logMask) ||
			slices.ContainsFunc(part.Names(), func(name string) bool { return strings.Contains(name, logMask) })
	})
}

func (p *Pool) noteLogged(r *plan.Resource) {
	address := r.Address
	if strings.Contains(address.String(), logMask) {
		address = address.Block()
	} else if !hasLogMask(r.Before) && !hasLogMask(r.After) {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.logged[address] = append(p.logged[address], r)
}

func (p *Pool) loggedAs(address plan.Address) []*plan.Resource {
	if p == nil {
		return nil
	}
	p.mu.RLock()
	defer p.mu.RUnlock()
	if len(p.logged) == 0 || address == address.Block() {
		return p.logged[address]
	}
	return slices.Concat(p.logged[address], p.logged[address.Block()])
}

// LearnLogged learns what stands in a resource where a log of the review has a mask.
func (k *Keeper) LearnLogged(r *plan.Resource) {
	for _, logged := range k.pool.loggedAs(r.Address) {
		if parts, ok := behindMasks(logged.Address.String(), r.Address.String()); ok {
			k.learnParts(parts)
			k.unmask(logged.Before, r.Before)
			k.unmask(logged.After, r.After)
		}
	}
}

// LearnLoggedOutput does the same for an output.
func (k *Keeper) LearnLoggedOutput(o plan.Output) {
	k.LearnLogged(outputAsResource(o))
}

// outputAsResource lets an output stand among the resources, under an address that none of them can have.
func outputAsResource(o plan.Output) *plan.Resource {
	return &plan.Resource{Address: plan.Address{Name: o.Name}, Before: o.Before, After: o.After}
}

func (k *Keeper) unmask(logged, full plan.Value) {
	switch {
	case !hasLogMask(logged):
	case logged.Logged() != "":
		if isText(full) {
			parts, ok := behindMasks(strings.TrimSpace(logged.Logged()), strings.TrimSpace(full.Text()))
			if isSearchable := k.learnParts(parts); !ok || !isSearchable {
				k.masked[full.Text()] = true
			}
		}
	case full.Kind() == plan.String: // a text plan takes a JSON document apart
		if parsed, ok := document.JSON.Parse(full.Text()); ok && !parsed.IsScalar() {
			k.unmask(logged, parsed)
		}
	case logged.Kind() == plan.Object:
		k.unmaskObject(logged, full)
	case logged.Kind() == plan.List && full.Kind() == plan.Object: // a block that stands alone
		k.unmaskList(logged, plan.ListOf(full))
	case logged.Kind() == plan.List:
		k.unmaskList(logged, full)
	}
}

// learnParts reports whether all are long enough to be found by their value.
func (k *Keeper) learnParts(parts []string) bool {
	for _, part := range parts {
		k.pool.add(part)
	}
	return !slices.ContainsFunc(parts, isShort)
}

// isShort is true of what stands behind a mask and cannot be searched for. A plan from a log has the mask itself there.
func isShort(part string) bool { return len(part) < minLength && part != logMask }

func (k *Keeper) unmaskObject(logged, full plan.Value) {
	for name, member := range logged.Fields() {
		if !strings.Contains(name, logMask) {
			k.unmask(member, full.Get(name))
			continue
		}
		for candidate, v := range full.Fields() {
			if parts, ok := behindMasks(name, candidate); ok && !logged.Has(candidate) {
				k.learnParts(parts)
				k.unmask(member, v)
			}
		}
	}
}

// unmaskList cannot go by position, since a text plan leaves out unchanged elements and sorts sets its own way.
func (k *Keeper) unmaskList(logged, full plan.Value) {
	shown := map[string]bool{}
	for _, element := range logged.Elements() {
		shown[element.Text()] = isText(element)
	}
	for _, element := range logged.Elements() {
		if !hasLogMask(element) {
			continue
		}
		for _, candidate := range full.Elements() {
			if !shown[candidate.Text()] && mayBeLoggedAs(candidate, element) {
				k.unmask(element, candidate)
			}
		}
	}
}

func mayBeLoggedAs(full, logged plan.Value) bool {
	switch {
	case logged.Logged() != "" && isText(full):
		_, ok := behindMasks(strings.TrimSpace(logged.Logged()), strings.TrimSpace(full.Text()))
		return ok
	case logged.IsScalar() && full.IsScalar():
		return logged.Text() == full.Text()
	case logged.Kind() == plan.Object && full.Kind() == plan.Object:
		for name, member := range logged.Fields() {
			if !mayBeLoggedAs(full.Get(name), member) {
				return false
			}
		}
	}
	return true
}

// behindMasks returns what text has in the place of each mask, if it is the logged text in all else.
func behindMasks(logged, text string) (parts []string, ok bool) {
	literals := strings.Split(logged, logMask)
	if len(literals) == 1 {
		return nil, logged == text
	}
	rest, hasStart := strings.CutPrefix(text, literals[0])
	rest, hasEnd := strings.CutSuffix(rest, literals[len(literals)-1])
	if !hasStart || !hasEnd {
		return nil, false
	}
	for _, literal := range literals[1 : len(literals)-1] {
		var part string
		if part, rest, ok = strings.Cut(rest, literal); !ok {
			return nil, false
		}
		parts = append(parts, part)
	}
	return append(parts, rest), true
}
