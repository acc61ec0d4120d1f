package templates

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/replan-bot/replan/analyzers/report"
)

// JSON writes reports as a [report.Document], in a stream.
// Strings keep their values, with whatever is not safe to print escaped.
func JSON(w io.Writer, reports []*report.Report, opts Options) error {
	reports, _, err := opts.choose(reports)
	if err != nil {
		return err
	}
	return writeJSON(w, report.Document{FormatVersion: report.FormatVersion, Plans: reports})
}

func writeJSON(w io.Writer, document any) error {
	enc := jsontext.NewEncoder(&jsonGuard{w: w}, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	return json.MarshalEncode(enc, document, jsonv1.OmitEmptyWithLegacySemantics(true))
}

// jsonGuard escapes what JSON allows in a string although it is not safe to print.
// It works on whole lines, so that nothing can hide between two writes.
type jsonGuard struct {
	w            io.Writer
	pending, out []byte
}

func (g *jsonGuard) Write(p []byte) (int, error) {
	end := bytes.LastIndexByte(p, '\n') + 1
	if end > 0 {
		g.pending = append(g.pending, p[:end]...)
		g.out = appendGuarded(g.out[:0], g.pending)
		g.pending = g.pending[:0]
		if _, err := g.w.Write(g.out); err != nil {
			return 0, err
		}
	}
	g.pending = append(g.pending, p[end:]...)
	return len(p), nil
}

func appendGuarded(out, lines []byte) []byte {
	done := 0
	for i, c := range lines {
		if c < 0x7f && c != '<' && c != '#' {
			continue
		}
		r, size := utf8.DecodeRune(lines[i:]) // within a character this is RuneError, which is visible
		if invisible(r) || bytes.HasPrefix(lines[i:], []byte("<!")) || bytes.HasPrefix(lines[i:], []byte("##")) {
			out = append(out, lines[done:i]...)
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
			done = i + size
		}
	}
	return append(out, lines[done:]...)
}
