package config

import (
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// IsRemote reports whether a is known to be declared in a module that comes from elsewhere, which the author cannot edit.
func (c *Config) IsRemote(a plan.Address) bool {
	if c == nil {
		return false
	}
	m := c.program.Root
	if c.program.Unit != "" && !c.program.Files.Holds(m) {
		return true
	}
	for _, step := range a.Modules() {
		call := m.Call(step.Name)
		if call == nil {
			break
		}
		if source := call.Address().Source; source != "" && !strings.HasPrefix(source, ".") {
			return true
		}
		m = call.Module
	}
	return false
}

// ShowsLifecycle reports whether the lifecycle blocks of a's module are in sight. A JSON plan leaves them out.
func (c *Config) ShowsLifecycle(a plan.Address) bool {
	if c == nil {
		return false
	}
	m := c.program.Root.At(a.Calls())
	return m != nil && !m.Recorded && !m.Partial
}
