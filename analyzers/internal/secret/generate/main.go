// Command generate writes the table of how likely a letter is after two others.
// It learns from the names in the schema index, and from a word list such as SCOWL's.
//
//	go run ./generate /usr/share/dict/words trigrams.bin
package main

import (
	"log"
	"math"
	"os"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/schema"
)

// symbols are the letters, and 0 for either end of a word.
const symbols = 27

type counts [symbols]float64

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: generate WORDS OUT")
	}
	list, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var m model
	for word := range strings.FieldsSeq(strings.ToLower(string(list))) {
		m.learn(word, 1)
	}
	for word := range providersWords() {
		m.learn(word, 10) // they are few, but they are what plans are written in
	}
	if err := os.WriteFile(os.Args[2], m.table(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func providersWords() map[string]bool {
	words, seen := map[string]bool{}, map[*schema.Node]bool{}
	var visit func(name string, n *schema.Node)
	visit = func(name string, n *schema.Node) {
		for word := range strings.FieldsFuncSeq(name, func(c rune) bool { return c < 'a' || c > 'z' }) {
			words[word] = true
		}
		if !seen[n] {
			seen[n] = true
			for _, inner := range n.Names() {
				visit(inner, n.Child(inner))
			}
		}
	}
	for _, name := range schema.Types() {
		visit(name, schema.Lookup(name, false))
	}
	return words
}

type model struct {
	afterNone counts
	afterOne  [symbols]counts
	afterTwo  [symbols][symbols]counts
}

func (m *model) learn(word string, weight float64) {
	if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
		return
	}
	var a, b byte
	for _, letter := range []byte(word + "`") { // the byte before 'a' becomes the end
		c := letter - '`'
		m.afterNone[c] += weight
		m.afterOne[b][c] += weight
		m.afterTwo[a][b][c] += weight
		a, b = b, c
	}
}

// chance leans on the shorter context where the longer one is rare.
func (m *model) chance(a, b, c int) float64 {
	const trust = 30
	p := 1.0 / symbols
	for _, seen := range []counts{m.afterNone, m.afterOne[b], m.afterTwo[a][b]} {
		total := 0.0
		for _, n := range seen {
			total += n
		}
		p = (seen[c] + trust*p) / (total + trust)
	}
	return p
}

// table has each chance as a cost, in eighths of a bit.
func (m *model) table() []byte {
	// Authors run words together, and shorten them.
	const joined, shortened = 0.05, 0.03
	var table []byte
	for a := range symbols {
		for b := range symbols {
			for c := range symbols {
				p := (1-shortened)*m.chance(a, b, c) + shortened/symbols
				if c > 0 && b > 0 {
					p += joined * m.chance(a, b, 0) * m.chance(0, 0, c)
				}
				table = append(table, byte(math.Round(-8*math.Log2(min(p, 1)))))
			}
		}
	}
	return table
}
