package main

import (
	"go/ast"
	"regexp"
)

// members are the fields of a struct or the entries of a map. One that is given twice has the zero value.
type members map[string]value

func (m members) add(name string, v value) {
	if _, isTaken := m[name]; isTaken {
		v = value{}
	}
	m[name] = v
}

func (m members) has(name string) bool {
	_, ok := m[name]
	return ok
}

// pairs yields the keys and values of the literal that v stands for, and those that are assigned on the way.
func (v value) pairs(yield func(key, v value) bool) {
	for step := range v.trail() {
		var pairs []*ast.KeyValueExpr
		switch n := step.node.(type) {
		case *ast.Ident:
			pairs = step.in.assigned().members[n.Name]
		case *ast.CompositeLit:
			for _, element := range n.Elts {
				if pair, ok := element.(*ast.KeyValueExpr); ok {
					pairs = append(pairs, pair)
				}
			}
		}
		for _, pair := range pairs {
			if !yield(step.at(pair.Key), step.at(pair.Value)) {
				return
			}
		}
	}
}

// fields returns those of a struct.
func (v value) fields() members {
	all := members{}
	for key, field := range v.pairs {
		all.add(nameOf(key.node), field)
	}
	return all
}

var merges = regexp.MustCompile(`(?i)merge|union|concat|combine|extend`)

// addEntries adds those of a map with constant keys, also where it is merged from several.
func (m members) addEntries(v value) {
	for step := range v.trail() {
		if call, ok := step.node.(*ast.CallExpr); ok && merges.MatchString(nameOf(call.Fun)) {
			for _, part := range call.Args {
				m.addEntries(step.at(part))
			}
			return
		}
	}
	for key, entry := range v.pairs {
		m.add(key.text(), entry)
	}
}
