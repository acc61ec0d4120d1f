package binaryplan

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"io"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// field is one field of a protocol buffers message. It has a number or bytes, by its type.
type field struct {
	id     protowire.Number
	number uint64
	bytes  []byte
}

// eachField visits the fields of a message.
func eachField(message []byte, visit func(field) error) error {
	for len(message) > 0 {
		id, kind, length := protowire.ConsumeField(message)
		if length < 0 {
			return ErrDamaged
		}
		_, _, tagLength := protowire.ConsumeTag(message)
		f := field{id: id}
		switch kind {
		case protowire.VarintType:
			f.number, _ = protowire.ConsumeVarint(message[tagLength:])
		case protowire.BytesType:
			f.bytes, _ = protowire.ConsumeBytes(message[tagLength:])
		}
		if err := visit(f); err != nil {
			return err
		}
		message = message[length:]
	}
	return nil
}

// eachField also charges for each field.
func (r *reader) eachField(message []byte, visit func(field) error) error {
	return eachField(message, func(f field) error { return cmp.Or(r.quota.Keep(quota.CostValue), visit(f)) })
}

// streamFields is [eachField] for a message that is too large to hold.
// A field's bytes are valid only during its visit.
func streamFields(message io.Reader, visit func(field) error) error {
	r := bufio.NewReader(message)
	var buffer bytes.Buffer
	for {
		tag, err := binary.ReadUvarint(r)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		f, err := readField(r, tag, &buffer)
		if err != nil {
			return err
		}
		if err := visit(f); err != nil {
			return err
		}
	}
}

func readField(r *bufio.Reader, tag uint64, buffer *bytes.Buffer) (f field, err error) {
	id, kind := protowire.DecodeTag(tag)
	if !id.IsValid() || kind != protowire.VarintType && kind != protowire.BytesType {
		return f, ErrDamaged
	}
	number, err := binary.ReadUvarint(r)
	if err != nil || kind == protowire.VarintType {
		return field{id: id, number: number}, err
	}
	if number > quota.MaxPiece {
		return f, quota.ErrPiece
	}
	buffer.Reset()
	_, err = io.CopyN(buffer, r, int64(number))
	return field{id: id, bytes: buffer.Bytes()}, err
}

// packed returns the MessagePack inside a DynamicValue message.
func packed(message []byte) (data []byte, err error) {
	err = eachField(message, func(f field) error {
		if f.id == 1 {
			data = f.bytes
		}
		return nil
	})
	return data, err
}
