package demo

import (
	"fmt"
	"io"
	"strings"

	"github.com/replan-bot/replan/internal/standin"
)

const width = 100

func printPull(out io.Writer, title, looks string, files standin.Files, pull *standin.Pull) error {
	var b strings.Builder
	heading(&b, title, looks)
	inline := pull.Inline()
	for _, comment := range inline {
		line := strings.Split(files[comment.Path], "\n")[comment.Line-1]
		quote(&b, fmt.Sprintf("Comment on %s:%d   %s", comment.Path, comment.Line, strings.TrimSpace(line)), comment.Body)
	}
	for _, summary := range pull.Comments() {
		if len(inline) > 0 {
			quote(&b, "Summary, with its details folded", folded.ReplaceAllString(summary.Body, ""))
		} else {
			quote(&b, "Summary", summary.Body)
		}
	}
	check := pull.Check()
	fmt.Fprintf(&b, "\nCheck %q: %s (%s)\n", check.Name, check.Conclusion, check.Title)
	for _, a := range check.Annotations {
		annotation := fmt.Sprintf("- %s at %s:%d: %s", a.Level, a.Path, a.StartLine, a.Title)
		fmt.Fprintln(&b, strings.Join(plain(annotation, width), "\n"))
	}
	_, err := io.WriteString(out, b.String())
	return err
}

func heading(b *strings.Builder, title, looks string) {
	fmt.Fprintf(b, "\n%s\nPull request %s\n%s\n", strings.Repeat("━", width), title, looks)
}

func quote(b *strings.Builder, heading, markdown string) {
	fmt.Fprintf(b, "\n┌ %s\n", strings.TrimSpace(heading))
	for _, line := range plain(markdown, width-2) {
		fmt.Fprintln(b, strings.TrimRight("│ "+line, " "))
	}
	fmt.Fprintln(b, "└")
}
