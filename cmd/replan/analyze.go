package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/source/files"
)

// analysisFlags are the flags of every command that takes plans.
type analysisFlags struct {
	dir, base, rules string
	disabled         []string

	// baseRules and fetchBase, which stands in for --base, are set by a command that has GitHub to ask.
	baseRules *analyzers.Rules
	fetchBase func(ctx context.Context, checkedOut string) (fs.FS, error)
}

func (f *analysisFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dir, "dir", "", "read the planned configuration from the root module in `DIR`")
	cmd.Flags().StringVar(&f.base, "base", "", "compare with the root module's earlier version in this `DIR_OR_REVISION`")
	cmd.Flags().StringVar(&f.rules, "rules", "", "apply your own rules too: the .hcl files in `DIR`")
	cmd.Flags().StringSliceVar(&f.disabled, "disable", nil, "leave out this `RULE`; repeat it, or separate several by commas")
}

// analysis is the reports on a command's files, in their order and with distinct names.
type analysis struct {
	reports []*report.Report
	plans   []files.Plan
	// explained counts the reports that were made from plans, and unreadable those that only give a cause.
	explained, unreadable int
	// dirInRepository is --dir as a path from the root of its git work tree, if it is in one.
	dirInRepository string
}

// analyze explains the plans in files. A file that cannot be read stops nothing:
// its cause goes to standard error, and into a report so that no reader takes the rest for everything.
func (f *analysisFlags) analyze(cmd *cobra.Command, names []string) (*analysis, error) {
	if len(names) == 0 {
		return nil, fmt.Errorf("name a plan's file, or - for standard input; see `%s --help`", cmd.CommandPath())
	}
	if i := slices.Index(names, stdinFile); i >= 0 && slices.Contains(names[i+1:], stdinFile) {
		return nil, errors.New("standard input can be read only once, but - is named twice")
	}
	rules, err := loadRules(f.rules)
	if err != nil {
		return nil, err
	}
	config, err := openConfiguration(cmd.Context(), f.dir, f.base)
	if err != nil {
		return nil, err
	}
	defer config.close()

	a := analyzer{analysisFlags: f, config: config, own: rules, severalFiles: len(names) > 1, taken: map[string]bool{}}
	a.dirInRepository = config.dirInRepository()
	for _, file := range names {
		in, err := readInput(file, cmd.InOrStdin())
		if len(in.plans) > 0 && f.fetchBase != nil {
			if err := config.ensureBase(cmd.Context(), f.fetchBase); err != nil {
				return nil, err
			}
		}
		if err == nil {
			err = a.add(cmd.Context(), file, in)
		}
		if err != nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "replan: %s: %v\n", printable(fileName(file)), err)
			a.reports = append(a.reports, report.Unreadable(a.distinct(fileName(file)), report.Text(err.Error())))
			a.unreadable++
			a.reports[len(a.reports)-1].Origin = config.origin(config.head.dir)
		}
		for _, r := range a.reports[len(a.plans):] {
			a.plans = append(a.plans, files.Plan{File: fileName(file), Report: r})
		}
	}
	return &a.analysis, cmd.Context().Err()
}

type analyzer struct {
	*analysisFlags
	analysis
	config       *configuration
	own          *analyzers.Rules
	severalFiles bool
	taken        map[string]bool
}

// add adds the reports on one file. A plan that cannot be explained does not cost the file's others.
func (a *analyzer) add(ctx context.Context, file string, in input) (failure error) {
	for _, r := range in.reports {
		if r.Name == "." { // each job of a matrix may have planned its working directory
			r.Name = cmp.Or(r.Origin.Dir, r.Name)
		}
		r.Name = a.distinct(cmp.Or(r.Name, fileName(file)))
		a.reports = append(a.reports, r)
	}
	for _, p := range in.plans {
		opts, unit := a.config.optionsFor(p.Name())
		opts.Name, opts.Rules, opts.Disabled = a.distinct(a.nameOf(p, file)), cmp.Or(a.own, a.baseRules), a.disabled
		r, err := analyzers.Explain(ctx, p, opts)
		if err != nil {
			failure = cmp.Or(failure, err)
			continue
		}
		prefixPaths(r, unit)
		r.Origin = a.config.origin(opts.Dir)
		a.reports = append(a.reports, r)
		a.explained++
	}
	return failure
}

func (a *analyzer) nameOf(p *analyzers.Plan, file string) string {
	if p.Name() != "" || a.dir == "" {
		return cmp.Or(p.Name(), fileName(file))
	}
	dir := filepath.ToSlash(filepath.Clean(a.dir))
	if a.severalFiles {
		return fmt.Sprintf("%s (%s)", dir, fileName(file))
	}
	return dir
}

// distinct numbers a name that is already taken.
func (a *analyzer) distinct(name string) string {
	free := name
	for n := 2; a.taken[free]; n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	a.taken[free] = true
	return free
}
