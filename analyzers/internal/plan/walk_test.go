package plan

import "testing"

func TestZeroInAnySpelling(t *testing.T) {
	for literal, want := range map[string]bool{"0": true, "0.0": true, "-0.00": true, "0.01": false, "10": false} {
		if got := NumberOf(literal).IsZero(); got != want {
			t.Errorf("%s: got %t, want %t", literal, got, want)
		}
	}
}
