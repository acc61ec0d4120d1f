package jsonvalue

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

var decoders = sync.Pool{New: func() any { return new(Decoder) }}

// Parse returns the value that text denotes, with exact numbers.
// It refuses a name with two values, nesting past [plan.MaxDepth] and text after the value.
func Parse(text string) (plan.Value, error) { return parse(text, new(quota.Quota)) }

// Parse reads a part of the decoder's own input, which [Decoder.Raw] has returned.
func (d *Decoder) Parse(raw string) plan.Value {
	d.Keep(len(raw))
	v, err := parse(raw, d.builder.Quota)
	d.Fail(err)
	return v
}

func parse(text string, q *quota.Quota) (v plan.Value, err error) {
	if err := reread([]byte(text), q, func(d *Decoder) { v = d.Value(plan.Value{}) }); err != nil {
		return plan.Value{}, err
	}
	return v, nil
}

// Reread lets read decode one value that [Decoder.Raw] has returned. Its error is not the decoder's.
func (d *Decoder) Reread(raw []byte, read func(*Decoder)) error {
	return reread(raw, d.builder.Quota, read)
}

func reread(text []byte, q *quota.Quota, read func(*Decoder)) error {
	d := decoders.Get().(*Decoder)
	defer decoders.Put(d)
	d.reset(bytes.NewBuffer(text), q)
	if read(d); d.err == nil && len(bytes.TrimLeft(text[d.Offset():], " \t\r\n")) > 0 {
		d.Fail(ErrMalformed)
	}
	return d.err
}

// Value reads any value. Wherever a part equals that part of like, which must carry
// no marks, the two share their memory.
func (d *Decoder) Value(like plan.Value) plan.Value {
	switch kind := d.Peek(); kind {
	case '{':
		return d.object(like)
	case '[':
		return d.list(like)
	case '"':
		return plan.StringOf(d.builder.Text(d.unquote(d.Raw()), like))
	case '0':
		return plan.NumberOf(d.builder.Text(d.Raw(), like))
	case 't', 'f':
		d.token()
		return plan.BoolOf(kind == 't')
	default:
		d.token()
		return plan.Value{}
	}
}

func (d *Decoder) list(like plan.Value) plan.Value {
	list := d.builder.Begin(like)
	for range d.Elements() {
		d.Fail(list.Add(d.Value(list.NextElement())))
	}
	return list.List()
}

func (d *Decoder) object(like plan.Value) plan.Value {
	object := d.builder.Begin(like)
	for name := range d.Members() {
		d.Fail(object.Add(d.Value(object.NextField(name))))
	}
	v, err := object.Object()
	if errors.Is(err, plan.ErrDuplicateName) {
		err = fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	d.Fail(err)
	return v
}
