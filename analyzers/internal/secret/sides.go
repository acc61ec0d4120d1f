package secret

import "github.com/replan-bot/replan/analyzers/internal/plan"

// ShareMarks marks on both sides of a change what the plan marks on one: the password that a
// sensitive variable replaces was a password too, and so is what the cloud returns as asterisks.
// It does not pair the elements of longer lists.
func ShareMarks(before, after plan.Value) (plan.Value, plan.Value) {
	return withMarksOf(before, after), withMarksOf(after, before)
}

func withMarksOf(v, other plan.Value) plan.Value {
	switch {
	case v.Is(other) || v.IsEmpty() || v.IsSensitive():
		return v
	case other.IsSensitive() || other.IsStarred() && isText(v) && !v.IsStarred():
		return v.AsSensitive()
	case v.Kind() == plan.List && v.Len() > 1:
		return v
	case v.IsShapedLike(other):
		return v.MapBeside(other, v, func(i int, member plan.Value) plan.Value { return withMarksOf(member, other.At(i)) })
	case v.Kind() == plan.Object:
		return v.Map(func(name string, member plan.Value) plan.Value { return withMarksOf(member, other.Get(name)) })
	case v.Len() == 1 && other.Len() == 1:
		return v.Map(func(_ string, element plan.Value) plan.Value { return withMarksOf(element, other.At(0)) })
	}
	return v
}

// MarkShort marks a resource's strings that equal one of its secrets, however short.
// A mark belongs to a position, so a secret that moves in a list may have one on one side only.
func MarkShort(before, after plan.Value) (plan.Value, plan.Value) {
	if !before.HasSensitive() && !after.HasSensitive() {
		return before, after
	}
	var short map[string]bool
	for _, side := range []plan.Value{before, after} {
		side.Any(func(v plan.Value) bool {
			if v.IsSensitive() && v.Kind() == plan.String && v.Text() != "" && len(v.Text()) < minLength {
				if short == nil {
					short = map[string]bool{}
				}
				short[v.Text()] = true
			}
			return false
		})
	}
	if short == nil {
		return before, after
	}
	var mark func(string, plan.Value) plan.Value
	mark = func(_ string, v plan.Value) plan.Value {
		if isText(v) && short[v.Text()] {
			return v.AsSensitive()
		}
		return v.Map(mark)
	}
	return mark("", before), mark("", after)
}
