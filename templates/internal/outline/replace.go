package outline

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// replacedAlike returns what forces the replacement of resources in several blocks, as [forcingOf] spells it.
func replacedAlike(reports []*report.Report) map[string]bool {
	blocks, alike := map[string]string{}, map[string]bool{}
	for _, r := range reports {
		for i := range r.Changes {
			forcing := forcingOf(&r.Changes[i])
			if forcing == "" {
				continue
			}
			block := Block(r.Changes[i].Address)
			if other, seen := blocks[forcing]; seen && other != block {
				alike[forcing] = true
			}
			blocks[forcing] = block
		}
	}
	return alike
}

// forcingOf spells a type with the differences that force its replacement. It is empty unless those are known in full.
func forcingOf(c *report.Change) string {
	var parts []string
	for i := range c.Differences {
		d := &c.Differences[i]
		if !d.Forces {
			continue
		}
		if !isComparable(d) {
			return ""
		}
		parts = append(parts, d.Path, d.Before, d.After, d.Key)
	}
	if c.Action != report.ActionReplace || parts == nil {
		return ""
	}
	return Type(c.Address) + "\x00" + strings.Join(parts, "\x00")
}

// UnshownForces returns the attributes that force a replacement although no difference says so.
func UnshownForces(c *report.Change) []string {
	if len(c.ForcedBy) == 0 {
		return nil
	}
	shown := map[string]bool{}
	for i := range c.Differences {
		if d := &c.Differences[i]; d.Forces {
			shown[attribute(d.Path)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(c.ForcedBy), func(name string) bool { return shown[attribute(name)] })
}
