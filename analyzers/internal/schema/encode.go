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
		written, err := fmt.Fprintf(part, "%s\t%s\n", key, encodeType(x.types[key].node()))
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

func encodeType(root *Node) string {
	var s shapes
	s.add(&members{element: root})
	return strings.Join(s, "\t")
}

// add returns the number of the members' shape.
func (s *shapes) add(m *members) int {
	var fields []string
	field := func(name string, n *Node) {
		inner := ""
		if n.members != nil {
			inner = ":" + strconv.Itoa(s.add(n.members))
		}
		fields = append(fields, strings.TrimSuffix(name+":"+n.flags+inner, ":"))
	}
	if m.element != nil {
		field(mapElement, m.element)
	}
	for i, name := range m.names {
		field(name, m.children[i])
	}
	shape := strings.Join(fields, " ")
	if !slices.Contains(*s, shape) {
		*s = append(*s, shape)
	}
	return slices.Index(*s, shape)
}
