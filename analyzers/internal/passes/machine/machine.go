// Package machine finds an update in place that a running machine cannot simply take.
package machine

import (
	"regexp"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/memo"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/readback"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/report"
)

// Analyzer is the mechanism machine-in-place. It goes by names, so it gives only notes.
var Analyzer = &analysis.Analyzer{
	Name:     "machine-in-place",
	Doc:      "An update in place of the size, the image or the user data of a machine, a database or a pool of nodes.",
	YieldsTo: []*analysis.Analyzer{readback.Analyzer},
	Run:      run,
}

var machine = memo.Regexp(`_(?:instance|server|machine|vm|droplet|node|node_?pool|cluster|broker)(?:_v\d)?$`)

// effect is what usually comes of editing an argument.
type effect struct {
	// paths are spelled without positions, as in "node_pool.size".
	paths func() *regexp.Regexp
	// title has a place for the argument's name.
	title       string
	detail, fix report.Text
}

var effects = []effect{{
	paths:  memo.Regexp(`(?:^|\.)(?:size|shape|flavor(?:_id|_name)?|(?:vm|instance|node)_size|instance_class|(?:instance|machine|node|server|commercial)_type)$`),
	title:  "The new %s is likely to take a restart",
	detail: "Most clouds stop a machine to give it another size, or exchange the nodes of a cluster one by one. Whether that interrupts anything depends on the service.",
	fix:    "Apply when a restart does no harm.",
}, {
	paths:  memo.Regexp(`^(?:(?:boot|root|os|source)_\w+\.)?(?:(?:source_|os_)?image(?:_id|_name)?|ami|os_id)$`),
	title:  "The new %s either rebuilds the machine or does not reach it",
	detail: "A running machine cannot change its image. Some providers install it anew, which wipes its boot disk. Others use the image only for machines that come later.",
	fix:    "Look up which this provider does, and save what is on the boot disk.",
}, {
	paths:  memo.Regexp(`^(?:metadata\.)?(?:user_?data|custom_data|cloud_?init|cloud_config)(?:_base64)?$`),
	title:  "The new %s is not likely to run",
	detail: "A machine runs it when it first starts. Some providers restart the machine to store it, and it still does not run again.",
	fix:    "If the machine needs the change, make it there by other means, or replace the machine.",
}}

func run(pass *analysis.Pass) {
	var isMachine memo.Map[string, bool]
	for r := range pass.Changes() {
		if r.Action != plan.Update || !isMachine.Get(r.Address.Type, func() bool { return machine().MatchString(r.Address.Type) }) ||
			r.HasRuleOf(report.KindHiddenImpact) || isStopped(r) || pass.IsMoved(r) || pass.Fails(r) {
			continue
		}
		for _, e := range effects {
			for _, edit := range r.DecidingEdits() {
				if isExchange(edit) && e.paths().MatchString(strings.Join(edit.Path().Names(), ".")) && !pass.Explained(r, edit.Path()) {
					pass.Report(r, e.finding(pass, r, edit))
					break
				}
			}
		}
	}
}

var stopped = memo.Regexp(`(?i)^(?:stopped|terminated|off|shutoff|deallocated)$`)

func isStopped(r *model.Resource) bool {
	for name, v := range r.Before.Fields() {
		if (strings.HasSuffix(name, "state") || strings.HasSuffix(name, "status")) && stopped().MatchString(v.Text()) {
			return true
		}
	}
	return false
}

var amount = memo.Regexp(`^[\d.]+ ?[A-Za-z]{0,3}$`)

// isExchange is true where one text takes the place of another. An amount, as in "20Gi", is more likely a disk's size than a machine's.
func isExchange(edit *diff.Node) bool {
	return edit.Op == diff.Changed && edit.Before.Kind() == plan.String && edit.After.Kind() == plan.String &&
		!edit.Before.IsEmpty() && !edit.After.IsEmpty() && !amount().MatchString(edit.After.Text())
}

func (e effect) finding(pass *analysis.Pass, r *model.Resource, edit *diff.Node) *analysis.Finding {
	return pass.About([]*diff.Node{edit}, report.Finding{
		Kind: report.KindHiddenImpact, Severity: report.SeverityNote, SummaryOnly: true,
		Title: report.Textf(e.title, report.Code(r.VisibleName(edit.Path()))), Detail: e.detail, Fix: &report.Fix{Summary: e.fix},
	})
}
