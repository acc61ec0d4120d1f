package history

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

// Edit is what a plan does to one resource, in a form that can be stored and compared.
type Edit struct {
	Address string        `json:"address"`
	Action  report.Action `json:"action"`
	// Parts are the differences of an update or a replacement, and the values of a create.
	Parts []Part `json:"parts,omitempty"`
	// Cause is that of the whole change.
	Cause report.Cause `json:"cause,omitzero"`
	// Foreseen lists the rules that say that it fails.
	Foreseen []Warning `json:"foreseen,omitempty"`
}

// Part is one attribute's share of an edit. Its values are masked and shortened.
type Part struct {
	Key    string       `json:"key"`
	Path   string       `json:"path,omitempty"`
	Before string       `json:"before,omitempty"`
	After  string       `json:"after,omitempty"`
	Cause  report.Cause `json:"cause,omitzero"`
}

// Warning is a rule's word that an edit fails because of an attribute.
type Warning struct {
	Rule      string `json:"rule"`
	Attribute string `json:"attribute,omitempty"`
}

// maxParts bounds the records of one edit. The parts past it count as one.
const (
	maxParts   = 50
	otherParts = "…"
)

// Edits returns those of a plan that reach the cloud.
func Edits(r *report.Report) []Edit {
	foreseen := map[string][]Warning{}
	for _, f := range r.Findings {
		if f.Kind == report.KindWillFail {
			for _, address := range append([]string{f.Address}, f.Related...) {
				foreseen[address] = append(foreseen[address], Warning{f.Rule, f.Attribute})
			}
		}
	}
	var edits []Edit
	for _, c := range r.Changes {
		if !reachesCloud(c.Action) {
			continue
		}
		e := Edit{Address: c.Address, Action: c.Action, Parts: partsOf(c), Cause: placed(c.Cause)}
		if c.Effect == report.EffectFails {
			e.Foreseen = foreseen[c.Address]
		}
		edits = append(edits, e)
	}
	return edits
}

func reachesCloud(a report.Action) bool {
	return a == report.ActionCreate || a == report.ActionUpdate || a == report.ActionReplace || a == report.ActionDelete
}

func partsOf(c report.Change) (parts []Part) {
	var others hash.Hash
	add := func(p Part) {
		if len(parts) < maxParts-1 {
			parts = append(parts, p)
			return
		}
		if others == nil {
			others = sha256.New()
		}
		others.Write([]byte(p.Key))
	}
	for _, d := range c.Differences {
		add(Part{keyOr(d.Key, d.Path, d.Before, d.After), d.Path, d.Before, d.After, placed(d.Cause)})
	}
	if c.Action == report.ActionCreate {
		for _, v := range c.Values {
			add(Part{Key: keyOr(v.Key, v.Path, v.Value), Path: v.Path, After: v.Value})
		}
	}
	if others != nil {
		parts = append(parts, Part{Key: hex.EncodeToString(others.Sum(nil)[:8]), Path: otherParts})
	}
	return parts
}

// placed leaves out the lines of configuration that a cause quotes.
func placed(c report.Cause) report.Cause {
	return report.Cause{Kind: c.Kind, Location: c.Location, Possible: c.Possible}
}

// keyOr makes do with what is shown for the report of an older replan, which has no keys.
func keyOr(key string, shown ...string) string {
	if key == "" {
		return shortDigest(shown...)
	}
	return key
}

func shortDigest(parts ...string) string { return digest(parts...)[:16] }

func keysOf(parts []Part) []string {
	keys := make([]string, len(parts))
	for i, p := range parts {
		keys[i] = p.Key
	}
	slices.Sort(keys)
	return keys
}

const unknown = "(known after apply)"

// isKnown is false of a part with a value that nobody has seen, which proves nothing.
func (p Part) isKnown() bool {
	return !slices.ContainsFunc([]string{"(sensitive", unknown, "(not shown)"}, func(mark string) bool {
		return strings.Contains(p.Before, mark) || strings.Contains(p.After, mark)
	})
}

var instanceKey = regexp.MustCompile(`\[("(\\.|[^"\\])*"|[^\]]*)\]`)

// names splits an address or a path, without its keys.
func names(path string) []string {
	if strings.Contains(path, "[") {
		path = instanceKey.ReplaceAllString(path, "")
	}
	return strings.Split(path, ".")
}

func (p Part) attribute() string { return names(p.Path)[0] }

func (p Part) leaf() string {
	steps := names(p.Path)
	return steps[len(steps)-1]
}

// kind is what an edit shares with the same edit in another environment: the type and the action.
// A delete has no parts to tell it by, so it has the resource's name too.
func (e Edit) kind() string {
	if len(e.Parts) == 0 {
		return strings.Join(e.typeAndName(), ".") + " " + string(e.Action)
	}
	return e.resourceType() + " " + string(e.Action)
}

func (e Edit) resourceType() string { return e.typeAndName()[0] }

func (e Edit) typeAndName() []string {
	steps := names(e.Address)
	return steps[max(len(steps)-2, 0):]
}

// pieces returns the parts, or for an edit that has none, one that stands for all of it.
func (e Edit) pieces() []Part {
	if len(e.Parts) == 0 {
		return []Part{{Key: string(e.Action), Cause: e.Cause}}
	}
	return e.Parts
}

// line returns the line that the pull request edited to cause some parts, or nil.
func (e Edit) line(parts []Part) *report.Location {
	for _, p := range parts {
		if cause := cmp.Or(p.Cause, e.Cause); cause.Kind == report.CauseEdit && cause.Location.Line > 0 {
			return &cause.Location
		}
	}
	return nil
}

func where(parts []Part, holds func(Part) bool) []Part {
	return slices.DeleteFunc(slices.Clone(parts), func(p Part) bool { return !holds(p) })
}
