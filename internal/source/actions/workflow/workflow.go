// Package workflow reads a GitHub Actions workflow for evidence: which jobs plan, and in which directories.
// It evaluates nothing but plain references to a matrix and to variables.
package workflow

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/replan-bot/replan/internal/names"
)

// File is a workflow. A nil File knows nothing.
type File struct {
	Name     string
	On       triggers
	Env      map[string]string
	Defaults defaults
	Jobs     map[string]*definition

	usesTool bool
}

type triggers struct {
	Dispatch struct{ Inputs map[string]yaml.Node } `yaml:"workflow_dispatch"`
}

type defaults struct {
	Run struct {
		WorkingDirectory string `yaml:"working-directory"`
	}
}

type definition struct {
	Name, If string
	Needs    list
	Env      map[string]string
	Defaults defaults
	Strategy struct{ Matrix map[string]yaml.Node }
	Steps    []step
	// Uses and With call a reusable workflow.
	Uses string
	With map[string]string

	id string
	// shown matches the names that a run gives the job, and fixed is how much of one is given.
	shown  *regexp.Regexp
	fixed  int
	called *File
	role   Role
}

type step struct {
	Name, Run, Uses  string
	With, Env        map[string]string
	WorkingDirectory string `yaml:"working-directory"`

	// inner holds the steps of a local action, or the scripts that the step runs.
	inner []step
}

// list may be written as its only item.
type list []string

func (l *list) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*l = list{node.Value}
		return nil
	}
	return node.Decode((*[]string)(l))
}

// Parse keeps what it understands: an expression may stand where a mapping is expected.
// It follows calls of the workflows, actions and shell scripts in files, which may be nil.
func Parse(text string, files fs.FS) *File { return (&parser{files: files}).workflow(text) }

type parser struct {
	files fs.FS
	reads int
}

// read returns nothing past its limits, which also ends a loop of calls.
func (p *parser) read(name string) string {
	const mostFiles, largest = 100, 512 << 10
	if p.files == nil || p.reads == mostFiles {
		return ""
	}
	if info, err := fs.Stat(p.files, path.Clean(name)); err != nil || info.Size() > largest {
		return ""
	}
	p.reads++
	text, _ := fs.ReadFile(p.files, path.Clean(name))
	return string(text)
}

var expression = regexp.MustCompile(`\$\{\{.*?\}\}`)

func (p *parser) workflow(text string) *File {
	var f File
	_ = yaml.Unmarshal([]byte(text), &f)
	maps.DeleteFunc(f.Jobs, func(_ string, d *definition) bool { return d == nil })
	for _, id := range slices.Sorted(maps.Keys(f.Jobs)) {
		d := f.Jobs[id]
		parts := expression.Split(strings.ToValidUTF8(cmp.Or(d.Name, id), "?"), -1)
		d.id, d.fixed = id, len(strings.Join(parts, ""))
		for i, part := range parts {
			parts[i] = regexp.QuoteMeta(part)
		}
		// GitHub adds a matrix's values in brackets, and a called workflow's job after a slash.
		d.shown, _ = regexp.Compile(`^` + strings.Join(parts, ".*?") + `(?: \(.*?)?(?: / (.*))?$`)
		if strings.HasPrefix(d.Uses, "./") {
			d.called = p.workflow(p.read(d.Uses))
		}
		p.follow(d.Steps)
		j := Job{definition: d}
		f.usesTool = f.usesTool || d.called.UsesTool() || j.Mentions(names.MentionsTool) || names.MentionsTool(f.Name+" "+id+" "+d.Name)
	}
	for _, d := range f.Jobs {
		d.role = f.roleOf(d)
	}
	return &f
}

var shellScript = regexp.MustCompile(`[\w./-]+\.(ba)?sh\b`)

func (p *parser) follow(steps []step) {
	for i, s := range steps {
		if strings.HasPrefix(s.Uses, "./") {
			var action struct{ Runs struct{ Steps []step } }
			_ = yaml.Unmarshal([]byte(cmp.Or(p.read(s.Uses+"/action.yml"), p.read(s.Uses+"/action.yaml"))), &action)
			p.follow(action.Runs.Steps)
			steps[i].inner = action.Runs.Steps
		}
		for _, script := range shellScript.FindAllString(s.Run, 8) {
			if text := p.read(script); text != "" {
				steps[i].inner = append(steps[i].inner, step{Run: text})
			}
		}
	}
}

// Title returns the workflow's own name, which run-name does not change.
func (f *File) Title() string {
	if f == nil {
		return ""
	}
	return f.Name
}

// TakesInputs reports whether whoever starts a run by hand can choose what it does.
func (f *File) TakesInputs() bool { return f != nil && len(f.On.Dispatch.Inputs) > 0 }

// Job is one run of a job's definition. A nil Job knows nothing.
type Job struct {
	*definition
	file *File
	// name is the one that the run shows, which has the matrix's values in it.
	name string
	// inner is the job of the workflow that this one calls, if that is known.
	inner *Job
}

// All returns a job for each definition, in the order of their ids.
func (f *File) All() (jobs []*Job) {
	if f == nil {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(f.Jobs)) {
		jobs = append(jobs, &Job{definition: f.Jobs[id], file: f, name: cmp.Or(f.Jobs[id].Name, id)})
	}
	return jobs
}

// Job finds a job by the name that a run shows. Where several could have it, the one that spells most of it wins.
func (f *File) Job(name string) (found *Job) {
	for _, j := range f.All() {
		if j.shown == nil || found != nil && j.fixed <= found.fixed {
			continue
		}
		if parts := j.shown.FindStringSubmatch(name); parts != nil {
			if found, j.name = j, name; parts[1] != "" {
				j.inner = j.called.Job(parts[1])
			}
		}
	}
	return found
}

// ID returns the job's key in its workflow.
func (j *Job) ID() string {
	if j == nil {
		return ""
	}
	return j.id
}

// Shown returns the job's name.
func (j *Job) Shown() string { return j.name }

// Needs reports whether the job waits for another, directly or not.
func (j *Job) Needs(other *Job) bool {
	switch {
	case j == nil || other == nil:
		return false
	case j.definition == other.definition:
		return j.inner.Needs(other.inner)
	}
	seen := map[string]bool{}
	for open := slices.Clone(j.definition.Needs); len(open) > 0; open = open[1:] {
		if d := j.file.Jobs[open[0]]; d != nil && !seen[d.id] {
			seen[d.id], open = true, append(open, d.Needs...)
		}
	}
	return seen[other.id]
}

func (j *Job) steps() []step {
	if j.Uses != "" {
		return []step{{Name: j.name, Uses: j.Uses, With: j.With}}
	}
	return j.Steps
}

func (s step) mentions(word func(string) bool) bool {
	return word(s.Name) || word(s.Run) || word(s.Uses) || slices.ContainsFunc(slices.Collect(maps.Values(s.With)), word) ||
		slices.ContainsFunc(s.inner, func(inner step) bool { return inner.mentions(word) })
}
