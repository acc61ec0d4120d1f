package report

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

var (
	forms    = []Form{"", FormJSON, FormBinary, FormText, FormStream}
	outcomes = []Outcome{OutcomeNoChanges, OutcomeNoiseOnly, OutcomeChanges, OutcomeDestroys, OutcomeFails, OutcomeIncomplete}
	actions  = []Action{ActionCreate, ActionUpdate, ActionReplace, ActionDelete, ActionMove, ActionImport, ActionForget, ActionInvoke}
	effects  = []Effect{EffectNone, EffectReal, EffectFails}
	kinds    = []Kind{
		KindWillFail, KindListShift, KindSetChurn, KindIndexShift, KindRename, KindNeedlessReplace, KindOwnershipConflict,
		KindNoOp, KindBuriedChange, KindHiddenImpact, KindCascade, KindDriftRevert, KindRecurring,
		KindPreExisting, KindDataLoss, KindExposure,
	}
	severities = []Severity{SeverityError, SeverityWarning, SeverityNote}
)

func (r *Report) validate() error {
	if r == nil {
		return errors.New("the plan is null")
	}
	if err := cmp.Or(oneOf("form", r.Form, forms), oneOf("outcome", r.Outcome, outcomes)); err != nil {
		return err
	}
	if min(r.Counts.Create, r.Counts.Update, r.Counts.Replace, r.Counts.Delete) < 0 {
		return errors.New("a count is negative")
	}
	if o := r.Origin; o != (Origin{}) && (!fs.ValidPath(o.Dir) || strings.Trim(o.Commit, "0123456789abcdef") != "") {
		return errors.New("the origin is no directory and commit of a repository")
	}
	for i, c := range r.Changes {
		if err := cmp.Or(oneOf("action", c.Action, actions), oneOf("effect", c.Effect, effects)); err != nil {
			return fmt.Errorf("changes[%d]: %w", i, err)
		}
	}
	for i := range r.Findings {
		if err := r.Findings[i].validate(); err != nil {
			return fmt.Errorf("findings[%d]: %w", i, err)
		}
	}
	return nil
}

func (f *Finding) validate() error {
	if err := cmp.Or(oneOf("kind", f.Kind, kinds), oneOf("severity", f.Severity, severities)); err != nil {
		return err
	}
	switch {
	case f.ID == "" || f.Hash == "" || f.Signature == "":
		return errors.New("id, hash or signature is missing")
	case f.Location != nil && f.Location.Line < 1:
		return errors.New("the location has no line")
	case f.Table != nil && slices.ContainsFunc(f.Table.Rows, func(row []Text) bool { return len(row) != len(f.Table.Header) }):
		return errors.New("a row of the table is not as long as its header")
	case f.Fix != nil && slices.ContainsFunc(f.Fix.Edits, func(e Edit) bool { return e.StartLine < 1 || e.EndLine < e.StartLine }):
		return errors.New("an edit has no range of lines")
	}
	return nil
}

func oneOf[T ~string](field string, value T, allowed []T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("%s is none of %q", field, allowed)
}
