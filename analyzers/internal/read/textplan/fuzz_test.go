package textplan

import (
	"fmt"
	"strings"
	"testing"

	"github.com/replan-bot/replan/analyzers/internal/plan"
)

func FuzzRead(f *testing.F) {
	for _, dir := range []string{"values", "terraform-0.11", "terraform-0.12"} {
		// Small seeds, since the fuzzer is slow to shrink large ones.
		for part := range strings.SplitSeq(readFile(f, "testdata/"+dir+"/plan.txt"), "\n\n") {
			f.Add(heads + part)
		}
	}
	for _, test := range valueTests {
		f.Add(updateOf(test.body))
	}
	f.Add(stamped(step("terraform plan", wrapped("plan", remote+refreshing+updates+applying+boxedError, 1))))
	f.Add(prefixed("11:04:53.070 STDOUT [a] tofu: ", creates+farewell+noChanges))
	f.Fuzz(func(t *testing.T, text string) {
		plans, err := read(text)
		if (err == nil) == (len(plans) == 0) {
			t.Fatalf("got %d plans and error %v", len(plans), err)
		}
		for _, p := range plans {
			for _, r := range p.Resources {
				if r.Address.IsZero() || r.Action == "" || max(depth(r.Before), depth(r.After)) > plan.MaxDepth {
					t.Errorf("malformed resource %+v", r)
				}
			}
		}
	})
}

func depth(v plan.Value) (deepest int) {
	for _, member := range v.Elements() {
		deepest = max(deepest, depth(member)+1)
	}
	return deepest
}

// numbered repeats a part, each time with its own number in place of @.
func numbered(part string, n int) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.ReplaceAll(part, "@", fmt.Sprint(i)))
	}
	return b.String()
}

// BenchmarkRead grows linearly if each size of a shape has the same MB/s.
func BenchmarkRead(b *testing.B) {
	const resource = "  # t_x.a[@] will be updated in-place\n  ~ resource \"t_x\" \"a\" {\n      ~ size = 1 -> @\n    }\n\n"
	for _, shape := range []struct{ name, start, part, end string }{
		{"resources", heads, resource, ""},
		{"refreshes", "", "t_x.a[@]: Refreshing state... [id=@]\n", noChanges},
		{"attributes", opens, "      ~ a@ = 1 -> 2\n", closes},
		{"blocks", opens, "      ~ rule {\n          ~ port = 1 -> @\n        }\n", closes},
		{"elements", opens + "      ~ a = [\n", "          + \"@\",\n", "        ]\n" + closes},
		{"heredoc", opens + "      ~ a = <<-EOT\n", "          + line @\n", "        EOT\n" + closes},
		{"masks", opens, "      ~ a@ = ***\n          ~ b = 1 -> 2\n        ***\n", closes},
		{"old-format", "~ t_x.a\n", "    rule.@.port: \"1\" => \"2\"\n", ""},
		{"copies", "", refreshing + updates, ""},
		{"errors", "", "Error: number @\n", updates},
		{"steps", "", stamped(step("make @", "output\n")), updates},
	} {
		for _, n := range []int{1_000, 10_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				text := shape.start + numbered(shape.part, n) + shape.end
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, err := read(text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
