package passes

import (
	"context"
	"slices"

	"github.com/replan-bot/replan/analyzers/internal/analysis"
	"github.com/replan-bot/replan/analyzers/internal/diff"
	"github.com/replan-bot/replan/analyzers/internal/knowledge"
	"github.com/replan-bot/replan/analyzers/internal/model"
	"github.com/replan-bot/replan/analyzers/internal/passes/named"
)

// TakesEffect runs an example through the whole analysis, and reports whether a verdict or a finding rests on the entry.
func TakesEffect(ctx context.Context, entry *knowledge.Entry, example knowledge.Example, user knowledge.Set) (bool, error) {
	analyze := func(disabled ...string) (*model.Resource, []*analysis.Finding, error) {
		m, err := model.Build(ctx, model.Input{
			Plan: example.Plan, Configured: example.Configured, ProviderSettings: example.ProviderSettings,
			Catalog: knowledge.NewCatalog(user, disabled),
		})
		if err != nil {
			return nil, nil, err
		}
		// That a fact takes the place of this guess, and finds nothing itself, is no effect.
		isGuess := func(f *analysis.Finding) bool { return f.Rule == named.Analyzer.Name }
		return m.Resources[0], slices.DeleteFunc(analysis.NewDriver(m).Run(ctx, All).Findings(), isGuess), ctx.Err()
	}
	r, with, err := analyze()
	switch {
	case err != nil:
		return false, err
	case slices.ContainsFunc(with, func(f *analysis.Finding) bool { return f.Rule == entry.ID }):
		return true, nil
	case slices.ContainsFunc(r.Rules, func(rule *knowledge.Rule) bool { return rule.ID == entry.ID }):
		// A no-op rule leaves no finding of its own on a replacement.
		return slices.ContainsFunc(r.Diff.Excuses(), func(n *diff.Node) bool { return n.Excuse.Entry != nil && n.Excuse.Entry.ID == entry.ID }), nil
	}
	_, without, err := analyze(entry.ID)
	return r.IsNoise() || !slices.EqualFunc(with, without, func(a, b *analysis.Finding) bool {
		return a.Kind == b.Kind && a.Severity == b.Severity && a.Title == b.Title
	}), err
}
