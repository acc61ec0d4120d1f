// Package passes lists the analyzers. Each has a package of its own below this one.
package passes

import (
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/passes/buried"
	"github.com/replan-bot/replan/analyzers/internal/passes/cascade"
	"github.com/replan-bot/replan/analyzers/internal/passes/dataloss"
	"github.com/replan-bot/replan/analyzers/internal/passes/dependants"
	"github.com/replan-bot/replan/analyzers/internal/passes/disruption"
	"github.com/replan-bot/replan/analyzers/internal/passes/drift"
	"github.com/replan-bot/replan/analyzers/internal/passes/exposure"
	"github.com/replan-bot/replan/analyzers/internal/passes/gap"
	"github.com/replan-bot/replan/analyzers/internal/passes/idpart"
	"github.com/replan-bot/replan/analyzers/internal/passes/ignored"
	"github.com/replan-bot/replan/analyzers/internal/passes/impure"
	"github.com/replan-bot/replan/analyzers/internal/passes/indexshift"
	"github.com/replan-bot/replan/analyzers/internal/passes/inuse"
	"github.com/replan-bot/replan/analyzers/internal/passes/kept"
	"github.com/replan-bot/replan/analyzers/internal/passes/labels"
	"github.com/replan-bot/replan/analyzers/internal/passes/listshift"
	"github.com/replan-bot/replan/analyzers/internal/passes/lostchildren"
	"github.com/replan-bot/replan/analyzers/internal/passes/named"
	"github.com/replan-bot/replan/analyzers/internal/passes/nametaken"
	"github.com/replan-bot/replan/analyzers/internal/passes/needless"
	"github.com/replan-bot/replan/analyzers/internal/passes/noop"
	"github.com/replan-bot/replan/analyzers/internal/passes/ownership"
	"github.com/replan-bot/replan/analyzers/internal/passes/preexisting"
	"github.com/replan-bot/replan/analyzers/internal/passes/readback"
	"github.com/replan-bot/replan/analyzers/internal/passes/rename"
	"github.com/replan-bot/replan/analyzers/internal/passes/respelled"
	"github.com/replan-bot/replan/analyzers/internal/passes/rules"
	"github.com/replan-bot/replan/analyzers/internal/passes/sameobject"
	"github.com/replan-bot/replan/analyzers/internal/passes/setchurn"
	"github.com/replan-bot/replan/analyzers/internal/passes/sibling"
	"github.com/replan-bot/replan/analyzers/internal/passes/stale"
	"github.com/replan-bot/replan/analyzers/internal/passes/unknownmap"
	"github.com/replan-bot/replan/analyzers/internal/passes/unknowns"
)

// All holds every analyzer. Its order is that in which one resource's findings of equal weight are shown.
var All = []*analysis.Analyzer{
	dataloss.Analyzer,
	exposure.Analyzer,
	indexshift.Analyzer,
	indexshift.Numbered,
	rename.Analyzer,
	rules.Analyzer,
	ownership.Analyzer,
	nametaken.Analyzer,
	inuse.Analyzer,
	lostchildren.Analyzer,
	disruption.Analyzer,
	ignored.Analyzer,
	kept.Analyzer,
	impure.Analyzer,
	needless.Analyzer,
	sameobject.Analyzer,
	dependants.Analyzer,
	named.Analyzer,
	respelled.Analyzer,
	labels.Analyzer,
	unknowns.Analyzer,
	unknownmap.Analyzer,
	sibling.Analyzer,
	readback.Analyzer,
	idpart.Analyzer,
	stale.Analyzer,
	gap.Analyzer,
	listshift.Analyzer,
	setchurn.Analyzer,
	drift.Analyzer,
	buried.Analyzer,
	noop.Analyzer,
	cascade.Analyzer,
	preexisting.Analyzer,
}
