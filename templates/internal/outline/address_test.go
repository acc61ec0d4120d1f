package outline

import "testing"

func TestKeysMayHoldAnything(t *testing.T) {
	for address, want := range map[string]struct{ block, module, resourceType string }{
		"a_t.n":                                 {"a_t.n", "", "a_t"},
		`module.m["a.b]\"["].module.k.a_t.n[0]`: {"module.m[].module.k.a_t.n[]", `module.m["a.b]\"["].module.k.`, "a_t"},
		`a_t.n["module.x.y"]`:                   {"a_t.n[]", "", "a_t"},
		`module.m["cut off`:                     {`module.m["cut off`, "", "module"},
	} {
		if block, module, resourceType := Block(address), Module(address), Type(address); block != want.block || module != want.module || resourceType != want.resourceType {
			t.Errorf("%s: got %s, %s and %s, want %+v", address, block, module, resourceType, want)
		}
	}
}
