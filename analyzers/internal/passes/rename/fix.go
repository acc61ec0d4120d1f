package rename

import (
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/advice"
	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/identity"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/words"
	"github.com/replan-bot/replan/analyzers/report"
)

// movedBlocks is the fix that keeps renamed objects.
func movedBlocks(pass *analysis.Pass, moves []identity.Move) *report.Fix {
	spell := func(module string) string {
		blocks := make([]string, len(moves))
		for i, m := range moves {
			blocks[i] = advice.MovedBlock(within(module, m.From.Address), within(module, m.To.Address))
		}
		return strings.Join(blocks, "\n\n")
	}
	// A block inside a module holds for all its users, so it may not depend on one user's keys.
	if m := moves[0]; m.To.Address.Module != "" && !slices.ContainsFunc(moves, func(m identity.Move) bool {
		return m.From.Address.Module != m.To.Address.Module || m.From.Address.Key != m.To.Address.Key
	}) {
		module := m.To.Address.Module
		if edit, ok := pass.Revision.AppendEdit(module, m.To.Address, spell(module)); ok {
			return &report.Fix{Summary: tellTerraform(len(moves), "beside the resource"), Code: spell(module), Edits: []report.Edit{edit}}
		}
	}
	return movedInRoot(pass, spell(""), len(moves), moves[0].To)
}

// movedInRoot is the fix that adds the code of some moved blocks to the root module.
func movedInRoot(pass *analysis.Pass, text string, blocks int, near *model.Resource) *report.Fix {
	fix := &report.Fix{Summary: tellTerraform(blocks, "in the root module"), Code: text}
	if edit, ok := pass.Revision.AppendEdit("", near.Address, text); ok {
		fix.Edits = []report.Edit{edit}
	}
	return fix
}

func tellTerraform(blocks int, where string) report.Text {
	return words.Say("Tell Terraform with %s %s.", words.Pick(blocks, "a `moved` block", "`moved` blocks"), where)
}

// within spells an address as a module that holds it would.
func within(module string, a plan.Address) string {
	if module == "" {
		return a.String()
	}
	return strings.TrimPrefix(a.String(), module+".")
}
