package textplan

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// outline spells each plan as NAME ADD/CHANGE/DESTROY, with an exclamation mark if it has problems.
func outline(t *testing.T, text string) string {
	t.Helper()
	plans, err := read(text)
	if err != nil {
		return "no plan"
	}
	var lines []string
	for _, p := range plans {
		s := summarize(p.Resources)
		line := fmt.Sprintf("%s %d/%d/%d", p.Name, s[toAdd], s[toChange], s[toDestroy])
		if len(p.Problems) > 0 {
			line += "!"
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	slices.Sort(lines)
	return strings.Join(lines, ", ")
}

func TestRecordedTerragrunt(t *testing.T) {
	const named, unnamed = "app 0/2/0, db 2/0/2, dns 0/0/0, new 2/0/0", "0/0/0, 0/2/0, 2/0/0, 2/0/2"
	for name, want := range map[string]string{
		"0.67":                named,
		"0.67-json":           named,
		"0.67-key-value":      named,
		"0.67-forward":        unnamed,
		"0.67-exit-code":      "app 0/0/0!, db 2/0/2, dns 0/0/0, new 2/0/0",
		"0.67-failed":         "app 0/0/0!, db 0/0/0!, dns 0/0/0, new 2/0/0",
		"0.67-bad-inputs":     "app 0/2/0, db 2/0/2, dns 0/0/0, new 0/0/0!",
		"1.0":                 named,
		"1.0-json":            named,
		"1.0-key-value":       named,
		"1.0-bare":            unnamed,
		"1.0-failed":          "db 0/0/0!, dns 0/0/0, new 2/0/0",
		"1.0-bad-inputs":      "app 0/2/0, db 2/0/2, dns 0/0/0, new 0/0/0!",
		"1.0-bare-bad-inputs": "0/0/0, 0/2/0, 2/0/2, new 0/0/0!",
		"1.0-one-unit":        "2/0/2",
		"1.0-one-failed":      "0/0/0!",
	} {
		t.Run(name, func(t *testing.T) {
			log := readFile(t, "testdata/terragrunt/"+name+".log")
			if got := outline(t, log); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
			if got := outline(t, stamped(step("terragrunt run --all plan", log))); got != want {
				t.Errorf("in a job: got %s, want %s", got, want)
			}
		})
	}
}

// stamped returns text as a Windows runner logs it, with a byte-order mark on some lines.
func stamped(text string) string {
	var b strings.Builder
	for i, line := range strings.Split(text, "\n") {
		if i%7 == 0 {
			b.WriteString("\uFEFF")
		}
		b.WriteString("2026-01-02T03:04:05.1234567Z " + line + "\r\n")
	}
	return b.String()
}

func step(script, output string) string {
	title, _, _ := strings.Cut(script, "\n")
	return "##[group]Run " + title + "\n\x1b[36;1m" + script + "\x1b[0m\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n" + output
}

// wrapped returns what setup-terraform's wrapper prints for one run.
func wrapped(arguments, output string, status int) string {
	text := "[command]/home/runner/work/_temp/1/terraform-bin " + arguments + "\n" + output +
		"::debug::stdout: " + strings.ReplaceAll(output, "\n", "%0A") + "\n"
	if status == 1 {
		text += "##[error]Terraform exited with code 1.\n"
	}
	return text
}

func prefixed(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

func interleaved(a, b string) string {
	var mixed strings.Builder
	for a != "" || b != "" {
		var first, second string
		first, a, _ = strings.Cut(a, "\n")
		second, b, _ = strings.Cut(b, "\n")
		mixed.WriteString(first + "\n" + second + "\n")
	}
	return mixed.String()
}

const (
	refreshing = "t_x.a: Refreshing state... [id=1]\n\n"
	heads      = "Terraform will perform the following actions:\n\n"
	updates    = heads + `  # t_x.a will be updated in-place
  ~ resource "t_x" "a" {
        id   = "1"
      ~ size = 1 -> 2
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`
	creates = heads + `  # t_x.b will be created
  + resource "t_x" "b" {
      + id = (known after apply)
    }

Plan: 1 to add, 0 to change, 0 to destroy.
`
	noChanges  = "No changes. Your infrastructure matches the configuration.\n"
	farewell   = "\nNote: You didn't use the -out option to save this plan, so Terraform can't\n"
	boxedError = "╷\n│ Error: Invalid value\n│ \n│   on main.tf line 1:\n╵\n"
	applying   = "t_x.a: Modifying... [id=1]\n"
	remote     = "Running plan in HCP Terraform. Output will stream here. Pressing Ctrl-C\n\nPreparing the remote plan...\n\n" +
		"Waiting for the plan to start...\n\nTerraform v1.9.0\non linux_amd64\nInitializing plugins and modules...\n"
)

func TestJobLogs(t *testing.T) {
	const runFailed = "11:04:53.070 ERROR  Run failed: terragrunt could not start a unit\n"
	const oldFailure = "time=2023-01-02T03:04:05Z level=error msg=terragrunt: 1 error occurred:\n\t* exit status "
	plan := func(output string) string { return step("terraform plan", output) }
	unit := func(name, output string) string { return prefixed("11:04:53.070 STDOUT ["+name+"] tofu: ", output) }
	oldUnit := func(name, output string) string { return prefixed("[/home/runner/work/r/r/"+name+"] ", output) }
	for _, test := range []struct{ name, log, want string }{
		{"no Terraform", step("go test", "Error: want 1\n- a.b\n"), "no plan"},
		{"a script that quotes Terraform", step("grep 'x'\n"+noChanges, ""), "no plan"},
		{"wrapper", plan(wrapped("plan", refreshing+updates, 2)), "0/1/0"},
		{"group around the plan", plan("##[group]Run the plan\n" + updates + "##[endgroup]\n"), "0/1/0"},
		{"remote run", plan(remote + refreshing + updates + "\nCost Estimation:\n\nResources: 1 of 1 estimated\n"), "0/1/0"},
		{"remote run that never starts", plan(remote), "0/0/0!"},

		{"two steps", step("terraform -chdir=a plan", updates) + step("terraform -chdir=./b plan", creates), "a 0/1/0, b 1/0/0"},
		{"two plans in one step", plan(refreshing + updates + creates + noChanges), "0/0/0, 0/1/0, 1/0/0"},
		{"one change in two directories", step("tofu -chdir=a plan", creates) + step("tofu -chdir=b plan", creates), "a 1/0/0, b 1/0/0"},
		{"one change to two states", plan(refreshing + updates + "t_x.a: Refreshing state... [id=2]\n" + updates), "0/1/0, 0/1/0"},
		{"shown again", plan(refreshing+updates) + step("terraform show out", updates), "0/1/0"},
		{"summary echoed", plan(updates) + step("echo $S", "Plan: 0 to add, 1 to change, 0 to destroy.\n"), "0/1/0"},
		{"passed to an action", plan(updates) + "##[group]Run actions/github-script@v7\nenv:\n  PLAN: " + updates + "##[endgroup]\n", "0/1/0"},
		{"only passed to an action", "##[group]Run actions/github-script@v7\nenv:\n  PLAN: \n" + updates + "##[endgroup]\n", "0/1/0"},

		{"apply", plan(refreshing+updates) + step("terraform apply", refreshing+updates+applying+"Apply complete!\n"), "0/1/0"},
		{"apply that fails", plan(updates) + step("terraform apply out", wrapped("apply out", applying+boxedError, 1)), "0/1/0"},
		{"apply that fails in the same step", plan(updates + applying + boxedError), "0/1/0"},
		{"another tool's error", plan(updates) + step("tflint", "Error: unused variable\n"), "0/1/0"},

		{"init fails", step("terraform init", boxedError), "0/0/0!"},
		{"plan fails", plan("Error: No valid credential sources found\n"), "0/0/0!"},
		{"plan fails in silence", plan(wrapped("plan", "", 1)), "0/0/0!"},
		{"error after no changes", plan(noChanges + boxedError), "0/0/0!"},
		{"failure after no changes", plan(wrapped("plan", noChanges+"Error: Failed to write plan file\n", 1)), "0/0/0!"},
		{"second plan fails", plan(updates + farewell + boxedError), "0/0/0!, 0/1/0"},
		{"second step fails", plan(noChanges) + plan(boxedError), "0/0/0, 0/0/0!"},
		{"cancelled", plan(refreshing + "##[error]The operation was canceled.\n"), "0/0/0!"},

		{"old prefixes", interleaved(oldUnit("a", updates), oldUnit("b", creates)), "a 0/1/0, b 1/0/0"},
		{"old prefixes, status 2", oldUnit("a", updates) + oldFailure + "2\n", "a 0/1/0"},
		{"old prefixes, status 1", oldUnit("a", noChanges) + oldFailure + "1\n", "0/0/0!, a 0/0/0"},
		{"new prefixes", interleaved(unit("a", updates), unit("b", updates)), "a 0/1/0, b 0/1/0"},
		{"failure of no unit", unit("a", noChanges) + runFailed, "0/0/0!, a 0/0/0"},
		{"failure without prefixes", noChanges + runFailed, "0/0/0!"},
		{"failure of a unit's apply", unit("a", updates+applying+boxedError) + runFailed, "a 0/1/0"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := outline(t, stamped(test.log)); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestPlansMixedWithoutPrefixesAreIncomplete(t *testing.T) {
	for shift := range 6 {
		if got := outline(t, interleaved(updates, strings.Repeat("\n", shift)+creates)); !strings.Contains(got, "!") && got != "0/1/0, 1/0/0" {
			t.Errorf("%d lines apart: got %s", shift, got)
		}
	}
}

func TestAPlanInTheMiddleOfAnotherIsIncomplete(t *testing.T) {
	lines := strings.SplitAfter(updates, "\n")
	for _, other := range []string{noChanges, creates, updates, boxedError} {
		for at := 1; at < len(lines)-1; at++ {
			log := step("terramate script run --parallel 2 preview", strings.Join(slices.Insert(slices.Clone(lines), at, other), ""))
			if got := outline(t, log); !strings.Contains(got, "!") {
				t.Errorf("got %s of:\n%s", got, log)
			}
		}
	}
}

func TestProviderVersions(t *testing.T) {
	installs := func(version string) string {
		return step("terraform init", "- Installed hashicorp/aws v"+version+" (signed by HashiCorp)\n")
	}
	for want, log := range map[string]string{"5.1.0": installs("5.1.0"), "": installs("5.1.0") + installs("6.0.0")} {
		if got := readOne(t, log+step("terraform plan", updates)).Providers["aws"]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPlanIsWhatOneCommandPrinted(t *testing.T) {
	const (
		total    = "Plan: 0 to add, 1 to change, 0 to destroy.\n"
		locked   = "╷\n│ Error: Error acquiring the state lock\n╵\n"
		managed  = "t_x.a: Refreshing state... [id=9]\n╷\n│ Error: Resource already managed by Terraform\n╵\n"
		throttle = "Planning failed. Terraform encountered an error while generating this plan.\n╷\n│ Error: reading: Rate exceeded\n╵\n"
		retry    = "for i in 1 2; do terraform plan && break; done"
		each     = "for d in a b; do (cd $d; terraform plan) || true; done"
	)
	plan := step("terraform plan", refreshing+updates)
	head, tail, _ := strings.Cut(updates, "      ~ size")
	unit := func(output string) string { return prefixed("11:04:53.070 STDOUT [a] tofu: ", output) }
	for _, test := range []struct{ name, log, want string }{
		{"total alone", total, "no plan"},
		{"total in a job of its own", step("grep ^Plan: plan.txt", total), "no plan"},
		{"total of several plans", plan + step("./sum.sh", "Plan: 9 to add, 0 to change, 0 to destroy.\n"), "0/1/0"},
		{"head in the next step", plan + step("head -n 5 plan.txt", head), "0/1/0"},
		{"head in the same step", step("terraform plan | tee p; head p", refreshing+updates+refreshing+head), "0/1/0"},
		{"head in a job of its own", step("head -n 5 plan.txt", head), "no plan"},
		{"head is all that a planning job shows", step("terraform plan > p", "") + step("head p", head), "0/1/0!"},
		{"shortened for a comment", "##[group]Run actions/github-script@v7\nenv:\n  PLAN: \n" + head + "##[endgroup]\n", "no plan"},
		{"shortened by a program", plan + step("python comment_plan.py", refreshing+head), "0/1/0"},
		{"a like plan is cancelled", plan + step("terraform plan", head), "0/1/0, 0/1/0!"},

		{"retried in a loop", step(retry, locked+boxedError+updates), "0/1/0"},
		{"retried with the wrapper", step(retry, wrapped("plan", locked, 1)+wrapped("plan", updates, 0)), "0/1/0"},
		{"retried once", step("terraform plan || (sleep 9; terraform plan)", locked+updates), "0/1/0"},
		{"retried by an action", "##[group]Run nick-fields/retry@v3\nwith:\n  command: x\n##[endgroup]\n" + locked + updates, "0/1/0"},
		{"retried by a script that says so", step("./plan.sh", locked+"Failed, retrying in 5s\n"+updates), "0/1/0"},
		{"retried by a script in silence", step("./plan.sh", locked+updates), "0/1/0"},
		{"a script goes on to another directory", step("./plan.sh", locked+"Planning prod\n"+updates), "0/0/0!, 0/1/0"},
		{"a script goes on after a lasting error", step("./plan.sh", boxedError+updates), "0/0/0!, 0/1/0"},
		{"retried on the same state", step("./plan.sh", refreshing+throttle+refreshing+updates), "0/1/0"},
		{"retried by Terragrunt", step("terragrunt run --all plan", unit(locked+updates)), "a 0/1/0"},
		{"retried under an if", step("if ! terraform plan; then\n  terraform plan\nfi", boxedError+updates), "0/1/0"},
		{"retried by a function", step("retry() { for i in 1 2; do \"$@\" && return; done; }\nretry terraform plan", boxedError+updates), "0/1/0"},
		{"retried by a later step", step("tofu -chdir=a plan", locked) + step("tofu -chdir=a plan", updates), "a 0/1/0"},
		{"a later step may be elsewhere", step("tofu plan", locked) + step("tofu plan", updates), "0/0/0!, 0/1/0"},
		{"a retrying function in a loop", step("retry() { \"$@\" || \"$@\"; }\nfor d in a b; do retry terraform plan; done", locked+updates), "0/0/0!, 0/1/0"},
		{"a loop over directories with a break", step("for d in a b; do [ -d $d ] || break; terraform plan; done", boxedError+updates), "0/0/0!, 0/1/0"},
		{"another program retries", step("curl --retry 3 x; make plan", boxedError+updates), "0/0/0!, 0/1/0"},
		{"retried in vain", step(retry, locked+locked), "0/0/0!"},
		{"another directory is locked", step(each, locked+updates), "0/0/0!, 0/1/0"},
		{"another directory is locked for good", step("for d in a b; do\n"+retry+"\ndone", locked+updates), "0/0/0!, 0/1/0"},
		{"another call of a function fails", step("p() { terraform init; terraform plan; }; p a || true; p b", boxedError+updates), "0/0/0!, 0/1/0"},
		{"the first of two commands fails", step("terraform plan -var a=1\nterraform plan -var a=2", boxedError+updates), "0/0/0!, 0/1/0"},

		{"import fails", step("terraform import t_x.a 9 || true; terraform plan", refreshing+boxedError+updates), "0/1/0"},
		{"import fails in its own step", step("terraform import t_x.a 9", refreshing+boxedError) + plan, "0/1/0"},
		{"import fails in a script", step("./plan.sh", managed+updates), "0/1/0"},
		{"a tool that reads the plan fails", plan + step("conftest test plan.json || true", boxedError), "0/1/0"},
		{"a later command fails", step("terraform plan; terraform output -raw x || true", updates+boxedError), "0/1/0"},
		{"another program fails first", step("tflint || true; terraform plan", "Error: unused variable\n"+updates), "0/1/0"},
		{"another program fails meanwhile", step("./plan.sh", heads+"Error: no cache\n"+updates[len(heads):]), "0/1/0"},
		{"a trace in a resource", step("terraform plan", head+"+ echo done\n++ '[' 0 = 1 ']'\n      ~ size"+tail), "0/1/0"},
		{"a trace under a heading", step("terraform plan", strings.Replace(updates, "place\n", "place\n+ echo done\n", 1)), "0/1/0"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := outline(t, test.log); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestRecordedLogs(t *testing.T) {
	for file, want := range map[string]string{
		"retry-after-a-lock.txt":       "1/0/0",
		"errors-of-other-commands.txt": "1/0/0",
		"terragrunt/1.0-stack.log":     ".terragrunt-stack/app 1/0/0, .terragrunt-stack/db 1/0/0",
	} {
		if got := outline(t, readFile(t, "testdata/"+file)); got != want {
			t.Errorf("%s: got %s, want %s", file, got, want)
		}
	}
}

func TestAnyPrefix(t *testing.T) {
	// numbered puts the line's number into the prefix.
	numbered := func(format, text string) string {
		var b strings.Builder
		for i, line := range strings.Split(text, "\n") {
			b.WriteString(strings.TrimRight(fmt.Sprintf(format, 5+i)+line, " ") + "\n")
		}
		return b.String()
	}
	starts := func(stack string) string {
		return "terramate: Entering stack in /" + stack + "\nterramate: Executing command \"tofu plan -out a\"\n"
	}
	terrateam := func(dir, stream, text string) string {
		return prefixed("cwd=/github/workspace/"+dir+": "+stream+": ", text)
	}
	for _, test := range []struct{ name, log, want string }{
		{"Terratest", numbered("TestShop 2026-03-01T10:00:%02dZ logger.go:66: ", refreshing+updates), "0/1/0"},
		{"two tests", interleaved(numbered("TestA 2026-03-01T10:00:%02d+01:00 logger.go:66: ", updates), numbered("TestB 2026-03-01T10:00:%02dZ logger.go:66: ", creates)), "TestA 0/1/0, TestB 1/0/0"},
		{"GitLab", numbered("2026-03-01T10:00:%02d.123456Z 01O ", updates) + prefixed("2026-03-01T10:01:00.123456Z 01E ", boxedError), "0/1/0!"},
		{"Jenkins", numbered("10:00:%02d  ", updates), "0/1/0"},
		{"a clock in brackets", numbered("[10:00:%02d] ", updates), "0/1/0"},
		{"line numbers", numbered("%6d\t", updates), "0/1/0"},
		{"BuildKit", numbered("#12 %d.345 ", updates), "0/1/0"},
		{"no space", prefixed("INFO:root:", updates), "0/1/0"},
		{"go test", prefixed("    logger.go:66: ", updates), "0/1/0"},
		{"seconds", numbered("[%4ds] ", updates), "0/1/0"},
		{"a counter", numbered("[plan:%d] ", refreshing+updates), "plan 0/1/0"},
		{"Woodpecker", numbered("[plan:L%d:3s] ", refreshing+updates), "0/1/0"},
		{"counters of two units", interleaved(numbered("[tf-1:%d] ", updates), numbered("[tf-2:%d] ", creates)), "tf-1 0/1/0, tf-2 1/0/0"},
		{"numbers that name units", interleaved(prefixed("[tf:1] ", updates), prefixed("[tf:2] ", creates)), "1 0/1/0, 2 1/0/0"},
		{"a bar", prefixed("│ ", refreshing+updates), "0/1/0"},
		{"an error behind a bar", prefixed("│ ", updates+boxedError), "0/1/0!"},
		{"a warning that quotes a plan", "╷\n│ Warning: a\n" + prefixed("│ ", creates) + "╵\n" + updates, "0/1/0"},
		{"an apostrophe", prefixed("bob's plan logger.go:66: ", updates), "0/1/0"},
		{"a quoted name", prefixed("Step 'plan': ", updates), "0/1/0"},
		{"grep -n", numbered("%d:", updates), "0/1/0"},
		{"a quoted value behind a prefix", prefixed("a | ", strings.Replace(updates, "1 -> 2", "<<-EOT\n          + > "+heads+"        EOT", 1)), "0/1/0"},
		{"lines that begin like a prefix", prefixed("a | ", strings.Replace(updates, "    }", "        error {\n        }\n    }", 1)), "0/1/0"},
		{"trailing spaces", prefixed("a | ", strings.ReplaceAll(updates, "\n", "  \n")), "0/1/0"},
		{"quoted", prefixed("> ", updates), "0/1/0"},
		{"docker compose", interleaved(prefixed("tf-1  | ", updates), prefixed("tf-2  | ", creates)) + "db-1  | Error: no such user\n", "tf-1 0/1/0, tf-2 1/0/0"},
		{"Terrateam", interleaved(terrateam("envs/a", "stdout", updates+updates), terrateam("envs/b", "stdout", creates)), "envs/a 0/1/0, envs/b 1/0/0"},
		{"Terrateam, one directory", terrateam("envs/a", "stdout", updates), "envs/a 0/1/0"},
		{"Terrateam, one fails", terrateam("a", "stdout", updates) + terrateam("b", "stderr", "Error: Invalid value\n\n  on main.tf line 1:"), "a 0/1/0, b 0/0/0!"},
		{"Terragrunt with a wrapper", prefixed("17:54:26.988 STDOUT [u1] tfwrapper.sh: ", updates), "u1 0/1/0"},
		{"Terragrunt in Jenkins", interleaved(numbered("[j] 10:00:%02d.000 STDOUT [a] tofu: ", updates), numbered("[j] 10:00:%02d.000 STDOUT [b] tofu: ", creates)), "a 0/1/0, b 1/0/0"},
		{"a value that quotes a plan", strings.Replace(updates, "1 -> 2", "<<-EOT\n          + > "+heads+"        EOT", 1), "0/1/0"},
		{"a provisioner that plans", updates + applying + prefixed("t_x.a (local-exec): ", creates), "0/1/0"},

		{"Terramate", step("terramate run -- tofu plan", "terramate: Entering stack in /s/a\n"+creates+"terramate: Entering stack in /s/b\n"+creates), "s/a 1/0/0, s/b 1/0/0"},
		{"Terramate, in parallel", step("make plan", starts("a")+starts("b")+updates+starts("c")+creates), "0/1/0, 1/0/0"},
		{"Terramate's scripts", step("terramate script run preview", "/s/a (script:0 job:0.0)> tofu plan\n"+creates), "s/a 1/0/0"},
		{"Digger", step("digger", `time=2026-01-02T03:04:05.678Z level=INFO msg="Running Terraform command" command.binary=terraform command.args="[plan -no-color]" command.workingDir=/home/runner/work/a/a/envs/prod`+"\n"+creates), "envs/prod 1/0/0"},
		{"TF-via-PR", step("echo \"$TOOL plan -chdir=a${args}\" > tf.command.txt\n$TOOL -chdir=a plan${args} 2>&1 | tee tf.console.txt", creates), "a 1/0/0"},
		{"an older Digger", step("digger", "2026/01/02 03:04:05 Running 'digger plan' for project 'prod' (workflow: default)\n"+creates), "prod 1/0/0"},
		{"dflook", "##[group]Run dflook/terraform-plan@v2\nwith:\n  path: ./envs/a\n##[endgroup]\n" + creates, "envs/a 1/0/0"},
		{"tfcmt", step("tfcmt -var target:a plan -patch -- terraform -chdir=a plan", creates), "a 1/0/0"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := outline(t, test.log); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestMarkersInTheFirstColumn(t *testing.T) {
	text := strings.Replace(updates, "    }", `      ~ script = <<-EOT
            if true; then
          -   old
          +   new
          - fi
        EOT
      ~ ports = [
          - 80,
          + 443,
        ]
    }`, 1)
	want := readOne(t, text).Resources[0]
	marker := regexp.MustCompile(`(?m)^( +) ([-+~]) `)
	for _, tilde := range []string{"~ ", "! ", "!~"} {
		moved := strings.ReplaceAll(marker.ReplaceAllString(text, "$2 $1 "), "\n~ ", "\n"+tilde)
		if p := readOne(t, moved); len(p.Problems) > 0 || !p.Resources[0].Before.Get("script").Is(want.Before.Get("script")) ||
			!plan.Equal(p.Resources[0].After.AsWhole(), want.After.AsWhole()) {
			t.Errorf("with %q: problems %q, or other values, in\n%s", tilde, p.Problems, moved)
		}
	}
}

func TestHeredocKeepsItsOwnCarriageReturns(t *testing.T) {
	text := strings.Replace(updates, "1 -> 2", "<<-EOT\n          - a\r\n          + a\n        EOT", 1)
	for _, text := range []string{text, strings.ReplaceAll(text, "\n", "\r\n")} {
		r := readOne(t, text).Resources[0]
		if before, after := r.Before.Get("size").Text(), r.After.Get("size").Text(); before != "a\r\n" || after != "a\n" {
			t.Errorf("got %q and %q", before, after)
		}
	}
}
