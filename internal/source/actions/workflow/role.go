package workflow

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/replan-bot/replan/internal/names"
)

// Role is what a job has to do with plans, as far as its definition tells.
type Role int

// The roles, from the least to the most.
const (
	Unrelated Role = iota
	Unknown        // its steps are in another repository, or it has no definition
	Mentions       // it names a plan or a tool, so it may plan, or print or upload a plan
	Plans          // one of its steps runs a plan
)

// Role returns the greatest among the workflow's jobs.
func (f *File) Role() (role Role) {
	if f == nil || len(f.Jobs) == 0 {
		return Unknown
	}
	for _, d := range f.Jobs {
		role = max(role, d.role)
	}
	return role
}

// Role returns the job's.
func (j *Job) Role() Role {
	switch {
	case j == nil:
		return Unknown
	case j.inner != nil:
		return j.inner.Role()
	}
	return j.role
}

func (f *File) roleOf(d *definition) Role {
	j := &Job{definition: d, file: f, name: cmp.Or(d.Name, d.id)}
	switch {
	case slices.ContainsFunc(d.Steps, f.plans), d.called.Role() == Plans:
		return Plans
	case names.MentionsEither(j.name), j.Mentions(names.MentionsEither):
		return Mentions
	case d.Uses != "":
		return d.called.Role()
	}
	return Unrelated
}

// Mentions reports whether a word is in any of the job's commands, or in the name or inputs of what it uses.
func (j *Job) Mentions(word func(string) bool) bool {
	return j != nil && (slices.ContainsFunc(j.steps(), func(s step) bool { return s.mentions(word) }) || j.inner.Mentions(word))
}

// HasSteps reports whether the job's steps are known.
func (j *Job) HasSteps() bool { return j != nil && (len(j.Steps) > 0 || j.inner.HasSteps()) }

// PlansIn reports whether the step that a run shows under that name runs a plan, and whether there is such a step.
func (j *Job) PlansIn(name string) (plans, known bool) {
	if j == nil {
		return false, false
	}
	if j.inner != nil {
		return j.inner.PlansIn(name)
	}
	for _, s := range j.Steps {
		command, _, _ := strings.Cut(strings.TrimSpace(s.Run), "\n")
		if isInstance(name, cmp.Or(s.Name, "Run "+s.Uses+command)) {
			// A plan's name on a step that runs something unknown is all the evidence that there can be.
			plans = plans || j.file.plans(s) || s.isOpaque() && LeadsWithPlan(s.Name)
			known = true
		}
	}
	return plans, known
}

// isInstance reports whether name is the template with some text for each expression.
func isInstance(name, template string) bool {
	parts := expression.Split(template, -1)
	if len(parts) == 1 {
		return name == template
	}
	rest, matches := strings.CutPrefix(name, parts[0])
	for _, part := range parts[1:] {
		_, after, found := strings.Cut(rest, part)
		rest, matches = after, matches && found
	}
	return matches && strings.HasSuffix(name, parts[len(parts)-1])
}

var (
	// handlesPlan matches the names of jobs and steps that only do something with a plan.
	handlesPlan   = regexp.MustCompile(`(?i)\b(apply|archiv|cach|cat\b|comment|conver|cost|delete|download|en?crypt|decrypt|export|fail|format|infracost|json|notif|output|pars|polic|post\b|print|publish|render|replan|report|result|review|sav|scan|set ?up|show|status|stor(e|ing)\b|summar|updat|upload|verif|wait)`)
	leadsWithPlan = regexp.MustCompile(`(?i)^\W*((run|create|generate|make|terraform|terragrunt|opentofu|tofu|tf)[\W_]*)*plan($|[^a-z])`)
	planFile      = regexp.MustCompile(`plan\.\w+|tfplan`)
	conjunction   = regexp.MustCompile(`(?i) and | & | \+ `)
	planAction    = regexp.MustCompile(`(?i)(terraform|tofu|terragrunt)[-/]plan(@|$)`)
	shellBreak    = regexp.MustCompile(`[\n;|&()` + "`" + `]+`)
	runner        = regexp.MustCompile(`^(make|just|task|mise|npm|yarn|pnpm|.*\.(sh|bash|py|ps1))$`)
	plainTool     = regexp.MustCompile(`^(#.*|\[\[?|cat|cd|cp|curl|echo|exit|export|gh|git|grep|head|jq|ls|mkdir|mv|printf|rm|sed|set|tail|tee|test|if|then|else|fi|terraform|tofu|terragrunt)$`)
	waiting       = regexp.MustCompile(`(?i)wait.{0,30}(check|status|workflow|\bci\b|jobs|green)|gatekeeper|all-?\s?checks|pr checks|auto-?merge|/check-runs`)
)

// SaysPlan reports whether the name of a job or a step says that it makes a plan.
func SaysPlan(name string) bool {
	script, unnamed := strings.CutPrefix(name, "Run ")
	if unnamed && (step{Run: script, Uses: script}).plans(true) {
		return true
	}
	head, _, _ := strings.Cut(name, " (") // a matrix's values may be any word
	if !names.MentionsPlan(name) || unnamed && planFile.MatchString(script) {
		return false
	}
	// "Plan and comment" does both.
	return !handlesPlan.MatchString(head) || slices.ContainsFunc(conjunction.Split(head, -1), func(part string) bool {
		return names.MentionsPlan(part) && !handlesPlan.MatchString(part) && !strings.Contains(part, "the ")
	})
}

// LeadsWithPlan is surer than [SaysPlan]: "Analyze plan" cannot be told from "Staging plan".
func LeadsWithPlan(name string) bool {
	script, unnamed := strings.CutPrefix(name, "Run ")
	return SaysPlan(name) && (leadsWithPlan.MatchString(name) || unnamed && step{Run: script, Uses: script}.plans(true))
}

func (f *File) plans(s step) bool { return s.plans(f.usesTool) }

// UsesTool reports whether the workflow names Terraform or its like anywhere.
func (f *File) UsesTool() bool { return f != nil && f.usesTool }

// plans takes `make plan` for Terraform's only in a workflow that uses the tool.
func (s step) plans(usesTool bool) bool {
	if planAction.MatchString(s.Uses) || s.Run == "" && slices.ContainsFunc(s.inner, func(inner step) bool { return inner.plans(usesTool) }) {
		return true
	}
	for input, value := range s.With {
		if names.MentionsTool(s.Uses) && strings.Contains(input, "command") && isPlanCommand(append([]string{"terraform"}, strings.Fields(value)...), true) {
			return true
		}
	}
	return slices.ContainsFunc(s.commands(), func(words []string) bool { return isPlanCommand(words, usesTool) })
}

func (s step) commands() (commands [][]string) {
	script := expression.ReplaceAllString(strings.ReplaceAll(s.Run, "\\\n", " "), "$$X")
	for _, command := range shellBreak.Split(script, -1) {
		if words := strings.Fields(command); len(words) > 0 {
			commands = append(commands, words)
		}
	}
	return commands
}

func isPlanCommand(words []string, usesTool bool) bool {
	for i, word := range words {
		switch program := path.Base(strings.Trim(word, `"'`)); {
		case strings.HasPrefix(word, "#"), slices.Contains([]string{"echo", "printf", "gh", "git", "grep", "replan"}, word):
			return false
		case runner.MatchString(program):
			target := strings.Join(words[i:], " ")
			return (usesTool || names.MentionsTool(target)) && names.MentionsPlan(target) && !handlesPlan.MatchString(target)
		case names.MentionsTool(program) && !strings.Contains(word, "="), i == 0 && usesTool && strings.HasPrefix(program, "$"):
			at := slices.IndexFunc(words[i:], func(word string) bool { return word == "plan" || word == "show" || word == "apply" })
			return at > 0 && words[i+at] == "plan"
		}
	}
	return false
}

// isOpaque reports whether the step runs something of which replan cannot tell what it does.
func (s step) isOpaque() bool {
	if s.Uses != "" {
		return !strings.HasPrefix(s.Uses, "actions/")
	}
	return slices.ContainsFunc(s.commands(), func(words []string) bool { return !plainTool.MatchString(words[0]) })
}

// Waits reports whether the job makes no plan and waits for the commit's checks, which may include replan's.
func (j *Job) Waits() bool {
	return j != nil && j.Role() != Plans && (waiting.MatchString(j.name) || j.Mentions(waiting.MatchString))
}

var (
	afterMerge  = regexp.MustCompile(`github\.(ref|ref_name)\s*==|event_name\s*(==\s*'(push|schedule|release|workflow_dispatch)'|!=\s*'pull_request)|\.merged`)
	beforeMerge = regexp.MustCompile(`==\s*'pull_request|\.merged\s*(==\s*false|!=)|![\w.]+\.merged`)
)

// MayRunForPull reports whether the job's condition lets it run for an open pull request.
func (j *Job) MayRunForPull() bool {
	if j == nil {
		return true
	}
	return (!afterMerge.MatchString(j.If) || beforeMerge.MatchString(j.If)) && j.inner.MayRunForPull()
}
