package knowledge

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/replan-bot/replan/analyzers/internal/document"
	"github.com/replan-bot/replan/analyzers/internal/expr"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/schema"
	"github.com/replan-bot/replan/analyzers/report"
)

var (
	relationBlocks = []string{"related", "used_by", "lost_with_it", "also_set_by"}
	ruleKinds      = []report.Kind{
		report.KindWillFail, report.KindHiddenImpact, report.KindNeedlessReplace,
		report.KindNoOp, report.KindDriftRevert, report.KindOwnershipConflict, report.KindSetChurn,
	}
)

// Set is some rules and facts.
type Set struct {
	Rules []*Rule
	Facts []*Fact
	// Schemas are those that a user keeps beside them.
	Schemas schema.Own
}

func (s *Set) add(more Set) {
	s.Rules, s.Facts = append(s.Rules, more.Rules...), append(s.Facts, more.Facts...)
}

// Entries returns what the rules and the facts have in common, the rules' first.
func (s Set) Entries() []*Entry {
	entries := make([]*Entry, 0, len(s.Rules)+len(s.Facts))
	for _, rule := range s.Rules {
		entries = append(entries, &rule.Entry)
	}
	for _, fact := range s.Facts {
		entries = append(entries, &fact.Entry)
	}
	return entries
}

// decode reads the blocks of a file.
func decode(source, file string) (Set, hcl.Diagnostics) {
	parsed, diags := hclsyntax.ParseConfig([]byte(source), file, hcl.InitialPos)
	if diags.HasErrors() {
		return Set{}, diags
	}
	top, _ := parsed.Body.(*hclsyntax.Body)
	for _, name := range slices.Sorted(maps.Keys(top.Attributes)) {
		diags = diags.Append(expr.Fault(top.Attributes[name].NameRange, "a file holds only rule and fact blocks"))
	}
	var set Set
	for _, block := range top.Blocks {
		switch b := newBody(block, &diags); {
		case len(block.Labels) != 1 || block.Type != "rule" && block.Type != "fact":
			b.fault("", `expected rule "id" { or fact "id" {`)
		case block.Type == "rule":
			set.Rules = append(set.Rules, decodeRule(b, source))
		default:
			set.Facts = append(set.Facts, decodeFact(b, source))
		}
	}
	return set, diags
}

func decodeEntry(b body, source string) Entry {
	b.require("resource")
	at := b.block.Range()
	entry := Entry{
		ID: b.block.Labels[0], Resources: b.texts("resource"), Sources: b.texts("sources"),
		At: at, Text: source[at.Start.Byte:at.End.Byte],
		examples: b.tree("examples"), lookAlikes: b.tree("look_alikes"),
	}
	if entry.ID == "" || strings.Trim(entry.ID, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
		b.fault("", "an id has only small letters, digits, - and _")
	}
	for _, path := range b.texts("attribute") {
		entry.Attributes = append(entry.Attributes, decodePattern(b, "attribute", path))
	}
	return entry
}

func decodePattern(b body, argument, path string) Pattern {
	pattern := PatternOf(path)
	if slices.Contains(pattern, "") || strings.Contains(path, "[") || len(pattern) > maxSteps {
		b.fault(argument, "%q is not a path: join names with dots, and leave out positions", path)
	}
	return pattern
}

func decodeRule(b body, source string) *Rule {
	defer b.close()
	b.require("kind", "title")
	rule := &Rule{
		Entry: decodeEntry(b, source),
		Kind:  report.Kind(b.text("kind")), Severity: decodeSeverity(b),
		When: b.expression("when", ruleWords), Title: b.expression("title", ruleWords),
		Detail: b.expression("detail", ruleWords), Fix: b.expression("fix", ruleWords),
		Set: b.expression("set", ruleWords), Ignore: b.flag("ignore"), LosesData: b.flag("loses_data"),
	}
	if b.has("kind") && !slices.Contains(ruleKinds, rule.Kind) {
		b.fault("kind", "kind must be one of %q", ruleKinds)
	}
	if rule.Ignore || rule.Kind == report.KindNoOp || rule.Kind == report.KindDriftRevert {
		b.require("attribute")
	}
	for i, related := range b.blocks("related") {
		if i > 0 {
			related.fault("", "a rule has one related block at most")
		}
		rule.Related = decodeRelation(related)
	}
	return rule
}

func decodeSeverity(b body) report.Severity {
	severity := report.Severity(b.text("severity"))
	if severity != "" && severity.Rank() == 0 {
		b.fault("severity", "severity must be error, warning or note")
	}
	return severity
}

func decodeFact(b body, source string) *Fact {
	defer b.close()
	b.require("why")
	fact := &Fact{
		Entry: decodeEntry(b, source), Why: report.Text(b.text("why")),
		Key: b.texts("key"), Renews: b.texts("renews"), Document: document.Format(b.text("document")),
		Canonical: b.expression("canonical", valueWords), Default: b.expression("default", valueWords),
		Unordered: b.flag("unordered"), OmitsEmpty: b.flag("omits_empty"), ZeroMatters: b.flag("zero_matters"),
		Abandons: b.expression("abandons", valueWords), Disrupts: b.expression("disrupts", valueWords),
		Loses: b.expression("loses", valueWords), Keeps: b.expression("keeps", valueWords),
		Except: b.texts("except"), Disposable: b.flag("disposable"), Holds: b.text("holds"), Guard: decodeGuard(b), CaseMatters: b.flag("case_matters"),
		Secret: b.flag("secret"), Stateful: b.expression("stateful", valueWords), Unique: b.flag("unique"), Immutable: b.flag("immutable"),
		UsedBy: decodeLinked(b, "used_by"), LostWithIt: decodeLinked(b, "lost_with_it"), AlsoSetBy: decodeLinked(b, "also_set_by"),
	}
	if fact.Unique {
		fact.Adopts = b.expression("adopts", ruleWords)
	}
	if fact.Unique || fact.UsedBy != nil || fact.Renews != nil {
		fact.Severity = cmp.Or(decodeSeverity(b), report.SeverityError)
	}
	if fact.Document != "" && !slices.Contains(document.Formats, fact.Document) {
		b.fault("document", "document must be one of %q", document.Formats)
	}
	switch {
	case fact.describesValues() || fact.Unique || fact.AlsoSetBy != nil || fact.Renews != nil:
		b.require("attribute")
	case fact.Loses != nil || fact.Keeps != nil || fact.Guard != nil || fact.Disposable || fact.Immutable || fact.Holds != "":
	case fact.Stateful == nil && fact.Abandons == nil && fact.Disrupts == nil && fact.UsedBy == nil && fact.LostWithIt == nil:
		b.fault("", "this fact states nothing")
	}
	return fact
}

func (f *Fact) describesValues() bool {
	return f.Key != nil || f.Canonical != nil || f.Default != nil || f.Document != "" ||
		f.Unordered || f.OmitsEmpty || f.ZeroMatters || f.CaseMatters || f.Secret
}

func decodeLinked(b body, name string) []*Relation {
	var relations []*Relation
	for _, block := range b.blocks(name) {
		block.require("link")
		relations = append(relations, decodeRelation(block))
	}
	return relations
}

func decodeRelation(b body) *Relation {
	defer b.close()
	b.require("resource")
	relation := &Relation{Resources: b.texts("resource")}
	switch b.block.Type {
	case "also_set_by":
		relation.Owns, relation.WhenUnset = b.expression("owns", ownerWords), b.expression("when_unset", ruleWords)
	case "used_by":
		relation.Unless = b.expression("unless", valueWords)
	}
	const shape = "link must map the other's attributes to this resource's, or be a list of such maps"
	links := listed(b.constant("link"))
	if b.has("link") && links.Len() == 0 {
		b.fault("link", shape)
	}
	for _, link := range links.Elements() {
		if link.Kind() != plan.Object || link.Len() == 0 {
			b.fault("link", shape)
		}
		var pairs []Pair
		for other, own := range link.Fields() {
			pairs = append(pairs, Pair{decodePattern(b, "link", other), decodePattern(b, "link", own.Text())})
		}
		relation.Links = append(relation.Links, pairs)
	}
	return relation
}
