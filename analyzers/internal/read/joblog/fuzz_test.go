package joblog

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzSplit(f *testing.F) {
	for _, seed := range []string{
		"\uFEFF2026-01-02T03:04:05.1234567Z \x1b[1mtext\x1b[0m\r\n",
		"##[group]Run terragrunt plan\nshell: bash\nenv:\n  A: b\n##[endgroup]\n[command]/bin/terraform-bin plan\n::debug::x\n",
		"terragrunt\n11:04:53.070 STDOUT [a] terraform: text\n11:04:53.070 ERROR  [a] failed\n[b] text\n",
		"time=2026-01-02T03:04:05Z level=stdout prefix=a tf-path=terraform msg=text\n",
		`{"time":"x","level":"stdout","working-dir":"/github/workspace/a","tf-path":"tofu","msg":"a\nb\n"}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, log string) {
		for _, step := range split(log) {
			units := map[string]bool{}
			for _, output := range step.Outputs {
				if units[output.Unit] {
					t.Errorf("unit %q has two outputs in one step", output.Unit)
				}
				units[output.Unit] = true
				if strings.Contains(strings.Join(output.Lines, ""), "\n") {
					t.Errorf("a line of %q is several lines", output.Lines)
				}
			}
		}
	})
}

// BenchmarkSplit grows linearly if each size has the same MB/s.
func BenchmarkSplit(b *testing.B) {
	const stamp = "2026-01-02T03:04:05.1234567Z "
	shapes := []struct{ name, part string }{
		{"lines", stamp + "\x1b[32m+\x1b[0m name = \"value\"\n"},
		{"steps", stamp + "##[group]Run make\n" + stamp + "shell: bash\n" + stamp + "##[endgroup]\n"},
		{"open-groups", "##[group]Run make\ntext\n"},
		{"terragrunt", stamp + "11:04:53.070 STDOUT [unit] terraform:   + name = \"value\"\n"},
	}
	for _, shape := range shapes {
		for _, n := range []int{1_000, 10_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) {
				log := strings.Repeat(shape.part, n)
				b.SetBytes(int64(len(log)))
				for b.Loop() {
					split(log)
				}
			})
		}
	}
}
