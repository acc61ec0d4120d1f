package textplan

import "strings"

// afterProgram returns what follows the program's name at the start of a line, or else "".
func afterProgram(text string) string {
	if hasAnyPrefix(text, "Terraform ", "OpenTofu ") {
		_, rest, _ := strings.Cut(text, " ")
		return rest
	}
	return ""
}

// announcesPlan reports whether the line announces a plan that is yet to be made.
func announcesPlan(text string) bool {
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

// isApplyHint reports whether the line is one that only a successful terraform plan ends with.
func isApplyHint(text string) bool {
	return hasAnyPrefix(text, "To perform exactly these actions", "Note: You didn't use the -out", `Note: You didn't specify an "-out"`)
}

// endsOtherCommand reports whether the line ends a command that refreshes but is no plan.
func endsOtherCommand(text string) bool {
	return text == "Outputs:" || hasAnyPrefix(text, "Apply complete!", "Destroy complete!", "Import successful!")
}
