package plan

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestAValueKnowsWhatIsInsideItAfterEachEdit(t *testing.T) {
	plain := ObjectOf(Field{"a", StringOf("x")}, Field{"b", ListOf(IntOf(1))})
	secret, inB := StringOf("s").AsSensitive(), (*Marks)(nil).WithPath(Path{Attr("b"), Elem(0)})
	put := func(v Value) func(string, Value) Value { return func(string, Value) Value { return v } }
	for name, c := range map[string]struct {
		v                          Value
		unknown, hidden, sensitive bool
	}{
		"plain":              {v: plain},
		"nested":             {v: ListOf(ListOf(NotShownValue())), hidden: true},
		"marked unknown":     {v: inB.Unknown(plain), unknown: true, hidden: true},
		"marked sensitive":   {v: inB.Sensitive(plain), sensitive: true},
		"with a new name":    {v: plain.With("c", secret), sensitive: true},
		"with another value": {v: inB.Unknown(plain).With("b", secret), sensitive: true},
		"without":            {v: inB.Sensitive(plain).Without("b")},
		"mapped":             {v: plain.Map(put(UnknownValue())), unknown: true, hidden: true},
		"mapped back":        {v: inB.Unknown(plain).Map(put(IntOf(2)))},
		"mapped beside":      {v: plain.MapBeside(plain, plain.With("a", secret), nil), sensitive: true},
	} {
		if c.v.HasUnknown() != c.unknown || c.v.HasHidden() != c.hidden || c.v.HasSensitive() != c.sensitive {
			t.Errorf("%s: unknown %t, hidden %t, sensitive %t", name, c.v.HasUnknown(), c.v.HasHidden(), c.v.HasSensitive())
		}
	}
	if plain.HasHidden() || plain.Get("b").At(0).IsSensitive() || plain.Get("a").Text() != "x" {
		t.Error("an edit has changed the original")
	}
}

func TestIsGoesByTextAndByTheVeryMembers(t *testing.T) {
	text, list := StringOf("text"), ListOf(IntOf(1))
	if !text.Is(StringOf(strings.Clone("text"))) || !list.Is(list.AsPartial().AsWhole()) {
		t.Error("the same value is taken for another")
	}
	if text.Is(StringOf("next")) || text.Is(text.AsSensitive()) || IntOf(1).Is(StringOf("1")) || list.Is(ListOf(IntOf(1))) {
		t.Error("another value is taken for the same")
	}
}

func TestAnObjectKeepsItsNamesAlive(t *testing.T) {
	object := ObjectOf(Field{strings.Repeat("b", 40), IntOf(2)}, Field{strings.Repeat("a", 40), IntOf(1)})
	runtime.GC()
	_ = ObjectOf(Field{strings.Repeat("c", 40), IntOf(3)}, Field{strings.Repeat("d", 40), IntOf(4)})
	if want := []string{strings.Repeat("a", 40), strings.Repeat("b", 40)}; !slices.Equal(object.Names(), want) {
		t.Errorf("the names are %q", object.Names())
	}
}
