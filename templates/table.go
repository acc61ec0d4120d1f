package templates

import (
	"cmp"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

const (
	maxColumns  = 10
	tableIndent = 4 // as in the text template
	// noValue fills an empty cell, which would look like a fault.
	noValue report.Text = "—"
)

// viewTable shows at most n rows, each as long as the header.
func viewTable(t *report.Table, n int) (header []report.Text, rows list[[]report.Text]) {
	if t == nil || len(t.Header) == 0 {
		return nil, rows
	}
	for _, name := range first(maxColumns, t.Header).Items {
		header = append(header, report.Text(name))
	}
	return header, firstAs(n, t.Rows, func(row []report.Text) []report.Text {
		cells := make([]report.Text, len(header))
		copy(cells, row)
		for i := range cells {
			cells[i] = cmp.Or(cells[i], noValue)
		}
		return cells
	})
}

// Table lays a table out as text does, in lines that end near the column right.
func Table(t *report.Table, right int) []string {
	v := findingView{Width: right}
	v.Header, v.Rows = viewTable(t, unlimited)
	return strings.Split(Options{Width: right}.layOut("table", v), "\n")
}

// columns aligns a table in plain text. It returns no lines if they would pass the column right.
func columns(header []report.Text, rows [][]report.Text, right int) []string {
	const gap = 2
	var table [][]string
	widths := make([]int, len(header))
	for _, row := range append([][]report.Text{header}, rows...) {
		cells := make([]string, len(row))
		for i, t := range row {
			cells[i] = bare(t)
			widths[i] = max(widths[i], width(cells[i]))
		}
		table = append(table, cells)
	}
	end := tableIndent - gap
	for _, w := range widths {
		end += gap + w
	}
	if end > cmp.Or(right, defaultWidth) {
		return nil
	}
	lines := make([]string, len(table))
	for i, cells := range table {
		for j := range len(cells) - 1 {
			cells[j] += strings.Repeat(" ", widths[j]-width(cells[j])+gap)
		}
		lines[i] = strings.Join(cells, "")
	}
	return lines
}

// labelled returns all but the first cell of a row, each with its header. Lines break only between cells.
func labelled(header, row []report.Text) string {
	var cells []string
	for i := 1; i < len(row); i++ {
		if row[i] != noValue {
			cells = append(cells, unbroken(bare(header[i])+": "+bare(row[i])))
		}
	}
	return strings.Join(cells, "   ")
}

// bare returns a cell without backticks, which it does not need to stand apart.
func bare(t report.Text) string {
	var b strings.Builder
	for s := range spans(t) {
		b.WriteString(s.text)
	}
	return clean(b.String()) // two spans may have joined to a trigger
}
