package harvest

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/replan-bot/replan/analyzers"
	"github.com/replan-bot/replan/analyzers/report"
	"github.com/replan-bot/replan/internal/repo"
)

// holdsSecrets follows a reader's refusal, whose cure may be to pass the plan in another form.
const holdsSecrets = " A saved plan and its JSON hold secrets, so mind who can download an artifact."

// read records the plans of one file.
func (h *harvest) read(ctx context.Context, in input, content io.Reader) error {
	buffered := bufio.NewReader(interruptible{ctx, content})
	head, _ := buffered.Peek(buffered.Size()) // an error comes again with the next read
	in.promised = in.promised || beginsPlan(head)
	h.metPlan = h.metPlan || in.promised
	if report.IsDocument(head) {
		return h.readDocument(ctx, in, buffered)
	}
	plans, err := analyzers.Read(buffered)
	h.metPlan = h.metPlan || len(plans) > 0
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, analyzers.ErrNoPlan):
	case err != nil:
		h.unreadable(in, report.Text(err.Error())+"."+holdsSecrets)
	case len(h.finds)+len(plans) > h.limits.plans:
		return errTooManyPlans
	}
	for i, plan := range plans {
		if err := h.explain(ctx, in, plan, in.nameOf(plan.Name(), i, len(plans))); err != nil {
			return err
		}
	}
	return nil
}

// explain gives the plan its configuration only if its directory is certain.
func (h *harvest) explain(ctx context.Context, in input, plan *analyzers.Plan, name string) error {
	dirs, err := h.directories(ctx, in, plan.Name(), plan.DeclaredIn)
	if err != nil {
		return err
	}
	opts := analyzers.Options{Name: name, Disabled: h.opts.Disabled, Rules: h.opts.Rules}
	if len(dirs) == 1 {
		opts.Head, opts.Base, opts.Dir = h.config.head, h.config.base, dirs[0]
	}
	r, err := analyzers.Explain(ctx, plan, opts)
	if err != nil {
		r = report.Unreadable(name, say("replan cannot explain this plan: %v.", err))
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if plan.Form() == "" && len(r.Problems) > 0 { // it could not be read, and stood beside others that could
		r.Problems[0] += holdsSecrets
	}
	if in.isLog() {
		if err == nil && r.Errored && len(r.Changes) == 0 && plan.Name() == "" && !in.job.triedToPlan() {
			in.job.stumbled = true
			return nil
		}
		in.job.planned = true
	}
	h.place(in, r, plan.Name(), dirs)
	return nil
}

// place records a report that may be from any of dirs.
func (h *harvest) place(in input, r *report.Report, unit string, dirs []string) *find {
	f := &find{input: in, Report: r, unit: unit}
	if len(dirs) == 1 {
		f.dir = dirs[0]
	} else if len(r.Findings) > 0 && h.config.refusal == nil {
		r.Notes = append(r.Notes, "replan cannot tell which directory was planned, so it comments on no line. `plans` in `.github/replan.yml` can say which.")
	}
	repo.Root(r, f.dir)
	h.finds = append(h.finds, f)
	return f
}

// interruptible ends a read when its context ends.
type interruptible struct {
	ctx context.Context
	r   io.Reader
}

func (i interruptible) Read(p []byte) (int, error) {
	if err := i.ctx.Err(); err != nil {
		return 0, err
	}
	return i.r.Read(p)
}
