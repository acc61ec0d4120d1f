package textplan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/read/diagnostic"
)

// readError takes any error for Terraform's while the state is refreshed, and else only one that looks it.
func (s *scanner) readError() {
	d, rest := s.draft, s.lines[s.next-1:]
	if s.applying || diagnostic.IsQuoted(s.lines, s.next-1) {
		return
	}
	isTerraforms := IsTerraformError(rest)
	expected := !d.begun && (d.started || s.planning && len(s.drafts) == 0) || d.errored
	if !expected && !isTerraforms {
		return
	}
	var found plan.Diagnostic // Terraform 0.11 has errors of other shapes.
	if diagnostic.Begins(rest, 0) {
		found = diagnostic.Parse(rest, EndsDiagnostic)
	}
	if found.IsOtherCommands() {
		if !d.begun {
			s.leavePlan(false)
		}
		return
	}
	s.fail()
	s.draft.hasTerraformError = s.draft.hasTerraformError || isTerraforms
	if found.IsError {
		s.draft.diagnostics = append(s.draft.diagnostics, found)
	}
}

// fail marks the last run as errored or, if that ended well, one more.
func (s *scanner) fail() {
	if d := s.draft; d.closed || d.concluded && !d.errored && s.goesOn {
		s.begin()
	}
	s.draft.errored = true
}

// readWarning keeps a warning that is the plan's. Terraform sets its own off with a box, a blank line or a place.
func (s *scanner) readWarning() {
	d, rest := s.draft, s.lines[s.next-1:]
	isTerraforms := diagnostic.IsBoxed(rest[0]) || len(rest) > 1 && (strings.TrimSpace(rest[1]) == "" || errorDetail.MatchString(rest[1]))
	if isTerraforms && (d.started || d.errored) && !d.closed && !s.applying {
		d.diagnostics = append(d.diagnostics, diagnostic.Parse(rest, EndsDiagnostic))
	}
}

// EndsDiagnostic reports whether a trimmed line is one that Terraform or Terragrunt prints outside warnings and errors.
func EndsDiagnostic(text string) bool {
	if _, isProgress := ParseProgress(text); isProgress {
		return true
	}
	return endsBody(text) || endsOtherCommand(text) || isApplyHint(text) || isNoChanges(text) || announcesPlan(text) || announcesRetry(text) ||
		strings.HasPrefix(afterProgram(text), "will perform") ||
		hasAnyPrefix(text, "Releasing state lock", "Acquiring state lock", "Saved the plan to", "Do you want to", "Planning failed.", "exit status ")
}

// IsError reports whether the line begins an error, whichever program's it is. The runner's own do not count.
func IsError(line string) bool {
	text, _ := cutToken(line, "│")
	return hasAnyPrefix(text, "Error: ", "Error running plan", "Error refreshing state", "Error loading ") &&
		!hasAnyPrefix(text, "Error: Process completed with exit code", "Error: Terraform exited", "Error: OpenTofu exited", "Error: The operation was canceled")
}

var errorDetail = regexp.MustCompile(`^\s*(?:on \S+\.(?:tf|tofu|tfvars)\S* line \d|with (?:provider\[|\S+\.\S.*,$))|"(?:terraform|tofu) init|\b(?:Terraform|OpenTofu) (?:acquires|requires)|error\(s\) occurred`)

// IsTerraformError reports whether the error that lines begin with is recognisably Terraform's.
func IsTerraformError(lines []string) bool {
	const reach = 20 // lines; the error about a lock names Terraform only after the lock's details
	if diagnostic.IsBoxed(lines[0]) {
		return true
	}
	for i, line := range lines[:min(reach, len(lines))] {
		if i > 0 && diagnostic.Begins(lines, i) {
			break
		}
		if errorDetail.MatchString(line) {
			return true
		}
	}
	return false
}

// announcesRetry knows what scripts print between two attempts, such as "Plan failed, retrying in 10s".
func announcesRetry(text string) bool {
	const longest = 100 // A cloud's own words about its retries stand in longer lines.
	return len(text) < longest && !diagnostic.IsBoxed(text) && !IsError(text) &&
		(strings.Contains(text, "Retrying") || strings.Contains(text, ", retrying") || strings.Contains(text, "retrying in "))
}

// followsError reports whether only a run's first words stand between the last line that was taken and the end of an error.
func (s *scanner) followsError() bool {
	for _, line := range slices.Backward(s.lines[:s.next-1]) {
		text := strings.TrimSpace(line)
		if text != "" && !strings.HasPrefix(text, "Acquiring state lock") && !strings.HasSuffix(text, ": Reading...") {
			return diagnostic.IsBoxed(text) || strings.HasSuffix(text, "not recommended.") // the last words about a lock
		}
	}
	return false
}
