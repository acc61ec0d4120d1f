package templates

import (
	"io"
	"testing"
)

// BenchmarkRender renders 10,000 changes and as many findings.
func BenchmarkRender(b *testing.B) {
	reports := crowd(10_000)
	for _, format := range []struct {
		name  string
		write writeFunc
	}{{"json", JSON}, {"sarif", SARIF}, {"text", Text}, {"markdown", Markdown}} {
		b.Run(format.name, func(b *testing.B) {
			b.SetBytes(int64(len(written(format.write, reports, Options{}))))
			b.ReportAllocs()
			for b.Loop() {
				if err := format.write(io.Discard, reports, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("summary", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			Summary(reports, ReviewOptions{})
		}
	})
}
