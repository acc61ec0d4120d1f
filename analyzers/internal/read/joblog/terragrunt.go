package joblog

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"
)

// message is a line of the log, taken apart if Terragrunt wrote it.
type message struct {
	// level is in lower case, and empty for a line that is not in one of Terragrunt's log formats.
	// unit is as the line spells it.
	level, unit, text string
	// own is true of Terragrunt's own words, as opposed to those that it passes on.
	own bool
}

// isFailure does not go by the level alone, since Terraform's warnings are passed on at the level of errors.
func (m message) isFailure() bool {
	if m.own {
		return m.level == "error"
	}
	return (m.level == "error" || m.level == "stderr") && strings.HasPrefix(strings.TrimLeft(m.text, "╷│ \n"), "Error: ")
}

func parseMessage(line string) message {
	if line == "" {
		return message{}
	}
	switch line[0] {
	case '0', '1', '2':
		return parsePretty(line)
	case 't':
		return parseKeyValue(line)
	case 'E', 'W', 'I', 'D':
		return parseBare(line)
	case '{':
		return parseJSON(line)
	}
	return message{text: line}
}

var prettyLevels = map[string]string{
	"STDOUT": "stdout", "STDERR": "stderr", "ERROR": "error", "WARN": "warn", "INFO": "info", "DEBUG": "debug", "TRACE": "trace",
}

// parsePretty reads `11:04:53.070 STDOUT [unit] terraform: text`.
func parsePretty(line string) message {
	const clock = "00:00:00.000"
	if !hasShape(line, clock) {
		return message{text: line}
	}
	_, rest := cutWord(line)
	level, rest := cutWord(rest)
	if level = prettyLevels[level]; level == "" {
		return message{text: line}
	}
	unit, rest := cutUnit(strings.TrimLeft(rest, " "+noBreakSpace))
	if word, text := cutWord(rest); namesProgram(word) {
		return message{level: level, unit: unit, text: text}
	}
	return withoutProgram(message{level: level, unit: unit, text: rest})
}

func namesProgram(word string) bool {
	name := word[strings.LastIndexByte(word, '/')+1:]
	return strings.HasSuffix(name, ":") && (strings.HasPrefix(name, "terraform") || strings.HasPrefix(name, "tofu"))
}

// parseKeyValue reads `time=2026-01-02T03:04:05Z level=stdout prefix=unit tf-path=terraform msg=text`.
func parseKeyValue(line string) message {
	first, rest := cutWord(line)
	if !strings.HasPrefix(first, "time=") || !strings.HasPrefix(rest, "level=") {
		return message{text: line}
	}
	var m message
	hasProgram := false
	for !strings.HasPrefix(rest, "msg=") {
		var field string
		field, rest = cutWord(rest)
		switch key, value, ok := strings.Cut(field, "="); {
		case !ok:
			return message{text: line}
		case key == "level":
			m.level = strings.ToLower(value)
		case key == "prefix":
			m.unit = value
		case key == "tf-path", key == "binary":
			hasProgram = true
		}
	}
	if m.text = rest[len("msg="):]; hasProgram {
		return m
	}
	return withoutProgram(m)
}

// withoutProgram completes a message that names no program. Only its level then tells that it is passed on.
func withoutProgram(m message) message {
	if !strings.HasPrefix(m.level, "std") {
		m.unit, m.own = cmp.Or(m.unit, trailingUnit(m.text)), true
	}
	return m
}

func cutWord(s string) (word, rest string) {
	end := strings.IndexFunc(s, func(r rune) bool { return r == ' ' || r == '\u00a0' })
	if end < 0 {
		return s, ""
	}
	rest, _ = cutSpace(s[end:])
	return s[:end], rest
}

// cutUnit cuts a name in square brackets, if s begins with one.
func cutUnit(s string) (unit, rest string) {
	if inside, opens := strings.CutPrefix(s, "["); opens {
		unit, rest, closes := strings.Cut(inside, "]")
		if rest, spaced := cutSpace(rest); closes && spaced && unit != "" {
			return unit, rest
		}
	}
	return "", s
}

var barePrefix = regexp.MustCompile(`^(ERRO|WARN|INFO|DEBU)\[\d{4}\] `)

// parseBare reads `ERRO[0000] text prefix=[unit]`.
func parseBare(line string) message {
	m := barePrefix.FindStringSubmatch(line)
	if m == nil {
		return message{text: line}
	}
	level := strings.Replace(strings.ToLower(m[1]), "erro", "error", 1)
	return message{level: level, unit: trailingUnit(line), text: line[len(m[0]):], own: true}
}

func trailingUnit(text string) string {
	_, rest, _ := strings.Cut(text, " prefix=[")
	unit, _, _ := strings.Cut(rest, "]")
	return unit
}

func parseJSON(line string) message {
	var record struct {
		Level   string `json:"level"`
		Text    string `json:"msg"`
		Unit    string `json:"working-dir"`
		Program string `json:"tf-path"`
		// Terragrunt 0.67 has other names for the last two.
		Prefix    string   `json:"prefix"`
		Arguments []string `json:"executedCommandArgs"`
	}
	if !strings.Contains(line, `"msg":`) || json.Unmarshal([]byte(line), &record) != nil {
		return message{text: line}
	}
	return message{
		level: record.Level, unit: cmp.Or(record.Unit, record.Prefix),
		text: strings.TrimSuffix(string(appendUncoloured(nil, []byte(record.Text))), "\n"), own: record.Program == "" && record.Arguments == nil,
	}
}
