package workflow

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	// directoryArgument is in a script, and directoryInput the name of an action's input.
	directoryArgument = regexp.MustCompile(`(?m)(?:(?:^|[\s;&(])(?:cd|pushd|make\s+-C)\s+|\s-chdir=|\s--(?:terragrunt-)?working-dir[= ])["']?([^\s"';&|)]+)`)
	directoryInput    = regexp.MustCompile(`(?i)(^|[-_])(dir|directory|path|folder|root)$|(?-i:[a-z](Dir|Directory|Path)$)|^chdir$`)
	variable          = regexp.MustCompile(`\$\{\{.*?\}\}|\$\{\w+\}|\$\w+`)
)

// Directories returns where the steps that mention a word do their work, from the repository's root.
// A * stands for what only the run knew.
func (j *Job) Directories(word func(string) bool) (dirs []string) {
	if j == nil {
		return nil
	}
	values := j.matrixValues()
	for _, s := range j.steps() {
		// GitHub's own actions move files and post comments. None plans.
		if !s.mentions(word) || strings.HasPrefix(s.Uses, "actions/") {
			continue
		}
		expand := func(text string) string { return j.expand(text, s, values) }
		for _, name := range slices.Sorted(maps.Keys(s.With)) {
			if directoryInput.MatchString(name) {
				dirs = append(dirs, within(".", expand(s.With[name])))
			}
		}
		if s.Run == "" {
			continue
		}
		dir := within(".", expand(cmp.Or(s.WorkingDirectory, j.Defaults.Run.WorkingDirectory, j.file.Defaults.Run.WorkingDirectory)))
		arguments := directoryArgument.FindAllStringSubmatch(expand(s.Run), -1)
		if len(arguments) == 0 {
			dirs = append(dirs, dir)
		}
		// Whether the script has gone back between two of them is not known, so both count.
		last := dir
		for _, argument := range arguments {
			last = within(last, argument[1])
			dirs = append(dirs, within(dir, argument[1]), last)
		}
	}
	slices.Sort(dirs)
	return slices.Compact(dirs)
}

// within takes a path that begins with a slash as one from the workspace, which is how expand writes that.
func within(dir, name string) string {
	if path.IsAbs(name) {
		dir = "."
	}
	return path.Join(dir, name)
}

func (j *Job) expand(text string, s step, matrix map[string]string) string {
	const rounds, longest = 3, 1 << 16 // a variable may refer to others
	for range rounds {
		budget := longest
		text = variable.ReplaceAllStringFunc(text, func(reference string) string {
			name := strings.Trim(reference, "${} ")
			if name == "github.workspace" || name == "GITHUB_WORKSPACE" {
				return "/"
			}
			env := strings.TrimPrefix(name, "env.")
			value := cmp.Or(matrix[name], s.Env[env], j.Env[env], j.file.Env[env], "*")
			if budget -= len(value); budget < 0 {
				return "*"
			}
			return value
		})
	}
	return variable.ReplaceAllString(text, "*")
}

// matrixValues returns those of the matrix's values that the job's name singles out, by names such as "matrix.stack.dir".
func (j *Job) matrixValues() map[string]string {
	values := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(j.Strategy.Matrix)) {
		prefix := "matrix." + key
		switch key {
		case "exclude":
			continue
		case "include":
			prefix = "matrix"
		}
		var chosen map[string]string
		most := 0
		for _, item := range j.Strategy.Matrix[key].Content {
			row := flatten(prefix, item)
			switch n := j.spelled(row); {
			case n > most:
				chosen, most = row, n
			case n == most:
				chosen = nil
			}
		}
		maps.Copy(values, chosen)
	}
	return values
}

func flatten(prefix string, item *yaml.Node) map[string]string {
	if item.Kind != yaml.MappingNode {
		return map[string]string{prefix: item.Value}
	}
	row := map[string]string{}
	for pair := range slices.Chunk(item.Content, 2) {
		row[prefix+"."+pair[0].Value] = pair[1].Value
	}
	return row
}

// spelled measures how much of the job's name a row's values make up.
func (j *Job) spelled(row map[string]string) (n int) {
	for _, value := range row {
		if !strings.Contains(j.name, value) {
			continue
		}
		if isWord, _ := regexp.MatchString(`(^|[^\pL\d])`+regexp.QuoteMeta(value)+`($|[^\pL\d])`, j.name); isWord {
			n += len(value)
		}
	}
	return n
}
