package config

import (
	"path"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/config/module"
	"github.com/replan-bot/replan/analyzers/internal/config/syntax"
	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// providers is what a configuration says about versions, by the provider's type.
type providers struct {
	locked      map[string]*syntax.Node
	constraints map[string][]string
	fallback    *providers
}

func constraintsIn(root *module.Module) map[string][]string {
	constraints := map[string][]string{}
	for _, m := range root.All() {
		for name, requirement := range m.Providers {
			if source := requirement.Parts[0].Get("source").LiteralText(); source != "" {
				name = strings.ToLower(path.Base(source))
			}
			constraints[name] = append(constraints[name], constraintOf(requirement).LiteralText())
		}
	}
	return constraints
}

// constraintOf returns the version in a Member of required_providers, which may be nil.
func constraintOf(requirement *syntax.Node) *syntax.Node {
	switch {
	case requirement == nil:
		return nil
	case requirement.Parts[0].Kind == syntax.Object:
		return requirement.Parts[0].Get("version")
	}
	return requirement.Parts[0]
}

// Provider is the provider configuration that a resource uses.
type Provider struct {
	// Name is like "aws", "aws.west" or "module.m.aws". It is empty where that is not certain.
	Name string
	// Settings holds what is certain of its arguments and blocks.
	Settings plan.Value
}

// Provider follows the provider argument of a's block, and the providers of the module calls around it.
func (c *Config) Provider(a plan.Address) Provider {
	unsure := Provider{Settings: plan.NotShownValue()}
	if c == nil {
		return unsure
	}
	e := c.lock()
	defer c.mu.Unlock()
	p := e.ProviderOf(a)
	if !p.Sure {
		root := c.program.Root
		// Older plans put a module's name before the key even where the module only inherits its provider.
		if declared := root.At(a.Calls()).Resource(a); declared != nil && !strings.Contains(declared.ProviderKey(), ":") {
			unsure.Name = declared.ProviderKey()
			if block := root.RecordedProviders[unsure.Name]; block != nil {
				unsure.Settings = p.In.Scope.Arguments(block.Body())
			}
		}
		return unsure
	}
	found := Provider{Name: strings.TrimPrefix(p.In.Path+"."+p.Name, "."), Settings: p.In.Scope.Arguments(p.Body)}
	if p.Body.File == nil && (e.Unit != "" || p.In.Module.Partial) { // the block may be generated, or in a broken file
		found.Settings = plan.NotShownValue()
	}
	if p.Body.Get("for_each") != nil { // OpenTofu makes a configuration for each key, and each may lead elsewhere
		found.Name = ""
	}
	return found
}

// Providers returns the root module's configurations of a provider such as "aws", in no order.
func (c *Config) Providers(provider string) (all []Provider) {
	if c == nil {
		return nil
	}
	e := c.lock()
	defer c.mu.Unlock()
	for name, body := range e.RootProviders() {
		if name == provider || strings.HasPrefix(name, provider+".") {
			all = append(all, Provider{name, e.Instance("").Scope.Arguments(body)})
		}
	}
	return all
}

// ProviderVersion returns the version of a provider such as "aws", if the lock file or an exact
// constraint tells it, and otherwise "".
func (c *Config) ProviderVersion(provider string) string {
	if c == nil {
		return ""
	}
	for p := &c.providers; p != nil; p = p.fallback {
		if v := p.version(provider); v != "" {
			return v
		}
	}
	return ""
}

func (p *providers) version(provider string) string {
	var candidates []string
	if locked := p.locked[provider]; locked != nil {
		candidates = append(candidates, locked.Parts[0].LiteralText())
	}
	return module.Exact(strings.Join(append(candidates, p.constraints[provider]...), ","))
}
