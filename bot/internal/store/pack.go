package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"sync"
)

// These run outside any statement, since SQLite has only one connection.

func pack(value any) ([]byte, error) {
	data, err := json.Marshal(value)
	return compress(data), err
}

func unpack(packed []byte, value any) error {
	data, err := decompress(packed)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, value)
}

// writers spares the megabyte that a new one takes, which is far more than most values.
var writers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := writers.Get().(*gzip.Writer)
	defer writers.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

func decompress(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
