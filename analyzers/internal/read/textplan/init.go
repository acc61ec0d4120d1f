package textplan

import (
	"regexp"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// installed holds the providers and modules that terraform init printed last.
// Where several runs of init disagree before one plan, the value is zero.
type installed struct {
	providers map[string]string
	modules   map[string]plan.Download
	used      bool
}

var (
	providerLine = regexp.MustCompile(`^- (?:(?:Installed|Using|Using previously-installed) \S+/([\w-]+) v|Downloading plugin for provider "([\w-]+)" (?:\(\S+/\S+\) |\())(\d+\.\d+\.\d+(?:-\w+)?)`)
	moduleLine   = regexp.MustCompile(`^Downloading (\S+)(?: (\S+))? for ([\w.-]+)\.\.\.$`)
)

func (in *installed) read(text string) bool {
	if !hasAnyPrefix(text, "- ", "Downloading ") {
		return false
	}
	if m := providerLine.FindStringSubmatch(text); m != nil {
		in.renew()
		record(in.providers, m[1]+m[2], m[3])
	} else if m := moduleLine.FindStringSubmatch(text); m != nil {
		in.renew()
		record(in.modules, m[3], plan.Download{Source: m[1], Version: m[2]})
	} else {
		return false
	}
	return true
}

// renew begins afresh after a plan.
func (in *installed) renew() {
	if in.used || in.providers == nil {
		*in = installed{providers: map[string]string{}, modules: map[string]plan.Download{}}
	}
}

func record[V comparable](known map[string]V, name string, value V) {
	if earlier, seen := known[name]; seen && earlier != value {
		value = *new(V)
	}
	known[name] = value
}

// use returns what is installed for a plan. Its maps never change afterwards.
func (in *installed) use() installed {
	in.used = true
	return *in
}
