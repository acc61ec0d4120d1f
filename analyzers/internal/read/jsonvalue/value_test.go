package jsonvalue

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
	"github.com/replan-bot/replan/analyzers/internal/quota"
)

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]error{
		``:              ErrCutOff,
		`{"a": [1,`:     ErrCutOff,
		`{"a" 1}`:       ErrMalformed,
		`{} {}`:         ErrMalformed,
		`{"a":1,"a":2}`: plan.ErrDuplicateName,
		"\"caf\xe9\"":   ErrNotUTF8,

		strings.Repeat("[", plan.MaxDepth+1) + strings.Repeat("]", plan.MaxDepth+1): ErrTooDeep,
	} {
		if _, err := Parse(text); !errors.Is(err, want) {
			t.Errorf("Parse(%.20q): %v, want %v", text, err, want)
		}
	}
}

func TestParseTakesANameThatIsRepeatedWithItsValue(t *testing.T) {
	v, err := Parse(`{"a":[1],"b":2,"a":[1]}`)
	if err != nil || v.Len() != 2 || v.Get("a").Index(0).Text() != "1" {
		t.Errorf("got %v, %v", plain(v), err)
	}
}

func TestValueSharesWhatIsAlike(t *testing.T) {
	d := NewDecoder(strings.NewReader(`{"a":[1,2],"b":1} {"a":[1,2],"b":2}`), new(quota.Quota))
	first := d.Value(plan.Value{})
	if second := d.Value(first); !first.Get("a").Is(second.Get("a")) || second.Get("b").Text() != "2" {
		t.Errorf("%v does not share its list with %v", plain(second), plain(first))
	}
}

// FuzzValue compares with the standard library, and so shows that sharing never changes a value.
func FuzzValue(f *testing.F) {
	f.Add(`{"b":[1,2.50,1e400,"\u00e9\n"],"a":{"x":null,"y":true}}`, `{"a":{"x":1,"y":true},"b":[1,"2.50"]}`)
	f.Add(`[[],{},"1",1,[{"a":1},{"a":1,"b":2}]]`, `[{},[],1,"1"]`)
	f.Fuzz(func(t *testing.T, text, likeText string) {
		parsed, err := Parse(text)
		if err != nil {
			if !IsFault(err) {
				t.Fatal(err)
			}
			return
		}
		var want any
		reference := json.NewDecoder(strings.NewReader(text))
		reference.UseNumber()
		if err := reference.Decode(&want); err != nil {
			t.Fatalf("the standard library refuses it: %v", err)
		}
		like, _ := Parse(likeText) // null if it is malformed
		shared := NewDecoder(strings.NewReader(text), new(quota.Quota)).Value(like)
		if !reflect.DeepEqual(plain(parsed), want) || !reflect.DeepEqual(plain(shared), want) {
			t.Errorf("got %v and %v, want %v", plain(parsed), plain(shared), want)
		}
	})
}

func plain(v plan.Value) any {
	switch v.Kind() {
	case plan.Object:
		object := map[string]any{}
		for name, member := range v.Fields() {
			object[name] = plain(member)
		}
		return object
	case plan.List:
		list := []any{}
		for _, element := range v.Elements() {
			list = append(list, plain(element))
		}
		return list
	case plan.String:
		return v.Text()
	case plan.Number:
		return json.Number(v.Text())
	case plan.Bool:
		return v.IsTrue()
	default:
		return nil
	}
}
