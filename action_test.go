package replan

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

type step struct {
	Uses, Run string
	With      map[string]string
}

type action struct {
	Inputs map[string]struct{}
	Runs   struct{ Steps []step }
}

func readYAML[T any](t *testing.T, name string) (value T, text string) {
	t.Helper()
	data, err := os.ReadFile(name)
	if err := errors.Join(err, yaml.Unmarshal(data, &value)); err != nil {
		t.Fatal(name, err)
	}
	return value, string(data)
}

func TestTheActionPassesItsInputsAsArguments(t *testing.T) {
	a, _ := readYAML[action](t, "action.yml")
	dir := t.TempDir()
	for name, content := range map[string]string{"replan": "#!/bin/sh\nprintf '<%s>' \"$@\"", "a 1.json": "", "a 2.json": ""} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for report, want := range map[string]string{
		"":           "<comment><--name><><--dir><my dir><--base><HEAD^><--rules><><--outputs><out><--><a 1.json><a 2.json><--missing $(x)*>",
		"out/r.json": "<explain><--format><json><--dir><my dir><--base><HEAD^><--rules><><--outputs><out><--><a 1.json><a 2.json><--missing $(x)*>",
	} {
		script := a.Runs.Steps[len(a.Runs.Steps)-1].Run + `[ -z "$REPORT" ] || cat "$REPORT"`
		cmd := exec.CommandContext(t.Context(), "bash", "-eo", "pipefail", "-c", script)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "PROGRAM=./replan", "GITHUB_OUTPUT=out", "PLANS=a *.json\n\n--missing $(x)*\n", "DIR=my dir", "BASE=HEAD^", "NAME=", "RULES=", "REPORT="+report)
		if got, err := cmd.CombinedOutput(); err != nil || string(got) != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

// actionlint cannot know the action's inputs, since the examples name it by its repository.
func TestExamplesUseKnownInputsAndWarnOfSecrets(t *testing.T) {
	a, _ := readYAML[action](t, "action.yml")
	names, _ := filepath.Glob("examples/*.yml")
	if len(names) == 0 {
		t.Fatal("there is no example")
	}
	for _, name := range names {
		workflow, text := readYAML[struct {
			Jobs map[string]struct{ Steps []step }
		}](t, name)
		if strings.Contains(text, "upload-artifact") && !strings.Contains(text, "holds secrets") {
			t.Errorf("%s uploads something, and does not say that a plan holds secrets", name)
		}
		for _, job := range workflow.Jobs {
			for _, s := range job.Steps {
				for input := range s.With {
					if _, known := a.Inputs[input]; !known && strings.HasPrefix(s.Uses, "replan-bot/replan@") {
						t.Errorf("%s: the action has no input %s", name, input)
					}
				}
			}
		}
	}
}
