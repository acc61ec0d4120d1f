package settings

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/replan-bot/replan/analyzers/report"
)

// Overlay returns s with the keys that text sets. The error places the first mistake on its line.
// The keys that can still be read are set even then.
func (s Settings) Overlay(text string) (Settings, error) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(&s)
	for err == nil {
		var more yaml.Node
		if err = decoder.Decode(&more); err == nil && more.Content[0].Tag != "!!null" {
			err = mistake(&more, "expected one document, and `---` begins another")
		}
	}
	if errors.Is(err, io.EOF) {
		return s, nil
	}
	return s, plain(err)
}

// mistake is of the kind after which the decoder goes on.
func mistake(node *yaml.Node, message string) error {
	return &yaml.TypeError{Errors: []string{fmt.Sprintf("line %d: %s", node.Line, message)}}
}

// UnmarshalYAML refuses what is no threshold.
func (t *Threshold) UnmarshalYAML(node *yaml.Node) error {
	if Threshold(node.Value) != never && report.Severity(node.Value).Rank() == 0 {
		return mistake(node, "expected `error`, `warning`, `note` or `never`")
	}
	*t = Threshold(node.Value)
	return nil
}

// UnmarshalYAML refuses what is no occasion.
func (o *Occasion) UnmarshalYAML(node *yaml.Node) error {
	if Occasion(node.Value) != OnChanges && Occasion(node.Value) != OnFindings {
		return mistake(node, "expected `changes` or `findings`")
	}
	*o = Occasion(node.Value)
	return nil
}

// UnmarshalYAML refuses any other action.
func (d *Destruction) UnmarshalYAML(node *yaml.Node) error {
	if action := report.Action(node.Value); action != report.ActionDelete && action != report.ActionReplace {
		return mistake(node, "expected `delete` or `replace`")
	}
	*d = Destruction(node.Value)
	return nil
}

// maxLabel is GitHub's limit, in characters.
const maxLabel = 50

// UnmarshalYAML refuses what is no outcome or no label. It replaces the labels as a whole, like any other setting.
func (l *Labels) UnmarshalYAML(node *yaml.Node) error {
	var labels map[report.Outcome]string
	if err := node.Decode(&labels); err != nil {
		return err
	}
	for outcome, label := range labels {
		if !outcome.IsValid() {
			return mistake(node, "expected the keys `no-changes`, `noise-only`, `changes`, `destroys`, `fails` or `incomplete`")
		}
		if labels[outcome] = strings.TrimSpace(label); labels[outcome] == "" || utf8.RuneCountInString(label) > maxLabel {
			return mistake(node, fmt.Sprintf("expected labels of 1 to %d characters", maxLabel))
		}
	}
	*l = labels
	return nil
}

// UnmarshalYAML refuses a mapping that is not whole, or that leads out of the repository.
func (m *Mapping) UnmarshalYAML(node *yaml.Node) error {
	var keys map[string]string
	if err := node.Decode(&keys); err != nil {
		return err
	}
	*m = Mapping{Artifact: keys["artifact"], Directory: keys["directory"]}
	if len(keys) != 2 || m.Artifact == "" || m.Directory == "" {
		return mistake(node, "expected the two keys `artifact` and `directory`")
	}
	if !fs.ValidPath(path.Clean(m.Directory)) {
		return mistake(node, "expected a `directory` relative to the repository's root")
	}
	return nil
}

// rewordings take Go's type names out of the YAML library's messages.
var rewordings = []struct {
	from *regexp.Regexp
	to   string
}{
	{regexp.MustCompile(`^yaml: `), ""},
	{regexp.MustCompile(`field (.*) not found in type .*`), "`$1` is not a setting"},
	{regexp.MustCompile(`cannot unmarshal .* into bool`), "expected `true` or `false`"},
	{regexp.MustCompile(`cannot unmarshal .* into string`), "expected a single value"},
	{regexp.MustCompile(`cannot unmarshal .* into (\[\]string|\[\]settings\.Destruction|settings\.(Patterns|Directories))`), "expected a list"},
	{regexp.MustCompile(`cannot unmarshal .* into .*`), "expected keys with values"},
}

func plain(err error) error {
	message := err.Error()
	if several, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = several.Errors[0]
	}
	for _, r := range rewordings {
		message = r.from.ReplaceAllString(message, r.to)
	}
	if !strings.HasPrefix(message, "line ") {
		// The library counts lines from 0 for syntax, and leaves that one out.
		message = "line 1: " + message
	}
	return errors.New(message)
}
