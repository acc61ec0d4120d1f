package textplan

import (
	"regexp"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/read/diagnostic"
)

// afterProgram returns what follows the program's name at the start of a line, or else "".
func afterProgram(text string) string {
	if hasAnyPrefix(text, "Terraform ", "OpenTofu ") {
		_, rest, _ := strings.Cut(text, " ")
		return rest
	}
	return ""
}

// isPreamble reports whether the line announces a plan that is yet to be made.
func isPreamble(text string) bool {
	return hasAnyPrefix(text, "Running plan in ", "Refreshing Terraform state")
}

// isIntroduction reports whether the line stands above the legend of a plan.
func isIntroduction(text string) bool {
	return strings.HasPrefix(afterProgram(text), "used the selected providers") ||
		hasAnyPrefix(text, "An execution plan has been generated", "The Terraform execution plan has been generated")
}

func isNoChanges(text string) bool {
	return hasAnyPrefix(text, "No changes. Your infrastructure", "No changes. Infrastructure is up-to-date", "No changes. No objects need")
}

// standsForSummary reports whether the line ends a plan that changes only the state.
func standsForSummary(text string) bool {
	return hasAnyPrefix(text, "You can apply this plan to save these new output values", "This is a refresh-only plan")
}

// isFarewell reports whether the line is one that only a successful terraform plan ends with.
func isFarewell(text string) bool {
	return hasAnyPrefix(text, "To perform exactly these actions", "Note: You didn't use the -out", `Note: You didn't specify an "-out"`)
}

// endsOtherCommand reports whether the line ends a command that refreshes but is no plan.
func endsOtherCommand(text string) bool {
	return text == "Outputs:" || hasAnyPrefix(text, "Apply complete!", "Destroy complete!", "Import successful!")
}

// EndsDiagnostic reports whether a line is one that Terraform prints outside its warnings and errors.
func EndsDiagnostic(text string) bool {
	return endsBody(text) || endsOtherCommand(text) || isFarewell(text) || isNoChanges(text) || isPreamble(text) ||
		strings.Contains(text, ": Refreshing state...") || strings.HasPrefix(afterProgram(text), "will perform") ||
		hasAnyPrefix(text, "Releasing state lock", "Acquiring state lock", "Saved the plan to", "Do you want to", "Planning failed.")
}

func isInsideBox(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "│") }

// isError reports whether the line begins an error, whichever program's it is.
func isError(text string) bool {
	text, _ = cutToken(text, "│")
	return hasAnyPrefix(text, "Error: ", "Error running plan", "Error refreshing state", "Error loading ") &&
		!hasAnyPrefix(text, "Error: Process completed with exit code", "Error: Terraform exited", "Error: OpenTofu exited")
}

var errorDetail = regexp.MustCompile(`^\s*(?:on \S+\.(?:tf|tofu|tfvars)\S* line \d|with (?:provider\[|\S+\.\S+,$))|"(?:terraform|tofu) init|\b(?:Terraform|OpenTofu) (?:acquires|requires)|error\(s\) occurred`)

// isTerraformError reports whether the error that lines begin with is recognisably Terraform's.
func isTerraformError(lines []string) bool {
	const reach = 20 // lines; the error about a lock names Terraform only after the lock's details
	if diagnostic.IsBoxed(lines[0]) {
		return true
	}
	for i, line := range lines[:min(reach, len(lines))] {
		if i > 0 && isError(line) {
			break
		}
		if errorDetail.MatchString(line) {
			return true
		}
	}
	return false
}
