// Package jsonvalue reads JSON, as a stream or into the values of a plan.
package jsonvalue

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

// The faults of the JSON itself. No error of this package quotes the input.
var (
	ErrCutOff    = errors.New("the JSON ends too early")
	ErrMalformed = errors.New("the JSON is malformed")
	ErrNotUTF8   = errors.New("the JSON is not in UTF-8")
	ErrTooDeep   = fmt.Errorf("the JSON is nested more than %d levels deep", plan.MaxDepth)
)

// Decoder reads a stream of JSON. Its first error stays, and from then on every method
// gives nothing. Null stands for an empty value of any type.
type Decoder struct {
	tokens   jsontext.Decoder
	builder  plan.Builder
	err      error
	unquoted []byte
}

// NewDecoder returns a decoder that reads from r, and charges q for all that it does not skip.
func NewDecoder(r io.Reader, q *quota.Quota) *Decoder {
	d := new(Decoder)
	d.reset(&window{r: r, decoder: d}, q)
	return d
}

// window keeps the decoder from buffering a piece that is past the limit.
type window struct {
	r       io.Reader
	decoder *Decoder
	read    int64
}

func (w *window) Read(p []byte) (int, error) {
	if w.read-w.decoder.Offset() >= quota.MaxPiece {
		return 0, quota.ErrPiece
	}
	n, err := w.r.Read(p)
	w.read += int64(n)
	return n, err
}

func (d *Decoder) reset(r io.Reader, q *quota.Quota) {
	// Value finds duplicates at no cost, whereas the library keeps a table for each object.
	d.tokens.Reset(r, jsontext.AllowDuplicateNames(true))
	d.builder.Quota, d.err = q, nil
}

// Err returns the first error: a fault of the JSON, a limit, or an error of the underlying reader.
func (d *Decoder) Err() error { return d.err }

// IsFault reports whether err is a fault of the JSON itself.
func IsFault(err error) bool {
	return errors.Is(err, ErrCutOff) || errors.Is(err, ErrMalformed) || errors.Is(err, ErrNotUTF8) || errors.Is(err, ErrTooDeep)
}

// Keep charges the quota for what the caller makes of the input.
func (d *Decoder) Keep(bytes int) { d.Fail(d.builder.Quota.Keep(bytes)) }

// Depth returns the number of lists and objects that are open.
func (d *Decoder) Depth() int { return d.tokens.StackDepth() }

// Offset returns the number of bytes that were decoded.
func (d *Decoder) Offset() int64 { return d.tokens.InputOffset() }

// Unread returns what was taken from the underlying reader and not decoded.
func (d *Decoder) Unread() []byte { return d.tokens.UnreadBuffer() }

// Fail makes err the decoder's error, unless it has one.
func (d *Decoder) Fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

// check takes an error of the library, whose messages quote the input.
func (d *Decoder) check(err error) {
	switch syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err); {
	case errors.Is(err, io.EOF), isSyntax && errors.Is(err, io.ErrUnexpectedEOF):
		d.Fail(ErrCutOff)
	case isSyntax && strings.Count(string(syntax.JSONPointer), "/") > plan.MaxDepth:
		d.Fail(ErrTooDeep)
	case isSyntax && strings.Contains(syntax.Err.Error(), "UTF-8"): // The library does not export that error.
		d.Fail(ErrNotUTF8)
	case isSyntax:
		d.Fail(ErrMalformed)
	default:
		d.Fail(cmp.Or(errors.Unwrap(err), err)) // the underlying reader's
	}
}

// Peek returns the first byte of the next token, '0' for any number, and 0 if there is none.
func (d *Decoder) Peek() jsontext.Kind {
	if d.err != nil {
		return 0
	}
	return d.tokens.PeekKind()
}

// Raw returns the text of the next value, which is valid until the next call.
func (d *Decoder) Raw() []byte {
	if d.err != nil {
		return nil
	}
	raw, err := d.tokens.ReadValue()
	if err != nil {
		d.check(err)
	}
	return raw
}

// Decode reads the next value into v, which is one of terraform-json's types.
// A member of an unexpected type stays zero, so that a newer Terraform's does not cost the plan.
func (d *Decoder) Decode(v any) {
	const growth = 16 // of JSON, as Go values
	raw := d.Raw()
	if d.Keep(growth * len(raw)); d.err == nil {
		_ = json.Unmarshal(raw, v) // Raw has checked the syntax.
	}
}

// Skip passes over the next value, holding all of it in memory for a moment.
func (d *Decoder) Skip() { d.Raw() }

func (d *Decoder) token() {
	if d.err != nil {
		return
	}
	if _, err := d.tokens.ReadToken(); err != nil {
		d.check(err)
	}
}

// expect reports whether the next value is of the kind. It reads any other value.
func (d *Decoder) expect(kind jsontext.Kind) bool {
	next := d.Peek()
	if next == kind {
		return true
	}
	if d.Skip(); next != 'n' {
		d.Fail(ErrMalformed)
	}
	return false
}

// Bool reads a boolean.
func (d *Decoder) Bool() bool {
	if d.Peek() == 'f' {
		d.token()
		return false
	}
	return d.expect('t') && d.Raw() != nil
}

// Text reads a string.
func (d *Decoder) Text() string { return d.builder.Text(d.Bytes(), plan.Value{}) }

// Bytes reads a string, which is valid until the next call.
func (d *Decoder) Bytes() []byte {
	if !d.expect('"') {
		return nil
	}
	return d.unquote(d.Raw())
}

func (d *Decoder) unquote(quoted []byte) []byte {
	if quoted == nil {
		return nil
	}
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	d.unquoted, _ = jsontext.AppendUnquote(d.unquoted[:0], quoted) // Raw has validated it.
	return d.unquoted
}

// enter reads the bracket that opens a list or an object.
func (d *Decoder) enter(bracket jsontext.Kind) bool {
	if !d.expect(bracket) {
		return false
	}
	if d.token(); d.tokens.StackDepth() > plan.MaxDepth {
		d.Fail(ErrTooDeep)
	}
	return d.err == nil
}

// more reports whether another member follows, and otherwise reads the closing bracket.
func (d *Decoder) more() bool {
	d.Keep(quota.CostValue)
	if next := d.Peek(); next != '}' && next != ']' && next != 0 {
		return true
	}
	d.token()
	return false
}

// Members reads an object and yields its names, each valid until the next call.
// The loop's body must read the member's value.
func (d *Decoder) Members() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for entered := d.enter('{'); entered && d.more(); {
			if name := d.unquote(d.Raw()); d.err != nil || !yield(name) {
				return
			}
		}
	}
}

// Elements reads a list and yields its positions. The loop's body must read the element.
func (d *Decoder) Elements() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, entered := 0, d.enter('['); entered && d.more(); i++ {
			if !yield(i) {
				return
			}
		}
	}
}
