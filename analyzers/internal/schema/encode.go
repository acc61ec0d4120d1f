package schema

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// partSize weighs the index's size against the time that the first lookup in a part takes.
const partSize = 32 << 10

// Encode returns the index in the format that README.md describes.
func (x *Index) Encode() ([]byte, error) {
	var (
		index    bytes.Buffer
		archive  = zip.NewWriter(&index)
		part     io.Writer
		room     int
		previous string
	)
	for _, key := range slices.SortedFunc(maps.Keys(x.types), compareKeys) {
		if room <= 0 && key.resourceType != previous {
			var err error
			if part, err = archive.Create(key.resourceType); err != nil {
				return nil, err
			}
			room = partSize
		}
		written, err := fmt.Fprintf(part, "%s\t%s\n", key, encodeType(x.types[key]))
		if err != nil {
			return nil, err
		}
		room, previous = room-written, key.resourceType
	}
	err := archive.Close()
	return index.Bytes(), err
}

func (k key) String() string {
	if k.data {
		return "data." + k.resourceType
	}
	return k.resourceType
}

// compareKeys keeps a data source beside its resource, whose names it mostly repeats.
func compareKeys(a, b key) int {
	return cmp.Or(cmp.Compare(a.resourceType, b.resourceType), cmp.Compare(a.String(), b.String()))
}

// shapes are the distinct lists of members in one type. Some types unroll a recursive
// block into tens of thousands of nodes that have only a few dozen shapes.
type shapes []string

func encodeType(root *merged) string {
	var s shapes
	s.add(map[string]*merged{mapElement: root})
	return strings.Join(s, "\t")
}

// add returns the number of the children's shape, and whether they hold anything sensitive.
func (s *shapes) add(children map[string]*merged) (number int, hasSensitive bool) {
	var members []string
	for _, name := range slices.Sorted(maps.Keys(children)) {
		child := children[name]
		flags, inner := child.flags(), ""
		sensitive := strings.Contains(flags, "s")
		if len(child.children) > 0 {
			n, below := s.add(child.children)
			inner, sensitive = ":"+strconv.Itoa(n), sensitive || below
		}
		if sensitive {
			flags, hasSensitive = flags+"h", true
		}
		members = append(members, strings.TrimSuffix(name+":"+flags+inner, ":"))
	}
	shape := strings.Join(members, " ")
	if !slices.Contains(*s, shape) {
		*s = append(*s, shape)
	}
	return slices.Index(*s, shape), hasSensitive
}

// flags spells what holds in any version in small letters, and what holds in all in capitals.
func (n *merged) flags() string {
	var flags []byte
	inAny := func(flag byte, holds func(traits) bool) {
		if slices.ContainsFunc(n.versions, holds) {
			flags = append(flags, flag)
		}
	}
	inAll := func(flag byte, holds func(traits) bool) {
		if !slices.ContainsFunc(n.versions, func(t traits) bool { return !holds(t) }) {
			flags = append(flags, flag)
		}
	}
	inAny('b', func(t traits) bool { return t.block })
	inAny('l', func(t traits) bool { return t.list })
	inAll('S', func(t traits) bool { return t.set })
	inAny('z', func(t traits) bool { return t.set })
	inAny('m', func(t traits) bool { return t.isMap })
	inAll('O', func(t traits) bool { return t.single })
	inAll('N', func(t traits) bool { return t.number })
	inAny('c', func(t traits) bool { return t.computed })
	inAll('R', func(t traits) bool { return t.readOnly })
	inAny('s', func(t traits) bool { return t.sensitive })
	return string(flags)
}
