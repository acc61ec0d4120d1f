// Package idpart finds an update in place of an argument that the object's id is made of.
package idpart

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/respelled"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism moved-in-place. It rests on no fact, so the change stays real.
var Analyzer = &analysis.Analyzer{
	Name:     "moved-in-place",
	Doc:      "An update in place of a region, a parent or a name that is part of the object's id, while the id stays.",
	YieldsTo: []*analysis.Analyzer{respelled.Analyzer},
	Run:      analysis.EachChange(check),
}

func check(pass *analysis.Pass, r *model.Resource) {
	if r.Action != plan.Update || r.Diff == nil {
		return
	}
	for _, n := range r.Diff.Children {
		if n.IsEdit() && leavesID(r, n) && !pass.IsMoved(r) && !pass.Fails(r) && !pass.Explained(r, n.Path()) {
			pass.Report(r, finding(pass, r, n))
			return
		}
	}
}

var places = []string{"region", "location", "zone", "project", "namespace", "resource_group_name", "parent"}

// leavesID reports whether the id, which stays, has the old value and not the new one. A provider that can move an object
// should make its id unknown.
func leavesID(r *model.Resource, n *diff.Node) bool {
	name, before, after := n.Step.Name, n.Before.Text(), n.After.Text()
	isPlace := slices.Contains(places, name)
	if before == "" || after == "" || name != "name" && !isPlace && !strings.HasSuffix(name, "_id") {
		return false
	}
	id := r.Before.Get("id").Text()
	if id != r.After.Get("id").Text() || strings.HasSuffix(segments(after), segments(before)) || strings.Contains(segments(id), segments(after)) {
		return false
	}
	if name == "name" {
		return endsPath(id, before)
	}
	return id != before && strings.Contains(segments(id), segments(before)) && (isPlace || isParent(id, before) && !r.Keeps(n.Before))
}

// isParent reports whether a short id stands before the object's own. Some providers change the last part in place,
// and an id that is an absolute path names its parents by their names.
func isParent(id, value string) bool {
	return !strings.Contains(value, "/") && !strings.HasPrefix(id, "/") && !strings.HasSuffix(segments(id), segments(value))
}

// endsPath reports whether an id is a long path or an ARN that ends in the name.
// Many providers rename an object whose id is little more than its name.
func endsPath(id, name string) bool {
	const longPath = 3 // slashes
	isLong := strings.Count(id, "/") >= longPath || strings.HasPrefix(id, "arn:")
	return isLong && !strings.Contains(name, "/") && (strings.HasSuffix(id, "/"+name) || strings.HasSuffix(id, ":"+name))
}

var separators = strings.NewReplacer(":", "/", "|", "/", ",", "/")

// segments spells a text so that only whole segments of it match.
func segments(text string) string {
	return "/" + strings.ToLower(separators.Replace(text)) + "/"
}

func finding(pass *analysis.Pass, r *model.Resource, n *diff.Node) *analysis.Finding {
	nodes := []*diff.Node{n}
	return pass.About(nodes, report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityWarning, Table: pass.Table(nodes),
		Title: report.Textf("The plan changes %s in place, although the object's id is made of it", report.Code(pass.PathOf(n))),
		Detail: "The id stays, with the old value in it. Unless the provider moves the object, the update goes to one that does not exist " +
			"and apply fails, or it goes to the old one and the edit comes back.",
		Fix: &report.Fix{
			Summary:  "If the cloud cannot move the object, undo the edit, or replace the resource, which destroys the old object.",
			Commands: []string{advice.Replacing([]*model.Resource{r})},
		},
	})
}
