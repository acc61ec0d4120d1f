package templates

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestJSONKeepsEveryValue(t *testing.T) {
	want := run()
	want[2].Findings[0].Detail = report.Text(strings.ToValidUTF8(strings.Join(attacks, ""), ""))
	doc, err := report.ParseDocument([]byte(written(JSON, want, Options{})))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, doc.Plans, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

// writerFunc lets a test watch each write.
type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestJSONIsStreamed(t *testing.T) {
	var total, largest int
	err := JSON(writerFunc(func(p []byte) (int, error) {
		total, largest = total+len(p), max(largest, len(p))
		return len(p), nil
	}), crowd(1000), Options{})
	if err != nil || total < 1<<20 || largest > 64<<10 {
		t.Errorf("%d bytes came in writes of up to %d (%v)", total, largest, err)
	}
}

func TestFailedWritesAreReported(t *testing.T) {
	full := errors.New("the disk is full")
	for name, write := range map[string]writeFunc{"text": Text, "markdown": Markdown, "json": JSON, "sarif": SARIF} {
		err := write(writerFunc(func([]byte) (int, error) { return 0, full }), run(), Options{})
		if !errors.Is(err, full) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestJSONGuardSeesAcrossWrites(t *testing.T) {
	var got bytes.Buffer
	guard := jsonGuard{w: &got}
	for _, c := range []byte("\"é\u202e##[\U000e0041\"\n") {
		if _, err := guard.Write([]byte{c}); err != nil {
			t.Fatal(err)
		}
	}
	if want := `"é\u202e\u0023#[\udb40\udc41"` + "\n"; got.String() != want {
		t.Errorf("got %s, want %s", &got, want)
	}
}

func TestSARIFPathsStayRelative(t *testing.T) {
	for file, want := range map[string]string{
		"my file#1.tf": "my%20file%231.tf", "//evil.example/x": "evil.example/x", "https://evil.example": "./https:/evil.example", "": ".",
	} {
		if got := toArtifact("", file).URI; got != want {
			t.Errorf("%q becomes %q, want %q", file, got, want)
		}
	}
}
