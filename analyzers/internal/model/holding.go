package model

import (
	"iter"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

// MayHold returns the managed resources that remain, less those which have none of the texts anywhere in their planned values.
func (m *Model) MayHold(texts iter.Seq[string]) (holders []*Resource) {
	wanted := map[uint32]bool{}
	for text := range texts {
		wanted[hashOf(text)] = true
	}
	if len(wanted) == 0 {
		return nil
	}
	if m.held == nil {
		m.indexTexts()
	}
	for i, hashes := range m.held {
		if slices.ContainsFunc(hashes, func(hash uint32) bool { return wanted[hash] }) {
			holders = append(holders, m.Resources[i])
		}
	}
	return holders
}

func hashOf(text string) uint32 { return uint32(xxhash.Sum64String(text)) }

func (m *Model) indexTexts() {
	m.held = make([][]uint32, len(m.Resources))
	var hashes []uint32
	for i, r := range m.Resources {
		if r.Remains() && !r.Address.Data {
			hashes = appendHashes(hashes[:0], r.After)
			m.held[i] = slices.Clone(hashes)
		}
	}
}

func appendHashes(hashes []uint32, v plan.Value) []uint32 {
	for _, member := range v.Elements() {
		if member.Len() > 0 {
			hashes = appendHashes(hashes, member)
		} else if member.Kind() != plan.Bool && member.Text() != "" {
			hashes = append(hashes, hashOf(member.Text()))
		}
	}
	return hashes
}
