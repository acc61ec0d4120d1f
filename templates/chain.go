package templates

import (
	"fmt"
	"strings"

	"github.com/replan-bot/replan/analyzers/report"
)

const (
	maxListedLinks = 3  // a longer chain is drawn
	maxGraphLinks  = 30 // a larger graph cannot be read
	maxGraphLabel  = 100
	maxTreeDepth   = 20 // deeper branches are not indented further
)

// mermaid draws a chain as the source of a Mermaid graph.
func mermaid(chain []report.Link) string {
	var b strings.Builder
	b.WriteString("flowchart " + direction(chain))
	ids := map[string]int{}
	node := func(address string) string {
		if id, ok := ids[address]; ok {
			return fmt.Sprintf("n%d", id)
		}
		ids[address] = len(ids)
		return fmt.Sprintf("n%d[%s]", ids[address], graphLabel(address))
	}
	for _, l := range chain {
		arrow := "-->"
		if l.Via != "" {
			arrow += "|" + graphLabel(l.Via) + "|"
		}
		fmt.Fprintf(&b, "\n  %s %s %s", node(l.From), arrow, node(l.To))
	}
	return b.String()
}

// direction keeps a graph narrow, since GitHub shrinks it to the comment's width and addresses are long.
// From the top down its ends stand side by side; from the left, its steps and their labels do.
func direction(chain []report.Link) string {
	branches := tree(chain)
	ends, depth := 0, 0
	for i, b := range branches {
		ends += one(i == len(branches)-1 || branches[i+1].depth <= b.depth)
		depth = max(depth, b.depth)
	}
	if ends <= 1+depth*3/2 {
		return "TD"
	}
	return "LR"
}

// graphLabel quotes a label. Mermaid reads HTML, Markdown, icons and directives even in quotes,
// so all but the plainest characters become its entity codes. A long address keeps its end.
func graphLabel(s string) string {
	runes := []rune(clean(s))
	if len(runes) > maxGraphLabel {
		runes = append([]rune("…"), runes[len(runes)-maxGraphLabel:]...)
	}
	if len(runes) == 0 {
		runes = []rune(" ")
	}
	var b strings.Builder
	for _, r := range runes {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || strings.ContainsRune(digits+"._-", r) {
			b.WriteRune(r)
		} else {
			fmt.Fprintf(&b, "#%d;", r)
		}
	}
	return `"` + b.String() + `"`
}

// branch is a line of a tree.
type branch struct {
	Lines, Address, Via string
	depth               int
}

// tree draws a chain from its causes down. Each link appears once, even in a cycle.
func tree(chain []report.Link) []branch {
	next := map[string][]report.Link{}
	follows := map[string]bool{}
	for _, l := range chain {
		next[l.From] = append(next[l.From], l)
		follows[l.To] = true
	}
	var branches []branch
	var draw func(address, indent string, depth int)
	draw = func(address, indent string, depth int) {
		links := next[address]
		delete(next, address)
		for i, l := range links {
			fork, trunk := "├─ ", "│  "
			if i == len(links)-1 {
				fork, trunk = "└─ ", "   "
			}
			if depth >= maxTreeDepth {
				trunk = ""
			}
			branches = append(branches, branch{Lines: indent + fork, Address: l.To, Via: l.Via, depth: depth + 1})
			draw(l.To, indent+trunk, depth+1)
		}
	}
	for _, inCycle := range []bool{false, true} {
		for _, l := range chain {
			if len(next[l.From]) > 0 && follows[l.From] == inCycle {
				branches = append(branches, branch{Address: l.From})
				draw(l.From, "", 0)
			}
		}
	}
	return branches
}
