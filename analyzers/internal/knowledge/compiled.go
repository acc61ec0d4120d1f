package knowledge

import (
	"bufio"
	"bytes"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"math"
	"sync"

	"github.com/cespare/xxhash/v2"
	"github.com/vmihailenco/msgpack/v5"
)

//go:generate go run ./compiled/generate compiled

// compiled spares parsing HCL, which takes several times as long as explaining a small plan.
// It is only a cache: a folder that has been edited since is parsed.
//
//go:embed compiled/*.*
var compiled embed.FS

// contents begins a compiled folder. Its entries follow, each as a [Set] of one.
type contents struct {
	SourceHash uint64
	Resources  []Types
	Sizes      []int64
}

const compiledSuffix = ".msgpack"

// Compile returns what the file of each built-in folder should hold.
func Compile() (map[string][]byte, error) {
	all := map[string][]byte{}
	for folder := range folders() {
		set, err := parseFolder(folder)
		if err != nil {
			return nil, err
		}
		header, entries := contents{SourceHash: hashOf(folder)}, []byte{}
		for entry, alone := range set.each() {
			data := encode(alone)
			header.Resources, header.Sizes = append(header.Resources, entry.Resources), append(header.Sizes, int64(len(data)))
			entries = append(entries, data...)
		}
		all[folder+compiledSuffix] = append(encode(header), entries...)
	}
	return all, nil
}

func encode[T contents | Set](v T) []byte {
	var data bytes.Buffer
	encoder := msgpack.NewEncoder(&data)
	encoder.SetOmitEmpty(true)
	encoder.UseCompactInts(true)
	must(encoder.Encode(v))
	return data.Bytes()
}

var readers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

func openCompiled(folder string) (entries []builtinEntry, current bool) {
	file, err := compiled.Open("compiled/" + folder + compiledSuffix)
	if err != nil {
		return nil, false
	}
	data := file.(io.ReaderAt) // An embedded file is one, and ReadFile would copy all of it.
	rest := io.NewSectionReader(data, 0, math.MaxInt64)
	buffered := bufio.NewReader(rest)
	var header contents
	if msgpack.NewDecoder(buffered).Decode(&header) != nil || header.SourceHash != hashOf(folder) {
		return nil, false
	}
	next, _ := rest.Seek(-int64(buffered.Buffered()), io.SeekCurrent) // that is within the file
	entries = make([]builtinEntry, len(header.Sizes))
	for i, size := range header.Sizes {
		start := next
		next += size
		entries[i] = builtinEntry{header.Resources[i], sync.OnceValue(func() (alone Set) {
			reader := readers.Get().(*bufio.Reader)
			defer readers.Put(reader)
			reader.Reset(io.NewSectionReader(data, start, size))
			must(msgpack.NewDecoder(reader).Decode(&alone))
			return alone
		})}
	}
	return entries, true
}

// hashOf goes by names and sizes, which nearly every edit changes. Reading the files would cost each run megabytes.
func hashOf(folder string) uint64 {
	hash := xxhash.New()
	for _, name := range filesIn(folder) {
		info, err := fs.Stat(files, name)
		must(err)
		fmt.Fprintln(hash, name, info.Size())
	}
	return hash.Sum64()
}

// each yields every entry with the Set that holds only it.
func (s Set) each() iter.Seq2[*Entry, Set] {
	return func(yield func(*Entry, Set) bool) {
		for i, entry := range s.Entries() {
			var alone Set
			if i < len(s.Rules) {
				alone.Rules = []*Rule{s.Rules[i]}
			} else {
				alone.Facts = []*Fact{s.Facts[i-len(s.Rules)]}
			}
			if !yield(entry, alone) {
				return
			}
		}
	}
}

// must panics on a fault of the build, which the tests rule out.
func must(err error) {
	if err != nil {
		panic("built-in knowledge: " + err.Error())
	}
}
